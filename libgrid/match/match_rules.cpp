#include "libgrid/match/match_rules.hpp"

#include "libgrid/board/pile_cells.hpp"
#include "libgrid/match/online/online_referee.hpp"
#include "libgrid/match/referee.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// One set of keys steers both sides, and each piece appears on both at once.
class SharedKeysRules final : public MatchRules {
public:
    std::unique_ptr<MatchRules> clone() const override { return std::make_unique<SharedKeysRules>(*this); }

    AnySide newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved) override {
        return match.newGame(side, match.setup.gameOf(side), Game::Dealing::OnRequest, saved);
    }

    std::optional<int> route(int /*side*/, const Input& /*input*/) const override { return 0; }

    /// A key must have the same effect on the same piece on each side, or the sides would diverge for a
    /// reason other than their boards. An input that would not is dropped.
    void enter(MatchState& match, int side, const Input& input) override {
        if (input.presses(Action::Equalise)) {
            if (canEqualise(match))
                equalise(match);
            return;
        }
        const auto anyGame = [&](auto test) {
            return std::invoke(test, match.game(0)) || std::invoke(test, match.game(1));
        };
        const bool anyPiece = anyGame(&Game::hasPiece);
        if (!anyGame([&](const Game& game) { return game.respondsTo(input); }))
            return;
        if (input.presses(Action::Hold) && anyPiece &&
            anyGame([](const Game& game) { return !game.hasPiece() && !game.ending(); }))
            return;
        if (input.presses(Action::HardDrop) && anyGame(&Game::guardsHardDrop))
            return;
        for (const int each : {0, 1})
            match.game(each).apply(input, !anyPiece);
        dealTogether(match);
        match.record(side, input);
    }

    /// Packing the pile would wreck a tower, finish a dig, and prolong a survival. A board that has topped
    /// out comes back.
    bool canEqualise(const MatchState& match) const override {
        const auto isFinished = [&](int side) {
            return match.game(side).ending().value_or(Ending::ToppedOut) != Ending::ToppedOut;
        };
        const GoalRules& goal = match.game(0).goal();
        return !goal.staged && !goal.digs && !goal.rises && !ended(match) && !isFinished(0) &&
               !isFinished(1) && match.watcher->apart();
    }

private:
    /// Both games go on from that of the reference board, or from the only one that is still playing.
    static void equalise(MatchState& match) {
        const int reference = match.setup.referenceSide();
        const int model = match.game(reference).ending() ? 1 - reference : reference;
        std::array<BoardView, 2> views;
        for (const int side : {0, 1})
            match.game(side).board().describe(views[side]);
        Checkpoint checkpoint = match.game(model).checkpoint();
        checkpoint.pile = packedPile(views[model], std::min(views[0].clearAt, views[1].clearAt));
        match.game(1 - model).catchUp(match.game(model), checkpoint);
        match.game(model).goTo(checkpoint);
        dealTogether(match);
        match.record(0, Input::press(Action::Equalise));
    }

    void afterTick(MatchState& match) override { dealTogether(match); }

    static void dealTogether(MatchState& match) {
        for (const int side : {0, 1})
            if (!match.game(side).ending() && !match.game(side).wantsPiece())
                return;
        for (const int side : {0, 1})
            if (match.game(side).wantsPiece())
                match.game(side).deal();
    }
};

bool seatCanWait(const MatchState::Seat& seat) {
    return seat.game() != nullptr && seat.game()->canWait();
}

} // namespace

std::unique_ptr<MatchRules> rulesFor(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox) {
    switch (setup.kind()) {
    case MatchKind::Solo:
    case MatchKind::Race:
        break;
    case MatchKind::SharedKeys:
        return std::make_unique<SharedKeysRules>();
    case MatchKind::Versus:
        return std::make_unique<Referee>();
    case MatchKind::Online:
        return makeOnlineReferee(setup, std::move(mailbox));
    }
    return std::make_unique<MatchRules>();
}

AnySide MatchRules::newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved) {
    return match.newGame(side, match.setup.gameOf(side), Game::Dealing::Automatic, saved);
}

bool MatchRules::tick(MatchState& match, const StepWrapper& around) {
    if (over(match))
        return false;
    for (int side = 0; side < match.setup.sideCount(); ++side)
        poll(match, side);
    if (ended(match))
        return !over(match) && wait(match);
    for (int side = 0; side < match.setup.sideCount(); ++side) {
        Game& own = match.game(side);
        if (around && !own.ending())
            around(side, [&own] { own.tick(); });
        else
            own.tick();
    }
    afterTick(match);
    return true;
}

bool MatchRules::wait(MatchState& match) {
    if (std::ranges::none_of(match.seats, seatCanWait))
        return false;
    for (MatchState::Seat& seat : match.seats)
        if (seatCanWait(seat))
            seat.game()->wait();
    return true;
}

void MatchRules::poll(MatchState& match, int side) {
    Player* player = match.seats[side].player.get();
    if (player == nullptr || !match.forfeit.empty())
        return;
    m_playerInputs.clear();
    try {
        player->act(match.game(side), clockOf(match, side), m_playerInputs);
    } catch (const Forfeit& forfeit) {
        match.forfeit = forfeit.what();
        stop(match, side);
    }
    for (const Input& input : m_playerInputs)
        enter(match, side, input);
}

bool MatchRules::ended(const MatchState& match) const {
    for (int side = 0; side < match.setup.sideCount(); ++side)
        if (!match.side(side).ending())
            return false;
    return true;
}

bool MatchRules::over(const MatchState& match) const {
    return ended(match) && std::ranges::none_of(match.seats, [](const MatchState::Seat& seat) {
               return seat.player && seat.player->meansToUndo() && seatCanWait(seat);
           });
}

} // namespace tumblegrid::inline grid
