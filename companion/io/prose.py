"""Panels and stations as plain lines, for the terminal, the OLED and the voice."""

from collections.abc import Sequence
from itertools import groupby

from companion.contracts import panels as p
from companion.contracts.view import Button, Control, Station, View

FATE = {
    "standing": "stands",
    "struck": "is under a strike",
    "shielded": "is shielded against a strike",
    "shattering": "shatters",
    "fallen": "has fallen",
}


def host_counts(host: p.Host) -> str:
    counts = [f"{host.fighting} fighting{' (shocked)' * host.shocked}"]
    counts += [
        f"{n} {fate}" for n, fate in ((host.wounded, "wounded"), (host.destroyed, "destroyed")) if n
    ]
    return ", ".join(counts)


def lines(panel: p.Panel) -> list[str]:
    return [line for part in _lines(panel) for line in part.splitlines() if line]


def _lines(panel: p.Panel) -> Sequence[str]:
    match panel:
        case p.Text():
            return panel.headline, panel.body, panel.small
        case p.Choices():
            return (
                f"{panel.items[panel.cursor]}, {panel.cursor + 1} of {len(panel.items)}",
                panel.note,
            )
        case p.Slate():
            offers = [
                f"{letter}: {word}" for letter, word in zip("ABC", panel.options, strict=False)
            ]
            spelling = panel.cursor is not None
            return (
                panel.note,
                panel.typed,
                *([panel.options[panel.cursor or 0]] if spelling else offers),
            )
        case p.Cards():
            return [
                *(
                    f"{c.owner}: {c.name} ({c.note})" if c.name else f"{c.owner}: {c.note}"
                    for c in panel.cards
                ),
                panel.caption,
            ]
        case p.Tower():
            return [
                f"{panel.name} {FATE[panel.fate]}",
                *(f"{h.name}: {host_counts(h)}" for h in panel.hosts),
            ]
        case p.Skyline():
            return [
                *(f"{each.name}: {each.mark}" for each in panel.towers if each.mark),
                panel.caption,
            ]
        case p.Die():
            return (
                f"The die shows {panel.value}" if panel.value else "",
                panel.headline,
                panel.meaning,
            )
        case p.Words():
            struck = f"Crossed out: {', '.join(panel.struck)}" if panel.struck else ""
            return panel.title, ", ".join(panel.words) or panel.empty, struck
        case p.Roster():
            return [
                panel.title,
                *(f"{m.name}: {m.note}" if m.note else m.name for m in panel.members),
            ]
        case p.March() | p.TestCard():
            return (panel.caption,)


def button_label(controls: Sequence[Control], button: Button) -> str:
    """Everything that one button does: "Roll", "Hold: Misfortune", or "mud / hold: Spell"."""
    mine = sorted(
        (each for each in controls if each.button == button),
        key=lambda each: each.gesture == "hold",
    )
    label = " / ".join(
        f"hold: {each.label}" if each.gesture == "hold" else each.label for each in mine
    )
    return label.replace("hold", "Hold", 1) if mine and mine[0].gesture == "hold" else label


def control_lines(controls: Sequence[Control]) -> list[str]:
    taps = [each.label for each in controls if each.gesture != "hold"]
    alike = len(taps) == 3 and len(set(taps)) == 1
    return [f"A, B or C: {label}" for label in taps[:1] if alike] + [
        f"{'Hold ' * (each.gesture == 'hold')}{each.button.upper()}: {each.label}"
        for each in controls
        if each.gesture == "hold" or not alike
    ]


def legends(stations: Sequence[Station]) -> list[tuple[str, list[Station]]]:
    """The stations that have controls, grouped where those are alike, each group with a name."""

    def labels(station: Station) -> list[str]:
        return control_lines(station.controls)

    active = sorted((each for each in stations if each.controls), key=labels)
    groups = [list(group) for _, group in groupby(active, labels)]
    groups.sort(key=lambda group: group[0].number)

    def name(group: list[Station]) -> str:
        if len(group) == 1:
            return group[0].name or f"Station {group[0].number}"
        return (
            "Anyone"
            if len(group) == len(stations)
            else f"Stations {', '.join(str(each.number) for each in group)}"
        )

    return [(name(group), group) for group in groups]


def narration(view: View) -> list[str]:
    """The prompt and the main panel, then the buttons, then the rest for whoever waits for it."""
    spoken = [lines(panel) for panel in view.panels if not view.private] or [[]]
    if view.panels and isinstance(view.panels[0], p.Cards) and not view.panels[0].cards[0].emblem:
        spoken[0] = []  # who has picked so far would only talk over the names of the cards
    buttons = [
        f"{who}. {'. '.join(control_lines(group[0].controls))}"
        for who, group in legends(view.stations)
        if not view.private  # which buttons are on offer depends on the secret
    ]
    rest = [line for panel in spoken[1:] for line in panel]
    said = (view.prompt, *spoken[0], *buttons, view.notice, view.title, *rest)
    return [line if line[-1] in ".!?:" else f"{line}." for line in said if line]
