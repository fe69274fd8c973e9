"""The decks: the one that the owner's page holds, those that the config names, and the box's."""

from pathlib import Path

from msgspec import Struct, field

from companion import api
from companion.api import ConfigSection, Text, _, words

LONGEST_CARD, MOST_CARDS = 160, 2000
PASTED = "pasted"


class Config(ConfigSection, frozen=True):
    decks: tuple[str, ...] = ()
    edited: str = ""  # the owner's page keeps its changes in this


class DeckFile(api.PlainText, frozen=True):
    def __post_init__(self) -> None:
        cards = [(number, line) for number, line in enumerate(self.lines, 1) if line.strip()]
        if not 0 < len(cards) <= MOST_CARDS:
            raise ValueError(f"line {len(self.lines)}: a deck has 1 to {MOST_CARDS} cards")
        for number, line in cards:
            try:
                words.check_new(" ".join(line.split()), LONGEST_CARD)
            except api.Refused as reason:
                raise ValueError(f"line {number}: {reason}") from None


class Edited(ConfigSection, frozen=True):
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Deck(Struct, frozen=True):
    name: Text
    usual: tuple[Text, ...] = ()
    edited: tuple[str, ...] = ()


def load(config: Config, read: api.ReadToml) -> dict[str, Deck]:
    edited = read(Path(config.edited), Edited).decks if config.edited else {}
    decks: dict[str, tuple[Text, tuple[Text, ...]]] = {PASTED: (_("Your own deck"), ())}
    for path in map(Path, config.decks):
        cards = (" ".join(line.split()) for line in read(path, DeckFile).lines if line.strip())
        is_taken = any(name == path.stem for name, _cards in decks.values())
        decks[f"file {path}".lower()] = str(path) if is_taken else path.stem, tuple(cards)
    decks["sparks"] = _("Sparks"), api.in_every_language("table-kit", "decks", "sparks")
    return {key: Deck(*deck, edited.get(key, ())) for key, deck in decks.items()}


def cards_in(deck: Deck, family: api.WordFilter | None) -> list[Text]:
    return [card for card in deck.edited or deck.usual if not family or family.allows(str(card))]


def own_file(decks: dict[str, Deck]) -> api.OwnFile:
    texts = tuple(
        api.OwnText(("decks", key), deck.name, api.join("\n", deck.usual), True, LONGEST_CARD)
        for key, deck in decks.items()
    )
    note = _("Write or paste one card to a line, of up to {most} characters.", most=LONGEST_CARD)
    return api.OwnFile("edited", _("Decks"), note, Edited, texts)
