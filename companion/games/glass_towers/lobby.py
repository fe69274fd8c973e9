"""What the lobby asks: the rules and the time slot, with what each changes and whom it favours."""

from msgspec import to_builtins
from msgspec.structs import replace

from companion.api import LobbyQuestion, Option, Text, _, join, ngettext
from companion.games.glass_towers.bots.odds import favoured_side
from companion.games.glass_towers.rules.moves import AS_WRITTEN, HouseRules
from companion.games.glass_towers.rules.slots import CONVENTION_SLOTS, Slot
from companion.games.glass_towers.settings import RuleSet, Settings
from companion.games.glass_towers.text.names import SIDE


def questions(settings: Settings) -> tuple[LobbyQuestion, ...]:
    options = tuple(_rule_set(each, settings.config.relaxed) for each in settings.rule_sets)
    return (LobbyQuestion(_("Which rules?"), options),)


def _rule_set(rule_set: RuleSet, relaxed: bool) -> Option:
    slots = LobbyQuestion(
        _("How long do you have?"), tuple(_slot(s, relaxed) for s in rule_set.slots)
    )
    changes: tuple[Text, ...] = (_("These are the author's own rules."),)
    if listed := _changes(rule_set.rules):
        changes = (_("For those who know the game, it changes this:"), *listed)
    return Option(
        rule_set.name, _balance(rule_set.rules), {}, details=changes, then=slots, key=rule_set.key
    )


def _slot(slot: Slot, relaxed: bool) -> Option:
    header, rules = replace(slot.header, relaxed=relaxed), slot.header.rules
    battles = ngettext(
        "Five battles, each of {n} round, called an Hour, of {seconds} seconds.",
        "Five battles, each of up to {n} rounds, called Hours, of {seconds} seconds.",
        rules.hours,
        seconds=header.hour_seconds,
    )
    label = ngettext("{n} minute", "{n} minutes", slot.minutes)
    armies = [_armies(rules), _last_stand(rules)]
    if rules.human_armies < rules.dragonlord_armies and rules.hours < AS_WRITTEN.hours:
        armies.append(_("That evens out a short War."))
    details = (battles, join(" ", armies))
    return Option(label, _balance(rules), to_builtins(header), slot.minutes, details)


def _balance(rules: HouseRules) -> Text:
    if any(rules == slot.header.rules for slot in CONVENTION_SLOTS):
        return _("A fair fight. Best for a first game.")
    if side := favoured_side(rules):
        return _("Lopsided: the {side} usually win.", side=SIDE[side])
    return _("Not tuned for a fair fight.")


def _changes(rules: HouseRules) -> tuple[Text, ...]:
    """From the rules as written."""
    changes: list[Text] = []
    if rules.combination == "needs-win":
        changes.append(_("A combination needs a win to count."))
    if rules.wounded == "overrun":
        changes.append(_("A beaten side's wounded die."))
    if not rules.tower_bonus:
        changes.append(_("No bonus counts at the Tower."))
    if rules.shatter_at != AS_WRITTEN.shatter_at:
        changes.append(_("A strike of {score} shatters a Tower.", score=rules.shatter_at))
    if _armies(rules) != _armies(AS_WRITTEN):
        changes.append(_armies(rules))
    if rules.last_stand:
        changes.append(_last_stand(rules))
    return tuple(changes)


def _armies(rules: HouseRules) -> Text:
    return _(
        "Armies: {humans} Human, {dragonlords} Dragonlord.",
        humans=rules.human_armies,
        dragonlords=rules.dragonlord_armies,
    )


def _last_stand(rules: HouseRules) -> Text:
    if not rules.last_stand:
        return ""
    return _("Humans get {count} more at the last Tower.", count=rules.last_stand)
