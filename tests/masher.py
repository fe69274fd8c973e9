"""A crowd that presses anything: taps, holds, typing, undos, waits, and pods that come and go."""

from companion.io.events import Notice, Switch, Unplugged


def mash(party, rng, times):
    for _ in range(times):
        station, button, now = rng.randint(1, 6), rng.choice("abc"), party.clock.now()
        deed = rng.choices("tap hold wait type undo seats pod".split(), (70, 10, 8, 3, 4, 3, 2))[0]  # noqa: SIM905
        if deed == "tap":
            party.tap(station, button)
        elif deed == "hold":
            party.hold(station, button)
        elif deed == "wait":
            party.wait(rng.choice((1, 3, 6, 31)))
        elif deed == "type":
            party.type(rng.choice(("mud\n", "é", "\n", "\b\t")))
        elif deed == "pod":
            party.clock.post(Switch(now, f"pod:{station % 2}:{button}", True))
            party.wait(rng.random())
            party.clock.post(Unplugged(party.clock.now(), f"pod:{station % 2}"))
            party.clock.post(Notice(now, "pods", rng.choice(("", "A pod is unplugged."))))
        elif party.is_playing:
            _use_the_menu(party, rng, station, deed)
        carry_on(party)


def _use_the_menu(party, rng, station, deed):
    party.menu()
    if deed == "undo":
        for _ in range(rng.choice((1, 1, 2, 5))):
            if "Undo" in party.view.widgets[0].items:
                party.undo()
    elif "Seats" in party.menu_lines():  # an ended game has none
        party.choose("Seats", min(station, 5))
        party.choose(rng.choice(party.view.widgets[0].items))


def carry_on(party):
    while party.match and not party.is_playing:
        party.menu()
