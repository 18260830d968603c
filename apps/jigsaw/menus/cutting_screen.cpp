#include "apps/jigsaw/crop_frame.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/cut_preview.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <iterator>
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

void setRules(Options& options, const DifficultyRules& rules) {
    options.set(&JigsawOptions::ghost, rules.ghost);
    options.set(&JigsawOptions::snap, rules.snap);
    options.set(&JigsawOptions::rotate, rules.rotate);
}

/// Returns what was last picked on this screen, which has a row for each rule that a difficulty sets. A
/// difficulty in the settings only gives those rows their first values, so a hard one cannot force rotation.
Options rememberedCut(const Settings& settings) {
    Options picked = settings.menuChoices("jigsaw");
    setRules(picked, picked.over(settings.current()).as<JigsawOptions>().rules());
    picked.set(&JigsawOptions::difficulty, Difficulty::Normal);
    picked.unset(settingOf(&JigsawOptions::pieces)); // Each picture has a count of its own.
    return picked;
}

/// One row for the three rules that a difficulty sets.
OptionRow difficultyRow() {
    using S = JigsawOptions;
    OptionRow row = OptionRow::of(&S::difficulty);
    row.settings = {&settingOf(&S::ghost), &settingOf(&S::snap), &settingOf(&S::rotate)};
    for (int level = 0; Choice & each : row.choices) {
        Options options;
        setRules(options, rulesOf(static_cast<Difficulty>(level++)));
        each.value = row.valueIn(options);
    }
    return row;
}

class CuttingScreen : public Screen {
public:
    CuttingScreen(Shell& shell, PictureFile file, HostingMode hostingMode)
        : Screen(shell), m_hostingMode(hostingMode), m_file(std::move(file)),
          m_whole(decodedSize(m_file, DecodeSettings::forJigsaw(100))), m_title(pictureTitle(m_file.name)),
          m_picked(rememberedCut(shell.settings())), m_seed(RunOptions().seedOrRandom()),
          m_crop(minCropOf(m_whole)), m_preview(m_file) {
        const int fit = piecesThatFit(m_whole.width, m_whole.height);
        if (fit < minPieces)
            throw InputError(
                tr("{}: {}x{} pixels is too small for a jigsaw", m_file.name, m_whole.width, m_whole.height));
        m_pieces = toNumber<int>(recallNotes(shell)[countNote()])
                       .value_or(std::min(defaultPiecesOf(m_file.name), fit));
        measure();
    }

    void handle(const ui::Event& event) override {
        if (handlePointer(event))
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
        m_preview.update(m_dragging || !fits() ? std::nullopt
                                               : std::optional(CutSettings{m_size.width, m_size.height,
                                                                           m_pieces, asked.cut, m_seed}));
    }

    void draw(Ui& ui) override {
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
        m_meaning.clear();
        ui.show(page({.title = m_title,
                      .subtitle = tr("Drag on the picture to crop it, and choose how it is cut"),
                      .hints = m_cropsByKeys ? cropping : choosing,
                      .width = 1200,
                      .goBack = [this] { goBack(); }},
                     row({choices().width(390), preview().grow()}, 28)));
        // With no controls, the arrows and Enter come to handle().
        if (m_cropsByKeys)
            controls().clear();
    }

    void uncovered() override {
        if (std::exchange(m_dialog, OpenDialog::None) == OpenDialog::Question)
            controls().focus(0);
    }

    double secondsUntilChange() const override { return isSettled() ? never : 0.04; }

    std::string summary() const override {
        const Rect& crop = m_crop.rect();
        return nlohmann::ordered_json{
            {"mode", "jigsaw"},
            {"screen", "cutting"},
            {"title", m_title},
            {"asked", m_pieces},
            {"fits", fits()},
            {"cut_count", m_preview.count() ? nlohmann::ordered_json(*m_preview.count()) : nullptr},
            {"crop", {crop.min.x, crop.min.y, crop.max.x, crop.max.y}},
            {"asking", m_dialog == OpenDialog::Question},
            {"typing", m_dialog == OpenDialog::Prompt}}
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
        if (m_crop.rect() == uncropped && m_title == pictureTitle(m_file.name))
            return shell().pop();
        m_dialog = OpenDialog::Question;
        confirm(shell(),
                {tr("Leave without starting?"), tr("The crop and the title are kept only once you start."),
                 tr("Leave"), tr("Stay")},
                [this] { shell().pop(); });
    }

    void askTitle() {
        m_dialog = OpenDialog::Prompt;
        prompt(shell(), {tr("Title"), m_title, longestTitle},
               [this](const std::string& typed) { m_title = typed.empty() ? m_title : typed; });
    }

    void giveAway() {
        m_dialog = OpenDialog::Prompt;
        askToExport(shell(), request(HostingMode::Alone), m_title);
    }

    bool fits() const { return m_pieces == countThatFits(); }

    bool isSettled() const { return !m_preview.isBusy() && (m_dragging || !fits() || m_preview.count()); }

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
        controls().awaitLayout();
        measure();
    }

    OpenRequest request(HostingMode hostingMode) const {
        Options options = chosen();
        options.argument = m_file.name;
        options.set(&JigsawOptions::pieces, m_pieces);
        options.set(&JigsawOptions::title, m_title);
        options.set(&JigsawOptions::mystery, m_mystery);
        options.set(&RunOptions::seed, m_seed);
        return {.options = options, .picture = m_file, .crop = m_crop.rect(), .hostingMode = hostingMode};
    }

    void start() {
        if (!fits())
            return setCount(countThatFits());
        keepNotes(shell(), {{countNote(), std::to_string(m_pieces)}});
        shell().push(openLoading(shell(), request(m_hostingMode)));
    }

    /// A row whose `meaning`, in English, shows under the picture while it is highlighted.
    Widget explained(const Widget& line, const std::string& meaning) {
        return line.whenHighlighted([this, meaning] { m_meaning = tr(meaning); }).grow(1, 44);
    }

    Widget optionRow(const OptionRow& option) {
        const auto set = [this, option](const std::string& to) {
            option.setIn(m_picked, to);
            m_typing = false;
            shell().settings().keepMenuChoices("jigsaw", m_picked);
        };
        const std::string value = option.valueIn(chosen());
        return explained(option.widget(shell(), value, set, [this] { start(); }),
                         option.choiceFor(value).meaning);
    }

    Widgets moreRows() {
        using S = JigsawOptions;
        const Widget mystery = choice(
            tr("Mystery"), m_mystery ? tr("On") : tr("Off"), [this](int) { m_mystery = !m_mystery; },
            [this] { start(); });
        const Widget crop = choice(
            tr("Crop"), m_shape ? tr(cropShapes[*m_shape].label) : tr("By hand"),
            [this](int by) { stepShape(by); }, [this] { m_cropsByKeys = true; });
        const Widget title = textRow(tr("Title"), m_title, [this] { askTitle(); });
        return {
            optionRow(OptionRow::of(&S::ghost)),
            optionRow(OptionRow::of(&S::snap)),
            optionRow(OptionRow::of(&S::rotate)),
            when(m_hostingMode == HostingMode::Alone, optionRow(OptionRow::of(&S::solid))),
            when(chosen().as<S>().solid,
                 optionRow(OptionRow::of(&EngineOptions::backend, EngineOptions::offered(true)))),
            explained(
                mystery,
                "The picture and the title stay hidden until it is solved. Set one up for someone else."),
            explained(crop, "Drag the frame or its sides. Or confirm this row, and move it without a mouse."),
            explained(title, "What it is called on the shelf.")};
    }

    Widget choices() {
        const Callback begin = [this] { start(); };
        const Widget pieces = choice(
            tr("Pieces"), formatCount(m_pieces) + (m_typing ? "_" : ""), [this](int by) { stepCount(by); },
            begin);
        std::vector<std::string> changed;
        for (const auto& [isOn, name] :
             {std::pair(chosen().as<JigsawOptions>().solid, "Solid"), {m_mystery, "Mystery"}})
            if (isOn)
                changed.push_back(tr(name));
        Widgets lines{
            explained(
                pieces,
                "Type any count from 4 to 10,000. The cut has the nearest that keeps its pieces in shape."),
            optionRow(OptionRow::of(&JigsawOptions::cut)), optionRow(difficultyRow()),
            moreRow(m_showsMore, changed).grow(1, 44)};
        if (m_showsMore)
            std::ranges::move(moreRows(), std::back_inserter(lines));

        // The button for giving lies beside Start, but is a layer of its own, so that Tab reaches it last.
        constexpr double giveWidth = 130;
        const Widget go = button(fits() ? tr("Start") : tr("Use {} pieces", formatCount(countThatFits())),
                                 begin, {.primary = true, .size = ButtonSize::Large});
        const Widget give = button(tr("Give away…"), [this] { giveAway(); }, {.enabled = fits()});
        return layers({column({go.padded({}, {giveWidth + 10, 0}), column(lines, 6).grow()}, 12),
                       give.width(giveWidth).minHeight(56).right().top()});
    }

    std::string describeCut() const {
        const std::string most = formatCount(countThatFits());
        if (const std::optional<int> count = m_preview.count(); fits())
            return count
                       ? tr("{} pieces  ·  {} × {} pixels", formatCount(*count), m_size.width, m_size.height)
                       : "…";
        if (m_pieces < minPieces || m_pieces > maxPieces)
            return tr("A jigsaw has 4 to 10,000 pieces");
        if (countThatFits() < piecesThatFit(m_size.width, m_size.height))
            return tr("A solid jigsaw has at most {} pieces", most);
        return tr("{} × {} pixels are enough for {} pieces", m_size.width, m_size.height, most);
    }

    Widget preview() {
        const Widget picture = painted([this](Ui& ui, const Rect& well) {
            ui.canvas.fill(well, ui.theme.well, 14);
            m_place = fittedIn({1.0 * m_whole.width, 1.0 * m_whole.height}, well.grown(-16));
            m_preview.draw(ui, m_place, m_crop.rect(), m_cropsByKeys || m_dragging ? ui.theme.accent : white);
        });
        return column(
            {picture.grow(),
             text(describeCut(), style::control.strong().centred().in(fits() ? &Theme::text : &Theme::bad)),
             textArea([this] { return m_meaning; }, style::note.centred().wrapped(2))},
            6);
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
    bool m_showsMore = false;
    OpenDialog m_dialog = OpenDialog::None;
    std::string m_meaning; ///< The explanation of the highlighted row.

    CropFrame m_crop;
    std::optional<int> m_shape = 0; ///< The crop's index in cropShapes. Empty if it was shaped by hand.
    Rect m_place{{}, {1, 1}};       ///< Where the picture was last drawn.
    bool m_dragging = false;
    bool m_cropsByKeys = false;

    CutPreview m_preview;
};

} // namespace

std::unique_ptr<Screen> openCutting(Shell& shell, PictureFile picture, HostingMode hostingMode) {
    return std::make_unique<CuttingScreen>(shell, std::move(picture), hostingMode);
}

} // namespace tumblegrid::jigsaw
