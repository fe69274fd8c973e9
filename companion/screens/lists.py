"""A list that anyone can work: A is back, C is on, and B chooses."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.game import AnyGame
from companion.api.text import Text, _, join, languages
from companion.api.widgets import Choices, Notes
from companion.engine.seating import VISITOR
from companion.engine.view import TableView
from companion.screens.page import Page, for_the_whole_table
from companion.screens.services import Services
from companion.screens.stack import Screen, ScreenStack


class MoveCursor(Action, frozen=True):
    by: int


class Select(Action, frozen=True):
    pass


class TapItem(Action, frozen=True):
    """A phone needs no cursor. It names its line, since others may come and go."""

    label: Text
    nth: int = 0  # among lines that read alike


LIST_OFFERS = (
    # Translators: these three are under the buttons in every list, so keep them short.
    Offer(_("Previous"), MoveCursor(-1), "a", "repeat", short_label="<"),
    Offer(_("Choose"), Select(), "b"),
    Offer(_("Next"), MoveCursor(1), "c", "repeat", short_label=">"),
)


class Item(Struct, frozen=True):
    label: Text
    note: Text
    chosen: Callable[[int, float], object]  # given the station and the time
    game: AnyGame | None = None  # one to take the look and a picture from
    details: tuple[Text, ...] = ()
    on_phones: bool = True
    is_for_all: bool = False  # it acts on the whole table, so a phone asks first


def by_anyone(do: Callable[[float], object]) -> Callable[[int, float], object]:
    return lambda station, now: do(now)


def as_phone_offer(item: Item, action: Action) -> Offer:
    note, picture = join("\n", [item.note, *item.details]), item.game and item.game.cover()
    offer = Offer(item.label, action, picture=picture or None, note=note)
    return for_the_whole_table(offer) if item.is_for_all else offer


class ListScreen(Screen):
    is_open_to_visitors = False

    def __init__(self, stack: ScreenStack, frame: TableView, items: Sequence[Item] = ()) -> None:
        """`frame` has all of the view but the list."""
        super().__init__(stack)
        self.frame, self.items = frame, items
        self.cursor = 0

    def keep_cursor(self, items: Sequence[Item]) -> None:
        """Takes new lines. The cursor stays on its own, or else goes to the first."""
        labels = [item.label for item in items]
        label = self.items[self.cursor].label if self.items else None
        self.items, self.cursor = items, labels.index(label) if label in labels else 0

    def view(self, now: float) -> TableView:
        item = self.items[self.cursor]
        choices = Choices(tuple(each.label for each in self.items), self.cursor, item.note)
        details = [Notes(item.details)] if item.details else []
        widgets = (choices, *self.frame.widgets, *details)
        return replace(self.frame, widgets=widgets, stations=self.everyone(*LIST_OFFERS))

    def page(self, station: int, now: float) -> Page:
        if station == VISITOR and not self.is_open_to_visitors:
            return self.same_page(station, now)
        lines = zip(self.items, self._taps(), strict=True)
        return Page(
            self.frame, tuple(as_phone_offer(item, tap) for item, tap in lines if item.on_phones)
        )

    def _taps(self) -> list[TapItem]:
        labels = [item.label for item in self.items]
        return [TapItem(label, labels[:n].count(label)) for n, label in enumerate(labels)]

    def act(self, station: int, action: Action, now: float) -> None:
        if isinstance(action, TapItem):
            self.cursor = self._taps().index(action)
        if isinstance(action, MoveCursor):
            self.cursor = (self.cursor + action.by) % len(self.items)
        else:
            self.items[self.cursor].chosen(station, now)


def language_items(services: Services, changed: Callable[[float], None]) -> list[Item]:
    """Each press goes on to the next. The note names them all, for whoever cannot read this one."""
    known = languages()
    if len(known) < 2:
        return []

    def step(station: int, now: float) -> None:
        following = (known.index(services.language) + 1) % len(known)
        services.use_language(known[following])
        changed(now)

    label = _("Language: {name}", name=services.language.about.name)
    note = _("For this game: {names}", names=join(" · ", [each.about.name for each in known]))
    return [Item(label, note, step, on_phones=False)]
