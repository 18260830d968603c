tumblegrid_module(src/world USES puzzle)
tumblegrid_module(src/scene USES world)
tumblegrid_module(src/physics_board USES board scene)

# tumblegrid_backend(<name> targets...): the module src/<name>, which whoever links `backends` gets too,
# along with the macro TUMBLEGRID_<NAME>.
add_library(backends INTERFACE)
function(tumblegrid_backend name)
  tumblegrid_module(src/${name} USES world PRIVATE ${ARGN})
  string(TOUPPER ${name} macro)
  target_link_libraries(backends INTERFACE ${name})
  target_compile_definitions(backends INTERFACE TUMBLEGRID_${macro})
endfunction()

tumblegrid_backend(builtin)

if(TUMBLEGRID_BULLET)
  find_package(Bullet REQUIRED)
  tumblegrid_backend(bullet ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
  target_include_directories(bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
endif()

if(TUMBLEGRID_BOX2D)
  find_package(box2d 2.4 REQUIRED)
  tumblegrid_backend(box2d box2d::box2d)
endif()
