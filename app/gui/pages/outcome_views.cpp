#include "app/gui/pages/outcome_views.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/study/readiness/ready.h"
#include "base/text.h"

namespace ridgepoint::gui {
namespace {

Pressable* evidenceRow(Session& session, const EvidenceStatus& status) {
    const Entry entry{.icon = kindName(status.evidence.kind),
                      .title = status.title,
                      .detail = status.detail,
                      .trailing = {status.holds ? badge(capitalised(status.basis), Tone::Pass)
                                                : label("Start", Type::Body, Tone::Accent)}};
    return linkRow(session, status.evidence.subjectKey(), entry);
}

Button* handTick(Session& session, const ItemStatus& item) {
    const auto toggle = [&session, id = item.id, ticked = !item.selfReported] {
        session.commit([&] { reportItem(session.study(), id, ticked); });
    };
    return named("tick:" + item.id, quietButton(item.selfReported ? "Untick" : "Tick by hand", toggle));
}

}  // namespace

QWidget* itemView(Session& session, const ItemStatus& item) {
    QBoxLayout* claim = row({tickMark(item.ticked()), grown(paragraph(capitalised(item.text), Type::Strong)),
                             item.proven ? badge("Proven", Tone::Pass) : nullptr,
                             item.selfReported && !item.proven ? badge("Self-reported", Tone::Warn) : nullptr,
                             item.proven ? nullptr : handTick(session, item)},
                            space::apart);
    Pieces evidence;
    for (const EvidenceStatus& status : item.evidence) evidence.emplace_back(evidenceRow(session, status));
    QBoxLayout* body = column({padded(claim, space::apart, space::tight), row({gap(30), column(evidence, 0)})}, 0);
    return named("item:" + item.id, group(padded(body, 0, space::near)));
}

QWidget* tickedNotice(const std::vector<Item>& ticked) {
    std::vector<std::string> lines;
    for (const Item& item : ticked) lines.push_back("Ticked: you can " + item.text);
    return notice(Tone::Accent, joined(lines, "\n"));
}

QWidget* verdictNotice(const Judgement& judgement) {
    const bool isRight = judgement.verdict == Verdict::Right;
    std::vector<std::string> lines{
        fmt::format("{} The answer is {}.", isRight ? "Right." : "Wrong.", judgement.expected), judgement.mistake,
        judgement.note};
    std::erase(lines, "");
    return named("verdict", notice(isRight ? Tone::Pass : Tone::Fail, joined(lines, "\n")));
}

}  // namespace ridgepoint::gui
