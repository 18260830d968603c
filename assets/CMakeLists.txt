# The assets are compiled into the program, so it runs from any folder.

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json *.shapes)
set(table "")
foreach(file IN LISTS files)
  file(READ ${file} text)
  string(APPEND table "Asset{\"${file}\", R\"asset(${text})asset\"sv},\n")
endforeach()
# The window's icon, since loading an SVG renderer would slow every start:  vips thumbnail icon.svg icon.png[strip] 64
file(READ icon.png bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
string(APPEND table "Asset{\"icon.png\", \"${bytes}\"sv},\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files} icon.png)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/asset_table.new "${table}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/asset_table.new asset_table.inc COPYONLY)

tumblegrid_module(.)
target_include_directories(assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(assets PRIVATE -Wno-overlength-strings)
