"""After the War, the table talks over how History will remember it."""

from companion.api import BOX, Change, Prompt, Scheduled, Step, Text, Timer, View, Viewer, _
from companion.games.glass_towers import help
from companion.games.glass_towers.flow import (
    PHASE_SECONDS,
    MoveOn,
    Table,
    begin_speech,
    bot_moves_on,
    prompt_to_move_on,
)
from companion.games.glass_towers.report import score_line
from companion.games.glass_towers.widgets import aftermath


class Committee(Step[Table, MoveOn]):
    def view(self, table: Table, viewer: Viewer) -> View:
        towers = aftermath(table.state, score_line(table.state.score))
        return View(_("The Committee"), _("The score decides. Talk it over"), (towers,))

    def prompt(self, table: Table, seat: int) -> Prompt:
        return prompt_to_move_on(table, seat, _("Pass the Law"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        undo = "" if seat == BOX else _("calling for the Law")
        return Change(begin_speech(table.flow, "law", table.now), undo=undo)

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.ends, MoveOn())

    def timer(self, table: Table) -> Timer:
        return Timer(_("to confer"), table.flow.ends, PHASE_SECONDS)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=10)
