#include "core/menu.h"
#include "core/numbers.h"
#include "core/palette.h"
#include "formats/gaf/file.h"
#include "formats/grid/layout.h"
#include "support/testing.h"

namespace tafnt::test {
namespace {

Bytes sample_gaf() { return bytes_of(test_file("data/sample.gaf")); }

/// Where the header of a code's frame is.
std::size_t header_of(const Bytes& file, int code) {
  return u32(file, u32(file, 12) + 40 + 8 * code);
}

void patch(Bytes& file, std::size_t at, std::size_t value, int size) {
  for (int i = 0; i < size; ++i) file.at(at + i) = static_cast<std::uint8_t>(value >> 8 * i);
}

/// Gives a code another frame, at the end of the file. Returns where its header is.
std::size_t add_frame(Bytes& file, int code, std::initializer_list<int> metrics, int flags,
                      const Bytes& data) {
  const std::size_t at = file.size();
  for (const int value : metrics) append_number(file, value, 2);
  append_number(file, 9 | flags << 8, 8);
  append_number(file, at + 24, 8);
  file.insert(file.end(), data.begin(), data.end());
  patch(file, u32(file, 12) + 40 + 8 * code, at, 4);
  return at;
}

constexpr int raw = 0;
constexpr int packed = 1;

TEST(Gaf, ReadsRawPackedAndComposedFrames) {
  Bytes file = sample_gaf();
  const std::size_t first = add_frame(file, 0xC0, {3, 2, 1, 1}, raw, {66, 9, 93, 9, 9, 67});
  add_frame(file, 0xC1, {3, 2, 1, 1}, packed, {5, 0, 0, 66, 3, 0, 93, 3, 0, 5, 0, 67});
  const std::size_t second = add_frame(file, 0xC2, {1, 1, -1, 1}, raw, {68});
  Bytes parts;
  for (const std::size_t at : {first, second}) append_number(parts, at, 4);
  add_frame(file, 0xC3, {3, 2, 1, 1}, 2 << 8, parts);

  const Typeface face = typeface(file);
  EXPECT_EQ(shades(face.glyphs[0xC0]), "#.o ..+");
  EXPECT_EQ(std::pair(face.glyphs[0xC0].left, face.glyphs[0xC0].top), std::pair(-1, -1));
  EXPECT_TRUE(same_drawing(face.glyphs[0xC0], face.glyphs[0xC1]));
  EXPECT_EQ(shades(face.glyphs[0xC3]), "#.+ ..+");
  EXPECT_EQ(saved(face, "gaf"), file) << "an unchanged font keeps even its raw frames";
  EXPECT_TRUE(diff_fonts(typeface(saved(typeface(saved(face, "png")), "gaf")), face).empty());
}

TEST(Gaf, TakesTheBoxForAMissingLetterAndDrawsIt) {
  const Typeface face = typeface(sample_gaf());
  EXPECT_EQ(format_codes(face.codes()), "0x20-0x7E");
  Notices notices;
  const Picture box = render_text(face, {"\té"}, notices);
  EXPECT_EQ(colors_of(box), colors_of(render_glyph(face, placeholder_slot)));
  EXPECT_TRUE(contains(told(notices), "drawn as a box"));
  check_text(face, as_bytes("é"), TextEncoding::utf8, notices);
  EXPECT_TRUE(contains(told(notices), "would draw a box for é"));
}

TEST(Gaf, DrawsByTheGamesRules) {
  Bytes file = sample_gaf();
  add_frame(file, 'I', {1, 4, 0, 3}, raw, {66, 66, 66, 66});
  add_frame(file, ' ', {2, 1, 0, 0}, raw, {66, 66});
  add_frame(file, 'b', {2, 1, -1, 1}, raw, {93, 93});
  const Typeface face = typeface(file);
  Notices notices;
  const Picture picture = render_text(face, {"I b", "I"}, notices);
  const auto at = [&](int x, int y) { return picture.color(x, face.y_offset + y); };
  ASSERT_EQ(picture.width(), 6);
  EXPECT_EQ(at(0, 0), Style().background);
  EXPECT_EQ(at(0, 1), (Color{0xC3, 0xC3, 0x9B}));
  EXPECT_EQ(at(1, 4), Style().background) << "the space is never drawn";
  EXPECT_EQ(at(3, 3), Style().background);
  EXPECT_EQ(at(5, 3), (Color{0x2B, 0x2B, 0x2B}));
  EXPECT_EQ(at(0, 6), Style().background);
  EXPECT_EQ(at(0, 7), at(0, 1)) << "lines are two rows more than the I apart";
}

TEST(Gaf, RefusesEveryTruncationWithAPlace) {
  const Bytes file = sample_gaf();
  for (std::size_t size = 0; size < file.size(); ++size) {
    ASSERT_TRUE(refusal([&] { typeface(ByteView(file).first(size)); }).starts_with("f: byte "))
        << size;
  }
}

TEST(Gaf, RefusesPicturesDamageAndWhatPassesALimit) {
  const auto why = [](const std::function<void(Bytes&)>& change) {
    Bytes file = sample_gaf();
    change(file);
    return refusal([&] { typeface(file); });
  };
  const auto all_frames = [](int x, int y) {
    return [=](Bytes& file) {
      for (int code = 0; code < code_count; ++code) {
        add_frame(file, code, {8, 8, x, y}, raw, Bytes(64));
      }
    };
  };
  EXPECT_TRUE(contains(why([](Bytes& f) { patch(f, u32(f, 12), 8, 2); }), "not a font"));
  EXPECT_TRUE(contains(why(all_frames(4, 4)), "not a font"));
  EXPECT_TRUE(contains(why(all_frames(0, 0)), "not a font"));
  EXPECT_EQ(why(all_frames(0, 7)), "(accepted)");
  EXPECT_TRUE(contains(why([](Bytes& f) {
                         add_frame(f, 1, {1, 1, 0, 0}, packed, {2, 0, 6, 66});
                       }),
                       "does not fit its row"));
  EXPECT_TRUE(
      contains(why([](Bytes& f) { patch(f, header_of(f, 1), 60000, 2); }), "the limit is 255"));
  EXPECT_TRUE(
      contains(why([](Bytes& file) {
                 const std::size_t large = add_frame(file, 1, {255, 255, 0, 0}, packed, Bytes(510));
                 Bytes parts;
                 for (int i = 0; i < 255; ++i) append_number(parts, large, 4);
                 for (const int code : {2, 3, 4}) {
                   add_frame(file, code, {1, 1, 0, 0}, 255 << 8, parts);
                 }
               }),
               "pixels in all"));
}

TEST(Gaf, WritesOnlyWhatIsSafeForTheGame) {
  Bytes shared = sample_gaf();
  patch(shared, u32(shared, 12) + 40 + 8 * 'B', header_of(shared, 'A'), 4);
  Notices notices;
  const Typeface aliased = load_typeface(shared, notices);
  EXPECT_TRUE(contains(told(notices), "share a header"));
  Bytes few = sample_gaf();
  patch(few, u32(few, 12), 100, 2);

  for (const Typeface& face : {aliased, typeface(few), Typeface(font_of({{'A', "#"}}))}) {
    const gaf::File file = gaf::read_file(saved(face, "gaf"));
    EXPECT_EQ(file.entry.cels.size(), 256U);
    EXPECT_TRUE(file.aliases.none());
    for (const gaf::Cel& cel : file.entry.cels) EXPECT_TRUE(cel.shape.mask);
  }
}

TEST(Gaf, ASquareOIsNotTakenForTheBox) {
  const char* const square = "### #.# #.# #.# ###";
  const Typeface back =
      typeface(saved(font_of({{'O', square}, {'H', "#.# #.# ### #.# #.#"}}), "gaf"));
  EXPECT_TRUE(back.glyphs['O']);
}

TEST(Gaf, ATagMayHavePaddingBehindIt) {
  for (const std::size_t padding : {1, 6, 32}) {
    Bytes file = saved(typeface(sample_gaf(), in_page("1251")), "gaf");
    file.resize(file.size() + padding);
    EXPECT_EQ(typeface(saved(typeface(file), "gaf")).codepage->name, "cp1251");
    EXPECT_EQ(typeface(saved(typeface(file, in_page("1250")), "gaf")).codepage->name, "cp1250");
  }
}

TEST(Gaf, AChangeKeepsTheOtherEntries) {
  // The second entry's pointer takes the place of frame 0's first pixels, so that frame is redrawn.
  Bytes file = sample_gaf();
  for (int code = 0; code < code_count; ++code) {
    if (u32(file, header_of(file, code) + 16) != 16) continue;
    add_frame(file, code, {1, 1, 0, 1}, raw, {66});
  }
  patch(file, 4, 2, 4);
  patch(file, 16, file.size(), 4);
  const Bytes second{0, 0, 0, 0, 0, 0, 0, 0, 'T', 'A', 'c', 'p'};
  append_bytes(file, second);
  file.resize(file.size() + 28);
  Typeface face = typeface(file);
  EXPECT_EQ(saved(face, "gaf"), file);

  face.glyphs[0xC0] = face.glyphs['A'];
  face.codepage = find_codepage(1251);
  const Bytes changed = saved(face, "gaf");
  EXPECT_EQ(u32(changed, 4), 2U);
  EXPECT_TRUE(as_text(changed).substr(u32(changed, 16)).starts_with(as_text(second)));
  EXPECT_TRUE(diff_fonts(typeface(changed), face).empty());
  EXPECT_EQ(typeface(changed).codepage->name, "cp1251");
}

TEST(Gaf, ATallerIMovesNoOtherLetter) {
  Typeface face = typeface(sample_gaf());
  Shape& letter = face.glyphs['I'];
  letter = reboxed(letter, box_of(letter) | Rect{0, letter.top - 2, 1, 0});
  letter.mask.set_ink(0, 0);
  letter.shades[0] = 66;
  const Typeface back = typeface(saved(face, "gaf"));
  EXPECT_EQ(back.menu_height, face.menu_height + 2);
  const auto below_pen = [](const Typeface& font) {
    return font.ascent - font.y_offset + ink_of(font.glyphs['A']).top;
  };
  EXPECT_EQ(below_pen(back), below_pen(face));
}

TEST(Gaf, RemembersItsCodePage) {
  const Bytes file = sample_gaf();
  const Bytes tagged = saved(typeface(file, in_page("1251")), "gaf");
  EXPECT_EQ(Bytes(tagged.begin(), tagged.end() - 10), file);
  EXPECT_EQ(typeface(tagged).codepage->name, "cp1251");
  EXPECT_EQ(saved(typeface(tagged), "gaf"), tagged);
}

TEST(MenuStyle, GivesPlainInkAFillAndAnOutlineAndTakesThemOffAgain) {
  const Font font = font_of({{'I', "#. #."}, {'L', "#.. ##."}, {' ', ".. .."}});
  const Typeface face = typeface(saved(font, "gaf"));
  EXPECT_EQ(shades(face.glyphs['L']), "ooo. o#oo o##o oooo");
  EXPECT_EQ(face.glyphs['L'].advance, 4);
  EXPECT_EQ(face.menu_height, 4);
  EXPECT_EQ(face.glyphs['I'].top, -3) << "capitals start one row below the pen";

  const auto [plain, told] = load(saved(face, "gaf"));
  EXPECT_EQ(art(plain.glyphs['L']).substr(plain.height * 5 - 10), ".#.. .##.");
  EXPECT_TRUE(contains(told, "without their outline"));
}

TEST(MenuStyle, IsTakenFromTheFontThatIsJoined) {
  Typeface base = typeface(sample_gaf());
  for (Shape& glyph : base.glyphs) std::ranges::replace(glyph.shades, 93, 94);
  Notices notices;
  const Typeface face = merge_fonts(base, font_of({{'H', "# #"}, {0xE9, "# #"}}), notices);
  const Shape& added = face.glyphs[0xE9];
  EXPECT_EQ(std::ranges::count(added.shades, 94), 10);
  EXPECT_EQ(ink_of(added).bottom, ink_of(face.glyphs['H']).bottom);
  EXPECT_EQ(diff_fonts(base, face).slots, std::vector{0xE9});
}

TEST(MenuGrid, KeepsEveryIndexAdvanceAndPlace) {
  std::mt19937 random(8);
  for (int round = 0; round < 10; ++round) {
    Typeface face = typeface(sample_gaf());
    for (int code = 0x7F; code < code_count; ++code) {
      const auto below = [&](int end) { return static_cast<int>(random() % end); };
      const int width = 1 + below(round == 0 ? 200 : 12);
      const Rect box{0, 0, width, 1 + below(9)};
      Shape glyph = drawn_shape(width, box, [&](const Sketch& sketch) {
        for (int i = 0; i < width * box.height(); i += 1 + below(2)) {
          sketch.set(i % width, i / width, static_cast<std::uint8_t>(round + below(246)));
        }
      });
      glyph.left = below(3) == 0 ? below(9) - 4 : 0;
      glyph.top = below(20) == 0 ? -300 : -below(9);
      face.glyphs[code] = glyph;
    }
    const Bytes file = saved(face, "gaf");
    const Typeface back = typeface(saved(typeface(saved(typeface(file), "png")), "gaf"));
    for (int slot = 0; slot < slot_count; ++slot) {
      ASSERT_TRUE(same_drawing(back.glyphs[slot], face.glyphs[slot])) << round << ' ' << slot;
    }
  }
}

TEST(MenuGrid, APaintedColourBecomesTheNearestInThePalette) {
  const Typeface face = typeface(sample_gaf());
  const auto layout = grid::Layout::of(face, roomy_cell_width(face));
  std::vector<Color> pixels = colors_of(draw_grid(face, layout.cell_width));
  const auto read = [&] {
    Notices notices;
    return read_grid({layout.width(), layout.height(), pixels.data()}, notices).face;
  };
  Color* const cell = &pixels[layout.y(0xC0) * layout.width() + layout.x(0xC0)];
  cell[0] = {250, 4, 2};
  cell[2] = grid::clear_color;
  const Shape glyph = read().glyphs[0xC0];
  EXPECT_EQ(glyph.advance, 3);
  EXPECT_EQ(ink_of(glyph).width(), 1);
  EXPECT_EQ(palette_color(glyph.shades[0]), (Color{255, 0, 0}));

  pixels[layout.width() + 2] = {0, 0, 0};
  EXPECT_TRUE(contains(refusal(read), "header strip"));
}

}  // namespace
}  // namespace tafnt::test
