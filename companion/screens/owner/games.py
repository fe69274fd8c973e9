"""The saved games, and what can be done to one: park it, change a word in it, or delete it."""

from collections.abc import Sequence
from functools import partial

from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.api.words import Word
from companion.io.owner import GameLine
from companion.screens.change_word import CHANGE_A_WORD
from companion.screens.lists import Item
from companion.screens.owner.private import OwnersList, frame
from companion.screens.owner.reword import WordsOfGame
from companion.screens.owner.sure import AreYouSure
from companion.screens.owner.told import Told
from companion.screens.owner.working import work
from companion.screens.stack import ScreenStack


class SavedGames(OwnersList):
    def __init__(self, stack: ScreenStack, games: list[GameLine]) -> None:
        super().__init__(stack, "")
        self.games = games

    def on_show(self, now: float) -> None:
        instruction = _("Choose a game") if self.games else _("No game is saved yet")
        self.frame = frame(self.stack, instruction)
        super().on_show(now)

    def lines(self) -> list[Item]:
        return [
            Item(game.label, game.note, self.opens(partial(OneGame, self.stack, self, game)))
            for game in self.games
        ]


class OneGame(OwnersList):
    def __init__(self, stack: ScreenStack, listed_in: SavedGames, game: GameLine) -> None:
        super().__init__(stack, game.name)
        self._list, self._game = listed_in, game

    def lines(self) -> list[Item]:
        if self._game.kind == "file":
            return [Item(_("Delete the file"), self._game.note, self._ask_to_delete)]
        note = _("Renames a character, for instance, all through the game.")
        reword = Item(CHANGE_A_WORD, note, self._list_words)
        if self._is_in_play():
            note = _("Frees the box. It can then be resumed, or deleted.")
            return [Item(_("Park the game"), note, self._park), reword]
        return [reword, Item(_("Delete the game"), self._game.note, self._ask_to_delete)]

    def _is_in_play(self) -> bool:
        return self.stack.game_uid == self._game.key

    def _park(self, station: int, now: float) -> None:
        """The game is under the owner's menu, so that closes with it, and is opened again."""
        menu = self.stack.under(self._list)
        self.stack.go_idle(now)
        self.stack.push(now, menu, self._list, self)
        self._tell(_("It is parked in the list of games."), now)

    def _list_words(self, station: int, now: float) -> None:
        def show(words: Sequence[Word], now: float) -> None:
            if words:
                tell = partial(self._tell, _("It is changed, all through the game."))
                self.stack.push(now, WordsOfGame(self.stack, self._game.key, words, tell))
            else:
                self.stack.push(now, Told(self.stack, _("Nobody wrote a word in this game.")))

        match = self.stack.match
        if match and self._is_in_play():
            show(match.words(), now)
        else:
            work(self.stack, partial(self.desk.words_in_game, self._game.key), show, now)

    def _ask_to_delete(self, station: int, now: float) -> None:
        game = self._game

        def deleted(nothing: None, now: float) -> None:
            self._tell(_("It is deleted."), now)

        warning = game.note if game.kind == "file" else _("It goes from the box's backups too.")
        question = Passage(_("{name}: delete it for good?", name=game.name), warning)
        delete = partial(work, self.stack, partial(self.desk.delete_game, game.key), deleted)
        self.stack.push(now, AreYouSure(self.stack, question, delete))

    def _tell(self, news: Text, now: float) -> None:
        """Then it is back to the list, as that now stands."""

        def listed(games: list[GameLine], now: float) -> None:
            self._list.games = games
            self.stack.replace(now, Told(self.stack, news))

        work(self.stack, self.desk.list_games, listed, now)
