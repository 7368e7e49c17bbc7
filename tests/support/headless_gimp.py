"""Runs Script-Fu in a headless GIMP that has a private profile with the plug-in."""

import json
import os
import shutil
import unittest
from pathlib import Path

from harness import ROOT, run

VERSION = os.environ["TAFNT_GIMP_VERSION"]
GIMP3 = VERSION.startswith("3")


def quoted(text):
    return json.dumps(str(text), ensure_ascii=False)


class Gimp:
    def __init__(self, profile, display=None):
        """With an X display, GIMP shows its windows there."""
        series = ".".join(VERSION.split(".")[:2])
        self.program = shutil.which(f"gimp-{series}" if display else f"gimp-console-{series}")
        self.display = display
        if not self.program:
            raise unittest.SkipTest("the plug-in was not built, or its GIMP is not installed")
        self.profile = Path(profile)
        (self.profile / "gradients").mkdir(parents=True)
        if GIMP3:
            (self.profile / "gimprc").write_text(
                f'(config-version "{VERSION}") (show-welcome-dialog no) (check-updates no)')
        (self.profile / "plug-ins/file-tafnt").mkdir(parents=True)
        (self.profile / "plug-ins/file-tafnt/file-tafnt").symlink_to(os.environ["TAFNT_PLUGIN"])

    def run(self, cases):
        """Evaluate each expression of a dict in turn. Return the values or errors, as text."""
        log = self.profile / "log"
        log.unlink(missing_ok=True)
        preludes = ["gimp3.scm" if GIMP3 else "gimp2.scm", "common.scm"]
        script = self.profile / "script.scm"
        script.write_text("\n".join([
            *((ROOT / "tests/gimp" / name).read_text() for name in preludes),
            f"(define log-port (open-output-file {quoted(log)}))",
            *(f"(attempt (lambda () {code}))" for code in cases.values()),
            "(close-output-port log-port)",
        ]), "utf-8")

        batch = ["-b", f"(load {quoted(script)})"]
        if GIMP3:
            batch += ["--batch-interpreter=plug-in-script-fu-eval", "--quit"]
        else:
            batch += ["-b", "(gimp-quit 0)"]
        profile = str(self.profile)
        mode = ["-n", "-s", "-c"] if self.display else ["-i"]
        done = run(self.program, *mode, *batch, env={
            **os.environ, "HOME": profile, "GIMP2_DIRECTORY": profile, "GIMP3_DIRECTORY": profile,
            "LC_ALL": "C.UTF-8", "ASAN_OPTIONS": "detect_leaks=0",  # libgimp frees little.
            "DISPLAY": self.display or "", "NO_AT_BRIDGE": "1",
        })

        # GIMP 2.10 exits with 0 whatever happens.
        self.messages = done.stderr.decode(errors="replace")
        results = log.read_text("utf-8").split("<end>\n")[:-1]
        assert len(results) == len(cases) and "crashed" not in self.messages, self.messages
        return dict(zip(cases, results))
