#pragma once

#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/ui/render/theme.hpp"

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::jigsaw {

/// Small copies of pictures, decoded a few at a time on other threads. Only what is drawn is decoded.
class Thumbnails {
public:
    /// Gives the picture of that name, with about that longest side in pixels. Any thread may call it.
    using Decoder =
        std::function<Picture(const std::string& name, int side, const ProgressCallback& progress)>;

    explicit Thumbnails(Decoder decoder) : m_decoder(std::move(decoder)) {}
    Thumbnails(const Thumbnails&) = delete;
    Thumbnails& operator=(const Thumbnails&) = delete;
    ~Thumbnails() { m_closing = true; }

    /// Until the picture has come, its place is drawn empty.
    void draw(Canvas& canvas, const Theme& theme, const std::string& name, const Rect& room);

    /// Call it before each frame.
    void collect();
    bool isBusy() const { return !m_decoding.empty(); }

private:
    struct Entry {
        std::optional<PictureTexture> texture;
        std::string format; ///< Of a file that gets no preview.
        bool failed = false;
        int side = 0; ///< As last asked of the decoder.
        int drawnOn = 0;
    };

    Decoder m_decoder;
    std::map<std::string, Entry> m_known;
    int m_frame = 0;
    std::atomic<bool> m_closing = false;
    std::map<std::string, std::future<Picture>> m_decoding;
};

} // namespace tumblegrid::jigsaw
