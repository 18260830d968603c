#include "apps/jigsaw/screens/cloths.hpp"

#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::jigsaw {
namespace {

struct Cloth {
    std::string_view name;
    Pixel colour;
};

constexpr std::array cloths{Cloth{"slate", {58, 66, 82, 255}},   Cloth{"green", {38, 92, 66, 255}},
                            Cloth{"blue", {38, 72, 118, 255}},   Cloth{"wine", {98, 42, 56, 255}},
                            Cloth{"black", {20, 20, 24, 255}},   Cloth{"grey", {128, 128, 132, 255}},
                            Cloth{"linen", {226, 218, 202, 255}}};

std::size_t clothIndex(std::string_view name) {
    return (std::ranges::find(cloths, name, &Cloth::name) - cloths.begin()) % cloths.size();
}

} // namespace

OptionRow clothRow() {
    OptionRow row{"table-colour", "Table"};
    for (const Cloth& cloth : cloths)
        row.choices.push_back({std::string(cloth.name), capitalised(cloth.name)});
    return row;
}

Pixel clothColour(std::string_view name) {
    return cloths[clothIndex(name)].colour;
}

std::string_view clothAfter(std::string_view name) {
    return cloths[(clothIndex(name) + 1) % cloths.size()].name;
}

} // namespace tumblegrid::jigsaw
