#include "apps/jigsaw/table/table_ending.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/ui/widgets/formatting.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// A part of the ending, in seconds from the last piece.
struct Phase {
    double from;
    double to;

    /// From 0 to 1, gently at both ends.
    double at(double age) const {
        const double part = std::clamp((age - from) / (to - from), 0.0, 1.0);
        return part * part * (3 - 2 * part);
    }
};

constexpr Phase melting{0.2, 1.1};
constexpr Phase filling{1.1, 1.8};
constexpr Phase makingRoom{2.8, 3.2};

Rect between(const Rect& from, const Rect& to, double fraction) {
    return {lerp(from.min, to.min, fraction), lerp(from.max, to.max, fraction)};
}

void drawPlaySign(Canvas& canvas, Vec2 centre) {
    canvas.disc(centre, 22, black.faded(0.6));
    canvas.fill(std::array{centre + Vec2{-6, -11}, centre + Vec2{12, 0}, centre + Vec2{-6, 11}}, white);
}

} // namespace

TableEnding::TableEnding(Shell& shell, TableScene& scene, TableDialogs& dialogs, PictureSaver& saver,
                         const Permissions& permissions, bool animated)
    : m_shell(shell), m_scene(scene), m_dialogs(dialogs), m_saver(saver), m_permissions(permissions),
      m_thumbnails([](const std::string& name, int side, const ProgressCallback& progress) {
          return previewPicture(builtInPicture(name), side, progress);
      }),
      m_age(animated ? 0 : makingRoom.to) {
    std::vector<SolvedTime> times;
    try {
        times = Shelf(shell.folders().data).solveTimes().times();
    } catch (const StorageError&) { // NOLINT(bugprone-empty-catch): storing the time reports the same fault
    }
    m_facts = EndingFacts::of(m_session, std::move(times));
}

bool TableEnding::coversTable() const {
    return m_open && m_age >= filling.to;
}

void TableEnding::update(double seconds) {
    const double step = std::min(seconds, 0.1);
    if (std::exchange(m_age, m_age + step) < makingRoom.to && m_age >= makingRoom.to)
        playTimeLapse(false);
    if (m_timeLapse)
        m_timeLapse->update(step);
    if (m_timeLapse && m_timeLapse->isOver())
        m_timeLapse.reset();
}

double TableEnding::secondsUntilChange() const {
    if (m_open && (m_age < makingRoom.to || m_timeLapse))
        return 0;
    return m_open && m_thumbnails.isBusy() ? 0.05 : Screen::never;
}

void TableEnding::playTimeLapse(bool large) {
    m_timeLapseIsLarge = large;
    m_timeLapse.emplace(m_session, (large ? Vec2{1000, 640} : Vec2{240, 160}) *
                                       std::min(m_scene.gestures().pixelsPerUnit(), 1.5));
}

void TableEnding::draw(Ui& ui) {
    constexpr double margin = 12;
    constexpr int largestTexture = 4096;
    Canvas& canvas = ui.canvas;
    const Rect area = canvas.area();
    const Rect frame = m_session.table().cut().frame();
    const Rect full = fittedIn(frame.size(), area);
    const Picture& sharp = m_session.picture().atLeast(full.width() * canvas.scale());
    const Picture& level = std::max(sharp.width, sharp.height) > largestTexture
                               ? m_session.picture().atMost(largestTexture)
                               : sharp;
    if (!m_picture || m_picture->size().x != level.width)
        m_picture = textureOf(level, true);
    m_thumbnails.collect();

    const Widget closing = closingCard().width(1120).centredX();
    const Rect inner = area.grown(-margin);
    const double height = closing.measure(ui, inner.width()).y;
    const double room = m_hidesCard ? 0 : makingRoom.at(m_age);
    const TableView& view = m_scene.camera().view();
    const Rect onTable{view.toWindow(frame.min) / canvas.scale(), view.toWindow(frame.max) / canvas.scale()};
    const Rect above = fittedIn(frame.size(), {inner.min, inner.max - Vec2{0, height + margin}});
    const Rect place = between(between(onTable, full, filling.at(m_age)), above, room);

    canvas.fill(area, ui.theme.background.faded(filling.at(m_age)));
    canvas.image(m_timeLapse && m_timeLapseIsLarge ? m_timeLapse->texture() : *m_picture, place, 0,
                 white.faded(melting.at(m_age)));
    if (m_age < makingRoom.to)
        return ui.show(when(room > 0, panel(space(height)).width(1120).centredX()),
                       {{inner.min.x, area.max.y - room * (height + margin)},
                        {inner.max.x, area.max.y - room * (height + margin) + height}});
    ui.controls.add(m_hidesCard ? area : place, {.label = tr("The picture"),
                                                 .press = [this] { m_hidesCard = !m_hidesCard; },
                                                 .focusable = m_hidesCard});
    if (m_hidesCard)
        return;
    ui.show(closing.bottom(), inner);
    ui.show(crossButton(tr("Show the pieces"), [this] { m_open = false; }),
            Rect::at({area.max.x - crossSide, 0}, {crossSide, crossSide}));
}

Widget TableEnding::closingCard() {
    return panel(row({smallTimeLapse().width(190).focusedLast(), words().centredY().grow(),
                      nextCard().width(180), actions().width(140)},
                     16)
                     .padded(14));
}

Widget TableEnding::words() const {
    const std::string& message = m_session.setup().message;
    const std::string shares = m_facts.shares();
    const std::string time = tr("{} pieces in {}", formatCount(m_session.table().cut().count()),
                                formatDuration(m_session.table().seconds()));
    return column({text(m_session.title(), style::figure.wrapped(2)),
                   when(!message.empty(), text(message, style::control.in(&Theme::second).wrapped(6))),
                   text(time, style::lead.strong().in(&Theme::good)),
                   text(m_facts.standing(), style::detail.wrapped(2)),
                   when(!shares.empty(), text(shares, style::body.wrapped(3)))},
                  5);
}

Widget TableEnding::smallTimeLapse() {
    const Widget film = painted([this](Ui& ui, const Rect& rect) {
        const bool plays = m_timeLapse && !m_timeLapseIsLarge;
        ui.canvas.image(plays ? m_timeLapse->texture() : m_picture.value(),
                        fittedIn(m_session.table().cut().frame().size(), rect), 6,
                        plays ? white : white.faded(0.5));
        if (!plays)
            drawPlaySign(ui.canvas, rect.centre());
    });
    return card(
        {.label = tr("Time-lapse"), .press = [this] { playTimeLapse(true); }},
        column({film.grow(), text(tr("Time-lapse"), style::note.in(&Theme::text).centred())}, 4).padded(6));
}

/// The next jigsaw has this one's aids, and is not solid, since a solid one cannot be as large.
Widget TableEnding::nextCard() {
    const Suggestion& next = m_facts.next;
    const auto open = [this] {
        Options options = m_shell.settings().current();
        options.set(&JigsawOptions::difficulty, Difficulty::Normal);
        options.set(&JigsawOptions::ghost, m_session.setup().ghost);
        options.set(&JigsawOptions::snap, m_session.setup().snap);
        options.set(&JigsawOptions::rotate, m_session.setup().rotate);
        m_dialogs.leaveForNext(requestFor(m_facts.next, {options}));
    };
    return card({.label = tr("Next picture"), .press = open},
                column({m_thumbnails.widget(next.picture, 0.63),
                        text(tr("Next picture"), style::control.strong().in(&Theme::accent).centred()),
                        text(tr("{}, {} pieces", tr(pictureTitle(next.picture)), formatCount(next.pieces)),
                             style::small.centred())},
                       3)
                    .centredY()
                    .padded(6));
}

Widget TableEnding::actions() {
    constexpr ButtonSize size = ButtonSize::Small;
    return column({button(tr("Play again"), [this] { m_dialogs.askToRestart(); },
                          {.enabled = m_permissions.mayRearrange(), .size = size}),
                   button(tr("Save picture…"), [this] { m_saver.ask(); }, {.size = size}),
                   button(tr("New jigsaw"), [this] { m_dialogs.leaveForNext(); }, {.size = size}),
                   button(tr("Main menu"), [this] { m_dialogs.leaveForMenu(); }, {.size = size})},
                  6)
        .centredY();
}

nlohmann::ordered_json TableEnding::json() const {
    using Json = nlohmann::ordered_json;
    Json placed = Json::array();
    for (const Credit& credit : m_facts.credits)
        placed.push_back({{"name", credit.player}, {"pieces", credit.pieces}});
    return {{"title", m_session.title()},
            {"message", m_session.setup().message},
            {"record", m_facts.formerBest ? Json(*m_facts.formerBest) : nullptr},
            {"players", placed},
            {"next", {{"picture", m_facts.next.picture}, {"pieces", m_facts.next.pieces}}},
            {"time_lapse", m_timeLapse ? Json(m_timeLapse->piecesShown()) : nullptr}};
}

} // namespace tumblegrid::jigsaw
