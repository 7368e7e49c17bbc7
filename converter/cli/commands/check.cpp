#include "tafnt/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/json.h"
#include "cli/options.h"
#include "core/message.h"
#include "formats/plain_text.h"
#include "formats/signature.h"
#include "game/tdf.h"
#include "io/paths.h"
#include "tafnt/localize.h"

namespace tafnt::cli {
namespace {

const char* level_name(Notice::Level level) {
  constexpr const char* names[] = {"note", "warning", "problem"};
  return names[static_cast<int>(level)];
}

void add_notices(const std::string& file, Notices notices, Findings& findings) {
  for (Notice& notice : notices) findings.push_back({{to_path(file), std::move(notice)}});
}

std::string report_of(const std::string& name, const Findings& findings) {
  std::string lines;
  for (const Finding& finding : summed_up(findings)) {
    const Notice& each = finding.notice;
    const std::string text =
        fmt::format("{}: {}", level_name(each.level), advised(each.text, each.remedy));
    lines += describe(input_label(to_utf8(finding.file)), each.place, text) + '\n';
  }
  const std::size_t problems = std::ranges::count_if(findings, &Finding::failed);
  return lines +
         describe(input_label(name), {}, problems == 0 ? "ok" : counted(problems, "problem")) +
         '\n';
}

Json objects_of(const Findings& findings, bool with_kinds) {
  constexpr const char* units[] = {nullptr, "byte", "line", "cell"};
  Json objects = Json::array();
  for (const Finding& finding : findings) {
    const Notice& each = finding.notice;
    Json object = {{"level", level_name(each.level)},
                   {"file", to_utf8(finding.file)},
                   {"message", advised(each.text, each.remedy)}};
    if (with_kinds) object["kind"] = finding.kind;
    if (const char* unit = units[static_cast<int>(each.place.unit)]) {
      object[unit] = each.place.value;
    }
    objects.push_back(std::move(object));
  }
  return objects;
}

class Check : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Find what would go wrong in the game.",
        .usage = "FONT... | GAME_FOLDER --language NAME",
        .most_operands = Spec::many,
        .details =
            "Damage, glyphs of width 0, offsets into the table, no space or letters, and text that "
            "would be dropped or drawn wrongly are problems, which give exit status 1. Missing "
            "ASCII is only a note.",
        .examples = {"fonts/SMLFONT.FNT",
                     "fonts/SMLFONT.FNT --codepage cp1251 --text-file russian.txt",
                     "TOTALA --language French"},
        .options =
            Options{input_file("--text-file", "FILE",
                               "Name each character of this UTF-8 text that the game would drop or "
                               "draw as another. In a .tdf or .fbi, only values count.",
                               text_name_),
                    raw_text_option(encoding_),
                    language_option("Check this language's Translate.tdf values and briefings "
                                    "against the game's fonts.",
                                    language_),
                    flag("--json",
                         "Write a JSON array, with one object a font or folder, and every finding.",
                         json_)} +
            shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    if (encoding_ == TextEncoding::codepage && text_name_.empty()) {
      throw UsageError("--raw-text needs --text-file");
    }
    if (!language_.empty() && !text_name_.empty()) {
      throw UsageError("give --language or --text-file, not both");
    }
    shaping_.load_options();
    if (!text_name_.empty()) about(text_name_, [&](Notices&) { read_text(); });

    bool all_pass = true;
    Json all = Json::array();
    for (const std::string& name : names) {
      const Findings findings = language_.empty() ? judge_font(name) : judge_game(name);
      const bool passes = std::ranges::none_of(findings, &Finding::failed);
      all_pass &= passes;
      if (json_) {
        all.push_back({{"file", name},
                       {"ok", passes},
                       {"findings", objects_of(findings, !language_.empty())}});
      } else {
        print(report_of(name, findings));
      }
    }
    if (json_) print_json(all);
    return all_pass ? done : failed;
  }

 private:
  void read_text() {
    const FileData file = read_input(text_name_);
    text_ = as_text(file.bytes());
    // Such a name may hold plain text, which is checked whole.
    const bool has_values = tdf::is_extension(extension_of(to_path(text_name_))) &&
                            text_.find('=') != std::string::npos && !is_wide_text(file.bytes());
    if (!has_values) return;
    const std::size_t start = text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    try {
      text_ = text_.substr(0, start) + tdf::Document(with_line_ends(text_.substr(start))).values();
    } catch (const Error& error) {
      if (text_.find('{') != std::string::npos) syntax_.fault(error);
    }
  }

  Findings judge_font(const std::string& name) {
    Notices of_font;
    Notices of_text = syntax_;
    try {
      if (name != "-" && is_folder(to_path(name))) {
        throw Error(Error::Kind::refused,
                    "this is a folder; to check a game's text, give --language NAME");
      }
      const std::optional<Typeface> face = check_file(
          read_input(name).bytes(), extension_of(to_path(name)), shaping_.load_options(), of_font);
      if (face && !text_name_.empty()) check_text(*face, as_bytes(text_), encoding_, of_text);
    } catch (const Error& error) {
      of_font.fault(error);
    }
    Findings findings;
    add_notices(name, std::move(of_font), findings);
    add_notices(text_name_, std::move(of_text), findings);
    return findings;
  }

  Findings judge_game(const std::string& name) const {
    if (!is_folder(to_path(name))) {
      throw UsageError(fmt::format("--language takes a game's folder, which {} is not", name));
    }
    return check_language(to_path(name), language_, shaping_.codepage());
  }

  std::string text_name_;
  std::string text_;
  Notices syntax_;
  TextEncoding encoding_ = TextEncoding::utf8;
  std::string language_;
  bool json_ = false;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<Check>(); }

}  // namespace tafnt::cli
