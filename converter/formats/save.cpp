#include "tafnt/save.h"

#include "bdf/writer.h"
#include "formats/bdf_export.h"
#include "tafnt/fnt.h"
#include "tafnt/grid.h"
#include "tafnt/png.h"
#include "tafnt/unicode.h"

namespace tafnt {

std::string_view extension(Format format) {
  constexpr std::string_view extensions[] = {"fnt", "bdf", "png"};
  return extensions[static_cast<int>(format)];
}

std::optional<Format> find_format(std::string_view name) {
  for (const Format format : {Format::fnt, Format::bdf, Format::png}) {
    if (fold_case(name) == extension(format)) return format;
  }
  return std::nullopt;
}

Bytes save_font(const Font& font, Format format, std::string_view family) {
  require_usable(font);
  if (format == Format::fnt) return write_fnt(font);
  if (format == Format::png) return write_png(draw_grid(font, GridLayout::of(font).cell_width));
  const std::string text = bdf::write(to_bdf(font, family));
  const ByteView bytes = as_bytes(text);
  return {bytes.begin(), bytes.end()};
}

}  // namespace tafnt
