"""The addresses by which people reach this site."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from whistdrive.drives.reading.links import site_url

# Adapters that lead to a tunnel or a virtual machine, not to the hall's Wi-Fi.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "zt")
VIRTUAL_MAKES = ("virtualbox", "vmware", "hyper-v", "vpn", "tailscale", "wsl")
EVERY_ADDRESS = ("0.0.0.0", "::")


def is_a_laptop() -> bool:
    return not settings.PUBLIC_URL


def own_addresses() -> set[str]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return {"127.0.0.1", "::1", *(ip if isinstance(ip, str) else ip[0] for ip in ips)}


def lan_address() -> str | None:
    return next(iter(lan_addresses()), None)


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest first, found without sending anything."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL) or any(make in name for make in VIRTUAL_MAKES)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                home = ip.ip.startswith("192.168.")
                found.append(
                    (address.is_link_local, virtual, not address.is_private, not home, ip.ip)
                )
    return [one[-1] for one in sorted(found)]


def is_this_computer_only(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def only_address() -> str | None:
    """The one that `--host` named, unless the site listens on them all."""
    host: str = settings.LISTENING_ON
    return None if host in ("", *EVERY_ADDRESS) else host


def host_for_phones(host: str) -> str:
    if is_this_computer_only(host) or host in EVERY_ADDRESS:
        host = only_address() or lan_address() or f"{socket.gethostname().split('.')[0]}.local"
    return f"[{host}]" if ":" in host else host


def site_url_for_phones(request: HttpRequest) -> str:
    """The caller's address, except that "localhost" would send a phone to itself."""
    url = urlsplit(site_url(request))
    if settings.PUBLIC_URL:
        return url.geturl()
    port = f":{url.port}" if url.port else ""
    return f"{url.scheme}://{host_for_phones(url.hostname or 'localhost')}{port}"
