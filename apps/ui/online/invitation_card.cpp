#include "apps/ui/online/invitation_card.hpp"

#include "apps/net/net_options.hpp"
#include "apps/ui/widgets/page.hpp"
#include "apps/ui/widgets/shell.hpp"

namespace tumblegrid::inline ui {

InvitationCard::InvitationCard(const net::Link& host)
    : m_lines(net::invitationsTo(host)), m_port(host.invitation().address.port) {}

void InvitationCard::copy(Shell& shell) const {
    shell.copy(m_lines[m_shown]);
    shell.toast(tr("The invitation is copied"));
}

Widget InvitationCard::widget(Shell& shell) {
    const std::string& line = m_lines[m_shown];
    const Widget field =
        text(line, style::heading.centred()).minHeight(56).over([](Ui& ui, const Rect& rect) {
            ui.canvas.fill(rect, ui.theme.well, 8);
        });
    const Widget nextAddress = button(tr("Address {} of {}", m_shown + 1, m_lines.size()),
                                      [this] { m_shown = (m_shown + 1) % m_lines.size(); });
    const std::string advice =
        line.starts_with("127.")
            ? tr("This address works only on this machine.")
            : tr("A guest pastes this into the game. It works on one home network or "
                 "VPN. From elsewhere, forward UDP port {} on your router, and put the router's "
                 "address in place of this one.",
                 m_port);
    return column({caption(tr("Invitation")), field,
                   evenRow({button(tr("Copy"), [this, &shell] { copy(shell); }, {.primary = true}),
                            when(m_lines.size() > 1, nextAddress)},
                           12),
                   textArea([advice] { return std::string(advice); }, style::note.wrapped(3))},
                  12);
}

Widget pingLabel(int milliseconds) {
    const Ink ink = milliseconds < 100 ? &Theme::good : milliseconds < 250 ? &Theme::second : &Theme::bad;
    const auto drawDot = [ink](Ui& ui, const Rect& rect) {
        ui.canvas.disc(rect.centre(), 5, ui.canvas.colourOf(ink));
    };
    return row({painted(drawDot, {10, 10}),
                text(milliseconds < net::Link::gapMilliseconds ? tr("{} ms", milliseconds) : tr("No answer"),
                     style::note)},
               6);
}

} // namespace tumblegrid::inline ui
