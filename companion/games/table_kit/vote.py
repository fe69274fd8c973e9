"""A secret vote. Each is the letter that was pressed, or two letters for a player."""

from itertools import product

from msgspec.structs import replace

from companion import api
from companion.api import Change, Lamp, Offer, Prompt, Text, View, Viewer, _, join, ngettext
from companion.games.table_kit.art import Icon, Pawn
from companion.games.table_kit.flow import Table, Tool
from companion.games.table_kit.rules import Voted
from companion.games.table_kit.views import how_to_sit, name_of, on_baize, player

BALLOTS: dict[str, Text] = {"yes": _("Yes or no"), "abc": _("A, B or C"), "who": _("For a player")}
CODES = dict(enumerate(map("".join, product("abc", repeat=2)), 1))  # by seat
NOBODY, ABSTAIN = "cc", (_("Abstain"), Icon("abstain"))  # no seat has those letters
VOTE_SECONDS, LAST_CALL_SECONDS = 60, 8  # the second is for anyone who has no seat yet


class Letters(api.Action, frozen=True):
    letters: str


def without_others_votes(table: Table, viewer: Viewer) -> Table:
    votes = [(seat, e if seat == viewer else "?" * len(e)) for seat, e in table.flow.votes]
    return replace(table, flow=replace(table.flow, votes=tuple(votes)))


def _options(table: Table) -> dict[str, tuple[Text, api.art.Picture]]:
    if table.flow.choice == "who":
        return {CODES[e]: (name_of(e), Pawn(e)) for e in table.seats} | {NOBODY: ABSTAIN}
    if table.flow.choice == "abc":
        return {letter: (letter.upper(), Icon(letter)) for letter in "abc"}
    return {"a": (_("Yes"), Icon("yes")), "b": ABSTAIN, "c": (_("No"), Icon("no"))}


def _has_voted(table: Table, seat: int) -> bool:
    return len(dict(table.flow.votes).get(seat, "")) == (2 if table.flow.choice == "who" else 1)


class Vote(Tool):
    def view(self, table: Table, viewer: Viewer) -> View:
        is_coded = table.flow.choice == "who" and viewer == api.SCREEN
        voters = tuple(
            player(seat, " ".join(CODES[seat].upper()) if is_coded else "", _has_voted(table, seat))
            for seat in table.seats
        )
        title = _("With names") if table.flow.with_names else _("Count only")
        instruction = _("Press a player's two letters") if is_coded else _("Vote in secret")
        return on_baize(title, instruction, api.Roster("", voters, True), how_to_sit(table, viewer))

    def prompt(self, table: Table, seat: int) -> Prompt:
        prompt = self.phone_prompt(table, seat)
        if table.flow.choice != "who":
            return prompt
        is_second = len(dict(table.flow.votes).get(seat, "")) == 1
        label = _("Second letter") if is_second else _("First letter")
        offers = (Offer(label, Letters(e), e, secret_pick=True) for e in api.BUTTONS)
        return Prompt(tuple(offers), lamp=prompt.lamp)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        buttons: dict[str, api.Button] = {each: each for each in api.BUTTONS}
        offers = tuple(
            Offer(label, Letters(key), buttons.get(key), secret_pick=True, picture=picture)
            for key, (label, picture) in _options(table).items()
        )
        lamp = Lamp.GOT_IT if _has_voted(table, seat) else Lamp.TURN
        return Prompt(offers, lamp=lamp, picked=Letters(dict(table.flow.votes).get(seat, "")))

    def use(self, table: Table, seat: int, action: api.Action) -> Change:
        flow = table.flow
        if not isinstance(action, Letters):
            return _reveal(table)
        votes = dict(flow.votes)
        is_second = len(action.letters) == 1 and not _has_voted(table, seat)
        votes[seat] = (votes.get(seat, "") if is_second else "") + action.letters
        flow = replace(flow, votes=tuple(sorted(votes.items())), last_vote_at=table.now)
        return Change(flow, cues=(api.Cue.GOT_IT,))

    def ends(self, table: Table) -> float:
        flow = table.flow
        are_all_in = len(table.seats) > 1 and all(_has_voted(table, e) for e in table.seats)
        return min(flow.ends, flow.last_vote_at + LAST_CALL_SECONDS) if are_all_in else flow.ends

    def timer(self, table: Table) -> api.Timer:
        return api.Timer("", self.ends(table), VOTE_SECONDS)

    def help(self, table: Table) -> tuple[Text, ...]:
        return (_("Your last vote counts. All are revealed together, soon after the last is in."),)

    def bot(self, table: Table, seat: int) -> api.Scheduled | None:
        pick = Letters(table.dice.fresh("bot", table.flow.screen, seat).choice("ac"))
        return None if _has_voted(table, seat) else api.Scheduled(table.flow.started + seat, pick)


def _reveal(table: Table) -> Change:
    options = _options(table)
    votes = [(seat, e if e in options else NOBODY) for seat, e in table.flow.votes]
    voters = {key: tuple(seat for seat, each in votes if each == key) for key in options}
    counts = {key: len(seats) for key, seats in voters.items()}
    move = Voted(counts, voters if table.flow.with_names else {})
    flow = table.go(Result, votes=(), ends=0)
    return Change(flow, (move,), _("the reveal"), restarts=True, cues=(api.Cue.REVEAL,))


class Result(Tool):
    again = _("Vote again")

    def view(self, table: Table, viewer: Viewer) -> View:
        vote, options = table.state.last, _options(replace(table, seats=dict.fromkeys(CODES, 0)))
        assert isinstance(vote, Voted)
        counted = {k: n for k, n in vote.counts.items() if options[k] != ABSTAIN}
        winners = [key for key, count in counted.items() if 0 < count == max(counted.values())]
        members = []
        for key, count in vote.counts.items():
            (label, picture), seats = options[key], vote.voters.get(key, ())
            who = join(", ", map(str, seats))
            names = who and ngettext("by player {who}", "by players {who}", len(seats), who=who)
            if count or table.flow.choice != "who":
                tally = _("{name}: {detail}", name=label, detail=count)
                members.append(api.Member(tally, names, lit=key in winners, picture=picture))
        outcome: Text = _("A tie") if winners else _("Nobody voted")
        if len(winners) == 1:
            outcome = _("The vote says: {name}", name=options[winners[0]][0])
        shown = [api.Roster("", tuple(members), True)] if members else []
        return on_baize(_("Vote"), outcome, *shown, light=api.Light(api.Effect.FLARE))

    def use(self, table: Table, seat: int, action: api.Action) -> Change:
        return Change(table.go(Vote, ends=table.now + VOTE_SECONDS), undo=_("the choice of tool"))
