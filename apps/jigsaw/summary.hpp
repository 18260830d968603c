#pragma once

#include "apps/jigsaw/session.hpp"

namespace tumblegrid::jigsaw {

/// Writes a jigsaw's JSON summary. Outlines are most of it and never change, so they are formatted once.
class JigsawSummary {
public:
    /// The session must outlive this.
    explicit JigsawSummary(const JigsawSession& session);

    /// `more` is further members, each followed by a comma.
    std::string json(std::string_view more = {}) const;

private:
    const JigsawSession& m_session;
    std::vector<std::string> m_shapes;
};

} // namespace tumblegrid::jigsaw
