#!/usr/bin/env python3
"""Write the C++ initialisers of each letter of our code pages that is a base and one accent."""

import sys
import unicodedata
from pathlib import Path

from make_codepages import PAGES, characters


def rows() -> list[str]:
    found = []
    for code in sorted({code for name, _ in PAGES for code in characters(name)}):
        parts = unicodedata.decomposition(chr(code)).split()
        if len(parts) == 2 and not parts[0].startswith("<") and chr(code).isalpha():
            found.append(f"{{{code:#x}, 0x{parts[0]}, 0x{parts[1]}}},\n")
    return found


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("".join(rows()), "ascii")
