#include "tafnt/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/json.h"
#include "cli/options.h"
#include "io/paths.h"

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
    lines +=
        describe(input_label(file), each.place,
                 fmt::format("{}: {}", level_name(each.level), advised(each.text, each.remedy))) +
        '\n';
  }
}

void add_objects(const std::string& file, const Notices& findings, Json& objects) {
  constexpr const char* units[] = {nullptr, "byte", "line", "cell"};
  for (const Notice& each : findings) {
    Json object = {{"level", level_name(each.level)},
                   {"file", file},
                   {"message", advised(each.text, each.remedy)}};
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
            "Damage, glyphs of width 0, offsets into the table, and no space or letters are "
            "problems, which give exit status 1. Missing ASCII is only a note.",
        .examples = {"fonts/SMLFONT.FNT",
                     "fonts/SMLFONT.FNT --codepage cp1251 --text-file russian.txt"},
        .options =
            Options{input_file("--text-file", "FILE",
                               "Name each character of this UTF-8 text that the game would drop.",
                               text_name_),
                    flag("--raw-text", "The text is already in the game's code page.", raw_text_),
                    flag("--json", "Write a JSON array, with one object a font.", json_)} +
            shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    if (raw_text_ && text_name_.empty()) throw UsageError("--raw-text needs --text-file");
    const LoadOptions& options = shaping_.load_options();
    if (!text_name_.empty()) {
      text_ = about(text_name_, [&](Notices&) { return read_input(text_name_); });
    }

    bool all_pass = true;
    Json all = Json::array();
    for (const std::string& name : names) {
      const Verdict verdict = judge(name, options);
      const std::ptrdiff_t problems = verdict.problems();
      all_pass &= problems == 0;
      if (json_) {
        Json findings = Json::array();
        add_objects(name, verdict.font, findings);
        add_objects(text_name_, verdict.text, findings);
        all.push_back({{"file", name}, {"ok", problems == 0}, {"findings", std::move(findings)}});
      } else {
        std::string lines;
        add_lines(name, verdict.font, lines);
        add_lines(text_name_, verdict.text, lines);
        const std::string sum =
            problems == 0 ? "ok" : fmt::format("{} problem{}", problems, problems > 1 ? "s" : "");
        print(lines + describe(input_label(name), {}, sum) + '\n');
      }
    }
    if (json_) print_json(all);
    return all_pass ? done : failed;
  }

 private:
  Verdict judge(const std::string& name, const LoadOptions& options) const {
    Verdict verdict;
    try {
      const std::optional<Typeface> face =
          check_file(read_input(name).bytes(), extension_of(to_path(name)), options, verdict.font);
      const TextEncoding encoding = raw_text_ ? TextEncoding::codepage : TextEncoding::utf8;
      if (face && text_) check_text(*face, text_->bytes(), encoding, verdict.text);
    } catch (const Error& error) {
      verdict.font.fault(error);
    }
    return verdict;
  }

  std::string text_name_;
  std::optional<FileData> text_;
  bool raw_text_ = false;
  bool json_ = false;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<Check>(); }

}  // namespace tafnt::cli
