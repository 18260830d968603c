#include "apps/jigsaw/shelf/jigsaw_file.hpp"

#include "libpuzzle/base/checksum.hpp"

#include <boost/endian/buffers.hpp>

#include <array>
#include <chrono>
#include <cstring>
#include <optional>

namespace tumblegrid::jigsaw {
namespace {

using StoredWord = boost::endian::little_int32_buf_t;

/// A cut as little-endian 32-bit integers: width, height, columns, rows; each cell's owner; each corner's
/// x and y; and for each seam the number of its points, then their x and y.
std::string cutToBytes(const CutPlan& plan) {
    std::vector<StoredWord> words;
    const auto putPoints = [&](const std::vector<CutPoint>& points) {
        for (const CutPoint point : points)
            words.insert(words.end(), {StoredWord(point.x), StoredWord(point.y)});
    };
    for (const int word : {plan.width, plan.height, plan.lattice.columns, plan.lattice.rows})
        words.emplace_back(word);
    for (const PieceId owner : plan.owners)
        words.emplace_back(owner);
    putPoints(plan.corners);
    for (const std::vector<CutPoint>& seam : plan.seams) {
        words.emplace_back(static_cast<std::int32_t>(seam.size()));
        putPoints(seam);
    }
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(StoredWord)};
}

/// None if the bytes do not have that form.
std::optional<CutPlan> cutFromBytes(std::string_view bytes) {
    bool whole = true;
    // The count if that many words can still come, and otherwise 0.
    const auto checked = [&](std::int64_t count) -> std::size_t {
        whole = whole && count >= 0 && count <= std::ssize(bytes) / 4;
        return whole ? count : 0;
    };
    const auto word = [&] {
        StoredWord next(0);
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(next.data()), checked(1) * sizeof next));
        return next.value();
    };
    const auto points = [&](std::int64_t count) {
        std::vector<CutPoint> list(checked(count));
        for (CutPoint& point : list)
            point = {word(), word()};
        return list;
    };
    CutPlan plan{.width = word(), .height = word(), .lattice = {word(), word()}};
    plan.owners.resize(checked(std::int64_t{plan.lattice.columns} * plan.lattice.rows));
    if (plan.lattice.columns < 1 || plan.owners.empty())
        return std::nullopt;
    for (PieceId& owner : plan.owners)
        owner = word();
    plan.corners = points(plan.lattice.cornerCount());
    plan.seams.resize(checked(plan.lattice.seamCount()));
    for (std::vector<CutPoint>& seam : plan.seams)
        seam = points(word());
    return whole && bytes.empty() ? std::optional(std::move(plan)) : std::nullopt;
}

// The large values have a table of their own, so that listing the shelf never reads past them.
constexpr std::array jigsawMigrations{R"(
    CREATE TABLE jigsaw (title, seed, difficulty, rotate, solid, count, table_left, table_top, table_right,
                         table_bottom, thumbnail_width, thumbnail_rgba);
    CREATE TABLE source (checksum, cut, picture);
    CREATE TABLE progress (id INTEGER PRIMARY KEY, placed, seconds, view_left, view_top, view_right,
                           view_bottom, saved_at);
    CREATE TABLE first_piece (id INTEGER PRIMARY KEY, x, y, turns, group_id, layer, tray, placed);
    CREATE TABLE piece (id INTEGER PRIMARY KEY, x, y, turns, group_id, layer, tray, placed);
)"};

void requireIntact(bool holds, const std::filesystem::path& file) {
    if (!holds)
        throw DamagedData(file.string() + ": the jigsaw in it is not whole");
}

/// SQLite notices damage to its own structure, but not to the inside of a blob.
std::int64_t checksumOf(std::string_view cut, std::string_view picture) {
    Checksum sum;
    for (const std::string_view bytes : {cut, picture}) {
        std::uint64_t word = 0;
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            word = word << 8 | static_cast<unsigned char>(bytes[i]);
            if (i % 8 == 7)
                sum.add(word);
        }
        sum.add(word).add(bytes.size());
    }
    return static_cast<std::int64_t>(sum.value());
}

int intAt(const Statement& row, int column) {
    return static_cast<int>(row.integer(column));
}

Rect rectAt(const Statement& row, int column) {
    return {{row.real(column), row.real(column + 1)}, {row.real(column + 2), row.real(column + 3)}};
}

Statement pieceWriter(const Database& database, const std::string& table) {
    return database.prepare("INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
}

void writePiece(Statement& writer, PieceId piece, const PieceState& state) {
    writer
        .bind(piece, state.at.shift.x, state.at.shift.y, state.at.turns, state.group, state.layer, state.tray,
              state.placed)
        .next();
}

void writePieces(const Database& database, const std::string& table, const std::vector<PieceState>& states) {
    Statement writer = pieceWriter(database, table);
    for (PieceId piece = 0; piece < std::ssize(states); ++piece)
        writePiece(writer, piece, states[piece]);
}

std::vector<PieceState> readPieces(const Database& database, const std::string& table) {
    std::vector<PieceState> states;
    for (Statement row = database.query("SELECT * FROM " + table + " ORDER BY id"); row.next();) {
        states.push_back({.at = {{row.real(1), row.real(2)}, intAt(row, 3)},
                          .group = intAt(row, 4),
                          .layer = intAt(row, 5),
                          .tray = intAt(row, 6),
                          .placed = row.integer(7) != 0});
    }
    return states;
}

void writeProgress(Database& database, const JigsawProgress& progress) {
    using namespace std::chrono;
    const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    const Rect& view = progress.view;
    database.run("INSERT OR REPLACE INTO progress VALUES (0, ?, ?, ?, ?, ?, ?, ?)", progress.placed,
                 progress.seconds, view.min.x, view.min.y, view.max.x, view.max.y, now);
}

void writeJigsaw(Database& database, const SavedJigsaw& jigsaw) {
    const JigsawTerms& terms = jigsaw.terms;
    const Rect& table = jigsaw.first.table;
    const std::vector<Pixel>& pixels = jigsaw.thumbnail.pixels;
    database.run("INSERT INTO jigsaw VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", terms.title, terms.seed,
                 static_cast<int>(terms.snap), terms.rotate, terms.solid, jigsaw.states.size(), table.min.x,
                 table.min.y, table.max.x, table.max.y, jigsaw.thumbnail.width,
                 Blob{{reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Pixel)}});
    const std::string cut = cutToBytes(jigsaw.cut);
    database.run("INSERT INTO source VALUES (?, ?, ?)", checksumOf(cut, jigsaw.pictureBytes), Blob{cut},
                 Blob{jigsaw.pictureBytes});
    writePieces(database, "first_piece", jigsaw.first.states);
    writePieces(database, "piece", jigsaw.states);
    writeProgress(database, jigsaw.progress);
}

} // namespace

std::optional<std::filesystem::path> JigsawFile::create(const std::filesystem::path& file,
                                                        const SavedJigsaw& jigsaw) {
    return Database::create(file, jigsawMigrations,
                            [&](Database& database) { writeJigsaw(database, jigsaw); });
}

JigsawFile::JigsawFile(const std::filesystem::path& file, Database::Access access)
    : m_file(file), m_database(file, jigsawMigrations, access) {}

ShelfEntry JigsawFile::entry() const {
    Statement row =
        m_database.query("SELECT title, count, thumbnail_width, thumbnail_rgba, placed, seconds, "
                         "saved_at, view_left, view_top, view_right, view_bottom FROM jigsaw, progress");
    requireIntact(row.next(), m_file);
    const std::int64_t width = row.integer(2);
    const std::string rgba = row.text(3);
    const auto pixels = static_cast<std::int64_t>(rgba.size() / sizeof(Pixel));
    requireIntact(width > 0 && pixels >= width && row.integer(1) > 0 && row.real(5) >= 0 && row.real(5) < 1e9,
                  m_file);
    Picture thumbnail = Picture::filled(static_cast<int>(width), static_cast<int>(pixels / width));
    std::memcpy(static_cast<void*>(thumbnail.pixels.data()), rgba.data(),
                thumbnail.pixels.size() * sizeof(Pixel));
    return {.file = m_file,
            .title = row.text(0),
            .count = intAt(row, 1),
            .progress = {.placed = intAt(row, 4), .seconds = row.real(5), .view = rectAt(row, 7)},
            .savedAt = row.integer(6),
            .thumbnail = std::move(thumbnail)};
}

SavedJigsaw JigsawFile::read() const {
    ShelfEntry summary = entry();
    Statement row =
        m_database.query("SELECT seed, difficulty, rotate, solid, table_left, table_top, table_right, "
                         "table_bottom, checksum, cut, picture FROM jigsaw, source");
    requireIntact(row.next(), m_file);
    const std::string cutBytes = row.text(9);
    std::string picture = row.text(10);
    std::optional<CutPlan> cut = cutFromBytes(cutBytes);
    requireIntact(cut && row.integer(8) == checksumOf(cutBytes, picture) && row.integer(1) >= 0 &&
                      row.integer(1) <= static_cast<int>(Difficulty::Hard),
                  m_file);
    return {.terms = {.title = std::move(summary.title),
                      .seed = static_cast<std::uint64_t>(row.integer(0)),
                      .ghost = static_cast<Ghost>(row.integer(1)),
                      .snap = static_cast<SnapReach>(row.integer(1)),
                      .rotate = row.integer(2) != 0,
                      .solid = row.integer(3) != 0},
            .pictureBytes = std::move(picture),
            .thumbnail = std::move(summary.thumbnail),
            .cut = std::move(*cut),
            .first = {rectAt(row, 4), readPieces(m_database, "first_piece")},
            .states = readPieces(m_database, "piece"),
            .progress = summary.progress};
}

void JigsawFile::update(std::span<const PieceChange> changes, const JigsawProgress& progress) {
    m_database.transaction([&] {
        Statement writer = pieceWriter(m_database, "piece");
        for (const auto& [piece, state] : changes)
            writePiece(writer, piece, state);
        writeProgress(m_database, progress);
    });
}

} // namespace tumblegrid::jigsaw
