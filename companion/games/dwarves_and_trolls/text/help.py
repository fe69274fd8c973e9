"""The rules in words, as the Menu shows them."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.rules.moves import HouseRules

SCENES = (
    _(
        "The picker names a star and says why, frames the scene, and says what will end it. "
        "Everyone appears in every scene. The picker and one other agree when it is over."
    ),
    _("What you say happens, unless another player opposes it. That starts a conflict."),
    _(
        "After the party and the march come two scenes of character drama, then an Action scene, "
        "which needs a conflict. And so on."
    ),
    _(
        "After two deaths, the next Action scene is the last, on enemy ground. The dead still "
        "pick, oppose and narrate."
    ),
)
MISFORTUNE = (
    _(
        "In a Misfortune, your character suffers for 1 + d6 scenes, and you add "
        "three Traits. It can save a comrade before a roll, never after."
    ),
    _(
        "If half of you invoke it in one scene, that is a Disaster, and all take a Hindrance. "
        "So do three scenes in which nobody does."
    ),
    _(
        "A Misfortune (maimed, lost, despairing) and a Hindrance (hunger, broken weapons) are "
        "for you to play out. Neither changes a roll. You can have one Misfortune at a time."
    ),
)
FICTION = (
    _("Say it aloud in your own words, and go on. The box's idea is only a spark."),
    _("A line that you take, type or spell stays on screen, and goes into the chronicle."),
)
WORDS = (
    _("A Trait is a noun, a verb or an adjective that you would like to see in the story."),
    _("Take one of the box's offers, or write your own."),
)


def conflict(rules: HouseRules) -> tuple[Text, ...]:
    death = _("Fail with no word on the list, and your character dies. You then add three Traits.")
    if rules.last_trait == "kills":
        death = _(
            "Fail with fewer than two words on the list, and your character dies. "
            "You then add three Traits."
        )
    return (
        _("Whoever opposed says what stands in the way."),
        _("In turn, say what happens to your character. Then each rolls a d6."),
        _("4 to 6: it happens as you told it, and you may add a Trait."),
        _(
            "1 to 3: another player tells what happens instead, using two Traits, "
            "which are crossed out."
        ),
        death,
    )
