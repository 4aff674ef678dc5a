#!/bin/bash
# Usage: build-stand-in.sh KERNEL_FOLDER SUITE IMAGE
# Builds a stand-in for an image of Raspberry Pi OS Lite: Debian, with the partitions and the
# first-boot steps that pi-gen gives it. The steps are in stand-in/, and the test rig in guest/.
set -euo pipefail
umask 022

HERE=$(dirname "$(realpath "$0")")
# shellcheck source-path=SCRIPTDIR
source "$HERE/bootstrap.sh"

KERNEL=$1
SUITE=$2
IMAGE=$3
DISK_ID=5741d100
BOOT_START=8 BOOT_SIZE=512 # MiB

# What Lite has, as far as it is in Debian and either runs at boot or is used by a check.
packages=systemd,systemd-sysv,systemd-timesyncd,udev,dbus,kmod,procps,cron,login,passwd,sudo,tzdata
packages+=,e2fsprogs,dosfstools,ntfs-3g,fdisk,parted,initramfs-tools,busybox,zstd
packages+=,console-setup,kbd,whiptail
packages+=,openssh-server,avahi-daemon,network-manager,wpasupplicant,bluez,ca-certificates,iproute2
packages+=,alsa-utils,polkitd,udisks2,python3,python3-venv
case $SUITE in
  bookworm)
    packages+=,fake-hwclock,dphys-swapfile
    first_boot='quiet init=/usr/lib/raspberrypi-sys-mods/firstboot' machine_id=''
    enable_resizing='update-rc.d resize2fs_once defaults'
    ;;
  trixie)
    packages+=,cloud-init,netplan.io,cloud-guest-utils
    first_boot=resize machine_id=uninitialized
    enable_resizing='systemctl -q enable rpi-resize rpi-resize-swap-file'
    ;;
esac

# The guest has no network, so the checks of the installer have it fetch packages from /srv/debs.
# One of them removes libgles2, and another starts from a card that lacks the rest.
install_debian() {
  local fetched='dnsmasq-base iw mosquitto wireless-regdb'
  bootstrap "$SUITE" "$root" --include="$packages" --customize-hook="chroot \"\$1\" sh -ec '
    mkdir /srv/debs; cd /srv/debs
    apt-get -o APT::Sandbox::User=root download libgles2 \$(
      apt-get -s install --no-install-recommends $fetched | awk \"/^Inst/ {print \\\$2}\")
    for deb in *.deb; do
      dpkg-deb --field \$deb
      echo Filename: ./\$deb; echo Size: \$(stat -c %s \$deb)
      echo SHA256: \$(sha256sum <\$deb | cut -c-64); echo
    done >Packages'"
  cp -al "$KERNEL/modules" "$root/usr/lib/"
  cp "$KERNEL"/config-* "$root/boot"
}

add_first_boot_steps() {
  mkdir -p "$boot"
  cp -r "$HERE/stand-in/both/." "$HERE/stand-in/$SUITE/." "$root"
  echo "console=serial0,115200 console=tty1 root=PARTUUID=$DISK_ID-02 rootfstype=ext4" \
    "fsck.repair=yes rootwait $first_boot" >"$boot/cmdline.txt"
  sed -i "s/@DISK@/$DISK_ID/" "$root/etc/fstab"
  cp "$root/etc/rpi-issue" "$boot/issue.txt"
  chroot "$root" sh -ec '
    groupadd --system gpio
    useradd --create-home --shell /bin/bash --groups sudo,gpio pi
    systemctl -q disable ssh getty@tty1
    systemctl -q enable userconfig sshswitch regenerate_ssh_host_keys rpi-eeprom-update'
  chroot "$root" sh -ec "$enable_resizing"
  cp "$KERNEL/vmlinuz" "$boot/kernel8.img"
  chroot "$root" mkinitramfs -o /boot/firmware/initramfs8 "$(ls "$KERNEL/modules")"
  rm -f "$root"/etc/ssh/ssh_host_* "$root/var/lib/dbus/machine-id"
  printf %s "$machine_id" >"$root/etc/machine-id"
  echo raspberrypi >"$root/etc/hostname"
  : >"$root/etc/resolv.conf"
}

add_test_rig() {
  install -m 644 "$HERE/guest/agent.py" "$root/usr/local/lib/"
  install -m 644 "$HERE/guest/agent.service" "$root/etc/systemd/system/"
  install -Dm 644 -t "$root/usr/lib/systemd/system/kiosk.service.d" "$HERE/guest/slow.conf"
  install -Dm 644 -t "$root/usr/lib/systemd/system.conf.d" "$HERE/guest/patient.conf"
  chroot "$root" systemctl -q enable agent
  chroot "$root" systemctl -q mask apt-daily.timer apt-daily-upgrade.timer
}

# Like pi-gen, this leaves the root a fifth of its size and 200 MiB free.
write_image() {
  local image=$scratch/os.img start=$((BOOT_START + BOOT_SIZE)) size
  mv "$boot" "$scratch/boot"
  mkdir "$boot"
  size=$((($(du -sm --apparent-size "$root" | cut -f1) * 6 / 5 + 200) / 8 * 8 + 8))
  truncate -s $((start + size))M "$image"
  printf '%s\n' "label-id: 0x$DISK_ID" "${BOOT_START}MiB,${BOOT_SIZE}MiB,c" "${start}MiB,,83" |
    sfdisk -q "$image"
  mkfs.vfat -n bootfs -F 32 -s 4 --offset $((BOOT_START * 2048)) "$image" $((BOOT_SIZE * 1024))
  mcopy -s -i "$image@@${BOOT_START}M" "$scratch"/boot/* ::
  mke2fs -q -t ext4 -L rootfs -O ^64bit,^huge_file -E offset=$((start << 20)) -d "$root" \
    "$image" ${size}M
  mv "$image" "$IMAGE"
}

make_scratch "$(dirname "$IMAGE")"
root=$scratch/root
boot=$root/boot/firmware
install_debian
add_first_boot_steps
add_test_rig
write_image
