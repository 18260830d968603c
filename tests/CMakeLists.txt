find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
include(GoogleTest)

# Under the sanitizers, optimising the tests would double their compile time, and nobody runs a benchmark.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize AND NOT CMAKE_CXX_FLAGS MATCHES fuzzer)
  add_compile_options(-O0)
  set(unless_asked EXCLUDE_FROM_ALL)
endif()

tumblegrid_module(support USES formats GTest::gmock)
target_compile_definitions(support PUBLIC TUMBLEGRID_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# tumblegrid_tests(<folder> targets...): the folder's files become the program <folder>_tests.
function(tumblegrid_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} support GTest::gmock_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${folder} TIMEOUT 300)
endfunction()

# tumblegrid_benchmark(<name> targets...): benchmarks/<name>.cpp becomes the program <name>_benchmark.
function(tumblegrid_benchmark name)
  add_executable(${name}_benchmark ${unless_asked} benchmarks/${name}.cpp)
  target_link_libraries(${name}_benchmark PRIVATE ${ARGN} support benchmark::benchmark)
endfunction()

# libpuzzle
tumblegrid_tests(puzzle puzzle)
tumblegrid_tests(jigsaw jigsaw_session jigsaw_view)

# libgrid
tumblegrid_module(table USES match formats PRIVATE grid)
tumblegrid_tests(contract grid physics_board catalog)
tumblegrid_tests(grid grid table)
tumblegrid_tests(play table)
tumblegrid_tests(bot grid table nlohmann_json::nlohmann_json)
tumblegrid_tests(match replay table)

# libphysics
tumblegrid_tests(world assets catalog jigsaw_session sandbox scene_file Threads::Threads)
tumblegrid_module(soak/soak_game USES physics_board play PRIVATE bot formats fmt::fmt)
add_executable(physics_soak soak/main.cpp)
target_link_libraries(physics_soak PRIVATE soak_game catalog fmt::fmt)
tumblegrid_tests(physics_board soak_game grid catalog scene_file assets)

# apps
tumblegrid_tests(formats replay replay_file table)
tumblegrid_tests(study catalog study table)
tumblegrid_tests(replays catalog replay replay_file table)
# Linking again makes ctest list the tests again, so that a new replay is found.
file(GLOB replays CONFIGURE_DEPENDS replays/*.tumble)
set_property(TARGET replays_tests PROPERTY LINK_DEPENDS ${replays} ${CMAKE_CURRENT_SOURCE_DIR}/replays)
tumblegrid_tests(audio audio)
tumblegrid_tests(storage storage)
tumblegrid_tests(shell block_runs block_screens formats menus modes storage window)

# The real program, as a user meets it
tumblegrid_module(desktop USES support puzzle nlohmann_json::nlohmann_json)
target_compile_definitions(desktop PRIVATE TUMBLEGRID_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tumblegrid")
add_dependencies(desktop product)
tumblegrid_tests(end_to_end desktop library)

add_subdirectory(fuzz)
add_subdirectory(layers)

# Benchmarks
tumblegrid_benchmark(engines catalog scene_file)
tumblegrid_benchmark(physics_board physics_board play bot catalog)
tumblegrid_benchmark(perft table)
tumblegrid_benchmark(strength table)
tumblegrid_benchmark(study catalog study table)
tumblegrid_benchmark(jigsaw desktop jigsaw_screens window)
tumblegrid_benchmark(window block_runs block_screens desktop window)
add_executable(bare_window benchmarks/bare_window.cpp)
target_link_libraries(bare_window PRIVATE sfml-graphics)
add_dependencies(window_benchmark bare_window)
