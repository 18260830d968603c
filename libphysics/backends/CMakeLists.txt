include(${PROJECT_SOURCE_DIR}/cmake/Backends.cmake)

# The first that is built is the default.
tumblegrid_backends(
  bullet
  box2d
  chipmunk
  physx
  builtin
)
