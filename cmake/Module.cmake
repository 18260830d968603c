# tumblegrid_module(<folder> [USES targets...] [PRIVATE targets...])
#
# A folder is a module is a target. It is named after the folder, and its headers are included as
# "<name>/file.hpp". USES lists what those headers need; PRIVATE lists what only the sources need.
function(tumblegrid_module folder)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
  get_filename_component(path ${folder} ABSOLUTE)
  get_filename_component(name ${path} NAME)
  get_filename_component(root ${path} DIRECTORY)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${root})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  set_property(GLOBAL APPEND PROPERTY TUMBLEGRID_MODULES ${name})
  set_target_properties(${name} PROPERTIES TUMBLEGRID_FOLDER ${path})
endfunction()
