"""What is read aloud: a headline and a body for each page."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.rules.moves import Race
from companion.games.dwarves_and_trolls.text.names import ENEMY, PEOPLES

Page = tuple[Text, Text]


def intro(race: Race) -> list[Page]:
    war = _(
        "You are a small band of {race}, marching from home to enemy ground. Think of an old war "
        "film: courage, sacrifice, and love in hard times. There is no GM.",
        race=PEOPLES[race].in_a_sentence,
    )
    words = _(
        "You share one list of words, the Traits. A failed roll uses them up. Fail with none "
        "left, and your character dies. First, each of you adds two."
    )
    return [(_("You are going to war"), war), (_("Words keep you alive"), words)]


def last_battle(race: Race) -> Page:
    body = _(
        "You stand in the enemy's {homeland}, and there is no road beyond. When this scene "
        "ends, so does the story. Hold nothing back.",
        homeland=PEOPLES[ENEMY[race]].homeland,
    )
    return _("The last battle"), body


def every_speech() -> tuple[Text, ...]:
    pages = [page for race in PEOPLES for page in (*intro(race), last_battle(race))]
    return tuple(text for page in pages for text in page)
