#include "app/gui/pages/parts.h"

#include "app/gui/widgets/preformatted.h"
#include "app/gui/widgets/prose.h"
#include "app/study/readiness/ready.h"
#include "base/names.h"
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

QBoxLayout* pageHeader(std::string_view title, std::string_view subtitle, const Pieces& actions) {
    QBoxLayout* words =
        column({paragraph(title, Type::Title), paragraphIfAny(subtitle, Type::Body, Tone::Muted)}, space::tight);
    return row({grown(words), row(actions)}, space::card);
}

Button* backButton(Session& session) {
    Button* back = quietButton("Back", [&session] { Q_EMIT session.backRequested(); })->withIcon("back");
    back->bindKey(Qt::ALT | Qt::Key_Left);
    setPlainToolTip(back, "Alt+Left");
    return named("back", back);
}

QBoxLayout* activityBar(Session& session, std::string_view topic, const Pieces& extras) {
    Button* link = quietButton(topicTitle(session.study(), topic), session.opener({View::Topic, std::string(topic)}));
    return row({backButton(session), spring(), link->withIcon("library"), row(extras, 6)});
}

QWidget* prose(Session& session, std::string_view markdown, Type type, const std::filesystem::path& pictures) {
    const auto follow = [&session](const std::string& link) { session.follow(link); };
    Pieces pieces;
    for (const Passage& passage : passagesOf(markdown))
        pieces.emplace_back(passage.isPreformatted ? preformatted(passage.text)
                                                   : new Prose(passage.text, type, follow, pictures));
    return pieces.empty() ? nullptr : group(column(pieces, space::card));
}

Pressable* entryRow(const Entry& entry, Handler pressed) {
    QBoxLayout* words = column({paragraph(entry.title), caption(entry.detail)}, space::hair);
    Pieces pieces{entry.icon.empty() ? nullptr : iconView(entry.icon, entry.iconTone), grown(words)};
    pieces.insert(pieces.end(), entry.trailing.begin(), entry.trailing.end());
    return listRow(entry.title, pieces, std::move(pressed));
}

Pressable* linkRow(Session& session, const std::string& link, const Entry& entry) {
    return named(link, entryRow(entry, [&session, link] { session.follow(link); }));
}

QWidget* tickMark(bool ticked) {
    return ticked ? iconView("done", Tone::Pass, "Ticked") : iconView("circle", Tone::Muted, "Not ticked");
}

QBoxLayout* numberedSteps(const std::vector<std::string>& steps) {
    Pieces rows;
    for (const std::string& step : steps)
        rows.emplace_back(
            row({atTop(figure(std::to_string(rows.size() + 1), 16)), grown(paragraph(step))}, space::apart));
    return column(rows);
}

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
        fmt::format("{} The answer is {}.", isRight ? "Right." : "Not right.", judgement.expected), judgement.mistake,
        judgement.note};
    std::erase(lines, "");
    return named("verdict", notice(isRight ? Tone::Pass : Tone::Fail, joined(lines, "\n")));
}

std::string capitalised(std::string_view text) {
    const QString words = qt(text);
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

std::string topicTitle(Study& study, std::string_view topic) {
    const Topic* found = findById(study.curriculum().topics, topic);
    return found != nullptr ? found->title : std::string(topic);
}

std::string dotted(std::vector<std::string> parts) {
    std::erase(parts, "");
    return joined(parts, "  ·  ");
}

}  // namespace ridgepoint::gui
