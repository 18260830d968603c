#include "apps/tumblegrid/join_page.hpp"

#include "apps/blocks/versus/lobby_screen.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/net/net_options.hpp"
#include "apps/net/stored_secrets.hpp"
#include "apps/ui/online/connecting_screen.hpp"
#include "apps/ui/online/player_name.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

class JoinPage : public Screen {
public:
    JoinPage(Shell& shell, std::string invitation, std::string_view mode = {})
        : Screen(shell), m_field(std::move(invitation), maxLetters), m_mode(mode) {
        loadHosts();
    }

    void uncovered() override { loadHosts(); }

    bool blocksInvitations() const override { return true; }

    void handle(const ui::Event& event) override {
        if (const auto* pasted = std::get_if<ui::Pasted>(&event))
            take(*pasted);
        else if (m_field.handle(event, shell()))
            controls().focus(0);
        else
            Screen::handle(event);
    }

    void draw(Ui& ui) override {
        const Widget field =
            m_field.widget([this] { join(); }, tr("Such as {}", "192.168.1.20:47711/K7QD9-3MXTT-2AB8Z-P40VN"),
                           controls().focus() == 0);
        const Widget actions = evenRow({button(tr("Paste"), [this] { shell().paste(); }),
                                        button(tr("Join"), [this] { join(); }, {.primary = true})},
                                       12);
        const std::string name = playerName(shell());
        const Widget foot = column({button(tr("Your name: {}", name.empty() ? tr("Guest") : name),
                                           [this] { askPlayerName(shell()); })
                                        .minHeight(52),
                                    text(tr("Whoever picks Host, in Versus or Jigsaw, gets an invitation. "
                                            "There is no account and no server."),
                                         style::detail.wrapped(2))},
                                   14);
        ui.show(page({.title = tr("Join"),
                      .subtitle = tr("Paste or type the host's invitation"),
                      .hints = {{{"Ctrl", "V"}, "Paste"}, {{"Enter"}, "Join", {"pad-a"}}, hint::back},
                      .tabs = m_mode.empty() ? Widget() : modeTabs(shell(), m_mode, "Join")},
                     column({column({field.minHeight(56), actions.minHeight(52)}, 12),
                             when(!m_hosts.empty(), knownHosts()), foot},
                            18)
                         .width(720)
                         .centredX()
                         .padded({0, m_hosts.empty() ? 40.0 : 0.0}, {})));
    }

    std::string summary() const override { return menuSummary("join"); }

private:
    static constexpr long maxLetters = 1000;

    void loadHosts() {
        shell().attempt([this] { m_hosts = net::knownHosts(shell().folders().data); });
    }

    /// Two to a row.
    Widget knownHosts() {
        std::vector<Widgets> rows((m_hosts.size() + 1) / 2, Widgets(2, space(0)));
        for (std::size_t index = 0; index < m_hosts.size(); ++index) {
            const net::KnownHost& host = m_hosts[index];
            const auto joinAgain = [this, host] {
                m_field.setText(host.invitation);
                join();
            };
            const auto forget = [this, host] {
                shell().attempt([&] { net::forgetHost(shell().folders().data, host); });
                loadHosts();
            };
            rows[index / 2][index % 2] = row({button(tr("Join {}", host.name), joinAgain).grow(),
                                              crossButton(tr("Forget {}", host.name), forget).centredY()},
                                             4);
        }
        Widgets lines{caption(tr("Hosts you have joined"))};
        for (const Widgets& cells : rows)
            lines.push_back(evenRow(cells, 12));
        return column(lines, 8);
    }

    /// Puts the invitation from a pasted message in the field. If the invitation is damaged, the message's
    /// text goes there, so that the player can correct it.
    void take(const ui::Pasted& pasted) {
        controls().focus(0);
        try {
            m_field.setText(net::Invitation::parse(pasted.text).text());
        } catch (const InputError& error) {
            m_field.setText({});
            m_field.handle(ui::Pasted{.text = plainText(pasted.text.substr(0, 4 * maxLetters))}, shell());
            shell().warn(capitalised(error.what()));
        }
    }

    void join() {
        const auto admitted = [&shell = shell()](std::unique_ptr<net::Link> link) {
            return link->gameType() == net::GameType::Versus
                       ? blocks::openLobbyAsGuest(shell, std::move(link), shell.settings().current())
                       : jigsaw::openDownload(shell, std::move(link));
        };
        try {
            shell().push(
                openConnecting(shell(), m_field.text(), playerName(shell()), std::nullopt, admitted));
        } catch (const std::runtime_error& error) {
            shell().warn(capitalised(error.what()));
        }
    }

    TextField m_field;
    std::vector<net::KnownHost> m_hosts;
    std::string_view m_mode; ///< Empty if the page was opened by pasting.
};

} // namespace

std::unique_ptr<Screen> openJoinPage(Shell& shell, std::string_view mode) {
    return std::make_unique<JoinPage>(shell, "", mode);
}

bool openPastedInvitation(Shell& shell, const Pasted& pasted) {
    if (!net::Invitation::seemsToBeIn(pasted.text))
        return false;
    try {
        shell.push(std::make_unique<JoinPage>(shell, net::Invitation::parse(pasted.text).text()));
    } catch (const InputError& error) {
        // A picture pasted from a browser comes with its URL, which may have a port and so look like an
        // invitation.
        if (!pasted.picture.empty())
            return false;
        shell.warn(capitalised(error.what()));
    }
    return true;
}

} // namespace tumblegrid
