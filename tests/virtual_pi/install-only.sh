#!/bin/bash
# Usage: unshare --mount install-only.sh IMAGE BOOT_OFFSET ROOT_OFFSET CHECKOUT
# Runs a checkout's installer in IMAGE, at this machine's speed, and leaves the rest as it was.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$(realpath "$0")")/../../systemd/card/chroot.sh" "$1"

mount_root "$3"
prepare_chroot
run_installer "$4"
mcopy -i "$image@@$2" "$root/boot/firmware/kiosk.toml" ::
umount --recursive "$root"
