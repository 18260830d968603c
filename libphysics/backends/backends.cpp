#include "libphysics/backends/backends.hpp"

#include "libphysics/backends/box2d/box2d_backend.hpp"
#include "libphysics/backends/builtin/builtin_backend.hpp"
#include "libphysics/backends/bullet/bullet_backend.hpp"

namespace tumblegrid::physics {

BackendRegistry makeBackends() {
    return BackendRegistry({
#ifdef TUMBLEGRID_BULLET
        bulletBackend(),
#endif
#ifdef TUMBLEGRID_BOX2D
        box2dBackend(),
#endif
        builtinBackend(),
    });
}

} // namespace tumblegrid::physics
