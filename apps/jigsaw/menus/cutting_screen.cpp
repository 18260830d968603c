#include "apps/jigsaw/crop_frame.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/cut_preview.hpp"
#include "apps/jigsaw/menus/export_prompt.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

struct CropShape {
    const char* label;
    double ratio; ///< Width divided by height, or 0 for the picture's own shape.
};
constexpr auto cropShapes = std::to_array<CropShape>(
    {{"Whole", 0}, {"Square", 1}, {"4 : 3", 4.0 / 3}, {"3 : 2", 1.5}, {"16 : 9", 16.0 / 9}, {"3 : 4", 0.75}});

/// Returns the smallest crop in which four pieces fit, as fractions of the picture.
Vec2 minCropOf(Size size) {
    return {std::clamp(32.0 / size.width, 0.05, 1.0), std::clamp(32.0 / size.height, 0.05, 1.0)};
}

std::optional<Vec2> cropStepOf(Key key) {
    constexpr double step = 0.02;
    constexpr auto keys =
        std::to_array<Key>({"left", "right", "up", "down", "pad-left", "pad-right", "pad-up", "pad-down"});
    constexpr std::array steps{Vec2{-step, 0}, Vec2{step, 0}, Vec2{0, -step}, Vec2{0, step}};
    if (const auto* found = std::ranges::find(keys, key); found != keys.end())
        return steps[(found - keys.begin()) % 4];
    return std::nullopt;
}

class CuttingScreen : public Screen {
public:
    CuttingScreen(Shell& shell, PictureFile file, HostingMode hostingMode)
        : Screen(shell), m_hostingMode(hostingMode), m_file(std::move(file)),
          m_whole(decodedSize(m_file, DecodeSettings::forJigsaw(100))), m_title(pictureTitle(m_file.name)),
          m_picked(shell.settings().menuChoices("jigsaw")), m_seed(RunOptions().seedOrRandom()),
          m_crop(minCropOf(m_whole)), m_preview(m_file) {
        const int fit = piecesThatFit(m_whole.width, m_whole.height);
        if (fit < minPieces)
            throw InputError(fmt::format("{}: {}x{} pixels is too small for a jigsaw", m_file.name,
                                         m_whole.width, m_whole.height));
        m_pieces = toNumber<int>(recallNotes(shell)[countNote()])
                       .value_or(std::min(defaultPiecesOf(m_file.name), fit));

        // This screen has separate rows in place of the difficulty, and remembers the piece count for each
        // picture.
        const DifficultyRules rules = chosen().as<JigsawOptions>().rules();
        m_picked.set(&JigsawOptions::difficulty, Difficulty::Normal);
        m_picked.set(&JigsawOptions::ghost, rules.ghost);
        m_picked.set(&JigsawOptions::snap, rules.snap);
        m_picked.set(&JigsawOptions::rotate, rules.rotate);
        m_picked.unset(settingOf(&JigsawOptions::pieces));
        measure();
    }

    void handle(const ui::Event& event) override {
        if (m_leaving)
            return ui::meansBack(event) ? askToLeave(false) : void();
        if (m_prompt.handle(event) || m_exportPrompt.handle(event) || handlePointer(event))
            return;
        const auto* down = std::get_if<ui::KeyDown>(&event);
        if (m_cropsByKeys) {
            if (down != nullptr)
                cropByKey(*down);
        } else if (ui::meansBack(event)) {
            goBack();
        } else if (ui::pressed(event) == Key("pad-start")) {
            start();
        } else if (const auto* typed = std::get_if<ui::TextTyped>(&event)) {
            if (const std::optional<int> digit = toNumber<int>(typed->text))
                typeCount(m_typing && m_pieces < maxPieces ? 10 * m_pieces + *digit : *digit);
        } else if (down != nullptr && down->key == "backspace") {
            typeCount(m_pieces / 10);
        } else {
            openPastedFile(shell(), event, m_hostingMode);
        }
    }

    void update(double /*seconds*/) override {
        m_typing =
            std::exchange(m_lastFocus, controls().focus()) == controls().focus() && m_typing && !m_dragging;
        const auto asked = chosen().as<JigsawOptions>();
        m_preview.update(
            m_dragging || m_pieces != countThatFits()
                ? std::nullopt
                : std::optional(CutSettings{m_size.width, m_size.height, m_pieces, asked.cut, m_seed}));
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double rowsWidth = 390;
        const std::vector<KeyHint> cropping{
            {{"←", "→", "↑", "↓"}, "Move", {"pad-left", "pad-right", "pad-up", "pad-down"}},
            {{"−", "+"}, "Size", {"pad-lb", "pad-rb"}},
            {{"Shift"}, "With arrows: shape"},
            {{"Enter"}, "Done", {"pad-a"}}};
        const std::vector<KeyHint> choosing{hint::choose,
                                            hint::change,
                                            {{"0", "9"}, "Type a count"},
                                            {{"Enter"}, "Start", {"pad-start"}},
                                            hint::back};
        const Rect page = drawPage(canvas, shell(), controls(), m_title,
                                   "Drag on the picture to crop it, and choose how it is cut",
                                   m_cropsByKeys ? cropping : choosing, 1200, [this] { goBack(); });
        const std::string meaning = drawRows(canvas, Rect::at(page.min, {rowsWidth, page.height()}));
        drawPicture(canvas, {page.min + Vec2{rowsWidth + 28, 0}, page.max}, meaning);
        if (m_cropsByKeys)
            controls().clear();
        m_prompt.draw(canvas);
        m_exportPrompt.draw(canvas);
        if (m_leaving)
            drawQuestion(
                canvas, theme(), controls(), "Leave without starting?",
                "The crop and the title are kept only once you start.", "Leave",
                [this] { askToLeave(false); }, [this] { shell().pop(); }, "Stay");
    }

    double secondsUntilChange() const override { return isSettled() ? never : 0.04; }

    std::string summary() const override {
        const Rect& crop = m_crop.rect();
        return nlohmann::ordered_json{
            {"mode", "jigsaw"},
            {"screen", "cutting"},
            {"title", m_title},
            {"asked", m_pieces},
            {"fits", m_pieces == countThatFits()},
            {"cut_count", m_preview.count() ? nlohmann::ordered_json(*m_preview.count()) : nullptr},
            {"crop", {crop.min.x, crop.min.y, crop.max.x, crop.max.y}},
            {"asking", m_leaving},
            {"typing", m_prompt.isOpen() || m_exportPrompt.isOpen()}}
            .dump();
    }

private:
    Options chosen() const {
        Options options = m_picked.over(shell().settings().current());
        if (m_hostingMode == HostingMode::Hosted)
            options.set(&JigsawOptions::solid, false);
        return options;
    }
    std::string countNote() const { return "pieces of " + m_file.name; }

    void goBack() {
        if (m_crop.rect() != uncropped || m_title != pictureTitle(m_file.name))
            askToLeave(true);
        else
            shell().pop();
    }

    void askToLeave(bool asks) {
        m_leaving = asks;
        controls().clear();
        controls().focus(0);
    }

    bool isSettled() const {
        return !m_preview.isBusy() && (m_dragging || m_pieces != countThatFits() || m_preview.count());
    }

    /// Returns the piece count that is asked for, or else the nearest that can be cut.
    int countThatFits() const {
        const int most = chosen().as<JigsawOptions>().solid ? physics::SolidPieces::maxPieces : maxPieces;
        return std::max(std::min({m_pieces, most, piecesThatFit(m_size.width, m_size.height)}), minPieces);
    }

    void measure() {
        m_size = decodedSize(
            m_file, DecodeSettings::forJigsaw(std::clamp(m_pieces, minPieces, maxPieces), m_crop.rect()));
    }

    void setCount(int count) {
        m_pieces = count;
        m_typing = false;
        measure();
    }

    void typeCount(int count) {
        setCount(count);
        m_typing = true;
    }

    void stepCount(int by) {
        std::vector<int> counts;
        for (const Choice& choice : settingOf(&JigsawOptions::pieces).value.choices)
            counts.push_back(toNumber<int>(choice.value).value_or(minPieces));
        if (by < 0)
            std::ranges::reverse(counts);
        const auto next =
            std::ranges::find_if(counts, [&](int count) { return (count - m_pieces) * by > 0; });
        setCount(next != counts.end() ? *next : counts.back());
    }

    void stepShape(int by) {
        const auto count = static_cast<int>(cropShapes.size());
        m_shape = m_shape ? (*m_shape + by + count) % count : 0;
        const double ratio = cropShapes[*m_shape].ratio;
        m_crop.shape(ratio > 0 ? ratio * m_whole.height / m_whole.width : 1);
        measure();
    }

    bool handlePointer(const ui::Event& event) {
        constexpr double reach = 16;
        const auto inFractions = [&](Vec2 length) {
            return Vec2{length.x / m_place.width(), length.y / m_place.height()};
        };
        if (const auto* down = std::get_if<ui::PointerDown>(&event)) {
            m_cropsByKeys = false;
            m_dragging = down->button == ui::MouseButton::Left && m_place.grown(reach).contains(down->at);
            m_crop.grab(inFractions(down->at - m_place.min), inFractions({reach, reach}));
        } else if (const auto* move = std::get_if<ui::PointerMove>(&event); move != nullptr && m_dragging) {
            const Rect before = m_crop.rect();
            m_crop.drag(inFractions(move->at - m_place.min));
            if (m_crop.rect().size() != before.size())
                m_shape.reset();
        } else if (m_dragging && (std::holds_alternative<ui::PointerUp>(event) ||
                                  std::holds_alternative<ui::FocusLost>(event))) {
            m_dragging = false;
            measure();
        } else {
            return false;
        }
        return true;
    }

    void cropByKey(const ui::KeyDown& down) {
        const Vec2 size = m_crop.rect().size();
        const std::optional<Vec2> step = cropStepOf(down.key);
        if (step && !down.shift)
            m_crop.move(*step);
        else if (step)
            m_crop.resize(size + Vec2{step->x, -step->y} * 2);
        else if (down.key == "minus" || down.key == "num-minus" || down.key == "pad-lb")
            m_crop.resize(size * 0.95);
        else if (down.key == "equals" || down.key == "num-plus" || down.key == "pad-rb")
            m_crop.resize(size / 0.95);
        else if (ui::meansBack(down) || ui::pressed(down) == Key("enter") ||
                 ui::pressed(down) == Key("pad-a"))
            m_cropsByKeys = false;
        if (distance(m_crop.rect().size(), size) > 1e-9)
            m_shape.reset();
        controls().focus(controls().focus());
        measure();
    }

    OpenRequest request(HostingMode hostingMode) const {
        Options options = optionsFor(hostingMode, chosen());
        options.argument = m_file.name;
        options.set(&JigsawOptions::pieces, m_pieces);
        options.set(&JigsawOptions::title, m_title);
        options.set(&JigsawOptions::mystery, m_mystery);
        options.set(&RunOptions::seed, m_seed);
        return {.options = options, .picture = m_file, .crop = m_crop.rect()};
    }

    void start() {
        if (m_pieces != countThatFits())
            return setCount(countThatFits());
        keepNotes(shell(), {{countNote(), std::to_string(m_pieces)}});
        shell().push(openLoading(shell(), request(m_hostingMode)));
    }

    /// Returns the explanation of the highlighted row.
    std::string drawRows(Canvas& canvas, const Rect& column) {
        using S = JigsawOptions;
        constexpr double gap = 6;
        constexpr double giveWidth = 130;
        const bool fits = m_pieces == countThatFits();
        const Rect first = Rect::at(column.min, {column.width() - giveWidth - 10, 52});
        controls().button(canvas, first, fits ? "Start" : "Use " + formatCount(countThatFits()) + " pieces",
                          [this] { start(); }, {.primary = true, .textSize = 21});

        const Options shown = chosen();
        std::vector<OptionRow> rows{OptionRow::of(&S::cut), OptionRow::of(&S::ghost), OptionRow::of(&S::snap),
                                    OptionRow::of(&S::rotate)};
        if (m_hostingMode == HostingMode::Alone)
            rows.push_back(OptionRow::of(&S::solid));
        if (shown.as<S>().solid)
            rows.push_back(OptionRow::of(&EngineOptions::backend, EngineOptions::offered(true)));
        const double top = first.max.y + 14;
        const double pitch =
            std::min(58.0, (column.max.y + gap - top) / static_cast<double>(rows.size() + 4));
        Rect place = Rect::at({column.min.x, top - pitch}, {column.width(), pitch - gap});
        const auto next = [&] { return place = place.moved({0, pitch}); };

        std::string meaning;
        if (controls().choice(
                canvas, next(), "Pieces", formatCount(m_pieces) + (m_typing ? "_" : ""),
                [this](int by) { stepCount(by); }, [this] { start(); }))
            meaning =
                "Type any count from 4 to 10,000. The cut has the nearest that keeps its pieces in shape.";
        for (const OptionRow& row : rows) {
            const auto set = [this, row](const std::string& value) {
                row.setIn(m_picked, value);
                m_typing = false;
                shell().settings().keepMenuChoices("jigsaw", m_picked);
            };
            if (row.show(canvas, controls(), next(), row.valueIn(shown), set, [this] { start(); }))
                meaning = row.choiceFor(row.valueIn(shown)).meaning;
        }
        if (controls().choice(
                canvas, next(), "Mystery", m_mystery ? "On" : "Off", [this](int) { m_mystery = !m_mystery; },
                [this] { start(); }))
            meaning =
                "The picture and the title stay hidden until it is solved. Set one up for someone else.";
        if (controls().choice(
                canvas, next(), "Crop", m_shape ? cropShapes[*m_shape].label : "By hand",
                [this](int by) { stepShape(by); }, [this] { m_cropsByKeys = true; }))
            meaning = "Drag the frame or its sides. Or confirm this row, and move it without a mouse.";
        if (drawTitleRow(canvas, next()))
            meaning = "What it is called on the shelf.";
        controls().button(canvas, {{column.max.x - giveWidth, first.min.y}, {column.max.x, first.max.y}},
                          "Give away…", [this] { m_exportPrompt.open(request(HostingMode::Alone), m_title); },
                          {.enabled = fits, .textSize = 17});
        return meaning;
    }

    bool drawTitleRow(Canvas& canvas, const Rect& row) {
        const auto accept = [this](const std::string& text) { m_title = text.empty() ? m_title : text; };
        const bool highlighted = controls().add(
            {.rect = row, .press = [=, this] { m_prompt.open("Title", m_title, accept, longestTitle); }});
        controls().plate(canvas, row, highlighted);
        canvas.text("Title", {row.min.x + 16, row.centre().y}, {.colour = theme().text});
        canvas.text(
            m_title, {row.max.x - 16, row.centre().y},
            {.colour = theme().text, .bold = true, .align = Align::Right, .width = row.width() - 100});
        return highlighted;
    }

    std::string whyNoFit() const {
        if (m_pieces < minPieces || m_pieces > maxPieces)
            return "A jigsaw has 4 to 10,000 pieces";
        if (countThatFits() < piecesThatFit(m_size.width, m_size.height))
            return "A solid jigsaw has at most " + formatCount(countThatFits()) + " pieces";
        return fmt::format("{} × {} pixels are enough for {} pieces", m_size.width, m_size.height,
                           formatCount(countThatFits()));
    }

    void drawPicture(Canvas& canvas, const Rect& panel, const std::string& meaning) {
        constexpr double captionHeight = 62;
        const Rect well{panel.min, panel.max - Vec2{0, captionHeight}};
        canvas.fill(well, theme().well, 14);
        const Rect room = well.grown(-16);
        const Vec2 size{1.0 * m_whole.width, 1.0 * m_whole.height};
        m_place = Rect::around(room.centre(), size * std::min(room.width() / size.x, room.height() / size.y));
        m_preview.draw(canvas, theme(), m_place, m_crop.rect(),
                       m_cropsByKeys || m_dragging ? theme().accent : white);

        const bool fits = m_pieces == countThatFits();
        const std::optional<int> count = m_preview.count();
        const std::string line = !fits   ? whyNoFit()
                                 : count ? fmt::format("{} pieces  ·  {} × {} pixels", formatCount(*count),
                                                       m_size.width, m_size.height)
                                         : "…";
        canvas.text(
            line, {well.centre().x, well.max.y + 22},
            {.size = 19, .colour = fits ? theme().text : theme().bad, .bold = true, .align = Align::Centre});
        canvas.text(
            meaning, {well.centre().x, well.max.y + 50},
            {.size = 15, .colour = theme().dim, .align = Align::Centre, .width = well.width(), .lines = 2});
    }

    HostingMode m_hostingMode;
    PictureFile m_file;
    Size m_whole;
    Size m_size; ///< The size of the cropped picture that will be cut.
    std::string m_title;
    Options m_picked;
    std::uint64_t m_seed;
    int m_pieces = 0;
    bool m_typing = false; ///< Whether a typed digit is appended to the count, instead of replacing it.
    int m_lastFocus = 0;
    bool m_mystery = false;
    bool m_leaving = false; ///< The player is being asked whether to drop the crop and the title.

    CropFrame m_crop;
    std::optional<int> m_shape = 0; ///< The crop's index in cropShapes. Empty if it was shaped by hand.
    Rect m_place{{}, {1, 1}};       ///< Where the picture was last drawn.
    bool m_dragging = false;
    bool m_cropsByKeys = false;

    CutPreview m_preview;
    TextPrompt m_prompt{shell(), controls()};
    ExportPrompt m_exportPrompt{shell(), controls()};
};

} // namespace

std::unique_ptr<Screen> openCutting(Shell& shell, PictureFile picture, HostingMode hostingMode) {
    return std::make_unique<CuttingScreen>(shell, std::move(picture), hostingMode);
}

} // namespace tumblegrid::jigsaw
