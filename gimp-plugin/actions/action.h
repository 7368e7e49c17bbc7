// A menu command, described once for both versions of GIMP and for its dialog.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api.h"

namespace tafnt::gimp {

struct Parameter {
  enum class Kind { number, toggle, text, lines, choice, file, codepage };

  Kind kind;
  const char* name;
  const char* label;
  const char* help;
  int low = 0;
  int high = 0;
  int initial = 0;
  const char* initial_text = "";
  bool is_the_fonts = false;  ///< Its value belongs to one font, and is not repeated on another.

  /// To a script, any other is a string.
  bool is_number() const { return kind == Kind::number || kind == Kind::toggle; }
};

struct Value {
  int number = 0;
  std::string text;
};

/// One for each parameter, in their order.
using Values = std::vector<Value>;

/// What a dialog did, and with which values.
struct Done {
  Image image;
  Values values;
};

struct Action {
  const char* name;
  const char* label;
  const char* menu;
  const char* blurb;
  bool needs_image;
  bool makes_image;
  std::span<const Parameter> parameters;

  /// Returns the new image, if the action makes one. Throws Error.
  Image (*run)(Image image, const Values& values);

  /// Shows the dialog. A font's own values come from the image, never from an earlier run. Returns
  /// nothing if the user cancels.
  std::optional<Done> (*ask)(Image image);
};

inline constexpr const char* font_menu = "<Image>/Filters/Total Annihilation Font";

extern const Action new_font_action;
extern const Action from_sheet_action;
extern const Action add_letters_action;
extern const Action edit_glyph_action;
extern const Action settings_action;
extern const Action preview_action;

inline constexpr const Action* actions[] = {&new_font_action,    &from_sheet_action,
                                            &add_letters_action, &edit_glyph_action,
                                            &settings_action,    &preview_action};

/// Those of the action's last run, or else the initial ones.
Values last_values(const Action& action);

void remember(const Action& action, const Values& values);

/// Asks, repeats, or runs with `values`, as the mode says. Returns nothing if the user cancels.
std::optional<Image> perform(const Action& action, GimpRunMode mode, Image image,
                             const Values& values);

}  // namespace tafnt::gimp
