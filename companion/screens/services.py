"""What every screen is given. A feature has its own, and adds nothing here."""

from collections.abc import Callable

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
from companion.settings.fields import Fields
from companion.settings.live import LiveSettings
from companion.settings.offered import offered_games
from companion.settings.sections import Settings

BOX_TITLE = _("Table Companion")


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
    def title(self) -> Text:
        return self.settings.now.table.name or BOX_TITLE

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
        """Until the box is next idle. The family setting takes that language's list too."""
        table, family = self.settings.now.table, None
        if table.family:
            family = WordFilter(refused=table.refused_words, allowed=table.allowed_words)
            family = family.with_language(chosen.code)
        self.games.audience.language, self.games.audience.family = chosen, family

    def use_own_language(self) -> None:
        self.use_language(language(self.settings.now.language))

    def is_narrating(self) -> bool:
        return self.machine.has_voice and self.settings.now.sound.narration

    def _follow(self, before: Settings) -> None:
        if self.settings.now.language != before.language:
            self.use_own_language()
        elif self.settings.now.table != before.table:
            self.use_language(self.language)
