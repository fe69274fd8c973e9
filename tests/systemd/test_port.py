"""The phones' socket and the box's addresses, on a laptop and under the service."""

import socket

import ifaddr
import pytest

from companion.io.devices import Unavailable
from companion.phones.network import listener
from companion.phones.network.addresses import own_addresses
from companion.phones.network.client import PORT_SOCKET
from companion.phones.network.listener import open_listener
from companion.phones.network.privileged_helper import port
from companion.phones.network.requests import Listen

HERE = "127.0.0.1"


@pytest.fixture(params=["laptop", "service"])
def anywhere(request, activated):
    if request.param == "service":
        activated(PORT_SOCKET, Listen, port.grant)


def test_a_phone_is_accepted_under_its_own_address(anywhere):
    with open_listener(HERE, 0) as server, socket.create_connection(server.getsockname()) as phone:
        line, address = server.accept()
        line.close()
        assert address == phone.getsockname()
        assert not server.get_inheritable()


def test_a_port_in_use_is_named_as_the_cause(anywhere):
    with open_listener(HERE, 0) as first, pytest.raises(Unavailable, match="Another program"):
        open_listener(*first.getsockname())


def test_so_is_another_machines_address(anywhere):
    with pytest.raises(Unavailable, match="does not have that address"):
        open_listener("203.0.113.9", 0)


def test_a_laptop_takes_its_usual_port_and_a_second_box_takes_another(monkeypatch):
    with open_listener(HERE, 0) as free:
        monkeypatch.setattr(listener, "LAPTOP_PORT", free.getsockname()[1])
    with open_listener(HERE, None) as first, open_listener(HERE, None) as second:
        assert first.getsockname()[1] == listener.LAPTOP_PORT != second.getsockname()[1]


def test_the_service_asks_for_port_80(activated):
    asked = []
    activated(PORT_SOCKET, Listen, lambda it: asked.append(it) or listener.bind(HERE, 0))
    open_listener("0.0.0.0", None).close()
    assert asked == [Listen("0.0.0.0", 80)]


def test_the_service_cannot_have_the_port_of_another(activated):
    activated(PORT_SOCKET, Listen, port.grant)
    with pytest.raises(Unavailable, match="may not use that port"):
        open_listener(HERE, 1023)


def test_a_service_with_nobody_to_ask_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv(PORT_SOCKET, str(tmp_path / "gone"))
    with pytest.raises(Unavailable, match="off and on again"):
        open_listener(HERE, None)


def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch):
    best_first = {
        "wlan1": "10.42.0.1",
        "wlan0": "192.168.1.30",
        "eth0": "192.168.1.20",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "lo": HERE,
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 8, name)])
        for name, ip in sorted(best_first.items())
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == list(best_first.values())


def test_this_machine_has_loopback_last():
    assert own_addresses()[-1].startswith("127.")
