tumblegrid_module(. USES libphysics_world)

# tumblegrid_backend(<name> targets...): the folder <name>, which the list of backends gets along with the macro
# TUMBLEGRID_<NAME>.
function(tumblegrid_backend name)
  tumblegrid_module(${name} USES libphysics_world PRIVATE ${ARGN})
  string(TOUPPER ${name} macro)
  target_link_libraries(libphysics_backends PRIVATE libphysics_backends_${name})
  target_compile_definitions(libphysics_backends PRIVATE TUMBLEGRID_${macro})
endfunction()

tumblegrid_backend(builtin)

if(TUMBLEGRID_BULLET)
  find_package(Bullet REQUIRED)
  tumblegrid_backend(bullet ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
  target_include_directories(libphysics_backends_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
endif()

if(TUMBLEGRID_BOX2D)
  find_package(box2d 2.4 REQUIRED)
  tumblegrid_backend(box2d box2d::box2d)
endif()
