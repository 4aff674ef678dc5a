#!/bin/bash
# Usage: sudo install.sh [GAME...]
# Installs or upgrades the kiosk on 64-bit Raspberry Pi OS Lite, from the checkout it is in, with
# any further games that are named, each as the folder or the wheel of its package.
#
# Each version gets its own virtual environment, and the `current` link moves to it only once it
# passes a smoke test of every built-in game. Until then the old version is untouched. Scores and
# settings are always kept.
set -euo pipefail
shopt -s nullglob
umask 022

HERE=$(dirname "$(realpath "$0")")
# shellcheck source-path=SCRIPTDIR
source "$HERE/layout.sh"

check_machine() {
  [[ $(dpkg --print-architecture 2>/dev/null) == arm64 && -d $(dirname $SETTINGS) ]] ||
    die "This needs 64-bit Raspberry Pi OS, Bookworm or later."
  if [[ $(systemctl get-default) == graphical.target ]] &&
    systemctl -q is-enabled display-manager.service 2>/dev/null; then
    die "The desktop would hold the display. First run: sudo systemctl set-default multi-user.target"
  fi
}

# Fails inside an image that make-image is building, where no service runs.
is_booted() { [[ -d /run/systemd/system ]]; }

install_packages() {
  local package missing=()
  while read -r package; do
    [[ $(dpkg-query -Wf "\${db:Status-Status}" "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done <"$HERE/packages.txt"
  ((${#missing[@]})) || return 0
  say "Installing ${missing[*]}"
  apt-get -q update
  # Mosquitto's package would start a broker of its own. One that was here already is the owner's.
  [[ ${missing[*]} != *mosquitto* ]] || systemctl -q mask mosquitto.service
  DEBIAN_FRONTEND=noninteractive apt-get -qy install --no-install-recommends "${missing[@]}"
  if [[ ${missing[*]} == *mosquitto* ]]; then
    systemctl -q unmask mosquitto.service
    systemctl -q disable mosquitto.service
  fi
}

# Copies a file so that a power cut leaves either the old one or the whole new one.
put() { # mode, source, destination
  install -D -m "$1" "$2" "$3.new"
  sync "$3.new"
  mv "$3.new" "$3"
}

create_accounts() {
  put 644 "$HERE/kiosk.sysusers" $SYSUSERS
  systemd-sysusers $SYSUSERS
  install -d -m 750 -o $ACCOUNT -g $ACCOUNT $STATE
  setpriv --reuid $ACCOUNT --regid $ACCOUNT --clear-groups mkdir -p -m 770 $STATE/web
  # Whoever may use sudo can run `kiosk stats` without it, where the file system has ACLs.
  # The linked cabinets' figures will be made under `web`, and inherit its defaults.
  systemd-tmpfiles --create - <<EOF || true
a+ $STATE - - - - group:sudo:r-x
a+ $STATE/web - - - - group:sudo:r-x,default:group:sudo:r-x,default:group::rwx
EOF
}

# Puts a wheel of each further game in the release: those named, and those that were there before.
collect_games() {
  local wheel name
  mkdir "$release/games"
  ((${#games[@]} == 0)) ||
    /usr/bin/python3 -m pip wheel --quiet --no-deps --wheel-dir "$release/games" "${games[@]}"
  for wheel in "$PREFIX"/current/games/*.whl; do
    name=$(basename "$wheel")
    compgen -G "$release/games/${name%%-*}-*" >/dev/null || cp "$wheel" "$release/games"
  done
}

build_release() {
  say "Building $release"
  /usr/bin/python3 -m venv --without-pip "$release"
  /usr/bin/python3 -m pip --python "$release/bin/python" install --quiet --no-compile \
    --only-binary :all: --constraint "$HERE/constraints.txt" "$(dirname "$HERE")[pi]" \
    "$release"/games/*.whl
  # The service cannot write here, so whatever is not compiled now is compiled at every start.
  "$release/bin/python" -m compileall -q -j 0 -x '/pygame/(docs|examples|tests)/' "$release/lib"
}

# Runs the smoke test on the new release, as the service's user.
try_release() (
  say "Trying it out"
  chown $ACCOUNT "$scratch"
  cd "$scratch"
  as_service() { setpriv --reuid $ACCOUNT --regid $ACCOUNT --init-groups --reset-env "$@"; }
  as_service "$release/bin/python" -c 'import gpiozero.pins.lgpio, systemd_watchdog, PIL.Image'
  as_service "$release/bin/python" -c 'import kiosk.web.server, kiosk.cli.wifi_service'
  as_service "$release/bin/kiosk" settings >kiosk.toml
  as_service "$release/bin/kiosk" replay --config kiosk.toml --size 800x480 - \
    <"$HERE/smoke.replay" 2>&1 | tee log
  # The kiosk logs a fault in a game and carries on, so check the log as well as the exit status.
  if grep -qE '^(Traceback|WARNING: The game)' log; then exit 1; fi
)

# Keeps the polkit rule for USB sticks from covering a USB disk that the Pi has booted from.
# make-image gives the id of the image's partition table as BOOT_DISK.
protect_boot_disk() {
  local disk
  disk=${BOOT_DISK:-$(findmnt -no SOURCE --nofsroot / | xargs lsblk -dno PTUUID)} || true
  [[ $disk ]] || return 0 # With no partition table, it has nothing but the root file system.
  sed "s/@DISK@/$disk/" "$HERE/boot-disk.rules" >"$scratch/boot-disk.rules"
  put 644 "$scratch/boot-disk.rules" $UDEV_RULE
}

switch_to_release() {
  local unit
  say "Switching to it"
  [[ -e $SETTINGS ]] || put 755 "$scratch/kiosk.toml" $SETTINGS # the mode that FAT gives every file
  put 755 "$HERE/kiosk.sh" $COMMAND
  protect_boot_disk
  put 644 "$HERE/kiosk.rules" $POLKIT_RULE
  for unit in $UNIT $WEB_UNIT $WEB_PATH $WIFI_UNIT $WIFI_PATH; do
    put 644 "$HERE/$(basename "$unit")" "$unit"
  done
  put 644 "$HERE/journald.conf" $JOURNAL
  put 644 "$HERE/watchdog.conf" $WATCHDOG
  put 644 "$HERE/no-login.conf" $NO_LOGIN
  ln -sfn "$release" $PREFIX/next
  sync
  mv -T $PREFIX/next $PREFIX/current
  systemctl -q enable kiosk.service kiosk-web.path kiosk-wifi.path
  # A Pi 5 whose power is cut while this service rewrites its bootloader then boots no card at all.
  systemctl -q mask rpi-eeprom-update.service
  sync
}

# Makes the running system take up the new files.
restart_services() {
  udevadm control --reload
  udevadm trigger --subsystem-match=block
  systemctl try-restart systemd-journald.service
  journalctl --flush
  # Until the next boot the login prompt is still there, so starting the kiosk has to stop it.
  if systemctl -q is-active getty@tty1.service; then
    printf '%s\n' '[Unit]' {Conflicts,After}=getty@tty1.service >"$scratch/console.conf"
    put 644 "$scratch/console.conf" /run/systemd/system/kiosk.service.d/console.conf
    systemctl daemon-reload
  fi
  systemctl try-restart kiosk.service kiosk-web.service kiosk-wifi.service
  systemctl start kiosk-web.path kiosk-wifi.path
}

remove_other_releases() {
  find $PREFIX/releases -mindepth 1 -maxdepth 1 ! -path "$release" -exec rm -rf {} +
}

clean_up() {
  rm -rf "$scratch"
  if [[ ! $PREFIX/current -ef $release ]]; then
    rm -rf "$release"
    echo "The install failed: see above. Any earlier version is still in place." >&2
  fi
}

games=()
for game in "$@"; do
  [[ -e $game ]] || die "Usage: sudo $0 [GAME...], where each game is a package's folder or wheel."
  games+=("$(realpath "$game")")
done
check_machine
require_root_and_lock
install_packages
create_accounts

mkdir -p $PREFIX/releases
release=$(mktemp -d $PREFIX/releases/XXXXXX)
chmod 755 "$release"
scratch=$(mktemp -d)
trap clean_up EXIT

collect_games
build_release
try_release
switch_to_release
if is_booted; then restart_services; fi
remove_other_releases

if ! is_booted; then
  say "Installed."
elif systemctl -q is-active kiosk.service; then
  say "Upgraded. The kiosk is running the new version."
else
  say "Installed. The settings are in $SETTINGS. To start the games: sudo reboot"
fi
