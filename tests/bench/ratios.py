"""Times tafnt beside its peers, in one run, and prints the ratios.

Usage: ratios.py LIBRARY_BENCH [SECTION...]. It measures and never judges: a miss is not a failure.
"""

import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from unittest import SkipTest

from harness import DEJAVU, MENU_SAMPLE, SAMPLE, TAFNT, generated, need, run, tafnt
from headless_gimp import VERSION, Gimp, quoted

FONTS = Path("/usr/share/fonts")
UNIFONT = FONTS / "X11/misc/unifont.pcf.gz"


def seconds(*commands):
    """Run commands one after another into an empty `out`, so that none pays for replacing."""
    shutil.rmtree("out", ignore_errors=True)
    os.mkdir("out")
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    lines = [[shutil.which(words[0]), *map(str, words[1:])] for words in commands]
    environment = dict(os.environb)
    start = time.perf_counter()
    for line in lines:
        _, status = os.waitpid(os.posix_spawn(line[0], line, environment, file_actions=quiet), 0)
        # otf2bdf ends with 8 when it succeeds, and diff and check with 1 when they find things.
        allowed = 8 if "otf2bdf" in line[0] else 1 if line[1] in ("diff", "check") else 0
        assert os.waitstatus_to_exitcode(status) in (0, allowed), line
    return time.perf_counter() - start


def medians(*contestants):
    """The median time of each list of commands, taking turns for about a second and a half."""
    rounds, end = [], time.perf_counter() + 1.5
    while len(rounds) < 5 or time.perf_counter() < end:
        rounds.append([seconds(*commands) for commands in contestants])
    return [statistics.median(times) for times in zip(*rounds)]


def shown(took):
    return f"{took:.3g} s" if took >= 0.9995 else f"{took * 1000:.3g} ms"


def report(job, peer, ours, theirs):
    print(f"| {job} | {shown(ours)} | {peer} | {shown(theirs)} | {theirs / ours:.1f}x |",
          flush=True)


def race(job, peer, ours, theirs):
    report(job, peer, *medians([[TAFNT, *ours]], theirs))


def library():
    output = run(sys.argv[1], "--benchmark_format=json", "--benchmark_repetitions=5",
                 "--benchmark_min_time=0.1", "--benchmark_enable_random_interleaving=true",
                 "small.bdf", "unifont.bdf", "largest.bdf").stdout
    took = {each["run_name"]: each["cpu_time"] / 1e6 for each in json.loads(output)["benchmarks"]
            if each.get("aggregate_name") == "median"}
    for job, step, font in [
        ("Read BDF, 200 glyphs", "read_bdf", "small"),
        ("Read BDF, Unifont", "read_bdf", "unifont"),
        ("Read BDF, the largest font", "read_bdf", "largest"),
        ("Read FNT, 200 glyphs", "read_fnt", "small"),
    ]:
        report(job, "FreeType", took[f"{step}/{font}"], took[f"freetype/{font}"])


def process():
    need("fontforge", "bdftopcf", "otf2bdf", "time")
    to_fnt = ["-o", "out/a.fnt"]
    race("Small BDF to FNT", "FontForge", ["convert", "small.bdf", *to_fnt],
         [["fontforge", "-quiet", "-lang=ff", "-c", 'Open("small.bdf"); Generate("out/a.","bdf")']])
    race("Unifont BDF to FNT", "bdftopcf", ["convert", "unifont.bdf", *to_fnt],
         [["bdftopcf", "-o", "out/a.pcf", "unifont.bdf"]])

    def otf2bdf(font):
        return ["otf2bdf", "-p", 12, "-r", 72, "-l", "32_126 160_255",
                "-o", f"out/{font.stem}.bdf", font]

    same = ["--size", 12, "--codes", "32-126,160-255"]
    for font in (DEJAVU, FONTS / "truetype/liberation/LiberationSerif-Italic.ttf"):
        race(f"{font.name} to FNT", "otf2bdf", ["convert", font, *same, *to_fnt],
             [otf2bdf(font)])
    os.mkdir("ttf")
    for family in ("dejavu", "liberation"):
        for font in sorted((FONTS / "truetype" / family).glob("*S[ae]*.ttf"))[:10]:
            shutil.copy(font, "ttf")
    race("A folder of 20 TTF", "otf2bdf", ["convert", "ttf", *same, "--to", "fnt", "-o", "out"],
         [otf2bdf(font) for font in Path("ttf").iterdir()])

    peak = run("time", "-f", "%M", TAFNT, "convert", "unifont.bdf", *to_fnt).stderr.split()[-1]
    share = int(peak) * 1024 / os.path.getsize("unifont.bdf")
    print(f"| Unifont BDF to FNT, peak memory | {int(peak) / 1024:.1f} MiB | the file | "
          f"{os.path.getsize('unifont.bdf') / 2**20:.1f} MiB | {share:.1f} of it |")


def make_game(folder, fonts, values):
    """A game with so many fonts, of which two are the menus', and a translation of its texts."""
    names = ["ARMFONT", "CONSOLE", "COREFONT", "SMLFONT", *range(fonts - 6)]
    files = {f"fonts/{name}.fnt": SAMPLE.read_bytes() for name in names}
    files |= {f"anims/hattfont{size}.gaf": MENU_SAMPLE.read_bytes() for size in (11, 12)}
    others = "".join(f"\t{key} = Le commandant est sous le feu;\n" for key in "ABCD")
    for name, keys in (("gamedata/Translate.tdf", others),
                       (f"../{folder}.tdf", "\tRussian = Вражеская армия у ворот;\n")):
        files[name] = "".join(f"[Text {n}]\n\t{{\n{keys}\t}}\n" for n in range(values)).encode()
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(content)
    return ["localize", folder, f"{folder}.tdf", "--language", "Russian", "-o", "out"]


def languages():
    need("fonttosfnt", "otf2bdf", "iconv")
    tafnt("convert", DEJAVU, "--size", 48, "-o", "48-pixel.bdf")
    for name in ("small", "48-pixel"):
        race(f"The {name} BDF to TrueType", "fonttosfnt",
             ["convert", f"{name}.bdf", "-o", "out/a.ttf"],
             [["fonttosfnt", "-o", "out/a.ttf", f"{name}.bdf"]])
    cyrillic = ["otf2bdf", "-p", 10, "-r", 72, "-l", "1024_1119", "-o", "out/a.bdf", DEJAVU]
    for font in (SAMPLE, MENU_SAMPLE):
        race(f"`extend` of {font.name} to cp1251", "otf2bdf",
             ["extend", font, "--codepage", "cp1251", "-o", f"out/{font.name}"], [cyrillic])
    race("`localize`, 20 fonts and 1,000 values", "iconv and otf2bdf", make_game("game", 20, 1000),
         [["iconv", "-f", "UTF-8", "-t", "CP1251", "-o", "out/t", "game.tdf"], *[cyrillic] * 20])


def gimp():
    """Times are the gaps between the dates of marker files, since Script-Fu has no fine clock."""
    editor = Gimp(Path("profile").resolve())
    for name, font, rounds in (("the sample", SAMPLE, 15), ("the largest", "in/largest.fnt", 5)):
        tafnt("convert", font, "-o", "grid.png")
        steps = [f'(edit {quoted(font)} "o.fnt" list)', '(edit "grid.png" "o.png" list)']
        count = 2 * rounds + 3
        results = editor.run({n: f'(close-output-port (open-output-file "mark{n}")) {steps[n % 2]}'
                              for n in range(count)})
        assert not any("failed" in result for result in results.values()), results
        marks = [os.stat(f"mark{n}").st_mtime for n in range(2, count)]  # After a warm-up.
        gaps = [later - earlier for earlier, later in zip(marks, marks[1:])]
        report(f"GIMP {VERSION}: open and export {name}", "its PNG plug-in",
               statistics.median(gaps[0::2]), statistics.median(gaps[1::2]))


def commands():
    print("\n| Command | The sample | The largest font |\n|---|---|---|")
    for line in ("convert FNT -o out/a.bdf", "convert BDF -o out/a.fnt", "convert FNT -o out/a.png",
                 "convert PNG -o out/a.fnt", "info FNT --list", "check FNT",
                 "render FNT --text Commander -o out/a.png", "sheet FNT -o out/a.png",
                 "dump FNT -o out", "diff FNT small.bdf", "merge FNT small.bdf -o out/a.bdf",
                 "extend FNT --codepage cp1251 -o out/a.bdf",
                 "info DejaVuSans.ttf --like FNT --codes 0x41-0x49"):
        contestants = [
            [[TAFNT, *(f"{font}.{word.lower()}" if word.isupper() else word
                       for word in line.split())]]
            for font in ("sample", "largest")]
        times = " | ".join(map(shown, medians(*contestants)))
        print(f"| `{line}` | {times} |", flush=True)
    for line in ("--version", "convert sample.fnt -o out/a.ttf",
                 "convert sample.fnt --scale 1.5 -o out/a.fnt",
                 "convert sample.gaf -o out/a.png", "convert sample.gaf -o out/a.gaf",
                 "convert DejaVuSans.ttf --like sample.fnt -o out/a.fnt",
                 "convert DejaVuSans.ttf --like sample.gaf -o out/a.gaf"):
        print(f"| `{line}` | {shown(*medians([[TAFNT, *line.split()]]))} | |", flush=True)


def growth():
    print("\n| Input | Once | Ten times | Factor |\n|---|---|---|---|")
    glyphs = Path("unifont.bdf").read_text().split("STARTCHAR")
    jobs = {}
    for n in (1, 10):
        os.mkdir(f"batch{n}")
        for i in range(100 * n):
            shutil.copy(SAMPLE, f"batch{n}/{i}.fnt")
        Path(f"part{n}.bdf").write_text("STARTCHAR".join(glyphs[:5000 * n]) + "ENDFONT\n")
        Path(f"text{n}").write_text("Командир под угрозой, Commander.\n" * 20_000 * n, "utf-8")
        Path(f"words{n}").write_text("Commander " * 10_000 * n, "ascii")
        for name, line in {
            "100 files in a batch": ["convert", f"batch{n}", "--to", "bdf", "-o", "out"],
            "5,000 glyphs of BDF": ["convert", f"part{n}.bdf", "-o", "out/a.fnt"],
            "1 MB of --text-file": ["check", SAMPLE, "--text-file", f"text{n}"],
            "`localize` of 10 fonts and 1,000 values": make_game(f"game{n}", 10 * n, 1000 * n),
            "0.1 MB for `render --wrap`": ["render", SAMPLE, "--text-file", f"words{n}",
                                           "--wrap", 600],
            "10,000 characters of --text": ["render", SAMPLE, "--text", "Commander " * 1000 * n],
        }.items():
            jobs.setdefault(name, []).append([[TAFNT, *line]])
    for name, pair in jobs.items():
        once, tenfold = medians(*pair)
        print(f"| {name} | {shown(once)} | {shown(tenfold)} | {tenfold / once:.1f} |")


def main():
    need(DEJAVU, UNIFONT, "pcf2bdf")
    sections = {each.__name__: each for each in
                (library, process, languages, gimp, commands, growth)}
    generated(Path("in"))
    shutil.copy(DEJAVU, ".")
    shutil.copy(MENU_SAMPLE, ".")
    for name, font in (("sample", SAMPLE), ("largest", "in/largest.fnt")):
        for kind in ("fnt", "bdf", "png"):
            tafnt("convert", font, "-o", f"{name}.{kind}")
    tafnt("convert", DEJAVU, "--size", 10, "--codes", "32-126,130-132,133-139,161-255",
          "-o", "small.bdf")
    run("pcf2bdf", "-o", "unifont.bdf", UNIFONT)
    print("| Job | tafnt | Peer | Its time | Ratio |\n|---|---|---|---|---|")
    for name in sys.argv[2:] or sections:
        sections[name]()


if __name__ == "__main__":
    sys.argv[1] = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory(prefix="tafnt-bench-") as scratch:
        os.chdir(scratch)
        try:
            main()
        except SkipTest as reason:
            print(f"{reason}; scripts/bench installs what is needed")
            sys.exit(77)
