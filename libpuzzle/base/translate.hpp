#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

/// Every text that a player reads passes through here. Give a whole sentence with placeholders, never
/// fragments to be joined, because other languages order their words differently. A table keeps its texts in
/// English, and the code that shows one translates it. A player's own text, such as a name, is not
/// translated.
namespace tumblegrid::inline puzzle {

/// Returns the text in the player's language. English is the only language so far.
inline std::string tr(std::string_view english) {
    return std::string(english);
}

/// Translates a sentence, and then fills in its placeholders.
template <class First, class... More>
std::string tr(fmt::format_string<const First&, const More&...> english, const First& first,
               const More&... more) {
    const fmt::string_view text = english;
    return fmt::vformat(tr({text.data(), text.size()}), fmt::make_format_args(first, more...));
}

/// Like tr(), for a sentence whose form depends on a count. The count fills the first placeholder:
///
///     trn("{} piece is left in {}", "{} pieces are left in {}", count, trayName)
template <class... More>
std::string trn(std::string_view one, std::string_view many, std::int64_t count, const More&... more) {
    return fmt::vformat(tr(count == 1 ? one : many), fmt::make_format_args(count, more...));
}

} // namespace tumblegrid::inline puzzle
