#include "apps/jigsaw/opening.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/shelf/packing.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/options/common_options.hpp"
#include "apps/options/option_filter.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr int thumbnailSide = 400;
/// For a larger file, the decoded and cropped picture is stored instead of the file's bytes.
constexpr std::size_t maxBytesStored = std::size_t{64} << 20;

std::string pictureName(const Options& options) {
    return options.argument.empty() ? "owl" : options.argument;
}

void reportProgress(const ProgressCallback& progress, double fraction) {
    if (!progress(fraction))
        throw Cancelled();
}

Pyramid decodeForTable(const PictureFile& file, DecodeSettings settings, const ProgressCallback& progress) {
    settings.progress = [&](double fraction) { return progress(fraction * decodingFraction); };
    return decodePyramid(file, settings);
}

JigsawSetup setupOf(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    return {.title = asked.title.empty() ? pictureTitle(pictureName(options)) : asked.title,
            .seed = options.as<RunOptions>().seedOrRandom(),
            .ghost = asked.rules().ghost,
            .snap = asked.rules().snap,
            .rotate = asked.rules().rotate,
            .solid = asked.solid,
            .mystery = asked.mystery,
            .cut = asked.cut,
            .message = asked.message.value_or(""),
            .daily = asked.daily};
}

int piecesWanted(const Options& options) {
    return options.as<JigsawOptions>().pieces.value_or(defaultPiecesOf(pictureName(options)));
}

physics::Backend solidBackend(const Options& options) {
    OptionFilter filter(options);
    filter.needDynamics();
    physics::Backend backend = filter.options().as<EngineOptions>().engine();
    backend.requireDynamics("a solid jigsaw");
    return backend;
}

void checkSolid(const Options& options, int pieces) {
    if (!options.as<JigsawOptions>().solid)
        return;
    if (pieces > physics::SolidPieces::maxPieces)
        throw InputError(tr("--solid: a solid jigsaw has at most 300 pieces, not {}", pieces));
    solidBackend(options);
}

void makeSolid(JigsawSession& session, const Deal& deal, const Options& options) {
    session.motion = std::make_unique<physics::SolidPieces>(session.table(), deal, solidBackend(options),
                                                            session.setup().seed);
}

CutPlan cutFor(Size picture, const Options& options, std::uint64_t seed) {
    const auto asked = options.as<JigsawOptions>();
    CutSettings settings{.width = picture.width,
                         .height = picture.height,
                         .pieces = piecesWanted(options),
                         .style = asked.cut,
                         .seed = seed};
    if (!asked.pieces)
        settings.pieces =
            std::max(std::min(settings.pieces, piecesThatFit(picture.width, picture.height)), minPieces);
    try {
        return planCut(settings);
    } catch (const InputError& error) {
        throw InputError((asked.pieces ? "--pieces: " : "") + pictureName(options) + ": " + error.what());
    }
}

/// `saved` must be filled in, except for the thumbnail and the pieces' positions.
std::unique_ptr<JigsawSession> dealNew(SavedJigsaw saved, Cut cut, Pyramid picture,
                                       const OpenRequest& request, const Shelf& shelf,
                                       const ProgressCallback& progress) {
    reportProgress(progress, 0.88);
    saved.thumbnail = picture.atMost(thumbnailSide);
    saved.first = dealPieces(cut, saved.setup.rotate, saved.setup.seed, saved.setup.turnStep());
    saved.states = saved.first.states;
    saved.stamp.identity = freshIdentity();
    auto session = std::make_unique<JigsawSession>(saved, std::move(cut), std::move(picture));
    if (saved.setup.solid) {
        physics::Pour::pack(session->table());
        makeSolid(*session, saved.first, request.options);
    }
    reportProgress(progress, 0.94);
    if (request.keep)
        session->keepOn(shelf, std::move(saved), std::nullopt);
    return session;
}

std::unique_ptr<JigsawSession> cutNew(const PictureFile& file, const OpenRequest& request, const Shelf& shelf,
                                      const ProgressCallback& progress) {
    const int pieces = piecesWanted(request.options);
    checkSolid(request.options, pieces);
    Pyramid picture = decodeForTable(file, DecodeSettings::forJigsaw(pieces, request.crop), progress);
    SavedJigsaw saved{.setup = setupOf(request.options)};
    if (std::error_code ignored; isBuiltIn(file) || std::filesystem::is_regular_file(file.name, ignored))
        saved.setup.picture = isBuiltIn(file) ? lowerCase(file.name) : fullPathOf(file.name).string();
    saved.progress.untouched = isBuiltIn(file) && saved.setup.message.empty() &&
                               saved.setup.title == pictureTitle(file.name) && !saved.setup.mystery &&
                               request.crop == uncropped;
    saved.cut = cutFor(picture.size(), request.options, saved.setup.seed);
    if (request.keep && file.bytes.size() <= maxBytesStored) {
        saved.pictureBytes = file.bytes;
        saved.crop = request.crop;
    } else if (request.keep) {
        saved.pictureBytes = encodePicture(picture.full(), "stored.jpg");
    }
    Cut cut(saved.cut);
    return dealNew(std::move(saved), std::move(cut), std::move(picture), request, shelf, progress);
}

JigsawSetup withChoicesOf(const Options& options, JigsawSetup setup) {
    const auto asked = options.as<JigsawOptions>();
    // A stored difficulty applies only to the player's own pictures.
    if (options.typed(settingOf(&JigsawOptions::difficulty))) {
        setup.ghost = asked.rules().ghost;
        setup.snap = asked.rules().snap;
        setup.rotate = asked.rules().rotate;
    }
    setup.title = asked.title.empty() ? setup.title : asked.title;
    setup.message = asked.message.value_or(setup.message);
    setup.ghost = asked.ghost.value_or(setup.ghost);
    setup.snap = asked.snap.value_or(setup.snap);
    setup.rotate = setup.rotate || asked.rotate;
    setup.mystery = setup.mystery || asked.mystery;
    setup.solid = setup.solid || asked.solid;
    return setup;
}

/// Parses a puzzle file. Its set-up is the giver's, except where the command line overrides it.
std::pair<PuzzleFile, Cut> parseWithOptions(const PictureFile& file, const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    PuzzleFile puzzleFile = parsePuzzleFile(file.bytes, file.name);
    std::optional<Cut> cut;
    try {
        cut.emplace(puzzleFile.cut);
    } catch (const InputError& error) {
        throw InputError(file.name + ": " + error.what());
    }
    if (asked.pieces)
        throw InputError(tr("--pieces: {} is cut already, in {}", file.name, cut->count()));
    if (options.typed(settingOf(&JigsawOptions::cut)) && asked.cut != puzzleFile.setup.cut)
        throw InputError(tr("--cut: {} is cut already", file.name));
    checkSolid(options, cut->count());
    puzzleFile.setup = withChoicesOf(options, puzzleFile.setup);
    return {std::move(puzzleFile), std::move(*cut)};
}

std::unique_ptr<JigsawSession> reopen(const std::filesystem::path& file, std::optional<FileLock> claim,
                                      const OpenRequest& request, const Shelf& shelf,
                                      const ProgressCallback& progress) {
    SavedJigsaw saved = JigsawFile(file).read();
    // The checksum matched, so if the picture does not decode, this machine lacks something and the file is
    // not damaged.
    DecodeSettings settings = DecodeSettings::forJigsaw(static_cast<int>(saved.states.size()), saved.crop);
    settings.drawingSide = std::max(saved.cut.width, saved.cut.height);
    settings.lenient = true;
    Pyramid picture = decodeForTable({file.string(), saved.pictureBytes}, settings, progress);
    std::unique_ptr<JigsawSession> session;
    try {
        session = std::make_unique<JigsawSession>(saved, Cut(saved.cut), std::move(picture));
    } catch (const InputError& error) {
        throw DamagedData(file.string() + ": " + error.what());
    }
    if (saved.setup.solid)
        makeSolid(*session, saved.first, request.options);
    reportProgress(progress, 0.94);
    if (request.keep)
        session->keepOn(shelf, std::move(saved), std::move(claim));
    return session;
}

std::string keptTimeNotice(const Shelf& shelf, const std::filesystem::path& file) {
    try {
        return shelf.keepTimeOf(file);
    } catch (const StorageError&) {
        return {}; // Reading the jigsaw, or its autosave, meets the same failure and reports it.
    }
}

OpenedJigsaw resume(const OpenRequest& request, const Shelf& shelf, const ProgressCallback& progress) {
    ShelfListing listing;
    if (request.file.empty())
        listing = shelf.list(request.keep);
    else
        listing.entries.push_back({.file = request.file});
    listing.entries.insert(listing.entries.end(), listing.untouched.begin(), listing.untouched.end());
    std::ranges::sort(listing.entries, std::greater(), &ShelfEntry::rank);
    if (listing.entries.empty() && listing.notices.empty())
        throw InputError(tr("--resume: there is no saved jigsaw"));
    OpenedJigsaw opened{.notices = std::move(listing.notices)};
    for (const ShelfEntry& entry : listing.entries) {
        try {
            std::optional<FileLock> claim = request.keep ? FileLock::tryFor(entry.file) : std::nullopt;
            if (request.keep && !claim)
                opened.notices.emplace_back(
                    tr("This jigsaw is open in another window. Moves made here go to a copy on the shelf."));
            if (std::string notice = request.keep ? keptTimeNotice(shelf, entry.file) : ""; !notice.empty())
                opened.notices.push_back(std::move(notice));
            opened.session = reopen(entry.file, std::move(claim), request, shelf, progress);
            break;
        } catch (const DamagedData&) {
            opened.notices.push_back(reportDamage(entry.file, request.keep));
        }
    }
    return opened;
}

/// Returns the jigsaw on the shelf that was made from this puzzle file before, if any. One without rotation
/// or solid pieces does not match a request for them, since it cannot gain them.
/// With `exactly`, one that has such pieces is no match for a file that has not.
std::optional<ShelfEntry> findOnShelf(const PuzzleFile& puzzleFile, std::uint64_t origin, const Shelf& shelf,
                                      bool exactly) {
    // Before version 3 of its file, a jigsaw had this checksum as its origin.
    const std::uint64_t source = sourceChecksum(puzzleFile.cut, puzzleFile.pictureBytes);
    const JigsawSetup& wanted = puzzleFile.setup;
    std::optional<ShelfEntry> found;
    for (ShelfEntry& entry : shelf.list(false).entries) {
        const JigsawSetup& setup = entry.setup;
        if ((entry.origin != origin && entry.origin != source) || setup.seed != wanted.seed)
            continue;
        if (setup.rotate == wanted.rotate && setup.solid == wanted.solid)
            return std::move(entry);
        if (!found && !exactly && (setup.rotate || !wanted.rotate) && (setup.solid || !wanted.solid))
            found = std::move(entry);
    }
    return found;
}

OpenedJigsaw openPuzzleFile(const PictureFile& file, const OpenRequest& request, const Shelf& shelf,
                            const ProgressCallback& progress) {
    auto [puzzleFile, cut] = parseWithOptions(file, request.options);
    const std::uint64_t origin = checksumOf({file.bytes});
    // A puzzle file that is only being exported stays as it was given, even if its jigsaw has been renamed or
    // solved here.
    const bool exports = !request.keep && !request.options.as<JigsawOptions>().exportPuzzle.empty();
    OpenedJigsaw opened;
    if (const std::optional<ShelfEntry> begun =
            exports ? std::nullopt
                    : findOnShelf(puzzleFile, origin, shelf,
                                  request.options.typed(settingOf(&JigsawOptions::difficulty)))) {
        const JigsawSetup setup = withChoicesOf(request.options, begun->setup);
        if (request.keep && setup != begun->setup)
            Shelf::amend(*begun, setup);
        if (request.keep || setup == begun->setup)
            opened = resume({.options = request.options, .file = begun->file, .keep = request.keep}, shelf,
                            progress);
    }
    if (opened.session)
        return opened;
    Pyramid picture = decodeForTable({file.name, puzzleFile.pictureBytes},
                                     DecodeSettings::forJigsaw(cut.count()), progress);
    opened.session = dealNew({.setup = puzzleFile.setup,
                              .pictureBytes = std::move(puzzleFile.pictureBytes),
                              .cut = std::move(puzzleFile.cut),
                              .origin = origin},
                             std::move(cut), std::move(picture), request, shelf, progress);
    return opened;
}

/// A day's puzzle that is on the shelf goes on where it was left.
OpenedJigsaw openDaily(OpenRequest request, const Shelf& shelf, const ProgressCallback& progress) {
    using J = JigsawOptions;
    const Day day = parseDay(request.options.as<J>().daily).value_or(today());
    for (const ShelfEntry& entry : shelf.list(false).entries)
        if (entry.setup.daily == formatDay(day))
            if (OpenedJigsaw begun = resume(
                    {.options = request.options, .file = entry.file, .keep = request.keep}, shelf, progress);
                begun.session)
                return begun;
    const Suggestion puzzle = dailyPuzzle(day);
    request = requestFor(puzzle, std::move(request));
    request.options.set(&J::difficulty, Difficulty::Normal);
    request.options.set(&J::daily, formatDay(day));
    request.options.set(&J::title, pictureTitle(puzzle.picture) + ", " + formatDay(day));
    request.options.set(&RunOptions::seed, static_cast<std::uint64_t>(day.time_since_epoch().count()));
    return {cutNew(builtInPicture(puzzle.picture), request, shelf, progress)};
}

OpenedJigsaw openNamed(const OpenRequest& request, const Shelf& shelf, const ProgressCallback& progress) {
    if (!request.options.as<JigsawOptions>().daily.empty())
        return openDaily(request, shelf, progress);
    const PictureFile file = request.picture ? *request.picture : openPicture(pictureName(request.options));
    return isPuzzleFile(file) ? openPuzzleFile(file, request, shelf, progress)
                              : OpenedJigsaw{cutNew(file, request, shelf, progress)};
}

} // namespace

std::string writeExports(const JigsawSession& session, const JigsawOptions& asked) {
    if (!asked.exportPicture.empty() && session.hidesPicture())
        throw InputError(tr("--export-picture: the picture is a mystery until it is solved"));
    std::string failure;
    const auto write = [&](const std::string& file, const auto& bytes) {
        try {
            if (!file.empty())
                writeAtomically(file, bytes());
        } catch (const std::runtime_error& error) {
            failure += (failure.empty() ? "" : "; ") + std::string(error.what());
        }
    };
    const Pyramid& picture = session.picture();
    write(asked.exportPicture, [&] { return encodePicture(picture.full(), asked.exportPicture); });
    write(asked.exportPuzzle, [&] {
        JigsawSetup setup = session.setup();
        setup.title = asked.title.empty() ? setup.title : asked.title;
        setup.message = asked.message.value_or(setup.message);
        setup.mystery = asked.mystery || session.hidesPicture();
        return formatPuzzleFile(setup, session.table().cut().plan(), picture.full());
    });
    return failure;
}

void checkJigsawOptions(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    formatToWrite(asked.exportPicture);

    const auto online = net::NetOptions::of(options);
    if (asked.keepCopy && online.join.empty())
        throw InputError(tr("--keep-copy is for --join"));
    if (!online.host.empty() && asked.solid)
        throw InputError(std::string("--host: ") + solidIsNotShared);
    if (!online.join.empty()) {
        if (!options.argument.empty() || asked.resume)
            throw InputError(tr("--join: a guest gets the jigsaw from the host, and names none"));
        return;
    }
    if (!asked.daily.empty() && !options.argument.empty())
        throw InputError(tr("--daily: the date chooses the picture, so it takes none"));
    if (asked.resume) {
        if (!options.argument.empty())
            throw InputError(tr("--resume opens the latest jigsaw, so it takes no picture"));
        return;
    }
    checkSolid(options, piecesWanted(options));
    if (const PictureFile file = openPicture(pictureName(options)); isPuzzleFile(file))
        parseWithOptions(file, options);
    else
        checkPicture(file);
}

OpenedJigsaw openJigsaw(const OpenRequest& request, const Shelf& shelf, const ProgressCallback& progress) {
    const auto asked = request.options.as<JigsawOptions>();
    OpenedJigsaw opened = asked.resume || !request.file.empty() ? resume(request, shelf, progress)
                                                                : openNamed(request, shelf, progress);
    if (opened.session)
        opened.exportFailure = writeExports(*opened.session, asked);
    return opened;
}

std::unique_ptr<JigsawSession> openAsGuest(SavedJigsaw saved, const ProgressCallback& progress) {
    Cut cut(saved.cut);
    Pyramid picture = decodeForTable({tr("the host's picture"), saved.pictureBytes},
                                     DecodeSettings::forJigsaw(cut.count()), progress);
    saved.thumbnail = picture.atMost(thumbnailSide);
    saved.stamp.identity = freshIdentity();
    auto session = std::make_unique<JigsawSession>(saved, std::move(cut), std::move(picture));
    session->setPuzzleData(std::move(saved));
    return session;
}

OpenRequest requestFor(const Suggestion& suggestion, OpenRequest request) {
    request.picture = builtInPicture(suggestion.picture);
    request.options.argument = suggestion.picture;
    request.options.set(&JigsawOptions::pieces, suggestion.pieces);
    request.options.set(&JigsawOptions::cut, suggestion.cut);
    return request;
}

int defaultPiecesOf(const std::string& name) {
    const PictureSet* set = pictureSetOf(name);
    return set == nullptr || !set->forChildren ? 100 : lowerCase(name) == "owl" ? 8 : 15;
}

std::string pictureTitle(const std::string& name) {
    if (pictureSetOf(name) != nullptr)
        return upperCase(name.substr(0, 1)) + lowerCase(name.substr(1));
    std::string title = printable(std::filesystem::path(name).stem().string());
    std::ranges::replace(title, '_', ' ');
    return title;
}

} // namespace tumblegrid::jigsaw
