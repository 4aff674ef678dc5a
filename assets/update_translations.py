"""Updates each `kiosk.po` from the source, and compiles it.

    python3 .run translations [GAME_FOLDER ...]

Run it once to add new messages to the catalogues, and again after translating them. With no folder
it does the kiosk and its built-in games. A game's catalogues are in its `assets/locale`, and leave
out the messages that the kiosk itself translates.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kiosk.resources.language import LANGUAGES

ROOT = Path(__file__).parent.parent
GAMES = sorted(file.parent for file in ROOT.glob("kiosk/games/*/plugin.py"))
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_messages(folder: Path) -> Catalog:
    """Return the messages of a game's folder or, for `ROOT`, of all the rest of the kiosk."""
    source, elsewhere = (ROOT / "kiosk", GAMES) if folder == ROOT else (folder, [])
    shared = Catalog() if folder == ROOT else source_messages(ROOT)
    template = Catalog()
    found = extract_from_dir(source, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, comments, _context in found:
        if message not in shared and not any(map((source / file).is_relative_to, elsewhere)):
            template.add(message, auto_comments=comments)
    return template


def catalogue_path(folder: Path, language: str) -> Path:
    """Return where a folder's translations into one language are."""
    return folder / "assets" / "locale" / language / "LC_MESSAGES" / "kiosk.po"


def update(path: Path, language: str, template: Catalog) -> None:
    """Update and compile one catalogue, and list what it lacks."""
    catalogue = Catalog(language, header_comment=f"# {LANGUAGES[language]}", fuzzy=False)
    if path.exists():
        with path.open("rb") as po:
            catalogue = read_po(po)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as po:
        write_po(po, catalogue, width=100, no_location=True, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as mo:
        write_mo(mo, catalogue)
    for message in catalogue:
        if not message.string:
            print(f"{path}: not translated: {message.id}")


if __name__ == "__main__":
    for folder in [Path(name) for name in sys.argv[1:]] or [ROOT, *GAMES]:
        messages = source_messages(folder)
        for language in TRANSLATED:
            update(catalogue_path(folder, language), language, messages)
