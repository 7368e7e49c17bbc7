#include "formats/signature.h"

#include <algorithm>
#include <utility>

#include "core/message.h"
#include "formats/table.h"

namespace tafnt {
namespace {

using namespace std::string_view_literals;

constexpr Signature foreign_font(std::string_view name) {
  return {name, {}, Signature::freetype, {Remedy::convert}};
}

constexpr Signature windows_fnt = foreign_font("a Windows FNT font");
constexpr Signature windows_fon = foreign_font("a Windows FON font or program");
constexpr Signature sfnt_font = foreign_font("a TrueType or OpenType font");
constexpr Signature woff_font = foreign_font("a WOFF font");
constexpr Signature type1_font = foreign_font("a Type 1 font");
constexpr Signature pcf_font = foreign_font("a PCF font");
constexpr Signature psf_font{"a PSF console font", "psf2bdf turns it into BDF, which tafnt reads"};
constexpr Signature sfd_font{"a FontForge project (.sfd)",
                             "generate a BDF or TrueType font from it in FontForge"};
constexpr Signature bmfont{"an AngelCode BMFont", "convert the font that it was made from"};
constexpr Signature xml_file{"XML, perhaps an AngelCode BMFont"};
constexpr Signature other_picture{"a picture", "if it is a font grid, save it as PNG"};
constexpr Signature xcf_picture{"a GIMP image", "export it from GIMP as .fnt or .png"};
constexpr Signature hpi_archive{"a game archive", {}, Signature::nobody, {Remedy::extract}};
constexpr Signature packed_file{"a compressed file", "unpack it first"};
constexpr Signature gzip_file{packed_file.name, packed_file.advice, Signature::perhaps_freetype};
constexpr Signature utf16_text{"UTF-16 or UTF-32 text", "if it is BDF, save it as UTF-8"};
constexpr Signature plain_text{
    .name = "text", .advice = "a BDF font would begin with STARTFONT", .is_text = true};

constexpr std::pair<std::string_view, const Signature*> magic_numbers[] = {
    {"\0\1\0\0\0"sv, &sfnt_font}, {"OTTO", &sfnt_font},
    {"true", &sfnt_font},         {"ttcf", &sfnt_font},
    {"wOFF", &woff_font},         {"wOF2", &woff_font},
    {"%!PS", &type1_font},        {"%!FontType", &type1_font},
    {"\1fcp", &pcf_font},         {"MZ", &windows_fon},
    {"\x36\x04", &psf_font},      {"\x72\xB5\x4A\x86", &psf_font},
    {"SplineFontDB", &sfd_font},  {"BMF", &bmfont},
    {"info face", &bmfont},       {"<font", &bmfont},
    {"<?xml", &xml_file},         {"BM", &other_picture},
    {"GIF8", &other_picture},     {"\xFF\xD8\xFF", &other_picture},
    {"II*", &other_picture},      {"MM\0*"sv, &other_picture},
    {"gimp xcf", &xcf_picture},   {"HAPI", &hpi_archive},
    {"\x1F\x8B\x08", &gzip_file}, {"PK\3\4", &packed_file},
};

bool is_text(std::string_view start) {
  constexpr std::size_t shortest = 5;
  return start.size() >= shortest && std::ranges::all_of(start, [](unsigned char c) {
           return c >= ' ' || c == '\n' || c == '\r' || c == '\t';
         });
}

}  // namespace

bool is_wide_text(ByteView file) {
  const std::string_view start = as_text(file).substr(0, 64);
  for (const std::string_view mark : {"\xFF\xFE"sv, "\xFE\xFF"sv, "\0\0\xFE\xFF"sv}) {
    if (start.starts_with(mark)) return true;
  }
  // Without a mark, every second byte is the high one of a letter: 0 for Latin, 4 for Cyrillic.
  const auto is_high_half = [&](std::size_t first) {
    for (std::size_t at = first; at < (start.size() & ~std::size_t{1}); at += 2) {
      if ((file[at] > 6 && file[at] != 0x20) || (file[at] == 0 && file[at ^ 1] < '\t')) {
        return false;
      }
    }
    const auto is_shown = [](unsigned char c) { return c >= ' '; };
    return std::ranges::count_if(start, [](unsigned char c) { return c <= 6; }) >= 2 &&
           std::ranges::count_if(start, is_shown) >= 2;
  };
  return is_high_half(0) || is_high_half(1);
}

const Signature* find_signature(ByteView file) {
  std::string_view start = as_text(file).substr(0, 512);
  if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
  for (const auto& [magic, signature] : magic_numbers) {
    if (start.starts_with(magic)) return signature;
  }
  if (start.starts_with("RIFF") && start.find("WEBP") == 8) return &other_picture;
  if (start.starts_with("\x80\1") && start.find("%!") == 6) return &type1_font;
  // A Windows FNT has its version, then its size, which is under 16 MiB.
  if (file.size() >= 118 && file[0] == 0 && file[1] >= 1 && file[1] <= 3 && file[5] == 0) {
    return &windows_fnt;
  }
  if (is_wide_text(file)) return &utf16_text;
  return is_text(start) ? &plain_text : nullptr;
}

void refuse_other_formats(ByteView file) {
  const auto refuse = [](std::string_view name, std::string_view advice, Remedy remedy) {
    std::string text = fmt::format("this is {}, not a TA font", name);
    if (!advice.empty()) append_item(text, advice, "; ");
    throw Error(Error::Kind::wrong_format, text, remedy);
  };
  if (const Format* format = identify(file); format && format->write) {
    refuse(fmt::format("a {}", format->title), {}, {Remedy::convert});
  }
  if (const Signature* signature = find_signature(file)) {
    refuse(signature->name, signature->advice, signature->remedy);
  }
}

}  // namespace tafnt
