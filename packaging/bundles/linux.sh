# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with packaging/bundle
# The bundle for any Linux with glibc 2.35.

triplet=x86_64-linux-gnu
rust_target=x86_64-unknown-linux-gnu
socket_libraries=""
adapter_libraries=""
export CC=gcc CXX=g++
CFLAGS+=" -fPIC -fno-semantic-interposition"
LDFLAGS+=" -Wl,-rpath,$prefix/lib -Wl,--as-needed"
cmake_options=(-DCMAKE_PREFIX_PATH="$prefix")
meson_options=()

# X11 is the system's, and so are the headers of the sound servers, which OpenAL opens at run time.
write_toolchain() {
    local name
    mkdir -p "$prefix/lib/pkgconfig"
    for name in x11 xrandr; do
        printf '%s\n' "Name: $name" "Description: the system's" "Version: 1" \
            "Libs: $(PKG_CONFIG_LIBDIR='' env -u PKG_CONFIG_LIBDIR pkg-config --libs $name)" >"$prefix/lib/pkgconfig/$name.pc"
    done
}

# link_shared NAME VERSION SYMBOLS INPUT...: a library that exports the functions in the file SYMBOLS.
link_shared() {
    echo "{ global: $(sed 's/$/;/' "$3") local: *; };" >exports.map
    # shellcheck disable=SC2046,SC2086
    $CC -shared -o "$prefix/lib/lib$1.so.$2" -Wl,-soname,"lib$1.so.$2" -Wl,--version-script,exports.map \
        $(sed 's/^/-u /' "$3") $LDFLAGS "${@:4}" -Wl,--gc-sections -lm
    ln -sf "lib$1.so.$2" "$prefix/lib/lib$1.so"
}

library_folder=$folder/lib
# The system's OpenGL driver needs the system's C++ library, so a bundle must not bring an older one.
system_libraries='ld-linux-x86-64|lib(c|m|mvec|resolv|gcc_s|stdc\+\+|gl|x11|xcursor|xrandr)'
system_fonts='<dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir>
              <cachedir prefix="xdg">fontconfig</cachedir>'
newest_glibc=2.35

find_library() {
    echo "$prefix/lib/$1"
}

# shellcheck disable=SC2016 # the loader expands $ORIGIN
add_programs() {
    local needed
    add_binary "$work/game/bin/tumblegrid" "$folder/tumblegrid"
    add_binary "$work/game/lib/tumblegrid/libtumblegrid-pictures.so" "$library_folder/libtumblegrid-pictures.so"
    add_library libSDL2-2.0.so.0
    # The older kind of run path comes before LD_LIBRARY_PATH, which launchers such as Steam set.
    patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$folder/tumblegrid"
    patchelf --force-rpath --set-rpath '$ORIGIN' "$library_folder"/*
    needed=$(objdump -p "$folder/tumblegrid" "$library_folder"/* | sed -n 's/.* GLIBC_\([0-9]\)/\1/p' | sort -V | tail -n 1)
    dpkg --compare-versions "$needed" le $newest_glibc || { say "The bundle needs glibc $needed, not $newest_glibc."; return 1; }

    cp "$recipes/add-to-menu" "$folder"
    install -D -m 644 -t "$folder/desktop" "$root"/packaging/{tumblegrid.desktop,file_types.xml} "$root/assets/icon.svg"
}

add_runtime_licences() {
    :
}

pack() {
    tar -C "$work" --owner=0 --group=0 --sort=name --use-compress-program='xz --x86 --lzma2=preset=6' -cf "$dist/$name.tar.xz" "$name"
}
