"""The plug-in in a real GIMP, of whichever version it was built for."""

import shutil
import tempfile
from pathlib import Path

import harness
from harness import DEJAVU, ROOT, SAMPLE, decode, generated, need, pillow, retail_fonts, tafnt
from headless_gimp import GIMP3, Gimp, quoted

STORED = ROOT / "tests/data/stored"
HEIGHT, CELL_WIDTH = 11, 15  # Of the sample's grid.
BLACK, WHITE = 0, 255


def cell(code):
    """The top left pixel of a cell of the sample's grid, as docs/grid.md gives it."""
    code = ord(code) if isinstance(code, str) else code
    return 17 + code % 16 * (CELL_WIDTH + 2), 12 + code // 16 * (HEIGHT + 2)


def column(code, x, top=0, bottom=HEIGHT - 1):
    left, y = cell(code)
    return f"{left + x} {y + top} {y + bottom}"


def select(code, width=CELL_WIDTH):
    return "(select image {} {} {} {})".format(*cell(code), width, HEIGHT)


def edit(target, change="", source=SAMPLE):
    return f"(edit {quoted(source)} {quoted(target)} (lambda (image) {change} #t))"


def settings(y_offset=128, above=0, below=0, width=0, page=""):
    arguments = f"{y_offset} {above} {below} {width} {quoted(page)}"
    return f"(plug-in-tafnt-settings RUN-NONINTERACTIVE image {arguments})"


def pieces(rows):
    """How many pieces the ink is in, where pixels that meet at a corner hold together."""
    ink = {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}
    count = 0
    while ink:
        count, edge = count + 1, {ink.pop()}
        while edge:
            edge = ink & {(x + i, y + j) for x, y in edge for i in (-1, 0, 1) for j in (-1, 0, 1)}
            ink -= edge
    return count


class Plugin(harness.InFolder):
    @classmethod
    def setUpClass(cls):
        profile = tempfile.TemporaryDirectory(prefix="tafnt-gimp-")
        cls.addClassCleanup(profile.cleanup)
        cls.gimp = Gimp(profile.name)

    def export(self, changes, source=SAMPLE):
        """Make each change to a fresh image, and export it under the change's name."""
        cases = {name: edit(f"{name}.fnt", change, source) for name, change in changes.items()}
        self.assertEqual(self.gimp.run(cases), dict.fromkeys(cases, "ok"))

    def check_round_trips(self, fonts):
        cases = {}
        for n, font in enumerate(fonts):
            cases[f"{n}-plain"] = edit(
                f"{n}-plain.fnt", f'(save image "{n}.xcf") (save-png image "{n}.png")', font)
            cases[f"{n}-xcf"] = edit(f"{n}-xcf.fnt", "", f"{n}.xcf")
            for way in ("convert-rgb", "convert-grayscale", "flatten"):
                cases[f"{n}-{way}"] = edit(f"{n}-{way}.fnt", f"(gimp-image-{way} image)", font)
        self.assertEqual(self.gimp.run(cases), dict.fromkeys(cases, "ok"))
        for n, font in enumerate(fonts):
            tafnt("convert", f"{n}.png", "-o", f"{n}-png.fnt")
            results = list(Path().glob(f"{n}-*.fnt"))
            self.assertEqual(len(results), 6)
            for result in results:
                self.assert_same(result, font)

    def test_sample_and_extreme_fonts_come_back_byte_for_byte(self):
        self.check_round_trips([SAMPLE, *generated(Path("in"))])

    def test_retail_fonts_come_back_byte_for_byte(self):
        self.check_round_trips(retail_fonts())

    def check_menu_fonts(self, fonts):
        cases = {}
        for n, font in enumerate(fonts):
            cases[f"{n}-plain"] = edit(
                f"{n}-plain.gaf", f'(save image "{n}.xcf") (save-png image "{n}.png")', font)
            cases[f"{n}-xcf"] = edit(f"{n}-xcf.gaf", "", f"{n}.xcf")
            cases[f"{n}-flat"] = edit(f"{n}-flat.gaf", "(gimp-image-flatten image)", font)
            cases[f"{n}-settings"] = edit(f"{n}-settings.gaf", settings(above=2, width=30), font)
        self.assertEqual(self.gimp.run(cases), dict.fromkeys(cases, "ok"))
        for name in cases:
            tafnt("diff", f"{name}.gaf", fonts[int(name[0])])
            tafnt("diff", f"{name[0]}.png", fonts[int(name[0])])

    def test_the_sample_menu_font_draws_the_same(self):
        self.check_menu_fonts([harness.MENU_SAMPLE])

    def test_retail_menu_fonts_draw_the_same_and_other_gafs_are_left(self):
        anims = retail_fonts()[0].parents[1] / "game/anims"
        self.check_menu_fonts(sorted(anims.glob("hattfont*")))
        result = self.gimp.run({"picture": edit("a.gaf", "", anims / "AMMO.GAF")})
        self.assertIn("AMMO.GAF: this GAF is a picture or an animation", result["picture"])

    def test_stored_files_open_whole(self):
        for name in ("v1.xcf", "v1.png", "v2.xcf", "v2.png"):
            self.export({name: ""}, STORED / name)
            tafnt("convert", STORED / "v1.fnt", "--codepage", "cp1251", "-o", "tagged.fnt")
            self.assert_same(f"{name}.fnt", "tagged.fnt")
        self.gimp.run({"menu": edit("menu.gaf", "", STORED / "v2-menu.xcf")})
        tafnt("diff", "menu.gaf", STORED / "v2.gaf")

    def test_the_image_is_indexed_and_export_leaves_it_alone(self):
        results = self.gimp.run({
            "open": f"(define picture (open {quoted(SAMPLE)}))" + """
                (gimp-image-clean-all picture) (save picture "a.fnt")
                (list (= (car (base-type picture)) INDEXED) (palette-size picture)
                      (layer-names picture) (gimp-image-is-dirty picture)
                      (gimp-item-get-lock-content (cadr (layers picture))))""",
            "grid": f"(define picture (open {quoted(SAMPLE)}))" + """
                (map inexact->exact (append (gimp-image-grid-get-spacing picture)
                                            (gimp-image-grid-get-offset picture)))""",
            "thumbnail": f"(size-of (thumbnail {quoted(SAMPLE)}))",
        })
        self.assertEqual(results["open"], "(#t 5 (Glyphs Backdrop) (0) (1))")
        self.assertEqual(results["grid"], "(17 13 17 12)")
        self.assertEqual(results["thumbnail"], "(128 128)")

    def test_edits_give_exactly_the_expected_font(self):
        y_offset, glyphs = decode(SAMPLE)
        a, x, y = glyphs[65], *cell(0xC0)
        edits = {
            "pixel": (f"(pencil image {BLACK} {column('A', 0, 0, 0)})", 65, ["#....."] + a[1:]),
            "widen": (f"(pencil image {WHITE} {column('A', 6)})", 65, [row + "." for row in a]),
            "narrow": (f"(eraser image {column('A', 5)})", 65, [row[:5] for row in a]),
            "add": (f"(pencil image {BLACK} {column(0xC0, 1)})", 0xC0, [".#"] * HEIGHT),
            "delete": (f"{select('A')} (gimp-drawable-edit-clear (top image))", 65, None),
            "paste": (f"{select('A', 6)} "
                      f"(gimp-layer-set-offsets (copy-and-paste (top image)) {x} {y})", 0xC0, a),
            "layer": (f"(add-on-top image (new-layer image) {x} {y}) (use-colour {BLACK}) "
                      "(gimp-drawable-fill (top image) FILL-FOREGROUND)",
                      0xC0, ["#" * 8] * 8 + ["." * 8] * 3),
        }
        self.export({name: change for name, (change, _, _) in edits.items()})
        for name, (_, code, rows) in edits.items():
            expected = {key: value for key, value in {**glyphs, code: rows}.items() if value}
            self.assertEqual(decode(f"{name}.fnt"), (y_offset, expected), name)

    def test_a_large_grid_reads_alike_from_its_indexes_and_from_gimps_composite(self):
        tafnt("convert", SAMPLE, "--scale", 12, "--codes", "0x41-0x44", "-o", "large.fnt")
        x, y = 17 + 138, 12 + 4 * 134  # The cell of A.
        changes = {
            "hard": f"(pencil image {BLACK} {x} {y} {y + 9}) (eraser image {x + 71} {y} {y + 131})",
            "soft": f"(soft-stroke image {x} {y} 3)",
            "hidden": "(gimp-image-insert-layer image (car (gimp-layer-copy (top image) 0)) 0 0)"
                      f"(pencil image {BLACK} {x} {y} {y + 9}) "
                      "(gimp-item-set-visible (top image) 0)",
        }
        small_layer = "(add-on-top image (new-layer image) 1 1)"  # This takes the composite.
        twins = {f"{name}-2": change + small_layer for name, change in changes.items()}
        self.export(changes | twins, "large.fnt")
        for name in changes:
            self.assert_same(f"{name}.fnt", f"{name}-2.fnt")
            self.assertEqual(decode(f"{name}.fnt") == decode("large.fnt"), name == "hidden")

    def test_a_glyph_below_the_first_code_lowers_it(self):
        self.export({"low": f"(pencil image {BLACK} {column(3, 0)})"}, STORED / "v1.fnt")
        y_offset, glyphs = decode(STORED / "v1.fnt")
        self.assertEqual(decode("low.fnt"), (y_offset, {**glyphs, 3: ["#"] * HEIGHT}))
        self.assertEqual(Path("low.fnt").read_bytes()[3], 3)

    def test_a_soft_text_layer_reads_alike_on_the_backdrop_and_on_paper(self):
        need(DEJAVU)
        text = '(use-colour 0) (add-on-top image (text-layer image "H" 10) {} {})'
        text = text.format(*cell(0xC0))
        paper = f"{select(0xC0)} (use-colour 255) (gimp-drawable-edit-fill (top image) 0)"
        self.export({"bare": text, "paper": paper + text})
        bare, boxed = (decode(f"{name}.fnt")[1][0xC0] for name in ("bare", "paper"))
        self.assertGreater("".join(bare).count("#"), 8)
        self.assertEqual([row.ljust(CELL_WIDTH, ".") for row in bare], boxed)

    def test_soft_strokes_and_typed_letters_stay_in_one_piece(self):
        need(DEJAVU)
        change = "".join(f"{select(code)} (use-colour 255) (gimp-drawable-edit-fill (top image) 0)"
                         for code in range(0xC0, 0xC3)) + "(gimp-selection-none image)"
        strokes = [(row + n, n + 1) for row in (0xC0, 0xD0) for n in range(3)]
        for code, size in strokes:
            change += "(soft-stroke image {} {} {})".format(*cell(code), size)
        for code, letter in enumerate("SoWkx8", 0xE0):
            x, y = cell(code)
            change += f'(add-on-top image (text-layer image "{letter}" 12) {x + 1} {y - 2})'
        self.export({"soft": change})
        self.assertIn("soft paint in 0xC0-0xC2,0xD0-0xD2,0xE0-0xE5 (À Á", self.gimp.messages)
        glyphs = decode("soft.fnt")[1]
        for code in [*dict(strokes), *range(0xE0, 0xE6)]:
            self.assertEqual(pieces(glyphs[code]), 1, "\n".join([hex(code), *glyphs[code]]))
            self.assertGreater("".join(glyphs[code]).count("#"), 11)

    def test_a_grid_may_be_enlarged(self):
        self.export({"twice": "(gimp-context-set-interpolation INTERPOLATION-NONE)"
                              "(gimp-image-scale image 578 466)"})
        self.assert_same("twice.fnt", SAMPLE)

    def test_bdf_opens_and_exports_but_loses_no_glyph(self):
        tafnt("convert", STORED / "v1.bdf", "-o", "expected.fnt")
        text = (STORED / "v1.bdf").read_text().replace("ENDPROP", 'COPYRIGHT "Ann"\nENDPROP')
        Path("own.bdf").write_text(text)
        wide = text.replace("ENCODING 65\n", "ENCODING 19968\n")
        Path("wide.bdf").write_text(wide)
        delete = f"{select('A')} (gimp-drawable-edit-clear (top image))"
        tafnt("convert", SAMPLE, "-o", "sample.bdf")
        results = self.gimp.run({
            "to fnt": edit("a.fnt", "", "own.bdf"), "in place": edit("own.bdf", "", "own.bdf"),
            "with no byte": edit("wide.bdf", "", "wide.bdf"),
            "lacks 1 of its 95 glyphs: 0x41": edit("sample.bdf", delete, "sample.bdf")})
        for words, result in results.items():
            self.assertIn("ok" if words in ("to fnt", "in place") else words, result)
        self.assert_same("a.fnt", "expected.fnt")
        tafnt("diff", "own.bdf", "expected.fnt")
        self.assertIn('COPYRIGHT "Ann"', Path("own.bdf").read_text())
        self.assertEqual(Path("wide.bdf").read_text(), wide)

    def test_font_settings_keeps_all_that_is_the_users(self):
        again = settings(below=1) + settings(below=-1)
        group = '(define group (new-group image "{}")) (gimp-image-insert-layer image group 0 0)'
        changes = {
            "(Glyphs #1 (Glyphs Mine) Backdrop)":
                '(gimp-item-set-name (top image) "Old")' + group.format("Glyphs")
                + "(gimp-image-insert-layer image (new-layer image) group 0)" + again
                + '(gimp-image-remove-layer image (layer-named image "Old"))',
            "((Group Glyphs) Backdrop)":
                "(define own (top image))" + group.format("Group")
                + "(gimp-image-reorder-item image own group 0)" + again,
            "(Glyphs #1 Glyphs Backdrop)":
                "(gimp-layer-add-mask (top image) (car (gimp-layer-create-mask (top image) 0)))"
                + again,
        }
        if GIMP3:
            changes["(Glyphs #1 Glyphs Backdrop) "] = (
                '(gimp-image-convert-rgb image) (gimp-drawable-append-new-filter (top image)'
                ' "gegl:exposure" "" LAYER-MODE-REPLACE 1.0 "exposure" 0.0)' + again)
        start = f"(define image (open {quoted(SAMPLE)}))"
        cases = {tree: f'{start} {change} (save image "{n}.fnt") (map tree (layers image))'
                 for n, (tree, change) in enumerate(changes.items())}
        cases["(255 0 0)"] = (
            start + "(add-colour image 255 0 0) (add-on-top image (new-layer image) 0 0)"
            "(gimp-context-set-foreground '(255 0 0)) (gimp-drawable-fill (top image) 0)"
            f"(gimp-item-set-visible (top image) FALSE) {again} (gimp-image-convert-rgb image)"
            "(first-colour (top image))")
        self.assertEqual(self.gimp.run(cases), {tree: tree.strip() for tree in cases})
        for n in range(len(changes)):
            self.assert_same(f"{n}.fnt", SAMPLE)

    def test_the_last_values_need_no_dialog_and_spare_a_fonts_own(self):
        self.export({"first": settings(y_offset=9, below=1, page="cp1251"),
                     "second": settings().replace("NONINTERACTIVE", "WITH-LAST-VALS")
                     + '(plug-in-tafnt-preview RUN-WITH-LAST-VALS image "" 1 "")'
                     + '(plug-in-tafnt-new RUN-WITH-LAST-VALS 1 "" 0 "")'})
        tafnt("convert", SAMPLE, "--height", HEIGHT + 1, "-o", "expected.fnt")
        self.assert_same("second.fnt", "expected.fnt")

    def test_each_font_keeps_its_own_y_offset(self):
        self.gimp.run({"both": f"""
            (let ((a (open {quoted(SAMPLE)})) (b (open {quoted(STORED / "v1.fnt")})))
              (save a "a.fnt") (save-as RUN-WITH-LAST-VALS b "b.fnt")
              (save-as RUN-WITH-LAST-VALS a "c.fnt"))"""})
        self.assertEqual([decode(f"{name}.fnt")[0] for name in "abc"], [2, -3, 2])

    def test_font_settings(self):
        y_offset, glyphs = decode(SAMPLE)
        mine = "(add-on-top image (new-layer image) 0 0)"
        self.export({
            "offset": settings(y_offset=-7),
            "taller": settings(above=2, below=1, width=40),
            "shorter": settings(above=-1),
            "grey": "(gimp-image-convert-grayscale image)" + settings(width=9),
            "flat": "(gimp-image-convert-rgb image) (gimp-image-flatten image)" + settings(width=9),
            "repaired": f"(pencil image {BLACK} 3 1 8)" + settings(y_offset=2),
            "layers": mine + settings(below=1) + settings(below=-1)
            + '(if (not (equal? (layer-names image) \'("Mine" "Glyphs" "Backdrop"))) (error "?"))',
        })
        self.assertEqual(decode("offset.fnt"), (-7, glyphs))
        self.assertEqual(decode("shorter.fnt"), (1, {c: rows[1:] for c, rows in glyphs.items()}))
        padded = {code: [rows[0]] * 2 + rows + [rows[0]] for code, rows in glyphs.items()}
        self.assertEqual(decode("taller.fnt"), (y_offset + 2, padded))
        for name in ("grey", "flat", "repaired", "layers"):
            self.assert_same(f"{name}.fnt", SAMPLE)

    def test_font_settings_takes_paint_out_of_the_gutters(self):
        spill = "".join(f"(pencil image {BLACK} {column(0xC0, x, 2, 2)})" for x in (14, 15))
        self.export({"kept": spill + settings(width=20),
                     "flat": f"(gimp-image-flatten image) (eraser image {column('A', 15)})"
                             + settings()})
        self.assertEqual(decode("kept.fnt")[1][0xC0][2], "." * 14 + "##")
        self.assert_same("flat.fnt", SAMPLE)

    def test_add_letters_does_what_extend_does(self):
        fonts = [SAMPLE, STORED / "v2.fnt", harness.MENU_SAMPLE]
        if harness.CORPUS:
            fonts += [*(harness.CORPUS / "game").glob("*/[Sh]*[T2].[FG][NA][TF]")]
        add = '(plug-in-tafnt-extend RUN-NONINTERACTIVE image "cp1250")'
        cases = {f"{n}{font.suffix}": edit(f"{n}{font.suffix}", add, font)
                 for n, font in enumerate(fonts)}
        self.assertEqual(self.gimp.run(cases), dict.fromkeys(cases, "ok"))
        for name, font in zip(cases, fonts):
            tafnt("extend", font, "--codepage", "cp1250", "-o", "extended-" + name)
            tafnt("diff", name, "extended-" + name)

    def test_edit_glyph(self):
        def glyph(characters, source="", fit=0, right=0, down=0, width=0):
            return (f"(plug-in-tafnt-glyph RUN-NONINTERACTIVE image {quoted(characters)} "
                    f"{quoted(source)} {fit} {right} {down} {width})")

        a = decode(SAMPLE)[1][65]
        edits = {
            "copy": (glyph("À", "A"), a),
            "selection": (select(0xC0, 2) + glyph("", "0x41"), a),
            "shift": (glyph("À", "A", right=2, down=1), ["." * 7] + [".." + r[:5] for r in a[:-1]]),
            "wide": (glyph("À", "A", width=30), [row.ljust(30, ".") for row in a]),
            "fit": (glyph("À", "A", right=5, width=14) + glyph("À", fit=1), a),
        }
        self.export({name: change for name, (change, _) in edits.items()})
        for name, (_, rows) in edits.items():
            self.assertEqual(decode(f"{name}.fnt")[1], {**decode(SAMPLE)[1], 0xC0: rows}, name)
        refusals = {"cell 0x41 (A) has ink that needs a width of 5": glyph("A", width=4),
                    "cell 0x41 (A) would lose ink": glyph("A", right=-1),
                    "cell 0xC0 (À) has no glyph to copy": glyph("A", "À"),
                    "Ł (U+0141) has no cell in cp1252": glyph("Ł", "L"),
                    "select some cells": glyph("", "L")}
        cases = {words: edit("x.fnt", change) for words, change in refusals.items()}
        for words, result in self.gimp.run(cases).items():
            self.assertIn(words, result)

    def test_a_plain_sheet_is_cut_into_a_font(self):
        glyphs = decode(SAMPLE)[1]
        sheet = pillow("Image").new("L", (16 * 9, 6 * HEIGHT))
        for code in range(33, 127):
            for y, row in enumerate(glyphs[code]):
                for x in (x for x, pixel in enumerate(row) if pixel == "#"):
                    sheet.putpixel((code % 16 * 9 + x, (code // 16 - 2) * HEIGHT + y), 255)
        sheet.save("sheet.png")
        cut = '(car (plug-in-tafnt-cut RUN-NONINTERACTIVE (open "sheet.png") 0 -1 0 ""))'
        results = self.gimp.run({"cut": f'(save {cut} "cut.fnt")',
                                 "export": edit("x.fnt", "", "sheet.png")})
        self.assertIn("Font from Sheet", results["export"])
        self.assertEqual([decode("cut.fnt")[1][c] for c in b"Ag"], [glyphs[c] for c in b"Ag"])

    def test_new_fonts(self):
        need(DEJAVU)
        new = "(define image (car (plug-in-tafnt-new RUN-NONINTERACTIVE 11 {} 14 {})))"
        self.gimp.run({
            "blank": new.format('""', '""')
            + f'(pencil image {BLACK} {column("A", 0)}) (save image "blank.fnt")',
            "named": new.format('"DejaVu Sans Book"', '"cp1251"') + '(save image "named.fnt")',
            "cyrillic": new.format(quoted(DEJAVU), '"cp1251"') + '(save image "cyrillic.fnt")',
        })
        self.assertEqual(decode("blank.fnt")[1], {32: ["...."] * HEIGHT, 65: ["#"] * HEIGHT})
        tafnt("convert", DEJAVU, "--size", 14, "--codepage", "cp1251", "-o", "expected.fnt")
        self.assert_same("cyrillic.fnt", "expected.fnt")
        self.assert_same("named.fnt", "expected.fnt")

    def test_preview_draws_the_unsaved_font_as_render_does(self):
        Image = pillow("Image")
        preview = '(plug-in-tafnt-preview RUN-NONINTERACTIVE image "BAD é\\nA" 2 "")'
        self.export({"edited": f"(pencil image {BLACK} {column('A', 7)})"
                               f'(save-png (car {preview}) "preview.png")'})
        self.assertIn("é (U+00E9) at 0xE9", self.gimp.messages)
        tafnt("render", "edited.fnt", "--text", "BAD é", "--text", "A", "--scale", 2,
              "-o", "render.png")
        with Image.open("preview.png") as ours, Image.open("render.png") as expected:
            self.assertEqual(ours.size, expected.size)
            self.assertEqual(ours.convert("L").tobytes(), expected.convert("L").tobytes())

    def test_each_refusal_names_its_cause_and_leaves_the_file(self):
        Path("windows.fnt").write_bytes(b"\0\3" + bytes(200))
        Path("bm.fnt").write_text('info face="Arial"\n')
        Path("cut.fnt").write_bytes(SAMPLE.read_bytes()[:600])
        tafnt("sheet", SAMPLE, "-o", "sheet.png")
        generated(Path("in"))
        shutil.copy(SAMPLE, "old.fnt")

        def refused(change="", source=SAMPLE):
            return edit("old.fnt", change, source)

        cases = {
            "windows.fnt: this is a Windows FNT": refused(source="windows.fnt"),
            "bm.fnt: this is an AngelCode BMFont": refused(source="bm.fnt"),
            "runs past the end of the file": refused(source="cut.fnt"),
            "old.fnt: this picture is not a font grid": refused(source="sheet.png"),
            "cropped or resized": refused("(gimp-image-crop image 273 233 0 0)"),
            "cropped or scaled": refused("(gimp-image-scale image 434 350)"),
            "cell 0x41: there is paint in the gutter":
                refused(f"(pencil image {BLACK} {column('A', CELL_WIDTH)})"),
            "Font Settings draws a new strip": refused(f"(pencil image {BLACK} 3 1 8)"),
            "show the Glyphs layer": refused("(gimp-item-set-visible (top image) FALSE)"),
            "the font is empty: it has no glyphs":
                refused("(select image 17 12 300 300) (gimp-drawable-edit-clear (top image))"),
            "too large for a .fnt": refused(f"(pencil image {BLACK} 17 12 266)", "in/largest.fnt"),
            "at full opacity": refused("(gimp-layer-set-opacity (top image) 40)" + settings()
                                       + '(error "Font Settings ran")'),
            "would cut ink from": refused(settings(below=-1)),
            "cells 6 pixels wide would cut": refused(settings(width=6)),
        }
        for cause, result in self.gimp.run(cases).items():
            self.assertIn("failed:", result, cause)
            self.assertIn(cause, result)
        self.assert_same("old.fnt", SAMPLE)


if __name__ == "__main__":
    harness.main()
