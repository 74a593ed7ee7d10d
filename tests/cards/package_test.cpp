#include "base/files.h"
#include "cards/anki/archive.h"
#include "cards/anki/package_reader.h"
#include "tests/cards/samples.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/stat.h>
#include <zip.h>
#include <zstd.h>

using namespace ridgepoint;
using namespace ridgepoint::cards;
using namespace ridgepoint::test;

namespace {

// A collection with a note for each front, after some SQL.
std::string collectionOf(const std::vector<std::string>& fronts, const std::string& sql = "") {
    std::vector<ExportedNote> notes;
    for (const std::string& front : fronts) notes.push_back({{.guid = front, .front = front, .back = "back"}});
    const TemporaryFolder folder;
    const auto file = folder.write("collection", unpack(folder.write("made", writePackage(notes, newYear))).collection);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA synchronous = OFF; " + sql);
    return readFile(file);
}

std::string zipOf(const std::map<std::string, std::string>& members) {
    const TemporaryFolder folder;
    zip_t* archive = zip_open((folder.path() / "zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return readFile(folder.path() / "zip");
}

std::string frameOf(const std::string& bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
    return frame;
}

std::string logRow(int day, int ease, int factor, int type) {
    return fmt::format("INSERT INTO revlog SELECT {}000, id, 0, {}, 1, 1, {}, 2500, {} FROM cards;",
                       newYear.unixSeconds + day * 86400L, ease, factor, type);
}

std::vector<int> ratingsAfter(const std::string& sql) {
    const CardFile file = readCollection(collectionOf({"a"}, sql));
    std::vector<int> ratings;
    for (const PastReview& review : file.notes.at(0).reviews) ratings.push_back(review.rating);
    return ratings;
}

std::string withTemplate(std::string_view question, std::string_view answer) {
    return fmt::format("UPDATE col SET models = json_set(models, '$.1718204416000.tmpls[0].qfmt', '{}', "
                       "'$.1718204416000.tmpls[0].afmt', '{}');",
                       question, answer);
}

}  // namespace

TEST_CASE("The collection of a package's version is read and never the decoy beside it") {
    const std::string real = collectionOf({"a", "b", "c"});
    const std::string decoy = collectionOf({"Please update"});
    CHECK(readBytes(zipOf({{"collection.anki2", decoy}, {"collection.anki21", real}})).notes.size() == 3);
    CHECK(readBytes(zipOf({{"meta", "\x08\x03"}, {"collection.anki2", decoy}, {"collection.anki21b", frameOf(real)}}))
              .notes.size() == 3);
    CHECK_THROWS_WITH(readBytes(zipOf({{"meta", "\x08\x03"}, {"collection.anki2", decoy}})),
                      mentions("no collection.anki21b"));
    CHECK_THROWS_WITH(readBytes(zipOf({{"meta", "\x08\x04"}, {"collection.anki2", decoy}})), mentions("version 4"));
}

TEST_CASE("What is not a whole package is refused with the cause") {
    const std::string frame = frameOf(collectionOf({"a"}));
    const std::string package = zipOf({{"collection.anki2", collectionOf({"a"})}});
    CHECK_THROWS_WITH(readBytes(package.substr(0, package.size() / 2)), mentions("cut short"));
    CHECK_THROWS_WITH(readBytes(zipOf({{"collection.anki21b", frame.substr(0, frame.size() - 9)}})),
                      mentions("cut short"));
    CHECK_THROWS_WITH(readBytes(zipOf({{"collection.anki2", "text"}})), mentions("no database"));
    CHECK_THROWS_WITH(readBytes(zipOf({{"[Content_Types].xml", "x"}}), "cards.xlsx"),
                      mentions("Save the sheet as CSV"));
    CHECK_THROWS_WITH(readBytes("a,b", "cards.apkg"), mentions("not a zip file"));
}

TEST_CASE("A package that unpacks past the limit is refused") {
    const std::string mebibyte = frameOf(std::string(1 << 20, '\0'));
    std::string frames;
    for (int count = 0; count < 4096; ++count) frames += mebibyte;
    CHECK_THROWS_WITH(readBytes(zipOf({{"collection.anki21b", frames}})), mentions("more than 256 MiB"));

    // The unpacked size stands 24 bytes into a member's entry in the directory.
    std::string package = zipOf({{"collection.anki2", collectionOf({"a"})}});
    const std::size_t size = package.rfind("PK\1\2") + 24;
    CHECK_THROWS_WITH(readBytes(package.replace(size, 4, "\xFF\xFF\xFF\x7F")), mentions("more than 256 MiB"));
    CHECK_THROWS_WITH(readBytes(package.replace(size, 4, std::string("\x10\0\0\0", 4))), mentions("damaged"));
}

TEST_CASE("Nothing that a collection defines is run") {
    const std::string sql = GENERATE(
        "DROP TABLE revlog; CREATE VIEW revlog AS WITH RECURSIVE r(id) AS (SELECT 1 UNION ALL SELECT id FROM r) "
        "SELECT id, 1 cid, 1 ease, 1 type, 1 factor, 1 time FROM r",
        "ALTER TABLE notes DROP COLUMN tags; ALTER TABLE notes ADD COLUMN tags AS (hex(zeroblob(100)))",
        "DROP TABLE revlog; CREATE VIRTUAL TABLE revlog USING fts4(id, cid, ease, type, factor, time)",
        "UPDATE col SET models = printf('%.100000c', '[')");
    CHECK_THROWS_WITH(readCollection(collectionOf({"a"}, sql)), mentions("damaged"));
}

TEST_CASE("No name in a package is used as a path") {
    const TemporaryFolder folder;
    const std::string package = zipOf({{"collection.anki2", collectionOf({"a"})},
                                       {"media", R"({"0": "../escaped"})"},
                                       {"0", "a picture"},
                                       {"../escaped", "text"},
                                       {folder.path() / "absolute", "text"}});
    CHECK(readCardFile(folder.write("inner/deck.apkg", package)).notes.size() == 1);
    const std::filesystem::recursive_directory_iterator entries(folder.path());
    CHECK(std::ranges::distance(entries) == 2);  // the package and its folder
}

TEST_CASE("A card file that is a pipe or is absent is refused with that cause") {
    const TemporaryFolder folder;
    const auto file = folder.path() / GENERATE(as<std::string>{}, "deck.apkg", "deck.csv");
    CHECK_THROWS_WITH(readCardFile(file), mentions("No such file"));
    REQUIRE(mkfifo(file.c_str(), 0600) == 0);
    CHECK_THROWS_WITH(readCardFile(file), mentions("not a regular file"));
}

TEST_CASE("Only log rows that were answers count as reviews") {
    CHECK(ratingsAfter(logRow(1, 3, 0, 0) + logRow(2, 0, 2500, 4) + logRow(3, 1, 0, 3) + logRow(4, 2, 2500, 3)) ==
          std::vector{3, 2});
    CHECK(ratingsAfter(logRow(1, 3, 0, 0) + logRow(2, 0, 0, 4) + logRow(3, 1, 0, 0)) == std::vector{1});
    CHECK(ratingsAfter("UPDATE col SET conf = '{}';" + logRow(1, 3, 0, 0) + logRow(2, 3, 2500, 1)) ==
          std::vector{4, 3});
}

TEST_CASE("A card's due day counts from the collection's first and survives suspension and a filtered deck") {
    const auto noteAfter = [](const std::string& settings) {
        return readCollection(collectionOf({"a"}, "UPDATE cards SET type = 2, " + settings)).notes.at(0);
    };
    const FileNote suspended = noteAfter("queue = -1, due = 400");
    CHECK(suspended.note.suspended == std::set{0});
    CHECK(suspended.dues.at(0).unixSeconds == newYear.unixSeconds);
    CHECK(isoDate(newYear.day + Days(suspended.dues.at(0).daysLater)) == "2027-02-05");
    CHECK(noteAfter("queue = -2, due = 400").note.suspended.empty());
    CHECK(noteAfter("queue = 2, due = -99999, odid = did, did = 7, odue = 30").dues.at(0).daysLater == 30);
}

TEST_CASE("A picture or a formula or an odd template never gives a blank card in silence") {
    const auto read = [](const std::string& sql) { return readCollection(collectionOf({"front"}, sql)); };
    const CardFile media =
        read(R"(UPDATE notes SET flds = '<img src="roof.png">' || char(31) || '\(x^2\) [sound:a.mp3]')");
    CHECK(facesOf(media) == Faces{{"[image: roof.png]", R"(\(x^2\) [sound:a.mp3])"}});
    CHECK(media.remarks.size() == 3);
    CHECK(facesOf(read(withTemplate("<script>show()</script>", "{{Unknown}}"))) == Faces{{"front", "back"}});
    CHECK(facesOf(read(withTemplate("Q: {{text:Front}} {{hint:Back}}", "Q: {{Front}}<hr>{{Back}}"))) ==
          Faces{{"Q: front", "back"}});
    CHECK_THAT(read("UPDATE notes SET mid = 5").skips.at(0).reason, mentions("note type"));
    CHECK(read("UPDATE notes SET flds = 'front' || char(31) || '<br>'").skips.at(0).reason == "The back is empty.");
}

TEST_CASE("A note's checksum is the one that Anki computes") {
    // The first four bytes of the SHA-1 of "warp".
    CHECK(readCollection(collectionOf({"warp"}, "UPDATE notes SET tags = csum")).notes.at(0).note.tags.at(0) ==
          "2941830915");
}
