#include "apps/ui/settings/setting_widgets.hpp"

#include "apps/ui/settings/settings_rows.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/option_row.hpp"

#include <memory>

namespace tumblegrid::inline ui {

Widget settingRow(Shell& shell, const Setting& setting) {
    Settings& settings = shell.settings();
    const Setting::Menu& menu = setting.menu;
    const auto set = [&settings, &setting](const std::string& to) {
        settings.change(setting, to == setting.menu.unset ? "" : to);
    };
    if (menu.reading == nullptr) {
        const OptionRow option = OptionRow::of(setting);
        return option.widget(shell, option.valueIn(settings.current()), set);
    }
    const SliderScale scale(setting);
    const std::string& value = settings.current().text(setting);
    const std::optional<double> number = toNumber<double>(value);
    return slider(
        tr(menu.label), number ? menu.reading(*number) : tr(menu.unset),
        {scale.notchOf(number), scale.first(), scale.last(), scale.step()},
        [set, scale](int notch) { set(scale.valueAt(notch)); },
        numberPrompt(shell, setting, menu.label, value, set));
}

std::string meaningOf(Shell& shell, const Setting& setting) {
    if (setting.menu.reading != nullptr)
        return tr(setting.menu.meaning);
    const OptionRow option = OptionRow::of(setting);
    return tr(option.choiceFor(option.valueIn(shell.settings().current())).meaning);
}

Widget soundRows(Shell& shell) {
    return column({settingRow(shell, settingOf(&DisplayOptions::volume)),
                   settingRow(shell, settingOf(&DisplayOptions::music))},
                  6);
}

void openSound(Shell& shell) {
    const auto content = [&shell](const Dialog& dialog) {
        return column({text(tr("Sound"), style::heading), soundRows(shell),
                       button(tr("Done"), dialog.closing(), {.primary = true})},
                      16)
            .width(380);
    };
    shell.push(std::make_unique<BoxDialog>(shell, content));
}

} // namespace tumblegrid::inline ui
