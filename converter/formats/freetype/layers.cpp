// The part of Face that takes colour glyphs apart.
#include "formats/freetype/face.h"

#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_TRIGONOMETRY_H

namespace tafnt::freetype {
namespace {

/// The graph of a glyph's paints may have loops.
constexpr int most_paints = 512;

}  // namespace

std::vector<Face::Layer> Face::layers_of(FT_UInt index) const {
  std::vector<Layer> layers;
  if (!FT_HAS_COLOR(face_) || index == 0) return layers;
  FT_LayerIterator next{};
  for (FT_UInt part = 0, color = 0;
       std::ssize(layers) < most_paints &&
       FT_Get_Color_Glyph_Layer(face_.get(), index, &part, &color, &next);) {
    layers.push_back({part});
  }
  FT_OpaquePaint root{};
  if (int budget = most_paints;
      layers.empty() &&
      FT_Get_Color_Glyph_Paint(face_.get(), index, FT_COLOR_NO_ROOT_TRANSFORM, &root)) {
    add_layers(root, {}, layers, budget);
  }
  return layers;
}

void Face::add_layers(FT_OpaquePaint opaque, Layer place, std::vector<Layer>& layers,
                      int& budget) const {
  FT_COLR_Paint paint{};
  if (--budget < 0 || !FT_Get_Paint(face_.get(), opaque, &paint)) return;
  const auto add = [&](FT_OpaquePaint child) { add_layers(child, place, layers, budget); };
  const auto move = [&](FT_Fixed x, FT_Fixed y) {
    FT_Vector step{x / 0x10000, y / 0x10000};
    FT_Vector_Transform(&step, &place.matrix);
    place.offset = {place.offset.x + step.x, place.offset.y + step.y};
  };
  const auto transform = [&](FT_Matrix inner, FT_Fixed centre_x = 0, FT_Fixed centre_y = 0) {
    move(centre_x, centre_y);
    FT_Matrix_Multiply(&place.matrix, &inner);
    place.matrix = inner;
    move(-centre_x, -centre_y);
  };
  const auto& as = paint.u;
  FT_OpaquePaint child{};
  switch (paint.format) {
    case FT_COLR_PAINTFORMAT_GLYPH:
      place.index = as.glyph.glyphID;
      return layers.push_back(place);
    case FT_COLR_PAINTFORMAT_COLR_LAYERS:
      while (budget > 0 &&
             FT_Get_Paint_Layers(face_.get(), &paint.u.colr_layers.layer_iterator, &child)) {
        add(child);
      }
      return;
    case FT_COLR_PAINTFORMAT_COLR_GLYPH:
      if (FT_Get_Color_Glyph_Paint(face_.get(), as.colr_glyph.glyphID, FT_COLOR_NO_ROOT_TRANSFORM,
                                   &child)) {
        add(child);
      }
      return;
    case FT_COLR_PAINTFORMAT_COMPOSITE:
      add(as.composite.backdrop_paint);
      return add(as.composite.source_paint);
    case FT_COLR_PAINTFORMAT_TRANSLATE:
      move(as.translate.dx, as.translate.dy);
      return add(as.translate.paint);
    case FT_COLR_PAINTFORMAT_TRANSFORM: {
      const FT_Affine23& affine = as.transform.affine;
      move(affine.dx, affine.dy);
      transform({affine.xx, affine.xy, affine.yx, affine.yy});
      return add(as.transform.paint);
    }
    case FT_COLR_PAINTFORMAT_SCALE:
      transform({as.scale.scale_x, 0, 0, as.scale.scale_y}, as.scale.center_x, as.scale.center_y);
      return add(as.scale.paint);
    case FT_COLR_PAINTFORMAT_ROTATE: {
      FT_Vector unit{};
      FT_Vector_Unit(&unit, as.rotate.angle * 180);  // It counts half turns.
      transform({unit.x, -unit.y, unit.y, unit.x}, as.rotate.center_x, as.rotate.center_y);
      return add(as.rotate.paint);
    }
    case FT_COLR_PAINTFORMAT_SKEW:
      transform({0x10000, -FT_Tan(as.skew.x_skew_angle * 180), FT_Tan(as.skew.y_skew_angle * 180),
                 0x10000},
                as.skew.center_x, as.skew.center_y);
      return add(as.skew.paint);
    default:
      return;  // A fill has no shape of its own.
  }
}

}  // namespace tafnt::freetype
