#include "app/gui/plan/task_looks.h"

namespace ridgepoint::gui {

std::string_view startVerb(TaskKind kind) {
    switch (kind) {
    case TaskKind::Review: return "Start review";
    case TaskKind::Lesson: return "Read lesson";
    case TaskKind::Resource: return "Open reading";
    case TaskKind::Drill: return "Start drill";
    case TaskKind::Question: return "Answer aloud";
    case TaskKind::Lab: return "Open lab";
    case TaskKind::Mock: return "Start mock";
    }
    return {};
}

Tone toneOf(TaskKind kind) {
    switch (kind) {
    case TaskKind::Review: return Tone::Muted;
    case TaskKind::Lesson:
    case TaskKind::Resource: return Tone::Accent;
    case TaskKind::Drill: return Tone::CodeNumber;
    case TaskKind::Lab: return Tone::CodeKeyword;
    case TaskKind::Question:
    case TaskKind::Mock: return Tone::CodeString;
    }
    return Tone::Muted;
}

}  // namespace ridgepoint::gui
