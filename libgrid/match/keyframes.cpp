#include "libgrid/match/keyframes.hpp"

#include <iterator>

namespace tumblegrid::inline grid {
namespace {

bool needsNoKeyframe(int from, int to) {
    const bool justAhead = from <= to && (to - from < 10 * ticksPerSecond ||
                                          from / Keyframes::interval == to / Keyframes::interval);
    return justAhead || to < Keyframes::interval;
}

} // namespace

Keyframes::Keyframes(const Replay& replay, const BoardMaker& makeBoard)
    : m_making([&replay, makeBoard](TaskState& state) {
          Frames made;
          if (!replay.track.empty()) {
              TrackReader track = readerOf(replay);
              for (int tick = 0; tick <= replay.ticks() && !state.cancelled(); tick += interval) {
                  track.seek(tick);
                  made.tracks.push_back(track);
              }
          } else if (!replay.setup.hasPhysics()) {
              Playback playback(replay, makeBoard);
              do {
                  if (playback.tick() % interval == 0)
                      made.playbacks.push_back(playback.fork());
              } while (!state.cancelled() && playback.step());
          }
          return made;
      }) {}

const Keyframes::Frames& Keyframes::frames() {
    if (m_making.pending())
        m_frames = m_making.take();
    return m_frames;
}

void Keyframes::approach(TrackReader& track, int tick) {
    if (!needsNoKeyframe(track.tick(), tick) && tick / interval < std::ssize(frames().tracks))
        track = frames().tracks[tick / interval];
}

void Keyframes::approach(Playback& playback, int tick) {
    if (!needsNoKeyframe(playback.tick(), tick) && tick / interval < std::ssize(frames().playbacks))
        playback = frames().playbacks[tick / interval].fork();
}

} // namespace tumblegrid::inline grid
