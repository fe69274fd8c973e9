"""An Hour's result in words, for the bell and for the chronicle."""

from companion.api import Text, _, join
from companion.games.glass_towers.rules.battle import STEEL, Battle, Blow, Clash, blow_for
from companion.games.glass_towers.rules.cards import ENEMY, SIDES, Side
from companion.games.glass_towers.rules.war import War, tower_will_fall
from companion.games.glass_towers.text.names import CARD, SIDE

BLOWS: dict[tuple[Side, Blow], Text] = {
    ("humans", "shocked"): _("A Human Army is shocked."),
    ("humans", "wounded"): _("A Human Army is wounded."),
    ("humans", "destroyed"): _("A Human Army is destroyed."),
    ("dragonlords", "shocked"): _("A Dragonlord Army is shocked."),
    ("dragonlords", "wounded"): _("A Dragonlord Army is wounded."),
    ("dragonlords", "destroyed"): _("A Dragonlord Army is destroyed."),
}
NO_BLOW = _("Neither Army gives ground.")
SUCCESS: dict[Blow, Text] = {
    "shocked": _("Minor success"),
    "wounded": _("Major success"),
    "destroyed": _("Complete success"),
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
        lines.append(NO_BLOW)
    if clash.shatters:
        lines.append(_("The Tower shatters!"))
    elif clash.hour.strike:
        lines.append(_("The shield holds.") if clash.hour.shielded else _("The Tower stands firm."))
    return lines


def at_the_bell(battle: Battle) -> list[Text]:
    """As `what_happened`, with why a lead came to nothing, and what follows for the battle."""
    clash = battle.clashes[-1]
    lines = what_happened(clash)
    if not any(clash.blow.values()) and len(set(clash.total.values())) > 1:
        lines = [degree_of_success(clash), *(each for each in lines if each != NO_BLOW)]
    if battle.fell_this_hour and not clash.shatters:
        lines.append(_("Undefended, the Tower falls."))
    if battle.overrun:
        lines.append(_("The wounded are overrun."))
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


def how_it_stands(war: War, battle: Battle, clash: Clash | None) -> tuple[Text, ...]:
    """All that an Hour's screens leave out."""
    lines = [_armies(battle, side) for side in SIDES]
    if clash:
        lines += [join(": ", [SIDE[side], field_sum(clash, side)]) for side in SIDES]
    elif war.clashes:
        last = (join(": ", [SIDE[side], cards_played(war.clashes[-1], side)]) for side in SIDES)
        lines.append(_("Previous Hour: {plays}", plays=join("; ", last)))
    return *lines, _("The War: {score}", score=score_line(war.score))


def _armies(battle: Battle, side: Side) -> Text:
    armies = battle.armies[side]
    counts = [
        _("{count} fighting", count=armies.fighting),
        _("shocked") if armies.shocked else "",
        _("{count} wounded", count=armies.wounded) if armies.wounded else "",
        _("{count} destroyed", count=armies.destroyed) if armies.destroyed else "",
    ]
    return join(": ", [SIDE[side], join(", ", counts)])


def orders_given(war: War) -> Text:
    if war.hour.surprise:
        return _("Surprise attack! The Tower will fall.")
    if not war.hour.strike:
        return ""
    if war.forecast.shatters:
        return _("The Tower will shatter.")
    if tower_will_fall(war):
        return _("The last Army will fall, and the Tower too.")
    return _("The strike will fail.")  # the Tower may yet fall with its last Army


def card_bonuses(war: War) -> Text:
    bonuses = (
        join(" ", [SIDE[side], f"+{war.hour.card_bonus(side, war.rules)}"]) for side in SIDES
    )
    return join(", ", bonuses)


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
    return join(
        "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}", [join(" + ", terms), str(clash.total[side])]
    )


def short_sums(clash: Clash) -> Text:
    """Steel, Sorcery and bonus, for each side."""
    humans, dragonlords = (
        f"{STEEL[side]}+{clash.field_sorcery[side]}+{clash.bonus[side]}={clash.total[side]}"
        for side in SIDES
    )
    return _("{one} against {other}", one=humans, other=dragonlords)


def sums_in_words(clash: Clash) -> Text:
    return join("\n", [join(": ", [SIDE[side], field_sum(clash, side)]) for side in SIDES])


def score_line(score: dict[Side, int]) -> Text:
    return _(
        "Humans {humans}, Dragonlords {dragonlords}",
        humans=score["humans"],
        dragonlords=score["dragonlords"],
    )
