"""`make bench`: every measurement, each in a fresh process, beside the peer's and the target."""

import json
import platform
import statistics
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name

# By name, so that no measurement's imports add to the memory of another.
MEASUREMENTS = (
    "process:idle",
    "presses:lamps",
    "process:first_picture",
    "lgpio_lamp:measure",
    "phones:taps",
    "phones:lamps",
    "presses:frames",
    "pictures:whole",
    "whole_box:take_home",
    "commands:chronicles",
    "commands:ten_times_the_input",
    "presses:oled",
    "long_games:resume_and_undo",
    "long_games:ten_times_as_long",
    "process:start_with_many_games",
)
KINDS = ("html", "pdf", "png")
COMMANDS = ("games", "export", "backup", "restore", "delete", "replay", "chronicle")
NOISE = 1.15  # two runs of the same thing differ by about this much


def rows(ours):
    """What was measured, its key, its unit, the peer's figure, and the most that it may be."""

    def beside(what, key, unit, peers_key, most):
        return what, key, unit, ours[peers_key], most * ours[peers_key]

    return (
        beside("Start to READY, no display", "start", "s", "mpf_start", 0.8),
        ("The same, its libraries alone", "libraries", "s", None, None),
        beside("Launch to the first picture", "picture", "s", "bare_picture", 2.5),
        beside("Memory, no display", "memory", "MB", "mpf_memory", 0.8),
        beside("Press to lamp, median", "lamp", "ms", "mpf_lamp", 0.65),
        ("The same, commits stalling 200 ms", "lamp_stalled", "ms", None, NOISE * ours["lamp"]),
        ("The same, through the real lgpio", "lamp_lgpio", "ms", None, None),
        beside("Idle, no display", "idle", "% of a core", "mpf_idle", 1),
        beside("Tap to 48 phones, median", "phones_median", "ms", "peer_median", 0.8),
        ("The same, saving to disk", "phones_on_disk_median", "ms", None, None),
        ("The same, aiohttp alone", "bare_median", "ms", None, None),
        ("Tap to 48 phones, 99th percentile", "phones_slow", "ms", ours["peer_slow"], None),
        beside("Memory, 48 phones", "phones_memory", "MB", "peer_memory", 0.8),
        beside("Press to lamp, 64 streams, half stalled", "lamp_crowded", "ms", "lamp_alone", 1.15),
        ("Press to 1080p frame, 99th percentile", "frame", "ms", None, 17),
        ("The same, the main thread's CPU alone", "frame_cpu", "ms", None, None),
        ("The same, to the frame that has all its words", "all_words", "ms", None, None),
        ("1080p, running countdown", "countdown", "% of a core", None, 3),
        ("1080p, animation frame, median", "animation", "ms", None, 4),
        ("1080p, animation frame, 99th percentile", "animation_99", "ms", None, 4),
        ("The same, in the great moments alone", "moment_99", "ms", None, 4),
        ("1080p, peak memory", "memory_1080", "MB", None, 130),
        ("Step to whole picture, CPU, 99th percentile", "whole_99", "ms", None, 50),
        ("The same, the slowest", "whole_most", "ms", None, None),
        ("Drawing ahead at the first boot, CPU", "first_boot", "s", None, None),
        ("Pictures kept on the card", "pictures_kept", "MB", None, 100),
        ("Screen, phones and chronicles, peak memory", "memory_all", "MB", None, 190),
        ("The ending's picture, to a phone", "preview", "s", None, None),
        ("A chronicle, from a phone's tap", "take_home", "s", None, 0.1),
        *(beside(f"`chronicle`, {kind}", kind, "s", f"{kind}_release", 0.5) for kind in KINDS),
        ("OLED countdown, busiest second", "oled", "frames", None, 2),
        ("Resume or undo at a game's end", "resume", "ms", None, 50),
        ("Start with 1,000 saved games", "start_1000", "s", None, None),
        ("Start with 10,000 saved games", "start_10000", "s", None, NOISE * ours["start_1000"]),
        ("A game 10 times as long, CPU", "long_time", "times", None, NOISE * 10),
        ("A game 10 times as long, memory", "long_memory", "times", None, NOISE * 10),
        *((f"`{name}`", name, "s", None, None) for name in COMMANDS),
        *(
            (f"`{name}`, 10 times the input", f"{name}_growth", "times", None, NOISE * 10)
            for name in COMMANDS
        ),
    )


def mpf_and_ours_in_turns(python):
    """The median of five runs, but the best of them for the lamp.

    The two take turns, so that a slow spell of the machine's falls on both.
    """
    script = Path(__file__).with_name("peer_mpf.py")
    runs, ours = [], []
    for _round in range(5):
        ours.append(measure("process:start_and_memory"))
        runs.append(json.loads(subprocess.check_output([python, script])))
    medians = {key: statistics.median(each[key] for each in ours) for key in ours[0]}
    return medians | {
        "mpf_version": runs[0]["version"],
        "mpf_start": statistics.median(run["start_s"] for run in runs),
        "mpf_memory": statistics.median(run["rss_mb"] for run in runs),
        "mpf_idle": statistics.median(run["idle_cpu_pct"] for run in runs),
        "mpf_lamp": min(run["press_p50_ms"] for run in runs),
    }


def measure(name):
    return resolve_name(f"tools.benchmarks.{name}")()


def main(peer_python):
    ours = mpf_and_ours_in_turns(peer_python)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for measurement in MEASUREMENTS:
            print(f"Measuring {measurement}", file=sys.stderr)
            ours |= (figures := pool.submit(measure, measurement).result())
            print(figures, file=sys.stderr)
    print(f"{platform.machine()}, Python {platform.python_version()}, MPF {ours['mpf_version']}\n")
    print("| | Unit | Table Companion | Beside | At most | |")
    print("|---" * 6 + "|")
    for what, key, unit, theirs, limit in rows(ours):
        figures = ["" if each is None else f"{each:.3g}" for each in (ours[key], theirs, limit)]
        verdict = "" if limit is None else "met" if ours[key] <= limit else "MISSED"
        print("|", " | ".join([what, unit, *figures, verdict]), "|")


if __name__ == "__main__":
    main(sys.argv[1])
