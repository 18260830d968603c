#pragma once

#include "apps/platform/desktop/device_event.hpp"

#include <cstddef>
#include <optional>
#include <string>

struct _XDisplay; // NOLINT(readability-identifier-naming): Xlib's own name
union _XEvent;    // NOLINT(readability-identifier-naming): the same

namespace tumblegrid::desktop {

/// Takes what is pasted, and what is dropped on a window (by XDND). It never waits for the other program.
/// A picture and a text are both fetched if both are on offer, since only the screen knows which it can use.
class X11Transfer {
public:
    /// The display must outlive this.
    X11Transfer(_XDisplay* display, unsigned long window);

    void askForClipboard();

    /// Takes any event of the display. Gives what has now arrived whole.
    std::optional<Pasted> hear(const _XEvent& event);

private:
    struct Fetch {
        unsigned long selection = 0;
        unsigned long time = 0;
        unsigned long dropper = 0; ///< The window that a drop came from.
        std::size_t target = 0;    ///< Which of the kinds of data is being asked for.
        bool inParts = false;
        unsigned long type = 0; ///< Of the bytes so far.
        std::string bytes;
        Pasted got;
    };

    unsigned long atom(const char* name) const;
    void ask() const;
    /// Adds the bytes that the other program has put on our window. False if there are none.
    bool takePart();
    /// Keeps the bytes, and asks for the next kind that is still missing. Gives all once there is none.
    std::optional<Pasted> goOn();
    void answer(unsigned long source, const char* message, long second, long third, long fifth) const;

    _XDisplay* m_display;
    unsigned long m_window;
    unsigned long m_inbox; ///< A hidden window, on which other programs put their data.
    std::optional<Fetch> m_fetch;
};

} // namespace tumblegrid::desktop
