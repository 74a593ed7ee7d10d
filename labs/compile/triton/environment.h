#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace ridgepoint::labs {

constexpr std::string_view tritonVersion = "3.6.0";

// A Python environment of the app's own, which holds the pinned Triton and nothing else.
class TritonEnvironment {
public:
    // The one under cacheFolder().
    TritonEnvironment();
    explicit TritonEnvironment(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    [[nodiscard]] std::filesystem::path python() const { return m_folder / "bin" / "python"; }
    [[nodiscard]] std::filesystem::path kernelCache() const { return m_folder / "kernels"; }
    [[nodiscard]] bool isInstalled() const;

    // Returns at once if it is installed. It waits for any other process that is installing, and starts afresh
    // where one was cut short. `progress` may be empty. Throws a "missing" error, and Cancelled.
    void install(const std::function<void(const std::string&)>& progress, const std::stop_token& stop = {}) const;

private:
    std::filesystem::path m_folder;
};

}  // namespace ridgepoint::labs
