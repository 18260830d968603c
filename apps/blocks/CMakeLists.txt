tumblegrid_module(tbp USES apps_options apps_platform_system libgrid_bot PRIVATE libgrid_match nlohmann_json::nlohmann_json)
target_compile_definitions(apps_blocks_tbp PRIVATE TUMBLEGRID_VERSION="${PROJECT_VERSION}")

tumblegrid_module(. WITH setup store online USES apps_blocks_tbp apps_net libgrid_records libgrid_practice libgrid_report PRIVATE assets libgrid_grid libphysics_board PkgConfig::GLIB)
tumblegrid_module(view USES apps_blocks apps_ui_widgets libphysics_board)
tumblegrid_module(play USES apps_blocks_view apps_ui_online PRIVATE apps_ui_settings)

tumblegrid_module(compare USES apps_blocks_play PRIVATE apps_blocks_history)
tumblegrid_module(tower USES apps_blocks_play PRIVATE apps_blocks_history)
tumblegrid_module(practice USES apps_blocks_play PRIVATE apps_ui_settings assets)
tumblegrid_module(history USES apps_blocks_play PRIVATE apps_blocks_practice apps_ui_settings)
tumblegrid_module(versus USES apps_blocks_play PRIVATE apps_blocks_history)

tumblegrid_module(menus USES apps_blocks_compare apps_blocks_history apps_blocks_practice apps_blocks_tower apps_blocks_versus
                  PRIVATE apps_ui_settings)
