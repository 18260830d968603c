#include "apps/ui/audio/song.hpp"

#include "apps/ui/audio/scale.hpp"
#include "assets/assets.hpp"
#include "libpuzzle/base/json.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <map>

namespace tumblegrid::inline ui {
namespace {

constexpr std::size_t maxTextBytes = 4096;
constexpr std::string_view noteLetters = "cdefgab";

Song::Stroke strokeOf(std::string_view word, const JsonNode& node) {
    using enum Song::Stroke::Kind;
    const int digit = word.back() - '0';
    if (word == ".")
        return {Rest};
    if (word == "x" || word == "o")
        return {.kind = Chord, .strength = word == "x" ? 1 : 0.5};
    const bool numbered = digit >= 1 && digit <= 9;
    if (numbered && word.size() == 1)
        return {ChordTone, digit - 1};
    const std::size_t letter = noteLetters.find(word.front());
    if (!numbered || word.size() != 2 || letter == std::string_view::npos)
        node.refuse(inQuotes(word) + " is not a note");
    return {Note, (digit + 1) * scale::degreesPerOctave + static_cast<int>(letter)};
}

/// Appends bars, which `|` separates. The words of a bar share its time equally.
void readBars(const JsonNode& node, int stepsPerBar, Song::Pattern& pattern) {
    std::optional<std::size_t> held;
    for (const std::string_view bar : wordsOf(node.text(maxTextBytes), "|")) {
        const std::vector<std::string_view> words = wordsOf(bar);
        if (words.empty() || stepsPerBar % words.size() != 0)
            node.refuse(inQuotes(bar) + " does not divide a bar evenly");
        const int steps = stepsPerBar / static_cast<int>(words.size());
        for (const std::string_view word : words) {
            const std::size_t first = pattern.size();
            pattern.resize(first + steps);
            if (word != "-")
                pattern[held.emplace(first)] = strokeOf(word, node);
            if (!held)
                node.refuse("there is no note to hold");
            pattern[*held].steps += steps;
        }
    }
}

double numberAt(const JsonNode& node, std::string_view key, double least, double most) {
    const std::optional<JsonNode> member = node.find(key);
    return member ? member->number(least, most) : 0;
}

template <class Items>
std::size_t indexByName(const Items& items, std::string_view name, const JsonNode& node) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    if (found == items.end())
        node.refuse("nothing is called " + inQuotes(name));
    return static_cast<std::size_t>(found - items.begin());
}

Song::Part readPart(const JsonNode& node, int stepsPerBar) {
    node.allowKeys({"on", "level", "pan", "echo", "octave", "plays", "from"});
    Song::Part part{.name = node.key(),
                    .instrument = &instruments()[indexByName(instruments(), node.need("on").word(), node)],
                    .level = node.need("level").number(0, 1),
                    .pan = numberAt(node, "pan", -1, 1),
                    .echo = numberAt(node, "echo", 0, 1),
                    .octave = static_cast<int>(numberAt(node, "octave", -1, 6))};
    if (const std::optional<JsonNode> bars = node.find("plays"))
        readBars(*bars, stepsPerBar, part.pattern);
    if (const std::optional<JsonNode> from = node.find("from"))
        part.from = from->number(0, 1);
    return part;
}

Song::Tune readTune(const JsonNode& node, int stepsPerBar) {
    node.allowKeys({"chords", "melody"});
    const std::vector<std::string_view> chords{"C", "Dm", "Em", "F", "G", "Am"};
    Song::Tune tune{.name = node.key()};
    for (const std::string_view word : wordsOf(node.need("chords").text(maxTextBytes))) {
        const auto found = std::ranges::find(chords, word);
        if (found == chords.end())
            node.refuse(inQuotes(word) + " is not a chord of the white keys");
        tune.roots.push_back(static_cast<int>(found - chords.begin()));
    }
    for (const JsonNode& line : node.need("melody").items(1))
        readBars(line, stepsPerBar, tune.melody);
    if (tune.roots.empty() || tune.melody.size() != tune.roots.size() * stepsPerBar)
        node.refuse("the melody needs one bar for each chord");
    return tune;
}

Song::Section readSection(const JsonNode& node, const Song& song) {
    const std::vector<std::string_view> words = wordsOf(node.text(maxTextBytes), " :");
    Song::Section section{indexByName(song.tunes, words.empty() ? "" : words.front(), node)};
    for (std::size_t index = 1; index < words.size(); ++index)
        section.parts.push_back(indexByName(song.parts, words[index], node));
    return section;
}

} // namespace

Song parseSong(std::string_view text, std::string_view source) {
    const JsonValue value = parseJson(text, source);
    const JsonNode root(value, source);
    root.allowKeys({"tempo", "beats", "key", "swing", "parts", "tunes", "form"});
    Song song{.tempo = root.need("tempo").number(40, 200),
              .beats = root.need("beats").integer(2, 7),
              .key = root.need("key").integer(-6, 6),
              .swing = numberAt(root, "swing", 0, 0.4)};
    for (const JsonNode& part : root.need("parts").members())
        song.parts.push_back(readPart(part, song.stepsPerBar()));
    for (const JsonNode& tune : root.need("tunes").members())
        song.tunes.push_back(readTune(tune, song.stepsPerBar()));
    for (const JsonNode& section : root.need("form").items(1))
        song.form.push_back(readSection(section, song));
    return song;
}

const Song& songNamed(std::string_view name) {
    static const auto songs = [] {
        std::map<std::string, Song> all;
        for (const std::string& each : assets::list("music"))
            all[each] = parseSong(*assets::find("music/" + each + ".json"), each);
        return all;
    }();
    return songs.at(std::string(name));
}

} // namespace tumblegrid::inline ui
