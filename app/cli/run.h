#pragma once

#include "app/cli/console.h"
#include "app/study/study.h"

namespace ridgepoint::cli {

// Runs one command line, without the program's name, and returns its exit status.
// `setup` is a function so that a bad environment is reported like any other error.
int runCommandLine(std::vector<std::string> words, const std::function<StudySetup()>& setup, Console console);

}  // namespace ridgepoint::cli
