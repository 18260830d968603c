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

# An engine that does not fit costs only its own backend.
function(leave_out engine found fits)
  if(found)
    message(NOTICE "Building without ${engine}: its backend needs version ${fits}, and this system has ${found}.")
  else()
    message(NOTICE "Building without ${engine}: its backend needs version ${fits}, and none was found.")
  endif()
endfunction()

if(TUMBLEGRID_BULLET)
  find_package(Bullet QUIET)
  set(version "")
  if(BULLET_FOUND)
    file(STRINGS ${BULLET_INCLUDE_DIR}/LinearMath/btScalar.h version REGEX "^#define BT_BULLET_VERSION ")
    string(REGEX REPLACE ".* ([0-9])([0-9]+).*" "\\1.\\2" version "${version}")
  endif()
  # planar_solver.cpp works on the protected members of Bullet's solver, which any release may change. So widen this
  # only for a version on which the tests have passed.
  if(version MATCHES "^3\\.2[45]$")
    tumblegrid_backend(bullet ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
    target_include_directories(libphysics_backends_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  else()
    leave_out(Bullet "${version}" "3.24 or 3.25")
  endif()
endif()

if(TUMBLEGRID_BOX2D)
  # Version 3 is another library, with an interface in C.
  find_package(box2d 2.4...<3 CONFIG QUIET)
  if(box2d_FOUND)
    tumblegrid_backend(box2d box2d::box2d)
  else()
    list(POP_FRONT box2d_CONSIDERED_VERSIONS version)
    leave_out(Box2D "${version}" 2.4)
  endif()
endif()
