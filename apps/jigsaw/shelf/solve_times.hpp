#pragma once

#include "apps/storage/database.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

struct SolvedTime {
    std::string title;
    std::uint64_t seed = 0;
    int count = 0;
    CutStyle cut = CutStyle::Classic;
    bool rotate = false;
    double seconds = 0;
    std::int64_t solvedAt = 0; ///< Seconds since 1970.
    std::int64_t id = 0;       ///< 0 unless the time was read from SolveTimes.
    std::string picture{};     ///< As in JigsawSetup.
    std::string daily{};       ///< As in JigsawSetup.
    std::string together{};    ///< The names of the others who placed pieces. Empty for a solve alone.
};

/// The database of what outlasts single jigsaws: the times in which they were solved, and the picker's
/// remembered choices. Every function throws a StorageError if it fails. A write sets a damaged file aside,
/// and starts a new one with the times that `recover` returns.
class SolveTimes {
public:
    using Recover = std::function<std::vector<SolvedTime>()>;

    SolveTimes(std::filesystem::path file, Recover recover)
        : m_file(std::move(file)), m_recover(std::move(recover)) {}

    /// Starts a new file if the old one is damaged, or is missing while there are times to recover. Returns a
    /// notice of any damage, or an empty string.
    std::string repair() const;

    std::vector<SolvedTime> times() const;
    /// Adds a time, unless the same time of the same jigsaw is there. Returns a notice of any damage, or an
    /// empty string.
    std::string add(const SolvedTime& time) const;
    void remove(std::int64_t id) const;

    using Notes = std::map<std::string, std::string>;
    Notes notes() const;
    /// Adds notes, replacing those of the same names. Returns a notice of any damage, or an empty string.
    std::string note(const Notes& notes) const;

private:
    void read(const char* query, const std::function<void(const Statement&)>& use) const;
    std::string write(const std::function<void(Database&)>& work) const;

    std::filesystem::path m_file;
    Recover m_recover;
};

} // namespace tumblegrid::jigsaw
