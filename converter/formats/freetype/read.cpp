#include "core/message.h"
#include "formats/freetype/format.h"
#include "formats/freetype/sizer.h"
#include "formats/properties.h"
#include "formats/signature.h"

namespace tafnt::freetype {
namespace {

void report_lost(const Face& face, Notices& notices) {
  std::string codes;
  for (const std::int32_t code : face.lost()) codes += fmt::format(" 0x{:X}", code);
  if (!codes.empty()) notices.fault("damaged glyphs are lost, at the font's own codes" + codes);
}

/// The user who names a code page expects its letters.
void report_lacking(const Typeface& font, const CodeSet& wanted, Notices& notices) {
  const CodeSet upper = code_range(0xA0, 0xFF) & printable_codes(*font.codepage);
  const CodeSet lacking = upper & wanted & ~font.codes();
  if (lacking.count() * 2 <= upper.count()) return;
  notices.warn(
      fmt::format("the font lacks most of {}: {}", font.codepage->name, format_codes(lacking)));
}

}  // namespace

bool sniff(ByteView file) {
  const Signature* signature = find_signature(file);
  return (signature && signature->opener != Signature::nobody) || Face(file).open(0) == FT_Err_Ok;
}

Typeface read(ByteView file, const Request& request, Notices& notices) {
  Face face(file, request.on_damage);
  if (const FT_Error error = face.open(0)) {
    const Signature* signature = find_signature(file);
    if (!signature || signature->opener != Signature::freetype) refuse_other_formats(file);
    throw Error(Error::Kind::wrong_format,
                fmt::format("this looks like {}, but FreeType cannot open it: {}",
                            signature ? signature->name : "a font", freetype_message(error)));
  }
  if (const int index = request.face.value_or(0);
      index != 0 && (index < 0 || index >= face.count() || face.open(index) != FT_Err_Ok)) {
    throw Error(Error::Kind::refused,
                fmt::format("cannot open face {}: the file has {}, counted from 0", index,
                            counted(face.count(), "face")));
  }
  return read_face(face, request, notices);
}

Typeface read_face(Face& face, const Request& request, Notices& notices) {
  const bdf::Font header = face.header();
  Repertoire repertoire = property::repertoire_of(header, request);
  const CodePage* page = request.codepage ? request.codepage : repertoire.stored;
  if (!page) page = request.joins ? request.joins->codepage : &default_codepage();
  if (!repertoire.native) face.choose_charmap(*page);
  face.describe_codes(repertoire);
  const CharMap map(std::move(repertoire), request);

  Typeface font = Sizer(face, map, request).draw(notices);
  report_lost(face, notices);
  font.codepage = &map.page();
  property::restore(header, font);
  font.origin.native &= !face.outline();
  font.origin.format = face.format();
  font.origin.outline = face.outline();
  font.origin.left_out = map.left_out();
  map.report(font, request, {}, notices);
  if (request.codepage && !request.codes) report_lacking(font, request.wanted(), notices);
  return font;
}

}  // namespace tafnt::freetype
