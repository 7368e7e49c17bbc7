#include "model/message.h"

#include "tafnt/unicode.h"

namespace tafnt {

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string slot_list(const SlotSet& slots) {
  CodeSet codes;
  for (int code = 0; code < code_count; ++code) codes[code] = slots[code];
  std::string list = format_codes(codes);
  if (slots[placeholder_slot]) list += list.empty() ? "the placeholder" : " and the placeholder";
  return list;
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
