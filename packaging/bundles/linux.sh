# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with packaging/bundle
# The bundle for any Linux with glibc 2.35.

triplet=x86_64-linux-gnu
rust_target=x86_64-unknown-linux-gnu
socket_libraries=""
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
