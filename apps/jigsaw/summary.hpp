#pragma once

#include "apps/jigsaw/session.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// Writes a jigsaw's JSON summary, under the keys of docs/reference/summaries.md.
class JigsawSummary {
public:
    /// The session must outlive this.
    explicit JigsawSummary(const JigsawSession& session) : m_session(session) {}

    /// `more` is an object of further members. The pieces in `openTrays` count as shown.
    std::string json(const nlohmann::ordered_json& more, std::span<const int> openTrays = {}) const;

private:
    const JigsawSession& m_session;
    /// Each piece's shape as JSON. Outlines are nine tenths of the work and never change, so each is written
    /// once.
    mutable std::vector<std::string> m_shapes;
};

} // namespace tumblegrid::jigsaw
