#include "apps/platform/desktop/windows/transfer.hpp"

#include "apps/platform/system/windows/win32.hpp"

#include <glib.h>
#include <shellapi.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

namespace tumblegrid::desktop {
namespace {

/// Passes the memory of one format to `read`, and returns its result. Empty if the format is not on offer.
template <class Read>
std::string readFormat(IDataObject& data, UINT format, Read read) {
    FORMATETC wanted{static_cast<CLIPFORMAT>(format), nullptr, DVASPECT_CONTENT, -1, TYMED_HGLOBAL};
    STGMEDIUM medium{};
    if (FAILED(data.GetData(&wanted, &medium)))
        return {};
    std::string result = GlobalSize(medium.hGlobal) <= Pasted::maxBytes ? read(medium.hGlobal) : "";
    ReleaseStgMedium(&medium);
    return result;
}

std::string bytesIn(HGLOBAL memory) {
    const void* start = GlobalLock(memory);
    std::string bytes(static_cast<const char*>(start), start != nullptr ? GlobalSize(memory) : 0);
    GlobalUnlock(memory);
    return bytes;
}

std::string textIn(HGLOBAL memory) {
    const std::string bytes = bytesIn(memory);
    std::wstring text(bytes.size() / sizeof(wchar_t), L'\0');
    std::memcpy(text.data(), bytes.data(), text.size() * sizeof(wchar_t));
    return utf8Of(text.substr(0, text.find(L'\0')));
}

std::string urisIn(HGLOBAL memory) {
    auto* files = static_cast<HDROP>(memory);
    std::string uris;
    for (UINT index = 0, count = DragQueryFileW(files, ~0U, nullptr, 0); index < count; ++index) {
        const auto fill = [&](wchar_t* path, DWORD size) { return DragQueryFileW(files, index, path, size); };
        g_autofree char* uri = g_filename_to_uri(utf8Of(pathFrom(fill)).c_str(), nullptr, nullptr);
        uris += uri != nullptr ? uri + std::string("\r\n") : "";
    }
    return uris;
}

/// A device-independent bitmap is a BMP file without its first header, which says where the pixels begin.
std::string bitmapFileIn(HGLOBAL memory) {
    const std::string bitmap = bytesIn(memory);
    BITMAPINFOHEADER info{};
    std::memcpy(&info, bitmap.data(), std::min(sizeof info, bitmap.size()));
    const DWORD masks = info.biCompression == BI_BITFIELDS && info.biSize == sizeof info ? 3 : 0;
    const DWORD colours =
        info.biClrUsed == 0 && info.biBitCount <= 8 ? 1U << info.biBitCount : info.biClrUsed;
    const BITMAPFILEHEADER file{.bfType = 'B' | 'M' << 8,
                                .bfSize = static_cast<DWORD>(sizeof file + bitmap.size()),
                                .bfOffBits = DWORD{sizeof file} + info.biSize + 4 * (masks + colours)};
    return std::string(reinterpret_cast<const char*>(&file), sizeof file) + bitmap;
}

Pasted contentsOf(IDataObject& data) {
    Pasted pasted{.text = readFormat(data, CF_HDROP, urisIn)};
    if (!pasted.text.empty())
        return pasted;
    pasted.text = readFormat(data, CF_UNICODETEXT, textIn);
    pasted.picture = readFormat(data, RegisterClipboardFormatW(L"PNG"), bytesIn);
    if (pasted.picture.empty())
        pasted.picture = readFormat(data, CF_DIB, bitmapFileIn);
    return pasted;
}

} // namespace

Win32Transfer::Win32Transfer(HWND window, std::function<void(Pasted)> deliver)
    : m_window(window), m_deliver(std::move(deliver)) {
    OleInitialize(nullptr);
    RegisterDragDrop(window, this);
}

Win32Transfer::~Win32Transfer() {
    RevokeDragDrop(m_window);
    OleUninitialize();
}

void Win32Transfer::paste() const {
    IDataObject* data = nullptr;
    m_deliver(SUCCEEDED(OleGetClipboard(&data)) ? contentsOf(*data) : Pasted{});
    if (data != nullptr)
        data->Release();
}

void Win32Transfer::copy(std::string_view text) const {
    // Clipboard managers open it for a moment after each change.
    for (int tries = 0; tries < 20 && OpenClipboard(m_window) == FALSE; ++tries)
        Sleep(5);
    const std::wstring wide = wideOf(text);
    const std::size_t size = (wide.size() + 1) * sizeof(wchar_t);
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, size);
    if (void* start = GlobalLock(memory))
        std::memcpy(start, wide.c_str(), size);
    GlobalUnlock(memory);
    if (EmptyClipboard() == FALSE || SetClipboardData(CF_UNICODETEXT, memory) == nullptr)
        GlobalFree(memory);
    CloseClipboard();
}

HRESULT Win32Transfer::QueryInterface(REFIID type, void** object) {
    *object = type == __uuidof(IUnknown) || type == __uuidof(IDropTarget) ? static_cast<IDropTarget*>(this)
                                                                          : nullptr;
    return *object != nullptr ? S_OK : E_NOINTERFACE;
}

// Never a move, after which the source would delete the file.
HRESULT Win32Transfer::DragOver(DWORD /*keys*/, POINTL /*at*/, DWORD* effect) {
    *effect &= (*effect & DROPEFFECT_COPY) != 0 ? DROPEFFECT_COPY : DROPEFFECT_LINK;
    return S_OK;
}

HRESULT Win32Transfer::Drop(IDataObject* data, DWORD keys, POINTL at, DWORD* effect) {
    Pasted pasted = contentsOf(*data);
    pasted.dropped = true;
    m_deliver(std::move(pasted));
    return DragOver(keys, at, effect);
}

} // namespace tumblegrid::desktop
