tumblegrid_module(. USES apps_ui_widgets PRIVATE apps_blocks_menus apps_jigsaw_menus apps_sandbox_screens apps_ui_settings)

add_executable(tumblegrid WIN32 main.cpp)
target_compile_definitions(tumblegrid PRIVATE TUMBLEGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(tumblegrid PRIVATE apps_tumblegrid apps_ui_window)
if(WIN32)
  target_link_libraries(tumblegrid PRIVATE windows_resources)
  add_dependencies(tumblegrid tumblegrid_console)
endif()
