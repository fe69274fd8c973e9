"""Things that a band does again and again."""


def to_the_rolls(party, opposer=1):
    party.tap(opposer, "ab")
    while party.flow.step == "speak":
        party.press("I have spoken")


def end_scene(party):
    picker = party.state.scene.picker
    party.tap(picker, "c")
    party.press("Second the end")


def own_die(party, value):
    party.press("own die")
    party.choose(str(value), party.flow.seat)


def fail(party):
    own_die(party, 1)
    party.press("I will tell it")
    while party.flow.step in ("cross", "twist"):
        party.tap(party.flow.seat, "b")
