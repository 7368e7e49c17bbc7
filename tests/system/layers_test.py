"""Includes point one way: core <- shape <- draw <- formats <- game, inspect <- the programs."""

import re
import unittest

import harness
from harness import ROOT

BELOW = {
    "core": set(),
    "io": {"core"},
    "shape": {"core"},
    "draw": {"core", "shape"},
    "formats": {"core", "shape", "draw", "bdf"},
    "inspect": {"core", "shape", "draw", "formats"},
    "game": {"core", "shape", "draw", "formats", "io"},
    "bdf": set(),
}
PUBLIC = {
    "core": "bitmap bytes codepage codes color error font metrics options typeface unicode",
    "io": "file",
    "shape": "extend merge",
    "draw": "picture png render text",
    "formats": "fnt grid load save",
    "inspect": "check diff",
    "game": "extract game hpi localize",
}
LAYER_OF_HEADER = {name: layer for layer, names in PUBLIC.items() for name in names.split()}


def layer_of(parts):
    return LAYER_OF_HEADER[parts[1].removesuffix(".h")] if parts[0] == "tafnt" else parts[0]


class Layers(unittest.TestCase):
    def test_no_include_points_against_the_arrows(self):
        count = 0
        for path in [*ROOT.glob("converter/**/*.[ch]*"), *ROOT.glob("bdf/**/*.[ch]*")]:
            parts = [part for part in path.relative_to(ROOT).parts
                     if part not in ("converter", "include")]
            if parts[0] == "cli" or path.name == "tafnt.h" or path.suffix not in (".h", ".cpp"):
                continue
            layer = layer_of(parts)
            for name in re.findall(r'#include "(\w+/.*)"', path.read_text()):
                self.assertIn(layer_of(name.split("/")), BELOW[layer] | {layer}, f"{path}: {name}")
                count += 1
        self.assertGreater(count, 200)


if __name__ == "__main__":
    harness.main()
