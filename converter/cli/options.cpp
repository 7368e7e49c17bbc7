#include "cli/options.h"

#include <fmt/core.h>

#include <charconv>

#include "cli/console.h"
#include "core/strings.h"
#include "game/language/passages.h"

namespace tafnt::cli {

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Option flag(std::string_view name, std::string_view help, bool& target) {
  return {name, {}, help, [&target](const std::string&) { target = true; }};
}

Option number(std::string_view name, std::string_view help, int low, int high,
              std::function<void(int)> store) {
  return {name, "N", help, [low, high, store = std::move(store)](const std::string& text) {
            const char* const end = text.data() + text.size();
            int value = 0;
            const auto [stop, error] =
                std::from_chars(text.data() + text.starts_with('+'), end, value);
            if (error != std::errc{} || stop != end || value < low || value > high) {
              throw UsageError(
                  fmt::format("\"{}\" is not a whole number from {} to {}", text, low, high));
            }
            store(value);
          }};
}

Option input_file(std::string_view name, std::string value, std::string_view help,
                  std::string& target) {
  const auto take = [&target](const std::string& file) {
    if (file.empty()) throw UsageError("the name is empty");
    target = file;
  };
  return {.name = name, .value = std::move(value), .help = help, .take = take, .is_input = true};
}

Option codepage_option(std::string_view help, const CodePage*& target) {
  return {"--codepage", "PAGE", help,
          [&target](const std::string& name) { target = &parse_codepage(name); }};
}

Option codes_option(std::string_view help, std::optional<CodeSet>& target) {
  return {"--codes", "LIST", help,
          [&target](const std::string& list) { target = parse_codes(list); }};
}

Option fit_option(std::string_view help, Fit& target) {
  return {"--fit", "grow|clip", help, [&target](const std::string& text) {
            const std::string word = fold_case(text);
            if (word != "grow" && word != "clip") {
              throw UsageError(fmt::format("\"{}\" is not grow or clip", text));
            }
            target = word == "grow" ? Fit::grow : Fit::clip;
          }};
}

Option salvage_option(OnDamage& target) {
  return {"--salvage",
          {},
          "Keep what is whole in a damaged font or grid, and list what is lost.",
          [&target](const std::string&) { target = OnDamage::salvage; }};
}

Option language_option(std::string_view help, std::string& target) {
  return {"--language", "NAME", help, [&target](const std::string& name) {
            language::require_name(name);
            target = name;
          }};
}

Option raw_text_option(TextEncoding& target) {
  return {"--raw-text",
          {},
          "The text file is already in the game's code page.",
          [&target](const std::string&) { target = TextEncoding::codepage; }};
}

Option Donor::option() {
  return input_file("--donor", "FONT", "Take from this font the letters that cannot be built.",
                    name_);
}

decltype(ExtendOptions::donor) Donor::loader() const {
  if (name_.empty()) return {};
  const FileData file = about(name_, [&](Notices&) { return read_input(name_); });
  return [name = name_, file](const Typeface& base, const LoadOptions& options) {
    return about(
        name, [&](Notices& notices) { return load_donor(file.bytes(), base, notices, options); });
  };
}

Options style_options(Style& style) {
  constexpr int largest_scale = 256;
  return {
      {"--fg", "COLOUR", "The ink: #rrggbb, #rrggbbaa or transparent. The default is black.",
       [&style](const std::string& text) { style.foreground = parse_color(text); }},
      {"--bg", "COLOUR", "The background. The default is white.",
       [&style](const std::string& text) { style.background = parse_color(text); }},
      number("--scale", "Draw each pixel as N by N.", 1, largest_scale,
             [&style](int scale) { style.scale = scale; }),
  };
}

Options Shaping::options() {
  constexpr int last_face = 0xFFFF;
  return {
      codepage_option("What the font's bytes stand for, such as cp1250 (Central European), cp1251 "
                      "(Cyrillic), cp1253 (Greek), cp1254 (Turkish), cp1257 (Baltic) or raw. The "
                      "default is the page that the font names, else cp1252.",
                      options_.codepage),
      codes_option("Take only these bytes, such as 0x20-0x7E,0xE9.", options_.codes),
      number("--size", "Draw an outline font at an em of N pixels, or pick that bitmap strike.", 1,
             max_size, [this](int size) { options_.size = size; }),
      number("--height", "Give exactly N rows, at the largest size whose glyphs fit.", 1,
             max_extent, [this](int height) { options_.height = height; }),
      input_file("--like", "FONT",
                 "Give the height, baseline, y offset and capital height of FONT, and draw an "
                 "outline font about as wide.",
                 like_name_),
      {"--face", "FACE",
       "Take this face of a collection or instance of a variable font, by its number or name as "
       "info lists them.",
       [this](const std::string& text) {
         if (text.find_first_not_of("+-0123456789") != std::string::npos) {
           options_.face_name = text;
         } else {
           number({}, {}, 0, last_face, [this](int face) { options_.face = face; }).take(text);
         }
       }},
      fit_option("For ink outside its cell: grow (the default) widens the glyph and adds rows; "
                 "clip slides "
                 "the ink in and cuts the rest.",
                 options_.fit),
      number("--spacing", "Add N blank columns after each glyph, or take some away.", -max_extent,
             max_extent, [this](int spacing) { options_.spacing = spacing; }),
      number("--y-offset", "Have the game draw the top row N pixels above the pen.", min_y_offset,
             max_y_offset, [this](int offset) { options_.y_offset = offset; }),
      salvage_option(options_.on_damage),
  };
}

Option Shaping::scale_option() {
  return {"--scale", "FACTOR", "Enlarge a bitmap font, such as by 2 or 1.5.",
          [this](const std::string& text) {
            const char* const end = text.data() + text.size();
            const auto [stop, error] = std::from_chars(text.data(), end, options_.scale);
            if (error != std::errc{} || stop != end ||
                !(options_.scale >= 1 && options_.scale <= max_scale)) {
              throw UsageError(
                  fmt::format("\"{}\" is not a number from 1 to {}, such as 1.5", text, max_scale));
            }
          }};
}

const LoadOptions& Shaping::load_options() {
  if (like_name_.empty() || like_) return options_;
  if (options_.height) throw UsageError("give --height or --like, not both");
  LoadOptions plain;
  plain.on_damage = options_.on_damage;
  options_.like = frame_of(like_.emplace(about(like_name_, [&](Notices& notices) {
    return load_typeface(read_input(like_name_).bytes(), notices, plain);
  })));
  return options_;
}

Typeface Shaping::load(const std::string& name) {
  const LoadOptions& options = load_options();
  return about(name, [&](Notices& notices) {
    return load_typeface(read_input(name).bytes(), notices, options);
  });
}

}  // namespace tafnt::cli
