#include "apps/jigsaw/screens/jigsaw_mode.hpp"

#include "apps/jigsaw/screens/loading_screen.hpp"
#include "apps/jigsaw/screens/picker_screen.hpp"

namespace tumblegrid::jigsaw {

Opener prepareJigsaw(const Options& options) {
    checkJigsawOptions(options);
    return [options](Shell& shell) { return std::make_unique<LoadingScreen>(shell, JigsawOrder{options}); };
}

std::unique_ptr<Screen> openJigsawPicker(Shell& shell, const Mode& /*mode*/) {
    return std::make_unique<PickerScreen>(shell);
}

} // namespace tumblegrid::jigsaw
