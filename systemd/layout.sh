# shellcheck shell=bash disable=SC2034
# The paths of an installed kiosk, and the functions that install.sh and uninstall.sh share.

ACCOUNT=red-blue-roll
PREFIX=/opt/red-blue-roll
STATE=/var/lib/red-blue-roll
CACHE=/var/cache/red-blue-roll
SETTINGS=/boot/firmware/kiosk.toml

UNIT=/etc/systemd/system/kiosk.service
SYSUSERS=/etc/sysusers.d/red-blue-roll.conf
POLKIT_RULE=/etc/polkit-1/rules.d/50-red-blue-roll.rules
UDEV_RULE=/etc/udev/rules.d/90-red-blue-roll.rules
JOURNAL=/etc/systemd/journald.conf.d/90-red-blue-roll.conf
COMMAND=/usr/local/bin/kiosk

say() { echo "==> $*"; }

die() {
  echo "$*" >&2
  exit 1
}

# Exits unless this is root, the root file system is not an overlay, and the install lock is free.
# The lock is then held until the script ends.
require_root_and_lock() {
  [[ $(id -u) == 0 ]] || die "This needs root: run it with sudo."
  [[ $(findmnt -no FSTYPE /) != overlay ]] ||
    die "The overlay file system would undo this at the next boot. Turn it off in raspi-config."
  exec 9>/run/red-blue-roll-install.lock
  flock -n 9 || die "Another install or uninstall is running. Wait for it to end."
}
