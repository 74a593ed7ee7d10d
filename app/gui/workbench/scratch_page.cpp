#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fields.h"
#include "app/gui/workbench/bench_page.h"
#include "app/gui/workbench/lab_pages.h"
#include "app/study/labs/profile.h"
#include "base/text.h"

#include <QFileDialog>

namespace ridgepoint::gui {
namespace {

class ScratchPage : public BenchPage {
public:
    explicit ScratchPage(Session& session) : BenchPage(session, "Profile") {
        m_gpu->add("", "Default GPU");
        for (const FactSheet& gpu : profileGpus(study())) m_gpu->add(gpu.id, gpu.name);
        for (std::int64_t most = labs::ProfileRequest{}.warpInstructions; most <= mostWarpInstructions; most *= 10)
            m_limit->add(std::to_string(most), withThousands(most));
        m_dump->onEnter([this] { saveAndRun(); });
        m_limit->setAccessibleName("Most warp instructions");
        m_flags->setFont(typeface(Type::CodeSmall));
        m_flags->onEnter([this] { saveAndRun(); });
        setHeading({label("Scratch lab", Type::Heading), spring(),
                    quietButton("Import Nsight CSV", [this] { chooseCsv(); })->withKey(Qt::CTRL | Qt::Key_I),
                    quietButton("Open a file", [this] { chooseFile(); })->withKey(QKeySequence::Open)});
        arrange(nullptr,
                {group(column(
                    {captioned("Launch", m_flags),
                     caption("Left empty, it is taken from a first line that starts with // launch:"),
                     row({grown(captioned("Count for", m_gpu)), grown(captioned("Most warp instructions", m_limit))}),
                     captioned("Write the buffers to", m_dump), gap(space::tight), rule()}))});
    }

    void open(const Route& route) override {
        const bool isCsv = isNsightFile(route.id);
        if (!route.id.empty() && !isCsv)
            switchTo(std::filesystem::absolute(route.id));
        else if (file().path().empty())
            switchTo(scratchFile(study()));
        if (isCsv) inspector().importNsight(route.id);
        refresh();
    }

    void refresh() override {
        BenchPage::refresh();
        setNotices(labs::Language::Cuda);
    }

    [[nodiscard]] WorkInHand workInHand(const Route& /*opened*/) const override {
        return BenchPage::workInHand({View::Scratch, m_source});
    }

protected:
    void run(const labs::Backend& backend) override {
        labs::ProfileRequest request = prepareProfile(study(), file().text(), labs::parseLaunchFlags(m_flags->typed()),
                                                      m_gpu->chosen(), backend.text);
        request.includeFolder = file().path().parent_path().string();
        request.warpInstructions = m_limit->currentData().toLongLong();
        const std::filesystem::path dump = m_dump->typed();
        request.keepBuffers = !dump.empty();
        if (request.keepBuffers && !dump.is_absolute())
            throw badInput("Give the buffers' folder as a whole path, starting with /.");
        startRun(
            backend,
            [this, request, dump, progress = progressReporter(backend)](const std::stop_token& stop) -> Worker::Sequel {
                labs::FileProfile profiled = labs::profileFile(request, stop, progress);
                if (request.keepBuffers && profiled.program.compiled())
                    dumpBuffers(std::exchange(profiled.buffers, {}), dump);
                return [this, source = request.source, profiled = std::move(profiled)] { finishRun(source, profiled); };
            });
    }

private:
    void switchTo(const std::filesystem::path& source) {
        openFile(source);
        m_source = source.string();
        setResult({emptyState(emblem("search", Tone::Accent), "Profile any kernel",
                              "Saving runs it on the simulator. Nothing is graded or recorded.")});
    }

    void chooseFile() {
        const QString chosen =
            QFileDialog::getOpenFileName(this, "Profile a file", {}, "CUDA (*.cu *.cuh);;All files (*)");
        if (!chosen.isEmpty()) session().attempt([&] { switchTo(chosen.toStdString()); });
    }

    void chooseCsv() {
        const QString chosen = QFileDialog::getOpenFileName(this, "Import from Nsight Compute", {},
                                                            "Nsight Compute (*.csv *.ncu-rep);;All files (*)");
        if (!chosen.isEmpty()) session().attempt([&] { inspector().importNsight(chosen.toStdString()); });
    }

    static Notice* outcome(const labs::FileProfile& profiled) {
        if (!profiled.program.compiled()) return notice(Tone::Fail, "It does not compile.");
        const std::ptrdiff_t faults = std::ssize(profiled.profile.run.faults);
        return notice(
            faults == 0 ? Tone::Pass : Tone::Fail,
            fmt::format("Ran on {}, with {}.", profiled.ranOn, faults == 0 ? "no fault" : counted(faults, "fault")));
    }

    void finishRun(const std::string& source, const labs::FileProfile& profiled) {
        const sim::RunResult& ran = profiled.profile.run;
        const bool isCounted = profiled.program.compiled() && profiled.unsimulatedBecause.empty();
        presentRun(
            {profiled.program, ran.faults, isCounted ? std::optional(profiled.profile) : std::nullopt, ran.output},
            source);
        inspector().presentGpu(fileGpuResults(profiled));
        const RunFacts& facts = inspector().facts();
        setResult({named("outcome", outcome(profiled)), caption(profiled.unsimulatedBecause),
                   inspector().timingSummary(), problemsView(facts, lineFinder()), findingsView(facts, lineInspector()),
                   trafficView(facts), outputView(facts)});
        redraw();  // it ran, so nothing is lacking any more
    }

    std::string m_source;
    Field* m_flags = named("launch", new Field("--grid 4 --block 64 --arg f32[256]"));
    Choice* m_gpu = named("gpu", new Choice);
    Choice* m_limit = named("limit", new Choice);
    Field* m_dump = named("dump", new Field("A folder, if you want them"));
};

}  // namespace

Page* makeScratchPage(Session& session) { return new ScratchPage(session); }

}  // namespace ridgepoint::gui
