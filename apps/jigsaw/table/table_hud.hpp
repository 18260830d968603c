#pragma once

#include "apps/jigsaw/table/table_dialogs.hpp"
#include "apps/jigsaw/table/table_play.hpp"
#include "apps/ui/widgets/buttons.hpp"

#include <string_view>

namespace tumblegrid::jigsaw {

/// The bars and buttons around the table, and their tooltips.
class TableHud {
public:
    /// All of these must outlive this object.
    TableHud(TableScene& scene, TableMarks& marks, TablePlay& play, TableDialogs& dialogs,
             const Permissions& permissions)
        : m_scene(scene), m_marks(marks), m_play(play), m_dialogs(dialogs), m_permissions(permissions) {}

    /// Draws the bar along the top, the tools on the rail, the other players' names, and why moves are not
    /// being saved. It also forgets the last frame's tooltip.
    void drawBars(Ui& ui, bool withButtons);
    /// Draws the key hints over the foot of the table, for a player who uses keys or a gamepad.
    void drawKeys(Ui& ui) const;

    /// Gives this frame the tooltip of what is at `place`. The text is in English, and must outlive the
    /// frame.
    void setTip(std::string_view tip, const Rect& place) {
        m_tip = tip;
        m_tipped = place;
    }
    void drawTip(Ui& ui) const;

private:
    /// A button that never takes the focus. Its texts are in English.
    struct Tool {
        std::string_view label;
        Callback press;
        std::string_view tip{};
        bool on = false;
        bool enabled = true;
    };

    Widget toolButton(const Tool& tool, ButtonSize size = ButtonSize::Tiny);
    Widget fitButton(ButtonSize size);
    Widget turnButton(ButtonSize size);
    Widget shakeButton(ButtonSize size);
    Widget barTools();
    Widget solvedButtons();
    Widget status(bool withClock) const;
    Widget railTools();
    Widget roster(const NetSession& netSession);

    TableScene& m_scene;
    TableMarks& m_marks;
    TablePlay& m_play;
    TableDialogs& m_dialogs;
    const Permissions& m_permissions;
    std::string_view m_tip;
    Rect m_tipped;
};

} // namespace tumblegrid::jigsaw
