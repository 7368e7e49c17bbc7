// The part of Sizer that makes an outline as narrow and as heavy as another font.
#include <algorithm>

#include "core/message.h"
#include "formats/freetype/sizer.h"

namespace tafnt::freetype {
namespace {

/// For each letter that is the first to clog, the most strokes that a row of it crosses.
std::vector<int> stroke_counts(const Typeface& face) {
  std::vector<int> counts;
  for (const auto& [letters, due] :
       {std::pair{std::string_view("ABHRabehknoruvxy"), 2}, {"MNWmw", 3}}) {
    for (const char letter : letters) {
      const Bitmap& mask = face.glyphs[letter].mask;
      int most = 0;
      for (int y = 0; y < mask.height(); ++y) {
        int runs = 0;
        for (int x = 0; x < mask.width(); ++x) {
          runs += mask.ink(x, y) && (x == 0 || !mask.ink(x - 1, y));
        }
        most = std::max(most, runs);
      }
      counts.push_back(std::min(most, due));
    }
  }
  return counts;
}

}  // namespace

/// Narrows a 1-bit font toward the model's width, but not so far that two strokes run together.
FaceSize Sizer::condensed(FaceSize size, const Frame& model, Notices& notices) {
  constexpr double narrowest = 0.7;
  const CodeSet letters = code_range('A', 'Z') | code_range('a', 'z');
  Typeface glyphs = render(size, letters);
  const auto whole = stroke_counts(glyphs);
  double miss = frame_of(glyphs).letter_width - model.letter_width;
  FaceSize best = size;
  keep(size, std::move(glyphs));
  for (int across = size.pixels - 1;
       model.letter_width > 0 && miss > 0 && across >= narrowest * size.pixels; --across) {
    size.stretch = 1.0 * across / size.pixels;
    Typeface narrower = render(size, letters);
    const double now = frame_of(narrower).letter_width - model.letter_width;
    const bool is_legible =
        std::ranges::equal(stroke_counts(narrower), whole, std::greater_equal());
    if (now < 0 && -now >= miss) break;
    if (!is_legible) continue;
    best = size;
    miss = now;
    keep(size, std::move(narrower));
  }
  if (best.stretch != 1) {
    notices.note(fmt::format("drew the letters at {:.0f}% of their width", 100 * best.stretch));
  }
  return best;
}

/// Makes an outline as narrow and as heavy as the font that it is for, as far as it stays legible.
FaceSize Sizer::matching_strokes(FaceSize size, Notices& notices) {
  const Frame own = frame_of(render(size, code_range('A', 'Z') | code_range('a', 'z')));
  if (own.stem == 0 || own.letter_width <= own.stem) return size;
  constexpr double retail_stem = 0.18;  // Of the capitals' height.
  const double narrowest = size.shaded ? 0.6 : 0.7;
  const Frame model = request_.frame().value_or(Frame{});
  const double scale = model.cap_height == 0 ? 0 : 1.0 * own.cap_height / model.cap_height;
  const double stem = model.stem == 0 ? retail_stem * own.cap_height : model.stem * scale;
  if (const double width = model.letter_width * scale; width > stem) {
    const double stretch =
        std::min((width - stem) / (own.letter_width - own.stem), width / own.letter_width);
    size.stretch = std::clamp(stretch, narrowest, 1.0);
  }
  size.embolden = std::max(stem - own.stem * size.stretch, 0.0);
  notices.note(fmt::format("drew the letters at {:.0f}% of their width, with stems of {:.1f} px",
                           100 * size.stretch, own.stem * size.stretch + size.embolden));
  return size;
}

}  // namespace tafnt::freetype
