"""The addresses of this computer at which a table may listen."""

import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

USUAL_PORT = 8250

# In the order in which home routers are likely to use them.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Containers, virtual machines and VPNs, which no phone can reach.
_VIRTUAL_ADAPTERS = (
    *("br-", "bridge", "docker", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg"),
)


def may_listen_on(address: str) -> bool:
    """Whether it is a private IPv4 address, or loopback."""
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_loopback or any(parsed in network for network in _HOME_NETWORKS)


def home_addresses() -> list[str]:
    """The private addresses of the connected adapters, with the likeliest for a phone first."""
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = sorted(
        (adapter.lower().startswith(_VIRTUAL_ADAPTERS), rank, each.address)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        for rank, network in enumerate(_HOME_NETWORKS)
        if adapter in connected
        and each.family == socket.AF_INET
        and IPv4Address(each.address) in network
    )
    return list(dict.fromkeys(address for _, _, address in ranked))
