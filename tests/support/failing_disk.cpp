#include "tests/support/failing_disk.h"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

namespace ridgepoint::test {
namespace {

namespace fs = std::filesystem;

// Root writes anywhere by a capability, which a thread can put down and take up again.
void setPermissionsBind(bool doBind) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    syscall(SYS_capget, &header, sets.data());
    sets[0].effective = doBind ? sets[0].effective & ~(1U << CAP_DAC_OVERRIDE) : sets[0].permitted;
    syscall(SYS_capset, &header, sets.data());
}

void changeWriting(const fs::path& folder, fs::perm_options change) {
    fs::permissions(folder, fs::perms::owner_write, change);
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        if (!entry.is_symlink()) fs::permissions(entry.path(), fs::perms::owner_write, change);
}

}  // namespace

FullDisk::FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &m_limit);
    const rlimit lowered{bytes, m_limit.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lowered);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &m_limit);
    std::signal(SIGXFSZ, m_handler);
}

ReadOnlyFolder::ReadOnlyFolder(fs::path folder) : m_folder(std::move(folder)) {
    changeWriting(m_folder, fs::perm_options::remove);
    setPermissionsBind(true);
}

ReadOnlyFolder::~ReadOnlyFolder() {
    setPermissionsBind(false);
    changeWriting(m_folder, fs::perm_options::add);
}

}  // namespace ridgepoint::test
