"""Where other devices can reach this server."""

import ipaddress
import os
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import ifaddr
from starlette.requests import HTTPConnection

# Containers, virtual machines and tunnels have addresses too, which no phone in the room can reach.
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|wsl|^u?tun|^tap|^wg|tailscale|^zt", re.I
)

THROUGH_TUNNEL = "taledeck.through_tunnel"  # a key of the ASGI scope

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest_first((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def likeliest_first(addresses: Iterable[tuple[str, str]]) -> list[str]:
    """Of IPv4 addresses by adapter name, those on a real network, with home networks first."""
    found = [(name, ipaddress.IPv4Address(address)) for name, address in addresses]
    usable = [(name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local)]
    real = [ip for name, ip in usable if not _VIRTUAL.search(name)] or [ip for _, ip in usable]
    return [str(ip) for ip in sorted(real, key=lambda ip: (not ip.is_private, ip.packed[:2] != b"\xc0\xa8"))]


@lru_cache(maxsize=1024)  # each request asks, and parsing is slow
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_private(address: str) -> bool:
    """Whether a `caller` is on this machine or its own network."""
    try:
        return ipaddress.ip_network(address).is_private
    except ValueError:
        return False


def caller(connection: HTTPConnection) -> str:
    """Where a request comes from. A proxy on this machine does not pass for the person at it."""
    address = _client_network(connection.client.host if connection.client else "")
    if THROUGH_TUNNEL in connection.scope:
        return f"tunnel {address}"
    if is_loopback(address) and (
        any(header in connection.headers for header in _PROXY_HEADERS)
        or not is_loopback(connection.url.hostname or "")
        or connection.scope.get("http_version") == "1.0"  # nginx before 1.29.7, and no browser
    ):
        return "proxy"
    return address


def trusted_proxies() -> list[str]:
    """Whose `X-Forwarded-For` is believed. On `--host ::` an IPv4 caller has its IPv6 form, so both count."""
    listed = [entry.strip() for entry in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    mapped = []
    for entry in listed:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(entry)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed + mapped


@lru_cache(maxsize=1024)
def _client_network(address: str) -> str:
    """One home gets a whole /64 of IPv6 addresses, so limits count those as one."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    if ip.ipv4_mapped or ip.is_loopback:
        return str(ip.ipv4_mapped or ip)
    return str(ipaddress.IPv6Network((int(ip), 64), strict=False))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass
class GuestAccess:
    urls: list[str]  # the best first; none while only on loopback
    open: Callable[[], None]  # starts to listen on the local network, and fills in the other two
    close: Callable[[], Awaitable[None]] | None = None  # None unless `open` was called
