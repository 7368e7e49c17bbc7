// The part of Face that knows collections and variable fonts.
#include <algorithm>
#include <functional>

#include "core/strings.h"
#include "formats/freetype/face.h"

#include FT_MULTIPLE_MASTERS_H

namespace tafnt::freetype {
namespace {

constexpr int most_faces = 1000;

using Variations = std::unique_ptr<FT_MM_Var, std::function<void(FT_MM_Var*)>>;

/// Null for a font that does not vary.
Variations variations_of(FT_Library library, FT_Face face) {
  FT_MM_Var* variations = nullptr;
  if (FT_HAS_MULTIPLE_MASTERS(face)) FT_Get_MM_Var(face, &variations);
  return {variations, [library](FT_MM_Var* done) { FT_Done_MM_Var(library, done); }};
}

}  // namespace

std::vector<std::pair<int, std::string>> Face::list_faces() {
  std::vector<std::pair<int, std::string>> faces;
  std::vector<std::pair<int, std::string>> instances;
  for (int index = 0; index < std::min(count(), most_faces); ++index) {
    if (open(index) != FT_Err_Ok) {
      faces.emplace_back(index, "damaged");
      continue;
    }
    const Variations variations = variations_of(library_.get(), face_.get());
    const std::string family = face_->family_name ? face_->family_name : "Untitled";
    faces.emplace_back(index, variations ? family + " at its regular weight" : name());
    if (!FT_IS_SCALABLE(face_) && face_->num_fixed_sizes == 1) {
      faces.back().second += ", " + std::to_string(strikes()[0].pixels) + " px";
    }
    const int named =
        variations && FT_IS_SFNT(face_) ? static_cast<int>(variations->num_namedstyles) : 0;
    for (int i = 0; i < named && std::ssize(instances) < most_faces; ++i) {
      instances.emplace_back(
          (i + 1) << 16 | index,
          family + ' ' + name_entry(static_cast<int>(variations->namedstyle[i].strid)));
    }
  }
  faces.insert(faces.end(), instances.begin(), instances.end());
  return faces;
}

void Face::choose_regular() {
  const Variations variations = variations_of(library_.get(), face_.get());
  if (!variations || !FT_IS_SFNT(face_)) return;
  const std::span axes(variations->axis, variations->num_axis);
  std::vector<FT_Fixed> place;
  for (const FT_Var_Axis& axis : axes) {
    // The oldest variable fonts count weights from 0 to about 3.
    constexpr FT_Fixed regular = 400 << 16;
    const bool is_weight =
        axis.tag == FT_MAKE_TAG('w', 'g', 'h', 't') && axis.maximum >= regular / 4;
    place.push_back(is_weight ? std::max(std::min(regular, axis.maximum), axis.minimum) : axis.def);
  }
  for (const FT_Var_Named_Style& style :
       std::span(variations->namedstyle, variations->num_namedstyles)) {
    if (fold_case(name_entry(static_cast<int>(style.strid))) != "regular") continue;
    place.assign(style.coords, style.coords + axes.size());
    break;
  }
  FT_Set_Var_Design_Coordinates(face_.get(), variations->num_axis, place.data());
}

}  // namespace tafnt::freetype
