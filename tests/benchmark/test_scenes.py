from contextlib import closing

import pytest

from tests.benchmark.scenes import SCENES, virtual_stall


@pytest.mark.sweep
@pytest.mark.parametrize("name", SCENES)
def test_a_scene_stays_on_its_screen_for_as_long_as_it_is_timed(tmp_path, name):
    with closing(virtual_stall(tmp_path, (800, 480), SCENES[name].settings)) as kiosk:
        SCENES[name].set_up(kiosk.app, age=SCENES[name].lasts)
        assert kiosk.state()["screen"] == SCENES[name].screen
