#include "app/study/data/json_export.h"

#include "app/store/store_json.h"
#include "app/store/user_files.h"
#include "app/study/data/backups.h"
#include "app/study/data/destination.h"
#include "base/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

namespace ridgepoint {
namespace {

using Json = nlohmann::ordered_json;

constexpr int formatVersion = 1;

Json fileJson(const UserFile& file) {
    if (utf8::is_valid(file.bytes.begin(), file.bytes.end())) return {{"name", file.name}, {"text", file.bytes}};
    const std::vector<unsigned char> bytes(file.bytes.begin(), file.bytes.end());
    return {{"name", file.name}, {"hex", fmt::format("{:02x}", fmt::join(bytes, ""))}};
}

}  // namespace

std::string allDataAsJson(const StudySetup& setup) {
    openWithoutCheck(setup);  // a new user has none yet
    const Moment now = setup.clock();
    Json all{{"format", formatVersion}, {"unix_seconds", now.unixSeconds}, {"study_day", isoDate(now.studyDay)}};
    Json tables = storeAsJson(setup.storeFile());
    for (const auto& [name, rows] : tables.items()) all[name] = std::move(rows);

    const UserFiles own = readUserFiles(setup.home);
    all["files"] = Json::array();
    for (const UserFile& file : own.files) all["files"].push_back(fileJson(file));
    all["files_left_out"] = own.leftOut;
    return all.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::filesystem::path exportAllData(const StudySetup& setup, const std::filesystem::path& file) {
    const std::string usualName = fmt::format("ridgepoint-{}.json", isoDate(setup.clock().studyDay));
    std::filesystem::path written = destination(setup, file, usualName);
    writeFile(written, allDataAsJson(setup));
    return written;
}

}  // namespace ridgepoint
