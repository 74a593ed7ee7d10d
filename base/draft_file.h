#pragma once

#include <filesystem>

namespace ridgepoint {

// A file that is written beside its place, and takes that place whole or not at all. It is removed unless committed.
class DraftFile {
public:
    // Makes an empty file, and its folder if need be. Both this and commit() throw NotSaved.
    explicit DraftFile(const std::filesystem::path& place);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    // When it returns, the bytes and the name are both on the disk.
    void commit();

private:
    std::filesystem::path m_place;
    std::filesystem::path m_path;
};

[[nodiscard]] bool isDraft(const std::filesystem::path& file);
// Those that a killed program left in the folder a day or more ago.
void removeAbandonedDrafts(const std::filesystem::path& folder);

}  // namespace ridgepoint
