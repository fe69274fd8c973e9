"""An Hour's result in words, for the bell and for the chronicle."""

from companion.api import Text, _, join
from companion.games.glass_towers.rules.battle import STEEL, Battle, Blow, Clash, blow_for
from companion.games.glass_towers.rules.cards import COMBINATIONS, ENEMY, SIDES, Side
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text.names import CARD, SIDE

BLOWS: dict[tuple[Side, Blow], Text] = {
    ("humans", "shocked"): _("A Human Army is shocked."),
    ("humans", "wounded"): _("A Human Army is wounded."),
    ("humans", "destroyed"): _("A Human Army is destroyed."),
    ("dragonlords", "shocked"): _("A Dragonlord Army is shocked."),
    ("dragonlords", "wounded"): _("A Dragonlord Army is wounded."),
    ("dragonlords", "destroyed"): _("A Dragonlord Army is destroyed."),
}
SUCCESS: dict[Blow, Text] = {
    "shocked": _("Minor success"),
    "wounded": _("Major success"),
    "destroyed": _("Complete success"),
}
FORECAST: dict[Blow, Text] = {
    "": _("no blow, since they are shocked"),
    "shocked": _("a shock"),
    "wounded": _("a wound"),
    "destroyed": _("an Army will fall"),
}
OVERRUN: dict[Side, Text] = {
    "humans": _("With no Army left to cover them, the Human wounded die."),
    "dragonlords": _("With no Army left to cover them, the Dragonlord wounded die."),
}


def what_happened(clash: Clash) -> list[Text]:
    lines = [BLOWS[side, blow] for side, blow in clash.blow.items() if blow]
    if clash.hour.surprise:
        ambush = _("An ambush destroys a Dragonlord Army.")
        if clash.blow["dragonlords"] == "destroyed":
            ambush = _("An ambush destroys another.")
        return [*lines, ambush, _("The Tower falls.")]
    if not lines:
        lines.append(_("Neither Army gives ground."))
    if clash.shatters:
        lines.append(_("The Tower shatters!"))
    elif clash.hour.strike:
        lines.append(_("The shield holds.") if clash.hour.shielded else _("The Tower stands firm."))
    return lines


def degree_of_success(clash: Clash) -> Text:
    leader = max(SIDES, key=lambda side: clash.total[side])
    lead, side = clash.total[leader] - clash.total[ENEMY[leader]], SIDE[leader]
    if not lead:
        return _("The Armies tie: a failure for both sides.")
    if not clash.blow[ENEMY[leader]]:
        return _(
            "The {side} lead by {lead}, but are shocked and inflict nothing.", side=side, lead=lead
        )
    success = SUCCESS[blow_for(lead)]
    return _("{success} for the {side}, by {lead}.", success=success, side=side, lead=lead)


def forecast(clash: Clash) -> Text:
    """What the bell would do if it rang now."""
    leader = max(SIDES, key=lambda side: clash.total[side])
    lead = clash.total[leader] - clash.total[ENEMY[leader]]
    if not lead:
        return _("The sides are level: no blow")
    blow = FORECAST[clash.blow[ENEMY[leader]]]
    return _("{side} lead by {lead}: {blow}", side=SIDE[leader], lead=lead, blow=blow)


def orders_given(war: War) -> Text:
    if war.hour.surprise:
        return _("Surprise attack! The Tower will fall, and so will a Dragonlord Army.")
    if not war.hour.strike:
        return ""
    shield = _("With the shield up") if war.hour.shielded else _("With the shield down")
    if war.forecast.shatters:
        return _("Strike! {shield}, the Tower WILL shatter.", shield=shield)
    return _("Strike! {shield}, the Tower holds.", shield=shield)


def card_bonuses(war: War) -> Text:
    return _("Cards: {bonuses}", bonuses=join(", ", (_card_bonus(war, side) for side in SIDES)))


def _card_bonus(war: War, side: Side) -> Text:
    bonus = war.hour.card_bonus(side, war.rules)
    parts = [SIDE[side], f"+{bonus}"]
    if war.hour.play(side) in COMBINATIONS:
        parts.append(_("(combination)") if bonus else _("(combination, but no win)"))
    return join(" ", parts)


def overruns(battle: Battle) -> list[Text]:
    return [OVERRUN[side] for side in battle.overrun]


def cards_played(clash: Clash, side: Side) -> Text:
    play = clash.hour.play(side)
    return _("{one} and {other}", one=CARD[play.general], other=CARD[play.sorcerer])


def field_sum(clash: Clash, side: Side) -> Text:
    terms = [_("Steel {steel}", steel=STEEL[side])]
    if clash.field_sorcery[side]:
        terms.append(_("Sorcery {sorcery}", sorcery=clash.field_sorcery[side]))
    terms.append(_("bonus {bonus}", bonus=clash.bonus[side]))
    return join(" = ", [join(" + ", terms), str(clash.total[side])])


def sums(clash: Clash, shatter_at: int) -> Text:
    lines = [join(": ", [SIDE[side], field_sum(clash, side)]) for side in SIDES]
    if (score := clash.strike_score) is not None:
        lines.append(
            _(
                "Strike against Tower: {score}, where {needs} shatters it",
                score=score,
                needs=shatter_at,
            )
        )
    return join("\n", lines)


def score_line(score: dict[Side, int]) -> Text:
    return _(
        "Humans {humans}, Dragonlords {dragonlords}",
        humans=score["humans"],
        dragonlords=score["dragonlords"],
    )
