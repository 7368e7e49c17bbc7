// Our TrueType in three engines, against our own drawing.
#include <SDL_ttf.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <cstdlib>

#include "support/oracle.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

/// What an engine drew: 0 to 255 a pixel, in a picture of the size that it gave the text.
struct Proof {
  int width;
  int height;
  Bytes grey = Bytes(static_cast<std::size_t>(width) * height);

  void add(int x, int y, int value) {
    if (value != 0) grey.at(y * width + x) |= value;
  }
  bool operator==(const Proof&) const = default;
};

using Engine = std::function<Proof(ByteView file, int size, const std::u32string& text)>;

Engine freetype_with(FT_Int32 flags) {
  return [flags](ByteView file, int size, const std::u32string& text) {
    const Oracle oracle(file, size);
    const FT_GlyphSlotRec& slot = *oracle.face()->glyph;
    Proof proof{0, static_cast<int>(oracle.face()->size->metrics.height / 64)};
    for (const char32_t c : text) {
      FT_Load_Char(oracle.face(), c, flags);
      proof.width += static_cast<int>(slot.advance.x / 64);
    }
    proof = {proof.width, proof.height};
    int pen = 0;
    for (const char32_t c : text) {
      EXPECT_EQ(FT_Load_Char(oracle.face(), c, flags | FT_LOAD_RENDER), 0);
      const bool mono = slot.bitmap.pixel_mode == FT_PIXEL_MODE_MONO;
      for (int y = 0; y < static_cast<int>(slot.bitmap.rows); ++y) {
        const std::uint8_t* row = slot.bitmap.buffer + y * slot.bitmap.pitch;
        for (int x = 0; x < static_cast<int>(slot.bitmap.width); ++x) {
          proof.add(pen + slot.bitmap_left + x, oracle.ascent() - slot.bitmap_top + y,
                    mono ? (row[x / 8] >> (7 - x % 8) & 1) * 255 : row[x]);
        }
      }
      pen += static_cast<int>(slot.advance.x / 64);
    }
    return proof;
  };
}

std::string utf8_of(const std::u32string& text) {
  std::string bytes;
  for (const char32_t c : text) bytes += to_utf8(c);
  return bytes;
}

Proof sdl_ttf(ByteView file, int size, const std::u32string& text) {
  TTF_Init();
  TTF_Font* font =
      TTF_OpenFontRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, size);
  SDL_Surface* surface = TTF_RenderUTF8_Blended(font, utf8_of(text).c_str(), {0, 0, 0, 255});
  Proof proof{surface->w, surface->h};
  for (int y = 0; y < proof.height; ++y) {
    const auto* row = static_cast<const Uint32*>(surface->pixels) + y * surface->pitch / 4;
    for (int x = 0; x < proof.width; ++x) proof.add(x, y, static_cast<int>(row[x] >> 24));
  }
  SDL_FreeSurface(surface);
  TTF_CloseFont(font);
  TTF_Quit();
  return proof;
}

Proof stb_truetype(ByteView file, int size, const std::u32string& text) {
  stbtt_fontinfo font{};
  EXPECT_TRUE(stbtt_InitFont(&font, file.data(), 0));
  const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(size));
  const auto pixels = [&](int units) {
    return static_cast<int>(static_cast<float>(units) * scale);
  };
  const auto advance = [&](char32_t c) {
    int units = 0;
    stbtt_GetCodepointHMetrics(&font, static_cast<int>(c), &units, nullptr);
    return pixels(units);
  };
  int ascent = 0;
  stbtt_GetFontVMetrics(&font, &ascent, nullptr, nullptr);
  int width = 0;
  for (const char32_t c : text) width += advance(c);

  Proof proof{width, size};
  int pen = 0;
  for (const char32_t c : text) {
    int columns = 0;
    int rows = 0;
    int left = 0;
    int top = 0;
    std::uint8_t* grey = stbtt_GetCodepointBitmap(&font, scale, scale, static_cast<int>(c),
                                                  &columns, &rows, &left, &top);
    for (int i = 0; grey && i < columns * rows; ++i) {
      proof.add(pen + left + i % columns, pixels(ascent) + top + i / columns, grey[i]);
    }
    stbtt_FreeBitmap(grey, nullptr);
    pen += advance(c);
  }
  return proof;
}

void expect_exact(const Font& font) {
  // SDL_ttf has rules of its own for control codes and the soft hyphen.
  std::u32string text;
  for (int code = 0; code < code_count; ++code) {
    const char32_t c = font.codepage->characters[code];
    if (font.glyphs[code] && !is_control(c) && c != 0xAD) text += c;
  }
  const Bytes file = saved(font, "ttf");
  const std::pair<const char*, Engine> engines[] = {
      {"FreeType", freetype_with(FT_LOAD_DEFAULT)},
      {"FreeType, mono", freetype_with(FT_LOAD_TARGET_MONO)},
      {"FreeType, unhinted", freetype_with(FT_LOAD_NO_HINTING)},
      {"SDL_ttf", sdl_ttf},
      {"stb_truetype", stb_truetype}};
  for (int scale = 1; scale <= 4; ++scale) {
    Notices notices;
    TextStyle style;
    style.scale = scale;
    const Picture ours = render_text(font, {utf8_of(text)}, notices, style);
    Proof expected{ours.width(), ours.height()};
    std::ranges::transform(ours.pixels(), expected.grey.begin(), [](int ink) { return ink * 255; });
    for (const auto& [name, engine] : engines) {
      EXPECT_TRUE(engine(file, font.height * scale, text) == expected) << name << ' ' << scale;
    }
  }
}

TEST(Engines, DrawTheSampleExactly) {
  Font font = sample_font();
  font.glyphs[0xE9] = glyph("... ... ... ..# .#. ..# .#. ... ... ... ..#");  // A bearing.
  expect_exact(font);
}

TEST(Engines, DrawEveryRetailFontExactly) {
  const char* corpus = std::getenv("TAFNT_CORPUS");
  if (!corpus || !*corpus) GTEST_SKIP() << "TAFNT_CORPUS is not set";
  const Path folder = host_path(corpus) / "fnt";
  const std::vector<Path> names = list_files(folder).files;
  ASSERT_FALSE(names.empty());
  for (const Path& name : names) {
    SCOPED_TRACE(name);
    expect_exact(load(bytes_of(folder / name)).font);
  }
}

}  // namespace
}  // namespace tafnt::test
