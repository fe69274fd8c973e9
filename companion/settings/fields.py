"""The settings as fields, for the Menu, the owner's menu and the owner's page to show and set."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from companion.api.errors import require
from companion.api.text import Text, _
from companion.api.words import check_new
from companion.engine.games import Games
from companion.settings.declaring import Choices, Declared, Group, KeepsCase, Offered
from companion.settings.live import WRONG_VALUE, LiveSettings
from companion.settings.offered import rule_sets, rules_key
from companion.settings.sections import DECLARED, GROUPS, LOBBY, LONGEST_OWN_WORD, MOST_OWN_WORDS

SHOWN_LINES = ("name", "idle_line")  # of the table's settings, those that players read


class Field(Struct, frozen=True):
    """One thing to set: by picking, or by writing a line or a list of words."""

    name: str
    key: str  # of the setting, which several fields may share
    label: Text
    note: Text
    value: Any
    kind: Literal["pick", "line", "words"] = "pick"
    choices: Choices = {}
    longest: int = 0

    def with_value(self, value: Text = "") -> Text:
        # Translators: a line of a menu, such as "Volume: 50%".
        return _("{setting}: {value}", setting=self.label, value=value or self.choices[self.value])

    @property
    def next_value(self) -> Any:
        """One lower, and from the lowest round to the highest."""
        values = list(self.choices)
        return values[values.index(self.value) - 1]


class Fields:
    """Each change raises Refused, with nothing changed."""

    def __init__(self, live: LiveSettings, games: Games, has_voice: bool) -> None:
        self._live, self._games, self._has_voice = live, games, has_voice

    def in_group(self, group: Group) -> list[Field]:
        declared = [self._field(each, how) for each, how in _offered() if how.group == group]
        return [*self._hideable(), *declared] if group == LOBBY else declared

    def for_players(self) -> list[Field]:
        return [
            self._field(each, how)
            for each, how in _offered()
            if how.to_players and (self._has_voice or not how.needs_a_voice)
        ]

    def find(self, name: str) -> Field:
        found = [each for group in GROUPS for each in self.in_group(group) if each.name == name]
        require(found, _("There is no such setting."))
        return found[0]

    def pick(self, field: Field, value: Any) -> None:
        if field.key == "table.hidden_games":
            require(set(self._games) - set(value), _("At least one game must be offered."))
        if field.key == "table.hidden_rules":
            for game in self._games.values():
                keys = {rules_key(game, option) for option in rule_sets(game)}
                require(not keys or keys - set(value), _("At least one rule set must be offered."))
        self._live.choose(field.key, value)

    def write_line(self, field: Field, text: str) -> None:
        declared, how = next(each for each in _offered() if each[0].key == field.key)
        line = check_new(text, field.longest) if text.strip() else ""
        line = line if KeepsCase in declared.marks else line.lower()
        family = self._games.audience.family
        if family and field.key.removeprefix("table.") in SHOWN_LINES:
            family.check(line)
        require(not line or not how.accepts or how.accepts(line), how.if_wrong or WRONG_VALUE)
        self._live.choose(field.key, line, how.if_wrong or WRONG_VALUE)

    def write_words(self, field: Field, texts: Sequence[str]) -> None:
        words = {check_new(text, field.longest).lower(): None for text in texts if text.strip()}
        too_many = _("The list holds at most {most} words.", most=MOST_OWN_WORDS)
        require(len(words) <= MOST_OWN_WORDS, too_many)
        self._live.choose(field.key, tuple(words))

    def _field(self, declared: Declared, how: Offered) -> Field:
        key, value, note = declared.key, self._live.value(declared.key), how.note
        if how.needs_a_voice and not self._has_voice:
            note = _("This box has no voice. Health says what it needs.")
        choices = how.choices(value) if callable(how.choices) else how.choices
        if isinstance(value, bool):
            choices = {False: _("off"), True: _("on")}
        if choices:
            return Field(key, key, how.label, note, value, choices=choices)
        if isinstance(value, tuple):
            return Field(key, key, how.label, note, value, "words", longest=LONGEST_OWN_WORD)
        return Field(key, key, how.label, note, value, "line", longest=declared.longest)

    def _hideable(self) -> Iterator[Field]:
        """A field for each game and each rule set, which two settings hold between them."""
        for game in self._games.values():
            note = _("A parked game can be resumed either way.")
            yield self._hiding("table.hidden_games", game.name, game.title, note)
            for option in rule_sets(game):
                note = _("A rule set of {game}.", game=game.title)
                yield self._hiding(
                    "table.hidden_rules", rules_key(game, option), option.label, note
                )

    def _hiding(self, key: str, name: str, label: Text, note: Text) -> Field:
        hidden = set(self._live.value(key))
        without, with_it = tuple(sorted(hidden - {name})), tuple(sorted(hidden | {name}))
        choices = {without: _("offered"), with_it: _("hidden")}
        return Field(name, key, label, note, tuple(sorted(hidden)), choices=choices)


def _offered() -> list[tuple[Declared, Offered]]:
    return [(each, each.offered) for each in DECLARED if each.offered]
