#include "apps/blocks/view/versus_sounds.hpp"

#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/game_audio.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {

bool isAudible(const MatchSetup& setup, int side) {
    return setup.sides[side].player == PlayerKind::Person || side == setup.ownSide();
}

std::vector<Cue> VersusSounds::update(const MatchSetup& setup, int side, const GameEvents& gameEvents,
                                      const Snapshot& now) {
    std::vector<Cue> cues;
    if (gameEvents.sent > 0)
        cues.push_back({isAudible(setup, side) ? Sound::Attack : Sound::Incoming,
                        std::min(0.5 + gameEvents.sent / 8.0, 1.0)});
    if (gameEvents.cancelled > 0 && isAudible(setup, side))
        cues.push_back({Sound::Cancel});
    for (Cue& cue : cues)
        cue.pan = panOf({side, setup.sideCount()});
    if (side != setup.ownSide())
        return cues;

    const int beat = beatOfBreak(now);
    const int before = std::exchange(m_beat, beat);
    const bool personLost = now.ending != Ending::Won && setup.personPlays() && !isAudible(setup, 1 - side);
    if (beat != before && beat > countdownBeats)
        cues.push_back({personLost ? Sound::LifeLost : Sound::LevelUp});
    else if (beat != before && !now.ending)
        cues.push_back({beat > 0 ? Sound::Countdown : Sound::Go});
    return cues;
}

} // namespace tumblegrid::blocks
