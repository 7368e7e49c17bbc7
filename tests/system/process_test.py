"""The program as a process: pipes, terminals, limits, and a disk that fails it."""

import os
import pty
import resource
import shutil
import signal
import struct
import subprocess
import time
import zlib
from pathlib import Path

import harness
from harness import DEJAVU, SAMPLE, SANITIZED, TAFNT, generated, need, run, tafnt

OLD = b"the user's old file"
TRACEABLE = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}  # That needs ptrace itself.
NOT_ROOT = {"user": 65534} if os.geteuid() == 0 else {}


def limited(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


class Pipes(harness.InFolder):
    def test_a_font_passes_through_pipes(self):
        data = SAMPLE.read_bytes()
        for kind in ("bdf", "png", "fnt"):
            data = tafnt("convert", "-", "--to", kind, "-o", "-", input=data).stdout
        self.assertEqual(data, SAMPLE.read_bytes())
        self.assertTrue(tafnt("render", SAMPLE, "--text", "A").stdout.startswith(b"\x89PNG"))

    def on_terminal(self, *arguments, status=0):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        tafnt(*arguments, stdout=theirs, stderr=theirs, status=status)
        return os.read(ours, 4096).decode()

    def test_a_terminal_gets_blocks_and_never_binary(self):
        need(Path("/dev/pts/ptmx"))
        lines = self.on_terminal("render", SAMPLE, "--text", "L").split("\r\n")
        self.assertEqual(lines, ["     ", "█    ", "█    ", "█    ", "▀▀▀▀ ", "     ", ""])
        red = self.on_terminal("render", SAMPLE, "--text", ".", "--fg", "#ff0000")
        self.assertIn("38;2;255;0;0m", red)
        refusal = self.on_terminal("convert", SAMPLE, "--to", "fnt", "-o", "-", status=2)
        self.assertIn("terminal", refusal)

    def test_a_closed_pipe_is_not_a_success(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        tafnt("info", SAMPLE, stdout=writer, status=-signal.SIGPIPE)
        ignoring = tafnt("info", SAMPLE, stdout=writer, status=1, restore_signals=False)
        self.assertIn(b"standard output: cannot write: Broken pipe", ignoring.stderr)

    def test_files_are_written_though_nobody_reads_the_output(self):
        generated(Path("in"))
        Path("in/a.txt").write_text("This gets a note.")
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        tafnt("extract", "in/zlib.hpi", "-o", "out", stdout=writer, status=-signal.SIGPIPE)
        self.assertEqual(sorted(os.listdir("out/fonts")), ["A.FNT", "B.FNT"])
        tafnt("convert", "in", "--to", "fnt", "-o", "all", stderr=writer)
        self.assertEqual(len(os.listdir("all")), 6)

    def test_dev_stdout_is_written_and_not_replaced(self):
        Path("log").write_bytes(OLD)
        with open("log", "ab") as log:
            tafnt("convert", SAMPLE, "--to", "fnt", "-o", "/dev/stdout", stdout=log)
        self.assertEqual(Path("log").read_bytes(), OLD + SAMPLE.read_bytes())


class NothingIsLost(harness.InFolder):
    def setUp(self):
        super().setUp()
        self.old = Path("old.bdf")
        self.old.write_bytes(OLD)

    def assert_untouched(self):
        self.assertEqual(self.old.read_bytes(), OLD)
        self.assertEqual(list(Path().glob(".*")), [])

    def test_a_write_that_fails_part_way(self):
        done = tafnt("convert", SAMPLE, "-o", self.old, status=1,
                     preexec_fn=limited(resource.RLIMIT_FSIZE, 1000))
        self.assertIn(b"old.bdf: cannot write: File too large", done.stderr)
        self.assert_untouched()

    def test_a_full_device(self):
        need(Path("/dev/full"))
        done = tafnt("convert", SAMPLE, "--to", "bdf", "-o", "/dev/full", status=1)
        self.assertIn(b"/dev/full: cannot write: No space left", done.stderr)
        with open("/dev/full", "wb") as full:
            tafnt("info", SAMPLE, stdout=full, status=1)

    def traced(self, fault, *arguments):
        need("strace")
        if run("strace", "true", status=None).returncode != 0:
            self.skipTest("this system does not let strace trace")
        return ["strace", "-o", os.devnull, "-e", f"inject={fault}", TAFNT, "convert", *arguments]

    def with_fault(self, fault, status):
        return run(*self.traced(fault, SAMPLE, "-o", self.old), status=status, env=TRACEABLE)

    def test_a_full_disk_at_each_step(self):
        for call in ("write", "fsync", "/^rename")[SANITIZED:]:  # ASan makes a write of its own.
            done = self.with_fault(f"{call}:error=ENOSPC:when=1", 1)
            self.assertIn(b"old.bdf: cannot write: No space left", done.stderr)
            self.assert_untouched()

    def test_a_kill_at_each_step(self):
        for call in ("write", "fsync"):
            self.with_fault(f"{call}:signal=KILL", -signal.SIGKILL)
            self.assertEqual(self.old.read_bytes(), OLD)

    def test_ctrl_c_leaves_no_temporary_file(self):
        for name in ("INT", "TERM", "HUP"):
            number = getattr(signal, "SIG" + name)
            if signal.getsignal(number) == signal.SIG_IGN:  # As under nohup; children inherit it.
                signal.signal(number, signal.SIG_DFL)
            self.with_fault(f"write:signal={name}:when={1 + SANITIZED}", -number)
            self.assertEqual(list(Path().glob(".*")), [])

    def test_of_two_batches_only_one_gets_a_name(self):
        os.mkdir("out")
        # The first is held up between its look at the folder and its rename.
        first = subprocess.Popen(
            self.traced("/^(rename|link):delay_enter=1500000", SAMPLE, "--to", "bdf", "-o", "out"),
            stderr=subprocess.PIPE, env=TRACEABLE)
        while not os.listdir("out") and first.poll() is None:
            time.sleep(0.01)
        Path("out/sample.bdf").write_bytes(OLD)
        self.assertIn(b"--force", first.communicate()[1])
        self.assertEqual(os.listdir("out"), ["sample.bdf"])
        self.assertEqual(Path("out/sample.bdf").read_bytes(), OLD)

    def test_an_access_list_is_kept_and_none_is_gained(self):
        need("setfacl")
        if run("setfacl", "-m", "u:65534:rw,g::-", self.old, status=None).returncode != 0:
            self.skipTest("this disk has no access lists")
        Path("plain.bdf").write_bytes(OLD)
        run("setfacl", "-d", "-m", "u:1:rw", ".")
        for name in (self.old, "plain.bdf"):
            before = run("getfacl", name).stdout
            tafnt("convert", SAMPLE, "-o", name)
            self.assertEqual(run("getfacl", name).stdout, before)

    def test_a_picture_does_not_replace_the_grid_on_standard_input(self):
        tafnt("convert", SAMPLE, "-o", "g.png")
        with open("g.png", "rb") as grid:
            tafnt("sheet", "-", "-o", "g.png", stdin=grid, status=1)
        tafnt("diff", "g.png", SAMPLE)

    def test_extract_follows_a_linked_folder_but_no_loop(self):
        os.makedirs("game/other")
        os.mkdir("elsewhere")
        shutil.copy(SAMPLE, "elsewhere/A.FNT")
        os.symlink("../elsewhere", "game/fonts")
        os.symlink("..", "game/other/up")
        os.symlink("../game", "elsewhere/back")
        listed = tafnt("extract", "game", "--list").stdout.decode().splitlines()
        self.assertEqual([line.split()[0] for line in listed], ["fonts/A.FNT"])

    def test_a_read_only_file_or_folder(self):
        shutil.copy(TAFNT, "tafnt")
        self.addCleanup(self.folder.chmod, 0o700)
        for folder_mode, file_mode in ((0o555, 0o666), (0o777, 0o444)):
            self.folder.chmod(folder_mode)
            self.old.chmod(file_mode)
            done = run("./tafnt", "convert", "-", "-o", self.old, input=SAMPLE.read_bytes(),
                       status=1, **NOT_ROOT)
            self.assertIn(b"old.bdf: cannot write: Permission denied", done.stderr)
            self.assert_untouched()

    def test_an_unreadable_folder_is_named_and_stops_nothing(self):
        shutil.copy(TAFNT, "tafnt")
        self.folder.chmod(0o777)
        os.makedirs("in/locked", 0)
        self.addCleanup(os.chmod, "in/locked", 0o700)
        shutil.copy(SAMPLE, "in/z.fnt")
        for command in (["convert", "in", "--to", "fnt"], ["extract", "in"]):
            done = run("./tafnt", *command, "-o", command[0], status=1, **NOT_ROOT)
            self.assertIn(b"in/locked: cannot read the folder", done.stderr)
            self.assert_same(f"{command[0]}/z.fnt", SAMPLE)

    def test_links_and_permissions_are_kept(self):
        self.old.chmod(0o640)
        for link, target in (("link.fnt", self.old), ("dangling.fnt", Path("new"))):
            os.symlink(target, link)
            tafnt("convert", SAMPLE, "-o", link)
            self.assertTrue(Path(link).is_symlink())
            self.assert_same(target, SAMPLE)
        self.assertEqual(self.old.stat().st_mode & 0o777, 0o640)

    def test_the_output_may_be_a_large_input(self):
        generated(Path("in"))
        tafnt("convert", "in/largest.fnt", "--to", "bdf", "-o", "font")
        tafnt("convert", "font", "--to", "fnt", "-o", "font")
        self.assert_same("font", "in/largest.fnt")


class Limits(harness.InFolder):
    def within_512_mb(self, *arguments, **options):
        # ASan maps terabytes.
        limit = None if SANITIZED else limited(resource.RLIMIT_AS, 512 << 20)
        return tafnt(*arguments, preexec_fn=limit, **options)

    def test_absurd_input_is_refused_by_name(self):
        need(DEJAVU)
        head = "STARTFONT 2.1\nCHARS 2000000000\nSTARTCHAR a\nENCODING 65\nDWIDTH 1 0\n"
        Path("bbx").write_text(head + "BBX 2000000000 2000000000 0 0\nBITMAP\n")
        Path("chars").write_text(head + "BBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n")
        header = struct.pack(">IIBBBBB", 60000, 60000, 8, 6, 0, 0, 0)
        Path("png").write_bytes(harness.png_file(header, zlib.compress(bytes(1000))))
        with open("sparse", "wb") as sparse:
            sparse.truncate(1 << 32)
        for cause, status, arguments in [
            (b"must be from 0 to 4096", 1, ["info", "bbx"]),
            (b"1 of its 2000000000 glyphs", 1, ["info", "chars"]),
            (b"60000 x 60000", 1, ["info", "png"]),
            (b"limit of 128 MiB", 1, ["info", "/dev/zero"]),
            (b"limit of 128 MiB", 1, ["info", "sparse"]),
            (b"limit of 128 MiB", 1, ["check", SAMPLE, "--text-file", "/dev/zero"]),
            (b"regular file", 1, ["extract", "/dev/zero", "--list"]),
            (b"from 1 to 512", 2, ["info", DEJAVU, "--size", 100000]),
            (b"at most 255", 1, ["info", DEJAVU, "--size", 512]),
            (b"from 1 to 256", 2, ["sheet", SAMPLE, "--scale", 100000, "-o", "a.png"]),
            (b"the picture would be", 1, ["sheet", SAMPLE, "--scale", 256, "-o", "a.png"]),
        ]:
            self.assertIn(cause, self.within_512_mb(*arguments, status=status).stderr)

    def test_the_largest_menu_font_needs_no_more(self):
        frames = b"".join(struct.pack("<HHhhBBBBIII", 255, 120, 0, 119, 9, 0, 0, 0, 0, 16 + n, 0)
                          for n in range(256))
        pixels = bytes(66 + n % 7 for n in range(255 * 120 + 256))
        table = b"".join(struct.pack("<II", 16 + len(pixels) + 24 * n, 10) for n in range(256))
        Path("a.gaf").write_bytes(struct.pack("<4I", 0x10100, 1, 0, 16 + len(pixels + frames))
                                  + pixels + frames + struct.pack("<H38x", 256) + table)
        self.within_512_mb("convert", "a.gaf", "-o", "a.png")
        self.within_512_mb("convert", "a.png", "-o", "b.gaf")
        self.within_512_mb("diff", "a.gaf", "b.gaf")

    def test_many_of_the_largest_font_need_no_more(self):
        generated(Path("in"))
        os.makedirs("game/fonts")
        for n in range(300):
            os.link("in/largest.fnt", f"game/fonts/{n}.fnt")
        Path("a.tdf").write_text("[a] { Russian = да; }", "utf-8")
        refusal = self.within_512_mb("localize", "game", "a.tdf", "--language", "Russian",
                                     "-o", "out", status=1).stderr
        self.assertIn(b"the fonts pass the limit of 100000000 pixels", refusal)
        self.assertIn(b"in all, and the limit is", self.within_512_mb(
            "dump", "in/largest.fnt", "--scale", 39, "-o", "out", status=1).stderr)

    def test_the_largest_font_and_a_large_archive_need_no_more(self):
        generated(Path("in"))
        self.within_512_mb("convert", "in/largest.fnt", "-o", "a.png")
        self.within_512_mb("convert", "a.png", "-o", "a.fnt")
        self.assert_same("a.fnt", "in/largest.fnt")
        os.truncate("in/zlib.hpi", 1 << 30)
        self.within_512_mb("extract", "in/zlib.hpi", "-o", "out", stderr=subprocess.DEVNULL)
        self.assert_same("out/fonts/A.FNT", "in/smallest.fnt")


if __name__ == "__main__":
    harness.main()
