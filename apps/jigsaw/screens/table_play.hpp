#pragma once

#include "apps/jigsaw/screens/commands.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/jigsaw/view/gestures.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// What the player has asked to see on the table, besides the pieces.
struct TableAids {
    enum class Preview { Off, Small, Large };

    bool highlight = false;
    Preview preview = Preview::Off;
    std::optional<PieceId> hint;
    std::optional<PieceId> snapped; ///< The piece that has just joined something.
    double snapAge = 0;             ///< From 0 to 1.
};

/// Carries out what the player asks of a jigsaw, whichever device they ask with.
class TablePlay {
public:
    /// The session must outlive this.
    TablePlay(Shell& shell, JigsawSession& jigsaw);

    void run(TableCommand command);
    void grab(bool adding);
    void letGo();
    void turn(int quarters);
    void zoom(double notches);
    void chooseTray(int tray);
    void update(double seconds);

    const TableAids& aids() const { return m_aids; }

    const JigsawSession& session() const { return m_session; }
    const Table& table() const { return m_table; }

    TableClock clock;
    Camera camera;
    Gestures gestures;

private:
    void react(std::optional<DropResult> result);
    void showHint();
    void fit();
    void goBack();

    Shell& m_shell;
    JigsawSession& m_session;
    Table& m_table;
    Random m_random;
    TableAids m_aids;
};

} // namespace tumblegrid::jigsaw
