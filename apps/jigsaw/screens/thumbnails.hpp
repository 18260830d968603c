#pragma once

#include "apps/jigsaw/screens/picture_texture.hpp"

#include <atomic>
#include <future>
#include <map>
#include <optional>
#include <string>

namespace tumblegrid::jigsaw {

/// Small copies of pictures, decoded a few at a time on other threads. Only what is drawn is decoded.
class Thumbnails {
public:
    struct Thumbnail {
        std::optional<PictureTexture> texture;
        bool failed = false;
    };

    Thumbnails() = default;
    Thumbnails(const Thumbnails&) = delete;
    Thumbnails& operator=(const Thumbnails&) = delete;
    ~Thumbnails() { m_closing = true; }

    /// Call it for each picture that is drawn, with the longest side in pixels. With neither a texture nor
    /// a failure, it is still to come.
    const Thumbnail& of(const std::string& name, int side);

    /// Call it before each frame.
    void collect();
    bool isBusy() const { return !m_decoding.empty(); }

private:
    struct Entry {
        Thumbnail thumbnail;
        int side = 0; ///< As last asked of the decoder.
        int drawnOn = 0;
    };

    std::map<std::string, Entry> m_known;
    int m_frame = 0;
    std::atomic<bool> m_closing = false;
    std::map<std::string, std::future<Picture>> m_decoding;
};

} // namespace tumblegrid::jigsaw
