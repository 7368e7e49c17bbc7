#include "actions/specimen.h"

#include "core/message.h"
#include "tafnt/metrics.h"
#include "tafnt/render.h"

namespace tafnt::gimp {

void show_specimen(Form& form, const Typeface& face, const CodeSet& codes) {
  std::string text;
  for (int code = '!'; code < code_count; ++code) {
    if (codes[code] && face.glyphs[code]) text += static_cast<char>(code);
  }
  if (text.empty()) return;
  constexpr int tall = 24;
  TextStyle style;
  style.scale = face.height() < tall ? 2 : 1;
  style.wrap = form.picture_width() / style.scale;
  style.encoding = TextEncoding::codepage;
  Notices unheard;
  form.show_picture(render_text(face, {text}, unheard, style));
}

std::string size_in_words(const Typeface& face) {
  return fmt::format("{}, with capitals of {}; {}", counted(face.height(), "row"),
                     frame_of(face).cap_height, counted(face.codes().count(), "glyph"));
}

}  // namespace tafnt::gimp
