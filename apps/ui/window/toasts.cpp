#include "apps/ui/window/toasts.hpp"

namespace tumblegrid::inline ui {

void Toasts::add(std::string text, bool warning, double now) {
    constexpr std::size_t maxToasts = 3;
    // A new toast replaces the ordinary ones, but a warning stays until it expires.
    std::erase_if(m_toasts, [&](const Toast& toast) { return !toast.warning || toast.text == text; });
    if (m_toasts.size() == maxToasts)
        m_toasts.erase(m_toasts.begin());
    const double readingTime = 1.5 + static_cast<double>(text.size()) / 25;
    m_toasts.push_back({std::move(text), warning, now + readingTime + (warning ? 3 : 0)});
}

void Toasts::draw(Canvas& canvas, double now) {
    const Theme& theme = canvas.theme();
    std::erase_if(m_toasts, [&](const Toast& toast) { return toast.until <= now; });
    const TextStyle letters = style::body.centred().within(820).wrapped(4);
    double bottom = canvas.area().centre().y + 286; // Over the lowest buttons of a page.
    for (const Toast& toast : m_toasts) {
        const Vec2 size = canvas.measure(toast.text, letters) + Vec2{40, 24};
        const Rect rect = Rect::around({canvas.area().centre().x, bottom - size.y / 2}, size);
        canvas.shadow(rect, black.faded(0.35), 14, 10);
        canvas.fill(rect, theme.raised, 10);
        canvas.outline(rect, toast.warning ? theme.bad : theme.line, toast.warning ? 2 : 1, 10);
        canvas.text(toast.text, {rect.centre().x, rect.min.y + 22}, letters);
        bottom -= size.y + 10;
    }
}

std::optional<double> Toasts::nextChange() const {
    if (m_toasts.empty())
        return std::nullopt;
    return std::ranges::min_element(m_toasts, {}, &Toast::until)->until;
}

} // namespace tumblegrid::inline ui
