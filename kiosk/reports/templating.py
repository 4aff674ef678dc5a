"""Filling in the templates of the report and the badges."""

from kiosk.reports.event_figures import duration
from kiosk.reports.translator import Translator
from kiosk.settings.schema import BoothSettings
from kiosk.storage.books import place_of


def render(template: str, booth: BoothSettings, **values: object) -> str:
    """Return a template filled in with `booth` and these values, in the booth's language."""
    import jinja2  # Slow to import, and the text and the CSV do not need it.

    translator = Translator(booth.language, booth.wording)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("kiosk.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals["_"] = translator.text
    templates.filters.update(number=translator.format_field, duration=duration, place=place_of)
    return templates.get_template(template).render(booth=booth, **values)
