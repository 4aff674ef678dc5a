# shellcheck shell=bash
# What build-kernel.sh and build-stand-in.sh share.

# Sets $scratch to a new folder inside the given one, which is deleted when the script ends.
make_scratch() {
  scratch=$(mktemp -d "$1/scratch.XXXXXX")
  trap 'rm -rf --one-file-system "$scratch"' EXIT
}

# Installs Debian in a folder, from the mirror that this machine uses.
bootstrap() { # suite, folder, options...
  local mirror
  mirror=$(apt-get indextargets --format "\$(REPO_URI) \$(RELEASE)" | awk '$2 !~ /-/ && !n++ {print $1}')
  [[ $mirror ]] || { echo "apt knows no mirror: run apt-get update" >&2; exit 1; }
  mmdebstrap --variant=apt "${@:3}" "$1" "$2" "deb $mirror $1 main"
}
