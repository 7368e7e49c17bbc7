#include "import/fit.h"

#include <algorithm>

#include "bdf/reader.h"
#include "formats/bdf_dialect.h"
#include "model/message.h"

namespace tafnt {
namespace {

std::optional<int> integer_property(const bdf::Font& font, std::string_view name, int low,
                                    int high) {
  const bdf::Property* property = font.find(name);
  if (!property) return std::nullopt;
  const auto value = property->integer();
  if (value && *value >= low && *value <= high) return value;
  throw Error(Error::Kind::damaged, Place::line(property->line),
              fmt::format("{} is \"{}\"; it must be a whole number from {} to {}", name,
                          property->value, low, high));
}

Bitmap bitmap_of(const bdf::Font& font, const bdf::Glyph& glyph) {
  return {font.rows(glyph).data(), glyph.box.width, glyph.box.height, glyph.box.stride() * 8};
}

int top_of(const bdf::Box& box) { return -(box.y + box.height); }

/// Moves a run of `length` the least that leaves most of it inside `room`. Returns its new start.
int slide(int start, int length, int room) {
  return std::clamp(start, std::min(0, room - length), std::max(0, room - length));
}

}  // namespace

struct Fitter::Changes {
  SlotSet widened;
  SlotSet slid;
  SlotSet clipped;
};

Fitter::Rows Fitter::Rows::grown_for(const Rect& ink) const {
  return ink.empty() ? *this : Rows{std::min(top, ink.top), std::max(bottom, ink.bottom)};
}

Fitter::Fitter(const bdf::Font& source, const Selection& selection, const LoadOptions& options)
    : source_(source), options_(options), wanted_(options.wanted()) {
  std::vector<Rect> capitals;
  for (int slot = 0; slot < slot_count; ++slot) {
    const bdf::Glyph* glyph = selection[slot];
    if (!glyph) continue;
    const Rect ink = ink_of(bitmap_of(source, *glyph)).moved(glyph->box.x, top_of(glyph->box));
    if (ink.empty() && glyph->advance == 0) continue;  // An absent glyph draws the same.
    pieces_[slot] = {glyph, ink};
    if (slot == placeholder_slot) continue;

    has_no_codes_ = false;
    if (slot >= 'A' && slot <= 'Z') capitals.push_back(ink);
    if (ink.empty() || !kept(slot)) continue;
    if (all_ink_.empty()) all_ink_ = ink;
    all_ink_.top = std::min(all_ink_.top, ink.top);
    all_ink_.bottom = std::max(all_ink_.bottom, ink.bottom);
  }
  capitals_ = commonest_rows(capitals);
}

bool Fitter::kept(int slot) const {
  if (!pieces_[slot].glyph) return false;
  if (slot == placeholder_slot) return !options_.join;
  return wanted_[slot];
}

/// No cell that cut_cell() makes of the piece is wider.
int Fitter::grown_width(const Piece& piece) const {
  const int overhang = std::max(-piece.ink.left, 0);
  return overhang + std::max(piece.glyph->advance, piece.ink.right) + std::max(options_.spacing, 0);
}

Fitter::Rows Fitter::own_line() const {
  const auto metric = [&](std::string_view name) {
    return integer_property(source_, name, -bdf::max_metric, bdf::max_metric);
  };
  const Rows box{top_of(source_.bounds), -source_.bounds.y};
  const Rows line{-metric("FONT_ASCENT").value_or(-box.top),
                  metric("FONT_DESCENT").value_or(box.bottom)};
  if (line.count() > 0) return line;
  return box.count() > 0 ? box : Rows{-1, 0};
}

/// Some fonts draw their capitals off their own baseline, so it is the capitals that are aligned.
Fitter::Rows Fitter::line_of(const Frame& frame) const {
  const int top = (capitals_ ? capitals_->bottom : 0) - frame.baseline;
  return {top, top + frame.height};
}

Fitter::Rows Fitter::trimmed_or_padded(Rows rows, int height) const {
  if (all_ink_.height() > height && !all_ink_.empty()) {
    // Ink must go: share the rows as the font shares them, but keep the capitals whole.
    const int below = std::max(all_ink_.bottom, 0) * height / all_ink_.height();
    const int bottom = std::min(below, std::max(height - cap_height(), 0));
    return {bottom - height, bottom};
  }
  if (rows.count() > height && !all_ink_.empty()) {
    rows.top = std::min(rows.bottom - height, all_ink_.top);
  }
  return {rows.top, rows.top + height};
}

Fitter::Rows Fitter::final_rows() const {
  const auto grown = [&](Rows line) {
    return options_.fit == Fit::grow ? line.grown_for(all_ink_) : line;
  };
  if (options_.join) return grown(line_of(options_.join->frame));
  if (options_.like) return line_of(*options_.like);
  if (options_.height) return trimmed_or_padded(own_line().grown_for(all_ink_), *options_.height);
  return grown(own_line());
}

bool Fitter::fits() const {
  for (int code = 0; code < code_count; ++code) {
    if (kept(code) && grown_width(pieces_[code]) > max_extent) return false;
  }
  if (options_.like) return line_of(*options_.like).holds(all_ink_);
  return all_ink_.height() <= options_.height.value_or(max_extent);
}

/// New rows at the top are added to the y offset, so that text stays where it was.
int Fitter::y_offset(Rows rows) const {
  if (options_.y_offset) return *options_.y_offset;
  if (const std::optional<Frame> frame = options_.join ? options_.join->frame : options_.like) {
    return frame->y_offset + line_of(*frame).top - rows.top;
  }
  const int added = own_line().top - rows.top;
  const auto stored = integer_property(source_, property::y_offset, min_y_offset, max_y_offset);
  if (stored) return *stored + added;
  return std::clamp(capitals_ ? capitals_->top - rows.top : added, 0, max_y_offset);
}

void Fitter::refuse_rows(Rows rows) const {
  if (rows.count() > max_extent) {
    throw Error(Error::Kind::refused,
                fmt::format("the font needs {} rows, and a TA font has at most {}", rows.count(),
                            max_extent));
  }
  constexpr std::size_t most_listed = 32;
  SlotSet outside;
  for (int code = 0; code < code_count; ++code) {
    outside[code] = kept(code) && !rows.holds(pieces_[code].ink);
  }
  const Rows needed = rows.grown_for(all_ink_);
  const std::string need =
      options_.like
          ? fmt::format("{} rows on this baseline ({} more above, {} more below)", needed.count(),
                        rows.top - needed.top, needed.bottom - rows.bottom)
          : fmt::format("{} rows", all_ink_.height());
  throw Error(Error::Kind::refused,
              fmt::format("the glyphs need {} and do not fit in {}; give --fit clip, or leave out "
                          "{} with --codes",
                          need, rows.count(),
                          outside.count() > most_listed
                              ? counted(static_cast<int>(outside.count()), "glyph")
                              : slot_list(outside)));
}

Glyph Fitter::cut_cell(int slot, Rows rows, Changes& changes) const {
  const bdf::Glyph& source = *pieces_[slot].glyph;
  Rect ink = pieces_[slot].ink.moved(0, -rows.top);
  int width = source.advance;
  if (options_.fit == Fit::grow && !ink.empty()) {
    const int overhang = std::max(-ink.left, 0);
    ink = ink.moved(overhang, 0);
    width = std::max(width + overhang, ink.right);
    changes.widened[slot] = width != source.advance;
    width = std::max(width + options_.spacing, ink.right);
  } else {
    width = std::max(width + options_.spacing, std::min(width, 1));
  }
  if (width > max_extent) {
    throw Error(Error::Kind::refused, Place::line(source.line),
                fmt::format("glyph {} would be {} pixels wide, and a TA glyph is at most {}",
                            slot_name(slot), width, max_extent));
  }
  if (width == 0) {
    changes.clipped.set(slot);
    return {};
  }

  Glyph cell(width, rows.count());
  if (ink.empty()) return cell;
  const Rect at = ink.moved(slide(ink.left, ink.width(), width) - ink.left,
                            slide(ink.top, ink.height(), rows.count()) - ink.top);
  const Rect inside{std::max(at.left, 0), std::max(at.top, 0), std::min(at.right, width),
                    std::min(at.bottom, rows.count())};
  changes.clipped[slot] = inside != at;
  changes.slid[slot] = inside == at && at != ink;

  const Rect in_bitmap = pieces_[slot].ink.moved(-source.box.x, -top_of(source.box));
  blit(bitmap_of(source_, source), inside.moved(in_bitmap.left - at.left, in_bitmap.top - at.top),
       cell.bits().data(), width, inside.left, inside.top);
  return cell;
}

void Fitter::report(const Changes& changes, Rows rows, Notices& notices) const {
  std::string grew;
  const auto add = [&](const std::string& part) { grew += (grew.empty() ? "" : ", ") + part; };
  if (changes.widened.any()) {
    add("widened " + counted(static_cast<int>(changes.widened.count()), "glyph"));
  }
  if (options_.join || (!options_.like && !options_.height)) {
    const Rows line = options_.join ? line_of(options_.join->frame) : own_line();
    if (rows.top < line.top) {
      add(fmt::format("added {} above", counted(line.top - rows.top, "row")));
    }
    if (rows.bottom > line.bottom) {
      add(fmt::format("added {} below", counted(rows.bottom - line.bottom, "row")));
    }
  }
  if (!grew.empty()) notices.note("to keep all ink, " + grew);
  if (changes.slid.any()) {
    notices.note("slid ink into the cells of " + slot_list(changes.slid));
  }
  if (changes.clipped.any()) {
    notices.warn("clipped ink from " + slot_list(changes.clipped));
  }
}

Font Fitter::fit(const CodePage& page, Notices& notices) const {
  const Rows rows = final_rows();
  if (rows.count() > max_extent || (options_.fit == Fit::grow && !rows.holds(all_ink_))) {
    refuse_rows(rows);
  }

  Font font;
  font.height = rows.count();
  font.y_offset = y_offset(rows);
  font.first_code = integer_property(source_, property::first_code, 0, 255).value_or(0);
  font.reserved = integer_property(source_, property::reserved, 0, 255).value_or(0);
  font.codepage = &page;

  Changes changes;
  for (int code = 0; code < code_count; ++code) {
    if (kept(code)) font.glyphs[code] = cut_cell(code, rows, changes);
  }
  if (const Piece& piece = pieces_[placeholder_slot]; kept(placeholder_slot)) {
    // The game never draws the placeholder, so it is worth no row and no refusal.
    if (rows.holds(piece.ink) && grown_width(piece) <= max_extent) {
      font.glyphs[placeholder_slot] = cut_cell(placeholder_slot, rows, changes);
    } else {
      notices.note("left out the placeholder (U+FFFD), which does not fit the cell",
                   Place::line(piece.glyph->line));
    }
  }
  font.first_code = font.table_start();
  report(changes, rows, notices);
  return font;
}

}  // namespace tafnt
