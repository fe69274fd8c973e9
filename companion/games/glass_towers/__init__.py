"""Ancient Dreams, Glass Towers, by Michael Mendoza."""

from collections.abc import Sequence
from typing import Any

from companion.api import (
    Change,
    Chronicle,
    Game,
    MenuItem,
    Poster,
    Question,
    ReadToml,
    Trial,
    Viewer,
    _,
)
from companion.games.glass_towers import names, settings
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.flow import GM, Flow, Table
from companion.games.glass_towers.menu import (
    AddTime,
    BecomeGm,
    act_from_menu,
    menu_items,
    seat_items,
)
from companion.games.glass_towers.rules import war
from companion.games.glass_towers.rules.moves import AnyMove, Header, PlayCard
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.secrets import hide_secrets
from companion.games.glass_towers.widgets import all_six_cards, skyline


class GlassTowers(Game[Header, AnyMove, War]):
    name = "glass-towers"
    title = names.TITLE
    blurb = _(
        "Humans against Dragonlords, with secret cards and two-minute Hours. "
        "Best with four players and a GM; bots fill the empty seats."
    )
    credit = _("A game by Michael Mendoza")
    theme = THEME

    steps = (
        "speech", "muster", "turn-away", "deploy", "cards", "reveal", "tellings", "bell",
        "committee", "verdict",
    )  # fmt: skip
    move_type = AnyMove
    header_type = Header
    flow_type = Flow
    config_type = settings.Config

    fewest_players = most_players = GM
    roles = names.SEATS
    text_fields = frozenset({"speeches"})
    open_dice = frozenset({"card", "deploy", "moved"})  # for the bots' own choices

    def configure(self, config: settings.Config, read_toml: ReadToml) -> None:
        self.settings = settings.load(config, read_toml)

    def start(self, header: Header) -> War:
        return War(header)

    def apply(self, state: War, move: AnyMove) -> War:
        return war.apply(state, move)

    def result(self, state: War) -> dict[str, Any]:
        return war.result(state)

    def hide_secrets(self, table: Table, viewer: Viewer) -> Table:
        return hide_secrets(table, viewer)

    def is_secret(self, move: AnyMove) -> bool:
        return isinstance(move, PlayCard)

    def posters(self) -> tuple[Poster, ...]:
        towers = skyline(_("Who will History call the hero?"))
        cards = all_six_cards(_("One to five players, and no rules to read"))
        return (
            Poster(_("Five Towers. One War."), towers),
            Poster(_("Pick in secret. Tell it well."), cards),
        )

    def questions(self, seats: int) -> tuple[Question, ...]:
        return settings.lobby_questions(self.settings)

    def menu(self, table: Table) -> tuple[MenuItem, ...]:
        return menu_items(table)

    def seat_menu(self, table: Table, station: int) -> tuple[MenuItem, ...]:
        return seat_items(table, station)

    def act_from_menu(self, table: Table, action: AddTime | BecomeGm) -> Change:
        return act_from_menu(table, action)

    def chronicle(self, header: Header, moves: Sequence[AnyMove]) -> Chronicle:
        from companion.games.glass_towers.chronicle import chronicle

        return chronicle(header, moves)

    def trials(self) -> tuple[Trial, ...]:
        from companion.games.glass_towers.bots.simulation import trials

        return trials(self.settings)
