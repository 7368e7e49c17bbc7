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

  FaceSize choose_size(Notices& notices);
  FaceSize exactly(int pixels) const;
  FaceSize largest_that_fits(int rows);
  FaceSize matching_capitals(int cap_height);
  FaceSize matching_strokes(FaceSize size, Notices& notices);

  Face& face_;
  const CharMap& map_;
  const Request& request_;
  CodeSet needed_;                   ///< The wanted codes, and the capitals for the baseline.
  std::vector<FaceSize> strikes_;    ///< Largest first; none for an outline font.
  std::optional<Typeface> fitting_;  ///< Drawn already, in the search for a size.
};

}  // namespace tafnt::freetype
