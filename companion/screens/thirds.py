"""Choosing with no cursor: each press keeps one of three runs of the items, until one is left."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from companion.api.actions import BUTTONS, Action, Offer
from companion.api.text import Text, _, join

MOST_NAMED = 48  # letters in the label of a run; a longer one is named by its two ends


class Keep(Action, frozen=True):
    run: int


class Back(Action, frozen=True):
    pass


class Thirds:
    def __init__(self, weights: Sequence[float]) -> None:
        """The heavier an item, the fewer presses it takes."""
        self._weights = tuple(weights)
        self.start_again()

    def start_again(self) -> None:
        self._left = range(len(self._weights))

    @property
    def is_narrowed(self) -> bool:
        return len(self._left) < len(self._weights)

    @property
    def runs(self) -> list[range]:
        left = self._left
        cuts = _cuts(self._weights[left.start : left.stop])
        return [left[start:stop] for start, stop in pairwise(cuts)]

    def keep(self, run: int) -> int | None:
        """Returns the item, once only one is left, and then starts again."""
        self._left = kept = self.runs[run]
        if len(kept) > 1:
            return None
        self.start_again()
        return kept.start

    def labels(self, items: Sequence[Text], between: str) -> tuple[Text, ...]:
        runs = ([items[n] for n in run] for run in self.runs)
        return tuple(_label(run, between) for run in runs)

    def offers(self, can_go_back: bool) -> tuple[Offer, ...]:
        buttons = enumerate(BUTTONS[: len(self.runs)])
        offers = tuple(Offer(_("Choose"), Keep(run), button) for run, button in buttons)
        return (*offers, Offer(_("Back"), Back(), "a", "hold")) if can_go_back else offers


def _label(run: list[Text], between: str) -> Text:
    if len(run) > 2 and len(str(join(between, run))) > MOST_NAMED:
        return join(" \N{HORIZONTAL ELLIPSIS} ", [run[0], run[-1]])
    return join(between, run)


@lru_cache(maxsize=256)
def _cuts(weights: tuple[float, ...]) -> tuple[int, ...]:
    """Where the runs begin and end, for the fewest presses on average."""
    count = len(weights)
    if count <= len(BUTTONS):
        return tuple(range(count + 1))
    if len(set(weights)) == 1:
        return 0, round(count / 3), round(2 * count / 3), count
    sums = (0, *accumulate(weights))

    @cache
    def best(start: int, stop: int, runs: int) -> tuple[float, tuple[int, ...]]:
        """The presses that follow, and the cuts, for these items in so many runs."""
        if runs == 1:
            if stop - start == 1:
                return 0, (stop,)
            later, _ends = best(start, stop, min(len(BUTTONS), stop - start))
            return sums[stop] - sums[start] + later, (stop,)
        return min(
            (best(start, cut, 1)[0] + rest, (cut, *ends))
            for cut in range(start + 1, stop - runs + 2)
            for rest, ends in [best(cut, stop, runs - 1)]
        )

    return 0, *best(0, count, len(BUTTONS))[1]
