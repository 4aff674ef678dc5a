"""The `kiosk` command. Each subcommand imports what it needs, since start-up time counts."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from kiosk.errors import BadLine, CannotStart
from kiosk.records.errors import RecordsError
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source

_SMALLEST, _LARGEST = 240, 7680
_LOCAL_SETTINGS = "kiosk.toml"


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(level=logging.INFO, format="%(levelname)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The console may lack a title's letters.
    args = _parser().parse_args(argv, argparse.Namespace(config=None, data_dir=None, size=None))
    try:
        status = args.run(args) or 0
        print(end="", flush=True)
        return status
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try the output again at exit.
        if isinstance(error, BrokenPipeError):  # As under `| head`, which has all that it wants.
            return 141
        print(f"kiosk: {error}", file=sys.stderr)
        return 1
    except (SettingsError, BadLine, CannotStart, RecordsError) as error:
        print(f"kiosk: {error}", file=sys.stderr)
        return 2 if isinstance(error, SettingsError | BadLine) else 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    def options(parser: argparse.ArgumentParser, *names: str) -> argparse.ArgumentParser:
        """An option that several commands share may come before or after the command."""
        for name in names:
            kind, value, about = _SHARED[name]
            parser.add_argument(
                name, type=kind, metavar=value, help=about, default=argparse.SUPPRESS
            )
        return parser

    parser = argparse.ArgumentParser(prog="kiosk", description="Red Blue Roll: plays the games.")
    options(parser, *_SHARED).set_defaults(run=_play)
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
    parser.add_argument(
        "--version", action="store_const", dest="run", const=_version, help="print the version"
    )
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")

    replay = options(commands.add_parser("replay", help="play a script with no display"), *_SHARED)
    replay.add_argument("script", metavar="FILE", help="the script, or - for standard input")
    replay.add_argument("--seed", type=int, default=0, metavar="N", help="for the dice (default 0)")
    replay.set_defaults(run=_replay)

    stats = options(commands.add_parser("stats", help="print the books"), "--data-dir")
    stats.add_argument(
        "--csv",
        nargs="?",
        const="-",
        metavar="FILE",
        help="export them, by default to standard output",
    )
    stats.set_defaults(run=_stats)

    doctor = commands.add_parser(
        "doctor", help="check the machine, and give the cure for each fault"
    )
    options(doctor, "--config", "--data-dir").set_defaults(run=_doctor)
    commands.add_parser("settings", help="print a commented settings file").set_defaults(
        run=_template
    )
    return parser


def _size(text: str) -> tuple[int, int]:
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
}


def _local_settings() -> Path | None:
    """`kiosk.toml` in the working folder. One that Notepad gave a `.txt` counts, to be named."""
    names = _LOCAL_SETTINGS, f"{_LOCAL_SETTINGS}.txt"
    return Path(_LOCAL_SETTINGS) if any(map(os.path.exists, names)) else None


def _folder(args: argparse.Namespace) -> Path:
    from kiosk.records.folder import default_folder

    folder: Path = args.data_dir or default_folder()
    return folder


def _play(args: argparse.Namespace) -> None:
    from kiosk.launch import Options, launch

    config = args.config or _local_settings()
    launch(Options(config, args.data_dir, args.size, args.input, args.fullscreen, args.booth))


def _replay(args: argparse.Namespace) -> None:
    from kiosk.replay import replay
    from kiosk.settings.load import load
    from kiosk.virtual import VirtualKiosk

    settings = load(args.config) if args.config else Settings()
    source = sys.stdin.fileno() if args.script == "-" else args.script
    try:
        lines = open(source, encoding="utf-8-sig")  # noqa: PTH123, SIM115 - it may be a descriptor
    except OSError as error:
        raise BadLine(f"{args.script}: {error.strerror}") from None
    size = args.size or (1280, 720)
    kiosk = VirtualKiosk(
        settings, size=size, folder=args.data_dir, seed=args.seed, source=Source(args.config)
    )
    try:
        with lines, closing(kiosk):
            replay(lines, kiosk, sys.stdout)
    except UnicodeDecodeError:
        raise BadLine(f"{args.script} is not UTF-8 text. Save it again as UTF-8.") from None


def _stats(args: argparse.Namespace) -> None:
    from io import StringIO

    from kiosk.records.report import export_csv, report

    if not args.csv:
        print(report(_folder(args)))
        return
    export_csv(_folder(args), table := StringIO())
    if args.csv == "-":
        sys.stdout.buffer.write(table.getvalue().encode())
    else:
        Path(args.csv).write_bytes(table.getvalue().encode())


def _doctor(args: argparse.Namespace) -> int:
    from kiosk.doctor import BOOTH_SETTINGS, examine

    local = None if BOOTH_SETTINGS.exists() else _local_settings()
    return examine(args.config or local, _folder(args))


def _template(args: argparse.Namespace) -> None:
    from kiosk.settings.document import commented_file

    sys.stdout.buffer.write(commented_file().encode())


def _version(args: argparse.Namespace) -> None:
    from importlib.metadata import version

    print(f"red-blue-roll {version('red-blue-roll')}")
