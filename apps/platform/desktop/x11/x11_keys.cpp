// The keyboard part of X11, needed because SFML 2.5 knows keys only by Latin symbols. x11.cpp has the rest of
// the class.

#include "apps/platform/desktop/x11/x11.hpp"

#include "apps/platform/desktop/x11/x11_errors.hpp"

#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

// The X headers come last, because of their macros.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace tumblegrid::desktop {
namespace {

// clang-format off
/// The symbols of Key::names from "escape" to "down".
constexpr auto namedSymbols = std::to_array<KeySym>({
    XK_Escape, XK_Control_L, XK_Shift_L, XK_Alt_L, XK_Super_L, XK_Control_R, XK_Shift_R, XK_Alt_R, XK_Super_R, XK_Menu,
    XK_bracketleft, XK_bracketright, XK_semicolon, XK_comma, XK_period, XK_apostrophe, XK_slash, XK_backslash,
    XK_grave, XK_equal, XK_minus, XK_space, XK_Return, XK_BackSpace, XK_Tab,
    XK_Prior, XK_Next, XK_End, XK_Home, XK_Insert, XK_Delete,
    XK_KP_Add, XK_KP_Subtract, XK_KP_Multiply, XK_KP_Divide, XK_Left, XK_Right, XK_Up, XK_Down});
// clang-format on
static_assert(Key("escape").index() + namedSymbols.size() == Key("num-0").index());

std::optional<Key> keyOfSymbol(KeySym symbol) {
    struct Run {
        KeySym first;
        KeySym last;
        Key key;
    };
    constexpr auto runs = std::to_array<Run>({{XK_a, XK_z, "a"},
                                              {XK_A, XK_Z, "a"},
                                              {XK_0, XK_9, "0"},
                                              {XK_KP_0, XK_KP_9, "num-0"},
                                              {XK_F1, XK_F15, "f1"},
                                              {XK_KP_Enter, XK_KP_Enter, "enter"},
                                              {XK_Pause, XK_Pause, "pause"}});
    for (const auto& [first, last, key] : runs)
        if (symbol >= first && symbol <= last)
            return Key::at(key.index() + static_cast<int>(symbol - first));
    const auto* found = std::ranges::find(namedSymbols, symbol);
    return found != namedSymbols.end()
               ? Key::at(Key("escape").index() + static_cast<int>(found - namedSymbols.begin()))
               : std::nullopt;
}

/// Whether the key is a letter, a digit or punctuation: the symbols that layouts move about.
bool movesWithLayout(Key key) {
    return key.index() < Key("escape").index() ||
           (key.index() >= Key("left-bracket").index() && key.index() < Key("space").index());
}

/// XKB names a key by its row and column, from the bottom left: AB03 is where a US keyboard has C.
std::optional<Key> placeOfXkbName(std::string_view name) {
    constexpr std::array<std::string_view, 4> rows{"zxcvbnm,./", "asdfghjkl;'", "qwertyuiop[]",
                                                   "1234567890-="};
    if (name == "TLDE" || name == "BKSL")
        return name == "TLDE" ? Key("grave") : Key("backslash");
    if (name[0] != 'A' || name[1] < 'B' || name[1] > 'E')
        return std::nullopt;
    const std::string_view row = rows[name[1] - 'B'];
    const auto column = static_cast<std::size_t>((name[2] - '0') * 10 + name[3] - '1');
    return column < row.size() ? keyOfSymbol(row[column]) : std::nullopt;
}

std::string printOfSymbol(KeySym symbol) {
    std::array<char, 8> text{};
    if (xkb_keysym_to_utf8(xkb_keysym_to_upper(static_cast<xkb_keysym_t>(symbol)), text.data(), text.size()) >
        0)
        return text.data();
    // A dead key types nothing by itself, and has a name such as dead_acute.
    const char* name = XKeysymToString(symbol);
    const std::string words = name != nullptr ? name : "";
    return words.substr(words.find('_') + 1);
}

} // namespace

void X11::readLayout() {
    XkbDescPtr keyboardMap = XkbGetMap(m_display.get(), 0, XkbUseCoreKbd);
    const bool named =
        keyboardMap != nullptr && XkbGetNames(m_display.get(), XkbKeyNamesMask, keyboardMap) == Success;
    m_layout = {};
    std::array<std::optional<Key>, 256> symbols;
    for (unsigned code = 0; code < symbols.size(); ++code) {
        // Takes the first known symbol, plain or shifted, of the first layout or else the second. With
        // "ru,us" every letter key has a Latin symbol.
        XKeyEvent key{.display = m_display.get(), .keycode = code};
        for (int column = 0; column < 4 && !symbols[code]; ++column)
            symbols[code] = keyOfSymbol(XLookupKeysym(&key, column));
        const bool placed =
            named && code <= keyboardMap->max_key_code && (!symbols[code] || movesWithLayout(*symbols[code]));
        m_places[code] =
            placed ? placeOfXkbName({keyboardMap->names->keys[code].name, XkbKeyNameLength}) : std::nullopt;
        if (m_places[code])
            m_layout.learn(*m_places[code], symbols[code], printOfSymbol(XLookupKeysym(&key, 0)));
    }
    // The other keys get their place from their symbol, so that a Caps Lock remapped to Esc acts as Esc.
    for (std::size_t code = 0; code < symbols.size(); ++code)
        if (!m_places[code] && symbols[code])
            m_places[code] = m_layout.placeOf(*symbols[code]);
    XkbFreeKeyboard(keyboardMap, 0, True);
}

std::string X11::textOf(KeySym symbol) {
    const auto typed = static_cast<xkb_keysym_t>(symbol);
    if (!m_compose && (symbol == XK_Multi_key || (symbol >= XK_dead_grave && symbol <= XK_dead_greek))) {
        const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                                   xkb_context_unref);
        // Nearly every locale uses this compose table.
        const std::shared_ptr<xkb_compose_table> table(
            xkb_compose_table_new_from_locale(context.get(), "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS),
            xkb_compose_table_unref);
        if (table)
            m_compose = {xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS),
                         xkb_compose_state_unref};
    }
    std::array<char, 32> text{};
    if (m_compose && xkb_compose_state_feed(m_compose.get(), typed) == XKB_COMPOSE_FEED_ACCEPTED &&
        xkb_compose_state_get_status(m_compose.get()) != XKB_COMPOSE_NOTHING)
        xkb_compose_state_get_utf8(m_compose.get(), text.data(), text.size());
    else
        xkb_keysym_to_utf8(typed, text.data(), text.size());
    const auto first = static_cast<unsigned char>(text[0]);
    return first < ' ' || first == 0x7F ? "" : text.data();
}

std::deque<DeviceEvent> X11::takeEvents() {
    std::deque<DeviceEvent> events;
    requeueIntercepted();
    while (XPending(m_display.get()) > 0) {
        XEvent event{};
        XNextEvent(m_display.get(), &event);
        m_clipboard->onEvent(event);
        if (event.type == DestroyNotify) {
            loseDisplay();
        } else if (event.type == Expose) {
            events.emplace_back(Notice::Exposed);
        } else if (event.type == MappingNotify && event.xmapping.request == MappingKeyboard) {
            XRefreshKeyboardMapping(&event.xmapping);
            readLayout();
            events.emplace_back(Notice::NewLayout);
        } else if (event.type == KeyPress || event.type == KeyRelease) {
            KeySym typed = NoSymbol;
            XLookupString(&event.xkey, nullptr, 0, &typed, nullptr);
            if (event.type == KeyPress && (event.xkey.state & (ControlMask | Mod1Mask | Mod4Mask)) == 0)
                if (std::string text = textOf(typed); !text.empty())
                    events.emplace_back(TextTyped{std::move(text)});
            if (!m_places.at(event.xkey.keycode))
                continue;
            const Key place = *m_places[event.xkey.keycode];
            // Shortcuts do not tell + from =, which share a key in many layouts.
            const Key symbol =
                keyOfSymbol(typed == XK_plus ? XK_equal : typed).value_or(m_layout.nameAt(place));
            events.emplace_back(KeyChange{place, event.type == KeyPress, keyboard, symbol});
        } else if (std::optional<Pasted> pasted = m_transfer->onEvent(event)) {
            events.emplace_back(std::move(*pasted));
        }
    }
    return events;
}

} // namespace tumblegrid::desktop
