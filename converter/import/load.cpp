#include "tafnt/load.h"

#include "bdf/reader.h"
#include "formats/bdf_export.h"
#include "import/bdf_import.h"
#include "import/face.h"
#include "import/face_import.h"
#include "model/message.h"
#include "tafnt/grid.h"
#include "tafnt/png.h"

namespace tafnt {
namespace {

void require_sensible(const LoadOptions& options) {
  const auto within = [](std::optional<int> value, int low, int high) {
    return !value || (*value >= low && *value <= high);
  };
  if (!within(options.size, 1, max_size) || !within(options.height, 1, max_extent) ||
      !within(options.spacing, -max_extent, max_extent)) {
    throw Error(Error::Kind::bad_value, "the size, height or spacing is out of range");
  }
}

/// Applies the options to a font that is in cells already. Its bytes stay where they are.
Font reshape(Font font, LoadOptions options, Notices& notices) {
  if (options.codepage) font.codepage = options.codepage;
  if (options.y_offset) font.y_offset = *options.y_offset;
  const bool same_cells =
      !options.codes && options.spacing == 0 && !options.height && !options.like && !options.join;
  if (same_cells || font.codes().none()) return font;

  // Raw codes, or a Windows-1252 character could stand in for a missing one.
  const CodePage* const page = font.codepage;
  options.codepage = font.codepage = find_codepage("raw");
  Font shaped = import_bdf(to_bdf(font, {}), options, notices);
  shaped.codepage = page;
  return shaped;
}

Loaded load_any(ByteView file, Notices& notices, const LoadOptions& options) {
  const auto one_size = [&](Font font, std::string_view format) {
    if (options.size || options.face) {
      notices.note(fmt::format("a {} has one size and one face, so {} has no effect", format,
                               options.size ? "--size" : "--face"));
    }
    return Loaded{std::move(font), std::string(format)};
  };
  // A TA font can begin with any other format's magic number, so it has the first claim.
  if (!is_sound_fnt(file)) {
    if (bdf::is_bdf(as_text(file))) {
      return one_size(import_bdf(parse_bdf(as_text(file), notices), options, notices), "BDF");
    }
    if (is_png(file)) {
      Grid grid = read_grid(read_png(file, max_grid_side).view, notices, options.on_damage);
      return one_size(reshape(std::move(grid.font), options, notices), "grid PNG");
    }
    if (auto loaded = import_face(file, options, notices)) return std::move(*loaded);
  }
  return one_size(reshape(read_fnt(file, notices, options.on_damage), options, notices), ta_format);
}

}  // namespace

bool is_font(ByteView file) {
  if (is_sound_fnt(file) || bdf::is_bdf(as_text(file))) return true;
  if (!is_png(file)) return Face(file).open(0) == FT_Err_Ok;
  try {
    Notices unheard;
    read_grid(read_png(file, max_grid_side).view, unheard);
    return true;
  } catch (const Error& error) {
    return error.kind() == Error::Kind::damaged;
  }
}

Loaded load_font(ByteView file, Notices& notices, const LoadOptions& options) {
  require_sensible(options);
  Loaded loaded = load_any(file, notices, options);
  const Font& font = loaded.font;
  if (const CodeSet lacking = options.codes.value_or(CodeSet()) & ~font.codes(); lacking.any()) {
    const std::string text = fmt::format("the font has no glyph for {} in {}",
                                         format_codes(lacking), font.codepage->name);
    if (font.codes().none()) throw Error(Error::Kind::refused, text);
    notices.warn(text);
  }
  (options.join ? validate : require_usable)(font);
  return loaded;
}

}  // namespace tafnt
