// Preview Text: the font as it is now, drawn by the game's rules.
#include "actions/action.h"
#include "core/message.h"
#include "form.h"
#include "image.h"
#include "messages.h"
#include "tafnt/render.h"

namespace tafnt::gimp {
namespace {

namespace preview {

enum Field { text, scale, codepage };

constexpr Parameter parameters[] = {
    {.kind = Parameter::Kind::text,
     .name = "text",
     .label = "_Text:",
     .help = "One line of text",
     .initial_text = "Commander under attack"},
    {Parameter::Kind::number, "scale", "_Zoom:", "Draw each pixel this many times as large", 1, 16,
     3},
    {Parameter::Kind::codepage, "codepage", "Code _page:",
     "What the font's bytes stand for. In a script, an empty name is the image's own", 0, 0, 0, "",
     true},
};

Picture draw(Typeface font, const Values& values, Notices& notices) {
  if (!values[codepage].text.empty()) font.codepage = &parse_codepage(values[codepage].text);
  TextStyle style;
  style.scale = values[scale].number;
  return render_text(font, {values[text].text}, notices, style);
}

Image run(Image image, const Values& values) {
  Notices notices;
  const Picture picture = draw(read_visible(image, notices).face, values, notices);
  tell(nullptr, notices);
  return new_picture_image(picture, "Preview");
}

std::optional<Done> ask(Image image) {
  Notices unheard;
  Typeface font = read_visible(image, unheard).face;
  Form form(preview_action, "Preview Text",
            "This is the font as it is now, saved or not. You can paint while this window is "
            "open: it catches up when you come back to it.",
            "_Open as Image");
  form.set(codepage, {0, std::string(font.codepage->name)});
  form.on_change = [&] {
    form.show_picture(nullptr);
    Notices notices;
    const Picture picture = draw(font, form.values(), notices);
    form.show_picture(&picture);
    std::string lines;
    for (const Notice& notice : notices) append_item(lines, notice.text, "\n");
    form.show_message(lines);
  };
  form.on_return = [&] {
    font = read_visible(image, unheard).face;
    form.on_change();
  };
  return form.run([&](const Values& values) { return run(image, values); });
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
