"""Questions and ideas that help the players to tell the story. Any may be ignored."""

from companion.api import Text, _, join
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
# The family setting leaves these out, wherever they are above.
GRIM = {
    _("What did you promise the dead?"),
    _("What does Human grief taste like?"),
    _("The drowned wash up at their feet. Whom do they know?"),
    _("They lose the path, and strike at their own."),
    _("The water runs red from upstream. Whose is it?"),
    _("The mud holds them fast. Who screams first?"),
    _("There is nowhere to hide. Who tries to dig?"),
}


def fit_to_offer(ideas: tuple[Text, ...], family: bool) -> tuple[Text, ...]:
    return tuple(idea for idea in ideas if not (family and idea in GRIM))


def bots_telling(card: Card, name: Text, landscape: Landscape, number: int) -> Text:
    places = GROUND[landscape]
    gaps = {"name": name, "where": places[number % len(places)]}
    tellings: dict[Card, tuple[Text, ...]] = {
        "loose-the-fury": (
            _("{name} leads a howling charge {where}.", **gaps),
            _("{name} throws down every shield, and runs at them {where}.", **gaps),
            _("{name} sounds all the horns at once {where}.", **gaps),
        ),
        "stand-fast": (
            _("{name} plants the banner {where}, and will not move.", **gaps),
            _("{name} locks the ranks together {where}.", **gaps),
            _("{name} waits {where}, singing, for them to come.", **gaps),
        ),
        "treachery-of-steel": (
            _("{name} feigns a rout, with blades hidden {where}.", **gaps),
            _("{name} raises a false flag of truce {where}.", **gaps),
            _("{name} sends knives in stolen colours {where}.", **gaps),
        ),
        "sorcerers-treachery": (
            _("{name} conjures a second army {where}.", **gaps),
            _("{name} calls to them {where}, in their mothers' voices.", **gaps),
            _("{name} makes friend look like foe {where}.", **gaps),
        ),
        "uncanny-strength": (
            _("{name} makes giants of the front rank {where}.", **gaps),
            _("{name} turns skin to stone {where}.", **gaps),
            _("{name} hurls a hundred-ton rock {where}.", **gaps),
        ),
        "eldritch-blast": (
            _("{name} speaks one word, and the air burns {where}.", **gaps),
            _("{name} pulls down a star {where}.", **gaps),
            _("{name} looses green lightning {where}.", **gaps),
        ),
    }
    return tellings[card][number % len(tellings[card])]


def shock_idea(landscape: Landscape, shocks_so_far: int, family: bool) -> Text:
    ideas = fit_to_offer(SHOCKS[landscape], family)
    return _("An idea: {idea}", idea=ideas[shocks_so_far % len(ideas)])


def telling_idea(card: Card, landscape: Landscape, number: int) -> Text:
    """`number` counts the tellings, so that the same idea does not come twice running."""
    questions, scenery = BY_CARD[card], BY_TOWER[landscape]
    return join(" ", [questions[number % len(questions)], scenery[number % len(scenery)]])
