import socket
from types import SimpleNamespace

import psutil
import pytest

from spades_desktop.family.addresses import home_addresses, may_listen_on


def test_only_connected_private_addresses_are_offered_with_virtual_ones_last(monkeypatch):
    adapters = {
        "vEthernet (WSL)": "192.168.80.1",
        "docker0": "172.17.0.1",
        "Ethernet": "192.168.0.7",
        "Ethernet 2": "169.254.3.3",
        "Modem": "203.0.113.9",
        "lo": "127.0.0.1",
        "Wi-Fi": "10.0.0.12",
    }
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "Ethernet") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert home_addresses() == ["10.0.0.12", "192.168.80.1", "172.17.0.1"]


@pytest.mark.parametrize(
    "address", ["0.0.0.0", "", "169.254.1.1", "203.0.113.9", "::", "localhost"]
)
def test_no_other_address_may_be_listened_on(address):
    assert not may_listen_on(address)
    assert may_listen_on("127.0.0.1") and may_listen_on("172.31.0.2")
