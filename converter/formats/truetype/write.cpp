// docs/truetype.md gives the reason for each value that is not the obvious one.
#include <algorithm>
#include <bit>
#include <cmath>

#include "core/message.h"
#include "core/shapes.h"
#include "formats/truetype/contours.h"
#include "formats/truetype/format.h"
#include "formats/truetype/names.h"
#include "shape/charmap.h"

namespace tafnt::truetype {
namespace {

/// FreeType 2.12 counts a glyph's points, and four of its own, in a signed 16-bit number.
constexpr std::size_t most_corners = 32'000;

/// Font units a pixel: a power of two, so that every whole size scales without rounding.
int unit_for(const Font& font) {
  const int widest = std::ranges::max_element(font.glyphs, {}, &Glyph::width)->width();
  const int most = std::min({1024, 16384 / font.height, 32767 / widest});
  return static_cast<int>(std::bit_floor(static_cast<unsigned>(most)));
}

/// The bit for the font's script in the code page ranges of OS/2, by which Windows offers fonts.
std::int64_t code_page_bit(const CodePage& page) {
  constexpr int pages[] = {1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258};
  if (page.windows == 874) return 1 << 16;
  const auto* const found = std::ranges::find(pages, page.windows);
  return found == std::end(pages) ? 1 : 1 << (found - pages);
}

class Writer {
 public:
  explicit Writer(const Typeface& face)
      : face_(face), font_(cells_of(face)), frame_(frame_of(face)), unit_(unit_for(font_)) {
    // Glyph 0 is empty and has no advance, which is what the game makes of a missing character.
    metrics_.words({0, 0});
    offsets_.longs({0, 0});
    for (const std::uint8_t code : font_.codepage->char_order) {
      add_glyph(code, font_.codepage->decode(code));
    }
    add_glyph(placeholder_slot, placeholder_character);
    if (glyphs_.empty()) glyphs_.zeros(4);  // Validators refuse a table of no length.
  }

  Bytes write() && {
    return write_sfnt({{"OS/2", os2()},
                       {"cmap", cmap()},
                       {"glyf", std::move(glyphs_)},
                       {"head", head()},
                       {"hhea", hhea()},
                       {"hmtx", std::move(metrics_)},
                       {"loca", std::move(offsets_)},
                       {"maxp", maxp()},
                       {"name", name_table(face_)},
                       {"post", Table().longs({0x30000, 0}).words({-unit_, unit_}).zeros(20)}});
  }

 private:
  int ascender() const { return frame_.baseline * unit_; }
  int descender() const { return (frame_.baseline - font_.height) * unit_; }
  std::int64_t glyph_count() const { return std::ssize(characters_) + 1; }

  void add_glyph(int slot, char32_t character) {
    const Glyph& glyph = font_.glyphs[slot];
    if (!glyph) return;
    characters_.push_back(character);
    const Rect ink = ink_of(view_of(glyph));
    widest_ = std::max(widest_, glyph.width());
    metrics_.words({glyph.width() * unit_, ink.left * unit_});
    if (!ink.empty()) {
      all_ink_ = all_ink_ | ink;
      least_gap_ = std::min(least_gap_, glyph.width() - ink.right);
      add_outline(slot, trace(glyph, ink, frame_.baseline, unit_), ink);
    }
    offsets_.longs({std::ssize(glyphs_)});
  }

  void add_box(Table& table, Rect ink) const {
    table.words({ink.left * unit_, ascender() - ink.bottom * unit_, ink.right * unit_,
                 ascender() - ink.top * unit_});
  }

  void add_outline(int slot, const Outline& outline, Rect ink) {
    if (outline.corners.size() > most_corners) {
      throw Error(Error::Kind::refused,
                  fmt::format("glyph {} has {} corners, and a TrueType glyph has at most {}",
                              slot_name(slot), outline.corners.size(), most_corners));
    }
    most_points_ = std::max(most_points_, std::ssize(outline.corners));
    most_contours_ = std::max(most_contours_, std::ssize(outline.ends));
    add_box(glyphs_.words({std::ssize(outline.ends)}), ink);
    for (const int end : outline.ends) glyphs_.words({end});
    glyphs_.words({0});  // No instructions.

    enum Flag { on_curve = 1, same_x = 16, same_y = 32 };
    Corner last{0, 0};
    for (const Corner corner : outline.corners) {
      glyphs_.push_back(on_curve | (corner.x == last.x ? same_x : 0) |
                        (corner.y == last.y ? same_y : 0));
      last = corner;
    }
    for (const auto axis : {&Corner::x, &Corner::y}) {
      int at = 0;
      for (const Corner& corner : outline.corners) {
        if (corner.*axis != at) glyphs_.words({corner.*axis - at});
        at = corner.*axis;
      }
    }
    glyphs_.zeros(glyphs_.size() & 1);
  }

  /// Format 4, with a segment for each run of characters, and the closing one that it demands.
  Table cmap() const {
    Table ends;
    Table starts;
    Table deltas;
    for (std::size_t i = 0; i < characters_.size(); ++i) {
      starts.words({characters_[i]});
      deltas.words({static_cast<std::int64_t>(i) + 1 - characters_[i]});
      while (i + 1 < characters_.size() && characters_[i + 1] == characters_[i] + 1) ++i;
      ends.words({characters_[i]});
    }
    const int segments = static_cast<int>(ends.size()) / 2 + 1;
    constexpr int subtable_at = 20;
    Table table;
    table.words({0, 2}).words({0, 3}).longs({subtable_at}).words({3, 1}).longs({subtable_at});
    table.words({4, 16 + 8 * segments, 0, 2 * segments}).search_fields(segments, 2);
    table.add(ends).words({0xFFFF, 0}).add(starts).words({0xFFFF}).add(deltas).words({1});
    return std::move(table.zeros(2 * segments));
  }

  Table head() const {
    constexpr int flags = 0b1011;  // The baseline is at 0, the pen at 0, and sizes are whole.
    constexpr int magic = 0x5F0F3CF5;
    Table table;
    table.longs({0x10000, 0x10000, 0, magic}).words({flags, font_.height * unit_});
    table.zeros(16);  // No dates.
    add_box(table, all_ink_);
    return std::move(table.words({0, font_.height, 2, 1, 0}));  // Plain style; long offsets.
  }

  Table hhea() const {
    Table table;
    table.longs({0x10000}).words({ascender(), descender(), 0, widest_ * unit_});
    table.words(
        {all_ink_.left * unit_, std::min(least_gap_, widest_) * unit_, all_ink_.right * unit_});
    return std::move(table.words({1, 0, 0}).zeros(10).words({glyph_count()}));  // An upright caret.
  }

  Table maxp() const {
    constexpr int zones = 2;
    constexpr int instruction_size = 1;  // With 0, FreeType's auto-hinter would bend the pixels.
    Table table;
    table.longs({0x10000}).words({glyph_count(), most_points_, most_contours_, 0, 0, zones});
    return std::move(table.zeros(10).words({instruction_size, 0, 0}));
  }

  Table os2() const {
    constexpr int regular_weight = 400;
    constexpr int normal_width = 5;
    constexpr int regular_with_typo_metrics = 0xC0;
    const int half = font_.height * unit_ / 2;
    const Rect small_x = ink_of(view_of(font_.glyphs['x']));
    Table table;
    table.words({4, std::lround(widths_of(face_).mean * unit_), regular_weight, normal_width, 0});
    table.words({half, half, 0, half / 4}).words({half, half, 0, half});  // Sub- and superscripts.
    table.words({unit_, frame_.cap_height / 2 * unit_, 0});     // The strikeout; no class.
    table.zeros(10).longs({1, 0, 0, 0}).add(as_bytes("NONE"));  // No PANOSE; Latin; no vendor.
    table.words({regular_with_typo_metrics, characters_.front(), characters_.back()});
    table.words({ascender(), descender(), 0, ascender(), -descender()});
    table.longs({code_page_bit(*font_.codepage), 0});
    return std::move(table.words({small_x.height() * unit_, frame_.cap_height * unit_, 0, ' ', 0}));
  }

  const Typeface& face_;
  Font font_;
  Frame frame_;
  int unit_;
  std::vector<char32_t> characters_;  ///< Rising. That of glyph 1 is the first.
  Table glyphs_;
  Table offsets_;
  Table metrics_;
  Rect all_ink_;
  int widest_ = 0;
  int least_gap_ = max_extent;
  std::ptrdiff_t most_points_ = 0;
  std::ptrdiff_t most_contours_ = 0;
};

}  // namespace

Bytes write(const Typeface& face, Notices& /*notices*/) { return Writer(face).write(); }

}  // namespace tafnt::truetype
