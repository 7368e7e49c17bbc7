#include "targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "bdf/reader.h"
#include "bdf/writer.h"
#include "core/shapes.h"
#include "formats/grid/read.h"
#include "formats/table.h"
#include "game/language/table.h"
#include "support/archive.h"
#include "support/fonts.h"

namespace tafnt::fuzz {
namespace {

void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", property);
  std::abort();
}

/// Only here may Error be thrown: elsewhere it is a finding.
template <typename Step>
auto attempt(const Step& step) -> std::optional<decltype(step())> {
  try {
    return step();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void require_round_trips(const Font& font) {
  Notices notices;
  require(load_font(test::saved(font, "bdf"), notices).font == font, "a font survives BDF");
  if (const auto file = attempt([&] { return write_fnt(font); })) {
    LoadOptions options;
    options.codepage = font.codepage;
    Font back = load_font(*file, notices, options).font;
    // The placeholder gives way where nothing else makes room.
    if (file->size() > 50'000) back.glyphs[placeholder_slot] = font.glyphs[placeholder_slot];
    require(back == font, "a font survives FNT");
  }
  require(notices.empty(), "our own files give no warning");
}

/// A sound grid with the input as brush strokes, since random pixels never pass the strip's check.
std::optional<Grid> read_painted_grid(ByteView input) {
  if (input.size() < 4) return std::nullopt;
  Font font;
  font.height = 1 + input[0] % 6;
  font.glyphs['A'] = Glyph(1, font.height);
  const Picture picture = draw_grid(font, 1 + input[1] % 10);
  std::vector<Color> pixels = test::colors_of(picture);
  for (ByteView rest = input.subspan(4); rest.size() >= 6; rest = rest.subspan(6)) {
    pixels[(rest[0] % picture.height()) * picture.width() + rest[1] % picture.width()] = {
        rest[2], rest[3], rest[4], rest[5]};
  }
  const ColorView view{std::max(picture.width() - input[2] / 2, 1),
                       std::max(picture.height() - input[3], 1), pixels.data()};
  Notices notices;
  return attempt([&] {
    return read_grid(view, notices, input[2] % 2 ? OnDamage::salvage : OnDamage::refuse);
  });
}

}  // namespace

bool fnt(ByteView input) {
  Notices notices;
  LoadOptions options;
  options.on_damage = OnDamage::salvage;
  const auto font =
      attempt([&] { return cells_of(load_as(fnt_format(), input, notices, options)); });
  if (font) require_round_trips(*font);
  return font.has_value();
}

bool gaf(ByteView input) {
  Notices notices;
  auto face = attempt([&] { return load_as(*format_named("gaf"), input, notices); });
  if (!face) return false;
  attempt([&] { return write_fnt(load_font(input, notices).font); });
  attempt([&] { return render_text(*face, {"Ab \x7F"}, notices); });
  face->origin.file.reset();  // Or the writer would hand the input back.
  for (const char* format : {"gaf", "png"}) {
    const auto file = attempt([&] { return test::saved(*face, format); });
    // What was a font by a narrow margin may no longer pass for one, once its frames are cropped.
    const auto back = file ? attempt([&] { return load_typeface(*file, notices); }) : std::nullopt;
    for (int code = 1; back && code < code_count; ++code) {
      const Shape& glyph = face->glyphs[code];
      const int shift = (face->ascent - face->y_offset) - (back->ascent - back->y_offset);
      const bool is_frame = glyph.advance >= std::max(ink_of(glyph).width(), 1);
      require(!is_frame || same_drawing(glyph, back->drawn(code), shift), "a menu glyph survives");
    }
  }
  return true;
}

bool bdf(ByteView input) {
  std::vector<::bdf::Warning> warnings;
  std::optional<::bdf::Font> parsed;
  try {
    parsed = ::bdf::read(as_text(input), warnings);
  } catch (const ::bdf::Error&) {
    return false;
  }
  const std::string text = ::bdf::write(*parsed);
  const ::bdf::Font again = ::bdf::read(text, warnings);
  require(again.bitmaps == parsed->bitmaps && again.glyphs.size() == parsed->glyphs.size(),
          "BDF glyphs survive");

  // The length picks the options, so that a plain BDF is a good seed.
  LoadOptions options;
  if (input.size() % 2 != 0) options.fit = Fit::clip;
  if (input.size() % 3 == 0) options.height = 5;
  if (input.size() % 5 == 0) options.like = Frame{.height = 6, .y_offset = 1, .baseline = 4};
  if (input.size() % 7 == 0) options.spacing = -2;
  Notices notices;
  const auto loaded = attempt([&] { return load_font(input, notices, options); });
  if (loaded) require_round_trips(loaded->font);
  return true;
}

bool grid(ByteView input) {
  Notices notices;
  constexpr int side = 400;  // Larger pictures are only slower.
  const auto read = is_png(input) ? attempt([&] {
    return tafnt::grid::read_raster(read_png_raster(input, side).raster, notices, OnDamage::refuse);
  })
                                  : read_painted_grid(input);
  if (!read) return false;
  const Picture picture = draw_grid(read->face, read->cell_width);
  const Grid again =
      read_grid({picture.width(), picture.height(), test::colors_of(picture).data()}, notices);
  require(diff_fonts(again.face, read->face).empty() && again.cell_width == read->cell_width,
          "a grid survives");
  require(diff_fonts(tafnt::grid::read_raster(picture, notices, OnDamage::refuse).face, again.face)
              .empty(),
          "a grid's indexes read as its colours do");
  return true;
}

bool hpi(ByteView input) {
  const auto archive = attempt([&] {
    return Archive(test::source_of({input.begin(), input.end()}));
  });
  if (!archive) return false;
  for (const Archive::Entry& entry : archive->entries()) {
    const auto content = attempt([&] { return archive->unpack(entry); });
    if (!content) return false;
    const auto packing = static_cast<test::Packing>(input.size() % 3);
    const Archive again(
        test::source_of(test::pack({{"x", std::string(as_text(*content))}}, packing, input[12])));
    require(again.unpack(again.entries().at(0)) == *content, "a file survives packing");
  }
  return true;
}

bool codes(ByteView input) {
  const auto set = attempt([&] { return parse_codes(as_text(input)); });
  if (set) require(parse_codes(format_codes(*set)) == *set, "a code list survives");
  return set.has_value();
}

bool tdf(ByteView input) {
  using namespace language;
  Log log;
  const Passages added{{"t", 1, "one", "A"}, {"t", 2, "two\nlines", "New"}};
  const auto table = attempt([&] { return with_language(as_text(input), "L", added, "\n", log); });
  if (!table) return false;

  const tdf::Document before(as_text(input));
  const tdf::Document after(*table);
  require(std::ranges::count(before.values(), '\n') == std::ranges::count(input, '\n'),
          "values keep their lines");
  values_of(before, "t", "L", log);
  const Passages found = values_of(after, "t", "L", log);
  for (const Passage& passage : added) {
    const auto is_it = [&](const Passage& each) {
      return each.english == passage.english && each.text == passage.text;
    };
    require(log.has_faults() || std::ranges::any_of(found, is_it), "an added value is read back");
  }
  return true;
}

bool extend(ByteView input) {
  Notices notices;
  LoadOptions options;
  options.codepage = find_codepage(1250 + static_cast<int>(input.size() % 8));
  const auto before = attempt([&] { return load_base(input, notices, options); });
  constexpr int tallest = 40;  // Taller fonts are only slower.
  if (!before || before->height() > tallest) return false;
  Typeface after = *before;
  extend_font(after, notices);
  const Differences differences = diff_fonts(*before, after);
  require(after.height() == before->height() && after.y_offset == before->y_offset,
          "the rows stay");
  require(std::ranges::none_of(differences.slots,
                               [&](int slot) { return slot < 0x80 && before->glyphs[slot]; }),
          "ASCII stays");
  if (!after.is_menu()) cells_of(after);  // It throws for ink outside a cell.

  options.scale = 1 + static_cast<double>(input.size() % 13) / 8;
  options.codepage = nullptr;
  if (const auto large = attempt([&] { return load_typeface(input, notices, options); })) {
    require(large->codes() == load_typeface(input, notices).codes(), "no glyph is lost to a scale");
  }
  return true;
}

}  // namespace tafnt::fuzz
