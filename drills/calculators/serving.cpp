#include "drills/calculators/serving.h"

#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/language/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr std::int64_t gpusInNode = 8;

class Serving {
public:
    Serving(const ServingCase& given, const FactSheet& gpu)
        : m_given(given), m_gpu(gpu), m_model(given.deployment.model), m_gpus(given.deployment.gpus),
          m_cache(gpuCacheLine(given.deployment)), m_link(given.link) {
        if (!m_link && gpu.figures.contains("nvlink")) m_link = gpu.figure("nvlink");
        addMemory();
        addLinks();
        addTimes();
    }

    [[nodiscard]] Report report() const {
        Report report{.heading = fmt::format("{} on {} × {}, arithmetic in {}", m_model.name, m_gpus, m_gpu.name,
                                             m_given.precision),
                      .warning = warning(),
                      .figures = figures(),
                      .charts = {chart()},
                      .working = m_sheet.working(),
                      .notes = notes(),
                      .drill = drill()};
        describeModel(report, m_given.deployment, m_given.promptTokens + m_given.outputTokens);
        report.sources.push_back(sourceOf(m_gpu, {m_given.precision, "bandwidth", "memory", "reported_memory",
                                                  m_gpus > 1 && !m_given.link ? "nvlink" : ""}));
        return report;
    }

private:
    [[nodiscard]] bool timesLinks() const { return m_gpus > 1 && m_link.has_value(); }
    [[nodiscard]] std::int64_t fitting() const { return wholeCount(m_sheet["fitting"].value); }

    void addMemory() {
        m_sheet.give("batch", m_given.batch);
        m_sheet.give("prompt", m_given.promptTokens);
        m_sheet.give("output", m_given.outputTokens);
        m_sheet.give("capacity", capacityOf(m_gpu));
        m_sheet.give("usable", Quantity{m_given.usableShare});
        m_sheet.derive("tokens", "A sequence at its longest", "prompt + output");
        addCacheLines(m_sheet, m_given.deployment);
        addWeightLines(m_sheet, m_given.deployment);
        m_sheet.derive("room", "Left for the cache on one GPU", "usable * capacity - weights / gpus");
        m_sheet.derive("fitting", "Sequences that fit", fmt::format("max(0, floor(room / {}))", m_cache));
    }

    void addLinks() {
        if (m_gpus == 1) return;
        m_sheet.derive("token_sent", "Sent by a GPU for a token: two ring all-reduces a layer, of 2-byte values",
                       "2 * layers * 2 * (gpus - 1) / gpus * hidden * 2 B");
        if (m_link) m_sheet.give("link", *m_link);
    }

    void addTimes() {
        m_sheet.give("peak", peakOf(m_gpu, m_given.precision));
        m_sheet.give("bandwidth", m_gpu.figure("bandwidth"));
        addPrefillLines(m_sheet, m_model);
        m_sheet.derive("first_token", "Time to the first token",
                       fmt::format("max(flops / peak, prefill_weights / bandwidth) / gpus{}",
                                   timesLinks() ? " + prompt * token_sent / link" : ""));
        addDecodeLines(m_sheet, m_model);
        m_sheet.derive("matmul_time", "Time in matmuls", "max(step_weights / bandwidth, step_flops / peak) / gpus");
        m_sheet.derive("attention_time", "Time in attention, where each sequence reads its own cache",
                       fmt::format("max(batch * {} / bandwidth, step_attention / peak / gpus)", m_cache));
        m_sheet.derive("step_time", "Time of a decode step",
                       timesLinks() ? "matmul_time + attention_time + batch * token_sent / link"
                                    : "matmul_time + attention_time");
        m_sheet.derive("throughput", "Tokens a second", "batch / step_time");
    }

    // The largest of the terms of a step.
    [[nodiscard]] std::string bound() const {
        const auto time = [&](const char* amount, const char* rate) { return (m_sheet[amount] / m_sheet[rate]).value; };
        const auto gpus = static_cast<double>(m_gpus);
        const auto batch = static_cast<double>(m_given.batch);
        const std::vector<std::pair<double, std::string>> terms{
            {time("step_weights", "bandwidth") / gpus, "reading weights"},
            {batch * time(m_cache.c_str(), "bandwidth"), "reading the cache"},
            {std::max(time("step_flops", "peak"), time("step_attention", "peak")) / gpus, "arithmetic"},
            {timesLinks() ? batch * time("token_sent", "link") : 0, "the links"}};
        return std::ranges::max(terms).second;
    }

    [[nodiscard]] std::vector<Figure> figures() const {
        const double step = m_sheet["step_time"].value;
        const double throughput = m_sheet["throughput"].value;
        const double sent = m_gpus > 1 ? m_sheet["token_sent"].value : 0;
        const std::string length = fmt::format("of {} tokens", numberText(m_sheet["tokens"].value));
        const auto linkFigure = [&](const char* key, const char* label, std::int64_t tokens) {
            return measured(key, m_gpus > 1 ? label : "", inBytes(sent * static_cast<double>(tokens)),
                            "sent by each GPU");
        };
        return {
            {"fits", fitting() >= m_given.batch},
            {"sequences_that_fit", fitting(), "Sequences that fit", withThousands(fitting()), length},
            sizeFigure("weight_bytes_per_gpu", "Weights on each GPU",
                       wholeCount((m_sheet["weights"] / m_sheet["gpus"]).value)),
            sizeFigure("kv_bytes_per_gpu", "Cache on each GPU",
                       wholeCount((m_sheet[m_cache] * m_sheet["batch"]).value)),
            measured("first_token_seconds", "First token, at least", m_sheet["first_token"], "one prompt, no queue"),
            measured("step_seconds", "Decode step, at least", m_sheet["step_time"], "mostly " + bound()),
            {"bound_by", bound()},
            {"tokens_per_second", throughput, "Tokens a second, ceiling", numberText(throughput),
             numberText(1 / step) + " for each sequence"},
            {"tokens_per_second_per_sequence", 1 / step},
            linkFigure("link_bytes_per_step", "Links, a decode step", m_given.batch),
            linkFigure("link_bytes_per_prefill", "Links, a prefill", m_given.promptTokens)};
    }

    [[nodiscard]] std::string warning() const {
        if (fitting() >= m_given.batch) return "";
        const double needed = (m_sheet["weights"] / m_sheet["capacity"]).value / m_given.usableShare;
        const std::string cause =
            m_sheet["room"].value < 0
                ? fmt::format("The weights do not fit: they alone need {} of these GPUs.",
                              numberText(std::ceil(needed)))
                : fmt::format("The batch does not fit: there is room for {}.", counted(fitting(), "sequence"));
        return cause + " The speeds are as if memory were no limit.";
    }

    [[nodiscard]] std::vector<std::string> notes() const {
        std::vector<std::string> notes{
            "Speeds are ceilings, not predictions: peak rates, no launch or link latency, no traffic of activations. "
            "Matmuls, attention and all-reduces take turns. A decode step is timed at a sequence's full length."};
        if (m_gpus > 1 && !m_link)
            notes.push_back(m_gpu.name +
                            " has no NVLink figure, so the links take no time here. Give their bandwidth.");
        if (m_gpus > gpusInNode && !m_given.link && m_link)
            notes.emplace_back(
                "NVLink usually joins 8 GPUs. If these span nodes, give the network's bandwidth as the link.");
        return notes;
    }

    [[nodiscard]] Chart chart() const {
        const auto batch = static_cast<double>(m_given.batch);
        Chart chart{.title = "Decode against batch",
                    .xTitle = "Batch",
                    .yTitle = "Ceiling, tokens a second",
                    .isLogarithmic = true,
                    .curves = {{"all sequences"}, {"each sequence"}},
                    .marked = {"this case", {{batch, m_sheet["throughput"].value}}}};
        const double most = std::max({1024.0, batch, m_sheet["fitting"].value});
        for (int half = 0; half <= 2 * std::ceil(std::log2(most)); ++half) {
            const double size = std::exp2(half / 2.0);
            const double throughput = m_sheet.with("batch", size)["throughput"].value;
            chart.curves[0].points.emplace_back(size, throughput);
            chart.curves[1].points.emplace_back(size, throughput / size);
            if (half % 2 == 0) chart.xTicks.push_back(size);
        }
        if (fitting() > 0) chart.limit = {withThousands(fitting()) + " fit", m_sheet["fitting"].value, true};
        return chart;
    }

    // A napkin version: the bytes of a step over the bandwidth.
    [[nodiscard]] DrillRecipe drill() const {
        DrillRecipe drill{
            .sheet = m_sheet,
            .topic = "decode-physics",
            .title = fmt::format("Your case: decode, {} on {} × {}", m_model.name, m_gpus, m_gpu.name),
            .prompt = m_model.name + " " + cacheFacts(m_given.deployment) + " It runs on {{ gpus }} × " + m_gpu.name +
                      " of {{ bandwidth }} each" + (m_gpus > 1 ? ", tensor parallel" : "") +
                      ". A decode step reads {{ step_weights }} of weights in all, for a batch of {{ batch }} with "
                      "{{ tokens }} tokens in each sequence. How long do its reads from memory take, at least?",
            .answer = "read_time",
            .tolerance = 0.05,
            .draws = {{"batch", countsAround(m_given.batch)}, {"prompt", countsAround(m_given.promptTokens)}},
            .slips = {
                {"step_weights / gpus / bandwidth", "This reads the weights alone. Each sequence reads its cache too."},
                {"batch * (step_weights / gpus + " + m_cache + ") / bandwidth",
                 "This reads the weights once for each sequence, but the batch shares them."},
                {"(step_weights / gpus + " + m_cache + ") / bandwidth",
                 "This reads one cache, and each of the {{ batch }} sequences has its own."},
                {"answer * gpus", "This has one GPU do all the reading, and {{ gpus }} read at once."}}};
        drill.sheet.derive("read_time", "Time of one GPU's reads",
                           "(step_weights / gpus + batch * " + m_cache + ") / bandwidth");
        return drill;
    }

    const ServingCase& m_given;
    const FactSheet& m_gpu;
    const ModelShape& m_model;
    std::int64_t m_gpus;
    std::string m_cache;  // the line with one sequence's cache on one GPU
    std::optional<Quantity> m_link;
    Worksheet m_sheet;
};

}  // namespace

Report servingReport(const ServingCase& given, const FactSheet& gpu) { return Serving(given, gpu).report(); }

}  // namespace ridgepoint
