#include "apps/jigsaw/table/table_peers.hpp"

#include "apps/ui/widgets/screen.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// The colours are light, so that dark letters are legible on each.
constexpr std::array<Rgba, maxSeats> seatColours{
    Rgba::hex(0x5CC8FF), Rgba::hex(0xFFA94D), Rgba::hex(0x69DB7C), Rgba::hex(0xF783AC),
    Rgba::hex(0xFFE066), Rgba::hex(0xB197FC), Rgba::hex(0x63E6BE), Rgba::hex(0xE9ECEF)};

} // namespace

Widget nameTag(Seat seat, const std::string& name) {
    const auto drawTag = [seat](Ui& ui, const Rect& rect) {
        ui.canvas.fill(rect.grown(1), black.faded(0.5), 7);
        ui.canvas.fill(rect, seatColours[seat], 6);
    };
    return text(name, style::small.strong().in(black).within(110))
        .padded(7, 0)
        .minHeight(22)
        .over(drawTag)
        .centredY();
}

void TablePeers::update(double seconds) {
    NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return m_shown.clear();
    const bool wasSolved = m_scene.table().isSolved();
    try {
        netSession->poll(m_scene.gestures().tablePoint());
    } catch (const TableClosed& closed) {
        m_shell.warn(tr("{}. Play on meanwhile: the game brings you back to the host.", closed.what()));
        m_nextTable = std::make_unique<PuzzleDownload>(netSession->sharedLink(), true);
        return m_session.leaveNetSession();
    } catch (const std::runtime_error& error) {
        m_shell.warn(tr("{}. You can play on alone: the jigsaw is on your shelf.", error.what()));
        return m_session.leaveNetSession();
    }
    m_scene.viewState().trayNames = netSession->client().trayNames();
    TableClient::Events events = netSession->takeEvents();
    for (std::string& line : events.lines)
        m_shell.toast(std::move(line));
    if (events.moved) {
        m_secondsSinceActivity = 0;
        m_play.clock().noteInput(false);
        m_play.clock().setStarted(true);
    }
    if (events.restarted) {
        m_play.showNewDeal();
        m_shell.toast(tr("The host has started the jigsaw again"));
    } else if (!events.rearranger.empty()) {
        m_shell.toast(tr("{} has rearranged the pieces", events.rearranger));
    } else if (events.rolledBack) {
        m_shell.toast(tr("Someone else was first to move that"));
    }
    if (m_scene.table().isSolved() && !wasSolved)
        m_play.react(DropResult::Solved);
    else if (events.joined)
        m_shell.audio().play(Sound::Snap);
    glide(*netSession, seconds);
}

std::unique_ptr<PuzzleDownload> TablePeers::takeNextTable() {
    bool hasCome = false;
    // A guest who has begun to host the jigsaw waits no longer.
    if (m_nextTable &&
        (m_session.netSession() != nullptr || !m_shell.attempt([&] { hasCome = m_nextTable->fetch(); })))
        m_nextTable.reset();
    return hasCome ? std::move(m_nextTable) : nullptr;
}

void TablePeers::glide(const NetSession& netSession, double seconds) {
    constexpr double lagSeconds = 0.04;
    const double fraction = 1 - std::exp(-seconds / lagSeconds);
    const std::map<Seat, Participant>& others = netSession.client().others();
    m_secondsSinceActivity += seconds;
    std::erase_if(m_shown, [&](const auto& entry) { return !others.contains(entry.first); });
    for (const auto& [seat, participant] : others) {
        if (!participant.points)
            continue;
        msg::Pointer& shown = m_shown.try_emplace(seat, *participant.points).first->second;
        if (distance(shown.at, participant.points->at) * m_scene.camera().view().scale > 0.5)
            m_secondsSinceActivity = 0;
        shown.at += (participant.points->at - shown.at) * fraction;
        // The held pieces keep their offset from the drawn pointer, however far that lags.
        shown.carriedBy = participant.points->carriedBy + shown.at - participant.points->at;
    }
}

double TablePeers::secondsUntilChange() const {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return m_nextTable ? 0.05 : Screen::never;
    if (netSession->isDelivering() || (m_secondsSinceActivity < 1 && !netSession->client().others().empty()))
        return 0;
    return netSession->client().others().empty() ? 0.25 : 0.05;
}

void TablePeers::drawPointers(Ui& ui, const NetSession& netSession) const {
    const Rect room = m_scene.places().viewport.grown(-4);
    for (const auto& [seat, participant] : netSession.client().others()) {
        if (!m_shown.contains(seat))
            continue;
        const Vec2 at = m_scene.camera().view().toWindow(m_shown.at(seat).at) / ui.canvas.scale();
        if (!room.contains(at))
            continue;
        const std::array arrow{at, at + Vec2{16, 12}, at + Vec2{2, 20}};
        ui.canvas.path(arrow, black.faded(0.7), 3, true);
        ui.canvas.fill(arrow, seatColours[seat]);
        ui.show(nameTag(seat, participant.name).left().top(), Rect::at(at + Vec2{12, 18}, room.size()));
    }
}

nlohmann::ordered_json TablePeers::json() const {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return nullptr;
    auto list = nlohmann::ordered_json::array();
    for (const auto& [seat, participant] : netSession->client().others()) {
        auto& json = list.emplace_back(nlohmann::ordered_json{
            {"name", participant.name}, {"held", participant.pieces}, {"pointer", nullptr}});
        if (participant.points)
            json["pointer"] = {participant.points->at.x, participant.points->at.y};
    }
    return list;
}

} // namespace tumblegrid::jigsaw
