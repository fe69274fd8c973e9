"""Every encoder on the box, read by one thread."""

from collections.abc import Callable

from companion.api.text import _
from companion.io.events import Now, Post
from companion.io.inputs.encoders.encoder import Encoder
from companion.io.inputs.encoders.evdev import explain
from companion.io.inputs.encoders.nodes import Node, find_nodes
from companion.io.inputs.usb_reader import Fault, UsbReader

NO_PERMISSION = _("USB buttons need the input group")


class Encoders(UsbReader[Node, Encoder]):
    """Posts `joy:<port>:<code>` for joysticks, and `key:<name>` and text for keyboards.

    Keyboards are read only while `keyboards()` is true, since a window or a terminal would
    deliver the same keys again. Any thread may ask it. With `grab`, the keys that are read here
    reach nothing else.
    """

    def __init__(
        self, post: Post, now: Now, keyboards: Callable[[], bool], grab: bool = False
    ) -> None:
        self._keyboards = keyboards
        self._grab = grab
        super().__init__("encoders", post, now)

    def plugged_in(self) -> list[str]:
        return [f"{node.device}, {node.path}" for node in list(self._open)]

    def _find(self) -> list[Node]:
        return [node for node in find_nodes() if self._wanted(node)]

    def _take_up(self, found: list[Node]) -> None:
        # A node changes its name when the other half of a two-player encoder appears.
        for node in self._open.keys() - found:
            self._drop(node)
        super()._take_up(found)

    def _connect(self, node: Node) -> None:
        try:
            self._open[node] = Encoder(node, self._post, self._now, self._grab)
        except OSError as error:
            notice = NO_PERMISSION if isinstance(error, PermissionError) else ""
            self._blame(node, node.path, Fault(explain(error), notice))

    def _serve(self) -> None:
        ready = self._wait(self._open.values())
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
