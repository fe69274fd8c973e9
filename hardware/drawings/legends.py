"""The words on the legends: six cards a game, for five stations and one more."""

from companion.api.text import ENGLISH, Language, Text, _
from hardware.drawings.cards import Card, Row, sheet

IN_A_LIST = _("In a list: A back, B chooses, C on.")
LAMP = _("Lamp: a slow blink is your turn, steady is got it.")
EVERYONE = (IN_A_LIST, LAMP)
PICK = _("Pick a card in secret. Your last press counts.")
COMBINE = _("Press the same letter as your partner for a combination.")

GENERAL = Row(
    PICK,
    # Translators: in a legend, | breaks the line and * makes one bold. A line has about 13 letters.
    (_("*Loose|*the Fury!|beats C"), _("*Stand|*Fast!|beats A"), _("*Treachery|*of Steel|beats B")),
)
SORCERER = Row(
    PICK,
    (
        _("*Sorcerer's|*Treachery|beats B"),
        _("*Uncanny|*Strength|beats C"),
        _("*Eldritch|*Blast|beats A"),
    ),
)


TELL = _("In your telling, B says that you are done.")


def _player(title: Text, cards: Row, order: Text, safe: Text) -> Card:
    orders = Row(_("Orders, after the reveal"), (order, safe, _("*Confirm|at its price")))
    return Card(title, (cards, orders), (COMBINE, TELL, LAMP))


def glass_towers(language: Language = ENGLISH) -> str:
    tellings = Row(_("Your telling may earn +1"), ("", _("*Done"), ""))
    gm = (
        Row(_("For each telling"), (_("*Award +1"), _("*Next teller"), _("*Change|*an award"))),
        Row(_("During a speech"), (_("*Turn back"), _("*Turn the page"), "")),
    )
    no_order = _("*No order")
    anyone = (
        Row(_("In any list"), (_("*Back|hold to repeat"), _("*Choose"), _("*On|hold to repeat"))),
        Row(
            _("The Menu button"),
            ("", _("*Pauses the game at once|Anyone may, no reason asked"), ""),
        ),
    )
    return sheet(
        language,
        _("Ancient Dreams, Glass Towers"),
        _("A game by Michael Mendoza. Station legends for Table Companion."),
        (
            _player(_("Human General"), GENERAL, _("*Surprise|*attack"), no_order),
            _player(_("Human Sorcerer"), SORCERER, _("*Lower|*the shield"), _("*Keep it up")),
            Card(_("Dragonlord General"), (GENERAL, tellings), (COMBINE, *EVERYONE)),
            _player(_("Dragonlord Sorcerer"), SORCERER, _("*Strike|*the Tower"), no_order),
            Card(_("Game Master"), gm, EVERYONE),
            Card(_("Glass Towers"), anyone, (_("A game by Michael Mendoza"), LAMP)),
        ),
    )


def dwarves_and_trolls(language: Language = ENGLISH) -> str:
    rows = (
        Row(_("In a scene"), (_("*Misfortune|C confirms"), _("*End the scene"), _("*Oppose"))),
        Row(
            _("In a conflict"),
            (_("*Sacrifice|C confirms"), _("*Roll|or go on"), _("*Use your|*own die")),
        ),
        Row(
            _("For a word"),
            (
                _("*First offer|hold: three more"),
                _("*Second offer|hold: other kind"),
                _("*Third offer|hold: spell it"),
            ),
        ),
    )
    return sheet(
        language,
        _("Dwarves and Trolls Hate Each Other"),
        _("The game's author is unknown. Station legends for Table Companion."),
        [Card(_("Dwarves and Trolls"), rows, EVERYONE)] * 6,
    )
