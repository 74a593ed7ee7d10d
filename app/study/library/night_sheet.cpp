#include "app/study/library/night_sheet.h"

#include "app/study/cards/own_cards.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/stories.h"
#include "app/study/plan/interviews.h"
#include "app/study/practice/history_figures.h"
#include "base/characters.h"
#include "base/names.h"
#include "base/percent.h"
#include "base/text.h"
#include "curriculum/deck.h"
#include "curriculum/markdown_blocks.h"
#include "curriculum/readiness.h"
#include "drills/answer.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Section = NightSheet::Section;

struct Occasion {
    std::string name;
    const Track* track = nullptr;
    std::optional<Day> date{};
};

Occasion occasionFor(Study& study, std::string_view company, std::string_view track) {
    if (company.empty() && !track.empty()) throw badInput("Name the company as well as its track.");
    const Company* named = company.empty() ? nullptr : &findNamed("company", company, study.curriculum().companies);
    const auto occasion = [&](const Company& at, const Track& on, std::optional<Day> date) {
        return Occasion{loopTitle(at, on), &on, date};
    };
    for (const Interview& interview : study.progress().interviews) {
        const Track* its = study.curriculum().track(interview.company, interview.track);
        const bool isAsked =
            named == nullptr || (interview.company == named->id && (track.empty() || its == &findTrack(*named, track)));
        if (isAsked && its != nullptr && interview.date >= study.studyDay())
            return occasion(*findById(study.curriculum().companies, interview.company), *its, interview.date);
    }
    return named != nullptr ? occasion(*named, findTrack(*named, track), {}) : Occasion{};
}

// On one line, without control characters, and short enough for a sheet.
std::string oneLine(std::string text) {
    constexpr std::size_t longest = 360;
    std::ranges::replace_if(text, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
    text = joined(wordsOf(text), " ");
    std::size_t end = longest;
    while (end < text.size() && continuesCharacter(text[end])) ++end;
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

std::string plainText(std::string_view markdown) {
    std::string text;
    for (const MarkdownBlock& block : markdownBlocks(markdown, InlineMarks::Dropped)) text += block.text + " ";
    return oneLine(text);
}

// The sheet is for one person on one day, over the topics of one track.
class SheetWriter {
public:
    SheetWriter(Study& study, const Occasion& occasion)
        : m_study(study), m_curriculum(study.curriculum()), m_track(occasion.track),
          m_day(occasion.date.value_or(study.studyDay())),
          m_topics(m_track != nullptr ? topicsOf(m_curriculum, *m_track) : allTopicsInOrder(m_curriculum)) {}

    Section slips() {
        constexpr std::size_t most = 8;
        Section section{"Your slips"};
        for (const SlipCount& slip : commonestSlips(m_study.log(), m_curriculum, most))
            section.lines.push_back(
                {fmt::format("{} ({})", slip.title, slip.count == 1 ? "once" : counted(slip.count, "time")),
                 oneLine(slip.lastSaid)});
        section.note = section.lines.empty() ? "None yet: a slip is noted when a wrong answer shows its cause."
                                             : "The commonest first, each as you last made it.";
        return section;
    }

    Section weakCards() {
        constexpr std::size_t most = 10;
        std::vector<std::pair<double, std::string>> weak;
        for (const auto& [key, state] : m_study.progress().cards)
            if (isWeak(state)) weak.emplace_back(state.lastPassed() ? state.recallOn(m_day) : 0, key);
        // The user's own cards come last, or a large deck would crowd out the rest.
        std::ranges::sort(weak, {},
                          [](const auto& card) { return std::pair(card.second.starts_with("own:"), card.first); });
        Section section{"Weak spots"};
        for (const auto& [recall, key] : weak)
            if (const auto line = section.lines.size() < most ? reminder(cardWithKey(key)) : std::nullopt)
                section.lines.push_back(*line);
        section.note = section.lines.empty() ? "Nothing that you have tried is weak."
                                             : "What you last missed, or may have forgotten by the day.";
        return section;
    }

    Section thinTopics() {
        constexpr std::size_t most = 3;
        Section section{"Least proven", "Where the most weight is still unticked. Think what you would say."};
        if (m_track == nullptr) return section;
        std::vector<TopicReadiness> topics = trackReadiness(m_curriculum, *m_track, m_study.progress(), m_day).topics;
        const auto missing = [](const TopicReadiness& topic) { return topic.weight * (1 - topic.fraction); };
        std::ranges::stable_sort(topics, std::greater{}, missing);
        for (const TopicReadiness& topic : topics) {
            std::vector<std::string> open;
            for (const ItemStatus& item : topic.items)
                if (!item.ticked() && open.size() < most) open.push_back(item.text);
            if (open.empty() || missing(topic) <= 0 || section.lines.size() == most) continue;
            section.lines.push_back({fmt::format("{} ({} ticked)", topic.title, percentText(topic.fraction)),
                                     fmt::format("Can you {}?", joined(open, "; "))});
        }
        return section;
    }

    Section stories() {
        Section section{"Your stories", "Lead with the measurement."};
        for (const Story& story : listStories(m_study))
            section.lines.push_back(
                {oneLine(story.title), story.measurement.empty() ? "No measurement yet." : oneLine(story.measurement)});
        return section;
    }

    std::vector<Section> figures() {
        std::vector<Section> groups;
        for (const Topic* topic : m_topics) {
            Section group{topic->title};
            for (const Drill* card : ofTopic(m_curriculum.recallCards, *topic)) {
                const CardState* state = m_study.progress().card("recall:" + card->id);
                if (const auto problem = drawn(*card))
                    group.lines.push_back(
                        {card->title + (state != nullptr && isWeak(*state) ? " †" : ""), expectedText(problem->key)});
            }
            if (!group.lines.empty()) groups.push_back(group);
        }
        return groups;
    }

private:
    [[nodiscard]] bool isWeak(const CardState& state) const {
        return !state.lastPassed() || state.recallOn(m_day) < likelyRecall;
    }

    template <class Thing>
    [[nodiscard]] const Thing* ifAsked(const std::vector<Thing>& things, const std::string& id) const {
        const Thing* thing = findById(things, id);
        return thing != nullptr && std::ranges::count(m_topics, thing->topic.text, &Topic::id) > 0 ? thing : nullptr;
    }

    // A template of the user's own that cannot be drawn is the content check's to report.
    std::optional<Problem> drawn(const Drill& drill) {
        try {
            return drawProblem(drill, m_study.content().facts, 1);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    // Empty for a card that this interview does not ask, and for a recall card, which is marked among the figures.
    std::optional<NightSheet::Line> reminder(const Evidence& card) {
        if (card.kind == EvidenceKind::Own) return ownReminder(card);
        if (const Question* asked =
                card.kind == EvidenceKind::Question ? ifAsked(m_curriculum.questions, card.id) : nullptr) {
            std::vector<std::string> points;
            for (const std::string& point : asked->points) points.push_back(plainText(point));
            return {{asked->title, fmt::format("{}\nThe trap: {}", sentences(points), plainText(asked->trap))}};
        }
        if (const Chain* chain = card.kind == EvidenceKind::Chain ? ifAsked(m_curriculum.chains, card.id) : nullptr)
            return {{chain->title,
                     fmt::format("Walk through its {} once more.", counted(std::ssize(chain->steps), "step"))}};
        const Drill* drill = card.kind == EvidenceKind::Drill ? ifAsked(m_curriculum.drills, card.id) : nullptr;
        const std::optional<Problem> problem = drill != nullptr ? drawn(*drill) : std::nullopt;
        if (!problem) return std::nullopt;
        return {{drill->title, fmt::format("{}\n{}", oneLine(problem->prompt), sentences(problem->steps))}};
    }

    std::optional<NightSheet::Line> ownReminder(const Evidence& card) {
        if (std::ranges::count(activeOwnCardKeys(m_study), card.subjectKey()) == 0) return std::nullopt;
        const cards::Face face = ownCard(m_study, card.id).face();
        return {{oneLine(face.front), oneLine(face.back)}};
    }

    static std::string sentences(std::vector<std::string> parts) {
        for (std::string& part : parts)
            if (part = oneLine(part); !part.ends_with('.') && !part.ends_with('?')) part += '.';
        return joined(parts, " ");
    }

    Study& m_study;
    const Curriculum& m_curriculum;
    const Track* m_track;
    Day m_day;
    std::vector<const Topic*> m_topics;
};

}  // namespace

NightSheet nightSheet(Study& study, std::string_view company, std::string_view track) {
    const Occasion occasion = occasionFor(study, company, track);
    NightSheet sheet{occasion.track != nullptr ? "The night before " + occasion.name : "The night before",
                     occasion.date ? fmt::format("The interview is on {}.", shortDate(*occasion.date))
                                   : "No such interview is ahead, so this is as you stand today."};
    sheet.subtitle += " Name the ceiling first, profile before you guess, and go deep on what the team owns.";
    SheetWriter writer(study, occasion);
    sheet.sections = {writer.slips(), writer.weakCards()};
    for (const Section& section : {writer.thinTopics(), writer.stories()})
        if (!section.lines.empty()) sheet.sections.push_back(section);
    sheet.figures = writer.figures();
    sheet.figuresNote = "Cover the right-hand side. † marks one that you last missed, or may have forgotten.";
    return sheet;
}

}  // namespace ridgepoint
