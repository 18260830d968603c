cmake_minimum_required(VERSION 3.22...4.1)
project(tumblegrid VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Falling blocks on a grid or with real physics, and jigsaws of any picture")

option(TUMBLEGRID_ENGINES "Build the backends that need a physics engine" ON)
option(TUMBLEGRID_TESTS "Build the tests and benchmarks" OFF)
option(TUMBLEGRID_BUNDLE "Build for packaging/bundle: the game alone, with its libraries and font beside it" OFF)
option(TUMBLEGRID_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Module.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

add_subdirectory(assets)
add_subdirectory(libpuzzle)
add_subdirectory(libgrid)
add_subdirectory(libphysics)
add_subdirectory(apps)
add_subdirectory(packaging)

if(TUMBLEGRID_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
