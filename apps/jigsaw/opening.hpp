#pragma once

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/session.hpp"
#include "apps/jigsaw/what_next.hpp"
#include "apps/options/options.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// The fraction of the loading progress that decoding the picture takes up.
inline constexpr double decodingFraction = 0.8;

/// Whether a jigsaw that is chosen in the menus is opened to guests.
enum class HostingMode { Alone, Hosted };

/// Which jigsaw to open, and how.
struct OpenRequest {
    /// `options.argument` names the picture or puzzle file of a new jigsaw. With --resume, the latest
    /// jigsaw is opened instead.
    Options options;
    std::filesystem::path file;         ///< If not empty, this jigsaw from the shelf is opened instead.
    bool keep = true;                   ///< Whether the jigsaw is saved on the shelf as it is played.
    std::optional<PictureFile> picture; ///< If set, this is used instead of reading `options.argument`.
    Rect crop = uncropped;
    HostingMode hostingMode = HostingMode::Alone;
};

struct OpenedJigsaw {
    std::unique_ptr<JigsawSession> session; ///< Null if --resume found nothing that opens.
    std::vector<std::string> notices;       ///< Problems that did not stop the jigsaw from opening.
    std::string exportFailure; ///< Why --export or --export-picture was not written. The run must fail.
};

/// Quickly checks the options and the picture's header. Throws InputError.
void checkJigsawOptions(const Options& options);

/// Loads, cuts and shuffles a jigsaw, or resumes one, and then writes the exports. It takes seconds, and any
/// thread may call it. A jigsaw that another copy of the game has open continues as a new one on the shelf. A
/// puzzle file that was opened before resumes its jigsaw on the shelf. Throws InputError, StorageError or
/// Cancelled.
OpenedJigsaw openJigsaw(const OpenRequest& request, const Shelf& shelf, const ProgressCallback& progress);

/// Writes the files of --export and --export-picture. Returns why they were not all written, or an empty
/// string.
std::string writeExports(const JigsawSession& session, const JigsawOptions& asked);

/// Opens a jigsaw that a host has sent. Throws InputError or Cancelled.
std::unique_ptr<JigsawSession> openAsGuest(SavedJigsaw saved, const ProgressCallback& progress);

/// Returns `request`, changed to ask for the suggested picture, count and cut.
OpenRequest requestFor(const Suggestion& suggestion, OpenRequest request);

/// Returns the number of pieces that a picture gets if none is chosen.
int defaultPiecesOf(const std::string& name);

/// Returns a picture's title in the game: its file's name, without folder or extension.
std::string pictureTitle(const std::string& name);

} // namespace tumblegrid::jigsaw
