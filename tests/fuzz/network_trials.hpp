#pragma once

#include <string>

/// What another machine can send. Several messages are one file, each with its length before it.
namespace tumblegrid {

void tryInvitation(const std::string& text);
/// A knock, a greeting, and then frames.
void tryLinkMessages(const std::string& bytes);

/// Starts a match by a replay's set-up, if a guest would accept it from a host.
void tryAsTerms(const std::string& replay);
/// The first byte chooses the sender's board.
void tryVersusMessages(const std::string& bytes);

void tryPuzzleData(const std::string& bytes);
/// The first byte says whether they come from a guest or from the host.
void tryJigsawNotes(const std::string& bytes);

} // namespace tumblegrid
