"""Which of the laptop's addresses the hall's devices can reach, judged from the adapters alone: no socket is opened."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, get_args

import psutil
from attrs import frozen

#: Likeliest to be the hall's network first.
Kind = Literal["hotspot", "wifi", "cable", "public", "unplugged", "vpn", "virtual", "loopback"]

_VPN_NAME = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|ipsec|gpd|cscotun|ham)\w*|vpn|wireguard|wintun|tailscale|zerotier|nordlynx|hamachi|"
    r"anyconnect|warp|mullvad|proton",
    re.IGNORECASE,
)
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|vnic|lx[cd]br|cni|podman|flannel|bridge\d)|virtualbox|vmware|bluetooth",
    re.IGNORECASE,
)
_WIFI_NAME = re.compile(r"^wl|^en0$|wi-?fi|wlan|wireless", re.IGNORECASE)
#: Windows calls most adapters "Ethernet N", so their makers give them away: VirtualBox's and VMware's host side,
#: and the TAP drivers of OpenVPN, AnyConnect and GlobalProtect.
_VIRTUAL_MAKERS = ("0a:00:27", "00:50:56:c0")
_VPN_MAKERS = ("00:ff:", "00:05:9a", "02:50:41")
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
_TAILSCALE = IPv4Network("100.64.0.0/10")
#: What Windows and Linux call themselves when they share their Wi-Fi. macOS is 192.168.2.1 on a bridge.
_HOTSPOTS = ("192.168.137.1", "10.42.0.1")


@frozen
class Adapter:
    ip: str
    name: str
    kind: Kind


def _kind(ip: IPv4Address, netmask: str | None, name: str, mac: str, flags: str) -> Kind:
    if ip.is_loopback:
        return "loopback"
    if str(ip) in _HOTSPOTS or (str(ip) == "192.168.2.1" and name.startswith("bridge")):
        return "hotspot"
    if _VIRTUAL_NAME.search(name) or mac.startswith(_VIRTUAL_MAKERS):
        return "virtual"
    wifi = _WIFI_NAME.search(name)
    tunnel = "pointopoint" in flags or netmask == "255.255.255.255" or mac.startswith(_VPN_MAKERS)
    if _VPN_NAME.search(name) or tunnel or (ip in _TAILSCALE and not wifi):
        return "vpn"
    if ip.is_link_local:
        return "unplugged"
    if wifi:
        return "wifi"
    return "virtual" if ip in _VIRTUALBOX else "cable" if ip.is_private else "public"


def adapters() -> list[Adapter]:
    """Every IPv4 address of an adapter that is up, likeliest first."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name not in states or not states[name].isup:
            continue
        mac = next((a.address for a in addresses if a.family == psutil.AF_LINK), "").lower().replace("-", ":")
        for address in addresses:
            if address.family == socket.AF_INET:
                kind = _kind(IPv4Address(address.address), address.netmask, name, mac, states[name].flags)
                found.append(Adapter(address.address, name, kind))
    ranked = sorted(found, key=lambda adapter: get_args(Kind).index(adapter.kind))
    return ranked or [Adapter("127.0.0.1", "", "loopback")]


def hall_addresses() -> list[str]:
    return [adapter.ip for adapter in adapters()]
