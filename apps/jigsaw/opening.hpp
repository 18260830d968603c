#pragma once

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/session.hpp"
#include "apps/options/options.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// Progress up to this share is the decoding of the picture.
inline constexpr double decodingFraction = 0.8;

/// Which jigsaw to open, and how.
struct OpenRequest {
    Options
        options; ///< A new jigsaw of `options.argument`, a picture or a gift; or with --resume the latest.
    std::filesystem::path file;         ///< Or else this one from the shelf.
    bool keep = true;                   ///< Whether it is stored as it is played.
    std::optional<PictureFile> picture; ///< In place of reading `options.argument`.
    Rect crop = uncropped;
};

struct OpenedJigsaw {
    std::unique_ptr<JigsawSession> session; ///< Null if --resume found nothing that opens.
    std::vector<std::string> notices;       ///< Trouble that did not stop it.
    std::string exportFailure; ///< Why --export or --export-picture was not written. The run must fail.
};

/// Refuses, quickly, what can be seen to be wrong with the options or the picture. Throws InputError.
void checkJigsawOptions(const Options& options);

/// Loads, cuts and shuffles, or resumes; then writes the exports. It takes seconds, and any thread
/// may call it. A jigsaw that another copy of the game has open goes on as a new one on the shelf. A gift
/// that is on the shelf already goes on there.
/// Throws InputError, StorageError or Cancelled.
OpenedJigsaw openJigsaw(const OpenRequest& order, const Shelf& shelf, const ProgressCallback& progress);

/// Those of --export and --export-picture. Gives why they were not all written, or nothing.
std::string writeExports(const JigsawSession& session, const JigsawOptions& asked);

/// For a jigsaw that a host has sent. Throws InputError or Cancelled.
std::unique_ptr<JigsawSession> openAsGuest(SavedJigsaw saved, const ProgressCallback& progress);

/// How many pieces a picture gets if nobody says.
int defaultPiecesOf(const std::string& name);

/// What a picture is called in the game: its file's name, without folder or extension.
std::string pictureTitle(const std::string& name);

} // namespace tumblegrid::jigsaw
