#pragma once

#include "apps/ui/audio/music.hpp"
#include "apps/ui/audio/song.hpp"

#include <array>
#include <cstddef>

namespace tumblegrid::inline ui {

/// Plays songs without end. The song, its tempo and its layers change only on a beat.
class Sequencer {
public:
    /// No sample is larger, which leaves room for the effects.
    static constexpr float ceiling = 0.4F;

    /// Returns the next frames.
    synth::Stereo render(const Music& wanted, std::size_t frames);

private:
    void playStep(const Music& wanted);
    void strike(const Song::Part& part, int root, const Song::Stroke& stroke);
    double stepSeconds() const;
    void muffle(bool on, synth::Stereo& frames);

    Music m_playing;
    const Song* m_song = nullptr;
    std::size_t m_section = 0;
    std::size_t m_step = 0;     ///< In the section.
    std::size_t m_rendered = 0; ///< Frames.
    double m_nextStep = 0;      ///< The frame on which it begins.
    synth::Stereo m_ringing;    ///< The frames that are still to come of the notes struck so far.
    float m_muffling = 0;
    std::array<synth::Frame, 2> m_lowPass{};
};

} // namespace tumblegrid::inline ui
