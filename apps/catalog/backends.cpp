#include "catalog/backends.hpp"

#include "box2d/box2d_backend.hpp"
#include "builtin/builtin_backend.hpp"

namespace tumblegrid {

physics::BackendRegistry makeBackends() {
    return physics::BackendRegistry({
#ifdef TUMBLEGRID_BOX2D
        physics::box2dBackend(),
#endif
        physics::builtinBackend(),
    });
}

} // namespace tumblegrid
