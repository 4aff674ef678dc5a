"""`kiosk new NAME`: writes a small, complete game into the folder NAME."""

import keyword
import re
import shutil
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path
from string import Template

from kiosk.errors import CommandError
from kiosk.games import registry
from kiosk.settings import catalogue

TEMPLATE = Path(__file__).with_name("template")
"""The game's files, each with `.in` after its name. The folder `package` gets the game's name."""
LONGEST_NAME = 30


def run(name: str) -> None:
    """Write the game, and print what to do next."""
    folder, package = Path(name), name.replace("-", "_")
    _check(name, package)
    try:
        folder.mkdir()
    except FileExistsError:
        raise CommandError(
            f"{folder.absolute()} is in the way. Move it, or choose another name."
        ) from None
    try:
        _write(folder, {"name": name, "package": package, "title": name.replace("-", " ").title()})
    except OSError as error:
        shutil.rmtree(folder)
        raise CommandError(f"The game could not be written: {error}") from error
    print(
        f"The game is in {folder.absolute()}. To install, test and play it:\n\n"
        f'  cd {name}\n  pip install --editable ".[test]"\n  pytest\n  kiosk\n\n'
        f"Use the Python environment that has the kiosk. The rules are in {package}/play.py."
    )


def _check(name: str, package: str) -> None:
    """Raise `CommandError` unless the name can be a game's, a package's and a module's."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > LONGEST_NAME:
        raise CommandError(
            f"{name!r} cannot be a game's name. Use up to {LONGEST_NAME} small letters, digits and"
            " single hyphens, starting with a letter, as in lucky-pig."
        )
    games = registry.installed()
    module = find_spec(package)
    owners = {
        "an installed game": name in games.plugins or name in games.failures,
        "the kiosk itself": name in catalogue.TABLES,
        "a word of Python's": keyword.iskeyword(package),
        "a Python module": bool(module and module.origin) or package == "tests",
        "an installed package": any(distributions(name=name)),
    }
    for owner, has_it in owners.items():
        if has_it:
            raise CommandError(f"The name {name} is taken by {owner}. Choose another.")


def _write(folder: Path, words: dict[str, str]) -> None:
    """Copy the template, with these words in place of `$name` and the like."""
    for source in TEMPLATE.rglob("*.in"):
        parts = source.relative_to(TEMPLATE).with_suffix("").parts
        target = folder.joinpath(*(words["package"] if it == "package" else it for it in parts))
        target.parent.mkdir(exist_ok=True)
        target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
