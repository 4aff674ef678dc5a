"""The `kiosk` command. Each subcommand imports what it needs, since start-up time counts."""

import argparse
import gc
import io
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.errors import BadLine, CommandError
from kiosk.host.memory import without
from kiosk.settings.errors import SettingsError
from kiosk.storage.folder import default_folder

_SMALLEST, _LARGEST = 240, 7680
_LOCAL_SETTINGS = "kiosk.toml"
_SLOW_PYGAME = "pygame._debug", "pygame.system", "pygame.mixer", "pygame.mixer_music"
"""The parts of pygame that would delay the title, which needs none of them."""


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(level=logging.INFO, format="%(levelname)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Escape any letters that the console cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv, argparse.Namespace(**dict.fromkeys(map(_dest, _SHARED))))
    for name in _without_effect(args):
        print(f"kiosk: {name} has no effect on `kiosk {args.command}`.", file=sys.stderr)
    try:
        status = _run(args) or 0
        print(end="", flush=True)
        return status
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Close it now, or Python would retry the failed write at exit.
        if isinstance(error, BrokenPipeError):  # The reader has quit early, as `| head` does.
            return 141
        print(f"kiosk: {error}", file=sys.stderr)
        return 1
    except (SettingsError, BadLine, CommandError) as error:
        print(f"kiosk: {error}", file=sys.stderr)
        return 2 if isinstance(error, SettingsError | BadLine) else 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    def options(parser: argparse.ArgumentParser, *names: str) -> argparse.ArgumentParser:
        """Add shared options to a parser. They may come before or after the command."""
        for name in names:
            parser.add_argument(name, default=argparse.SUPPRESS, **_SHARED[name])
        return parser

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return options(commands.add_parser(name, help=about), *_TAKES[name])

    parser = argparse.ArgumentParser(prog="kiosk", description="Red Blue Roll: plays the games.")
    options(parser, *_SHARED)
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND", dest="command")

    replay = command("replay", "play a script with no display")
    replay.add_argument("script", metavar="FILE", help="the script, or - for standard input")
    replay.add_argument("--seed", type=int, default=0, metavar="N", help="for the dice (default 0)")

    stats = command("stats", "print the books, or write a report")
    stats.add_argument(
        "--csv",
        nargs="?",
        const="-",
        metavar="FILE",
        help="export them, by default to standard output",
    )
    stats.add_argument(
        "--report",
        nargs="?",
        const=".",
        metavar="FILE",
        help="write a web page, and the CSV beside it, as FILE.html or into a folder (default: .)",
    )
    stats.add_argument(
        "--merge",
        nargs="+",
        action="extend",
        type=Path,
        metavar="CSV",
        help="add up these cabinets' exports, or a folder of them, in place of the records here",
    )

    badges = command("badges", "write the guests' badges, with barcodes, as a page to print")
    badges.add_argument(
        "page", nargs="?", default=".", type=Path, metavar="FILE", help="default: ./badges.html"
    )
    badges.add_argument("--list", type=Path, metavar="CSV", help="print only this list's guests")

    web = command("web", "serve the board and the operator's page, and link to other cabinets")
    web.add_argument("--port", type=_port, metavar="N", help="default: web.port, which is 8080")
    web.add_argument("--host", metavar="ADDRESS", help="listen on only this address of the machine")
    # The kiosk and its unit give this, for a process that does only what the settings switch on.
    web.add_argument("--managed", action="store_true", help=argparse.SUPPRESS)

    command("doctor", "check the machine, and give the cure for each fault")
    command("settings", "print a commented settings file")
    new = command("new", "write a small game of your own, to build on")
    new.add_argument("name", metavar="NAME", help="its name and its folder, such as lucky-pig")
    return parser


def _size(text: str) -> tuple[int, int]:
    """Parse a size such as 1280x720."""
    w, _, h = text.lower().replace("×", "x").partition("x")
    if not all(
        side.isdecimal() and len(side) < 9 and _SMALLEST <= int(side) <= _LARGEST for side in (w, h)
    ):
        raise argparse.ArgumentTypeError(
            f"write it like 1280x720, each from {_SMALLEST} to {_LARGEST}"
        )
    return int(w), int(h)


def _port(text: str) -> int:
    """Parse a TCP port. 0 is any that is free."""
    if not (text.isdecimal() and len(text) < 6 and int(text) < 2**16):
        raise argparse.ArgumentTypeError("write a number from 0 to 65535")
    return int(text)


_SHARED: dict[str, dict[str, Any]] = {
    "--config": {
        "type": Path,
        "metavar": "FILE",
        "help": "the settings file (default: ./kiosk.toml, except in replay)",
    },
    "--data-dir": {"type": Path, "metavar": "DIR", "help": "where the records are kept"},
    "--size": {"type": _size, "metavar": "WxH", "help": "the window's size"},
    "--stick": {
        "type": Path,
        "metavar": "FOLDER",
        "help": "a folder in place of a USB stick (on a laptop: ~/kiosk-stick)",
    },
    "--input": {
        "choices": ("auto", "gpio", "keyboard", "usb"),
        "help": "where presses come from (auto: the pins on a Pi, and otherwise the keys)",
    },
    "--fullscreen": {"action": "store_true", "help": "fill the screen; F11 switches"},
    "--web": {"action": "store_true", "help": "also serve the board and the operator's page"},
    "--booth": {
        "action": "store_true",
        "help": "run unattended: wait out faults, and show them on screen",
    },
}
"""The options for playing, each with its arguments for `add_argument`."""
_TAKES = {
    "replay": ("--config", "--data-dir", "--size", "--stick"),
    "stats": ("--config", "--data-dir"),
    "badges": ("--config", "--data-dir"),
    "web": ("--config", "--data-dir", "--booth"),
    "doctor": ("--config", "--data-dir", "--input", "--booth"),
    "settings": (),
    "new": (),
}
"""The options in `_SHARED` that each of the other commands uses."""


def _dest(option: str) -> str:
    """Return the name under which argparse keeps an option's value."""
    return option.removeprefix("--").replace("-", "_")


def _without_effect(args: argparse.Namespace) -> list[str]:
    """Return the options that were given, but that this command ignores."""
    followed = _TAKES.get(args.command, _SHARED)
    return [name for name in _SHARED if getattr(args, _dest(name)) and name not in followed]


def _run(args: argparse.Namespace) -> int | None:
    """Run the command, and return its exit status if it has one."""
    match args.command:
        case _ if args.version:
            from importlib.metadata import version

            print(f"red-blue-roll {version('red-blue-roll')}")
        case "replay":
            from kiosk.cli import replay

            replay.run(args.script, args.config, args.data_dir, args.size, args.seed, args.stick)
        case "stats":
            from kiosk.cli import stats

            folder, config = args.data_dir or default_folder(), args.config or _local_settings()
            stats.run(folder, config, csv=args.csv, page=args.report, merging=args.merge or ())
        case "badges":
            from kiosk.cli import badges

            folder, config = args.data_dir or default_folder(), args.config or _local_settings()
            badges.run(folder, config, args.page, args.list)
        case "web":
            from kiosk.cli import web

            folder, config = args.data_dir or default_folder(), args.config or _local_settings()
            booth, managed = bool(args.booth), args.managed
            web.run(folder, config, host=args.host, port=args.port, booth=booth, managed=managed)
        case "settings":
            from kiosk.cli import settings

            settings.run()
        case "new":
            from kiosk.cli import new

            new.run(args.name)
        case "doctor":
            from kiosk.cli import doctor

            local = None if doctor.BOOTH_SETTINGS.exists() else _local_settings()
            config, folder = args.config or local, args.data_dir or default_folder()
            return doctor.run_checks(config, folder, device=args.input, booth=bool(args.booth))
        case _:
            gc.disable()  # Skip garbage collection, which would make start-up a tenth slower.
            with without(*_SLOW_PYGAME):
                from kiosk.cli.play import Options, run

            config = args.config or _local_settings()
            run(
                Options(
                    config,
                    args.data_dir,
                    args.size,
                    args.input,
                    bool(args.fullscreen),
                    bool(args.booth),
                    args.stick,
                    bool(args.web),
                )
            )
    return None


def _local_settings() -> Path | None:
    """Return `./kiosk.toml` if it exists, or if Notepad saved it with `.txt` added.

    In the second case, loading it then reports the wrong name.
    """
    names = _LOCAL_SETTINGS, f"{_LOCAL_SETTINGS}.txt"
    return Path(_LOCAL_SETTINGS) if any(map(os.path.exists, names)) else None
