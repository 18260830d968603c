# What makes a Windows program of the game: its icon, version and manifest, and a twin for the console.

enable_language(RC)
configure_file(tumblegrid.rc.in tumblegrid.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/tumblegrid.rc)
set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "")

add_executable(tumblegrid_console console.cpp)
target_link_libraries(tumblegrid_console PRIVATE windows_resources)
set_target_properties(tumblegrid_console PROPERTIES OUTPUT_NAME tumblegrid SUFFIX .com)
