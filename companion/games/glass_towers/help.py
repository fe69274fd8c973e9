"""The rules for each step, a page at a time, as the Menu shows them."""

from companion.games.glass_towers import muster
from companion.games.glass_towers.flow import Table


def rules_for_step(table: Table) -> tuple[str, ...]:
    rules, step = table.state.rules, table.flow.step
    if_won = ", but only if one of them also wins" * (rules.combination == "needs-win")
    with_bonus = " and bonus" * rules.tower_bonus
    aim = (
        "Humans defend five Glass Towers, one battle each. Dragonlords want them broken and "
        "their defenders dead.",
        "A saved Tower gives the Humans 10 points. A broken one gives each side 5, or the "
        "Dragonlords 10 if no Human Army survives. Most points wins History's favour.",
    )
    armies = (
        "Each side divides 20 Armies among the Towers, at least one to each. They never move on. "
        "Dragonlord Sorcery grows by 1 with every battle.",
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
