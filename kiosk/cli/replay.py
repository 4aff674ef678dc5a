"""`kiosk replay`: plays a script, line by line, against the virtual kiosk."""

import json
import logging
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from inspect import signature
from pathlib import Path
from typing import TextIO, TypeVar

import pygame

from kiosk.core import Button
from kiosk.core.buttons import PAYMENTS, SERVICE
from kiosk.errors import BadLine, CommandError
from kiosk.games.registry import game_named, installed
from kiosk.host.modes import Size
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.load import absent_games, parse, read
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source

Word = TypeVar("Word", bound=str)

LONGEST_WAIT = 86_400
LONGEST_LINE = 10_000


class Script:
    """The commands of a script. Each public method is one, and its docstring is its usage."""

    def __init__(self, kiosk: VirtualKiosk, out: TextIO) -> None:
        self._kiosk, self._out = kiosk, out
        self._settings = kiosk.app.services.autosave.settings

    def game(self, name: str, players: str = "1") -> None:
        """game NAME [PLAYERS]"""
        game = game_named(_one_of(name, installed().plugins, "game"))
        seats = max(self._settings.cabinet.stations, 2 if game.ONE_STATION else 1)
        most = min(seats, game.MOST_PLAYERS)
        self._kiosk.start(name, _number(players, most, "number of players"))

    def dice(self, first: str, second: str) -> None:
        """dice A B"""
        self._kiosk.rng.fix_next_dice((_number(first, 6, "face"), _number(second, 6, "face")))

    def tap(self, button: Button) -> None:
        """tap BUTTON"""
        self._kiosk.tap(self._button(button))

    def down(self, button: Button) -> None:
        """down BUTTON"""
        self._kiosk.edge(self._button(button), down=True)

    def up(self, button: Button) -> None:
        """up BUTTON"""
        self._kiosk.edge(self._button(button), down=False)

    def card(self, number: str) -> None:
        """card NUMBER"""
        if not (number.isascii() and number.isdigit()):
            raise BadLine("a card's number is digits only, such as 0012345678")
        self._kiosk.card(number)

    def wait(self, seconds: str) -> None:
        """wait SECONDS"""
        try:
            valid = 0 <= float(seconds) <= LONGEST_WAIT
        except ValueError:
            valid = False
        if not valid:
            raise BadLine(f"a wait is from 0 to {LONGEST_WAIT} seconds, such as 1.5")
        self._kiosk.wait(float(seconds))

    def settle(self) -> None:
        """settle"""
        self._kiosk.settle()

    def shot(self, file: str) -> None:
        """shot FILE.png"""
        path = Path(file.strip("\"'"))
        if path.suffix.lower() != ".png":
            raise BadLine("the file's name must end in .png")
        try:
            pygame.image.save(self._kiosk.shot(), path)
        except (OSError, ValueError, pygame.error) as error:
            raise BadLine(f"the picture cannot be saved: {error}") from None

    def state(self) -> None:
        """state"""
        print(json.dumps(self._kiosk.state()), file=self._out, flush=True)

    def _button(self, name: str) -> Button:
        return _one_of(name, (*self._settings.buttons, SERVICE, *PAYMENTS), "button")


WORDS = [word for word in vars(Script) if not word.startswith("_")]
_SIGNATURES = {word: signature(getattr(Script, word)) for word in WORDS}


def _one_of(word: str, known: Collection[Word], what: str) -> Word:
    for each in known:
        if each == word:
            return each
    raise BadLine(f"the {what} must be one of {', '.join(known)}")


def _number(word: str, most: int, what: str) -> int:
    return int(_one_of(word, [str(number) for number in range(1, most + 1)], what))


def replay(file: TextIO, kiosk: VirtualKiosk, out: TextIO) -> None:
    """Play each line. Blank lines are skipped, and a `#` that starts a word starts a comment."""
    script = Script(kiosk, out)
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            raise BadLine(f"line {number} is over the limit of {LONGEST_LINE:,} characters")
        text = f" {line}".replace("\t", " ").partition(" #")[0].strip()
        try:
            if text:
                _play(script, text)
        except BadLine as error:
            raise BadLine(f"line {number}: {text[:80]}: {error}") from None


def _play(script: Script, text: str) -> None:
    word, *arguments = text.lower().split()
    if word == "shot":
        arguments = text.split(maxsplit=1)[1:]
    action: Callable[..., None] = getattr(script, _one_of(word, WORDS, "first word"))
    try:
        _SIGNATURES[word].bind(script, *arguments)
    except TypeError:
        raise BadLine(f"write it as: {action.__doc__}") from None
    action(*arguments)


class _Exceptions(logging.Handler):
    """Keeps the first exception that is logged."""

    first = ""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and not self.first:
            self.first = f"{record.getMessage()}: {record.exc_info[1]!r}"


@contextmanager
def _failing_after_exceptions() -> Iterator[None]:
    """Raise `CommandError` at the end if the kiosk has logged an exception and carried on."""
    log, exceptions = logging.getLogger("kiosk"), _Exceptions()
    log.addHandler(exceptions)
    try:
        yield
    finally:
        log.removeHandler(exceptions)
    if exceptions.first:
        raise CommandError(f"{exceptions.first}. Its traceback is above.")


def run(
    script: str,
    config: Path | None,
    folder: Path | None,
    size: Size | None,
    seed: int,
    stick: Path | None,
) -> None:
    """Play the script in a file or, for `-`, on standard input."""
    installed()
    text = read(config) if config else ""
    settings = parse(text, config) if config else Settings()
    origin = Source(config, absent_games=absent_games(text))
    source = sys.stdin.fileno() if script == "-" else script
    try:
        lines = open(source, encoding="utf-8-sig")  # noqa: PTH123, SIM115 - it may be a descriptor
    except OSError as error:
        raise BadLine(f"{script}: {error.strerror}") from None
    size = size or (1280, 720)
    try:
        with lines, _failing_after_exceptions():
            kiosk = VirtualKiosk(
                settings, size=size, folder=folder, seed=seed, source=origin, stick=stick
            )
            with closing(kiosk):
                replay(lines, kiosk, sys.stdout)
    except UnicodeDecodeError:
        raise BadLine(f"{script} is not UTF-8 text. Save it again as UTF-8.") from None
