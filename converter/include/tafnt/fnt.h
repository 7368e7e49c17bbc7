// The game's own format.
#pragma once

#include "tafnt/bytes.h"
#include "tafnt/error.h"
#include "tafnt/font.h"

namespace tafnt {

/// What to do with a file of which only a part can be read.
enum class OnDamage { refuse, salvage };

/// Whether `file` is a TA font with nothing wrong in its table. The format has no magic number,
/// so this is the only way to tell.
bool is_sound_fnt(ByteView file);

/// Decodes a TA font. Throws Error, saying what else the file is or where it is damaged.
Font read_fnt(ByteView bytes, Notices& notices, OnDamage on_damage = OnDamage::refuse);

/// Encodes a font in the retail layout. Throws Error if it is empty or too large for the format.
Bytes write_fnt(const Font& font);

}  // namespace tafnt
