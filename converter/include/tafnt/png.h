// PNG files, through libpng.
#pragma once

#include <memory>

#include "tafnt/bytes.h"
#include "tafnt/picture.h"

namespace tafnt {

struct DecodedPng {
  std::unique_ptr<std::uint8_t[]> storage;
  ColorView view;  ///< Points into `storage`.
};

bool is_png(ByteView file);

/// Decodes any colour type and depth, ignoring gamma and profiles. Throws Error, before it
/// allocates, if a side is longer than `max_side`.
DecodedPng read_png(ByteView file, int max_side);

Bytes write_png(const Picture& picture);

}  // namespace tafnt
