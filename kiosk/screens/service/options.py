"""The service pages for the settings that can be changed at the booth."""

from typing import Any, ClassVar, Self

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.games.registry import installed, title_of
from kiosk.operator import actions
from kiosk.resources.language import LANGUAGES
from kiosk.screens.service.page import ListPage, Row
from kiosk.settings.catalogue import SETTINGS


class SettingPage(ListPage, frozen=True):
    """A list of the values of one setting. Choosing one saves it."""

    KEY: ClassVar[str]
    """The setting's name, such as `sound.volume`."""
    VALUES: ClassVar[tuple[Any, ...]]

    def values(self, ctx: ScreenContext) -> tuple[Any, ...]:
        """Return the values on offer, which include the file's and the one in use."""
        in_file = SETTINGS[self.KEY].get(ctx.file_settings)
        return tuple(dict.fromkeys((*self.VALUES, in_file, self.current(ctx))))

    def label(self, value: Any, ctx: ScreenContext) -> str:
        """Return a value as the page shows it."""
        return str(value)

    def current(self, ctx: ScreenContext) -> Any:
        """Return the setting's value."""
        return SETTINGS[self.KEY].get(ctx.settings)

    def summary(self, ctx: ScreenContext) -> str:
        return self.label(self.current(ctx), ctx)

    def is_on(self, value: Any, ctx: ScreenContext) -> bool:
        """Return whether a value is marked as in use."""
        return bool(value == self.current(ctx))

    def with_value(self, value: Any, ctx: ScreenContext) -> Any:
        """Return what the setting becomes when this value is chosen."""
        return value

    def opened(self, update: ScreenUpdate) -> Self:
        chosen = [value for value in self.values(update) if self.is_on(value, update)]
        return self.on_row(str(chosen[0]), update) if chosen else super().opened(update)

    def note(self, ctx: ScreenContext) -> str:
        return _("Your choice is saved. It holds until someone changes it in kiosk.toml.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [
            Row(str(value), self.label(value, ctx), _("In use") if self.is_on(value, ctx) else "")
            for value in self.values(ctx)
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        value = next(value for value in self.values(update) if str(value) == option)
        actions.change_settings({self.KEY: self.with_value(value, update)}, update)
        return self


class Volume(SettingPage, frozen=True):
    """The page that sets the volume, with music to judge it by."""

    TITLE = N_("Volume")
    MUSIC = cues.ATTRACT
    KEY = "sound.volume"
    VALUES = tuple(range(0, 101, 10))


class MusicVolume(Volume, frozen=True):
    """The page that sets the music's share of the volume."""

    TITLE = N_("Music")
    KEY = "sound.music_volume"


class EffectsVolume(Volume, frozen=True):
    """The page that sets the effects' share of the volume, and plays one."""

    TITLE = N_("Effects")
    KEY = "sound.effects_volume"

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        update.play(cues.WIN)
        return super().choose(option, update)


class VoiceVolume(Volume, frozen=True):
    """The page that sets the voice's share of the volume, and speaks a line."""

    TITLE = N_("Voice")
    KEY = "sound.voice_volume"

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        update.sounds.append(cues.WELL_PLAYED)
        return super().choose(option, update)


class SoundMix(ListPage, frozen=True):
    """The list of the three separate volumes."""

    TITLE = N_("Sound mix")
    MUSIC = cues.ATTRACT
    PAGES: ClassVar[dict[str, type[Volume]]] = {
        "music": MusicVolume,
        "effects": EffectsVolume,
        "voice": VoiceVolume,
    }

    def summary(self, ctx: ScreenContext) -> str:
        return " / ".join(row.value for row in self.options(ctx))

    def note(self, ctx: ScreenContext) -> str:
        return _("Each is a percentage of the volume.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [Row(name, _(page.TITLE), page().summary(ctx)) for name, page in self.PAGES.items()]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return self.PAGES[option](parent=self).opened(update)


class SoundOutput(SettingPage, frozen=True):
    """The page that chooses the sound device, and plays a test sound on it."""

    TITLE = N_("Sound output")
    MUSIC = cues.ATTRACT
    KEY = "sound.device"

    def values(self, ctx: ScreenContext) -> tuple[str, ...]:
        named = ctx.file_settings.sound.device, self.current(ctx)
        return tuple(dict.fromkeys(("", *ctx.sensors.sound_outputs(), *named)))

    def label(self, value: str, ctx: ScreenContext) -> str:
        return ctx.sensors.sound_outputs().get(value, value[-24:]) or _("Automatic")

    def note(self, ctx: ScreenContext) -> str:
        return _("Choose one to hear a test sound. On a Pi, Automatic is the screen’s HDMI.")

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        update.play(cues.FANFARE)
        return super().choose(option, update)


class Language(SettingPage, frozen=True):
    """The page that chooses the language."""

    TITLE = N_("Language")
    KEY = "booth.language"
    VALUES = tuple(LANGUAGES)

    def label(self, value: str, ctx: ScreenContext) -> str:
        return LANGUAGES[value]

    def note(self, ctx: ScreenContext) -> str:
        return _("Spanish, French and German are model-translated, with captions and no voice.")


class RoundLimit(SettingPage, frozen=True):
    """The page that sets the most rounds in a game. 0 is no limit."""

    TITLE = N_("Round limit")
    KEY = "booth.round_limit"
    VALUES = (0, 3, 5, 10, 15, 20, 30)

    def label(self, value: int, ctx: ScreenContext) -> str:
        return str(value) if value else _("None")

    def values(self, ctx: ScreenContext) -> tuple[int, ...]:
        """Return the limits on offer. A paid or quick go always has one."""
        limited = ctx.settings.credits.price or ctx.settings.booth.quick
        return tuple(value for value in super().values(ctx) if value or not limited)


class Games(SettingPage, frozen=True):
    """The page that switches each game on or off. The last one on cannot be switched off."""

    TITLE = N_("Games")
    KEY = "booth.games"

    def values(self, ctx: ScreenContext) -> tuple[str, ...]:
        return tuple(installed().plugins)

    def current(self, ctx: ScreenContext) -> tuple[str, ...]:
        # Read the setting itself, so that a game disabled by a fault still shows as on.
        plugins, _failures, menu = installed()
        return tuple(dict.fromkeys(filter(plugins.__contains__, menu.get(ctx.settings))) or plugins)

    def label(self, value: str, ctx: ScreenContext) -> str:
        return title_of(value)

    def summary(self, ctx: ScreenContext) -> str:
        return f"{len(self.current(ctx))} / {len(self.values(ctx))}"

    def is_on(self, value: str, ctx: ScreenContext) -> bool:
        return value in self.current(ctx)

    def with_value(self, value: str, ctx: ScreenContext) -> tuple[str, ...]:
        others = tuple(name for name in self.current(ctx) if name != value)
        return others if others and self.is_on(value, ctx) else (*others, value)
