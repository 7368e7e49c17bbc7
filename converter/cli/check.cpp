#include "tafnt/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/json.h"
#include "cli/options.h"

namespace tafnt::cli {
namespace {

const char* level_name(Notice::Level level) {
  constexpr const char* names[] = {"note", "warning", "problem"};
  return names[static_cast<int>(level)];
}

struct Verdict {
  Notices font;
  Notices text;

  std::ptrdiff_t problems() const {
    return std::ranges::count(font, Notice::Level::fault, &Notice::level) +
           std::ranges::count(text, Notice::Level::fault, &Notice::level);
  }
};

void add_lines(const std::string& file, const Notices& findings, std::string& lines) {
  for (const Notice& each : findings) {
    lines += describe(input_label(file), each.place,
                      fmt::format("{}: {}", level_name(each.level), each.text)) +
             '\n';
  }
}

void add_objects(const std::string& file, const Notices& findings, Json& objects) {
  constexpr const char* units[] = {nullptr, "byte", "line", "cell"};
  for (const Notice& each : findings) {
    Json object = {{"level", level_name(each.level)}, {"file", file}, {"message", each.text}};
    if (const char* unit = units[static_cast<int>(each.place.unit)]) {
      object[unit] = each.place.value;
    }
    objects.push_back(std::move(object));
  }
}

class Check : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Find what would go wrong in the game.",
        .usage = "FONT...",
        .most_operands = Spec::many,
        .details =
            "Damage, glyphs of width 0, offsets into the table and a missing space are "
            "problems, which give exit status 1. Missing ASCII is only a note.",
        .examples = {"fonts/SMLFONT.FNT",
                     "fonts/SMLFONT.FNT --codepage cp1251 --text-file russian.txt"},
        .options =
            Options{{"--text-file", "FILE",
                     "Name each character of this UTF-8 text that the game would drop.",
                     [this](const std::string& name) { text_name_ = name; }},
                    flag("--raw-text", "The text is already in the game's code page.", raw_text_),
                    flag("--json", "Write a JSON array, with one object a font.", json_)} +
            shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    if (raw_text_ && !text_name_) throw UsageError("--raw-text needs --text-file");
    if (text_name_ == "-" && std::ranges::count(names, "-") != 0) {
      throw UsageError("standard input can be read only once");
    }
    const std::string text_name = text_name_.value_or("");
    if (text_name_) text_ = about(text_name, [&](Notices&) { return read_input(text_name); });

    bool all_pass = true;
    Json all = Json::array();
    for (const std::string& name : names) {
      const Verdict verdict = judge(name, text_name);
      const std::ptrdiff_t problems = verdict.problems();
      all_pass &= problems == 0;
      if (json_) {
        Json findings = Json::array();
        add_objects(name, verdict.font, findings);
        add_objects(text_name, verdict.text, findings);
        all.push_back({{"file", name}, {"ok", problems == 0}, {"findings", std::move(findings)}});
      } else {
        std::string lines;
        add_lines(name, verdict.font, lines);
        add_lines(text_name, verdict.text, lines);
        const std::string sum =
            problems == 0 ? "ok" : fmt::format("{} problem{}", problems, problems > 1 ? "s" : "");
        print(lines + describe(input_label(name), {}, sum) + '\n');
      }
    }
    if (json_) print_json(all);
    return all_pass ? done : failed;
  }

 private:
  Verdict judge(const std::string& name, const std::string& text_name) {
    LoadOptions options = shaping_.load_options();
    options.on_damage = OnDamage::salvage;  // So that all damage is listed, not only the first.
    Verdict verdict;
    try {
      const Loaded loaded = load_font(read_input(name).bytes(), verdict.font, options);
      if (extension_of(to_path(name)) == "fnt" && loaded.format != ta_format) {
        verdict.font.fault(
            fmt::format("the game would take this for a TA font, but its format is {}; convert it",
                        loaded.format));
      }
      check_font(loaded.font, verdict.font);
      if (text_) {
        const TextEncoding encoding = raw_text_ ? TextEncoding::codepage : TextEncoding::utf8;
        about(text_name,
              [&](Notices&) { check_text(loaded.font, text_->bytes(), encoding, verdict.text); });
      }
    } catch (const Error& error) {
      verdict.font.fault(error.what(), error.place());
    }
    return verdict;
  }

  std::optional<std::string> text_name_;
  std::optional<FileData> text_;
  bool raw_text_ = false;
  bool json_ = false;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<Check>(); }

}  // namespace tafnt::cli
