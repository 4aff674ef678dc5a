#!/bin/bash
# Usage: build-kernel.sh FOLDER
# Puts Trixie's kernel and its modules in FOLDER, unless that exists. Both suites boot this kernel.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$(realpath "$0")")/bootstrap.sh"

[[ ! -d $1 ]] || exit 0
make_scratch "$(dirname "$1")"
root=$scratch/root
bootstrap trixie "$root" --include=linux-image-arm64,linux-headers-arm64,linux-source,make,xz-utils
release=$(ls "$root/usr/lib/modules")

# Debian leaves gpio-sim out, so it is built here.
mkdir "$root/sim"
tar -C "$root/sim" -xf "$root"/usr/src/linux-source-*.tar.xz --wildcards --transform 's#.*/##' \
  '*/drivers/gpio/gpio-sim.c' '*/kernel/irq/irq_sim.c'
# irq_sim is written to be built in: as a module it needs an exported call and a licence.
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' "$root/sim/irq_sim.c"
printf '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n' >>"$root/sim/irq_sim.c"
echo 'obj-m := irq_sim.o gpio-sim.o' >"$root/sim/Kbuild"
chroot "$root" make -s -C "/usr/src/linux-headers-$release" M=/sim modules
install -D -t "$root/usr/lib/modules/$release/extra" "$root"/sim/*.ko
chroot "$root" depmod "$release"

mkdir "$scratch/kernel"
cp "$root/boot/vmlinuz-$release" "$scratch/kernel/vmlinuz"
cp "$root/boot/config-$release" "$scratch/kernel"
mv "$root/usr/lib/modules" "$scratch/kernel"
mv "$scratch/kernel" "$1"
