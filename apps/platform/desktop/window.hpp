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
    /// The window's size and state while it is not full screen.
    struct Shape {
        Vec2 size; ///< The size when not maximised. Zero asks for a size that suits the monitor.
        bool maximised = false;
    };

    /// `icon` is the bytes of a PNG file. Throws std::runtime_error if there is no display with OpenGL.
    explicit Window(Shape shape, bool fullscreen = false, std::string_view icon = {});
    ~Window();

    Vec2 size() const;
    Shape shape() const;

    /// Full screen covers one monitor, and keeps its video mode.
    void setFullscreen(bool on);
    void postponeScreensaver() const;

    /// Returns the events since the last call, in order.
    std::vector<DeviceEvent> poll();
    /// Sleeps until there may be an event, or for `seconds`. Call it only if nothing has been displayed since
    /// poll().
    void wait(double seconds);
    const KeyCaps& layout() const;
    /// Requests the clipboard's contents, which arrive later as a Pasted event.
    void askForClipboard();
    /// Copies the text. Other programs can fetch it for as long as this one calls poll().
    void setClipboard(std::string text);
    /// Gives the copied text to the desktop's clipboard manager, if there is one. Call it after the last
    /// poll().
    void handOverClipboard();

    /// Whether OpenGL renders on the processor. There is then no vertical sync to wait for, and every extra
    /// frame costs much processor time.
    bool drawsInSoftware() const;

    void clear(std::array<std::uint8_t, 3> colour);
    void clip(const Rect& box);

    /// The texture is null for plain colour.
    void draw(std::span<const Vertex> triangles, const Texture* texture, bool blended);
    /// Draws the part `from` of the texture, in texels, at `to`, in pixels.
    void copy(const Texture& texture, const Rect& from, const Rect& to, bool blended = false);
    /// With vertical sync, these two wait: for the drawing to end, and for the refresh that shows it. The
    /// driver then queues no frames, each of which would delay the input by a refresh.
    void finishDrawing();
    void display();
    void setVsync(bool on);

    /// What has been drawn but not yet displayed, as RGBA bytes.
    std::vector<std::uint8_t> pixels() const;
    /// What was displayed last. Nothing may have been drawn since.
    Texture frontBuffer() const;

private:
    Texture readBuffer() const;

    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::desktop
