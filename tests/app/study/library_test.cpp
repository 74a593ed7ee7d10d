#include "app/study/cards/own_cards.h"
#include "app/study/interviews/stories.h"
#include "app/study/library/night_sheet.h"
#include "app/study/library/reference.h"
#include "app/study/library/search.h"
#include "app/study/plan/interviews.h"
#include "app/study/practice/practice.h"
#include "app/study/readiness/topic_standing.h"
#include "base/names.h"
#include "curriculum/markdown_blocks.h"
#include "curriculum/topic_map.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

#include <algorithm>

using namespace ridgepoint;
using test::mentions;

namespace {

struct Reader : test::User {
    Study study{setup()};

    std::string problems() {
        std::string all;
        for (const ContentError& problem : checkGlossary(*study.content().glossary, study.curriculum(), {}))
            all += std::string(problem.what()) + "\n";
        for (const ContentError& problem : study.content().problems) all += std::string(problem.what()) + "\n";
        return all;
    }
};

}  // namespace

TEST_CASE_METHOD(Reader, "The map has each topic under its prerequisites and nothing overlaps") {
    const TopicMap map = layOutTopics(study.curriculum());
    REQUIRE(map.nodes.size() == study.curriculum().topics.size());
    constexpr double half = 0.5 - 1e-9;
    for (const TopicMap::Node& node : map.nodes) {
        CAPTURE(node.topic->id);
        CHECK((node.centre >= half && node.centre <= map.width - half));
        for (const TopicMap::Node& other : map.nodes) {
            if (std::ranges::count(node.topic->buildsOn, other.topic->id, &PlacedText::text) > 0)
                CHECK(other.row < node.row);
            if (&other != &node && other.row == node.row) CHECK(std::abs(other.centre - node.centre) >= 2 * half);
        }
        const auto leadsHere = [&](const TopicMap::Edge& edge) { return &map.nodes[edge.to] == &node; };
        CHECK(std::ranges::any_of(map.edges, leadsHere) == !node.topic->buildsOn.empty());
    }
    for (const TopicMap::Edge& edge : map.edges) {
        std::size_t row = map.nodes[edge.from].row;
        for (const double lane : edge.lanes) {
            ++row;
            for (const TopicMap::Node& node : map.nodes)
                if (node.row == row) CHECK(std::abs(node.centre - lane) >= half);
        }
        CHECK(row + 1 == map.nodes[edge.to].row);
    }
}

TEST_CASE_METHOD(Reader, "The fleet topic is tested most by NVIDIA's fleet track") {
    const std::vector<Tester> testers = testersOf(study, *findById(study.curriculum().topics, "fleet"));
    CHECK(testers.at(0).company + "/" + testers.at(0).track == "nvidia/fleet");
}

TEST_CASE_METHOD(Reader, "The glossary covers every topic and finds NVIDIA's term by AMD's") {
    CHECK(listTerms(study).size() >= 120);
    CHECK(problems().empty());
    for (const Topic& topic : study.curriculum().topics) CHECK_FALSE(listTerms(study, {.topic = topic.id}).empty());
    CHECK(listTerms(study, {"wavefront"}).at(0)->id == "warp");
    CHECK(listTerms(study, {"LDS"}).at(0)->id == "shared-memory");
    CHECK(listTerms(study, {"rccl"}).at(0)->id == "nccl");
}

TEST_CASE_METHOD(Reader, "A term of the user's own is checked for its links and its name") {
    home.write("content/glossary.toml", "[mine]\nname = 'WARP'\ntopic = 'nowhere'\nmeaning = 'Mine.'\nsee = ['none']\n"
                                        "[empty]\nname = 'Empty'\ntopic = 'warps'\nmeaning = ' '\n");
    CHECK_THAT(problems(), mentions("glossary.toml:3: there is no topic \"nowhere\"") &&
                               mentions("glossary.toml:5: there is no other term \"none\"") &&
                               mentions("\"WARP\" already names the term \"warp\"") && mentions("glossary.toml:9: "));
}

TEST_CASE_METHOD(Reader, "One search reaches every kind of thing") {
    addOwnCard(study, {"Who keeps the quokka?", "The zoo"});
    saveStory(study, {.title = "A slow job", .measurement = "From 9 wombats to 2"});
    const Search search(study);
    const Curriculum& all = study.curriculum();
    const std::vector<std::pair<std::string, std::string>> wanted{
        {"own card", "quokka"},
        {"story", "wombat"},
        {"glossary", "wavefront"},
        {"lesson", "continuous batching"},
        {"topic", "kv-cache"},
        {"company", "jane street"},
        {"fact sheet", "h200"},
        {"page", "night before"},
        {"calculator", "occupancy calculator"},
        {"item", all.topics.back().items.back().text.substr(0, 150)},
        {"resource", findResource(study, "paged-attention-paper").title},
        {"question", all.questions.back().title},
        {"drill", all.drills.back().title},
        {"chain", all.chains.back().title},
        {"recall card", all.recallCards.back().title},
        {"lab", all.labs.back().title}};
    for (const auto& pair : wanted) {
        CAPTURE(pair.first, pair.second);
        CHECK(std::ranges::any_of(search.find(pair.second, 8),
                                  [&](const SearchHit& hit) { return hit.entry.kind == pair.first; }));
    }
    CHECK(search.find("triton").at(0).sense != search.find("triton").at(1).sense);
    CHECK(search.find("triton inference server").at(0).entry.id == "triton-inference-server");
    for (const SearchHit& hit : search.find("triton server", 100)) CHECK(hit.entry.kind != "lab");
    for (const SearchHit& hit : search.find("triton language", 100)) CHECK(hit.entry.topic != "Serving");
}

TEST_CASE_METHOD(Reader, "The sheet holds the user's slips and weak spots until they are mended") {
    beginStudy(study, {"NVIDIA", "", "2027-01-05"}, "2");
    CHECK(nightSheet(study).sections.at(0).lines.empty());
    const Problem problem = nextProblem(study, "kv-bytes-per-token", 1);
    AnswerKey slipped = problem.key;
    slipped.value = problem.key.slips.at(0).value;
    answerProblem(study, problem, expectedText(slipped));
    answerProblem(study, problem, expectedText(slipped));
    giveUpProblem(study, nextProblem(study, "h100-l2"));

    const NightSheet sheet = nightSheet(study);
    CHECK_THAT(sheet.title + sheet.subtitle, mentions("NVIDIA") && mentions("Tue 5 Jan"));
    CHECK_THAT(sheet.sections.at(0).lines.at(0).lead, mentions("(2 times)"));
    CHECK_THAT(sheet.sections.at(0).lines.at(0).text, mentions(problem.key.slips.at(0).says));
    CHECK(sheet.sections.at(1).lines.at(0).lead == drillOf(study, problem).title);
    CHECK_THAT(sheetMarkdown(sheet), mentions("| H100: L2 cache † | 50 MiB |"));

    localTime = "2027-01-05T08:00";
    answerProblem(study, problem, expectedText(problem.key));
    CHECK(nightSheet(study).sections.at(1).lines.empty());
    CHECK_THAT(nightSheet(study, "groq").title, mentions("Groq"));
}

TEST_CASE_METHOD(Reader, "A user's words on the sheet read back from its Markdown as they were typed") {
    const std::string typed = "<b>2*x*y</b> | [a](b) `c` &amp; ![d](e) \\ _f_ 3";
    saveStory(study, {.title = "# Mine", .measurement = typed});
    const auto blocks = markdownBlocks(sheetMarkdown(nightSheet(study)), InlineMarks::Dropped);
    CHECK(std::ranges::count(blocks, "# Mine " + typed, &MarkdownBlock::text) == 1);
}
