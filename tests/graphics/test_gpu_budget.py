"""What every screen asks of a GPU, which is what decides a Pi's frame rate."""

from contextlib import closing
from operator import gt

import pytest

from kiosk.animator import FRAME
from tests.benchmark import gpu
from tests.benchmark.scenes import virtual_stall
from tests.support.tour import tour, tour_booth

FULL_HD = 1920, 1080


def over_budget(costs):
    return {name: cost for name, cost in costs if any(map(gt, cost, gpu.BUDGET))}


@pytest.mark.slow
@pytest.mark.parametrize("rotation", [0, 90])
def test_every_frame_of_the_animations_is_within_the_budget(tmp_path, rotation):
    costs, longest_side, most_bytes = gpu.scene_costs(tmp_path, more=f"[display]\n{rotation = }")
    assert over_budget(costs.items()) == {}
    assert costs["full-payout"].draw_calls > 20  # So the count has seen the table.
    assert longest_side <= gpu.LONGEST_SIDE
    assert most_bytes <= gpu.MOST_MIB * 2**20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "rotation", "stations", "language", "large_text"),
    [
        (FULL_HD, 0, 4, "de", False),
        (FULL_HD, 180, 4, "fr", True),
        ((800, 480), 0, 1, "fr", False),
        (FULL_HD, 270, 3, "es", False),
        ((1080, 1920), 90, 2, "en", False),
    ],
)
def test_every_screen_is_within_the_budget(size, rotation, stations, language, large_text):
    tables = {"display": {"rotation": rotation}, "access": {"large_text": large_text}}
    booth, costs = tour_booth(stations, language, size, **tables), []
    with closing(booth), gpu.counting(booth) as renderer:
        for stop in tour(booth):
            gpu.preload(booth)  # It starts again for new settings.
            booth.presenter.display.show(booth.frame())
            for cost in renderer.frames:
                # The wiring set-up is seldom used, and so is painted only when it is opened.
                costs.append((stop, cost._replace(uploads=0) if "wiring-" in stop else cost))
            renderer.frames.clear()
    assert len(costs) > 150
    assert over_budget(costs) == {}
    assert renderer.longest_side <= gpu.LONGEST_SIDE
    assert renderer.most_bytes <= gpu.MOST_MIB * 2**20


@pytest.mark.slow
def test_slides_are_uploaded_ahead_and_never_in_an_animation(tmp_path):
    with closing(virtual_stall(tmp_path, (800, 480))) as kiosk, gpu.counting(kiosk) as renderer:
        kiosk.app.services.draw, uploads = kiosk.presenter.present, []
        while kiosk.now < 50:
            kiosk.app.step()
            if renderer.uploads or any(frame.uploads for frame in renderer.frames):
                uploads.append((kiosk.state()["showing"], kiosk.presenter.pace.moving))
            renderer.frames.clear()
            renderer.start_frame()
            kiosk.now = max(kiosk.now + FRAME, min(kiosk.app.redraw, kiosk.app.due))
    assert uploads[:2] == [("title", False), ("over-under", False)]
    assert not any(moving for _page, moving in uploads)
