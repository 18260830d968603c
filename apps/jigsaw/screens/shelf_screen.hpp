#pragma once

#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/jigsaw/shelf/shelf.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// The player's jigsaws. Any trouble with their files is shown as a warning.
std::vector<ShelfEntry> listShelf(Shell& shell);

/// The stored jigsaws, to go on with or to throw away.
class ShelfScreen : public Screen {
public:
    explicit ShelfScreen(Shell& shell) : Screen(shell), m_entries(listShelf(shell)) {}

    void handle(const ui::Event& event) override;
    void draw(Canvas& canvas) override;
    std::string summary() const override;
    void uncovered() override { reload(); }

private:
    void reload();
    void askToDiscard(std::optional<int> index);
    void discard();
    void drawEntry(Canvas& canvas, int index, const Rect& picture, const Rect& caption);

    std::vector<ShelfEntry> m_entries;
    std::map<int, PictureTexture> m_textures;
    std::optional<int> m_focused;
    std::optional<int> m_discarding; ///< The one that the player is being asked about.
};

} // namespace tumblegrid::jigsaw
