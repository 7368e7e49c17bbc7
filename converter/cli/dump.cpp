#include "cli/console.h"
#include "cli/options.h"
#include "tafnt/png.h"

namespace tafnt::cli {
namespace {

class Dump : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Write one PNG for each glyph.",
        .usage = "FONT -o FOLDER",
        .details =
            "The files are named by code, such as 0x41.png, so that A and a do not collide "
            "on a disk that ignores letter case.",
        .examples = {"SMLFONT.FNT --bg transparent -o glyphs"},
        .options =
            Options{output("FOLDER", "The folder to write into.", folder_), force(existing_)} +
            style_options(style_) + shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    if (folder_ == "-") throw UsageError("-o must name a folder");
    const Loaded loaded = shaping_.load(names[0]);
    about(folder_, [&](Notices&) { make_folder(to_path(folder_)); });
    for (int slot = 0; slot < slot_count; ++slot) {
      const Glyph& glyph = loaded.font.glyphs[slot];
      if (!glyph) continue;
      const Bytes png =
          about(names[0], [&](Notices&) { return write_png(render_glyph(glyph, style_)); });
      write_derived(to_path(folder_) / (slot_name(slot) + ".png"), png, existing_);
    }
    return done;
  }

 private:
  std::string folder_;
  Existing existing_ = Existing::keep;
  Style style_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_dump() { return std::make_unique<Dump>(); }

}  // namespace tafnt::cli
