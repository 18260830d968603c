#include "apps/ui/render/theme.hpp"

namespace tumblegrid::inline ui {
namespace {

constexpr auto hex = Rgba::hex;

constexpr std::array vividPieces{hex(0x35c9e8), hex(0xf7cf3d), hex(0xb06cf0), hex(0xf7933b),
                                 hex(0x4c7cf3), hex(0x5bcf62), hex(0xf2556b), hex(0x7a8399)};

/// Okabe and Ito's palette, whose colours stay apart in each common kind of colour blindness.
constexpr std::array distinctPieces{hex(0x56b4e9), hex(0xf0e442), hex(0xcc79a7), hex(0xe69f00),
                                    hex(0x0072b2), hex(0x009e73), hex(0xd55e00), hex(0x999999)};

constexpr Theme midnight{.background = hex(0x141a2e),
                         .well = hex(0x0a0e1c),
                         .panel = hex(0x1e2642),
                         .raised = hex(0x2a3458),
                         .line = hex(0x3b4775),
                         .text = hex(0xf0f3fc),
                         .dim = hex(0x9ca8cc),
                         .accent = hex(0x4fd1f0),
                         .onAccent = hex(0x08202c),
                         .second = hex(0xffa94d),
                         .good = hex(0x6ee07a),
                         .bad = hex(0xff6b7f),
                         .pieces = vividPieces};

constexpr Theme ember{.background = hex(0x221719),
                      .well = hex(0x130c0e),
                      .panel = hex(0x332326),
                      .raised = hex(0x473135),
                      .line = hex(0x634549),
                      .text = hex(0xfdf3ec),
                      .dim = hex(0xc7a9a2),
                      .accent = hex(0xffb454),
                      .onAccent = hex(0x2c1604),
                      .second = hex(0x6cc8f5),
                      .good = hex(0x8fdc7a),
                      .bad = hex(0xff7a7a),
                      .pieces = vividPieces};

constexpr Theme daylight{.background = hex(0xe6eaf3),
                         .well = hex(0xfafbfe),
                         .panel = hex(0xf5f7fc),
                         .raised = hex(0xdbe1ef),
                         .line = hex(0xb4bed6),
                         .text = hex(0x1a2138),
                         .dim = hex(0x535e7e),
                         .accent = hex(0x1668d4),
                         .onAccent = hex(0xffffff),
                         .second = hex(0xb85a00),
                         .good = hex(0x1b7f35),
                         .bad = hex(0xc82a44),
                         .pieces = vividPieces};

} // namespace

Theme Theme::named(std::string_view name, bool colourBlind) {
    Theme theme = midnight;
    if (name == "ember")
        theme = ember;
    else if (name == "daylight")
        theme = daylight;
    if (colourBlind) {
        theme.pieces = distinctPieces;
        theme.patterns = true;
    }
    return theme;
}

} // namespace tumblegrid::inline ui
