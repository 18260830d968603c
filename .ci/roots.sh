# shellcheck shell=bash
# Minimal Debian systems in folders, for .ci/distro and .ci/bundles. They need root.

# make_root SUITE FOLDER
make_root() {
    local mirror
    mirror=$(mirror_of Debian)
    rm -rf --one-file-system "$2"
    mkdir -p "$2/etc/dpkg/dpkg.cfg.d"
    echo force-unsafe-io >"$2/etc/dpkg/dpkg.cfg.d/throwaway"
    debootstrap --variant=minbase "$1" "$2" ${mirror:+"$mirror"} | sed '/^I: /d'
}

# in_root FOLDER [NAME=VALUE...] COMMAND...: its mounts and processes are private, and end with it. It can use a
# display that `with_display FOLDER` has started.
in_root() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount --pid --kill-child --mount-proc="$1/proc" sh -ec '
        mount --rbind /dev "$0/dev"
        mount --rbind /sys "$0/sys"
        exec chroot "$0" env "$@"' "$1" \
        --unset={XDG_{CONFIG_HOME,DATA_HOME,CACHE_HOME,RUNTIME_DIR},TMPDIR,CXX,LC_ALL} \
        HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 XAUTHORITY=/tmp/xauthority "${@:2}"
}

# with_display FOLDER FUNCTION [ARGUMENT...]: on a display from outside, so that the system needs no X server.
with_display() {
    xvfb-run -a -f "$1/tmp/xauthority" -s '-screen 0 1280x720x24 -noreset' \
        bash -euo pipefail -c "$(declare -f); \"\$@\"" -- "${@:2}"
}
