#include "apps/ui/audio/sequencer.hpp"

#include "apps/ui/audio/scale.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline ui {
namespace {

/// Rounds off the rare peak that comes near the ceiling, and leaves the rest as it is.
float limited(float sample) {
    constexpr float knee = 0.3F;
    constexpr float room = Sequencer::ceiling - knee;
    const float over = std::abs(sample) - knee;
    return over <= 0 ? sample : std::copysign(knee + room * over / (room + over), sample);
}

/// Brings a chord's note into the seven degrees that begin with the A under an octave's C. One chord then
/// leads to the next by small steps.
int inOctave(int degree, int octave) {
    return (octave + 1) * scale::degreesPerOctave + (degree + 2) % scale::degreesPerOctave - 2;
}

} // namespace

synth::Stereo Sequencer::render(const Music& wanted, std::size_t frames) {
    while (m_nextStep < static_cast<double>(m_rendered + frames))
        playStep(wanted);
    m_rendered += frames;
    m_ringing.resize(std::max(m_ringing.size(), frames));
    const auto end = m_ringing.begin() + static_cast<std::ptrdiff_t>(frames);
    synth::Stereo result(m_ringing.begin(), end);
    m_ringing.erase(m_ringing.begin(), end);

    muffle(wanted.muffled, result);
    for (synth::Frame& frame : result)
        frame = {limited(frame.left), limited(frame.right)};
    return result;
}

void Sequencer::playStep(const Music& wanted) {
    const std::size_t inBeat = m_step % Song::stepsPerBeat;
    if (inBeat == 0) {
        if (m_song == nullptr || wanted.song != m_playing.song) {
            m_song = &songNamed(wanted.song);
            m_section = m_step = 0;
        }
        m_playing = wanted;
    }
    const Song::Section& section = m_song->form[m_section];
    const Song::Tune& tune = m_song->tunes[section.tune];
    for (std::size_t index = 0; index < m_song->parts.size(); ++index) {
        const Song::Part& part = m_song->parts[index];
        const Song::Pattern& pattern = part.pattern.empty() ? tune.melody : part.pattern;
        if (std::ranges::count(section.parts, index) > 0 ||
            (part.from && std::max(m_playing.pace, m_playing.danger) >= *part.from))
            strike(part, tune.roots[m_step / m_song->stepsPerBar()], pattern[m_step % pattern.size()]);
    }

    const double swing = inBeat < Song::stepsPerBeat / 2 ? m_song->swing : -m_song->swing;
    m_nextStep += stepSeconds() * (1 + swing) * synth::sampleRate;
    if (++m_step == tune.melody.size()) {
        m_step = 0;
        m_section = (m_section + 1) % m_song->form.size();
    }
}

void Sequencer::strike(const Song::Part& part, int root, const Song::Stroke& stroke) {
    synth::Samples sound;
    const auto play = [&](int degree) {
        part.instrument->play(scale::pitchOf(degree) + m_song->key, stroke.steps * stepSeconds(), sound);
    };
    switch (stroke.kind) {
    case Song::Stroke::Kind::Rest:
        return;
    case Song::Stroke::Kind::Note:
        play(stroke.degree + part.octave * scale::degreesPerOctave);
        break;
    case Song::Stroke::Kind::ChordTone:
        play(inOctave(root, part.octave) + stroke.degree);
        break;
    case Song::Stroke::Kind::Chord:
        for (int tone = 0; tone < (part.instrument->drum ? 1 : 3); ++tone)
            play(inOctave(root + 2 * tone, part.octave));
    }
    const double level = part.level * stroke.strength;
    synth::place(sound, level, part.pan, static_cast<std::size_t>(m_nextStep) - m_rendered, m_ringing);
    if (part.echo > 0) {
        // A dotted eighth falls between the notes. With swing it would fall off the beat, so a whole one is
        // used.
        const double delay = (m_song->swing > 0 ? 4 : 3) * stepSeconds() * synth::sampleRate;
        synth::place(sound, level * part.echo, part.pan > 0 ? -0.8 : 0.8,
                     static_cast<std::size_t>(m_nextStep + delay) - m_rendered, m_ringing);
    }
}

double Sequencer::stepSeconds() const {
    return 60 / (m_song->tempo * (1 + 0.15 * m_playing.pace + 0.1 * m_playing.danger)) / Song::stepsPerBeat;
}

/// Fades to a quieter copy that has been through two low-pass filters, as if from the next room.
void Sequencer::muffle(bool on, synth::Stereo& frames) {
    constexpr float fadeStep = 1 / (0.15F * synth::sampleRate);
    constexpr float smoothing = 0.08F; // About 600 Hz.
    constexpr float quieter = 0.6F;
    if (!on && m_muffling == 0)
        return;
    const auto mixed = [](synth::Frame from, synth::Frame to, float fraction) {
        return synth::Frame{from.left + fraction * (to.left - from.left),
                            from.right + fraction * (to.right - from.right)};
    };
    for (synth::Frame& frame : frames) {
        m_muffling = std::clamp(m_muffling + (on ? fadeStep : -fadeStep), 0.F, 1.F);
        m_lowPass[0] = mixed(m_lowPass[0], frame, smoothing);
        m_lowPass[1] = mixed(m_lowPass[1], m_lowPass[0], smoothing);
        frame = mixed(frame, mixed({}, m_lowPass[1], quieter), m_muffling);
    }
}

} // namespace tumblegrid::inline ui
