set(remedy "Install Box2D 2.4 (libbox2d-dev), and configure again.")
# Version 3 is another library, with an interface in C.
find_package(box2d 2.4...<3 CONFIG QUIET)
if(NOT box2d_FOUND)
  list(APPEND box2d_CONSIDERED_VERSIONS none)
  list(GET box2d_CONSIDERED_VERSIONS 0 version)
  lacks("Box2D: its backend needs version 2.4, and this system has ${version}")
endif()
set(libraries box2d::box2d)
set(definitions BOX2D_VERSION="${box2d_VERSION}") # The b2_version of 2.4.1 says 2.4.0.
