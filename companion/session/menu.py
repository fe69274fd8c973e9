"""The Menu. It pauses the game, and anyone may open it."""

from collections.abc import Callable
from functools import partial

from companion.contracts.table import BOX, Offer
from companion.contracts.view import View
from companion.session.agree import Agreement
from companion.session.guided import Guided
from companion.session.lists import Item, Listing
from companion.session.mode import Home, Mode, Venue
from companion.session.pages import Farewell, Help
from companion.session.playing import Playing
from companion.session.seats import seats_page


def open_menu(playing: Playing, now: float, remark: str = "", cursor_on: str = "") -> Listing:
    play, venue = playing.play, playing.venue
    play.pause(now)
    table, views = play.seen(now), play.game.views
    title = playing.view(now).title
    frame = View(title, "Paused", clock=playing.clock(now), theme=play.game.billing.theme)
    menu = Listing(venue, frame, [], playing.resume, play)

    def undo(what: str, now: float) -> Mode:
        play.undo()
        return open_menu(playing, now, f"Took back {what}.")

    def take(offer: Offer, station: int, now: float) -> Mode:
        play.perform(BOX, offer.act, table.now)
        return open_menu(playing, now, f"Done: {offer.label.lower()}.")

    def end(now: float) -> Mode:
        play.ended = True
        return Home(venue)

    def go_on(station: int, now: float) -> Mode:
        return playing.resume(now)

    items = [Item("Resume", "Take all the time you need. Nobody has to say why.", go_on)]
    if venue.narration:
        items.append(Item("Say that again", "Resumes, and reads this step out once more.", go_on))
    if (place := play.journal.undoable()) is not None:
        what = play.journal.entries[place].undo
        items.append(
            _agreed(menu, "Undo", f"Takes back {what}.", f"Take back {what}?", partial(undo, what))
        )
    items += [Item(offer.label, offer.note, partial(take, offer)) for offer in views.menu(table)]
    items += [
        Item("Rules for this step", "A few short pages.", lambda *_: Help(menu, views.help(table))),
        Item("Seats", "Join, leave, or take over from a bot.", partial(seats_page, playing, menu)),
        _agreed(menu, "End the game", "It is kept, but cannot be resumed.", "End this game?", end),
    ]
    again = partial(open_menu, playing)
    return _finish(menu, items, lambda now, on: again(now, cursor_on=on), remark, cursor_on)


def idle_menu(venue: Venue, cursor_on: str = "") -> Listing:
    menu = Listing(venue, View("Table Companion", "Menu"), [], lambda now: Home(venue))
    items = [Item("Close the Menu", "Back to the games.", lambda *_: Home(venue))]
    return _finish(menu, items, lambda now, on: idle_menu(venue, on), "", cursor_on)


def _agreed(
    menu: Listing, label: str, note: str, question: str, do: Callable[[float], Mode]
) -> Item:
    return Item(label, note, lambda station, now: Agreement(menu, station, question, do))


def _finish(
    menu: Listing,
    items: list[Item],
    reopen: Callable[[float, str], Mode],
    remark: str,
    cursor_on: str,
) -> Listing:
    """Add the lines that every Menu has."""
    venue = menu.venue

    def switch(name: str, note: str) -> Item:
        def flip(station: int, now: float) -> Mode:
            setattr(venue, name, not getattr(venue, name))
            return reopen(now, name.title())

        return Item(f"{name.title()}: {'on' if getattr(venue, name) else 'off'}", note, flip)

    items.append(switch("sound", "The short cues: your turn, the bell, the die."))
    if venue.narration is not None:
        items.append(switch("narration", "A voice reads out each step."))
    note = "Asks for each button, lights each lamp, and remembers what it finds."
    test = partial(Guided, venue, menu)
    if menu.play:
        items.append(_agreed(menu, "Test the buttons", note, "Test the buttons now?", test))
    else:
        items.append(Item("Test the buttons", note, lambda _, now: test(now)))
    off = partial(Farewell, venue)
    items.append(
        _agreed(menu, "Switch off", "An unfinished game is kept.", "Switch the box off?", off)
    )
    menu.items, menu.remark = items, remark
    menu.cursor = next(n for n, item in enumerate(items) if item.label.startswith(cursor_on))
    return menu
