#include "tafnt/diff.h"

#include "core/shapes.h"

namespace tafnt {

Differences diff_fonts(const Typeface& before, const Typeface& after) {
  Differences differences;
  for (const Differences::Field& field : std::initializer_list<Differences::Field>{
           {"height", before.height(), after.height()},
           {"y offset", before.y_offset, after.y_offset},
           {"height of the I frame", before.menu_height, after.menu_height},
           {"first code", before.table_start(), after.table_start()},
           {"reserved byte", before.reserved, after.reserved}}) {
    if (field.before != field.after) differences.header.push_back(field);
  }
  if (before.height() != after.height()) {
    differences.shift = baseline_of(after) - baseline_of(before);
  }
  const int shift = differences.shift + before.ascent - after.ascent;
  for (int slot = 0; slot < slot_count; ++slot) {
    if (!same_drawing(before.glyphs[slot], after.glyphs[slot], shift)) {
      differences.slots.push_back(slot);
    }
  }
  return differences;
}

}  // namespace tafnt
