#include <sstream>

#include "formats/freetype/face.h"
#include "formats/freetype/format.h"
#include "formats/properties.h"
#include "formats/truetype/format.h"
#include "formats/truetype/names.h"

namespace tafnt::truetype {

bool sniff(ByteView file) {
  const std::string_view names = as_text(find_table(file, "name"));
  return !names.empty() && names.find(as_text(to_utf16(description_mark))) != names.npos;
}

Typeface read(ByteView file, const Request& request, Notices& notices) {
  freetype::Face face(file, request.on_damage);
  if (request.face.value_or(0) != 0 || !request.face_name.empty() || face.open(0) != FT_Err_Ok) {
    return freetype::read(file, request, notices);  // It says what is wrong.
  }
  bdf::Font header;
  std::istringstream words(face.name_entry(description_id));
  for (std::string word; words >> word;) {
    const std::size_t sign = word.find('=');
    if (sign != word.npos) header.set(word.substr(0, sign), word.substr(sign + 1));
  }
  const std::optional<int> height = property::integer(header, height_property, 1, max_extent);
  if (height && request.size.value_or(*height) == *height) face.trace_pixels(*height);
  face.add_properties(std::move(header.properties));
  return freetype::read_face(face, request, notices);
}

}  // namespace tafnt::truetype
