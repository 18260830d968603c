#pragma once

#include "apps/jigsaw/table/ending_facts.hpp"
#include "apps/jigsaw/table/picture_saver.hpp"
#include "apps/jigsaw/table/table_dialogs.hpp"
#include "apps/jigsaw/table/thumbnails.hpp"
#include "apps/jigsaw/table/time_lapse.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace tumblegrid::jigsaw {

/// What follows the last piece. The seams melt, the picture fills the window, and it then makes room for a
/// card.
class TableEnding {
public:
    /// All five must outlive this. Without `animated`, the card is there at once.
    TableEnding(Shell& shell, TableScene& scene, TableDialogs& dialogs, PictureSaver& saver,
                const Permissions& permissions, bool animated);
    TableEnding(const TableEnding&) = delete;
    TableEnding& operator=(const TableEnding&) = delete;

    void update(double seconds);
    void draw(Ui& ui);
    double secondsUntilChange() const;
    nlohmann::ordered_json json() const;

    /// False once the player has closed it, to look at the pieces.
    bool isOpen() const { return m_open; }
    bool coversTable() const;

private:
    Widget closingCard();
    Widget words() const;
    Widget smallTimeLapse();
    Widget nextCard();
    Widget actions();
    void playTimeLapse(bool large);

    Shell& m_shell;
    TableScene& m_scene;
    TableDialogs& m_dialogs;
    PictureSaver& m_saver;
    const Permissions& m_permissions;
    const JigsawSession& m_session = m_scene.session();
    EndingFacts m_facts;
    std::optional<desktop::Texture> m_picture;
    std::optional<TimeLapse> m_timeLapse;
    bool m_timeLapseIsLarge = false;
    Thumbnails m_thumbnails;
    double m_age;
    bool m_open = true;
    bool m_hidesCard = false;
};

} // namespace tumblegrid::jigsaw
