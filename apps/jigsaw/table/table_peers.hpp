#pragma once

#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/table/table_play.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <memory>
#include <string>

namespace tumblegrid::jigsaw {

/// The other players at a shared table: it exchanges moves with them, tells what they do, and draws their
/// pointers.
class TablePeers {
public:
    /// All three must outlive this.
    TablePeers(Shell& shell, TableScene& scene, TablePlay& play)
        : m_shell(shell), m_scene(scene), m_play(play) {}

    void update(double seconds);
    double secondsUntilChange() const;
    /// A guest whose host has left the table, or is out of reach, plays on alone. This returns the host's
    /// table once that has come again.
    std::unique_ptr<PuzzleDownload> takeNextTable();

    /// Where each seat's pointer and held pieces are drawn. They glide towards the positions last received.
    const std::map<Seat, msg::Pointer>& shown() const { return m_shown; }
    /// Draws the pointers of the players who are in `netSession`.
    void drawPointers(Ui& ui, const NetSession& netSession) const;

    /// Returns the other players' state for the summary, or null if the table is not shared.
    nlohmann::ordered_json json() const;

private:
    void glide(const NetSession& netSession, double seconds);

    Shell& m_shell;
    TableScene& m_scene;
    TablePlay& m_play;
    JigsawSession& m_session = m_scene.session();
    std::map<Seat, msg::Pointer> m_shown;
    std::unique_ptr<PuzzleDownload> m_nextTable;
    double m_secondsSinceActivity = 0;
};

/// A player's name, on the colour of their seat.
Widget nameTag(Seat seat, const std::string& name);

} // namespace tumblegrid::jigsaw
