#include "apps/jigsaw/table/table_peers.hpp"

#include "apps/jigsaw/online/host_session.hpp"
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

/// `at` is the tag's top left corner. Returns its width.
double drawNameTag(Canvas& canvas, Vec2 at, Seat seat, std::string_view name) {
    const TextStyle style{.size = 14, .colour = black, .bold = true, .width = 110};
    const Rect tag = Rect::at(at, {canvas.measure(name, style).x + 14, 22});
    canvas.fill(tag.grown(1), black.faded(0.5), 7);
    canvas.fill(tag, seatColours[seat], 6);
    canvas.text(name, {tag.min.x + 7, tag.centre().y}, style);
    return tag.width();
}

} // namespace

void TablePeers::update(double seconds) {
    NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return;
    const bool wasSolved = m_play.table().isSolved();
    try {
        netSession->poll(m_play.camera.view().toTable(m_play.gestures.pointer()));
    } catch (const std::runtime_error& error) {
        m_shell.warn(std::string(error.what()) + ". You can play on alone: the jigsaw is on your shelf.");
        return disconnect();
    }
    TableClient::Events events = netSession->takeEvents();
    for (std::string& line : events.lines)
        m_shell.toast(std::move(line));
    if (events.moved) {
        m_secondsSinceActivity = 0;
        m_play.clock.noteInput(false);
        m_play.clock.setStarted(true);
    }
    if (events.restarted) {
        m_play.showNewDeal();
        m_shell.toast("The host has started the jigsaw again");
    } else if (!events.rearranger.empty()) {
        m_shell.toast(events.rearranger + " has rearranged the pieces");
    } else if (events.rolledBack) {
        m_shell.toast("Someone else was first to move that");
    }
    if (m_play.table().isSolved() && !wasSolved)
        m_play.react(DropResult::Solved);
    else if (events.joined)
        m_shell.audio().play(Sound::Snap);
    glide(seconds);
}

void TablePeers::glide(double seconds) {
    constexpr double lagSeconds = 0.04;
    const double fraction = 1 - std::exp(-seconds / lagSeconds);
    const std::map<Seat, Participant>& others = m_session.netSession()->client().others();
    m_secondsSinceActivity += seconds;
    std::erase_if(m_shown, [&](const auto& entry) { return !others.contains(entry.first); });
    for (const auto& [seat, participant] : others) {
        if (!participant.points)
            continue;
        msg::Pointer& shown = m_shown.try_emplace(seat, *participant.points).first->second;
        if (distance(shown.at, participant.points->at) * m_play.camera.view().scale > 0.5)
            m_secondsSinceActivity = 0;
        shown.at += (participant.points->at - shown.at) * fraction;
        // The held pieces keep their offset from the drawn pointer, however far that lags.
        shown.carriedBy = participant.points->carriedBy + shown.at - participant.points->at;
    }
}

double TablePeers::secondsUntilChange() const {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return Screen::never;
    if (netSession->isDelivering() || (m_secondsSinceActivity < 1 && !netSession->client().others().empty()))
        return 0;
    return netSession->client().others().empty() ? 0.25 : 0.05;
}

bool TablePeers::invite() {
    try {
        if (m_session.netSession() == nullptr)
            hostJigsaw(m_session, {.host = std::string(net::autoAddress),
                                   .name = m_shell.settings().current().as<net::NetOptions>().name});
    } catch (const std::runtime_error& error) {
        m_shell.warn(error.what());
        return false;
    }
    if (const NetSession* netSession = m_session.netSession();
        netSession != nullptr && netSession->link().hosts() && !m_invitation)
        m_invitation.emplace(netSession->link());
    return true;
}

void TablePeers::copyInvitation() const {
    if (m_invitation)
        m_invitation->copy(m_shell);
}

void TablePeers::remove(Seat guest) {
    if (NetSession* netSession = m_session.netSession()) {
        netSession->remove(guest);
        m_invitation.emplace(netSession->link());
    }
}

void TablePeers::disconnect() {
    m_session.leaveNetSession();
    m_invitation.reset();
    m_shown.clear();
    if (m_play.dialogue() == TableDialogue::NetSession)
        m_play.setDialogue(TableDialogue::None);
}

void TablePeers::drawPointers(Canvas& canvas) const {
    const Rect room = m_play.places().viewport.grown(-4);
    for (const auto& [seat, points] : m_shown) {
        const Vec2 at = m_play.camera.view().toWindow(points.at) / canvas.scale();
        if (!room.contains(at))
            continue;
        const std::array arrow{at, at + Vec2{16, 12}, at + Vec2{2, 20}};
        canvas.path(arrow, black.faded(0.7), 3, true);
        canvas.fill(arrow, seatColours[seat]);
        drawNameTag(canvas, at + Vec2{12, 18}, seat, m_session.netSession()->client().others().at(seat).name);
    }
}

void TablePeers::drawRoster(const TableHud& hud) const {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return;
    Vec2 pen = m_play.places().roster.min + Vec2{8, 4};
    const Rect button = Rect::at(pen, {96, 28});
    hud.tool(button, {netSession->link().hosts() ? "Invite" : "Together", TableCommand::Together});
    pen += Vec2{button.width() + 8, 3};
    for (const auto& [seat, participant] : netSession->client().others()) {
        pen.x += drawNameTag(hud.canvas, pen, seat, participant.name) + 6;
        if (const int ping = netSession->pingMilliseconds(seat).value_or(0);
            ping >= net::Link::gapMilliseconds) {
            hud.canvas.fill(Rect::at(pen, {104, 22}), m_shell.theme().panel, 6);
            drawPing(hud.canvas, m_shell.theme(), pen + Vec2{6, 11}, ping);
            pen.x += 110;
        }
    }
}

void TablePeers::drawDialogue(const TableHud& hud) {
    constexpr double rowHeight = 34;
    Canvas& canvas = hud.canvas;
    const Theme& theme = m_shell.theme();
    const NetSession* netSession = m_session.netSession();
    const std::map<Seat, Participant> nobody;
    const std::map<Seat, Participant>& others =
        netSession != nullptr ? netSession->client().others() : nobody;
    const double listHeight = rowHeight * std::max(1.0, std::ceil(static_cast<double>(others.size()) / 2));
    const double cardHeight = m_invitation ? InvitationCard::height : 0;
    hud.controls.clear();
    const Rect box = ui::drawDialogue(canvas, theme, {760, 190 + listHeight + cardHeight}).grown(-28);
    canvas.text("Together", box.min + Vec2{0, 14}, {.size = 28, .colour = theme.text, .bold = true});
    if (m_invitation)
        m_invitation->draw(canvas, m_shell, hud.controls,
                           Rect::at(box.min + Vec2{0, 52}, {box.width(), cardHeight}));

    const Vec2 top = box.min + Vec2{0, 60 + cardHeight};
    if (others.empty())
        canvas.text(m_invitation ? "Nobody else is here. Up to seven can join, at any time."
                                 : "The host is gone.",
                    top + Vec2{0, 12}, {.size = 17, .colour = theme.dim});
    for (int index = 0; const auto& [seat, participant] : others) {
        const int row = index / 2;
        Vec2 pen = top + Vec2{index++ % 2 * box.width() / 2, row * rowHeight};
        if (m_invitation) {
            const Rect place = Rect::at(pen + Vec2{box.width() / 2 - 102, -4}, {90, 30});
            hud.button(place, "Remove", [this, guest = seat] { remove(guest); }, {.textSize = 15});
        }
        pen.x += drawNameTag(canvas, pen, seat, participant.name) + 10;
        if (const std::optional<int> ping = netSession->pingMilliseconds(seat))
            drawPing(canvas, theme, pen + Vec2{0, 11}, *ping);
    }

    const Rect left =
        Rect::at({box.min.x, box.max.y - 46}, {m_invitation ? box.width() / 2 - 6 : box.width(), 46});
    hud.button(left, "Back to the table", [this] { m_play.setDialogue(TableDialogue::None); });
    if (m_invitation)
        hud.button(left.moved({left.width() + 12, 0}), "Stop hosting", [this] { disconnect(); });
}

void TablePeers::drawLeavingQuestion(const TableHud& hud) {
    const auto stay = [this] { m_play.setDialogue(TableDialogue::None); };
    const auto leave = [this] { m_play.leaveAnyway(); };
    if (!m_session.storageProblem().empty())
        return drawQuestion(hud.canvas, m_shell.theme(), hud.controls, "Leave without saving?",
                            "Your latest moves could not be saved, and will be lost.", "Leave", stay, leave,
                            "Stay");
    if (!m_play.hasGuests())
        return drawQuestion(hud.canvas, m_shell.theme(), hud.controls, "Leave the table?",
                            "Every move is saved.", "Leave", stay, leave, "Stay");
    drawQuestion(hud.canvas, m_shell.theme(), hud.controls, "Stop hosting?",
                 "Your guests will need a new invitation to go on with you.", "Stop hosting", stay, leave,
                 "Stay");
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
