#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/jigsaw/table/table_input.hpp"
#include "apps/jigsaw/table/table_insets.hpp"
#include "apps/jigsaw/table/table_marks.hpp"
#include "apps/jigsaw/table/table_peers.hpp"
#include "apps/jigsaw/table/table_renderer.hpp"
#include "apps/jigsaw/table/tray_drawing.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/widgets/text_field.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <map>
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

/// Shows a jigsaw being played. Events go to TableInput, and from there to TablePlay.
class TableScreen : public Screen {
public:
    TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session, bool showsInvitation)
        : Screen(shell), m_session(std::move(session)), m_play(shell, *m_session), m_input(shell, m_play),
          m_renderer(m_session->table(), m_session->picture()), m_summary(*m_session),
          m_solved(m_play.table().isSolved()) {
        if (m_session->netSession() != nullptr && m_session->netSession()->link().hosts() && showsInvitation)
            m_play.setDialogue(TableDialogue::NetSession);
    }

    void handle(const ui::Event& event) override {
        m_touched = true;
        if (m_dialogue == TableDialogue::NetSession && ui::isShortcut(event, "c"))
            m_peers.copyInvitation();
        else if (!m_prompt.handle(event))
            m_input.handle(event);
        update(0);
    }

    void update(double seconds) override {
        m_confetti.update(std::min(seconds, 0.05));
        m_input.glide(seconds);
        m_peers.update(seconds);
        m_play.update(seconds);
        followDialogue();
        if (std::string notice = m_session->takeStorageNotice(); !notice.empty())
            shell().warn(std::move(notice));
        if (const std::string problem = m_session->storageProblem();
            turnsOn(m_storageFailing, !problem.empty()))
            shell().warn("This jigsaw cannot be saved for now. " + problem);
    }

    void layOut(const Canvas& canvas) override {
        m_play.layOut(canvas.area(), canvas.scale());
        // A button may have been pressed since the last update.
        m_play.update(0);
        followDialogue();
        m_play.store(false);
        if (turnsOn(m_solved, m_play.table().isSolved())) {
            controls().focus(0);
            if (!shell().reducedMotion())
                m_confetti.confetti(canvas.area(), theme().pieces);
        }
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Pixel cloth = colourOf(shell().settings().current().as<TableOptions>().cloth);
        const Rect& viewport = m_play.places().viewport;
        m_buttons.clear();
        const TableHud hud{canvas, shell(), controls(), m_play, m_buttons, m_input.byKeyboard()};
        canvas.clip(viewport);
        m_renderer.drawTable(
            canvas.target(), m_play.camera,
            {.cloth = cloth, .ghost = opacityOf(m_play.ghost()), .highlight = m_play.viewState.highlight});
        if (const NetSession* netSession = m_session->netSession())
            m_renderer.drawOtherHands(canvas.target(), m_play.camera, netSession->client().others(),
                                      m_peers.shown());
        drawTableMarks(canvas, theme(), m_play);
        m_peers.drawPointers(canvas);
        hud.drawFoot();
        if (m_play.showsMinimap())
            m_insets.drawMinimap(hud, cloth);
        if (m_play.showsReference())
            m_insets.drawReference(hud);
        if (!TrayDrawing::takesHand(m_play))
            m_renderer.drawHand(canvas.target(), m_play.camera, m_play.camera.viewport());
        canvas.clip(m_play.places().roster);
        m_peers.drawRoster(hud);
        canvas.clip({});
        hud.drawBars();
        m_trays.draw(hud, Rgba::hex(cloth.red << 16 | cloth.green << 8 | cloth.blue));
        if (m_input.byKeyboard() && !m_solved) {
            canvas.ring(m_play.pointer, 11, black.faded(0.7), 5);
            canvas.ring(m_play.pointer, 10, m_play.gestures.isPressed() ? theme().accent : white, 2.5);
            canvas.disc(m_play.pointer, 1.5, white);
        }
        m_confetti.draw(canvas);
        if (m_prompt.isOpen())
            m_prompt.draw(canvas);
        else if (m_dialogue == TableDialogue::Menu)
            hud.drawMenu();
        else if (m_dialogue == TableDialogue::Restart)
            hud.drawRestartQuestion();
        else if (m_dialogue == TableDialogue::Checkpoints)
            hud.drawCheckpoints();
        else if (m_dialogue == TableDialogue::NetSession)
            m_peers.drawDialogue(hud);
        else if (m_dialogue == TableDialogue::Leaving)
            m_peers.drawLeavingQuestion(hud);
        else
            hud.drawTip();
    }

    double secondsUntilChange() const override {
        if (m_play.camera.isMoving() || !m_renderer.isSharp() || m_input.isGliding() ||
            m_play.aids().snapped || m_confetti.active() || m_play.clock.piecesSlide())
            return 0;
        return std::min(m_peers.secondsUntilChange(),
                        m_play.clock.runs() ? 1.001 - std::fmod(m_play.table().seconds(), 1) : never);
    }

    std::string summary() const override {
        const TableView& view = m_play.camera.view();
        const Vec2 pointer = m_play.pointer * m_play.pixelsPerUnit();
        const std::optional<PieceId> hint = m_play.aids().hint;
        const ReferenceWindow& reference = m_play.viewState.reference;
        return m_summary.json(
            {{"tray", m_play.trays.current()},
             {"view",
              {{"scale", view.scale},
               {"origin", {view.origin.x, view.origin.y}},
               {"moving", m_play.camera.isMoving() || !m_renderer.isSharp()}}},
             {"pointer", {pointer.x, pointer.y}},
             {"paused", m_dialogue != TableDialogue::None},
             {"asking", m_dialogue == TableDialogue::Restart || m_dialogue == TableDialogue::Leaving},
             {"hint", hint ? Json(*hint) : nullptr},
             {"ghost",
              settingOf(&JigsawOptions::ghost).value.choices[static_cast<std::size_t>(m_play.ghost())].value},
             {"trays", traysJson()},
             {"others", m_peers.json()},
             {"minimap", m_play.showsMinimap()
                             ? pixelsJson(m_play.places().minimap(m_play.table().layout().table()))
                             : nullptr},
             {"reference", m_play.showsReference()
                               ? Json{{"place", pixelsJson(reference.place)}, {"zoom", reference.zoom}}
                               : nullptr}},
            m_play.trays.opened());
    }

    bool wantsMusic() const override { return m_touched && m_play.clock.runs(); }

    void leave() override {
        m_play.gestures.cancel();
        m_peers.update(0);
        m_play.store(true);
        if (std::string failure = m_session->finishSaving(); !failure.empty())
            shell().fail(std::move(failure));
    }

private:
    using Json = nlohmann::ordered_json;

    void followDialogue() {
        if (m_dialogue == TableDialogue::TrayName && !m_prompt.isOpen())
            m_play.setDialogue(TableDialogue::None);
        if (m_dialogue != m_play.dialogue() && m_play.dialogue() == TableDialogue::NetSession)
            m_play.setDialogue(m_peers.invite() ? TableDialogue::NetSession : TableDialogue::None);
        if (m_dialogue != m_play.dialogue()) {
            m_dialogue = m_play.dialogue();
            controls().focus(0);

            if (m_dialogue == TableDialogue::TrayName)
                askTrayName(m_play.trayToName());
        }
    }

    void askTrayName(int tray) {
        m_prompt.open(
            "Name this tray", m_play.viewState.nameOf(tray),
            [this, tray](const std::string& name) {
                m_play.viewState.trayNames[tray] = name;
                m_session->touch();
            },
            ViewState::maxNameLetters);
    }

    Json pixelsJson(const Rect& units) const {
        const Rect pixels = wholePixelsOf(units, m_play.pixelsPerUnit());
        return {pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y};
    }

    Json traysJson() const {
        Json trays = Json::array();
        for (int tray = 1; tray < trayCount && m_play.places().hasRail(); ++tray) {
            Json& json = trays.emplace_back(Json{{"name", m_play.viewState.nameOf(tray)},
                                                 {"count", m_play.trays.piecesIn(tray)},
                                                 {"tab", pixelsJson(m_play.places().tab(tray))}});
            if (!m_play.trays.isOpen(tray))
                continue;
            json["panel"] = pixelsJson(m_play.trays.panelOf(tray).body);
            json["cells"] = Json::array();
            for (const auto& [group, place] : m_play.trays.cellsOf(tray))
                json["cells"].push_back({{"group", group}, {"place", pixelsJson(place)}});
        }
        return trays;
    }

    std::unique_ptr<JigsawSession> m_session;
    TablePlay m_play;
    TablePeers m_peers{shell(), *m_session, m_play};
    TableInput m_input;
    TableRenderer m_renderer;
    TableInsets m_insets;
    TrayDrawing m_trays;
    Particles m_confetti;
    TextPrompt m_prompt{shell(), controls()};
    std::map<std::string, Vec2> m_buttons;
    JigsawSummary m_summary;
    /// Whether there has been any input. Music costs more than a still table, so it waits for that.
    bool m_touched = false;

    // The last values seen, to tell when they change.
    bool m_solved;
    TableDialogue m_dialogue = TableDialogue::None;
    bool m_storageFailing = false;
};

} // namespace

std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session,
                                  bool showsInvitation) {
    return std::make_unique<TableScreen>(shell, std::move(session), showsInvitation);
}

} // namespace tumblegrid::jigsaw
