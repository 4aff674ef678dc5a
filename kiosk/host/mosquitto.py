"""Finds Mosquitto, and runs it as a broker for one user."""

import getpass
import hashlib
import os
import shutil
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.host.child import Child

_USUAL_FOLDERS = "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin", r"C:\Program Files\mosquitto"
"""Where packages put Mosquitto, which an ordinary user's PATH often lacks."""
_HASH_ROUNDS = 101
"""As many as `mosquitto_passwd` uses."""


def find_mosquitto() -> str | None:
    """Return the path of Mosquitto's program, if it is installed."""
    folders = os.pathsep.join((*os.get_exec_path(), *_USUAL_FOLDERS))
    return shutil.which("mosquitto", path=folders)


@contextmanager
def running(program: str, address: str, port: int, user: str, password: str) -> Iterator[Child]:
    """Run a broker that wants this login, and that keeps its messages only in memory."""
    with TemporaryDirectory(prefix="kiosk-broker-") as scratch:
        passwords, config = Path(scratch, "passwords"), Path(scratch, "mosquitto.conf")
        passwords.touch(0o600)
        passwords.write_text(f"{user}:{_hashed(password)}\n", encoding="ascii")
        lines = (
            f"listener {port} {address}",
            "allow_anonymous false",
            f"password_file {passwords}",
            "persistence false",
            f"user {getpass.getuser()}",  # Started by root, it would become a user of its own.
            "set_tcp_nodelay true",
            "max_connections 100",
            "max_queued_messages 20000",
            "log_type error",
            "log_type warning",
        )
        config.write_text("\n".join(lines) + "\n", encoding="utf-8")
        broker = Child([program, "-c", config])
        try:
            yield broker
        finally:
            broker.stop()


def _hashed(password: str) -> str:
    """Return a password as Mosquitto 2 stores it. Its own tool would show it to `ps`."""
    salt = os.urandom(12)
    digest = hashlib.pbkdf2_hmac("sha512", password.encode(), salt, _HASH_ROUNDS)
    return f"$7${_HASH_ROUNDS}${b64encode(salt).decode()}${b64encode(digest).decode()}"
