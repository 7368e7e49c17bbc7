"""Times tafnt beside its peers, in one run, and prints the ratios.

Usage: ratios.py LIBRARY_BENCH [SECTION...]. It measures and never judges: a miss is not a failure.
The section `release` needs the program of an earlier version, named by TAFNT_EARLIER.
"""

import json
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from unittest import SkipTest

from harness import BUILD, DEJAVU, MENU_SAMPLE, SAMPLE, TAFNT, generated, need, run, tafnt
from headless_gimp import VERSION, Gimp, quoted
from timing import heading, medians, peak_mib, race, report, row, shown

FONTS = Path("/usr/share/fonts")
UNIFONT = FONTS / "X11/misc/unifont.pcf.gz"
PEERS = ("Job", "tafnt", "Peer", "Its time", "Ratio")


def library():
    output = run(sys.argv[1], "--benchmark_format=json", "--benchmark_repetitions=5",
                 "--benchmark_min_time=0.1", "--benchmark_enable_random_interleaving=true",
                 "small.bdf", "unifont.bdf", "largest.bdf", "sample.fnt", "large.fnt").stdout
    took = {each["run_name"]: each["cpu_time"] / 1e6 for each in json.loads(output)["benchmarks"]
            if each.get("aggregate_name") == "median"}
    heading(*PEERS)
    for job, step, font in [
        ("Read BDF, 200 glyphs", "read_bdf", "small"),
        ("Read BDF, Unifont", "read_bdf", "unifont"),
        ("Read BDF, the largest font", "read_bdf", "largest"),
        ("Read FNT, 200 glyphs", "read_fnt", "small"),
    ]:
        report(job, "FreeType", took[f"{step}/{font}"], took[f"freetype/{font}"])
    heading("Call", "The sample", "Five times as large")
    for name in sorted(took):
        if name.endswith("/sample"):
            step = name.removesuffix("/sample")
            row(step, shown(took[name]), shown(took[f"{step}/large"]))


def process():
    need("fontforge", "bdftopcf", "otf2bdf", "time")
    to_fnt = ["-o", "out/a.fnt"]
    heading(*PEERS)
    fontforge = ["fontforge", "-quiet", "-lang=ff", "-c",
                 'Open("small.bdf"); Generate("out/a.","bdf")']
    race("Small BDF to FNT", "FontForge", ["convert", "small.bdf", *to_fnt], [fontforge])
    race("The same, linked as in the .deb", "FontForge", ["convert", "small.bdf", *to_fnt],
         [fontforge], BUILD / "tests/bench/tafnt-dynamic")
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

    peak = peak_mib(TAFNT, "convert", "unifont.bdf", *to_fnt)
    size = os.path.getsize("unifont.bdf") / 2**20
    row("Unifont BDF to FNT, peak memory", f"{peak:.1f} MiB", "the file", f"{size:.1f} MiB",
        f"{peak / size:.1f} of it")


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
    heading(*PEERS)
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

    def turns(rounds, *steps):
        count = len(steps) * (rounds + 1) + 1
        results = editor.run({
            n: f'(close-output-port (open-output-file "mark{n}")) {steps[n % len(steps)]}'
            for n in range(count)})
        assert not any("failed" in result for result in results.values()), results
        marks = [os.stat(f"mark{n}").st_mtime for n in range(len(steps), count)]  # Warmed up.
        gaps = [later - earlier for earlier, later in zip(marks, marks[1:])]
        return [statistics.median(gaps[n::len(steps)]) for n in range(len(steps))]

    heading(*PEERS)
    extend = '(lambda (image) (plug-in-tafnt-extend RUN-NONINTERACTIVE image "cp1251"))'
    for font, change, rounds in (("sample.fnt", "list", 15), ("sample.gaf", "list", 9),
                                 ("large.fnt", "list", 5), ("largest.fnt", "list", 5),
                                 ("sample.fnt", extend, 9), ("large.fnt", extend, 5)):
        tafnt("convert", font, "-o", "grid.png", "--force")
        job = "open, Add Letters and export" if change == extend else "open and export"
        report(f"GIMP {VERSION}: {job} {font}", "its PNG plug-in", *turns(
            rounds, f'(edit {quoted(font)} "o{font[-4:]}" {change})',
            '(edit "grid.png" "o.png" list)'))


COMMANDS = (
    "convert FNT -o out/a.bdf", "convert BDF -o out/a.fnt", "convert FNT -o out/a.png",
    "convert PNG -o out/a.fnt", "info FNT --list", "check FNT",
    "render FNT --text Commander -o out/a.png", "sheet FNT -o out/a.png", "dump FNT -o out",
    "diff FNT small.bdf", "merge FNT small.bdf -o out/a.bdf",
    "info DejaVuSans.ttf --like FNT --codes 0x41-0x49")


def words_of(line, font):
    return [f"{font}.{word.lower()}" if word.isupper() else word for word in line.split()]


def commands():
    heading("Command", "The sample", "The largest font")
    fonts = ("sample", "largest")
    for line in (*COMMANDS, "extend FNT --codepage cp1251 -o out/a.bdf"):
        times = medians(*([[TAFNT, *words_of(line, font)]] for font in fonts))
        row(f"`{line}`", *map(shown, times))
    times = [medians([[TAFNT, "dump", f"{font}.fnt", "-o", "out", "--force"]],
                     before=[TAFNT, "dump", f"{font}.fnt", "-o", "out", "--fg", "#123456"])[0]
             for font in fonts]
    row("`dump FNT -o out --force`, over other pictures", *map(shown, times))


def release():
    earlier = os.environ.get("TAFNT_EARLIER")
    if not earlier:
        return
    heading("Command", "The sample", "The largest font")
    for line in COMMANDS:
        ratios = []
        for font in ("sample", "largest"):
            old = words_of(line, font)
            if "PNG" in line:  # Each reads its own grid.
                old[1] = "earlier.png"
                run(earlier, "convert", f"{font}.fnt", "-o", old[1])
            ours, theirs = medians([[TAFNT, *words_of(line, font)]], [[earlier, *old]])
            ratios.append(f"{theirs / ours:.1f}x")
        row(f"`{line}`", *ratios)


def start():
    """A font of the game's size, as a multiple of the time that the program takes to start."""
    heading("Command", "sample.fnt", "sample.gaf")
    for line in (*(f"convert FONT -o out/a.{to}" for to in ("fnt", "gaf", "bdf", "ttf", "png")),
                 "convert FONT --scale 2 -o OUT", "convert FONT --scale 1.5 -o OUT",
                 "extend FONT --codepage cp1251 -o OUT", "render FONT --text Metal -o out/a.png",
                 "sheet FONT -o out/a.png", "convert DejaVuSans.ttf --like FONT -o OUT"):
        lines = [line.replace("FONT", font).replace("OUT", f"out/{font}")
                 for font in ("sample.fnt", "sample.gaf")]
        floor, *times = medians(*([[TAFNT, *each.split()]] for each in ("--version", *lines)))
        row(f"`{line}`", *(f"{shown(took)}, {took / floor:.1f}x" for took in times))


def growing_jobs(n):
    os.mkdir(f"batch{n}")
    for i in range(100 * n):
        shutil.copy(SAMPLE, f"batch{n}/{i}.fnt")
    glyphs = Path("unifont.bdf").read_text().split("STARTCHAR")
    Path(f"part{n}.bdf").write_text("STARTCHAR".join(glyphs[:5000 * n]) + "ENDFONT\n")
    Path(f"text{n}").write_text("Командир под угрозой, Commander.\n" * 20_000 * n, "utf-8")
    Path(f"words{n}").write_text("Commander " * 10_000 * n, "ascii")
    localize = make_game(f"game{n}", 10 * n, 1000 * n)
    tafnt(*localize[:-1], f"russian{n}")
    bdf, gaf, ttf = (f"area{n}.{kind}" for kind in ("bdf", "gaf", "ttf"))
    for font, large in ((SAMPLE, bdf), (MENU_SAMPLE, gaf), (SAMPLE, ttf)):
        tafnt("convert", font, "--scale", 2 * n**0.5, "-o", large)
    tafnt("convert", gaf, "-o", f"area{n}.png")
    return {
        "100 files in a batch": ["convert", f"batch{n}", "--to", "bdf", "-o", "out"],
        "100 files to `extend`": ["extend", f"batch{n}", "--codepage", "cp1251", "-o", "out"],
        "5,000 glyphs of BDF": ["convert", f"part{n}.bdf", "-o", "out/a.fnt"],
        "1 MB of `--text-file`": ["check", SAMPLE, "--text-file", f"text{n}"],
        "10,000 characters of `--text`": ["render", SAMPLE, "--text", "Commander " * 1000 * n],
        "0.1 MB for `render --wrap`": ["render", SAMPLE, "--text-file", f"words{n}", "--wrap", 600],
        "`localize` of 10 fonts and 1,000 values": localize,
        "`check --language` of those": ["check", f"russian{n}", "--language", "Russian"],
        "Pixels: GAF to grid": ["convert", gaf, "-o", "out/a.png"],
        "Pixels: grid to GAF": ["convert", f"area{n}.png", "-o", "out/a.gaf"],
        "Pixels: BDF to TrueType": ["convert", bdf, "-o", "out/a.ttf"],
        "Pixels: TrueType to BDF": ["convert", ttf, "-o", "out/a.bdf"],
        "Pixels: `extend` of a BDF": ["extend", bdf, "--codepage", "cp1251", "-o", "out/a.bdf"],
        "Pixels: `extend` of a GAF": ["extend", gaf, "--codepage", "cp1251", "-o", "out/a.gaf"],
        "Pixels: `--scale 1.5`": ["convert", bdf, "--scale", 1.5, "-o", "out/a.bdf"],
    }


def growth():
    heading("Input", "Once", "Ten times", "Time", "Memory")
    small, large = growing_jobs(1), growing_jobs(10)
    for name in small:
        lines = [[TAFNT, *jobs[name]] for jobs in (small, large)]
        once, tenfold = medians(*([line] for line in lines))
        row(name, shown(once), shown(tenfold), f"{tenfold / once:.1f}x",
            f"{peak_mib(*lines[1]) / peak_mib(*lines[0]):.1f}x")


def main():
    need(DEJAVU, UNIFONT, "pcf2bdf")
    sections = {each.__name__: each for each in
                (library, process, languages, gimp, start, commands, release, growth)}
    generated(Path("in"))
    shutil.copy(DEJAVU, ".")
    shutil.copy(MENU_SAMPLE, ".")
    for name, font in (("sample", SAMPLE), ("largest", "in/largest.fnt")):
        for kind in ("fnt", "bdf", "png"):
            tafnt("convert", font, "-o", f"{name}.{kind}")
    tafnt("convert", DEJAVU, "--size", 10, "--codes", "32-126,130-132,133-139,161-255",
          "-o", "small.bdf")
    run("pcf2bdf", "-o", "unifont.bdf", UNIFONT)
    tafnt("convert", SAMPLE, "--scale", 5, "-o", "large.fnt")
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
