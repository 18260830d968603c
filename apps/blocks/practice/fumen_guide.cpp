#include "apps/blocks/practice/fumen_guide.hpp"

#include "apps/blocks/view/well.hpp"
#include "libgrid/fumen/quiz.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace tumblegrid::blocks {

void drawFumenGuide(Ui& ui, const CellView& cells, const Timeline::Step& step) {
    const bool missed = step.guide == Timeline::Step::Guide::Missed;
    if (const std::optional<FumenPage::Piece> piece = step.guidePiece())
        drawPlacement(ui.canvas, cells, *findShape(step.origin->game.shapes, piece->letter), piece->at,
                      missed ? ui.theme.bad : ui.theme.pieces[colourOf(piece->letter)],
                      missed ? tr("Missed") : "");
}

Widget fumenComment(const Timeline::Step& step) {
    if (step.guide == Timeline::Step::Guide::Missed)
        return text(tr("That is not where this page puts it. Undo to try again."),
                    style::note.in(&Theme::bad).wrapped(2))
            .top();

    // A quiz's pieces are already shown, so only its text is.
    const std::string& whole = step.origin->pages[step.page].comment;
    const std::optional<Quiz> quiz = Quiz::in(whole);
    std::string comment = quiz ? quiz->rest : whole;
    std::ranges::replace_if(comment, [](char each) { return each == '\n' || each == '\t'; }, ' ');
    return deferred([shown = printable(comment)](const Rect& rect) {
        const int lines = static_cast<int>(rect.height() / style::note.lineHeight());
        return text(shown, style::note.in(&Theme::text).wrapped(lines)).top();
    });
}

} // namespace tumblegrid::blocks
