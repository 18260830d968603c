tumblegrid_module(. USES apps_options libphysics_sandbox nlohmann_json::nlohmann_json PRIVATE assets libphysics_benchmark)
tumblegrid_module(screens USES apps_sandbox apps_ui_widgets)
