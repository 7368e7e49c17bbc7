"""Times whole processes, taking turns."""

import functools
import os
import shutil
import statistics
import time

from harness import BUILD, TAFNT, run


@functools.cache
def installed(program):
    """Ours is copied first, as an install does: the linker's own file is slower to map."""
    path = shutil.which(str(program))
    return shutil.copy(path, os.getcwd()) if path.startswith(str(BUILD)) else path


def empty_out():
    shutil.rmtree("out", ignore_errors=True)
    os.mkdir("out")


def seconds(*commands, before=()):
    """Run commands one after another into an `out` that holds only what `before` writes."""
    empty_out()
    if before:
        run(*before)
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    lines = [[installed(words[0]), *map(str, words[1:])] for words in commands]
    environment = dict(os.environb)
    start = time.perf_counter()
    for line in lines:
        _, status = os.waitpid(os.posix_spawn(line[0], line, environment, file_actions=quiet), 0)
        # otf2bdf ends with 8 when it succeeds, and diff and check with 1 when they find things.
        allowed = 8 if "otf2bdf" in line[0] else 1 if line[1] in ("diff", "check") else 0
        assert os.waitstatus_to_exitcode(status) in (0, allowed), line
    return time.perf_counter() - start


def medians(*contestants, before=()):
    """The median time of each list of commands, taking turns for about a second and a half."""
    rounds, end = [], time.perf_counter() + 1.5
    while len(rounds) < 5 or time.perf_counter() < end:
        rounds.append([seconds(*commands, before=before) for commands in contestants])
    return [statistics.median(times) for times in zip(*rounds)]


def peak_mib(*command):
    empty_out()
    return int(run("time", "-f", "%M", *command, status=None).stderr.split()[-1]) / 1024


def shown(took):
    return f"{took:.3g} s" if took >= 0.9995 else f"{took * 1000:.3g} ms"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def report(job, peer, ours, theirs):
    row(job, shown(ours), peer, shown(theirs), f"{theirs / ours:.1f}x")


def race(job, peer, ours, theirs, program=TAFNT):
    report(job, peer, *medians([[program, *ours]], theirs))
