// Pictures as layers, and back.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "api.h"
#include "tafnt/error.h"
#include "tafnt/picture.h"

namespace tafnt::gimp {

/// libgimp returns nothing where it fails, and has then told the user why.
template <typename Handle>
Handle given(Handle handle) {
  if (handle == none) throw Error(Error::Kind::system, "GIMP could not make an image or layer");
  return handle;
}

/// Runs `step` when it goes out of scope.
template <typename Step>
struct Finally {
  explicit Finally(Step last) : step(last) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { step(); }

  Step step;
};

/// Where a layer is, or is to go, in the stack.
struct Position {
  Layer parent = none;
  int index = 0;
};

/// A picture's palette indexes that are to be transparent.
using Clear = std::bitset<256>;

/// Only with something `clear` does the layer have alpha. In an indexed image, `palette` is what
/// the image has or will have, and must hold the picture's colours.
Layer add_layer(Image image, const char* name, Position position, const Picture& picture,
                const std::vector<Color>& palette, const Clear& clear = {});

/// The pixels of a layer that is as large as `width` x `height`.
std::vector<Color> pixels_of(Layer layer, int width, int height);

/// Lays an indexed layer over a picture of its size. Gives up, with false, at a pixel that is
/// partly transparent or has the `unwelcome` index.
bool lay_over(Picture& picture, Layer layer, std::optional<std::uint8_t> unwelcome);

/// For each pixel of the image, how much of it is selected.
Bytes selection_of(Image image);

}  // namespace tafnt::gimp
