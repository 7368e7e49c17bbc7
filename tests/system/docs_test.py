"""Runs the shell blocks of the README and the docs, page by page, and follows their links."""

import os
import re
import shutil
import sys
from pathlib import Path

import harness
from harness import DEJAVU, ROOT, SAMPLE, TAFNT, generated, need, pillow, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- (not run|file): (.*?) -->\n)?```(\w*)\n((?s:.*?))^```$", re.M)


def furnish():
    """The files that the pages speak of, with the sample standing in for the game's font."""
    generated(Path("TOTALA"))
    for stray in Path("TOTALA").iterdir():
        if stray.name != "totala1.hpi":
            stray.unlink()
    for name, source in {
        "SMLFONT.FNT": SAMPLE, "tests/data/sample.fnt": SAMPLE, "MyFont.ttf": DEJAVU,
        "hattfont12.gaf": harness.MENU_SAMPLE, "hattfont11.gaf": harness.MENU_SAMPLE,
        **{f"TOTALA/fonts/{name}.FNT": SAMPLE for name in ("ARMFONT", "CONSOLE", "COREFONT")},
        **{f"TOTALA/anims/hattfont{size}.gaf": harness.MENU_SAMPLE for size in (11, 12)},
        "DejaVuSans.ttf": DEJAVU, "totala1.hpi": "TOTALA/totala1.hpi",
    }.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, name)
    Path("russian.txt").write_text("Командир под угрозой\n", "utf-8")
    Path("TOTALA/gamedata").mkdir()
    Path("TOTALA/gamedata/Translate.tdf").write_text("[KILLS] { French = TUES; }\n", "ascii")

    os.mkdir("scripts")
    for name, program in {"tafnt": TAFNT, "python3": sys.executable, "run": TAFNT}.items():
        os.symlink(program, Path("scripts", name))


def without_set_up(code):
    """Leave out the commands that would start this test again. CI runs those on a fresh system."""
    for line in re.findall(r"^scripts/(?:test|install-plugin)\b", code, re.M):
        assert line in (ROOT / ".ci/run").read_text() and os.access(ROOT / line, os.X_OK), line
        code = code.replace(line, "#")
    return code


class Docs(harness.InFolder):
    def test_the_commands_work(self):
        need(DEJAVU, "fontforge", "fc-query", "cc", "iconv")
        pillow("Image")
        count = 0
        for page in PAGES:
            home = self.folder / page.stem
            home.mkdir()
            os.chdir(home)
            furnish()
            path = os.pathsep.join([str(home / "scripts"), os.environ["PATH"]])
            for mark, name, language, code in BLOCK.findall(page.read_text("utf-8")):
                if mark == "file":
                    Path(name).parent.mkdir(parents=True, exist_ok=True)
                    Path(name).write_text(code, "utf-8")
                elif language == "sh" and not mark:
                    run("bash", "-o", "pipefail", "-ec", without_set_up(code),
                        env={**os.environ, "HOME": str(home), "PATH": path})
                    count += 1
        self.assertGreater(count, 15)

    def test_the_links_lead_somewhere(self):
        for page in PAGES:
            prose = BLOCK.sub("", page.read_text("utf-8"))
            for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
                    self.assertIn(anchor, [heading.replace(" ", "-") for heading in headings])


if __name__ == "__main__":
    harness.main()
