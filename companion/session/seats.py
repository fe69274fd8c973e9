"""People come and go: the Menu's page of seats, for the station that opened it."""

from functools import partial

from msgspec.structs import replace

from companion.contracts.table import BOT, BOX, Offer, Step
from companion.session.lists import Item, Listing
from companion.session.mode import Mode
from companion.session.playing import Playing


def seats_page(playing: Playing, menu: Listing, station: int, now: float) -> Mode:
    play = playing.play
    table, views = play.seen(now), play.game.views
    mine = table.seat_at(station)

    def move(changes: dict[int, int], _: int, now: float) -> Mode:
        play.record(
            Step(table.flow, undo="the change of seats", seats=table.seats | changes), table.now
        )
        return playing.resume(now)

    def take(offer: Offer, _: int, now: float) -> Mode:
        play.perform(BOX, offer.act, table.now)
        return playing.resume(now)

    others = (at for at in table.seats.values() if at not in (BOT, station))
    cut_off = {at for at in others if not playing.venue.presence.can_reach(at)}
    leave = {mine: BOT} if mine else {}
    note = "The box takes over your own seat." if mine else "You play it from this station."
    items = [
        Item(
            f"Take over: {views.seat_name(table, seat)}",
            note,
            partial(move, leave | {seat: station}),
        )
        for seat, at in table.seats.items()
        if at == BOT or at in cut_off
    ]
    items += [
        Item(
            f"Hand over: {views.seat_name(table, seat)}",
            f"Station {at} is not answering. The box plays its seat until someone takes it.",
            partial(move, {seat: BOT}),
        )
        for seat, at in table.seats.items()
        if at in cut_off
    ]
    if mine:
        label = f"Hand over: {views.seat_name(table, mine)}"
        items.append(
            Item(label, "The box plays your seat until someone takes it.", partial(move, leave))
        )
    items += [Item(o.label, o.note, partial(take, o)) for o in views.seat_menu(table, station)]
    note = "Each person changes seats from their own station. Some changes wait for a quiet moment."
    items.append(Item("Go back", note, lambda *_: menu))
    frame = replace(menu.frame, prompt=f"Seats, for station {station}")
    return Listing(playing.venue, frame, items, lambda now: menu, play)
