"""Declares sounds and sprites by name. The objects say where the files are, and load none."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct

Voice = Literal["host", "house"]
"""A speaker: the fox who hosts every game, or the cat who is the House."""
MASCOTS = {1: "bear", 2: "rabbit", 3: "frog", 4: "pig"}
FACE_LINES = {"frog": (-62, -18), "pig": (0, 8)}
"""How far below their usual places a mascot's eyes and mouth are drawn."""
"""The animal that stands for each seat."""
_PER_LETTER, _PER_LINE = 0.055, 0.35
"""The estimated seconds of speech."""


class Cue(Struct, frozen=True):
    """A sound. `name` is its file's name, and what `kiosk replay` calls it."""

    name: str
    sounds: Path
    """The `sounds` folder of the kiosk or the game that it belongs to."""


class Effect(Cue, frozen=True):
    """A short sound, which is held in memory."""

    @property
    def file(self) -> Path:
        return self.sounds / "effects" / f"{self.name}.ogg"


class Music(Cue, frozen=True):
    """A tune that loops."""

    @property
    def file(self) -> Path:
        return self.sounds / "music" / f"{self.name}.ogg"


class Line(Cue, frozen=True):
    """A line that is captioned, and spoken in the languages that have a recording."""

    text: str
    """The untranslated caption."""
    voice: Voice
    """Who speaks it."""
    about: str = ""
    """The untranslated name that fills any `{player}` in the text."""

    def words(self, translate: Callable[[str], str] = str) -> str:
        """Return the caption with the name filled in. By default it is in English."""
        text = translate(self.text)
        return text.format(player=translate(self.about)) if self.about else text

    @property
    def seconds(self) -> float:
        """About how long it takes to say. It is the same with the sound off."""
        return _PER_LINE + _PER_LETTER * len(self.words())

    def file(self, language: str) -> Path:
        """Return the path of its recording in this language, which may not exist."""
        return self.sounds / "voice" / language / f"{self.name}.ogg"


Lines = tuple[Line, ...]
"""Alternative lines for one occasion. `Commentary` picks one that has not been heard."""


class Sprite(Struct, frozen=True):
    """A picture, stored as a PNG with one pixel to each layout unit."""

    file: Path


class Drawing(Struct, frozen=True):
    """A picture in named parts that share one origin, such as a character's head and arms."""

    folder: Path

    @property
    def index(self) -> Path:
        """The file that gives each part's x, y, width and height, in layout units."""
        return self.folder / "parts.json"


EFFECTS: list[Effect] = []
"""Every effect that the kiosk or a game has declared."""
MUSIC: list[Music] = []
"""Every tune that the kiosk or a game has declared."""
LINES: list[Line] = []
"""Every line that the kiosk or a game has declared."""
SPRITE_FILES: list[Path] = []
"""The file of every sprite that has been declared."""


class Assets:
    """A folder with `sounds/`, `sprites/` and `locale/` in it, any of which may be absent."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def effect(self, name: str) -> Effect:
        """Declare `sounds/effects/NAME.ogg`."""
        EFFECTS.append(Effect(name, self.folder / "sounds"))
        return EFFECTS[-1]

    def music(self, name: str) -> Music:
        """Declare `sounds/music/NAME.ogg`."""
        MUSIC.append(Music(name, self.folder / "sounds"))
        return MUSIC[-1]

    def line(self, name: str, text: str, voice: Voice = "host") -> Line:
        """Declare a caption, with its recordings in `sounds/voice/LANGUAGE/NAME.ogg`."""
        return self._pool(name, (text,), voice)[0]

    def lines(self, name: str, *texts: str, voice: Voice = "host") -> Lines:
        """Declare a pool of lines, which are called `NAME`, `NAME-2`, `NAME-3` and so on."""
        return self._pool(name, texts, voice)

    def lines_about(self, name: str, *texts: str) -> dict[int, Lines]:
        """Declare a pool of the host's lines for each seat, from texts with `{player}` in them.

        The bear's are called `NAME-bear`, `NAME-bear-2` and so on.
        """
        return {
            seat: self._pool(f"{name}-{animal}", texts, "host", animal.capitalize())
            for seat, animal in MASCOTS.items()
        }

    def _pool(self, name: str, texts: tuple[str, ...], voice: Voice, about: str = "") -> Lines:
        names = (f"{name}-{count + 1}" if count else name for count in range(len(texts)))
        sounds = self.folder / "sounds"
        pool = tuple(
            Line(it, sounds, text, voice, about) for it, text in zip(names, texts, strict=True)
        )
        LINES.extend(pool)
        return pool

    def sprite(self, name: str) -> Sprite:
        """Declare `sprites/NAME.png`."""
        SPRITE_FILES.append(self.folder / "sprites" / f"{name}.png")
        return Sprite(SPRITE_FILES[-1])

    def drawing(self, name: str) -> Drawing:
        """Declare the parts in `sprites/NAME/`."""
        drawing = Drawing(self.folder / "sprites" / name)
        SPRITE_FILES.append(drawing.index)
        return drawing


_IN_A_WHEEL, _IN_A_CHECKOUT = (folder / "assets" for folder in Path(__file__).parents[1:3])
SHARED = Assets(_IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CHECKOUT)
"""The kiosk's own assets, as opposed to a game's."""
