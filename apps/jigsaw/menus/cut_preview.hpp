#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libpuzzle/base/task.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {

/// Draws a picture with its crop and the lines of its cut. Decoding and cutting run on other threads.
class CutPreview {
public:
    explicit CutPreview(const PictureFile& file);

    /// Call it before each frame, with the cut to show, if any. The cut must be possible. Throws InputError
    /// if the picture turns out to be damaged.
    void update(const std::optional<CutSettings>& cut);
    bool isBusy() const { return m_decoding.pending() || m_cutting.pending(); }

    /// The true number of pieces, once it is known.
    std::optional<int> count() const { return m_shown ? std::optional(m_count) : std::nullopt; }

    /// `place` is the rectangle of the whole picture, and `crop` is in fractions of it.
    void draw(Ui& ui, const Rect& place, const Rect& crop, Rgba handles);

private:
    struct Lines {
        int count = 0;
        Picture picture;
    };

    static Lines paintLines(const CutSettings& settings, double width);

    std::optional<desktop::Texture> m_picture;
    std::optional<desktop::Texture> m_lines;
    int m_count = 0;
    bool m_shown = false; ///< Whether m_lines shows the cut that was last asked for.
    double m_width = 0;   ///< The crop's width in pixels, as last drawn.
    std::optional<std::pair<CutSettings, double>> m_asked;
    Task<Picture> m_decoding;
    Task<Lines> m_cutting;
};

} // namespace tumblegrid::jigsaw
