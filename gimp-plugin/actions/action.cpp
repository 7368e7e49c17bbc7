#include "actions/action.h"

#include <cstdlib>

namespace tafnt::gimp {

// GIMP 3 could keep an action's last values itself, but would carry a font's own to the next font.
// So they are in a parasite of the session, in both versions.

void remember(const Action& action, const Values& values) {
  std::string texts;
  for (const Value& value : values) {
    texts += std::to_string(value.number) + '\0' + value.text + '\0';
  }
  GimpParasite* parasite = gimp_parasite_new(action.name, 0, texts.size(), texts.data());
  gimp_attach_parasite(parasite);
  gimp_parasite_free(parasite);
}

Values last_values(const Action& action) {
  const std::vector<std::string> texts = take_texts(gimp_get_parasite(action.name));
  Values values;
  for (const Parameter& parameter : action.parameters) {
    const std::size_t at = 2 * values.size();
    if (parameter.is_the_fonts || at + 1 >= texts.size()) {
      values.push_back({parameter.initial, parameter.initial_text});
    } else {
      values.push_back({std::atoi(texts[at].c_str()), texts[at + 1]});
    }
  }
  return values;
}

std::optional<Image> perform(const Action& action, GimpRunMode mode, Image image,
                             const Values& values) {
  std::optional<Done> done;
  if (mode == GIMP_RUN_INTERACTIVE) {
    done = action.ask(image);
    if (!done) return std::nullopt;
  } else {
    done = {none, mode == GIMP_RUN_NONINTERACTIVE ? values : last_values(action)};
    done->image = action.run(image, done->values);
  }
  remember(action, done->values);
  if (mode != GIMP_RUN_NONINTERACTIVE && has_display()) {
    if (action.makes_image) gimp_display_new(done->image);
    gimp_displays_flush();
  }
  return done->image;
}

}  // namespace tafnt::gimp
