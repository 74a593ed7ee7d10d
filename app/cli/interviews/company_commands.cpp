#include "app/cli/command_groups.h"
#include "app/cli/interviews/company_report.h"
#include "app/study/interviews/asked.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Loop namedLoop(const Call& call) {
    return findLoop(call.study, call.arguments.text("COMPANY"), call.arguments.text("--track"));
}

Reply list(const Call& call) {
    Json companies = Json::array();
    std::vector<Row> rows;
    for (const Company& company : call.study.curriculum().companies) {
        std::vector<std::string> tracks;
        for (const Track& track : company.tracks) tracks.push_back(track.id);
        companies.push_back({{"id", company.id}, {"name", company.name}, {"tracks", tracks}, {"own", company.isOwn}});
        rows.push_back({company.id, company.name, joined(tracks, ", ")});
    }
    return {{{"companies", companies}}, table(rows) + "Next: ridgepoint company show COMPANY [--track TRACK]\n"};
}

Reply show(const Call& call) { return loopReply(call, namedLoop(call)); }

Reply bank(const Call& call) { return bankReply(call, namedLoop(call)); }

Reply add(const Call& call) {
    const Loop loop = addCompany(call.study, call.arguments.text("NAME"), call.arguments.text("--role"));
    Reply reply = roundsReply(call, loop);
    reply.text = fmt::format("Added {}.\n{}\nNext: ridgepoint interview add {} DATE\n", loop.company.name, reply.text,
                             loop.company.id);
    return reply;
}

Reply remove(const Call& call) {
    const Company company = namedLoop(call).company;
    removeCompany(call.study, company.id);
    return {{{"id", company.id}}, fmt::format("Removed {}. \"ridgepoint undo\" brings it back.\n", company.name)};
}

RoundChange givenChange(const Arguments& given) {
    const auto option = [&](const std::string& name) {
        return given.has(name) ? std::optional(given.text(name)) : std::nullopt;
    };
    RoundChange change{option("--name"), option("--text"), option("--weight"), option("--minutes")};
    if (given.has("--coding") && given.has("--no-coding")) throw badInput("Give --coding or --no-coding, not both.");
    if (given.has("--coding") || given.has("--no-coding")) change.isCoding = given.has("--coding");
    for (const std::string& entry : given.texts("--topic")) {
        const std::size_t equals = entry.find('=');
        change.topics.emplace_back(entry.substr(0, equals),
                                   equals == std::string::npos ? "1" : entry.substr(equals + 1));
    }
    return change;
}

Reply afterEdit(const Call& call) {
    Reply reply = roundsReply(call, namedLoop(call));
    reply.text += "\nYour plan and readiness follow these. \"ridgepoint undo\" takes a change back.\n";
    return reply;
}

Reply addOneRound(const Call& call) {
    RoundChange change = givenChange(call.arguments);
    change.name = call.arguments.text("NAME");
    addRound(call.study, namedLoop(call), change);
    return afterEdit(call);
}

Reply editOneRound(const Call& call) {
    editRound(call.study, namedLoop(call), call.arguments.text("ROUND"), givenChange(call.arguments));
    return afterEdit(call);
}

Reply removeOneRound(const Call& call) {
    removeRound(call.study, namedLoop(call), call.arguments.text("ROUND"));
    return afterEdit(call);
}

Reply reset(const Call& call) {
    resetRounds(call.study, namedLoop(call));
    return afterEdit(call);
}

Reply asked(const Call& call) {
    const Company company = namedLoop(call).company;
    if (call.arguments.has("TEXT")) noteAsked(call.study, company.id, call.arguments.text("TEXT"));
    return askedReply(call, company);
}

Reply forget(const Call& call) {
    const int id = call.arguments.number("ID");
    removeAsked(call.study, id);
    return {{{"id", id}}, fmt::format("Removed question {}. \"ridgepoint undo\" brings it back.\n", id)};
}

std::vector<Parameter> withRoundOptions(std::vector<Parameter> first) {
    first.insert(first.end(), {{"--weight", "against the other rounds' weights", Optional},
                               {"--topic", "as in cpp=2; a weight of 0 takes the topic out", Repeated},
                               {"--minutes", "how long a mock of it takes", Optional},
                               {"--text", "what the recruiter said of it", Optional},
                               {"--coding", "a mock of it sets a lab", Flag},
                               {"--no-coding", "a mock of it sets none", Flag}});
    return first;
}

}  // namespace

Commands companyCommands() {
    const Parameter company{"COMPANY", "such as nvidia"};
    const Parameter track{"--track", "by default that of your interview, or the company's first", Optional};
    const Parameter round{"ROUND", "from \"company show\""};
    const Parameter name{"NAME", "a few words"};
    return {
        {"company", "See what is known of a company's loop, and edit it", {}, list},
        {"company list", "List the companies and their tracks", {}, list},
        {"company show", "Show the rounds, weights and order, with their sources", {company, track}, show},
        {"company bank", "List its questions: the reported first, each from easy to hard", {company, track}, bank},
        {"company add", "Add a company of your own", {name, {"--role", "kernel, inference or fleet"}}, add},
        {"company remove", "Remove a company that you added", {company}, remove},
        {"company add-round", "Add a round", withRoundOptions({company, name, track}), addOneRound},
        {"company edit-round", "Change a round",
         withRoundOptions({company, round, track, {"--name", "its new name", Optional}}), editOneRound},
        {"company remove-round", "Remove a round", {company, round, track}, removeOneRound},
        {"company reset", "Take back all your changes to a track's rounds", {company, track}, reset},
        {"company asked",
         "Note a question that you were asked, or list them",
         {company, {"TEXT", "the question", Optional}},
         asked},
        {"company forget", "Remove a question that you noted", {{"ID", "from \"company asked\""}}, forget},
    };
}

}  // namespace ridgepoint::cli
