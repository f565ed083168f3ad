"""The addresses at which phones can reach this machine, found without sending a packet."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")

# Containers, virtual machines and VPNs, by how their interfaces' names start or what they hold.
_VIRTUAL_STARTS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman", "bridge"),
    *("tun", "tap", "utun", "wg", "zt", "ppp", "ipsec", "awdl", "llw"),
)
_VIRTUAL_WORDS = (
    "virtual",
    "vmware",
    "hyper-v",
    "vpn",
    "tailscale",
    "wireguard",
    "zerotier",
    "wsl",
)
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def interfaces() -> list[tuple[str, str]]:
    """Each IPv4 address, after its interface's name."""
    with suppress(OSError):
        adapters = ifaddr.get_adapters()
        return [(a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)]
    return []


def _routed_interfaces() -> set[str]:
    """Those with a default route, where Linux tells."""
    with suppress(OSError):
        rows = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
        return {row[0] for row in rows if row[1:2] == ["00000000"]}
    return set()


def ranked(found: list[tuple[str, str]], routed: set[str]) -> list[str]:
    """The likeliest to be the room's Wi-Fi first."""

    def rank(interface: tuple[str, str]) -> tuple[bool, bool, bool, int]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        virtual = name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)
        homely = (index for index, each in enumerate(_HOME_NETWORKS) if address in each)
        return address.is_link_local, virtual, interface[0] not in routed, next(homely, 3)

    reachable = [each for each in found if not IPv4Address(each[1]).is_loopback]
    return list(dict.fromkeys(address for _, address in sorted(reachable, key=rank)))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(host: str, port: int) -> str:
    """For a browser on this machine."""
    return url_of("127.0.0.1" if host in EVERYWHERE else host, port)


def urls(host: str, port: int) -> list[str]:
    hosts = ranked(interfaces(), _routed_interfaces()) if host in EVERYWHERE else []
    return [url_of(each, port) for each in hosts] or [own_url(host, port)]
