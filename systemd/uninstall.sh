#!/bin/bash
# Removes the kiosk and brings the login prompt back. Scores and settings stay.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$(realpath "$0")")/layout.sh"

(($# == 0)) || die "Usage: sudo $0"
require_root_and_lock

# The paths go first, or they would start their services again. Stopping Wi-Fi puts the radio back.
for unit in $WEB_PATH $WIFI_PATH $WEB_UNIT $WIFI_UNIT $UNIT $FIRST_BOOT_UNIT $CLOUD_INIT_UNIT; do
  [[ ! -e $unit ]] || systemctl -q disable --now "$(basename "$unit")"
  rm -f "$unit"
done
rm -rf $SYSUSERS $POLKIT_RULE $UDEV_RULE $JOURNAL $WATCHDOG $NO_LOGIN $COMMAND $PREFIX $CACHE
rm -rf $WIFI_STATE
rm -f $FIRST_BOOT $DEVICES_UNIT $EARLY_START $NO_WIZARD $SWAP $READ_ME
[[ ! -d ${EARLY_START%/*} ]] || rmdir --ignore-fail-on-non-empty ${EARLY_START%/*}
systemctl -q unmask rpi-eeprom-update.service
systemctl daemon-reload
systemctl -q enable --now getty@tty1.service

say "Removed. A later install picks up the scores in $STATE and the settings in $SETTINGS."
say "To delete those too: sudo rm -r $STATE $SETTINGS && sudo userdel $WEB_ACCOUNT && sudo userdel $ACCOUNT"
