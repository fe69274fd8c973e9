"""`companion simulate`: many bot games, and what they say of balance and length."""

import json
import statistics
import time
from argparse import Namespace
from collections import Counter
from math import sqrt
from random import Random

from tqdm import tqdm

from companion.api.chronicle import Simulation
from companion.api.errors import Refused
from companion.reading.mistakes import BadInput
from companion.settings.config import load_config

DEFAULT_SECONDS = 10
DEFAULT_MOST = 2000
Z = 1.96  # for 95% confidence


def simulate(options: Namespace) -> int:
    game = load_config(options.config).games[options.game]
    try:
        simulations = game.simulations(options.minutes)
    except Refused as reason:
        raise BadInput(f"--minutes {options.minutes}: {reason}") from None
    if not simulations:
        raise BadInput(f"{game.name} has no simulation; `companion demo {game.name}` plays it once")
    rngs = [
        Random(None if options.seed is None else f"{options.seed} {simulation.label}")
        for simulation in simulations
    ]
    results: list[list[tuple[str, int]]] = [[] for _ in simulations]
    stop_at = time.monotonic() + DEFAULT_SECONDS
    most = options.games or DEFAULT_MOST
    with tqdm(range(most), unit=" rounds", leave=False, disable=None) as rounds:
        for played in rounds:
            if not options.games and played > 1 and time.monotonic() > stop_at:
                break
            for simulation, rng, ended in zip(simulations, rngs, results, strict=True):
                ended.append(simulation.play(rng))
    if options.json:
        rows = [
            _row(simulation, ended) for simulation, ended in zip(simulations, results, strict=True)
        ]
        print(json.dumps({"rows": rows}, indent=2))
        return 0
    print(f"{game.title}: {len(results[0])} simulated games a row; ± is a 95% interval.")
    for simulation, ended in zip(simulations, results, strict=True):
        print(
            f"\n{simulation.label}", *(f"  {line}" for line in report(simulation, ended)), sep="\n"
        )
    return 0


def _row(simulation: Simulation, ended: list[tuple[str, int]]) -> dict[str, str | int]:
    counts = Counter(ending for ending, _length in ended)
    return simulation.keys | {ending: counts[ending] for ending in simulation.endings}


def share(part: int, whole: int) -> str:
    """With Wilson's half-width, which stays honest near 0% and 100%."""
    rate = part / whole
    error = Z * sqrt(rate * (1 - rate) / whole + (Z / whole) ** 2 / 4) / (1 + Z**2 / whole)
    return f"{rate:.1%} ±{100 * error:.1f}"


def report(simulation: Simulation, ended: list[tuple[str, int]]) -> list[str]:
    counts, lengths = Counter(ending for ending, _ in ended), [length for _, length in ended]
    lines = [
        ", ".join(f"{ending} {share(counts[ending], len(ended))}" for ending in simulation.endings)
    ]
    if simulation.rivals:
        first, second, *_others = simulation.endings
        if decided := counts[first] + counts[second]:
            lines.append(f"of those decided, {first} win {share(counts[first], decided)}")
    deciles = dict(enumerate(statistics.quantiles(lengths, n=10, method="inclusive"), 1))
    usual, long = deciles[5], deciles[9]
    return [
        *lines,
        f"{usual:.0f} {simulation.unit} at the median, {long:.0f} at the 90th percentile",
    ]
