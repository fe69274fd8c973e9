"""The state of a game: the characters, the Trait list and the scene."""

from typing import Literal

from msgspec import Struct

from companion.api import Text, _
from companion.games.dwarves_and_trolls.rules.moves import Header, Roll
from companion.games.dwarves_and_trolls.rules.traits import Traits

SceneKind = Literal["party", "march", "character", "action"]
Fate = Literal["fell-last", "fell", "retired", "scarred", "lived"]
WINS_FROM = 4


class Character(Struct, frozen=True):
    name: str = ""
    created: bool = False
    died_in: int = 0  # a scene's number
    retired: bool = False
    crippled: int = 0
    hindrances: int = 0
    starred: int = 0
    bond: str = ""
    misfortune: str = ""  # while it lasts
    last_words: str = ""

    @property
    def alive(self) -> bool:
        return not self.died_in


class Scene(Struct, frozen=True):
    number: int = 0
    picker: int = 0
    star: int = 0
    open: bool = False
    final: bool = False
    hindered: bool = False  # it began with a Hindrance for a batch without Misfortune
    alive_at_start: int = 0
    misfortunes: int = 0
    disaster: bool = False
    conflicts: int = 0
    rolls: int = 0
    place: str = ""
    goal: str = ""

    @property
    def kind(self) -> SceneKind:
        return "action" if self.final else kind_of(self.number)

    @property
    def one_more_is_a_disaster(self) -> bool:
        return not self.disaster and 2 * (self.misfortunes + 1) >= self.alive_at_start


class Band(Struct, frozen=True):
    header: Header
    characters: dict[int, Character]
    ring: tuple[int, ...]  # the seats clockwise, retired ones too
    traits: Traits = Traits()
    crossed: tuple[str, ...] = ()  # the last few to be crossed out
    scene: Scene = Scene()
    to_roll: tuple[int, ...] = ()  # who has yet to settle a roll in the open conflict
    roll: Roll | None = None  # the one being settled
    batch_had_misfortune: bool = False
    conflicts: int = 0
    called: bool = False
    called_now: bool = False
    finished: bool = False
    hindrance: str = ""  # the latest that was written down
    hindered_in: int = 0  # and its scene
    recent_lines: tuple[str, ...] = ()  # of fiction

    @property
    def players(self) -> list[int]:
        return [seat for seat in self.ring if not self.characters[seat].retired]

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.players if self.characters[seat].alive]

    @property
    def recovering(self) -> tuple[int, ...]:
        """The seats whose Misfortune ends with this scene."""
        return tuple(seat for seat in self.living if self.characters[seat].crippled == 1)

    @property
    def deaths(self) -> tuple[int, ...]:
        """The scene in which each of the dead fell."""
        return tuple(each.died_in for each in self.characters.values() if not each.alive)

    @property
    def end_is_near(self) -> bool:
        return self.called or len(self.deaths) >= 2

    @property
    def next_scene(self) -> Scene:
        """Its number and kind, as things stand."""
        number = self.scene.number + 1
        is_due = self.end_is_near and kind_of(number) == "action"
        return Scene(number, final=self.called_now or is_due)

    @property
    def failure_kills(self) -> bool:
        return len(self.traits) < (2 if self.header.rules.last_trait == "kills" else 1)

    @property
    def roll_kills(self) -> bool:
        """The roll that is being settled is a death."""
        return self.roll is not None and self.roll.die < WINS_FROM and self.failure_kills

    @property
    def hard_times_loom(self) -> bool:
        """This is the last scene of a batch in which nobody has invoked Misfortune."""
        is_last = self.scene.open and self.scene.kind == "action"
        return is_last and not self.scene.final and not self.batch_had_misfortune

    def saved_by_misfortune(self, seat: int) -> int | None:
        """The comrade for whom this seat's Misfortune would now be a sacrifice."""
        at_risk = self.to_roll[0] if self.to_roll and self.failure_kills else None
        return None if at_risk == seat else at_risk

    @property
    def words_to_cross(self) -> int:
        return min(2, len(self.traits))

    def clockwise_from(self, seat: int) -> list[int]:
        at = self.ring.index(seat)
        return [
            each for each in self.ring[at:] + self.ring[:at] if not self.characters[each].retired
        ]

    def stars_for(self, picker: int) -> list[int]:
        """Those who have starred least come first."""
        others = {seat: self.characters[seat].starred for seat in self.living if seat != picker}
        if self.header.rules.picking == "round":
            return sorted(others, key=lambda seat: others[seat])
        return [seat for seat, starred in others.items() if starred == min(others.values())]

    def next_picker(self) -> int:
        """After scene 1, which anyone may pick."""
        in_turn = self.clockwise_from(self.scene.star)
        if self.header.rules.picking == "round":
            last = self.scene.picker
            in_turn = self.clockwise_from(self.ring[(self.ring.index(last) + 1) % len(self.ring)])
        return next(seat for seat in in_turn if self.stars_for(seat))

    def name(self, seat: int) -> Text:
        if seat in self.characters and self.characters[seat].name:
            return self.characters[seat].name
        if self.header.race == "dwarves":
            return _("Dwarf {number}", number=seat)
        return _("Troll {number}", number=seat)

    def fate(self, seat: int) -> Fate:
        character = self.characters[seat]
        if not character.alive:
            in_last_battle = self.scene.final and character.died_in == self.scene.number
            return "fell-last" if in_last_battle else "fell"
        if character.retired:
            return "retired"
        return "scarred" if character.crippled else "lived"


def kind_of(scene: int) -> SceneKind:
    if scene <= 2:
        return "party" if scene == 1 else "march"
    return "action" if scene % 3 == 2 else "character"


def start(header: Header) -> Band:
    seats = tuple(range(1, header.players + 1))
    return Band(header, dict.fromkeys(seats, Character()), seats)
