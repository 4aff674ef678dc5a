"""A user and SSH, asked for with the files and boot options that Raspberry Pi Imager writes."""

import pytest

from tests.virtual_pi.booth import PATIENT, Booth

HASH = "$5$virtual$0123456789012345678901234567890123456789012"
FIRST_RUN = f"""\
#!/bin/bash
/usr/lib/userconf-pi/userconf volunteer '{HASH}'
systemctl enable ssh
rm -f /boot/firstrun.sh
"""
RUN_IT = (
    "systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)
USER_DATA = f"""\
#cloud-config
hostname: stall
user: {{name: volunteer, lock_passwd: false, passwd: "{HASH}"}}
runcmd: [[systemctl, enable, --now, ssh]]
"""


def start_with_script(booth):
    booth.card.write("firstrun.sh", FIRST_RUN)
    booth.card.add_boot_options(RUN_IT)
    booth.plug_in()
    booth.wait_until_off()
    assert b"systemd.run" not in booth.card.read("cmdline.txt")
    assert booth.boot_to_title() == []


def start_bookworm(booth):
    booth.card.write("custom.toml", '[system]\nhostname = "stall"\n')
    start_with_script(booth)


def start_trixie(booth):
    booth.card.write("user-data", USER_DATA)
    booth.card.write("meta-data", "instance-id: imager-1\n")
    booth.card.add_boot_options("ds=nocloud;i=imager-1")
    assert booth.boot_to_title() == []
    booth.finish_booting()
    booth.run("test -e /etc/cloud/cloud-init.disabled")


@pytest.fixture(scope="module")
def customised(image, folder, stand_in):
    with Booth(image, folder) as booth:
        booth.card.write("kiosk.toml", PATIENT)
        {"bookworm": start_bookworm, "trixie": start_trixie}[stand_in.parent.name](booth)
        assert booth.finish_booting() == ""
        yield booth


def test_the_first_trixie_image_takes_its_options_from_the_script(image, folder, stand_in):
    if stand_in.parent.name != "trixie":
        pytest.skip("Bookworm's script is checked below")
    with Booth(image, folder.with_name("imager-script")) as booth:
        booth.card.write("kiosk.toml", PATIENT)
        start_with_script(booth)
        # The stand-in is a later image, whose cloud-init fails to find the user that was renamed.
        assert [it for it in booth.finish_booting().split() if not it.startswith("cloud-")] == []
        assert booth.run("getent shadow volunteer").split(":")[1] == HASH
        assert booth.run("systemctl is-active ssh") == "active"


def test_imagers_options_are_applied(customised):
    assert customised.run("getent shadow volunteer").split(":")[1] == HASH
    assert customised.run("systemctl is-active ssh") == "active"
    assert customised.run("cat /etc/hostname") == "stall"
    assert not {"custom.toml", "firstrun.sh"} & set(customised.run("ls /boot/firmware").split())


def test_a_userconf_file_sets_up_a_user_without_disturbing_the_kiosk(customised):
    process = customised.unit("MainPID")
    customised.run(f"echo 'caretaker:{HASH}' >/boot/firmware/userconf.txt")
    customised.run("systemctl start userconfig")
    assert customised.run("id -nu 1000") == "caretaker"
    assert customised.attempt("systemctl is-active getty@tty1")[1] == "inactive"
    assert customised.unit("MainPID") == process != "0"
    customised.look("undisturbed")
