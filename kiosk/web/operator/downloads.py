"""The report, its CSV and the badges. Each is made by a process that ends, and frees its memory."""

import asyncio
import logging
import os
import shutil
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from msgspec import json

from kiosk.protocol.paths import web_folder
from kiosk.resources.language import _
from kiosk.web import limits
from kiosk.web.operator import answers
from kiosk.web.operator.kiosk_client import KIOSK, NoAnswer, NoKiosk
from kiosk.web.pages import HUB

log = logging.getLogger(__name__)

MADE_WITHIN, AT_REST_WITHIN = 120.0, 45.0
"""The most seconds to wait for a file, and then for any throw that it counts to be shown."""

_IMPORT_ROOT = Path(__file__).parents[3]
_SCRATCH = "download-"
_TURN = web.AppKey("downloads", asyncio.Lock)

_Maker = Callable[[web.Application, Path], Awaitable[Path]]


class _NotMade(Exception):
    """There is no file. The message is translated, and says why."""


def add_to(app: web.Application) -> None:
    app[_TURN] = asyncio.Lock()
    for left in web_folder(app[HUB].folder).glob(f"{_SCRATCH}*"):  # They may hold guests' names.
        shutil.rmtree(left, ignore_errors=True)
    for path, make, tab in (
        ("report.html", partial(_report, ".html"), "set-up"),
        ("report.csv", partial(_report, ".csv"), "set-up"),
        ("badges.html", _badges, "guests"),
    ):
        app.router.add_get(f"/operator/{path}", partial(_download, make, tab), allow_head=False)


async def _download(make: _Maker, tab: str, request: web.Request) -> web.StreamResponse:
    back = f"/operator/{tab}"
    try:
        scratch = TemporaryDirectory(dir=web_folder(request.app[HUB].folder), prefix=_SCRATCH)
    except OSError:  # The figures matter most when the disk is failing.
        scratch = TemporaryDirectory()
    with scratch as folder:
        try:
            async with request.app[_TURN]:
                path = await make(request.app, Path(folder))
        except _NotMade as reason:
            return answers.outcome(request, HTTPStatus.CONFLICT, str(reason), back=back)
        return await _send(path, request)


async def _send(path: Path, request: web.Request) -> web.StreamResponse:
    """Send a file now, as it is about to be deleted."""
    kind = "text/csv" if path.suffix == ".csv" else "text/html"
    response = web.StreamResponse(
        headers={
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Disposition": f'attachment; filename="{path.name}"',
        }
    )
    response.content_length = path.stat().st_size
    await response.prepare(request)
    with path.open("rb") as file, suppress(ConnectionError):
        while chunk := file.read(64 * limits.KIB):
            await response.write(chunk)
    return response


async def _report(ending: str, app: web.Application, folder: Path) -> Path:
    hub = app[HUB]
    config = ("--config", str(hub.config.absolute())) if hub.config and hub.config.exists() else ()
    await _run(
        folder / "output", "kiosk", "stats", "--data-dir", str(hub.folder), *config, "--report"
    )
    await _wait_for_the_dice(app)
    [page] = folder.glob("*.html")
    return page.with_suffix(ending)


async def _wait_for_the_dice(app: web.Application) -> None:
    """Wait until all that has been thrown so far is shown. A throw is counted as it starts."""
    try:
        async with asyncio.timeout(AT_REST_WITHIN):
            while not (await app[KIOSK].overview(fresh=True)).at_rest:
                await asyncio.sleep(0.1)
        return
    except NoKiosk:
        if not app[HUB].books.counts_unshown:
            return
    except (NoAnswer, TimeoutError):
        pass
    raise _NotMade(_("A throw has yet to be shown. Try again when play has moved on."))


async def _badges(app: web.Application, folder: Path) -> Path:
    hub, path = app[HUB], folder / "badges.html"
    if not (guests := [guest for guest in hub.contest.guests if not guest.hidden]):
        raise _NotMade(_("There are no guests yet."))
    await _run(path, f"{__package__}.print_badges", given=json.encode((guests, hub.settings.booth)))
    return path


async def _run(output: Path, module: str, *arguments: str, given: bytes = b"") -> None:
    """Run a module in the folder of its `output`, behind the game in priority."""
    paths = filter(None, (str(_IMPORT_ROOT), os.environ.get("PYTHONPATH")))
    with output.open("wb") as file:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=output.parent,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            stdin=asyncio.subprocess.PIPE,
            stdout=file,
            stderr=asyncio.subprocess.PIPE,
        )
    try:
        with suppress(OSError, AttributeError):  # Windows has no such call.
            os.setpriority(os.PRIO_PROCESS, process.pid, 15)
        async with asyncio.timeout(MADE_WITHIN):
            errors = (await process.communicate(given))[1]
    except TimeoutError:
        errors = b"It took too long."
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if process.returncode != 0:
        log.warning("A download could not be made: %s", errors.decode(errors="replace").strip())
        raise _NotMade(_("The file could not be made."))
