#include "apps/jigsaw/screens/table_screen.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/screens/table_hud.hpp"
#include "apps/jigsaw/screens/table_marks.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

Pixel colourOf(Cloth cloth) {
    constexpr std::array colours{Pixel{58, 66, 82, 255},   Pixel{38, 92, 66, 255}, Pixel{38, 72, 118, 255},
                                 Pixel{98, 42, 56, 255},   Pixel{20, 20, 24, 255}, Pixel{128, 128, 132, 255},
                                 Pixel{226, 218, 202, 255}};
    return colours[static_cast<std::size_t>(cloth)];
}

/// Whether it has just become true.
bool turnsOn(bool& was, bool is) {
    return !std::exchange(was, is) && is;
}

} // namespace

TableScreen::TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session)
    : Screen(shell), m_session(std::move(session)), m_play(shell, *m_session),
      m_renderer(m_session->table(), m_session->picture()), m_summary(*m_session),
      m_solved(m_play.table().isSolved()) {}

void TableScreen::handle(const ui::Event& event) {
    m_touched = true;
    m_input.handle(event);
    update(0);
}

void TableScreen::update(double seconds) {
    // After a still spell, time that has passed must not move things in one leap.
    const double glide = std::min(seconds, 0.05);
    m_confetti.update(glide);
    m_input.glide(glide);
    m_play.update(seconds);
    if (turnsOn(m_paused, m_play.clock.isPaused()))
        widgets().focus(0);
    if (std::string notice = m_session->takeStorageNotice(); !notice.empty())
        shell().warn(std::move(notice));
    if (const std::string problem = m_session->storageProblem(); turnsOn(m_storageFailing, !problem.empty()))
        shell().warn("This jigsaw cannot be saved for now. " + problem);
}

void TableScreen::layOut(const Canvas& canvas) {
    m_input.layOut(canvas.area(), canvas.scale());
    if (turnsOn(m_solved, m_play.table().isSolved())) {
        widgets().focus(0);
        if (!shell().reducedMotion())
            m_confetti.confetti(canvas.area(), theme().pieces);
    }
}

void TableScreen::leave() {
    m_play.gestures.cancel();
    m_session->store(m_play.camera.shown(), true);
}

double TableScreen::secondsUntilChange() const {
    if (m_play.camera.isMoving() || !m_renderer.isSharp() || m_input.isGliding() || m_play.aids().snapped ||
        m_confetti.active() || m_play.clock.piecesSlide())
        return 0;
    return m_play.clock.runs() ? 1.001 - std::fmod(m_play.table().seconds(), 1) : never;
}

void TableScreen::draw(Canvas& canvas) {
    canvas.clip(TableHud::viewportIn(canvas.area()));
    m_renderer.drawTable(canvas.target(), m_play.camera,
                         {.cloth = colourOf(shell().settings().current().as<TableOptions>().cloth),
                          .ghost = rulesOf(m_session->terms().difficulty).ghost,
                          .highlight = m_play.aids().highlight});
    drawMarks(canvas);
    canvas.clip({});
    const TableHud hud{canvas, shell(), widgets(), m_play, m_input.byKeyboard()};
    hud.drawBars();
    if (m_play.aids().preview != TableAids::Preview::Off)
        drawPreview(canvas);
    m_renderer.drawHand(canvas.target(), m_play.camera, wholePixelsOf(canvas.area(), canvas.scale()));
    if (m_input.byKeyboard() && !m_solved)
        drawCursorMark(canvas, theme(), m_play.gestures);
    m_confetti.draw(canvas);
    if (m_paused)
        hud.drawMenu();
}

void TableScreen::drawMarks(Canvas& canvas) const {
    const TableView& view = m_play.camera.view();
    const TableAids& aids = m_play.aids();
    if (aids.hint)
        drawHintMark(canvas, m_play.table(), view, *aids.hint);
    if (aids.snapped)
        drawSnapMark(canvas, m_play.table(), view, *aids.snapped, aids.snapAge);
    if (const auto box = m_session->motion ? m_session->motion->box() : std::nullopt)
        drawBoxMark(canvas, view, *box);
    drawBandMark(canvas, theme(), m_play.gestures, view);
}

void TableScreen::drawPreview(Canvas& canvas) {
    const TableAids::Preview kind = m_play.aids().preview;
    const Rect room = TableHud::viewportIn(canvas.area()).grown(-16);
    const Vec2 size = kind == TableAids::Preview::Large ? room.size() : Vec2{360, 300};
    const PictureTexture& texture =
        m_previews.try_emplace(kind, m_session->picture().atLeast(size.x * canvas.scale())).first->second;
    Rect place = texture.fittedIn(Rect::around(room.centre(), size));
    if (kind == TableAids::Preview::Small)
        place = place.moved({room.max.x - place.max.x, room.min.y - place.min.y});
    canvas.shadow(place.grown(4), black.faded(0.45), 14, 9);
    canvas.outline(place.grown(4), theme().panel, 6, 9);
    texture.draw(canvas, place);
    widgets().add(
        {.rect = place, .press = [this] { m_play.run(TableCommand::Preview); }, .focusable = false});
}

std::string TableScreen::summary() const {
    const TableView& view = m_play.camera.view();
    const Vec2 pointer = m_play.gestures.pointer();
    const std::optional<PieceId> hint = m_play.aids().hint;
    return m_summary.json({{"view",
                            {{"scale", view.scale},
                             {"origin", {view.origin.x, view.origin.y}},
                             {"moving", m_play.camera.isMoving() || !m_renderer.isSharp()}}},
                           {"pointer", {pointer.x, pointer.y}},
                           {"paused", m_paused},
                           {"hint", hint ? nlohmann::ordered_json(*hint) : nullptr}});
}

} // namespace tumblegrid::jigsaw
