// The fonts that are installed, as GIMP's own Text tool finds them.
#pragma once

#include <map>
#include <string>

namespace tafnt::gimp {

struct InstalledFont {
  std::string file;
  int face = 0;       ///< In a collection.
  std::string style;  ///< The name of its instance, in a variable font; else empty.
};

/// By family and style, such as "DejaVu Sans Bold".
const std::map<std::string, InstalledFont>& installed_fonts();

}  // namespace tafnt::gimp
