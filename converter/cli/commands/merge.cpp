#include "tafnt/merge.h"

#include "cli/console.h"
#include "cli/output.h"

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
    Typeface base = about(names[0], [&](Notices& notices) {
      return load_base(read_input(names[0]).bytes(), notices, options);
    });
    Typeface merged = about(names[1], [&](Notices& notices) {
      Typeface donor = load_donor(read_input(names[1]).bytes(), base, notices, options);
      return merge_fonts(std::move(base), std::move(donor), notices, options);
    });
    output_.write_font(std::move(merged), names[0], false);
    return done;
  }

 private:
  FontOutput output_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_merge() { return std::make_unique<Merge>(); }

}  // namespace tafnt::cli
