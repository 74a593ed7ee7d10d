#include "app/gui/interviews/interview_pages.h"
#include "app/gui/interviews/interview_parts.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/mocks.h"
#include "app/study/interviews/stories.h"
#include "app/study/plan/interviews.h"
#include "base/text.h"

namespace ridgepoint::gui {
namespace {

// For a list that is made anew whenever the page is drawn.
void keepChoice(Choice& choice, std::string& kept) {
    choice.setCurrentIndex(std::max(0, choice.findData(qt(kept))));
    QObject::connect(&choice, &QComboBox::currentIndexChanged, &choice, [&choice, &kept] { kept = choice.chosen(); });
}

class MocksPage : public ColumnPage {
public:
    explicit MocksPage(Session& session) : ColumnPage(session, listWidth) {}

protected:
    Pieces content() override {
        Pieces underWay;
        Pieces reports;
        std::optional<int> unfinished;
        for (const Mock& mock : listMocks(study())) {
            if (!mock.isOver() && !unfinished) unfinished = mock.id;
            const Entry entry{"mock", mock.title, mock.standingText(), {figure(shortDate(mock.saved.studyDay), 84)}};
            (mock.isOver() ? reports : underWay)
                .emplace_back(linkRow(session(), fmt::format("mock:{}", mock.id), entry));
        }
        return {pageHeader("Mocks", "Timed rounds, what is known of each company's loop, and your own stories.",
                           {nextMock(unfinished)}),
                listSection("Under way", underWay), listSection("Start one", starters()),
                listSection("Reports", reports), section("Companies", column({listCard(companies()), companyForm()}))};
    }

private:
    std::vector<InterviewView> interviewsAhead() {
        std::vector<InterviewView> ahead = listInterviews(study());
        std::erase_if(ahead, [this](const InterviewView& view) {
            return view.daysLeft < 0 ||
                   study().curriculum().track(view.interview.company, view.interview.track) == nullptr;
        });
        return ahead;
    }

    Loop loopOf(const InterviewView& view) { return findLoop(study(), view.interview.company, view.interview.track); }

    Button* nextMock(std::optional<int> unfinished) {
        const auto offer = [this](std::string_view words, const std::string& address) {
            return named("nextMock",
                         primaryButton(words, session().opener({View::Mock, address}))->withKey(Qt::Key_Return));
        };
        if (unfinished) return offer("Go on with the mock", std::to_string(*unfinished));
        const std::vector<InterviewView> ahead = interviewsAhead();
        return ahead.empty() ? offer("Start the must-know run", std::string(mustKnowAddress))
                             : offer("Start a mixed round", loopOf(ahead.front()).address());
    }

    Pieces starters() {
        Pieces rows;
        for (const InterviewView& view : interviewsAhead()) {
            const Loop loop = loopOf(view);
            const Entry entry{.icon = "mock",
                              .title = "A mixed round for " + loop.title(),
                              .detail =
                                  fmt::format("Your interview is {}. The company's page has a mock of each round.",
                                              daysAwayText(view.daysLeft)),
                              .iconTone = Tone::Accent};
            rows.emplace_back(
                named("mock:" + loop.address(), entryRow(entry, session().opener({View::Mock, loop.address()}))));
        }
        const auto stories = std::ssize(listStories(study()));
        rows.insert(rows.end(),
                    {linkRow(session(), fmt::format("mock:{}", mustKnowAddress),
                             {"question", "The must-know run",
                              "The quickest way to find your gaps. Stop and go on as you like."}),
                     topicTest(),
                     named("stories", entryRow({"lesson", "Your stories",
                                                fmt::format("For the behavioural round. You have written {}.",
                                                            stories == 0 ? "none yet" : std::to_string(stories))},
                                               session().opener({View::Stories})))});
        return rows;
    }

    QBoxLayout* topicTest() {
        auto* topic = named("testTopic", withWidth(300, new Choice));
        topic->setAccessibleName("Topic");
        for (const Topic* one : allTopicsInOrder(study().curriculum())) topic->add(one->id, one->title);
        keepChoice(*topic, m_testTopic);
        const auto start = [this, topic] { session().open({View::Mock, std::string(testPrefix) + topic->chosen()}); };
        return padded(row({iconView("drill", Tone::Muted), grown(paragraph("A practice test on")), topic,
                           named("test", plainButton("Draw the test", start))},
                          space::apart),
                      space::apart, space::near);
    }

    Pieces companies() {
        Pieces rows;
        std::set<std::string> ahead;
        for (const InterviewView& view : listInterviews(study()))
            if (view.daysLeft >= 0) ahead.insert(view.interview.company);
        std::vector<Company> all = study().curriculum().companies;
        std::ranges::stable_partition(all, [&](const Company& company) { return ahead.contains(company.id); });
        for (const Company& company : all) {
            std::vector<std::string> tracks;
            for (const Track& track : company.tracks) tracks.push_back(track.name);
            rows.emplace_back(linkRow(session(), "company:" + company.id,
                                      {"",
                                       company.name,
                                       dotted(tracks),
                                       {ahead.contains(company.id) ? badge("Interview ahead", Tone::Accent) : nullptr,
                                        company.isOwn ? badge("Yours") : nullptr, iconView("right", Tone::Muted)}}));
        }
        return rows;
    }

    QWidget* companyForm() {
        auto* name = named("companyName", new Field("Its name"));
        auto* role = named("role", withWidth(180, new Choice));
        auto* problem = named("problem", new Notice);
        name->setAccessibleName("Company");
        role->setAccessibleName("Role to start from");
        for (const Track& one : study().curriculum().roles) role->add(one.id, one.name);
        keepChoice(*role, m_role);
        const auto add = [this, name, role, problem] {
            std::string address;
            const auto save = [&] {
                address = addCompany(study(), name->typed(), role->chosen()).address();
                name->setModified(false);  // so that it does not carry over
            };
            if (session().commit(save, problem)) session().open({View::Company, address});
        };
        name->onEnter(add);
        return card({captioned("Another company, starting from the rounds of a role",
                               row({grown(name), role, named("addCompany", plainButton("Add", add))})),
                     problem});
    }

    std::string m_role = "kernel";
    std::string m_testTopic;
};

}  // namespace

Page* makeMocksPage(Session& session) { return new MocksPage(session); }

}  // namespace ridgepoint::gui
