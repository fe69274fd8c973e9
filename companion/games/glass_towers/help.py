"""The rules for each step, a page at a time, as the Menu shows them."""

from companion.games.glass_towers import muster
from companion.games.glass_towers.ceremony import AIM
from companion.games.glass_towers.flow import Table


def rules_for_step(table: Table) -> tuple[str, ...]:
    rules, step = table.state.rules, table.flow.step
    if_won = ", but only if one of them also wins" * (rules.combination == "needs-win")
    with_bonus = " and bonus" * rules.tower_bonus
    aim = (AIM, "History lionizes the side with more points. A tie is a tragedy.")
    armies = (
        "Each side divides 20 Armies among the Towers, at least one to each. They never move on.",
        "Armies fight one at a time, so more of them last longer. "
        "Dragonlord Sorcery grows by 1 with every battle.",
        *[f"{rules.last_stand} more Armies join the Humans at the last Tower."]
        * bool(rules.last_stand),
    )
    cards = (
        "Pick a card in secret; your last press counts. General meets General and Sorcerer meets "
        "Sorcerer. Each meeting won is +1.",
        "Stand Fast! beats Loose the Fury!, which beats Treachery of Steel, "
        "which beats Stand Fast!",
        "Uncanny Strength beats Eldritch Blast, which beats Sorcerer's Treachery, which beats "
        "Uncanny Strength.",
        f"Partners who press the same letter make a combination. It is worth +3 instead{if_won}.",
    )
    tellings = (
        "In turn, describe your move. A vivid telling earns your side +1.",
        f"Strike (Dragonlord Sorcerer): your Sorcery{with_bonus} goes at the Tower, and "
        f"{rules.shatter_at} shatters it. That Sorcery leaves the field.",
        f"Shield (Human Sorcerer): it rises against a strike and takes your Sorcery{with_bonus} "
        "off it. Lower it to keep your Sorcery in the field.",
        "Surprise attack (Human General): give up the Tower to destroy a Dragonlord Army. "
        "A shocked side can neither strike nor surprise.",
    )
    bell = (
        "Each side adds Steel, Sorcery and bonus. The higher total hits the other's front Army "
        "by the difference.",
        "1 or 2 shocks it: next Hour it inflicts nothing. 3 or 4 wounds it out of this battle. "
        "5 or more destroys it.",
        *["When a side has no Army fighting, its wounded die too."] * (rules.wounded == "overrun"),
    )
    if step in muster.STEPS:
        return armies + aim + cards
    return {"cards": cards, "reveal": tellings, "tellings": tellings, "bell": bell}.get(step, aim)
