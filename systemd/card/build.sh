#!/bin/bash
# Usage: build.sh IMAGE BOOT_OFFSET ROOT_OFFSET [GAME...]
# Installs the kiosk in IMAGE, a lengthened copy of Raspberry Pi OS in a scratch folder.
#
# make-image runs this in mount and process namespaces of its own. The kernel therefore undoes the
# mounts and ends the processes when it exits, even if it is killed.
set -euo pipefail
umask 022

HERE=$(dirname "$(realpath "$0")")
# shellcheck source-path=SCRIPTDIR
source "$HERE/../layout.sh"
# shellcheck source-path=SCRIPTDIR
source "$HERE/chroot.sh" "$1"

boot_partition=$image@@$2
old_id=$(disk_id)
new_id=$(cut -c-8 /proc/sys/kernel/random/uuid)

# Replaces the first-boot steps of Raspberry Pi OS, which ask questions, write on the screen, and
# can leave a card that never boots if the power is cut.
set_up_first_boot() {
  install -Dm 755 "$HERE/first-boot.sh" "$root$FIRST_BOOT"
  install -Dm 644 "$HERE/first-boot.service" "$root$FIRST_BOOT_UNIT"
  install -Dm 644 "$HERE/cloud-init-off.service" "$root$CLOUD_INIT_UNIT"
  install -Dm 644 "$HERE/no-wizard.conf" "$root$NO_WIZARD"
  # Bookworm's own resize deletes itself as it runs, which can leave systemd waiting for it for ever.
  chroot "$root" systemctl -q mask resize2fs_once.service
  install -Dm 644 "$HERE/swap.conf" "$root$SWAP"
  chroot "$root" systemctl -q enable "$(basename $FIRST_BOOT_UNIT)" "$(basename $CLOUD_INIT_UNIT)"
  chroot "$root" install -m 644 -o $ACCOUNT -g $ACCOUNT /dev/null $NEW_CARD
  # Imager names this path in the boot options. Raspberry Pi OS corrects them only for a second boot.
  ln -sfn firmware/firstrun.sh "$root/boot/firstrun.sh"
  sed -i "s/PARTUUID=$old_id/PARTUUID=$new_id/" "$root/etc/fstab"
}

start_kiosk_early() {
  install -Dm 644 "$HERE/devices.service" "$root$DEVICES_UNIT"
  install -Dm 644 "$HERE/early-start.conf" "$root$EARLY_START"
}

# Writes the boot partition through mtools, so this computer's kernel need not know FAT.
write_boot_partition() (
  cd "$root/boot/firmware"
  mcopy -i "$boot_partition" ::cmdline.txt ::config.txt .
  sed -Ei -e "s/PARTUUID=$old_id/PARTUUID=$new_id/" -e 's/ (init=\S+|resize\b|quiet\b)//g' \
    -e 's/console=tty1/console=tty3/' \
    -e '1s/$/ quiet loglevel=1 logo.nologo vt.global_cursor_default=0/' cmdline.txt
  printf '\n[all]\n# No rainbow square before the kiosk starts\ndisable_splash=1\n' >>config.txt
  sed 's/$/\r/' "$HERE/README.txt" >"$root$READ_ME"
  mcopy -o -i "$boot_partition" cmdline.txt config.txt "$root$SETTINGS" "$root$READ_ME" ::
)

# Removes whatever would be the same on every card but must not be, and the logs of this build.
remove_identity() {
  # With an empty id, systemd makes one but skips its own first-boot questions and service presets.
  : >"$root/etc/machine-id"
  rm -f "$root"/etc/ssh/ssh_host_* "$root"/var/lib/{dbus/machine-id,systemd/random-seed}
  find "$root/var/log" -type f -exec truncate -s 0 {} +
}

say "Making room in it"
# Every download of an image has the same id, which is how the Pi finds its root.
sfdisk -q --disk-id "$image" "0x$new_id"
mount_root "$3"
prepare_chroot
run_installer "$HERE/../.." "${@:4}"
say "Preparing its first boot"
set_up_first_boot
start_kiosk_early
write_boot_partition
remove_identity
umount --recursive "$root"
