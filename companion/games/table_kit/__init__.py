"""The table kit: clocks, votes, dice and cards, for whatever game the table is playing."""

from msgspec import to_builtins
from msgspec.structs import replace

from companion import api
from companion.api import Change, _
from companion.games.table_kit import art, decks, rules
from companion.games.table_kit.chance import Card, Lot, Roll
from companion.games.table_kit.clocks import Countdown, Shares, Slot, Turns
from companion.games.table_kit.flow import TITLE, Flow, Table
from companion.games.table_kit.tools import Away, Question, Tools
from companion.games.table_kit.vote import Result, Vote, without_others_votes


class TableKit(api.Game[object, rules.AnyMove, rules.Log]):
    name = "table-kit"
    title = TITLE
    blurb = _("Clocks, secret votes, dice and cards, for any other game.")
    theme = art.THEME
    steps = (Tools, Question, Vote, Result, Roll, Lot, Card, Turns, Shares, Countdown, Slot, Away)
    move_type = rules.AnyMove
    flow_type = Flow
    config_type = decks.Config
    case_sensitive_fields = frozenset({"decks", "edited"})
    fewest_players, most_players, open_seating = 1, 8, True
    park_after_seconds = 4 * 3600  # the table's own game may not need it for that long
    demo_players = 4
    has_a_story = False

    start = staticmethod(rules.start)
    hide_secrets = staticmethod(without_others_votes)

    def apply(self, state: rules.Log, move: rules.AnyMove) -> rules.Log:
        return rules.apply(state, move)

    def result(self, state: rules.Log) -> dict[str, object]:
        return {"moves": state.moves, "last": to_builtins(state.last)}

    def configure(self, config: decks.Config, read_toml: api.ReadToml) -> None:
        self.settings = decks.load(config, read_toml)

    def own_files(self) -> tuple[api.OwnFile, ...]:
        return (decks.own_file(self.settings),)

    def forget_secrets(self, table: Table, seat: int, of_team: bool) -> Flow:
        return replace(table.flow, votes=tuple(e for e in table.flow.votes if e[0] != seat))

    def posters(self) -> tuple[api.Poster, ...]:
        return (api.Poster("", api.Die(20, self.blurb, sides=20), art.Baize()),)

    def cover(self) -> art.Baize:
        return art.Baize(is_laid=True)

    def end_early(self, table: Table) -> Change:
        return Change(table.go(Away, votes=()))
