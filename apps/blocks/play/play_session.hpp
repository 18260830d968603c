#pragma once

#include "apps/blocks/play/live_match.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

class VersusSession;

/// Where a match is played: on this machine alone, or against another one. It tells the screens what they may
/// do, and supplies the next match. One session lasts through all restarts and rematches.
class PlaySession {
public:
    PlaySession() = default;
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    virtual ~PlaySession() = default;

    virtual bool canPause() const = 0;
    /// Whether the match can be dropped for a new one before it has ended.
    virtual bool canRestart() const = 0;
    /// Whether an unfinished match can be kept, to be continued later.
    virtual bool canBeSaved() const = 0;
    /// False once the rival of this match has gone.
    virtual bool canRematch() const = 0;
    virtual std::vector<int> sidesThatCanGiveUp(const MatchSetup& setup) const = 0;

    /// The label of the button that asks for a rematch or, if there can be none, that leaves the results.
    virtual std::string rematchLabel() const = 0;
    /// Asks for another match, and returns it if it can start at once. Otherwise update() may return one
    /// later.
    virtual std::optional<Match> requestMatch(MatchSetup setup) = 0;

    /// Call it after the match's ticks. It may end the match. Returns the next match, once that begins.
    virtual std::optional<Match> update(LiveMatch& /*live*/) { return std::nullopt; }
    /// The longest wait between two calls of update().
    virtual double secondsBetweenUpdates() const { return Screen::never; }
    /// Call it before opening a screen over the results. If it returns a function, that screen must call it
    /// several times a second, and close once it returns true.
    virtual std::function<bool()> stepAway() { return {}; }
    /// Call it when the player leaves a match that has not ended.
    virtual void abandon(LiveMatch& /*live*/) {}

    /// Draws the state of the connection, if there is one.
    virtual void draw(Ui& /*ui*/, MatchView& /*view*/, bool /*playing*/) const {}
    virtual void addToSummary(nlohmann::ordered_json& /*summary*/, bool /*ended*/,
                              bool /*showsResults*/) const {}
};

/// Each new match has this seed, or else a random one.
std::shared_ptr<PlaySession> localSession(std::optional<std::uint64_t> seed);
std::shared_ptr<PlaySession> onlineSession(Shell& shell, std::shared_ptr<VersusSession> connection);

} // namespace tumblegrid::blocks
