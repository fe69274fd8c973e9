"""A small hidden-role game. One player is a turncoat, who may spoil the stew unseen."""

from msgspec import Struct
from msgspec.structs import replace

from companion import api
from companion.api import Change, Offer, Passage, Prompt, View


class Header(Struct, frozen=True):
    players: int


class Deal(api.Move, tag="deal", frozen=True):
    turncoat: int


class Boast(api.Move, tag="boast", frozen=True):
    seat: int
    words: str


class Accuse(api.Move, tag="accuse", frozen=True):
    seat: int


class Camp(Struct, frozen=True):
    players: int
    turncoat: int = 0
    accused: int = 0


class Flow(api.Flow, frozen=True):
    has_seen: tuple[int, ...] = ()
    is_spoilt: bool = False


class Spoil(api.Action, frozen=True):
    pass


class Dealing(api.Step):
    def view(self, table, viewer):
        return View("Turncoat", "The roles are dealt")

    def deadline(self, table):
        return api.Scheduled(table.now, api.Action())

    def act(self, table, seat, action):
        turncoat = table.dice.fresh("deal").randint(1, table.state.players)
        return Change(table.go_on(), (Deal(turncoat),))


class Roles(api.Step):
    def view(self, table, viewer):
        return View("Turncoat", "Each see your role")

    def prompt(self, table, seat):
        has_seen = seat in table.flow.has_seen
        return Prompt(() if has_seen else (Offer("See my role", api.Peek(), "b"),))

    def act(self, table, seat, action):
        has_seen = (*table.flow.has_seen, seat)
        if len(has_seen) == len(table.seats):
            return Change(table.go_on())
        return Change(replace(table.flow, has_seen=has_seen))


class Supper(api.Step):
    def view(self, table, viewer):
        return View("Turncoat", "Talk over the stew", (Passage("One of you is false"),))

    def prompt(self, table, seat):
        spoil = Offer("Spoil the stew", Spoil(), "a", hidden=True)
        own = (spoil,) if table.state.turncoat == seat and not table.flow.is_spoilt else ()
        return Prompt((*own, Offer("Eat", api.Action(), "b")))

    def act(self, table, seat, action):
        if action == Spoil():
            return Change(replace(table.flow, is_spoilt=True))
        return Change(table.go_on(), (Boast(seat, "I cooked it MYSELF"),), "eating")


class Trial(api.Step):
    def view(self, table, viewer):
        return View("Turncoat", "Who is false?")

    def prompt(self, table, seat):
        names = tuple(f"Player {each}" for each in table.seats)
        return Prompt(question=api.Choose(names, shared=True))

    def act(self, table, seat, action):
        return Change(table.go_on(), (Accuse(action.index + 1),), "the accusation")


class Dawn(api.Step):
    ends_game = True

    def view(self, table, viewer):
        stew = "The stew was spoilt" if table.flow.is_spoilt else "The stew was good"
        return View("Turncoat", f"It was Player {table.state.turncoat}", (Passage(stew),))


class Turncoat(api.Game):
    name, title, blurb = "turncoat", "Turncoat", "One of you is false."
    steps = (Dealing, Roles, Supper, Trial, Dawn)
    header_type, move_type, flow_type = Header, Deal | Boast | Accuse, Flow
    fewest_players, most_players = 3, 4

    def header_fields(self, seats):
        return {"players": seats}

    def start(self, header):
        return Camp(header.players)

    def apply(self, state, move):
        if isinstance(move, Deal):
            return replace(state, turncoat=move.turncoat)
        return replace(state, accused=move.seat) if isinstance(move, Accuse) else state

    def is_secret(self, move):
        return isinstance(move, Deal)

    def hide_secrets(self, table, viewer):
        if table.state.accused or viewer == table.state.turncoat:
            return table
        state, flow = replace(table.state, turncoat=0), replace(table.flow, is_spoilt=False)
        return replace(table, state=state, flow=flow)

    def own_secret(self, table, seat):
        return "You are the turncoat" if table.state.turncoat == seat else "You are true"

    def lasting_secrets(self, state):
        others = set(range(1, state.players + 1)) - {state.turncoat}
        for other in others if state.turncoat and not state.accused else ():
            yield api.Secret(Deal(state.turncoat), Deal(other), known_to=(state.turncoat, other))
