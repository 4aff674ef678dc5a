"""The commented settings file that `kiosk settings` prints."""

import inspect
import textwrap
from collections.abc import Iterator
from typing import Any

from kiosk.settings.catalogue import SETTINGS, TABLES, Setting
from kiosk.settings.wording import allowed, description, to_toml

_OPENING = """\
Settings for Red Blue Roll.

Every setting is optional, and is shown with its default. To change one, take the # off the start
of its line and edit the value. Then save the file as UTF-8 and restart the kiosk.

The service menu can also change many of these, or load them from a USB stick. The newer edit wins:
a choice made in the menu holds, through restarts, until the same setting is changed in the file."""


def commented_file() -> str:
    """Return the text of a settings file that shows every default.

    Settings are commented out and headings are not, so that uncommenting one line is enough.
    """
    blocks = [_comment(_OPENING)]
    for table, about, settings in tables():
        lines = [f"[{table}]", _comment(about)]
        for setting in settings:
            if meaning := description(setting):
                lines += ["", _comment(meaning), _comment(f"It must be {allowed(setting)}.")]
            lines.append(f"#{setting.name} = {to_toml(setting.default)}")
        blocks.append("\n".join(lines))
    return "\n\n\n".join(blocks) + "\n"


def tables() -> Iterator[tuple[str, str, list[Setting[Any]]]]:
    """Yield each table's name, description and settings."""
    for table, about in TABLES.items():
        settings = [setting for setting in SETTINGS.values() if setting.table == table]
        yield table, inspect.cleandoc(about), settings


def _comment(text: str) -> str:
    return "\n#\n".join(
        textwrap.fill(paragraph, 96, initial_indent="# ", subsequent_indent="# ")
        for paragraph in text.split("\n\n")
    )
