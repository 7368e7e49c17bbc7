// Names the files that people mistake for TA fonts.
#pragma once

#include <string_view>

#include "tafnt/bytes.h"

namespace tafnt {

struct Signature {
  std::string_view name;    ///< With its article: "a Windows FNT font".
  std::string_view advice;  ///< May be empty.
  bool for_freetype = false;
};

/// Null if the file is of no known kind. A TA font may match too: it can begin with anything.
const Signature* find_signature(ByteView file);

}  // namespace tafnt
