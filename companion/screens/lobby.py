"""The list of games to begin or resume, and the offer to resume after a pulled plug."""

import logging
from functools import partial

from msgspec.structs import replace

from companion.api.art import Picture
from companion.api.game import AnyGame
from companion.api.step import Moment
from companion.api.text import _, join
from companion.api.widgets import Figure, Notes
from companion.engine.archive import Saved, translatable_summary
from companion.engine.resume import resume
from companion.engine.view import TableView
from companion.screens.lists import Item, ListScreen, language_items
from companion.screens.menu import Menu
from companion.screens.play import Play
from companion.screens.questions import ask_or_begin
from companion.screens.seating import Seating
from companion.screens.stack import ScreenStack

log = logging.getLogger(__name__)


class ListOfGames(ListScreen):
    """Each game is shown as its cover."""

    is_open_to_visitors = True

    def view(self, now: float) -> TableView:
        view = super().view(now)
        choices, *others = view.widgets
        covers = tuple(_cover(item.game) if item.game else Picture() for item in self.items)
        games = [item.game for item in self.items[: self.cursor + 1] if item.game]
        return replace(
            view,
            widgets=(replace(choices, pictures=covers, as_posters=True), *others),
            theme=games[-1].theme if games else view.theme,
            next_scenery=games[-1].cover() if games else None,
        )

    def on_change(self, now: float) -> None:
        self.on_show(now)

    def menu_pressed(self, now: float) -> None:
        self.stack.push(now, Menu(self.stack))


def _cover(game: AnyGame) -> Picture:
    poster = game.posters()[0].widget
    return game.cover() or (poster.picture if isinstance(poster, Figure | Moment) else Picture())


class GameList(ListOfGames):
    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack, TableView(stack.services.title, _("Choose a game")))

    def on_show(self, now: float) -> None:
        table = self.services.table
        line = (Notes((table.idle_line,)),) if table.idle_line else ()
        self.frame = TableView(self.services.title, self.frame.instruction, line)
        new = [
            Item(
                game.title,
                join(" ", [game.blurb, game.length]),
                partial(self._seat_players, game),
                game,
            )
            for game in self.services.games_on_offer
        ]
        languages = language_items(self.services, self._stay_on_the_language)
        self.items, self.cursor = new + resumable_games(self.stack) + languages, 0

    def _stay_on_the_language(self, now: float) -> None:
        self.on_show(now)
        self.cursor = len(self.items) - 1

    def _seat_players(self, game: AnyGame, station: int, now: float) -> None:
        if game.open_seating:
            seat = station if station <= game.most_players else 1
            ask_or_begin(self.stack, game, {seat: station}, (), now)
        else:
            self.stack.push(now, Seating(self.stack, game))


class ResumeOffer(ListOfGames):
    SOMETHING_ELSE = 1

    def __init__(self, stack: ScreenStack, latest: Item) -> None:
        other = Item(_("Play something else"), _("The game is kept."), self._list_games)
        frame = TableView(stack.services.title, _("A game was left unfinished"))
        super().__init__(stack, frame, [latest, other])

    def on_show(self, now: float) -> None:
        """The owner may have changed or deleted the game meanwhile."""
        if unfinished := resumable_games(self.stack):
            self.items = [unfinished[0], self.items[self.SOMETHING_ELSE]]
        else:
            self.stack.replace(now, GameList(self.stack))

    def _list_games(self, station: int, now: float) -> None:
        self.stack.replace(now, GameList(self.stack))


def offer_to_resume(stack: ScreenStack, now: float) -> None:
    if unfinished := resumable_games(stack):
        log.info("A game is unfinished: offering to resume it")
        stack.push(now, ResumeOffer(stack, latest=unfinished[0]))


def resumable_games(stack: ScreenStack) -> list[Item]:
    """The last played comes first. A save whose game is not installed is left out, and kept."""
    items, archive = [], stack.services.archive
    for row in archive.unfinished():
        if game := stack.services.games.get(row.game):
            where = translatable_summary(row, archive.last_entry(row.uid))
            label = _("Resume game {id}: {where}", id=row.id, where=where)
            note = _("{game}, {minutes} min played.", game=game.title, minutes=int(row.clock // 60))
            items.append(Item(label, note, partial(_resume, stack, game, row), game))
    return items


def _resume(stack: ScreenStack, game: AnyGame, row: Saved, station: int, now: float) -> None:
    match, remark = resume(game, row, stack.services.archive, now)
    language = stack.services.language
    stack.go_idle(now, remark)
    if match:
        stack.services.use_language(language)
        stack.push(now, Play(stack, match), Menu(stack, match))
