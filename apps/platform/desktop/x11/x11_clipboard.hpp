#pragma once

#include <string>

struct _XDisplay; // NOLINT(readability-identifier-naming): Xlib's own name
union _XEvent;    // NOLINT(readability-identifier-naming): the same

namespace tumblegrid::desktop {

/// Serves copied text to the programs that ask for it.
class X11Clipboard {
public:
    /// The display must outlive this.
    explicit X11Clipboard(_XDisplay* display);

    /// The text is UTF-8.
    void copy(std::string text);

    /// Answers a request for the copied text. Any other event of the display is ignored.
    void onEvent(const _XEvent& event);

    /// Gives the text to the clipboard manager, if one runs, so that it outlives the program. Waits for that,
    /// and drops the display's other events meanwhile.
    void handOver();

private:
    unsigned long atom(const char* name) const;
    /// Puts the text in a property of the requesting window. Returns false if `target` is not a format that
    /// we offer.
    bool put(unsigned long requestor, unsigned long target, unsigned long property) const;
    /// Calls put() for each pair of a target and a property in the property `list`.
    bool putEach(unsigned long requestor, unsigned long list) const;

    _XDisplay* m_display;
    unsigned long m_owner;
    std::string m_text;
};

} // namespace tumblegrid::desktop
