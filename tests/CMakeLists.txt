find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_BUILD_RPATH $ORIGIN/${loadable_folder})

# Under the sanitizers, what the tests share is not worth optimising, and nobody runs a benchmark.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize AND NOT CMAKE_CXX_FLAGS MATCHES fuzzer)
  add_compile_options(-O0)
  set(unless_asked EXCLUDE_FROM_ALL)
endif()

# tumblegrid_tests(<folder> targets...): the folder's files become a program, such as libgrid_bot_tests. Those for one
# system are in its subfolder, posix or windows.
function(tumblegrid_tests folder)
  get_filename_component(path ${folder} ABSOLUTE)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${path})
  string(REPLACE "/" "_" name ${name})
  file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/${system_folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} tests_support GTest::gmock_main)
  # Optimising GoogleTest's macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  if(WIN32)
    target_link_libraries(${name}_tests PRIVATE windows_resources)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

add_subdirectory(support)

# One folder for each of the product's
tumblegrid_tests(libpuzzle/base)
tumblegrid_tests(libpuzzle/puzzle libpuzzle_puzzle)
tumblegrid_tests(libpuzzle/jigsaw tests_support_jigsaw)
tumblegrid_tests(libpuzzle/sync tests_support_jigsaw libpuzzle_sync)

tumblegrid_tests(libgrid/board libgrid_board)
tumblegrid_tests(libgrid/grid tests_support_grid)
tumblegrid_tests(libgrid/game tests_support_grid)
tumblegrid_tests(libgrid/bot tests_support_grid nlohmann_json::nlohmann_json)
tumblegrid_tests(libgrid/match tests_support_grid)
tumblegrid_tests(libgrid/replay tests_support_grid)
tumblegrid_tests(libgrid/match/online tests_support_grid apps_blocks)
tumblegrid_tests(libgrid/fumen tests_support_grid libgrid_fumen nlohmann_json::nlohmann_json)
tumblegrid_tests(libgrid/practice tests_support_grid apps_blocks libphysics_backends)
tumblegrid_tests(libgrid/report tests_support_grid apps_blocks)
tumblegrid_tests(libgrid/records tests_support_grid libgrid_records)

tumblegrid_tests(libphysics/world libphysics_backends Threads::Threads)
tumblegrid_tests(libphysics/scene libphysics_scene libphysics_backends assets)
tumblegrid_tests(libphysics/editor libphysics_editor libphysics_sandbox libphysics_backends assets)
tumblegrid_tests(libphysics/board tests_support_soak libgrid_grid libphysics_backends assets)
tumblegrid_tests(libphysics/benchmark libphysics_benchmark libphysics_backends)
tumblegrid_tests(libphysics/solid_jigsaw libphysics_solid_jigsaw libphysics_backends)

tumblegrid_tests(apps/platform)
tumblegrid_tests(apps/storage apps_storage)
tumblegrid_tests(apps/net apps_net PkgConfig::ENET $<TARGET_NAME_IF_EXISTS:tests_support_net>)
tumblegrid_tests(apps/options apps_tumblegrid apps_blocks)
tumblegrid_tests(apps/ui apps_tumblegrid apps_blocks_menus apps_ui_window tests_support_pad
                 $<TARGET_NAME_IF_EXISTS:tests_support_desktop>)
tumblegrid_tests(apps/blocks apps_blocks_menus apps_ui_window tests_support_grid)
tumblegrid_tests(apps/jigsaw apps_jigsaw apps_jigsaw_view)
target_compile_definitions(apps_jigsaw_tests PRIVATE $<$<BOOL:${TUMBLEGRID_BUNDLE}>:TUMBLEGRID_BUNDLE>)
tumblegrid_tests(apps/sandbox apps_sandbox libphysics_benchmark)

# Across the layers
tumblegrid_tests(contract libgrid_grid libphysics_board libphysics_backends)
tumblegrid_tests(replays tests_support_grid apps_blocks)
# Linking again makes ctest list the tests again, so that a new replay is found.
file(GLOB_RECURSE replays CONFIGURE_DEPENDS replays/*.tumble)
set_property(TARGET replays_tests PROPERTY LINK_DEPENDS ${replays} ${CMAKE_CURRENT_SOURCE_DIR}/replays)

# The rest needs Unix.
if(WIN32)
  return()
endif()

tumblegrid_tests(apps/blocks/tbp apps_blocks_tbp tests_support_desktop)
tumblegrid_tests(end_to_end tests_support_net apps_storage library libphysics_backends)

add_executable(physics_soak soak/main.cpp)
target_link_libraries(physics_soak PRIVATE tests_support_soak libphysics_backends libgrid_records)

add_executable(tuner ${unless_asked} tuner/main.cpp)
target_link_libraries(tuner PRIVATE tests_support_grid)

add_executable(film ${unless_asked} film/main.cpp)
target_link_libraries(film PRIVATE apps_tumblegrid apps_ui_window)

add_subdirectory(fuzz)
add_subdirectory(layers)
add_subdirectory(benchmarks)
