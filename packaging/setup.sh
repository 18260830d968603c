# shellcheck shell=bash
# Installing packages and building: what ./play, ./check and .ci/run share. Everything here prints to
# standard error, which leaves standard output to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '%s\n' "$*" >&2; }

# packages_for USE...: those lines of packages.txt.
packages_for() {
    awk -v uses=" $* " '!/^#/ && NF && index(uses, " " $2 " ")' "$root/packaging/packages.txt"
}

# missing_for USE...: the names of those that are not installed. A package may be there under another
# name, as pkgconf provides pkg-config.
missing_for() {
    awk 'NR == FNR { if ($1 == "installed") for (i = 2; i <= NF; i++) have[$i]; next } !($1 in have) { print $1 }' \
        <(echo; dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | tr ',' ' ') <(packages_for "$@")
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@" >&2 </dev/null
}

# mirror_of LABEL: the address from which apt takes that archive, such as Debian or Debian-Security.
mirror_of() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' "Label: $1" | sed -n 1p
}

# known_to_apt NAMES [APT OPTION...]: those of the names that can be installed.
known_to_apt() {
    local name
    for name in $1; do
        if apt-cache "${@:2}" policy "$name" 2>/dev/null | grep '^ \+[0-9]\+ ' >/dev/null; then printf '%s ' "$name"; fi
    done
}

# refuse_old_packages [APT OPTION...]: ends the script if the system's packages are too old to build the game.
refuse_old_packages() {
    local name least offered old=""
    while read -r name _ least _; do
        if [ "$least" = - ] || { [ "$name" = g++ ] && [ -n "${CXX:-}" ]; }; then continue; fi
        offered=$(LC_ALL=C apt-cache "$@" policy "$name" 2>/dev/null | sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9][0-9.]*).*/\2/p')
        if [ -n "$offered" ] && dpkg --compare-versions "$offered" lt "$least"; then
            old+="  $name is $offered, and $least or later is needed"$'\n'
        fi
    done < <(packages_for play)
    [ -n "$old" ] || return 0
    say "This system's packages are too old to build Tumblegrid, so nothing was installed:"
    say "${old}The archive for any Linux needs none of them. README.md says how to get it."
    exit 1
}

# describe_install NEEDED OPTIONAL [APT OPTION...]: fails if apt's lists lack something needed.
describe_install() {
    local names plan
    refuse_old_packages "${@:3}"
    names=$1$(known_to_apt "$2" "${@:3}")
    [ -n "$names" ] || return 0
    # shellcheck disable=SC2086 # the lists are meant to split into names
    plan=$(apt-get "${@:3}" --simulate --no-install-recommends install $names 2>/dev/null) || return
    say "Tumblegrid will install these with apt:"
    fold -s -w 100 <<<"$names" | sed 's/^/  /' >&2
    awk '$1 == "Inst" { print $2 }' <<<"$plan" | xargs -r apt-cache "${@:3}" show --no-all-versions |
        awk '$1 == "Size:" { count++; bytes += $2 } $1 == "Installed-Size:" { disk += $2 * 1024 } END {
            printf "With what they need, that is %d packages: %.1f MB to download, and %.1f MB on disk.\n",
                count, bytes / 1e6, disk / 1e6 }' >&2
}

# announce_install NEEDED OPTIONAL: needs no root. A system that has no package lists yet gets a private copy.
announce_install() {
    local lists=$root/build/apt-lists
    local private=(-o "Dir::State::Lists=$lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    describe_install "$@" && return
    mkdir -p "$lists/partial"
    apt-get "${private[@]}" update &>/dev/null </dev/null || true
    describe_install "$@" "${private[@]}" || say "Tumblegrid will install these with apt, which cannot yet tell their size: $1"
    rm -rf "$lists"
}

# install_with_apt NEEDED OPTIONAL: two lists of names. Fails only for want of a needed package.
install_with_apt() {
    local needed=$1 optional=$2
    # Something optional that this system does not have is no reason to ask for a password.
    [ -n "$needed$(known_to_apt "$optional")" ] || return 0
    if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
        [ -z "$needed" ] && return
        refuse_old_packages
        say "Packages are missing, and there is no sudo. As root, run:"
        say "  apt-get update && apt-get install --no-install-recommends $needed"
        return 1
    fi
    announce_install "$needed" "$optional"
    apt_get update || say "Some package lists could not be updated; going on with those at hand."
    optional=$(known_to_apt "$optional")
    # shellcheck disable=SC2086
    if [ -n "$needed" ]; then
        apt_get install -y --no-install-recommends $needed || { say "Could not install: $needed"; return 1; }
    fi
    # shellcheck disable=SC2086
    if [ -n "$optional" ]; then
        apt_get install -y --no-install-recommends $optional || say "Going on without: $optional"
    fi
}

# install_packages USE...: installs what is missing, or lists what is needed on a system without apt.
install_packages() {
    local needed optional="" offered=$root/build/optional-packages-offered
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        unchecked_uses=$*
        return
    fi
    needed=$(missing_for "$@" | tr '\n' ' ')
    # Optional packages are tried once, so that one that does not exist here never delays another start.
    [ -e "$offered" ] || optional=$(missing_for optional | tr '\n' ' ')
    if [ -n "$needed$optional" ]; then install_with_apt "$needed" "$optional" || return; fi
    mkdir -p "$root/build" && touch "$offered"
}

list_packages() {
    say "This system has no apt, so nothing was installed. Tumblegrid needs these (Debian's names on the left):"
    packages_for "$@" optional | sed -E 's/^([^ ]+ +)optional +- +(.*)/  \1\2 (optional)/; t; s/^([^ ]+ +)[a-z]+ +[^ ]+ +/  \1/' >&2
}

# configure PRESET [-DNAME=VALUE...]: does nothing if the build folder is already so.
configure() {
    local preset=$1 folder=$root/build/$1 setting current=true
    shift
    # CMake refuses a cache that was made before the clone was moved.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -f "$folder/CMakeCache.txt"
    [ -e "$folder/CMakeCache.txt" ] && [ -e "$folder/build.ninja" ] || current=false
    for setting; do
        setting=${setting#-D}
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$folder/CMakeCache.txt" || current=false
    done
    $current && return
    # shellcheck disable=SC2086
    if [ -n "${unchecked_uses:-}" ]; then list_packages $unchecked_uses; fi
    (cd "$root" && cmake --preset "$preset" --log-level=NOTICE "$@") >&2 </dev/null
}

# build PRESET [TARGET...]: silent if there is nothing to do.
build() {
    local folder=$root/build/$1
    shift
    # One job a core: Ninja's default of two more costs memory and gains nothing.
    ninja -C "$folder" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "$@" </dev/null |
        sed -u -E '/^ninja: (Entering|no work)|Re-checking globbed/d' >&2
}

# alone COMMAND...: waits for any other ./play or ./check that is setting up this clone.
alone() {
    mkdir -p "$root/build"
    (if command -v flock >/dev/null; then flock 9; fi; "$@") 9>"$root/build/lock"
}

# run_tests PRESET [CTEST OPTION...]: on a display of their own, so that no window opens on the desktop.
run_tests() {
    (cd "$root" && xvfb-run -a -s '-screen 0 1920x1080x24 -noreset' \
        ctest --preset "$1" -j "$(nproc)" --no-tests=error "${@:2}")
}
