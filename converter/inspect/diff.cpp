#include "tafnt/diff.h"

#include "model/bits.h"
#include "tafnt/metrics.h"

namespace tafnt {
namespace {

bool same_when_shifted(const Glyph& before, const Glyph& after, int shift) {
  if (before.height() == after.height() && shift == 0) return before == after;
  if (before.width() != after.width()) return false;
  return !before || recut(before, after.width(), after.height(), 0, shift) == after;
}

}  // namespace

Differences diff_fonts(const Font& before, const Font& after) {
  Differences differences;
  for (const Differences::Field& field : std::initializer_list<Differences::Field>{
           {"height", before.height, after.height},
           {"y offset", before.y_offset, after.y_offset},
           {"first code", before.table_start(), after.table_start()},
           {"reserved byte", before.reserved, after.reserved}}) {
    if (field.before != field.after) differences.header.push_back(field);
  }
  if (before.height != after.height) {
    differences.shift = frame_of(after).baseline - frame_of(before).baseline;
  }
  for (int slot = 0; slot < slot_count; ++slot) {
    if (!same_when_shifted(before.glyphs[slot], after.glyphs[slot], differences.shift)) {
      differences.slots.push_back(slot);
    }
  }
  return differences;
}

}  // namespace tafnt
