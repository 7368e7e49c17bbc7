"""The packaged tafnt.exe, under Wine, must give exactly what the Linux program gives."""

import os
import re
import shutil
import unittest
from pathlib import Path

import harness
from harness import CORPUS, DEJAVU, SAMPLE, need, retail_fonts, run

WINDOWS_OWN = {"kernel32.dll", "msvcrt.dll"}
PLUG_IN = "file-tafnt/file-tafnt.exe"


def imports_of(program):
    """The names that a program takes from each DLL."""
    table = run("x86_64-w64-mingw32-objdump", "-p", program).stdout.decode()
    return {dll.lower(): {line.split()[-1] for line in lines.splitlines()}
            for dll, lines in re.findall(r"DLL Name: (\S+)\n.*\n((?:.+\n)+)", table)}


class Windows(harness.InFolder):
    def setUp(self):
        if "TAFNT_WINDOWS" not in os.environ:
            raise unittest.SkipTest("run this through packaging/windows --test")
        super().setUp()

    def exe(self, *arguments, **options):
        return run("wine", os.environ["TAFNT_WINDOWS"], *arguments, **options)

    def both(self, *arguments):
        """Run both programs into `out`, and return the files that they agree on."""
        results = []
        for program in (["wine", os.environ["TAFNT_WINDOWS"]], [os.environ["TAFNT_LINUX"]]):
            shutil.rmtree("out", ignore_errors=True)
            printed = run(*program, *arguments).stdout
            files = {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}
            results.append((printed, files))
        self.assertTrue(results[0] == results[1], arguments)
        self.assertTrue(any(results[0]))
        return results[0][1]

    def test_retail_fonts_come_back(self):
        fonts = retail_fonts()
        for kind in ("bdf", "png"):
            self.both("convert", CORPUS / "fnt", "--to", kind, "-o", "out")
            os.rename("out", kind)
            back = self.both("convert", kind, "--to", "fnt", "-o", "out")
            self.assertEqual(back, {Path("out", f"{f.stem}.fnt"): f.read_bytes() for f in fonts})

    def test_archives(self):
        count = len(retail_fonts())
        for name in ("plain-zlib.ufo", "scrambled-lz77.hpi"):
            shutil.copy(CORPUS / "hpi" / name, name)
            self.assertGreaterEqual(len(self.both("extract", name, "-o", "out")), count)

    def test_truetype(self):
        need(DEJAVU)
        self.both("convert", DEJAVU, "--like", SAMPLE, "-o", "out/a.fnt")
        self.both("merge", SAMPLE, DEJAVU, "--codepage", "cp1251", "-o", "out/a.bdf")
        self.both("extend", SAMPLE, harness.MENU_SAMPLE, "--codepage", "cp1253", "-o", "out")
        self.both("render", DEJAVU, "--codepage", "cp1251", "--text", "Ёж *?")

    def test_non_ascii_names_and_wildcards(self):
        os.mkdir("шрифты")
        for name in ("żółć.fnt", "字 体.FNT"):
            shutil.copy(SAMPLE, Path("шрифты", name))
        self.exe("convert", "шрифты\\*.fnt", "--to", "bdf", "-o", "выход")
        self.assertEqual(sorted(os.listdir("выход")), ["żółć.bdf", "字 体.bdf"])
        self.assertIn("нет*".encode(), self.exe("info", "нет*", status=1).stderr)

    def test_binary_pipes(self):
        data = SAMPLE.read_bytes()
        for kind in ("png", "bdf", "fnt"):
            data = self.exe("convert", "-", "--to", kind, "-o", "-", input=data).stdout
        self.assertEqual(data, SAMPLE.read_bytes())

    def test_nul_is_no_terminal_and_a_file_can_be_replaced(self):
        shutil.copy(SAMPLE, "a.fnt")
        shutil.copy(os.environ["TAFNT_WINDOWS"], "t.exe")
        run("wine", "cmd", "/c", "t.exe convert a.fnt --to png -o - >NUL")
        self.exe("convert", "a.fnt", "--y-offset", 5, "-o", "A.FNT")
        self.assertEqual(sorted(name.lower() for name in os.listdir()), ["a.fnt", "t.exe"])
        self.assertIn(b"y offset    5", self.exe("info", "a.fnt").stdout)

    def test_it_needs_only_windows_own_libraries(self):
        self.assertEqual(set(imports_of(os.environ["TAFNT_WINDOWS"])), WINDOWS_OWN)

    def test_the_plug_in_takes_only_what_gimps_libraries_export(self):
        imports = imports_of(Path(os.environ["TAFNT_WINDOWS"]).parent / PLUG_IN)
        self.assertIn("gimp_main", imports["libgimp-3.0-0.dll"])
        for dll in set(imports) - WINDOWS_OWN:
            exports = Path(os.environ["TAFNT_GIMP_EXPORTS"], dll).read_text().split()
            self.assertEqual(imports[dll] - set(exports), set(), dll)

    def test_the_installer_copies_the_plug_in_to_each_gimp(self):
        shutil.copytree(Path(os.environ["TAFNT_WINDOWS"]).parent, "my folder")
        Path("install.cmd").write_text(
            'set "APPDATA=%CD%\\profile"\ncall "my folder\\install-gimp-plugin.cmd"\n')
        os.makedirs("profile/GIMP/2.10")
        install = ("wine", "cmd", "/c", "install.cmd")
        self.assertIn(b"Start GIMP 3 once", run(*install, input=b"x").stdout)
        os.mkdir("profile/GIMP/3.2")
        run(*install, input=b"x")
        self.assertEqual([*Path("profile").rglob("*.exe")],
                         [Path("profile/GIMP/3.2/plug-ins", PLUG_IN)])


if __name__ == "__main__":
    harness.main()
