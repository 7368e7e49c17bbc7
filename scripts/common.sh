# shellcheck shell=bash
# Sourced by the other scripts: the package lists, and how to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # The scripts choose among these.
{
  build_packages=(g++ meson ninja-build pkgconf libfreetype-dev libpng-dev zlib1g-dev libfmt-dev
    nlohmann-json3-dev)
  font_packages=(fonts-dejavu-core fonts-dejavu-extra fonts-liberation fonts-spleen fonts-wine
    xfonts-base)
  test_packages=("${font_packages[@]}" libgtest-dev fontforge-nox xfonts-utils pcf2bdf python3-pil
    strace acl opentype-sanitizer libsdl2-ttf-dev libstb-dev
    fontconfig groff-base shared-mime-info gimp xvfb xdotool)
}

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# The development package of the GIMP that this system has.
libgimp_package() {
  if grep -qsE 'CODENAME=(bookworm|jammy|noble)' /etc/os-release; then
    echo libgimp2.0-dev
  else
    echo libgimp-3.0-dev
  fi
}

# Where we cannot install, names what the build lacks.
check_without_apt() {
  local name missing=()
  for name in "${CXX:-c++}" meson ninja pkg-config; do
    command -v "${name%% *}" >/dev/null || missing+=("$name")
  done
  for name in freetype2 libpng zlib fmt nlohmann_json; do
    pkg-config --exists "$name" 2>/dev/null || missing+=("$name")
  done
  ((${#missing[@]} == 0)) && return
  say "install these, with their development files, and try again: ${missing[*]}"
  exit 1
}

# Installs those of the given Debian packages that are missing. It leaves standard input and
# output alone, because they may be carrying a font.
need_packages() {
  has_apt || { check_without_apt; return; }
  local name installed missing=()
  installed=$(dpkg-query -W -f '${db:Status-Abbrev}${Package}\n' "$@" 2>/dev/null || true)
  for name in "$@"; do
    grep -qxF -e "ii $name" -e "hi $name" <<<"$installed" || missing+=("$name")
  done
  ((${#missing[@]} == 0)) && return
  say "installing ${missing[*]}"
  {
    as_root apt-get update -q || say 'some package lists could not be updated'
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# configure FOLDER OPTION...: sets up a build folder, unless it has these options already.
# A unity build takes a third of the time from nothing, which is how these scripts mostly start.
configure() {
  local folder=$1 again=()
  shift
  [[ -f $folder/build.ninja && $(cat "$folder/options" 2>/dev/null) == "$*" ]] && return
  [[ -f $folder/build.ninja ]] && again=(--wipe)
  meson setup "${again[@]}" "$folder" "$root" --unity on --unity-size 10 "$@" </dev/null >&2
  printf '%s\n' "$*" >"$folder/options"
}

# compile FOLDER TARGET...: says nothing when there is nothing to do.
compile() {
  ninja -n -C "$@" | grep -q 'no work to do' || ninja -C "$@" </dev/null >&2
}

project_version() { sed -n "s/^  version: '\(.*\)',/\1/p" "$root/meson.build"; }
