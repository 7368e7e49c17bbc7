"""What the tests and benchmarks in Python share. Meson sets the variables that they read."""

import importlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "tests/data/sample.fnt"
MENU_SAMPLE = SAMPLE.with_suffix(".gaf")
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
TAFNT = os.environ["TAFNT"]
BUILD = Path(os.environ["TAFNT_BUILD"])
CORPUS = Path(os.environ["TAFNT_CORPUS"]).resolve() if os.environ.get("TAFNT_CORPUS") else None
SANITIZED = os.environ["TAFNT_SANITIZE"] not in ("none", "")


def run(*command, status=0, **options):
    """Run a program, which must end with `status` unless that is None."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 900, **options}
    done = subprocess.run([str(word) for word in command], **options)
    if status is not None and done.returncode != status:
        raise AssertionError(f"{command} gave {done.returncode}: {done.stdout!r} {done.stderr!r}")
    return done


def tafnt(*arguments, **options):
    return run(TAFNT, *arguments, **options)


def need(*things):
    """Skip unless each program (a string) or file (a Path) is there."""
    for thing in things:
        if not (thing.exists() if isinstance(thing, Path) else shutil.which(thing)):
            raise unittest.SkipTest(f"{thing} is not installed")


def pillow(module):
    """Import PIL.`module`, or skip."""
    try:
        return importlib.import_module(f"PIL.{module}")
    except ImportError:
        raise unittest.SkipTest("Pillow is not installed") from None


def retail_fonts():
    if not CORPUS:
        raise unittest.SkipTest("TAFNT_CORPUS is not set")
    fonts = sorted((CORPUS / "fnt").iterdir())
    assert fonts
    return fonts


def generated(folder):
    """Write extreme fonts and small archives into `folder`, and return the fonts."""
    folder.mkdir(exist_ok=True)
    run(os.environ["TAFNT_MAKE_INPUTS"], folder, SAMPLE)
    return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".fnt")


def decode(path):
    """A .fnt as (y offset, {code: rows of # and .}), read without any of the product's code."""
    data = Path(path).read_bytes()
    height, first = data[0], data[3]
    glyphs = {}
    for code in range(first, 256):
        at = int.from_bytes(data[4 + 2 * (code - first):][:2], "little")
        if at:
            width = data[at]
            bits = "".join(f"{byte:08b}" for byte in data[at + 1:][:(width * height + 7) // 8])
            art = bits.replace("1", "#").replace("0", ".")
            glyphs[code] = [art[y * width:][:width] for y in range(height)]
    return int.from_bytes(data[2:3], "little", signed=True), glyphs


def png_file(header, data, *between):
    """A PNG from the bodies of its IHDR and IDAT chunks, and other chunks with their names."""
    chunks = (b"IHDR" + header, *between, b"IDAT" + data, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4, "big") + chunk + zlib.crc32(chunk).to_bytes(4, "big")
        for chunk in chunks)


class InFolder(unittest.TestCase):
    """Runs each test in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="tafnt-test-")
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        self.folder = Path(folder.name)

    def assert_same(self, first, second):
        same = Path(first).read_bytes() == Path(second).read_bytes()
        self.assertTrue(same, f"{first} differs from {second}")


def main():
    """Tell Meson of a run that skipped everything. With TAFNT_NO_SKIPS set, any skip fails."""
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful() or (result.skipped and os.environ.get("TAFNT_NO_SKIPS")):
        sys.exit(1)
    sys.exit(77 if len(result.skipped) >= result.testsRun else 0)
