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

image=$1
boot_partition=$1@@$2
root_offset=$3
games=("${@:4}")
scratch=$(dirname "$image")
root=$scratch/root
old_id=$(sfdisk --disk-id "$image" | cut -c3-)
new_id=$(cut -c-8 /proc/sys/kernel/random/uuid)

mount_root() {
  local device
  echo ,+ | sfdisk -q -N 2 "$image"
  sfdisk -q --disk-id "$image" "0x$new_id"
  device=$(losetup --find --show --offset "$root_offset" "$image")
  # Detaching a device that is open takes effect when its last user has gone.
  exec 8<"$device"
  losetup --detach "$device"
  e2fsck -fp "$device" >/dev/null || (($? == 1)) # 1 means that it made repairs
  resize2fs "$device" >/dev/null
  mkdir "$root"
  mount "$device" "$root"
}

# Covers a folder of the image with an empty one, so that what is written there stays off the card.
cover() {
  mkdir -p "$scratch/cover$1"
  chmod --reference "$root$1" "$scratch/cover$1"
  mount --bind "$scratch/cover$1" "$root$1"
}

# Shows a file or a folder of this computer inside the image, read-only.
lend() { # source, path in the image
  if [[ -d $1 ]]; then mkdir -p "$root$2"; elif [[ ! -e $root$2 ]]; then install -D /dev/null "$root$2"; fi
  mount --bind -o ro "$1" "$root$2"
}

# Gives the image's programs what they need to run, and this computer's way to the network.
prepare_chroot() {
  local name
  mount -t proc proc "$root/proc"
  mount -t sysfs -o ro sysfs "$root/sys"
  for name in dev run; do mount -t tmpfs -o mode=755 tmpfs "$root/$name"; done
  cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} "$root/dev"
  install -d -m 1777 "$root"/dev/{shm,pts}
  mount -t devpts devpts "$root/dev/pts"
  ln -s pts/ptmx "$root/dev/ptmx"
  for name in /tmp /var/cache/apt /boot/firmware; do cover $name; done
  lend /etc/resolv.conf /etc/resolv.conf
  # An initramfs that was rebuilt here would have the drivers for this computer's disks.
  echo update_initramfs=no >"$scratch/update-initramfs.conf"
  lend "$scratch/update-initramfs.conf" /etc/initramfs-tools/update-initramfs.conf
}

run_installer() {
  local name number inside=() certificates=${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}
  local environment=(PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/tmp "BOOT_DISK=$new_id")
  for name in {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY PIP_INDEX_URL; do
    [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
  done
  if [[ -f $certificates ]]; then
    lend "$certificates" /run/certificates.crt
    environment+=(PIP_CERT=/run/certificates.crt)
  fi
  lend "$HERE/../.." /run/source
  # Games are copied, because building a wheel may write in the game's folder.
  for number in "${!games[@]}"; do
    mkdir "$root/tmp/game$number"
    cp -r "${games[number]}" "$root/tmp/game$number/"
    inside+=("/tmp/game$number/$(basename "${games[number]}")")
  done
  env -i "${environment[@]}" "$(command -v chroot)" "$root" \
    /run/source/systemd/install.sh "${inside[@]}"
}

# Replaces the first-boot steps of Raspberry Pi OS, which ask questions, write on the screen, and
# can leave a card that never boots if the power is cut.
set_up_first_boot() {
  install -Dm 755 "$HERE/first-boot.sh" "$root$FIRST_BOOT"
  install -Dm 644 "$HERE/first-boot.service" "$root$FIRST_BOOT_UNIT"
  install -Dm 644 "$HERE/cloud-init-off.service" "$root$CLOUD_INIT_UNIT"
  install -Dm 644 "$HERE/no-wizard.conf" "$root$NO_WIZARD"
  chroot "$root" systemctl -q enable "$(basename $FIRST_BOOT_UNIT)" "$(basename $CLOUD_INIT_UNIT)"
  chroot "$root" install -m 644 -o $ACCOUNT -g $ACCOUNT /dev/null $NEW_CARD
  # Imager names this path in the boot options. Raspberry Pi OS corrects them only for a second boot.
  ln -sfn firmware/firstrun.sh "$root/boot/firstrun.sh"
  sed -i "s/PARTUUID=$old_id/PARTUUID=$new_id/" "$root/etc/fstab"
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
mount_root
prepare_chroot
run_installer
say "Preparing its first boot"
set_up_first_boot
write_boot_partition
remove_identity
umount --recursive "$root"
