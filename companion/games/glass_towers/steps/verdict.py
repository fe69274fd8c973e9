"""The last screen: whom History lionizes."""

from companion.api import Action, Passage, Step, Text, View, Viewer, _, join
from companion.games.glass_towers import help
from companion.games.glass_towers.flow import Table
from companion.games.glass_towers.memory import remembered
from companion.games.glass_towers.names import VERDICT
from companion.games.glass_towers.report import score_line
from companion.games.glass_towers.widgets import aftermath


class Verdict(Step[Table, Action]):
    ends_game = True

    def view(self, table: Table, viewer: Viewer) -> View:
        war = table.state
        small = join(
            " ", [_("The War was ended early.") if war.ended_early else "", remembered(war)]
        )
        verdict = Passage(VERDICT[war.verdict or "tragedy"], score_line(war.score), small)
        return View(_("The verdict"), _("So it is written"), (verdict, aftermath(war)))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING
