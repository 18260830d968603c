#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What librsvg does not tell of a drawing, found in its text.
namespace tumblegrid::jigsaw {

/// An SVG file's markup: unpacked if it is in gzip, and as UTF-8 if it is in UTF-16. Throws Unreadable.
std::string markupOf(std::string_view bytes);

struct SvgReference {
    bool picture = false;    ///< Otherwise it is to markup, as with `use`.
    std::string_view target; ///< A part of the markup: a path, a URL, or a `data:` URL.
};

/// What the drawing's elements draw from outside its own markup.
std::vector<SvgReference> referencesIn(std::string_view markup);

/// Whether it declares an entity in terms of another, by which a small file can fill the memory.
bool nestsEntities(std::string_view markup);

} // namespace tumblegrid::jigsaw
