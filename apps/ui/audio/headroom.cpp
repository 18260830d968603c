#include "apps/ui/audio/headroom.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

constexpr std::size_t blockFrames = synth::sampleRate / 100;
/// A device starts a sound at its next update, so the earlier of two may be this much younger than it seems.
constexpr double startJitter = 0.03;
constexpr double fullScale = 0.97;

} // namespace

void Headroom::admit(synth::Stereo& effect, double now, double reserved) {
    const auto blockOf = [&](const Playing& playing) {
        return static_cast<std::size_t>(std::max(now - playing.start - startJitter, 0.0) *
                                        synth::sampleRate) /
               blockFrames;
    };
    std::erase_if(m_playing,
                  [&](const Playing& playing) { return blockOf(playing) >= playing.peaks.size(); });
    double room = fullScale - reserved;
    for (const Playing& playing : m_playing)
        room -= playing.peaks[blockOf(playing)];

    if (const double peak = synth::peakOf(effect); peak > room && peak > 0) {
        const auto gain = static_cast<float>(std::max(room, 0.0) / peak);
        for (synth::Frame& frame : effect)
            frame = {gain * frame.left, gain * frame.right};
    }
    std::vector<float> peaks((effect.size() + blockFrames - 1) / blockFrames);
    float later = 0;
    for (std::size_t block = peaks.size(); block-- > 0;) {
        const auto rest = std::span(effect).subspan(block * blockFrames);
        peaks[block] = later = std::max(later, synth::peakOf(rest.first(std::min(blockFrames, rest.size()))));
    }
    m_playing.push_back({now, std::move(peaks)});
}

} // namespace tumblegrid::inline ui
