"""Every setting, defined once. The parser, the commented file and the reference come from here.

Docstrings of tables and descriptions of settings are written for the operator.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import astuple, force_setattr

from hardware.edges import ATTENDANTS, BUNDLE, BUTTONS, CREDIT, SERVICE, Button, GuestButton
from hardware.numbering import GPIO_AT
from kiosk.resources.language import LANGUAGES
from kiosk.settings.fields import Pin, about
from kiosk.settings.prizes import PrizeSettings
from kiosk.settings.room import GuestSettings, LinkSettings, WebSettings, WifiSettings
from kiosk.settings.tickets import ENABLE, NOTCH, TicketSettings

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[tuple(LANGUAGES)]

Key = Annotated[str, Meta(min_length=1, max_length=32)]
Amount = Annotated[int, Meta(ge=1, le=1_000_000)]


def _dotted(name: str) -> str:
    return name.replace("_", ".")


class BoothSettings(Struct, frozen=True):
    """What guests are offered."""

    title: Annotated[str, about("The name on the attract screen.", min_length=1, max_length=60)] = (
        "Red Blue Roll"
    )
    language: Annotated[
        Language, about("The screen's language. All but English are model-translated.")
    ] = "en"
    round_limit: Annotated[
        int, about("Rounds in a game, to keep a queue moving; 0 is no limit.", ge=0, le=1000)
    ] = 0
    quick: Annotated[
        bool, about("Whether goes are quick: no questions, and a mark that is touched is kept.")
    ] = False
    wording: Annotated[
        Literal["casino", "family"],
        about("Classic, with play money, or Family, with stars and no words from gambling."),
    ] = "casino"
    class_results: Annotated[
        bool, about("Whether the guests' menu offers the class results, as the service menu does.")
    ] = False


class Cabinet(Struct, frozen=True):
    """The buttons and lamps that you have built."""

    stations: Annotated[int, about("Pairs of red and blue buttons.", ge=1, le=4)] = 2
    input: Annotated[
        Literal["auto", "gpio", "keyboard", "usb"],
        about("Where presses come from; auto means the pins on a Pi, and otherwise the keys."),
    ] = "auto"
    lamps: Annotated[bool, about("Whether the lamp pins are driven.")] = True
    buttons_active_low: Annotated[
        bool, about("True if a button connects its pin to ground, false if to 3.3 V.")
    ] = True
    lamps_active_high: Annotated[
        bool, about("True if a lamp lights when its pin is high, false if when it is low.")
    ] = True
    service_code: Annotated[
        tuple[GuestButton, ...],
        about("Six or more presses that open the service menu; [] is no code.", max_length=32),
    ] = ()
    service_lock: Annotated[
        tuple[GuestButton, ...],
        about("Four or more presses that the service menu asks for; [] is none.", max_length=32),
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
    service: Annotated[Pin | None, about("The hidden button that opens the service menu.")] = 16
    credit: Annotated[Pin | None, about("The attendant's button that adds a credit.")] = None
    bundle: Annotated[Pin | None, about("The attendant's button that sells a bundle.")] = None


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
    service: Annotated[Key | None, about("The key that opens the service menu.")] = "f2"
    credit: Annotated[
        Key | None, about("The attendant's key that adds a credit, unless a button has it.")
    ] = "f3"
    bundle: Annotated[
        Key | None, about("The attendant's key that sells a bundle, unless a button has it.")
    ] = "f4"


class TableSettings(Struct, frozen=True):
    """The play money in the dice games."""

    starting_bank: Annotated[Amount, about("What each player starts with.")] = 100
    chips: Annotated[
        tuple[Amount, ...],
        about("The amounts that the red button steps through.", min_length=1, max_length=12),
    ] = (1, 5, 10, 25, 50, 100)
    maximum: Annotated[
        int, about("The largest bet on a spot, apart from odds; 0 is no limit.", ge=0, le=1_000_000)
    ] = 0
    currency: Annotated[str, about("The sign on amounts.", max_length=3)] = "$"

    def __post_init__(self) -> None:
        force_setattr(self, "chips", tuple(sorted(set(self.chips))))


class Timeouts(Struct, frozen=True):
    """What happens when nobody presses anything."""

    idle: Annotated[int, about("Seconds until a game ends as a cash-out.", ge=15, le=3600)] = 60
    rest: Annotated[
        int, about("Seconds of attract until the screen dims; 0 is never.", ge=0, le=86_400)
    ] = 900


class SoundSettings(Struct, frozen=True):
    """Effects, music and speech."""

    volume: Annotated[int, about("Loudness in percent; 0 is silent.", ge=0, le=100)] = 80
    music: Annotated[bool, about("Whether music plays.")] = True
    voice: Annotated[bool, about("Whether calls are spoken. They are always captioned.")] = True
    device: Annotated[
        str,
        about(
            "An ALSA device. Empty is the screen's HDMI on a Pi, or the system's choice.",
            max_length=200,
        ),
    ] = ""
    music_volume: Annotated[int, about("The music, in percent of volume.", ge=0, le=100)] = 100
    effects_volume: Annotated[int, about("The effects, in percent of volume.", ge=0, le=100)] = 100
    voice_volume: Annotated[int, about("The voice, in percent of volume.", ge=0, le=100)] = 100


class DisplaySettings(Struct, frozen=True):
    """The picture."""

    rotation: Annotated[
        Literal[0, 90, 180, 270], about("Degrees clockwise that the picture is turned.")
    ] = 0
    overscan: Annotated[
        int, about("A margin in percent, for a TV that cuts off the edges.", ge=0, le=10)
    ] = 0
    reduced_motion: Annotated[bool, about("Whether to calm the animation.")] = False
    font: Annotated[
        str, about("A .ttf or .otf file beside this one, for other scripts.", max_length=400)
    ] = ""


class AccessSettings(Struct, frozen=True):
    """Help for guests with different needs. The service menu can set it for one go or a day."""

    one_switch: Annotated[
        bool, about("Whether a highlight steps through the choices, and Roll takes one.")
    ] = False
    highlight_seconds: Annotated[
        float, about("How long that highlight stays on each choice.", ge=0.5, le=10)
    ] = 1.5
    slow: Annotated[bool, about("Whether every timer lasts twice as long.")] = False
    large_text: Annotated[bool, about("Whether the guests' screens have larger text.")] = False
    read_aloud: Annotated[
        bool, about("Whether the host reads out the rules, and what to press.")
    ] = True


MOST_PULSES = 200
_FREE = "free", "none", "off", "gratis", "gratuit", "gratuite", "gratuito", "kostenlos", "frei"
"""The prices that mean free play, in the kiosk's languages."""


class CreditSettings(Struct, frozen=True):
    """Paid goes. Charging for a game of chance with prizes is regulated in many places."""

    price: Annotated[
        str, about('What a go costs, such as "50p" or "1 ticket". Empty is free.', max_length=12)
    ] = ""
    bundle: Annotated[
        str, about('Several goes for less, such as "3 for £1". Empty is none.', max_length=32)
    ] = ""
    pin: Annotated[Pin | None, about("A GPIO pin for a coin acceptor; 4 is free.")] = None
    pin_active_low: Annotated[bool, about("True if a pulse is low, false if high.")] = True
    pulses: Annotated[
        int, about("The acceptor's pulses for one credit at this price.", ge=1, le=MOST_PULSES)
    ] = 1
    inhibit_pin: Annotated[
        Pin | None, about("A GPIO pin that is high while coins may be taken; 11 is free.")
    ] = None
    inhibit_relay: Annotated[
        bool, about("True if that pin works a relay on the acceptor's supply.")
    ] = False

    def __post_init__(self) -> None:
        price = self.price.strip()
        digits = set(filter(str.isdigit, price))
        free = price.lower().strip("¡! ") in _FREE or digits == {"0"}
        force_setattr(self, "price", "" if free else price)
        bundle = self.bundle.strip()
        off = bundle.lower() in ("none", "off", "no", "false", "0")
        force_setattr(self, "bundle", "" if off else bundle)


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
    access: AccessSettings = AccessSettings()
    credits: CreditSettings = CreditSettings()
    prizes: PrizeSettings = PrizeSettings()
    tickets: TicketSettings = TicketSettings()
    guests: GuestSettings = GuestSettings()
    web: WebSettings = WebSettings()
    link: LinkSettings = LinkSettings()
    wifi: WifiSettings = WifiSettings()
    game_settings: Mapping[str, Any] = {}
    """The settings that games have declared, by key. Read one with its `Setting.get`."""

    @property
    def networked(self) -> bool:
        """Whether the web pages, the link or Wi-Fi is switched on."""
        return self.web.enabled or self.link.on or self.wifi.mode != "off"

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
        others = {
            "prizes.pin": self.prizes.pin,
            "credits.pin": self.credits.pin,
            "credits.inhibit_pin": self.credits.inhibit_pin,
            ENABLE: self.tickets.enable_pin,
            NOTCH: self.tickets.notch_pin,
        }
        return wires | {key: pin for key, pin in others.items() if pin}

    @property
    def header_pin_hints(self) -> dict[str, int]:
        """The GPIO number that the operator may have meant, by setting key.

        It covers each pin that is not at its default and whose number is also a GPIO's position on
        the header.
        """
        usual = Settings(cabinet=Cabinet(stations=4)).wires
        usual |= {"prizes.pin": 25, "credits.pin": 4, "credits.inhibit_pin": 11}
        usual |= {ENABLE: 25, NOTCH: 15}
        moved = {key: pin for key, pin in self.wires.items() if pin != usual.get(key)}
        return {key: GPIO_AT[pin] for key, pin in moved.items() if pin in GPIO_AT}

    @property
    def key_names(self) -> dict[Button, str]:
        """The keyboard key of each button in use."""
        keys = self._in_use(self.keys)
        names = [name.lower() for name in keys.values()]
        usual = {CREDIT: Keys().credit, BUNDLE: Keys().bundle}
        taken = [each for each, name in usual.items() if names.count(name) > 1]
        return {each: name for each, name in keys.items() if each not in taken}

    def _in_use(self, table: Pins | Lamps | Keys) -> dict[Button, Any]:
        """Return a table's values by button, leaving out unused stations and values of "none"."""
        wires = dict(zip(table.__struct_encode_fields__, astuple(table), strict=True))
        return {
            each: wires[each] for each in (*self.buttons, SERVICE, *ATTENDANTS) if wires.get(each)
        }
