"""Draws the wiring pictures from the default settings: `python docs/wiring/draw.py`."""

from collections.abc import Iterator
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from kiosk.settings.schema import SERVICE, Cabinet, Settings

HEADER = MockFactory().board_info.headers["J8"].pins
POSITION = {pin.name: number for number, pin in HEADER.items()}
"""The position on the header of each pin, by name."""
BUTTON_GROUND, LAMP_GROUND = 39, 34
"""The header positions of the two ground pins used."""

INK, FAINT, PAPER, CHIP = "#100C26", "#8A879A", "#FFFFFF", "#E9E7F2"
COLOURS = {"roll": "#FFC53D", "red": "#FF9AA4", "blue": "#8FC3FF", SERVICE: "#46E2A0"}
ROW = 42
"""The height of one wire's row, in SVG units."""
TAG_LEFT, TAG_RIGHT = 560, 740

Shapes = Iterator[str]


def text(x: float, y: float, words: object, anchor: str = "start", **style: object) -> str:
    """Return an SVG text element centred vertically on `y`. `style` gives further attributes."""
    extra = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in style.items())
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}"{extra}>{words}</text>'


def heading(x: float, y: float, words: str) -> str:
    """Return the SVG for a section heading."""
    return text(x, y, words, font_size=19, font_weight="bold")


def wire(path: str) -> str:
    """Return the SVG for a wire that follows this path data."""
    return f'<path d="{path}" fill="none" stroke="{INK}" stroke-width="2"/>'


def disc(x: float, y: float, radius: float = 4, fill: str = INK) -> str:
    """Return the SVG for a circle, by default a junction dot."""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{INK}"/>'


def box(x: float, y: float, width: float, height: float, fill: str) -> str:
    """Return the SVG for a rounded rectangle."""
    size = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect {size} rx="6" fill="{fill}" stroke="{INK}"/>'


def colour(button: str) -> str:
    """Return the fill colour for a button, such as `p1.red`."""
    return COLOURS[button.rpartition(".")[2]]


def tag(y: float, position: int, fill: str) -> Shapes:
    """Draw the label at the Pi's end of a wire: the pin's position and name."""
    yield box(TAG_LEFT, y - 14, TAG_RIGHT - TAG_LEFT, 28, fill)
    yield text(TAG_LEFT + 10, y, f"pin {position}", font_weight="bold")
    yield text(TAG_RIGHT - 10, y, HEADER[position].name, "end")


def header(settings: Settings) -> Shapes:
    """Draw the 40-pin header, with the pins in use labelled."""
    uses = {BUTTON_GROUND: ("buttons", CHIP), LAMP_GROUND: ("lamp driver", CHIP)}
    for kind, pins in ("button", settings.button_pins), ("lamp", settings.lamp_pins):
        for name, pin in pins.items():
            uses[POSITION[f"GPIO{pin}"]] = f"{name} {kind}", colour(name)
    yield heading(24, 32, "The header, from above")
    yield text(270, 66, "SD card end; even pins along the board’s edge", "middle")
    yield box(234, 84, 72, 20 * 30 + 8, PAPER)
    for position, pin in HEADER.items():
        side, anchor = (-1, "end") if position % 2 else (1, "start")
        y = 103 + 30 * (pin.row - 1)
        use, fill = uses.get(position, ("", PAPER))
        yield disc(270 + 16 * side, y, 13, fill)
        yield text(270 + 16 * side, y, position, "middle", font_size=13)
        yield text(270 + 44 * side, y, pin.name, anchor, fill=INK if use else FAINT)
        if use:
            yield text(270 + 112 * side, y, use, anchor, font_weight="bold")
    yield text(270, 710, "USB end", "middle")


def buttons(pins: dict[str, int], top: int) -> Shapes:
    """Draw the circuit of the buttons, with its first row at `top`."""
    yield heading(TAG_LEFT, top - 40, "Buttons: each switch joins its pin to ground")
    ground = top + ROW * len(pins)
    for row, (name, pin) in enumerate(pins.items()):
        y = top + ROW * row
        yield from tag(y, POSITION[f"GPIO{pin}"], colour(name))
        yield wire(f"M{TAG_RIGHT} {y}H880l36 -14M920 {y}H1090")
        yield disc(880, y) + disc(920, y) + disc(1090, y)
        yield text(868, y - 13, "NO", "end", font_size=13) + text(930, y - 13, "COM", font_size=13)
        yield text(1104, y, name, font_weight="bold")
    yield from tag(ground, BUTTON_GROUND, CHIP)
    yield wire(f"M{TAG_RIGHT} {ground}H1090V{top}")


def lamps(pins: dict[str, int], top: int) -> Shapes:
    """Draw the circuit of the lamps, their driver and their supply, with its first row at `top`."""
    yield heading(TAG_LEFT, top - 62, "Lamps: the driver switches each one’s negative side")
    last = top + ROW * len(pins)
    yield box(790, top - 42, 130, last - top + 62, CHIP)
    yield text(855, top - 26, "ULN2803A", "middle", font_weight="bold")
    for row, (name, pin) in enumerate(pins.items()):
        y = top + ROW * row
        yield from tag(y, POSITION[f"GPIO{pin}"], colour(name))
        yield wire(f"M{TAG_RIGHT} {y}H790M920 {y}H1090")
        yield text(798, y, 1 + row) + text(912, y, 18 - row, "end")
        yield disc(1005, y, 13, colour(name)) + wire(f"M996 {y - 9}l18 18m0 -18l-18 18")
        yield text(980, y - 12, "−", "middle") + text(1030, y - 12, "+", "middle")
        yield disc(1090, y) + text(1104, y, name, font_weight="bold")
    yield from tag(last, LAMP_GROUND, CHIP)
    yield text(798, last, "9 GND", font_size=13) + text(912, last, "COM 10", "end", font_size=13)
    supply = last + 56
    yield wire(f"M{TAG_RIGHT} {last}H790M765 {last}V{supply}H810M920 {last}H1090")
    yield wire(f"M1050 {supply}H1090V{top}") + disc(765, last) + disc(1090, last)
    yield box(810, supply - 18, 240, 36, PAPER)
    yield text(930, supply, "lamp supply, 5 or 12 V", "middle")
    yield text(820, supply, "−", font_weight="bold")
    yield text(1040, supply, "+", "end", font_weight="bold")


def picture(settings: Settings) -> str:
    """Return the whole wiring diagram as an SVG document."""
    lamps_top = 72 + ROW * len(settings.button_pins) + 120
    width, height = 1190, max(736, lamps_top + ROW * len(settings.lamp_pins) + 96)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' font-family="Helvetica, Arial, sans-serif" font-size="15" fill="{INK}">',
            f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
            *header(settings),
            *buttons(settings.button_pins, 72),
            *lamps(settings.lamp_pins, lamps_top),
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    for stations in 1, 2:
        cabinet = Settings(cabinet=Cabinet(stations=stations))
        path = Path(__file__).with_name(f"{len(cabinet.buttons)}-buttons.svg")
        path.write_text(picture(cabinet), encoding="utf-8")
