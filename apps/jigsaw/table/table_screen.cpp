#include "apps/jigsaw/table/table_screen.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/jigsaw/table/table_ending.hpp"
#include "apps/jigsaw/table/table_input.hpp"
#include "apps/jigsaw/table/table_insets.hpp"
#include "apps/jigsaw/table/table_marks.hpp"
#include "apps/jigsaw/table/table_peers.hpp"
#include "apps/jigsaw/table/table_renderer.hpp"
#include "apps/jigsaw/table/tray_drawing.hpp"
#include "apps/ui/render/particles.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

Pixel colourOf(Cloth cloth) {
    constexpr std::array colours{Pixel{58, 66, 82, 255},   Pixel{38, 92, 66, 255}, Pixel{38, 72, 118, 255},
                                 Pixel{98, 42, 56, 255},   Pixel{20, 20, 24, 255}, Pixel{128, 128, 132, 255},
                                 Pixel{226, 218, 202, 255}};
    return colours[static_cast<std::size_t>(cloth)];
}

/// Whether `is` has just become true. It updates `was`.
bool turnsOn(bool& was, bool is) {
    return !std::exchange(was, is) && is;
}

/// Shows a jigsaw being played. Events go to TableInput, and from there to TablePlay and TableScene.
class TableScreen : public Screen {
public:
    TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session, NextJigsaw openNext,
                bool showsInvitation)
        : Screen(shell), m_session(std::move(session)),
          m_dialogs(
              shell, m_scene, m_play, m_permissions, [this] { return m_input.keyList(); }, openNext),
          m_openDownload(std::move(openNext.download)), m_showsInvitation(showsInvitation) {}

    void opened() override {
        if (m_showsInvitation)
            m_dialogs.openTogether();
    }

    void covered() override {
        m_covered = true;
        m_play.clock().setPaused(m_permissions.mayPause());
        m_scene.gestures().cancel();
        m_input.handle(ui::FocusLost{});
        m_scene.store(true);
    }

    void uncovered() override {
        m_covered = false;
        m_dialogs.closed();
        m_play.clock().setPaused(false);
        m_play.clock().noteInput(true);
        controls().focus(0);
    }

    void handle(const ui::Event& event) override {
        m_input.handle(event);
        advance(0);
    }

    /// A guest whose own moves cannot be saved is not taken away from them.
    void update(double seconds) override {
        // The full picture is left until the table is on show.
        if (m_shown)
            shell().attempt([this] { m_awaitsDetail = m_session->picture().awaitsFull(); });
        advance(seconds);
        if (auto next = m_storageFailing ? nullptr : m_peers.takeNextTable())
            shell().replace(m_openDownload(std::move(next)));
    }

    void advance(double seconds) {
        m_confetti.update(std::min(seconds, 0.05));
        m_input.glide(seconds);
        m_peers.update(seconds);
        m_play.update(seconds);
        m_saver.report();
        if (m_ending && m_scene.table().isSolved())
            m_ending->update(seconds);
        if (std::string notice = m_session->takeStorageNotice(); !notice.empty())
            shell().warn(std::move(notice));
        if (const std::string problem = m_session->storageProblem();
            turnsOn(m_storageFailing, !problem.empty()))
            shell().warn(tr("This jigsaw cannot be saved for now. {}", problem));
    }

    void layOut(const Canvas& canvas) override {
        m_shown = true;
        m_scene.layOut(canvas.area(), canvas.scale());
        // A button may have been pressed since the last update.
        m_play.update(0);
        m_scene.store(false);
        const bool justSolved = turnsOn(m_solved, m_scene.table().isSolved());
        if (!m_solved)
            m_ending.reset();
        else if (!m_ending)
            m_ending.emplace(shell(), m_scene, m_dialogs, m_saver, m_permissions,
                             justSolved && !shell().reducedMotion());
        if (justSolved) {
            controls().focus(0);
            if (!shell().reducedMotion())
                m_confetti.confetti(canvas.area(), theme().pieces);
        }
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Pixel cloth = colourOf(shell().settings().current().as<TableOptions>().cloth);
        // The bars come first, so that --state gives the rail's + and −, and not those of the reference
        // picture.
        const bool ends = m_ending && m_ending->isOpen();
        m_hud.drawBars(ui, !ends);
        canvas.clip(m_scene.places().viewport);
        if (!isTableHidden())
            drawTable(ui, cloth);
        canvas.clip({});
        m_trays.draw(ui, Rgba::hex(cloth.red << 16 | cloth.green << 8 | cloth.blue));
        if (m_input.byKeyboard() && !m_solved) {
            canvas.ring(m_scene.pointer(), 11, black.faded(0.7), 5);
            canvas.ring(m_scene.pointer(), 10, m_scene.gestures().isPressed() ? theme().accent : white, 2.5);
            canvas.disc(m_scene.pointer(), 1.5, white);
        }
        if (ends)
            m_ending->draw(ui);
        m_confetti.draw(canvas);
        if (!m_covered)
            m_hud.drawTip(ui);
    }

    double secondsUntilChange() const override {
        if (isViewMoving() || m_input.isGliding() || m_marks.isFlashing() || m_confetti.active() ||
            m_play.clock().piecesSlide())
            return 0;
        return std::min({m_peers.secondsUntilChange(), m_ending ? m_ending->secondsUntilChange() : never,
                         m_saver.isBusy() || m_awaitsDetail ? 0.05 : never,
                         m_play.clock().runs() ? 1.001 - std::fmod(m_scene.table().seconds(), 1) : never});
    }

    std::string summary() const override {
        const TableView& view = m_scene.camera().view();
        const Vec2 pointer = m_scene.pointer() * m_scene.gestures().pixelsPerUnit();
        const std::optional<PieceId> hinted = m_marks.hint();
        const std::optional<Rect> minimap = m_scene.minimap();
        const ReferenceWindow& reference = m_scene.viewState().reference;
        return m_summary.json(
            {{"tray", m_scene.trays().current()},
             {"view",
              {{"scale", view.scale},
               {"origin", {view.origin.x, view.origin.y}},
               {"moving", isViewMoving()}}},
             {"pointer", {pointer.x, pointer.y}},
             {"paused", m_covered},
             {"asking", m_dialogs.isAsking()},
             {"hint", hinted ? Json(*hinted) : nullptr},
             {"ghost", settingOf(&JigsawOptions::ghost)
                           .value.choices[static_cast<std::size_t>(m_scene.ghost())]
                           .value},
             {"trays", traysJson()},
             {"spread", m_scene.isSpread()},
             {"ending", m_ending ? m_ending->json() : nullptr},
             {"others", m_peers.json()},
             {"minimap", minimap ? pixelsJson(*minimap) : nullptr},
             {"reference", m_scene.showsReference()
                               ? Json{{"place", pixelsJson(reference.place)}, {"zoom", reference.zoom}}
                               : nullptr}},
            m_scene.trays().opened());
    }

    std::optional<Music> music() const override { return Music{"jigsaw"}; }
    bool blocksInvitations() const override { return m_session->netSession() != nullptr; }

    void leave() override {
        m_scene.gestures().cancel();
        m_peers.update(0);
        m_scene.store(true);
        m_saver.report(true);
        if (std::string failure = m_session->finishSaving(); !failure.empty())
            shell().fail(std::move(failure));
    }

private:
    using Json = nlohmann::ordered_json;

    bool isTableHidden() const { return m_scene.isSpread() || (m_ending && m_ending->coversTable()); }
    bool isViewMoving() const {
        return m_scene.camera().isMoving() || (!isTableHidden() && !m_renderer.isSharp());
    }

    /// Draws all that is inside the viewport, from the cloth up.
    void drawTable(Ui& ui, Pixel cloth) {
        Canvas& canvas = ui.canvas;
        const Camera& camera = m_scene.camera();
        const NetSession* netSession = m_session->netSession();
        m_renderer.drawTable(canvas.target(), camera,
                             {.cloth = cloth,
                              .ghost = opacityOf(m_scene.ghost()),
                              .highlight = m_scene.viewState().highlight});
        if (netSession != nullptr)
            m_renderer.drawOtherHands(canvas.target(), camera, netSession->client().others(),
                                      m_peers.shown());
        m_marks.draw(canvas);
        if (netSession != nullptr)
            m_peers.drawPointers(ui, *netSession);
        if (m_input.byKeyboard() || shell().keyCaps().padInUse)
            m_hud.drawKeys(ui);
        m_insets.draw(ui, cloth);
        if (!m_trays.takesHand())
            m_renderer.drawHand(canvas.target(), camera);
    }

    Json pixelsJson(const Rect& units) const {
        const Rect pixels = wholePixelsOf(units, m_scene.gestures().pixelsPerUnit());
        return {pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y};
    }

    Json traysJson() const {
        Json trays = Json::array();
        for (int tray = 1; tray < trayCount && m_scene.places().hasRail(); ++tray) {
            Json& json = trays.emplace_back(Json{
                {"name", m_scene.viewState().nameOf(tray)},
                {"count", m_scene.trays().piecesIn(tray)},
                {"tab", tray <= m_scene.places().tabs ? pixelsJson(m_scene.places().tab(tray)) : nullptr}});
            if (!m_scene.trays().isOpen(tray))
                continue;
            json["panel"] = pixelsJson(m_scene.trays().panelOf(tray).body);
            json["cells"] = Json::array();
            for (const auto& [group, place] : m_scene.trays().cellsOf(tray))
                json["cells"].push_back({{"group", group}, {"place", pixelsJson(place)}});
        }
        return trays;
    }

    std::unique_ptr<JigsawSession> m_session;
    TableScene m_scene{*m_session};
    TableMarks m_marks{m_scene};
    Permissions m_permissions{shell(), *m_session};
    TablePlay m_play{shell(), m_scene, m_marks, m_permissions};
    TablePeers m_peers{shell(), m_scene, m_play};
    TableDialogs m_dialogs;
    TableInput m_input{shell(), m_scene, m_marks, m_play, m_dialogs};
    TableHud m_hud{m_scene, m_marks, m_play, m_dialogs, m_permissions};
    TrayDrawing m_trays{m_scene, m_marks, m_play, m_dialogs, m_hud};
    TableInsets m_insets{m_scene};
    TableRenderer m_renderer{m_session->table(), m_session->picture()};
    PictureSaver m_saver{shell(), *m_session};
    std::optional<TableEnding> m_ending; ///< While the jigsaw is solved.
    Particles m_confetti;
    JigsawSummary m_summary{*m_session};
    decltype(NextJigsaw::download) m_openDownload;
    bool m_showsInvitation;
    bool m_shown = false;
    bool m_awaitsDetail = true;
    bool m_covered = false; ///< Whether a dialog is open.

    // The last values seen, to tell when they change.
    bool m_solved = m_scene.table().isSolved();
    bool m_storageFailing = false;
};

} // namespace

std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session, NextJigsaw openNext,
                                  bool showsInvitation) {
    return std::make_unique<TableScreen>(shell, std::move(session), std::move(openNext), showsInvitation);
}

} // namespace tumblegrid::jigsaw
