"""A link that delays, drops and resets. It stands at 127.0.0.2, on the box's own port."""

import socket
import struct
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random

FATES = {"whole": 10, "delayed": 4, "dropped": 1, "reset": 2, "answer lost": 2}


class BadLink:
    def __init__(self, port, fates=FATES):
        self.port, self.fates, self.met = port, fates, Counter()
        self._chance = Random(1)
        self._listener = socket.create_server(("127.0.0.2", port))
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _address = self._listener.accept()
                threading.Thread(target=self._carry, args=(phone,), daemon=True).start()

    def _carry(self, phone):
        with suppress(OSError), phone, socket.create_connection(("127.0.0.1", self.port)) as box:
            threading.Thread(target=_answer, args=(box, phone), daemon=True).start()
            while request := phone.recv(1 << 16):
                fate = self._fate_of(request)
                if fate == "dropped":
                    while phone.recv(1 << 16):  # until the phone gives up
                        pass
                    break
                if fate == "delayed":
                    time.sleep(self._chance.uniform(0.05, 0.6))
                if fate in ("reset", "answer lost"):
                    phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                    phone.shutdown(socket.SHUT_RDWR)
                if fate != "reset":
                    box.sendall(request)
            box.shutdown(socket.SHUT_WR)

    def _fate_of(self, request):
        """The browser waits minutes for a file, so no request of its own is dropped."""
        if not request.startswith((b"GET /", b"POST /")) or request.startswith(b"GET / "):
            return "whole"
        (fate,) = self._chance.choices(list(self.fates), list(self.fates.values()))
        if fate == "dropped" and request.startswith(b"GET"):
            fate = "reset"
        self.met[fate] += 1
        return fate


def _answer(box, phone):
    with suppress(OSError):
        while data := box.recv(1 << 16):
            phone.sendall(data)
        phone.shutdown(socket.SHUT_RDWR)
