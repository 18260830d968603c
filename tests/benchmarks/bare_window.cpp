// The least that an SFML program can do, for the window benchmark to measure start-up against.

#include "apps/platform/desktop/sfml.hpp"

int main() {
    sf::RenderWindow window(tumblegrid::desktop::sfml::videoMode({1280, 720}), "Bare");
    window.clear();
    window.display();
}
