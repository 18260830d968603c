#include "libgrid/replay/track/track_reader.hpp"

#include "libgrid/replay/track/layout.hpp"

#include <utility>

namespace tumblegrid::inline grid {
namespace {

void takeFrame(std::string_view& bytes, TrackFrame& frame) {
    frame.forgetTransients();
    for (Numbers& list : frame.lists)
        takeChanges(bytes, list);
}

void moveTowards(Body& body, const Body& later, double fraction) {
    if (body.id == later.id)
        body.pose = lerp(body.pose, later.pose, fraction);
}

/// Interpolates each body towards its later pose. Both lists must be sorted by id.
void moveTowards(std::vector<Body>& bodies, const std::vector<Body>& later, double fraction) {
    auto other = later.begin();
    for (Body& body : bodies) {
        other = std::find_if(other, later.end(), [&](const Body& next) { return next.id >= body.id; });
        if (other != later.end())
            moveTowards(body, *other, fraction);
    }
}

} // namespace

TrackReader::TrackReader(std::string_view bytes, const ShapeSet& shapes, int sides)
    : m_bytes(bytes), m_sides(sides) {
    for (const Shape& shape : shapes)
        m_letters += shape.letter();
    rewind();
    seek(0);
}

void TrackReader::rewind() {
    m_rest = m_bytes;
    m_frameTick = 0;
    std::ranges::fill(m_sides, SideReader{});
}

int TrackReader::nextFrameTick() const {
    std::string_view rest = m_rest;
    return m_frameTick + static_cast<int>(takeNumber(rest, 0, ticksPerTrackFrame));
}

void TrackReader::seek(int tick) {
    const bool playing = tick > m_tick && tick <= m_tick + ticksPerTrackFrame;
    if (tick < m_frameTick)
        rewind();
    m_tick = tick;
    for (SideReader& side : m_sides)
        side.gameEvents = {};
    while (!m_rest.empty() && nextFrameTick() <= tick)
        readFrame(playing);
}

void TrackReader::readFrame(bool withEvents) {
    m_frameTick += static_cast<int>(takeNumber(m_rest));
    for (SideReader& side : m_sides) {
        takeFrame(m_rest, side.frame);
        for (const TrackFrame::List list : {TrackFrame::NewForms, TrackFrame::NewRecords})
            side.numbersKept += side.frame.lists[list].size();
        for (Coder coder = Coder::reading(side.frame.lists[TrackFrame::NewForms]); !coder.exhausted();) {
            std::vector<Tile> tiles;
            codeTiles(coder, tiles);
            if (!tiles.empty())
                side.forms.push(std::make_shared<const std::vector<Tile>>(std::move(tiles)));
        }
        if (Coder coder = Coder::reading(side.frame.lists[TrackFrame::NewRecords]); !coder.exhausted()) {
            int kept = 0;
            std::vector<PieceRecord> added;
            codeRecords(coder, kept, added);
            side.history.truncate(kept);
            for (PieceRecord& record : added)
                side.history.push(std::move(record));
        }
        if (withEvents) {
            Coder coder = Coder::reading(side.frame.lists[TrackFrame::NewEvents]);
            GameEvents gameEvents;
            codeGameEvents(coder, gameEvents);
            side.gameEvents.append(gameEvents);
        }
    }
}

/// The side's next frame, if the tick lies between two.
std::optional<TrackFrame> TrackReader::peek(int side) const {
    if (m_rest.empty() || m_tick <= m_frameTick)
        return std::nullopt;
    std::string_view rest = m_rest;
    takeNumber(rest);
    TrackFrame frame;
    for (int passed = 0; passed <= side; ++passed) {
        frame = m_sides[passed].frame;
        takeFrame(rest, frame);
    }
    return frame;
}

void TrackReader::build(const TrackFrame& frame, const SharedVector<Form>& forms, Snapshot& snapshot) const {
    codeSnapshot([&](TrackFrame::List list) { return Coder::reading(frame.lists[list]); },
                 [&](Coder& coder, Form& form) {
                     int index = 0;
                     coder.whole(index, 0, static_cast<int>(forms.size()));
                     form = index < std::ssize(forms) ? forms[index] : Body::ofCell({}, 0).form;
                 },
                 snapshot);
    const auto unknown = [&](char letter) { return m_letters.find(letter) == std::string::npos; };
    std::erase_if(snapshot.next, unknown);
    if (unknown(snapshot.held))
        snapshot.held = 0;
    if (snapshot.board.piece && unknown(snapshot.board.piece->letter))
        snapshot.board.piece.reset();
}

void TrackReader::describe(int side, Snapshot& snapshot) const {
    build(m_sides[side].frame, m_sides[side].forms, snapshot);
    const std::optional<TrackFrame> next = peek(side);
    if (!next)
        return;
    Snapshot later;
    build(*next, m_sides[side].forms, later);
    const double fraction = static_cast<double>(m_tick - m_frameTick) / (nextFrameTick() - m_frameTick);
    BoardView& board = snapshot.board;
    moveTowards(board.pile, later.board.pile, fraction);
    if (board.piece && later.board.piece)
        moveTowards(board.piece->body, later.board.piece->body, fraction);
    if (board.tower && later.board.tower)
        moveTowards(board.tower->scenery, later.board.tower->scenery, fraction);
    snapshot.tally.ticks = std::min(later.tally.ticks, snapshot.tally.ticks + m_tick - m_frameTick);
}

GameEvents TrackReader::takeEvents(int side) {
    return std::exchange(m_sides[side].gameEvents, {});
}

} // namespace tumblegrid::inline grid
