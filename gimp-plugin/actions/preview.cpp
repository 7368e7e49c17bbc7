// Preview Text: the font as it is now, drawn by the game's rules.
#include "actions/action.h"
#include "form.h"
#include "formats/plain_text.h"
#include "image.h"
#include "messages.h"
#include "tafnt/render.h"
#include "visible.h"

namespace tafnt::gimp {
namespace {

namespace preview {

enum Field { text, scale, codepage };

constexpr Parameter parameters[] = {
    {.kind = Parameter::Kind::lines,
     .name = "text",
     .label = "_Text:",
     .help = "One or more lines",
     .initial_text = "Commander under attack"},
    {Parameter::Kind::number, "scale", "_Zoom:", "Draw each pixel this many times as large", 1, 16,
     3},
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "What the font's bytes stand for. In a script, an empty name is the image's own", 0, 0, 0, "",
     true},
};

Picture draw(Typeface font, const Values& values, std::int64_t room, Notices& notices) {
  if (!values[codepage].text.empty()) font.codepage = &parse_codepage(values[codepage].text);
  TextStyle style;
  style.scale = values[scale].number;
  style.wrap = room == no_width_limit ? room : room / style.scale;
  return render_text(font, lines_of(values[text].text), notices, style);
}

Image open_as_image(Image image, const Values& values, std::int64_t room) {
  Notices notices;
  const Picture picture = draw(read_visible(image, notices).face, values, room, notices);
  tell(nullptr, notices);
  return new_picture_image(picture, "Preview");
}

Image run(Image image, const Values& values) {
  return open_as_image(image, values, no_width_limit);
}

std::optional<Done> ask(Image image) {
  Notices unheard;
  std::optional<Typeface> font = read_visible(image, unheard).face;
  std::size_t look = look_of(image);
  Form form(preview_action, "Preview Text",
            "This is the font as it is now, saved or not. You can paint while this window is open.",
            "_Open as Image");
  const Values last = last_values(preview_action);
  for (const Field field : {text, scale}) form.set(field, last[field]);
  form.set(codepage, {0, std::string(font->codepage->name)});
  form.on_tick = [&] {
    const std::size_t now = look_of(image);
    if (now == look) return false;
    look = now;
    font.reset();
    return true;
  };
  form.on_change = [&] {
    remember(preview_action, form.values());
    Notices notices;
    if (!font) font = read_visible(image, notices).face;
    if (!form.values()[text].text.empty()) {
      form.show_picture(draw(*font, form.values(), form.picture_width(), notices));
    }
    form.show_notices(notices);
  };
  return form.run(
      [&](const Values& values) { return open_as_image(image, values, form.picture_width()); });
}

}  // namespace preview
}  // namespace

const Action preview_action{
    .name = "plug-in-tafnt-preview",
    .label = "_Preview Text...",
    .menu = font_menu,
    .blurb = "Draw text in a font grid as the game will",
    .needs_image = true,
    .makes_image = true,
    .parameters = preview::parameters,
    .run = preview::run,
    .ask = preview::ask,
};

}  // namespace tafnt::gimp
