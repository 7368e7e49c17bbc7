#include "core/message.h"
#include "core/strings.h"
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

/// Opens the face that was asked for. Returns the names of all, if there are several.
std::vector<std::string> choose_face(Face& face, const Request& request, Notices& notices) {
  if (face.count() == 1 && !face.is_variable() && !request.picks_face()) return {};
  const auto faces = face.list_faces();
  std::vector<std::string> names;
  names.reserve(faces.size());
  for (const auto& [index, name] : faces) names.push_back(name);

  int number = request.face.value_or(0);
  if (!request.face_name.empty()) {
    // Of those that end so, the shortest is meant: "Bold" is not "Semi Bold". An instance comes
    // before the face that has it for its default.
    number = -1;
    for (int i = 0; i < std::ssize(names); ++i) {
      const bool matches =
          (' ' + fold_case(names[i])).ends_with(' ' + fold_case(request.face_name));
      if (matches && (number < 0 || names[i].size() < names[number].size() ||
                      (i >= face.count() && names[i] == names[number]))) {
        number = i;
      }
    }
  }
  if (number < 0 || number >= std::ssize(faces) || face.open(faces[number].first) != FT_Err_Ok) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
      append_item(list, fmt::format("{} ({})", i, names[i]));
    }
    throw Error(
        Error::Kind::refused,
        fmt::format("cannot open face {}: the file has {}",
                    request.face_name.empty() ? std::to_string(number) : request.face_name, list));
  }
  if (number < face.count()) face.choose_regular();
  // A Windows FON has a face for each size, which is chosen later.
  if (!request.picks_face() && face.format() != "Windows FNT") {
    notices.note(fmt::format("took face 0, {}, of {}", names[0], names.size()), {}, {Remedy::face});
  }
  return names.size() > 1 ? names : std::vector<std::string>();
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
  std::vector<std::string> names = choose_face(face, request, notices);
  Typeface font = read_face(face, request, notices);
  font.origin.faces = std::move(names);
  return font;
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
