// Each song from start to end, at its calmest and at its busiest: its level at the default volume, and its
// cost.

#include "apps/options/common_options.hpp"
#include "apps/ui/audio/sequencer.hpp"
#include "assets/assets.hpp"
#include "tests/benchmarks/targets.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid {
namespace {

void playSong(benchmark::State& state, const std::string& song) {
    constexpr int seconds = 190;
    constexpr int chunksPerSecond = 10;
    constexpr int chunksPerReading = 5 * chunksPerSecond;
    const double gain = std::pow(DisplayOptions{}.music / 100.0, 2);
    const auto intensity = static_cast<double>(state.range());
    std::vector<double> powers(seconds * chunksPerSecond / chunksPerReading);
    double cpu = 0;
    while (state.KeepRunning()) {
        Sequencer sequencer;
        for (int chunk = 0; chunk < seconds * chunksPerSecond; ++chunk) {
            synth::Stereo frames;
            cpu += cpuSecondsOf([&] {
                frames = sequencer.render({song, intensity, intensity}, synth::sampleRate / chunksPerSecond);
                benchmark::DoNotOptimize(synth::toPcm(frames));
            });
            for (const synth::Frame& frame : frames)
                powers[chunk / chunksPerReading] +=
                    gain * gain * (frame.left * frame.left + frame.right * frame.right) /
                    (2.0 * static_cast<double>(frames.size()) * chunksPerReading);
        }
    }
    atLeast(state, -30, "quietest_dBFS", 10 * std::log10(std::ranges::min(powers)));
    atMost(state, -22, "loudest_dBFS", 10 * std::log10(std::ranges::max(powers)));
    atMost(state, 2, "percent_of_a_core", 100 * cpu / seconds);
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    for (const std::string& song : tumblegrid::assets::list("music"))
        benchmark::RegisterBenchmark(song.c_str(), tumblegrid::playSong, song)
            ->DenseRange(0, 1)
            ->Iterations(1);
    return tumblegrid::runBenchmarks(argc, argv);
}
