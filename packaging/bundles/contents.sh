# shellcheck shell=bash disable=SC2154 # packaging/bundle and the target's file set the variables
# What goes into a bundle's folder.

largest_download=30000000

# add_library NAME: with all that it needs in turn, unless the system has it.
add_library() {
    local file
    if [ -e "$library_folder/$1" ] || [[ ${1,,} =~ ^($system_libraries)\.(dll|so) ]]; then return; fi
    file=$(find_library "$1")
    [ -e "$file" ] || { say "The bundle needs $1, which is neither ours nor on every system."; return 1; }
    add_binary "$file" "$library_folder/$1"
}

# add_binary FILE COPY: with the libraries that it needs.
add_binary() {
    local needed
    mkdir -p "$(dirname "$2")"
    "$triplet-strip" -o "$2" "$1"
    for needed in $("$triplet-objdump" -p "$1" | awk '$1 == "NEEDED" || /DLL Name:/ { print $NF }'); do
        add_library "$needed"
    done
}

# Our font, and Fontconfig's rules for choosing among the system's, which serve for the scripts that it lacks.
add_fonts() {
    cp -r "$prefix/fonts" "$folder"
    {
        echo '<?xml version="1.0"?><fontconfig><dir prefix="relative">.</dir>'
        echo "$system_fonts"
        sed -sn '/<fontconfig>/,/<\/fontconfig>/ { /fontconfig>/!p }' \
            "$prefix"/share/fontconfig/conf.avail/{10-hinting-slight,10-scale-*,30-*,4?-*,60-*,65-nonlatin,90-*}.conf
        echo '</fontconfig>'
    } >"$folder/fonts/fonts.conf"
}

add_documents() {
    local licences=$folder/licences
    cp -r "$root"/{README.md,CHANGELOG.md,LICENSE,docs} "$folder"
    cp -r "$prefix/licences" "$licences"
    rm -f "$licences"/{meson,googletest}.txt # These are not in the game.
    # Debian's notices refer to these by name.
    cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-3,LGPL-2,LGPL-2.1,LGPL-3,MPL-1.1,MPL-2.0} "$licences"
    cp /usr/share/doc/libstd-rust-web-dev/copyright "$licences/rust.txt"
    add_runtime_licences "$licences"
    grep -vE '^(meson|googletest) ' "$prefix/versions.txt" | cat "$recipes/licences.txt" - >"$licences/README.txt"
}

check_sizes() {
    local file bytes
    for file in "$dist/$name"*; do
        bytes=$(stat -c %s "$file")
        say "$file: $bytes bytes"
        [ "$bytes" -le $largest_download ] || { say "That is over the limit of $largest_download."; return 1; }
    done
}
