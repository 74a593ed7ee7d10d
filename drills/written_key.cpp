#include "drills/written_key.h"

#include "base/text.h"
#include "drills/language/template_text.h"

namespace ridgepoint {

AnswerKey readAnswerKey(const TomlTable& table, Scope& scope) {
    AnswerKey key{.value = evaluateAt(table.placedText("answer"), scope),
                  .unit = table.text("unit", ""),
                  .tolerance = table.has("tolerance") ? table.number("tolerance", 0, 1) : 0};
    scope.values["answer"] = key.value;
    const auto ofItsKind = [&](const PlacedText& written) {
        const Quantity value = evaluateAt(written, scope);
        if (value.dimension == key.value.dimension) return value;
        throw ContentError(written.place, fmt::format("this is {}, and the answer is {}", kindOf(value.dimension),
                                                      kindOf(key.value.dimension)));
    };
    ofItsKind({"1 " + key.unit, table.place("unit")});
    for (const TomlTable& slip : table.tables("slips")) {
        slip.allowOnly({"value", "says"});
        const Quantity value = ofItsKind(slip.placedText("value"));
        if (key.isClose(value.value, key.value.value))
            throw ContentError(slip.place("value"), "this slip would be judged right");
        key.slips.push_back({value, std::string(trimmed(filled(slip.placedText("says"), scope)))});
    }
    return key;
}

}  // namespace ridgepoint
