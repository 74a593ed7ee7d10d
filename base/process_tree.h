#pragma once

#include <sys/types.h>

#include <cstddef>

// What descends from a process, whatever groups and sessions it has made.
namespace ridgepoint {

// From now on, a descendant whose parent dies becomes this process's child, and so stays in its tree.
void adoptOrphans();

// By a signal, as after Ctrl+Z, and not by a debugger.
[[nodiscard]] bool isSuspended(pid_t process);

[[nodiscard]] std::size_t residentBytesOf(pid_t process);
// The sum over its descendants, given up once it passes `enough`. Pages that a fork still shares count for each.
[[nodiscard]] std::size_t residentBytesBelow(pid_t process, std::size_t enough);

// With its descendants, and each group that one of them leads.
void killTree(pid_t process);
// For a process that adopts orphans: kills and reaps until it has no child. One that is stuck in the kernel is waited
// for only a few seconds.
void endOwnDescendants();

}  // namespace ridgepoint
