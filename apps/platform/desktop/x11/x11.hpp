#pragma once

#include "apps/platform/desktop/window_system.hpp"
#include "apps/platform/desktop/x11/x11_clipboard.hpp"
#include "apps/platform/desktop/x11/x11_transfer.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

struct xkb_compose_state;

namespace tumblegrid::desktop {

/// Returns the values of a window's property that lists atoms or windows.
std::vector<unsigned long> numbersOf(_XDisplay* display, unsigned long window, unsigned long property);

/// It has a connection of its own to the X server.
class X11 final : public WindowSystem {
public:
    X11();

    Rect monitor() const override;
    double scale() const override;

    void attach(std::uintptr_t window) override;
    void detach() override;

    void setFullscreen(bool on) override;
    void maximise() override;
    bool hasWindowManager() const override;
    bool fullscreen() const override { return hasState("_NET_WM_STATE_FULLSCREEN"); }
    bool maximised() const override {
        return hasState("_NET_WM_STATE_MAXIMIZED_VERT") && hasState("_NET_WM_STATE_MAXIMIZED_HORZ");
    }

    void postponeScreensaver() const override;

    void askForClipboard() override { m_transfer->askForClipboard(); }
    void setClipboard(std::string text) override { m_clipboard->copy(std::move(text)); }
    void handOverClipboard() override { m_clipboard->handOver(); }

    std::deque<DeviceEvent> takeEvents() override;
    void wait(double seconds) override;
    const KeyCaps& layout() const override { return m_layout; }

private:
    void setState(bool on, const char* first, const char* second) const;
    bool hasState(const char* state) const;
    static void interceptMessages(_XDisplay* connection);
    /// Puts the client messages that SFML's connection received at the front of our own queue.
    void requeueIntercepted();
    void readLayout();
    std::string textOf(unsigned long symbol);

    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> m_display;
    unsigned long m_window = 0;
    _XDisplay* m_sfmlDisplay = nullptr;
    std::optional<X11Transfer> m_transfer;
    std::optional<X11Clipboard> m_clipboard;
    std::shared_ptr<xkb_compose_state>
        m_compose; ///< Made when first needed, since its table is slow to read.
    KeyCaps m_layout;
    std::array<std::optional<Key>, 256> m_places; ///< By X's key code.
};

} // namespace tumblegrid::desktop
