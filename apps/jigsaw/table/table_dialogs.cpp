#include "apps/jigsaw/table/table_dialogs.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/jigsaw/table/table_peers.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/online/hosting_screens.hpp"
#include "apps/ui/online/invitation_card.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <string>

namespace tumblegrid::jigsaw {
namespace {

/// A dialog that the menu's keys also close.
class TableDialog : public BoxDialog {
public:
    TableDialog(Shell& shell, TableClock& clock, Content content)
        : BoxDialog(shell, std::move(content)), m_clock(clock) {}

    void handle(const ui::Event& event) override {
        // A shared table's clock runs under a dialog, for as long as the player is there.
        m_clock.noteInput(false);
        if (const Callback* action = actionFor(m_commands, event))
            (*action)();
        else
            Dialog::handle(event);
    }

private:
    TableClock& m_clock;
    Commands<Callback> m_commands{{closing(), "", {}, tableMenuKeys()}};
};

/// The dialog of a shared table, which closes when the table is no longer shared.
class TogetherDialog : public TableDialog {
public:
    TogetherDialog(Shell& shell, TableClock& clock, Content content, const JigsawSession& session)
        : TableDialog(shell, clock, std::move(content)), m_session(session) {}

    void handle(const ui::Event& event) override {
        if (m_session.netSession() != nullptr && !m_session.isGuest() && ui::isShortcut(event, "c"))
            copyInvitation(shell(), *m_session.netSession()->hosting());
        else
            TableDialog::handle(event);
    }

    void update(double /*seconds*/) override {
        if (m_session.netSession() == nullptr)
            shell().pop();
    }

private:
    const JigsawSession& m_session;
};

Widget keyColumns(const std::vector<KeyHint>& hints) {
    std::array<Widgets, 2> halves;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const std::size_t half = 2 * index / hints.size();
        halves[half].push_back(
            row({keyCaps(hints[index].keys).minWidth(92), text(tr(hints[index].meaning), style::note)})
                .minHeight(29));
    }
    return evenRow({column(halves[0], 0), column(halves[1], 0)}, 16);
}

} // namespace

void TableDialogs::show(Content content) {
    m_shell.push(std::make_unique<TableDialog>(m_shell, m_play.clock(), std::move(content)));
}

// The menu

void TableDialogs::openMenu() {
    show(std::bind_front(&TableDialogs::menu, this));
}

Widget TableDialogs::menu(const Dialog& dialog) {
    const bool alone = m_permissions.mayPause();
    const ButtonStyle forHost{.enabled = m_permissions.mayRearrange()};
    const auto openCheckpoints = [this] {
        m_checkpoint = 0;
        show(std::bind_front(&TableDialogs::checkpoints, this));
    };
    const Widgets actions{
        button(tr("Continue"), dialog.closing(), {.primary = true}),
        button(tr("Restart"), dialog.closing([this] { askToRestart(); }), forHost),
        when(!m_scene.table().isSolved(), button(tr("Arrange…"), dialog.closing([this] { openArrange(); }))),
        button(tr("New jigsaw"), dialog.closing([this] { leaveForNext(); })),
        button(tr("Main menu"), dialog.closing([this] { leaveForMenu(); })),
        button(alone ? tr("Host: invite others…") : tr("Together…"),
               dialog.closing([this] { openTogether(); })),
        when(forHost.enabled && !m_session.progress().checkpoints.empty(),
             button(tr("Go back to an earlier table…"), dialog.closing(openCheckpoints)))};

    const auto ghost = static_cast<int>(m_scene.ghost());
    const auto stepGhost = [this, ghost](int by) {
        m_scene.viewState().ghost = static_cast<Ghost>((ghost + 3 - by) % 3);
    };
    const Widgets choices{
        soundRows(m_shell),
        when(!m_session.hidesPicture(),
             choice(tr("Ghost"), tr(settingOf(&JigsawOptions::ghost).value.choices[ghost].label), stepGhost)),
        settingRow(m_shell, settingOf(&TableOptions::cloth)),
        settingRow(m_shell, settingOf(&TableOptions::clock)),
        button(tr("Keys"), dialog.closing([this] { show(std::bind_front(&TableDialogs::keys, this)); }))};
    return column({text(alone && !m_scene.table().isSolved() ? tr("Paused") : tr("Menu"), style::figure),
                   row({column(actions, 6).width(300), column(choices, 6).grow()}, 24),
                   text(tr("Every move is saved as you make it, and can be undone on a later day."),
                        style::detail.wrapped(2))},
                  19)
        .width(700);
}

Widget TableDialogs::keys(const Dialog& dialog) {
    const Widget head =
        row({text(tr("Keys"), style::figure).grow(),
             button(tr("Back"), dialog.closing([this] { openMenu(); }), {.size = ButtonSize::Small})
                 .minWidth(96)});
    const Widget mouse = evenRow({settingRow(m_shell, settingOf(&TableOptions::scrolling)),
                                  settingRow(m_shell, settingOf(&TableOptions::centreGrab))},
                                 16);
    return column({head, keyColumns(m_keyList()), mouse}, 14).width(780);
}

void TableDialogs::openArrange() {
    m_arranged = m_scene.isSpread() ? m_scene.trays().current() : m_scene.table().selectionTray();
    show(std::bind_front(&TableDialogs::arranging, this));
}

Widget TableDialogs::arranging(const Dialog& dialog) {
    const Table& table = m_scene.table();
    const int tray = m_arranged;
    const auto count = tray == 0 ? std::ssize(table.singlesToArrange()) : m_scene.trays().piecesIn(tray);
    std::vector<Choice> targets{{"0", !table.selection().empty() && table.selectionTray() == 0
                                          ? "The selection"
                                      : table.filter().edgesOnly ? "The edges"
                                                                 : "The table"}};
    for (const int open : m_scene.trays().opened())
        targets.push_back({std::to_string(open), m_scene.viewState().labelOf(open)});
    const auto sorting = [&](const char* label, SortBy order) {
        return button(tr(label), dialog.closing([this, tray, order] {
            tray == 0 ? m_play.tidyTable(order) : m_play.sortTray(tray, order);
        }));
    };
    const Widget ways =
        evenRow({sorting("By colour", SortBy::Colour), sorting("By shape", SortBy::Shape),
                 when(tray == 0, sorting("In rows", SortBy::Nothing)),
                 when(tray == 0 && table.selection().empty(),
                      button(tr("Shuffled"), dialog.closing([this] { m_play.reshuffle(); })))});
    const Widget head =
        row({text(trn("Arrange {1} piece", "Arrange {1} pieces", count, formatCount(count)), style::heading)
                 .grow(),
             crossButton(tr("Cancel"), dialog.closing())});
    return column({head,
                   when(targets.size() > 1, segments(targets, std::to_string(tray),
                                                     [this](const std::string& picked) {
                                                         m_arranged = std::stoi(picked);
                                                         if (m_scene.table().selectionTray() != 0)
                                                             m_session.table().clearSelection();
                                                     }))
                       .focusedLast(),
                   ways, text(tr("Joined pieces stay where they are. Undo takes it back."), style::detail)},
                  14)
        .width(520);
}

Widget TableDialogs::checkpoints(const Dialog& dialog) {
    const auto& all = m_session.progress().checkpoints;
    const auto count = static_cast<int>(all.size());
    const std::shared_ptr<const TableCheckpoint> chosen = all[count - 1 - m_checkpoint];
    const auto step = [this, count](int by) { m_checkpoint = (m_checkpoint + count - by) % count; };
    const Widget answers =
        evenRow({button(tr("Cancel"), dialog.closing()),
                 button(tr("Go back"), dialog.closing([this, chosen] { m_play.restore(*chosen); }),
                        {.primary = true})},
                12);
    return column({text(tr("Go back to an earlier table"), style::figure),
                   text(tr("Every piece goes to where it lay then. Undo can take that back."),
                        style::body.in(&Theme::dim)),
                   choice(localDate(chosen->madeAt, "%Y-%m-%d %H:%M"), printable(chosen->name), step)
                       .padded(0, 16),
                   answers},
                  14)
        .width(664);
}

void TableDialogs::askTrayName(int tray) {
    prompt(m_shell, {tr("Name this tray"), m_scene.viewState().labelOf(tray), maxNameCharacters},
           [this, tray](const std::string& name) {
               m_scene.viewState().trayNames[tray] = name;
               if (NetSession* netSession = m_session.netSession())
                   netSession->nameTray(tray, name);
               m_session.touch();
           });
}

// Other players

void TableDialogs::openTogether() {
    if (m_session.netSession() != nullptr)
        return showTogether();
    if (m_session.setup().solid)
        return m_shell.warn(tr(solidIsNotShared));
    askWhereToHost(m_shell, m_shell.settings().current(), [this](const Options& options) {
        hostJigsaw(m_session, options.as<net::NetOptions>(), m_shell.folders().data);
        showTogether();
    });
}

void TableDialogs::showTogether() {
    m_shell.push(std::make_unique<TogetherDialog>(m_shell, m_play.clock(),
                                                  std::bind_front(&TableDialogs::together, this), m_session));
}

Widget TableDialogs::together(const Dialog& dialog) {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return {};
    const Widget stop = button(tr("Stop hosting"), dialog.closing([this] { m_session.leaveNetSession(); }));
    return column(
               {text(tr("Together"), style::figure),
                netSession->hosting() ? invitationCard(m_shell, netSession->hosting()) : Widget(),
                players(*netSession).padded({}, {0, 12}),
                evenRow({button(tr("Back to the table"), dialog.closing()), when(!m_session.isGuest(), stop)},
                        12)},
               14)
        .width(704);
}

/// The other players, two to a row.
Widget TableDialogs::players(const NetSession& netSession) {
    Widgets cells;
    for (const auto& [seat, participant] : netSession.client().others()) {
        const auto remove = [this, guest = seat] {
            if (NetSession* hosted = m_session.netSession())
                m_shell.attempt([&] { hosted->remove(guest); });
        };
        const std::optional<int> ping = netSession.pingMilliseconds(seat);
        cells.push_back(row({nameTag(seat, participant.name), ping ? pingLabel(*ping) : Widget(), filler(),
                             when(!m_session.isGuest(),
                                  button(tr("Remove"), remove, {.size = ButtonSize::Tiny}).minWidth(90))},
                            10));
    }
    if (cells.empty())
        return text(!m_session.isGuest() ? tr("Nobody else is here. Up to seven can join, at any time.")
                                         : tr("The host is gone."),
                    style::body.in(&Theme::dim));
    Widgets lines;
    for (std::size_t index = 0; index < cells.size(); index += 2)
        lines.push_back(evenRow({cells[index], index + 1 < cells.size() ? cells[index + 1] : space(0)}, 12));
    return column(lines, 4);
}

// Questions

/// The question is made for each frame, since guests may go, or saving may mend, while it is open.
void TableDialogs::ask(std::function<Question()> question, Callback onYes) {
    m_asking = true;
    show([question = std::move(question), onYes = std::move(onYes)](const Dialog& dialog) {
        return questionBox(question(), dialog.closing(), dialog.closing(onYes));
    });
}

void TableDialogs::askToRestart() {
    const Table& table = m_scene.table();
    const auto question = [solved = table.isSolved()] {
        return Question{tr("Start again?"),
                        solved ? tr("The pieces are dealt anew. Undo can take that back.")
                               : tr("All pieces go back to the start. Undo can take that back."),
                        tr("Restart"), tr("Cancel")};
    };
    if ((table.canUndo() || table.seconds() > 0 || table.joins() > 0) && m_permissions.checkMoveAll())
        ask(question, [this] { m_play.restart(); });
}

void TableDialogs::leaveForMenu() {
    leave([this] { m_shell.home(); }, true);
}

void TableDialogs::leaveForNext(std::optional<OpenRequest> request) {
    const auto go = [this, request = std::move(request)]() mutable {
        NetSession* netSession = m_session.netSession();
        const std::shared_ptr<net::Hosting> hosting = netSession != nullptr ? netSession->hosting() : nullptr;
        const HostingMode hostingMode = hosting ? HostingMode::Hosted : HostingMode::Alone;
        m_shell.home();
        if (hosting) {
            netSession->closeTable();
            m_session.leaveNetSession();
            m_shell.push(keepHosting(m_shell, hosting, [&shell = m_shell, picker = m_openNext.picker] {
                shell.push(picker(HostingMode::Hosted));
            }));
        }
        if (request)
            request->hostingMode = hostingMode;
        m_shell.push(request ? m_openNext.loading(*request) : m_openNext.picker(hostingMode));
    };
    leave(go, false);
}

void TableDialogs::leave(Callback go, bool losesGuests) {
    if ((losesGuests && m_permissions.hasGuests()) || !m_session.storageProblem().empty())
        ask([this] { return leavingQuestion(); }, std::move(go));
    else
        go();
}

Question TableDialogs::leavingQuestion() const {
    if (!m_session.storageProblem().empty())
        return {tr("Leave without saving?"), tr("Your latest moves could not be saved, and will be lost."),
                tr("Leave"), tr("Stay")};
    if (m_permissions.hasGuests())
        return {tr("Stop hosting?"), tr("Your guests play on alone. With New jigsaw they would come along."),
                tr("Stop hosting"), tr("Stay")};
    return {tr("Leave the table?"), tr("Every move is saved."), tr("Leave"), tr("Stay")};
}

} // namespace tumblegrid::jigsaw
