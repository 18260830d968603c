pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo>=1.50)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

tumblegrid_module(audio USES libgrid_board apps_platform_desktop PRIVATE Threads::Threads)
tumblegrid_module(render USES libgrid_board apps_platform_desktop PkgConfig::PANGO)
tumblegrid_module(widgets USES apps_options apps_ui_audio apps_ui_render nlohmann_json::nlohmann_json)
tumblegrid_module(settings USES apps_ui_widgets)
tumblegrid_module(window USES apps_ui_widgets PRIVATE assets)
target_include_directories(apps_ui_window SYSTEM PRIVATE ${STB_INCLUDE_DIR})
