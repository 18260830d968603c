# shellcheck shell=bash disable=SC2154 # packaging/bundle and the target's file set the variables
# Fetches the source packages of libraries.txt, and builds them into $prefix.

suite=trixie

# The rows of the table for this target, one to a line: package, build, link and options.
library_rows() {
    sed '/^#/d' "$recipes/libraries.txt" | sed -z 's/\n \+/ /g' |
        awk -v target="$target" '$2 == "both" || $2 == target { $2 = ""; print }'
}

# source_apt PROGRAM ARGUMENT...: with lists of its own, which leaves the system's apt as it is.
source_apt() {
    "$1" -o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$sources/lists" -o "Dir::Cache=$sources/cache" -o APT::Sandbox::User=root "${@:2}"
}

update_source_lists() {
    local entry='deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]' mirror security
    mirror=$(mirror_of Debian)
    security=$(mirror_of Debian-Security)
    [ -n "$mirror" ] || { say "apt knows no Debian mirror. Run apt-get update, and try again."; return 1; }
    mkdir -p "$sources/lists/partial" "$sources/cache"
    {
        echo "$entry $mirror $suite main"
        [ -z "$security" ] || echo "$entry $security $suite-security main"
    } >"$sources/sources.list"
    source_apt apt-get -qq update
}

# description_of PACKAGE: the name of the .dsc file of its newest version.
description_of() {
    source_apt apt-get source --only-source --print-uris "$1" | awk '$2 ~ /\.dsc$/ { print $2 }'
}

build_with_cmake() {
    local shared=OFF
    [ "$link" = static ] || shared=ON
    cmake -S . -B .build -G Ninja "${cmake_options[@]}" -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=$shared -DBUILD_TESTING=OFF "$@"
    ninja -C .build -j "$jobs" install
}

build_with_meson() {
    "$prefix/meson/meson.py" setup .build "${meson_options[@]}" --prefix="$prefix" --libdir=lib --buildtype=plain \
        --default-library="$link" --auto-features=disabled --wrap-mode=nodownload "$@"
    ninja -C .build -j "$jobs" install
}

build_with_autotools() {
    autoreconf --force --install
    ./configure --host="$triplet" --prefix="$prefix" --disable-shared --disable-static --enable-"$link" "$@"
    make -j "$jobs" install
}

build_with_own() {
    "build_$package"
}

# build_library DESCRIPTION BUILD [OPTION...]: of $package, in a shell of its own.
build_library() {
    local folder=$work/sources/$package
    (cd "$sources" && source_apt apt-get -qq source --only-source --download-only "$package")
    rm -rf "$folder"
    dpkg-source --no-check --no-copy -x "$sources/$1" "$folder"
    cd "$folder"
    # What a static library puts into a shared one stays private to it.
    LDFLAGS+=" -Wl,--exclude-libs,$(find "$prefix/lib" -name '*.a' ! -name '*.dll.a' -printf '%f:')none"
    if declare -F "prepare_$package" >/dev/null; then "prepare_$package"; fi
    "build_with_$2" "${@:3}"
    install -D -m 644 debian/copyright "$prefix/licences/$package.txt"
    rm -rf "$folder"
}

# Builds each library again whose source, row or recipe has changed, and all that come after it.
build_libraries() {
    local package build link options description stamp="$CC $CFLAGS $CXXFLAGS $LDFLAGS" log
    update_source_lists
    mkdir -p "$prefix"/{bin,include,lib/pkgconfig} "$work"/{sources,stamps,logs}
    : >"$prefix/versions.txt"
    while read -r -u 3 package build link options; do
        description=$(description_of "$package")
        echo "${description%.dsc}" | tr _ ' ' >>"$prefix/versions.txt"
        stamp=$({ echo "$stamp $description $build $link $options"; declare -f {prepare,build}_"$package" || true; } | sha256sum)
        [ "$(cat "$work/stamps/$package" 2>/dev/null)" != "$stamp" ] || continue
        say "Building ${description%.dsc}"
        log=$work/logs/$package.log
        # In the background, because a condition would turn off the shell's stop at the first error.
        # shellcheck disable=SC2086 # the options are meant to split
        build_library "$description" "$build" $options &>"$log" &
        wait $! || { tail -n 25 "$log" >&2; say "Could not build $package. The whole log is $log"; return 1; }
        echo "$stamp" >"$work/stamps/$package"
    done 3< <(library_rows)
}
