// The adapter for FreeType.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_COLOR_H
#include FT_MODULE_H

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bdf/font.h"
#include "formats/freetype/pixel_grid.h"
#include "shape/charmap.h"
#include "tafnt/bytes.h"

namespace tafnt::freetype {

/// A size at which a file can be drawn.
struct FaceSize {
  int pixels = 0;       ///< The em.
  int face = 0;         ///< A Windows FON has a face for each size.
  int strike = -1;      ///< Negative for an outline.
  bool shaded = false;  ///< Draw an outline with coverage, and not in 1 bit.
  double stretch = 1;   ///< Of an outline's width.
  int multiple = 0;     ///< Of a pixel font's own size, at which it is drawn on its grid; else 0.
  double embolden = 0;  ///< Pixels to add to the width of its stems.

  bool operator==(const FaceSize&) const = default;
};

class Face {
 public:
  /// How far an outline's glyphs reach, in ems, before hinting.
  struct Reach {
    double above = 0;  ///< From the baseline.
    double below = 0;
    double width = 0;  ///< The largest advance.
    CodeSet extremes;  ///< The bytes whose glyphs reach so far.

    double height() const { return above + below; }
  };

  /// `file` must outlive the face.
  explicit Face(ByteView file, OnDamage on_damage = OnDamage::refuse);

  /// Returns FreeType's error.
  FT_Error open(int index);

  /// The faces, and then the named instances of each, by what open() takes and by their names.
  /// Leaves any of them open.
  std::vector<std::pair<int, std::string>> list_faces();

  /// Sets a variable font to its regular weight, which need not be its default.
  void choose_regular();

  /// If the outlines are made of a pixel font's squares, the size at which each is a pixel.
  std::optional<double> find_pixel_grid(const CharMap& map);

  /// Changes to the font's own bytes, if it has those and no letter of `page`.
  void choose_charmap(const CodePage& page);

  /// Takes the outlines for the pixels of a bitmap font whose em is `pixels`.
  void trace_pixels(int pixels) { pixel_em_ = pixels; }
  /// Adds to what header() returns.
  void add_properties(std::vector<bdf::Property> more) { properties_ = std::move(more); }

  int count() const { return static_cast<int>(face_->num_faces); }
  bool is_variable() const { return FT_HAS_MULTIPLE_MASTERS(face_); }
  int index() const { return static_cast<int>(face_->face_index); }
  /// Whether the glyphs are curves, to be drawn at any size.
  bool outline() const { return FT_IS_SCALABLE(face_) && pixel_em_ == 0; }
  std::string name() const;
  std::string format() const;
  std::string charset() const;
  std::vector<FaceSize> strikes() const;

  /// An entry of an OpenType font's name table, in UTF-8; empty if it has none.
  std::string name_entry(int id) const;

  /// The properties that tafnt reads, which a PCF or an OTB keeps from its BDF, and the credits.
  bdf::Font header() const;

  /// Fills in what the glyphs and the charmap tell. The face must outlive `repertoire`.
  void describe_codes(Repertoire& repertoire) const;

  Reach reach(const CharMap& map, const CodeSet& bytes) const;

  /// Draws the glyphs for `bytes`, and the placeholder. Those that `drawn` has are taken from it.
  Typeface render(FaceSize size, const CharMap& map, const CodeSet& bytes,
                  std::span<const Shape> drawn = {});

  /// The codes whose damaged glyphs the last render() left out, if it was to salvage.
  const std::vector<std::int32_t>& lost() const { return lost_; }

 private:
  struct Release {
    void operator()(FT_Library library) const { FT_Done_Library(library); }
    void operator()(FT_Face face) const { FT_Done_Face(face); }
  };

  /// A glyph, or a part of a colour glyph with its place there, in the font's units.
  struct Layer {
    FT_UInt index = 0;
    FT_Matrix matrix{0x10000, 0, 0, 0x10000};
    FT_Vector offset{};
  };

  void add_layers(FT_OpaquePaint opaque, Layer place, std::vector<Layer>& layers,
                  int& budget) const;
  FT_UInt glyph_index(std::int32_t code) const;
  std::vector<Layer> layers_of(FT_UInt index) const;
  bool load_glyph(std::int32_t code, FT_UInt index) const;
  void reshape_outline() const;
  Shape render_layer(std::int32_t code, const Layer& layer) const;
  Shape render_glyph(std::int32_t code) const;

  ByteView file_;
  FaceSize size_;  ///< Of the last render().
  OnDamage on_damage_;
  int pixel_em_ = 0;
  PixelGrid grid_;
  std::vector<bdf::Property> properties_;
  std::vector<std::int32_t> lost_;
  std::unique_ptr<FT_LibraryRec_, Release> library_;
  std::unique_ptr<FT_FaceRec_, Release> face_;
};

inline int whole_pixels(FT_Pos sixty_fourths) {
  return static_cast<int>((sixty_fourths + 32) >> 6);
}

/// FreeType's words for an error.
std::string_view freetype_message(FT_Error error);

}  // namespace tafnt::freetype
