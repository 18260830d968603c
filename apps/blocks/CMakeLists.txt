tumblegrid_module(tbp USES apps_options apps_platform_system libgrid_bot PRIVATE libgrid_match nlohmann_json::nlohmann_json)
target_compile_definitions(apps_blocks_tbp PRIVATE TUMBLEGRID_VERSION="${PROJECT_VERSION}")

tumblegrid_module(. WITH online USES apps_blocks_tbp apps_net libgrid_practice libgrid_remote libgrid_report PRIVATE assets libgrid_grid libphysics_board PkgConfig::GLIB)
tumblegrid_module(view USES apps_blocks apps_ui_widgets libphysics_board)
tumblegrid_module(screens USES apps_blocks_view apps_ui_online PRIVATE apps_ui_settings assets)
