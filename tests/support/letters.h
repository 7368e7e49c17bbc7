// What must hold for any font that is extended.
#pragma once

#include "support/testing.h"

namespace tafnt::test {

Typeface extended(ByteView file, std::string_view page, const ExtendOptions& options = {});

/// Each language gets all its letters and punctuation, no two letters alike; ASCII and the header
/// stay; and a second run changes nothing.
void expect_every_language(ByteView file, std::string_view name);

}  // namespace tafnt::test
