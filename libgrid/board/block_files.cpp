#include "libgrid/board/block_files.hpp"

#include "assets/assets.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// A row of cells, in capitals and without the spaces or commas that people put between them.
std::string cellsOf(const Line& line) {
    return upperCase(fmt::format("{}", fmt::join(wordsOf(line.text, " \t,"), "")));
}

Shape parseMatrix(char letter, const Line& heading, std::span<const Line> rows) {
    const int side = static_cast<int>(rows.size());
    std::vector<Cell> cells;
    for (int i = 0; i < side; ++i) {
        const std::string row = cellsOf(rows[i]);
        if (row.find_first_not_of("01") != std::string::npos)
            rows[i].refuse(tr("expected one letter, or a row of 0 and 1, not {}", inQuotes(rows[i].text)));
        if (row.size() != cellsOf(rows[0]).size())
            rows[i].refuse(tr("the rows of shape {} are not of equal length", letter));
        for (int x = 0; x < std::ssize(row); ++x)
            if (row[x] == '1')
                cells.push_back({x, side - 1 - i});
    }
    if (cells.empty())
        heading.refuse(tr("shape {} is empty", letter));
    if (const std::size_t columns = cellsOf(rows[0]).size(); columns != rows.size())
        heading.refuse(tr("shape {} is not square: it is {} wide and {} high", letter, columns, side));
    if (side < Shape::minSide || side > Shape::maxSide)
        heading.refuse(
            tr("shape {} has side {}; it must be {} to {}", letter, side, Shape::minSide, Shape::maxSide));
    return {letter, side, cells};
}

bool namesShape(const Line& line) {
    return line.text.size() == 1 && isCapital(upperCase(line.text)[0]);
}

} // namespace

ShapeSet parseShapes(std::string_view text, std::string_view source) {
    const std::vector<Line> lines = linesOf(text, source, "#");
    if (lines.empty())
        throw InputError(tr("{}: there is no shape in it", source));
    ShapeSet shapes;
    for (auto heading = lines.begin(); heading != lines.end();) {
        if (!namesShape(*heading))
            heading->refuse(
                tr("a shape begins with its letter on a line of its own, not {}", inQuotes(heading->text)));
        const char letter = upperCase(heading->text)[0];
        if (findShape(shapes, letter) != nullptr)
            heading->refuse(tr("there is already a shape {}", letter));
        const auto next = std::find_if(heading + 1, lines.end(), namesShape);
        shapes.push_back(parseMatrix(letter, *heading, {heading + 1, next}));
        heading = next;
    }
    return shapes;
}

std::string formatShapes(const ShapeSet& shapes) {
    std::string text;
    for (const Shape& shape : shapes) {
        text += {shape.letter(), '\n'};
        for (int y = shape.side() - 1; y >= 0; --y) {
            for (int x = 0; x < shape.side(); ++x)
                text += std::ranges::binary_search(shape.cells(), Cell{x, y}) ? '1' : '0';
            text += '\n';
        }
    }
    return text;
}

const ShapeSet& standardShapes() {
    static const ShapeSet shapes = parseShapes(*assets::find("shapes/standard.shapes"), "standard");
    return shapes;
}

std::vector<Body> parseField(std::string_view text, std::string_view source, int width, int maxRows) {
    const std::vector<Line> lines = linesOf(text, source);
    if (std::ssize(lines) > maxRows)
        lines[maxRows].refuse(tr("{} rows do not fit a field {} high", lines.size(), maxRows));
    std::vector<Body> cells;
    int y = static_cast<int>(lines.size());
    for (const Line& line : lines) {
        --y;
        const std::string row = cellsOf(line);
        if (!std::ranges::all_of(row,
                                 [](char cell) { return cell == '.' || cell == '#' || isCapital(cell); }))
            line.refuse(tr("a row holds only '.', '#' and letters, not {}", inQuotes(line.text)));
        if (std::ssize(row) != width)
            line.refuse(tr("the row has {} cells, but the field is {} wide (see --width and --rules)",
                           row.size(), width));
        for (int x = 0; x < width; ++x)
            if (row[x] != '.')
                cells.push_back(Body::ofCell({x, y}, row[x] == '#' ? garbageColour : colourOf(row[x])));
    }
    return cells;
}

std::vector<TimedInput> parseScript(std::string_view text, std::string_view source) {
    std::vector<TimedInput> inputs;
    for (const Line& line : linesOf(text, source, "#")) {
        const std::vector<std::string_view> words = wordsOf(line.text);
        if (words.size() != 3)
            line.refuse(tr("expected TICK press|release|tap ACTION, not {}", inQuotes(line.text)));
        const std::optional<int> tick = toNumber<int>(words[0]);
        if (!tick || *tick < 0 || *tick > maxScriptTick)
            line.refuse(tr("the tick must be a whole number from 0 to {}, not {}", maxScriptTick,
                           inQuotes(words[0])));
        const std::string verb = lowerCase(words[1]);
        if (verb != "press" && verb != "release" && verb != "tap")
            line.refuse(tr("expected press, release or tap, not {}", inQuotes(words[1])));
        const auto* name = std::ranges::find(actionNames, lowerCase(words[2]));
        if (name == actionNames.end())
            line.refuse(tr("unknown action {}; the actions are {}", inQuotes(words[2]),
                           fmt::to_string(fmt::join(actionNames, ", "))));
        const auto action = static_cast<Action>(name - actionNames.begin());
        if (verb != "release")
            inputs.push_back({*tick, Input::press(action)});
        if (verb != "press")
            inputs.push_back({*tick, Input::release(action)});
    }
    std::ranges::stable_sort(inputs, {}, &TimedInput::tick);
    return inputs;
}

} // namespace tumblegrid::inline grid
