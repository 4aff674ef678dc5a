"""The settings that can be changed at the booth."""

from operator import attrgetter
from typing import Any, ClassVar

from kiosk.flow.screen import Screen
from kiosk.flow.turn import Moment, Turn
from kiosk.games import NAMES
from kiosk.games.game import game_named
from kiosk.language import LANGUAGES, N_, _
from kiosk.screens.service.page import Picker, Row
from kiosk.settings.choices import choose


class Option(Picker, frozen=True):
    KEY: ClassVar[str]
    VALUES: ClassVar[tuple[Any, ...]]

    def values(self, moment: Moment) -> tuple[Any, ...]:
        return self.VALUES

    def label(self, value: Any, moment: Moment) -> str:
        return str(value)

    def current(self, moment: Moment) -> Any:
        return attrgetter(self.KEY)(moment.settings)

    def summary(self, moment: Moment) -> str:
        return self.label(self.current(moment), moment)

    def is_on(self, value: Any, moment: Moment) -> bool:
        return bool(value == self.current(moment))

    def with_value(self, value: Any, moment: Moment) -> Any:
        return value

    def opened(self, turn: Turn) -> "Option":
        chosen = (at for at, value in enumerate(self.values(turn)) if self.is_on(value, turn))
        return self.but(cursor=next(chosen, 0))

    def note(self, moment: Moment) -> str:
        return _("Your choice is saved. It holds until someone changes it in kiosk.toml.")

    def options(self, moment: Moment) -> list[Row]:
        return [
            Row(
                str(value),
                self.label(value, moment),
                _("In use") if self.is_on(value, moment) else "",
            )
            for value in self.values(moment)
        ]

    def choose(self, option: str, turn: Turn) -> Screen:
        value = next(value for value in self.values(turn) if str(value) == option)
        turn.keep(choose(turn.file, self.KEY, self.with_value(value, turn)))
        return self


class Volume(Option, frozen=True):
    TITLE = N_("Volume")
    MUSIC = "attract"
    KEY = "sound.volume"
    VALUES = tuple(range(0, 101, 10))


class SoundOutput(Option, frozen=True):
    TITLE = N_("Sound output")
    MUSIC = "attract"
    KEY = "sound.device"

    def values(self, moment: Moment) -> tuple[str, ...]:
        named = moment.file.sound.device, self.current(moment)
        return tuple(dict.fromkeys(("", *moment.gauges.sound_outputs(), *named)))

    def label(self, value: str, moment: Moment) -> str:
        return moment.gauges.sound_outputs().get(value, value[-24:]) or _("Automatic")

    def note(self, moment: Moment) -> str:
        return _("Choose one to hear a test sound. On a Pi, Automatic is the screen’s HDMI.")

    def choose(self, option: str, turn: Turn) -> Screen:
        turn.play("fanfare")
        return super().choose(option, turn)


class Language(Option, frozen=True):
    TITLE = N_("Language")
    KEY = "booth.language"
    VALUES = tuple(LANGUAGES)

    def label(self, value: str, moment: Moment) -> str:
        return LANGUAGES[value]

    def note(self, moment: Moment) -> str:
        return _("Spanish, French and German are model-translated, with captions and no voice.")


class RoundLimit(Option, frozen=True):
    TITLE = N_("Round limit")
    KEY = "booth.round_limit"
    VALUES = (0, 3, 5, 10, 15, 20, 30)

    def label(self, value: int, moment: Moment) -> str:
        return str(value) if value else _("None")


class Games(Option, frozen=True):
    """Each game is switched on or off, except the last one on."""

    TITLE = N_("Games")
    KEY = "booth.games"
    VALUES = NAMES

    def label(self, value: str, moment: Moment) -> str:
        return _(game_named(value).TITLE)

    def summary(self, moment: Moment) -> str:
        return f"{len(self.current(moment))} / {len(NAMES)}"

    def is_on(self, value: str, moment: Moment) -> bool:
        return value in self.current(moment)

    def with_value(self, value: str, moment: Moment) -> tuple[str, ...]:
        others = tuple(name for name in self.current(moment) if name != value)
        return others if others and self.is_on(value, moment) else (*others, value)
