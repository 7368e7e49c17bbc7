#include "import/face_import.h"

#include <algorithm>

#include "formats/signature.h"
#include "import/sizer.h"
#include "model/message.h"

namespace tafnt {
namespace {

void report_lost(const Face& face, Notices& notices) {
  std::string codes;
  for (const std::int32_t code : face.lost()) codes += fmt::format(" 0x{:X}", code);
  if (!codes.empty()) notices.fault("damaged glyphs are lost, at the font's own codes" + codes);
}

/// The user who names a code page expects its letters.
void report_lacking(const Font& font, const CodeSet& wanted, Notices& notices) {
  const CodeSet upper = code_range(0xA0, 0xFF);
  const CodeSet lacking = upper & wanted & ~font.codes();
  if (lacking.count() * 2 <= upper.count()) return;
  notices.warn(
      fmt::format("the font lacks most of {}: {}", font.codepage->name, format_codes(lacking)));
}

Font import_open_face(Face& face, const LoadOptions& options, Notices& notices) {
  face.choose_charmap(options.codepage ? *options.codepage : default_codepage());
  SourceCharset charset = face.charset();
  if (!options.codepage) charset.stored = stored_codepage(face.header());
  const CharMap map(std::move(charset), options.codepage);

  const std::function<bool(char32_t)> has = [&](char32_t code) {
    return face.has(static_cast<std::int32_t>(code));
  };
  const auto mapped =
      static_cast<std::size_t>(std::ranges::count_if(map.links(), has, &CharMap::Link::code));
  if (mapped == 0) map.refuse_empty({});

  const bdf::Font drawn = Sizer(face, map, options).draw(notices);
  report_lost(face, notices);
  const Fitter fitter(drawn, map.select(drawn, notices), options);
  if (!options.codes) {
    if (fitter.has_no_codes()) map.refuse_empty({});
    // Nearly any outline font would fill some other code page, so none is suggested for one.
    map.report_left_out(face.glyph_count() - std::min(mapped, face.glyph_count()),
                        face.outline() ? nullptr : has, notices);
  }
  Font font = fitter.fit(map.page(), notices);
  if (options.codepage && !options.codes) report_lacking(font, options.wanted(), notices);
  return font;
}

}  // namespace

std::optional<Loaded> import_face(ByteView file, const LoadOptions& options, Notices& notices) {
  Face face(file, options.on_damage);
  if (const FT_Error error = face.open(0)) {
    const Signature* signature = find_signature(file);
    if (!signature || !signature->for_freetype) return std::nullopt;
    throw Error(Error::Kind::damaged,
                fmt::format("this looks like {}, but FreeType cannot open it: {}", signature->name,
                            freetype_message(error)));
  }
  if (const int index = options.face.value_or(0);
      index != 0 && (index < 0 || index >= face.count() || face.open(index) != FT_Err_Ok)) {
    throw Error(Error::Kind::refused,
                fmt::format("cannot open face {}: the file has {}, counted from 0", index,
                            counted(face.count(), "face")));
  }
  return Loaded{import_open_face(face, options, notices), face.format(), face.outline()};
}

}  // namespace tafnt
