#include "cli/batch.h"
#include "cli/console.h"

namespace tafnt::cli {
namespace {

class Convert : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Convert fonts between the game's formats and others.",
        .usage = "INPUT... -o OUTPUT",
        .most_operands = Spec::many,
        .details =
            "An INPUT is a font of any readable format, a folder to search for fonts, or - "
            "for standard input. With several inputs or a folder, OUTPUT is a folder and "
            "--to names the format. A .png is a grid to edit and convert back.",
        .examples = {"SMLFONT.FNT -o SMLFONT.bdf",
                     "MyFont.ttf --like SMLFONT.FNT -o fonts/SMLFONT.FNT",
                     "MyFont.ttf --like hattfont12.gaf -o anims/hattfont12.gaf",
                     "SMLFONT.FNT --scale 2 -o large.fnt", "fonts --to png -o grids"},
        .options = output_.options("The file or folder to write, or - for standard output.") +
                   shaping_.options() + Options{shaping_.scale_option()},
    };
  }

  int run(const Arguments& inputs) override {
    const bool is_batch = Batch::is_called_for(inputs, output_);
    if (is_batch && !output_.to) {
      throw UsageError("to write into a folder, give --to " + writable_formats());
    }
    const Format& format = output_.format();
    shaping_.aim_at(format);
    const bool listed = shaping_.load_options().codes.has_value();
    const auto make = [&](const std::string& input, const Format&) {
      Typeface face = shaping_.load(input);
      if (const Typeface* like = shaping_.like(); like && !listed && !output_.forced) {
        about(input, [&](Notices&) { check_stand_in(face, *like); });
      }
      return face;
    };
    if (is_batch) {
      Batch batch(output_, [&](const Path&) -> const Format& { return format; });
      return batch.run(inputs, make) ? done : failed;
    }
    output_.write_font(make(inputs[0], format), inputs[0], listed);
    return done;
  }

 private:
  FontOutput output_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<Convert>(); }

}  // namespace tafnt::cli
