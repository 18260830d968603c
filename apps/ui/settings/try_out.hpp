#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/ui_event.hpp"

#include <string_view>

namespace tumblegrid::inline ui {

/// A small playable sample of a mode, shown beside one tab of the settings so that the player can feel their
/// effect.
class TryOut {
public:
    TryOut() = default;
    TryOut(const TryOut&) = delete;
    TryOut& operator=(const TryOut&) = delete;
    virtual ~TryOut() = default;

    virtual std::string_view tab() const = 0;

    /// Called when the player starts to try the settings, which it should then read. handle() and update()
    /// are called until the player stops.
    virtual void begin() = 0;
    virtual void handle(const ui::Event& event) = 0;
    virtual void update(double seconds) = 0;

    virtual void draw(Canvas& canvas, const Rect& rect) = 0;
};

} // namespace tumblegrid::inline ui
