"""Rewrites the tables in `docs/reference/settings.md` from the schema and the built-in games.

Run `python3 .run settings-page` after adding a setting. The text above the tables is kept.
"""

from pathlib import Path

from kiosk.games import registry
from kiosk.settings.template import tables
from kiosk.settings.wording import allowed, description, to_toml

PAGE = Path(__file__).parent / "reference" / "settings.md"
MARK = "<!-- docs/build_settings.py writes all that follows. -->"


def page() -> str:
    """Return the page as it should be."""
    for name, plugin in registry.installed().plugins.items():
        if not plugin.game.__module__.startswith("kiosk."):
            raise SystemExit(f"Uninstall {name} first: the page lists only the built-in games.")
    blocks = [PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    for table, about, settings in tables():
        rows = ["| Setting | Default | Allowed | Meaning |", "|---|---|---|---|"]
        rows += [
            f"| `{it.name}` | `{to_toml(it.default)}` | {allowed(it)} | {description(it)} |"
            for it in settings
        ]
        blocks += [f"## `[{table}]`", about, "\n".join(rows)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
