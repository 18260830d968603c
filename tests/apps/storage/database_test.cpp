#include "apps/storage/database.hpp"

#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"

#include <gtest/gtest.h>

#include <array>

namespace tumblegrid {
namespace {

constexpr std::array noteMigrations{"CREATE TABLE note (body)", "ALTER TABLE note ADD stars DEFAULT 3"};

class DatabaseTest : public testing::Test {
protected:
    Database open(std::size_t version = 2) const {
        const auto migrations = std::span(noteMigrations).first(version);
        if (!exists(file))
            Database::create(file, migrations);
        return {file, migrations, {.writes = true}};
    }
    std::string bytes() const { return readBytes(file, 1 << 20); }

    static std::int64_t noteCount(const Database& database) {
        Statement row = database.query("SELECT count(*) FROM note");
        row.next();
        return row.integer(0);
    }

    TempFolder folder;
    std::filesystem::path file = folder / "notes.db";
};

} // namespace

TEST_F(DatabaseTest, ValuesComeBackAsTheyWent) {
    const std::string text = "Bobby'); DROP TABLE note; -- é";
    const std::string binary("a\0b", 3);
    const Database database = open();
    Statement row = database.query("SELECT ?, ?, ?, ?, ? IS NULL", text, Blob{binary}, ~std::uint64_t{0}, 0.1,
                                   std::string_view());
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.text(0), text);
    EXPECT_EQ(row.text(1), binary);
    EXPECT_EQ(static_cast<std::uint64_t>(row.integer(2)), ~std::uint64_t{0});
    EXPECT_EQ(row.real(3), 0.1);
    EXPECT_EQ(row.integer(4), 0);
}

TEST_F(DatabaseTest, AnOlderFileIsBroughtUpToDate) {
    open(1).run("INSERT INTO note VALUES (?)", "kept");
    const Database database = open(2);
    Statement row = database.query("SELECT body, stars FROM note");
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.text(0), "kept");
    EXPECT_EQ(row.integer(1), 3);
}

TEST_F(DatabaseTest, ANewerFileIsRefusedUntouched) {
    open(2);
    const std::string before = bytes();
    EXPECT_THROW(open(1), NewerData);
    EXPECT_EQ(bytes(), before);
}

TEST_F(DatabaseTest, AFailedTransactionStoresNothing) {
    Database database = open();
    const auto failHalfWay = [&] {
        database.run("INSERT INTO note (body) VALUES (1)");
        throw std::logic_error("stop");
    };
    EXPECT_THROW(database.transaction(failHalfWay), std::logic_error);
    EXPECT_EQ(noteCount(database), 0);
}

TEST_F(DatabaseTest, AFullDiskIsNotMistakenForDamage) {
    Database database = open();
    database.run("PRAGMA max_page_count = 4");
    const std::string large(100'000, 'x');
    EXPECT_THROW(database.run("INSERT INTO note (body) VALUES (?)", large), StorageUnavailable);
    EXPECT_EQ(noteCount(database), 0);
}

TEST_F(DatabaseTest, AReaderChangesNothingAndAnEmptyFileIsDamaged) {
    open(1);
    const std::string before = bytes();
    EXPECT_EQ(noteCount({file, noteMigrations, Database::quickRead}), 0);
    EXPECT_EQ(bytes(), before);
    folder.write("notes.db", "");
    EXPECT_THROW(open(), DamagedData);
    EXPECT_EQ(bytes(), "");
}

TEST_F(DatabaseTest, ADamagedFileStaysUntilItsReplacementIsWholeAndItsLinkStaysALink) {
    makeLink(folder.write("elsewhere/real.db", "rubbish"), file);
    {
        const FullDisk full(100);
        EXPECT_THROW(Database::create(file, noteMigrations), StorageUnavailable);
    }
    EXPECT_EQ(bytes(), "rubbish");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "elsewhere"), {}), 1);
    EXPECT_EQ(readBytes(Database::create(file, noteMigrations).value(), 100), "rubbish");
    EXPECT_TRUE(is_symlink(file));
    EXPECT_EQ(noteCount(open()), 0);
}

TEST_F(DatabaseTest, DamagedFilesAreSetAsideWithoutReplacingEachOther) {
    for (const char* name : {"notes.db.damaged", "notes.db.damaged-2"}) {
        const std::string rubbish = std::string(200, '?') + name;
        folder.write("notes.db", rubbish);
        EXPECT_THROW(open(), DamagedData);
        const std::filesystem::path aside = setAside(file);
        EXPECT_EQ(aside.filename(), name);
        EXPECT_EQ(readBytes(aside, 1000), rubbish);
    }
    EXPECT_EQ(noteCount(open()), 0);
}

} // namespace tumblegrid
