#include "apps/jigsaw/shelf/puzzle_file.hpp"

#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/shelf/packing.hpp"
#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::string_view puzzleFileMark = "tumblejig\n";
/// Version 2 adds the message. A puzzle without one is written as version 1, which more copies can open.
constexpr int puzzleFileVersion = 2;
constexpr std::size_t maxTitleBytes = 1024;
constexpr std::size_t maxCutBytes = std::size_t{24} << 20;
/// A small picture is seen much enlarged, where JPEG's blocks would show.
constexpr std::size_t maxLosslessPixels = 2'000'000;

/// What stands between a puzzle file's mark and its checksum. Nothing in it has been checked.
struct PuzzleFields {
    int version = 0;
    std::string_view title;
    std::uint64_t seed = 0;
    std::array<int, 5> choices{}; ///< The cut's style, the ghost, the snap, rotation and mystery.
    std::string_view cut;
    std::string_view picture;
    std::string_view message;
};

void codePuzzleFields(Coder& coder, PuzzleFields& fields) {
    coder.whole(fields.version);
    coder.counted(fields.title);
    coder.bits(fields.seed);
    for (int& choice : fields.choices)
        coder.whole(choice);
    coder.counted(fields.cut);
    coder.counted(fields.picture);
    if (fields.version > 1)
        coder.counted(fields.message);
}

/// Returns false if the file is damaged. The version is read even so, since another may have other fields.
bool readPuzzleFields(std::string_view bytes, PuzzleFields& fields) {
    Coder coder = Coder::reading(bytes.substr(puzzleFileMark.size()), Coder::Width::Word);
    std::uint64_t seal = 0;
    try {
        codePuzzleFields(coder, fields);
        coder.bits(seal);
    } catch (const InputError&) {
        return false;
    }
    return coder.exhausted() && seal == checksumOf({bytes.substr(0, bytes.size() - sizeof seal)});
}

/// Whether the pieces are about as large and as simple as our cutters make them. Outlines that sprawl over
/// the picture would take minutes to flatten and paint, and tiny pieces would take as long to deal.
bool isReasonableCut(const CutPlan& plan) {
    constexpr int maxCellsEach = 64;
    constexpr std::size_t maxSeamPoints = 64;
    constexpr double maxSprawl = 24;
    constexpr double minSide = 2;
    const auto [first, last] = std::ranges::minmax(plan.owners);
    if (first != 0 || last < minPieces - 1 || last >= maxPieces || std::min(plan.width, plan.height) < 1 ||
        std::max(plan.width, plan.height) > 1 << 16 || last >= 2 * piecesThatFit(plan.width, plan.height))
        return false;

    std::vector<int> cells(last + 1);
    std::vector<Rect> boxes(last + 1);
    const CutLattice lattice = plan.lattice;
    for (int cell = 0; cell < lattice.cellCount(); ++cell) {
        const int x = cell % lattice.columns;
        const int y = cell / lattice.columns;
        Rect& box = boxes[plan.owners[cell]];
        if (cells[plan.owners[cell]]++ == 0)
            box = Rect::at(plan.cellCentre(x, y), {});
        for (const int corner : {lattice.corner(x, y), lattice.corner(x + 1, y), lattice.corner(x, y + 1),
                                 lattice.corner(x + 1, y + 1)})
            box = box.including(plan.corners[corner].pixels());
        for (const int seam : {lattice.seamAbove(x, y), lattice.seamAbove(x, y + 1), lattice.seamLeftOf(x, y),
                               lattice.seamLeftOf(x + 1, y)}) {
            if (plan.seams[seam].size() > maxSeamPoints)
                return false;
            for (const CutPoint point : plan.seams[seam])
                box = box.including(point.pixels());
        }
    }
    double area = 0;
    double girth = 0;
    for (const Rect& box : boxes) {
        if (std::min(box.width(), box.height()) < minSide)
            return false;
        area += box.width() * box.height();
        girth += box.width() + box.height();
    }
    const double whole = 1.0 * plan.width * plan.height;
    return std::ranges::max(cells) <= maxCellsEach && area >= 0.9 * whole && area <= maxSprawl * whole &&
           girth <= maxSprawl * (std::sqrt(whole * (last + 1)) + plan.width + plan.height);
}

} // namespace

bool isPuzzleFile(const PictureFile& file) {
    return file.bytes.starts_with(puzzleFileMark) || lowerCase(file.name).ends_with(puzzleFileExtension);
}

std::string formatPuzzleFile(const JigsawSetup& setup, const CutPlan& cut, const Picture& picture) {
    const std::string cutBytes = packCut(cut);
    const std::string pictureBytes =
        encodePicture(picture, picture.pixels.size() > maxLosslessPixels ? "gift.jpg" : "gift.png");
    const PuzzleFields fields{setup.message.empty() ? 1 : puzzleFileVersion,
                              setup.title,
                              setup.seed,
                              {static_cast<int>(setup.cut), static_cast<int>(setup.ghost),
                               static_cast<int>(setup.snap), setup.rotate ? 1 : 0, setup.mystery ? 1 : 0},
                              cutBytes,
                              pictureBytes,
                              setup.message};
    std::string bytes =
        withChecksum(std::string(puzzleFileMark) + encode(fields, codePuzzleFields, Coder::Width::Word));
    if (bytes.size() > maxPuzzleFileBytes)
        throw std::runtime_error(tr("the puzzle would be over the limit of 128 MB"));
    return bytes;
}

PuzzleFile parsePuzzleFile(std::string_view bytes, const std::string& source) {
    const auto require = [&](bool holds, std::string_view cause) {
        if (!holds)
            throw InputError(tr("{}: {}", source, cause));
    };
    require(bytes.size() <= maxPuzzleFileBytes, tr("too large: the limit for a puzzle is 128 MB"));
    require(bytes.starts_with(puzzleFileMark), tr("it is damaged, or is not a Tumblegrid puzzle"));
    PuzzleFields fields;
    const bool whole = readPuzzleFields(bytes, fields);
    require(fields.version <= puzzleFileVersion,
            tr("a newer version of Tumblegrid wrote it (format {}; this one reads {})", fields.version,
               puzzleFileVersion));
    require(whole && fields.version > 0, tr("the puzzle is damaged or cut short"));

    const auto choice = [&]<class Kind>(std::size_t index, Kind last) {
        require(fields.choices[index] >= 0 && fields.choices[index] <= static_cast<int>(last),
                tr("its rules are not valid"));
        return static_cast<Kind>(fields.choices[index]);
    };
    require(fields.title.size() <= maxTitleBytes, tr("its title is too long"));
    require(fields.message.size() <= maxTitleBytes, tr("its message is too long"));
    const JigsawSetup setup{.title = printable(fields.title),
                            .seed = fields.seed,
                            .ghost = choice(1, Ghost::None),
                            .snap = choice(2, SnapReach::Close),
                            .rotate = choice(3, true),
                            .mystery = choice(4, true),
                            .cut = choice(0, CutStyle::Irregular),
                            .message = printable(fields.message)};
    std::optional<CutPlan> cut = fields.cut.size() <= maxCutBytes ? unpackCut(fields.cut) : std::nullopt;
    require(cut && isReasonableCut(*cut), tr("the cut is not valid"));

    // A stranger's bytes never reach the other decoders.
    const PictureFormat* format = formatOfBytes(fields.picture);
    require(format != nullptr && (format->name == "JPEG" || format->name == "PNG"),
            tr("its picture is not a JPEG or a PNG"));
    const Size size = decodedSize({source, fields.picture}, {.megapixels = maxMegapixels});
    // A few kilobytes can claim more pixels than there is memory. The slack is for sides that were rounded
    // up.
    const double maxPixels =
        format->name == "PNG" ? maxLosslessPixels : 1.01e6 * DecodeSettings::forJigsaw(maxPieces).megapixels;
    require(1.0 * size.width * size.height <= maxPixels, tr("its picture is larger than a puzzle's can be"));
    require(2 * std::max(size.width, size.height) >= std::max(cut->width, cut->height),
            tr("its picture is too small for its cut"));
    const double slack = 2.0 * (size.width + size.height + cut->width + cut->height);
    require(std::abs(1.0 * size.width * cut->height - 1.0 * size.height * cut->width) <= slack,
            tr("its picture does not have the shape of its cut"));
    return {setup, std::move(*cut), std::string(fields.picture)};
}

} // namespace tumblegrid::jigsaw
