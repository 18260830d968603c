#pragma once

#include "apps/platform/desktop/device_event.hpp"

#include <cstddef>
#include <optional>
#include <string>

struct _XDisplay; // NOLINT(readability-identifier-naming): Xlib's own name
union _XEvent;    // NOLINT(readability-identifier-naming): the same

namespace tumblegrid::desktop {

/// Receives what is pasted, and what is dropped on a window (by XDND). It never waits for the other program.
/// A picture and a text are both fetched if both are on offer, since only the screen knows which it can use.
class X11Transfer {
public:
    /// The display must outlive this.
    X11Transfer(_XDisplay* display, unsigned long window);

    void askForClipboard();

    /// Accepts any event of the display. Returns the pasted or dropped data once all of it has arrived.
    std::optional<Pasted> onEvent(const _XEvent& event);

private:
    struct Fetch {
        unsigned long selection = 0;
        unsigned long time = 0;
        unsigned long dropSource = 0; ///< The window that a drop came from.
        std::size_t target = 0;       ///< The index of the format that is being requested.
        bool inParts = false;
        unsigned long type = 0; ///< The X type of the bytes received so far.
        std::string bytes;
        Pasted got;
    };

    unsigned long atom(const char* name) const;
    void ask() const;
    /// Appends the bytes that the other program has put on our window. Returns false if there are none, or
    /// the total is too large.
    bool takePart();
    /// Stores the bytes received, and requests the next format that is still missing. Returns the result once
    /// none is missing.
    std::optional<Pasted> fetchNext();
    void answer(unsigned long source, const char* message, long second, long third, long fifth) const;

    _XDisplay* m_display;
    unsigned long m_window;
    unsigned long m_inbox; ///< A hidden window, on which other programs put their data.
    std::optional<Fetch> m_fetch;
};

} // namespace tumblegrid::desktop
