#include "libpuzzle/jigsaw/table.hpp"

#include "libpuzzle/jigsaw/joining.hpp"

#include <tuple>

namespace tumblegrid::inline puzzle {

Table::Table(const Cut& cut, Deal first, std::vector<PieceState> now, double seconds)
    : m_layout(cut, first.table, std::move(now)),
      m_first(Layout(cut, first.table, std::move(first.states)).states()), m_seconds(seconds) {}

int Table::joins() const {
    int looseGroups = 0;
    for (PieceId piece = 0; piece < cut().count(); ++piece)
        looseGroups += m_layout.state(piece).group == piece && !m_layout.state(piece).placed ? 1 : 0;
    return cut().count() - looseGroups;
}

// Visibility and selection

void Table::setFilter(const TableFilter& filter) {
    clearSelection();
    m_filter = filter;
    ++m_version;
}

bool Table::isFilteredOut(PieceId piece) const {
    return m_filter.edgesOnly && m_layout.isSingle(piece) && cut().shape(piece).borderSides == 0;
}

bool Table::isShown(PieceId piece) const {
    const PieceState& state = m_layout.state(piece);
    return state.placed || (state.tray == 0 && !isFilteredOut(piece) && !m_layout.isAway(piece));
}

std::optional<PieceId> Table::anyPieceAt(Vec2 point) const {
    if (const std::optional<PieceId> loose = pieceAt(point))
        return loose;
    for (const PieceId piece : m_layout.near({point, point}))
        if (m_layout.state(piece).placed && m_layout.covers(piece, point))
            return piece;
    return std::nullopt;
}

std::optional<PieceId> Table::pieceAt(Vec2 point) const {
    std::optional<PieceId> top;
    for (const PieceId piece : m_layout.near({point, point})) {
        if (!m_layout.state(piece).placed && isShown(piece) && (!top || m_layout.liesBelow(*top, piece)) &&
            m_layout.covers(piece, point))
            top = piece;
    }
    return top;
}

std::optional<PieceId> Table::pieceToHint() const {
    if (!held().empty())
        return held().front();
    if (!m_selection.empty())
        return *m_selection.begin();

    const auto merit = [&](PieceId piece) {
        const PieceShape& shape = cut().shape(piece);
        const auto placedNeighbours = std::ranges::count_if(
            shape.neighbours, [&](PieceId other) { return m_layout.state(other).placed; });
        return std::tuple(isShown(piece), placedNeighbours, shape.borderSides);
    };
    std::optional<PieceId> best;
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (!m_layout.state(piece).placed && (!best || merit(piece) > merit(*best)))
            best = piece;
    }
    return best;
}

Rect Table::workArea() const {
    Rect area = cut().frame();
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (isShown(piece))
            area = area.including(m_layout.bounds(piece));
    }
    return area;
}

bool Table::hasLooseEdges() const {
    std::set<PieceId> groups;
    bool loose = false;
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (const PieceState& state = m_layout.state(piece); cut().shape(piece).borderSides > 0) {
            groups.insert(state.group);
            loose = loose || (!state.placed && state.tray == 0);
        }
    }
    return loose && groups.size() > 1;
}

bool Table::hasWholeBorder() const {
    std::set<PieceId> groups;
    for (PieceId piece = 0; piece < cut().count() && groups.size() < 2; ++piece)
        if (cut().shape(piece).borderSides > 0)
            groups.insert(m_layout.state(piece).group);
    return groups.size() == 1;
}

void Table::selectWithin(const Rect& area) {
    for (const PieceId piece : m_layout.near(area)) {
        if (!m_selection.contains(piece) && isShown(piece) && area.contains(m_layout.grip(piece)))
            setSelected(piece, true);
    }
}

void Table::toggleSelected(PieceId piece) {
    setSelected(piece, !m_selection.contains(piece));
}

void Table::clearSelection() {
    for (const PieceId piece : std::exchange(m_selection, {}))
        m_damage.push_back(m_layout.bounds(piece));
}

void Table::setSelected(PieceId piece, bool selected) {
    const PieceState& state = m_layout.state(piece);
    if (state.placed || m_layout.isAway(piece) || (state.tray == 0 && isFilteredOut(piece)))
        return;
    if (selected && state.tray != selectionTray())
        clearSelection();
    for (const PieceId member : m_layout.groupOf(piece)) {
        if (selected)
            m_selection.insert(member);
        else
            m_selection.erase(member);
    }
    damage(m_layout.groupOf(piece));
}

// The hand

void Table::lift(PieceId piece, Vec2 pointer, bool centred) {
    putBack();
    if (m_layout.state(piece).placed || m_layout.isAway(piece))
        return;
    if (!m_selection.contains(piece))
        clearSelection();
    pickUp(m_selection.empty() ? m_layout.groupOf(piece)
                               : std::vector(m_selection.begin(), m_selection.end()),
           piece, pointer, centred);
    if (selectionTray() != 0)
        edit(gatherGroups(m_layout, groupsAmong(held()), m_layout.state(piece).group));
}

void Table::liftLike(PieceId piece, std::span<const Traits> traits, int count, Vec2 pointer) {
    putBack();
    clearSelection();
    std::vector<PieceId> likes;
    for (PieceId each = 0; each < cut().count(); ++each)
        if (m_layout.isSingle(each) && !m_layout.isAway(each) && !isFilteredOut(each))
            likes.push_back(each);
    putInReadingOrder(m_layout, likes);
    keepMostLike(likes, traits[piece], traits, count);
    if (likes.empty())
        return;
    const PieceId middle = likes[likes.size() / 2];
    pickUp(likes, middle, pointer, true);
    edit(gatherGroups(m_layout, likes, middle));
}

void Table::selectLike(PieceId piece, std::span<const Traits> traits, int count) {
    putBack();
    setSelected(piece, true);
    const int tray = m_layout.state(piece).tray;
    std::vector<PieceId> likes = groupsIn(tray);
    std::erase_if(likes, [&](PieceId each) { return m_selection.contains(each); });
    keepMostLike(likes, traits[piece], traits, count);
    stackIn(tray, groupsAmong(std::vector(m_selection.begin(), m_selection.end())));
    stackIn(tray, likes);
    for (const PieceId each : likes)
        setSelected(each, true);
    finishMove();
}

void Table::pickUp(std::vector<PieceId> pieces, PieceId grabbed, Vec2 pointer, bool centred) {
    std::ranges::sort(pieces);
    damage(pieces);
    m_hand = Hand{std::move(pieces), grabbed, Drag({}, centred ? m_layout.grip(grabbed) : pointer)};
    ++m_handVersion;
    carry(pointer);
    for (const PieceId group : groupsAmong(held())) {
        PieceState state = m_layout.state(group);
        const bool underPointer = group == m_layout.state(grabbed).group;
        state.at =
            state.at.straightenedAbout(underPointer ? pointer - m_hand->carriedBy : m_layout.grip(group));
        edit(restate(m_layout, group, state));
    }
}

void Table::carry(Vec2 pointer) {
    if (!m_hand)
        return;
    m_hand->pointer = pointer;
    m_hand->carriedBy = m_hand->drag.target(pointer);
}

std::span<const PieceId> Table::held() const {
    return m_hand ? std::span<const PieceId>(m_hand->pieces) : std::span<const PieceId>();
}

void Table::turnHeld(int steps) {
    ++m_handVersion;
    for (const PieceId group : groupsAmong(held())) {
        PieceState state = m_layout.state(group);
        const bool grabbed = group == m_layout.state(m_hand->grabbed).group;
        const Vec2 pivot =
            grabbed ? m_hand->pointer - m_hand->carriedBy : m_layout.bounds(m_layout.groupOf(group)).centre();
        state.at = state.at.steppedAbout(pivot, steps, m_turnStep);
        edit(restate(m_layout, group, state));
    }
}

DropResult Table::drop(double snapRadius) {
    if (!m_hand)
        return DropResult::Lay;
    const Hand hand = *std::exchange(m_hand, std::nullopt);
    const std::vector<PieceId> groups = groupsAmong(hand.pieces);
    damage(hand.pieces);
    const bool moved =
        hand.carriedBy != Vec2{} || m_layout.state(hand.grabbed).tray != 0 || !m_beforeMove.empty();
    for (const PieceId group : groups) {
        PieceState state = m_layout.state(group);
        state.at = state.at.moved(hand.carriedBy);
        state.tray = 0;
        // A click without a drag is not a move, and so leaves nothing to undo.
        state.layer = moved ? m_layout.freeLayer() : state.layer;
        edit(restate(m_layout, group, state));
    }

    const int placedBefore = m_layout.placedCount();
    bool snapped = false;
    for (const PieceId group : groups) {
        for (std::vector<PieceChange> step; !(step = snapStep(m_layout, group, snapRadius)).empty();
             snapped = true)
            edit(step);
        edit(keepOnTable(m_layout, group));
        edit(uncover(m_layout, group));
    }
    if (snapped)
        clearSelection();
    finishMove();
    if (m_layout.placedCount() > placedBefore)
        return isSolved() ? DropResult::Solved : DropResult::Placed;
    return snapped ? DropResult::Joined : DropResult::Lay;
}

void Table::putBack() {
    write(takeEdits().changes);
    damage(held());
    m_hand.reset();
}

/// One piece for each group, from the bottom up.
std::vector<PieceId> Table::groupsAmong(std::span<const PieceId> pieces) const {
    std::vector<PieceId> groups;
    std::ranges::copy_if(pieces, std::back_inserter(groups),
                         [&](PieceId piece) { return m_layout.state(piece).group == piece; });
    std::ranges::sort(groups, [&](PieceId a, PieceId b) { return m_layout.liesBelow(a, b); });
    return groups;
}

// Moves of many pieces

std::vector<PieceId> Table::groupsIn(int tray) const {
    std::vector<PieceId> groups;
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (const PieceState& state = m_layout.state(piece);
            state.group == piece && state.tray == tray && !state.placed && !m_layout.isAway(piece))
            groups.push_back(piece);
    }
    putInReadingOrder(m_layout, groups);
    std::ranges::stable_sort(groups, {}, [&](PieceId group) { return m_layout.state(group).layer; });
    return groups;
}

void Table::stackIn(int tray, std::span<const PieceId> groups) {
    for (const PieceId group : groups) {
        PieceState state = m_layout.state(group);
        state.tray = tray;
        state.layer = m_layout.freeLayer();
        edit(restate(m_layout, group, state));
    }
}

void Table::sendToTray(int tray) {
    std::vector<PieceId> groups =
        groupsAmong(m_hand ? m_hand->pieces : std::vector(m_selection.begin(), m_selection.end()));
    // Turns made in the hand are kept.
    m_hand.reset();
    clearSelection();
    std::erase_if(groups, [&](PieceId group) { return m_layout.state(group).tray == tray; });
    putInReadingOrder(m_layout, groups);
    stackIn(tray, groups);
    finishMove();
}

void Table::emptyTray(int tray, Vec2 around) {
    putBack();
    std::vector<PieceId> singles;
    std::vector<PieceId> groups = groupsIn(tray);
    if (selectionTray() == tray)
        std::erase_if(groups, [&](PieceId group) { return !m_selection.contains(group); });
    for (const PieceId group : groups) {
        if (m_layout.isSingle(group)) {
            singles.push_back(group);
        } else {
            stackIn(0, std::span(&group, 1));
            edit(keepOnTable(m_layout, group));
            edit(uncover(m_layout, group));
        }
    }
    edit(tidyPieces(m_layout, {.pieces = std::move(singles), .around = around}));
    finishMove();
}

void Table::sortTray(int tray, std::span<const Traits> traits) {
    putBack();
    std::vector<PieceId> groups = groupsIn(tray);
    std::vector<Vec2> line(groups.size());
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i].y = static_cast<double>(i);
    matchByLikeness(groups, line, traits);
    stackIn(tray, groups);
    finishMove();
}

void Table::tidy(std::span<const Traits> traits) {
    putBack();
    TidyRequest request{.pieces = singlesToArrange(), .around = centreOfArranging(), .traits = traits};
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (!isShown(piece) && !m_layout.isAway(piece) && m_layout.state(piece).tray == 0)
            request.hidden.push_back(piece);
    }
    edit(tidyPieces(m_layout, request));
    finishMove();
}

void Table::reshuffle(Random& random) {
    putBack();
    clearSelection();
    edit(scatterPieces(m_layout, singlesToArrange(), random));
    finishMove();
}

void Table::restart(Random* newDeal) {
    putBack();
    setFilter({});
    std::vector<PieceState> states = m_first;
    // A half turn keeps a piece's size, so the new deal fits the table as the first one did.
    if (newDeal != nullptr &&
        std::ranges::any_of(states, [](const PieceState& each) { return each.at.inTwelfths() != 0; }))
        for (PieceState& state : states)
            state.at = state.at.turnedAbout({}, 2 * newDeal->below(2));
    edit(changesToAll(states));
    if (newDeal != nullptr)
        edit(scatterPieces(m_layout, singlesToArrange(), *newDeal));
    finishMove(std::exchange(m_seconds, 0));
}

bool Table::restore(std::span<const PieceState> states) {
    const std::vector<PieceChange> changes = changesToAll(states);
    if (std::ssize(states) != cut().count() || !m_layout.allows(changes))
        return false;
    putBack();
    clearSelection();
    ++m_rewinds;
    edit(changes);
    finishMove();
    return true;
}

std::vector<PieceId> Table::singlesToArrange() const {
    std::vector<PieceId> pieces;
    for (PieceId piece = 0; piece < cut().count(); ++piece) {
        if (m_layout.isSingle(piece) && isShown(piece) &&
            (m_selection.empty() || m_selection.contains(piece)))
            pieces.push_back(piece);
    }
    return pieces;
}

Vec2 Table::centreOfArranging() const {
    if (m_selection.empty())
        return cut().frame().centre();
    return m_layout.bounds(std::vector(m_selection.begin(), m_selection.end())).centre();
}

void Table::slideTo(PieceId piece, const PiecePose& pose) {
    PieceState state = m_layout.state(piece);
    if (state.placed || isHeld(piece))
        return;
    state.at = pose;
    write(restate(m_layout, piece, state));
    write(keepOnTable(m_layout, piece));
    for (const PieceId member : m_layout.groupOf(piece))
        m_unsaved.push_back({member, m_layout.state(member)});
}

// Making, undoing and redoing a move

void Table::edit(std::span<const PieceChange> changes) {
    for (const PieceChange& change : changes)
        m_beforeMove.try_emplace(change.piece, m_layout.state(change.piece));
    write(changes);
}

void Table::finishMove(std::optional<double> secondsBefore) {
    Reversal reversal = takeEdits();
    reversal.seconds = secondsBefore;
    const auto isUnchanged = [&](const PieceChange& old) { return m_layout.state(old.piece) == old.state; };
    if (std::ranges::all_of(reversal.changes, isUnchanged))
        return;
    for (const PieceChange& old : reversal.changes)
        recordMove({old.piece, m_layout.state(old.piece)});
    addStep(std::move(reversal));
}

void Table::addStep(Reversal reversal) {
    constexpr std::size_t maxSteps = 2000;
    constexpr std::size_t maxChanges = 400'000;
    auto& [steps, done, forgotten] = m_history;
    steps.resize(std::min(done, steps.size()));
    steps.push_back(std::make_shared<const Reversal>(std::move(reversal)));
    std::size_t changes = 0;
    for (const auto& step : steps)
        changes += step->changes.size();
    for (; changes > maxChanges || steps.size() > maxSteps; steps.pop_front(), ++forgotten)
        changes -= steps.front()->changes.size();
    done = steps.size();
}

Reversal Table::takeEdits() {
    Reversal reversal;
    for (const auto& [piece, state] : std::exchange(m_beforeMove, {}))
        reversal.changes.push_back({piece, state});
    return reversal;
}

void Table::undo() {
    putBack();
    if (canUndo() && reverse(m_history.done - 1))
        --m_history.done;
}

void Table::redo() {
    putBack();
    if (canRedo() && reverse(m_history.done))
        ++m_history.done;
}

bool Table::reverse(std::size_t step) {
    const auto reversal = step < m_history.steps.size() ? m_history.steps[step] : nullptr;
    const double seconds = reversal ? reversal->seconds.value_or(0) : -1;
    const bool fits = seconds >= 0 && seconds < 1e9 && m_layout.allows(reversal->changes);
    if (!fits && m_shared && reversal) // Another player has built on the move.
        forgetStep(step);
    else if (!fits)
        m_history = {};
    const auto touchesAway = [&](const PieceChange& change) {
        return m_layout.isAway(change.piece) || m_layout.isAway(change.state.group);
    };
    if (!fits || std::ranges::any_of(reversal->changes, touchesAway))
        return false;
    ++m_rewinds;
    const std::set<PieceId> selected = m_selection;
    const int selectedIn = selectionTray();
    clearSelection();
    edit(reversal->changes);
    for (const PieceId piece : selected) {
        if (!m_selection.contains(piece) && m_layout.state(piece).tray == selectedIn)
            setSelected(piece, true);
    }
    for (const PieceChange& change : reversal->changes)
        recordMove(change);
    Reversal opposite = takeEdits();
    if (reversal->seconds)
        opposite.seconds = std::exchange(m_seconds, seconds);
    m_history.steps[step] = std::make_shared<const Reversal>(std::move(opposite));
    return true;
}

void Table::recordMove(const PieceChange& change) {
    m_unsaved.push_back(change);
    if (m_shared)
        m_ownMoves[change.piece] = change.state;
}

void Table::write(std::span<const PieceChange> changes) {
    const auto damageAll = [&] {
        for (const PieceChange& change : changes)
            m_damage.push_back(m_layout.bounds(change.piece));
    };
    damageAll();
    m_layout.apply(changes);
    m_version += changes.empty() ? 0 : 1;
    damageAll();
}

void Table::damage(std::span<const PieceId> pieces) {
    for (const PieceId piece : pieces)
        m_damage.push_back(m_layout.bounds(piece));
}

void Table::setShared(bool shared) {
    m_shared = shared;
    m_ownMoves.clear();
    for (PieceId piece = 0; piece < cut().count(); ++piece)
        setAway(piece, false);
}

std::vector<PieceChange> Table::takeOwnMoves() {
    std::vector<PieceChange> changes;
    for (const auto& [piece, state] : std::exchange(m_ownMoves, {}))
        changes.push_back({piece, state});
    return changes;
}

void Table::setAway(PieceId piece, bool away) {
    if (m_layout.isAway(piece) == away)
        return;
    if (isHeld(piece))
        putBack();
    m_selection.erase(piece);
    m_layout.setAway(piece, away);
    m_damage.push_back(m_layout.bounds(piece));
    ++m_version;
}

void Table::adopt(std::span<const PieceChange> changes, bool undoable) {
    if (changes.empty())
        return;
    // A loose group counts as touched if any of its pieces changes, or if a piece joins it.
    std::vector<bool> touched(cut().count());
    for (const PieceChange& change : changes)
        for (const PieceId piece : {change.piece, change.state.group})
            if (!touched[piece] && !m_layout.state(piece).placed)
                for (const PieceId member : m_layout.groupOf(piece))
                    touched[member] = true;
    for (const PieceChange& change : changes)
        touched[change.piece] = true;

    const auto isTouched = [&](PieceId piece) { return touched[piece]; };
    if (std::ranges::any_of(held(), isTouched))
        putBack();
    if (std::ranges::any_of(m_selection, isTouched))
        clearSelection();
    Reversal before;
    for (const PieceChange& change : changes)
        before.changes.push_back({change.piece, m_layout.state(change.piece)});
    write(changes);
    m_unsaved.insert(m_unsaved.end(), changes.begin(), changes.end());
    if (undoable)
        return addStep(std::move(before));

    for (std::size_t step = m_history.steps.size(); step-- > 0;) {
        std::shared_ptr<const Reversal>& reversal = m_history.steps[step];
        if (!reversal || std::ranges::none_of(reversal->changes, isTouched, &PieceChange::piece))
            continue;
        Reversal rest = *reversal;
        std::erase_if(rest.changes, [&](const PieceChange& change) { return isTouched(change.piece); });
        if (rest.changes.empty())
            forgetStep(step);
        else
            reversal = std::make_shared<const Reversal>(std::move(rest));
    }
}

void Table::forgetStep(std::size_t step) {
    m_history.steps.erase(m_history.steps.begin() + static_cast<std::ptrdiff_t>(step));
    m_history.done -= step < m_history.done ? 1 : 0;
}

} // namespace tumblegrid::inline puzzle
