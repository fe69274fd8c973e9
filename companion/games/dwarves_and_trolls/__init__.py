"""Dwarves and Trolls Hate Each Other. Its author is unknown."""

from typing import Any

from companion.api import (
    Change,
    Game,
    LobbyQuestion,
    OwnFile,
    Poster,
    ReadToml,
    Simulation,
    Text,
    _,
    require,
)
from companion.api.art import Picture
from companion.games.dwarves_and_trolls import rewording, settings
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop
from companion.games.dwarves_and_trolls.art.large import large_pictures
from companion.games.dwarves_and_trolls.art.portraits import Portrait
from companion.games.dwarves_and_trolls.art.theme import THEME
from companion.games.dwarves_and_trolls.bots.simulation import simulations
from companion.games.dwarves_and_trolls.chronicle import chronicle
from companion.games.dwarves_and_trolls.flow import Flow, Table, name_so_far
from companion.games.dwarves_and_trolls.menu import (
    act_from_menu,
    menu_items,
    seat_items,
)
from companion.games.dwarves_and_trolls.old_saves import upgrade_flow
from companion.games.dwarves_and_trolls.rules.apply import apply, result
from companion.games.dwarves_and_trolls.rules.band import Band, start
from companion.games.dwarves_and_trolls.rules.moves import (
    MOST_PLAYERS,
    AnyMove,
    EndStory,
    Header,
    LastBattle,
)
from companion.games.dwarves_and_trolls.settings import words_file
from companion.games.dwarves_and_trolls.step_names import AT_HONOUR
from companion.games.dwarves_and_trolls.steps.bookends import Farewell, Honour, Intro
from companion.games.dwarves_and_trolls.steps.creation import Bond, Name, Words
from companion.games.dwarves_and_trolls.steps.misfortune import Befalls, Crippled, Price
from companion.games.dwarves_and_trolls.steps.opening import (
    Goal,
    LastBattleStep,
    Pick,
    Place,
    Setback,
    Time,
)
from companion.games.dwarves_and_trolls.steps.outcome import (
    Cross,
    Dies,
    Failed,
    LastWords,
    Won,
)
from companion.games.dwarves_and_trolls.steps.rolling import OwnDie, RollStep, Sacrifice, Tumble
from companion.games.dwarves_and_trolls.steps.scene import Scene
from companion.games.dwarves_and_trolls.steps.talk import Obstacle, TwistStep
from companion.games.dwarves_and_trolls.text import names
from companion.games.dwarves_and_trolls.text.speeches import every_speech
from companion.games.dwarves_and_trolls.views.moments import posters
from companion.games.dwarves_and_trolls.views.widgets import character_sheet, recap


class DwarvesAndTrolls(Game[Header, AnyMove, Band]):
    name = "dwarves-and-trolls"
    title = names.TITLE
    blurb = _("A war story that you tell together. Two to eight players.")
    credit = _("Author unknown")
    length = _("30 minutes to 2 hours.")
    content_note = _("War, wounds, grief, and your own character's death.")
    topics = names.TOPICS
    theme = THEME

    steps = (
        Intro, Name, Words, Bond,
        Time, Pick, Setback, LastBattleStep, Place, Goal, Scene,
        Obstacle, Sacrifice, RollStep, OwnDie, Tumble,
        Won, Failed, Cross, TwistStep, Dies, LastWords,
        Price, Crippled, Befalls, Farewell, Honour,
    )  # fmt: skip
    move_type = AnyMove
    header_type = Header
    flow_type = Flow
    config_type = settings.Config

    most_players = MOST_PLAYERS
    park_after_seconds = 30 * 60
    case_sensitive_fields = frozenset({"word", "words", "name", "text"})
    open_dice = frozenset({"offers", "stormy"})  # suggestions and bots' moods, and no d6

    start = staticmethod(start)
    upgrade_flow = staticmethod(upgrade_flow)
    reword_move = staticmethod(rewording.in_move)
    reword_flow = staticmethod(rewording.in_flow)
    seat_name = staticmethod(name_so_far)
    own_character = staticmethod(character_sheet)
    menu = staticmethod(menu_items)
    seat_menu = staticmethod(seat_items)
    act_from_menu = staticmethod(act_from_menu)
    recap = staticmethod(recap)
    speeches = staticmethod(every_speech)
    chronicle = staticmethod(chronicle)

    def configure(self, config: settings.Config, read_toml: ReadToml) -> None:
        self.settings = settings.load(config, read_toml)

    def own_files(self) -> tuple[OwnFile, ...]:
        return (words_file(),)

    def apply(self, state: Band, move: AnyMove) -> Band:
        return apply(state, move)

    def result(self, state: Band) -> dict[str, Any]:
        return result(state)

    def record_format(self, move: AnyMove) -> int:
        """A release that knows only format 1 would pass over `now`."""
        return 2 if move == LastBattle(now=True) else 1

    def begins_unhurried(self, header: Header) -> bool:
        return header.relaxed

    def posters(self) -> tuple[Poster, ...]:
        return posters(self.language)

    def cover(self) -> Picture | None:
        return Backdrop("dwarves", "march")

    def large_pictures(self) -> list[Picture]:
        return large_pictures()

    def seat_picture(self, seat: int) -> Picture:
        return Portrait("dwarves" if seat % 2 else "trolls", seat)  # the race is not chosen yet

    def seat_count(self, people: int) -> int:
        return 3 if people == 1 else people

    def questions(self, seats: int) -> tuple[LobbyQuestion, ...]:
        return settings.lobby_questions(self.settings, seats)

    def end_early(self, table: Table) -> Change:
        return Change(table.go(AT_HONOUR, seat=0), (EndStory(),))

    def outcome(self, state: Band) -> Text:
        if not state.living:
            return _("Nobody came home")
        return _("Some of the band came home") if state.deaths else _("Everyone came home")

    def simulations(self, minutes: int | None) -> tuple[Simulation, ...]:
        require(minutes is None, "a slot changes no rule of this game")
        return simulations()

    @property
    def demo_players(self) -> int:
        return 4
