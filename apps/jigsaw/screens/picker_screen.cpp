#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/screens/card_grid.hpp"
#include "apps/jigsaw/screens/jigsaw_screens.hpp"
#include "apps/jigsaw/screens/thumbnails.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::array sourceNames{"Built in", "My pictures", "Wallpapers", "Any folder"};
constexpr int sourceCount = static_cast<int>(sourceNames.size());

std::vector<OptionRow> cuttingRows(const JigsawOptions& picked) {
    using S = JigsawOptions;
    std::vector<OptionRow> rows{OptionRow::of(&S::pieces), OptionRow::of(&S::cut),
                                OptionRow::of(&S::difficulty), OptionRow::of(&S::rotate),
                                OptionRow::of(&S::solid)};
    if (picked.solid)
        rows.push_back(OptionRow::of(&EngineOptions::backend, EngineOptions::offered(true)));
    return rows;
}

void drawFolderIcon(Canvas& canvas, Vec2 centre, Rgba colour, bool upwards) {
    if (upwards) {
        canvas.path(std::array{centre + Vec2{-18, -2}, centre + Vec2{0, -20}, centre + Vec2{18, -2}}, colour,
                    5);
        canvas.line(centre + Vec2{0, -18}, centre + Vec2{0, 24}, colour, 5);
        return;
    }
    canvas.fill(Rect::at(centre + Vec2{-36, -28}, {32, 20}), colour.mixed(black, 0.25), 5);
    canvas.fill(Rect::at(centre + Vec2{-36, -19}, {72, 48}), colour, 6);
}

class PickerScreen : public Screen {
public:
    explicit PickerScreen(Shell& shell) : Screen(shell), m_picked(shell.settings().menuChoices("jigsaw")) {
        open(Source::BuiltIn);
    }

    void handle(const ui::Event& event) override {
        const std::optional<Key> key = ui::pressed(event);
        const auto stepSource = [&](int by) {
            open(static_cast<Source>((static_cast<int>(m_source) + by + sourceCount) % sourceCount));
        };
        if (ui::meansBack(event))
            shell().pop();
        else if (key == Key("page-down") || key == Key("pad-rb"))
            stepSource(1);
        else if (key == Key("page-up") || key == Key("pad-lb"))
            stepSource(-1);
        else if (key == Key("s") || key == Key("pad-y"))
            shell().push(openShelf(shell()));
        else if (key == Key("backspace") && !m_folder.empty())
            browse(m_folder.parent_path());
    }

    void draw(Canvas& canvas) override {
        constexpr double optionsWidth = 300;
        const Rect page =
            drawPage(canvas, shell(), widgets(), "Jigsaw",
                     m_folder.empty() ? "Choose a picture to cut" : printable(m_folder.string()),
                     {{{"Enter"}, "Start", {"pad-a"}},
                      {{"PgUp", "PgDn"}, "Source", {"pad-lb", "pad-rb"}},
                      {{"S"}, "Shelf", {"pad-y"}},
                      {{"Esc"}, "Back", {"pad-b"}}},
                     1200);
        const double right = page.max.x - optionsWidth - 32;
        m_thumbnails.collect();
        // The cards come first, so that the focus starts on one of them.
        drawCards(canvas, {page.min + Vec2{0, 56}, {right, page.max.y}});
        drawTabs(canvas, {page.min, {right, page.min.y + 42}});
        drawOptions(canvas, {{page.max.x - optionsWidth, page.min.y}, page.max});
    }

    double secondsUntilChange() const override { return m_thumbnails.isBusy() ? 0.08 : never; }

    std::string summary() const override {
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "picker"},
                                      {"source", sourceNames[static_cast<int>(m_source)]},
                                      {"cards", m_cards.size()},
                                      {"decoding", m_thumbnails.isBusy()}}
            .dump();
    }

    void uncovered() override { m_unfinished.reset(); }

private:
    enum class Source { BuiltIn, Pictures, Wallpapers, Computer };

    struct Card {
        std::string path;
        std::string label;
        bool folder = false;
    };

    void open(Source source) {
        m_source = source;
        m_folder.clear();
        m_cards.clear();
        widgets().rewind();
        if (source == Source::BuiltIn) {
            const std::vector<std::string> names = builtInPictures();
            addPictures({names.begin(), names.end()});
        } else if (source == Source::Wallpapers) {
            addPictures(systemWallpapers());
        } else {
            browse(source == Source::Pictures ? UserFolders::get().pictures : UserFolders::get().home);
        }
    }

    void browse(const std::filesystem::path& folder) {
        m_folder = folder;
        m_cards.clear();
        widgets().rewind();
        const PictureFolder listed = listPictureFolder(m_folder);
        if (m_folder.has_relative_path())
            m_cards.push_back({m_folder.parent_path(), "Up", true});
        for (const std::filesystem::path& inner : listed.folders)
            m_cards.push_back({inner, printable(inner.filename().string()), true});
        addPictures(listed.pictures);
    }

    void addPictures(const std::vector<std::filesystem::path>& files) {
        for (const std::filesystem::path& file : files)
            m_cards.push_back({file, pictureTitle(file)});
    }

    void choose(const Card& card) {
        if (card.folder)
            return browse(std::filesystem::path(card.path));
        Options options = m_picked.over(shell().settings().current());
        options.argument = card.path;
        shell().push(openLoading(shell(), {options}));
    }

    void drawTabs(Canvas& canvas, const Rect& row) {
        constexpr double gap = 10;
        const double width = (row.width() + gap) / sourceCount - gap;
        for (int index = 0; index < sourceCount; ++index) {
            const auto source = static_cast<Source>(index);
            widgets().button(canvas,
                             Rect::at(row.min + Vec2{index * (width + gap), 0}, {width, row.height()}),
                             sourceNames[index], [this, source] { open(source); },
                             {.selected = source == m_source, .textSize = 17});
        }
    }

    void drawCards(Canvas& canvas, const Rect& viewport) {
        const CardGrid grid{
            .viewport = viewport,
            .count = static_cast<int>(m_cards.size()),
            .leastWidth = m_source == Source::BuiltIn ? viewport.width() * 0.4 : 180,
            .tallestPicture = viewport.height() / 2 - 50,
            .press =
                [this](int index) {
                    if (index < std::ssize(m_cards))
                        choose(m_cards[index]);
                },
            .drawCard = [&](int index, const Rect& picture,
                            const Rect& caption) { drawCard(canvas, m_cards[index], picture, caption); }};
        m_lastCard = grid.show(canvas, widgets()).value_or(m_lastCard);
        if (m_cards.size() <= 1 && std::ranges::all_of(m_cards, &Card::folder))
            canvas.text("No pictures here", viewport.centre(),
                        {.colour = theme().dim, .align = Align::Centre});
    }

    void drawCard(Canvas& canvas, const Card& card, const Rect& picture, const Rect& caption) {
        canvas.text(card.label, caption.centre(),
                    {.size = 15, .colour = theme().text, .align = Align::Centre, .width = caption.width()});
        if (card.folder)
            return drawFolderIcon(canvas, picture.centre(), theme().dim, card.path == m_folder.parent_path());
        const Thumbnails::Thumbnail& thumbnail =
            m_thumbnails.of(card.path, static_cast<int>(picture.width() * canvas.scale()));
        if (thumbnail.texture)
            return thumbnail.texture->draw(canvas, picture);
        canvas.fill(picture, theme().well, 6);
        if (thumbnail.failed)
            canvas.text("Cannot be read", picture.centre(),
                        {.size = 15, .colour = theme().dim, .align = Align::Centre});
    }

    void drawOptions(Canvas& canvas, const Rect& column) {
        const int unfinished = unfinishedCount();
        widgets().button(canvas, Rect::at(column.min, {column.width(), 42}),
                         unfinished > 0 ? fmt::format("Shelf: {} unfinished", unfinished) : "Shelf",
                         [this] { shell().push(openShelf(shell())); },
                         {.primary = unfinished > 0, .textSize = 17});
        Rect rect = Rect::at(column.min + Vec2{0, 56}, {column.width(), 48});
        std::string meaning;
        const Options shown = m_picked.over(shell().settings().current());
        for (const OptionRow& row : cuttingRows(shown.as<JigsawOptions>())) {
            const auto set = [this, row](const std::string& value) {
                row.setIn(m_picked, value);
                shell().settings().keepMenuChoices("jigsaw", m_picked);
            };
            if (row.show(canvas, widgets(), rect, row.valueIn(shown), set,
                         [this] { widgets().focus(m_lastCard); }))
                meaning = row.choiceFor(row.valueIn(shown)).meaning;
            rect = rect.moved({0, 56});
        }
        canvas.text(meaning, rect.min + Vec2{4, 16},
                    {.size = 16, .colour = theme().dim, .width = column.width() - 8, .lines = 4});
    }

    int unfinishedCount() {
        if (!m_unfinished) {
            const std::vector<ShelfEntry> entries = listShelf(shell());
            m_unfinished = std::ranges::count(entries, false, &ShelfEntry::isSolved);
        }
        return *m_unfinished;
    }

    Options m_picked;
    Source m_source = Source::BuiltIn;
    std::filesystem::path m_folder; ///< Empty unless the cards are those of one folder.
    std::vector<Card> m_cards;
    int m_lastCard = 0; ///< Where the focus returns to from the options.
    Thumbnails m_thumbnails;
    std::optional<int> m_unfinished;
};

} // namespace

std::unique_ptr<Screen> openPicker(Shell& shell) {
    return std::make_unique<PickerScreen>(shell);
}

} // namespace tumblegrid::jigsaw
