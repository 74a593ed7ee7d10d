#include "labs/grade/gpu/nsight_csv.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "labs/grade/gpu/nsight_values.h"

#include <algorithm>
#include <cctype>

namespace ridgepoint::labs {
namespace {

using Cells = std::vector<std::string>;

constexpr auto none = std::string::npos;
constexpr std::size_t largestCsv = 64 << 20;
constexpr std::string_view separators = ",;\t";

// A line is split alone, so that a stray quote in the program's own output cannot swallow the table.
// A last cell whose quote is not closed is left out.
Cells cellsOf(std::string_view line, char separator) {
    Cells cells(1);
    bool isQuoted = false;
    for (const char letter : line) {
        if (letter == '"')
            isQuoted = !isQuoted;
        else if (letter == separator && !isQuoted)
            cells.emplace_back();
        else
            cells.back() += std::iscntrl(static_cast<unsigned char>(letter)) != 0 ? ' ' : letter;
    }
    if (isQuoted) cells.pop_back();
    for (std::string& cell : cells) cell = std::string(trimmed(cell));
    return cells;
}

// The GUI writes "name [unit]".
struct Heading {
    std::string name;
    std::string unit;
    std::string metric;
};

Heading headingOf(const std::string& cell) {
    const std::size_t open = cell.find('[');
    Heading heading{lowercase(trimmed(std::string_view(cell).substr(0, open)))};
    if (open != none) heading.unit = cell.substr(open + 1, cell.find(']', open) - open - 1);
    heading.metric = metricCalled(heading.name);
    return heading;
}

bool isKernelHeading(std::string_view name) {
    return name == "kernel name" || name == "function name" || name == "demangled name";
}

// As the heading of a column, these hold a shape and not a count.
bool isShapeHeading(std::string_view name) { return name == "grid size" || name == "block size"; }

struct Header {
    std::vector<Heading> columns;
    char separator = ',';
    bool isQuoted = false;  // as ncu writes it: then so is every row
    std::size_t kernel = 0;

    [[nodiscard]] std::size_t column(std::string_view name) const {
        const auto found = std::ranges::find(columns, name, &Heading::name);
        return found == columns.end() ? none : found - columns.begin();
    }
};

std::optional<Header> headerOf(std::string_view line) {
    if (lowercase(line).find(" name") == none) return std::nullopt;
    for (const char separator : separators) {
        Header header{.separator = separator, .isQuoted = line.find("\"ID\"") != none};
        for (const std::string& cell : cellsOf(line, separator)) {
            Heading& heading = header.columns.emplace_back(headingOf(cell));
            if (isShapeHeading(heading.name)) heading.metric.clear();
        }
        const auto kernel = std::ranges::find_if(header.columns, isKernelHeading, &Heading::name);
        const auto holdsValues = [](const Heading& each) {
            return !each.metric.empty() || each.name == "metric value";
        };
        if (kernel == header.columns.end() || std::ranges::none_of(header.columns, holdsValues)) continue;
        header.kernel = kernel - header.columns.begin();
        return header;
    }
    return std::nullopt;
}

// The launches' names, and their values as they were written.
class Collected {
public:
    // Gives the launch's index.
    std::size_t addLaunch(const std::string& kernel) {
        m_launches.push_back({kernel});
        return m_launches.size() - 1;
    }

    void addValue(std::size_t launch, WrittenValue value) {
        if (value.metric.empty()) return;
        m_owners.push_back(launch);
        m_values.push_back(std::move(value));
    }

    [[nodiscard]] bool isEmpty() const { return m_launches.empty(); }

    std::vector<NsightLaunch> launches() && {
        const std::vector<std::optional<double>> numbers = readValues(m_values);
        for (std::size_t index = 0; index < numbers.size(); ++index)
            if (numbers[index]) m_launches[m_owners[index]].metrics[m_values[index].metric] = *numbers[index];
        std::erase_if(m_launches, [](const NsightLaunch& launch) { return launch.metrics.empty(); });
        return std::move(m_launches);
    }

private:
    std::vector<NsightLaunch> m_launches;
    std::vector<WrittenValue> m_values;
    std::vector<std::size_t> m_owners;
};

// The rows under one header: a launch each on the raw page, a metric each on the details page.
class Table {
public:
    explicit Table(Header header) : m_header(std::move(header)) {}

    void read(std::string_view line, int number, Collected& collected) {
        if (m_header.isQuoted && line.find('"') == none) return;
        const Cells cells = cellsOf(line, m_header.separator);
        if (cells.size() > m_header.kernel && cells[m_header.kernel].empty()) return readUnits(cells);
        const std::size_t id = m_header.column("id");
        const bool hasId = id < cells.size() && parseNumber<int>(replaced(replaced(cells[id], ",", ""), ".", ""));
        if (id != none && !hasId) return;
        const std::size_t value = m_header.column("metric value");
        if (cells.size() <= std::max(m_header.kernel, value == none ? lastMetricColumn() : value)) {
            // The details page has small tables of other shapes among its rows.
            const bool endsInQuotes = std::ranges::count(line, '"') % 2 == 1;
            if (hasId && (endsInQuotes || (value == none && cells.size() > m_header.kernel)))
                throw badInput("Line {} is cut short. Copy or export the file again.", number);
            return;
        }
        if (value == none)
            readLaunch(cells, number, collected);
        else
            readMetric(cells, number, collected);
    }

private:
    [[nodiscard]] std::size_t lastMetricColumn() const {
        std::size_t last = m_header.columns.size() - 1;
        while (last > 0 && m_header.columns[last].metric.empty()) --last;
        return last;
    }

    void readUnits(const Cells& cells) {
        if (!m_launches.empty()) return;
        for (std::size_t column = 0; column < std::min(cells.size(), m_header.columns.size()); ++column)
            if (m_header.columns[column].unit.empty()) m_header.columns[column].unit = cells[column];
    }

    void readLaunch(const Cells& cells, int number, Collected& collected) {
        const std::size_t launch = m_launches[std::to_string(number)] = collected.addLaunch(cells[m_header.kernel]);
        for (std::size_t column = 0; column < std::min(cells.size(), m_header.columns.size()); ++column) {
            const Heading& heading = m_header.columns[column];
            collected.addValue(launch, {number, heading.metric, heading.unit, cells[column]});
        }
    }

    void readMetric(const Cells& cells, int number, Collected& collected) {
        const auto cell = [&](std::string_view name) {
            const std::size_t column = m_header.column(name);
            return column < cells.size() ? cells[column] : "";
        };
        const std::string& kernel = cells[m_header.kernel];
        const auto [launch, isNew] = m_launches.try_emplace(joined({cell("id"), cell("process id"), kernel}, "\n"));
        if (isNew) launch->second = collected.addLaunch(kernel);
        collected.addValue(launch->second,
                           {number, headingOf(cell("metric name")).metric, cell("metric unit"), cell("metric value")});
    }

    Header m_header;
    std::map<std::string, std::size_t> m_launches;
};

void readTables(const Cells& lines, Collected& collected) {
    std::optional<Table> table;
    int number = 0;
    for (const std::string& line : lines) {
        ++number;
        if (std::optional<Header> header = headerOf(line))
            table.emplace(std::move(*header));
        else if (table)
            table->read(line, number, collected);
    }
}

// The GUI's raw page may be turned: a line for each metric, and a column for each launch.
void readTurnedTable(const Cells& lines, char separator, Collected& collected) {
    std::string kernelHeading;
    std::vector<std::size_t> launches;
    int number = 0;
    for (const std::string& line : lines) {
        ++number;
        const Cells cells = cellsOf(line, separator);
        if (cells.size() < 2) continue;
        const Heading heading = headingOf(cells[0]);
        if (kernelHeading.empty() && isKernelHeading(heading.name)) kernelHeading = heading.name;
        if (!kernelHeading.empty() && heading.name == kernelHeading) {
            launches.clear();
            for (std::size_t at = 1; at < cells.size(); ++at) launches.push_back(collected.addLaunch(cells[at]));
        } else if (!isShapeHeading(heading.name)) {
            for (std::size_t at = 1; at < std::min(cells.size(), launches.size() + 1); ++at)
                collected.addValue(launches[at - 1], {number, heading.metric, heading.unit, cells[at]});
        }
    }
}

Error nothingFound(const Cells& lines, bool hasLaunches) {
    for (const std::string& line : lines)
        if (line.starts_with("==ERROR==") || line.starts_with("==WARNING== No kernels"))
            return badInput("Nsight Compute profiled nothing. It said: {}",
                            cellsOf(replaced(line, "\"", "'"), '\n')[0]);
    if (hasLaunches)
        return badInput("It has none of the metrics that Ridgepoint shows. Profile again with: ncu --set full");
    return badInput("It holds no table of Nsight Compute's. Make one with: ncu --set full --csv --page raw PROGRAM");
}

}  // namespace

std::vector<NsightLaunch> parseNsightCsv(std::string_view text) {
    const Cells lines = split(text, '\n');
    Collected collected;
    readTables(lines, collected);
    for (const char separator : separators)
        if (collected.isEmpty()) readTurnedTable(lines, separator, collected);
    const bool hasLaunches = !collected.isEmpty();
    std::vector<NsightLaunch> launches = std::move(collected).launches();
    if (launches.empty()) throw nothingFound(lines, hasLaunches);
    return launches;
}

std::vector<NsightLaunch> readNsightCsv(const std::filesystem::path& file) {
    if (file.extension().string().starts_with(".ncu-rep"))
        throw badInput("{0} is a report in Nsight Compute's own format. Export it first: "
                       "ncu --import {0} --csv --page raw > report.csv",
                       file.string());
    const std::string text = readTextFile(file, largestCsv);
    try {
        return parseNsightCsv(text);
    } catch (const Error& problem) {
        throw badInput("Cannot import {}. {}", file.string(), problem.what());
    }
}

}  // namespace ridgepoint::labs
