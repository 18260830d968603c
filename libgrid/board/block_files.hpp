#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/input.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// The text files of the block modes; docs/reference/formats.md describes them. Each parser takes decoded
/// text and the file name to use in error messages, and throws InputError with the line and the cause.
namespace tumblegrid::inline grid {

inline constexpr std::size_t maxShapeFileBytes = 64 << 10;
inline constexpr std::size_t maxFieldFileBytes = 64 << 10;
inline constexpr std::size_t maxScriptFileBytes = 8 << 20;

/// A day of play.
inline constexpr int maxScriptTick = 24 * 60 * 60 * 60;

ShapeSet parseShapes(std::string_view text, std::string_view source);
std::string formatShapes(const ShapeSet& shapes);

/// The seven standard shapes, in the order IOTLJSZ.
const ShapeSet& standardShapes();

/// Parses a starting field into one body for each filled cell.
std::vector<Body> parseField(std::string_view text, std::string_view source, int width, int maxRows);

/// Parses a script into inputs sorted by tick. Lines with the same tick keep their order.
std::vector<TimedInput> parseScript(std::string_view text, std::string_view source);

} // namespace tumblegrid::inline grid
