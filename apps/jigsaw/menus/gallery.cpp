#include "apps/jigsaw/menus/gallery.hpp"

#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"

#include <array>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr double thumbnailShape = 0.64;
constexpr int surprisePieces = 96;

Widget solvedBadge(int pieces) {
    const auto drawTick = [](Ui& ui, const Rect& rect) {
        const Vec2 at = rect.centre();
        ui.canvas.path(std::array{at + Vec2{-5, 0}, at + Vec2{-1.5, 4}, at + Vec2{5, -4}}, black, 2.2);
    };
    return row({painted(drawTick, {12, 22}), text(formatCount(pieces), style::small.strong().in(black))}, 5)
        .padded(8, 0)
        .over([](Ui& ui, const Rect& rect) {
            ui.canvas.fill(rect.grown(1.5), black.faded(0.6), 13);
            ui.canvas.fill(rect, ui.theme.good.mixed(white, 0.2), 11);
        });
}

Widget offerCard(const std::string& title, const std::string& detail, const Widget& picture, Callback press) {
    const Widget words = column({text(title, style::lead.strong()), text(detail, style::note.wrapped(2))}, 3);
    return card(
        {.label = title, .press = std::move(press)},
        row({picture.width(110), words.centredY().padded({6, 0}, {}).grow()}).padded(8).minHeight(86));
}

} // namespace

Gallery::Gallery(Shell& shell, HostingMode hostingMode, Thumbnails& thumbnails, Callback openOwn)
    : m_shell(shell), m_hostingMode(hostingMode), m_thumbnails(thumbnails), m_openOwn(std::move(openOwn)) {
    load();
}

void Gallery::load() {
    m_shell.attempt([&] {
        m_times = m_shell.await([this] {
            return Shelf(m_shell.folders().data).solvedTimes(std::bind_front(&Shell::warn, &m_shell));
        });
    });
    m_days = daysSolved(m_times);
}

void Gallery::startDaily() {
    Options options = m_shell.settings().current();
    options.set(&JigsawOptions::daily, "today");
    m_shell.push(openLoading(m_shell, {.options = options, .hostingMode = m_hostingMode}));
}

void Gallery::findSurprise() {
    m_surprise = Task<std::optional<std::string>>([](TaskState& state) {
        return randomPictureIn(UserFolders::get().pictures, surprisePieces,
                               Random(freshIdentity(), Stream::Scatter), state.stopToken());
    });
}

void Gallery::update() {
    if (!m_surprise.ready())
        return;
    const std::optional<std::string> picture = m_surprise.take();
    if (!picture)
        return m_shell.toast(tr("There are no photos in {}", UserFolders::get().pictures.string()));
    Options options = m_shell.settings().current();
    options.argument = *picture;
    options.set(&JigsawOptions::pieces, surprisePieces);
    options.set(&JigsawOptions::mystery, true);
    m_shell.push(openLoading(m_shell, {.options = options, .hostingMode = m_hostingMode}));
}

Widget Gallery::markedPicture(const std::string& picture) {
    const int pieces = solvedIn(picture);
    return layers({m_thumbnails.widget(picture, thumbnailShape),
                   pieces > 0 ? solvedBadge(pieces).right().top().padded(5) : Widget()});
}

Widget Gallery::offers() {
    const Suggestion daily = dailyPuzzle(today());
    std::string state = m_days.contains(today()) ? tr("Solved") : tr("{} pieces", daily.pieces);
    if (streak() > 0)
        state += " · " + trn("{} day in a row", "{} days in a row", streak());
    return evenRow(
        {offerCard(tr("Puzzle of the day"), state, m_thumbnails.widget(daily.picture, thumbnailShape),
                   [this] { startDaily(); }),
         offerCard(tr("Surprise me"),
                   isBusy() ? tr("Looking…") : tr("One of your own photos, hidden until you solve it"), {},
                   [this] { findSurprise(); }),
         offerCard(tr("A photo of your own"), tr("Find it, paste it, or drop it on this window"), {},
                   m_openOwn)},
        10);
}

Widget Gallery::setRow(const std::vector<std::string>& names) {
    constexpr std::size_t columns = 6;
    Widgets cards;
    for (const std::string& name : names) {
        const std::string title = tr(pictureTitle(name));
        const auto open = [this, name] {
            m_shell.attempt([&] { m_shell.push(openCutting(m_shell, builtInPicture(name), m_hostingMode)); });
        };
        cards.push_back(card(
            {.label = title, .press = open},
            column({markedPicture(name), text(title, style::note.in(&Theme::text).centred())}, 4).padded(6)));
    }
    cards.resize(std::max(columns, cards.size()), space(0));
    return evenRow(std::move(cards), 10);
}

Widget Gallery::widget() {
    Widgets lines{offers().focusedLast()};
    for (const PictureSet& set : pictureSets())
        lines.push_back(column({caption(tr(set.title)), setRow(set.names)}, 6));
    return scrolling(column(std::move(lines), 14));
}

} // namespace tumblegrid::jigsaw
