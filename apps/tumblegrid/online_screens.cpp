#include "apps/tumblegrid/online_screens.hpp"

#include "apps/blocks/menus/openers.hpp"
#include "apps/blocks/versus/lobby_screen.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/net/net_options.hpp"
#include "apps/ui/online/connecting_screen.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/text_field.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

constexpr double pageWidth = 720;

/// Fills the Join page when a guest comes back. It holds a secret, so it is never stored.
std::string lastInvitation;

/// A page that ends with the name by which the others know the player.
class NamedPage : public Screen {
public:
    using Screen::Screen;

    void handle(const ui::Event& event) override {
        if (!m_prompt.handle(event) && ui::meansBack(event))
            shell().pop();
    }

protected:
    std::string name() const { return shell().settings().current().as<net::NetOptions>().name; }
    bool isAsking() const { return m_prompt.isOpen(); }

    void drawFoot(Canvas& canvas, const Rect& row, std::string_view unnamed, std::string_view remark) {
        controls().button(canvas, row, "Your name: " + (name().empty() ? std::string(unnamed) : name()),
                          [this] {
                              m_prompt.open(
                                  "What should the others call you?", name(),
                                  [this](const std::string& typed) {
                                      shell().settings().change(settingOf(&net::NetOptions::name), typed);
                                  },
                                  maxNameCharacters);
                          });
        canvas.text(remark, {row.min.x, row.max.y + 32},
                    {.size = 16, .colour = theme().dim, .width = row.width(), .lines = 4});
        m_prompt.draw(canvas);
    }

private:
    TextPrompt m_prompt{shell(), controls()};
};

class HostPage : public NamedPage {
public:
    using NamedPage::NamedPage;

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Rect page = drawPage(canvas, shell(), controls(), "Host", "Invite people on other machines",
                                   {hint::choose, hint::open, hint::back}, pageWidth);
        const Rect first = Rect::at(page.min, {page.width(), 88});
        drawChoice(canvas, first, "Versus", "Against one guest, on any pair of boards", [this] {
            shell().push(blocks::setUpHostedVersus(
                shell(), *std::ranges::find(shell().modes(), "versus", &Mode::name)));
        });
        drawChoice(canvas, first.moved({0, 98}), "Jigsaw",
                   "One puzzle, new or from the shelf, with up to seven guests",
                   [this] { shell().push(jigsaw::openPicker(shell(), jigsaw::HostingMode::Hosted)); });
        drawFoot(canvas, Rect::at(page.min + Vec2{0, 212}, {page.width(), 52}), "Host",
                 "You get an invitation, which is one line to send or read out. Your machines talk directly, "
                 "over a home network, a VPN or a forwarded port. There is no account and no server.");
    }

    std::string summary() const override { return menuSummary("host"); }

private:
    void drawChoice(Canvas& canvas, const Rect& place, std::string_view title, std::string_view about,
                    Callback open) {
        controls().plate(canvas, place, controls().add({.rect = place, .press = std::move(open)}), 12);
        const Vec2 pen{place.min.x + 28, place.centre().y};
        canvas.text(title, pen - Vec2{0, 14}, {.size = 25, .colour = theme().text, .bold = true});
        canvas.text(about, pen + Vec2{0, 17}, {.size = 17, .colour = theme().dim});
    }
};

class JoinPage : public NamedPage {
public:
    JoinPage(Shell& shell, std::string invitation)
        : NamedPage(shell), m_field(std::move(invitation), maxLetters) {}

    void handle(const ui::Event& event) override {
        if (const auto* pasted = std::get_if<ui::Pasted>(&event); pasted != nullptr && !isAsking())
            take(*pasted);
        else if (!isAsking() && m_field.handle(event, shell()))
            controls().focus(0);
        else
            NamedPage::handle(event);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Rect page =
            drawPage(canvas, shell(), controls(), "Join", "Paste or type the host's invitation",
                     {{{"Ctrl", "V"}, "Paste"}, {{"Enter"}, "Join", {"pad-a"}}, hint::back}, pageWidth);
        const Rect field = Rect::at(page.min, {page.width(), 56});
        controls().add({.rect = field,
                        .press = [this] { join(); },
                        .step = [this](int by) { m_field.moveCaret(by); },
                        .pointAt = [this](Vec2) { m_field.moveCaret(1); }});
        m_field.draw(canvas, theme(), field, controls().focus() == 0 && !isAsking(),
                     "Such as 192.168.1.20:47711/K7QD9-3MXTT-2AB8Z-P40VN");
        const Rect half = Rect::at(page.min + Vec2{0, 68}, {page.width() / 2 - 6, 52});
        controls().button(canvas, half, "Paste", [this] { shell().paste(); });
        controls().button(canvas, half.moved({half.width() + 12, 0}), "Join", [this] { join(); },
                          {.primary = true});
        drawFoot(canvas, Rect::at(page.min + Vec2{0, 146}, {page.width(), 52}), "Guest",
                 "Whoever picks Host in the menu gets an invitation. The game talks to that one machine, and "
                 "to no other.");
    }

    std::string summary() const override { return menuSummary("join"); }

private:
    static constexpr long maxLetters = 1000;

    /// Puts the invitation from a pasted message in the field. If the invitation is damaged, the message's
    /// text goes there, so that the player can correct it.
    void take(const ui::Pasted& pasted) {
        controls().focus(0);
        try {
            m_field = TextField(net::Invitation::parse(pasted.text).text(), maxLetters);
        } catch (const InputError& error) {
            m_field = TextField({}, maxLetters);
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
            shell().push(openConnecting(shell(), m_field.text(), name(), std::nullopt, admitted));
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
