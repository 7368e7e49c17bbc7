"""What "meson install" gives, used from where it lands."""

import os
import re
import shlex
import tempfile
from pathlib import Path

import harness
from harness import BUILD, ROOT, SAMPLE, need, run, tafnt


class Install(harness.InFolder):
    @classmethod
    def setUpClass(cls):
        stage = tempfile.TemporaryDirectory(prefix="tafnt-install-")
        cls.addClassCleanup(stage.cleanup)
        cls.stage = Path(stage.name)
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.stage)

    def installed(self, pattern):
        (path,) = self.stage.rglob(pattern)
        return path

    def test_the_example_builds_against_the_installed_library(self):
        search = os.pathsep.join(
            [str(self.installed("tafnt.pc").parent), os.environ.get("PKG_CONFIG_PATH", "")])
        prefix = self.installed("include").parent
        flags = run("pkg-config", f"--define-variable=prefix={prefix}", "--cflags", "--libs",
                    "tafnt", env={**os.environ, "PKG_CONFIG_PATH": search}).stdout.decode()
        compiler = shlex.split(os.environ["TAFNT_CXX"])
        if harness.SANITIZED:
            compiler.append("-fsanitize=" + os.environ["TAFNT_SANITIZE"])
        example = ROOT / "docs/example/hello.cpp"
        run(*compiler, "-std=c++20", example, "-o", "hello", *shlex.split(flags))
        self.assertEqual(run("./hello", SAMPLE).stdout, b"25 x 11\n")
        expected = tafnt("render", SAMPLE, "--text", "Metal").stdout
        self.assertEqual(Path("metal.png").read_bytes(), expected)
        self.assertIn(example.read_text(), (ROOT / "docs/library.md").read_text())

    def complete(self, *words):
        script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); ' \
                 '_tafnt tafnt "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"'
        completion = self.installed("completions/tafnt*")
        return run("bash", "-c", script, "-", completion, "tafnt", *words).stdout.decode().split()

    def test_help_manual_completion_and_reference_agree(self):
        need("groff")
        page = run("groff", "-man", "-Tascii", "-P-cbou", "-ww", "-rLL=999n",
                   self.installed("tafnt.1"))
        self.assertEqual(page.stderr, b"")
        reference = (ROOT / "docs/commands.md").read_text()
        commands = re.findall(r"^  (\w+) +[A-Z]", tafnt("--help").stdout.decode(), re.M)
        self.assertEqual(self.complete(""), [*commands, "--help", "--version"])
        for command in commands:
            text = tafnt(command, "--help").stdout.decode()
            options = re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.M)
            self.assertEqual(self.complete(command, "--"), [*options, "--help"])
            section = re.split(f"\n   tafnt {command}\\s", page.stdout.decode())[1]
            section = section.split("\n   t")[0]
            for option in options:
                self.assertIn(option, section)
                self.assertIn(option, reference)
        self.assertEqual(self.complete("info", "--codepage", "koi"), ["koi8-r", "koi8-u"])
        self.assertEqual(self.complete("convert", "x", "--to", ""),
                         ["fnt", "gaf", "bdf", "png", "ttf"])

    def test_the_mime_entry_and_thumbnailer_work(self):
        need("update-mime-database")
        mime = self.installed("mime")
        run("update-mime-database", "-n", mime)
        self.assertIn("10:font/x-total-annihilation:*.fnt", (mime / "globs2").read_text())
        line = re.search("^Exec=(.*)", self.installed("*.thumbnailer").read_text(), re.M)[1]
        values = {"tafnt": self.installed("bin/tafnt"), "%i": SAMPLE, "%s": 128, "%o": "thumb"}
        run(*(values.get(word, word) for word in line.split()))
        self.assertEqual(Path("thumb").read_bytes()[16:24], (128).to_bytes(4, "big") * 2)


if __name__ == "__main__":
    harness.main()
