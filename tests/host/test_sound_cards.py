"""Listing the sound cards, and finding the display's HDMI output."""

import pytest

from kiosk.host.sound_cards import hdmi_output, outputs

PI_3, PI_4 = ["Headphones", "vc4hdmi"], ["Headphones", "vc4hdmi0", "vc4hdmi1"]


def root_with(root, cards, connected):
    """Write the kernel files for these sound cards and connected displays, and return `root`."""
    files = {f"sys/class/drm/card1-{name}/status": "connected" for name in connected}
    for number, card in enumerate(cards):
        files |= {f"sys/class/sound/card{number}/id": card, f"dev/snd/pcmC{number}D0p": ""}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")
    return root


@pytest.mark.parametrize(
    ("cards", "connected", "card"),
    [
        (PI_3, ["HDMI-A-1"], "vc4hdmi"),
        (PI_4, ["HDMI-A-1"], "vc4hdmi0"),
        (PI_4, ["HDMI-A-2"], "vc4hdmi1"),
        (PI_4, ["HDMI-A-2", "HDMI-A-1"], "vc4hdmi0"),
        (PI_4, ["DSI-1"], None),
        (["PCH"], ["HDMI-A-1"], None),
    ],
)
def test_the_hdmi_port_that_carries_the_picture_is_found(tmp_path, cards, connected, card):
    found = hdmi_output(root=root_with(tmp_path, cards, connected))
    assert found == (card and f"default:CARD={card}")


def test_every_card_is_listed_with_a_label(tmp_path):
    listed = outputs(root=root_with(tmp_path, [*PI_4, "Device"], []))
    assert list(listed.values()) == ["3.5 mm", "HDMI 0", "HDMI 1", "Device"]
