"""Prints how like a designer's letters ours are, from `extend` and from `merge` with DejaVu Sans.

Usage: letters.py [--tuning] [--letters]. docs/letters.md has the method. The first option takes
the fonts that the recipes were tuned on, and the second prints each letter's score.
"""

import os
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from harness import DEJAVU, decode, need, tafnt

X11 = Path("/usr/share/fonts/X11")
RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
CENTRAL = "ĄĆĘŁŃÓŚŹŻÁČĎÉĚÍŇŘŠŤÚŮÝŽ"
WESTERN = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ"
ALPHABETS = {
    "Western": ("cp1252", WESTERN + WESTERN.lower() + "ÿ"),
    "Central European": ("cp1250", CENTRAL + CENTRAL.lower()),
    "Russian": ("cp1251", RUSSIAN + RUSSIAN.lower()),
    "Greek": ("cp1253", GREEK + GREEK.lower() + "ςάέήίόύώ"),
}
# For each kind of font, those to tune on and those to judge by.
LATIN = ("helvR12 helvB10 timR14 timB12 ncenR10 courR12 luRS12 lubR14 helvR14 timR10 ncenB12",
         "helvR10 helvB14 timR12 timB14 ncenR12 ncenB10 courB14 luBS10 lutRS12")
CYRILLIC = ("crox1h_c crox3hb_c crox2t_c crox3tb_c crox2c_c crox3h_c crox2hb_c crox4hb_c crox1t_c"
            " crox4t_c crox2tb_c crox5h_c crox3cb_c crox2h_c crox1hb_c crox4h_c crox3t_c crox1tb_c"
            " crox3c_c",
            "crox1c_c crox1cb_c crox2cb_c crox4tb_c crox5hb_c crox5t_c")
ALL = ("6x13 8x13 7x13B 9x15 9x18B 7x14B 6x10 9x15B 7x14 clR6x12 7x13 8x13B 9x18 10x20 6x12"
       " ter-u12n_unicode ter-u14b_unicode ter-u16n_unicode ter-u18b_unicode ter-u20n_unicode"
       " ter-u22b_unicode",
       "6x13B 6x9 5x8 ter-u14n_unicode ter-u16b_unicode ter-u18n_unicode ter-u20b_unicode"
       " ter-u22n_unicode")
FONTS = {"Western": (LATIN, ALL), "Central European": (LATIN, ALL), "Russian": (CYRILLIC, ALL),
         "Greek": (ALL,)}


def inks(path):
    """Each glyph's ink, with rows counted from the foot of H."""
    glyphs = decode(path)[1]
    foot = max(y for y, row in enumerate(glyphs[ord("H")]) if "#" in row)
    return {code: {(x, y - foot) for y, row in enumerate(rows)
                   for x, pixel in enumerate(row) if pixel == "#"} for code, rows in glyphs.items()}


def likeness(ours, theirs):
    shifted = [{(x + shift, y) for x, y in ours} for shift in range(-2, 3)]
    return max(len(ink & theirs) / len(ink | theirs) for ink in shifted)


def scores(name, page, letters):
    """For `extend` and for `merge`, the score of each letter that the designer drew."""
    (font,) = X11.glob(f"*/{name}.pcf.gz")
    tafnt("convert", font, "--codepage", page, "-o", "whole.fnt", "--force")
    tafnt("convert", "whole.fnt", "--codes", "0x20-0x7E", "-o", "ascii.fnt")
    tafnt("extend", "ascii.fnt", "--codepage", page, "-o", "extend.fnt")
    tafnt("merge", "ascii.fnt", DEJAVU, "--codepage", page, "-o", "merge.fnt")
    theirs = inks("whole.fnt")
    drawn = [pair for pair in zip(letters, letters.encode(page)) if theirs.get(pair[1])]
    return [{letter: likeness(ours.get(code, set()), theirs[code]) for letter, code in drawn}
            for ours in (inks("extend.fnt"), inks("merge.fnt"))]


def main():
    need(DEJAVU, X11 / "75dpi/crox1h_c.pcf.gz", X11 / "misc/ter-u12n_unicode.pcf.gz")
    print("| Letters | Fonts | `extend` | `merge` with DejaVu Sans |\n|---|---|---|---|")
    for title, (page, letters) in ALPHABETS.items():
        names = [name for kind in FONTS[title] for name in kind["--tuning" not in sys.argv].split()]
        results = {name: scores(name, page, letters) for name in names}
        means = [statistics.mean(statistics.mean(pair[n].values()) for pair in results.values())
                 for n in (0, 1)]
        print(f"| {title} | {len(names)} | {means[0]:.3f} | {means[1]:.3f} |")
        if "--letters" in sys.argv:
            by_letter = defaultdict(list)
            for ours, _ in results.values():
                for letter, score in ours.items():
                    by_letter[letter].append(score)
            print(*(f"{name} {statistics.mean(ours.values()):.2f}"
                    for name, (ours, _) in results.items()))
            print(*(f"{letter}{100 * statistics.mean(each):.0f}"
                    for letter, each in by_letter.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="tafnt-letters-") as scratch:
        os.chdir(scratch)
        main()
