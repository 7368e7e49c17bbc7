// The only list of formats. The first row to claim a file reads it.
#include "formats/table.h"

#include <algorithm>

#include "core/strings.h"
#include "formats/bdf/format.h"
#include "formats/fnt/format.h"
#include "formats/freetype/format.h"
#include "formats/gaf/format.h"
#include "formats/grid/format.h"
#include "formats/truetype/format.h"

namespace tafnt {
namespace {

constexpr Format rows[] = {
    // A TA font can begin with any other format's magic number, so it has the first claim.
    {"fnt", "TA FNT", "Total Annihilation font", "font/x-total-annihilation",
     Format::in_game | Format::in_gimp, fnt::sniff, fnt::read, fnt::write},
    {"gaf", "TA GAF", "Total Annihilation menu font", "font/x-total-annihilation-gaf",
     Format::in_game | Format::in_gimp | Format::other_uses | Format::only_shaded, gaf::sniff,
     gaf::read, gaf::write},
    {"bdf", "BDF", "BDF font", "application/x-font-bdf",
     Format::text | Format::in_gimp | Format::by_character, bdf_format::sniff, bdf_format::read,
     bdf_format::write},
    {"png", "grid PNG", "PNG picture", "image/png", Format::other_uses | Format::shaded,
     grid::sniff, grid::read, grid::write},
    {"ttf", "TrueType", "TrueType font", "font/ttf", Format::by_character, truetype::sniff,
     truetype::read, truetype::write},
    {"otf ttc otc otb pcf fon pfa pfb woff woff2", "", "font", "", Format::by_character,
     freetype::sniff, freetype::read, nullptr},
};

}  // namespace

std::span<const Format> formats() { return rows; }

const Format& fnt_format() { return rows[0]; }

const Format* identify(ByteView file) {
  const auto* found =
      std::ranges::find_if(rows, [&](const Format& row) { return row.sniff(file); });
  return found == std::end(rows) ? nullptr : found;
}

const Format* format_named(std::string_view extension) {
  const std::string word = ' ' + fold_case(extension) + ' ';
  const auto* found = std::ranges::find_if(rows, [&](const Format& row) {
    return (' ' + std::string(row.extensions) + ' ').find(word) != std::string::npos;
  });
  return found == std::end(rows) ? nullptr : found;
}

}  // namespace tafnt
