#include "libpuzzle/base/svg.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline puzzle {
namespace {

std::string escapedForXml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '>')
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        else
            escaped += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
    }
    return escaped;
}

} // namespace

void Svg::line(std::span<const Vec2> points, const Pen& pen) {
    m_elements += "<polyline points=\"";
    for (const Vec2 point : points)
        m_elements += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    m_elements +=
        fmt::format("\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" opacity=\"{}\"{}/>\n", pen.colour,
                    pen.width, pen.opacity, pen.dashed ? " stroke-dasharray=\"5 2\"" : "");
}

void Svg::dot(Vec2 centre, double radius, const Pen& pen) {
    m_elements += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\" opacity=\"{}\"/>\n",
                              centre.x, centre.y, radius, pen.colour, pen.opacity);
}

void Svg::text(Vec2 baseline, std::string_view text, const TextStyle& style) {
    m_elements += fmt::format(
        "<text x=\"{:.1f}\" y=\"{:.1f}\" fill=\"{}\" font-size=\"{}\" text-anchor=\"{}\"{}>{}</text>\n",
        baseline.x, baseline.y, style.colour, style.size, style.anchor,
        style.bold ? " font-weight=\"bold\"" : "", escapedForXml(text));
}

std::string Svg::document(Vec2 size, std::string_view title) const {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
        "font-family=\"Lato, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\">\n"
        "<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{3}</svg>\n",
        size.x, size.y, escapedForXml(title), m_elements);
}

} // namespace tumblegrid::inline puzzle
