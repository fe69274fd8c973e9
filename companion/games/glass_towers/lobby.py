"""What the lobby asks: the rules and the time slot, with whom each favours."""

from msgspec import to_builtins
from msgspec.structs import replace

from companion.api import LobbyQuestion, Option, Text, _, join, ngettext, pace_question
from companion.games.glass_towers.bots.odds import favoured_side
from companion.games.glass_towers.rules.cards import ROLES
from companion.games.glass_towers.rules.moves import HouseRules
from companion.games.glass_towers.rules.slots import CONVENTION_SLOTS, Slot
from companion.games.glass_towers.settings import RuleSet, Settings
from companion.games.glass_towers.text.names import SIDE


def questions(settings: Settings) -> tuple[LobbyQuestion, ...]:
    options = tuple(_rule_set(each) for each in settings.rule_sets)
    return (LobbyQuestion(_("Which rules?"), options), pace_question(settings.config.relaxed))


def _rule_set(rule_set: RuleSet) -> Option:
    slots = LobbyQuestion(_("How long do you have?"), tuple(map(_slot, rule_set.slots)))
    return Option(rule_set.name, _balance(rule_set.rules), {}, then=slots, key=rule_set.key)


def _slot(slot: Slot) -> Option:
    header, rules = replace(slot.header, minutes=slot.minutes), slot.header.rules
    battles = ngettext("Five battles of {n} round.", "Five battles of {n} rounds.", rules.hours)
    fewer = _("Partners take turns to tell.") if header.tellings < len(ROLES) else ""
    label = ngettext("{n} minute", "{n} minutes", slot.minutes)
    return Option(label, join(" ", [battles, fewer]), to_builtins(header), slot.minutes)


def _balance(rules: HouseRules) -> Text:
    if any(rules == slot.header.rules for slot in CONVENTION_SLOTS):
        return _("A fair fight. Best for a first game.")
    if side := favoured_side(rules):
        return _("Lopsided: the {side} usually win.", side=SIDE[side])
    return _("Not tuned for a fair fight.")
