#include "inspect/slips.h"

#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "formats/signature.h"
#include "tafnt/load.h"

namespace tafnt {
namespace {

/// Besides those of the table: what a modder has in the same folders.
constexpr std::string_view other_extensions[] = {"ccx", "fbi", "gp3", "gui", "hpi", "ota",
                                                 "pal", "pcx", "sfd", "tdf", "ufo", "xcf"};

[[noreturn]] void refuse_slip(const std::string& why) {
  throw Error(Error::Kind::refused, "not replaced: " + why, {Remedy::force});
}

CodeSet ascii_letters() { return code_range('A', 'Z') | code_range('a', 'z'); }

/// Nothing for a file that is damaged past reading, or no font after all.
std::optional<Typeface> read_old(const Format& format, ByteView old) {
  try {
    Notices unheard;
    Request request;
    request.on_damage = OnDamage::salvage;
    return format.read(old, request, unheard);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::refused) refuse_slip("it is a font that tafnt cannot read");
    return std::nullopt;
  }
}

void check_losses(const Typeface& old, const Intent& intent) {
  const Typeface& face = *intent.face;
  if (old.origin.outline) refuse_slip("it is an outline font, and its curves would be lost");
  // Bytes that are given another label stay, but a format of characters would lose the old ones.
  const bool same_bytes = old.codepage == face.codepage ||
                          (!intent.keeps_every_glyph && !intent.format.is(Format::by_character));
  const CodeSet lost = old.codes() & ~codes_where([&](int code) {
                         const auto byte = same_bytes
                                               ? static_cast<std::uint8_t>(code)
                                               : face.codepage->encode(old.codepage->decode(code));
                         return byte && face.glyphs[*byte];
                       });
  if (old.origin.left_out != 0) {
    refuse_slip(fmt::format("it has {} with no byte in {}, which would be lost",
                            counted(old.origin.left_out, "glyph"), old.codepage->name));
  }
  const CodeSet letters = old.codes() & ascii_letters();
  // One of the game's own fonts may take the place of another, however few glyphs it has.
  const bool is_foreign = !face.origin.native || !old.origin.native;
  const bool gutted =
      is_foreign && !intent.codes_were_listed && (lost & letters).count() * 2 > letters.count();
  if (gutted || (intent.keeps_every_glyph && lost.any())) {
    refuse_slip(fmt::format("the new font lacks {} of its {}: {}", lost.count(),
                            counted(old.codes().count(), "glyph"), format_codes(lost)));
  }
}

}  // namespace

void check_name(std::string_view extension, const Intent& intent) {
  const Format* named = format_named(extension);
  if (named == &intent.format || (!named && std::ranges::count(other_extensions, extension) == 0)) {
    return;
  }
  throw Error(Error::Kind::refused,
              fmt::format("not written: the name ends in .{} but the format is {}", extension,
                          intent.format.extensions),
              {Remedy::force});
}

void check_replacement(ByteView old, std::string_view extension, const Intent& intent) {
  const Format* format = identify(old);
  if (const auto face = format ? read_old(*format, old) : std::nullopt) {
    if (intent.face) return check_losses(*face, intent);
    refuse_slip(fmt::format("it is a font ({}), and would become a mere picture",
                            face->origin.format.empty() ? format->name : face->origin.format));
  }
  if (format == &intent.format && !intent.face && is_font(old)) {
    refuse_slip("it is a font grid, if a damaged one, and would become a mere picture");
  }
  if (format == &intent.format) return;
  const Signature* signature = find_signature(old);
  const bool named_for_this = extension.empty() || extension == intent.format.extensions;
  if (format && format->write) refuse_slip(fmt::format("it is a {}", format->title));
  if (signature && !(signature->is_text && named_for_this)) {
    refuse_slip(fmt::format("it is {}", signature->name));
  }
}

void check_stand_in(const Typeface& face, const Typeface& original) {
  if ((face.codes() & ascii_letters()).any() || (original.codes() & ascii_letters()).none()) return;
  throw Error(Error::Kind::refused,
              fmt::format("not written: it would have only {} and none of the letters A to Z, so "
                          "the game's text would vanish",
                          counted(face.codes().count(), "glyph")),
              {Remedy::force});
}

}  // namespace tafnt
