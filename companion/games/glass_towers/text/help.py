"""The rules in words: the Menu's pages, and the lines that teach."""

from companion.api import Text, _, ngettext
from companion.games.glass_towers.rules.moves import HouseRules

AIM = _(
    "There are five battles, one for each Tower. If it stands, the Humans score 10. "
    "If all its defenders die, the Dragonlords score 10. If it merely falls, each scores 5."
)
SCORING = (AIM, _("History lionizes the side with more points. A tie is a tragedy."))
BLOWS = _("A lead of 1 shocks an Army, 3 wounds it, and 5 destroys it.")
TELLINGS = (
    _("In turn, describe your move. A vivid telling earns your side +1."),
    _(
        "The GM awards it, and can change any award until the bell. "
        "With no GM, an opponent may applaud, and otherwise it takes a 4 on the d6."
    ),
)


def card_rule(rules: HouseRules) -> Text:
    if rules.combination == "needs-win":
        return _("A win is +1. If partners match letters, it is +3.")
    return _("A win is +1. Partners who match letters get +3.")


def armies(rules: HouseRules) -> tuple[Text, ...]:
    pages = [
        _(
            "The Humans divide {humans} Armies among the Towers and the Dragonlords {dragonlords}, "
            "at least one to each. They never move on.",
            humans=rules.human_armies,
            dragonlords=rules.dragonlord_armies,
        ),
        _("If you leave it to the box, it makes a sound plan that nobody sees."),
        _(
            "Armies fight one at a time, so more of them last longer. "
            "Dragonlord Sorcery grows by 1 with every battle."
        ),
    ]
    if rules.last_stand:
        last_stand = ngettext(
            "{n} more Army joins the Humans at the last Tower.",
            "{n} more Armies join the Humans at the last Tower.",
            rules.last_stand,
        )
        pages.append(last_stand)
    return tuple(pages)


def cards(rules: HouseRules) -> tuple[Text, ...]:
    combination = _("Partners who pick the same letter make a combination. It is worth +3 instead.")
    if rules.combination == "needs-win":
        combination = _(
            "Partners who pick the same letter make a combination. It is worth +3 instead, "
            "but only if one of them also wins."
        )
    return (
        _(
            "Pick a card in secret; your last pick counts. General meets General and Sorcerer "
            "meets Sorcerer. Each meeting won is +1."
        ),
        _(
            "Stand Fast! beats Loose the Fury!, which beats Treachery of Steel, "
            "which beats Stand Fast!"
        ),
        _(
            "Uncanny Strength beats Eldritch Blast, which beats Sorcerer's Treachery, which beats "
            "Uncanny Strength."
        ),
        combination,
    )


def orders(rules: HouseRules) -> tuple[Text, ...]:
    force = _("your Sorcery and bonus") if rules.tower_bonus else _("your Sorcery")
    return (
        _(
            "Strike (Dragonlord Sorcerer): {force} goes at the Tower, and "
            "{score} shatters it. That Sorcery leaves the field, but so does the shield's.",
            force=force,
            score=rules.shatter_at,
        ),
        _(
            "Shield (Human Sorcerer): it rises against a strike and takes {force} "
            "off it. Lower it to keep your Sorcery in the field.",
            force=force,
        ),
        _(
            "Surprise attack (Human General): give up the Tower to destroy a Dragonlord Army. "
            "A shocked side can neither strike nor surprise."
        ),
    )


def bell(rules: HouseRules) -> tuple[Text, ...]:
    pages = [
        _(
            "Each side adds Steel, Sorcery and bonus. The higher total hits the other's front Army "
            "by the difference."
        ),
        _(
            "1 or 2 shocks it: next Hour it inflicts nothing. 3 or 4 wounds it out of this battle. "
            "5 or more destroys it."
        ),
    ]
    if rules.wounded == "overrun":
        pages.append(_("When a side has no Army fighting, its wounded die too."))
    return tuple(pages)
