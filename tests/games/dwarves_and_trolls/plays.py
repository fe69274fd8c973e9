"""Things that a band does again and again."""


def to_the_rolls(party, opposer=1):
    party.press("Oppose", opposer)


def end_scene(party):
    party.press("End the scene", party.state.scene.picker)
    party.press("It is over")


def own_die(party, value):
    party.press("Own die")
    party.choose(str(value))


def take_a_misfortune(party, station, die):
    """As far as the question of what befalls."""
    party.tap(station, "ac")
    own_die(party, die)
    party.wait(5)


def fail(party):
    own_die(party, 1)
    party.press("I will tell it")
    while party.flow.step == "cross":
        party.tap(party.flow.seat, "b")


def win_a_conflict(party):
    to_the_rolls(party)
    for _ in party.state.living:
        own_die(party, 6)
        party.press("Go on")
