"""Which of the laptop's addresses the hall's devices can reach."""

import socket
from ipaddress import IPv4Address

import psutil


def hall_addresses() -> list[str]:
    """Likeliest first. Loopback is last."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    return [str(ip) for ip in sorted(found, key=lambda ip: (ip.is_loopback, ip.is_link_local, not ip.is_private))]
