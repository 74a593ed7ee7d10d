#include "app/cli/command.h"

#include "base/text.h"

#include <ostream>

namespace ridgepoint::cli {

std::string Arguments::text(const std::string& name, const std::string& fallback) const {
    const std::vector<std::string> values = texts(name);
    return values.empty() ? fallback : values.back();
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? m_values.at(name) : std::vector<std::string>{};
}

std::int64_t Arguments::integer(const std::string& name, std::int64_t least, std::int64_t most) const {
    const auto value = parseNumber<std::int64_t>(trimmed(text(name)));
    if (value && *value >= least && *value <= most) return *value;
    throw badInput("{} must be a whole number from {} to {}, not \"{}\".", name, least, withThousands(most),
                   text(name));
}

int Arguments::number(const std::string& name) const { return static_cast<int>(integer(name, 1, 1'000'000)); }

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Reply failureReply(const Error& error) {
    return {{{"error", error.what()}},
            fmt::format("{}\n", error.what()),
            error.kind() == ErrorKind::BadInput ? Exit::BadInput : Exit::Missing};
}

void print(const Reply& reply, const Console& console) {
    if (!reply.json.is_null()) console.out << (console.json ? jsonText(reply.json) + "\n" : reply.text);
    if (!console.out.flush())
        throw missing(
            "Not saved: this output, as standard output cannot be written. What the command recorded stands.");
}

}  // namespace ridgepoint::cli
