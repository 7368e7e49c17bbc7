#include "formats/freetype/face.h"

#include FT_BDF_H
#include FT_FONT_FORMATS_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H
#include FT_TYPE1_TABLES_H
#include FT_WINFONTS_H

#include <algorithm>
#include <cstdlib>

#include "core/message.h"
#include "core/strings.h"
#include "formats/properties.h"

namespace tafnt::freetype {
namespace {

/// Symbol fonts put byte b at this code plus b.
constexpr FT_ULong symbol_base = 0xF000;

constexpr std::pair<int, std::string_view> windows_charsets[] = {
    {FT_WinFNT_ID_CP1250, "cp1250"}, {FT_WinFNT_ID_CP1251, "cp1251"},
    {FT_WinFNT_ID_CP1252, "cp1252"}, {FT_WinFNT_ID_CP1253, "cp1253"},
    {FT_WinFNT_ID_CP1254, "cp1254"}, {FT_WinFNT_ID_CP1255, "cp1255"},
    {FT_WinFNT_ID_CP1256, "cp1256"}, {FT_WinFNT_ID_CP1257, "cp1257"},
    {FT_WinFNT_ID_CP1258, "cp1258"}, {FT_WinFNT_ID_CP874, "cp874"},
    {FT_WinFNT_ID_MAC, "macroman"},  {FT_WinFNT_ID_OEM, "OEM"},
};

}  // namespace

std::string_view freetype_message(FT_Error error) {
  // FT_Error_String() is empty in most builds; this is the way that FreeType documents.
#undef FTERRORS_H_
#define FT_ERROR_START_LIST switch (FT_ERROR_BASE(error)) {
#define FT_ERRORDEF(name, value, text) \
  case value:                          \
    return text;
#define FT_ERROR_END_LIST }
#include FT_ERRORS_H
  return "unknown error";
}

Face::Face(ByteView file, OnDamage on_damage) : file_(file), on_damage_(on_damage) {
  // Not FT_Init_FreeType(), which lets FREETYPE_PROPERTIES in the environment change the pixels.
  static FT_MemoryRec_ memory{
      nullptr, [](FT_Memory, long size) { return std::malloc(size); },
      [](FT_Memory, void* block) { std::free(block); },
      [](FT_Memory, long, long size, void* block) { return std::realloc(block, size); }};
  FT_Library library = nullptr;
  if (FT_New_Library(&memory, &library) != FT_Err_Ok) throw std::bad_alloc();
  library_.reset(library);
  FT_Add_Default_Modules(library);
}

FT_Error Face::open(int index) {
  FT_Face face = nullptr;
  const FT_Error error = FT_New_Memory_Face(library_.get(), file_.data(),
                                            static_cast<FT_Long>(file_.size()), index, &face);
  if (error != FT_Err_Ok) return error;
  face_.reset(face);
  // FreeType selects Unicode or nothing.
  if (!face->charmap && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
  return FT_Err_Ok;
}

/// For a symbol font FreeType may make up a Unicode map from the glyph names, which then has some
/// digits and signs but no letters.
void Face::choose_charmap(const CodePage& page) {
  const auto is_letter_of_font = [&](char32_t c) {
    return is_letter(c) && FT_Get_Char_Index(face_.get(), c) != 0;
  };
  const bool unicode = face_->charmap && face_->charmap->encoding == FT_ENCODING_UNICODE;
  if (unicode && !page.is_raw() && std::ranges::any_of(page.characters, is_letter_of_font)) return;
  if (FT_Select_Charmap(face_.get(), FT_ENCODING_MS_SYMBOL) != FT_Err_Ok) {
    FT_Select_Charmap(face_.get(), FT_ENCODING_ADOBE_CUSTOM);
  }
}

FT_UInt Face::glyph_index(std::int32_t code) const {
  if (code == CharMap::none) return 0;
  if (face_->charmap && face_->charmap->encoding == FT_ENCODING_MS_SYMBOL) {
    if (const FT_UInt index = FT_Get_Char_Index(face_.get(), symbol_base + code)) return index;
  }
  return FT_Get_Char_Index(face_.get(), code);
}

std::string Face::name() const {
  return fmt::format("{} {}", face_->family_name ? face_->family_name : "Untitled",
                     face_->style_name ? face_->style_name : "Regular");
}

std::string Face::format() const {
  const char* name = FT_Get_Font_Format(face_.get());
  return name ? name : "unknown";
}

std::vector<FaceSize> Face::strikes() const {
  if (pixel_em_ != 0) return {{pixel_em_, index()}};
  std::vector<FaceSize> sizes;
  for (int i = 0; i < face_->num_fixed_sizes; ++i) {
    const FT_Bitmap_Size& strike = face_->available_sizes[i];
    sizes.push_back({strike.y_ppem > 0 ? whole_pixels(strike.y_ppem) : strike.height, index(), i});
  }
  return sizes;
}

std::string Face::name_entry(int id) const {
  FT_SfntName found{};
  for (FT_UInt i = 0; FT_IS_SFNT(face_) && i < FT_Get_Sfnt_Name_Count(face_.get()); ++i) {
    FT_SfntName entry{};
    if (FT_Get_Sfnt_Name(face_.get(), i, &entry) != FT_Err_Ok || entry.name_id != id) continue;
    if (found.string_len == 0 || entry.language_id == TT_MS_LANGID_ENGLISH_UNITED_STATES) {
      found = entry;
    }
  }
  const bool mac = found.platform_id == TT_PLATFORM_MACINTOSH;
  const CodePage& mac_roman = *find_codepage(10000);
  std::u16string text(found.string_len / (mac ? 1 : 2), u'\0');
  for (std::size_t i = 0; i < text.size(); ++i) {
    text[i] = mac ? mac_roman.characters[found.string[i]]
                  : static_cast<char16_t>(found.string[2 * i] << 8 | found.string[2 * i + 1]);
  }
  return to_utf8(text);
}

bdf::Font Face::header() const {
  // An OpenType font has its properties for each strike, and gives those of the selected one.
  if (FT_IS_SFNT(face_) && !FT_IS_SCALABLE(face_)) FT_Select_Size(face_.get(), 0);
  bdf::Font font;
  font.properties = properties_;
  for (const char* name :
       {property::y_offset, property::first_code, property::reserved, property::codepage,
        "CHARSET_REGISTRY", "CHARSET_ENCODING", "COPYRIGHT", "NOTICE"}) {
    BDF_PropertyRec value{};
    if (FT_Get_BDF_Property(face_.get(), name, &value) != FT_Err_Ok) continue;
    if (value.type != BDF_PROPERTY_TYPE_ATOM) {
      font.set(name, value.u.integer);
    } else if (value.u.atom) {
      font.set(name, value.u.atom);
    }
  }
  if (FT_IS_SFNT(face_)) {
    if (!font.find("COPYRIGHT")) font.set("COPYRIGHT", name_entry(TT_NAME_ID_COPYRIGHT));
    font.set("NOTICE", name_entry(TT_NAME_ID_LICENSE));
    font.set("NOTICE", name_entry(TT_NAME_ID_LICENSE_URL));
  } else if (PS_FontInfoRec type1{}; FT_Get_PS_Font_Info(face_.get(), &type1) == FT_Err_Ok) {
    font.set("COPYRIGHT", type1.notice ? type1.notice : "");
  } else if (FT_WinFNT_HeaderRec fnt{}; FT_Get_WinFNT_Header(face_.get(), &fnt) == FT_Err_Ok) {
    const std::string_view field = as_text(fnt.copyright);
    font.set("COPYRIGHT", field.substr(0, field.find('\0')));
  }
  return font;
}

std::string Face::charset() const {
  if (FT_WinFNT_HeaderRec fnt{}; FT_Get_WinFNT_Header(face_.get(), &fnt) == FT_Err_Ok) {
    for (const auto& [id, name] : windows_charsets) {
      if (id == fnt.charset) return std::string(name);
    }
    return fnt.charset == FT_WinFNT_ID_DEFAULT ? "" : fmt::format("number {}", fnt.charset);
  }
  if (!FT_IS_SFNT(face_) && !outline()) return header().charset();
  const FT_Encoding encoding = face_->charmap ? face_->charmap->encoding : FT_ENCODING_NONE;
  if (encoding == FT_ENCODING_UNICODE) return "Unicode";
  if (encoding == FT_ENCODING_APPLE_ROMAN) return "macroman";
  return encoding == FT_ENCODING_MS_SYMBOL ? "symbol" : "font-specific";
}

void Face::describe_codes(Repertoire& repertoire) const {
  repertoire.charset = charset();
  repertoire.outline = outline();
  FT_UInt index = 0;
  FT_Get_Next_Char(face_.get(), 255, &index);
  repertoire.has_wide_codes = index != 0;
  // Without .notdef, which FreeType gives every format.
  repertoire.count = std::max<FT_Long>(face_->num_glyphs - 1, 0);
  repertoire.has = [this](char32_t code) {
    return glyph_index(static_cast<std::int32_t>(code)) != 0;
  };
}

}  // namespace tafnt::freetype
