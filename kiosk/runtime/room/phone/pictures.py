"""Adding and removing the pictures that a phone sets. Each goes on in the background."""

import re
from concurrent.futures import Future
from pathlib import Path

from kiosk.core import ScreenContext, _
from kiosk.core.files import Picture
from kiosk.operator import actions
from kiosk.operator.pictures import names
from kiosk.operator.pictures.prizes import file_name_for, size_of
from kiosk.protocol.paths import uploads_folder
from kiosk.protocol.requests import AddPicture, PictureAction, RemovePicture
from kiosk.runtime.room.phone.reply import Refused


def start(action: PictureAction, folder: Path, ctx: ScreenContext) -> Future[None]:
    """Start the work, or raise `Refused`. The future may fail with `StickError`."""
    if isinstance(action, RemovePicture):
        return actions.remove_picture(action.name, ctx)
    file = uploads_folder(folder) / action.upload
    replaced = of_prize(action.size, ctx) if action.kind == "prize" else []
    return actions.add_picture(
        _name(action, ctx), file, [it.name for it in replaced if not it.tie], ctx
    )


def of_prize(size: int, ctx: ScreenContext) -> list[Picture]:
    """Return the pictures of a size of prize. The last is the one that is shown."""
    table = ctx.settings.prizes
    return [each for each in ctx.files.pictures.prizes if size_of(each, table) == size]


def _name(action: AddPicture, ctx: ScreenContext) -> str:
    """Return the name that says what the picture is for, as it would on a stick."""
    if action.kind == "logo":
        return "logo.png"
    if action.kind == "slide":  # A phone may call every photo image.jpg.
        stem = names.PICTURE.sub("", re.split(r"[/\\]", action.name)[-1])
        return f"slides/{names.shown(stem)[:40]}-{action.upload[:6]}.png"
    if name := file_name_for(action.size, ctx.settings.prizes):
        return name
    raise Refused(_("The list of prizes has changed. Try again."))
