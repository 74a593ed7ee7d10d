#include "app/gui/pages/choose_file.h"
#include "app/gui/settings/chore_view.h"
#include "app/gui/settings/sections.h"
#include "app/gui/widgets/fields.h"
#include "app/study/doctor.h"
#include "app/study/labs/install.h"
#include "app/study/library/content_check.h"
#include "app/study/library/link_check.h"
#include "base/text.h"

namespace ridgepoint::gui {
namespace {

namespace fs = std::filesystem;
using Progress = ChoreView::Progress;

ChoreOutcome machineOutcome(Study& study, const Progress& progress, const std::stop_token& stop) {
    ChoreOutcome outcome{Tone::Pass, "All that is needed is in order."};
    for (const Diagnosis& each : diagnose(study, {}, {}, progress, stop)) {
        if (each.ok) {
            outcome.lines.push_back({Tone::Pass, each.id + ": ok", each.text});
        } else if (each.isNeeded) {
            outcome.lines.push_back({Tone::Fail, each.id + ": not ok", each.text});
            outcome.tone = Tone::Fail;
            outcome.summary = "Something that is needed is not in order.";
        } else {
            outcome.lines.push_back({Tone::Warn, each.id + ": absent", each.text});
        }
    }
    return outcome;
}

ChoreOutcome contentOutcome(const std::vector<fs::path>& folders) {
    const ContentCheck checked = checkFolders(folders);
    ChoreOutcome outcome{checked.problems.empty() ? Tone::Pass : Tone::Fail,
                         fmt::format("{} in {}.", counted(std::ssize(checked.problems), "problem"),
                                     contentCounts(checked.content.curriculum))};
    for (const ContentError& problem : checked.problems)
        outcome.lines.push_back({Tone::Fail, problem.place().file.filename().string(), problem.what()});
    return outcome;
}

ChoreOutcome linksOutcome(const std::vector<LinkResult>& results) {
    std::vector<ChoreOutcome::Line> lines;
    for (const auto& [resource, state, detail] : results)
        if (state != LinkState::Live)
            lines.push_back({state == LinkState::Gone ? Tone::Fail : Tone::Warn,
                             fmt::format("{}: {}", resource->title, stateName(state)), resource->url + "\n" + detail});
    return {lines.empty() ? Tone::Pass : Tone::Warn, linksSummary(results), lines};
}

ChoreOutcome tritonOutcome(Study& /*study*/, const Progress& progress, const std::stop_token& stop) {
    return {Tone::Pass, fmt::format("Triton is in {}.", installTriton(progress, stop).string())};
}

class ChecksSection : public SettingsSection {
public:
    explicit ChecksSection(Session& session) : m_session(session) {
        Button* machine = plainButton("Check machine", [this] { m_machine->start("Checking.", machineOutcome); });
        Button* folder = quietButton("A folder…", [this] { chooseContentFolder(); });
        Button* content = plainButton("Check content", [this] { checkContentOf({}); });
        Button* links = plainButton("Check links", [this] { checkLinksOf(m_topic->chosen()); });
        Button* triton = plainButton("Fetch Triton", [this] { m_triton->start("Fetching Triton.", tritonOutcome); });
        m_topic->setAccessibleName("Topic whose links to check");
        setLayout(column({card({
            settingRow("This machine", "Your store and backups, the labs' tools, a GPU here, and the chosen backend.",
                       {named("checkMachine", machine)}),
            m_machine,
            rule(),
            settingRow("Content", "Broken references, cycles and unit mismatches, in the shipped content and your own.",
                       {named("checkFolder", folder), named("checkContent", content)}),
            m_content,
            rule(),
            settingRow("Links", "Asks each resource's server whether it is still there. It uses the network.",
                       {withWidth(topicWidth, m_topic), gap(space::near), named("checkLinks", links)}),
            m_links,
            rule(),
            settingRow("Triton", "The first Triton lab fetches it. Fetch it now if you will be offline then.",
                       {named("fetchTriton", triton)}),
            m_triton,
        })}));
    }

    void refresh() override {
        const std::vector<Topic>& topics = m_session.study().curriculum().topics;
        if (m_topic->count() == std::ssize(topics) + 1) return;
        m_topic->clear();
        m_topic->add("", "All topics");
        for (const Topic& topic : topics) m_topic->add(topic.id, topic.title);
    }

private:
    static constexpr int topicWidth = 200;

    void chooseContentFolder() {
        chooseFolder(*this, "Choose a content folder", [this](const fs::path& folder) { checkContentOf(folder); });
    }

    // With no folder, the shipped content and the user's own.
    void checkContentOf(const fs::path& folder) {
        m_content->start("Checking the content.", [folder](Study& study, const Progress&, const std::stop_token&) {
            const StudySetup& setup = study.setup();
            return contentOutcome(folder.empty() ? setup.contentFolders() : foldersToCheck(folder, setup.shippedData));
        });
    }

    void checkLinksOf(const std::string& topic) {
        m_links->start("Trying the links.",
                       [topic](Study& study, const Progress& progress, const std::stop_token& stop) {
                           const auto report = [&](std::size_t done, std::size_t all) {
                               progress(fmt::format("Tried {} of {} links.", done, all));
                           };
                           return linksOutcome(checkLinks(study, topic, report, stop));
                       });
    }

    Session& m_session;
    Choice* m_topic = named("linkTopic", new Choice);
    ChoreView* m_machine = named("machineCheck", new ChoreView(m_session));
    ChoreView* m_content = named("contentCheck", new ChoreView(m_session));
    ChoreView* m_links = named("linkCheck", new ChoreView(m_session));
    ChoreView* m_triton = named("tritonFetch", new ChoreView(m_session));
};

}  // namespace

SettingsSection* checksSection(Session& session) { return new ChecksSection(session); }

}  // namespace ridgepoint::gui
