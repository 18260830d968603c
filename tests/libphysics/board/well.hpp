#pragma once

#include "libgrid/board/block_files.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/board/physics_board.hpp"
#include "libphysics/world/world.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::physics::test {

/// The names of this build's backends, for parameterised tests.
inline std::vector<std::string> backendNames(bool needDynamics) {
    const BackendRegistry registry = makeBackends();
    std::vector<std::string> names;
    for (const Backend& backend : needDynamics ? registry.dynamic() : registry.all())
        names.push_back(backend.name);
    return names;
}

inline std::string backendLabel(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

/// A game on a physics board of the backend under test, with keys to press.
class WellTest : public testing::TestWithParam<std::string> {
protected:
    explicit WellTest(PhysicsStyle style = PhysicsStyle::Snap)
        : settings{.backend = makeBackends().named(GetParam()), .style = style} {}

    /// Begins anew. The game ends when the queue's pieces have landed and the board is at rest.
    void start(const std::string& queue, std::vector<Body> field) {
        auto made = std::make_unique<PhysicsBoard>(settings);
        board = made.get();
        game.emplace(GameSetup{.rules = settings.rules,
                               .shapes = shapes,
                               .handling = Handling::of(settings.rules.ruleset),
                               .powers = powers,
                               .field = std::move(field),
                               .queue = queue,
                               .maxPieces = static_cast<int>(queue.size())},
                     std::move(made));
        game->takeEvents();
        m_events.clear();
    }

    /// A field that is given as text sets the well's width.
    void start(const std::string& queue, std::string_view field = {}) {
        if (!field.empty())
            settings.rules.width = static_cast<int>(std::min(field.find('\n'), field.size()));
        start(queue,
              field.empty() ? std::vector<Body>{} : parseField(field, "field", settings.rules.width, 60));
    }

    void press(Action action) { game->apply(Input::press(action)); }
    void release(Action action) { game->apply(Input::release(action)); }
    void point(Input::Kind kind, Vec2 at) { game->apply(Input::pointerAt(kind, at)); }

    /// All in the same tick: < and > shift, x and z turn, f flips, h holds and ! drops.
    void tap(std::string_view keys) {
        for (const char key : keys) {
            const auto action = static_cast<Action>(std::string_view("<>xzfv!h").find(key));
            press(action);
            release(action);
        }
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            game->tick();
    }

    /// Gives the ticks that it took.
    template <class Condition>
    int waitUntil(Condition reached) {
        constexpr int timeout = 40 * ticksPerSecond;
        int ticks = 0;
        for (; ticks < timeout && !reached(); ++ticks)
            game->tick();
        EXPECT_LT(ticks, timeout) << "it never happened";
        return ticks;
    }

    int waitForLock() {
        return waitUntil([&, before = game->tally().pieces] { return game->tally().pieces > before; });
    }
    void waitForPiece() {
        waitUntil([&] { return game->hasPiece(); });
    }
    void waitForTouch() {
        waitUntil([&] { return piece().locking > 0; });
    }
    void finish() {
        waitUntil([&] { return game->ending().has_value(); });
    }

    Piece piece() const { return board->piece().value(); }

    BoardView view() const {
        BoardView shown;
        board->describe(shown);
        return shown;
    }

    std::vector<std::string> rows() const { return view().occupancy.text(); }

    /// The events of one kind so far.
    template <class Kind>
    std::vector<Kind> seen() {
        std::ranges::move(game->takeEvents().events, std::back_inserter(m_events));
        std::vector<Kind> found;
        for (const Event& happened : m_events)
            if (const Kind* wanted = std::get_if<Kind>(&happened))
                found.push_back(*wanted);
        return found;
    }

    PhysicsBoardSettings settings;
    ShapeSet shapes = standardShapes();
    bool powers = false;
    PhysicsBoard* board = nullptr;
    std::optional<Game> game;

private:
    Events m_events;
};

/// The same line, so many times.
inline std::string repeatedRow(std::string_view line, int count) {
    std::string text;
    for (int row = 0; row < count; ++row)
        text.append(line).push_back('\n');
    return text;
}

} // namespace tumblegrid::physics::test

/// Runs a suite on every backend, or on those with dynamics, of which a build may have none.
#define RUN_ON_BACKENDS(Suite, needDynamics)                                                                 \
    INSTANTIATE_TEST_SUITE_P(Backends, Suite, testing::ValuesIn(backendNames(needDynamics)), backendLabel);  \
    GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Suite)
