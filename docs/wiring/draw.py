"""Draws the wiring pictures from the default settings: `python docs/wiring/draw.py`."""

from collections.abc import Iterator
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from kiosk.settings.schema import CREDIT, SERVICE, Cabinet, Settings

HEADER = MockFactory().board_info.headers["J8"].pins
POSITION = {pin.name: number for number, pin in HEADER.items()}
"""The position on the header of each pin, by name."""
BUTTON_GROUND, LAMP_GROUND = 39, 34
"""The header positions of the two ground pins used."""
COIN_PIN, CREDIT_PIN, PRIZE_PIN, INHIBIT_PIN = 4, 2, 25, 11
"""The GPIO numbers that the build guide suggests for a stall."""
THREE_VOLTS, COIN_GROUND = 1, 9
"""The header positions of the optocoupler's supply and ground."""
INHIBIT_GROUND = 25
"""The header position of the ground pin beside the inhibit output."""
ENABLE_PIN, NOTCH_PIN = 25, 15
"""The GPIO numbers that the build guide suggests for a ticket dispenser."""
ENABLE_GROUND, NOTCH_GROUND, NOTCH_VOLTS = 20, 14, 17
"""The header positions of the grounds and the supply for the dispenser's optocouplers."""

INK, FAINT, PAPER, CHIP = "#100C26", "#8A879A", "#FFFFFF", "#E9E7F2"
COLOURS = {"roll": "#FFC53D", "red": "#FF9AA4", "blue": "#8FC3FF", SERVICE: "#46E2A0"}
PAYMENT, TWELVE_VOLTS = "#D9C2FF", "#FFF1E0"
WIDTH = 1190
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


def tag(y: float, position: int, fill: str, left: float = TAG_LEFT) -> Shapes:
    """Draw the label at the Pi's end of a wire: the pin's position and name."""
    width = TAG_RIGHT - TAG_LEFT
    yield box(left, y - 14, width, 28, fill)
    yield text(left + 10, y, f"pin {position}", font_weight="bold")
    yield text(left + width - 10, y, HEADER[position].name, "end")


def switch(x: float, y: float) -> str:
    """Return the SVG for a push button whose NO terminal is at `x`, and whose COM is 40 further."""
    terminals = text(x - 12, y - 13, "NO", "end", font_size=13)
    terminals += text(x + 50, y - 13, "COM", font_size=13)
    return wire(f"M{x} {y}l36 -14") + disc(x, y) + disc(x + 40, y) + terminals


def resistor(x: float, y: float, label: str) -> str:
    """Return the SVG for an upright resistor centred on this point, with a label on its right."""
    return box(x - 9, y - 24, 18, 48, PAPER) + text(x + 16, y, label)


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
        yield wire(f"M{TAG_RIGHT} {y}H880M920 {y}H1090") + switch(880, y) + disc(1090, y)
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


def optocoupler(*, mirrored: bool = False) -> Shapes:
    """Draw the PC817, with its transistor on the left and its LED on the right, or mirrored."""
    yield box(430, 170, 170, 140, CHIP)
    yield text(515, 152, "PC817", "middle", font_weight="bold")
    yield '<g transform="matrix(-1 0 0 1 1030 0)">' if mirrored else "<g>"
    yield wire("M430 195H455V215L480 232M480 220V260M480 248L455 265V285H430m25 -20l5 -10m-5 10h11")
    yield wire("M600 195H565V228M551 228h28l-14 24zM551 252h28M565 252V285H600")
    yield wire("M538 232H502l8 -5m-8 5l8 5M538 248H502l8 -5m-8 5l8 5")
    yield "</g>"
    for leg, x, y in (1, 588, 183), (2, 588, 298), (3, 442, 298), (4, 442, 183):
        yield text(1030 - x if mirrored else x, y, leg, "middle", font_size=13)


def two_sides(bottom: int = 406) -> Shapes:
    """Shade the 12 V side of a circuit, and name both sides."""
    yield f'<rect x="515" y="56" width="651" height="{bottom - 56}" fill="{TWELVE_VOLTS}"/>'
    yield text(503, bottom - 16, "The Pi’s side", "end") + text(527, bottom - 16, "The 12 V side")


def acceptor(note: str, signal: str, signal_y: int) -> Shapes:
    """Draw the acceptor with one signal's terminal, its supply, and the ground wire between."""
    yield wire("M900 310V355H1090V280")
    yield box(820, 170, 160, 140, PAPER)
    yield text(900, 222, "coin acceptor", "middle", font_weight="bold")
    yield text(900, 244, note, "middle", font_size=13)
    yield text(900, 184, "+12 V", "middle", font_size=13)
    yield text(828, signal_y, signal, font_size=13) + text(900, 297, "GND", "middle", font_size=13)
    yield box(1030, 200, 120, 80, PAPER) + text(1090, 240, "12 V supply", "middle")
    yield text(1090, 213, "+", "middle", font_weight="bold")
    yield text(1090, 267, "−", "middle", font_weight="bold")


def pulse_input(volts: int, pin: int, ground: int, fill: str, first: int) -> Shapes:
    """Draw the optocoupler that reads an open-collector line, with resistors numbered from `first`.

    The line comes in from the right at a height of 285, and +12 V at the point (660, 90).
    """
    series, shunt, pull_up = range(first, first + 3)
    yield from optocoupler()
    yield from tag(90, volts, CHIP, 24)
    yield from tag(195, POSITION[f"GPIO{pin}"], fill, 24)
    yield from tag(285, ground, CHIP, 24)
    yield wire("M204 90H300V195M204 195H430M204 285H430") + disc(300, 195)
    yield resistor(300, 142, f"R{pull_up} 10 kΩ")
    yield wire("M600 195H660M660 90V285M600 285H820")
    yield resistor(660, 142, f"R{series} 1 kΩ") + resistor(660, 240, f"R{shunt} 470 Ω")
    yield disc(660, 195) + disc(660, 285)


def coin_acceptor() -> Shapes:
    """Draw the acceptor and its supply, joined to the Pi only by the optocoupler's light."""
    yield heading(24, 32, "Coin acceptor: no wire joins the 12 V side to the Pi")
    yield from two_sides()
    yield from pulse_input(THREE_VOLTS, COIN_PIN, COIN_GROUND, PAYMENT, 1)
    yield wire("M660 90H1090V200M900 90V170") + disc(900, 90)
    yield from acceptor("switch set to NO", "COIN", 285)


def inhibit_input() -> Shapes:
    """Draw the inhibit output for an acceptor that refuses coins while its input is high."""
    yield heading(24, 32, "With an inhibit input: R5 holds it high until the Pi lights the LED")
    yield from two_sides()
    yield from optocoupler(mirrored=True)
    yield from tag(90, POSITION[f"GPIO{INHIBIT_PIN}"], PAYMENT, 24)
    yield from tag(285, INHIBIT_GROUND, CHIP, 24)
    yield wire("M204 90H300V195H430M204 285H430") + resistor(300, 142, "R4 330 Ω")
    yield wire("M600 195H780V270H820M660 195V90H1090V200M900 90V170M600 285H660V355H900")
    yield resistor(660, 142, "R5 10 kΩ") + disc(660, 195) + disc(900, 90) + disc(900, 355)
    yield from acceptor("refuses while high", "INHIBIT", 270)


def supply_relay() -> Shapes:
    """Draw the inhibit output as a relay in the acceptor's supply, on the lamps' driver."""
    yield heading(24, 32, "Without one: a relay on the lamp driver’s channel 7 switches the supply")
    yield from two_sides()
    yield from tag(110, POSITION[f"GPIO{INHIBIT_PIN}"], PAYMENT, 24)
    yield from tag(230, LAMP_GROUND, CHIP, 24)
    yield wire("M204 110H250M204 230H250M380 110H430M380 230H430M405 230V284") + disc(405, 230)
    yield box(250, 85, 130, 170, CHIP) + text(315, 170, "ULN2803A", "middle", font_weight="bold")
    yield text(258, 110, 7) + text(372, 110, 12, "end")
    yield text(258, 230, "9 GND", font_size=13) + text(372, 230, "COM 10", "end", font_size=13)
    yield text(405, 296, "lamp supply +", "middle")
    yield box(430, 85, 170, 170, PAPER) + text(515, 170, "relay", "middle", font_weight="bold")
    for y, coil, contact in (110, "coil −", "COM"), (230, "coil +", "NO"):
        yield text(438, y, coil, font_size=13) + text(592, y, contact, "end", font_size=13)
    yield wire("M600 110H640V80H1090V200M600 230H690V125H900V170M820 285H790") + disc(760, 125)
    yield wire("M760 125V160") + text(760, 172, "to R1", "middle")
    yield text(782, 285, "to R2 and leg 2", "end")
    yield from acceptor("no power, no coins", "COIN", 285)


def credit_button() -> Shapes:
    """Draw the attendant's button."""
    yield heading(24, 450, "The attendant’s button")
    yield from tag(500, POSITION[f"GPIO{CREDIT_PIN}"], PAYMENT, 24)
    yield from tag(560, BUTTON_GROUND, CHIP, 24)
    yield wire("M204 500H280M320 500H390V560H204") + switch(280, 500)
    yield text(402, 500, CREDIT, font_weight="bold")


def pulsed_dispenser() -> Shapes:
    """Draw a dispenser that takes a pulse for each ticket, on the lamp driver's last channel."""
    yield heading(515, 450, "Pulsed dispenser: a relay on the lamp driver’s channel 8")
    yield from tag(500, POSITION[f"GPIO{PRIZE_PIN}"], COLOURS["roll"], 515)
    yield wire("M695 500H720M820 500H850M820 560H850M835 560V604")
    yield box(720, 480, 100, 100, CHIP) + text(770, 530, "ULN2803A", "middle", font_weight="bold")
    yield text(728, 500, 8) + text(812, 500, 11, "end")
    yield text(812, 560, "COM 10", "end", font_size=13)
    yield disc(835, 560) + text(835, 616, "lamp supply +", "middle")
    yield box(850, 480, 130, 100, PAPER) + text(915, 530, "relay", "middle", font_weight="bold")
    for y, coil, contact in (500, "coil −", "NO"), (560, "coil +", "COM"):
        yield text(858, y, coil, font_size=13) + text(972, y, contact, "end", font_size=13)
        yield wire(f"M980 {y}H1030")
    yield box(1030, 480, 136, 100, PAPER)
    yield text(1098, 530, "dispenser", "middle", font_weight="bold")
    yield text(1038, 500, "pulse in", font_size=13) + text(1038, 560, "GND", font_size=13)


def ticket_dispenser() -> Shapes:
    """Draw a dispenser's enable and notch lines, each through an optocoupler."""
    yield heading(24, 32, "Ticket dispenser: one PC817 runs the motor, and one reads the notches")
    yield from two_sides(700)
    yield from optocoupler(mirrored=True)
    yield from tag(90, POSITION[f"GPIO{ENABLE_PIN}"], COLOURS["roll"], 24)
    yield from tag(285, ENABLE_GROUND, CHIP, 24)
    yield wire("M204 90H300V195H430M204 285H430") + resistor(300, 142, "R6 330 Ω")
    yield wire("M600 195H660V90H1090V370M910 90V250M600 285H820M660 285V365")
    yield resistor(660, 325, "R7 10 kΩ") + disc(660, 285) + disc(910, 90)
    yield wire("M660 365H700") + text(706, 365, "to supply −")
    yield '<g transform="translate(0 320)">'
    yield from pulse_input(NOTCH_VOLTS, NOTCH_PIN, NOTCH_GROUND, COLOURS["roll"], 8)
    yield wire("M660 90H700") + text(706, 90, "to supply +")
    yield "</g>"
    yield wire("M910 640V670H1090V470")
    yield box(820, 250, 180, 390, PAPER)
    yield text(910, 430, "ticket dispenser", "middle", font_weight="bold")
    yield text(910, 452, "DL-1275 or a copy", "middle", font_size=13)
    yield text(910, 264, "+12 V (red)", "middle", font_size=13)
    yield text(828, 285, "ENABLE (white)", font_size=13)
    yield text(828, 605, "NOTCH (blue)", font_size=13)
    yield text(910, 627, "GND (black)", "middle", font_size=13)
    yield box(1030, 370, 120, 100, PAPER) + text(1090, 420, "12 V supply", "middle")
    yield text(1090, 383, "+", "middle", font_weight="bold")
    yield text(1090, 457, "−", "middle", font_weight="bold")


def document(height: int, *shapes: str) -> str:
    """Return an SVG document of these shapes."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}"'
            f' font-family="Helvetica, Arial, sans-serif" font-size="15" fill="{INK}">',
            f'<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def picture(settings: Settings) -> str:
    """Return the diagram of a cabinet's buttons and lamps."""
    lamps_top = 72 + ROW * len(settings.button_pins) + 120
    return document(
        max(736, lamps_top + ROW * len(settings.lamp_pins) + 96),
        *header(settings),
        *buttons(settings.button_pins, 72),
        *lamps(settings.lamp_pins, lamps_top),
    )


if __name__ == "__main__":
    pictures = {"stall": document(644, *coin_acceptor(), *credit_button(), *pulsed_dispenser())}
    lower = '<g transform="translate(0 420)">', *supply_relay(), "</g>"
    pictures["inhibit"] = document(850, *inhibit_input(), *lower)
    pictures["tickets"] = document(724, *ticket_dispenser())
    for stations in 1, 2:
        cabinet = Settings(cabinet=Cabinet(stations=stations))
        pictures[f"{len(cabinet.buttons)}-buttons"] = picture(cabinet)
    for name, svg in pictures.items():
        Path(__file__).with_name(f"{name}.svg").write_text(svg, encoding="utf-8")
