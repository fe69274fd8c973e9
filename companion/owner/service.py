"""The owner's jobs on a running box, for the owner's menu and the owner's page alike.

Each is called on the main thread, and raises Refused or BadInput. One that would keep that thread
waiting returns `Slow`. Text that a job returns is for the owner to read.
"""

import os
import re
from functools import partial
from pathlib import Path

from companion.api.errors import require
from companion.api.text import Text, _
from companion.io.attached.devices import Devices
from companion.io.events import Notice
from companion.owner.health.doctor_socket import DoctorSocket
from companion.owner.health.findings import Checked
from companion.owner.health.running_box import check_running_box
from companion.owner.jobs import BackgroundJobs, Slow
from companion.owner.own_texts import OwnTexts
from companion.owner.page_keys import Keys
from companion.owner.pin import PIN_PRESSES, Pin
from companion.owner.saved_games import SavedGames
from companion.phones.service import PhoneService
from companion.screens.button_test import ButtonTest
from companion.screens.dialogs import switch_off
from companion.screens.stack import ScreenStack
from companion.storage.archive import DiskArchive
from companion.storage.folder import FIRST_BOOT

NO_PIN = _("There is no PIN now.")


class OwnerService:
    def __init__(
        self,
        stack: ScreenStack,
        devices: Devices,
        folder: Path,
        archive: DiskArchive,
        pin: Pin,
        phones: PhoneService,
    ) -> None:
        self.stack, self.services, self.folder = stack, stack.services, folder
        self.archive, self.pin, self.phones = archive, pin, phones
        self._devices, self.clock = devices, devices.clock
        self.jobs, self.keys = BackgroundJobs(self.clock.post, self.clock.now), Keys(self.clock.now)
        self.games = SavedGames(stack, folder, archive, self.clock.now)
        self.texts = OwnTexts(devices.config, folder, partial(self._mended, "own texts"))
        self.services.notices.fault("pin", pin.fault, self.clock.now())
        if pin.was_forgotten:
            self.services.notices.remark(NO_PIN, self.clock.now())

    def is_new(self) -> bool:
        """Never past a PIN, since the greeting offers a new one."""
        return os.path.exists(self.folder / FIRST_BOOT) and not self.pin.is_set()  # noqa: PTH110

    def forget_first_boot(self) -> Slow[None]:
        return Slow(partial((self.folder / FIRST_BOOT).unlink, missing_ok=True))

    def set_pin(self, presses: str, keeping_token: str = "") -> Slow[Text]:
        """Empty removes it. Every other phone that has the owner's page loses it."""
        is_a_pin = re.fullmatch(f"([abc]{{{PIN_PRESSES}}})?", presses.lower())
        require(is_a_pin, _("A PIN is six letters, each of them A, B or C."))

        def save() -> Text:
            self.pin.set(presses.lower())
            self.keys.withdraw_all(keeping_token)
            self._mended("pin")
            return _("Saved.") if presses else NO_PIN

        return Slow(save)

    def forget_settings(self) -> Text:
        self.services.settings.forget_choices()
        return _("The settings are forgotten.")

    def test_buttons(self, now: float) -> Text:
        stack = self.stack
        if stack.top.match:
            stack.top.menu_pressed(now)
        if not isinstance(stack.top, ButtonTest):
            stack.push(now, ButtonTest(stack, now))
        return _("The test has begun. Follow it on the box.")

    def switch_off(self, now: float) -> Text:
        switch_off(self.stack, now)
        return _("Switching off")

    def check_health(self) -> Slow[list[Checked]]:
        return Slow(
            partial(check_running_box, self._devices, self.services, self.phones, self.folder)
        )

    def answer_the_doctor(self) -> None:
        """Where it cannot, as on Windows, the doctor checks what it can from outside."""
        opener = partial(DoctorSocket, self.folder, self.check_health().job)
        self._devices.add("doctor", opener, quietly=True)

    def _mended(self, source: str) -> None:
        self.clock.post(Notice(self.clock.now(), source, ""))
