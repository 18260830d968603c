#pragma once

#include "apps/ui/render/atlas.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tumblegrid::inline ui {

/// Shapes text in any script with Pango, falling back from Lato to whatever fonts the system has.
/// All lengths are whole pixels.
class Typesetter {
public:
    struct Request {
        std::string_view text; ///< UTF-8; other bytes show as replacement marks.
        int size = 0;
        bool bold = false;
        int width = 0;        ///< 0: unlimited.
        int lines = 1;        ///< Text that does not fit in this many lines ends in an ellipsis.
        bool centred = false; ///< How several lines align with each other.
    };

    struct Glyph {
        std::uint64_t key = 0; ///< For the atlas.
        Rect ink;              ///< From the block's top-left corner.
        Atlas::Painter paint;
        bool coloured = false; ///< An emoji, which takes no tint.
    };

    struct Block {
        Vec2 size;
        double baseline = 0; ///< The first line's baseline, from the top.
        std::vector<Glyph> glyphs;
    };

    Typesetter();
    ~Typesetter();

    /// Lays out the text. The result is valid until the next call. Text that was laid out recently comes from
    /// a cache.
    const Block& set(const Request& request);

private:
    struct Pango;
    std::unique_ptr<Pango> m_pango;
    std::unordered_map<std::string, Block> m_recent;
    std::unordered_map<std::string, Block> m_older;
};

} // namespace tumblegrid::inline ui
