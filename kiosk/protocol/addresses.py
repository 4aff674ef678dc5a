"""Where the web pages are served, as the web process tells the kiosk."""

from msgspec import Struct


class WebAddresses(Struct, frozen=True, tag=True):
    """The web process's port, and the addresses at which other devices may reach it."""

    port: int
    hosts: tuple[str, ...] = ()
    """IP addresses, with that of any Wi-Fi first. There are none while there is no network."""

    def url(self, path: str, host: int = 0) -> str:
        """Return the URL of a path at one of the `hosts`, or at localhost if there is none."""
        name = self.hosts[host % len(self.hosts)] if self.hosts else "localhost"
        return f"http://{f'[{name}]' if ':' in name else name}:{self.port}{path}"
