# tumblegrid_backends(<name>...): the module of the calling folder, which gives makeBackends() the list.
#
# Each name is a subfolder whose sources define <name>Backend(). If it needs a library, it also has
# find.cmake, which is given the macro `lacks` and sets:
#   libraries, includes, definitions   what the folder's sources need
#   remedy                             how to get the engine, for a user who asks for it in a build that lacks it
function(tumblegrid_backends)
  foreach(name IN LISTS ARGN)
    tumblegrid_find_engine(${name})
    if(absence)
      string(APPEND absent "{\"${name}\", R\"(${absence})\"}, ")
    else()
      list(APPEND modules libphysics_backends_${name})
      string(APPEND declarations "Backend ${name}Backend();\n")
      string(APPEND built "${name}Backend(), ")
    endif()
  endforeach()
  configure_file(backends.cpp.in backends.cpp @ONLY)
  add_library(libphysics_backends STATIC ${CMAKE_CURRENT_BINARY_DIR}/backends.cpp)
  target_link_libraries(libphysics_backends PUBLIC libphysics_world PRIVATE ${modules})
endfunction()

# lacks([<what is wrong>]): the engine cannot be used, which costs only its own backend. With no reason it goes unsaid.
macro(lacks)
  set(absence "${remedy}" PARENT_SCOPE)
  if(NOT "${ARGN}" STREQUAL "")
    if(TUMBLEGRID_BUNDLE)
      message(FATAL_ERROR "A bundle cannot do without ${ARGN}.")
    endif()
    message(NOTICE "Building without ${ARGN}.")
  endif()
  set(usable FALSE)
endmacro()

# Makes the backend's module, or sets `absence`.
function(tumblegrid_find_engine name)
  set(absence "" PARENT_SCOPE)
  set(usable TRUE)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/find.cmake)
    string(TOUPPER TUMBLEGRID_${name} switch)
    option(${switch} "Build the ${name} backend, if its engine is found" ON)
    if(${switch} AND TUMBLEGRID_ENGINES)
      include(${name}/find.cmake)
    else()
      set(remedy "It was switched off: configure with -DTUMBLEGRID_ENGINES=ON -D${switch}=ON.")
      lacks()
    endif()
  endif()
  if(usable)
    tumblegrid_module(${name} USES libphysics_world PRIVATE ${libraries})
    target_include_directories(libphysics_backends_${name} SYSTEM PRIVATE ${includes})
    target_compile_definitions(libphysics_backends_${name} PRIVATE ${definitions})
  endif()
endfunction()
