#include "apps/ui/settings/key_editor.hpp"

#include "apps/options/key_settings.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::inline ui {
namespace {

/// After this long the prompt closes by itself.
constexpr double promptSeconds = 6;

/// The two keys that pause a game cancel the prompt. A gamepad's B does not, since players bind it to a turn.
bool cancelsPrompt(Key key) {
    return key == "escape" || key == "pad-start";
}

std::string deviceAndLabel(const KeyCaps& caps, Key place) {
    return (place.onPad() ? "Pad " : "") + caps.label(place);
}

} // namespace

bool KeyEditor::drawRow(Canvas& canvas, ControlSet& controls, const Rect& rect, const SettingGroup& group,
                        const Setting& option) {
    const Theme& theme = m_shell.theme();
    const bool highlighted = controls.add({.rect = rect, .press = [this, &group, &option] {
                                               m_group = &group;
                                               m_option = &option;
                                               m_secondsLeft = promptSeconds;
                                               m_notice.clear();
                                           }});
    controls.plate(canvas, rect, highlighted);
    canvas.text(option.help, {rect.min.x + 16, rect.centre().y}, {.colour = theme.text});
    Vec2 pen{rect.min.x + 200, rect.centre().y};
    for (const Key key : placesOf(m_shell.settings().current(), option, m_shell.keyCaps())) {
        if (pen.x > rect.max.x - 90) {
            canvas.text("…", pen, {.colour = theme.dim});
            break;
        }
        pen.x += drawKeyCap(canvas, theme, deviceAndLabel(m_shell.keyCaps(), key), pen) + 6;
    }
    return highlighted;
}

void KeyEditor::drawPrompt(Canvas& canvas, ControlSet& controls) {
    const Theme& theme = m_shell.theme();
    controls.clear();
    const Rect box = drawDialogue(canvas, theme, {560, 214}).grown(-28);
    canvas.text(m_option->help, {box.centre().x, box.min.y + 16},
                {.size = 26, .colour = theme.text, .bold = true, .align = Align::Centre});
    canvas.text("Press a key or a gamepad button to add it, or one that it has to remove it.",
                {box.centre().x, box.min.y + 62},
                {.colour = theme.dim, .align = Align::Centre, .width = box.width() - 40, .lines = 2});
    drawKeyHints(canvas, theme, {{box.min.x, box.max.y - 56}, {box.max.x, box.max.y - 16}},
                 hintsFor(m_shell.keyCaps(), {{{"Esc"}, "Cancel", {"pad-start"}}}));
    drawProgress(canvas, theme, {{box.min.x, box.max.y - 6}, box.max}, m_secondsLeft / promptSeconds,
                 theme.accent);
}

void KeyEditor::update(double seconds) {
    m_secondsLeft -= std::min(seconds, 0.1);
    if (m_secondsLeft <= 0)
        m_option = nullptr;
}

void KeyEditor::handle(const ui::Event& event) {
    if (ui::pressed(event) && !cancelsPrompt(std::get<ui::KeyDown>(event).place))
        toggle(std::get<ui::KeyDown>(event).place);
    if (ui::pressed(event) || std::holds_alternative<ui::PointerDown>(event))
        m_option = nullptr;
}

void KeyEditor::toggle(Key key) {
    Settings& settings = m_shell.settings();
    if (key.onPad() && !m_option->name.starts_with("keys.")) {
        m_notice = "Each player's gamepad has the buttons set under Keys.";
        return;
    }
    const Options before = settings.current();
    for (const Setting& option : m_group->rows) {
        std::vector<Key> keys = placesOf(before, option, m_shell.keyCaps());
        const bool had = std::erase(keys, key) > 0;
        if (&option == m_option && !had)
            keys.push_back(key);
        else if (!had)
            continue;
        else if (&option != m_option)
            m_notice = deviceAndLabel(m_shell.keyCaps(), key) + " is no longer for “" +
                       std::string(option.help) + "”.";
        for (Key& each : keys)
            each = m_shell.keyCaps().nameAt(each);
        settings.change(option, formatKeys(keys));
    }
}

} // namespace tumblegrid::inline ui
