"""`companion simulate`: many bot games, and what they say of balance and length."""

import statistics
import time
from argparse import Namespace
from collections import Counter
from math import sqrt
from random import Random

from tqdm import tqdm

from companion.api.chronicle import Trial
from companion.api.errors import BadInput
from companion.app.config.loading import load_config

DEFAULT_SECONDS = 10
DEFAULT_MOST = 2000
Z = 1.96  # for 95% confidence


def simulate(options: Namespace) -> int:
    game = load_config(options.config).games[options.game]
    trials = game.trials()
    if not trials:
        raise BadInput(f"{game.name} has no simulation; `companion demo {game.name}` plays it once")
    rngs = [
        Random(None if options.seed is None else f"{options.seed} {trial.label}")
        for trial in trials
    ]
    results: list[list[tuple[str, int]]] = [[] for _ in trials]
    stop_at = time.monotonic() + DEFAULT_SECONDS
    with tqdm(range(options.games or DEFAULT_MOST), unit=" rounds", leave=False) as rounds:
        for played in rounds:
            if not options.games and played > 1 and time.monotonic() > stop_at:
                break
            for trial, rng, ended in zip(trials, rngs, results, strict=True):
                ended.append(trial.play(rng))
    print(f"{game.title}: {len(results[0])} simulated games a row; ± is a 95% interval.")
    for trial, ended in zip(trials, results, strict=True):
        print(f"\n{trial.label}", *(f"  {line}" for line in report(trial, ended)), sep="\n")
    return 0


def share(part: int, whole: int) -> str:
    """With Wilson's half-width, which stays honest near 0% and 100%."""
    rate = part / whole
    error = Z * sqrt(rate * (1 - rate) / whole + (Z / whole) ** 2 / 4) / (1 + Z**2 / whole)
    return f"{rate:.1%} ±{100 * error:.1f}"


def report(trial: Trial, ended: list[tuple[str, int]]) -> list[str]:
    counts, lengths = Counter(ending for ending, _ in ended), [length for _, length in ended]
    lines = [", ".join(f"{ending} {share(counts[ending], len(ended))}" for ending in trial.endings)]
    if trial.rivals:
        first, second, *_others = trial.endings
        if decided := counts[first] + counts[second]:
            lines.append(f"of those decided, {first} win {share(counts[first], decided)}")
    deciles = dict(enumerate(statistics.quantiles(lengths, n=10, method="inclusive"), 1))
    usual, long = deciles[5], deciles[9]
    return [*lines, f"{usual:.0f} {trial.unit} at the median, {long:.0f} at the 90th percentile"]
