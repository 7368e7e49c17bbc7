#include "tafnt/extend.h"

#include "cli/batch.h"
#include "cli/console.h"

namespace tafnt::cli {
namespace {

class Extend : public Command {
 public:
  Spec spec() override {
    Option page =
        codepage_option("The code page whose letters to add, such as cp1251.", load_.codepage);
    page.required = true;
    return {
        .summary = "Build the letters of a language from a font's own.",
        .usage = "FONT... --codepage PAGE -o OUTPUT",
        .most_operands = Spec::many,
        .details =
            "Each font gets the Latin, Cyrillic or Greek letters and the punctuation of PAGE. "
            "ASCII, the height and the y offset stay, and so does every glyph that is not known to "
            "show another character. With several fonts or a folder, OUTPUT is a folder, and each "
            "font keeps its format.",
        .examples = {"fonts/ --codepage cp1251 -o russian/fonts/",
                     "hattfont12.gaf --codepage cp1252 -o anims/hattfont12.gaf",
                     "SMLFONT.FNT --codepage cp1255 --donor DejaVuSans.ttf -o fonts/SMLFONT.FNT"},
        .options =
            Options{page,
                    codes_option("Fill only these bytes, and build them anew.", options_.codes),
                    donor_.option(),
                    fit_option("For accents that have no room: clip (the default) shortens the "
                               "letter; grow adds rows to the font.",
                               options_.fit),
                    salvage_option(load_.on_damage)} +
            output_.options("The file or folder to write, or - for standard output."),
    };
  }

  int run(const Arguments& inputs) override {
    const bool is_batch = Batch::is_called_for(inputs, output_);
    if (!is_batch) output_.format();  // A usage error comes before any work.
    options_.donor = donor_.loader();
    if (!is_batch) {
      output_.write_font(extended(inputs[0]), inputs[0], false);
      return done;
    }
    Batch batch(output_, [&](const Path& input) -> const Format& {
      const Format* own = output_.to ? output_.to : format_named(extension_of(input));
      return own && own->write ? *own : fnt_format();
    });
    batch.edits = true;
    const auto make = [&](const std::string& input, const Format&) { return extended(input); };
    return batch.run(inputs, make) ? done : failed;
  }

 private:
  Typeface extended(const std::string& input) const {
    return about(input, [&](Notices& notices) {
      Typeface face = load_base(read_input(input).bytes(), notices, load_);
      extend_font(face, notices, options_);
      return face;
    });
  }

  FontOutput output_;
  LoadOptions load_;
  ExtendOptions options_;
  Donor donor_;
};

}  // namespace

std::unique_ptr<Command> make_extend() { return std::make_unique<Extend>(); }

}  // namespace tafnt::cli
