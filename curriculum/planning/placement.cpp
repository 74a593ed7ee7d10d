#include "curriculum/planning/placement.h"

#include "base/names.h"
#include "curriculum/deck.h"
#include "curriculum/planning/backlog.h"
#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum PlacementReply;
using Topics = std::vector<const PlacementTopic*>;

constexpr int leadToShow = 2;  // right answers over wrong ones
constexpr double secondsForATopic = 80;  // with less left, none is begun

class Examiner {
public:
    Examiner(const Curriculum& curriculum, const PlacementTest& test) : m_curriculum(curriculum), m_test(test) {
        for (const PlacementTopic& topic : test.topics)
            for (const Topic* earlier : withPrerequisites(curriculum, {topic.id}))
                if (earlier->id != topic.id) m_beneath[topic.id].insert(earlier->id);
    }

    [[nodiscard]] const Drill* next() const {
        const double secondsLeft = placementMinutes * 60 - m_test.secondsSpent();
        if (secondsLeft <= 0) return nullptr;
        if (!m_test.answers.empty())
            if (const Drill* drill = followUp(m_test.answers.back())) return drill;
        const Topics pool = secondsLeft < secondsForATopic ? Topics{} : nextTopics();
        if (pool.empty()) return nullptr;
        const auto worth = [](const PlacementTopic* topic) { return topic->weight * topic->minutes; };
        const std::vector<const Drill*> drills = drillsLeft(std::ranges::max(pool, {}, worth)->id);
        return drills[(drills.size() - 1) / 2];
    }

    [[nodiscard]] Placing placing(const std::string& topic) const {
        if (lead(topic) >= leadToShow) return Placing::Shown;
        if (isUnknown(topic)) return Placing::Unknown;
        if (m_test.asked(topic) > 0) return Placing::Unsure;
        if (isUnderShown(topic)) return Placing::Implied;
        return std::ssize(drillsLeft(topic)) < leadToShow ? Placing::CannotAsk : Placing::NotAsked;
    }

private:
    [[nodiscard]] int lead(const std::string& topic) const {
        return 2 * m_test.count(topic, Right) - m_test.asked(topic);
    }

    [[nodiscard]] bool hasFailed(const std::string& topic) const {
        return m_test.count(topic, NotKnown) > 0 || m_test.count(topic, Wrong) > 1;
    }

    [[nodiscard]] bool isUnknown(const std::string& topic) const {
        return hasFailed(topic) && m_test.count(topic, Right) == 0;
    }

    [[nodiscard]] bool buildsOn(const std::string& topic, const std::string& earlier) const {
        const auto beneath = m_beneath.find(topic);
        return beneath != m_beneath.end() && beneath->second.contains(earlier);
    }

    [[nodiscard]] bool isUnderShown(const std::string& topic) const {
        return std::ranges::any_of(m_test.topics, [&](const PlacementTopic& later) {
            return buildsOn(later.id, topic) && lead(later.id) >= leadToShow;
        });
    }

    // A hole under a topic that was shown says little about what else builds on it.
    [[nodiscard]] bool isOutOfReach(const std::string& topic) const {
        return std::ranges::any_of(m_test.topics, [&](const PlacementTopic& earlier) {
            return buildsOn(topic, earlier.id) && isUnknown(earlier.id) && !isUnderShown(earlier.id);
        });
    }

    // Those not yet asked, easiest first: the author's time is the measure of a drill's difficulty.
    [[nodiscard]] std::vector<const Drill*> drillsLeft(const std::string& id) const {
        const Topic* topic = findById(m_curriculum.topics, id);
        if (topic == nullptr) return {};
        std::vector<const Drill*> drills = ofTopic(m_curriculum.drills, *topic);
        std::erase_if(drills, [&](const Drill* drill) {
            return std::ranges::count(m_test.answers, drill->id, &PlacementAnswer::drill) > 0;
        });
        std::ranges::stable_sort(drills, {}, &Drill::seconds);
        return drills;
    }

    // The hardest after a right answer and the easiest after a wrong one, while the topic can still be shown.
    [[nodiscard]] const Drill* followUp(const PlacementAnswer& last) const {
        const int needed = leadToShow - lead(last.topic);
        const std::vector<const Drill*> drills = drillsLeft(last.topic);
        if (needed <= 0 || needed > std::ssize(drills) || hasFailed(last.topic)) return nullptr;
        return last.reply == Right ? drills.back() : drills.front();
    }

    [[nodiscard]] std::size_t depth(const PlacementTopic* topic) const {
        const auto beneath = m_beneath.find(topic->id);
        return beneath != m_beneath.end() ? beneath->second.size() : 0;
    }

    // At first the lower half. Then up from a topic that was shown, down from one that was not, or else any.
    [[nodiscard]] Topics nextTopics() const {
        Topics open;
        for (const PlacementTopic& topic : m_test.topics)
            if (m_test.asked(topic.id) == 0 && std::ssize(drillsLeft(topic.id)) >= leadToShow &&
                !isOutOfReach(topic.id))
                open.push_back(&topic);
        if (m_test.answers.empty()) {
            std::ranges::stable_sort(open, {}, [&](const PlacementTopic* topic) { return depth(topic); });
            open.resize((open.size() + 1) / 2);
            return open;
        }
        const std::string& last = m_test.answers.back().topic;
        const bool goesUp = lead(last) >= leadToShow;
        Topics along;
        std::ranges::copy_if(open, std::back_inserter(along), [&](const PlacementTopic* topic) {
            return goesUp ? buildsOn(topic->id, last) : buildsOn(last, topic->id);
        });
        return along.empty() ? open : along;
    }

    const Curriculum& m_curriculum;
    const PlacementTest& m_test;
    std::map<std::string, std::set<std::string>> m_beneath;  // all that a topic builds on, however far down
};

}  // namespace

double PlacementTest::secondsSpent() const {
    double seconds = 0;
    for (const PlacementAnswer& answer : answers) seconds += answer.seconds;
    return seconds;
}

int PlacementTest::count(std::string_view topic, PlacementReply reply) const {
    const auto matches = [&](const PlacementAnswer& answer) { return answer.topic == topic && answer.reply == reply; };
    return static_cast<int>(std::ranges::count_if(answers, matches));
}

int PlacementTest::asked(std::string_view topic) const {
    return static_cast<int>(std::ranges::count(answers, topic, &PlacementAnswer::topic));
}

void PlacementTest::add(const Drill& drill, PlacementReply reply, double seconds) {
    constexpr double slowest = 3;  // times the author's: an interruption must not use the test up
    const double counted = seconds > 0 ? std::min(seconds, slowest * drill.seconds) : drill.seconds;
    answers.push_back({drill.topic.text, drill.id, reply, counted});
}

std::vector<PlacementTopic> placementTopics(const Curriculum& curriculum, const Progress& progress, Day day) {
    std::map<std::string, double> weights;
    for (const DeckCard& card : curriculumDeck(curriculum, progress, day))
        if (card.kind == EvidenceKind::Drill) weights[card.topic] = card.weight;
    std::vector<PlacementTopic> topics;
    for (const Pending& pending : backlog(curriculum, progress, day)) {
        const Task& task = pending.task;
        if (!task.isReading() || pending.optional || choiceOf(progress, task.topic)) continue;
        auto topic = std::ranges::find(topics, task.topic, &PlacementTopic::id);
        if (topic == topics.end()) topic = topics.insert(topic, {task.topic, weights[task.topic]});
        topic->reading.push_back(task.key());
        topic->minutes += task.minutes;
    }
    return topics;
}

const Drill* nextPlacementDrill(const Curriculum& curriculum, const PlacementTest& test) {
    return Examiner(curriculum, test).next();
}

Placing placingOf(const Curriculum& curriculum, const PlacementTest& test, const std::string& topic) {
    return Examiner(curriculum, test).placing(topic);
}

std::string_view placingName(Placing placing) {
    constexpr std::array<std::string_view, 6> names{"shown", "implied", "unsure", "unknown", "not_asked", "cannot_ask"};
    return names.at(static_cast<std::size_t>(placing));
}

}  // namespace ridgepoint
