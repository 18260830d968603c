#include "apps/ui/settings/key_editor.hpp"

#include "apps/options/key_settings.hpp"
#include "apps/ui/widgets/dialogs.hpp"

#include <utility>

namespace tumblegrid::inline ui {
namespace {

std::string deviceAndLabel(const KeyCaps& caps, Key place) {
    return place.onPad() ? tr("Pad {}", caps.label(place)) : caps.label(place);
}

/// Waits for a key, and adds it to an action or removes it.
class KeyPrompt : public Dialog {
public:
    KeyPrompt(Shell& shell, const SettingGroup& group, const Setting& option,
              std::function<void(std::string)> notify)
        : Dialog(shell), m_group(group), m_option(option), m_notify(std::move(notify)) {}

    void handle(const ui::Event& event) override {
        if (ui::pressed(event) && !cancels(std::get<ui::KeyDown>(event).place))
            toggle(std::get<ui::KeyDown>(event).place);
        if (ui::pressed(event) || std::holds_alternative<ui::PointerDown>(event))
            shell().pop();
    }

    void update(double seconds) override {
        m_secondsLeft -= std::min(seconds, 0.1);
        if (m_secondsLeft <= 0)
            shell().pop();
    }

    void draw(Ui& ui) override {
        const Widget help =
            text(tr("Press a key or a gamepad button to add it, or one that it has to remove it."),
                 style::control.in(&Theme::dim).centred().wrapped(2));
        ui.show(dialogBox(
            column({text(tr(m_option.help), style::heading.centred()), help.padded({20, 10}, {20, 0}),
                    keyHints(hintsFor(shell().keyCaps(), {{{"Esc"}, "Cancel", {"pad-start"}}})),
                    progressBar(m_secondsLeft / timeout, &Theme::accent, 6)},
                   10)
                .width(504)));
    }

    double secondsUntilChange() const override { return 0; }

private:
    static constexpr double timeout = 6;

    /// The two keys that pause a game cancel the prompt. A gamepad's B does not, since players bind it to a
    /// turn.
    static bool cancels(Key key) { return key == "escape" || key == "pad-start"; }

    void toggle(Key key) {
        if (key.onPad() && !m_option.name.starts_with("keys."))
            return m_notify(tr("Each player's gamepad has the buttons set under Keys."));
        const KeyCaps& caps = shell().keyCaps();
        const Options before = shell().settings().current();
        for (const Setting& option : m_group.rows) {
            std::vector<Key> keys = placesOf(before, option, caps);
            const bool had = std::erase(keys, key) > 0;
            if (&option == &m_option && !had)
                keys.push_back(key);
            else if (!had)
                continue;
            else if (&option != &m_option)
                m_notify(tr("{} is no longer for “{}”.", deviceAndLabel(caps, key), tr(option.help)));
            for (Key& each : keys)
                each = caps.nameAt(each);
            shell().settings().change(option, formatKeys(keys));
        }
    }

    const SettingGroup& m_group;
    const Setting& m_option;
    std::function<void(std::string)> m_notify;
    double m_secondsLeft = timeout;
};

/// As many of the key caps as fit, and an ellipsis for the rest.
Widget fittingCaps(const std::vector<std::string>& labels) {
    return painted([labels](Ui& ui, const Rect& rect) {
        const Widget more = text("…", style::control.in(&Theme::dim));
        std::vector<std::string> shown = labels;
        const auto line = [&] { return row({keyCaps(shown), when(shown.size() < labels.size(), more)}); };
        while (!shown.empty() && line().measure(ui, ui.canvas.area().width()).x > rect.width())
            shown.pop_back();
        ui.show(line(), rect);
    });
}

} // namespace

Widget keysRow(Shell& shell, const SettingGroup& group, const Setting& option,
               const std::function<void(std::string)>& notify) {
    std::vector<std::string> labels;
    for (const Key key : placesOf(shell.settings().current(), option, shell.keyCaps()))
        labels.push_back(deviceAndLabel(shell.keyCaps(), key));
    const auto open = [&shell, &group, &option, notify] {
        notify({});
        shell.push(std::make_unique<KeyPrompt>(shell, group, option, notify));
    };
    return card({.label = tr(option.help), .press = open},
                row({text(tr(option.help), style::control).minWidth(176), fittingCaps(labels).grow()})
                    .padded(16, 0)
                    .minHeight(48));
}

} // namespace tumblegrid::inline ui
