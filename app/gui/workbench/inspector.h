#pragma once

#include "app/gui/widgets/scroller.h"
#include "app/gui/widgets/tabs.h"
#include "app/gui/workbench/run_views.h"
#include "app/gui/worker.h"
#include "app/study/labs/lab_timing.h"
#include "labs/compile/listing.h"

namespace ridgepoint::gui {

class ListingView;

// The tabs beside the editor: the result, then the timing, warp, profile, PTX and SASS of the last run.
class Inspector : public Tabs {
public:
    Inspector(QWidget* result, CodeEditor& editor);
    void present(RunFacts facts);
    [[nodiscard]] const RunFacts& facts() const { return m_facts; }
    // After `present`, which forgets it.
    void presentGpu(GpuResults report);
    // Shows a CSV of Nsight Compute's with the counters, until the next run. Throws a bad-input error.
    void importNsight(const std::filesystem::path& csv);
    // For the Result tab. Null where the Timing tab has nothing.
    [[nodiscard]] QWidget* timingSummary();
    void setHasKernels(bool hasKernels);
    // Moves the editor to a line, and draws its warp.
    void inspectLine(int runLine);
    [[nodiscard]] bool isBusy() const { return m_disassembly.isBusy(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // A listing, or in its place the reason why there is none.
    struct ListingPane {
        ListingView* view;
        Slot* excuse;
        QWidget* whole;

        void showListing(std::vector<labs::ListingLine> listing, int runLine) const;
        void showExcuse(QWidget* picture, std::string_view headline, std::string_view detail) const;
    };

    [[nodiscard]] ListingPane listingPane(std::string_view name);
    void redraw(const std::set<QWidget*>& panes);
    [[nodiscard]] Pieces countersView() const;
    void followLine(int runLine);
    void drawIfStale(QWidget* pane);
    void disassemble();

    CodeEditor& m_editor;
    RunFacts m_facts;
    GpuResults m_gpu;
    int m_line = 0;
    Scroller* m_timing = new Scroller(space::card);
    Scroller* m_warp = new Scroller(space::card);
    Scroller* m_profile = new Scroller(space::card);
    ListingPane m_ptx;
    ListingPane m_sass;
    std::set<QWidget*> m_stale;  // a pane is drawn only when it is looked at
    Worker m_disassembly;
};

}  // namespace ridgepoint::gui
