#include "tafnt/localize.h"

#include <algorithm>

#include "cli/console.h"
#include "cli/output.h"
#include "core/message.h"
#include "core/strings.h"
#include "io/write.h"

namespace tafnt::cli {
namespace {

class Localize : public Command {
 public:
  Spec spec() override {
    Option language = language_option("The key of its values, such as Russian.", options_.language);
    language.required = true;
    return {
        .summary = "Make the files that show a translation in the game.",
        .usage = "GAME_FOLDER TEXTS --language NAME -o FOLDER",
        .fewest_operands = 2,
        .most_operands = 2,
        .details =
            "TEXTS is a .tdf, or a folder that has a translate.tdf and a briefs-NAME folder at any "
            "depth, in UTF-8. FOLDER gets the game's fonts with the new letters, its Translate.tdf "
            "with the language added, and the briefings; copy it over the game. If any text would "
            "go wrong there, nothing is written.",
        .examples = {"TOTALA translation/ --language Russian -o russian/"},
        .options = Options{language,
                           codepage_option("The default is the Windows page that holds the text.",
                                           options_.codepage),
                           donor_.option()} +
                   output_.options("FOLDER", "The folder to write into."),
    };
  }

  int run(const Arguments& operands) override {
    game_ = to_path(operands[0]);
    const Path out = to_path(output_.name);
    if (output_.name == "-") throw UsageError("-o takes a folder");
    if (!is_folder(game_)) throw Failure(operands[0] + ": this is not a folder; give the game's");
    if (is_same(to_path(operands[1]), out)) {
      throw Failure(output_.name + ": this folder has the texts; give -o another");
    }
    in_place_ = is_same(game_, out);
    if (in_place_ && !output_.forced) {
      throw Failure(
          advised(output_.name + ": this is the game's own folder, whose files would be replaced",
                  {Remedy::force}));
    }
    options_.donor = donor_.loader();
    options_.except = out;
    const Localization result = about(
        operands[1], [&](Notices&) { return localize(game_, to_path(operands[1]), options_); });
    for (const Finding& finding : summed_up(result.findings)) say(finding);

    std::vector<Path> targets;
    bool may_write = !result.files.empty();
    for (const Localization::File& file : result.files) {
      targets.push_back(spellings_.of(out / to_path(file.path)));
      may_write =
          may_write && carry_on([&] { require_free(targets.back(), file.content, result.used); });
    }
    if (!may_write) throw Failure("nothing was written");
    for (std::size_t i = 0; i < targets.size(); ++i) {
      output_.write_derived(targets[i], result.files[i].content);
    }
    print(closing_lines(result));
    return done;
  }

 private:
  void require_free(const Path& target, ByteView content, const std::vector<Path>& sources) const {
    about(to_utf8(target), [&](Notices&) {
      if (!in_place_ && is_inside(target, game_)) {
        throw Error(Error::Kind::refused,
                    "this is inside the game's folder; give -o a folder outside it");
      }
      if (!is_present(target)) return;
      if (std::ranges::any_of(sources,
                              [&](const Path& source) { return is_same(source, target); })) {
        throw Error(Error::Kind::refused, "this is one of the texts; give -o another folder");
      }
      if (!output_.forced) require_content(target, content);
    });
  }

  std::string closing_lines(const Localization& result) const {
    const CodePage& page = *result.codepage;
    const std::string out = printable(output_.name);
    std::string text =
        fmt::format("Wrote {} in {} to {}: {}, {} and {}.\n", options_.language, page.name, out,
                    counted(result.fonts, "font"), counted(result.values, "value"),
                    counted(result.briefings, "briefing"));
    if (result.stand_in) {
      text += fmt::format("{} is also at byte {}, since 0xFF would end a briefing.\n",
                          to_utf8(page.decode(0xFF)), slot_name(*result.stand_in));
    }
    std::string unused;
    for (const Path& file : result.unused) append_item(unused, printable(to_utf8(file)));
    text += unused.empty() ? "Every file of the texts was used.\n" : "Not used: " + unused + ".\n";
    text += in_place_ ? "Start the game"
                      : "Copy what is in " + out + " over the game's folder, and start the game";
    text += fmt::format(" as: TotalA.exe {}\n", fold_case(options_.language));
    return text + (page.is_chosen()
                       ? "While these fonts are in place, the accents of other languages change.\n"
                       : "While these fonts are in place, the accents of other languages change "
                         "only where they were wrong.\n");
  }

  Path game_;
  bool in_place_ = false;
  LocalizeOptions options_;
  Donor donor_;
  Output output_;
  Spellings spellings_;
};

}  // namespace

std::unique_ptr<Command> make_localize() { return std::make_unique<Localize>(); }

}  // namespace tafnt::cli
