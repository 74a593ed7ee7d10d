#include "app/cli/data_commands.h"

#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/data/json_export.h"
#include "app/study/data/restore.h"
#include "base/characters.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::cli {
namespace {

Json backupJson(const Backup& backup) {
    return {{"file", backup.file.string()},
            {"date", backup.made ? Json(isoDate(backup.made->studyDay)) : Json()},
            {"reviews", backup.reviews},
            {"lab_runs", backup.labRuns},
            {"files", backup.files}};
}

Reply backup(const Call& call) {
    const Backup made = backUp(call.study.setup(), call.arguments.text("FILE"));
    Reply reply{backupJson(made), savedBackupText(made) + "\n"};
    reply.json["left_out"] = made.leftOut;
    return reply;
}

Reply listBackups(const Call& call) {
    Reply reply{{{"backups", Json::array()}}};
    std::vector<Row> rows;
    for (const KeptBackup& kept : keptBackups(call.study.setup())) {
        Json entry{{"file", kept.file.string()}, {"kind", kindName(kept.kind)}};
        try {
            const Backup checked = checkBackup(kept.file);
            entry.update(backupJson(checked));
            rows.push_back({kept.file.string(), backupText(checked)});
        } catch (const Error& error) {
            entry["problem"] = error.what();
            rows.push_back({kept.file.string(), call.console.paint(Tone::Bad, "cannot be restored")});
        }
        entry["good"] = !entry.contains("problem");
        reply.json["backups"].push_back(entry);
    }
    reply.text = rows.empty() ? "There are no backups yet. To make one: ridgepoint backup\n" : table(rows);
    return reply;
}

Reply restore(const Call& call) {
    const Restoration done = restoreBackup(call.study.setup(), call.arguments.text("FILE"));
    Reply reply{backupJson(done.backup), restorationText(done) + "\n"};
    reply.json["set_aside"] = pathJson(done.setAside);
    reply.json["files_kept"] = done.filesKept;
    return reply;
}

Reply afresh(const Call& call) {
    const std::filesystem::path aside = startAfresh(call.study.setup());
    return {{{"set_aside", pathJson(aside)}},
            aside.empty()
                ? "There was no store to set aside.\n"
                : fmt::format("You start afresh. The old store and its backups are in {}.\n", aside.string())};
}

Reply exportAll(const Call& call) {
    if (!call.arguments.has("FILE")) {
        std::string text = allDataAsJson(call.study.setup());
        return call.console.json ? Reply{Json::parse(text)} : Reply{.text = std::move(text)};
    }
    const std::string file = exportAllData(call.study.setup(), call.arguments.text("FILE"));
    return {{{"file", file}}, fmt::format("All your data is in {}.\n", file)};
}

// As a shell would need it typed.
std::string asOneWord(const std::string& path) {
    const auto isPlain = [](char byte) {
        return startsName(byte) || isDigit(byte) || byte == '/' || byte == '.' || byte == '-';
    };
    return std::ranges::all_of(path, isPlain) ? path : fmt::format("'{}'", replaced(path, "'", "'\\''"));
}

}  // namespace

Commands dataCommands() {
    using enum Parameter::Use;
    return {{"backup",
             "Save the store, your lab files and your own content as one verified file",
             {{"FILE", "a file or a folder; without it, beside the daily backups", Optional}},
             backup},
            {"backups", "List the backups that Ridgepoint keeps, and verify each", {}, listBackups},
            {"restore", "Go back to a backup; what it replaces is set aside", {{"FILE", "the backup"}}, restore},
            {"start-afresh", "Set the store and its backups aside, and begin with an empty one", {}, afresh},
            {"export",
             "Write all your data as JSON",
             {{"FILE", "a file or a folder; without it, standard output", Optional}},
             exportAll}};
}

Reply damagedStoreReply(const DamagedStore& damage, const StudySetup& setup) {
    const std::optional<Backup> newest = newestGoodBackup(setup);
    const std::string offer =
        newest ? fmt::format("The newest good backup was {}. To go back to it:\n  ridgepoint restore {}",
                             backupText(*newest), asOneWord(newest->file))
               : "There is no good backup beside it. If you keep one elsewhere:\n  ridgepoint restore FILE";
    const std::string text =
        fmt::format("{}\n{}\nOr, to set it aside and begin again:\n  ridgepoint start-afresh", damage.what(), offer);
    return {{{"error", text}, {"backup", newest ? backupJson(*newest) : Json()}}, text + "\n", Exit::Missing};
}

void backUpAfterCommand(const Study& study, const Console& console) {
    if (!study.hasOpenedStore()) return;
    try {
        backUpIfDue(study.setup(), BackupOccasion::Working);
    } catch (const DamagedStore& damage) {
        console.errors << damagedStoreReply(damage, study.setup()).text;
    } catch (const std::exception& error) {
        console.note(error.what());
    }
}

}  // namespace ridgepoint::cli
