"""Our files in other people's font tools, and theirs in ours."""

import json
import os
import struct
import zlib
from pathlib import Path

import harness
from harness import DEJAVU, SAMPLE, decode, generated, need, pillow, retail_fonts, run, tafnt


def fontforge(script):
    need("fontforge")
    run("fontforge", "-quiet", "-lang=ff", "-c", script)


class Tools(harness.InFolder):
    def convert(self, source, target, *options):
        """Convert, with not so much as a note."""
        self.assertEqual(tafnt("convert", source, "-o", target, *options).stderr, b"")

    def through_fontforge(self, font, change=""):
        self.convert(font, "in.bdf")
        fontforge(f'Open("in.bdf"); {change} Generate("out.", "bdf")')
        (saved,) = Path().glob("out-*.bdf")
        self.convert(saved, "out.fnt")
        saved.unlink()

    def check_pcf(self, fonts):
        need("bdftopcf", "pcf2bdf")
        for font in fonts:
            self.convert(font, "in.bdf")
            self.assertEqual(run("bdftopcf", "-o", "a.pcf", "in.bdf").stderr, b"")
            run("pcf2bdf", "-o", "out.bdf", "a.pcf")
            for source in ("out.bdf", "a.pcf"):
                self.convert(source, "out.fnt")
                self.assert_same("out.fnt", font)

    def test_fontforge_keeps_the_sample(self):
        self.through_fontforge(SAMPLE)
        self.assert_same("out.fnt", SAMPLE)

    def test_fontforge_keeps_retail_fonts(self):
        for font in retail_fonts():
            self.through_fontforge(font)
            self.assert_same("out.fnt", font)

    def test_a_pixel_and_a_width_changed_in_fontforge_come_back(self):
        # Its scripts cannot paint, but they can move a one-pixel glyph and set a width.
        self.through_fontforge(
            SAMPLE, 'Select(0u2E); Move(0, 91); Select(0u41); SetWidth(818);')
        y_offset, glyphs = decode(SAMPLE)
        glyphs[0x2E] = glyphs[0x2E][1:] + [".."]
        glyphs[0x41] = [row + "..." for row in glyphs[0x41]]
        self.assertEqual(decode("out.fnt"), (y_offset, glyphs))

    def test_pcf_keeps_the_sample_and_generated_fonts(self):
        self.check_pcf([SAMPLE, *generated(Path("in"))])

    def test_pcf_keeps_retail_fonts(self):
        self.check_pcf(retail_fonts())

    def test_pillow_draws_what_render_draws(self):
        Image, ImageDraw, ImageFont = map(pillow, ("Image", "ImageDraw", "ImageFont"))
        text = "Big Bertha, 100%!"
        self.convert(SAMPLE, "a.bdf")
        tafnt("render", SAMPLE, "--text", text, "-o", "a.png")
        with Image.open("a.png") as ours:
            theirs = Image.new("L", ours.size, 255)
            font = ImageFont.truetype("a.bdf", 11, layout_engine=ImageFont.Layout.BASIC)
            ImageDraw.Draw(theirs).text((0, 0), text, font=font, fill=0)
            self.assertEqual(ours.convert("L").tobytes(), theirs.tobytes())

    def test_an_otb_gives_its_glyphs_and_its_code_page_back(self):
        font = harness.ROOT / "tests/data/stored/v1.bdf"
        fontforge(f'Open("{font}"); Generate("a.", "otb")')
        tafnt("convert", "a.otb", "-o", "a.fnt")
        tafnt("convert", font, "-o", "expected.fnt")
        self.assertEqual(decode("a.fnt"), decode("expected.fnt"))
        self.assertIn(b"cp1251", tafnt("info", "a.fnt").stdout)

    def check_truetype(self, fonts):
        need("ots-sanitize", "fontlint")
        for font in fonts:
            self.convert(font, "a.ttf")
            run("ots-sanitize", "a.ttf", "clean.ttf")
            run("fontlint", "a.ttf")
            for source in ("a.ttf", "clean.ttf"):
                self.convert(source, "back.fnt")
                self.assert_same("back.fnt", font)

    def test_our_truetype_is_valid_and_comes_back(self):
        tafnt("convert", harness.ROOT / "tests/data/stored/v1.bdf", "-o", "1 шрифт (2).fnt")
        self.check_truetype([SAMPLE, "1 шрифт (2).fnt"])

    def test_retail_fonts_as_truetype_are_valid_and_come_back(self):
        self.check_truetype(retail_fonts())

    def test_our_truetype_survives_fontforge(self):
        self.convert(SAMPLE, "a.ttf")
        fontforge('Open("a.ttf"); Generate("b.ttf")')
        tafnt("diff", "b.ttf", SAMPLE, "--codes", "0x20-0xFF")

    def test_other_outline_formats_convert(self):
        need(DEJAVU)
        names = ["a.otf", "a.pfb", "a.woff"]
        bold = DEJAVU.with_stem("DejaVuSans-Bold")
        saves = "".join(f'Generate("{name}");' for name in names)
        fontforge(f'Open("{DEJAVU}"); Select(0u20, 0u7E); SelectInvert(); Clear(); {saves}')
        for name in names:
            tafnt("convert", name, "--size", 12, "--codes", "0x20-0x7E", "-o", "a.fnt")
            self.assertEqual(sorted(decode("a.fnt")[1]), list(range(0x20, 0x7F)), name)

        write_collection("a.ttc", [DEJAVU, bold])
        self.assertIn(b"--face", tafnt("convert", "a.ttc", "-o", "a.fnt").stderr)
        tafnt("diff", "a.fnt", DEJAVU)
        tafnt("convert", "a.ttc", "--face", 1, "-o", "b.fnt")
        tafnt("diff", "b.fnt", bold)

    def test_a_font_with_only_a_mac_charmap_is_recoded(self):
        need(DEJAVU)
        data = bytearray(DEJAVU.read_bytes())
        cmap = struct.unpack_from(">I", data, data.index(b"cmap") + 8)[0]
        records = [data[cmap + 4 + 8 * i:][:8] for i in range(data[cmap + 3])]
        (mac,) = [record for record in records if record.startswith(b"\0\1\0\0")]
        data[cmap + 3], data[cmap + 4:cmap + 12] = 1, mac
        data[data.index(b"post")] = ord("q")  # Or FreeType makes a Unicode map from glyph names.
        Path("mac.ttf").write_bytes(data)
        tafnt("diff", "mac.ttf", DEJAVU, "--codes", "0x20-0x7E,0xE9,0xFC")

    def test_a_grid_is_read_in_any_colour_type_and_depth(self):
        self.convert(SAMPLE, "grid.png")
        with pillow("Image").open("grid.png") as grid:
            for mode in ("RGB", "RGBA", "L", "LA"):
                grid.convert(mode).save(f"{mode}.png")
            grey = grid.convert("L")
        write_deep_interlaced("deep.png", grey)
        for name in ("RGB", "RGBA", "L", "LA", "deep"):
            self.convert(f"{name}.png", "out.fnt")
            self.assert_same("out.fnt", SAMPLE)

    def test_a_type_1_font_without_ascii_is_still_unicode(self):
        need(DEJAVU)
        fontforge(f'Open("{DEJAVU}"); Select(0u410, 0u44F); SelectInvert(); Clear();'
                  'Reencode("koi8-r"); Generate("a.pfb")')
        tafnt("convert", "a.pfb", "--codepage", "cp866", "-o", "a.fnt")
        self.assertEqual(sorted(decode("a.fnt")[1]),
                         [0x20, *range(0x80, 0xB0), *range(0xE0, 0xF0)])

    def test_a_type_1_symbol_font_keeps_its_bytes(self):
        need(DEJAVU)
        fontforge(f'Open("{DEJAVU}"); Select(0u31); SelectMore(0u3B1); SelectInvert(); Clear();'
                  'Reencode("iso8859-7"); Generate("a.pfb")')
        tafnt("convert", "a.pfb", "-o", "a.fnt")
        self.assertEqual(sorted(decode("a.fnt")[1]), [0x20, 0x31, 0xE1])

    def test_freetypes_environment_changes_nothing(self):
        need(DEJAVU)
        tafnt("convert", DEJAVU, "-o", "a.fnt")
        settings = {"FREETYPE_PROPERTIES": "truetype:interpreter-version=35"}
        tafnt("diff", DEJAVU, "a.fnt", env={**os.environ, **settings})

    def test_one_damaged_outline_is_refused_or_salvaged(self):
        need(DEJAVU)
        data = bytearray(DEJAVU.read_bytes())
        glyf, loca = (struct.unpack_from(">I", data, data.index(tag) + 8)[0]
                      for tag in (b"glyf", b"loca"))
        at = glyf + struct.unpack_from(">I", data, loca + 4 * 4)[0]  # Glyph 4 is the "!".
        data[at:at + 2] = b"\x7f\xff"
        Path("a.ttf").write_bytes(data)
        self.assertIn(b"code 0x21", tafnt("convert", "a.ttf", "-o", "a.fnt", status=1).stderr)
        self.assertIn(b"0x21", tafnt("convert", "a.ttf", "-o", "a.fnt", "--salvage").stderr)
        self.assertEqual(sorted(decode("a.fnt")[1])[:2], [0x20, 0x22])

    def test_any_name_stays_data_in_json_bdf_and_messages(self):
        need("bdftopcf")
        for name in ('a"b', "x\nENDFONT", "\x1b[2J-*", "\udcff", "ж" * 120, "q" * 250):
            Path(f"{name}.fnt").write_bytes(SAMPLE.read_bytes())
            self.convert(f"{name}.fnt", "a.bdf")
            self.assertEqual(run("bdftopcf", "a.bdf").stderr, b"")
            self.assertEqual(pillow("ImageFont").truetype("a.bdf", 11).getlength("A"), 6)
            for command in ("info", "check"):
                (report,) = json.loads(tafnt(command, f"{name}.fnt", "--json").stdout)
                self.assertEqual(report["file"], name.replace("\udcff", "\ufffd") + ".fnt")
                shown = tafnt(command, f"{name}.fnt", f"{name}.no", status=1)
                self.assertNotIn("\x1b", (shown.stdout + shown.stderr).decode())


def write_collection(path, fonts):
    """Join TrueType fonts into a .ttc, moving each one's table offsets."""
    body, starts = bytearray(), []
    for font in fonts:
        data, start = bytearray(font.read_bytes()), 12 + 4 * len(fonts) + len(body)
        for at in range(20, 20 + 16 * data[5], 16):
            struct.pack_into(">I", data, at, struct.unpack_from(">I", data, at)[0] + start)
        starts.append(start)
        body += data + bytes(-len(data) % 4)
    header = struct.pack(f">4sII{len(fonts)}I", b"ttcf", 0x10000, len(fonts), *starts)
    Path(path).write_bytes(header + body)


def write_deep_interlaced(path, grey):
    """A 16-bit grey Adam7 PNG, with a gamma tag that its pixels do not follow."""
    passes = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
              (0, 1, 1, 2))
    rows = b"".join(
        b"\0" + b"".join(bytes([grey.getpixel((x, y))] * 2) for x in range(left, grey.width, dx))
        for left, top, dx, dy in passes for y in range(top, grey.height, dy))
    header = struct.pack(">IIBBBBB", *grey.size, 16, 0, 0, 0, 1)
    gamma = b"gAMA" + struct.pack(">I", 100_000)
    Path(path).write_bytes(harness.png_file(header, zlib.compress(rows), gamma))


if __name__ == "__main__":
    harness.main()
