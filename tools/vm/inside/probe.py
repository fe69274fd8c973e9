"""Runs in the guest as the service, in the box's place, and reports what its sandbox allows.

Each line written to the pipe is a call to the network layer. Its result goes to a file.
"""

import http.server
import os
import socket
import threading
from pathlib import Path

from companion.io.systemd import Supervisor
from companion.phones.network import addresses, hotspot, listener, radio

servers = []


class SayWhoAsked(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.client_address[0].encode())


class Server(http.server.HTTPServer):
    def __init__(self, given):  # the usual one makes a socket of its own
        http.server.socketserver.BaseServer.__init__(self, None, SayWhoAsked)
        self.socket = given


def serve(port=None):
    servers.append(Server(listener.open_listener("0.0.0.0", port)))
    threading.Thread(target=servers[-1].serve_forever, daemon=True).start()


def stop_serving():
    servers[-1].shutdown()
    servers.pop().server_close()


os.mkfifo("calls")
Supervisor(lambda: True).ready()
names = vars(hotspot) | vars(radio) | vars(addresses) | globals() | {"socket": socket}
while True:
    try:
        result = eval(Path("calls").read_text(), names)
    except Exception as error:
        result = f"{type(error).__name__}: {error}"
    Path("result").write_text(f"{result}\n")
