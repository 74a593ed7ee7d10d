#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ridgepoint {

// What a user's folder holds of theirs besides the store: lab files, unfinished mocks and own content.

struct UserFile {
    std::string name;  // from the user's folder: "labs/softmax.cu"
    std::string bytes;
};

struct UserFiles {
    std::vector<UserFile> files;  // by name
    std::vector<std::string> leftOut;  // a sentence for each that is too large or cannot be read
};

[[nodiscard]] std::filesystem::path labFilesFolder(const std::filesystem::path& home);
[[nodiscard]] std::filesystem::path ownContentFolder(const std::filesystem::path& home);

// Links are followed. Hidden folders, such as .git, are passed over.
[[nodiscard]] UserFiles readUserFiles(const std::filesystem::path& home);
// When the last of them was written.
[[nodiscard]] std::filesystem::file_time_type lastFileChange(const std::filesystem::path& home);
// False for a name that leads anywhere else, as one in a forged backup might.
[[nodiscard]] bool isUserFileName(const std::string& name);

}  // namespace ridgepoint
