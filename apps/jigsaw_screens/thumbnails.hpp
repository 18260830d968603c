#pragma once

#include "jigsaw_screens/picture_texture.hpp"

#include <atomic>
#include <future>
#include <map>

namespace tumblegrid {

/// Small copies of pictures, decoded one at a time on another thread. Only what is on the screen is decoded.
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

    /// Call it for each picture that is drawn. With neither a texture nor a failure, it is still to come.
    const Thumbnail& of(const std::string& name);

    /// Call it after each frame: it collects a finished thumbnail and starts the next, at that size.
    void work(int side);
    bool isBusy() const { return m_busy; }

private:
    std::map<std::string, Thumbnail> m_known;
    std::vector<std::string> m_onScreen;
    bool m_busy = false;
    std::string m_decodingName;
    std::atomic<bool> m_closing = false;
    std::future<Picture> m_decoding;
};

} // namespace tumblegrid
