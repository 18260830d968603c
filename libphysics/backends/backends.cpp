#include "catalog/backends.hpp"

#include "box2d/box2d_backend.hpp"
#include "builtin/builtin_backend.hpp"
#include "bullet/bullet_backend.hpp"

namespace tumblegrid {

physics::BackendRegistry makeBackends() {
    return physics::BackendRegistry({
#ifdef TUMBLEGRID_BULLET
        physics::bulletBackend(),
#endif
#ifdef TUMBLEGRID_BOX2D
        physics::box2dBackend(),
#endif
        physics::builtinBackend(),
    });
}

} // namespace tumblegrid
