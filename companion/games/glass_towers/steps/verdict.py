"""The last screen: whom History lionizes."""

from companion.api import Action, Effect, Moment, Notes, Passage, Step, Text, View, Viewer, _, join
from companion.games.glass_towers.flow import Table
from companion.games.glass_towers.text import help
from companion.games.glass_towers.text.memory import remembered
from companion.games.glass_towers.text.report import score_line
from companion.games.glass_towers.views import light, moments


class Verdict(Step[Table, Action]):
    ends_game = True

    def view(self, table: Table, viewer: Viewer) -> View:
        war = table.state
        note = join(
            " ", [_("The War was ended early.") if war.ended_early else "", remembered(war)]
        )
        verdict = Passage(moments.verdict_headline(war), score_line(war.score))
        shown = (verdict, moments.hero_and_villain(war), Notes((note,)))
        picture, lit = moments.verdict_picture(war), light.verdict(war, Effect.GLOW)
        return View(_("The verdict"), _("So it is written"), shown, scenery=picture, light=lit)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        return (moments.verdict(table.flow.started, table.state),)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING
