// One fuzz target for each parser. Each aborts unless what it read survives a write and a read.
#pragma once

#include "tafnt/bytes.h"

namespace tafnt::fuzz {

// These return whether the input was accepted.
bool fnt(ByteView input);
bool gaf(ByteView input);
bool bdf(ByteView input);
bool grid(ByteView input);
bool hpi(ByteView input);
bool codes(ByteView input);
bool tdf(ByteView input);
/// Not a parser: the input is a .fnt, which is given new letters, and enlarged.
bool extend(ByteView input);

}  // namespace tafnt::fuzz
