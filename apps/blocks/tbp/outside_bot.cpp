#include "apps/blocks/tbp/outside_bot.hpp"

#include "apps/blocks/tbp/bot_program.hpp"
#include "apps/platform/system/process.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/moves.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tumblegrid::blocks::tbp {
namespace {

using namespace std::chrono_literals;
using Timer = std::chrono::steady_clock;
using Answer = std::optional<std::vector<Plan>>;

constexpr int maxSkippedMessages = 10'000; ///< While waiting for one move.
constexpr std::size_t maxMovesTried = 256;
constexpr Timer::duration longestWait = 20ms; ///< Between checks of Ctrl-C and the deadline.
constexpr Timer::duration longestGap = 100ms; ///< A longer gap between two checks is taken to be a pause.
constexpr Timer::duration askAgainAfter = 2ms;

/// In such a position, a bot that names no move has lost the round, and is not faulty.
bool isNearTopOut(const Position& position) {
    return position.field.stackHeight() >= position.rules.height - 4 || !startOf(position, false);
}

/// Returns the messages that take a bot from `known` to `next` by way of `move`. Empty if `next` does not
/// follow from that move.
std::vector<Message> stepsBetween(State known, const Move& move, const State& next) {
    const bool knewBag = known.bag.has_value();
    known.play(move);
    if (!next.queue.starts_with(known.queue) || knewBag != next.bag.has_value())
        return {};
    std::vector<Message> steps{Play{move}};
    for (const char piece : next.queue.substr(known.queue.size())) {
        known.add(piece);
        steps.emplace_back(NewPiece{piece});
    }
    return known == next ? steps : std::vector<Message>{};
}

class OutsideBot final : public MoveSource {
public:
    OutsideBot(const std::string& program, std::chrono::milliseconds think, bool sevenBag,
               const BotDeadlines& deadlines)
        : m_bot(program), m_think(think), m_sevenBag(sevenBag), m_deadlines(deadlines) {}

    void ask(const Position& position) override {
        m_position = position;
        m_position.rules.bag = m_sevenBag;
        if (m_stage > Stage::AwaitsReady)
            beginThinking();
    }

    Answer answer(ClockMode clock) override {
        do {
            suggestIfDue();
            Answer plans;
            for (const Message& message : m_bot.receive(clock == ClockMode::Waits ? timeToWait() : 0ms))
                if (Answer found = handle(message))
                    plans = std::move(found);
            if (!plans)
                plans = checkDeadline();
            if (plans)
                return plans;
        } while (clock == ClockMode::Waits && !interruption());
        return std::nullopt;
    }

private:
    enum class Stage { AwaitsInfo, AwaitsReady, Thinks, Asked, SaidNoMoves };

    void beginThinking() {
        const State next = State::of(m_position);
        std::vector<Message> steps = m_move ? stepsBetween(*m_known, *m_move, next) : std::vector<Message>{};
        if (steps.empty()) {
            if (m_known)
                steps.emplace_back(Stop{});
            steps.emplace_back(Start{next});
        }
        for (const Message& step : steps)
            m_bot.send(step);
        m_known = next;
        m_move.reset();
        m_stage = Stage::Thinks;
        m_suggestAt = Timer::now() + m_think;
        m_skipped = 0;
    }

    void suggestIfDue() {
        if (!m_suggestAt || Timer::now() < *m_suggestAt)
            return;
        m_bot.send(Suggest{});
        m_suggestAt.reset();
        ++m_answersOwed;
        if (m_stage == Stage::Thinks) {
            m_stage = Stage::Asked;
            m_waited = {};
        }
    }

    Timer::duration timeToWait() const {
        return m_suggestAt ? std::clamp(*m_suggestAt - Timer::now(), {}, longestWait) : longestWait;
    }

    Answer handle(const Message& message) {
        const auto* suggestion = std::get_if<Suggestion>(&message);
        if (const auto* error = std::get_if<Error>(&message)) {
            m_bot.forfeit(tr("reported the error {}", inQuotes(error->reason)));
        } else if (m_stage == Stage::AwaitsInfo && std::holds_alternative<Info>(message)) {
            m_bot.send(RulesOffer{m_sevenBag});
            m_stage = Stage::AwaitsReady;
        } else if (m_stage == Stage::AwaitsReady && std::holds_alternative<Ready>(message)) {
            beginThinking();
        } else if (suggestion != nullptr && m_answersOwed > 0) {
            // Answers come in order, so all but the last are about positions that were dropped.
            if (--m_answersOwed == 0 && m_stage != Stage::Thinks)
                return choose(suggestion->moves);
        } else if (++m_skipped > maxSkippedMessages) {
            m_bot.forfeit(tr("flooded its output with over {} messages", maxSkippedMessages));
        }
        return std::nullopt;
    }

    Answer choose(std::span<const Move> moves) {
        if (moves.empty()) { // The bot may not have begun to think yet.
            m_stage = Stage::SaidNoMoves;
            m_suggestAt = Timer::now() + askAgainAfter;
            return std::nullopt;
        }
        moves = moves.first(std::min(moves.size(), maxMovesTried));
        for (const Move& move : moves)
            if (const std::optional<Plan> plan = planFor(move, m_position)) {
                m_move = move;
                return std::vector{*plan};
            }
        if (const std::optional<Plan> plan = dropIfTooLate(moves))
            return std::vector{*plan};
        // The protocol leaves open where pieces appear, which matters once the stack is up there.
        if (m_position.field.stackHeight() >= m_position.rules.height || !startOf(m_position, false))
            return giveUp();
        const Move& first = moves.front();
        m_bot.forfeit(tr("named an illegal move: {} facing {} at x {}, y {}", first.letter,
                         orientationWords[first.turns], first.centre.x, first.centre.y));
    }

    /// The bot cannot be told that the piece has fallen or moved. If a move is illegal only for that reason,
    /// this returns a plan that drops the piece where it is.
    std::optional<Plan> dropIfTooLate(std::span<const Move> moves) const {
        Position asSent = m_position;
        asSent.at.reset();
        if (!m_position.at ||
            std::ranges::none_of(moves, [&](const Move& move) { return planFor(move, asSent).has_value(); }))
            return std::nullopt;
        const Shape& shape = *findShape(asSent.shapes, asSent.queue[0]);
        const auto fits = [&](Placement at) { return asSent.field.fits(shape, at); };
        return Plan{.letter = shape.letter(), .landing = slid(*m_position.at, oneDown, fits)};
    }

    Answer giveUp() {
        m_bot.send(Stop{});
        m_known.reset();
        m_suggestAt.reset();
        return std::vector<Plan>{};
    }

    Answer checkDeadline() {
        const Timer::time_point now = Timer::now();
        m_waited += std::min(now - std::exchange(m_lastCheck, now), longestGap);
        if (m_stage == Stage::SaidNoMoves && isNearTopOut(m_position))
            return m_waited > m_deadlines.givingUp ? giveUp() : std::nullopt;

        const bool starting = m_stage <= Stage::AwaitsReady;
        const std::chrono::duration<double> limit = starting ? m_deadlines.startUp : m_deadlines.move;
        if (m_stage == Stage::Thinks || m_waited <= limit)
            return std::nullopt;
        const std::string late = starting ? tr("was not ready within {:g} s", limit.count())
                                          : tr("named no move within {:g} s", limit.count());
        const bool deaf = m_stage != Stage::SaidNoMoves && m_bot.hasUnreadInput();
        m_bot.forfeit(deaf ? tr("{}, and has stopped reading its input", late) : late);
        return std::nullopt;
    }

    BotProgram m_bot;
    std::chrono::milliseconds m_think;
    bool m_sevenBag;
    BotDeadlines m_deadlines;

    Stage m_stage = Stage::AwaitsInfo;
    Position m_position;
    std::optional<State> m_known; ///< The state that the bot was last sent. Empty while the bot is stopped.
    /// The move that it chose in m_known. The next position shows whether the move was played.
    std::optional<Move> m_move;
    int m_answersOwed = 0;
    int m_skipped = 0;

    std::optional<Timer::time_point> m_suggestAt;
    Timer::time_point m_lastCheck = Timer::now();
    Timer::duration m_waited{}; ///< Since the bot was started, or was first asked for this move.
};

} // namespace
} // namespace tumblegrid::blocks::tbp

namespace tumblegrid::blocks {

void checkFitsProtocol(const Rules& rules, const ShapeSet& shapes) {
    const Rules modern = Rules::of(Ruleset::Modern);
    if (rules.ruleset != Ruleset::Modern)
        throw InputError(tr("the Tetris Bot Protocol knows only modern rules"));
    if (rules.width != modern.width || rules.height != modern.height)
        throw InputError(
            tr("the Tetris Bot Protocol knows only a field of 10x20, not {}x{}", rules.width, rules.height));
    if (!std::ranges::is_permutation(shapes, standardShapes()))
        throw InputError(tr("the Tetris Bot Protocol knows only the seven standard pieces"));
}

std::unique_ptr<MoveSource> makeOutsideBot(const std::string& program, std::chrono::milliseconds think,
                                           bool sevenBag, const BotDeadlines& deadlines) {
    return std::make_unique<tbp::OutsideBot>(program, think, sevenBag, deadlines);
}

} // namespace tumblegrid::blocks
