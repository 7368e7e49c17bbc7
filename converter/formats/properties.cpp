#include "formats/properties.h"

#include "core/message.h"
#include "core/strings.h"

namespace tafnt::property {

/// Quoted, because some tools drop or retype a bare number whose name they do not know.
void store(const Typeface& face, bdf::Font& header) {
  header.set(y_offset, std::to_string(face.y_offset));
  if (face.table_start() != 0) header.set(first_code, std::to_string(face.table_start()));
  if (face.reserved != 0) header.set(reserved, std::to_string(face.reserved));
  if (face.codepage != &default_codepage()) header.set(codepage, face.codepage->name);
}

void restore(const bdf::Font& header, Typeface& face) {
  const std::optional<int> offset = integer(header, y_offset, min_y_offset, max_y_offset);
  face.origin.native = offset.has_value();
  face.y_offset = offset.value_or(0);
  face.first_code = integer(header, first_code, 0, 255).value_or(0);
  face.reserved = integer(header, reserved, 0, 255).value_or(0);

  Credits& credits = face.credits;
  for (const bdf::Property& each : header.properties) {
    if (each.value.empty()) continue;
    if (each.name == "COPYRIGHT") append_item(credits.copyright, as_utf8(each.value), "; ");
    if (each.name == "NOTICE" || each.name.find("LICEN") != std::string::npos) {
      append_item(credits.notice, as_utf8(each.value), "; ");
    }
  }
  for (const std::string& line : header.comments) (credits.comments += as_utf8(line)) += '\n';
}

Repertoire repertoire_of(const bdf::Font& header, const Request& request) {
  Repertoire repertoire{.charset = header.charset(), .native = header.find(y_offset) != nullptr};
  const bdf::Property* stored = header.find(codepage);
  if (stored) repertoire.stored = find_codepage(stored->value);
  if (stored && !repertoire.stored && !request.codepage) {
    throw Error(Error::Kind::damaged, Place::line(stored->line),
                fmt::format("{} names no known code page: \"{}\"", stored->name, stored->value),
                {Remedy::codepage});
  }
  return repertoire;
}

std::optional<int> integer(const bdf::Font& header, std::string_view name, int low, int high) {
  const bdf::Property* property = header.find(name);
  if (!property) return std::nullopt;
  const auto value = property->integer();
  if (value && *value >= low && *value <= high) return value;
  throw Error(Error::Kind::damaged, Place::line(property->line),
              fmt::format("{} is \"{}\"; it must be a whole number from {} to {}", name,
                          property->value, low, high));
}

}  // namespace tafnt::property
