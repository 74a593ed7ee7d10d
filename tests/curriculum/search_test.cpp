#include "curriculum/search/search_index.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using Ids = std::vector<std::string>;

namespace {

struct Shelf {
    SearchIndex index;

    void add(const std::string& id, const std::string& title, const std::vector<std::string>& texts = {}) {
        SearchEntry entry{.id = id, .title = title, .topic = "Topic"};
        for (const std::string& text : texts)
            entry.passages.push_back({"Part " + std::to_string(entry.passages.size() + 1), text});
        index.add(entry);
    }

    [[nodiscard]] std::vector<SearchHit> hits(std::string_view typed) const {
        return index.find(index.respelt(SearchQuery(typed)), 10);
    }

    [[nodiscard]] Ids ids(std::string_view typed) const {
        Ids found;
        for (const SearchHit& hit : hits(typed)) found.push_back(hit.entry.id);
        return found;
    }
};

}  // namespace

TEST_CASE_METHOD(Shelf, "A search ranks a whole title over part of one and a phrase over scattered words") {
    add("scattered", "Rivers", {"A conflict on the far bank."});
    add("phrase", "Tiles", {"This is a bank conflict."});
    add("part", "Count the bank conflicts of a tile");
    add("whole", "Bank conflict");
    add("apart", "Apart", {"A bank.", "A conflict."});
    CHECK(ids("bank conflict") == Ids{"whole", "part", "phrase", "scattered"});
    CHECK(ids("What is a BANK-CONFLICT?") == Ids{"whole", "part", "phrase", "scattered"});
}

TEST_CASE_METHOD(Shelf, "A search sees past endings spellings and punctuation but not into a word") {
    add("1", "Coalesced quantisation");
    add("2", "Call __syncthreads() after cp.async");
    add("3", "C++ for the screen");
    add("4", "Occupancy");
    CHECK(ids("coalescing quantization") == Ids{"1"});
    CHECK(ids("syncthreads cp.async") == Ids{"2"});
    CHECK(ids("c++") == Ids{"3"});
    CHECK(ids("ocupancy") == Ids{"4"});
    CHECK(ids("occuapncy") == Ids{"4"});
    CHECK(ids("threads").empty());
    CHECK(ids("?! \xFF").empty());
    CHECK_THROWS_WITH(ids(std::string(201, 'a')), test::mentions("at most 200"));
}

TEST_CASE_METHOD(Shelf, "A hit names its place and marks the words in a line of it") {
    std::string before;
    for (int count = 0; count < 60; ++count) before += "µs—";
    add("1", "Title", {"Nothing here.", before + " then\ntwo Sectors follow " + before});
    const SearchHit hit = hits("sector").at(0);
    CHECK(hit.place() == "Topic › Part 2");
    CHECK(hit.excerpt == "…then two Sectors follow…");
    REQUIRE(hit.marks.size() == 1);
    CHECK(hit.excerpt.substr(hit.marks[0].start, hit.marks[0].length) == "Sectors");
}

TEST_CASE_METHOD(Shelf, "Each Triton is found without the other and a bare query labels both") {
    add("language", "Softmax", {"Write a Triton kernel for inference.", "It is no server."});
    add("bare", "Triton puzzles");
    add("server", "Serving",
        {"Triton Inference Server has queues.", "Triton is a language for kernels and no relation."});
    add("card", "Triton's dynamic batcher");
    for (const char* typed : {"triton server", "Triton Inference Server", "tritonserver", "triton ser"})
        CHECK(ids(typed) == Ids{"card", "server"});
    CHECK(ids("triton language") == Ids{"bare", "language"});
    CHECK(ids("triton kernels") == Ids{"language"});
    REQUIRE(hits("triton").size() == 4);
    for (const SearchHit& hit : hits("triton")) {
        const bool isServer = hit.entry.id == "server" || hit.entry.id == "card";
        CHECK(hit.sense == (isServer ? TritonSense::Server : TritonSense::Language));
    }
}
