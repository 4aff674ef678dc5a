# shellcheck shell=bash disable=SC2034
# The paths of an installed kiosk, and the functions that the scripts here share.

ACCOUNT=red-blue-roll
WEB_ACCOUNT=red-blue-roll-web
PREFIX=/opt/red-blue-roll
STATE=/var/lib/red-blue-roll
CACHE=/var/cache/red-blue-roll
WIFI_STATE=/var/lib/red-blue-roll-wifi
SETTINGS=/boot/firmware/kiosk.toml

UNIT=/etc/systemd/system/kiosk.service
WEB_UNIT=/etc/systemd/system/kiosk-web.service
WEB_PATH=/etc/systemd/system/kiosk-web.path
WIFI_UNIT=/etc/systemd/system/kiosk-wifi.service
WIFI_PATH=/etc/systemd/system/kiosk-wifi.path
SYSUSERS=/etc/sysusers.d/red-blue-roll.conf
POLKIT_RULE=/etc/polkit-1/rules.d/50-red-blue-roll.rules
UDEV_RULE=/etc/udev/rules.d/90-red-blue-roll.rules
JOURNAL=/etc/systemd/journald.conf.d/90-red-blue-roll.conf
WATCHDOG=/etc/systemd/system.conf.d/90-red-blue-roll.conf
NO_LOGIN=/etc/systemd/system/getty@tty1.service.d/red-blue-roll.conf
COMMAND=/usr/local/bin/kiosk

# Only a card from make-image has these.
NEW_CARD=$STATE/new-card
FIRST_BOOT=/usr/local/sbin/red-blue-roll-first-boot
FIRST_BOOT_UNIT=/etc/systemd/system/red-blue-roll-first-boot.service
CLOUD_INIT_UNIT=/etc/systemd/system/red-blue-roll-cloud-init-off.service
DEVICES_UNIT=/etc/systemd/system/red-blue-roll-devices.service
EARLY_START=/etc/systemd/system/kiosk.service.d/early-start.conf
NO_WIZARD=/etc/systemd/system/userconfig.service.d/red-blue-roll.conf
SWAP=/etc/rpi/swap.conf.d/90-red-blue-roll.conf
READ_ME=/boot/firmware/README.txt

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
