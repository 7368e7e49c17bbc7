#include "tafnt/load.h"

#include "core/message.h"
#include "core/shapes.h"
#include "formats/table.h"
#include "shape/charmap.h"
#include "shape/fit.h"
#include "shape/gaps.h"
#include "shape/scale.h"
#include "tafnt/save.h"

namespace tafnt {
namespace {

void require_sensible(const LoadOptions& options) {
  const auto within = [](std::optional<int> value, int low, int high) {
    return !value || (*value >= low && *value <= high);
  };
  if (!within(options.size, 1, max_size) || !within(options.height, 1, max_extent) ||
      !within(options.spacing, -max_extent, max_extent) ||
      !(options.scale >= 1 && options.scale <= max_scale)) {
    throw Error(Error::Kind::bad_value, "the size, height, scale or spacing is out of range");
  }
}

const Format& format_of(ByteView file) {
  const Format* format = identify(file);
  return format ? *format : fnt_format();
}

/// Gives the page that was asked for to a font whose reader has kept its bytes.
void settle_codepage(Typeface& face, const Request& request, Notices& notices) {
  if (!request.codepage || request.codepage == face.codepage) return;
  const CodePage& own = *face.codepage;
  if (!own.is_chosen() || request.codepage->is_raw() || request.is_base) {
    give_codepage(face, *request.codepage, notices);
  } else if (!request.joins) {
    face.origin.named_page = &own;
    face.codepage = request.codepage;
    notices.warn(
        fmt::format("the font says that it is in {}; it is relabelled {}, and no glyph "
                    "moves",
                    own.name, face.codepage->name));
  }
}

Typeface read_unfitted(const Format& format, ByteView file, const Request& request,
                       Notices& notices) {
  require_sensible(request);
  Typeface face = format.read(file, request, notices);
  if (face.origin.format.empty()) {
    face.origin.format = format.name;
    if (request.size || request.picks_face()) {
      notices.note(
          fmt::format("a {} has one size and one face, so no other can be picked", format.name));
    }
  }
  settle_codepage(face, request, notices);
  if (!face.origin.native && !request.codes) drop_control_glyphs(face, notices);
  if (request.scale != 1) scale_font(face, request.scale);
  return face;
}

Typeface read_fitted(const Format& format, ByteView file, const Request& request,
                     Notices& notices) {
  Typeface face = read_unfitted(format, file, request, notices);
  fit(face, request, notices);
  if (!face.origin.native && request.wanted()[' ']) add_space(face, notices);
  if (request.codes) report_absent(face, *request.codes, notices);
  require_usable(face);
  return face;
}

}  // namespace

bool is_font(ByteView file) {
  const Format* format = identify(file);
  if (!format) return false;
  try {
    Notices unheard;
    if (format->is(Format::other_uses) || !format->write) format->read(file, {}, unheard);
    return true;
  } catch (const Error& error) {
    return error.kind() != Error::Kind::wrong_format;
  }
}

bool is_font_file(std::string_view extension, const std::function<ByteView()>& content) {
  const Format* named = format_named(extension);
  return (named && !named->is(Format::other_uses)) || is_font(content());
}

Typeface load_as(const Format& format, ByteView file, Notices& notices,
                 const LoadOptions& options) {
  return read_fitted(format, file, {options}, notices);
}

Typeface load_typeface(ByteView file, Notices& notices, const LoadOptions& options) {
  return load_as(format_of(file), file, notices, options);
}

Loaded load_font(ByteView file, Notices& notices, const LoadOptions& options) {
  LoadOptions plain = options;
  plain.tones = Tones::ink;
  Typeface face = load_typeface(file, notices, plain);
  return {cells_of(face), std::move(face.origin.format)};
}

Typeface load_base(ByteView file, Notices& notices, const LoadOptions& options) {
  Request request;
  request.codepage = options.codepage;
  request.on_damage = options.on_damage;
  request.is_base = true;
  return read_fitted(format_of(file), file, request, notices);
}

Typeface load_donor(ByteView file, const Typeface& base, Notices& notices,
                    const LoadOptions& options) {
  Request request{options};
  request.joins = &base;
  return read_unfitted(format_of(file), file, request, notices);
}

Bytes save_font(const Typeface& face, std::string_view format, Notices& notices) {
  const Format* row = format_named(format);
  if (!row || !row->write) {
    throw Error(Error::Kind::bad_value, fmt::format("no font can be written as \"{}\"", format));
  }
  require_usable(face);
  if (row->tones().value_or(face.tones) == face.tones) return row->write(face, notices);
  Request request;
  request.tones = row->tones();
  Typeface changed = face;
  fit(changed, request, notices);
  return row->write(changed, notices);
}

}  // namespace tafnt
