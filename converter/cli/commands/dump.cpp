#include <fmt/core.h>

#include <utility>

#include "cli/console.h"
#include "cli/output.h"
#include "cli/parallel.h"
#include "tafnt/png.h"

namespace tafnt::cli {
namespace {

constexpr std::int64_t max_dump_area = 10 * max_picture_area;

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
    about(names[0], [&](Notices&) {
      std::int64_t width = 0;
      for (const Shape& glyph : face.glyphs) width += glyph.advance;
      const std::int64_t area = width * face.height() * style_.scale * style_.scale;
      if (area <= max_dump_area) return;
      throw Error(Error::Kind::refused,
                  fmt::format("the pictures would have {} pixels in all, and the limit is {}", area,
                              max_dump_area));
    });
    about(output_.name, [&](Notices&) { make_folder(to_path(output_.name)); });
    for (int slot = 0; slot < slot_count; ++slot) {
      if (!face.glyphs[slot]) clear_stale(slot);
    }
    std::vector<int> slots;
    for (int slot = 0; slot < slot_count; ++slot) {
      if (face.glyphs[slot]) slots.push_back(slot);
    }
    // After one failure the rest would only repeat its message.
    bool has_failed = false;
    const auto prepare = [&](std::size_t index) -> Finish {
      const int slot = slots[index];
      return [this, slot, &has_failed, png = about(names[0], [&](Notices&) {
                                         return write_png(render_glyph(face, slot, style_));
                                       })] {
        if (std::exchange(has_failed, true)) return;
        output_.write_derived(path_of(slot), png, Existing::discard);
        has_failed = false;
      };
    };
    return run_in_parallel(slots.size(), prepare) ? done : failed;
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
