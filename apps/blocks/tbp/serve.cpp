#include "apps/blocks/tbp/serve.hpp"

#include "apps/blocks/tbp/messages.hpp"
#include "apps/options/common_options.hpp"
#include "apps/platform/system/process.hpp"
#include "libgrid/bot/attack_search.hpp"
#include "libgrid/setup/match_setup.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace tumblegrid::blocks::tbp {
namespace {

/// Reads one line, stopping just past the longest length allowed. Returns false at the end of the input.
bool readLine(std::istream& in, std::string& line) {
    line.clear();
    for (char byte = 0; line.size() <= maxLineBytes && in.get(byte) && byte != '\n';)
        line += byte;
    return in.good() || !line.empty();
}

class Server {
public:
    Server(std::ostream& out, const BotLevel& level, std::uint64_t seed)
        : m_out(out), m_level(level), m_random(seed, Stream::Player) {
        send(Info{});
    }

    void operator()(RulesOffer) { send(Ready{}); }
    void operator()(const Start& start) { m_state = start.state; }
    void operator()(Stop) { m_state.reset(); }

    void operator()(const Play& play) {
        if (m_state)
            m_state->play(play.move);
    }

    void operator()(NewPiece next) {
        if (m_state)
            m_state->add(next.piece);
    }

    /// Answers even with nothing to place, so that the game is never left waiting.
    void operator()(Suggest) {
        Suggestion best;
        if (m_state && !m_state->queue.empty())
            for (const Plan& plan : choosePlans(m_attackSearch, m_state->position(), m_level, m_random))
                // With and without a hold, two pieces of one kind make the same move.
                if (const Move move = Move::of(plan); std::ranges::count(best.moves, move) == 0)
                    best.moves.push_back(move);
        send(best);
    }

    void operator()(const auto& /*skipped*/) {}

private:
    void send(const Message& message) {
        if (!(m_out << formatMessage(message) << std::flush))
            throw std::runtime_error("cannot write to standard output");
    }

    std::ostream& m_out;
    const BotLevel& m_level;
    Random m_random;
    AttackSearch m_attackSearch;
    std::optional<State> m_state; ///< Empty while stopped.
};

} // namespace
} // namespace tumblegrid::blocks::tbp

namespace tumblegrid::blocks {

void serveProtocol(std::istream& in, std::ostream& out, const BotLevel& level, std::uint64_t seed) {
    tbp::Server server(out, level, seed);
    std::string line;
    for (std::size_t number = 1; tbp::readLine(in, line); ++number) {
        try {
            const tbp::Message message = tbp::parseMessage(line);
            if (std::holds_alternative<tbp::Quit>(message))
                return;
            std::visit(server, message);
        } catch (const InputError& error) {
            throw InputError(fmt::format("standard input:{}: {}", number, error.what()));
        }
    }
}

Report runTbp(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    stopAtOnceOnSignals();
    serveProtocol(std::cin, std::cout, botLevel(options.as<BotSetup>().level.value_or(10)),
                  options.as<RunOptions>().seedOrRandom());
    return {};
}

} // namespace tumblegrid::blocks
