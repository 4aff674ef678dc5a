#!/bin/bash
# Finishes a new card. Each step can be repeated, so after a power cut it all runs again.
set -euo pipefail

CUSTOM=/boot/firmware/custom.toml
APPLY_CUSTOM=/usr/lib/raspberrypi-sys-mods/init_config # Only Bookworm has this.

# The partition grows by one write to one sector, and the file system through its journal.
grow_root() {
  local partition disk
  partition=$(findmnt -no SOURCE /)
  disk=/dev/$(lsblk -no PKNAME "$partition")
  echo ,+ | sfdisk -q --no-reread --no-tell-kernel -N 2 "$disk"
  partx --update --nr 2 "$disk"
  resize2fs "$partition"
}

# The file can hold passwords, so it is deleted once it has been applied.
apply_custom_options() {
  [[ -f $CUSTOM && -x $APPLY_CUSTOM ]] || return 0
  $APPLY_CUSTOM $CUSTOM
  sync
  rm $CUSTOM
}

grow_root
ssh-keygen -A
apply_custom_options
sync
systemctl -q disable --no-reload red-blue-roll-first-boot.service
