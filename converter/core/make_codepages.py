#!/usr/bin/env python3
"""Write the C++ initialisers of the code page tables, from Python's codecs."""

import sys
from pathlib import Path

# Our name and Windows's identifier. Stored fonts and grids hold both, so neither may change.
# The first page is the default.
PAGES = [
    *((f"cp{n}", n) for n in (1252, 1250, 1251, *range(1253, 1259), 437, 850, 852, 866, 874)),
    *((f"iso8859-{n}", 28590 + n) for n in (1, 2, 5, 7, 9, 13, 15)),
    ("koi8-r", 20866),
    ("koi8-u", 21866),
    ("macroman", 10000),
    ("raw", 0),
]

# The Windows page of the same script, where that is not the page itself.
WINDOWS = {437: 1252, 850: 1252, 852: 1250, 866: 1251, 10000: 1252, 20866: 1251, 21866: 1251,
           28591: 1252, 28592: 1250, 28595: 1251, 28597: 1253, 28599: 1254, 28603: 1257,
           28605: 1252}


# By the Windows page of the script.
LANGUAGES = {
    1252: "Western: English, French, German, Italian, Portuguese, Spanish",
    1250: "Central European: Croatian, Czech, Hungarian, Polish, Romanian",
    1251: "Cyrillic: Belarusian, Bulgarian, Russian, Serbian, Ukrainian",
    1253: "Greek", 1254: "Turkish", 1255: "Hebrew", 1256: "Arabic",
    1257: "Baltic: Estonian, Latvian, Lithuanian", 1258: "Vietnamese", 874: "Thai",
    0: "bytes that stand for no characters",
}


def codec_of(name: str) -> str:
    return "latin-1" if name == "raw" else name


def characters(name: str) -> list[int]:
    codec = codec_of(name)
    table = [ord(bytes([byte]).decode(codec, "ignore") or chr(byte)) for byte in range(256)]
    if len(set(table)) != 256:
        sys.exit(f"{name} is not one to one")
    return table


def initialiser(name: str, number: int) -> str:
    table = characters(name)
    order = sorted(range(256), key=table.__getitem__)
    lists = ", ".join("{" + ", ".join(map(hex, each)) + "}" for each in (table, order))
    holes = "".join(f"\\x{byte:X}" for byte in range(256)
                    if not bytes([byte]).decode(codec_of(name), "ignore"))
    windows = WINDOWS.get(number, number)
    languages = LANGUAGES[windows] if windows == number else LANGUAGES[windows].split(":")[0]
    return f'{{"{name}", {number}, {windows}, {lists}, "{holes}", "{languages}"}},\n'


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("".join(initialiser(*page) for page in PAGES), "ascii")
