"""What several tools show."""

from typing import Any

from companion import api
from companion.api import Text, _
from companion.games.table_kit.art import Baize, Pawn
from companion.games.table_kit.flow import Table


def on_baize(title: Text, instruction: Text, *shown: api.Widget, **more: Any) -> api.View:
    return api.View(title, instruction, shown, scenery=Baize(), **more)


def name_of(seat: int) -> Text:
    return _("Player {number}", number=seat)


def player(seat: int, note: Text = "", lit: bool = False) -> api.Member:
    return api.Member(name_of(seat), note, lit=lit, picture=Pawn(seat))


def how_to_sit(table: Table, viewer: api.Viewer) -> api.Notes:
    is_early = viewer == api.SCREEN and len(table.seats) < 3
    return api.Notes((_("Press any button to take a seat") if is_early else "",))
