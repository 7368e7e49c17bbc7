#include "installed.h"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

#include "core/strings.h"

namespace tafnt::gimp {
namespace {

std::string text_in(const FcPattern* font, const char* key) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, key, 0, &text) == FcResultMatch
             ? reinterpret_cast<const char*>(text)
             : "";
}

std::map<std::string, InstalledFont> list_fonts() {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> any(FcPatternCreate(),
                                                                    FcPatternDestroy);
  const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> keys(FcObjectSetCreate(),
                                                                         FcObjectSetDestroy);
  for (const char* key : {FC_FAMILY, FC_STYLE, FC_FILE, FC_INDEX}) FcObjectSetAdd(keys.get(), key);
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> all(
      FcFontList(nullptr, any.get(), keys.get()), FcFontSetDestroy);
  std::map<std::string, InstalledFont> fonts;
  if (!all) return fonts;
  for (const FcPattern* font : std::span(all->fonts, all->nfont)) {
    const std::string style = text_in(font, FC_STYLE);
    if (style.empty()) continue;  // A variable font as a whole.
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    constexpr int face_mask = 0xFFFF;
    fonts.try_emplace(
        printable(text_in(font, FC_FAMILY) + ' ' + style),
        InstalledFont{text_in(font, FC_FILE), index & face_mask, index > face_mask ? style : ""});
  }
  return fonts;
}

}  // namespace

const std::map<std::string, InstalledFont>& installed_fonts() {
  static const std::map<std::string, InstalledFont> fonts = list_fonts();
  return fonts;
}

}  // namespace tafnt::gimp
