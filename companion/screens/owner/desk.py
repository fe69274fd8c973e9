"""What the owner's screens need from the rest of the box."""

from typing import Protocol

from companion.api.words import Word
from companion.io.errands import Errands
from companion.io.owner import Checked, GameLine


class Desk(Protocol):
    errands: Errands

    @property
    def has_pin(self) -> bool: ...

    @property
    def pin_opens_at(self) -> float:
        """No try is taken before this time."""

    def new_page_code(self) -> str: ...

    def withdraw_page_code(self, code: str) -> None: ...

    # These are slow, so they are errands. They raise Refused or BadInput.

    def try_pin(self, presses: str) -> bool: ...

    def set_pin(self, presses: str) -> None:
        """Empty removes it. Every phone that has the owner's page loses it."""

    def list_games(self) -> list[GameLine]: ...

    def delete_game(self, key: str) -> None: ...

    def words_in_game(self, uid: str) -> tuple[Word, ...]: ...

    def change_word(self, uid: str, old: str, new: str) -> None: ...

    def check_health(self) -> list[Checked]: ...

    def forget_first_boot(self) -> None: ...
