#include "app/study/library/search_entries.h"

#include "app/study/calculators/calculators.h"
#include "app/study/interviews/asked.h"
#include "app/study/interviews/stories.h"
#include "app/study/library/explainer_pages.h"
#include "app/study/library/reference.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/markdown_blocks.h"
#include "drills/problem.h"
#include "labs/grade/lab.h"

namespace ridgepoint {
namespace {

struct Destination {
    std::string_view title;
    std::string_view about;
    std::string_view page;
    std::string_view command;
    std::string_view subject{};
};

constexpr auto destinations = std::to_array<Destination>({
    {"Today", "The day's checklist", "today", "today"},
    {"Plan", "Each day's tasks, and what does not fit", "plan", "plan"},
    {"Interviews and hours", "Dates, companies and the time that you have", "interviews", "interview list"},
    {"Practice", "Drills, chains and recall cards", "practice", "drill"},
    {"Sprint", "As many problems as you can answer against the clock", "sprint", "sprint"},
    {"Statistics", "Recall, speed, streak and your commonest slips", "statistics", "stats"},
    {"Labs", "Kernels to write", "labs", "lab list"},
    {"Scratch lab", "Profile any CUDA file", "scratch", "profile --help"},
    {"Readiness", "Where you stand for each company and round", "readiness", "ready"},
    {"Library", "The map of the topics and their prerequisites", "library", "topic list"},
    {"Explainers", "Pictures that move, to step through", "explainers", "content list"},
    {"Glossary", "Terms, with AMD's beside NVIDIA's", "glossary", "glossary"},
    {"Night-before sheet", "Your slips, weak spots and figures, to print or save as PDF", "sheet", "sheet"},
    {"Mock interviews", "Timed rounds and practice tests", "mocks", "mock list"},
    {"Must-know run", "The quickest way to find your gaps", "mock", "mock must-know", "must-know"},
    {"Your stories", "For the behavioural round", "stories", "story list"},
    {"Your cards", "Write, import and export flashcards; Anki", "cards", "cards list"},
});

// The block's own heading, or else `part`, says where each passage stands.
void addMarkdown(SearchEntry& entry, std::string part, std::string_view markdown) {
    for (const MarkdownBlock& block : markdownBlocks(markdown, InlineMarks::Dropped)) {
        if (block.kind == MarkdownBlock::Kind::Heading) part = block.text;
        if (!block.text.empty()) entry.passages.push_back({part, block.text});
        for (const std::vector<std::string>& row : block.rows) entry.passages.push_back({part, joined(row, " · ")});
    }
}

class Gatherer {
public:
    explicit Gatherer(Study& study) : m_study(study), m_curriculum(study.curriculum()) {}

    std::vector<SearchEntry> gather() {
        for (const Destination& place : destinations) addPage(place);
        for (const Calculator& calculator : calculators()) addCalculator(calculator);
        for (const Topic& topic : m_curriculum.topics) addTopic(topic);
        for (const ExplainerPage& page : listExplainers(m_study)) addExplainer(page);
        for (const Term& term : *m_study.content().glossary) addTerm(term);
        for (const Question& question : m_curriculum.questions) addQuestion(question);
        for (const Drill& drill : m_curriculum.drills) addDrill("drill", drill);
        for (const Drill& card : m_curriculum.recallCards) addDrill("recall card", card);
        for (const Chain& chain : m_curriculum.chains) addChain(chain);
        for (const labs::Lab& lab : *m_study.content().labs) addLab(lab);
        for (const FactSheet* sheet : factSheets(m_study)) addFacts(*sheet);
        for (const Company& company : m_curriculum.companies) addCompany(company);
        for (const Story& story : listStories(m_study)) addStory(story);
        return std::move(m_entries);
    }

private:
    // One whose page is named as its kind is, and which `command` shows when given its id.
    SearchEntry& add(const std::string& kind, const std::string& id, const std::string& title, std::string_view topic,
                     std::string_view command, double weight = 1) {
        const Topic* found = findById(m_curriculum.topics, topic);
        return m_entries.emplace_back(SearchEntry{.kind = kind,
                                                  .id = id,
                                                  .title = title,
                                                  .topic = found != nullptr ? found->title : "",
                                                  .weight = weight,
                                                  .page = kind,
                                                  .subject = id,
                                                  .command = fmt::format("{} {}", command, id)});
    }

    void addPage(const Destination& place) {
        m_entries.push_back({.kind = "page",
                             .id = std::string(place.page),
                             .title = std::string(place.title),
                             .passages = {{"", std::string(place.about)}},
                             .weight = 1.2,
                             .page = std::string(place.page),
                             .subject = std::string(place.subject),
                             .command = std::string(place.command)});
    }

    void addCalculator(const Calculator& calculator) {
        SearchEntry& entry = add("calculator", calculator.id, calculator.title, "", "calc", 0.9);
        entry.page = "calculators";
        entry.command += " --help";
        entry.passages = {{"", calculator.summary}};
    }

    void addTopic(const Topic& topic) {
        SearchEntry& overview = add("topic", topic.id, topic.title, topic.id, "topic show", 1.25);
        overview.names = {topic.id};
        overview.passages = {{"", topic.summary}};
        addMarkdown(add("lesson", topic.id, topic.title, topic.id, "lesson", 1.1), "", topic.lesson);
        for (const Item& item : topic.items) {
            SearchEntry& entry = add("item", item.id, "You can " + item.text, topic.id, "", 0.5);
            entry.page = "topic";
            entry.subject = topic.id + "#" + item.id;
            entry.command = "topic show " + topic.id;
        }
        for (const Resource& resource : topic.resources)
            add("resource", resource.id, resource.title, topic.id, "resource", 0.7).passages = {
                {"Why", resource.why}, {"Author", resource.author}, {"Read", resource.read}, {"Skip", resource.skip}};
    }

    void addExplainer(const ExplainerPage& page) {
        SearchEntry& entry = add("explainer", page.id, page.title, page.topic.text, "");
        entry.command = "lesson " + page.topic.text;
        entry.passages = {{"", page.summary}};
    }

    void addTerm(const Term& term) {
        SearchEntry& entry = add("glossary", term.id, term.name, term.topic.text, "glossary", 1.1);
        entry.names = term.aliases;
        entry.passages = {{"", term.meaning}};
        if (term.amd.empty()) return;
        entry.passages.push_back({"", "AMD: " + term.amd});
        entry.names.push_back(term.amd);
    }

    void addQuestion(const Question& question) {
        SearchEntry& entry =
            add("question", question.id, question.title, question.topic.text, "question --question", 0.9);
        addMarkdown(entry, "Question", question.prompt);
        addMarkdown(entry, "Answer", question.answer);
        for (const std::string& point : question.points) addMarkdown(entry, "Points", point);
        addMarkdown(entry, "Trap", question.trap);
        for (const Question::FollowUp& next : question.followUps)
            addMarkdown(entry, "Follow-up", next.ask + " " + next.answer);
        if (question.exhibit) entry.passages.push_back({"Exhibit", question.exhibit->text});
    }

    // A template's words are found in one draw of it. One that cannot be drawn is the content check's to report.
    void addDrill(const std::string& kind, const Drill& drill) {
        SearchEntry& entry = add(kind, drill.id, drill.title, drill.topic.text, "drill --drill", 0.8);
        entry.page = "drill";
        try {
            const Problem problem = drawProblem(drill, m_study.content().facts, 1);
            entry.passages.push_back({"Prompt", problem.prompt});
            for (const std::string& step : problem.steps) entry.passages.push_back({"Working", step});
        } catch (const Error&) {
            entry.passages.push_back({"Prompt", withoutFigures(drill.prompt.text)});
        }
    }

    void addChain(const Chain& chain) {
        SearchEntry& entry = add("chain", chain.id, chain.title, chain.topic.text, "chain --chain", 0.8);
        entry.passages.push_back({"Scenario", withoutFigures(chain.scenario.prompt.text)});
        for (const Drill& step : chain.steps) entry.passages.push_back({"Step", withoutFigures(step.prompt.text)});
    }

    static std::string withoutFigures(std::string text) {
        for (std::size_t open = text.find("{{"); open != std::string::npos; open = text.find("{{", open))
            text.replace(open, std::min(text.find("}}", open), text.size()) + 2 - open, "…");
        return text;
    }

    void addLab(const labs::Lab& lab) {
        SearchEntry& entry = add("lab", lab.id, lab.title, lab.topic.text, "lab start");
        entry.passages = {{"", lab.summary}};
        if (lab.language == labs::Language::Triton) entry.passages.push_back({"", "A kernel in the Triton language"});
        addMarkdown(entry, "Brief", lab.brief);
        for (const labs::Goal& goal : lab.goals) entry.passages.push_back({"Goal", goal.text});
    }

    void addFacts(const FactSheet& sheet) {
        SearchEntry& entry = add("fact sheet", sheet.id, sheet.name, "", "calc facts");
        entry.page = "facts";
        entry.names = sheet.aliases;
        std::vector<std::string> all;
        for (const auto& [name, value] : figuresOf(sheet)) all.push_back(name + " " + value);
        entry.passages = {{"Figures", joined(all, " · ")}, {"Note", sheet.note}};
    }

    void addCompany(const Company& company) {
        SearchEntry& entry = add("company", company.id, company.name, "", "company show", 1.25);
        entry.names = company.aliases;
        for (const Statement& statement : company.statements) entry.passages.push_back({"", statement.text});
        for (const Track& track : company.tracks) {
            entry.passages.push_back({track.name, track.name + ": " + track.summary});
            for (const Round& round : track.rounds)
                entry.passages.push_back({track.name, round.name + ": " + round.about.text});
        }
        for (const AskedQuestion& asked : listAsked(m_study, company.id))
            entry.passages.push_back({"You were asked", asked.text});
    }

    void addStory(const Story& story) {
        SearchEntry& entry = add("story", std::to_string(story.id), story.title, "", "");
        entry.page = "stories";
        entry.subject.clear();
        entry.command = "story list";
        entry.passages = {{"Situation", story.situation}, {"Action", story.action}, {"Measurement", story.measurement}};
    }

    Study& m_study;
    const Curriculum& m_curriculum;
    std::vector<SearchEntry> m_entries;
};

}  // namespace

std::vector<SearchEntry> searchEntries(Study& study) { return Gatherer(study).gather(); }

}  // namespace ridgepoint
