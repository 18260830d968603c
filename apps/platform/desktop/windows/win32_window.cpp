#include "apps/platform/desktop/display_lost.hpp"
#include "apps/platform/desktop/window_system.hpp"
#include "apps/platform/desktop/windows/keyboard.hpp"
#include "apps/platform/desktop/windows/transfer.hpp"

#include <imm.h>
#include <windowsx.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

namespace tumblegrid::desktop {
namespace {

MONITORINFO monitorOf(HWND window) {
    MONITORINFO monitor{.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &monitor);
    return monitor;
}

void place(HWND window, const RECT& box) {
    SetWindowPos(window, nullptr, box.left, box.top, box.right - box.left, box.bottom - box.top,
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

/// It sees the window's messages before SFML does, by replacing the window's procedure.
class Win32Window final : public WindowSystem {
public:
    Rect monitor() const override {
        return {{}, {1.0 * GetSystemMetrics(SM_CXSCREEN), 1.0 * GetSystemMetrics(SM_CYSCREEN)}};
    }
    double scale() const override { return GetDpiForSystem() / 96.0; }

    void attach(std::uintptr_t window) override {
        m_window = std::bit_cast<HWND>(window);
        SetPropW(m_window, self, this);
        m_sfmlProcedure = exchangeProcedure(procedure);
        m_transfer.emplace(m_window, [this](Pasted pasted) { m_events.emplace_back(std::move(pasted)); });
        ImmAssociateContext(m_window, nullptr); // An input method would take the letters that steer a piece.
        keepTitleOnScreen();
        GetCursorPos(&m_pointer);
    }
    void detach() override {
        m_transfer.reset();
        exchangeProcedure(m_sfmlProcedure);
        RemovePropW(m_window, self);
    }

    void setFullscreen(bool on) override {
        const LONG_PTR style = GetWindowLongPtrW(m_window, GWL_STYLE);
        if (on) {
            GetWindowPlacement(m_window,
                               &m_windowed.emplace(WINDOWPLACEMENT{.length = sizeof(WINDOWPLACEMENT)}));
            SetWindowLongPtrW(m_window, GWL_STYLE, style & ~(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
            place(m_window, monitorOf(m_window).rcMonitor);
        } else if (const auto placement = std::exchange(m_windowed, std::nullopt)) {
            SetWindowLongPtrW(m_window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
            SetWindowPlacement(m_window, &*placement);
            SetWindowPos(m_window, nullptr, 0, 0, 0, 0,
                         SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        }
    }
    void maximise() override { ShowWindow(m_window, SW_MAXIMIZE); }
    bool hasWindowManager() const override { return true; }
    bool fullscreen() const override { return m_windowed.has_value(); }
    bool maximised() const override { return IsZoomed(m_window) != FALSE; }

    void postponeScreensaver() const override { SetThreadExecutionState(ES_DISPLAY_REQUIRED); }

    void askForClipboard() override { m_transfer->paste(); }
    void setClipboard(std::string text) override { m_transfer->copy(text); }
    void handOverClipboard() override {} // Windows keeps the text itself.

    std::deque<DeviceEvent> takeEvents() override { return std::exchange(m_events, {}); }
    void wait(double seconds) override {
        if (!m_events.empty())
            return;
        MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(std::ceil(seconds * 1000)), QS_ALLINPUT,
                                    MWMO_INPUTAVAILABLE);
    }
    const KeyCaps& layout() const override { return m_keyboard.layout(); }

private:
    static constexpr const wchar_t* self = L"Tumblegrid";

    WNDPROC exchangeProcedure(WNDPROC next) const {
        return std::bit_cast<WNDPROC>(
            SetWindowLongPtrW(m_window, GWLP_WNDPROC, std::bit_cast<LONG_PTR>(next)));
    }

    /// SFML centres a new window, even one that is as large as the monitor.
    void keepTitleOnScreen() const {
        RECT box{};
        GetWindowRect(m_window, &box);
        const RECT room = monitorOf(m_window).rcWork;
        OffsetRect(&box, std::max(0L, room.left - box.left), std::max(0L, room.top - box.top));
        SetWindowPos(m_window, nullptr, box.left, box.top, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    }

    /// Windows also reports a move when a window opens under a resting pointer. That must not take a menu's
    /// focus.
    bool pointerHasMoved(POINT to) {
        ClientToScreen(m_window, &to);
        const POINT from = std::exchange(m_pointer, to);
        return from.x != to.x || from.y != to.y;
    }

    static LRESULT CALLBACK procedure(HWND window, UINT type, WPARAM first, LPARAM second) {
        Win32Window& system = *static_cast<Win32Window*>(GetPropW(window, self));
        if (type == WM_MOUSEMOVE && !system.pointerHasMoved({GET_X_LPARAM(second), GET_Y_LPARAM(second)}))
            return 0;
        system.m_keyboard.onMessage({window, type, first, second, static_cast<DWORD>(GetMessageTime())},
                                    system.m_events);
        if (type == WM_PAINT)
            system.m_events.emplace_back(Notice::Exposed);
        // Windows has kept the thread for as long as the frame was held. A game pauses, as it does for
        // another window.
        if (type == WM_EXITSIZEMOVE)
            system.m_events.insert(system.m_events.end(), {Notice::FocusLost, Notice::FocusGained});
        if (type == WM_DPICHANGED && !system.fullscreen())
            place(window, *std::bit_cast<const RECT*>(second));
        return CallWindowProcW(system.m_sfmlProcedure, window, type, first, second);
    }

    HWND m_window = nullptr;
    WNDPROC m_sfmlProcedure = nullptr;
    POINT m_pointer{};                         ///< On the screen.
    std::optional<WINDOWPLACEMENT> m_windowed; ///< Where the window goes back to from full screen.
    std::deque<DeviceEvent> m_events;
    Win32Keyboard m_keyboard;
    std::optional<Win32Transfer> m_transfer;
};

} // namespace

std::unique_ptr<WindowSystem> WindowSystem::open() {
    return std::make_unique<Win32Window>();
}

// A Windows program cannot outlive its desktop.
bool DisplayLost::happened() {
    return false;
}

} // namespace tumblegrid::desktop
