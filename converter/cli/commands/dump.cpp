#include "cli/console.h"
#include "cli/output.h"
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
            "on a disk that ignores letter case. --force also removes those of an earlier font.",
        .examples = {"SMLFONT.FNT --bg transparent -o glyphs"},
        .options = output_.options("FOLDER", "The folder to write into.") + style_options(style_) +
                   shaping_.options(),
    };
  }

  int run(const Arguments& names) override {
    if (output_.name == "-") throw UsageError("-o must name a folder");
    const Typeface face = shaping_.load(names[0]);
    about(output_.name, [&](Notices&) { make_folder(to_path(output_.name)); });
    for (int slot = 0; slot < slot_count; ++slot) {
      if (!face.glyphs[slot]) clear_stale(slot);
    }
    for (int slot = 0; slot < slot_count; ++slot) {
      if (!face.glyphs[slot]) continue;
      const Bytes png =
          about(names[0], [&](Notices&) { return write_png(render_glyph(face, slot, style_)); });
      output_.write_derived(path_of(slot), png);
    }
    return done;
  }

 private:
  Path path_of(int slot) const { return to_path(output_.name) / (slot_name(slot) + ".png"); }

  /// A glyph of an earlier font would pass for one of this font.
  void clear_stale(int slot) {
    const Path path = path_of(slot);
    if (!is_present(path)) return;
    const std::optional<CodeSet>& listed = shaping_.load_options().codes;
    about(to_utf8(path), [&](Notices&) {
      if (output_.forced) return remove_file(path);
      if (listed && slot < code_count && !(*listed)[slot]) return;
      throw Error(Error::Kind::refused, "this is a glyph of another font, and would be removed",
                  {Remedy::force});
    });
  }

  Output output_;
  Style style_;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_dump() { return std::make_unique<Dump>(); }

}  // namespace tafnt::cli
