// Chooses the size at which to draw a face.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/face.h"
#include "import/fit.h"

namespace tafnt {

class Sizer {
 public:
  /// All three must outlive the sizer.
  Sizer(Face& face, const CharMap& map, const LoadOptions& options);

  /// Draws the wanted glyphs, and the capitals. Says which size it chose, if it had a choice.
  bdf::Font draw(Notices& notices);

 private:
  using Codes = std::vector<std::int32_t>;

  void list_strikes();
  std::string strike_list() const;
  FaceSize outline_at(int pixels) const;
  Fitter measure(const bdf::Font& glyphs) const;

  FaceSize choose_size(Notices& notices);
  FaceSize exactly(int pixels) const;
  FaceSize largest_that_fits();
  FaceSize matching_capitals(int cap_height);

  Face& face_;
  const CharMap& map_;
  const LoadOptions& options_;
  Codes capitals_;
  Codes wanted_;
  Codes needed_;                      ///< Both of those: the capitals give the baseline.
  std::vector<FaceSize> strikes_;     ///< Largest first; none for an outline font.
  std::optional<bdf::Font> fitting_;  ///< Drawn already, in the search for a size.
};

}  // namespace tafnt
