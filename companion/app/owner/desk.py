"""The owner's jobs on a running box. Each imports what it needs only when it is first done."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from companion.api.text import _
from companion.api.words import Word
from companion.app.loop import Loop
from companion.app.owner.pin import Pin
from companion.io.errands import Errands
from companion.io.events import Call, Notice
from companion.io.owner import Checked, GameLine
from companion.storage.folder import FIRST_BOOT, PIN

if TYPE_CHECKING:
    from companion.app.assemble import BoxDevices
    from companion.web.owner.keys import Keys


class OwnersDesk:
    """`screens/owner/desk.py` says what each job does, and on which thread."""

    def __init__(self, loop: Loop, devices: "BoxDevices") -> None:
        self.box, self.devices, self.folder = loop.box, devices, devices.data_folder
        self._clock = clock = loop.clock
        self._archive = loop.archive
        services = self.box.services
        self.errands = Errands(clock.post, clock.now)
        forget_pin = None if devices.config.boot_fault else services.settings.now.table.forget_pin
        self._pin = Pin(self.folder / PIN, forget_pin, clock.now)
        services.desk = self
        services.notices.fault("pin", self._pin.fault, clock.now())
        if self._pin.was_forgotten:
            services.notices.remark(_("There is no PIN now."), clock.now())
        devices.devices.append(self.errands)

    def greet_if_new(self) -> None:
        """Never past a PIN, since the greeting offers a new one."""
        is_new = os.path.exists(self.folder / FIRST_BOOT)  # noqa: PTH110 (this one never raises)
        if is_new and not self.has_pin:
            from companion.screens.owner.first_boot import FirstBoot

            self.box.stack.push(self._clock.now(), FirstBoot(self.box.stack))

    def forget_first_boot(self) -> None:
        (self.folder / FIRST_BOOT).unlink(missing_ok=True)

    # The PIN, and the keys to the owner's page

    @property
    def has_pin(self) -> bool:
        return self._pin.is_set

    @property
    def pin_opens_at(self) -> float:
        return self._pin.opens_at

    def try_pin(self, presses: str) -> bool:
        return self._pin.matches(presses)

    def set_pin(self, presses: str, keeping_token: str = "") -> None:
        self._pin.set(presses)
        self.keys.withdraw_all(keeping_token)
        self._clock.post(Notice(self._clock.now(), "pin", ""))

    @cached_property
    def keys(self) -> "Keys":
        from companion.web.owner.keys import Keys

        return Keys(self._clock.now)

    def new_page_code(self) -> str:
        return self.keys.new_code()

    def withdraw_page_code(self, code: str) -> None:
        self.keys.withdraw_code(code)

    # Games

    def list_games(self) -> list[GameLine]:
        from companion.app.owner.game_lines import game_lines

        return game_lines(self.folder, self.box.services.games, self.box.stack.match)

    def delete_game(self, key: str) -> None:
        from companion.storage.damaged_files import NAME, delete_damaged
        from companion.storage.saved_games import delete_game

        if NAME.fullmatch(key):
            delete_damaged(self.folder, key)
        else:
            delete_game(self.folder, key)
        self.show_edits()

    def words_in_game(self, uid: str) -> tuple[Word, ...]:
        from companion.storage.saved_games import words_in_game

        return words_in_game(self.folder, uid, self.box.services.games)

    def change_word(self, uid: str, old: str, new: str) -> None:
        from companion.storage.saved_games import change_word

        change_word(self.folder, uid, old, new, self.box.services.games)
        self.show_edits()

    def show_edits(self) -> None:
        """The lobby then lists the games as they now are."""
        self._archive.catch_up()
        self._clock.post(Call(self._clock.now(), lambda now: self.box.stack.top.on_change(now)))

    def check_health(self) -> list[Checked]:
        from companion.app.owner.health import check_running_box

        return check_running_box(self.devices, self.box.services)

    def answer_the_doctor(self) -> None:
        """Where it cannot, as on Windows, the doctor checks what it can from outside."""
        from companion.app.owner.doctor_socket import DoctorSocket

        self.devices.add(
            "doctor", lambda: DoctorSocket(self.folder, self.check_health), quietly=True
        )
