# shellcheck shell=bash
# Sourced after common.sh: minimal Debian 13 systems in folders, as stand-ins for fresh machines.
# These need root.

# "URI SUITE" for each Debian archive that this machine uses.
debian_sources() {
  # shellcheck disable=SC2016  # The fields are apt's own.
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Identifier: Packages' \
    'Component: main' | sort -u
}

new_root() {
  need_packages debootstrap git
  local mirror
  mirror=$(debian_sources | awk '$2 !~ /-/ && !seen++ { print $1 }')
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
