"""What is read aloud. A blank line turns the page; in the Law, each line is a page."""

import re
import textwrap

from msgspec.structs import asdict

from companion.contracts.settings import Section
from companion.contracts.words import is_control

PAGE_LETTERS = 220
LONGEST = 2000


class Speeches(Section, frozen=True):
    opening: str = (
        "Listen. Before there was a first morning to count from, two peoples woke in one world.\n\n"
        "One was the Yu-Men, whom we call Humans, and they raised Towers of glass. "
        "The other was the Dragonlords, and they watched the Towers rise."
    )
    war: str = (
        "One world was too small for both. Words failed, and they went to War, "
        "with weapons so dreadful that no one now living knows their names."
    )
    ocean: str = (
        "The first battle was at the Tower in the Blue Ocean. "
        "The Yu-Men lined the sea wall, and the Dragonlords came in with the tide."
    )
    forest: str = (
        "The second battle was at the Tower Amidst the High Trees. "
        "The Yu-Men heard the Dragonlords long before the leaves let them see."
    )
    river: str = (
        "The third battle was at the Tower at the Great River. "
        "Yu-Men and Dragonlords met at the ford, and neither would give up a bank."
    )
    emotion: str = (
        "By now the Yu-Men were full of grief and rage. "
        "Dark sorcery feeds on such things, and the Dragonlords felt it swell, and smiled."
    )
    plains: str = (
        "The fourth battle was at the Tower in the Wide Plains, "
        "where Yu-Men and Dragonlords had nowhere to hide from one another."
    )
    sky: str = (
        "The last battle was at the Tower Under the Clear Sky. "
        "Every Yu-Man and every Dragonlord knew that History was watching."
    )
    slain: str = (
        "By dusk the Yu-Men had cut down every Dragonlord on that field, "
        "and the sun set through a Tower without a crack in it."
    )
    held: str = (
        "The Dragonlords drew off, with breath still in them. "
        "The Yu-Men had held, and that night their Tower was lit from root to crown."
    )
    conquered: str = (
        "The Dragonlords left no defender alive, and brought the Tower down upon the dead. "
        "When the news came home, the Yu-Men wept for a year."
    )
    shattered: str = (
        "The Tower came down in a rain of glass. "
        "The Dragonlords had that much, but there were Yu-Men left to remember it standing."
    )
    mutual_ruin: str = (
        "They fought until there was no one left to fight. "
        "Both peoples came to bury their dead, and could not tell whose cries were whose."
    )
    law: str = (
        "We, the Committee, make this Law.\n"
        "Whenever Actors play the Yu-Men and the Dragonlords,\n"
        "they shall show it so:"
    )
    law_humans: str = (
        "The Dragonlords were a blight on the world,\n"
        "and the Yu-Men made it clean.\n"
        "Let History honour the Yu-Men."
    )
    law_dragonlords: str = (
        "The Yu-Men held the world in chains,\n"
        "and the Dragonlords broke them, for us all.\n"
        "Let History honour the Dragonlords."
    )
    law_tragedy: str = (
        "That War was a horror, and nobody won it.\n"
        "Both peoples are gone from the world.\n"
        "Each death buys another, and always will."
    )

    def __post_init__(self) -> None:
        for name, text in asdict(self).items():
            if not 0 < len(text.strip()) <= LONGEST:
                raise ValueError(f"the speech `{name}` must have 1 to {LONGEST} characters")
            if any(map(is_control, "".join(text.split()))):
                raise ValueError(f"the speech `{name}` has a control character")

    def pages(self, *names: str) -> list[str]:
        return [
            page
            for name in names
            for part in re.split(
                r"\n" if name.startswith("law") else r"\n\s*\n", getattr(self, name)
            )
            for page in textwrap.wrap(" ".join(part.split()), PAGE_LETTERS)
        ]
