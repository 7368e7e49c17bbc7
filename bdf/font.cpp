#include "bdf/font.h"

#include <algorithm>
#include <charconv>

namespace bdf {

std::optional<int> Property::integer() const {
  const char* const end = value.data() + value.size();
  int number = 0;
  const auto [stop, error] = std::from_chars(value.data() + value.starts_with('+'), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

void Font::set(std::string_view property, std::string_view text) {
  properties.push_back({std::string(property), std::string(text), true});
}

void Font::set(std::string_view property, int number) {
  properties.push_back({std::string(property), std::to_string(number), false});
}

const Property* Font::find(std::string_view property) const {
  const auto found = std::find_if(properties.rbegin(), properties.rend(),
                                  [&](const Property& each) { return each.name == property; });
  return found == properties.rend() ? nullptr : &*found;
}

std::string Font::charset() const {
  const Property* registry = find("CHARSET_REGISTRY");
  const Property* encoding = find("CHARSET_ENCODING");
  if (registry && !registry->value.empty()) {
    if (!encoding || encoding->value.empty()) return registry->value;
    return registry->value + '-' + encoding->value;
  }
  // An XLFD has 14 fields, or seems to have more when a family name holds a hyphen.
  if (!name.starts_with('-') || std::ranges::count(name, '-') < 14) return {};
  const std::string fields = name.substr(name.rfind('-', name.rfind('-') - 1) + 1);
  return fields.starts_with('-') ? std::string() : fields;
}

}  // namespace bdf
