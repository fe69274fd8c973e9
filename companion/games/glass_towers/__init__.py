"""Ancient Dreams, Glass Towers, by Michael Mendoza."""

from collections.abc import Sequence
from typing import Any

from companion.api import (
    Change,
    Chronicle,
    Game,
    LobbyQuestion,
    OwnFile,
    Poster,
    ReadToml,
    Simulation,
    Text,
    _,
)
from companion.api.art import Picture
from companion.api.words import Reword, Word
from companion.games.glass_towers import settings
from companion.games.glass_towers.art.large import large_pictures
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.art.war_map import WarMap
from companion.games.glass_towers.bots.simulation import simulations
from companion.games.glass_towers.chronicle import chronicle
from companion.games.glass_towers.flow import GM, Flow, Table
from companion.games.glass_towers.lobby import questions
from companion.games.glass_towers.menu import act_from_menu, menu_items, seat_items
from companion.games.glass_towers.old_saves import upgrade_flow
from companion.games.glass_towers.rules import war
from companion.games.glass_towers.rules.moves import (
    LONGEST_NAME,
    AnyMove,
    EndWar,
    Header,
    Name,
    PlayCard,
)
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.secrets import forget_secrets, hide_secrets, may_have_a_plan
from companion.games.glass_towers.step_names import AT_VERDICT
from companion.games.glass_towers.steps.committee import Committee, Portrayal, Remember
from companion.games.glass_towers.steps.hour.bell import Bell
from companion.games.glass_towers.steps.hour.cards import Cards, RevealStep
from companion.games.glass_towers.steps.hour.orders import Orders
from companion.games.glass_towers.steps.hour.tellings import Tellings
from companion.games.glass_towers.steps.preparation.characters import Characters
from companion.games.glass_towers.steps.preparation.deploy import DeployStep, TurnAway
from companion.games.glass_towers.steps.preparation.muster import Muster
from companion.games.glass_towers.steps.speech import Speech
from companion.games.glass_towers.steps.verdict import Verdict
from companion.games.glass_towers.text import names
from companion.games.glass_towers.text.help import AIM
from companion.games.glass_towers.text.speeches import (
    MOST_VERSIONS,
    OUTCOMES,
    SPEECHES,
    speeches_file,
)
from companion.games.glass_towers.text.topics import TOPICS
from companion.games.glass_towers.views.moments import POSTERS, SEAT_PICTURES
from companion.games.glass_towers.views.widgets import leader_at


class GlassTowers(Game[Header, AnyMove, War]):
    name = "glass-towers"
    title = names.TITLE
    blurb = _("Humans against Dragonlords, with secret cards. One to five players.")
    credit = _("A game by Michael Mendoza")
    length = _("30 minutes to 2 hours.")
    content_note = _("War, death, and how winners rewrite history.")
    topics = TOPICS
    theme = THEME

    steps = (
        Speech, Characters, Muster, TurnAway, DeployStep, Cards, RevealStep, Orders, Tellings,
        Bell, Committee, Portrayal, Remember, Verdict,
    )  # fmt: skip
    move_type = AnyMove
    header_type = Header
    flow_type = Flow
    config_type = settings.Config

    fewest_players = most_players = GM
    roles = names.SEATS
    teams = ((1, 2), (3, 4))
    case_sensitive_fields = frozenset({"speeches", "name"})
    open_dice = frozenset({"card", "deploy", "moved", "story"})  # bots' choices, and ideas

    upgrade_flow = staticmethod(upgrade_flow)
    hide_secrets = staticmethod(hide_secrets)
    forget_secrets = staticmethod(forget_secrets)
    has_team_secret = staticmethod(may_have_a_plan)
    own_character = staticmethod(leader_at)
    menu = staticmethod(menu_items)
    seat_menu = staticmethod(seat_items)
    act_from_menu = staticmethod(act_from_menu)

    def configure(self, config: settings.Config, read_toml: ReadToml) -> None:
        self.settings = settings.load(config, read_toml)

    def own_files(self) -> tuple[OwnFile, ...]:
        return (speeches_file(),)

    def start(self, header: Header) -> War:
        return War(header)

    def is_secret(self, move: AnyMove) -> bool:
        return isinstance(move, PlayCard)

    def reword_move(self, move: AnyMove, reword: Reword) -> AnyMove:
        if isinstance(move, Name):
            return Name(move.role, reword(Word(move.name, "name", LONGEST_NAME)))
        return move

    def apply(self, state: War, move: AnyMove) -> War:
        return war.apply(state, move)

    def result(self, state: War) -> dict[str, Any]:
        return war.result(state)

    def posters(self) -> tuple[Poster, ...]:
        return POSTERS

    def cover(self) -> Picture | None:
        return WarMap((None,) * war.TOWERS)

    def large_pictures(self) -> list[Picture]:
        return large_pictures()

    def seat_picture(self, seat: int) -> Picture:
        return SEAT_PICTURES[seat - 1]

    def questions(self, seats: int) -> tuple[LobbyQuestion, ...]:
        return questions(self.settings)

    def begins_unhurried(self, header: Header) -> bool:
        return header.relaxed

    def speeches(self) -> tuple[Text, ...]:
        own, every = self.settings.own_speeches, [*SPEECHES, *OUTCOMES]
        pages = [page for n in range(MOST_VERSIONS) for page in own.pages(*every, version=n)]
        return (*dict.fromkeys(pages), AIM)

    def end_early(self, table: Table) -> Change:
        return Change(
            table.go(AT_VERDICT, practice=None), () if table.state.finished else (EndWar(),)
        )

    def chronicle(self, header: Header, moves: Sequence[AnyMove]) -> Chronicle:
        return chronicle(header, moves, self.settings.own_speeches)

    def outcome(self, state: War) -> Text:
        return names.VERDICT[state.verdict] if state.verdict else ""

    def simulations(self, minutes: int | None) -> tuple[Simulation, ...]:
        return simulations(self.settings, minutes)
