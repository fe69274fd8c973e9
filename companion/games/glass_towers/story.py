"""Names, questions and ideas that help the players to tell the story. Any may be ignored."""

from companion.api import Text, _, join
from companion.games.glass_towers.names import Landscape
from companion.games.glass_towers.rules.cards import Card, Role, Side

NAMES: dict[Role, tuple[str, ...]] = {
    "human-general": ("Ilsa Varn", "Tovan", "Marshal Oru", "Kesh", "Anwe the Elder", "Darro"),
    "human-sorcerer": ("Lumen", "Sefa", "Old Quill", "Miro Vey", "Ysolde", "Pell the Glazier"),
    "dragonlord-general": ("Vorrax", "Skarrow", "Ashmaw", "Queen Tyrrh", "Gorvath", "Irontail"),
    "dragonlord-sorcerer": ("Zhul", "Nyx Ember", "Ssereth", "Cinderwake", "Morvane", "Pale Ixa"),
}
QUESTIONS: dict[Role, tuple[Text, ...]] = {
    "human-general": (
        _("Who waits for you in the last Tower?"),
        _("What order do you still regret?"),
        _("Why do your soldiers follow you?"),
        _("What did you promise the dead?"),
    ),
    "human-sorcerer": (
        _("What does each spell cost you?"),
        _("What have you seen in the glass?"),
        _("Which feeling must you hide?"),
        _("Who taught you, and where are they now?"),
    ),
    "dragonlord-general": (
        _("What stood here before the Towers?"),
        _("Which Human did you once spare?"),
        _("How did you get your scar?"),
        _("What will you do when it is over?"),
    ),
    "dragonlord-sorcerer": (
        _("What does Human grief taste like?"),
        _("What do you keep from your General?"),
        _("What did you give up for your power?"),
        _("Why do the Towers frighten you?"),
    ),
}
BY_CARD: dict[Card, tuple[Text, ...]] = {
    "loose-the-fury": (
        _("Who leads the charge?"),
        _("What do they shout as they come?"),
        _("What do you throw away to go faster?"),
    ),
    "stand-fast": (
        _("Where do you draw the line?"),
        _("Who nearly runs, and stays?"),
        _("What do they sing while they wait?"),
    ),
    "treachery-of-steel": (
        _("What is the bait?"),
        _("Whose trust do you betray?"),
        _("Where were the blades hidden?"),
    ),
    "sorcerers-treachery": (
        _("What do they see that is not there?"),
        _("Whose voice do you borrow?"),
        _("What do you make them forget?"),
    ),
    "uncanny-strength": (
        _("What do you lift that nobody could?"),
        _("Who is changed, and how?"),
        _("What refuses to break?"),
    ),
    "eldritch-blast": (
        _("What colour does the sky turn?"),
        _("What is left where it lands?"),
        _("What word do you speak?"),
    ),
}
BY_TOWER: dict[Landscape, tuple[Text, ...]] = {
    "ocean": (_("Use the tide."), _("Use the sea wall."), _("Use the fog."), _("Use a wreck.")),
    "forest": (_("Use the canopy."), _("Use the roots."), _("Use fire."), _("Use the birds.")),
    "river": (_("Use the ford."), _("Use the flood."), _("Use the reeds."), _("Use a barge.")),
    "plains": (_("Use the wind."), _("Use the dust."), _("Use the herds."), _("Use the low sun.")),
    "sky": (_("Use the clouds."), _("Use the drop."), _("Use the glare."), _("Use thin air.")),
}
PORTRAYALS: dict[Side, tuple[Text, ...]] = {
    "humans": (
        _("What mask shall an Actor wear to play a Human?"),
        _("What line must every Human General speak?"),
    ),
    "dragonlords": (
        _("How shall an Actor walk, to play a Dragonlord?"),
        _("What shall the audience do when a Dragonlord enters?"),
    ),
}


def telling_idea(card: Card, landscape: Landscape, number: int) -> Text:
    """`number` counts the tellings, so that the same idea does not come twice running."""
    questions, scenery = BY_CARD[card], BY_TOWER[landscape]
    return join(" ", [questions[number % len(questions)], scenery[number % len(scenery)]])
