#include "apps/ui/online/hosting_screens.hpp"

#include "apps/ui/online/player_name.hpp"
#include "apps/ui/widgets/dialogs.hpp"

#include <utility>

namespace tumblegrid::inline ui {
namespace {

class KeptHostingScreen : public Screen {
public:
    KeptHostingScreen(Shell& shell, std::shared_ptr<net::Hosting> hosting, Callback choose)
        : Screen(shell), m_hosting(std::move(hosting)), m_choose(std::move(choose)) {}

    void opened() override { shell().keptHosting = std::move(m_hosting); }
    void leave() override { shell().keptHosting.reset(); }

    void update(double /*seconds*/) override {
        if (!shell().keptHosting)
            shell().pop();
    }

    void draw(Ui& ui) override {
        const Question question{tr("Stop hosting?"), tr("Your guests are waiting for what you choose next."),
                                tr("Stop hosting"), tr("Choose")};
        ui.show(dialogBox(questionBox(question, m_choose, [this] { shell().pop(); })));
    }

    bool blocksInvitations() const override { return true; }
    std::string summary() const override { return menuSummary("hosting"); }

private:
    std::shared_ptr<net::Hosting> m_hosting;
    Callback m_choose;
};

Widget answer(const std::string& label, const std::string& meaning, Callback press) {
    return card({.label = label, .press = std::move(press)},
                column({text(label, style::lead.strong()), text(meaning, style::detail.wrapped(2))}, 6)
                    .padded(18, 14));
}

} // namespace

void askWhereToHost(Shell& shell, const Options& options, const std::function<void(const Options&)>& host) {
    const auto start = [&shell, options, host](bool openPort) {
        Options chosen = options;
        chosen.set(&net::NetOptions::host, std::string(net::autoAddress));
        chosen.set(&net::NetOptions::openPort, openPort);
        chosen.set(&net::NetOptions::name, playerName(shell));
        shell.attempt([&] { host(chosen); });
    };
    const auto content = [start](const Dialog& dialog) {
        return column({row({text(tr("Where are your guests?"), style::heading).grow(),
                            crossButton(tr("Cancel"), dialog.closing()).focusedLast()}),
                       answer(tr("On this network"), tr("In your home or office, or on your VPN."),
                              dialog.closing([start] { start(false); })),
                       answer(tr("Over the internet"),
                              tr("Anywhere. Your router is asked to open one port while you host, and the "
                                 "invitation shows your public address."),
                              dialog.closing([start] { start(true); }))},
                      12)
            .width(500);
    };
    withPlayerName(shell, [&shell, content] { shell.push(std::make_unique<BoxDialog>(shell, content)); });
}

std::unique_ptr<Screen> keepHosting(Shell& shell, std::shared_ptr<net::Hosting> hosting, Callback choose) {
    return std::make_unique<KeptHostingScreen>(shell, std::move(hosting), std::move(choose));
}

} // namespace tumblegrid::inline ui
