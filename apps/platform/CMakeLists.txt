# Each of the two modules that touch the system has a subfolder for each system.
tumblegrid_module(system WITH ${system_folder} USES libpuzzle_base PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(apps_platform_system PRIVATE iphlpapi ntdll winmm ws2_32)
  add_subdirectory(program)
endif()
pkg_get_variable(vips_prefix vips prefix)
target_compile_definitions(apps_platform_system PRIVATE TUMBLEGRID_VIPS_PREFIX="${vips_prefix}"
                           $<$<BOOL:${TUMBLEGRID_BUNDLE}>:TUMBLEGRID_BUNDLE>)
tumblegrid_module(keys USES libpuzzle_base)
add_subdirectory(desktop)
