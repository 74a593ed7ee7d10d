#include "app/study/library/link_check.h"

#include "base/child_process.h"
#include "base/names.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>

namespace ridgepoint {
namespace {

using nlohmann::json;

// Named by the address, so a resource that is given another starts afresh.
const std::string sightingKind = "link-sighting";
constexpr std::size_t atOnce = 8;

struct Answer {
    int status = 0;  // 0 where no server answered
    std::string finalUrl;
    std::string failure;
};

Answer ask(const std::filesystem::path& curl, const std::string& url, bool headOnly, const std::stop_token& stop) {
    std::vector<std::string> arguments =
        split("--disable --silent --show-error --globoff --location --max-redirs 10 --proto =http,https "
              "--proto-redir =http,https --connect-timeout 8 --max-time 20 --output /dev/null --user-agent Ridgepoint",
              ' ');
    arguments.insert(arguments.end(), {"--write-out", "%{http_code} %{url_effective}", "--url", url});
    if (headOnly) arguments.emplace_back("--head");
    const ChildResult result = runChild({.program = curl, .arguments = arguments}, stop);
    const std::vector<std::string> words = split(result.output, ' ');
    if (words.size() < 2) return {.failure = "curl " + result.endText()};
    return {parseNumber<int>(words[0]).value_or(0), words[1], std::string(trimmed(result.errors))};
}

bool isSuccess(int status) { return status >= 200 && status < 300; }

// The host without "www.", and whether any path follows it.
std::pair<std::string, bool> siteOf(const std::string& url) {
    const std::vector<std::string> parts = wordsOf(url.substr(0, url.find_first_of("?#")), "/");
    const std::string host = parts.size() > 1 ? lowercase(parts[1]) : "";
    return {host.starts_with("www.") ? host.substr(4) : host, parts.size() > 2};
}

LinkResult visitLink(const std::filesystem::path& curl, const Resource* resource, const std::stop_token& stop) {
    Answer answer = ask(curl, resource->url, true, stop);
    // Some refuse HEAD.
    if (answer.status != 0 && !isSuccess(answer.status)) answer = ask(curl, resource->url, false, stop);
    if (answer.status == 0) return {resource, LinkState::Unreachable, answer.failure};
    const std::string status = fmt::format("HTTP {}", answer.status);
    if (answer.status == 404 || answer.status == 410) return {resource, LinkState::Gone, status};
    if (!isSuccess(answer.status)) return {resource, LinkState::Unclear, status};
    const auto [host, hasPath] = siteOf(resource->url);
    const auto [finalHost, keepsPath] = siteOf(answer.finalUrl);
    if (host != finalHost || (hasPath && !keepsPath)) return {resource, LinkState::Moved, "to " + answer.finalUrl};
    return {resource, LinkState::Live};
}

std::vector<const Resource*> resourcesOf(Study& study, std::string_view topic) {
    const std::vector<Topic>& topics = study.curriculum().topics;
    const Topic* only = topic.empty() ? nullptr : &findNamed("topic", topic, topics);
    std::vector<const Resource*> resources;
    for (const Topic& one : topics)
        for (const Resource& resource : one.resources)
            if (only == nullptr || only == &one) resources.push_back(&resource);
    return resources;
}

json sightingOf(Study& study, const std::string& url) {
    const std::vector<Logged<Document>> sightings = study.store().documents(sightingKind);
    const Document* found = findById(sightings, url);
    return found != nullptr ? json::parse(found->body) : json::object();
}

void recordSightings(Study& study, const std::vector<LinkResult>& results) {
    std::map<std::string, json> sightings;
    for (const LinkResult& result : results) {
        if (result.state != LinkState::Live && result.state != LinkState::Gone) continue;
        json& sighting = sightings[result.resource->url] = sightingOf(study, result.resource->url);
        sighting.erase("gone");
        sighting[std::string(stateName(result.state))] = isoDate(study.studyDay());
    }
    if (sightings.empty()) return;
    study.record("Checked " + counted(std::ssize(results), "link"), [&](Action& action) {
        for (const auto& [url, sighting] : sightings) action.add(Document{sightingKind, url, sighting.dump()});
    });
}

}  // namespace

std::string_view stateName(LinkState state) {
    constexpr std::array names{"live", "moved", "gone", "unclear", "unreachable"};
    return names.at(static_cast<std::size_t>(state));
}

std::vector<LinkResult> checkLinks(Study& study, std::string_view topic,
                                   const std::function<void(std::size_t done, std::size_t all)>& progress,
                                   const std::stop_token& stop) {
    const std::vector<const Resource*> resources = resourcesOf(study, topic);
    const std::optional<std::filesystem::path> curl = findOnPath("curl");
    if (!curl) throw missing("Checking links needs curl, which is not on the PATH. Install it and try again.");

    std::vector<LinkResult> results;
    while (results.size() < resources.size()) {
        const std::size_t first = results.size();
        std::vector<std::future<LinkResult>> visits;
        for (std::size_t next = first; next < std::min(resources.size(), first + atOnce); ++next)
            visits.push_back(std::async(std::launch::async, visitLink, *curl, resources[next], stop));
        for (std::future<LinkResult>& pending : visits) results.push_back(pending.get());
        const bool noneAnswered =
            std::ranges::count(results, LinkState::Unreachable, &LinkResult::state) == std::ssize(results);
        if (noneAnswered && results.size() >= std::min(resources.size(), 2 * atOnce))
            throw missing("There seems to be no network: no server answered for {} ({}). Nothing was recorded.",
                          counted(std::ssize(results), "link"), results.front().detail);
        progress(results.size(), resources.size());
    }
    if (stop.stop_requested()) throw Cancelled();
    study.alone([&] { recordSightings(study, results); });
    return results;
}

std::string linksSummary(const std::vector<LinkResult>& results) {
    const auto live = std::ranges::count(results, LinkState::Live, &LinkResult::state);
    return fmt::format("{} of {} live.{}", live, counted(std::ssize(results), "link"),
                       live == std::ssize(results) ? "" : " Open the others in a browser: none was marked as seen.");
}

std::string lastSeen(Study& study, const Resource& resource) {
    const json sighting = sightingOf(study, resource.url);
    const std::string live = sighting.value("live", "");
    const bool contentIsNewer = parseDay(resource.seen.substr(0, 10)) > parseDay(live);
    const std::string seen = live.empty() || contentIsNewer ? resource.seen : live + ", live from this machine";
    return sighting.contains("gone") ? fmt::format("{}; gone on {}", seen, sighting.value("gone", "")) : seen;
}

}  // namespace ridgepoint
