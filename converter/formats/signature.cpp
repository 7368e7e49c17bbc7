#include "formats/signature.h"

#include <algorithm>
#include <utility>

#include "bdf/reader.h"

namespace tafnt {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view use_convert = "\"tafnt convert\" can make one from it";

constexpr Signature windows_fnt{"a Windows FNT font", use_convert, true};
constexpr Signature windows_fon{"a Windows FON font or program", use_convert, true};
constexpr Signature sfnt_font{"a TrueType or OpenType font", use_convert, true};
constexpr Signature woff_font{"a WOFF font", use_convert, true};
constexpr Signature type1_font{"a Type 1 font", use_convert, true};
constexpr Signature pcf_font{"a PCF font", use_convert, true};
constexpr Signature bdf_font{"a BDF font", use_convert};
constexpr Signature bmfont{"an AngelCode BMFont", "convert the font that it was made from"};
constexpr Signature xml_file{"XML, perhaps an AngelCode BMFont", ""};
constexpr Signature png_picture{"a PNG picture", "if it is a font grid, name it .png"};
constexpr Signature other_picture{"a picture", "if it is a font grid, save it as PNG"};
constexpr Signature xcf_picture{"a GIMP image", "export it from GIMP as .fnt or .png"};
constexpr Signature hpi_archive{"a game archive", "\"tafnt extract\" takes the fonts out of it"};
constexpr Signature packed_file{"a compressed file", "unpack it first"};
constexpr Signature utf16_text{"UTF-16 or UTF-32 text", "if it is BDF, save it as UTF-8"};
constexpr Signature plain_text{"text", "a BDF font would begin with STARTFONT"};

constexpr std::pair<std::string_view, const Signature*> magic_numbers[] = {
    {"\0\1\0\0\0"sv, &sfnt_font},
    {"OTTO", &sfnt_font},
    {"true", &sfnt_font},
    {"ttcf", &sfnt_font},
    {"wOFF", &woff_font},
    {"wOF2", &woff_font},
    {"%!PS", &type1_font},
    {"%!FontType", &type1_font},
    {"\1fcp", &pcf_font},
    {"MZ", &windows_fon},
    {"BMF", &bmfont},
    {"info face", &bmfont},
    {"<font", &bmfont},
    {"<?xml", &xml_file},
    {"\x89PNG", &png_picture},
    {"BM", &other_picture},
    {"GIF8", &other_picture},
    {"\xFF\xD8\xFF", &other_picture},
    {"II*", &other_picture},
    {"MM\0*"sv, &other_picture},
    {"gimp xcf", &xcf_picture},
    {"HAPI", &hpi_archive},
    {"\x1F\x8B\x08", &packed_file},
    {"PK\3\4", &packed_file},
    {"\xFF\xFE", &utf16_text},
    {"\xFE\xFF", &utf16_text},
    {"S\0T\0A\0"sv, &utf16_text},
    {"\0S\0T\0A"sv, &utf16_text},
    {"\0\0\xFE\xFF"sv, &utf16_text},
};

bool is_text(std::string_view start) {
  constexpr std::size_t shortest = 5;
  return start.size() >= shortest && std::ranges::all_of(start, [](unsigned char c) {
           return c >= ' ' || c == '\n' || c == '\r' || c == '\t';
         });
}

}  // namespace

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
  if (bdf::is_bdf(as_text(file))) return &bdf_font;
  return is_text(start) ? &plain_text : nullptr;
}

}  // namespace tafnt
