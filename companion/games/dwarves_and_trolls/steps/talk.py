"""The two moments of a conflict at which someone talks. Nobody presses to say that they have."""

from abc import abstractmethod
from random import Random

from msgspec.structs import replace

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Lamp,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
    join,
)
from companion.games.dwarves_and_trolls.flow import Table, is_teaching, next_step, whose_turn
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.moves import AnyMove, Oppose
from companion.games.dwarves_and_trolls.step_names import AT_PRICE, AT_ROLL, AT_SACRIFICE, AT_SCENE
from companion.games.dwarves_and_trolls.steps.base import BandStep, MoveOn
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.steps.rolling import RollStep, Sacrifice
from companion.games.dwarves_and_trolls.steps.scene import Scene
from companion.games.dwarves_and_trolls.text.names import join_with_and
from companion.games.dwarves_and_trolls.views.widgets import talk_view

FOLLOWING: dict[str, BandStep] = {AT_ROLL: RollStep(), AT_SACRIFICE: Sacrifice(), AT_SCENE: Scene()}
BOTS_TALK_SECONDS = 3
LAST_TWIST_SECONDS = 60


class ThinkAgain(Action, frozen=True):
    pass


class TalkStep(BandStep):
    """It has the buttons of the step that follows, so the next deed ends it."""

    @abstractmethod
    def moves(self, table: Table) -> tuple[AnyMove, ...]:
        """Those that the next deed will show to have been made."""

    def following(self, table: Table) -> tuple[BandStep, Table]:
        for move in self.moves(table):
            table = replace(table, state=apply(table.state, move))
        table = replace(table, flow=next_step(table))
        return FOLLOWING[table.flow.step], table

    def warning(self, table: Table) -> Text:
        step, ahead = self.following(table)
        if not isinstance(step, Sacrifice):
            return ""
        return _("Next, {name} may die. Will anyone sacrifice?", name=whose_turn(ahead))

    def prompt(self, table: Table, seat: int) -> Prompt:
        """If a bot is next, it leaves the person who is talking to say when."""
        step, ahead = self.following(table)
        if seat == table.flow.seat and self._bot_waits(table):
            return Prompt((Offer(_("Go on"), MoveOn(), "b"),))
        return step.prompt(ahead, seat)

    def act(self, table: Table, seat: int, action: Action) -> Change:
        step, ahead = self.following(table)
        if self._bot_waits(table) and seat == table.flow.seat:
            return Change(ahead.flow, self.moves(table), _("moving on"))
        change = step.act(ahead, seat, action)
        return replace(change, moves=self.moves(table) + change.moves)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        step, ahead = self.following(table)
        if self._bot_waits(table):
            return MoveOn() if seat == table.flow.seat else None
        action = step.bot_action(ahead, seat, chance)
        if action is None or self.prompt(table, seat).allows(action):
            return action
        return super().bot_action(table, seat, chance)

    def bot_pause(self, table: Table, seat: int) -> float:
        step, ahead = self.following(table)
        return step.bot_pause(ahead, seat) + BOTS_TALK_SECONDS

    def _bot_waits(self, table: Table) -> bool:
        step, ahead = self.following(table)
        is_a_bots_roll = isinstance(step, RollStep) and ahead.flow.seat not in table.people
        return is_a_bots_roll and table.flow.seat in table.people


class Obstacle(TalkStep):
    def moves(self, table: Table) -> tuple[AnyMove, ...]:
        return (Oppose(table.flow.seat),)

    def view(self, table: Table, viewer: Viewer) -> View:
        instruction = _("{name}: what stands in the way?", name=whose_turn(table))
        body = self.warning(table) or _("Each say your aim, then roll.")
        taught = _("4 to 6: it goes as you said.") if is_teaching(table) else ""
        return talk_view(table, instruction, Passage(_("Conflict!"), body), note=taught)

    def prompt(self, table: Table, seat: int) -> Prompt:
        prompt = super().prompt(table, seat)
        if seat != table.flow.seat:
            return prompt
        others = (offer for offer in prompt.offers if offer.button != "a")
        return Prompt((Offer(_("Think again"), ThinkAgain(), "a"), *others), lamp=Lamp.TURN)

    def act(self, table: Table, seat: int, action: Action) -> Change:
        if isinstance(action, ThinkAgain):
            return Change(next_step(table), undo=_("moving on"))
        return super().act(table, seat, action)


class TwistStep(TalkStep):
    def moves(self, table: Table) -> tuple[AnyMove, ...]:
        return ()

    def view(self, table: Table, viewer: Viewer) -> View:
        flow, roller = table.flow, table.state.name(table.flow.roller)
        instruction = _("{name}: tell what befalls {roller}", name=whose_turn(table), roller=roller)
        step, ahead = self.following(table)
        then = _("Then {name} rolls.", name=whose_turn(ahead)) if isinstance(step, RollStep) else ""
        passage = Passage(join_with_and(flow.crossing), self.warning(table) or then)
        taught = _("Fail with no Traits left, and you die.") if is_teaching(table) else ""
        view = talk_view(table, instruction, passage, note=taught)
        return replace(view, announcement=join(": ", [whose_turn(table), passage.headline]))

    def act(self, table: Table, seat: int, action: Action) -> Change:
        if seat == DEADLINE:
            return Change(next_step(table))
        if isinstance(action, Invoke):  # who may yet think again, and come back to this
            return Change(table.go(AT_PRICE, seat=seat, teller=table.flow.seat))
        return super().act(table, seat, action)

    def deadline(self, table: Table) -> Scheduled | None:
        """After the last roll there may be no next deed for a long while. No button changes."""
        if table.state.to_roll:
            return None
        return Scheduled(table.flow.started + LAST_TWIST_SECONDS, MoveOn())
