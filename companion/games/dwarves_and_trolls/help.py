"""The teaching: the pages that open the game, and the rules for each step in the Menu."""

from companion.games.dwarves_and_trolls.flow import Table

INTRO = (
    (
        "You are going to war",
        "You are a small band of {race}, marching from home to enemy ground. Think of an old war "
        "film: courage, sacrifice, and love in hard times. There is no GM.",
    ),
    (
        "Words keep you alive",
        "You share one list of words, the Traits. A failed roll uses them up. Fail with none "
        "left, and your character dies. First, each of you adds two.",
    ),
)

SCENES = (
    "The picker names a star and says why, frames the scene, and says what will end it. "
    "Everyone appears in every scene.",
    "What you say happens, unless another player opposes it with A. That starts a conflict.",
    "After the party and the march come two Character scenes of drama, then an Action scene, "
    "which needs a conflict. And so on.",
    "After two deaths, the next Action scene is the last, on enemy ground. The dead still pick, "
    "oppose and narrate.",
)
CONFLICT = (
    "In turn, say what happens to your character. Then each rolls a d6.",
    "4 to 6: it happens as you told it, and you may add a Trait.",
    "1 to 3: another player tells what happens instead, using two Traits, which are crossed out.",
    "Fail with {fatal} on the list, and your character dies. You then add three Traits.",
)
MISFORTUNE = (
    "Hold B to invoke Misfortune: your character is crippled for 1 + d6 scenes, and you add three "
    "Traits. It can save a comrade before a roll, never after.",
    "If half of you invoke it in one scene, that is a Disaster, and all take a Hindrance. So do "
    "three scenes in which nobody does.",
    "Being crippled (maimed, lost, despairing) and a Hindrance (hunger, broken weapons) are for "
    "you to play out. Neither changes a roll, but the crippled cannot invoke Misfortune.",
)
WORDS = (
    "A Trait is a noun, a verb or an adjective that you would like to see in the story.",
    "Press A, B or C to take an offer. Hold A for three more, hold B to spell, or just type.",
)


def rules_for_step(table: Table) -> tuple[str, ...]:
    step = table.flow.step
    fatal = "fewer than two words" if table.state.header.rules.last_trait == "kills" else "no word"
    conflict = tuple(page.format(fatal=fatal) for page in CONFLICT)
    if step in ("name", "words"):
        return WORDS
    if step in ("hindrance", "disaster") or table.flow.cause == "misfortune":
        return MISFORTUNE
    return (conflict if table.state.to_roll else SCENES) + MISFORTUNE
