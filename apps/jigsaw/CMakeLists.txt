add_subdirectory(picture)
tumblegrid_module(shelf USES apps_jigsaw_picture apps_storage libpuzzle_jigsaw Threads::Threads PRIVATE PkgConfig::GLIB)
tumblegrid_module(. WITH online USES apps_jigsaw_shelf apps_net libpuzzle_sync libphysics_solid_jigsaw nlohmann_json::nlohmann_json
                  PRIVATE PkgConfig::GLIB)
tumblegrid_module(view USES apps_jigsaw_picture libpuzzle_jigsaw)
tumblegrid_module(table USES apps_jigsaw apps_jigsaw_view apps_ui_online PRIVATE apps_ui_settings)
tumblegrid_module(menus USES apps_jigsaw_table)
