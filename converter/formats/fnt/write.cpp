#include <algorithm>

#include "core/message.h"
#include "formats/fnt/format.h"
#include "formats/fnt/layout.h"
#include "formats/tag.h"
#include "tafnt/fnt.h"

namespace tafnt {
namespace {

/// One record of the file, and the codes that point to it.
struct Record {
  const Glyph* glyph;
  std::vector<int> codes;

  std::size_t size() const { return fnt::record_size(glyph->width(), glyph->height()); }
};

using Records = std::vector<Record>;

/// Only where a record starts has to fit in 16 bits, so only the last one matters.
std::size_t last_start(std::size_t first_start, const Records& records) {
  for (const Record& record : records) first_start += record.size();
  return first_start - records.back().size();
}

Records share_and_put_largest_last(const Records& records) {
  Records shared;
  for (const Record& record : records) {
    const auto same = std::ranges::find_if(
        shared, [&](const Record& other) { return *other.glyph == *record.glyph; });
    if (same == shared.end()) {
      shared.push_back(record);
    } else {
      same->codes.push_back(record.codes.front());
    }
  }
  const auto largest = std::ranges::max_element(shared, {}, &Record::size);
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
    if (font.glyphs[code]) records.push_back({&font.glyphs[code], {code}});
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
                            last + records.back().size(), last, fnt::max_offset));
  }

  for (const Record& record : records) {
    for (const int code : record.codes) {
      file[fnt::entry_at(code, first_code)] = static_cast<std::uint8_t>(file.size());
      file[fnt::entry_at(code, first_code) + 1] = static_cast<std::uint8_t>(file.size() >> 8);
    }
    append_record(*record.glyph, file);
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
