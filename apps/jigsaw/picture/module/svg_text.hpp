#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Facts about an SVG drawing that librsvg does not report, found by scanning its text.
namespace tumblegrid::jigsaw {

/// Returns an SVG file's markup, unpacked if it is in gzip, and converted to UTF-8 if it is in UTF-16. Throws
/// Unreadable.
std::string markupOf(std::string_view bytes);

struct SvgReference {
    bool picture = false;    ///< If false, the reference is to markup, as with `use`.
    std::string_view target; ///< A part of the markup: a path, a URL, or a `data:` URL.
};

/// Returns the references to anything that the drawing takes from outside its own markup.
std::vector<SvgReference> referencesIn(std::string_view markup);

/// Whether the markup declares an entity in terms of another, by which a small file can fill the memory.
bool nestsEntities(std::string_view markup);

} // namespace tumblegrid::jigsaw
