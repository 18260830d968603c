get_property(modules GLOBAL PROPERTY TUMBLEGRID_MODULES)
set(table "set(modules ${modules})\n")
foreach(module IN LISTS modules)
  get_target_property(folder ${module} TUMBLEGRID_FOLDER)
  get_target_property(links ${module} LINK_LIBRARIES)
  string(APPEND table "set(folder_of_${module} \"${folder}\")\nset(links_of_${module} \"${links}\")\n")
endforeach()
get_target_property(links backends INTERFACE_LINK_LIBRARIES)
string(APPEND table "set(links_of_backends \"${links}\")\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/modules.cmake "${table}")

add_test(NAME Architecture.LayersHold
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMODULES=${CMAKE_CURRENT_BINARY_DIR}/modules.cmake
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
