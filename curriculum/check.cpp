#include "curriculum/check.h"

#include "base/content_files.h"
#include "base/is_there.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/chain_run.h"

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

constexpr std::uint64_t drawsChecked = 200;

void checkOwnAnswer(const AnswerKey& key, const Drill& drill) {
    const std::string expected = expectedText(key);
    if (judge(expected, key).verdict != Verdict::Right)
        throw ContentError(drill.answer.place, fmt::format("its own answer, {}, is not judged right", expected));
}

void checkDraws(const Drill& drill, const Facts& facts) {
    for (std::uint64_t seed = 0; seed < (drill.draws.empty() ? 1 : drawsChecked); ++seed)
        checkOwnAnswer(drawProblem(drill, facts, seed).key, drill);
}

void checkDraws(const Chain& chain, const Facts& facts) {
    for (std::uint64_t seed = 0; seed < drawsChecked / chain.steps.size(); ++seed)
        for (ChainRun run(chain, facts, seed); !run.isOver(); run.giveUp())
            checkOwnAnswer(run.current().key, chain.steps[run.answered().size()]);
}

class Checker {
public:
    Checker(const Curriculum& curriculum, const Facts& facts, const std::set<std::string>& unreadIds)
        : m_curriculum(curriculum), m_facts(facts), m_unreadIds(unreadIds) {}

    std::vector<ContentError> run() {
        for (const Topic& topic : m_curriculum.topics) checkTopic(topic);
        for (const Drill& drill : m_curriculum.drills) checkDrill(drill);
        for (const Chain& chain : m_curriculum.chains) checkChain(chain);
        for (const Drill& card : m_curriculum.recallCards) checkRecallCard(card);
        for (const Question& question : m_curriculum.questions) checkQuestion(question);
        for (const LabOutline& lab : m_curriculum.labs) checkLab(lab);
        for (const Company& company : m_curriculum.companies)
            for (const Track& track : company.tracks) checkTrack(track);
        for (const Track& role : m_curriculum.roles) checkTrack(role);
        return std::move(m_problems);
    }

private:
    template <class Thing>
    const Thing* linked(std::string_view what, const PlacedText& link, const std::vector<Thing>& things) {
        if (const Thing* thing = findById(things, link.text)) return thing;
        if (m_unreadIds.contains(link.text)) return nullptr;
        std::vector<Names> ids;
        for (const Thing& thing : things) ids.push_back({thing.id});
        const std::string problem =
            fmt::format("broken link: there is no {} \"{}\". {}", what, link.text, suggestion(link.text, ids));
        m_problems.emplace_back(link.place, std::string(trimmed(problem)));
        return nullptr;
    }

    void checkTopicLink(const PlacedText& link) { linked("topic", link, m_curriculum.topics); }

    void checkEvidence(const Evidence& evidence) {
        const PlacedText link{evidence.id, evidence.place};
        if (evidence.kind == EvidenceKind::Drill) linked("drill", link, m_curriculum.drills);
        if (evidence.kind == EvidenceKind::Question) linked("question", link, m_curriculum.questions);
        if (evidence.kind == EvidenceKind::Chain) linked("chain", link, m_curriculum.chains);
        if (evidence.kind == EvidenceKind::Recall) linked("recall card", link, m_curriculum.recallCards);
        if (evidence.kind != EvidenceKind::Lab) return;
        const LabOutline* lab = linked("lab", link, m_curriculum.labs);
        if (lab != nullptr && !evidence.goal.empty()) linked("goal", {evidence.goal, evidence.place}, lab->goals);
    }

    void checkUnique(std::string_view what, const std::string& id, const Place& place) {
        if (!m_idsSeen.insert(fmt::format("{}:{}", what, id)).second)
            m_problems.emplace_back(place, fmt::format("another {} has the id \"{}\"", what, id));
    }

    void checkLessonLink(const Topic& topic, const PlacedText& link) {
        if (isWebAddress(link.text)) return;
        if (link.text.starts_with("explainer:")) return;  // checked with the explainers, which know their settings
        if (link.text.starts_with("topic:")) return checkTopicLink({split(link.text, ':')[1], link.place});
        if (link.text.find(':') != std::string::npos)
            return noteProblem(m_problems, link.place, [&] { checkEvidence(parseEvidence(link)); });
        if (link.text.find('/') != std::string::npos)
            m_problems.emplace_back(link.place, fmt::format("\"{}\" is not a file beside the lesson", link.text));
        else if (!isThere(topic.folder / link.text))
            m_problems.emplace_back(link.place, fmt::format("broken link: there is no file \"{}\"", link.text));
    }

    // Whether `from` builds on `target`; if so, `path` gains the topics on the way.
    bool leadsTo(const std::string& from, const std::string& target, std::vector<std::string>& path,
                 std::set<std::string>& visited) const {
        path.push_back(from);
        if (from == target) return true;
        const Topic* topic = findById(m_curriculum.topics, from);
        if (topic != nullptr && visited.insert(from).second)
            for (const PlacedText& earlier : topic->buildsOn)
                if (leadsTo(earlier.text, target, path, visited)) return true;
        path.pop_back();
        return false;
    }

    void checkTopic(const Topic& topic) {
        for (const PlacedText& earlier : topic.buildsOn) {
            checkTopicLink(earlier);
            std::vector<std::string> path{topic.id};
            std::set<std::string> visited;
            if (leadsTo(earlier.text, topic.id, path, visited))
                m_problems.emplace_back(earlier.place, "a cycle: " + joined(path, " builds on "));
        }
        for (const Item& item : topic.items) {
            checkUnique("item", item.id, item.place);
            if (item.evidence.empty())
                m_problems.emplace_back(item.place, fmt::format("the item \"{}\" has no evidence", item.id));
            for (const Evidence& evidence : item.evidence) checkEvidence(evidence);
        }
        for (const Resource& resource : topic.resources) checkUnique("resource", resource.id, resource.place);
        for (const PlacedText& link : topic.lessonLinks) checkLessonLink(topic, link);
    }

    void checkDrill(const Drill& drill) {
        checkTopicLink(drill.topic);
        if (drill.slips.size() < 2) m_problems.emplace_back(drill.answer.place, "a drill needs at least two slips");
        noteProblem(m_problems, drill.answer.place, [&] { checkDraws(drill, m_facts); });
    }

    void checkChain(const Chain& chain) {
        checkTopicLink(chain.topic);
        for (const Drill& step : chain.steps)
            if (step.slips.size() < 2) m_problems.emplace_back(step.answer.place, "a step needs at least two slips");
        noteProblem(m_problems, chain.topic.place, [&] { checkDraws(chain, m_facts); });
    }

    void checkRecallCard(const Drill& card) {
        checkTopicLink(card.topic);
        if (findById(m_curriculum.drills, card.id) != nullptr)
            m_problems.emplace_back(card.prompt.place, fmt::format("a drill has the id \"{}\" too", card.id));
        noteProblem(m_problems, card.answer.place, [&] { checkDraws(card, m_facts); });
    }

    void checkQuestion(const Question& question) {
        checkTopicLink(question.topic);
        for (const Evidence& proof : question.provedBy) checkEvidence(proof);
    }

    void checkLab(const LabOutline& lab) {
        checkTopicLink(lab.topic);
        const auto isThisLab = [&](const Evidence& one) { return one.kind == EvidenceKind::Lab && one.id == lab.id; };
        for (const Topic& topic : m_curriculum.topics)
            for (const Item& item : topic.items)
                if (!item.evidence.empty() && std::ranges::all_of(item.evidence, isThisLab)) return;
        m_problems.emplace_back(lab.topic.place, fmt::format("no item is ticked by the lab \"{}\" alone", lab.id));
    }

    void checkTrack(const Track& track) {
        for (const PlacedText& topic : track.order) checkTopicLink(topic);
        for (const Round& round : track.rounds)
            for (const Round::TopicWeight& weighted : round.topics) checkTopicLink(weighted.topic);
    }

    const Curriculum& m_curriculum;
    const Facts& m_facts;
    const std::set<std::string>& m_unreadIds;
    std::set<std::string> m_idsSeen;
    std::vector<ContentError> m_problems;
};

}  // namespace

std::vector<ContentError> checkCurriculum(const Curriculum& curriculum, const Facts& facts,
                                          const std::set<std::string>& unreadIds) {
    return Checker(curriculum, facts, unreadIds).run();
}

}  // namespace ridgepoint
