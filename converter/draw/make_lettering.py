#!/usr/bin/env python3
"""Print lettering.inc, from the X Window System's fonts. It needs xfonts-base and pcf2bdf."""

import gzip
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "core"))
from make_codepages import PAGES, characters  # noqa: E402

# The smallest that has a character gives it.
FONTS = ("6x10", "6x12", "6x13", "9x15")
GLYPH = re.compile(r"ENCODING (\d+)\n.*?BBX (\d+) (\d+) \S+ (\S+)\nBITMAP\n(.*?)ENDCHAR", re.S)


def glyphs_of(name: str) -> dict[int, str]:
    pcf = gzip.decompress(Path(f"/usr/share/fonts/X11/misc/{name}.pcf.gz").read_bytes())
    bdf = subprocess.run(["pcf2bdf"], input=pcf, capture_output=True, check=True).stdout.decode()
    glyphs = {}
    for code, width, height, bottom, bitmap in GLYPH.findall(bdf):
        rows = [f"{int(row, 16):0{4 * len(row)}b}"[:int(width)] for row in bitmap.split()]
        bits = "".join(rows)
        bits += "0" * (-len(bits) % 4)
        digits = f"{int(bits, 2):0{len(bits) // 4}X}".rstrip("0")
        glyphs[int(code)] = f'{width}, {-int(height) - int(bottom)}, "{digits}"'
    return glyphs


if __name__ == "__main__":
    known = {code: glyph for name in reversed(FONTS) for code, glyph in glyphs_of(name).items()}
    wanted = {code for page, _ in PAGES for code in characters(page) if code > 0xA0}
    print('// Made by make_lettering.py from the public-domain "misc-fixed" fonts.')
    for code in sorted(wanted.union(range(0x21, 0x7F)).intersection(known)):
        print(f"{{0x{code:04X}, {known[code]}}},")
