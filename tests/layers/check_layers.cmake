# Holds the sources to the architecture:  cmake -DROOT=<source folder> -DMODULES=<table> -P check_layers.cmake
# The table sets `modules`, and for each its `folder_of_<module>` and the modules it links, `links_of_<module>`.
cmake_minimum_required(VERSION 3.22)
include(${MODULES})

file(GLOB_RECURSE product RELATIVE ${ROOT} ${ROOT}/apps/*.?pp ${ROOT}/libgrid/*.?pp ${ROOT}/libphysics/*.?pp
     ${ROOT}/libpuzzle/*.?pp)
if(NOT product OR NOT modules)
  message(FATAL_ERROR "found nothing to check in ${ROOT}")
endif()

# confine(<pattern> <paths> <rule>): only files whose path matches may have a line that matches.
function(confine pattern paths rule)
  foreach(file IN LISTS product)
    file(STRINGS ${ROOT}/${file} lines REGEX "${pattern}")
    if(lines AND NOT file MATCHES "${paths}")
      message(SEND_ERROR "${file}: ${rule}")
    endif()
  endforeach()
endfunction()

confine("#include <SFML/" "^apps/" "SFML belongs to the window, in apps")
confine("#include <(bullet/|bt[A-Z]|Bullet|LinearMath/)" "^libphysics/src/bullet/" "Bullet belongs to its backend")
confine("#include <box2d/" "^libphysics/src/box2d/" "Box2D belongs to its backend")
confine("dynamic_(pointer_)?cast *<|typeid *\\(" "^$" "no downcasts: ask through the interface")

# Modules of one library share an include path, so the compiler alone would let them reach each other.
foreach(module IN LISTS modules)
  set(reachable ${module})
  set(previous "")
  while(NOT reachable STREQUAL previous)
    set(previous "${reachable}")
    foreach(each IN LISTS previous)
      list(APPEND reachable ${links_of_${each}})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
  endwhile()

  file(GLOB_RECURSE files ${folder_of_${module}}/*.?pp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} lines REGEX "^#include \"[a-z0-9_]+/")
    list(TRANSFORM lines REPLACE "^#include \"([a-z0-9_]+)/.*" "\\1")
    foreach(included IN LISTS lines)
      if(included IN_LIST modules AND NOT included IN_LIST reachable)
        message(SEND_ERROR "${file}: ${module} includes ${included} without depending on it")
      endif()
    endforeach()
  endforeach()
endforeach()
