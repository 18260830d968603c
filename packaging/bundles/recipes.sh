# shellcheck shell=bash disable=SC2154,SC2086 # the callers set the variables, and lists of flags are meant to split
# What the table cannot say. Each function runs in the package's unpacked source: prepare_PACKAGE before the build,
# and build_PACKAGE in place of it.

# archive NAME COMPILER-AND-FLAGS SOURCE...: makes libNAME.a.
archive() {
    mkdir -p ".$1"
    realpath "${@:3}" | (cd ".$1" && xargs -n 1 -P "$jobs" $2 -c)
    rm -f "$prefix/lib/lib$1.a"
    "$triplet-ar" rcs "$prefix/lib/lib$1.a" ".$1"/*.o
}

upstream_version() {
    dpkg-parsechangelog -S Version | sed -E 's/^[0-9]+://; s/[-+~].*//'
}

# pkg_config_file NAME LIBS [CFLAGS [REQUIRES]]
pkg_config_file() {
    printf '%s\n' "prefix=$prefix" "Name: $1" "Description: $1" "Version: $(upstream_version)" "Requires: ${4:-}" \
        "Libs: -L$prefix/lib $2" "Cflags: -I$prefix/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# Debian 12's Meson is too old for these libraries.
build_meson() {
    mkdir -p "$prefix/meson"
    cp -r meson.py mesonbuild "$prefix/meson"
}

build_zlib() {
    CHOST=$triplet ./configure --static --prefix="$prefix"
    make -j "$jobs" install
}

# GLib wants gettext, which only glibc has built in. Its own messages stay in English.
prepare_glib2.0() {
    [ "$target" = windows ] || return 0
    cp "$recipes/libintl.h" "$prefix/include"
    archive intl "$CC $CFLAGS -x c -DDEFINE_LIBINTL" "$recipes/libintl.h"
}

# Subsetting is for writing fonts, and is half of the compile time.
prepare_harfbuzz() {
    sed -i "/^hb_subset_sources = files(/,/^)/c hb_subset_sources = files('hb-number.cc')" src/meson.build
}

build_fonts-lato() {
    mkdir -p "$prefix/fonts"
    find . \( -name Lato-Regular.ttf -o -name Lato-Bold.ttf \) -exec install -m 644 -t "$prefix/fonts" {} +
}

prepare_vips() {
    sed -i -E "/^ *subdir\('(tools|test|fuzz|man|po)'\)/d" meson.build
}

# Debian leaves the crates for Windows empty. These few lines stand in for what librsvg's other crates use of them.
fill_in_windows_crates() {
    local crates=debian/missing-sources
    sed -i -E '/libc::/!{ s/windows_sys::Win32::Networking::WinSock:://; s/\bAF_UNSPEC/0/; s/\b(AF_UNIX|MSG_OOB)/1/;
               s/\bAF_INET6/23/; s/\b(AF_INET|MSG_PEEK)/2/; s/\bMSG_DONTROUTE/4/ }' $crates/gio-sys/src/manual.rs
    echo 'pub fn system_locale() -> Option<super::Locale> { None }' >$crates/locale_config/src/win32.rs
    # shellcheck disable=SC2016 # it is Rust
    echo '#![no_std] #[macro_export] macro_rules! link {
        ($dll:literal $abi:literal fn $($rest:tt)*) => (extern $abi { pub fn $($rest)*; }) }' >$crates/windows-targets/src/lib.rs
}

# Its own build needs a newer cargo-c than Debian 12 has, so Cargo makes an archive, which is linked here.
build_librsvg() {
    local needs="gio-2.0 cairo-gobject pangocairo pangoft2 libxml-2.0" std=() major minor micro header
    if [ "$target" = windows ]; then
        fill_in_windows_crates
        # Debian 12 has no standard library for Windows, only its source.
        cp -rL /usr/lib/rustlib/src/rust/library/vendor/* debian/missing-sources
        std=("-Zbuild-std=std,panic_abort")
    fi
    # Cargo would miss the files that Debian has taken out, and object to those changed here.
    sed -i -E 's/"files": ?\{[^}]*\}/"files":{}/' debian/missing-sources/*/.cargo-checksum.json
    CARGO_HOME=$PWD/.cargo-home CARGO_TARGET_DIR=$work/cargo RUSTC=/usr/bin/rustc RUSTC_BOOTSTRAP=1 PKG_CONFIG_ALLOW_CROSS=1 \
        RUSTFLAGS="-C panic=abort -C opt-level=2 --cap-lints=allow" env -u CC -u CFLAGS \
        /usr/bin/cargo rustc --offline --release -j "$jobs" --target "$rust_target" "${std[@]}" -p librsvg-c \
        --features capi --crate-type staticlib
    grep ^rsvg_ win32/librsvg.symbols >symbols.txt
    link_shared rsvg-2 2 symbols.txt "$work/cargo/$rust_target/release/liblibrsvg_c.a" $(pkg-config --libs $needs)

    IFS=. read -r major minor micro < <(upstream_version)
    mkdir -p "$prefix/include/librsvg"
    for header in include/librsvg/*.h*; do
        sed -E "s/@LIBRSVG_MAJOR_VERSION@/$major/; s/@LIBRSVG_MINOR_VERSION@/$minor/; s/@LIBRSVG_MICRO_VERSION@/$micro/;
                s/@PACKAGE_VERSION@/$major.$minor.$micro/; s/@LIBRSVG_HAVE_PIXBUF@/0/" "$header" \
            >"$prefix/include/librsvg/$(basename "$header" .in)"
    done
    pkg_config_file librsvg-2.0 -lrsvg-2 "" "gio-2.0 cairo"
}

build_libstb() {
    install -D -m 644 -t "$prefix/include/stb" stb_image.h stb_image_write.h
    archive stb "$CC $CFLAGS -x c -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION" stb_image.h stb_image_write.h
    pkg_config_file stb -lstb "-I$prefix/include/stb"
}

# We read no sound files, and use neither Vulkan nor SFML's gamepads, so the libraries for those are left out.
prepare_libsfml() {
    sed -i -E '/SoundFile(Reader|Writer)(Flac|Ogg|Mp3)/d' src/SFML/Audio/{CMakeLists.txt,SoundFileFactory.cpp}
    sed -i -E 's/PRIVATE VORBIS FLAC\)/)/; /VORBIS|FLAC/d' src/SFML/Audio/CMakeLists.txt
    sed -i /Vulkan/d src/SFML/Window/CMakeLists.txt
    sed -i '1i #define SFML_VULKAN_IMPLEMENTATION_NOT_AVAILABLE' src/SFML/Window/WindowImpl.cpp
    [ "$target" = linux ] || return 0
    # A udev that knows no device. Its macro for lists calls one function that SFML does not name.
    grep -ohE '\budev_[a-z_]+\(' src/SFML/Window/Unix/JoystickImpl.cpp - <<<'udev_list_entry_get_next(' |
        sort -u | sed 's/.*/void* &) { return 0; }/' >udev.c
    archive no_udev "$CC $CFLAGS -fvisibility=hidden" udev.c
    cmake_options+=(-DUDEV_LIBRARIES="$prefix/lib/libno_udev.a")
}

# Only the three parts that we use, each as one file.
build_bullet() {
    local part
    for part in LinearMath BulletCollision BulletDynamics; do
        archive $part "$CXX $CXXFLAGS -I$PWD/src" "src/bt${part}All.cpp"
    done
    mkdir -p "$prefix/include/bullet"
    (cd src && find . -name '*.h' -exec cp --parents -t "$prefix/include/bullet" {} +)
}

# Its own build would add -ffast-math, and a threaded solver that we do not use.
build_chipmunk() {
    rm src/cpHastySpace.c
    archive chipmunk "$CC $CFLAGS -I$PWD/include" src/*.c
    cp -r include/chipmunk "$prefix/include"
}

build_enet() {
    archive enet "$CC $CFLAGS -I$PWD/include $(printf -- '-DHAS_%s ' SOCKLEN_T POLL FCNTL GETADDRINFO GETNAMEINFO INET_PTON INET_NTOP MSGHDR_FLAGS)" ./*.c
    cp -r include/enet "$prefix/include"
    pkg_config_file libenet "-lenet $socket_libraries"
}

# Its own file for pkg-config lacks what a static library needs on Windows.
build_miniupnpc() {
    build_with_cmake -DUPNPC_BUILD_SHARED=OFF -DUPNPC_BUILD_TESTS=OFF -DUPNPC_BUILD_SAMPLE=OFF
    pkg_config_file miniupnpc "-lminiupnpc $socket_libraries $adapter_libraries" -DMINIUPNP_STATICLIB
}

# Its own build installs nothing.
build_libnatpmp() {
    archive natpmp "$CC $CFLAGS -DNATPMP_STATICLIB" natpmp.c getgateway.c wingettimeofday.c
    cp natpmp.h natpmp_declspec.h "$prefix/include"
}

# This machine's own compiler joins the sources into one file.
build_sqlite3() {
    env -u CC -u CFLAGS -u LDFLAGS ./configure --disable-tcl
    make sqlite3.c
    archive sqlite3 "$CC $CFLAGS -DSQLITE_OMIT_LOAD_EXTENSION -DHAVE_USLEEP" sqlite3.c
    cp sqlite3.h "$prefix/include"
    pkg_config_file sqlite3 -lsqlite3
}

build_boost1.83() {
    find libs -maxdepth 4 -path '*/include/boost' -exec cp -r -t "$prefix/include" {} +
    archive boost_program_options "$CXX $CXXFLAGS" libs/program_options/src/*.cpp
    mkdir -p "$prefix/lib/cmake/Boost"
    echo "add_library(Boost::program_options STATIC IMPORTED)
          set_target_properties(Boost::program_options PROPERTIES IMPORTED_LOCATION $prefix/lib/libboost_program_options.a)" \
        >"$prefix/lib/cmake/Boost/BoostConfig.cmake"
}

build_rapidjson() {
    cp -r include/rapidjson "$prefix/include"
    pkg_config_file RapidJSON ""
}
