#pragma once

#include "apps/storage/data_file.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// The practice.db of one data folder, which holds the named set-ups and the drills passed. A call that fails
/// throws std::runtime_error, and harms nothing stored.
class PracticeStore {
public:
    struct Entry {
        std::string name;
        std::int64_t time = 0; ///< Seconds since 1970.
    };

    PracticeStore(const std::filesystem::path& folder, DataFile::Listener setAside);

    /// Lists the set-ups, newest first. It leaves out the empty name, under which the room saves its last
    /// set-up.
    std::vector<Entry> setUps() const;
    std::optional<MatchSetup> setUp(const std::string& name) const;
    /// Stores a set-up, replacing any of the same name.
    void keep(const std::string& name, const MatchSetup& setup) const;
    void remove(const std::string& name) const;

    std::set<std::string> passedDrills() const;
    void pass(const std::string& drill) const;

private:
    DataFile m_file;
};

} // namespace tumblegrid::blocks
