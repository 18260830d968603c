#pragma once

#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"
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
    /// Returns the picture called `name`, with a longest side of about `side` pixels. Any thread may call it.
    using Decoder =
        std::function<Picture(const std::string& name, int side, const ProgressCallback& progress)>;

    explicit Thumbnails(Decoder decoder) : m_decoder(std::move(decoder)) {}
    Thumbnails(const Thumbnails&) = delete;
    Thumbnails& operator=(const Thumbnails&) = delete;
    ~Thumbnails() { m_closing = true; }

    /// Until the picture is decoded, its place is drawn empty.
    void draw(Canvas& canvas, const Theme& theme, const std::string& name, const Rect& room);

    /// Takes in the pictures that have finished decoding. Call it before each frame.
    void collect();
    bool isBusy() const { return !m_decoding.empty(); }

private:
    struct Entry {
        std::optional<PictureTexture> texture;
        std::string format; ///< The format's name, for a file that gets no preview.
        bool failed = false;
        int side = 0; ///< The side last asked of the decoder.
        int drawnOn = 0;
    };

    Decoder m_decoder;
    std::map<std::string, Entry> m_known;
    int m_frame = 0;
    std::atomic<bool> m_closing = false;
    std::map<std::string, std::future<Picture>> m_decoding;
};

} // namespace tumblegrid::jigsaw
