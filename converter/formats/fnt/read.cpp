#include <algorithm>

#include "core/message.h"
#include "core/numbers.h"
#include "formats/fnt/format.h"
#include "formats/fnt/layout.h"
#include "formats/signature.h"
#include "formats/tag.h"
#include "tafnt/fnt.h"

namespace tafnt {
namespace {

/// A file whose header and table are all there.
class FntFile {
 public:
  explicit FntFile(ByteView bytes) : bytes_(bytes) {}

  static bool has_table(ByteView bytes) {
    return bytes.size() >= fnt::header_size && bytes[0] != 0 &&
           bytes.size() >= fnt::entry_at(code_count, bytes[3]);
  }

  std::size_t size() const { return bytes_.size(); }
  int height() const { return bytes_[0]; }
  int first_code() const { return bytes_[3]; }
  std::size_t entry_at(int code) const { return fnt::entry_at(code, first_code()); }
  std::size_t table_end() const { return entry_at(code_count); }

  std::size_t offset(int code) const { return u16(bytes_, entry_at(code)); }

  /// Past size() if the record is not all there.
  std::size_t record_end(std::size_t at) const {
    return at + (at < size() ? fnt::record_size(width(at), height()) : 1);
  }

  int width(std::size_t at) const { return bytes_[at]; }

  void decode(std::size_t at, Glyph& glyph) const {
    glyph.assign(width(at), height(), bytes_.subspan(at + 1));
  }

 private:
  ByteView bytes_;
};

/// How the records lie, which is all that tells a TA font from any other bytes.
struct Survey {
  int entries = 0;   ///< In the table, and not 0.
  int gaps = 0;      ///< Runs of unused bytes.
  int records = 0;   ///< Distinct ones.
  int strays = 0;    ///< Those in the table or in another record.
  int missing = 0;   ///< Those that pass the end of the file.
  int backward = 0;  ///< Table entries that point lower than the one before.
  bool has_placeholder = false;
  std::size_t unused = 0;  ///< Bytes that are in no record.
  std::size_t first_unused = 0;
  std::size_t covered = 0;  ///< Where the last record ends.

  explicit Survey(const FntFile& file) {
    std::array<std::uint16_t, code_count> offsets{};
    auto* end = offsets.data();
    for (int code = file.first_code(); code < code_count; ++code) {
      const auto at = static_cast<std::uint16_t>(file.offset(code));
      if (at == 0) continue;
      backward += end != offsets.data() && at < end[-1];
      *end++ = at;
    }
    entries = static_cast<int>(end - offsets.data());
    if (backward != 0) std::sort(offsets.data(), end);
    end = std::unique(offsets.data(), end);
    records = static_cast<int>(end - offsets.data());

    covered = file.table_end();
    const auto* const first = std::lower_bound(offsets.data(), end, covered);
    const std::size_t room =
        std::min<std::size_t>(first == end ? file.size() : *first, file.size());
    has_placeholder = file.record_end(covered) <= room && file.width(covered) != 0;
    if (has_placeholder) covered = file.record_end(covered);

    for (const std::size_t at : std::span(offsets.data(), end)) {
      const std::size_t stop = file.record_end(at);
      strays += at < covered && at < file.size();
      missing += stop > file.size();
      pass_over(covered, std::min(at, file.size()));
      if (at >= file.table_end()) covered = std::max(covered, stop);
    }
    pass_over(covered, file.size());
  }

  bool sound() const { return records > 0 && strays == 0 && missing == 0; }

  /// Whether the table looks like chance. A damaged font has a few bad entries, and a cut one has
  /// many but in order. Chance leaves no entry 0, no order, and much of the file to no glyph.
  bool random(const FntFile& file) const {
    constexpr int few = 8;
    constexpr std::size_t much = 4096;
    const bool overlapping = strays >= few && strays * 2 > records - missing;
    const bool beyond = missing * 2 > records && backward >= few && backward * 4 > records;
    const bool scattered = unused > much && entries == code_count - file.first_code() && gaps > 1 &&
                           (backward > 0 || records < few) && gaps * 4 > records - strays;
    return overlapping || beyond || scattered;
  }

 private:
  void pass_over(std::size_t from, std::size_t to) {
    if (from >= to) return;
    if (unused == 0) first_unused = from;
    unused += to - from;
    ++gaps;
  }
};

[[noreturn]] void not_a_font(std::string_view why) {
  throw Error(Error::Kind::wrong_format, Place::byte(0),
              "this is not a TA font: " + std::string(why));
}

[[noreturn]] void refuse_header(ByteView bytes) {
  refuse_other_formats(bytes);
  if (!bytes.empty() && bytes[0] == 0) not_a_font("its height is 0");
  std::string why = "the file is empty";
  if (bytes.size() >= fnt::header_size) {
    why = fmt::format("the file ends inside the offset table, which runs to byte {}",
                      fnt::entry_at(code_count, bytes[3]));
  } else if (!bytes.empty()) {
    why = "the file ends inside the 4-byte header";
  }
  throw Error(Error::Kind::damaged, Place::byte(bytes.size()),
              why + "; it was cut short, or is not a TA font");
}

/// The codes that share a defect, for one notice about all of them.
struct Defect {
  CodeSet codes;
  std::size_t first_at = 0;

  void add(int code, std::size_t at) {
    if (codes.none()) first_at = at;
    codes.set(code);
  }
  void report(std::string_view what, Notices& notices) const {
    if (codes.none()) return;
    notices.fault(fmt::format("{}: {}", what, format_codes(codes)), Place::byte(first_at));
  }
};

Font decode_fnt(ByteView bytes, Notices& notices, OnDamage on_damage) {
  if (!FntFile::has_table(bytes)) refuse_header(bytes);
  const FntFile file(bytes);
  const Survey survey(file);
  const bool random = survey.random(file);
  if (random || !survey.sound()) refuse_other_formats(bytes);
  if (random) not_a_font("what would be its offset table does not lead to glyphs");

  Font font;
  font.height = file.height();
  font.reserved = bytes[1];
  font.y_offset = signed_byte(bytes[2]);
  font.first_code = file.first_code();
  if (survey.has_placeholder) file.decode(file.table_end(), font.glyphs[placeholder_slot]);

  Defect lost;
  Defect zero_width;
  Defect in_table;
  int kept = 0;
  for (int code = font.first_code; code < code_count; ++code) {
    const std::size_t at = file.offset(code);
    if (at == 0) continue;
    if (file.record_end(at) > file.size()) {
      if (on_damage == OnDamage::refuse) {
        throw Error(Error::Kind::damaged, Place::byte(at),
                    fmt::format("glyph {} runs past the end of the file, which has {} bytes",
                                slot_name(code), file.size()),
                    {Remedy::salvage});
      }
      lost.add(code, at);
      continue;
    }
    if (at < file.table_end()) in_table.add(code, file.entry_at(code));
    if (file.width(at) == 0) {
      zero_width.add(code, at);
      continue;
    }
    file.decode(at, font.glyphs[code]);
    ++kept;
  }
  if (kept == 0) {
    throw Error(Error::Kind::damaged, Place::byte(fnt::header_size),
                survey.records == 0 ? "the font is empty: its offset table lists no glyphs"
                                    : "none of the font's glyphs is whole");
  }

  lost.report("glyphs that run past the end of the file are lost", notices);
  in_table.report("offsets point into the header or table; read as the game would", notices);
  zero_width.report("glyphs of width 0, which the game draws as garbage, are left out", notices);
  const tag::Found tag = tag::read(bytes, survey.covered, notices);
  font.codepage = tag.page;
  if (const std::size_t unused = survey.unused - tag.size; unused != 0) {
    notices.warn(fmt::format("left out {} that no glyph uses", counted(unused, "byte")),
                 Place::byte(survey.first_unused));
  }
  return font;
}

}  // namespace

Font read_fnt(ByteView bytes, Notices& notices) {
  return decode_fnt(bytes, notices, OnDamage::refuse);
}

bool fnt::sniff(ByteView file) {
  if (!FntFile::has_table(file)) return false;
  const Survey survey{FntFile(file)};
  return survey.sound() && !survey.random(FntFile(file));
}

Typeface fnt::read(ByteView file, const Request& request, Notices& notices) {
  return decode_fnt(file, notices, request.on_damage);
}

}  // namespace tafnt
