#!/bin/bash
# Removes the kiosk and brings the login prompt back. Scores and settings stay.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$(realpath "$0")")/layout.sh"

(($# == 0)) || die "Usage: sudo $0"
require_root_and_lock

if [[ -e $UNIT ]]; then
  systemctl -q disable --now kiosk.service
fi
rm -rf $UNIT $SYSUSERS $POLKIT_RULE $UDEV_RULE $JOURNAL $COMMAND $PREFIX $CACHE
systemctl daemon-reload
systemctl start getty@tty1.service

say "Removed. A later install picks up the scores in $STATE and the settings in $SETTINGS."
say "To delete those too: sudo rm -r $STATE $SETTINGS && sudo userdel $ACCOUNT"
