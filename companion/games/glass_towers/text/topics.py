"""What the story may touch on, and the prompts that touch on each thing."""

from companion.api import Text, _

TOPICS: dict[str, Text] = {
    "wounds": _("wounds in detail"),
    "families": _("harm to families"),
    "animals": _("cruelty to animals"),
    "betrayal": _("betrayal"),
    "despair": _("despair"),
}
TOUCH_ON: dict[str, set[Text]] = {
    "wounds": {
        _("How did you get your scar?"),
        _("The drowned wash up at their feet. Whom do they know?"),
        _("The water runs red from upstream. Whose is it?"),
        _("The mud holds them fast. Who screams first?"),
        _("What is left where it lands?"),
    },
    "families": {
        _("Who waits for you in the last Tower?"),
        _("The drowned wash up at their feet. Whom do they know?"),
        _("{name} calls to them {where}, in their mothers' voices."),
    },
    "animals": {_("A herd stampedes through their camp."), _("What is the bait?")},
    "betrayal": {
        _("Whose trust do you betray?"),
        _("What do you keep from your General?"),
        _("They lose the path, and strike at their own."),
        _("{name} raises a false flag of truce {where}."),
        _("{name} makes friend look like foe {where}."),
    },
    "despair": {
        _("What did you promise the dead?"),
        _("What does Human grief taste like?"),
        _("What order do you still regret?"),
        _("The fog parts, and they see how few they are."),
        _("There is nowhere to hide. Who tries to dig?"),
        _("From here they can see every ruin of this War."),
    },
}
# The family setting leaves these out.
GRIM: set[Text] = {
    _("What did you promise the dead?"),
    _("What does Human grief taste like?"),
    _("The drowned wash up at their feet. Whom do they know?"),
    _("They lose the path, and strike at their own."),
    _("The water runs red from upstream. Whose is it?"),
    _("The mud holds them fast. Who screams first?"),
    _("There is nowhere to hide. Who tries to dig?"),
}
