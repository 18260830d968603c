#include "apps/jigsaw/picture/module/svg_text.hpp"

#include "apps/jigsaw/picture/module/reader.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <gio/gio.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::string_view xmlSpaces = " \t\r\n";

std::string gunzipped(std::string_view bytes) {
    constexpr std::size_t maxMegabytes = 512;
    const std::shared_ptr<GZlibDecompressor> unpacker(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP),
                                                      g_object_unref);
    std::string text;
    std::array<char, 65536> block{};
    for (GConverterResult result = G_CONVERTER_CONVERTED; result != G_CONVERTER_FINISHED;) {
        gsize taken = 0;
        gsize made = 0;
        result =
            g_converter_convert(reinterpret_cast<GConverter*>(unpacker.get()), bytes.data(), bytes.size(),
                                block.data(), block.size(), G_CONVERTER_INPUT_AT_END, &taken, &made, nullptr);
        if (result == G_CONVERTER_ERROR)
            throw Unreadable(Unreadable::Cause::Damaged, tr("gzip cannot unpack it"));
        bytes.remove_prefix(taken);
        if (text.append(block.data(), made).size() > maxMegabytes << 20)
            throw Unreadable(Unreadable::Cause::OverLimit, tr("it unpacks to more than {} MB", maxMegabytes));
    }
    return text;
}

/// Removes and returns the text before the first character in `ends`. That character is dropped too.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(xmlSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(xmlSpaces) + 1);
}

std::string_view localName(std::string_view name) {
    return withoutSpaces(name.substr(name.find(':') + 1));
}

/// Consumes the attributes of a start tag, and returns the value of its `href`.
std::string_view takeHref(std::string_view& text) {
    std::string_view href;
    for (std::size_t end = 0; (end = text.find_first_of("=>")) != text.npos && text[end] == '=';) {
        const std::string_view name = localName(takeUntil(text, "="));
        const std::string_view quote = text.substr(std::min(text.find_first_of("'\""), text.size()), 1);
        takeUntil(text, quote);
        if (const std::string_view value = takeUntil(text, quote); name == "href" || name == "src")
            href = withoutSpaces(value);
    }
    return href;
}

/// The style sheets, and the paints and filters of other drawings, that its styles name. Fonts are left out,
/// as are style sheets on the web, which in practice hold fonts: the text is then drawn in another one.
std::vector<SvgReference> styleReferencesIn(std::string_view markup) {
    constexpr std::string_view delimiters = " \t\r\n'\"();";
    constexpr std::size_t lookBack = 40;
    std::vector<SvgReference> found;
    for (const std::string_view keyword : {"@import", "url("})
        for (std::size_t at = 0; (at = markup.find(keyword, at)) != markup.npos; at += keyword.size()) {
            std::string_view rest = markup.substr(at + keyword.size());
            std::string_view target;
            while (!rest.empty() && (target.empty() || target == "url" || target == "&quot"))
                target = takeUntil(rest, delimiters);
            const std::string_view before =
                markup.substr(at - std::min(at, lookBack), std::min(at, lookBack));
            const bool isSheet = keyword == "@import" && target.find("//") == target.npos;
            const bool isPaint = target.find('#', 1) != target.npos && before.find("src") == before.npos &&
                                 target.substr(0, target.find('#')).ends_with(".svg");
            if (isSheet || isPaint)
                found.push_back({false, target});
        }
    return found;
}

} // namespace

std::string markupOf(std::string_view bytes) {
    std::string text = bytes.starts_with("\x1F\x8B") ? gunzipped(bytes) : std::string(bytes);
    if (text.substr(0, 4).find('\0') == std::string::npos)
        return text;
    text = decodeText(text);
    // The XML declaration is dropped, since it names the old encoding.
    return text.starts_with("<?xml ") ? text.substr(std::min(text.find('>'), text.size() - 1) + 1) : text;
}

std::vector<SvgReference> referencesIn(std::string_view markup) {
    std::vector<SvgReference> found = styleReferencesIn(markup);
    for (takeUntil(markup, "<"); !markup.empty(); takeUntil(markup, "<")) {
        if (markup.starts_with("!--") || markup.starts_with("![CDATA[")) {
            markup.remove_prefix(std::min(markup.find(markup[1] == '-' ? "-->" : "]]>"), markup.size()));
            continue;
        }
        const std::string_view tag = markup.substr(0, markup.find_first_of(" \t\r\n<>"));
        const std::string_view name = localName(tag);
        const bool picture = name == "image" || name == "feImage";
        if (!picture && name != "use" && name != "include" && name != "img")
            continue;
        markup.remove_prefix(tag.size());
        if (const std::string_view target = takeHref(markup); !target.empty() && !target.starts_with('#'))
            found.push_back({picture, target});
    }
    return found;
}

bool nestsEntities(std::string_view markup) {
    for (std::size_t at = 0; (at = markup.find("<!ENTITY", at)) != markup.npos;) {
        const std::size_t open = markup.find_first_of("'\"", at);
        if (open == markup.npos)
            break;
        at = markup.find(markup[open], open + 1);
        if (markup.substr(open, at - open).find_first_of("&%") != markup.npos)
            return true;
    }
    return false;
}

} // namespace tumblegrid::jigsaw
