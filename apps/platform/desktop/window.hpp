#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "apps/platform/desktop/texture.hpp"
#include "libpuzzle/base/rect.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::desktop {

struct Vertex {
    Vec2 position;
    Vec2 texel;
    std::array<std::uint8_t, 4> colour{255, 255, 255, 255}; ///< RGBA, premultiplied.
};

/// The program's window, drawn into with OpenGL, and its keyboard and pointer. Lengths are pixels, y down.
/// Any call may throw DisplayLost.
class Window {
public:
    /// How the window is while it is not full screen.
    struct Shape {
        Vec2 size; ///< While it is not maximised either. None: one that suits the monitor.
        bool maximised = false;
    };

    /// `icon` is the bytes of a PNG file. Throws std::runtime_error if there is no display with OpenGL.
    explicit Window(Shape shape, bool fullscreen = false, std::string_view icon = {});
    ~Window();

    Vec2 size() const;
    Shape shape() const;

    /// On one monitor, in the mode that it has.
    void setFullscreen(bool on);
    void postponeScreensaver() const;

    /// What has happened since the last call, in order.
    std::vector<DeviceEvent> poll();
    const KeyCaps& layout() const;
    /// What the clipboard holds comes as an event.
    void askForClipboard();
    /// Other programs can fetch the text for as long as this one polls.
    void setClipboard(std::string text);
    /// After the last poll: lets the desktop keep what was copied, if it does that.
    void handOverClipboard();

    /// Such a renderer has no vertical sync to wait for, and every frame more costs the processor dearly.
    bool drawsInSoftware() const;

    void clear(std::array<std::uint8_t, 3> colour);
    void clip(const Rect& box);

    /// The texture is null for plain colour.
    void draw(std::span<const Vertex> triangles, const Texture* texture, bool blended);
    /// Texels to pixels.
    void copy(const Texture& texture, const Rect& from, const Rect& to, bool blended = false);
    void display();

    /// What has been drawn but not yet displayed, as RGBA bytes.
    std::vector<std::uint8_t> pixels() const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::desktop
