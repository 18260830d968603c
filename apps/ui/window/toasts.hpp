#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

/// Messages that lie over the foot of the window for a while. Times are in seconds.
class Toasts {
public:
    void add(std::string text, bool warning, double now);
    void draw(Canvas& canvas, double now);

    /// When the next toast expires.
    std::optional<double> nextChange() const;

private:
    struct Toast {
        std::string text;
        bool warning = false;
        double until = 0;
    };

    std::vector<Toast> m_toasts;
};

} // namespace tumblegrid::inline ui
