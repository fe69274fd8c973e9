"""Pearl Divers: choose a depth in secret, and hope that the tide is kind."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.api import Chapter, Chronicle, Figure, Game, LobbyQuestion, Option, Poster, Viewer, _
from pearl_divers import rules, words
from pearl_divers.art import Lagoon
from pearl_divers.rules import AnyMove, Dive, Header, Sea, Table


class PearlDivers(Game[Header, AnyMove, Sea]):
    name = "pearl-divers"
    title = _("Pearl Divers")
    blurb = _("Dive deep for more pearls, or dive safe. Divers who meet must share.")
    length = _("Takes five minutes.")
    steps = ("dive", "tide", "harbour")
    move_type = AnyMove
    header_type = Header

    def start(self, header: Header) -> Sea:
        return Sea(header, pearls=dict.fromkeys(range(1, header.divers + 1), 0))

    def apply(self, state: Sea, move: AnyMove) -> Sea:
        return rules.apply(state, move)

    def hide_secrets(self, table: Table, viewer: Viewer) -> Table:
        """Everyone may know who has chosen, but only a diver knows their own depth."""
        depths = table.state.depths
        known = {seat: depth if seat == viewer else None for seat, depth in depths.items()}
        return replace(table, state=replace(table.state, depths=known))

    def is_secret(self, move: AnyMove) -> bool:
        return isinstance(move, Dive)

    def posters(self) -> tuple[Poster, ...]:
        return (Poster(_("How deep do you dare?"), Figure(Lagoon(), _("Mind the tide"))),)

    def questions(self, seats: int) -> tuple[LobbyQuestion, ...]:
        morning = Option(_("A morning"), _("Three dives."), {"divers": seats, "dives": 3})
        day = Option(_("A whole day"), _("Seven dives."), {"divers": seats, "dives": 7})
        return (LobbyQuestion(_("How long will you dive?"), (morning, day)),)

    def chronicle(self, header: Header, moves: Sequence[AnyMove]) -> Chronicle:
        sea, chapters = self.start(header), []
        for move in moves:
            sea = self.apply(sea, move)
            if not isinstance(move, Dive):
                title = words.dive_title(sea, sea.dives_made)
                chapters.append(Chapter(title, words.tide(sea.tide), words.catches(sea)))
        ending = Chapter(_("The harbour") if sea.is_over else _("Still at sea"), words.richest(sea))
        return Chronicle(self.blurb, tuple(chapters), ending, picture=Lagoon())
