// The tag after a game font's own bytes, which names its code page. The game never reads that far.
#pragma once

#include "tafnt/bytes.h"
#include "tafnt/codepage.h"
#include "tafnt/error.h"

namespace tafnt::tag {

inline constexpr std::size_t whole_size = 10;

/// Appends nothing for cp1252 or raw, so that retail fonts stay as they are.
void append(Bytes& file, const CodePage& page);

struct Found {
  const CodePage* page = &default_codepage();
  std::size_t at = 0;
  std::size_t size = 0;  ///< Of the tag, whole or not.
};

/// Looks for a tag in what follows byte `used`. A damaged one gets a warning. Throws Error for a
/// page that only a later version knows.
Found read(ByteView file, std::size_t used, Notices& notices);

}  // namespace tafnt::tag
