"""One group of settings, and the ways to set each kind."""

from functools import partial

from companion.api.errors import Refused
from companion.api.text import Text, _, join, ngettext
from companion.owner.menu.base import OwnersList
from companion.owner.menu.dialogs import OwnersEntry, tell
from companion.owner.service import OwnerService
from companion.screens.dialogs import shortened
from companion.screens.lists import Item
from companion.settings.declaring import Group
from companion.settings.fields import Field

EMPTY_FOR_NONE = _("Leave it empty to have none.")


class SettingList(OwnersList):
    def __init__(self, owner: OwnerService, group: Group) -> None:
        super().__init__(owner, group.label)
        self._group = group

    def lines(self) -> list[Item]:
        return [self._line(field) for field in self.services.fields.in_group(self._group)]

    def _line(self, field: Field) -> Item:
        if field.kind == "words":
            count = ngettext("{n} word", "{n} words", len(field.value))
            return Item(field.with_value(count), field.note, self.opens(OneSetting, self, field))
        if field.kind == "line" and field.value:
            note = join(" ", [field.note, _as_it_is(field)])
            return Item(field.label, note, self.opens(OneSetting, self, field))
        if field.kind == "line":
            return Item(field.label, field.note, partial(self.write, field, ""))
        if len(field.choices) == 2:
            return Item(field.with_value(), field.note, partial(self.pick, field, field.next_value))
        return Item(field.with_value(), field.note, self.opens(OneSetting, self, field))

    def pick(self, field: Field, value: object, station: int, now: float) -> None:
        self.stack.pop_to(self, now)
        try:
            self.services.fields.pick(field, value)
        except Refused as refusal:
            tell(self.owner, refusal.reason, now)
        else:
            self.on_show(now)

    def write(self, field: Field, so_far: str, station: int, now: float) -> None:
        def written(text: str, now: float) -> None:
            self.services.fields.write_line(field, text)
            self.stack.pop_to(self, now)

        entry = OwnersEntry(
            self.owner, station, field.label, EMPTY_FOR_NONE, field.longest, written, so_far
        )
        self.stack.push(now, entry)


class OneSetting(OwnersList):
    def __init__(self, owner: OwnerService, listed_in: SettingList, field: Field) -> None:
        super().__init__(owner, field.label)
        self._list, self._name = listed_in, field.name
        if field.kind == "pick":
            self.cursor = list(field.choices).index(field.value)

    @property
    def _field(self) -> Field:
        """The owner's page may change it meanwhile."""
        return self.services.fields.find(self._name)

    def lines(self) -> list[Item]:
        field = self._field
        if field.kind == "pick":
            pick = partial(self._list.pick, field)
            return [
                Item(label, field.note, partial(pick, value))
                for value, label in field.choices.items()
            ]
        if field.kind == "line":  # spelling is slow, so a new time should not need the whole line
            return [
                Item(_("Edit it"), _as_it_is(field), partial(self._list.write, field, field.value)),
                Item(_("Start again"), EMPTY_FOR_NONE, partial(self._list.write, field, "")),
            ]
        note = _("Choose it to take it off the list.")
        listed = [Item(shortened(word), note, partial(self._remove, word)) for word in field.value]
        return [Item(_("Add a word"), field.note, self._add), *listed]

    def _add(self, station: int, now: float) -> None:
        def written(text: str, now: float) -> None:
            self.services.fields.write_words(self._field, [*self._field.value, text])
            self.stack.pop(now)

        entry = OwnersEntry(self.owner, station, _("Add a word"), "", self._field.longest, written)
        self.stack.push(now, entry)

    def _remove(self, word: str, station: int, now: float) -> None:
        others = tuple(each for each in self._field.value if each != word)
        self.services.settings.choose(self._field.key, others)
        self.on_show(now)


def _as_it_is(field: Field) -> Text:
    return _("Now: “{text}”", text=field.value)
