// Chooses the size at which to draw a face.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/freetype/face.h"

namespace tafnt::freetype {

class Sizer {
 public:
  /// All three must outlive the sizer.
  Sizer(Face& face, const CharMap& map, const Request& request);

  /// Draws the wanted glyphs, and the capitals. Says which size it chose, if it had a choice.
  Typeface draw(Notices& notices);

 private:
  void list_strikes();
  std::string strike_list() const;
  FaceSize outline_at(int pixels) const;

  /// Spares the glyphs that were kept at this size.
  Typeface render(FaceSize size, const CodeSet& codes);
  void keep(FaceSize size, Typeface glyphs);

  FaceSize multiple_of_grid(int multiple) const;
  std::optional<FaceSize> on_grid(Notices& notices);
  std::optional<FaceSize> largest_multiple(int rows, Notices& notices);

  FaceSize choose_size(Notices& notices);
  FaceSize exactly(int pixels) const;
  int too_large(const Face::Reach& reach, int rows) const;
  FaceSize largest_that_fits(int rows);
  FaceSize matching_capitals(int cap_height);
  FaceSize matching_strokes(FaceSize size, Notices& notices);
  FaceSize condensed(FaceSize size, const Frame& model, Notices& notices);

  Face& face_;
  const CharMap& map_;
  const Request& request_;
  CodeSet needed_;                  ///< The wanted codes, and the letters that are measured.
  std::vector<FaceSize> strikes_;   ///< Largest first; none for an outline font.
  std::optional<double> pixel_em_;  ///< A pixel font's own size.
  bool fits_ = false;               ///< Whether a size was found at which all glyphs fit.
  FaceSize kept_size_;
  std::vector<Shape> kept_;  ///< Drawn already, in the search for a size.
};

}  // namespace tafnt::freetype
