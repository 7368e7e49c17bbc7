#include "cli/console.h"
#include "cli/output.h"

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
        .options = output_.options("FILE", "The PNG to write, or - for standard output.") +
                   Options{number("--thumbnail",
                                  "Draw a square of about N pixels instead, as for a file manager.",
                                  16, 4096, [this](int side) { thumbnail_ = side; })} +
                   style_options(style_) + shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    const Typeface face = shaping_.load(names[0]);
    output_.write_picture(about(names[0], [&](Notices&) {
      return thumbnail_ ? render_thumbnail(face, *thumbnail_, style_) : render_sheet(face, style_);
    }));
    return done;
  }

 private:
  Output output_;
  std::optional<int> thumbnail_;
  Style style_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_sheet() { return std::make_unique<Sheet>(); }

}  // namespace tafnt::cli
