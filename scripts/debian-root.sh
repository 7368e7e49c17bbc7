# shellcheck shell=bash
# Sourced after common.sh: minimal Debian 13 systems in folders, as stand-ins for fresh machines, which
# need root; and Debian's files for a build for Windows.

# "URI SUITE" for each Debian archive that this machine uses.
debian_sources() {
  # shellcheck disable=SC2016  # The fields are apt's own.
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Identifier: Packages' \
    'Component: main' | sort -u
}

debian_mirror() {
  [[ -n $(debian_sources) ]] || as_root apt-get update -q >&2
  debian_sources | awk '$2 !~ /-/ && !seen++ { print $1 }'
}

# apt-get with the sources.list, lists and cache of this folder, so that the machine's stay as they are.
private_apt() {
  apt-get -q -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$PWD/cache" \
    -o APT::Sandbox::User=root "$@"
}

# describe_library PREFIX NAME VERSION [LIBS]: writes its file for pkg-config.
describe_library() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s/include\nLibs: -L%s/lib %s\n' \
    "$2" "$2" "$3" "$1" "$1" "${4:-}" >"$1/lib/pkgconfig/$2.pc"
}

new_root() {
  need_packages debootstrap git
  local mirror
  mirror=$(debian_mirror)
  debootstrap --variant=minbase trixie "$1" ${mirror:+"$mirror"} >"$1.log" || { tail "$1.log"; return 1; }
  cp /etc/resolv.conf /etc/hosts "$1/etc/"
  echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/throwaway"
}

# copy_project FOLDER: the project's files as they are now, without builds.
copy_project() {
  mkdir -p "$1"
  # shellcheck disable=SC2154  # From common.sh.
  git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C "$1" -x
}

# in_root FOLDER COMMAND: runs a shell command there. The mounts end with it.
in_root() {
  # shellcheck disable=SC2016  # For the inner shell.
  unshare --mount sh -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 \
      DEBIAN_FRONTEND=noninteractive ${http_proxy:+http_proxy="$http_proxy"} bash -euo pipefail -c "$2"
  ' sh "$1" "$2" </dev/null
}
