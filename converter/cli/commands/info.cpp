#include <fmt/core.h>

#include <cmath>

#include "cli/json.h"
#include "cli/options.h"
#include "core/strings.h"

namespace tafnt::cli {
namespace {

class Info : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Show the size, metrics and codes of fonts.",
        .usage = "FONT...",
        .most_operands = Spec::many,
        .details =
            "The figures are those of the TA font that FONT is, or would become. The "
            "baseline is the count of rows from the top to the foot of the capitals.",
        .examples = {"SMLFONT.FNT --list"},
        .options = Options{flag("--list", "Also list each glyph.", list_),
                           flag("--json", "Write a JSON array, with one object a font.", json_)} +
                   shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    shaping_.load_options();
    bool all_done = true;
    Json all = Json::array();
    const char* gap = "";
    for (const std::string& name : names) {
      all_done &= carry_on([&] {
        const Typeface font = shaping_.load(name);
        if (json_) return all.push_back(to_json(name, font));
        print(gap + to_text(name, font));
        gap = "\n";
      });
    }
    if (json_) print_json(all);
    return all_done ? done : failed;
  }

 private:
  std::string to_text(const std::string& name, const Typeface& font) const {
    const Widths widths = widths_of(font);
    std::string text = fmt::format(
        "{}\n  format      {}\n  height      {}\n  y offset    {}\n  baseline    {}\n"
        "  first code  {}\n  code page   {}\n  glyphs      {}{}\n"
        "  widths      {} to {}, mean {:.1f}\n  codes       {}\n",
        printable(input_label(name)), font.origin.format, font.height(), font.y_offset,
        frame_of(font).baseline, slot_name(font.table_start()), font.codepage->name,
        font.codes().count(), font.glyphs[placeholder_slot] ? ", and a placeholder" : "",
        widths.min, widths.max, widths.mean, format_codes(font.codes()));
    if (font.is_menu()) text += fmt::format("  line height {}\n", font.line_height());
    for (std::size_t i = 0; i < font.origin.faces.size(); ++i) {
      text += fmt::format("  face {:<6} {}\n", i, printable(font.origin.faces[i]));
    }
    if (!list_) return text;
    text += "\n  code  width  character\n";
    for (int code = 0; code < code_count; ++code) {
      if (!font.glyphs[code]) continue;
      text += fmt::format("  {}  {:5}  {}\n", slot_name(code), font.glyphs[code].advance,
                          character_name(font.codepage->characters[code]));
    }
    return text;
  }

  Json to_json(const std::string& name, const Typeface& font) const {
    const Widths widths = widths_of(font);
    Json json = {
        {"file", name},
        {"format", font.origin.format},
        {"height", font.height()},
        {"y_offset", font.y_offset},
        {"baseline", frame_of(font).baseline},
        {"line_height", font.line_height()},
        {"first_code", font.table_start()},
        {"codepage", font.codepage->name},
        {"glyph_count", font.codes().count()},
        {"placeholder", static_cast<bool>(font.glyphs[placeholder_slot])},
        {"width_min", widths.min},
        {"width_max", widths.max},
        {"width_mean", std::round(widths.mean * 100) / 100},
        {"codes", format_codes(font.codes())},
    };
    if (!font.origin.faces.empty()) json["faces"] = font.origin.faces;
    for (int code = 0; list_ && code < code_count; ++code) {
      if (!font.glyphs[code]) continue;
      json["glyphs"].push_back({{"code", code},
                                {"unicode", static_cast<int>(font.codepage->characters[code])},
                                {"width", font.glyphs[code].advance}});
    }
    return json;
  }

  bool list_ = false;
  bool json_ = false;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_info() { return std::make_unique<Info>(); }

}  // namespace tafnt::cli
