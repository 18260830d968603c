tumblegrid_module(. USES apps_options libgrid_study PRIVATE assets libgrid_grid libphysics_board PkgConfig::GLIB)
tumblegrid_module(view USES apps_blocks apps_ui_widgets libphysics_board)
tumblegrid_module(screens USES apps_blocks_view PRIVATE apps_ui_settings assets)
