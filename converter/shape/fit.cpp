#include "shape/fit.h"

#include <algorithm>

#include "core/message.h"
#include "core/shapes.h"
#include "shape/gaps.h"
#include "shape/menu_fit.h"
#include "shape/squeeze.h"

namespace tafnt {
namespace {

/// A range of rows, counted down from the baseline; `bottom` is outside.
struct Rows {
  int top = 0;
  int bottom = 0;

  int count() const { return bottom - top; }
  bool holds(const Rect& ink) const {
    return ink.empty() || (ink.top >= top && ink.bottom <= bottom);
  }
  Rows grown_for(const Rect& ink) const {
    return ink.empty() ? *this : Rows{std::min(top, ink.top), std::max(bottom, ink.bottom)};
  }
};

struct Changes {
  SlotSet widened;
  SlotSet slid;
  SlotSet clipped;
};

/// How far to move a run of `length` from `start`, so that most of it is inside `room`.
int slide(int start, int length, int room) {
  return std::clamp(start, std::min(0, room - length), std::max(0, room - length)) - start;
}

class Fitter {
 public:
  Fitter(const Typeface& face, const Request& request)
      : request_(request),
        frame_(request.frame()),
        own_line_{-face.ascent, face.descent},
        capitals_(capitals_of(face)) {
    const CodeSet wanted = request.wanted();
    for (int slot = 0; slot < slot_count; ++slot) {
      const Shape& glyph = face.glyphs[slot];
      if (!glyph || !(slot == placeholder_slot ? !request.joins : wanted[slot])) continue;
      ink_[slot] = ink_of(glyph);
      kept_[slot] = glyph.advance != 0 || !ink_[slot].empty();  // Else absence draws the same.
      if (slot == placeholder_slot) continue;
      all_ink_ = all_ink_ | ink_[slot];
      widest_ = std::max(widest_, grown_width(glyph, ink_[slot]));
    }
  }

  bool fits() const {
    if (widest_ > max_extent) return false;
    if (request_.like) return line_of(*request_.like).holds(all_ink_);
    return all_ink_.height() <= request_.height.value_or(max_extent);
  }

  void apply(Typeface& face, Notices& notices) {
    const Rows rows = final_rows();
    if (rows.count() > max_extent || (request_.fit == Fit::grow && !rows.holds(all_ink_))) {
      refuse(rows);
    }
    // The game never draws the placeholder, so it is worth no row and no refusal.
    const Shape& placeholder = face.glyphs[placeholder_slot];
    if (const Rect& ink = ink_[placeholder_slot];
        kept_[placeholder_slot] &&
        (!rows.holds(ink) || grown_width(placeholder, ink) > max_extent)) {
      kept_.reset(placeholder_slot);
      notices.note("left out the placeholder (U+FFFD), which does not fit the cell",
                   Place::line(placeholder.line));
    }
    for (int slot = 0; slot < slot_count; ++slot) {
      Shape& glyph = face.glyphs[slot];
      if (kept_[slot]) {
        place(glyph, slot, rows);
      } else if (glyph) {
        glyph = {};
      }
    }
    face.y_offset = y_offset(face, rows);
    face.ascent = -rows.top;
    face.descent = rows.bottom;
    report(rows, notices);
  }

 private:
  /// No cell that place() makes of the glyph is wider.
  int grown_width(const Shape& glyph, const Rect& ink) const {
    return std::max(-ink.left, 0) + std::max(glyph.advance, ink.right) +
           std::max(request_.spacing, 0);
  }

  /// Some fonts draw their capitals off their own baseline, so it is the capitals that are aligned.
  Rows line_of(const Frame& frame) const {
    const int top = (capitals_ ? capitals_->bottom : 0) - frame.baseline;
    return {top, top + frame.height};
  }

  /// The rows before any are added for ink.
  Rows line() const { return frame_ ? line_of(*frame_) : own_line_; }

  bool may_add_rows() const { return request_.joins || (!request_.like && !request_.height); }

  Rows final_rows() const {
    if (may_add_rows()) return request_.fit == Fit::grow ? line().grown_for(all_ink_) : line();
    if (frame_) return line();
    return trimmed_or_padded(own_line_.grown_for(all_ink_), request_.height.value_or(0));
  }

  Rows trimmed_or_padded(Rows rows, int height) const {
    if (all_ink_.height() > height) {
      // Ink must go: share the rows as the font shares them, but keep the capitals whole.
      const int below = std::max(all_ink_.bottom, 0) * height / all_ink_.height();
      const int spare = height - (capitals_ ? capitals_->height() : 0);
      const int bottom = std::min(below, std::max(spare, 0));
      return {bottom - height, bottom};
    }
    if (rows.count() > height && !all_ink_.empty()) {
      rows.top = std::min(rows.bottom - height, all_ink_.top);
    }
    return {rows.top, rows.top + height};
  }

  /// New rows at the top are added to the y offset, so that text stays where it was.
  int y_offset(const Typeface& face, Rows rows) const {
    if (request_.y_offset) return *request_.y_offset;
    const int added = line().top - rows.top;
    if (frame_) return frame_->y_offset + added;
    if (face.origin.native) return face.y_offset + added;
    return std::clamp(capitals_ ? capitals_->top - rows.top : added, 0, max_y_offset);
  }

  [[noreturn]] void refuse(Rows rows) const {
    if (rows.count() > max_extent) {
      throw Error(Error::Kind::refused,
                  fmt::format("the font needs {} rows, and a TA font has at most {}", rows.count(),
                              max_extent));
    }
    constexpr std::size_t most_listed = 32;
    const CodeSet outside = codes_where([&](int code) { return !rows.holds(ink_[code]); });
    const Rows needed = rows.grown_for(all_ink_);
    const std::string need =
        frame_ ? fmt::format("{} rows on this baseline ({} more above, {} more below)",
                             needed.count(), rows.top - needed.top, needed.bottom - rows.bottom)
               : fmt::format("{} rows", all_ink_.height());
    throw Error(Error::Kind::refused,
                fmt::format("the glyphs need {} and do not fit in {}; ink is outside in {}", need,
                            rows.count(),
                            outside.count() > most_listed ? counted(outside.count(), "glyph")
                                                          : format_codes(outside)),
                {Remedy::clip});
  }

  void place(Shape& glyph, int slot, Rows rows) {
    const Rect ink = ink_[slot];
    int width = glyph.advance;
    int overhang = 0;
    if (request_.fit == Fit::grow && !ink.empty()) {
      overhang = std::max(-ink.left, 0);
      width = overhang + std::max(width, ink.right);
      changes_.widened[slot] = width != glyph.advance;
      width = std::max(width + request_.spacing, overhang + ink.right);
    } else {
      width = std::max(width + request_.spacing, std::min(width, 1));
    }
    if (width > max_extent) {
      throw Error(Error::Kind::refused, Place::line(glyph.line),
                  fmt::format("glyph {} would be {} pixels wide, and a TA glyph is at most {}",
                              slot_name(slot), width, max_extent));
    }
    glyph.advance = width;
    glyph.left += overhang;
    const Rect cell{0, rows.top, width, rows.bottom};
    if (cell.holds(ink.moved(overhang, 0))) return;

    const int across = slide(ink.left, ink.width(), width);
    const int down = slide(ink.top - rows.top, ink.height(), rows.count());
    glyph.left += across;
    glyph.top += down;
    (cell.holds(ink.moved(across, down)) ? changes_.slid : changes_.clipped).set(slot);
    glyph = reboxed(glyph, cell);
  }

  void report(Rows rows, Notices& notices) const {
    std::string grew;
    if (changes_.widened.any()) grew = "widened " + counted(changes_.widened.count(), "glyph");
    if (const int above = line().top - rows.top; above > 0 && may_add_rows()) {
      append_item(grew, fmt::format("added {} above", counted(above, "row")));
    }
    if (const int below = rows.bottom - line().bottom; below > 0 && may_add_rows()) {
      append_item(grew, fmt::format("added {} below", counted(below, "row")));
    }
    if (!grew.empty()) notices.note("to keep all ink, " + grew);
    if (changes_.slid.any()) notices.note("slid ink into the cells of " + slot_list(changes_.slid));
    if (changes_.clipped.any()) notices.warn("clipped ink from " + slot_list(changes_.clipped));
  }

  const Request& request_;
  std::optional<Frame> frame_;  ///< Of another font, whose rows this one is to have.
  Rows own_line_;
  std::optional<Rect> capitals_;  ///< Wanted or not.
  SlotSet kept_;
  std::array<Rect, slot_count> ink_;  ///< Of the kept glyphs.
  Rect all_ink_;                      ///< Of the kept codes.
  int widest_ = 0;
  Changes changes_;
};

/// Whether each glyph's box is its cell, as in a font that was read from cells.
bool is_in_cells(const Typeface& face) {
  return face.height() <= max_extent && std::ranges::all_of(face.glyphs, [&](const Shape& glyph) {
           return !glyph || (box_of(glyph) == cell_of(glyph, face) && glyph.advance <= max_extent);
         });
}

}  // namespace

bool fits(const Typeface& face, const Request& request) { return Fitter(face, request).fits(); }

void fit(Typeface& face, const Request& request, Notices& notices) {
  if (request.wants_menu().value_or(face.is_menu())) return fit_menu(face, request, notices);
  if (face.is_menu()) make_plain(face, notices);
  const bool stands_in = request.matches_capitals() && face.origin.outline;
  if (const std::optional<Frame> frame = request.frame();
      frame && (stands_in || request.fit == Fit::clip)) {
    const bool capitals_fit = capitals_of(face).value_or(Rect{}).height() <= frame->baseline;
    if (capitals_fit || request.fit == Fit::clip) squeeze(face, *frame, request.wanted(), notices);
  }
  if (stands_in && !face.origin.on_grid) space_like(face, *request.like);
  if (!face.origin.outline && !request.joins && request.height > face.height() &&
      request.scale == 1) {
    notices.note(fmt::format("the font has {} rows, and the others are blank", face.height()), {},
                 {Remedy::scale});
  }
  const bool reshapes =
      request.codes || request.spacing != 0 || request.height || request.like || request.joins;
  if (reshapes || !face.origin.native || !is_in_cells(face)) {
    Fitter(face, request).apply(face, notices);
  }
  face.y_offset = request.y_offset.value_or(face.y_offset);
}

}  // namespace tafnt
