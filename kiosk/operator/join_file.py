"""The file on a stick with which a cabinet joins a host. It is written as a settings file is."""

from pathlib import Path

from kiosk.core import N_
from kiosk.host.drives import StickError
from kiosk.operator import stick_settings
from kiosk.settings import load
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.errors import SettingsError
from kiosk.settings.room import LinkSettings, WifiSettings
from kiosk.settings.schema import Settings
from kiosk.settings.wording import to_toml
from kiosk.storage.atomic import replacing

NAME = "red-blue-roll-join.toml"
MISSING = N_("The stick has no join file. Save one at the host, under Link cabinets.")
DAMAGED = N_("The join file is damaged. Save it again at the host.")

_OPENING = """\
# Links a Red Blue Roll cabinet to its host. In that cabinet's service menu, choose Connect the
# room, Link cabinets, and Join. This file holds passwords, so delete it after the event.
"""
_FIELDS = {"link": ("broker", "event", "password"), "wifi": ("mode", "name", "key", "country")}


def save(stick: Path, link: LinkSettings, wifi: WifiSettings) -> list[str]:
    """Write the settings that a cabinet needs in order to join, and return the file's name."""
    lines = [_OPENING]
    for table, values in ("link", link), ("wifi", wifi):
        fields = (f"{name} = {to_toml(getattr(values, name))}\n" for name in _FIELDS[table])
        lines.append(f"[{table}]\n{''.join(fields)}")
    with replacing(stick / NAME) as [draft]:
        draft.touch(0o600)
        draft.write_text("\n".join(lines), encoding="utf-8")
    return [NAME]


def read(stick: Path) -> tuple[LinkSettings, WifiSettings]:
    """Return the settings in a stick's join file. Any others in it are ignored."""
    try:
        text = stick_settings.text_of(stick, NAME)
    except SettingsError:
        raise StickError(DAMAGED) from None
    if not text:
        raise StickError(MISSING)
    (stated, mistakes), found = load.stated(text), Settings()
    for key in (f"{table}.{name}" for table, names in _FIELDS.items() for name in names):
        found = SETTINGS[key].set(found, stated[key]) if key in stated else found
    if mistakes or not (found.link.address and found.link.event):
        raise StickError(DAMAGED)
    return found.link, found.wifi
