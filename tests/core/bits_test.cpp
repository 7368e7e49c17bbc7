// The word-wide routines, against the same done pixel by pixel.
#include <random>

#include "core/shapes.h"
#include "draw/raster.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

class Bits : public testing::Test {
 protected:
  int below(int end) { return static_cast<int>(random_() % end); }

  /// Widths lie on both sides of a run's length, and some are nearly blank.
  Bitmap random_bitmap() {
    Bitmap bitmap(1 + below(below(2) == 0 ? 9 : 130), 1 + below(9));
    for (int count = below(below(2) == 0 ? 3 : 300); count > 0; --count) {
      bitmap.set_ink(below(bitmap.width()), below(bitmap.height()));
    }
    return bitmap;
  }

 private:
  std::mt19937 random_{17};
};

TEST_F(Bits, ACopyHasThePixelsOfAnyPart) {
  for (int round = 0; round < 500; ++round) {
    const Bitmap from = random_bitmap();
    const Rect all{0, 0, from.width(), from.height()};
    const Rect part =
        Rect{0, 0, 1 + below(140), 1 + below(12)}.moved(below(140) - 70, below(9) - 4);
    Bitmap expected(part.width(), part.height());
    for (int y = part.top; y < part.bottom; ++y) {
      for (int x = part.left; x < part.right; ++x) {
        if (all.holds(x, y) && from.ink(x, y)) expected.set_ink(x - part.left, y - part.top);
      }
    }
    ASSERT_EQ(copy_of(view_of(from), part), expected) << round;
  }
}

TEST_F(Bits, InkIsFoundVisitedAndStampedWhereItIs) {
  for (int round = 0; round < 500; ++round) {
    const Shape glyph{0, 0, 0, random_bitmap()};
    Picture stamped(glyph.mask.width() + below(9), glyph.mask.height(), {});
    Picture visited = stamped;
    Picture expected = stamped;
    Rect ink;
    for (int y = 0; y < glyph.mask.height(); ++y) {
      for (int x = 0; x < glyph.mask.width(); ++x) {
        expected.row(y)[x] = glyph.mask.ink(x, y);
        if (glyph.mask.ink(x, y)) ink = ink | Rect{x, y, x + 1, y + 1};
      }
    }
    stamped.stamp(glyph.mask, 0, 0);
    for_each_pixel(glyph, [&](int x, int y, int) { ++visited.row(y)[x]; });
    ASSERT_EQ(ink_of(glyph), ink) << round;
    ASSERT_EQ(as_text(stamped.pixels()), as_text(expected.pixels())) << round;
    ASSERT_EQ(as_text(visited.pixels()), as_text(expected.pixels())) << round;
  }
}

TEST_F(Bits, APngOfAnyDepthGivesItsColoursBackByBothReaders) {
  for (const int count : {1, 2, 3, 4, 5, 16, 17, 256}) {
    std::vector<Color> palette(count);
    for (int i = 0; i < count; ++i) {
      palette[i].r = i;
      palette[i].a = 255 - i % 2;
    }
    Picture picture(1 + below(70), 3, palette);
    for (std::uint8_t& index : std::span(picture.row(0), picture.pixels().size())) {
      index = below(count);
    }
    const Bytes file = write_png(picture);
    const DecodedPng colors = read_png(file, 99);
    const StoredRaster indexes = read_png_raster(file, 99);
    for (int i = 0; i < 3 * picture.width(); ++i) {
      const Color color = picture.color(i % picture.width(), i / picture.width());
      ASSERT_EQ(colors.view.pixels[i], color) << count;
      ASSERT_EQ(indexes.raster.at(i % picture.width(), i / picture.width()), color) << count;
    }
  }
}

}  // namespace
}  // namespace tafnt::test
