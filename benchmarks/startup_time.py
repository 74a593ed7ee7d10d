#!/usr/bin/env python3
"""Time the start of ridgepoint-gui beside that of an empty Qt window, taking turns. See docs/measurements.md."""

import argparse
import datetime
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from startup.display import CONTROL, PATIENCE, TAB, Display, wait_until
from startup.history import TODAY, add_year, begin, environment

ACCENT = 0x2557D6  # fills the page's main button, which is drawn with the list and never before it


@dataclass
class Case:
    name: str
    program: Path
    home: Path
    prepare: Callable[["Case"], None] = lambda case: None
    day: datetime.date = TODAY


def peak_megabytes(process: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024


def cpu_seconds(process: int) -> float:
    """Of all its threads so far. Linux numbers a process's CPU clock by its id."""
    return time.clock_gettime(~process << 3 | 2)


def measure(case: Case, display: Display) -> list[float]:
    """Milliseconds to the first paint, the real page and the answer to a key; CPU time till then; peak memory."""
    case.prepare(case)
    is_ours = case.program.name == "ridgepoint-gui"
    variables = environment(case.home, case.day) | {"DISPLAY": display.name, "QT_QPA_PLATFORM": "xcb", "GTK_THEME": ""}
    wait_until(display.is_blank)

    start = time.perf_counter()
    with subprocess.Popen([case.program], env=variables, stderr=subprocess.DEVNULL) as process:
        try:
            painted = drawn = wait_until(lambda: not display.is_blank())
            if is_ours:
                drawn = wait_until(lambda: display.shows(ACCENT))
            before = display.pixels()
            display.press(TAB)
            answered = wait_until(lambda: display.pixels() != before)
            cpu = cpu_seconds(process.pid)
            time.sleep(0.5)  # for what is put off until after the first paint
            memory = peak_megabytes(process.pid)
            if is_ours:
                display.press(CONTROL, ord("q"))
                process.wait(PATIENCE)
        finally:
            process.kill()
    return [1000 * seconds for seconds in (painted - start, drawn - start, answered - start, cpu)] + [memory]


def empty_home(case: Case) -> None:
    shutil.rmtree(case.home, ignore_errors=True)


def next_morning(case: Case) -> None:
    case.day += datetime.timedelta(days=1)


def touch_store(case: Case) -> None:
    """To the window, the same as a write by the command line."""
    (case.home / "ridgepoint.db").touch()


def make_cases(programs: Path, folder: Path) -> list[Case]:
    window = programs / "ridgepoint-gui"
    begin(programs, folder / "new")
    add_year(programs, folder / "year")
    begin(programs, folder / "year")
    for copy in ("morning", "touched"):
        shutil.copytree(folder / "year", folder / copy)
    return [
        Case("an empty Qt window", programs / "empty-window", folder / "empty"),
        Case("an interview, no history", window, folder / "new"),
        Case("a year of history", window, folder / "year"),
        Case("the same, first start of a day", window, folder / "morning", next_morning),
        Case("the same, after a command has written", window, folder / "touched", touch_store),
        Case("the very first start", window, folder / "first", empty_home),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="such as build/bin")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--pages", action="store_true", help="time each page and action instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cases = make_cases(options.programs.resolve(), folder)
        display = Display(folder)
        try:
            if options.pages:
                variables = environment(folder / "year") | {"DISPLAY": display.name}
                subprocess.run([options.programs / "pages-benchmark"], env=variables, check=True)
                return
            display.park_pointer()
            # One more round, which is not counted, fills the caches.
            rounds = [[measure(case, display) for case in cases] for _ in range(options.rounds + 1)]
        finally:
            display.close()

    print("| median (times the empty window's) | first paint | page drawn | key answered | CPU time | peak memory |")
    print("|---|---|---|---|---|---|")
    medians = [list(map(statistics.median, zip(*runs, strict=True))) for runs in zip(*rounds[1:], strict=True)]
    for case, figures in zip(cases, medians, strict=True):
        cells = zip(figures, medians[0], ["ms"] * 4 + ["MiB"], strict=True)
        print(f"| {case.name} |", " | ".join(f"{own:.0f} {unit} ({own / peer:.1f})" for own, peer, unit in cells), "|")


if __name__ == "__main__":
    main()
