"""What the owner's page may ask of the box, and what it is told."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from companion.api.text import Language, Text
from companion.api.words import Word
from companion.io.owner import Checked, DialGroup, GameLine
from companion.web.owner.keys import Keys


class Overview(Struct, frozen=True):
    title: Text
    groups: tuple[DialGroup, ...]
    has_pin: bool
    is_playing: bool


class Figure(Struct, frozen=True):
    label: Text
    value: Text | int


class GameSummary(Struct, frozen=True):
    title: Text
    figures: tuple[Figure, ...]
    outcomes: tuple[Figure, ...]


class EditableText(Struct, frozen=True):
    name: str
    label: Text
    own: str
    usual: Text


class EditableFile(Struct, frozen=True):
    title: Text
    note: Text
    texts: tuple[EditableText, ...]


class OwnersBox(Protocol):
    """Each method may take seconds, or wait for the main thread. It raises Refused or BadInput.

    Those that return text return what to tell the owner.
    """

    @property
    def keys(self) -> Keys: ...

    @property
    def language(self) -> Language: ...

    def overview(self) -> Overview: ...

    def pick(self, dial: str, choice: str) -> Text: ...

    def write(self, dial: str, text: str) -> Text: ...

    def forget_settings(self) -> Text: ...

    def set_pin(self, presses: str, token: str) -> Text: ...

    def test_buttons(self) -> Text: ...

    def switch_off(self) -> Text: ...

    def health(self) -> Sequence[Checked]: ...

    def summary(self) -> Sequence[GameSummary]: ...

    def games(self) -> Sequence[GameLine]: ...

    def words_in_game(self, uid: str) -> Sequence[Word]: ...

    def change_word(self, uid: str, old: str, new: str) -> Text: ...

    def park(self, uid: str) -> Text: ...

    def delete(self, key: str) -> Text: ...

    def require_parked(self, uid: str) -> None: ...

    def own_texts(self) -> Sequence[EditableFile]: ...

    def write_own_text(self, name: str, text: str) -> Text: ...

    def require_no_game_in_play(self) -> None: ...

    def write_backup(self, file: Path) -> None: ...

    def restore(self, file: Path, limit_mb: int) -> Text: ...
