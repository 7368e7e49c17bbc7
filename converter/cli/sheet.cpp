#include "cli/console.h"
#include "cli/options.h"
#include "tafnt/png.h"

namespace tafnt::cli {
namespace {

class Sheet : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Draw a labelled specimen of a font.",
        .usage = "FONT -o FILE",
        .details =
            "A sheet is to look at. For a picture to edit and convert back, use \"tafnt "
            "convert FONT -o grid.png\".",
        .examples = {"SMLFONT.FNT --scale 3 -o sheet.png"},
        .options = Options{output("FILE", "The PNG to write, or - for standard output.", output_),
                           number("--thumbnail",
                                  "Draw a square of about N pixels instead, as for a file manager.",
                                  16, 4096, [this](int side) { thumbnail_ = side; })} +
                   style_options(style_) + shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    const Loaded loaded = shaping_.load(names[0]);
    const Bytes png = about(names[0], [&](Notices&) {
      return write_png(thumbnail_ ? render_thumbnail(loaded.font, *thumbnail_, style_)
                                  : render_sheet(loaded.font, style_));
    });
    write_picture(output_, png, names[0]);
    return done;
  }

 private:
  std::string output_;
  std::optional<int> thumbnail_;
  Style style_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_sheet() { return std::make_unique<Sheet>(); }

}  // namespace tafnt::cli
