# shellcheck shell=bash
# Makes Debian 12 roots with debootstrap, and runs commands in them. The caller sets `work`, and is root.
#
# Each command gets mount and process namespaces of its own. So no mount is ever visible outside it or outlives it,
# and a root can be removed at any time.

: "${work:?}"
user=student

# DEBIAN_MIRROR, or the one that this machine takes Debian 12 from. Empty leaves the choice to debootstrap.
debian_mirror() {
    local own
    own=$(apt-get indextargets 'Origin: Debian' 'Codename: bookworm' 2>/dev/null | sed -n 's/^Repo-URI: //p') || true
    echo "${DEBIAN_MIRROR:-${own%%$'\n'*}}"
}

# What a root needs to reach the network as this machine does: names, certificates, proxies and pip's index.
copy_network_settings() {
    local root=$1 certificates=${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}
    cp --dereference --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
    echo "127.0.1.1 $HOSTNAME" >>"$root/etc/hosts"
    install -m 644 "$certificates" "$root/usr/local/share/ca-certificates/host.crt"
    as_root "$root" update-ca-certificates >/dev/null 2>&1
    apt-config dump Acquire | sed -nE '/Proxy|Check-Date|Check-Valid-Until/Ip' >"$root/etc/apt/apt.conf.d/90host"
    {
        echo -e "[global]\ncert = /etc/ssl/certs/ca-certificates.crt"
        { python3 -m pip config list 2>/dev/null || true; } |
            sed -nE "s/^[^.]+\.(index-url|trusted-host|proxy|timeout|default-timeout)='(.*)'$/\1 = \2/p" |
            sort --stable --unique --key 1,1 # the environment's setting is listed first, and wins
    } >"$root/etc/pip.conf"
}

# Makes a folder a fresh root: Debian's least, certificates, and a plain user with sudo.
make_root() {
    local root=$1 base=$work/base mirror
    mkdir -p "$work"/{downloads,ccache}
    if [[ ! -d $base ]]; then
        mirror=$(debian_mirror)
        rm -rf --one-file-system "$base.draft"
        unshare --mount debootstrap --variant=minbase --include=ca-certificates,sudo --cache-dir="$work/downloads" \
            bookworm "$base.draft" ${mirror:+"$mirror"}
        mv "$base.draft" "$base"
    fi
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"

    # A package must not start its service, as the network is this machine's.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
    copy_network_settings "$root"
    as_root "$root" useradd --create-home --shell /bin/bash --password '*' $user
    echo "$user ALL=(ALL) NOPASSWD: ALL" | install -m 440 /dev/stdin "$root/etc/sudoers.d/$user"
}

# Runs in the new namespaces, as their first process. With chroot in place of pivot_root, the kernel would refuse
# the user namespaces that it grants on a real machine.
pivot_into() {
    local work=$1 root=$2
    mount --bind "$root" "$root"
    cd "$root" || exit
    mount -t proc proc proc
    mount -t sysfs -o ro sysfs sys
    mount -t devpts -o newinstance,ptmxmode=666,gid=5 devpts dev/pts
    mount -t tmpfs tmpfs dev/shm
    mkdir -p var/cache/ccache
    mount --bind "$work/ccache" var/cache/ccache
    mount --bind "$work/downloads" var/cache/apt/archives
    pivot_root . mnt
    hash -r
    umount --lazy /mnt
    "${@:3}"
    exit # so that bash does not exec the command, and stays to reap orphans
}

# as_root ROOT [--offline] COMMAND...
# Of this machine's environment, only the language, the proxies and the CMake preset get through.
as_root() {
    local root=$1 namespaces=(--mount --pid) name
    local environment=(PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root CCACHE_DIR=/var/cache/ccache)
    shift
    if [[ $1 == --offline ]]; then
        namespaces+=(--net)
        shift
    fi
    for name in LANG RIDGEPOINT_PRESET {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY; do
        [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
    done
    env -i "${environment[@]}" unshare "${namespaces[@]}" --fork --kill-child \
        bash --norc -ec "$(declare -f pivot_into); pivot_into \"\$@\"" bash "$work" "$root" "$@" </dev/null
}

# as_user ROOT [--offline] COMMAND...
# It starts in the user's home folder.
as_user() {
    local where=("$1")
    shift
    if [[ $1 == --offline ]]; then
        where+=(--offline)
        shift
    fi
    as_root "${where[@]}" setpriv --reuid $user --regid $user --init-groups \
        env --chdir /home/$user HOME=/home/$user USER=$user LOGNAME=$user SHELL=/bin/bash PATH=/usr/bin:/bin "$@"
}

# apt_in ROOT install|satisfy|purge ARGUMENTS...
apt_in() {
    as_root "$1" apt-get update -qq
    as_root "$1" env DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "${@:2}" >/dev/null
}
