#include "apps/jigsaw/shelf/jigsaw_file.hpp"

#include "apps/jigsaw/shelf/packing.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <memory>
#include <optional>

namespace tumblegrid::jigsaw {
namespace {

// The large values have a table of their own, so that listing the shelf never reads past them.
constexpr std::array jigsawMigrations{R"(
    CREATE TABLE jigsaw (title, seed, difficulty, rotate, solid, count, table_left, table_top, table_right,
                         table_bottom, thumbnail_width, thumbnail_rgba);
    CREATE TABLE source (checksum, cut, picture);
    CREATE TABLE progress (id INTEGER PRIMARY KEY, placed, seconds, view_left, view_top, view_right,
                           view_bottom, saved_at);
    CREATE TABLE first_piece (id INTEGER PRIMARY KEY, x, y, turns, group_id, layer, tray, placed);
    CREATE TABLE piece (id INTEGER PRIMARY KEY, x, y, turns, group_id, layer, tray, placed);
)",
                                      R"(
    ALTER TABLE jigsaw RENAME COLUMN difficulty TO snap;
    ALTER TABLE jigsaw ADD ghost;
    ALTER TABLE jigsaw ADD mystery DEFAULT 0;
    ALTER TABLE jigsaw ADD cut_style DEFAULT -1;
    ALTER TABLE jigsaw ADD crop_left DEFAULT 0;
    ALTER TABLE jigsaw ADD crop_top DEFAULT 0;
    ALTER TABLE jigsaw ADD crop_right DEFAULT 1;
    ALTER TABLE jigsaw ADD crop_bottom DEFAULT 1;
    UPDATE jigsaw SET ghost = snap;
    ALTER TABLE progress ADD joins;
    ALTER TABLE progress ADD untouched DEFAULT 0;
    ALTER TABLE progress ADD time_kept DEFAULT 0;
    ALTER TABLE progress ADD best DEFAULT 0;
    ALTER TABLE progress ADD steps_done DEFAULT 0;
    ALTER TABLE progress ADD desk DEFAULT '';
    UPDATE progress SET joins = placed;
    ALTER TABLE first_piece ADD tilt DEFAULT 0;
    ALTER TABLE piece ADD tilt DEFAULT 0;
    CREATE TABLE step (number INTEGER PRIMARY KEY, seconds, changes);
)",
                                      R"(
    ALTER TABLE jigsaw ADD identity;
    ALTER TABLE jigsaw ADD origin;
    UPDATE jigsaw SET identity = (SELECT ~checksum FROM source), origin = (SELECT checksum FROM source);
    ALTER TABLE progress ADD own_work DEFAULT 1;
    UPDATE progress SET untouched = 0;
    CREATE TABLE checkpoint (number INTEGER PRIMARY KEY, name, made_at, pieces);
)",
                                      R"(
    ALTER TABLE jigsaw ADD message DEFAULT '';
    ALTER TABLE jigsaw ADD picture_name DEFAULT '';
    ALTER TABLE jigsaw ADD daily DEFAULT '';
    CREATE TABLE joining (number INTEGER PRIMARY KEY, piece, player);
)"};

void requireIntact(bool holds, const std::filesystem::path& file) {
    if (!holds)
        throw DamagedData(tr("{}: the jigsaw in it is not whole", file.string()));
}

int intAt(const Statement& row, int column) {
    return static_cast<int>(row.integer(column));
}

Rect rectAt(const Statement& row, int column) {
    return {{row.real(column), row.real(column + 1)}, {row.real(column + 2), row.real(column + 3)}};
}

/// Version 1 does not store the cut's style, but had only three, so the style is inferred.
CutStyle firstVersionStyle(const CutPlan& plan, int count) {
    if (std::ssize(plan.owners) > count)
        return CutStyle::Tetromino;
    const bool straight = std::ranges::all_of(plan.seams, [](const auto& seam) { return seam.empty(); });
    return straight ? CutStyle::Squares : CutStyle::Classic;
}

Statement pieceWriter(const Database& database, const std::string& table) {
    return database.prepare("INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
}

void writePiece(Statement& writer, PieceId piece, const PieceState& state) {
    writer
        .bind(piece, state.at.shift.x, state.at.shift.y, state.at.turnCode(), state.group, state.layer,
              state.tray, state.placed, state.at.tilt)
        .next();
}

void writePieces(const Database& database, const std::string& table, const std::vector<PieceState>& states) {
    Statement writer = pieceWriter(database, table);
    for (PieceId piece = 0; piece < std::ssize(states); ++piece)
        writePiece(writer, piece, states[piece]);
}

void writeHistory(Database& database, const MoveHistory& history, const MoveHistory& stored) {
    database.run("DELETE FROM step WHERE number < ? OR number >= ?", history.forgotten,
                 history.forgotten + std::ssize(history.steps));
    Statement writer = database.prepare("INSERT OR REPLACE INTO step VALUES (?, ?, ?)");
    std::int64_t number = history.forgotten;
    for (const std::shared_ptr<const Reversal>& step : history.steps) {
        const std::int64_t index = number - stored.forgotten;
        if (index < 0 || index >= std::ssize(stored.steps) || stored.steps[index] != step)
            writer.bind(number, step->seconds.value_or(-1), Blob{packChanges(step->changes)}).next();
        ++number;
    }
}

void writeProgress(Database& database, const JigsawProgress& progress, std::int64_t savedAt,
                   const JigsawProgress& stored) {
    const Rect& view = progress.view;
    database.run("INSERT OR REPLACE INTO progress VALUES (0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 progress.placed, progress.seconds, view.min.x, view.min.y, view.max.x, view.max.y, savedAt,
                 progress.joins, progress.untouched, progress.timeKept, progress.best, progress.history.done,
                 progress.viewState, progress.ownWork);
    writeHistory(database, progress.history, stored.history);
    Statement joining = database.prepare("INSERT INTO joining VALUES (NULL, ?, ?)");
    for (std::size_t index = stored.joinings.size(); index < progress.joinings.size(); ++index)
        joining.bind(progress.joinings[index].piece, progress.joinings[index].player).next();
    for (std::size_t index = stored.checkpoints.size(); index < progress.checkpoints.size(); ++index) {
        const TableCheckpoint& checkpoint = *progress.checkpoints[index];
        database.run("INSERT INTO checkpoint VALUES (NULL, ?, ?, ?)", checkpoint.name, checkpoint.madeAt,
                     Blob{packChanges(changesToAll(checkpoint.states))});
    }
}

void writeJigsaw(Database& database, const SavedJigsaw& jigsaw) {
    const JigsawSetup& setup = jigsaw.setup;
    const Rect& table = jigsaw.first.table;
    const Rect& crop = jigsaw.crop;
    const std::vector<Pixel>& pixels = jigsaw.thumbnail.pixels;
    database.run(
        "INSERT INTO jigsaw VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        setup.title, setup.seed, static_cast<int>(setup.snap), setup.rotate, setup.solid,
        jigsaw.states.size(), table.min.x, table.min.y, table.max.x, table.max.y, jigsaw.thumbnail.width,
        Blob{{reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Pixel)}},
        static_cast<int>(setup.ghost), setup.mystery, static_cast<int>(setup.cut), crop.min.x, crop.min.y,
        crop.max.x, crop.max.y, jigsaw.stamp.identity, jigsaw.origin, setup.message, setup.picture,
        setup.daily);
    // SQLite notices damage to its own structure, but not to the inside of a blob.
    database.run("INSERT INTO source VALUES (?, ?, ?)", sourceChecksum(jigsaw.cut, jigsaw.pictureBytes),
                 Blob{packCut(jigsaw.cut)}, Blob{jigsaw.pictureBytes});
    writePieces(database, "first_piece", jigsaw.first.states);
    writePieces(database, "piece", jigsaw.states);
    writeProgress(database, jigsaw.progress, jigsaw.stamp.savedAt, {});
}

} // namespace

std::uint64_t sourceChecksum(const CutPlan& cut, const std::string& pictureBytes) {
    return checksumOf({packCut(cut), pictureBytes});
}

void JigsawFile::create(const std::filesystem::path& file, const SavedJigsaw& jigsaw) {
    Database::create(file, jigsawMigrations, [&](Database& database) { writeJigsaw(database, jigsaw); });
}

JigsawFile::JigsawFile(const std::filesystem::path& file, Database::Access access)
    : m_file(file), m_database(file, jigsawMigrations, access, "source") {}

JigsawStamp JigsawFile::stamp() const {
    Statement row = m_database.query("SELECT identity, saved_at FROM jigsaw, progress");
    requireIntact(row.next(), m_file);
    return {static_cast<std::uint64_t>(row.integer(0)), row.integer(1)};
}

ShelfEntry JigsawFile::entry() const {
    Statement row = m_database.query(
        "SELECT title, seed, rotate, solid, count, placed, seconds, origin, view_left, view_top, view_right, "
        "view_bottom, ghost, snap, mystery, cut_style, joins, time_kept, best, desk, untouched, own_work, "
        "message, picture_name, daily FROM jigsaw, progress");
    requireIntact(row.next(), m_file);
    const auto within = [&](int column, double least, double most) {
        requireIntact(row.real(column) >= least && row.real(column) <= most, m_file);
        return intAt(row, column);
    };
    const int count = within(4, 1, maxPieces);
    const int style = within(15, -1, static_cast<int>(CutStyle::Irregular));
    for (const int seconds : {6, 18})
        within(seconds, 0, 1e9);
    return {.file = m_file,
            .setup = {.title = row.text(0),
                      .seed = static_cast<std::uint64_t>(row.integer(1)),
                      .ghost = static_cast<Ghost>(within(12, 0, static_cast<int>(Ghost::None))),
                      .snap = static_cast<SnapReach>(within(13, 0, static_cast<int>(SnapReach::Close))),
                      .rotate = row.integer(2) != 0,
                      .solid = row.integer(3) != 0,
                      .mystery = row.integer(14) != 0,
                      .cut = style < 0 ? firstVersionStyle(readCut(), count) : static_cast<CutStyle>(style),
                      .message = row.text(22),
                      .picture = row.text(23),
                      .daily = row.text(24)},
            .count = count,
            .progress = {.placed = intAt(row, 5),
                         .seconds = row.real(6),
                         .view = rectAt(row, 8),
                         .joins = std::clamp(intAt(row, 16), 0, count),
                         .viewState = row.text(19),
                         .untouched = row.integer(20) != 0,
                         .ownWork = row.integer(21) != 0,
                         .timeKept = row.integer(17) != 0,
                         .best = row.real(18)},
            .stamp = stamp(),
            .origin = static_cast<std::uint64_t>(row.integer(7))};
}

CutPlan JigsawFile::readCut() const {
    Statement row = m_database.query("SELECT cut FROM source");
    std::optional<CutPlan> cut = row.next() ? unpackCut(row.text(0)) : std::nullopt;
    requireIntact(cut.has_value(), m_file);
    return std::move(*cut);
}

std::vector<PieceState> JigsawFile::readPieces(const std::string& table) const {
    const std::string query =
        "SELECT x, y, turns, tilt, group_id, layer, tray, placed FROM " + table + " ORDER BY id";
    std::vector<PieceState> states;
    for (Statement row = m_database.query(query); row.next();) {
        states.push_back({.at = {.shift = {row.real(0), row.real(1)}, .tilt = row.real(3)},
                          .group = intAt(row, 4),
                          .layer = intAt(row, 5),
                          .tray = intAt(row, 6),
                          .placed = row.integer(7) != 0});
        states.back().at.setTurnCode(intAt(row, 2));
    }
    return states;
}

/// A damaged history is dropped, since the jigsaw is worth keeping without it.
MoveHistory JigsawFile::readHistory() const {
    MoveHistory history;
    for (Statement row = m_database.query("SELECT number, step.seconds, changes, steps_done "
                                          "FROM step, progress ORDER BY number");
         row.next();) {
        if (history.steps.empty())
            history = {.done = static_cast<std::size_t>(row.integer(3)), .forgotten = intAt(row, 0)};
        std::optional<std::vector<PieceChange>> changes = unpackChanges(row.text(2));
        if (!changes || row.integer(0) != history.forgotten + std::ssize(history.steps))
            return {};
        history.steps.push_back(std::make_shared<const Reversal>(
            Reversal{std::move(*changes), row.real(1) >= 0 ? std::optional(row.real(1)) : std::nullopt}));
    }
    return history.done <= history.steps.size() ? history : MoveHistory{};
}

/// A checkpoint that cannot be unpacked is left out. Table::restore() checks the others.
std::vector<std::shared_ptr<const TableCheckpoint>> JigsawFile::readCheckpoints() const {
    std::vector<std::shared_ptr<const TableCheckpoint>> checkpoints;
    for (Statement row = m_database.query("SELECT name, made_at, pieces FROM checkpoint ORDER BY number");
         row.next();) {
        if (const std::optional<std::vector<PieceChange>> pieces = unpackChanges(row.text(2))) {
            TableCheckpoint checkpoint{row.text(0), row.integer(1)};
            std::ranges::transform(*pieces, std::back_inserter(checkpoint.states), &PieceChange::state);
            checkpoints.push_back(std::make_shared<const TableCheckpoint>(std::move(checkpoint)));
        }
    }
    return checkpoints;
}

SavedJigsaw JigsawFile::sketch() const {
    ShelfEntry summary = entry();
    Statement row =
        m_database.query("SELECT thumbnail_width, thumbnail_rgba, table_left, table_top, table_right, "
                         "table_bottom, crop_left, crop_top, crop_right, crop_bottom FROM jigsaw");
    requireIntact(row.next(), m_file);
    const std::int64_t width = row.integer(0);
    const std::string rgba = row.text(1);
    const auto pixels = static_cast<std::int64_t>(rgba.size() / sizeof(Pixel));
    const Rect part = rectAt(row, 6);
    requireIntact(width > 0 && pixels >= width && Rect{{0, 0}, {1, 1}}.contains(part) && part.width() > 0 &&
                      part.height() > 0,
                  m_file);
    Picture thumbnail = Picture::filled(static_cast<int>(width), static_cast<int>(pixels / width));
    std::memcpy(static_cast<void*>(thumbnail.pixels.data()), rgba.data(),
                thumbnail.pixels.size() * sizeof(Pixel));
    return {.setup = std::move(summary.setup),
            .crop = part,
            .thumbnail = std::move(thumbnail),
            .cut = readCut(),
            .first = {rectAt(row, 2), readPieces("first_piece")},
            .states = readPieces("piece"),
            .progress = std::move(summary.progress),
            .stamp = summary.stamp,
            .origin = summary.origin};
}

SavedJigsaw JigsawFile::read() const {
    // While this statement is open, nobody can write between the reads below.
    Statement row = m_database.query("SELECT checksum, cut, picture FROM source");
    requireIntact(row.next(), m_file);
    SavedJigsaw saved = sketch();
    saved.pictureBytes = row.text(2);
    requireIntact(static_cast<std::uint64_t>(row.integer(0)) == checksumOf({row.text(1), saved.pictureBytes}),
                  m_file);
    saved.progress.history = readHistory();
    saved.progress.checkpoints = readCheckpoints();
    for (Statement each = m_database.query("SELECT piece, player FROM joining ORDER BY number"); each.next();)
        if (each.integer(0) >= 0 && each.integer(0) < std::ssize(saved.states))
            saved.progress.joinings.push_back({intAt(each, 0), each.text(1)});
    return saved;
}

bool JigsawFile::update(std::span<const PieceChange> changes, const JigsawProgress& progress,
                        std::int64_t savedAt, const JigsawStamp& was, const JigsawProgress& stored) {
    bool isOurs = false;
    m_database.transaction([&] {
        if (isOurs = stamp() == was; !isOurs)
            return;
        Statement writer = pieceWriter(m_database, "piece");
        for (const auto& [piece, state] : changes)
            writePiece(writer, piece, state);
        writeProgress(m_database, progress, savedAt, stored);
    });
    return isOurs;
}

void JigsawFile::amend(const JigsawSetup& setup) {
    m_database.run("UPDATE jigsaw SET title = ?, ghost = ?, snap = ?, mystery = ?, message = ?", setup.title,
                   static_cast<int>(setup.ghost), static_cast<int>(setup.snap), setup.mystery, setup.message);
}

} // namespace tumblegrid::jigsaw
