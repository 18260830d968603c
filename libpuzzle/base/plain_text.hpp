#pragma once

#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

/// A message without what chats, mail programs and web pages add to it: HTML tags and entities, percent and
/// backslash escapes, invisible characters, and the quoting and emphasis at the ends of its lines.
/// Typographic spaces, dashes and quotes become ASCII. Lines keep their numbers, unless HTML or an escape
/// breaks one.
std::string plainText(std::string_view message);

} // namespace tumblegrid::inline puzzle
