"""Which moves are allowed when, and what each does."""

from typing import Any

from msgspec.structs import replace

from companion.api import Refused, require, words
from companion.games.dwarves_and_trolls.rules.band import WINS_FROM, Band, Character, Scene
from companion.games.dwarves_and_trolls.rules.moves import (
    LONGEST_LINE,
    LONGEST_WORD,
    MOST_PLAYERS,
    AnyMove,
    BeginScene,
    Create,
    Death,
    EndScene,
    EndStory,
    Fiction,
    LastBattle,
    Misfortune,
    Oppose,
    Recruit,
    Retire,
    Roll,
    Trait,
    Twist,
    Win,
)

CROSSED_KEPT = 8
LINES_KEPT = 40
MOST_CHARACTERS = 500  # each move looks at them all, so a record must not have them without end


def apply(band: Band, move: AnyMove) -> Band:
    require(not band.finished, "the game is over")
    match move:
        case Create():
            return _create(band, move)
        case BeginScene():
            return _begin_scene(band, move)
        case Oppose():
            return _oppose(band, move)
        case Roll():
            return _roll(band, move)
        case Win() | Twist() | Death():
            return _settle(band, move)
        case Misfortune():
            return _misfortune(band, move)
        case LastBattle(now):
            return replace(band, called=True, called_now=band.called_now or now)
        case EndScene():
            return _end_scene(band)
        case Recruit():
            return _recruit(band, move)
        case Retire():
            return _retire(band, move)
        case Fiction():
            return _write(band, move)
        case EndStory():
            return _end_story(band)


def allowed(band: Band, move: AnyMove) -> bool:
    try:
        apply(band, move)
    except Refused:
        return False
    return True


def add_traits(band: Band, traits: tuple[Trait, ...]) -> Band:
    listed = band.traits
    for trait in traits:
        word = words.check_stored(trait.word, LONGEST_WORD)
        require(words.folded(word) not in listed, f'"{word}" is already on the list')
        listed = listed.plus(word)
    return replace(band, traits=listed)


def _character(band: Band, seat: int) -> Character:
    require(seat in band.players, f"nobody is in seat {seat}")
    return band.characters[seat]


def _change(band: Band, seat: int, **changes: Any) -> Band:
    changed = replace(band.characters[seat], **changes)
    return replace(band, characters={**band.characters, seat: changed})


def _hinder(band: Band) -> Band:
    for seat in band.living:
        band = _change(band, seat, hindrances=band.characters[seat].hindrances + 1)
    return band


def _require_scene(band: Band) -> None:
    require(band.scene.open, "no scene is open")


def _require_no_conflict(band: Band) -> None:
    require(not band.to_roll, "a conflict is open")


def _create(band: Band, move: Create) -> Band:
    require(not _character(band, move.seat).created, f"seat {move.seat} already has a character")
    kinds = {trait.kind for trait in move.traits}
    require(len(move.traits) == len(kinds) == 2, "a new character adds two words of two kinds")
    name = move.name and words.check_stored(move.name, LONGEST_WORD)
    return _change(add_traits(band, move.traits), move.seat, created=True, name=name)


def _begin_scene(band: Band, move: BeginScene) -> Band:
    require(not band.scene.open, "the last scene has not ended")
    require(all(band.characters[seat].created for seat in band.players), "a seat has no character")
    _character(band, move.picker)
    if band.scene.number:
        require(move.picker == band.next_picker(), f"seat {band.next_picker()} picks this scene")
    stars = band.stars_for(move.picker)
    require(move.star in stars, f"the star must be seat {' or '.join(map(str, stars))}")

    number = band.scene.number + 1
    opens_batch = number % 3 == 0
    hindered = opens_batch and number > 3 and not band.batch_had_misfortune
    scene = Scene(
        number,
        move.picker,
        move.star,
        open=True,
        final=band.next_scene.final,
        hindered=hindered,
        alive_at_start=len(band.living),
    )
    band = _change(band, move.star, starred=band.characters[move.star].starred + 1)
    band = replace(
        band, scene=scene, batch_had_misfortune=band.batch_had_misfortune and not opens_batch
    )
    return _hinder(band) if hindered else band


def _oppose(band: Band, move: Oppose) -> Band:
    _require_scene(band)
    _require_no_conflict(band)
    _character(band, move.seat)
    require(band.living, "nobody is left alive")
    to_roll = tuple(seat for seat in band.clockwise_from(move.seat) if band.characters[seat].alive)
    scene = replace(band.scene, conflicts=band.scene.conflicts + 1)
    return replace(band, to_roll=to_roll, scene=scene, conflicts=band.conflicts + 1)


def _roll(band: Band, move: Roll) -> Band:
    require(band.to_roll, "no conflict is open")
    require(band.roll is None, "the last roll has not been settled")
    require(move.seat == band.to_roll[0], f"it is seat {band.to_roll[0]}'s turn to roll")
    return replace(band, roll=move, scene=replace(band.scene, rolls=band.scene.rolls + 1))


def _settle(band: Band, move: Win | Twist | Death) -> Band:
    roll = band.roll
    if roll is None:
        raise Refused("there is no roll to settle")
    match move:
        case Win(traits):
            require(roll.die >= WINS_FROM, f"a {roll.die} does not win")
            require(len(traits) <= 1, "a win adds one Trait at most")
            band = add_traits(band, traits)
        case Twist():
            require(roll.die < WINS_FROM, f"a {roll.die} wins")
            require(not band.failure_kills, "too few Traits are left: this roll is a death")
            require(move.narrator != roll.seat, "another player must narrate")
            band = _cross_out(band, move)
        case Death(traits):
            require(roll.die < WINS_FROM, f"a {roll.die} wins")
            require(band.failure_kills, "there are Traits left to cross out")
            require(len(traits) == 3, "a death adds three Traits")
            band = _change(
                add_traits(band, traits), roll.seat, died_in=band.scene.number, crippled=0
            )
    return replace(band, roll=None, to_roll=band.to_roll[1:])


def _cross_out(band: Band, move: Twist) -> Band:
    _character(band, move.narrator)
    require(len(move.words) == band.words_to_cross, f"{band.words_to_cross} must be crossed out")
    listed, crossed = band.traits, band.crossed
    for word in move.words:
        require(words.folded(word) in listed, f"{word!r} is not on the list")
        listed, crossed = listed.minus(word), (*crossed, listed[words.folded(word)])
    return replace(band, traits=listed, crossed=crossed[-CROSSED_KEPT:])


def _misfortune(band: Band, move: Misfortune) -> Band:
    _require_scene(band)
    require(band.roll is None, "a roll is being settled")
    character = _character(band, move.seat)
    require(character.alive, "the dead cannot invoke Misfortune")
    require(not character.crippled, "that character is already in Misfortune")
    require(len(move.traits) == 3, "Misfortune adds three Traits")

    band = _change(add_traits(band, move.traits), move.seat, crippled=1 + move.die)
    scene = replace(band.scene, misfortunes=band.scene.misfortunes + 1)
    if band.scene.one_more_is_a_disaster:
        band, scene = _hinder(band), replace(scene, disaster=True)
    return replace(band, scene=scene, batch_had_misfortune=True)


def _end_scene(band: Band) -> Band:
    _require_scene(band)
    _require_no_conflict(band)
    scene = band.scene
    require(scene.conflicts or scene.kind != "action", "an Action scene needs a conflict")
    for seat, character in band.characters.items():
        if character.crippled > 1:
            band = _change(band, seat, crippled=character.crippled - 1)
        elif character.crippled:
            band = _change(band, seat, crippled=0, misfortune="")
    return replace(band, scene=replace(scene, open=False), finished=scene.final or not band.living)


def _recruit(band: Band, move: Recruit) -> Band:
    require(band.scene.number, "a recruit joins once scene 1 has begun")
    _require_no_conflict(band)
    require(band.living, "nobody is left alive")
    require(len(band.players) < MOST_PLAYERS, f"the table has {MOST_PLAYERS} players already")
    require(len(band.ring) < MOST_CHARACTERS, f"a story has at most {MOST_CHARACTERS} characters")
    _character(band, move.after)
    seat, at = len(band.ring) + 1, band.ring.index(move.after) + 1
    # Level with the least starred, or the recruit would star in every scene until caught up.
    recruit = Character(starred=min(band.characters[each].starred for each in band.living))
    ring = (*band.ring[:at], seat, *band.ring[at:])
    band = replace(band, ring=ring, characters={**band.characters, seat: recruit})
    return _create(band, Create(seat, move.traits, move.name))


def _retire(band: Band, move: Retire) -> Band:
    require(band.scene.number, "a player retires once scene 1 has begun")
    _require_no_conflict(band)
    _character(band, move.seat)
    require(len(band.players) > 2, "the game needs two players")
    require(band.living != [move.seat], "the last one alive cannot retire")
    return _change(band, move.seat, retired=True, crippled=0)


def _write(band: Band, move: Fiction) -> Band:
    character, text = _character(band, move.seat), words.check_stored(move.text, LONGEST_LINE)
    band = replace(band, recent_lines=(*band.recent_lines, text)[-LINES_KEPT:])
    if move.kind == "bond":
        return _change(band, move.seat, bond=text)
    _require_scene(band)
    match move.kind:
        case "place":
            return replace(band, scene=replace(band.scene, place=text))
        case "goal":
            return replace(band, scene=replace(band.scene, goal=text))
        case "hindrance":
            return replace(band, hindrance=text, hindered_in=band.scene.number)
        case "misfortune":
            require(character.alive, "the dead have no Misfortune")
            return _change(band, move.seat, misfortune=text)
        case "last-words":
            is_dying = band.roll and band.roll.seat == move.seat and band.roll_kills
            require(is_dying or not character.alive, "last words are for the dying")
            return _change(band, move.seat, last_words=text)


def _end_story(band: Band) -> Band:
    if band.roll and band.roll_kills:  # the table has seen the die
        band = _change(band, band.roll.seat, died_in=band.scene.number, crippled=0)
    scene = replace(band.scene, open=False)
    return replace(band, scene=scene, to_roll=(), roll=None, finished=True)


def result(band: Band) -> dict[str, Any]:
    return {
        "finished": band.finished,
        "scene": band.scene.number,
        "kind": band.scene.kind if band.scene.number else None,
        "final": band.scene.final,
        "traits": list(band.traits.values()),
        "characters": [
            {"alive": each.alive, "crippled": each.crippled, "hindrances": each.hindrances}
            for each in band.characters.values()
        ],
        "names": [str(band.name(seat)) for seat in band.characters],
        "retired": [seat for seat, each in band.characters.items() if each.retired],
    }
