# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with packaging/bundle
# The bundle for Windows, which MinGW-w64 cross-compiles.

triplet=x86_64-w64-mingw32
# The standard library for Windows 7 needs no DLL that Wine 8 lacks.
rust_target=x86_64-win7-windows-gnu
socket_libraries="-lws2_32 -lwinmm"
adapter_libraries=-liphlpapi
export CC=$triplet-gcc-posix CXX=$triplet-g++-posix
# GCC cannot align the stack for AVX on Windows, so no vector may be moved as if it were aligned.
CFLAGS+=" -Wa,-muse-unaligned-vector-move"
# For the checks that Cairo and libsodium ask the compiler for.
LDFLAGS+=" -fstack-protector"
cmake_options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_RC_COMPILER="$triplet-windres"
    -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$triplet" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY)
meson_options=(--cross-file "$work/cross.ini")

write_toolchain() {
    mkdir -p "$prefix/include/bits"
    # GCC 12.2 gives a path's text as UTF-8, but takes it as Latin-1. This copy of its header takes UTF-8, as 12.3 does.
    sed 's/std::codecvt<wchar_t, char, std::mbstate_t>/std::codecvt_utf8_utf16<wchar_t>/' \
        "$($CXX -print-file-name=include/c++/bits/fs_path.h)" >"$work/fs_path.h"
    install -C -m 644 "$work/fs_path.h" "$prefix/include/bits"
    cat >"$work/cross.ini" <<END
[binaries]
c = '$CC'
cpp = '$CXX'
ar = '$triplet-ar'
strip = '$triplet-strip'
windres = '$triplet-windres'
pkg-config = 'pkg-config'
[properties]
needs_exe_wrapper = true
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

# link_shared NAME VERSION SYMBOLS INPUT...: a library that exports the functions in the file SYMBOLS.
link_shared() {
    { echo EXPORTS; cat "$3"; } >exports.def
    # shellcheck disable=SC2086
    $CC -shared -o "$prefix/bin/lib$1-$2.dll" exports.def "${@:4}" $LDFLAGS -Wl,--gc-sections \
        -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" -lws2_32 -lbcrypt -luserenv -lntdll
}

library_folder=$folder
system_libraries='advapi32|bcrypt|cfgmgr32|d2d1|dnsapi|dwrite|gdi32|imm32|iphlpapi|kernel32|msimg32|msvcrt|ntdll|ole32'
system_libraries+='|oleaut32|opengl32|setupapi|shell32|shlwapi|user32|userenv|usp10|version|winmm|ws2_32|avrt'
system_fonts='<dir>WINDOWSFONTDIR</dir><dir>WINDOWSUSERFONTDIR</dir><cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>'

find_library() {
    $CXX -B "$prefix/bin" -print-file-name="$1"
}

add_programs() {
    local file
    for file in tumblegrid.{exe,com} tumblegrid-pictures.dll; do add_binary "$work/game/bin/$file" "$folder/$file"; done
    add_library SDL2.dll
}

add_runtime_licences() {
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/gcc-runtime.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
    cp /usr/share/doc/nsis-common/copyright "$1/nsis.txt"
}

pack() {
    (cd "$work" && zip -9 -q -r -X "$dist/$name.zip" "$name")
    # The uninstaller deletes these by name, and so nothing that the player has put beside them.
    find "$folder" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        tr / '\\' >"$work/uninstall.nsh"
    makensis -V2 -WX "-DVERSION=$version" "-DFOLDER=$folder" "-DREMOVALS=$work/uninstall.nsh" "-DICON=$root/assets/icon.ico" \
        "-DOUTPUT=$dist/$name-setup.exe" "$recipes/installer.nsi"
}
