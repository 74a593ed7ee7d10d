#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/workbench/lab_pages.h"
#include "app/gui/workbench/wording.h"

#include <algorithm>
#include <span>

namespace ridgepoint::gui {
namespace {

class LabsPage : public ColumnPage {
public:
    explicit LabsPage(Session& session) : ColumnPage(session, listWidth) {}

protected:
    Pieces content() override {
        const std::vector<LabSummary> all = listLabs(study());
        const Entry scratch{"search", "Scratch lab", "Profile any CUDA file, with nothing graded or recorded."};
        Pieces pieces{pageHeader("Labs",
                                 "Kernels run on the simulator, so you need no GPU. Python and host C++ run natively.",
                                 {nextLab(all)}),
                      listCard({named("scratch", entryRow(scratch, session().opener({View::Scratch})))})};
        for (auto first = all.begin(); first != all.end();) {
            const auto last =
                std::find_if(first, all.end(), [&](const LabSummary& lab) { return lab.topic != first->topic; });
            pieces.emplace_back(topicSection({first, last}));
            first = last;
        }
        return pieces;
    }

private:
    static bool isPassed(const LabSummary& lab) { return lab.status >= LabStatus::PassedAfterLooking; }

    // One that is under way comes before one that is new or has come back.
    Button* nextLab(const std::vector<LabSummary>& all) {
        const auto isUnderWay = [](const LabSummary& lab) { return lab.status != LabStatus::New && !isPassed(lab); };
        const auto isOpen = [this](const LabSummary& lab) {
            return lab.status != LabStatus::Passed && (!lab.comesBackOn || *lab.comesBackOn <= study().studyDay());
        };
        auto next = std::ranges::find_if(all, isUnderWay);
        if (next == all.end()) next = std::ranges::find_if(all, isOpen);
        if (next == all.end()) return nullptr;
        const std::string words = fmt::format("{}: {}", isUnderWay(*next) ? "Go on" : "Start", next->title);
        return named("nextLab",
                     primaryButton(words, session().opener({View::Workbench, next->id}))->withKey(Qt::Key_Return));
    }

    QBoxLayout* topicSection(std::span<const LabSummary> labs) {
        Pieces rows;
        for (const LabSummary& lab : labs) rows.emplace_back(labRow(lab));
        const std::string passed = fmt::format("{} of {} passed", std::ranges::count_if(labs, isPassed), labs.size());
        return column({row({label(topicTitle(study(), labs.front().topic), Type::Heading), spring(),
                            label(passed, Type::Caption, Tone::Muted)}),
                       listCard(rows)});
    }

    Pressable* labRow(const LabSummary& lab) {
        const Entry entry{
            isPassed(lab) ? "check" : "lab",
            lab.title,
            dotted({lab.summary, lab.comesBackOn ? "Comes back " + shortDate(*lab.comesBackOn) : ""}),
            {statusBadge(lab.status), figure(languageTitle(lab.language), 48), figure(durationText(lab.minutes), 64)},
            isPassed(lab) ? Tone::Pass : Tone::Accent};
        return named("lab:" + lab.id, entryRow(entry, session().opener({View::Workbench, lab.id})));
    }
};

}  // namespace

Page* makeLabsPage(Session& session) { return new LabsPage(session); }

}  // namespace ridgepoint::gui
