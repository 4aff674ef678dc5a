"""The files of a stall that has everything on: credits, prizes, pictures and guests."""

import io
from functools import cache

from PIL import Image

from tests.support.guests import nicknames
from tests.support.reader import card_number

STARTS_NO_SERVER = {"KIOSK_HAS_UNITS": "1"}
"""The environment in which a kiosk leaves the web process to systemd, which is not watching.

It would otherwise start one itself, on every address of the machine.
"""

_SETTINGS = """\
[cabinet]
stations = 4
[pins]
credit = 14
bundle = 3
[table]
craps = "full"
[timeouts]
idle = 30
[credits]
price = "50p"
bundle = "3 for £1"
pin = 4
pulses = 2
[prizes]
name = ["Sweet", "Toy", "Teddy"]
stock = [600, 200, 50]
hours = 12
beat_the_house = true
consolation = "Sticker"
pin = 25
"""
_PHOTO = 4032, 3024


def link_table(broker):
    """Return the settings that link a stall through a `Mosquitto`."""
    return f'[link]\nbroker = "{broker.address}"\nevent = "Gala"\npassword = "{broker.password}"\n'


def write_stall(folder, slides=0, guests=0, more=""):
    """Write the settings file, ending with `more`, and return its path.

    Any slides, a logo and prizes go beside it, and so does the list of any guests.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(slides):  # Bytes after a JPEG's end make it count as another picture.
        (folder / f"slide{number + 1}.jpg").write_bytes(_photo() + bytes(number))
    if slides:
        Image.radial_gradient("L").save(folder / "logo.png")
        for number, name in enumerate(("prize1", "prize2", "prize3", "consolation")):
            (folder / f"{name}.jpg").write_bytes(_photo() + bytes(number))
    if guests:
        rows = (f"{name},{card_number(at)}\r\n" for at, name in enumerate(nicknames(guests)))
        (folder / "guests.csv").write_bytes("".join(["Name,Card\r\n", *rows]).encode("utf-8-sig"))
        more = f"[guests]\nenabled = true\n{more}"
    (config := folder / "kiosk.toml").write_text(_SETTINGS + more, encoding="utf-8")
    return config


@cache
def _photo():
    """Return a JPEG with the pixels of a phone's photo, and about as many bytes."""
    bands = [Image.effect_noise((_PHOTO[0] // 6, _PHOTO[1] // 6), 60) for _colour in "RGB"]
    Image.merge("RGB", bands).resize(_PHOTO).save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
