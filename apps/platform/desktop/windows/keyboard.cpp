#include "apps/platform/desktop/windows/keyboard.hpp"

#include "apps/platform/system/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace tumblegrid::desktop {
namespace {

/// Keys with consecutive scan codes, by the symbols of a US keyboard. These are the keys that layouts change.
struct Row {
    unsigned firstCode;
    std::string_view symbols;
};
constexpr auto rows = std::to_array<Row>(
    {{0x02, "1234567890-="}, {0x10, "qwertyuiop[]"}, {0x1E, "asdfghjkl;'`"}, {0x2B, "\\zxcvbnm,./"}});

// clang-format off
/// The virtual keys of Key::names from "space" to "down".
constexpr auto editingKeys = std::to_array<unsigned>({
    VK_SPACE, VK_RETURN, VK_BACK, VK_TAB, VK_PRIOR, VK_NEXT, VK_END, VK_HOME, VK_INSERT, VK_DELETE,
    VK_ADD, VK_SUBTRACT, VK_MULTIPLY, VK_DIVIDE, VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN});
/// Those from "escape" to "menu".
constexpr auto controlKeys = std::to_array<unsigned>({
    VK_ESCAPE, VK_LCONTROL, VK_LSHIFT, VK_LMENU, VK_LWIN, VK_RCONTROL, VK_RSHIFT, VK_RMENU, VK_RWIN, VK_APPS});
/// The scan codes of the number pad's digits.
constexpr auto padDigits = std::to_array<unsigned>({0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49});
// clang-format on
static_assert(Key("space").index() + editingKeys.size() == Key("num-0").index());
static_assert(Key("escape").index() + controlKeys.size() == Key("left-bracket").index());

/// Finds a value in a list that stands for the keys from `first` on.
template <class List, class Value>
std::optional<Key> keyIn(const List& list, Value value, Key first) {
    const auto found = std::ranges::find(list, value);
    return found != list.end() ? Key::at(first.index() + static_cast<int>(found - list.begin()))
                               : std::nullopt;
}

std::optional<Key> keyOfSymbol(wchar_t symbol) {
    const wchar_t small =
        symbol >= L'A' && symbol <= L'Z' ? static_cast<wchar_t>(symbol - L'A' + L'a') : symbol;
    const auto letter = keyIn(std::string_view("abcdefghijklmnopqrstuvwxyz0123456789"), small, "a");
    return letter ? letter : keyIn(std::string_view("[];,.'/\\`=-"), small, "left-bracket");
}

/// What a key types in the present layout, or would after a space if it is a dead key.
wchar_t symbolAt(unsigned code, bool shifted) {
    constexpr UINT leavesDeadKeysAlone = 4;
    std::array<BYTE, 256> held{};
    held[VK_SHIFT] = shifted ? 0x80 : 0;
    std::array<wchar_t, 8> text{};
    ToUnicode(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), code, held.data(), text.data(), text.size(),
              leavesDeadKeysAlone);
    return text[0];
}

std::optional<Key> symbolKeyAt(unsigned code) {
    for (const auto& [first, symbols] : rows)
        if (code - first < symbols.size())
            return keyOfSymbol(static_cast<wchar_t>(symbols[code - first]));
    return std::nullopt;
}

std::optional<Key> otherKey(unsigned virtualKey, unsigned code, bool extended) {
    constexpr unsigned rightShiftCode = 0x36;
    // With Num Lock off the number pad sends arrows, which only this flag tells from the real ones.
    if (const std::optional<Key> digit = keyIn(padDigits, code, "num-0"); digit && !extended)
        return digit;
    if (virtualKey == VK_SHIFT)
        return code == rightShiftCode ? Key("right-shift") : Key("left-shift");
    if (virtualKey == VK_CONTROL || virtualKey == VK_MENU)
        virtualKey = (virtualKey == VK_CONTROL ? VK_LCONTROL : VK_LMENU) + (extended ? 1 : 0);
    if (virtualKey >= VK_F1 && virtualKey <= VK_F15)
        return Key::at(Key("f1").index() + static_cast<int>(virtualKey - VK_F1));
    if (virtualKey == VK_PAUSE)
        return Key("pause");
    const std::optional<Key> control = keyIn(controlKeys, virtualKey, "escape");
    return control ? control : keyIn(editingKeys, virtualKey, "space");
}

/// AltGr sends a left Ctrl that nobody pressed, just before its own message and with the same time.
bool beginsAltGr(const MSG& message) {
    MSG next{};
    return message.wParam == VK_CONTROL &&
           PeekMessageW(&next, message.hwnd, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != FALSE &&
           next.wParam == VK_MENU && (HIWORD(next.lParam) & KF_EXTENDED) != 0 && next.time == message.time;
}

} // namespace

void Win32Keyboard::readLayout() {
    m_layout = {};
    for (const auto& [first, symbols] : rows)
        for (unsigned code = first; code < first + symbols.size(); ++code) {
            wchar_t plain = symbolAt(code, false);
            const std::optional<Key> symbol =
                keyOfSymbol(plain) ? keyOfSymbol(plain) : keyOfSymbol(symbolAt(code, true));
            CharUpperBuffW(&plain, 1);
            m_layout.learn(*symbolKeyAt(code), symbol, plain != 0 ? utf8Of({&plain, 1}) : "");
        }
}

void Win32Keyboard::onMessage(const MSG& message, std::deque<DeviceEvent>& events) {
    switch (message.message) {
    case WM_INPUTLANGCHANGE:
        readLayout();
        events.emplace_back(Notice::NewLayout);
        break;
    case WM_CHAR:
        onCharacter(static_cast<wchar_t>(message.wParam), events);
        break;
    case WM_KEYDOWN:
    case WM_KEYUP:
    case WM_SYSKEYDOWN:
    case WM_SYSKEYUP:
        onKey(message, events);
        break;
    default:
        break;
    }
}

void Win32Keyboard::onKey(const MSG& message, std::deque<DeviceEvent>& events) {
    // Windows has queued the key's text behind it, and the text must come first.
    for (MSG text{};
         PeekMessageW(&text, message.hwnd, WM_CHAR, WM_CHAR, PM_REMOVE | PM_QS_POSTMESSAGE) != FALSE &&
         text.message == WM_CHAR;)
        onCharacter(static_cast<wchar_t>(text.wParam), events);

    const unsigned flags = HIWORD(message.lParam);
    const unsigned code = LOBYTE(flags);
    const bool extended = (flags & KF_EXTENDED) != 0;
    const bool down = (flags & KF_UP) == 0;
    if (const std::optional<Key> place = extended ? std::nullopt : symbolKeyAt(code)) {
        // Shortcuts do not tell + from =, which share a key in many layouts.
        const wchar_t typed = symbolAt(code, GetKeyState(VK_SHIFT) < 0);
        const Key symbol = keyOfSymbol(typed == L'+' ? L'=' : typed).value_or(m_layout.nameAt(*place));
        events.emplace_back(KeyChange{*place, down, keyboard, symbol});
    } else if (message.wParam == VK_SHIFT && !down) {
        // While both are held, Windows reports only the later release.
        events.emplace_back(KeyChange{"left-shift", false});
        events.emplace_back(KeyChange{"right-shift", false});
    } else if (const auto key = otherKey(static_cast<unsigned>(message.wParam), code, extended);
               key && !beginsAltGr(message)) {
        events.emplace_back(KeyChange{*key, down});
    }
}

void Win32Keyboard::onCharacter(wchar_t unit, std::deque<DeviceEvent>& events) {
    m_typed += unit;
    if (IS_HIGH_SURROGATE(unit))
        return;
    if (unit >= L' ' && unit != 0x7F)
        events.emplace_back(TextTyped{utf8Of(m_typed)});
    m_typed.clear();
}

} // namespace tumblegrid::desktop
