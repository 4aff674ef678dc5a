"""Which phones are paired. Each has a random key in a cookie, of which the kiosk keeps a hash."""

import secrets

from aiohttp import web

from kiosk.protocol.messages import FromKiosk
from kiosk.protocol.pairing import Pairing, hashed
from kiosk.web.hub import Hub

_COOKIE, _COOKIE_LASTS = "phone-", 365 * 24 * 3600
_MOST_TRIED = 20
"""How many of a request's cookies are looked up."""


class Phones:
    """The paired phones, as the kiosk says or, while it is not connected, as its store does."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._told: Pairing | None = None
        hub.on_message.append(self._listen)

    def _listen(self, message: FromKiosk) -> None:
        if isinstance(message, Pairing):
            self._told = message

    @property
    def codes(self) -> tuple[str, ...]:
        """The hashes of the codes that are on the kiosk's screen."""
        return self._told.codes if self._told and self._hub.to_kiosk else ()

    def _is_paired(self, key: str) -> bool:
        phone, stored = hashed(key), self._hub.books.phones
        # The kiosk may have been unable to store an unpairing, so its last word counts too.
        allowed = phone in (self._told.phones if self._told else stored)
        return allowed and (bool(self._hub.to_kiosk) or phone in stored)

    def _key(self, request: web.Request) -> str:
        keys = [key for name, key in request.cookies.items() if name.startswith(_COOKIE)]
        return next(filter(self._is_paired, keys[-_MOST_TRIED:]), "")

    def of(self, request: web.Request) -> str:
        """Return the hash of the paired phone that has sent a request, or ""."""
        return hashed(key) if (key := self._key(request)) else ""

    def token(self, request: web.Request) -> str:
        """Return what a phone's forms must send back. Only a page that it was sent has that."""
        return hashed(f"form {self._key(request)}")

    def has_token(self, request: web.Request, sent: str) -> bool:
        """Return whether a form came from a page that a phone was sent, and it is still paired."""
        same = secrets.compare_digest(sent.encode(errors="replace"), self.token(request).encode())
        return same and bool(self._key(request))


PHONES = web.AppKey("phones", Phones)


def new_key() -> str:
    return secrets.token_urlsafe(32)


def give_key(key: str, request: web.Request, response: web.StreamResponse) -> None:
    """Have the phone keep its key, where no script and no other site can use it."""
    # Browsers share cookies among a host's ports, each of which may be another cabinet's.
    name = f"{_COOKIE}{(request.get_extra_info('sockname') or (0, 0))[1]}"
    response.set_cookie(name, key, max_age=_COOKIE_LASTS, httponly=True, samesite="Strict")
