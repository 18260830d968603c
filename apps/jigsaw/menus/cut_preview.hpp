#pragma once

#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/ui/render/theme.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <atomic>
#include <future>
#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {

/// Draws a picture with its crop and the lines of its cut. Decoding and cutting run on other threads.
class CutPreview {
public:
    explicit CutPreview(const PictureFile& file);
    CutPreview(const CutPreview&) = delete;
    CutPreview& operator=(const CutPreview&) = delete;
    ~CutPreview() { m_closing = true; }

    /// Call it before each frame, with the cut to show, if any. The cut must be possible. Throws InputError
    /// if the picture turns out to be damaged.
    void update(const std::optional<CutSettings>& cut);
    bool isBusy() const { return m_decoding.valid() || m_cutting.valid(); }

    /// The true number of pieces, once it is known.
    std::optional<int> count() const { return m_shown ? std::optional(m_count) : std::nullopt; }

    /// `place` is the rectangle of the whole picture, and `crop` is in fractions of it.
    void draw(Canvas& canvas, const Theme& theme, const Rect& place, const Rect& crop, Rgba handles);

private:
    struct Lines {
        int count = 0;
        Picture picture;
    };

    static Lines paintLines(const CutSettings& settings, double width);

    std::optional<PictureTexture> m_picture;
    std::optional<desktop::Texture> m_lines;
    int m_count = 0;
    bool m_shown = false; ///< Whether m_lines shows the cut that was last asked for.
    double m_width = 0;   ///< The crop's width in pixels, as last drawn.
    std::optional<std::pair<CutSettings, double>> m_asked;
    std::atomic<bool> m_closing = false;
    std::future<Picture> m_decoding;
    std::future<Lines> m_cutting;
};

} // namespace tumblegrid::jigsaw
