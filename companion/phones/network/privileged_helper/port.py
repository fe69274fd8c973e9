"""Hands the service a listening socket, and keeps no copy, so the box alone can close the port."""

import socket

from companion.phones.network.listener import bind
from companion.phones.network.privileged_helper.serving import serve
from companion.phones.network.requests import Listen, require_web_port


def grant(request: Listen) -> socket.socket:
    require_web_port(request.port)
    return bind(request.host, request.port)


if __name__ == "__main__":
    serve(Listen, grant)
