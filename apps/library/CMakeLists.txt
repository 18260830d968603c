# The installed library. Its one header is all that the project promises to other programs.
add_library(library SHARED block_game.cpp)
target_include_directories(library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(library INTERFACE cxx_std_17)
target_link_libraries(library PRIVATE apps_blocks)
target_link_options(library PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
set_target_properties(library PROPERTIES OUTPUT_NAME tumblegrid EXPORT_NAME tumblegrid
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
