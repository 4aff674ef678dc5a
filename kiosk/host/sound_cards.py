"""The machine's sound cards, and which of them belongs to a Pi's display."""

import os
import re
from pathlib import Path

from kiosk.host.connectors import connected_displays
from kiosk.host.kernel import ROOT, read_text

_LABELS = {"vc4hdmi": "HDMI", "vc4hdmi0": "HDMI 0", "vc4hdmi1": "HDMI 1", "Headphones": "3.5 mm"}


def outputs(*, root: Path = ROOT) -> dict[str, str]:
    """Return a label for each card that this user can play through, by ALSA name."""
    cards = []
    for device in sorted(root.glob("dev/snd/pcmC*D*p")):
        number = re.findall(r"\d+", device.name)[0]
        card = read_text(root / f"sys/class/sound/card{number}/id")
        if card and os.access(device, os.W_OK):
            cards.append(card)
    return {_alsa_name(card): _LABELS.get(card, card) for card in cards}


def hdmi_output(*, root: Path = ROOT) -> str | None:
    """Return the ALSA name of the Pi's first connected HDMI port, which has the picture."""
    available = outputs(root=root)
    for connector in sorted(connected_displays(root=root) or ()):
        if port := re.search(r"HDMI-A-(\d)$", connector):
            # A Pi 3 has one port, and its card has no number.
            names = map(_alsa_name, (f"vc4hdmi{int(port[1]) - 1}", "vc4hdmi"))
            return next((name for name in names if name in available), None)
    return None


def _alsa_name(card: str) -> str:
    """Return a card's ALSA device name. `hw:` and `plughw:` do not work on a Pi's HDMI cards."""
    return f"default:CARD={card}"
