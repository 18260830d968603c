#include "apps/ui/settings/key_editor.hpp"

#include "apps/options/key_settings.hpp"
#include "apps/ui/widgets/dialogs.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

std::string deviceAndLabel(const KeyCaps& caps, Key place) {
    return place.onPad() ? tr("Pad {}", caps.label(place)) : caps.label(place);
}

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

Widget keyTableRow(const Widget& name, const Widget& alone, const Widget& left, const Widget& right) {
    return row({name.width(196), alone.grow(), left.width(112), right.width(112)}, 6);
}

} // namespace

/// Waits for the key that is to be bound.
class KeyEditor::Prompt : public Dialog {
public:
    Prompt(KeyEditor& editor, const SettingGroup& group, const Setting& option)
        : Dialog(editor.m_shell), m_editor(editor), m_group(group), m_option(option) {}

    void handle(const ui::Event& event) override {
        if (ui::pressed(event) && !cancels(std::get<ui::KeyDown>(event).place))
            m_editor.bind(m_group, m_option, std::get<ui::KeyDown>(event).place);
        if (ui::pressed(event) || std::holds_alternative<ui::PointerDown>(event))
            shell().pop();
    }

    void update(double seconds) override {
        m_secondsLeft -= std::min(seconds, 0.1);
        if (m_secondsLeft <= 0)
            shell().pop();
    }

    void draw(Ui& ui) override {
        const Widget help = text(m_editor.help(), style::control.in(&Theme::dim).centred().wrapped(2));
        ui.show(dialogBox(
            column({text(tr(m_option.help), style::heading.centred()), help.padded({20, 10}, {20, 0}),
                    keyHints(hintsFor(shell().keyCaps(), {{{"Esc"}, "Cancel", {"pad-start"}}})),
                    progressBar(m_secondsLeft / timeout, &Theme::accent, 6)},
                   10)
                .width(504)));
    }

    double secondsUntilChange() const override { return 0; }
    bool blocksInvitations() const override { return true; }

private:
    static constexpr double timeout = 6;

    /// The two keys that pause a game cancel the prompt. A gamepad's B does not, since players bind it to a
    /// turn.
    static bool cancels(Key key) { return key == "escape" || key == "pad-start"; }

    KeyEditor& m_editor;
    const SettingGroup& m_group;
    const Setting& m_option;
    double m_secondsLeft = timeout;
};

std::string KeyEditor::help() const {
    return m_replaces ? tr("The key or gamepad button that you press takes the place of the others.")
                      : tr("The key or gamepad button that you press is added, or removed if it is there.");
}

void KeyEditor::bind(const SettingGroup& group, const Setting& option, Key key) {
    if (key.onPad() && &group != &keyGroups().front()) {
        m_notice = tr("Each player's gamepad has the buttons of the first column.");
        return;
    }
    const KeyCaps& caps = m_shell.keyCaps();
    const Options before = m_shell.settings().current();
    for (const Setting& each : group.rows) {
        std::vector<Key> keys = placesOf(before, each, caps);
        const bool had = std::erase(keys, key) > 0;
        if (&each == &option) {
            if (m_replaces)
                std::erase_if(keys, [&](Key other) { return other.onPad() == key.onPad(); });
            if (m_replaces || !had)
                keys.push_back(key);
        } else if (had) {
            m_notice = tr("{} is no longer for “{}”.", deviceAndLabel(caps, key), tr(each.help));
        } else {
            continue;
        }
        for (Key& place : keys)
            place = caps.nameAt(place);
        m_shell.settings().change(each, formatKeys(keys));
    }
}

Widget KeyEditor::cell(const SettingGroup& group, const Setting& option, std::string label) {
    std::vector<std::string> labels;
    for (const Key key : placesOf(m_shell.settings().current(), option, m_shell.keyCaps()))
        labels.push_back(deviceAndLabel(m_shell.keyCaps(), key));
    const auto open = [this, &group, &option] {
        m_notice.clear();
        m_shell.push(std::make_unique<Prompt>(*this, group, option));
    };
    return card({.label = std::move(label), .press = open}, fittingCaps(labels).padded(10, 0).minHeight(40));
}

Widget KeyEditor::widget() {
    Widgets lines{segments({{"add", "Add or remove a key"}, {"replace", "Replace the keys"}},
                           m_replaces ? "replace" : "add",
                           [this](const std::string& picked) { m_replaces = picked == "replace"; }),
                  keyTableRow(space(0), caption(tr("One player")), caption(tr("Left player")),
                              caption(tr("Right player")))
                      .padded({0, 8}, {})};
    for (const Setting& option : keyGroups().front().rows) {
        const auto cellOf = [&](KeySection section) {
            const SettingGroup& group = keyGroups()[static_cast<std::size_t>(section)];
            const Setting* own = keySetting(section, option.name.substr(option.name.find('.') + 1));
            return own != nullptr ? cell(group, *own, tr("{}: {}", tr(group.title), tr(option.help)))
                                  : space(0);
        };
        lines.push_back(keyTableRow(text(tr(option.help), style::body),
                                    cell(keyGroups().front(), option, tr(option.help)),
                                    cellOf(KeySection::LeftPlayer), cellOf(KeySection::RightPlayer)));
    }
    return column(std::move(lines), 6);
}

} // namespace tumblegrid::inline ui
