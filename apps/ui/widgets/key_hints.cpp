#include "apps/ui/widgets/key_hints.hpp"

#include <utility>

namespace tumblegrid::inline ui {

std::vector<KeyHint> hintsFor(const KeyCaps& caps, std::vector<KeyHint> hints) {
    for (KeyHint& hint : hints)
        if (caps.padInUse) {
            hint.keys.clear();
            for (const Key button : hint.buttons)
                hint.keys.push_back(caps.label(swappedFor(caps.pad, button)));
        }
    std::erase_if(hints, [](const KeyHint& hint) { return hint.keys.empty(); });
    return hints;
}

Widget keyCaps(const std::vector<std::string>& labels, double opacity) {
    constexpr double side = 24;
    const auto drawCap = [opacity](Ui& ui, const Rect& rect) {
        ui.canvas.fill(rect, ui.theme.dim.faded(0.3 * opacity), 5);
    };
    Widgets caps;
    for (const std::string& label : labels)
        caps.push_back(text(tr(label), style::small.strong().centred().in(&Theme::text).faded(opacity))
                           .padded(7, 0)
                           .minWidth(side)
                           .minHeight(side)
                           .over(drawCap)
                           .centredY());
    return row(std::move(caps), 4);
}

Widget keyHints(const std::vector<KeyHint>& hints, double opacity) {
    const auto draw = [hints, opacity](Ui& ui, const Rect& rect) {
        constexpr double gap = 18;
        Widgets fitting;
        double width = -gap;
        for (const KeyHint& hint : hints) {
            const Widget next =
                row({keyCaps(hint.keys, opacity), text(tr(hint.meaning), style::note.faded(opacity))});
            width += gap + next.measure(ui, rect.width()).x;
            if (width > rect.width())
                break;
            fitting.push_back(next);
        }
        ui.show(row(std::move(fitting), gap).centredX(), rect);
    };
    return painted(draw, {0, 40});
}

} // namespace tumblegrid::inline ui
