#include <algorithm>
#include <bitset>

#include "bdf/reader.h"
#include "core/bits.h"
#include "core/message.h"
#include "formats/bdf/format.h"
#include "formats/properties.h"

namespace tafnt::bdf_format {
namespace {

/// No code page reaches past the first plane.
using Plane = std::bitset<0x10000>;

/// May be true of a code that no page has.
bool is_mappable(std::int32_t code) {
  // Most fonts have only letters and punctuation, and are spared the table.
  constexpr std::int32_t first_symbol = 0x2190;
  if (code < first_symbol || code == placeholder_character) return true;
  static const Plane in_some_page = [] {
    Plane all;
    for (const CodePage& page : codepages()) {
      for (const char16_t character : page.characters) all[character] = true;
    }
    return all;
  }();
  return in_some_page[code];
}

/// Counts a font's codes, and lets through those that some code page can give a byte.
class Census {
 public:
  bool take(std::int32_t code) {
    const bool is_in_plane = code >= 0 && code <= 0xFFFF;
    has_wide_codes_ |= code > 255;
    count_ += !is_in_plane || !present_[code];
    if (is_in_plane) present_[code] = true;
    return is_in_plane && is_mappable(code);
  }

  /// The census must outlive `repertoire`.
  void describe_codes(Repertoire& repertoire) const {
    repertoire.has_wide_codes = has_wide_codes_;
    repertoire.count = count_;
    repertoire.has = [this](char32_t code) { return present_[code]; };
  }

 private:
  Plane present_;
  std::size_t count_ = 0;
  bool has_wide_codes_ = false;
};

/// bdf::read(), reporting in the library's own terms.
bdf::Font parse(std::string_view text, Census& census, Notices& notices) {
  try {
    std::vector<bdf::Warning> warnings;
    bdf::Font font =
        bdf::read(text, warnings, [&](std::int32_t code) { return census.take(code); });
    for (bdf::Warning& warning : warnings) {
      notices.warn(std::move(warning.text), Place::line(warning.line));
    }
    return font;
  } catch (const bdf::Error& error) {
    throw Error(Error::Kind::damaged, Place::line(error.line()), error.what());
  }
}

/// The glyph for each slot, or null. Of two with one code, it is the later.
auto select(const bdf::Font& source, const CharMap& map, Notices& notices) {
  std::vector<std::pair<std::int32_t, int>> slots;
  slots.reserve(slot_count);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (map.code_of(slot) == CharMap::none) continue;
    slots.emplace_back(map.code_of(slot), slot);
  }
  std::ranges::sort(slots);

  std::array<const bdf::Glyph*, slot_count> selection{};
  std::string twice;
  Place first_twice;
  std::size_t twice_count = 0;
  for (const bdf::Glyph& glyph : source.glyphs) {
    const auto found = std::ranges::lower_bound(slots, std::pair(glyph.code, 0));
    if (found == slots.end() || found->first != glyph.code) continue;
    const bdf::Glyph*& chosen = selection[found->second];
    constexpr std::size_t most_listed = 8;
    if (chosen && twice_count++ < most_listed) {
      if (twice.empty()) first_twice = Place::line(glyph.line);
      append_item(twice, fmt::format("{} on lines {} and {}", glyph.code, chosen->line, glyph.line),
                  "; ");
    }
    chosen = &glyph;
  }
  if (twice_count != 0) {
    notices.warn(fmt::format("{} defined twice, and the later glyph wins: {}",
                             counted(twice_count, "code"), twice),
                 first_twice);
  }
  return selection;
}

Shape shape_of(const bdf::Font& source, const bdf::Glyph& glyph) {
  const bdf::Box& box = glyph.box;
  const BitView rows{source.rows(glyph), box.width, box.height, box.stride() * 8};
  return {.advance = glyph.advance,
          .left = box.x,
          .top = -(box.y + box.height),
          .mask = copy_of(rows, {0, 0, box.width, box.height}),
          .line = glyph.line};
}

void read_line(const bdf::Font& source, Typeface& face) {
  const auto metric = [&](std::string_view name, int otherwise) {
    return property::integer(source, name, -bdf::max_metric, bdf::max_metric).value_or(otherwise);
  };
  const bdf::Box& box = source.bounds;
  face.ascent = metric("FONT_ASCENT", box.y + box.height);
  face.descent = metric("FONT_DESCENT", -box.y);
  if (face.height() > 0) return;
  face.ascent = box.height > 0 ? box.y + box.height : 1;
  face.descent = box.height > 0 ? -box.y : 0;
}

}  // namespace

bool sniff(ByteView file) { return bdf::is_bdf(as_text(file)); }

Typeface read(ByteView file, const Request& request, Notices& notices) {
  Census census;
  const bdf::Font source = parse(as_text(file), census, notices);
  Repertoire repertoire = property::repertoire_of(source, request);
  census.describe_codes(repertoire);
  const CharMap map(std::move(repertoire), request);
  const auto selection = select(source, map, notices);

  Typeface face;
  face.codepage = &map.page();
  face.origin.left_out = map.left_out();
  property::restore(source, face);
  read_line(source, face);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (selection[slot]) face.glyphs[slot] = shape_of(source, *selection[slot]);
  }
  const bdf::Property* registry = source.find("CHARSET_REGISTRY");
  map.report(face, request, Place::line(registry ? registry->line : 1), notices);
  return face;
}

}  // namespace tafnt::bdf_format
