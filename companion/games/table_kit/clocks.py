"""A countdown, the slot's clock, and turns that the lamp carries round the table."""

from msgspec.structs import replace

from companion import api
from companion.api import Action, Change, Cue, Lamp, Offer, Prompt, Timer, View, Viewer, _
from companion.games.table_kit.art import COLOURS
from companion.games.table_kit.flow import AGAIN, TIME_UP, TOOLS, Do, Table, Tool
from companion.games.table_kit.views import how_to_sit, name_of, on_baize, player

STOP = Offer(_("Stop"), Do("stop"), "c")
LEFT_ALONE_SECONDS = 20 * 60


class Countdown(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        if table.flow.ends:
            return View(_("Timer"), _("Counting down"))
        shown, light = (api.Passage(_("Time is up")),), api.Light(api.Effect.BURST)
        return View(_("Timer"), _("Time is up"), shown, light=light)

    def prompt(self, table: Table, seat: int) -> Prompt:
        leave = replace(TOOLS, label=STOP.label) if table.flow.ends else TOOLS
        return Prompt((Offer(_("Start again"), AGAIN, "a"), leave), lamp=Lamp.OFF)

    def use(self, table: Table, seat: int, action: Action) -> Change:
        if action == TIME_UP:
            return Change(table.go(Countdown, ends=0), cues=(Cue.BELL,))
        flow = table.go(Countdown, ends=table.now + table.flow.seconds)
        return Change(flow, undo=_("starting again"))

    def timer(self, table: Table) -> Timer | None:
        flow = table.flow
        return Timer("", flow.ends, flow.seconds) if flow.ends else super().timer(table)


class Slot(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        return View(_("Slot"), _("It runs on while you use the other tools"))


def _shares(table: Table, lit: int = 0) -> api.Roster:
    talk = {seat: dict(table.flow.talk).get(seat, 0) for seat in table.seats}
    total = sum(talk.values()) or 1
    shares = {seat: _("{percent}%", percent=round(100 * talk[seat] / total)) for seat in talk}
    return api.Roster("", tuple(player(e, shares[e], e == lit) for e in table.seats), True)


class Turns(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        seat = table.flow.seat
        whose = _("{name}: your turn", name=name_of(seat))
        light = api.Light(colour=COLOURS[seat - 1])
        shown = _shares(table, seat), how_to_sit(table, viewer)
        return on_baize(_("Turns"), whose, *shown, light=light, announcement=whose)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.seat:
            return Prompt((Offer(_("Pass it on"), AGAIN, "b"), STOP))
        return Prompt((Offer(_("Move it on"), AGAIN, "a"), STOP), lamp=Lamp.OFF)

    def use(self, table: Table, seat: int, action: Action) -> Change:
        flow, talk = table.flow, dict(table.flow.talk)
        talk[flow.seat] = talk.get(flow.seat, 0) + table.now - flow.started
        flow = replace(flow, talk=tuple(talk.items()))
        if action == STOP.action:
            return Change(flow.go(Shares, table.now, ends=0), undo=_("stopping"))
        following = min((e for e in table.seats if e > flow.seat), default=min(table.seats))
        flow = flow.go(Turns, table.now, seat=following, ends=table.now + flow.seconds)
        if action == TIME_UP:
            return Change(flow, cues=(Cue.BELL,))
        return Change(flow, undo=_("moving on"))

    def timer(self, table: Table) -> Timer:
        return Timer(name_of(table.flow.seat), table.flow.ends, table.flow.seconds)

    def pauses_after(self, table: Table) -> float:
        return LEFT_ALONE_SECONDS

    def bot(self, table: Table, seat: int) -> api.Scheduled | None:
        action = STOP.action if len(table.flow.talk) == len(table.seats) else AGAIN
        talked = api.Scheduled(table.flow.started + 3 * seat, action)
        return talked if seat == table.flow.seat else None


class Shares(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        return on_baize(_("Turns"), _("Each player's share of the talk"), _shares(table))
