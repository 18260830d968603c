#include "tumblegrid/tumblegrid.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/options/option_table.hpp"
#include "libgrid/match/match.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

namespace tumblegrid {
namespace {

Match matchFor(const std::string& board, const BlockGame::Options& given) try {
    const OptionTable table(blocks::compareOptions());
    Options options;
    for (const auto& [name, value] : given) {
        const Setting* setting = table.find(name);
        if (setting == nullptr)
            throw InputError("there is no option " + inQuotes(name));
        options.set(*setting, value);
    }
    options.mode = parseBoardChoice(board).isPhysics() ? board : "grid";
    return {blocks::matchSetupOf(options), blocks::makeBoard, {.keepsTrack = false}};
} catch (const InputError& error) {
    throw std::invalid_argument(error.what());
}

Action actionOf(BlockGame::Key key) {
    using enum Action;
    constexpr std::array actions{Left, Right, Clockwise, Anticlockwise, Flip, SoftDrop, HardDrop, Hold};
    return actions.at(static_cast<std::size_t>(key));
}

void addBlocks(const Body& body, bool inPlay, std::vector<BlockGame::Block>& blocks) {
    for (const Polygon& part : body.parts()) {
        BlockGame::Block& block = blocks.emplace_back(BlockGame::Block{{}, body.colour, inPlay});
        for (const Vec2 corner : part)
            block.outline.push_back({corner.x, corner.y});
    }
}

} // namespace

struct BlockGame::State {
    Match match;

    Snapshot snapshot() const {
        Snapshot now;
        match.game().describe(now);
        return now;
    }
};

BlockGame::BlockGame(const std::string& board, const Options& options)
    : m_state(std::make_unique<State>(State{matchFor(board, options)})) {}

BlockGame::BlockGame(BlockGame&& other) noexcept = default;
BlockGame& BlockGame::operator=(BlockGame&& other) noexcept = default;
BlockGame::~BlockGame() = default;

void BlockGame::press(Key key) {
    m_state->match.apply(0, Input::press(actionOf(key)));
}

void BlockGame::release(Key key) {
    m_state->match.apply(0, Input::release(actionOf(key)));
}

void BlockGame::tick() {
    m_state->match.tick();
}

BlockGame::Status BlockGame::status() const {
    const std::optional<Ending> ending = m_state->match.game().ending();
    if (!ending)
        return Status::Playing;
    if (ending == Ending::ToppedOut)
        return Status::ToppedOut;
    return ending == Ending::Goal ? Status::GoalReached : Status::LimitReached;
}

int BlockGame::ticks() const {
    return m_state->match.game().tally().ticks;
}

int BlockGame::pieces() const {
    return m_state->match.game().tally().pieces;
}

int BlockGame::lines() const {
    return m_state->match.game().tally().lines;
}

int BlockGame::level() const {
    return m_state->match.game().level();
}

std::int64_t BlockGame::score() const {
    return m_state->match.game().tally().score;
}

int BlockGame::width() const {
    return m_state->match.setup().game.rules.width;
}

int BlockGame::height() const {
    return m_state->match.setup().game.rules.height;
}

std::string BlockGame::next() const {
    return m_state->snapshot().next;
}

std::uint64_t BlockGame::checksum() const {
    return m_state->match.game().checksum();
}

std::vector<BlockGame::Block> BlockGame::blocks() const {
    const BoardView view = m_state->snapshot().board;
    std::vector<Block> all;
    for (const Body& body : view.pile)
        addBlocks(body, false, all);
    if (view.piece)
        addBlocks(view.piece->body, true, all);
    return all;
}

std::vector<std::string> BlockGame::rows() const {
    return m_state->snapshot().board.occupancy.text();
}

} // namespace tumblegrid
