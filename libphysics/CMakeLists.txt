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

if(TUMBLEGRID_BOX2D)
  find_package(box2d 2.4 REQUIRED)
  tumblegrid_backend(box2d box2d::box2d)
endif()
