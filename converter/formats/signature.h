// Names the files that people mistake for fonts.
#pragma once

#include <string_view>

#include "tafnt/bytes.h"
#include "tafnt/error.h"

namespace tafnt {

struct Signature {
  /// Who may be able to read such a file as a font.
  enum Opener { nobody, freetype, perhaps_freetype };

  std::string_view name;         ///< With its article: "a Windows FNT font".
  std::string_view advice = {};  ///< May be empty.
  Opener opener = nobody;
  Remedy remedy = {};
  bool is_text = false;  ///< And nothing more is known of it.
};

/// Null if the file is of no known kind. A TA font may match too: it can begin with anything.
const Signature* find_signature(ByteView file);

/// Whether the file is text in UTF-16 or UTF-32, with or without a byte order mark.
bool is_wide_text(ByteView file);

/// Throws Error, saying what the file is instead of a TA font, if that is known.
void refuse_other_formats(ByteView file);

}  // namespace tafnt
