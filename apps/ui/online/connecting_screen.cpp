#include "apps/ui/online/connecting_screen.hpp"

#include "apps/net/net_options.hpp"
#include "apps/net/stored_secrets.hpp"
#include "apps/ui/widgets/page.hpp"

#include <utility>

namespace tumblegrid::inline ui {
namespace {

class ConnectingScreen : public Screen {
public:
    ConnectingScreen(Shell& shell, const net::Invitation& invitation, const std::string& name,
                     std::optional<net::GameType> wanted, Admitted admitted)
        : Screen(shell), m_address(invitation.address.text()),
          m_link(std::make_unique<net::Link>(invitation, name)), m_wanted(wanted),
          m_admitted(std::move(admitted)) {}

    void update(double /*seconds*/) override {
        if (!net::isAdmitted(*m_link, m_wanted))
            return;
        shell().attempt([&] {
            net::rememberHost(shell().folders().data, {m_link->hostName(), m_link->invitation().text()});
        });
        shell().replace(m_admitted(std::move(m_link)));
    }

    void draw(Ui& ui) override {
        ui.show(waitingPanel(tr("Calling the host…"), m_address, std::nullopt,
                             button(tr("Cancel"), [this] { shell().pop(); })));
    }

    double secondsUntilChange() const override { return 0.05; }
    bool blocksInvitations() const override { return true; }
    std::string summary() const override { return menuSummary("calling"); }
    bool loading() const override { return true; }

private:
    std::string m_address;
    std::unique_ptr<net::Link> m_link;
    std::optional<net::GameType> m_wanted;
    Admitted m_admitted;
};

} // namespace

std::unique_ptr<Screen> openConnecting(Shell& shell, const std::string& invitation, const std::string& name,
                                       std::optional<net::GameType> wanted, Admitted admitted) {
    return std::make_unique<ConnectingScreen>(shell, net::Invitation::parse(invitation), name, wanted,
                                              std::move(admitted));
}

} // namespace tumblegrid::inline ui
