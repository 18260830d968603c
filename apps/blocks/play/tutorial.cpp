#include "apps/blocks/play/tutorial.hpp"

#include "libpuzzle/base/lines.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace tumblegrid::blocks {

struct Tutorial::Tip {
    const char* name = "";
    std::string_view text;
    bool applies = true;
    bool done = false;
    int timeout = 0; ///< After this many pieces the tip counts as read, even if it is not `done`.
};

Tutorial::Tutorial(std::string_view learned, Course course) : m_course(course) {
    for (const std::string_view word : wordsOf(learned))
        m_learned.emplace(word);
    m_cardOpacity = knowsCard() ? 0 : 1;
}

void Tutorial::see(const Input& input, Device device) {
    m_device = device;
    const bool press = input.kind == Input::Kind::Press;
    const bool moves = input.action == Action::Left || input.action == Action::Right;
    const bool turns = input.action == Action::Clockwise || input.action == Action::Anticlockwise;
    UsedControls& used = m_usedControls[device];
    used.moves |= (press && moves) || input.kind == Input::Kind::Drag;
    used.turns |= press && turns;
    used.drops |= press && (input.action == Action::SoftDrop || input.action == Action::HardDrop);
    if (moves || turns)
        m_heldSeconds = press ? std::optional(0.0) : std::nullopt;
}

void Tutorial::update(double seconds, const Tally& tally) {
    constexpr int piecesToLearnKeys = 10;
    constexpr double fadeSeconds = 1.5;
    constexpr double pushSeconds = 0.35;
    constexpr double readingSeconds = 3;
    if (!m_firstPiece)
        m_firstPiece = tally.pieces;
    else
        m_tipPieces += tally.pieces - m_tally.pieces;
    m_tally = tally;
    if (m_heldSeconds)
        m_pushed |= (*m_heldSeconds += seconds) >= pushSeconds;

    const UsedControls& used = m_usedControls[m_device];
    const bool practised = tally.pieces >= *m_firstPiece + piecesToLearnKeys;
    if (m_course.alone && practised && used.moves && used.turns && used.drops)
        m_learned.merge(cardTopics());
    const bool fades = m_course.alone ? knowsCard() : practised;
    m_cardOpacity = std::clamp(m_cardOpacity + (fades ? -seconds : seconds) / fadeSeconds, 0.0, 1.0);

    m_tipSeconds += seconds;
    if (const std::optional<Tip> shown = nextTip();
        shown && m_tipSeconds >= readingSeconds && (shown->done || m_tipPieces >= shown->timeout)) {
        m_learned.emplace(shown->name);
        m_tipSeconds = 0;
        m_tipPieces = 0;
    }
}

std::set<std::string> Tutorial::cardTopics() const {
    constexpr std::array devices{"keyboard", "pad", "pointer"};
    std::set<std::string> topics{devices[static_cast<std::size_t>(m_device)]};
    for (const auto& [applies, topic] : {std::pair(m_course.force, "force"),
                                         {m_course.tower, "tower"},
                                         {m_course.hold, "hold"},
                                         {m_course.undo, "undo"},
                                         {m_course.nudge, "nudge"}})
        if (applies)
            topics.emplace(topic);
    return topics;
}

bool Tutorial::knowsCard() const {
    return m_course.alone && std::ranges::includes(m_learned, cardTopics());
}

std::optional<Tutorial::Tip> Tutorial::nextTip() const {
    const bool keys = m_course.force && m_device != Device::Pointer;
    const bool steered = std::ranges::any_of(
        m_usedControls, [](const auto& each) { return each.second.moves && each.second.turns; });
    for (const Tip& next :
         {Tip{"tap", "Tap a key to move one column, or to turn a quarter.", keys, steered, 5},
          Tip{"push", "Keep a key down to push or twist freely.", keys, m_pushed, 4},
          Tip{"flat", "Lay pieces flat, side by side. Whatever overhangs will tip.", true, false, 3},
          Tip{"gauge", "A row need not be perfect. It is cut out when its gauge on the right fills.", true,
              m_tally.lines > 0 && m_tipPieces > 0, 8}})
        if (m_course.alone && m_course.free && next.applies && !m_learned.contains(next.name))
            return next;
    return std::nullopt;
}

std::string_view Tutorial::tip() const {
    return nextTip().value_or(Tip{}).text;
}

std::string Tutorial::learned() const {
    return fmt::format("{}", fmt::join(m_learned, " "));
}

} // namespace tumblegrid::blocks
