// A piece of a letter, and the steps that make one piece of another.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "core/shapes.h"

namespace tafnt::letters {

/// The thickness of a font's upright and level strokes.
struct Pen {
  int stem = 1;
  int bar = 1;
};

/// Coverage, from 0 to 255, at a place. Rows count down from the baseline, so a letter's are
/// negative. The box is always tight around the ink. Pixels never change, so copies and parts share
/// them.
class Art {
 public:
  /// From here on a pixel counts as ink when a shape is measured.
  static constexpr int solid = 120;

  Art() = default;
  /// A glyph of plain ink or of coverage.
  explicit Art(const Shape& glyph);
  /// Filled.
  explicit Art(Rect box);
  /// Rows of # and . with a space between them, with the top left at (0, 0).
  explicit Art(std::string_view rows);

  /// Has `value(x, y)` at each pixel of `box`.
  template <typename Value>
  static Art of(Rect box, const Value& value) {
    if (box.empty()) return {};
    Art art;
    std::uint8_t* out = art.allocate(box);
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left; x < box.right; ++x) *out++ = static_cast<std::uint8_t>(value(x, y));
    }
    art.trim();
    return art;
  }

  bool empty() const { return box_.empty(); }
  const Rect& box() const { return box_; }
  int left() const { return box_.left; }
  int right() const { return box_.right; }
  int top() const { return box_.top; }
  int bottom() const { return box_.bottom; }
  int width() const { return box_.width(); }
  int height() const { return box_.height(); }

  int at(int x, int y) const { return box_.holds(x, y) ? *pixel(x, y) : 0; }
  bool ink(int x, int y) const { return at(x, y) >= solid; }

  Art moved(int x, int y) const;
  Art with_left(int x) const { return moved(x - left(), 0); }
  Art with_right(int x) const { return moved(x - right(), 0); }
  Art with_top(int y) const { return moved(0, y - top()); }
  Art with_bottom(int y) const { return moved(0, y - bottom()); }
  /// Half a pixel to the left, where it cannot be exact.
  Art centred_on(const Art& other) const {
    return with_left(other.left() + ((other.width() - width()) >> 1));
  }

  /// These stay in the same box.
  Art mirrored() const;
  Art flipped() const;
  Art turned() const { return mirrored().flipped(); }

  /// The part from row or column `from` up to, and without, `to`.
  Art rows(int from, int to) const;
  Art columns(int from, int to) const;
  Art without(Rect hole) const;

  /// Each stroke `extra` pixels wider.
  Art smeared(int extra) const;

  /// With the same left and bottom. Rows and columns are dropped or repeated where that changes the
  /// shape least, so that strokes keep their weight and stay joined.
  Art sized(int new_width, int new_height, Pen pen) const;

  /// Both pieces.
  Art operator|(const Art& other) const;
  bool operator==(const Art& other) const;

  /// As coverage.
  Shape shape(int advance) const;
  /// As plain ink.
  Shape solid_shape(int advance) const;

 private:
  const std::uint8_t* pixel(int x, int y) const {
    return first_ + std::ptrdiff_t{y - box_.top} * stride_ + (x - box_.left);
  }
  ByteView row(int y) const { return {pixel(left(), y), pixel(right(), y)}; }

  /// Returns blank pixels to fill.
  std::uint8_t* allocate(Rect box);
  Art part(Rect box) const;
  void trim();

  Rect box_;
  const std::uint8_t* first_ = nullptr;  ///< The top left pixel of the box.
  int stride_ = 0;
  std::shared_ptr<std::uint8_t[]> storage_;
};

/// Shared ink over all ink, at the best of a few sideways shifts from where the middles meet.
double likeness(const Art& first, const Art& second);

}  // namespace tafnt::letters
