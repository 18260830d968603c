#include "apps/ui/audio/device.hpp"

#include <AL/alc.h>
#include <dlfcn.h>

#include <cstdlib>

namespace tumblegrid::inline ui::sound_device {
namespace {

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

/// ALSA has no variable for this. OpenAL loads it at run time, if it is there, and so do we.
void silenceAlsa() {
    using Handler = decltype(&ignoreAlsaError);
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (void* setHandler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreAlsaError);
}

} // namespace

void silenceLogs() {
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    setenv("PIPEWIRE_DEBUG", "0", 0);
}

bool exists() {
    silenceAlsa();
    ALCdevice* device = alcOpenDevice(nullptr);
    if (device != nullptr)
        alcCloseDevice(device);
    return device != nullptr;
}

void setResting(bool resting) {
    ALCdevice* device = alcGetContextsDevice(alcGetCurrentContext());
    if (device == nullptr || !alcIsExtensionPresent(device, "ALC_SOFT_pause_device"))
        return;
    void* call = alcGetProcAddress(device, resting ? "alcDevicePauseSOFT" : "alcDeviceResumeSOFT");
    reinterpret_cast<void (*)(ALCdevice*)>(call)(device);
}

} // namespace tumblegrid::inline ui::sound_device
