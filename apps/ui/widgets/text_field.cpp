#include "apps/ui/widgets/text_field.hpp"

#include "apps/ui/widgets/buttons.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>
#include <utility>

namespace tumblegrid::inline ui {

TextField::TextField(std::string text, long maxLetters)
    : m_text(std::move(text)), m_maxLetters(maxLetters), m_caret(m_text.size()) {}

bool TextField::handle(const ui::Event& event, Shell& shell) {
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (const auto* typed = std::get_if<ui::TextTyped>(&event)) {
        insert(typed->text);
    } else if (const auto* pasted = std::get_if<ui::Pasted>(&event)) {
        constexpr std::size_t maxRead = 1 << 16;
        const std::string_view text = std::string_view(pasted->text).substr(0, maxRead);
        insert(fmt::format("{}", fmt::join(wordsOf(text, std::string_view("\r\n\t\0", 4)), " ")));
    } else if (ui::meansPaste(event)) {
        shell.paste();
    } else if (down != nullptr && (down->key == "backspace" || down->key == "delete")) {
        erase(down->key == "delete" ? 1 : -1);
    } else if (down != nullptr && (down->key == "home" || down->key == "end")) {
        m_caret = down->key == "home" ? 0 : m_text.size();
        m_selected = false;
    } else if (down != nullptr && down->control && down->key == "a") {
        m_selected = true;
    } else {
        return false;
    }
    return true;
}

void TextField::moveCaret(int by) {
    const char* const start = m_text.c_str();
    if (std::exchange(m_selected, false))
        m_caret = by < 0 ? 0 : m_text.size();
    else if (by < 0 ? m_caret > 0 : m_caret < m_text.size())
        m_caret = g_utf8_offset_to_pointer(start + m_caret, by) - start;
}

void TextField::insert(std::string_view text) {
    if (text.empty())
        return;
    if (m_selected)
        erase(1);
    const std::string clean = printable(text.substr(0, 4 * m_maxLetters));
    const long room = std::max(m_maxLetters - g_utf8_strlen(m_text.c_str(), -1), 0L);
    const char* const end =
        g_utf8_offset_to_pointer(clean.c_str(), std::min(room, g_utf8_strlen(clean.c_str(), -1)));
    const auto bytes = static_cast<std::size_t>(end - clean.c_str());
    m_text.insert(m_caret, clean, 0, bytes);
    m_caret += bytes;
}

void TextField::erase(int towards) {
    if (std::exchange(m_selected, false)) {
        m_text.clear();
        m_caret = 0;
    }
    const std::size_t from = m_caret;
    moveCaret(towards);
    const std::size_t first = std::min(from, m_caret);
    m_text.erase(first, std::max(from, m_caret) - first);
    m_caret = first;
}

Widget TextField::widget(Callback enter, std::string placeholder, bool hasCaret) {
    const Control control{.press = std::move(enter),
                          .step = [this](int by) { moveCaret(by); },
                          .pointAt = [this](Vec2) { moveCaret(1); }};
    return layers({hotspot(control), view(std::move(placeholder), hasCaret)});
}

Widget TextField::view(std::string placeholder, bool hasCaret) const {
    const auto paint = [this, hasCaret, placeholder = std::move(placeholder)](Ui& ui, const Rect& rect) {
        draw(ui.canvas, rect, hasCaret, placeholder);
    };
    return painted(paint, {0, 48});
}

void TextField::draw(Canvas& canvas, const Rect& rect, bool focused, std::string_view placeholder) const {
    const Theme& theme = canvas.theme();
    canvas.fill(rect, theme.well, 8);
    canvas.outline(rect, focused ? theme.accent : theme.line, focused ? 2 : 1, 8);
    const Rect inside{rect.min + Vec2{12, 2}, rect.max - Vec2{12, 2}};
    const double caret = canvas.measure(std::string_view(m_text).substr(0, m_caret), style::control).x;
    const Vec2 pen{inside.min.x - std::max(caret + 2 - inside.width(), 0.0), inside.centre().y};
    if (m_text.empty())
        canvas.text(placeholder, pen + Vec2{4, 0}, style::detail.within(inside.width()));
    canvas.clip(inside);
    if (focused && m_selected && !m_text.empty())
        canvas.fill(Rect::at(pen - Vec2{0, 12}, {canvas.measure(m_text, style::control).x, 24}),
                    theme.accent.faded(0.4));
    else if (focused)
        canvas.fill(Rect::at(pen + Vec2{caret, -11}, {2, 22}), theme.accent);
    canvas.text(m_text, pen, style::control);
    canvas.clip({});
}

} // namespace tumblegrid::inline ui
