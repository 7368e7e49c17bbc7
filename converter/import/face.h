// The adapter for FreeType: a font file's glyphs, in BDF's terms.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H

#include <memory>
#include <string>
#include <vector>

#include "bdf/font.h"
#include "import/charmap.h"
#include "tafnt/bytes.h"
#include "tafnt/fnt.h"

namespace tafnt {

/// A size at which a file can be drawn.
struct FaceSize {
  int pixels = 0;   ///< The em.
  int face = 0;     ///< A Windows FON has a face for each size.
  int strike = -1;  ///< Negative for an outline.
};

class Face {
 public:
  /// How far an outline's glyphs reach, before hinting.
  struct Reach {
    double ems = 0;                      ///< From the highest point to the lowest.
    std::vector<std::int32_t> extremes;  ///< The codes that have those points.
  };

  /// `file` must outlive the face.
  explicit Face(ByteView file, OnDamage on_damage = OnDamage::refuse);

  /// Returns FreeType's error.
  FT_Error open(int index);

  /// Changes to the font's own bytes, if it has those and no letter of `page`.
  void choose_charmap(const CodePage& page);

  int count() const { return static_cast<int>(face_->num_faces); }
  int index() const { return static_cast<int>(face_->face_index); }
  /// Without .notdef, which FreeType gives every format.
  std::size_t glyph_count() const { return face_->num_glyphs > 0 ? face_->num_glyphs - 1 : 0; }
  bool outline() const { return FT_IS_SCALABLE(face_); }
  std::string name() const;
  std::string format() const;
  std::vector<FaceSize> strikes() const;

  SourceCharset charset() const;
  bool has(std::int32_t code) const { return glyph_index(code) != 0; }
  /// The properties that tafnt reads, which a PCF keeps from its BDF.
  bdf::Font header() const;

  Reach reach(const std::vector<std::int32_t>& codes) const;

  /// Draws those of `codes` that the font has, with monochrome hinting.
  bdf::Font render(FaceSize size, const std::vector<std::int32_t>& codes);

  /// The codes whose damaged glyphs the last render() left out, if it was to salvage.
  const std::vector<std::int32_t>& lost() const { return lost_; }

 private:
  struct Release {
    void operator()(FT_Library library) const { FT_Done_Library(library); }
    void operator()(FT_Face face) const { FT_Done_Face(face); }
  };

  FT_UInt glyph_index(std::int32_t code) const;
  void render_glyph(std::int32_t code, FT_UInt index, bdf::Font& out) const;

  ByteView file_;
  OnDamage on_damage_;
  std::vector<std::int32_t> lost_;
  std::unique_ptr<FT_LibraryRec_, Release> library_;
  std::unique_ptr<FT_FaceRec_, Release> face_;
};

/// FreeType's words for an error.
std::string_view freetype_message(FT_Error error);

}  // namespace tafnt
