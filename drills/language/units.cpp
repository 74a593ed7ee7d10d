#include "drills/language/units.h"

#include "base/text.h"

#include <array>
#include <cmath>
#include <map>

namespace ridgepoint {
namespace {

constexpr Quantity perSecond{1, {.seconds = -1}};

using UnitTable = std::map<std::string, Unit, std::less<>>;

UnitTable makeUnprefixedUnits() {
    UnitTable table;
    const auto add = [&](Unit::Kind kind, Quantity size, std::string_view spellings) {
        for (const std::string& spelling : split(spellings, ' ')) table[spelling] = {kind, size};
    };
    using enum Unit::Kind;
    add(Measure, inSeconds(1e-9), "ns nsec nanosecond nanoseconds");
    add(Measure, inSeconds(1e-6), "us usec microsecond microseconds");
    add(Measure, inSeconds(1e-3), "ms msec millisecond milliseconds");
    add(Measure, inSeconds(1), "s sec secs second seconds");
    add(Measure, inSeconds(60), "min mins minute minutes");
    add(Measure, inSeconds(3600), "h hr hrs hour hours");
    add(Measure, inSeconds(86400), "day days");
    add(Measure, inSeconds(7 * 86400), "week weeks");
    add(Measure, inSeconds(365 * 86400), "year years");
    add(Measure, perSecond, "tps");
    add(Measure, {0.01}, "% percent");
    add(Measure, {1, {.dollars = 1}}, "$ usd dollar dollars");
    add(Measure, {0.01, {.dollars = 1}}, "cent cents");
    add(Measure, inBytes(1e6), "meg megs");
    add(Measure, inBytes(1e9), "gig gigs");
    add(Multiplier, {1e3}, "k thousand ktok");
    add(Multiplier, {1e6}, "m mn million mtok");
    add(Multiplier, {1e9}, "g bn billion");
    add(Multiplier, {1e12}, "t trillion");
    add(Multiplier, {0x1p10}, "ki");
    add(Multiplier, {0x1p20}, "mi");
    add(Multiplier, {0x1p30}, "gi");
    constexpr std::string_view things =
        "add addition atomic bank barrier block clock column conflict cycle element expert float gpu head instruction "
        "iteration lane layer level line load param parameter program read register replay req request round row "
        "sector seq sequence shuffle sm step store thread tile tok token transaction trip value warp wave wavefront "
        "way weight word write chip draft node pod range reg replica slot split stage wafer";
    for (const std::string& thing : split(things, ' ')) {
        add(Thing, {1}, thing);
        add(Things, {1}, thing + "s");
    }
    add(Thing, {1}, "pass launch batch access copy");
    add(Things, {1}, "passes launches batches accesses copies x times kv");
    return table;
}

// `base` is what follows the prefix, as typed; `isLowerCase` is said of the whole word.
std::optional<Quantity> prefixableUnit(std::string_view base, bool isLowerCase, bool flopsOtherWay) {
    const std::string lower = lowercase(base);
    const Quantity bit = inBytes(1.0 / 8);
    if (lower == "b") return base == "B" || isLowerCase ? inBytes(1) : bit;
    if (lower == "byte" || lower == "bytes") return inBytes(1);
    if (lower == "bit" || lower == "bits") return bit;
    if (lower == "bps") return (base[0] == 'B' ? inBytes(1) : bit) * perSecond;
    if (lower == "hz") return perSecond;
    if (lower == "flop" || lower == "op") return inFlops(1);
    if (lower == "flops" || lower == "ops")
        return base.ends_with('S') == flopsOtherWay ? inFlops(1) : inFlops(1) * perSecond;
    return std::nullopt;
}

std::vector<std::pair<std::string, double>> makePrefixes() {
    constexpr std::array decimal{"kilo", "mega", "giga", "tera", "peta", "exa"};
    constexpr std::array binary{"kibi", "mebi", "gibi", "tebi", "pebi", "exbi"};
    std::vector<std::pair<std::string, double>> prefixes{{"", 1}};
    for (std::size_t step = 0; step < decimal.size(); ++step) {
        const std::string letter(1, decimal[step][0]);
        const auto exponent = static_cast<double>(step + 1);
        for (const std::string& prefix : {letter, std::string(decimal[step])})
            prefixes.emplace_back(prefix, std::pow(1000, exponent));
        for (const std::string& prefix : {letter + "i", std::string(binary[step])})
            prefixes.emplace_back(prefix, std::pow(1024, exponent));
    }
    return prefixes;
}

}  // namespace

std::optional<Unit> unitNamed(std::string_view word, bool flopsOtherWay) {
    static const UnitTable unprefixed = makeUnprefixedUnits();
    static const auto prefixes = makePrefixes();
    const std::string lower = lowercase(word);
    if (const auto found = unprefixed.find(lower); found != unprefixed.end()) return found->second;
    // As people say them: "989 TF" and "a petaflop" may each be a rate or a count.
    if (lower == "gf" || lower == "tf" || lower == "pf") return unitNamed(lower + "lops", !flopsOtherWay);
    if (lower.ends_with("aflop")) return unitNamed(lower + "s", flopsOtherWay);
    for (const auto& [prefix, factor] : prefixes) {
        if (!lower.starts_with(prefix)) continue;
        if (const auto base = prefixableUnit(word.substr(prefix.size()), lower == word, flopsOtherWay))
            return Unit{Unit::Kind::Measure, Quantity{factor} * *base};
    }
    return std::nullopt;
}

}  // namespace ridgepoint
