"""What every screen is given. A feature has its own, and adds nothing here."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from msgspec.structs import replace

from companion.api.game import AnyGame
from companion.api.text import Language, Text, _, language
from companion.api.word_filter import WordFilter
from companion.buttons.button_map import ButtonMap
from companion.buttons.presence import Presence
from companion.engine.archive import Archive
from companion.engine.games import Games
from companion.engine.view import TableView
from companion.io.machine import Machine
from companion.screens.notices import Notices
from companion.screens.seat_requests import SeatRequests
from companion.settings.fields import SHOWN_LINES, Fields
from companion.settings.live import LiveSettings
from companion.settings.offered import offered_games
from companion.settings.sections import Settings, TableSettings

BOX_TITLE = _("Table Companion")
HIDDEN = _("The family setting hides the table's name or its idle line.")


class Services:
    def __init__(
        self,
        games: Games,
        archive: Archive,
        button_map: ButtonMap,
        settings: LiveSettings,
        machine: Machine,
        has_pin: Callable[[], bool] = lambda: False,
    ) -> None:
        self.games, self.archive, self.button_map = games, archive, button_map
        self.settings, self.machine, self.has_pin = settings, machine, has_pin
        self.notices, self.presence = Notices(), Presence(button_map)
        self.seat_requests = SeatRequests(self.presence, self.notices)
        settings.watchers.append(self._follow)
        self.use_own_language()

    @property
    def table(self) -> TableSettings:
        """Without a name or an idle line that the family setting refuses."""
        table, family = self.settings.now.table, self.games.audience.family
        for key in SHOWN_LINES:
            if family and not family.allows(getattr(table, key)):
                table = replace(table, **{key: ""})
        return table

    @property
    def title(self) -> Text:
        return self.table.name or BOX_TITLE

    @property
    def games_on_offer(self) -> list[AnyGame]:
        return [self.games[name] for name in offered_games(self.games, self.settings.now.table)]

    @property
    def fields(self) -> Fields:
        return Fields(self.settings, self.games, self.machine.has_voice)

    @property
    def language(self) -> Language:
        """The box's own, unless a table has changed it for one game."""
        return self.games.audience.language

    def over_a_cover(self, title: Text, instruction: Text) -> TableView:
        first = self.games_on_offer[0]
        return TableView(title, instruction, scenery=first.cover(), theme=first.theme)

    def use_language(self, chosen: Language) -> None:
        """Until the box is next idle."""
        table = self.settings.now.table
        self.games.audience.language = chosen
        self.games.audience.family = _family_filter(table, chosen.code) if table.family else None
        self.notices.fault("family", HIDDEN if self.table != table else "", now=-inf)

    def use_own_language(self) -> None:
        self.use_language(language(self.settings.now.language))

    def note_written(self, text: str, now: float) -> None:
        self.notices.remark(self.machine.warning_about(text), now)

    def is_narrating(self) -> bool:
        return self.machine.has_voice and self.settings.now.sound.narration

    def _follow(self, before: Settings) -> None:
        if self.settings.now.language != before.language:
            self.use_own_language()
        elif self.settings.now.table != before.table:
            self.use_language(self.language)


@lru_cache(maxsize=4)
def _family_filter(table: TableSettings, code: str) -> WordFilter:
    """Most people know the English words, whatever they are playing in."""
    return WordFilter(("en", code), table.refused_words, table.allowed_words)
