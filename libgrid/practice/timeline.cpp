#include "libgrid/practice/timeline.hpp"

#include "libgrid/fumen/diagrams.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

namespace {

/// Whether playing a page's piece leaves the field of the page after it.
bool leadsOn(const std::vector<FumenPage>& pages, std::size_t page) {
    FumenPage played = pages[page];
    played.rises = played.mirrors = false;
    const auto alike = [](char a, char b) { return (a == FumenPage::empty) == (b == FumenPage::empty); };
    const std::string cells = played.next().cells;
    return std::equal(cells.begin(), cells.end() - FumenPage::width, pages[page + 1].cells.begin(), alike);
}

/// Skips the pages that only comment on the same field.
std::size_t pageToPlay(const std::vector<FumenPage>& pages, std::size_t page) {
    while (!pages[page].piece && page + 1 < pages.size() && leadsOn(pages, page))
        ++page;
    return page;
}

/// The page on which this page's piece comes to rest, after any pages that only show it moving.
std::size_t landingPage(const std::vector<FumenPage>& pages, std::size_t page) {
    while (!pages[page].locks && page + 1 < pages.size() && pages[page + 1].piece &&
           pages[page + 1].piece->letter == pages[page].piece.value().letter)
        ++page;
    return page;
}

} // namespace

std::optional<FumenPage::Piece> Timeline::Step::guidePiece() const {
    const std::vector<FumenPage>& pages = origin->pages;
    if (pages.empty() || guide == Guide::Left)
        return std::nullopt;
    const std::size_t played = pageToPlay(pages, page);
    return pages[played].piece ? pages[landingPage(pages, played)].piece : std::nullopt;
}

Timeline::Step Timeline::Step::startOf(const GameSetup& game) {
    return {Checkpoint::atStartOf(game), std::make_shared<const Origin>(Origin{game})};
}

Timeline::Step Timeline::Step::ofPage(std::shared_ptr<const Origin> origin, std::size_t page) {
    GameSetup game = origin->game;
    startFromPage(game, origin->pages, page);
    return {Checkpoint::atStartOf(game), std::move(origin), page};
}

void Timeline::add(Step step) {
    m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(m_at) + 1, m_steps.end());
    m_steps.push_back(std::move(step));
    if (m_steps.size() > maxSteps) { // Drop the oldest step, unless it is the only set-up.
        const bool needed = std::ranges::count(m_steps, true, &Step::setUp) == 1 && m_steps.front().setUp;
        m_steps.erase(m_steps.begin() + (needed ? 1 : 0));
    }
    m_at = m_steps.size() - 1;
}

bool Timeline::hasLeft(const Game& game) const {
    return game.tally().pieces != now().checkpoint.state.tally.pieces || (!game.hasPiece() && !game.ending());
}

bool Timeline::follow(const Game& game) {
    if (!game.hasPiece() || !hasLeft(game))
        return false;
    Step next{game.checkpoint(), now().origin, now().page, false, Step::Guide::Left};
    if (const std::optional<FumenPage::Piece> wanted = now().guidePiece();
        wanted && now().guide == Step::Guide::Shown) {
        const std::vector<FumenPage>& pages = next.origin->pages;
        const std::size_t landed = landingPage(pages, pageToPlay(pages, next.page));
        if (game.history().empty() ||
            !std::ranges::is_permutation(game.history().back().cells, wanted->cells())) {
            next.guide = Step::Guide::Missed;
        } else if (landed + 1 < pages.size() && !leadsOn(pages, landed)) {
            add(Step::ofPage(next.origin, landed + 1));
            return true;
        } else if (landed + 1 < pages.size()) {
            next.page = landed + 1;
            next.guide = Step::Guide::Shown;
        }
    }
    add(std::move(next));
    return false;
}

void Timeline::undo(const Game& game) {
    m_at -= m_at > 0 && !hasLeft(game) ? 1 : 0;
}

std::size_t Timeline::latestSetUpIndex() const {
    std::size_t index = m_at;
    while (index > 0 && !m_steps[index].setUp)
        --index;
    return index;
}

} // namespace tumblegrid::inline grid
