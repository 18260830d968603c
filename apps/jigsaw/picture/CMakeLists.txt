tumblegrid_module(format USES libpuzzle_base)
tumblegrid_module(. USES apps_jigsaw_picture_format apps_platform_system PRIVATE assets)

# The loadable module: see picture_module.hpp.
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET vips>=8.12 libheif>=1.12 librsvg-2.0>=2.52 libjpeg libtiff-4 lcms2)
file(GLOB sources CONFIGURE_DEPENDS module/*.cpp)
add_library(picture_module MODULE ${sources})
target_link_libraries(picture_module PRIVATE apps_jigsaw_picture_format PkgConfig::PICTURES Threads::Threads)
target_link_options(picture_module PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
set_target_properties(picture_module PROPERTIES OUTPUT_NAME tumblegrid-pictures INSTALL_RPATH_USE_LINK_PATH ON
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${loadable_folder})
cmake_path(SET installed_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${loadable_folder})
install(TARGETS picture_module DESTINATION ${installed_folder})

add_dependencies(apps_jigsaw_picture picture_module)
