"""Game time, which stands still in a pause."""

from math import inf

SLACK = 1e-6  # game time is a difference of floats, so a whole second can fall just short


class GameClock:
    """It starts paused. `now` is always the monotonic clock's."""

    def __init__(self, stands_at: float) -> None:
        self._stands_at = stands_at
        self._zero: float | None = None  # when game time was 0, or None in a pause

    @property
    def paused(self) -> bool:
        return self._zero is None

    def time(self, now: float) -> float:
        return self._stands_at if self._zero is None else now - self._zero

    def when(self, game_time: float) -> float:
        """When that game time comes, on the monotonic clock."""
        return inf if self._zero is None else self._zero + game_time

    def stop_at(self, game_time: float) -> None:
        self._stands_at, self._zero = game_time, None

    def run(self, now: float) -> None:
        self._zero = now - self.time(now)

    def go_back_to(self, game_time: float, now: float) -> None:
        """It stays running, or paused."""
        self._stands_at = game_time
        if self._zero is not None:
            self._zero = now - game_time
