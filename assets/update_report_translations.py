"""Updates each `report.po` and `report-family.po` from the source, and compiles them.

    python3 .run translations [GAME_FOLDER ...]

It works as `update_translations.py` does, for the messages of the report's web page: each `Phrase`
in the code, and each `_` in the templates. A game's catalogues leave out what its screens already
translate, so that a bet has the same name in the report as on the table.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from jinja2 import Environment, nodes

from assets.update_translations import (
    GAMES,
    ROOT,
    TRANSLATED,
    catalogue_path,
    gambling_words,
    texts,
    write,
)
from kiosk.reports.translator import DOMAIN, FAMILY_DOMAIN
from kiosk.resources.language import LANGUAGES


def source_messages(folder: Path) -> list[str]:
    """Return the report's messages in a game's folder or, for `ROOT`, in the rest of the kiosk."""
    if folder != ROOT:
        on_screen = texts(folder, TRANSLATED[0], "kiosk")
        return [each for each in _messages_in(folder, []) if each not in on_screen]
    return _messages_in(ROOT / "kiosk", [*GAMES, ROOT / "kiosk" / "web"])


def _messages_in(source: Path, elsewhere: list[Path]) -> list[str]:
    files = sorted([*source.rglob("*.py"), *source.rglob("*.html")])
    own = (file for file in files if not any(map(file.is_relative_to, elsewhere)))
    return list(dict.fromkeys(message for file in own for message in _extract(file)))


def _extract(file: Path) -> Iterator[str]:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".html":
        for call in Environment().parse(text).find_all(nodes.Call):
            match call:
                case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=message)]):
                    yield message
    else:
        for node in ast.walk(ast.parse(text)):
            match node:
                case ast.Call(ast.Name("Phrase"), [ast.Constant(str(message))]):
                    yield message


def unfit_for_family(folder: Path, language: str, messages: list[str]) -> dict[str, list[str]]:
    """Return the messages that the family wording would show with listed words, and those words."""
    shown = texts(folder, language, DOMAIN) | texts(folder, language, FAMILY_DOMAIN)
    if language == "en":
        shown = {message: message for message in messages} | shown
    found = {message: gambling_words(shown.get(message, ""), language) for message in messages}
    return {message: words for message, words in found.items() if words}


def update(folder: Path, language: str, messages: list[str]) -> None:
    """Update a folder's catalogues for one language, and list the texts that they lack."""
    if language in TRANSLATED:
        path = catalogue_path(folder, language, DOMAIN)
        for message in write(path, language, _template(messages)):
            if not message.string:
                print(f"{path}: not translated: {message.id}")
    path = catalogue_path(folder, language, FAMILY_DOMAIN)
    unfit = unfit_for_family(folder, language, messages)
    wanted = unfit | texts(folder, language, FAMILY_DOMAIN)
    if wanted:
        write(path, language, _template([each for each in messages if each in wanted]))
    for message, words in unfit.items():
        print(f"{path}: needs a text without {', '.join(words)}: {message}")


def _template(messages: list[str]) -> Catalog:
    template = Catalog()
    for message in messages:
        template.add(message)
    return template


if __name__ == "__main__":
    for folder in [Path(name) for name in sys.argv[1:]] or [ROOT, *GAMES]:
        if messages := source_messages(folder):
            for language in LANGUAGES:
                update(folder, language, messages)
