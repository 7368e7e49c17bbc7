"""Opens and confirms each dialog in GIMP's real windows, on a virtual screen."""

import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import harness
from harness import DEJAVU, SAMPLE, decode, need, pillow, run, tafnt
from headless_gimp import Gimp, quoted

# A call with stand-ins for its values, the title of its dialog, and what xdotool does there.
DIALOGS = [
    ('plug-in-tafnt-new RUN-INTERACTIVE 1 "" 0 ""', "New Total Annihilation Font",
     [("key", "alt+i"), ("type", "DejaVu Sans Book"), ("key", "alt+s"), ("type", "14"),
      ("key", "Return")]),
    ('plug-in-tafnt-cut RUN-INTERACTIVE (open "sheet.png") 0 0 0 ""', "Font from Sheet",
     [("type", "6"), ("key", "Return")]),
    ('plug-in-tafnt-extend RUN-INTERACTIVE image ""', "Add Letters", [("key", "Down", "Return")]),
    ('plug-in-tafnt-glyph RUN-INTERACTIVE image "" "" 0 0 0 0', "Edit Glyph",
     [("type", "A"), ("key", "alt+w"), ("type", "9"), ("key", "Return")]),
    ('plug-in-tafnt-settings RUN-INTERACTIVE image 0 0 0 0 ""', "Font Settings",
     [("key", "alt+b"), ("type", "2"), ("key", "Return")]),
    ('plug-in-tafnt-preview RUN-INTERACTIVE image "" 1 ""', "Preview Text",
     [("key", "Return", "x", "ctrl+Return")]),
]


class Dialogs(harness.InFolder):
    def start_screen(self):
        screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(screen.communicate)
        self.addCleanup(screen.terminate)  # GIMP ends with it.
        self.display = ":" + screen.stdout.readline().decode().strip()

    def xdotool(self, *arguments):
        return run("xdotool", *arguments, status=None, env={**os.environ, "DISPLAY": self.display})

    def window_named(self, title, gimp):
        for _ in range(600):
            if found := self.xdotool("search", "--onlyvisible", "--name", f"^{title}$").stdout:
                return found.split()[0].decode()
            self.assertFalse(gimp.done() and gimp.result(), f"GIMP ended before {title}")
            time.sleep(0.1)
        self.fail(f"{title} did not open")

    def test_each_dialog_opens_and_confirms_without_a_warning(self):
        need("Xvfb", "xdotool", DEJAVU)
        sheet = pillow("Image").new("L", (16 * 4, 6 * 6))
        sheet.putpixel((4, 12), 255)
        sheet.save("sheet.png")
        self.start_screen()
        gimp = Gimp(self.folder / "profile", self.display)
        calls = [f"({call})" for call, _, _ in DIALOGS]
        script = f"""
            (define image (open {quoted(SAMPLE)}))
            (save (car {calls[0]}) "new.fnt") (save (car {calls[1]}) "cut.fnt")
            {" ".join(calls[2:5])}
            (save image "edited.fnt") (cadr (size-of (car {calls[5]})))"""

        pool = ThreadPoolExecutor()
        running = pool.submit(gimp.run, {"height": script})
        for _, title, steps in DIALOGS:
            window = self.window_named(title, running)
            self.xdotool("windowfocus", "--sync", window)
            for step in steps:
                time.sleep(0.5)
                self.xdotool(*step)
        preview_height = running.result(timeout=60)["height"]

        # GTK 2 warns in every program if a theme's engine is not installed, and libgimp does if
        # GIMP quits, or closes the pipe, before a plug-in has said its last goodbye.
        ours = (r"(?m)^(?!.*(?:theme engine|gimp_flush\(\): error: Broken pipe))"
                r".*(?:file-tafnt.*(?:WARNING|CRITICAL)|serialize).*")
        self.assertEqual(re.findall(ours, gimp.messages), [])
        tafnt("convert", DEJAVU, "--size", 14, "-o", "expected.fnt")
        self.assert_same("new.fnt", "expected.fnt")
        self.assertIn(ord("A"), decode("cut.fnt")[1])
        glyphs = decode("edited.fnt")[1]
        self.assertEqual((len(glyphs[ord("A")][0]), len(glyphs[0xA3])), (9, 13))
        self.assertGreaterEqual(int(preview_height), 2 * 3 * 13)


if __name__ == "__main__":
    harness.main()
