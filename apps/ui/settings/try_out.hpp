#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/ui_event.hpp"

#include <string_view>

namespace tumblegrid::inline ui {

/// A little of a mode beside one tab of the settings, in which to feel what they do.
class TryOut {
public:
    TryOut() = default;
    TryOut(const TryOut&) = delete;
    TryOut& operator=(const TryOut&) = delete;
    virtual ~TryOut() = default;

    virtual std::string_view tab() const = 0;

    /// The player turns to it, and it takes up the present settings. It gets events and time until they turn
    /// away.
    virtual void begin() = 0;
    virtual void handle(const ui::Event& event) = 0;
    virtual void update(double seconds) = 0;

    virtual void draw(Canvas& canvas, const Rect& rect) = 0;
};

} // namespace tumblegrid::inline ui
