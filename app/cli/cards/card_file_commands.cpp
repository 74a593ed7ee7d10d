#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/cards/card_export.h"
#include "app/study/cards/card_import.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

constexpr std::size_t skipsPrinted = 20;

std::string_view changeName(const ImportReport::Sample& sample) {
    return sample.change == cards::Change::Kind::Added ? "added" : "updated";
}

Json importJson(const ImportReport& report, bool isPreview) {
    Json skips = Json::array();
    for (const auto& [line, text, reason] : report.skips)
        skips.push_back({{"line", line > 0 ? Json(line) : Json()}, {"text", text}, {"reason", reason}});
    Json samples = Json::array();
    for (const ImportReport::Sample& sample : report.samples)
        samples.push_back({{"change", changeName(sample)},
                           {"front", sample.face.front},
                           {"back", sample.face.back},
                           {"tags", sample.tags}});
    return {{"added", report.added},         {"updated", report.updated}, {"skipped", report.skipped},
            {"unchanged", report.unchanged}, {"read", report.read()},     {"reviews", report.reviews},
            {"preview", isPreview},          {"format", report.format},   {"skips", skips},
            {"remarks", report.remarks},     {"samples", samples}};
}

std::string importText(const ImportReport& report, bool isPreview, const Console& console) {
    std::vector<Row> rows;
    for (const ImportReport::Sample& sample : report.samples)
        rows.push_back({console.paint(Tone::Muted, changeName(sample)), cards::excerpt(sample.face.front, 40),
                        cards::excerpt(sample.face.back, 28), console.paint(Tone::Muted, joined(sample.tags, " "))});
    std::string text = fmt::format("Read as {}.\n{}", report.format, table(rows));
    for (const std::string& line : skipLines(report, skipsPrinted)) text += console.paint(Tone::Warning, line) + "\n";
    for (const std::string& remark : report.remarks) text += wrapped(remark);
    text += console.paint(Tone::Strong, report.countsText()) + "\n";
    if (!report.changesAnything()) return text + "There is nothing new in it.\n";
    return text + (isPreview ? "This is a preview. To import, run it again without --preview.\n"
                             : "To take it back: ridgepoint undo\n");
}

Reply importFile(const Call& call) {
    const std::filesystem::path path = call.arguments.text("FILE");
    const cards::CardFile file = cards::readCardFile(path, call.arguments.text("--separator"));
    const bool isPreview = call.arguments.has("--preview");
    const ImportReport report =
        isPreview ? previewImport(call.study, file) : importCards(call.study, file, path.filename().string());
    return {importJson(report, isPreview), importText(report, isPreview, call.console)};
}

Reply exportFile(const Call& call) {
    const Arguments& given = call.arguments;
    if (given.has("--own") && given.has("--all")) throw badInput("Give --own or --all, not both.");
    ExportChoice choice{.query = given.text("--matching")};
    if (given.has("--own") || given.has("--all")) choice.withShipped = given.has("--all");
    const ExportReport report = exportCards(call.study, given.text("FILE"), choice);
    return {{{"file", given.text("FILE")},
             {"cards", report.ownCards},
             {"problems", report.problems},
             {"questions", report.questions},
             {"previous", pathJson(report.replacedCopy)}},
            report.outcome(given.text("FILE")) + "\n"};
}

}  // namespace

Commands cardFileCommands() {
    return {
        {"cards import",
         "Import an Anki package, Anki text, CSV or TSV",
         {{"FILE", "a second import of it adds nothing"},
          {"--preview", "show what would happen, and change nothing", Flag},
          {"--separator", "tab, comma, semicolon, pipe, colon or space; by default it is found out", Optional}},
         importFile},
        {"cards export",
         "Export for Anki or a spreadsheet",
         {{"FILE", "ending in .apkg or .txt for Anki, or in .csv or .tsv"},
          {"--own", "only your own cards; the default for a spreadsheet", Flag},
          {"--all", "also sampled drills and the questions; the default for Anki", Flag},
          {"--matching", "only the own cards that this search finds", Optional}},
         exportFile},
    };
}

}  // namespace ridgepoint::cli
