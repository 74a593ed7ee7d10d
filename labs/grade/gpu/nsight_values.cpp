#include "labs/grade/gpu/nsight_values.h"

#include "base/error.h"
#include "base/text.h"
#include "labs/grade/gpu/nsight.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ridgepoint::labs {
namespace {

constexpr auto none = std::string::npos;
constexpr std::string_view exportAgain = "Export it again with: ncu --import REPORT --csv --page raw";

using Pair = std::pair<std::string_view, std::string_view>;

// The pages' labels, and the raw names of other GPUs, each with a part of the metric's name that no other has.
constexpr auto labels = std::to_array<Pair>({
    {"duration", "gpu__time_duration"},
    {"dram throughput", "gpu__dram_throughput"},
    {"dram__throughput.avg.pct_of_peak_sustained_elapsed", "gpu__dram_throughput"},
    {"dram__bytes_op_read.sum", "dram__bytes_read"},
    {"dram__bytes_op_write.sum", "dram__bytes_write"},
    {"l2 cache throughput", "lts__throughput"},
    {"l1/tex cache throughput", "l1tex__throughput"},
    {"compute (sm) throughput", "sm__throughput"},
    {"compute (sm)", "sm__throughput"},
    {"compute throughput", "sm__throughput"},
    {"l2 hit rate", "lts__t_sector_hit_rate"},
    {"achieved occupancy", "sm__warps_active"},
    {"theoretical active warps per sm", "sm__maximum_warps"},
    {"registers per thread", "launch__registers_per_thread"},
    {"# registers", "launch__registers_per_thread"},
    {"grid size", "launch__grid_size"},
    {"block size", "launch__block_size"},
    {"static shared memory per block", "per_block_static"},
    {"dynamic shared memory per block", "per_block_dynamic"},
    {"waves per sm", "launch__waves"},
    {"executed instructions", "smsp__inst_executed.sum"},
    {"avg. not predicated off threads per warp", "pred_on_per_inst_executed"},
    {"warp cycles per issued instruction", "warp_latency_per_inst_issued"},
    {"selected", "stalled_selected"},
});

std::map<std::string, std::string, std::less<>> metricsByName() {
    std::map<std::string, std::string, std::less<>> known;
    for (const std::string& metric : nsightMetrics()) {
        known[metric] = metric;
        for (const auto& [label, part] : labels)
            if (metric.find(part) != none) known[std::string(label)] = metric;
    }
    for (const StallReason& reason : stallReasons())
        known["stall " + replaced(std::string(reason.id), "_", " ")] = reason.metric();
    return known;
}

// What to multiply by for seconds or bytes. Nsight Compute's Kbyte is 1,000 bytes.
double unitScale(const WrittenValue& value) {
    static const std::map<std::string, double, std::less<>> times{{"ns", 1e-9},      {"nsecond", 1e-9}, {"us", 1e-6},
                                                                  {"µs", 1e-6},      {"usecond", 1e-6}, {"ms", 1e-3},
                                                                  {"msecond", 1e-3}, {"s", 1},          {"second", 1}};
    static const std::map<std::string, double, std::less<>> sizes{
        {"byte", 1}, {"kbyte", 1e3}, {"mbyte", 1e6}, {"gbyte", 1e9}, {"tbyte", 1e12},
        {"b", 1},    {"kb", 1e3},    {"mb", 1e6},    {"gb", 1e9},    {"tb", 1e12}};
    const bool isTime = value.metric == durationMetric;
    if (!isTime && value.metric.find("__bytes_") == none && value.metric.find("__shared_mem_") == none) return 1;
    const auto& units = isTime ? times : sizes;
    const auto found = units.find(lowercase(value.unit.substr(0, value.unit.find('/'))));
    if (found != units.end()) return found->second;
    throw badInput("Line {}: {} has {}. {}", value.line, value.metric,
                   value.unit.empty() ? "no unit" : fmt::format("the unknown unit \"{}\"", value.unit), exportAgain);
}

// Without what the GUI adds after it ("{132}" instances, "(+3%)" on a baseline), or marks that only group digits.
std::string bareNumber(const WrittenValue& value) {
    std::string text = value.text.substr(0, value.text.find_first_of("{(%"));
    for (const std::string_view mark : {" ", "'", "\u00A0", "\u202F", "\u2019"}) text = replaced(text, mark, "");
    return text;
}

// '.' or ',' where the number shows which is the decimal mark; else 0.
char decimalMarkOf(const std::string& number) {
    const std::string digits = number.substr(0, number.find_first_of("eE"));
    const std::size_t first = digits.find_first_of(".,");
    const std::size_t last = digits.find_last_of(".,");
    if (first == none) return 0;
    const char mark = digits[last];
    if (first != last) return digits[first] != mark ? mark : mark == '.' ? ',' : '.';
    const bool couldGroup =
        digits.size() - last == 4 && first >= 1 && first <= 3 && digits[0] != '0' && digits == number;
    return couldGroup ? '\0' : mark;
}

char decimalMarkOf(const std::vector<WrittenValue>& values) {
    const WrittenValue* witness = nullptr;
    char mark = 0;
    for (const WrittenValue& value : values) {
        const char shown = decimalMarkOf(bareNumber(value));
        if (shown == 0 || shown == mark) continue;
        if (witness != nullptr)
            throw badInput("\"{}\" on line {} and \"{}\" on line {} have different decimal marks. {}", witness->text,
                           witness->line, value.text, value.line, exportAgain);
        witness = &value;
        mark = shown;
    }
    return mark;
}

// Nanoseconds, bytes and counts have no fractions, so a lone mark in one groups its digits.
bool isWhole(const WrittenValue& value, double scale) {
    const bool isCount =
        value.metric.ends_with(".sum") || value.metric.ends_with("_size") || value.metric.find("__shared_mem_") != none;
    return value.metric == durationMetric ? scale < 1e-8 : isCount && scale == 1;
}

std::optional<double> readValue(const WrittenValue& value, char decimalMark) {
    std::string number = bareNumber(value);
    const std::string word = lowercase(number);
    if (word.empty() || word == "n/a" || word == "nan" || word == "-nan" || word == "inf" || word == "-")
        return std::nullopt;
    const double scale = unitScale(value);
    if (decimalMark == 0 && number.find_first_of(".,") != none && !isWhole(value, scale))
        throw badInput("Line {}: nothing in the file shows whether \"{}\" has a decimal mark or a thousands mark. {}",
                       value.line, value.text, exportAgain);
    std::erase_if(number, [&](char letter) { return (letter == '.' || letter == ',') && letter != decimalMark; });
    const std::optional<double> read = parseNumber<double>(replaced(number, ",", "."));
    if (!read || !(*read >= 0 && *read < 1e18))
        throw badInput("Line {}: \"{}\" is no value for {}. {}", value.line, value.text.substr(0, 40), value.metric,
                       exportAgain);
    return *read * scale;
}

}  // namespace

std::string metricCalled(std::string_view name) {
    static const auto known = metricsByName();
    // With --print-metric-name label-name: "Duration (gpu__time_duration.sum)".
    const std::size_t open = name.rfind(" (");
    if (open != none && name.ends_with(')') && name.find("__", open) != none)
        name = name.substr(open + 2, name.size() - open - 3);
    const auto found = known.find(lowercase(name));
    return found == known.end() ? "" : found->second;
}

std::vector<std::optional<double>> readValues(const std::vector<WrittenValue>& values) {
    const char decimalMark = decimalMarkOf(values);
    std::vector<std::optional<double>> read;
    read.reserve(values.size());
    for (const WrittenValue& value : values) read.push_back(readValue(value, decimalMark));
    return read;
}

}  // namespace ridgepoint::labs
