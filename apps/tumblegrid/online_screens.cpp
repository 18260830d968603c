#include "apps/tumblegrid/online_screens.hpp"

#include "apps/blocks/versus/lobby_screen.hpp"
#include "apps/blocks/versus/versus_set_up.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/net/net_options.hpp"
#include "apps/ui/online/connecting_screen.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

constexpr double pageWidth = 720;

/// Fills the Join page when a guest comes back. It holds a secret, so it is never stored.
std::string lastInvitation;

std::string ownName(Shell& shell) {
    return shell.settings().current().as<net::NetOptions>().name;
}

/// The end of both pages: the name by which the others know the player, and a remark.
Widget nameAndRemark(Shell& shell, const std::string& unnamed, const std::string& remark) {
    const auto ask = [&shell] {
        prompt(shell, {tr("What should the others call you?"), ownName(shell), maxNameCharacters},
               [&shell](const std::string& typed) {
                   shell.settings().change(settingOf(&net::NetOptions::name), typed);
               });
    };
    const std::string name = ownName(shell);
    return column({button(tr("Your name: {}", name.empty() ? unnamed : name), ask).minHeight(52),
                   text(remark, style::detail.wrapped(4))},
                  22);
}

Widget hostChoice(const std::string& title, const std::string& about, Callback open) {
    return card(
        {.label = title, .press = std::move(open)},
        column({text(title, style::heading), text(about, style::body.in(&Theme::dim))}, 6).padded(28, 16));
}

class HostPage : public Screen {
public:
    using Screen::Screen;

    void draw(Ui& ui) override {
        const auto hostVersus = [this] {
            shell().push(blocks::setUpHostedVersus(shell(), shell().mode("versus")));
        };
        const auto hostJigsaw = [this] {
            shell().push(jigsaw::openPicker(shell(), jigsaw::HostingMode::Hosted));
        };
        const Widget games =
            column({hostChoice(tr("Versus"), tr("Against one guest, on any pair of boards"), hostVersus),
                    hostChoice(tr("Jigsaw"), tr("One puzzle, new or from the shelf, with up to seven guests"),
                               hostJigsaw)},
                   10);
        const Widget foot = nameAndRemark(
            shell(), tr("Host"),
            tr("You get an invitation, which is one line to send or read out. Your machines talk directly, "
               "over a home network, a VPN or a forwarded port. There is no account and no server."));
        ui.show(page({tr("Host"),
                      tr("Invite people on other machines"),
                      {hint::choose, hint::open, hint::back},
                      pageWidth},
                     column({games, foot}, 26)));
    }

    std::string summary() const override { return menuSummary("host"); }
};

class JoinPage : public Screen {
public:
    JoinPage(Shell& shell, std::string invitation)
        : Screen(shell), m_field(std::move(invitation), maxLetters) {}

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
        const Widget foot = nameAndRemark(
            shell(), tr("Guest"),
            tr("Whoever picks Host in the menu gets an invitation. The game talks to that one machine, and "
               "to no other."));
        ui.show(page({tr("Join"),
                      tr("Paste or type the host's invitation"),
                      {{{"Ctrl", "V"}, "Paste"}, {{"Enter"}, "Join", {"pad-a"}}, hint::back},
                      pageWidth},
                     column({column({field.minHeight(56), actions.minHeight(52)}, 12), foot}, 26)));
    }

    std::string summary() const override { return menuSummary("join"); }

private:
    static constexpr long maxLetters = 1000;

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
            shell().push(openConnecting(shell(), m_field.text(), ownName(shell()), std::nullopt, admitted));
            lastInvitation = m_field.text();
        } catch (const std::runtime_error& error) {
            shell().warn(capitalised(error.what()));
        }
    }

    TextField m_field;
};

} // namespace

std::unique_ptr<Screen> openHostPage(Shell& shell) {
    return std::make_unique<HostPage>(shell);
}

std::unique_ptr<Screen> openJoinPage(Shell& shell) {
    return std::make_unique<JoinPage>(shell, lastInvitation);
}

bool openPastedInvitation(Shell& shell, const ui::Event& event) {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr || !net::Invitation::seemsToBeIn(pasted->text))
        return false;
    try {
        shell.push(std::make_unique<JoinPage>(shell, net::Invitation::parse(pasted->text).text()));
    } catch (const InputError& error) {
        // A picture pasted from a browser comes with its URL, which may have a port and so look like an
        // invitation.
        if (!pasted->picture.empty())
            return false;
        shell.warn(capitalised(error.what()));
    }
    return true;
}

} // namespace tumblegrid
