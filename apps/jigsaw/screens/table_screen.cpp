#include "apps/jigsaw/screens/table_screen.hpp"

#include "apps/jigsaw/screens/cloths.hpp"
#include "apps/jigsaw/screens/table_hud.hpp"
#include "apps/jigsaw/screens/table_marks.hpp"

#include <fmt/format.h>

namespace tumblegrid::jigsaw {
namespace {

/// Someone who has touched nothing for this long has walked away, and the clock waits for them.
constexpr double awaySeconds = 120;
/// Moves are stored at once. The clock and the view are stored this often.
constexpr double storeEverySeconds = 10;
constexpr double snapMarkSeconds = 0.35;
/// After a still spell, time that has passed must not move things in one leap.
constexpr double longestGlide = 0.05;

Rect wholePixelsOf(const Rect& units, const Canvas& canvas) {
    const auto whole = [&](Vec2 point) {
        return Vec2{std::round(point.x * canvas.scale()), std::round(point.y * canvas.scale())};
    };
    return {whole(units.min), whole(units.max)};
}

} // namespace

TableScreen::TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session)
    : Screen(shell), m_session(std::move(session)), m_table(m_session->table()),
      m_camera(m_table.layout().table(), m_table.cut().pieceSide(), m_session->progress().view),
      m_gestures(m_table, m_camera, m_session->terms().difficulty), m_renderer(m_table, m_session->picture()),
      m_random(m_session->terms().seed + 1 + static_cast<std::uint64_t>(m_table.seconds()), Stream::Scatter) {
}

bool TableScreen::clockRuns() const {
    return !m_menuOpen && !m_table.isSolved() && m_idleSeconds < awaySeconds;
}

void TableScreen::update(double seconds) {
    if (clockRuns()) {
        m_table.passTime(std::min(seconds, awaySeconds));
        m_unstoredSeconds += seconds;
    }
    m_idleSeconds += seconds;
    m_snapAge += seconds / snapMarkSeconds;
    if (m_snapAge >= 1)
        m_snapped.reset();

    const double glide = std::min(seconds, longestGlide);
    m_confetti.update(glide);
    m_camera.update(seconds);
    if (m_cursorKeys.isHeld())
        moveCursor(m_cursorKeys.glide(glide));
    if (m_panKeys.isHeld())
        m_camera.pan(-m_panKeys.glide(glide) * m_pixelsPerUnit);
    const bool overTray = TableHud::trayAt(m_area, m_gestures.pointer() / m_pixelsPerUnit).has_value();
    const bool pushing = m_byKeyboard ? m_cursorKeys.isHeld() : m_gestures.isPressed() && !overTray;
    m_scrolling = pushing && m_gestures.scrollAtEdge(glide);
    m_gestures.followView();
    moveLoosePieces(glide);
    store(m_unstoredSeconds > storeEverySeconds);
}

void TableScreen::moveLoosePieces(double seconds) {
    if (!m_session->motion || m_menuOpen)
        return;
    for (m_untickedSeconds += m_looseMoving ? seconds : 0; m_untickedSeconds >= tickSeconds;
         m_untickedSeconds -= tickSeconds)
        m_looseMoving = m_session->motion->tick(m_table);
}

void TableScreen::store(bool always) {
    m_session->store(m_camera.shown(), always);
    if (always)
        m_unstoredSeconds = 0;
    if (std::string notice = m_session->takeStorageNotice(); !notice.empty())
        shell().warn(std::move(notice));
    const std::string problem = m_session->storageProblem();
    if (!std::exchange(m_storageFailing, !problem.empty()) && m_storageFailing)
        shell().warn("This jigsaw cannot be saved for now. " + problem);
}

void TableScreen::leave() {
    m_gestures.cancel();
    store(true);
}

double TableScreen::secondsUntilChange() const {
    const bool sliding = m_session->motion && m_looseMoving && !m_menuOpen;
    if (m_camera.isMoving() || !m_renderer.isSharp() || m_scrolling || m_cursorKeys.isHeld() ||
        m_panKeys.isHeld() || m_snapped || m_confetti.active() || sliding)
        return 0;
    return clockRuns() ? 1.001 - std::fmod(m_table.seconds(), 1) : never;
}

TableLook TableScreen::look() const {
    return {.cloth = colourOf(shell().settings().current().as<TableOptions>().cloth),
            .ghost = rulesOf(m_session->terms().difficulty).ghost,
            .highlight = m_highlighting};
}

void TableScreen::draw(Canvas& canvas) {
    const bool firstFrame = std::exchange(m_area, canvas.area()) == Rect{};
    m_pixelsPerUnit = canvas.scale();
    const Rect viewport = TableHud::viewportIn(m_area);
    m_camera.setViewport(wholePixelsOf(viewport, canvas));
    if (firstFrame)
        m_gestures.moveTo(m_camera.viewport().centre());
    if (shell().reducedMotion())
        m_camera.arrive();

    canvas.clip(viewport);
    m_renderer.drawTable(canvas.target(), m_camera, look());
    drawMarks(canvas);
    canvas.clip({});
    const TableHud hud{canvas,
                       shell(),
                       widgets(),
                       *m_session,
                       [this](TableCommand command) { run(command); },
                       [this](int tray) { chooseTray(tray); },
                       m_highlighting,
                       m_preview != PreviewSize::Off,
                       m_byKeyboard};
    hud.drawBars();
    drawPreview(canvas);
    m_renderer.drawHand(canvas.target(), m_camera, wholePixelsOf(m_area, canvas));
    if (m_byKeyboard && !m_table.isSolved())
        drawCursorMark(canvas, theme(), m_gestures);
    m_confetti.draw(canvas);
    if (m_menuOpen)
        hud.drawMenu();
}

void TableScreen::drawMarks(Canvas& canvas) {
    const TableView& view = m_camera.view();
    if (m_hint &&
        (m_table.layout().state(*m_hint).placed || !(m_table.isShown(*m_hint) || m_table.isHeld(*m_hint))))
        m_hint.reset();
    if (m_hint)
        drawHintMark(canvas, m_table, view, *m_hint);
    if (m_snapped)
        drawSnapMark(canvas, m_table, view, *m_snapped, m_snapAge);
    if (const auto box = m_session->motion ? m_session->motion->box() : std::nullopt)
        drawBoxMark(canvas, view, *box);
    drawBandMark(canvas, theme(), m_gestures, view);
}

void TableScreen::drawPreview(Canvas& canvas) {
    if (m_preview == PreviewSize::Off)
        return m_previewTexture.reset();
    const Rect room = TableHud::viewportIn(m_area).grown(-16);
    const Vec2 size = m_preview == PreviewSize::Large ? room.size() : Vec2{360, 300};
    if (!m_previewTexture)
        m_previewTexture.emplace(m_session->picture().atLeast(size.x * canvas.scale()));
    Rect place = m_previewTexture->fittedIn(Rect::around(room.centre(), size));
    if (m_preview == PreviewSize::Small)
        place = place.moved({room.max.x - place.max.x, room.min.y - place.min.y});
    canvas.shadow(place.grown(4), black.faded(0.45), 14, 9);
    canvas.outline(place.grown(4), theme().panel, 6, 9);
    m_previewTexture->draw(canvas, place);
    widgets().add({.rect = place, .press = [this] { run(TableCommand::Preview); }, .focusable = false});
}

std::string TableScreen::summary() const {
    if (!m_summary)
        m_summary.emplace(*m_session);
    const TableView& view = m_camera.view();
    return m_summary->json(fmt::format(
        R"("view":{{"scale":{},"origin":[{},{}],"moving":{}}},"pointer":[{},{}],"paused":{},"hint":{},)",
        view.scale, view.origin.x, view.origin.y, m_camera.isMoving() || !m_renderer.isSharp(),
        m_gestures.pointer().x, m_gestures.pointer().y, m_menuOpen,
        m_hint ? std::to_string(*m_hint) : "null"));
}

} // namespace tumblegrid::jigsaw
