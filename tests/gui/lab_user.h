#pragma once

#include "app/gui/workbench/code_editor.h"
#include "app/study/labs/labs.h"
#include "tests/gui/user.h"

namespace ridgepoint::test {

// Right, but each warp writes down a column on line 4.
inline const std::string naiveTranspose = R"(__global__ void flip(const float* in, float* out, int rows, int cols) {
    int c = blockIdx.x * 32 + threadIdx.x, r = blockIdx.y * 8 + threadIdx.y;
    if (r >= rows || c >= cols) return;
    out[c * rows + r] = in[r * cols + c];
}
void solve(const float* in, float* out, int rows, int cols) {
    flip<<<dim3((cols + 31) / 32, (rows + 7) / 8), dim3(32, 8)>>>(in, out, rows, cols);
}
)";

// At a lab whose predictions are behind them.
class LabUser : public User {
public:
    explicit LabUser(const std::string& lab = "transpose") {
        for (const labs::Prediction& prediction : findLab(elsewhere(), lab).predictions)
            predict(elsewhere(), lab, prediction.id, "1");
        file = startLab(elsewhere(), lab).file;
        start({gui::View::Workbench, lab});
    }

    void run(const std::string& source) {
        paste("editor", source);
        run();
    }
    void run() {
        press(Qt::Key_Return, Qt::ControlModifier);
        waitUntil([this] { return !window().isBusy(); });
    }
    gui::CodeEditor& editor() { return find<gui::CodeEditor>("editor"); }
    std::string code() { return editor().text().toStdString(); }
    std::string noteOn(int line) { return editor().annotation(line - 1).simplified().toStdString(); }
    void clickGutter(int line) {
        const long start = editor().SendScintilla(QsciScintillaBase::SCI_POSITIONFROMLINE, line - 1);
        const long top = editor().SendScintilla(QsciScintillaBase::SCI_POINTYFROMPOSITION, 0UL, start);
        clickAt(editor(), {editor().marginWidth(0) + 10, static_cast<int>(top) + 8});
    }

    std::filesystem::path file;
};

}  // namespace ridgepoint::test
