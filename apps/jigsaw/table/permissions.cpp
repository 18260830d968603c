#include "apps/jigsaw/table/permissions.hpp"

#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/sync/table_server.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

int Permissions::mostGroups() const {
    const int count = m_session.table().cut().count();
    return mayRearrange() ? count : maxGroupsForGuest(count);
}

bool Permissions::hasGuests() const {
    const NetSession* netSession = m_session.netSession();
    return netSession != nullptr && !m_session.isGuest() && !netSession->client().others().empty();
}

bool Permissions::checkRearrange() const {
    if (!mayRearrange())
        m_shell.toast(tr("Only the host can rearrange the table"));
    return mayRearrange();
}

bool Permissions::checkMoveAll() const {
    if (const NetSession* netSession = m_session.netSession())
        for (const auto& [seat, participant] : netSession->client().others())
            if (!participant.pieces.empty()) {
                m_shell.toast(tr("{} is holding a piece", participant.name));
                return false;
            }
    return checkRearrange();
}

bool Permissions::checkSeePicture() const {
    if (m_session.hidesPicture())
        m_shell.toast(tr("The picture is a mystery until it is solved"));
    return !m_session.hidesPicture();
}

void Permissions::limitSelection() const {
    Table& table = m_session.table();
    const int most = mostGroups();
    const auto namesGroup = [&](PieceId piece) { return table.layout().state(piece).group == piece; };
    if (mayRearrange() || std::ranges::count_if(table.selection(), namesGroup) <= most)
        return;
    table.clearSelection();
    m_shell.toast(tr("Only the host can move more than {} pieces at once", most));
}

void Permissions::explainRefusedUndo() const {
    if (m_session.netSession() != nullptr)
        m_shell.toast(tr("Someone is holding a piece of that move"));
}

} // namespace tumblegrid::jigsaw
