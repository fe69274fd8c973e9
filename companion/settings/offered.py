"""What the lobby offers, of all that it could. A file that hides everything hides nothing."""

from collections.abc import Iterable

from companion.api.game import AnyGame, LobbyQuestion, Option
from companion.settings.sections import TableSettings


def offered_games(names: Iterable[str], table: TableSettings) -> list[str]:
    every = list(names)
    return [name for name in every if name not in table.hidden_games] or every


def offered_options(game: AnyGame, question: LobbyQuestion, table: TableSettings) -> list[Option]:
    """The usual time slot comes first: the longest that fits, or else the shortest."""
    every = list(question.options)
    options = [each for each in every if rules_key(game, each) not in table.hidden_rules] or every
    slots = sorted((each for each in options if each.minutes), key=lambda each: each.minutes)
    if slots and table.slot_minutes:
        fitting = [each for each in slots if each.minutes <= table.slot_minutes]
        usual = fitting[-1] if fitting else slots[0]
        options.remove(usual)
        options.insert(0, usual)
    return options


def rule_sets(game: AnyGame) -> list[Option]:
    """The answers that the owner may hide."""
    questions = game.questions(game.seat_count(game.demo_players))
    return [option for question in questions for option in question.options if option.key]


def rules_key(game: AnyGame, option: Option) -> str:
    return f"{game.name}/{option.key}"
