# shellcheck shell=bash
# Functions that run the installer inside an image. Source this with the image's path, which must be
# in a scratch folder, from a script that has a mount namespace of its own.

image=$1
scratch=$(dirname "$image")
root=$scratch/root

disk_id() { sfdisk --disk-id "$image" | cut -c3-; }

# Grows the root partition to the end of the image, and mounts it at $root.
mount_root() { # offset
  local device
  echo ,+ | sfdisk -q -N 2 "$image"
  device=$(losetup --find --show --offset "$1" "$image")
  # Detaching a device that is open takes effect when its last user has gone.
  exec 8<"$device"
  losetup --detach "$device"
  e2fsck -fp "$device" >/dev/null || (($? == 1)) # 1 means that it made repairs
  resize2fs "$device"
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

run_installer() { # checkout, games...
  local name number games=("${@:2}") inside=() environment
  local certificates=${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}
  environment=(PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/tmp "BOOT_DISK=$(disk_id)")
  for name in {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY PIP_INDEX_URL; do
    [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
  done
  if [[ -f $certificates ]]; then
    lend "$certificates" /run/certificates.crt
    environment+=(PIP_CERT=/run/certificates.crt)
  fi
  lend "$1" /run/source
  # Games are copied, because building a wheel may write in the game's folder.
  for number in "${!games[@]}"; do
    mkdir "$root/tmp/game$number"
    cp -r "${games[number]}" "$root/tmp/game$number/"
    inside+=("/tmp/game$number/$(basename "${games[number]}")")
  done
  env -i "${environment[@]}" "$(command -v chroot)" "$root" \
    /run/source/systemd/install.sh "${inside[@]}"
}
