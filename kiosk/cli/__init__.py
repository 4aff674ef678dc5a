"""The `kiosk` command. Each subcommand imports what it needs, since start-up time counts."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.errors import BadLine, CommandError
from kiosk.settings.errors import SettingsError
from kiosk.storage.folder import default_folder

_SMALLEST, _LARGEST = 240, 7680
_LOCAL_SETTINGS = "kiosk.toml"


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(level=logging.INFO, format="%(levelname)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The console may lack a title's letters.
    args = _parser().parse_args(
        argv, argparse.Namespace(config=None, data_dir=None, size=None, stick=None)
    )
    try:
        status = _run(args) or 0
        print(end="", flush=True)
        return status
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try the output again at exit.
        if isinstance(error, BrokenPipeError):  # As under `| head`, which has all that it wants.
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
            kind, value, about = _SHARED[name]
            parser.add_argument(
                name, type=kind, metavar=value, help=about, default=argparse.SUPPRESS
            )
        return parser

    parser = argparse.ArgumentParser(prog="kiosk", description="Red Blue Roll: plays the games.")
    options(parser, *_SHARED)
    parser.add_argument(
        "--input",
        choices=("auto", "gpio", "keyboard", "usb"),
        help="where presses come from (auto: the pins on a Pi, and otherwise the keys)",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 switches")
    parser.add_argument(
        "--booth",
        action="store_true",
        help="run unattended: wait out faults, and show them on screen",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND", dest="command")

    replay = options(commands.add_parser("replay", help="play a script with no display"), *_SHARED)
    replay.add_argument("script", metavar="FILE", help="the script, or - for standard input")
    replay.add_argument("--seed", type=int, default=0, metavar="N", help="for the dice (default 0)")

    stats = commands.add_parser("stats", help="print the books, or write a report")
    options(stats, "--config", "--data-dir")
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

    doctor = commands.add_parser(
        "doctor", help="check the machine, and give the cure for each fault"
    )
    options(doctor, "--config", "--data-dir")
    commands.add_parser("settings", help="print a commented settings file")
    new = commands.add_parser("new", help="write a small game of your own, to build on")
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


_SHARED: dict[str, tuple[Callable[[str], object], str, str]] = {
    "--config": (Path, "FILE", "the settings file (default: ./kiosk.toml, except in replay)"),
    "--data-dir": (Path, "DIR", "where the records are kept"),
    "--size": (_size, "WxH", "the window's size"),
    "--stick": (Path, "FOLDER", "a folder in place of a USB stick (on a laptop: ~/kiosk-stick)"),
}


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
        case "settings":
            from kiosk.cli import settings

            settings.run()
        case "new":
            from kiosk.cli import new

            new.run(args.name)
        case "doctor":
            from kiosk.cli import doctor

            local = None if doctor.BOOTH_SETTINGS.exists() else _local_settings()
            return doctor.run_checks(args.config or local, args.data_dir or default_folder())
        case _:
            gc.disable()  # Start-up makes little garbage, and looking for it takes a tenth longer.
            from kiosk.cli.play import Options, run

            config = args.config or _local_settings()
            run(
                Options(
                    config,
                    args.data_dir,
                    args.size,
                    args.input,
                    args.fullscreen,
                    args.booth,
                    args.stick,
                )
            )
    return None


def _local_settings() -> Path | None:
    """Return `./kiosk.toml` if it is there, or if Notepad saved it as `.txt`, to be told so."""
    names = _LOCAL_SETTINGS, f"{_LOCAL_SETTINGS}.txt"
    return Path(_LOCAL_SETTINGS) if any(map(os.path.exists, names)) else None
