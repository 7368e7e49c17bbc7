#include <algorithm>

#include "core/message.h"
#include "formats/fnt/format.h"
#include "formats/fnt/layout.h"
#include "formats/tag.h"
#include "tafnt/fnt.h"

namespace tafnt {
namespace {

/// The glyphs that the file stores, in its order.
using Records = std::vector<const Glyph*>;

std::size_t size_in_file(const Glyph* glyph) {
  return fnt::record_size(glyph->width(), glyph->height());
}

/// Only where a record starts has to fit in 16 bits, so only the last one matters.
std::size_t last_start(std::size_t first_start, const Records& records) {
  for (const Glyph* record : records) first_start += size_in_file(record);
  return first_start - size_in_file(records.back());
}

/// Null if no record has the same pixels.
const Glyph* find_twin(const Records& records, const Glyph& glyph) {
  const auto found =
      std::ranges::find_if(records, [&](const Glyph* each) { return *each == glyph; });
  return found == records.end() ? nullptr : *found;
}

Records share_and_put_largest_last(const Records& records) {
  Records shared;
  for (const Glyph* record : records) {
    if (!find_twin(shared, *record)) shared.push_back(record);
  }
  const auto largest = std::ranges::max_element(shared, {}, size_in_file);
  std::rotate(largest, largest + 1, shared.end());
  return shared;
}

void append_record(const Glyph& glyph, Bytes& file) {
  const std::size_t start = file.size();
  file.resize(start + 1 + glyph.bits().size());
  file[start] = static_cast<std::uint8_t>(glyph.width());
  std::ranges::copy(glyph.bits(), &file[start + 1]);
}

}  // namespace

Bytes write_fnt(const Font& font, Notices& notices) {
  validate(font);
  require_codes(font.codes());
  Records records;
  for (int code = 0; code < code_count; ++code) {
    if (font.glyphs[code]) records.push_back(&font.glyphs[code]);
  }

  const int first_code = font.table_start();
  Bytes file(fnt::entry_at(code_count, first_code));
  file[0] = static_cast<std::uint8_t>(font.height);
  file[1] = static_cast<std::uint8_t>(font.reserved);
  file[2] = static_cast<std::uint8_t>(font.y_offset);
  file[3] = static_cast<std::uint8_t>(first_code);
  const std::size_t table_end = file.size();
  if (const Glyph& placeholder = font.glyphs[placeholder_slot]) append_record(placeholder, file);

  if (last_start(file.size(), records) > fnt::max_offset) {
    records = share_and_put_largest_last(records);
  }
  if (last_start(file.size(), records) > fnt::max_offset &&
      last_start(table_end, records) <= fnt::max_offset) {
    file.resize(table_end);
    notices.note("left out the placeholder, which the game never draws, so that the font fits");
  }
  if (const std::size_t last = last_start(file.size(), records); last > fnt::max_offset) {
    throw Error(Error::Kind::refused,
                fmt::format("the font is too large for a .fnt: it needs {} bytes, with its last "
                            "glyph at byte {}, and no glyph may start past {}; use a smaller size "
                            "or fewer glyphs",
                            last + size_in_file(records.back()), last, fnt::max_offset));
  }

  std::array<std::size_t, code_count> offsets{};
  const auto offset_of = [&](const Glyph* record) -> std::size_t& {
    return offsets[record - font.glyphs.data()];
  };
  for (const Glyph* record : records) {
    offset_of(record) = file.size();
    append_record(*record, file);
  }
  for (int code = first_code; code < code_count; ++code) {
    const Glyph& glyph = font.glyphs[code];
    if (glyph && offsets[code] == 0) offsets[code] = offset_of(find_twin(records, glyph));
    file[fnt::entry_at(code, first_code)] = static_cast<std::uint8_t>(offsets[code]);
    file[fnt::entry_at(code, first_code) + 1] = static_cast<std::uint8_t>(offsets[code] >> 8);
  }
  tag::append(file, *font.codepage);
  return file;
}

Bytes write_fnt(const Font& font) {
  Notices unheard;
  return write_fnt(font, unheard);
}

Bytes fnt::write(const Typeface& face, Notices& notices) {
  return write_fnt(cells_of(face), notices);
}

}  // namespace tafnt
