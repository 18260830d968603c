#pragma once

#include "apps/jigsaw/table/table_play.hpp"
#include "apps/jigsaw/table/table_screen.hpp"
#include "apps/ui/widgets/dialogs.hpp"

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The keys that open the table's menu, and that close it or any other of its dialogs.
inline std::vector<Key> tableMenuKeys() {
    return {"p", "f1", "pad-start"};
}

/// Opens the dialogs over the table: its menu, its questions, and those for checkpoints, guests and tray
/// names.
class TableDialogs {
public:
    using KeyList = std::function<std::vector<KeyHint>()>;

    /// The first four must outlive this object, which must outlive its dialogs.
    TableDialogs(Shell& shell, TableScene& scene, TablePlay& play, const Permissions& permissions,
                 KeyList keyList, NextJigsaw openNext)
        : m_shell(shell), m_scene(scene), m_play(play), m_permissions(permissions),
          m_keyList(std::move(keyList)), m_openNext(std::move(openNext)) {}

    void openMenu();
    /// Offers the ways to arrange the table's loose pieces, or an open tray's.
    void openArrange();
    /// Shows who is at the table, and a host's invitation. It offers to start hosting, unless the jigsaw is
    /// already shared.
    void openTogether();
    void askTrayName(int tray);
    /// Asks, unless nothing has been done since the start.
    void askToRestart();
    // These two ask first if guests would lose their host, or if moves have not been saved.
    void leaveForMenu();
    /// Opens the jigsaw that is asked for, or else the picker. Guests come along.
    void leaveForNext(std::optional<OpenRequest> request = {});

    /// Whether a question about restarting or leaving is open.
    bool isAsking() const { return m_asking; }
    /// Call it when the last dialog has closed.
    void closed() { m_asking = false; }

private:
    using Content = std::function<Widget(const Dialog&)>;

    void show(Content content);
    void ask(std::function<Question()> question, Callback onYes);
    void leave(Callback go, bool losesGuests);
    Question leavingQuestion() const;
    Widget menu(const Dialog& dialog);
    Widget keys(const Dialog& dialog);
    Widget arranging(const Dialog& dialog);
    void showTogether();
    Widget checkpoints(const Dialog& dialog);
    Widget together(const Dialog& dialog);
    Widget players(const NetSession& netSession);

    Shell& m_shell;
    TableScene& m_scene;
    TablePlay& m_play;
    const Permissions& m_permissions;
    JigsawSession& m_session = m_scene.session();
    KeyList m_keyList;
    NextJigsaw m_openNext;
    int m_checkpoint = 0; ///< The checkpoint on offer, counted back from the latest.
    int m_arranged = 0;   ///< The tray that Arrange acts on, or 0 for the table.
    bool m_asking = false;
};

} // namespace tumblegrid::jigsaw
