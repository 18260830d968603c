// The least that an SFML program can do, for the window benchmark to measure start-up against.

#include <SFML/Graphics/RenderWindow.hpp>

int main() {
    sf::RenderWindow window(sf::VideoMode(1280, 720), "Bare");
    window.clear();
    window.display();
}
