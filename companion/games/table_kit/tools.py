"""The list of tools, and the question or two that each asks before it starts."""

from typing import Any

from companion import api
from companion.api import Change, Choose, Chosen, Lamp, Prompt, Scheduled, Text, View, Viewer, _
from companion.games.table_kit.art import Baize, Icon
from companion.games.table_kit.chance import DICE, TUMBLE_SECONDS
from companion.games.table_kit.decks import cards_in
from companion.games.table_kit.flow import TITLE, Table, Tool
from companion.games.table_kit.views import on_baize
from companion.games.table_kit.vote import BALLOTS, VOTE_SECONDS

# The list goes round, so the last are as near as the first.
TOOLS: dict[str, tuple[Text, Text]] = {
    "vote": (_("Vote"), _("What kind of vote?")),
    "roll": (_("Dice"), _("Which dice?")),
    "turns": (_("Turns"), _("How long is a turn?")),
    "countdown": (_("Timer"), _("Count down from what?")),
    "slot": (_("Slot"), _("How long do you have?")),
    "away": (_("Finish"), _("Put the kit away?")),
    "lot": (_("By lot"), ""),
    "card": (_("Cards"), _("Which deck?")),
}
SLOT_MINUTES = (240, 180, 120, 90, 60, 30)
DEMO = ("", "vote", "roll", "turns", "lot", "card", "slot", "countdown", "away")


def _answers(table: Table) -> dict[Text, dict[str, Any]]:
    """What each sets in the flow."""
    match table.flow.asking:
        case "vote":
            return {label: {"choice": key, "asking": "names"} for key, label in BALLOTS.items()}
        case "names":
            start = {"ends": table.now + VOTE_SECONDS, "votes": ()}
            kinds = ((_("Count only"), False), (_("With names"), True))
            return {label: start | {"with_names": with_names} for label, with_names in kinds}
        case "roll":
            return {each: {"choice": each, "ends": table.now + TUMBLE_SECONDS} for each in DICE}
        case "turns" | "countdown":
            lengths = (60, 120, 180, 300, 600, 30)
            return {_length(e): {"seconds": e, "ends": table.now + e, "talk": ()} for e in lengths}
        case "slot":
            slots = {_length(60 * each): table.now + 60 * each for each in SLOT_MINUTES}
            return {label: {"slot_ends": at, "slot_has_rung": False} for label, at in slots.items()}
        case "card":
            keys = [key for key, deck in table.settings.items() if cards_in(deck, table.family)]
            return {table.settings[key].name: {"choice": key, "skips": -1} for key in keys}
    return {_("Finish"): {}}


def _length(seconds: int) -> Text:
    if seconds < 60:
        return _("{seconds} s", seconds=seconds)
    return _("{minutes} min", minutes=seconds // 60)


class Tools(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        return on_baize(TITLE, _("Choose a tool"))

    def prompt(self, table: Table, seat: int) -> Prompt:
        names = tuple(name for name, _question in TOOLS.values())
        tools = Choose(names, pictures=tuple(map(Icon, TOOLS)), shared=True)
        return Prompt(question=tools, lamp=Lamp.OFF)

    def use(self, table: Table, seat: int, action: Chosen) -> Change:
        tool, undo = list(TOOLS)[action.index], _("the choice of tool")
        if tool == "lot":
            return Change(table.go(tool, tool=tool, ends=table.now + TUMBLE_SECONDS), undo=undo)
        return Change(table.go(Question, tool=tool, asking=tool), undo=undo)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        tool = DEMO[(DEMO.index(table.flow.tool) + 1) % len(DEMO)] or "away"
        chosen = Scheduled(table.flow.started + 2, Chosen(list(TOOLS).index(tool)))
        return chosen if seat == min(table.seats) else None


class Question(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        name, question = TOOLS[table.flow.tool]
        return on_baize(name, _("What is revealed?") if table.flow.asking == "names" else question)

    def prompt(self, table: Table, seat: int) -> Prompt:
        labels, is_long = (*_answers(table), _("Go back")), table.flow.asking == "roll"
        return Prompt(question=Choose(labels, in_thirds=is_long, shared=True), lamp=Lamp.OFF)

    def use(self, table: Table, seat: int, action: Chosen) -> Change:
        answers = list(_answers(table).values())
        if action.index == len(answers):
            return Change(table.go(Tools), undo=_("going back to the tools"))
        answer = answers[action.index]
        step = Question if "asking" in answer else table.flow.tool
        cues = (api.Cue.DIE,) if step == "roll" else ()
        return Change(table.go(step, seat=seat, **answer), undo=_("the choice of tool"), cues=cues)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return Scheduled(table.flow.started + 2, Chosen(0)) if seat == min(table.seats) else None


class Away(api.Step[Table, api.Action]):
    ends_game = True

    def view(self, table: Table, viewer: Viewer) -> View:
        return View(TITLE, _("The kit is put away"), scenery=Baize(is_laid=True))
