"""The commented settings file and the reference page, both written from the schema."""

import inspect
import textwrap
from collections.abc import Iterator
from pathlib import Path

from kiosk.settings import choices
from kiosk.settings.catalogue import SETTINGS, TABLES, Setting
from kiosk.settings.load import LARGEST_FILE, MOST_MISTAKES
from kiosk.settings.schema import Settings
from kiosk.settings.statements import LONGEST_LINE, LONGEST_VALUE
from kiosk.settings.wording import allowed, description, written

_MENU_RULE = (
    f"The service menu can also change {', '.join(choices.KEYS[:-1])} and {choices.KEYS[-1]}. "
    "The newer edit wins: a choice made in the menu holds, through restarts, until that same "
    "setting is changed in the file."
)

_FILE_OPENING = f"""\
Settings for Red Blue Roll.

Every setting is optional, and is shown with its default. To change one, take the # off the start
of its line and edit the value. Then save the file as UTF-8 and restart the kiosk.

{_MENU_RULE}"""

_PAGE_OPENING = f"""\
<!-- Written by `python -m kiosk.settings.document` from kiosk/settings/schema.py. -->

# Settings

Settings are in one TOML file, and all are optional. On a Pi it is `kiosk.toml` on the SD card's
boot partition, which any computer can edit. Elsewhere it is `kiosk.toml` in the working folder, or
the file named with `--config FILE`. The kiosk reads it once, at start-up, and names it in its log
and on the service menu's Health page. `kiosk replay` reads only a file that is named.

```toml
[booth]
title = "Spring Fair"
round_limit = 10

[pins]
p1.red = 4
service = "none"
```

The file is UTF-8 text, as Notepad saves it, of at most {LARGEST_FILE // 1024} KB. A line can have
{LONGEST_LINE:,} characters before its comment, and a value {LONGEST_VALUE} lines.

Whatever has only one reading is taken: capitals and spaces in names (`Round Limit`, `"FR"`), curly
or missing quotes, a number in quotes, and yes, no, on and off. What has two, such as `1,500`, is a
mistake. So is a pin or a key with two uses, Escape or F11 as a key, and a stray `kiosk.toml.txt`.
Mistakes are listed together, up to {MOST_MISTAKES}, each with its line. A booth shows them on its
screen, and offers to play on with the last settings that worked.

The title and the currency can be in Latin, Greek or Cyrillic letters. For another script, put a
font file beside the settings and name it in `font`, under `[display]`. A letter that no font has,
such as an emoji, is a mistake.

{textwrap.fill(_MENU_RULE, 100)}"""


def commented_file() -> str:
    """Headings are live and settings are not, so that uncommenting one line is enough."""
    blocks = [_comment(_FILE_OPENING)]
    for table, about, settings in _tables():
        lines = [f"[{table}]", _comment(about)]
        for setting in settings:
            if meaning := description(setting):
                lines += ["", _comment(meaning), _comment(f"It must be {allowed(setting)}.")]
            lines.append(f"#{setting.name} = {written(setting.default)}")
        blocks.append("\n".join(lines))
    return "\n\n\n".join(blocks) + "\n"


def reference_page() -> str:
    """The text of `docs/settings.md`."""
    blocks = [_PAGE_OPENING]
    for table, about, settings in _tables():
        rows = ["| Setting | Default | Allowed | Meaning |", "|---|---|---|---|"]
        rows += [
            f"| `{it.name}` | `{written(it.default)}` | {allowed(it)} | {description(it)} |"
            for it in settings
        ]
        blocks += [f"## `[{table}]`", about, "\n".join(rows)]
    return "\n\n".join(blocks) + "\n"


def _tables() -> Iterator[tuple[str, str, list[Setting]]]:
    for table in TABLES:
        settings = [setting for setting in SETTINGS.values() if setting.table == table]
        yield table, inspect.getdoc(settings[0].table_in(Settings())) or "", settings


def _comment(text: str) -> str:
    return "\n#\n".join(
        textwrap.fill(paragraph, 96, initial_indent="# ", subsequent_indent="# ")
        for paragraph in text.split("\n\n")
    )


if __name__ == "__main__":
    Path("docs/settings.md").write_text(reference_page(), encoding="utf-8", newline="\n")
