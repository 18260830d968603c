#pragma once

#include "apps/jigsaw/screens/thumbnails.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// Where a picture is chosen, and how it is to be cut.
class PickerScreen : public Screen {
public:
    explicit PickerScreen(Shell& shell);

    void handle(const ui::Event& event) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override { return m_thumbnails.isBusy() ? 0.08 : never; }
    std::string summary() const override;
    void uncovered() override { m_unfinished.reset(); }

private:
    enum class Source { BuiltIn, Pictures, Wallpapers, Computer };

    struct Card {
        std::string path;
        std::string label;
        bool folder = false;
    };

    void open(Source source);
    void browse(const std::filesystem::path& folder);
    void addPictures(const std::vector<std::filesystem::path>& files);
    void choose(const Card& card);
    void openShelf();
    void drawTabs(Canvas& canvas, const Rect& row);
    void drawCards(Canvas& canvas, const Rect& viewport);
    void drawCard(Canvas& canvas, const Card& card, const Rect& picture, const Rect& caption);
    void drawOptions(Canvas& canvas, const Rect& column);
    int unfinishedCount();

    Options m_picked;
    Source m_source = Source::BuiltIn;
    std::filesystem::path m_folder; ///< Empty unless the cards are those of one folder.
    std::vector<Card> m_cards;
    int m_lastCard = 0; ///< Where the focus returns to from the options.
    bool m_rewind = false;
    Thumbnails m_thumbnails;
    std::optional<int> m_unfinished;
};

} // namespace tumblegrid::jigsaw
