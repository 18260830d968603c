#pragma once

#include "apps/platform/desktop/device_event.hpp"

#include <ole2.h>

#include <functional>
#include <string_view>

namespace tumblegrid::desktop {

/// Copying, pasting and dropping for a window, through OLE.
class Win32Transfer final : IDropTarget {
public:
    /// `deliver` gets whatever is pasted or dropped.
    Win32Transfer(HWND window, std::function<void(Pasted)> deliver);
    Win32Transfer(const Win32Transfer&) = delete;
    Win32Transfer& operator=(const Win32Transfer&) = delete;
    ~Win32Transfer();

    void paste() const;
    void copy(std::string_view text) const;

private:
    // The window owns this object, so references to it are not counted.
    ULONG WINAPI AddRef() override { return 1; }
    ULONG WINAPI Release() override { return 1; }
    HRESULT WINAPI QueryInterface(REFIID type, void** object) override;

    HRESULT WINAPI DragEnter(IDataObject* /*data*/, DWORD keys, POINTL at, DWORD* effect) override {
        return DragOver(keys, at, effect);
    }
    HRESULT WINAPI DragOver(DWORD keys, POINTL at, DWORD* effect) override;
    HRESULT WINAPI DragLeave() override { return S_OK; }
    HRESULT WINAPI Drop(IDataObject* data, DWORD keys, POINTL at, DWORD* effect) override;

    HWND m_window;
    std::function<void(Pasted)> m_deliver;
};

} // namespace tumblegrid::desktop
