#include "core/message.h"

#include "core/strings.h"

namespace tafnt {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string slot_list(const SlotSet& slots) {
  std::string list = format_codes(codes_where([&](int code) { return slots[code]; }));
  if (slots[placeholder_slot]) append_item(list, "the placeholder", " and ");
  return list;
}

std::string slot_list(const SlotSet& slots, const CodePage& page) {
  constexpr int most_named = 24;
  std::string names;
  for (int code = '!', count = 0; code < code_count && count <= most_named; ++code) {
    if (!slots[code] || is_control(page.characters[code])) continue;
    append_item(names, ++count > most_named ? "..." : to_utf8(char32_t{page.characters[code]}),
                " ");
  }
  return slot_list(slots) + (names.empty() ? "" : " (" + names + ')');
}

void append_item(std::string& list, std::string_view item, std::string_view separator) {
  list.append(list.empty() ? "" : separator).append(item);
}

void refuse_range(std::string_view what, int value, int low, int high) {
  throw Error(Error::Kind::refused,
              fmt::format("{} would be {}; a TA font allows {} to {}", what, value, low, high));
}

void require_header(int height, int y_offset) {
  require_range("the height", height, 1, max_extent);
  require_range("the y offset", y_offset, min_y_offset, max_y_offset);
}

void require_codes(const CodeSet& codes) {
  if (codes.none()) throw Error(Error::Kind::refused, "the font is empty: it has no glyphs");
}

std::string describe(std::string_view file, Place place, std::string_view text) {
  std::string line(file);
  const std::string_view gap = file.empty() ? "" : ": ";
  switch (place.unit) {
    case Place::Unit::none:
      break;
    case Place::Unit::line:
      line += fmt::format("{}{}", file.empty() ? "line " : ":", place.value);
      break;
    case Place::Unit::byte:
      line += fmt::format("{}byte {}", gap, place.value);
      break;
    case Place::Unit::cell:
      line += fmt::format("{}cell {}", gap, slot_name(static_cast<int>(place.value)));
      break;
  }
  if (!line.empty()) line += ": ";
  return printable(line.append(text));
}

}  // namespace tafnt
