tumblegrid_module(. WITH ${system_folder} USES apps_platform_system GTest::gmock PRIVATE PkgConfig::GLIB)
target_compile_definitions(tests_support PUBLIC TUMBLEGRID_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")

tumblegrid_module(grid USES libgrid_match libgrid_grid)
tumblegrid_module(jigsaw USES libpuzzle_jigsaw)
tumblegrid_module(soak USES libphysics_board libgrid_game libgrid_bot)

pkg_check_modules(TEST_SDL REQUIRED IMPORTED_TARGET sdl2>=2.24)
tumblegrid_module(pad USES PkgConfig::TEST_SDL)

# The rest is for Unix, from where it can also work a Windows build under Wine.
if(WIN32)
  add_executable(puppet puppet/main.cpp)
  target_link_libraries(puppet PRIVATE apps_platform_system)
  return()
endif()

# The real program, as a user meets it
tumblegrid_module(desktop USES tests_support nlohmann_json::nlohmann_json)
target_compile_definitions(tests_support_desktop PRIVATE TUMBLEGRID_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tumblegrid")
add_dependencies(tests_support_desktop product)

add_library(virtual_pad MODULE pad/main.cpp)
target_link_libraries(virtual_pad PRIVATE tests_support_pad)
target_compile_definitions(tests_support_desktop PUBLIC TUMBLEGRID_VIRTUAL_PAD="$<TARGET_FILE:virtual_pad>")
add_dependencies(tests_support_desktop virtual_pad)

pkg_check_modules(TEST_X11 REQUIRED IMPORTED_TARGET x11)
foreach(peer dropper clipboard_peer)
  add_executable(${peer} ${peer}/main.cpp)
  target_include_directories(${peer} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${peer} PRIVATE PkgConfig::TEST_X11)
  string(TOUPPER ${peer} name)
  target_compile_definitions(tests_support_desktop PUBLIC TUMBLEGRID_${name}="$<TARGET_FILE:${peer}>")
  add_dependencies(tests_support_desktop ${peer})
endforeach()

# Between machines
add_executable(jigsaw_guest jigsaw_guest/main.cpp)
target_link_libraries(jigsaw_guest PRIVATE tests_support_jigsaw apps_jigsaw)
tumblegrid_module(net USES tests_support_desktop apps_net)
target_compile_definitions(tests_support_net PUBLIC TUMBLEGRID_JIGSAW_GUEST="$<TARGET_FILE:jigsaw_guest>")
add_dependencies(tests_support_net jigsaw_guest)
