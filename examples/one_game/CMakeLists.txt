cmake_minimum_required(VERSION 3.22)
project(one_game LANGUAGES CXX)

find_package(tumblegrid 1 REQUIRED)

add_executable(one_game one_game.cpp)
target_link_libraries(one_game PRIVATE tumblegrid::tumblegrid)
