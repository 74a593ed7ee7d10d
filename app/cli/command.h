#pragma once

#include "app/cli/console.h"
#include "app/cli/text_layout.h"
#include "app/study/study.h"

#include <nlohmann/json.hpp>

#include <map>

namespace ridgepoint::cli {

using Json = nlohmann::ordered_json;

enum class Exit { Done, FellShort, BadInput, Missing };

struct Parameter {
    enum class Use { Required, Optional, Repeated, Flag };

    std::string name;  // "COMPANY", or "--track"
    std::string help;
    Use use = Use::Required;
};

// What was given for a command's parameters, by their names.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) { m_values[name] = std::move(values); }

    [[nodiscard]] bool has(const std::string& name) const { return m_values.contains(name); }
    [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = "") const;
    [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
    [[nodiscard]] std::int64_t integer(const std::string& name, std::int64_t least, std::int64_t most) const;
    // For an id or a count, from 1.
    [[nodiscard]] int number(const std::string& name) const;

private:
    std::map<std::string, std::vector<std::string>> m_values;
};

struct Call {
    Study& study;
    const Arguments& arguments;
    Console& console;
};

// One outcome in both forms; --json chooses which is printed.
struct Reply {
    Json json = Json::object();  // null where the command has printed all that it has to say
    std::string text{};
    Exit exit = Exit::Done;
};

struct Command {
    std::string name;  // "interview add"
    std::string help;
    std::vector<Parameter> parameters{};
    std::function<Reply(const Call&)> run{};  // empty for one that only groups others
};

using Commands = std::vector<Command>;

// On one line, with any bytes that are not UTF-8 replaced.
[[nodiscard]] std::string jsonText(const Json& json);
[[nodiscard]] Reply failureReply(const Error& error);
// To standard output, in the form that --json chooses. Throws if it cannot be written.
void print(const Reply& reply, const Console& console);

template <class Thing>
[[nodiscard]] Json listOf(const std::vector<Thing>& things, std::type_identity_t<Json(const Thing&)>* toJson) {
    Json list = Json::array();
    for (const Thing& thing : things) list.push_back(toJson(thing));
    return list;
}

}  // namespace ridgepoint::cli
