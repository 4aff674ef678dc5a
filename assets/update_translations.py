"""Updates each `kiosk.po` and `family.po` from the source, and compiles them.

    python3 .run translations [GAME_FOLDER ...]

Run it once to add new messages to the catalogues, and again after translating them. With no folder
it does the kiosk and its built-in games. A game's catalogues are in its `assets/locale`, and leave
out the messages that the kiosk itself translates.

A `family.po` has only the messages that the family wording changes. A message is added to it when
its text in that language has a word from `assets/locale/gambling_words.toml`.
"""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kiosk.resources.language import LANGUAGES

ROOT = Path(__file__).parent.parent
GAMES = sorted(file.parent for file in ROOT.glob("kiosk/games/*/plugin.py"))
SOURCES = [("**.py", "python"), ("web/templates/**.html", "jinja2")]
TRANSLATED = [language for language in LANGUAGES if language != "en"]
GAMBLING = tomllib.loads((ROOT / "assets" / "locale" / "gambling_words.toml").read_text("utf-8"))


@cache
def source_messages(folder: Path) -> Catalog:
    """Return the messages of a game's folder or, for `ROOT`, of all the rest of the kiosk."""
    source, elsewhere = (ROOT / "kiosk", GAMES) if folder == ROOT else (folder, [])
    shared = Catalog() if folder == ROOT else source_messages(ROOT)
    template = Catalog()
    found = extract_from_dir(
        source, SOURCES, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _line, message, comments, _context in (*found, *in_f_strings(source)):
        if message not in shared and not any(map((source / file).is_relative_to, elsewhere)):
            template.add(message, auto_comments=comments)
    return template


def in_f_strings(source: Path) -> Iterator[tuple[str, int, str, list[str], None]]:
    """Yield the messages inside f-strings, which Babel does not see before Python 3.12."""
    for file in sorted(source.rglob("*.py")):
        nodes = ast.walk(ast.parse(file.read_bytes()))
        for field in (node for node in nodes if isinstance(node, ast.FormattedValue)):
            for node in ast.walk(field):
                match node:
                    case ast.Call(ast.Name("_"), [ast.Constant(str(message))]):
                        yield str(file.relative_to(source)), node.lineno, message, [], None


def catalogue_path(folder: Path, language: str, domain: str = "kiosk") -> Path:
    """Return where a folder's texts in one language are. `domain` is `kiosk` or `family`."""
    return folder / "assets" / "locale" / language / "LC_MESSAGES" / f"{domain}.po"


def read(path: Path, language: str) -> Catalog:
    """Return a catalogue, which is empty if it has no file yet."""
    if not path.exists():
        return Catalog(language, header_comment=f"# {LANGUAGES[language]}", fuzzy=False)
    with path.open("rb") as po:
        return read_po(po)


def texts(folder: Path, language: str, domain: str) -> dict[str, str]:
    """Return the text of each message that a catalogue has one for."""
    catalogue = read(catalogue_path(folder, language, domain), language)
    return {each.id: each.string for each in catalogue if each.id and each.string}


def gambling_words(text: str, language: str) -> list[str]:
    """Return the listed words and signs in a text, leaving aside its `{placeholders}`."""
    listed = GAMBLING["words"]["all"] + GAMBLING["words"].get(language, [])
    words = "|".join(re.escape(word).replace(r"\*", r"[^\W_]*") for word in listed)
    pattern = rf"\b(?:{words})\b|[{GAMBLING['signs']}]"
    return re.findall(pattern, re.sub(r"\{\w*\}", "", text), re.IGNORECASE)


def ordinary_texts(folder: Path, language: str, template: Catalog) -> dict[str, str]:
    """Return each message's text in the casino wording, if it has been translated."""
    if language == "en":
        return {each.id: each.id for each in template if each.id}
    return texts(folder, language, "kiosk")


def unfit_for_family(folder: Path, language: str, template: Catalog) -> dict[str, list[str]]:
    """Return the messages that the family wording would show with listed words, and those words."""
    shown = ordinary_texts(folder, language, template) | texts(folder, language, "family")
    return {
        message: words
        for message, text in shown.items()
        if message in template
        and message not in GAMBLING["allowed"]
        and (words := gambling_words(text, language))
    }


def write(path: Path, language: str, template: Catalog) -> Catalog:
    """Give a catalogue the template's messages, compile it, and return it."""
    catalogue = read(path, language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as po:
        write_po(po, catalogue, width=100, no_location=True, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as mo:
        write_mo(mo, catalogue)
    return catalogue


def update(folder: Path, language: str, template: Catalog) -> None:
    """Update one `kiosk.po`, and list what it lacks."""
    path = catalogue_path(folder, language)
    for message in write(path, language, template):
        if not message.string:
            print(f"{path}: not translated: {message.id}")


def update_family(folder: Path, language: str, template: Catalog) -> None:
    """Update one `family.po`, if it is needed, and list the messages that have a gambling word."""
    path = catalogue_path(folder, language, "family")
    unfit = unfit_for_family(folder, language, template)
    ordinary = ordinary_texts(folder, language, template) if language in TRANSLATED else {}
    wanted, changed = unfit.keys() | texts(folder, language, "family").keys(), Catalog()
    for message in (each.id for each in template if each.id in wanted):
        replaced = [f"In place of: {ordinary[message]}"] if message in ordinary else []
        changed.add(message, auto_comments=replaced)
    if len(changed) or path.exists():
        write(path, language, changed)
    for message, words in unfit.items():
        print(f"{path}: needs a text without {', '.join(words)}: {message}")


if __name__ == "__main__":
    for folder in [Path(name) for name in sys.argv[1:]] or [ROOT, *GAMES]:
        messages = source_messages(folder)
        for language in LANGUAGES:
            if language in TRANSLATED:
                update(folder, language, messages)
            update_family(folder, language, messages)
