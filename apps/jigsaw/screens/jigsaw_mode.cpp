#include "jigsaw_screens/jigsaw_mode.hpp"

#include "jigsaw_screens/loading_screen.hpp"
#include "jigsaw_screens/picker_screen.hpp"

namespace tumblegrid {

Opener prepareJigsaw(const Options& options) {
    checkJigsawOptions(options);
    return [options](Shell& shell) { return std::make_unique<LoadingScreen>(shell, JigsawOrder{options}); };
}

std::unique_ptr<Screen> openJigsawPicker(Shell& shell, const Mode& /*mode*/) {
    return std::make_unique<PickerScreen>(shell);
}

} // namespace tumblegrid
