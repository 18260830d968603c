#pragma once

#include "apps/storage/data_file.hpp"
#include "libgrid/match/match_setup.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// practice.db of one data folder: the set-ups kept by name, and the drills passed. Calls throw
/// std::runtime_error, with nothing stored harmed.
class PracticeStore {
public:
    struct Entry {
        std::string name;
        std::int64_t time = 0; ///< Seconds since 1970.
    };

    PracticeStore(const std::filesystem::path& folder, DataFile::Listener setAside);

    /// Newest first. The empty name, under which the room keeps how it was left, is not listed.
    std::vector<Entry> setUps() const;
    std::optional<MatchSetup> setUp(const std::string& name) const;
    /// In place of any of that name.
    void keep(const std::string& name, const MatchSetup& setup) const;
    void remove(const std::string& name) const;

    std::set<std::string> passedDrills() const;
    void pass(const std::string& drill) const;

private:
    DataFile m_file;
};

} // namespace tumblegrid::blocks
