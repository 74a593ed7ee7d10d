#include "app/cli/command_groups.h"
#include "app/study/calculators/calculators.h"
#include "base/text.h"
#include "drills/calculators/scratch_line.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Json figuresJson(const std::vector<Figure>& figures) {
    const auto asJson = []<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::monostate>)
            return Json();
        else
            return Json(value);
    };
    Json json = Json::object();
    for (const Figure& figure : figures) json[figure.key] = std::visit(asJson, figure.value);
    return json;
}

Json reportJson(const Report& report) {
    Json json = figuresJson(report.figures);
    for (const FigureTable& one : report.tables) {
        json[one.key] = Json::array();
        for (const auto& row : one.rows) json[one.key].push_back(figuresJson(row));
    }
    if (!report.warning.empty()) json["warning"] = report.warning;
    json["working"] = Json::array();
    for (const WorkingStep& step : report.working)
        json["working"].push_back(
            {{"title", step.title}, {"formula", step.formula}, {"numbers", step.numbers}, {"result", step.result}});
    json["notes"] = report.notes;
    json["sources"] = report.sources;
    return json;
}

std::string tableText(const FigureTable& figures, const Console& console) {
    std::vector<Row> rows = figures.cells();
    if (rows.empty()) return "";
    for (std::string& title : rows.front()) title = console.paint(Tone::Muted, title);
    return "\n" + table(rows, "lrrrrr");
}

std::string reportText(const Report& report, const Console& console) {
    std::vector<Row> rows;
    for (const Figure& figure : report.figures)
        if (!figure.label.empty())
            rows.push_back(
                {figure.label, console.paint(Tone::Strong, figure.text), console.paint(Tone::Muted, figure.detail)});
    std::string text = console.paint(Tone::Strong, report.heading) + "\n";
    if (!report.warning.empty()) text += console.paint(Tone::Warning, report.warning) + "\n";
    text += table(rows, "lrl");
    for (const FigureTable& one : report.tables) text += tableText(one, console);
    text += "\n";
    for (const WorkingStep& step : report.working)
        text += fmt::format("{}\n  {}\n    = {} = {}\n", step.title, console.paint(Tone::Muted, step.formula),
                            step.numbers, console.paint(Tone::Strong, step.result));
    for (const auto* remarks : {&report.notes, &report.sources})
        if (!remarks->empty()) text += "\n" + wrapped(joined(*remarks, "\n"));
    return text;
}

Reply runCalculator(const Call& call, const Calculator& calculator) {
    TypedInputs typed;
    for (const CalculatorInput& input : calculator.inputs) typed[input.key] = call.arguments.text(input.key);
    const Report report = calculate(call.study, calculator, typed);
    // The scratch line prints its result alone, as a shell script would want it.
    Reply reply{reportJson(report),
                calculator.id == "eval" ? report.figure("value").text + "\n" : reportText(report, call.console)};
    if (call.arguments.has("--drill")) {
        const std::string drill = makeDrill(call.study, report);
        reply.json["drill"] = drill;
        reply.text +=
            fmt::format("\nMade a drill of this case. Practise it with: ridgepoint drill next --drill {}\n", drill);
    }
    return reply;
}

Command commandOf(const Calculator& calculator) {
    Command command{"calc " + calculator.id, calculator.summary, {}, [&calculator](const Call& call) {
                        return runCalculator(call, calculator);
                    }};
    for (const CalculatorInput& input : calculator.inputs)
        command.parameters.push_back(
            {input.key, input.fallback.empty() ? input.help : input.help + "; by default " + input.fallback,
             input.isRequired ? Required : Optional});
    if (calculator.id != "recall")
        command.parameters.push_back({"--drill", "also turn the case into a drill of your own", Flag});
    return command;
}

Reply listFacts(const Call& call) {
    const std::string words = joined(call.arguments.texts("WORDS"), " ");
    Json facts = Json::array();
    std::vector<Row> rows;
    for (const NamedFact& fact : factsMatching(call.study.content().facts, words)) {
        facts.push_back({{"name", fact.name},
                         {"value", fact.value.value},
                         {"unit", baseUnit(fact.value.dimension)},
                         {"text", fact.text},
                         {"source", fact.source}});
        rows.push_back({fact.name, fact.text, call.console.paint(Tone::Muted, fact.source)});
    }
    return {{{"facts", facts}},
            rows.empty() ? fmt::format("No fact matches \"{}\". Try fewer words.\n", words) : table(rows)};
}

}  // namespace

Commands calcCommands() {
    Commands commands{{"calc", "Work out memory, rooflines, occupancy and serving ceilings"}};
    for (const Calculator& calculator : calculators()) commands.push_back(commandOf(calculator));
    commands.push_back({"calc facts",
                        "The names that an expression may use, with their values and sources",
                        {{"WORDS", "such as: h100 bandwidth", Repeated}},
                        listFacts});
    return commands;
}

}  // namespace ridgepoint::cli
