# These are opened at run time (picture/libraries.hpp), so only their headers are needed here.
pkg_check_modules(PICTURES REQUIRED vips>=8.12 libheif>=1.12 librsvg-2.0>=2.52 libtiff-4 lcms2)
tumblegrid_module(picture USES apps_platform_system PRIVATE assets)
target_include_directories(apps_jigsaw_picture SYSTEM PRIVATE ${PICTURES_INCLUDE_DIRS})

tumblegrid_module(shelf USES apps_jigsaw_picture apps_storage libpuzzle_jigsaw Threads::Threads PRIVATE PkgConfig::GLIB)
tumblegrid_module(. WITH online USES apps_jigsaw_shelf apps_net libpuzzle_sync libphysics_solid_jigsaw nlohmann_json::nlohmann_json
                  PRIVATE PkgConfig::GLIB)
tumblegrid_module(view USES apps_jigsaw_picture libpuzzle_jigsaw)
tumblegrid_module(table USES apps_jigsaw apps_jigsaw_view apps_ui_online PRIVATE apps_jigsaw_menus)
tumblegrid_module(menus USES apps_jigsaw_table)
