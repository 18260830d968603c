#include "libgrid/board/block_files.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/journal.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"
#include "libgrid/replay/track/resume_packing.hpp"
#include "libpuzzle/base/calendar.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::inline grid {
namespace {

constexpr int maxReplayLines = 2'000'000;

/// Validates a stored value, and returns its plain text. The member's default is always accepted, since it
/// need not be a value that can be typed.
std::string checked(const Setting& setting, const std::string& text, const void* defaults) {
    if (!text.empty() && text == setting.show(defaults))
        return text;
    const std::string canonical = setting.value.canonical(text);
    const std::optional<double> fraction = toNumber<double>(text);
    const bool isFraction = setting.value.kind == ValueSpec::Kind::Percent && fraction && *fraction <= 1;
    // A fraction keeps all its digits, since the game depends on them.
    return isFraction ? text : setting.plainOf(canonical);
}

/// The entries and sections of a file, or of one of its sides, as checked values.
class ReplayParts {
public:
    ReplayParts(const Container& container, std::string_view source, std::string prefix = {})
        : m_container(container), m_source(source), m_prefix(std::move(prefix)) {}

    ReplayParts within(const std::string& prefix) const { return {m_container, m_source, m_prefix + prefix}; }

    bool has(const std::string& key) const { return m_container.entries.contains(m_prefix + key); }
    bool hasSection(const std::string& name) const { return m_container.sections.contains(m_prefix + name); }

    /// Parses an entry's value. An InputError from `parse` is rethrown with the file and line.
    template <class Parse>
    auto value(const std::string& key, Parse parse) const {
        if (!has(key))
            throw InputError(tr("{}: the replay lacks '{}{}'", m_source, m_prefix, key));
        const Line& line = m_container.entries.at(m_prefix + key);
        try {
            return parse(lowerCase(line.text));
        } catch (const InputError& error) {
            line.refuse(tr("{}{}: {}", m_prefix, key, error.what()));
        }
    }

    std::string text(const std::string& key) const {
        return value(key, [](std::string found) { return found; });
    }

    template <class Number>
    Number number(const std::string& key, Number least, Number most) const {
        return value(key, [&](std::string_view text) {
            const std::optional<Number> found = toNumber<Number>(text);
            if (!found || !(*found >= least && *found <= most))
                throw InputError(tr("expected {} to {}, not {}", least, most, inQuotes(text)));
            return *found;
        });
    }

    /// Reads each member whose setting has a `storedAs` key. A member that an older replay lacks keeps its
    /// default.
    template <class SetUp>
    SetUp settings(SetUp setUp = {}) const {
        for (const Setting& setting : SetUp::settings().rows)
            if (const std::string key(setting.storedAs); has(key))
                value(key, [&](const std::string& text) {
                    setting.assign(&setUp, checked(setting, text, &setUp));
                });
        return setUp;
    }

    template <class Enum>
    Enum name(const std::string& key, const Names<Enum>& names) const {
        return value(key, [&](std::string_view word) { return names.parse(word); });
    }

    bool flag(const std::string& key) const { return name(key, Names<bool>{"answer", {{"no"}, {"yes"}}}); }

    /// Empty if the key is absent.
    std::string letters(const std::string& key, const ShapeSet& shapes) const {
        return !has(key) ? "" : value(key, [&](std::string_view text) {
            const std::string capitals = upperCase(text);
            if (!std::ranges::all_of(capitals, [&](char letter) { return findShape(shapes, letter); }))
                throw InputError(tr("{} names a shape that the replay lacks", inQuotes(text)));
            return capitals;
        });
    }

    /// Empty if absent.
    std::string_view bytes(const std::string& name) const {
        return hasSection(name) ? m_container.sections.at(m_prefix + name) : std::string_view();
    }

    template <class Unpack>
    auto section(const std::string& name, Unpack unpack) const {
        try {
            return unpack(bytes(name));
        } catch (const InputError& error) {
            throw InputError(tr("{}: section [{}{}] is damaged: {}", m_source, m_prefix, name, error.what()));
        }
    }

private:
    const Container& m_container;
    std::string_view m_source;
    std::string m_prefix;
};

/// Refuses a replay from a newer version. This runs before the seal is checked, since a newer format may
/// compute its seal differently.
void checkVersions(const std::vector<Line>& lines) {
    for (const Line& line : std::span(lines).first(std::min<std::size_t>(2, lines.size()))) {
        const std::vector<std::string_view> words = wordsOf(line.text);
        const bool isFormat = &line == lines.data();
        if (words.size() != 2 || (!isFormat && lowerCase(words[0]) != "rules-version"))
            return;
        const int ours = isFormat ? replayFormatVersion : latestRulesVersion;
        if (const auto theirs = toNumber<std::int64_t>(words[1]); theirs && *theirs > ours)
            line.refuse(tr("the replay is from a newer version of Tumblegrid: its {} version is {}, "
                           "and this one plays up to {}",
                           isFormat ? "format" : "rules", *theirs, ours));
    }
}

GameSetup gameFrom(const ReplayParts& parts) {
    for (const char* key : {"rules", "width", "height", "goal", "shift-delay", "shift-repeat", "delay-cut",
                            "soft-drop-factor", "keep-charge"})
        parts.text(key); // Throws if the key is missing: every version has these keys.
    GameSetup game = parts.settings(GameSetup{.rules = parts.settings<RulesChoice>().rules()});
    game.rulesVersion = parts.number("rules-version", 1, latestRulesVersion);
    game.shapes = parts.section("shapes", [](std::string_view text) {
        return parseShapes(text.substr(0, maxShapeFileBytes), "shapes");
    });

    game.seed = parts.number<std::uint64_t>("seed", 0, UINT64_MAX);
    game.handling = parts.settings<Handling>();
    game.powers = parts.has("powers") && parts.flag("powers");
    if (parts.has("daily"))
        game.daily = parts.value("daily", [](std::string_view date) { return formatDay(checkedDay(date)); });
    game.field = parts.section("field", unpackBodies);
    game.queue = parts.letters("queue", game.shapes);
    game.held = parts.letters("held", game.shapes)[0];
    if (parts.hasSection("tally"))
        game.start = parts.section("tally", unpackTally);
    if (parts.has("first-to"))
        game.versus = parts.settings<VersusRules>();
    return game;
}

BoardChoice boardFrom(const ReplayParts& parts) {
    BoardChoice board = parts.settings(parts.value("board", parseBoardChoice));
    board.world = parts.settings<WorldOverrides>();
    if (parts.hasSection("stage"))
        board.stage = {std::string(parts.bytes("stage-name")), std::string(parts.bytes("stage"))};
    return board;
}

Side sideFrom(const ReplayParts& parts, const ShapeSet& shapes) {
    Side side{boardFrom(parts), parts.name("player", playerNames)};
    side.bot = parts.settings<BotSetup>();
    side.name = shortName(parts.bytes("name"));
    if (parts.has("balance")) {
        side.balance = parts.number("balance", Side::minPercent, Side::maxPercent);
        side.strength = parts.number("strength", Side::minPercent, Side::maxPercent);
    }
    if (const ReplayParts carried = parts.within("carried-"); carried.hasSection("tally")) {
        side.carriedOver = {.field = carried.section("field", unpackBodies),
                            .queue = carried.letters("queue", shapes),
                            .held = carried.letters("held", shapes)[0],
                            .start = carried.section("tally", unpackTally)};
        if (carried.has("ended"))
            side.carriedOver->ended = carried.name("ended", endingNames);
    }
    side.resumeState = parts.section("memory", [&](std::string_view bytes) {
        if (!bytes.empty())
            unpackResumeState(bytes, shapes);
        return std::string(bytes);
    });
    return side;
}

std::uint64_t checksumFrom(std::string_view text) {
    const std::optional<std::uint64_t> checksum = toNumber<std::uint64_t>(text, 16);
    if (!checksum)
        throw InputError(tr("expected 16 hexadecimal digits, not {}", inQuotes(text)));
    return *checksum;
}

void readPlay(const ReplayParts& parts, Replay& replay) {
    const int sides = static_cast<int>(replay.setup.sides.size());
    const int ticks = parts.number("ticks", 0, maxReplayTicks);
    replay.finished = parts.flag("finished");
    replay.inputs =
        parts.section("inputs", [&](std::string_view bytes) { return unpackInputs(bytes, sides, ticks); });
    replay.tickChecks = parts.section("digits", [&](std::string_view bytes) {
        if (std::ssize(bytes) != ticks)
            throw InputError(tr("it covers {} ticks, not {}", bytes.size(), ticks));
        return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
    });
    if (replay.setup.traits().isComparison())
        replay.partings =
            parts.section("partings", [&](std::string_view bytes) { return unpackPartings(bytes, ticks); });
    replay.track = parts.bytes("track");
}

} // namespace

Replay parseReplay(std::string_view text, std::string_view source) {
    if (trimmed(text).empty())
        throw InputError(tr("{}: it is empty, not a Tumblegrid replay", source));
    const std::string plain = withLinesRestored(plainText(text));
    // A Line takes far more memory than its bytes, so refuse a file with too many short lines before
    // splitting it.
    if (std::ranges::count(plain, '\n') > maxReplayLines)
        throw InputError(tr("{}: too large: the limit is {} lines", source, maxReplayLines));
    const std::vector<Line> lines = replayLinesOf(plain, source);
    checkVersions(lines);
    const Container container = openContainer(lines);
    const ReplayParts parts(container, source);
    parts.number(std::string(replayMagic), 1, replayFormatVersion);

    Replay replay{.setup = {.game = gameFrom(parts), .sides = {}, .botLimits = parts.settings<BotLimits>()}};
    const std::size_t sides = parts.has("shared-keys") || replay.setup.game.versus ? MatchSetup::maxSides : 1;
    replay.setup.sharedKeys = sides > 1 && parts.flag("shared-keys");
    for (std::size_t side = 0; side < sides; ++side) {
        const ReplayParts own = parts.within(sidePrefix(side, sides));
        replay.setup.sides.push_back(sideFrom(own, replay.setup.game.shapes));
        replay.checksums.push_back(own.value("checksum", checksumFrom));
    }
    if (parts.has("build"))
        replay.build = parts.text("build");
    readPlay(parts, replay);
    applyJournal(replay, lines);
    // Read through once, so that damage shows now and not in the middle of watching.
    parts.section("track",
                  [&](std::string_view) { readerOf(replay).seek(replay.ticks() + ticksPerTrackFrame); });
    return replay;
}

} // namespace tumblegrid::inline grid
