#include "base/files.h"

#include "base/draft_file.h"
#include "base/not_saved.h"
#include "base/system_error.h"
#include "base/text.h"

#include <iconv.h>

#include <fstream>
#include <optional>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> toUtf8(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    const bool failed = iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1);
    iconv_close(converter);
    if (failed) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

std::optional<std::string> decoded(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return toUtf8(bytes, "UTF-16");
    if (auto text = toUtf8(bytes, "UTF-8")) return text;
    return toUtf8(bytes, "WINDOWS-1252");
}

bool writeInPlace(const fs::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream << bytes;
    stream.close();
    return !stream.fail();
}

}  // namespace

std::string readFile(const fs::path& file, std::size_t limit) {
    std::error_code problem;
    const auto status = fs::status(file, problem);
    if (problem) throw badInput("Cannot read {}: {}.", file.string(), problem.message());
    if (!fs::is_regular_file(status)) throw badInput("Cannot read {}: it is not a regular file.", file.string());
    const std::uintmax_t size = fs::file_size(file, problem);
    if (!problem && size > limit)
        throw badInput("{} holds {}; the limit is {}.", file.string(), counted(static_cast<std::int64_t>(size), "byte"),
                       withThousands(static_cast<std::int64_t>(limit)));

    std::ifstream stream(file, std::ios::binary);
    if (problem || !stream) throw badInput("Cannot read {}: {}.", file.string(), lastSystemError());
    std::string bytes(size, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(stream.gcount());
    return bytes;
}

std::string readTextFile(const fs::path& file, std::size_t limit) {
    auto text = decoded(readFile(file, limit));
    if (!text || text->find('\0') != std::string::npos)
        throw badInput("{} is not a text file. Save it as UTF-8.", file.string());
    if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
    if (text->find('\r') == std::string::npos) return std::move(*text);

    std::string plain;
    for (std::size_t at = 0; at < text->size(); ++at) {
        const bool isReturn = (*text)[at] == '\r';
        if (!isReturn || (*text)[at + 1] != '\n') plain += isReturn ? '\n' : (*text)[at];
    }
    return plain;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    std::error_code absent;
    if (fs::is_other(file, absent)) {
        if (!writeInPlace(file, bytes)) throw NotSaved(file, lastSystemError());
        return;
    }
    DraftFile draft(file);
    if (!writeInPlace(draft.path(), bytes)) throw NotSaved(file, lastSystemError());
    draft.commit();
}

}  // namespace ridgepoint
