#include "apps/ui/online/invitation_card.hpp"

#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/shell.hpp"

namespace tumblegrid::inline ui {

void copyInvitation(Shell& shell, const net::Hosting& hosting) {
    if (hosting.invitation().empty())
        return;
    shell.copy(hosting.invitation());
    shell.toast(tr("The invitation is copied"));
}

Widget invitationCard(Shell& shell, const std::shared_ptr<net::Hosting>& hosting) {
    // The callbacks must not keep the port open once hosting has stopped.
    const auto action = [&shell, weak = std::weak_ptr(hosting)](void (*act)(Shell&, net::Hosting&)) {
        return [&shell, weak, act] {
            if (const std::shared_ptr<net::Hosting> live = weak.lock())
                shell.attempt([&] { act(shell, *live); });
        };
    };
    const auto copy = action([](Shell& on, net::Hosting& host) { copyInvitation(on, host); });
    const auto toggle = action([](Shell& on, net::Hosting& host) {
        host.setLasting(!host.isLasting());
        on.settings().change(settingOf(&net::NetOptions::keepInvitation), host.isLasting() ? "on" : "");
    });
    const auto revoke = [&shell, onYes = action([](Shell&, net::Hosting& host) { host.revoke(); })] {
        confirm(shell,
                {tr("Revoke this invitation?"),
                 tr("It stops working, and you get a new one. Those who are here stay."), tr("Revoke")},
                onYes);
    };

    // The codes of the other addresses go on a line of their own.
    const std::string line = hosting->invitation();
    const std::size_t codes = std::min(line.find('+'), line.size());
    const Widget field =
        column(
            {text(line.empty() ? tr("Asking your router…") : line.substr(0, codes), style::heading.centred()),
             when(codes < line.size(), text(line.substr(codes), style::detail.centred()))},
            6)
            .centredY()
            .padded(8, 6)
            .minHeight(56)
            .over([](Ui& ui, const Rect& rect) { ui.canvas.fill(rect, ui.theme.well, 8); });
    const bool lasts = hosting->isLasting();
    const Widget buttons = evenRow({button(tr("Copy"), copy, {.primary = true}),
                                    button(tr("Keep for next time"), toggle, {.selected = lasts}),
                                    when(lasts, button(tr("Revoke"), revoke))},
                                   12);
    const std::string life =
        lasts ? tr("It works whenever you host, until you revoke it.") : tr("It ends when you stop hosting.");
    const TextStyle note = style::note.wrapped(3);
    const bool failed = hosting->hasProblem();
    return column(
        {caption(tr("Invitation")), field, buttons,
         textArea([advice = failed ? hosting->advice()
                                   : hosting->advice() + ' ' + life] { return std::string(advice); },
                  failed ? note.in(&Theme::bad) : note)},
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
