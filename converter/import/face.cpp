#include "import/face.h"

#include FT_BDF_H
#include FT_FONT_FORMATS_H
#include FT_WINFONTS_H

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "formats/bdf_dialect.h"
#include "model/bits.h"
#include "model/message.h"

namespace tafnt {
namespace {

/// Well past what a TA glyph can be, but small enough that drawing one is cheap.
constexpr unsigned largest_bitmap = 2048;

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

int whole_pixels(FT_Pos sixty_fourths) { return static_cast<int>((sixty_fourths + 32) >> 6); }

void check_freetype(FT_Error error, std::string_view doing, std::int64_t number) {
  if (error == FT_Err_Ok) return;
  throw Error(Error::Kind::damaged,
              fmt::format("FreeType cannot {}: {}", fmt::format(fmt::runtime(doing), number),
                          freetype_message(error)));
}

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
    const bool letter = (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') ||
                        (c >= 0xC0 && c < 0x2000 && c != U'×' && c != U'÷' && c != U'ƒ');
    return letter && FT_Get_Char_Index(face_.get(), c) != 0;
  };
  const bool unicode = face_->charmap && face_->charmap->encoding == FT_ENCODING_UNICODE;
  if (unicode && !page.is_raw() && std::ranges::any_of(page.characters, is_letter_of_font)) return;
  if (FT_Select_Charmap(face_.get(), FT_ENCODING_MS_SYMBOL) != FT_Err_Ok) {
    FT_Select_Charmap(face_.get(), FT_ENCODING_ADOBE_CUSTOM);
  }
}

FT_UInt Face::glyph_index(std::int32_t code) const {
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
  std::vector<FaceSize> sizes;
  for (int i = 0; i < face_->num_fixed_sizes; ++i) {
    const FT_Bitmap_Size& strike = face_->available_sizes[i];
    sizes.push_back({strike.y_ppem > 0 ? whole_pixels(strike.y_ppem) : strike.height, index(), i});
  }
  return sizes;
}

bdf::Font Face::header() const {
  bdf::Font font;
  for (const char* name : {property::y_offset, property::first_code, property::reserved,
                           property::codepage, "CHARSET_REGISTRY", "CHARSET_ENCODING"}) {
    BDF_PropertyRec value{};
    if (FT_Get_BDF_Property(face_.get(), name, &value) != FT_Err_Ok) continue;
    if (value.type != BDF_PROPERTY_TYPE_ATOM) {
      font.set(name, value.u.integer);
    } else if (value.u.atom) {
      font.set(name, value.u.atom);
    }
  }
  return font;
}

SourceCharset Face::charset() const {
  SourceCharset charset{.name = {}, .outline = outline()};
  FT_UInt index = 0;
  FT_Get_Next_Char(face_.get(), 255, &index);
  charset.has_wide_codes = index != 0;

  const FT_Encoding encoding = face_->charmap ? face_->charmap->encoding : FT_ENCODING_NONE;
  if (FT_WinFNT_HeaderRec windows{}; FT_Get_WinFNT_Header(face_.get(), &windows) == FT_Err_Ok) {
    for (const auto& [id, name] : windows_charsets) {
      if (id == windows.charset) charset.name = name;
    }
  } else if (!FT_IS_SFNT(face_) && !outline()) {
    charset.name = header().charset();
  } else if (encoding == FT_ENCODING_UNICODE) {
    charset.name = "Unicode";
  } else if (encoding == FT_ENCODING_APPLE_ROMAN) {
    charset.name = "macroman";
  } else {
    charset.name = encoding == FT_ENCODING_MS_SYMBOL ? "symbol" : "font-specific";
  }
  return charset;
}

Face::Reach Face::reach(const std::vector<std::int32_t>& codes) const {
  using Point = std::pair<FT_Pos, std::int32_t>;
  Point top{std::numeric_limits<FT_Pos>::min(), 0};
  Point bottom{std::numeric_limits<FT_Pos>::max(), 0};
  for (const std::int32_t code : codes) {
    const FT_UInt index = glyph_index(code);
    if (index == 0 || FT_Load_Glyph(face_.get(), index, FT_LOAD_NO_SCALE) != FT_Err_Ok) continue;
    const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
    if (metrics.height <= 0) continue;
    top = std::max(top, {metrics.horiBearingY, code});
    bottom = std::min(bottom, {metrics.horiBearingY - metrics.height, code});
  }
  if (top < bottom) return {};
  return {static_cast<double>(top.first - bottom.first) / face_->units_per_EM,
          {top.second, bottom.second}};
}

void Face::render_glyph(std::int32_t code, FT_UInt index, bdf::Font& out) const {
  FT_GlyphSlot slot = face_->glyph;
  const auto load = [&](FT_Int32 flags) {
    return FT_Load_Glyph(face_.get(), index, FT_LOAD_TARGET_MONO | flags);
  };
  FT_Error error = load(0);
  if (error == FT_Err_Ok && outline() && slot->bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
    error = load(FT_LOAD_NO_BITMAP);  // An embedded grey or colour bitmap.
  }
  // A strike of an OpenType font need not have every glyph of its charmap.
  if (!outline() && FT_IS_SFNT(face_) &&
      (error == FT_Err_Missing_Bitmap || error == FT_Err_Invalid_Argument)) {
    return;
  }
  // FreeType calls a Windows glyph of width 0 broken. It is absent, which draws the same.
  if (error != FT_Err_Ok && !outline() && load(FT_LOAD_BITMAP_METRICS_ONLY) == FT_Err_Ok &&
      slot->bitmap.width == 0 && slot->advance.x == 0) {
    return;
  }
  check_freetype(error, "load the glyph of code 0x{:X}", code);

  const FT_Bitmap& bitmap = slot->bitmap;  // Loading has set its size already.
  if (std::max(bitmap.width, bitmap.rows) > largest_bitmap) {
    throw Error(
        Error::Kind::refused,
        fmt::format("the glyph of code 0x{:X} is {} x {} pixels, and a TA glyph is at most {}",
                    code, bitmap.width, bitmap.rows, max_extent));
  }
  check_freetype(FT_Render_Glyph(slot, FT_RENDER_MODE_MONO), "draw the glyph of code 0x{:X}", code);

  const auto width = static_cast<int>(bitmap.width);
  const auto height = static_cast<int>(bitmap.rows);
  const bdf::Box box{width, height, slot->bitmap_left, slot->bitmap_top - height};
  const auto rows = out.add({code, std::max(whole_pixels(slot->advance.x), 0), box});
  if (rows.empty()) return;
  if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
    throw Error(Error::Kind::refused,
                "this is a grey-scale or colour bitmap font; a TA font has 1 bit a pixel");
  }
  const auto pitch = static_cast<std::size_t>(std::abs(bitmap.pitch));
  for (int y = 0; y < height; ++y) {
    const int stored = bitmap.pitch < 0 ? height - 1 - y : y;  // Negative: the bottom row is first.
    blit({bitmap.buffer, width, height, pitch * 8}, {0, stored, width, stored + 1}, rows.data(),
         box.stride() * 8, 0, y);
  }
}

bdf::Font Face::render(FaceSize size, const std::vector<std::int32_t>& codes) {
  if (size.face != index()) check_freetype(open(size.face), "open face {}", size.face);
  check_freetype(size.strike < 0 ? FT_Set_Pixel_Sizes(face_.get(), 0, size.pixels)
                                 : FT_Select_Size(face_.get(), size.strike),
                 "set a size of {} pixels", size.pixels);
  bdf::Font font = header();
  font.set("FONT_ASCENT", whole_pixels(face_->size->metrics.ascender));
  font.set("FONT_DESCENT", whole_pixels(-face_->size->metrics.descender));
  font.glyphs.reserve(codes.size());
  lost_.clear();
  for (const std::int32_t code : codes) {
    try {
      if (const FT_UInt index = glyph_index(code)) render_glyph(code, index, font);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::damaged) throw;
      if (on_damage_ == OnDamage::refuse) {
        throw Error(error.kind(),
                    fmt::format("{}; --salvage keeps the other glyphs", error.what()));
      }
      lost_.push_back(code);
    }
  }
  return font;
}

}  // namespace tafnt
