#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/library/link_check.h"
#include "app/study/library/night_sheet.h"
#include "app/study/library/reference.h"
#include "app/study/library/search.h"
#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace ridgepoint::cli {
namespace {

std::string markedExcerpt(const SearchHit& hit, const Console& console) {
    std::string text = hit.excerpt;
    for (const auto& mark : hit.marks | std::views::reverse)
        text.replace(mark.start, mark.length, console.paint(Tone::Warning, text.substr(mark.start, mark.length)));
    return text;
}

Reply search(const Call& call) {
    constexpr std::int64_t mostHits = 1000;
    const std::string words = joined(call.arguments.texts("WORDS"), " ");
    if (SearchQuery(words).stems.empty()) throw badInput("Give a word to search for, such as \"bank conflict\".");
    const std::size_t most = call.arguments.has("--limit") ? call.arguments.integer("--limit", 1, mostHits) : 10;
    Reply reply{{{"hits", Json::array()}}};
    for (const SearchHit& hit : Search(call.study).find(words, most)) {
        const SearchEntry& entry = hit.entry;
        Json json{{"kind", entry.kind},   {"id", entry.id},         {"title", entry.title},
                  {"place", hit.place()}, {"excerpt", hit.excerpt}, {"command", entry.command}};
        std::vector<std::string> labels{entry.kind, hit.place()};
        if (hit.sense) {
            json["triton"] = hit.sense == TritonSense::Server ? "server" : "language";
            labels.emplace_back(senseName(*hit.sense));
        }
        reply.json["hits"].push_back(json);
        std::erase(labels, "");
        reply.text += fmt::format("{}\n{}{}  {}\n\n", call.console.paint(Tone::Strong, entry.title),
                                  wrapped(joined(labels, " · "), 2),
                                  hit.excerpt.empty() ? "" : wrapped(markedExcerpt(hit, call.console), 2),
                                  call.console.paint(Tone::Muted, "ridgepoint " + entry.command));
    }
    if (reply.text.empty()) reply.text = "Nothing matches. Try fewer words.\n";
    return reply;
}

Reply glossary(const Call& call) {
    const TermFilter filter{joined(call.arguments.texts("WORDS"), " "), call.arguments.text("--topic"),
                            call.arguments.has("--amd")};
    Reply reply{{{"terms", Json::array()}}};
    std::vector<Row> pairs{{"NVIDIA", "AMD"}};
    for (const Term* term : listTerms(call.study, filter)) {
        const std::vector<std::string> see = textsOf(term->see);
        reply.json["terms"].push_back({{"id", term->id},
                                       {"name", term->name},
                                       {"aliases", term->aliases},
                                       {"topic", term->topic.text},
                                       {"meaning", term->meaning},
                                       {"amd", term->amd},
                                       {"see", see}});
        pairs.push_back({term->name, term->amd});
        const std::string links =
            "Lesson: " + term->topic.text + (see.empty() ? "" : ". See also: " + joined(see, ", "));
        reply.text += fmt::format("{}{}\n{}{}\n", call.console.paint(Tone::Strong, term->name),
                                  term->amd.empty() ? "" : "  (AMD: " + term->amd + ")", wrapped(term->meaning, 2),
                                  call.console.paint(Tone::Muted, wrapped(links, 2)));
    }
    if (reply.text.empty())
        reply.text = "No term matches. \"ridgepoint search\" looks in the lessons too.\n";
    else if (filter.onlyWithAmd)
        reply.text = table(pairs);
    return reply;
}

Json toJson(const std::vector<NightSheet::Section>& sections) {
    Json all = Json::array();
    for (const NightSheet::Section& section : sections) {
        Json lines = Json::array();
        for (const auto& [lead, text] : section.lines) lines.push_back({{"lead", lead}, {"text", text}});
        all.push_back({{"title", section.title}, {"lines", lines}});
    }
    return all;
}

std::string sheetText(const NightSheet& sheet, const Console& console) {
    std::string text = console.paint(Tone::Strong, sheet.title) + "\n" + wrapped(sheet.subtitle);
    const auto addHeading = [&](std::string_view title, const std::string& note) {
        text += fmt::format("\n{}\n{}", console.paint(Tone::Strong, title), wrapped(note));
    };
    for (const NightSheet::Section& section : sheet.sections) {
        addHeading(section.title, section.note);
        for (const auto& [lead, rest] : section.lines) text += wrapped("- " + lead, 2) + wrapped(rest, 6);
    }
    if (!sheet.figures.empty()) addHeading(figuresTitle, sheet.figuresNote);
    std::vector<Row> rows;
    for (const NightSheet::Section& group : sheet.figures) {
        rows.push_back({"  " + group.title});
        for (const auto& [name, value] : group.lines) rows.push_back({"    " + name, value});
    }
    return text + table(rows, "lr");
}

Reply sheet(const Call& call) {
    const NightSheet made = nightSheet(call.study, call.arguments.text("COMPANY"), call.arguments.text("--track"));
    return {{{"title", made.title}, {"sections", toJson(made.sections)}, {"figures", toJson(made.figures)}},
            call.arguments.has("--markdown") ? sheetMarkdown(made) : sheetText(made, call.console)};
}

Reply links(const Call& call) {
    const auto report = [&](std::size_t done, std::size_t all) {
        if (done < all) call.console.note(fmt::format("Tried {} of {} links", done, all));
    };
    const std::vector<LinkResult> results = checkLinks(call.study, call.arguments.text("TOPIC"), report);
    Reply reply{{{"links", Json::array()}}};
    std::vector<Row> rows;
    for (const auto& [resource, state, detail] : results) {
        reply.json["links"].push_back({{"id", resource->id},
                                       {"url", resource->url},
                                       {"state", stateName(state)},
                                       {"detail", detail},
                                       {"seen", lastSeen(call.study, *resource)}});
        if (state == LinkState::Gone) reply.exit = Exit::FellShort;
        if (state == LinkState::Live) continue;
        rows.push_back({call.console.paint(state == LinkState::Gone ? Tone::Bad : Tone::Warning, stateName(state)),
                        resource->id, resource->url, detail});
    }
    reply.text = table(rows) + linksSummary(results) + "\n";
    return reply;
}

}  // namespace

Commands referenceCommands() {
    using enum Parameter::Use;
    return {
        {"search",
         "Search the lessons, questions, labs, terms and all else, your own cards and stories too",
         {{"WORDS", "such as: bank conflict", Repeated}, {"--limit", "how many hits; 10 by default", Optional}},
         search},
        {"glossary",
         "Look up a term, or list them all",
         {{"WORDS", "such as wavefront", Repeated},
          {"--topic", "only this topic's", Optional},
          {"--amd", "AMD's names beside NVIDIA's", Flag}},
         glossary},
        {"sheet",
         "Print the sheet for the night before: your slips and weak spots, and the figures to know cold",
         {{"COMPANY", "by default that of your next interview", Optional},
          {"--track", "the company's track", Optional},
          {"--markdown", "as Markdown", Flag}},
         sheet},
        {"links", "Check the resources' links"},
        {"links check",
         "Ask each resource's server whether it is still there; needs a network",
         {{"TOPIC", "only this topic's", Optional}},
         links},
    };
}

}  // namespace ridgepoint::cli
