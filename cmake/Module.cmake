# tumblegrid_module(<folder> [WITH subfolders...] [USES targets...] [PRIVATE targets...])
#
# A folder is a module is a target, named after its path: libgrid/board is libgrid_board. WITH names the subfolders
# that are part of it. USES lists what its headers need; PRIVATE lists what only its sources need.
function(tumblegrid_module folder)
  cmake_parse_arguments(ARG "" "" "WITH;USES;PRIVATE" ${ARGN})
  get_filename_component(path ${folder} ABSOLUTE)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${path})
  string(REPLACE "/" "_" name ${name})
  list(TRANSFORM ARG_WITH REPLACE "(.+)" "${path}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp ${ARG_WITH})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  # Under the sanitizers, optimising menus and options takes longer than it saves.
  if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize AND NOT CMAKE_CXX_FLAGS MATCHES fuzzer
     AND name MATCHES "_screens$|^apps_(blocks|jigsaw_(menus|shelf|table)|options|platform|tumblegrid|ui_(settings|widgets|window))")
    target_compile_options(${name} PRIVATE -O0)
  endif()
endfunction()
