#pragma once

#include "apps/jigsaw/picture/codec.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libpuzzle/base/task.hpp"

#include <functional>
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

    /// A picture in a box that is `shape` times as tall as it is wide. Until it is decoded, the box is empty.
    Widget widget(const std::string& name, double shape);

    /// Takes in the pictures that have finished decoding. Call it before each frame.
    void collect();
    bool isBusy() const { return !m_decoding.empty(); }

private:
    struct Entry {
        std::optional<desktop::Texture> texture;
        std::string format; ///< The format's name, for a file that gets no preview.
        bool failed = false;
        int side = 0; ///< The side last asked of the decoder.
        int drawnOn = 0;
    };

    void draw(Ui& ui, const std::string& name, const Rect& room);

    Decoder m_decoder;
    std::map<std::string, Entry> m_known;
    int m_frame = 0;
    std::map<std::string, Task<Picture>> m_decoding;
};

} // namespace tumblegrid::jigsaw
