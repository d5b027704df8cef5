import socket
from types import SimpleNamespace

import psutil
import pytest

from spacequest.services.devices.addresses import adapters, hall_addresses


def adapter(name, ip, mac="3c:22:fb:00:00:01", netmask="255.255.255.0", flags="up,broadcast", isup=True):
    addresses = [
        SimpleNamespace(family=psutil.AF_LINK, address=mac, netmask=None),
        SimpleNamespace(family=socket.AF_INET6, address="fe80::1", netmask=None),
        SimpleNamespace(family=socket.AF_INET, address=ip, netmask=netmask),
    ]
    return name, addresses, SimpleNamespace(isup=isup, flags=flags)


@pytest.fixture
def laptop_with(monkeypatch):
    def plug_in(*found):
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: addresses for name, addresses, _ in found})
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: state for name, _, state in found})

    return plug_in


DECOYS = [
    adapter("lo", "127.0.0.1"),
    adapter("docker0", "172.17.0.1"),
    adapter("br-5f2a", "192.168.16.1"),
    adapter("vEthernet (WSL)", "172.28.16.1"),
    adapter("vboxnet0", "192.168.56.1"),
    adapter("Ethernet 2", "192.168.99.1", mac="0A-00-27-00-00-0C"),
    adapter("VMware Network Adapter VMnet8", "192.168.80.1"),
    adapter("bridge100", "192.168.64.1"),
    adapter("tun0", "10.8.0.6"),
    adapter("office", "10.9.0.2", flags="up,pointopoint"),
    adapter("utun4", "192.168.7.2"),
    adapter("Tailscale", "100.101.1.2", netmask="255.255.255.255"),
    adapter("Ethernet 3", "10.50.0.9", mac="00-FF-12-34-56-78"),
    adapter("Local Area Connection* 1", "169.254.10.4"),
    adapter("wlan1", "192.168.0.9", isup=False),
]

HALLS = {
    "Linux Wi-Fi": adapter("wlp3s0", "192.168.1.20"),
    "Windows Wi-Fi": adapter("Wi-Fi", "10.0.0.7"),
    "German Windows": adapter("WLAN", "192.168.178.30"),
    "an iPhone's hotspot": adapter("en0", "172.20.10.2", netmask="255.255.255.240"),
    "Wi-Fi that hands out shared addresses": adapter("wlan0", "100.70.0.5"),
    "the laptop's own hotspot": adapter("Local Area Connection* 10", "192.168.137.1"),
    "a Mac sharing its connection": adapter("bridge101", "192.168.2.1"),
    "a cable to a router with no gateway": adapter("Ethernet", "192.168.0.2"),
    "a cable with a public address": adapter("eth0", "130.88.1.9"),
}


@pytest.mark.parametrize("hall", HALLS.values(), ids=HALLS)
def test_the_halls_address_comes_before_every_vpn_container_and_virtual_machine(laptop_with, hall):
    laptop_with(*DECOYS, hall)

    assert (hall_addresses()[0], hall_addresses()[-1]) == (hall[1][-1].address, "127.0.0.1")


def test_a_hotspot_that_the_laptop_runs_comes_before_its_wifi_and_wifi_before_a_cable(laptop_with):
    laptop_with(HALLS["a cable to a router with no gateway"], HALLS["Windows Wi-Fi"], HALLS["the laptop's own hotspot"])

    assert [found.kind for found in adapters()] == ["hotspot", "wifi", "cable"]


def test_with_no_router_a_self_assigned_address_is_still_better_than_one_inside_the_laptop(laptop_with):
    laptop_with(*DECOYS)

    assert hall_addresses()[0] == "169.254.10.4"


def test_with_no_adapter_at_all_the_laptop_can_still_reach_itself(laptop_with):
    laptop_with()

    assert hall_addresses() == ["127.0.0.1"]
