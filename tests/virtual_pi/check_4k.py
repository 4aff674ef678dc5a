from tests.virtual_pi.booth import Booth


def test_a_4k_display_is_driven_at_1080_lines_and_60_hertz(frozen, folder):
    with Booth(frozen.card.path, folder, display=(3840, 2160)) as booth:
        assert booth.boot_to_title() == []
        assert booth.run("head -1 /sys/class/drm/card*-*/modes") == "3840x2160"
        assert 'mode: "1920x1080": 60' in booth.run("cat /sys/kernel/debug/dri/0/state")
