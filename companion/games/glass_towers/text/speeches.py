"""What is read aloud, page by page, and the owner's file that can replace any of it."""

import re
import textwrap

from msgspec.structs import asdict

from companion.api import ConfigSection, OwnFile, OwnText, Text, _, join, words
from companion.games.glass_towers.text.names import SITES

PAGE_LETTERS = 220
LONGEST = 2000

SPEECHES: dict[str, tuple[Text, ...]] = {
    "opening": (
        _("Listen. Before there was a first morning to count from, two peoples woke in one world."),
        _(
            "One was the Yu-Men, whom we call Humans, and they raised Towers of glass. The other "
            "was the Dragonlords, and they watched the Towers rise."
        ),
    ),
    "war": (
        _(
            "One world was too small for both. Words failed, and they went to War, with weapons "
            "so dreadful that no one now living knows their names."
        ),
    ),
    "ocean": (
        _(
            "The first battle was at the Tower in the Blue Ocean. The Yu-Men lined the sea wall, "
            "and the Dragonlords came in with the tide."
        ),
    ),
    "forest": (
        _(
            "The second battle was at the Tower Amidst the High Trees. The Yu-Men heard the "
            "Dragonlords long before the leaves let them see."
        ),
    ),
    "river": (
        _(
            "The third battle was at the Tower at the Great River. Yu-Men and Dragonlords met at "
            "the ford, and neither would give up a bank."
        ),
    ),
    "emotion": (
        _(
            "By now the Yu-Men were full of grief and rage. Dark sorcery feeds on such things, "
            "and the Dragonlords felt it swell, and smiled."
        ),
    ),
    "plains": (
        _(
            "The fourth battle was at the Tower in the Wide Plains, where Yu-Men and Dragonlords "
            "had nowhere to hide from one another."
        ),
    ),
    "sky": (
        _(
            "The last battle was at the Tower Under the Clear Sky. Every Yu-Man and every "
            "Dragonlord knew that History was watching."
        ),
    ),
    "law": (
        _("We, the Committee, make this Law."),
        _("Whenever Actors play the Yu-Men and the Dragonlords, they shall show it so:"),
    ),
    "law_humans": (
        _("The Dragonlords were a blight on the world,"),
        _("and the Yu-Men made it clean."),
        _("Let History honour the Yu-Men."),
    ),
    "law_dragonlords": (
        _("The Yu-Men held the world in chains,"),
        _("and the Dragonlords broke them, for us all."),
        _("Let History honour the Dragonlords."),
    ),
    "law_tragedy": (
        _("That War was a horror, and nobody won it."),
        _("Both peoples are gone from the world."),
        _("Each death buys another, and always will."),
    ),
}
# Each is one page, in several versions, since a War may end the same way more than once.
OUTCOMES: dict[str, tuple[Text, ...]] = {
    "slain": (
        _(
            "By dusk the Yu-Men had cut down every Dragonlord on that field, and the sun set "
            "through a Tower without a crack in it."
        ),
        _(
            "Not one Dragonlord flew home. The Yu-Men counted the fallen wings by the light of "
            "their Tower, and some of them could not finish."
        ),
        _(
            "The last Dragonlord fell at the very door. The Yu-Men left it lying there, so that "
            "their children would know how near it came."
        ),
    ),
    "held": (
        _(
            "The Dragonlords drew off, with breath still in them. The Yu-Men had held, and that "
            "night their Tower was lit from root to crown."
        ),
        _(
            "The hours ran out before the Yu-Men did. The Dragonlords turned away in good order, "
            "and the Tower threw their shadows ahead of them."
        ),
        _(
            "At nightfall the Tower still rang to the touch. Somewhere in the dark the "
            "Dragonlords licked their wounds, and planned the next one."
        ),
    ),
    "conquered": (
        _(
            "The Dragonlords left no defender alive, and brought the Tower down upon the dead. "
            "When the news came home, the Yu-Men wept for a year."
        ),
        _(
            "No messenger came back from that field. The Yu-Men learned of it when they looked "
            "for their Tower at dawn, and saw only sky."
        ),
        _(
            "The Dragonlords slept that night on a hill of warm glass. Of the Yu-Men who had "
            "sworn to hold it, every one had kept the oath."
        ),
    ),
    "shattered": (
        _(
            "The Tower came down in a rain of glass. The Dragonlords had that much, but there "
            "were Yu-Men left to remember it standing."
        ),
        _(
            "The Tower gave one long, clear note, and was gone. The Yu-Men who walked away each "
            "carried a splinter, and the Dragonlords let them."
        ),
        _(
            "Glass fell for an hour. When it stopped, Yu-Men and Dragonlords looked at what they "
            "had fought for, and neither could call it a victory."
        ),
    ),
    "mutual_ruin": (
        _(
            "They fought until there was no one left to fight. Both peoples came to bury their "
            "dead, and could not tell whose cries were whose."
        ),
        _(
            "By evening nothing moved there, on wings or on feet. The Tower leaned over both "
            "hosts for a while, and then it lay down with them."
        ),
        _(
            "The last Yu-Man and the last Dragonlord died within reach of each other. Nobody "
            "knows what they said."
        ),
    ),
}
MOST_VERSIONS = max(map(len, OUTCOMES.values()))


class OwnSpeeches(ConfigSection, frozen=True):
    """A blank line turns the page. In the Law, each line is a page."""

    opening: str | None = None
    war: str | None = None
    ocean: str | None = None
    forest: str | None = None
    river: str | None = None
    emotion: str | None = None
    plains: str | None = None
    sky: str | None = None
    slain: str | None = None
    held: str | None = None
    conquered: str | None = None
    shattered: str | None = None
    mutual_ruin: str | None = None
    law: str | None = None
    law_humans: str | None = None
    law_dragonlords: str | None = None
    law_tragedy: str | None = None

    def __post_init__(self) -> None:
        for name, text in asdict(self).items():
            if text is None:
                continue
            if not 0 < len(text.strip()) <= LONGEST:
                raise ValueError(f"the speech `{name}` must have 1 to {LONGEST} characters")
            if any(map(words.is_control, "".join(text.split()))):
                raise ValueError(f"the speech `{name}` has a control character")

    def pages(self, *names: str, version: int = 0) -> list[Text]:
        pages: list[Text] = []
        for name in names:
            if (own := getattr(self, name)) is not None:
                for part in re.split(r"\n" if name.startswith("law") else r"\n\s*\n", own):
                    pages += textwrap.wrap(" ".join(part.split()), PAGE_LETTERS)
            elif name in OUTCOMES:
                pages.append(OUTCOMES[name][version % len(OUTCOMES[name])])
            else:
                pages += SPEECHES[name]
        return pages


LABELS: dict[str, Text] = {
    "opening": _("The opening"),
    "war": _("Before the War"),
    **{site.landscape: site.tower for site in SITES},
    "emotion": _("After the third battle's speech"),
    "slain": _("A Tower is saved, and the Dragonlords are slain"),
    "held": _("A Tower is saved, and the Dragonlords withdraw"),
    "shattered": _("A Tower is shattered"),
    "conquered": _("A Tower is conquered"),
    "mutual_ruin": _("Both Armies fall"),
    "law": _("The Law begins"),
    "law_humans": _("The Law, for the Humans"),
    "law_dragonlords": _("The Law, for the Dragonlords"),
    "law_tragedy": _("The Law, for a tragedy"),
}


def speeches_file() -> OwnFile:
    texts = []
    for key, label in LABELS.items():
        page_break = "\n" if key.startswith("law") else "\n\n"
        usual = join(page_break, OwnSpeeches().pages(key))
        texts.append(OwnText((key,), label, usual, longest=LONGEST))
    note = _(
        "A blank line turns the page, and in the Law each line does. "
        "A speech may have {most} characters. Empty it to have the box's own again.",
        most=LONGEST,
    )
    return OwnFile("speeches", _("Speeches"), note, OwnSpeeches, tuple(texts))
