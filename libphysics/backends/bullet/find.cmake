set(remedy "Install Bullet 3.24 or 3.25 (libbullet-dev), and configure again.")
find_package(Bullet QUIET)
set(version none)
# BULLET_FOUND would also need the soft bodies, which we do not use.
if(BULLET_INCLUDE_DIR AND BULLET_DYNAMICS_LIBRARY)
  file(STRINGS ${BULLET_INCLUDE_DIR}/LinearMath/btScalar.h version REGEX "^#define BT_BULLET_VERSION ")
  string(REGEX REPLACE ".* ([0-9])([0-9]+).*" "\\1.\\2" version "${version}")
endif()
# planar_solver.cpp works on the protected members of Bullet's solver, which any release may change. So widen this
# only for a version on which the tests have passed.
if(NOT version MATCHES "^3\\.2[45]$")
  lacks("Bullet: its backend needs version 3.24 or 3.25, and this system has ${version}")
endif()
set(libraries ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
set(includes ${BULLET_INCLUDE_DIR})
