"""Questions and ideas that help the players to tell the story. Any may be ignored."""

from companion.api import Message, Text, _
from companion.games.glass_towers.rules.cards import Card, Role, Side
from companion.games.glass_towers.text.names import Landscape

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


# Where on each field a bot's move is made.
GROUND: dict[Landscape, tuple[Text, ...]] = {
    "ocean": (
        # Translators: these fill {where}.
        _("along the sea wall"),
        _("through the surf"),
        _("out of the fog"),
        _("among the wrecks"),
    ),
    "forest": (
        _("under the canopy"),
        _("among the roots"),
        _("through the smoke"),
        _("in the clearing"),
    ),
    "river": (
        _("at the ford"),
        _("through the reeds"),
        _("on the far bank"),
        _("among the barges"),
    ),
    "plains": (
        _("in the dust"),
        _("through the long grass"),
        _("against the low sun"),
        _("behind the herds"),
    ),
    "sky": (_("above the clouds"), _("at the brink"), _("out of the glare"), _("in the thin air")),
}
# What a shock looks like on each field, so that no two in a row are alike.
SHOCKS: dict[Landscape, tuple[Text, ...]] = {
    "ocean": (
        _("A wave takes their banner. Who goes in after it?"),
        _("They are driven waist-deep. What do they drop?"),
        _("The fog parts, and they see how few they are."),
        _("Something vast turns over beneath them."),
        _("The drowned wash up at their feet. Whom do they know?"),
    ),
    "forest": (
        _("A burning bough falls across their line. Who is cut off?"),
        _("Every bird goes silent. What do they hear instead?"),
        _("They lose the path, and strike at their own."),
        _("The roots heave under them. Who keeps their feet?"),
        _("Their drummer stops. Who takes up the beat?"),
    ),
    "river": (
        _("The ford gives way beneath the front rank."),
        _("The water runs red from upstream. Whose is it?"),
        _("Their barge breaks loose, with all the food aboard."),
        _("The mud holds them fast. Who screams first?"),
        _("A voice calls their names from the reeds."),
    ),
    "plains": (
        _("The grass catches, and the wind turns on them."),
        _("A herd stampedes through their camp."),
        _("There is nowhere to hide. Who tries to dig?"),
        _("Dust blinds them. Whose hand do they find?"),
        _("They see the road home, straight and empty."),
    ),
    "sky": (
        _("The cloud thins under them. Who looks down?"),
        _("A shield falls, and they never hear it land."),
        _("The air is too thin to shout an order."),
        _("Lightning walks along their spears."),
        _("From here they can see every ruin of this War."),
    ),
}
BOTS_TELLINGS: dict[Card, tuple[Message, ...]] = {
    "loose-the-fury": (
        _("{name} leads a howling charge {where}."),
        _("{name} throws down every shield, and runs at them {where}."),
        _("{name} sounds all the horns at once {where}."),
    ),
    "stand-fast": (
        _("{name} plants the banner {where}, and will not move."),
        _("{name} locks the ranks together {where}."),
        _("{name} waits {where}, singing, for them to come."),
    ),
    "treachery-of-steel": (
        _("{name} feigns a rout, with blades hidden {where}."),
        _("{name} raises a false flag of truce {where}."),
        _("{name} sends knives in stolen colours {where}."),
    ),
    "sorcerers-treachery": (
        _("{name} conjures a second army {where}."),
        _("{name} calls to them {where}, in their mothers' voices."),
        _("{name} makes friend look like foe {where}."),
    ),
    "uncanny-strength": (
        _("{name} makes giants of the front rank {where}."),
        _("{name} turns skin to stone {where}."),
        _("{name} hurls a hundred-ton rock {where}."),
    ),
    "eldritch-blast": (
        _("{name} speaks one word, and the air burns {where}."),
        _("{name} pulls down a star {where}."),
        _("{name} looses green lightning {where}."),
    ),
}
