#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/screens/jigsaw_screens.hpp"
#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/jigsaw/screens/table_hud.hpp"
#include "apps/jigsaw/screens/table_input.hpp"
#include "apps/jigsaw/screens/table_renderer.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/render/theme.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <map>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr Rgba hintGold = Rgba::hex(0xFFD640);

Polygon outlineOnCanvas(const Canvas& canvas, const Cut& cut, const TableView& view, PieceId piece,
                        const QuarterPose& at) {
    Polygon points = cut.outline(piece, 0.3 / view.scale);
    for (Vec2& point : points)
        point = view.toWindow(at.toTable(point)) / canvas.scale();
    return points;
}

/// Outlines a piece and its home, and points from one to the other.
void drawHintMark(Canvas& canvas, const Table& table, const TableView& view, PieceId piece) {
    const Cut& cut = table.cut();
    const QuarterPose lying =
        table.layout().state(piece).at.moved(table.isHeld(piece) ? table.carriedBy() : Vec2{});
    const auto centreAt = [&](const QuarterPose& at) {
        return view.toWindow(at.toTable(cut.shape(piece).bounds.centre())) / canvas.scale();
    };
    const double pieceRadius = cut.pieceRadius() * view.scale / canvas.scale();
    const double radius = std::max(pieceRadius, 16.0);
    for (const QuarterPose& at : {lying, QuarterPose{}}) {
        canvas.path(outlineOnCanvas(canvas, cut, view, piece, at), hintGold, std::min(2.5, pieceRadius / 5),
                    true);
        if (radius > pieceRadius)
            canvas.ring(centreAt(at), radius, hintGold, 2);
    }
    const Vec2 way = centreAt({}) - centreAt(lying);
    if (length(way) < 2 * radius + 12)
        return;
    const Vec2 ahead = normalised(way);
    const Vec2 tip = centreAt({}) - ahead * radius;
    canvas.line(centreAt(lying) + ahead * radius, tip - ahead * 10, hintGold, 2.5);
    canvas.fill(std::array{tip, tip - ahead * 14 + perpendicular(ahead) * 7,
                           tip - ahead * 14 - perpendicular(ahead) * 7},
                hintGold);
}

/// The rim of the box that solid pieces pour from.
void drawBoxMark(Canvas& canvas, const TableView& view, const Rect& box) {
    constexpr Rgba cardboard = Rgba::hex(0xC8965A);
    const Rect rim =
        Rect{view.toWindow(box.min) / canvas.scale(), view.toWindow(box.max) / canvas.scale()}.grown(5);
    canvas.shadow(rim, black.faded(0.5), 16, 5);
    canvas.outline(rim, cardboard.mixed(black, 0.35), 8, 5);
    canvas.outline(rim, cardboard, 5, 5);
}

/// The rubber band, if there is one.
void drawBandMark(Canvas& canvas, const Theme& theme, const Gestures& gestures, const TableView& view) {
    const std::optional<Rect> band = gestures.band();
    if (!band || std::min(band->width(), band->height()) * view.scale < 3)
        return;
    const Rect rect{view.toWindow(band->min) / canvas.scale(), view.toWindow(band->max) / canvas.scale()};
    canvas.fill(rect, theme.accent.faded(0.14));
    canvas.outline(rect, theme.accent, 1.5);
}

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

/// Shows a jigsaw being played. Events go to TableInput, and from there to TablePlay.
class TableScreen : public Screen {
public:
    TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session)
        : Screen(shell), m_session(std::move(session)), m_play(shell, *m_session),
          m_renderer(m_session->table(), m_session->picture()), m_summary(*m_session),
          m_solved(m_play.table().isSolved()) {}

    void handle(const ui::Event& event) override {
        m_touched = true;
        m_input.handle(event);
        update(0);
    }

    void update(double seconds) override {
        // After a still spell, time that has passed must not move things in one leap.
        const double glide = std::min(seconds, 0.05);
        m_confetti.update(glide);
        m_input.glide(glide);
        m_play.update(seconds);
        if (turnsOn(m_paused, m_play.clock.isPaused()))
            widgets().focus(0);
        if (std::string notice = m_session->takeStorageNotice(); !notice.empty())
            shell().warn(std::move(notice));
        if (const std::string problem = m_session->storageProblem();
            turnsOn(m_storageFailing, !problem.empty()))
            shell().warn("This jigsaw cannot be saved for now. " + problem);
    }

    void layOut(const Canvas& canvas) override {
        m_input.layOut(canvas.area(), canvas.scale());
        if (turnsOn(m_solved, m_play.table().isSolved())) {
            widgets().focus(0);
            if (!shell().reducedMotion())
                m_confetti.confetti(canvas.area(), theme().pieces);
        }
    }

    void draw(Canvas& canvas) override {
        canvas.clip(TableHud::viewportIn(canvas.area()));
        m_renderer.drawTable(canvas.target(), m_play.camera,
                             {.cloth = colourOf(shell().settings().current().as<TableOptions>().cloth),
                              .ghost = opacityOf(m_session->terms().ghost),
                              .highlight = m_play.aids().highlight});
        drawMarks(canvas);
        canvas.clip({});
        const TableHud hud{canvas, shell(), widgets(), m_play, m_input.byKeyboard()};
        hud.drawBars();
        if (m_play.aids().preview != TableAids::Preview::Off)
            drawPreview(canvas);
        m_renderer.drawHand(canvas.target(), m_play.camera, wholePixelsOf(canvas.area(), canvas.scale()));
        if (m_input.byKeyboard() && !m_solved) {
            const Vec2 cursor = m_play.gestures.pointer() / canvas.scale();
            canvas.ring(cursor, 11, black.faded(0.7), 5);
            canvas.ring(cursor, 10, m_play.gestures.isPressed() ? theme().accent : white, 2.5);
            canvas.disc(cursor, 1.5, white);
        }
        m_confetti.draw(canvas);
        if (m_paused)
            hud.drawMenu();
    }

    double secondsUntilChange() const override {
        if (m_play.camera.isMoving() || !m_renderer.isSharp() || m_input.isGliding() ||
            m_play.aids().snapped || m_confetti.active() || m_play.clock.piecesSlide())
            return 0;
        return m_play.clock.runs() ? 1.001 - std::fmod(m_play.table().seconds(), 1) : never;
    }

    std::string summary() const override {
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

    bool wantsMusic() const override { return m_touched && m_play.clock.runs(); }

    void leave() override {
        m_play.gestures.cancel();
        m_session->store(m_play.camera.shown(), true);
    }

private:
    void drawMarks(Canvas& canvas) const {
        const TableView& view = m_play.camera.view();
        const TableAids& aids = m_play.aids();
        if (aids.hint)
            drawHintMark(canvas, m_play.table(), view, *aids.hint);
        if (aids.snapped) {
            const Table& table = m_play.table();
            canvas.path(outlineOnCanvas(canvas, table.cut(), view, *aids.snapped,
                                        table.layout().state(*aids.snapped).at),
                        white.faded(0.9 * (1 - aids.snapAge)), 1.5 + 3 * aids.snapAge, true);
        }
        if (const auto box = m_session->motion ? m_session->motion->box() : std::nullopt)
            drawBoxMark(canvas, view, *box);
        drawBandMark(canvas, theme(), m_play.gestures, view);
    }

    void drawPreview(Canvas& canvas) {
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

    std::unique_ptr<JigsawSession> m_session;
    TablePlay m_play;
    TableInput m_input{m_play};
    TableRenderer m_renderer;
    Particles m_confetti;
    std::map<TableAids::Preview, PictureTexture> m_previews;
    JigsawSummary m_summary;
    bool m_touched = false; ///< Music costs more than a still table, so it waits for the player.

    // As they last were, to tell when they change.
    bool m_solved;
    bool m_paused = false;
    bool m_storageFailing = false;
};

} // namespace

std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session) {
    return std::make_unique<TableScreen>(shell, std::move(session));
}

} // namespace tumblegrid::jigsaw
