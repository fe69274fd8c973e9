"""What `companion doctor` finds: a line for each part of the box, and a page for each finding."""

from collections.abc import Sequence

from companion.api.text import Text, _, ngettext
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.owner.health.findings import Checked
from companion.owner.menu.base import OwnersList, OwnersScreen
from companion.owner.menu.dialogs import work
from companion.owner.service import OwnerService
from companion.screens.dialogs import PagedScreen
from companion.screens.lists import Item

LONGEST_NOTE = 90  # characters; a longer finding has room only on its own page


def show_health(owner: OwnerService, now: float) -> None:
    """Any faults are opened at once, over the list."""

    def show(findings: list[Checked], now: float) -> None:
        faults = [each for each in findings if each.verdict == "FAULT"]
        verdict = ngettext("Health: {n} fault", "Health: {n} faults", len(faults))
        in_order = [*faults, *(each for each in findings if each not in faults)]
        parts = Parts(owner, verdict if faults else _("Health: nothing is wrong"), in_order)
        owner.stack.push(now, parts)
        if faults:
            owner.stack.push(now, Findings(owner, parts.frame, faults))

    work(owner, owner.check_health(), show, now)


class Parts(OwnersList):
    def __init__(self, owner: OwnerService, verdict: Text, findings: Sequence[Checked]) -> None:
        super().__init__(owner, verdict)
        self._by_part: dict[str, list[Checked]] = {}
        for each in findings:
            self._by_part.setdefault(each.part, []).append(each)

    def lines(self) -> list[Item]:
        return [self._line(findings) for findings in self._by_part.values()]

    def _line(self, findings: Sequence[Checked]) -> Item:
        first = findings[0]
        note = first.text if len(self.services.language.say(first.text)) <= LONGEST_NOTE else ""
        pages = self.opens(Findings, self.frame, findings)
        return Item(first.heading, note, pages)


class Findings(OwnersScreen, PagedScreen):
    def __init__(self, owner: OwnerService, frame: TableView, findings: Sequence[Checked]) -> None:
        super().__init__(owner, frame, [Passage(each.heading, each.text) for each in findings])
