#include "apps/jigsaw/screens/cloths.hpp"

#include <array>

namespace tumblegrid::jigsaw {

Pixel colourOf(Cloth cloth) {
    constexpr std::array colours{Pixel{58, 66, 82, 255},   Pixel{38, 92, 66, 255}, Pixel{38, 72, 118, 255},
                                 Pixel{98, 42, 56, 255},   Pixel{20, 20, 24, 255}, Pixel{128, 128, 132, 255},
                                 Pixel{226, 218, 202, 255}};
    return colours[static_cast<std::size_t>(cloth)];
}

std::string clothAfter(Cloth cloth) {
    const std::vector<Choice>& cloths = settingOf(&TableOptions::cloth).value.choices;
    return cloths[(static_cast<std::size_t>(cloth) + 1) % cloths.size()].value;
}

} // namespace tumblegrid::jigsaw
