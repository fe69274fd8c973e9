"""Where the players' names, Traits and lines are kept, so that one can be changed afterwards."""

from msgspec.structs import replace

from companion.api.words import Reword, Word
from companion.games.dwarves_and_trolls.flow import Flow, Sheet
from companion.games.dwarves_and_trolls.rules.moves import (
    LONGEST_LINE,
    LONGEST_WORD,
    AnyMove,
    Create,
    Death,
    Fiction,
    Misfortune,
    Recruit,
    Trait,
    Twist,
    Win,
)
from companion.games.dwarves_and_trolls.text.lore import as_told


def in_move(move: AnyMove, reword: Reword) -> AnyMove:
    match move:
        case Create() | Recruit():
            return replace(move, name=_name(move.name, reword), traits=_traits(move.traits, reword))
        case Win() | Death() | Misfortune():
            return replace(move, traits=_traits(move.traits, reword))
        case Twist():
            return replace(move, words=_words(move.words, reword))
        case Fiction():
            line = Word(move.text, "line", LONGEST_LINE, as_told(move.text))
            return replace(move, text=reword(line))
    return move


def in_flow(flow: Flow, reword: Reword) -> Flow:
    return replace(
        flow,
        name=_name(flow.name, reword),
        traits=_traits(flow.traits, reword),
        sheets=tuple(_sheet(each, reword) for each in flow.sheets),
        crossing=_words(flow.crossing, reword),
    )


def _sheet(sheet: Sheet, reword: Reword) -> Sheet:
    return sheet._replace(name=_name(sheet.name, reword), traits=_traits(sheet.traits, reword))


def _name(name: str, reword: Reword) -> str:
    return reword(Word(name, "name", LONGEST_WORD)) if name else ""


def _words(words: tuple[str, ...], reword: Reword) -> tuple[str, ...]:
    return tuple(reword(Word(word, "word", LONGEST_WORD)) for word in words)


def _traits(traits: tuple[Trait, ...], reword: Reword) -> tuple[Trait, ...]:
    return tuple(Trait(reword(Word(each.word, "word", LONGEST_WORD)), each.kind) for each in traits)
