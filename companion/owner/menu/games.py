"""The saved games, and what can be done to one: park, retell, reword or delete it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from companion.api.actions import Action
from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.api.words import Word, check_new
from companion.engine.journal import Journal
from companion.engine.view import TableView
from companion.owner.menu.base import OwnersList, OwnersScreen, frame
from companion.owner.menu.dialogs import OwnersEntry, are_you_sure, tell, work
from companion.owner.saved_games import GameLine
from companion.owner.service import OwnerService
from companion.screens.change_word import CHANGE_A_WORD, KINDS, WHICH_ONE, in_place_of, word_items
from companion.screens.lists import Item, by_anyone
from companion.screens.take_home import DONE, TAKE_HOME, mail_draft_view


def show_games(owner: OwnerService, now: float) -> None:
    def show(games: list[GameLine], now: float) -> None:
        owner.stack.push(now, GameList(owner, games))

    work(owner, owner.games.lines(), show, now)


class GameList(OwnersList):
    def __init__(self, owner: OwnerService, games: list[GameLine]) -> None:
        super().__init__(owner, "")
        self.games = games

    def lines(self) -> list[Item]:
        instruction = _("Choose a game") if self.games else _("No game is saved yet")
        self.frame = frame(self.owner, instruction)
        return [Item(game.label, game.note, self.opens(OneGame, self, game)) for game in self.games]


class OneGame(OwnersList):
    def __init__(self, owner: OwnerService, listed_in: GameList, game: GameLine) -> None:
        super().__init__(owner, game.name)
        self._list, self._game = listed_in, game

    def lines(self) -> list[Item]:
        game = self._game
        warning = game.note if game.kind == "file" else _("It goes from the box's backups too.")
        question = Passage(_("{name}: delete it for good?", name=game.name), warning)
        delete = self.opens(are_you_sure, question, self._delete)
        if game.kind == "file":
            return [Item(_("Delete the file"), game.note, delete)]
        note = _("Renames a character, for instance, all through the game.")
        reword = Item(CHANGE_A_WORD, note, by_anyone(self._list_words))
        if game.key == self.stack.game_uid:
            note = _("Frees the box. It can then be resumed, or deleted.")
            return [Item(_("Park the game"), note, by_anyone(self._park)), reword]
        items = [reword, Item(_("Delete the game"), game.note, delete)]
        if game.is_over and game.has_a_story:
            note = _("In brief, as a code to scan. The owner's page has all of it.")
            items.insert(0, Item(TAKE_HOME.label, note, by_anyone(self._show_story)))
        return items

    def _show_story(self, now: float) -> None:
        def show(journal: Journal, now: float) -> None:
            self.stack.push(now, Story(self.owner, journal))

        work(self.owner, self.owner.games.journal(self._game.key), show, now)

    def _park(self, now: float) -> None:
        """The game is under the owner's menu, so that closes with it, and is opened again."""
        menu = self.stack.under(self._list)
        self.owner.games.park(self._game.key)
        self.stack.push(now, menu, self._list, self)
        self._tell(_("It is parked in the list of games."), now)

    def _list_words(self, now: float) -> None:
        def show(words: Sequence[Word], now: float) -> None:
            if words:
                self.stack.push(now, WordsOfGame(self.owner, self._game.key, words, self._tell))
            else:
                tell(self.owner, _("Nobody wrote a word in this game."), now)

        work(self.owner, self.owner.games.words(self._game.key), show, now)

    def _delete(self, now: float) -> None:
        work(self.owner, self.owner.games.delete(self._game.key), self._tell, now)

    def _tell(self, news: Text, now: float) -> None:
        """Then it is back to the list, as that now stands."""

        def listed(games: list[GameLine], now: float) -> None:
            self._list.games = games
            self.stack.pop_to(self._list, now)
            tell(self.owner, news, now)

        work(self.owner, self.owner.games.lines(), listed, now)


class Story(OwnersScreen):
    def __init__(self, owner: OwnerService, journal: Journal) -> None:
        super().__init__(owner)
        self._view = mail_draft_view(journal, self.services.language)

    def view(self, now: float) -> TableView:
        return replace(self._view, stations=self.everyone(DONE))

    def act(self, station: int, action: Action, now: float) -> None:
        self.stack.pop(now)


class WordsOfGame(OwnersList):
    """The owner needs no seconder."""

    def __init__(
        self,
        owner: OwnerService,
        uid: str,
        words: Sequence[Word],
        changed: Callable[[Text, float], None],
    ) -> None:
        super().__init__(owner, WHICH_ONE)
        self._uid, self._words, self._changed = uid, words, changed

    def lines(self) -> list[Item]:
        return word_items(self._words, self._ask_for_new)

    def _ask_for_new(self, old: Word, station: int, now: float) -> None:
        def done(news: Text, now: float) -> None:
            self.stack.pop_to(self.stack.under(self), now)
            self._changed(news, now)

        def written(text: str, now: float) -> None:
            new = check_new(text, old.longest)
            outcome = self.owner.games.change_word(self._uid, old.text, new)
            work(self.owner, outcome, done, now)

        entry = OwnersEntry(
            self.owner, station, in_place_of(old), KINDS[old.kind], old.longest, written
        )
        self.stack.push(now, entry)
