#include "app/cli/labs/run_options.h"

#include "app/study/labs/backend_choice.h"
#include "labs/compile/listing.h"

namespace ridgepoint::cli {
namespace {

void addListing(const char* name, const std::vector<labs::ListingLine>& listing, Reply& reply) {
    Json& lines = reply.json[name] = Json::array();
    reply.text += "\n";
    for (const auto& [text, line] : listing) {
        lines.push_back({{"line", line}, {"text", text}});
        reply.text += fmt::format("{:>6} | {}\n", line > 0 ? std::to_string(line) : "", text);
    }
}

}  // namespace

std::string backendOf(const Call& call) {
    if (call.arguments.has("--backend")) return labs::parseBackend(call.arguments.text("--backend")).text;
    return chosenBackend(call.study).text;
}

std::function<void(const std::string&)> stageNotes(const Call& call, std::string_view backend) {
    if (labs::parseBackend(backend).isSimulator()) return {};
    return call.console.notes();
}

void addListings(const Call& call, const labs::CompiledProgram& program, Reply& reply) {
    if (program.ptx.empty()) return;
    if (call.arguments.has("--ptx")) addListing("ptx", ptxListing(program), reply);
    if (call.arguments.has("--sass")) addListing("sass", sassListing(program), reply);
}

}  // namespace ridgepoint::cli
