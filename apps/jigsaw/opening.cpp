#include "apps/jigsaw/opening.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/options/common_options.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr int owlPieces = 8;
constexpr int usualPieces = 100;
constexpr int thumbnailSide = 400;
/// Of a larger file, the picture as it was cut is stored instead.
constexpr std::size_t mostBytesStored = std::size_t{64} << 20;

std::string pictureName(const Options& options) {
    return options.argument.empty() ? "owl" : options.argument;
}

void reach(const Progress& progress, double share) {
    if (!progress(share))
        throw Cancelled();
}

Pyramid decodeForTable(const PictureFile& file, DecodeSettings settings, const Progress& progress) {
    settings.progress = [&](double share) { return progress(share * decodingShare); };
    return Pyramid(decodePicture(file, settings));
}

JigsawTerms termsOf(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    return {.title = pictureTitle(pictureName(options)),
            .seed = options.as<RunOptions>().seedOrRandom(),
            .ghost = asked.rules().ghost,
            .snap = asked.rules().snap,
            .rotate = asked.rules().rotate,
            .solid = asked.solid};
}

int piecesWanted(const Options& options) {
    return options.as<JigsawOptions>().pieces.value_or(
        lowerCase(pictureName(options)) == "owl" ? owlPieces : usualPieces);
}

physics::Backend solidBackend(const Options& options) {
    physics::Backend backend = options.as<EngineOptions>().engine();
    backend.requireDynamics("a solid jigsaw");
    return backend;
}

void checkSolid(const Options& options) {
    if (!options.as<JigsawOptions>().solid)
        return;
    if (piecesWanted(options) > physics::SolidPieces::mostPieces)
        throw InputError("--solid: a solid jigsaw has at most 300 pieces, not " +
                         std::to_string(piecesWanted(options)));
    solidBackend(options);
}

void makeSolid(JigsawSession& session, const Deal& deal, const Options& options) {
    session.motion = std::make_unique<physics::SolidPieces>(session.table(), deal, solidBackend(options),
                                                            session.terms().seed);
}

CutPlan cutFor(const Picture& picture, const Options& options, std::uint64_t seed) {
    const auto asked = options.as<JigsawOptions>();
    CutSettings settings{.width = picture.width,
                         .height = picture.height,
                         .pieces = piecesWanted(options),
                         .style = asked.cut,
                         .seed = seed};
    if (!asked.pieces)
        settings.pieces =
            std::max(std::min(settings.pieces, piecesThatFit(picture.width, picture.height)), fewestPieces);
    try {
        return planCut(settings);
    } catch (const InputError& error) {
        throw InputError((asked.pieces ? "--pieces: " : "") + pictureName(options) + ": " + error.what());
    }
}

std::unique_ptr<JigsawSession> cutNew(const JigsawOrder& order, const Shelf& shelf,
                                      const Progress& progress) {
    checkSolid(order.options);
    const PictureFile file = openPicture(pictureName(order.options));
    Pyramid picture = decodeForTable(file, DecodeSettings::forJigsaw(piecesWanted(order.options)), progress);

    SavedJigsaw saved{.terms = termsOf(order.options), .thumbnail = picture.atMost(thumbnailSide)};
    saved.cut = cutFor(picture.full(), order.options, saved.terms.seed);
    Cut cut(saved.cut);
    reach(progress, 0.88);
    saved.first = dealPieces(cut, saved.terms.rotate, saved.terms.seed);
    saved.states = saved.first.states;
    auto session = std::make_unique<JigsawSession>(saved, std::move(cut), std::move(picture));
    if (saved.terms.solid) {
        physics::Pour::pack(session->table());
        makeSolid(*session, saved.first, order.options);
    }
    reach(progress, 0.94);
    if (order.keep) {
        saved.pictureBytes = file.bytes.size() <= mostBytesStored
                                 ? std::string(file.bytes)
                                 : encodePicture(session->picture().full(), "stored.jpg");
        session->keepOn(shelf, std::move(saved), std::nullopt);
    }
    return session;
}

std::unique_ptr<JigsawSession> reopen(const std::filesystem::path& file, std::optional<FileLock> claim,
                                      const JigsawOrder& order, const Shelf& shelf,
                                      const Progress& progress) {
    SavedJigsaw saved = JigsawFile(file).read();
    // The checksum has held, so a picture that does not decode is this machine's lack and not damage.
    DecodeSettings settings = DecodeSettings::forJigsaw(static_cast<int>(saved.states.size()));
    settings.drawingSide = std::max(saved.cut.width, saved.cut.height);
    settings.mayBeBlank = true;
    Pyramid picture = decodeForTable(upToDate({file, saved.pictureBytes}), settings, progress);
    std::unique_ptr<JigsawSession> session;
    try {
        session = std::make_unique<JigsawSession>(saved, Cut(saved.cut), std::move(picture));
    } catch (const InputError& error) {
        throw DamagedData(file.string() + ": " + error.what());
    }
    if (saved.terms.solid)
        makeSolid(*session, saved.first, order.options);
    reach(progress, 0.94);
    if (order.keep)
        session->keepOn(shelf, std::move(saved), std::move(claim));
    return session;
}

OpenedJigsaw resume(const JigsawOrder& order, const Shelf& shelf, const Progress& progress) {
    ShelfListing listing;
    if (order.file.empty())
        listing = shelf.list(order.keep);
    else
        listing.entries.push_back({.file = order.file});
    if (listing.entries.empty() && listing.notices.empty())
        throw InputError("--resume: there is no saved jigsaw");
    OpenedJigsaw opened{.notices = std::move(listing.notices)};
    for (const ShelfEntry& entry : listing.entries) {
        try {
            std::optional<FileLock> claim = order.keep ? FileLock::tryFor(entry.file) : std::nullopt;
            if (order.keep && !claim)
                opened.notices.emplace_back(
                    "This jigsaw is open in another window. Moves made here go to a copy on the shelf.");
            opened.session = reopen(entry.file, std::move(claim), order, shelf, progress);
            break;
        } catch (const DamagedData&) {
            opened.notices.push_back(reportDamage(entry.file, order.keep));
        }
    }
    return opened;
}

} // namespace

void checkJigsawOptions(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    formatToWrite(asked.exportPicture);
    if (!asked.resume) {
        checkSolid(options);
        return checkPicture(openPicture(pictureName(options)));
    }
    if (!options.argument.empty())
        throw InputError("--resume opens the latest jigsaw, so it takes no picture");
}

OpenedJigsaw openJigsaw(const JigsawOrder& order, const Shelf& shelf, const Progress& progress) {
    const Options& options = order.options;
    OpenedJigsaw opened = options.as<JigsawOptions>().resume || !order.file.empty()
                              ? resume(order, shelf, progress)
                              : OpenedJigsaw{cutNew(order, shelf, progress)};
    if (const std::string file = options.as<JigsawOptions>().exportPicture; opened.session && !file.empty()) {
        try {
            writeAtomically(file, encodePicture(opened.session->picture().full(), file));
        } catch (const std::runtime_error& error) {
            opened.exportFailure = error.what();
        }
    }
    return opened;
}

std::string pictureTitle(const std::string& name) {
    const std::vector<std::string> builtIn = builtInPictures();
    if (std::ranges::find(builtIn, name) != builtIn.end())
        return upperCase(name.substr(0, 1)) + name.substr(1);
    std::string title = printable(std::filesystem::path(name).stem().string());
    std::ranges::replace(title, '_', ' ');
    return title;
}

} // namespace tumblegrid::jigsaw
