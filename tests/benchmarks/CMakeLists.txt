find_package(benchmark REQUIRED)

# tumblegrid_benchmark(<name> targets...): <name>.cpp becomes the program <name>_benchmark.
function(tumblegrid_benchmark name)
  add_executable(${name}_benchmark ${unless_asked} ${name}.cpp)
  target_link_libraries(${name}_benchmark PRIVATE ${ARGN} tests_support benchmark::benchmark)
endfunction()

tumblegrid_benchmark(engines apps_blocks libphysics_scene)
tumblegrid_benchmark(physics_board tests_support_grid apps_blocks libphysics_board)
tumblegrid_benchmark(free_style tests_support_grid apps_blocks)
tumblegrid_benchmark(perft tests_support_grid)
tumblegrid_benchmark(strength tests_support_grid)
tumblegrid_benchmark(study tests_support_grid apps_blocks)
tumblegrid_benchmark(jigsaw tests_support_desktop apps_jigsaw_screens apps_ui_window)
tumblegrid_benchmark(window tests_support_desktop apps_blocks_screens apps_ui_window apps_platform_sfml)
add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE apps_platform_sfml)
add_dependencies(window_benchmark bare_window)
