#!/bin/bash
# Usage: run.sh [trixie|bookworm] [PYTEST OPTION...]
#        run.sh trixie|bookworm boot-time [--rounds N] [--beside COMMIT]
# Makes a card from the last commit, and checks it or times its boot. See docs/contributing.md.
set -euo pipefail

cd "$(dirname "$(realpath "$0")")/../.."
suite=${1:-trixie}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/red-blue-roll/virtual-pi
case $suite in
  bookworm) python=3.11 other_lgpio=adafruit-lgpio ;;
  trixie) python=3.13 other_lgpio=lgpio ;;
  *) echo "The suite is trixie or bookworm, not $suite." >&2; exit 2 ;;
esac

# The two suites can run side by side, as they share only the kernel.
folder=$cache/$suite
mkdir -p "$folder"
exec 9>"$folder/lock"
flock -n 9 || { echo "Another run on $suite is under way." >&2; exit 1; }
flock "$cache/lock" tests/virtual_pi/build-kernel.sh "$cache/kernel"

recipe=$(git ls-files -z tests/virtual_pi/{build-stand-in.sh,guest,stand-in} | xargs -0 sha256sum)
if [[ ! -f $folder/stand-in.img || $recipe != "$(cat "$folder/recipe" 2>/dev/null)" ]]; then
  tests/virtual_pi/build-stand-in.sh "$cache/kernel" "$suite" "$folder/stand-in.img"
  echo "$recipe" >"$folder/recipe"
fi

# The guest has no network, so it gets the source and every wheel through a shared folder.
export VIRTUAL_PI=$folder/run
rm -rf "$VIRTUAL_PI"
mkdir -p "$VIRTUAL_PI/share/source"
git archive HEAD | tar -xC "$VIRTUAL_PI/share/source"
python3 -m venv "$folder/tools"
pip=("$folder/tools/bin/pip" --quiet --disable-pip-version-check)
"${pip[@]}" install --constraint systemd/constraints.txt pytest pygame-ce
"${pip[@]}" download --dest "$VIRTUAL_PI/share/wheels" --python-version $python --only-binary :all: \
  --platform=manylinux{2014,_2_28,_2_34}_aarch64 \
  --requirement <(grep -v "^$other_lgpio==" systemd/constraints.txt) hatchling

[[ ${2:-} != boot-time ]] || exec "$folder/tools/bin/python" -m tests.virtual_pi.boot_time "${@:3}"
exec "$folder/tools/bin/pytest" tests/virtual_pi --confcutdir tests/virtual_pi \
  -o 'python_files=check_*.py' --verbose -p no:cacheprovider "${@:2}"
