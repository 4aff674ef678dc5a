"""Every setting, defined once. The parser, the commented file and the reference come from here.

Docstrings of tables and descriptions of settings are written for the operator.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import astuple, force_setattr

from hardware.edges import BUTTONS, SERVICE, Button, GuestButton
from hardware.numbering import GPIO_AT
from kiosk.resources.language import LANGUAGES

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[tuple(LANGUAGES)]

Pin = Annotated[int, Meta(ge=2, le=27)]
Key = Annotated[str, Meta(min_length=1, max_length=32)]
Amount = Annotated[int, Meta(ge=1, le=1_000_000)]


def _about(description: str, **limits: Any) -> Meta:
    return Meta(description=description, **limits)


def _dotted(name: str) -> str:
    return name.replace("_", ".")


class BoothSettings(Struct, frozen=True):
    """What guests are offered."""

    title: Annotated[
        str, _about("The name on the attract screen.", min_length=1, max_length=32)
    ] = "Red Blue Roll"
    language: Annotated[
        Language, _about("The screen's language. All but English are model-translated.")
    ] = "en"
    round_limit: Annotated[
        int, _about("Rounds in a game, to keep a queue moving; 0 is no limit.", ge=0, le=1000)
    ] = 0


class Cabinet(Struct, frozen=True):
    """The buttons and lamps that you have built."""

    stations: Annotated[int, _about("Pairs of red and blue buttons.", ge=1, le=4)] = 2
    input: Annotated[
        Literal["auto", "gpio", "keyboard", "usb"],
        _about("Where presses come from; auto means the pins on a Pi, and otherwise the keys."),
    ] = "auto"
    lamps: Annotated[bool, _about("Whether the lamp pins are driven.")] = True
    buttons_active_low: Annotated[
        bool, _about("True if a button connects its pin to ground, false if to 3.3 V.")
    ] = True
    lamps_active_high: Annotated[
        bool, _about("True if a lamp lights when its pin is high, false if when it is low.")
    ] = True
    service_code: Annotated[
        tuple[GuestButton, ...],
        _about("Six or more presses that open the service menu; [] is no code.", max_length=32),
    ] = ()

    def device(self, *, pi: bool) -> str:
        """Return the input device to use: `input`, with "auto" resolved for this machine."""
        return self.input if self.input != "auto" else "gpio" if pi else "keyboard"


class Pins(Struct, frozen=True, rename=_dotted):
    """Each button's GPIO pin, by BCM number and not by its place on the header.

    Only the stations in use count. With these pins, station 3 gives up SPI and station 4 gives up
    I2S, which sound HATs use.
    """

    roll: Pin = 17
    p1_red: Pin = 5
    p1_blue: Pin = 6
    p2_red: Pin = 26
    p2_blue: Pin = 27
    p3_red: Pin = 7
    p3_blue: Pin = 8
    p4_red: Pin = 20
    p4_blue: Pin = 21
    service: Annotated[Pin | None, _about("The hidden button that opens the service menu.")] = 16


class Lamps(Struct, frozen=True, rename=_dotted):
    """Each lamp's GPIO pin, by BCM number. Write "none" for a button that has no lamp."""

    roll: Pin | None = 22
    p1_red: Pin | None = 12
    p1_blue: Pin | None = 13
    p2_red: Pin | None = 23
    p2_blue: Pin | None = 24
    p3_red: Pin | None = 9
    p3_blue: Pin | None = 10
    p4_red: Pin | None = 18
    p4_blue: Pin | None = 19


class Keys(Struct, frozen=True, rename=_dotted):
    """Each button's key on a keyboard: a letter, a digit, or a name such as "left" or "return"."""

    roll: Key = "space"
    p1_red: Key = "a"
    p1_blue: Key = "s"
    p2_red: Key = "k"
    p2_blue: Key = "l"
    p3_red: Key = "q"
    p3_blue: Key = "w"
    p4_red: Key = "o"
    p4_blue: Key = "p"
    service: Annotated[Key | None, _about("The key that opens the service menu.")] = "f2"


class TableSettings(Struct, frozen=True):
    """The play money in the dice games."""

    starting_bank: Annotated[Amount, _about("What each player starts with.")] = 100
    chips: Annotated[
        tuple[Amount, ...],
        _about("The amounts that the red button steps through.", min_length=1, max_length=12),
    ] = (1, 5, 10, 25, 50, 100)
    currency: Annotated[str, _about("The sign on amounts.", max_length=3)] = "$"

    def __post_init__(self) -> None:
        force_setattr(self, "chips", tuple(sorted(set(self.chips))))


class Timeouts(Struct, frozen=True):
    """What happens when nobody presses anything."""

    idle: Annotated[int, _about("Seconds until a game ends as a cash-out.", ge=15, le=3600)] = 60
    rest: Annotated[
        int, _about("Seconds of attract until the screen dims; 0 is never.", ge=0, le=86_400)
    ] = 900


class SoundSettings(Struct, frozen=True):
    """Effects, music and speech."""

    volume: Annotated[int, _about("Loudness in percent; 0 is silent.", ge=0, le=100)] = 80
    music: Annotated[bool, _about("Whether music plays.")] = True
    voice: Annotated[bool, _about("Whether calls are spoken. They are always captioned.")] = True
    device: Annotated[
        str,
        _about(
            "An ALSA device. Empty is the screen's HDMI on a Pi, or the system's choice.",
            max_length=200,
        ),
    ] = ""


class DisplaySettings(Struct, frozen=True):
    """The picture."""

    rotation: Annotated[
        Literal[0, 90, 180, 270], _about("Degrees clockwise that the picture is turned.")
    ] = 0
    overscan: Annotated[
        int, _about("A margin in percent, for a TV that cuts off the edges.", ge=0, le=10)
    ] = 0
    reduced_motion: Annotated[bool, _about("Whether to calm the animation.")] = False
    font: Annotated[
        str, _about("A .ttf or .otf file beside this one, for other scripts.", max_length=400)
    ] = ""


class PrizeSettings(Struct, frozen=True):
    """Real prizes. To offer them, set a stock and at least one way to win."""

    cash_out: Annotated[
        int, _about("The cash-out that wins, above the starting bank; 0 is off.", ge=0, le=10**9)
    ] = 0
    stock: Annotated[int, _about("How many prizes there are for an event.", ge=0, le=100_000)] = 0
    pin: Annotated[
        Pin | None, _about("A GPIO pin to pulse for a bell or a dispenser; 25 is free.")
    ] = None
    pin_active_high: Annotated[bool, _about("True if the pulse is high, false if low.")] = True
    pulse_seconds: Annotated[float, _about("How long the pulse lasts.", ge=0.01, le=10)] = 0.5


class Settings(Struct, frozen=True):
    """The whole file. `Settings()` is the defaults."""

    booth: BoothSettings = BoothSettings()
    cabinet: Cabinet = Cabinet()
    pins: Pins = Pins()
    lamps: Lamps = field(default=Lamps(), name="lamp_pins")
    keys: Keys = Keys()
    table: TableSettings = TableSettings()
    timeouts: Timeouts = Timeouts()
    sound: SoundSettings = SoundSettings()
    display: DisplaySettings = DisplaySettings()
    prizes: PrizeSettings = PrizeSettings()
    game_settings: Mapping[str, Any] = {}
    """The settings that games have declared, by key. Read one with its `Setting.get`."""

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The buttons that guests press."""
        return BUTTONS[: 1 + 2 * self.cabinet.stations]

    @property
    def button_pins(self) -> dict[Button, int]:
        """The GPIO number of each button in use."""
        return self._in_use(self.pins)

    @property
    def lamp_pins(self) -> dict[Button, int]:
        """The GPIO number of each lamp in use."""
        return self._in_use(self.lamps) if self.cabinet.lamps else {}

    @property
    def wires(self) -> dict[str, int]:
        """The GPIO number of every wire in use, by its setting's key."""
        wires = {f"pins.{button}": pin for button, pin in self.button_pins.items()}
        wires |= {f"lamp_pins.{button}": pin for button, pin in self.lamp_pins.items()}
        return wires if self.prizes.pin is None else wires | {"prizes.pin": self.prizes.pin}

    @property
    def header_pin_hints(self) -> dict[str, int]:
        """The GPIO number that the operator may have meant, by setting key.

        It covers each pin that is not at its default and whose number is also a GPIO's position on
        the header.
        """
        usual = Settings(cabinet=Cabinet(stations=4)).wires | {"prizes.pin": 25}
        moved = {key: pin for key, pin in self.wires.items() if pin != usual[key]}
        return {key: GPIO_AT[pin] for key, pin in moved.items() if pin in GPIO_AT}

    @property
    def key_names(self) -> dict[Button, str]:
        """The keyboard key of each button in use."""
        return self._in_use(self.keys)

    def _in_use(self, table: Pins | Lamps | Keys) -> dict[Button, Any]:
        """Return a table's values by button, leaving out unused stations and values of "none"."""
        wires = dict(zip(table.__struct_encode_fields__, astuple(table), strict=True))
        return {each: wires[each] for each in (*self.buttons, SERVICE) if wires.get(each)}
