// Between a GAF's frames and a font. The game puts a frame's row y at the height of I below the
// pen.
#include <algorithm>
#include <limits>

#include "core/menu.h"
#include "core/message.h"
#include "core/numbers.h"
#include "formats/gaf/file.h"
#include "formats/gaf/format.h"
#include "formats/tag.h"

namespace tafnt::gaf {
namespace {

Typeface font_of(Entry entry) {
  Typeface face;
  face.tones = Tones::palette;
  face.origin.native = true;
  face.menu_height = face.ascent = entry.cels['I'].height;
  require_range("the height of a menu font's I", face.menu_height, 1, max_menu_height);

  entry.cels.resize(code_count);
  const Shape& box = face.glyphs[placeholder_slot] = entry.cels[0].shape;
  for (int code = 1; code < code_count; ++code) {
    Shape& shape = entry.cels[code].shape;
    face.unboxed[code] = !shape;
    // The space's frame holds a picture, which is never drawn.
    if (code == ' ') {
      face.glyphs[code].advance = shape.advance;
    } else if (!same_drawing(shape, box)) {
      face.glyphs[code] = std::move(shape);
    }
  }
  settle_menu_rows(face);
  return face;
}

/// The glyph in a box as wide as its advance, and at least `height` rows high.
Shape framed(const Shape& glyph, const Typeface& face, int height = 1) {
  const Rect ink = ink_of(glyph);
  const int left = shift_from_cell(glyph, face).x;
  const int width = std::max({glyph.advance, ink.width(), 1});
  const int bottom = ink.empty() ? 1 : ink.bottom;
  const Rect box{left, bottom - std::max(height, ink.height()), left + width, bottom};
  Shape frame = ink.empty() ? shaded_shape(width, box) : reboxed(glyph, box);
  frame.advance = width;
  return frame;
}

class FrameMaker {
 public:
  FrameMaker(const Typeface& face, Entry old) : face_(face), entry_(std::move(old)) {
    entry_.cels.resize(code_count);
    const int drop = face.ascent - face.y_offset;
    // The height of I moves every frame, so the others are placed by what it turns out to be.
    const Shape& letter = source_of('I');
    height_ = std::max(face.menu_height, ink_of(letter).height());
    shift_ = drop - height_;
    require_range("the height of a menu font's I", height_, 1, max_menu_height);
  }

  /// Returns whether every frame is as it was.
  bool update() {
    bool same = true;
    for (int code = 0; code < code_count; ++code) {
      Cel& cel = entry_.cels[code];
      const bool is_kept = keeps(cel, code);
      same &= is_kept;
      if (is_kept && cel.shape.mask.width() == cel.shape.advance && cel.shape.mask) continue;
      cel = {framed(source_of(code), face_, code == 'I' ? height_ : 1)};
      cel.shape.top += shift_;
      require_range("a frame's offset", std::max(std::abs(cel.shape.left), std::abs(cel.shape.top)),
                    0, std::numeric_limits<std::int16_t>::max());
    }
    return same;
  }

  const Entry& entry() const { return entry_; }

 private:
  const Shape& source_of(int code) const {
    return face_.glyphs[code != 0 && face_.glyphs[code] ? code : placeholder_slot];
  }

  bool keeps(const Cel& cel, int code) const {
    if (code == ' ' && face_.glyphs[code]) return cel.shape.advance == face_.glyphs[code].advance;
    if (code == 'I' && cel.height != height_) return false;
    return same_drawing(face_.unboxed[code] ? face_.glyphs[code] : source_of(code), cel.shape,
                        shift_);
  }

  const Typeface& face_;
  Entry entry_;
  int height_ = 0;
  int shift_ = 0;  ///< From the font's baseline to the frames'.
};

}  // namespace

bool sniff(ByteView file) {
  // Some of the game's own files have no version.
  return (file.size() >= 4 && u32(file, 0) == file_version) ||
         (file.size() >= file_header_size && u32(file, 0) == 0 && u32(file, 4) == 1);
}

Typeface read(ByteView file, const Request& /*request*/, Notices& notices) {
  if (!sniff(file)) throw Error(Error::Kind::wrong_format, Place::byte(0), "this is not a GAF");
  File gaf = read_file(file);
  Typeface face = font_of(std::move(gaf.entry));
  // Other entries may hold any bytes, so behind those only a tag at the very end counts.
  const std::size_t last = file.size() - std::min(file.size(), tag::whole_size);
  const tag::Found tag =
      tag::read(file, gaf.entry_count > 1 ? std::max(gaf.end, last) : gaf.end, notices);
  face.codepage = tag.page;
  Bytes untagged(file.begin(), file.end());
  const auto tag_start = untagged.begin() + static_cast<std::ptrdiff_t>(tag.at);
  untagged.erase(tag_start, tag_start + static_cast<std::ptrdiff_t>(tag.size));
  face.origin.file = std::make_shared<Bytes>(std::move(untagged));
  if (gaf.aliases.any()) {
    notices.fault(
        "frames share a header with another, which the game's loader would change twice: " +
        format_codes(gaf.aliases));
  }
  if (gaf.entry_count > 1) {
    notices.note(fmt::format("took the first of {} entries, as the game does", gaf.entry_count));
  }
  return face;
}

Bytes write(const Typeface& face, Notices& notices) {
  File old = face.origin.file ? read_file(*face.origin.file) : File{};
  const bool is_sound = old.entry.cels.size() == code_count && old.aliases.none();
  FrameMaker maker(face, std::move(old.entry));
  // Another packer's file may have raw frames and another order, which only its own bytes keep.
  const bool is_as_it_was = maker.update() && is_sound;
  Bytes file = is_as_it_was          ? *face.origin.file
               : old.entry_count > 1 ? with_first_entry(*face.origin.file, maker.entry())
                                     : write_file(maker.entry());
  if (const int height = maker.entry().cels['I'].shape.mask.height(); height > face.menu_height) {
    notices.note(fmt::format("the I now has {} rows, so the game will space lines wider", height));
  }
  tag::append(file, *face.codepage);
  return file;
}

}  // namespace tafnt::gaf
