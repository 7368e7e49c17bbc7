#include "tafnt/extract.h"

#include <fmt/core.h>

#include <map>

#include "cli/console.h"
#include "cli/output.h"
#include "core/strings.h"
#include "io/write.h"

namespace tafnt::cli {
namespace {

class Extract : public Command {
 public:
  Spec spec() override {
    Options options = output_.options("FOLDER", "The folder to write into.");
    options.front().required = false;
    return {
        .summary = "Take the fonts out of the game's archives.",
        .usage = "ARCHIVE_OR_GAME_FOLDER... -o FOLDER",
        .most_operands = Spec::many,
        .details =
            "Archives are .hpi, .ufo, .ccx and .gp3 files; they are only read. Fonts keep "
            "their paths. For a game folder, the copy that the game would load wins. Each "
            "font is listed with its size and where it came from.",
        .examples = {"totala1.hpi -o extracted", "TOTALA --list"},
        .options = options + Options{flag("--list", "Only list the fonts.", list_)},
    };
  }

  int run(const Arguments& inputs) override {
    if (!list_ && (output_.name.empty() || output_.name == "-")) {
      throw UsageError("give -o FOLDER, or --list");
    }
    bool all_done = true;
    for (const std::string& input : inputs) {
      const Path path = to_path(input);
      const FoundFonts found =
          is_folder(path) ? fonts_in_game(path, to_path(output_.name)) : fonts_in_archive(path);
      for (const Report& report : found.reports) {
        say(report);
        all_done &= !report.failed();
      }
      for (const FoundFont& font : found.fonts) all_done &= carry_on([&] { deliver(font); });
    }
    print(listing_);  // Last, since a reader that has seen enough ends the program.
    return all_done ? done : failed;
  }

 private:
  void deliver(const FoundFont& font) {
    const std::string line = fmt::format("{:<28} {:>6}  {}\n", printable(font.path),
                                         font.content.size(), printable(to_utf8(font.source)));
    if (!list_) {
      const Path target = spellings_.of(to_path(output_.name) / to_path(font.path));
      const auto earlier = written_.find(fold_case(font.path));
      if (earlier == written_.end()) {
        output_.write_derived(target, font.content);
        written_.emplace(fold_case(font.path), font.source);
      } else if (!holds(target, font.content)) {
        throw Failure(fmt::format(
            "{}: {} is not extracted: {} has another font of that name; use another folder",
            to_utf8(font.source), font.path, to_utf8(earlier->second)));
      }
    }
    listing_ += line;
  }

  Output output_;
  bool list_ = false;
  Spellings spellings_;
  std::string listing_;
  std::map<std::string, Path> written_;  ///< Where each came from, by its path in lower case.
};

}  // namespace

std::unique_ptr<Command> make_extract() { return std::make_unique<Extract>(); }

}  // namespace tafnt::cli
