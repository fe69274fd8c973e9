"""The words on the legends: six cards a game, for five stations and one more."""

from hardware.drawings.cards import Card, Row, sheet

EVERYONE = (
    "In a list: A back, B chooses, C on.",
    "Lamp: a slow blink is your turn, steady is got it.",
)
PICK = "Pick a card in secret. Your last press counts."
COMBINE = "Press the same letter as your partner for a combination."

GENERAL = Row(
    PICK,
    ("*Loose|*the Fury!|beats C", "*Stand|*Fast!|beats A", "*Treachery|*of Steel|beats B"),
)
SORCERER = Row(
    PICK,
    ("*Sorcerer's|*Treachery|beats B", "*Uncanny|*Strength|beats C", "*Eldritch|*Blast|beats A"),
)


def _player(title: str, cards: Row, order: str) -> Card:
    orders = Row("After the reveal, hold B for 1 second", ("", order, ""))
    return Card(title, (cards, orders), (COMBINE, *EVERYONE))


def glass_towers() -> str:
    tellings = Row(
        "After the reveal, with no button", ("", "*Tell your move|A vivid telling may earn +1", "")
    )
    gm = (
        Row("After each telling", ("*Award +1|hold: edit awards", "", "*Pass|no award")),
        Row("To end the Hour", ("", "*Ring the bell early|hold B", "")),
        Row("During a speech", ("*Turn back", "*Turn the page", "")),
    )
    anyone = (
        Row("In any list", ("*Back|hold to repeat", "*Choose", "*On|hold to repeat")),
        Row("The Menu button", ("", "*Pauses the game at once|Anyone may, no reason asked", "")),
    )
    return sheet(
        "Ancient Dreams, Glass Towers",
        "A game by Michael Mendoza. Station legends for Table Companion.",
        (
            _player(
                "Human General", GENERAL, "*Surprise attack|Give up the Tower to destroy one Army"
            ),
            _player(
                "Human Sorcerer",
                SORCERER,
                "*Lower or raise the shield|It rises by itself against a strike",
            ),
            Card("Dragonlord General", (GENERAL, tellings), (COMBINE, *EVERYONE)),
            _player("Dragonlord Sorcerer", SORCERER, "*Strike|Turn your Sorcery on the Tower"),
            Card("Game Master", gm, EVERYONE),
            Card("Glass Towers", anyone, ("A game by Michael Mendoza", EVERYONE[1])),
        ),
    )


def dwarves_and_trolls() -> str:
    rows = (
        Row(
            "In a scene",
            ("*Oppose", "*Misfortune|hold to invoke", "*End the scene|propose or second"),
        ),
        Row("In a conflict", ("*Go back", "*Go on|and roll", "*Use your|*own die")),
        Row(
            "For a word",
            (
                "*First offer|hold: three more",
                "*Second offer|hold: spell it",
                "*Third offer|hold: skip or change",
            ),
        ),
    )
    return sheet(
        "Dwarves and Trolls Hate Each Other",
        "The game's author is unknown. Station legends for Table Companion.",
        [Card("Dwarves and Trolls", rows, EVERYONE)] * 6,
    )
