#include "tafnt/merge.h"

#include "cli/console.h"
#include "cli/options.h"

namespace tafnt::cli {
namespace {

class Merge : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Add the glyphs of one font to another.",
        .usage = "BASE DONOR -o OUTPUT",
        .fewest_operands = 2,
        .most_operands = 2,
        .details =
            "DONOR fills the codes that BASE lacks; with --codes, it replaces those. An "
            "outline donor is sized to match BASE's capitals. If rows must be added, BASE's "
            "glyphs stay on the same screen pixels. --codepage and --salvage apply to both "
            "fonts, --y-offset to the result, and the other options to DONOR.",
        .examples = {"SMLFONT.FNT DejaVuSans.ttf --codepage cp1251 --codes 0xA8,0xB8,0xC0-0xFF -o "
                     "fonts/SMLFONT.FNT"},
        .options =
            output_.options("The file to write, or - for standard output.") + shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    output_.format();  // A usage error comes before any work.
    const LoadOptions& options = shaping_.load_options();
    LoadOptions for_base;
    for_base.codepage = options.codepage;
    for_base.on_damage = options.on_damage;
    const Font base = load_input(names[0], for_base).font;
    const Font merged = about(names[1], [&](Notices& notices) {
      return merge_fonts(base, read_input(names[1]).bytes(), notices, options);
    });
    output_.write(merged, names[0]);
    return done;
  }

 private:
  FontOutput output_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_merge() { return std::make_unique<Merge>(); }

}  // namespace tafnt::cli
