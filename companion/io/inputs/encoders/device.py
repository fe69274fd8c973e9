"""Every encoder on the box, found and read by one thread."""

import logging
from collections.abc import Callable

from companion.api.text import _
from companion.io.events import Now, Post
from companion.io.inputs.encoders.encoder import Encoder
from companion.io.inputs.encoders.evdev import explain
from companion.io.inputs.encoders.nodes import Node, find_nodes
from companion.io.inputs.hotplug import HotplugThread

SCAN_SECONDS = 2.0
NO_PERMISSION = _("USB buttons need the input group")
log = logging.getLogger(__name__)


class Encoders(HotplugThread):
    """Posts `joy:<port>:<code>` for joysticks, and `key:<name>` and text for keyboards.

    Keyboards are read only while `keyboards()` is true, since a window or a terminal would
    deliver the same keys again. It is asked from this device's thread. With `grab`, the keys that
    are read here reach nothing else.
    """

    def __init__(
        self, post: Post, now: Now, keyboards: Callable[[], bool], grab: bool = False
    ) -> None:
        self._keyboards = keyboards
        self._grab = grab
        self._open: dict[Node, Encoder] = {}
        self._errors: dict[Node, OSError] = {}
        super().__init__("encoders", post, now)

    def plugged_in(self) -> list[str]:
        return [f"{node.device}, {node.path}" for node in list(self._open)]

    def _scan(self) -> float:
        nodes = [node for node in find_nodes() if self._wanted(node)]
        # A node changes its name when the other half of a two-player encoder appears.
        for node in self._open.keys() - nodes:
            self._drop(node)
        earlier, self._errors = self._errors, {}
        for node in nodes:
            if node not in self._open:
                self._connect(node, is_first_try=node not in earlier)
        # Only a refusal that has lasted a scan is shown: udev takes a moment to grant access.
        lasting = (error for node, error in self._errors.items() if node in earlier)
        refused = any(isinstance(error, PermissionError) for error in lasting)
        self._set_notice(NO_PERMISSION if refused else "")
        return SCAN_SECONDS

    def _connect(self, node: Node, is_first_try: bool) -> None:

        try:
            self._open[node] = Encoder(node, self._post, self._now, self._grab)
        except OSError as error:
            self._errors[node] = error
            if is_first_try:
                log.warning("%s: %s", node.path, explain(error))

    def _serve(self, until: float) -> None:
        ready = self._wait(self._open.values(), until)
        for node, encoder in list(self._open.items()):
            if not self._wanted(node) or (encoder in ready and not encoder.read()):
                self._drop(node)

    def _close_devices(self) -> None:
        for encoder in self._open.values():
            encoder.close()

    def _drop(self, node: Node) -> None:
        encoder = self._open.pop(node)
        encoder.close()
        encoder.let_go()

    def _wanted(self, node: Node) -> bool:
        return not node.is_keyboard or self._keyboards()
