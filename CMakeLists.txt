cmake_minimum_required(VERSION 3.22)
project(ridgepoint VERSION 0.1.0 LANGUAGES C CXX)

option(RIDGEPOINT_WERROR "Treat compiler warnings as errors" OFF)
option(RIDGEPOINT_SANITIZE "Build with ASan and UBSan" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)

# What a user runs, without the tests.
add_custom_target(programs)

add_subdirectory(base)
add_subdirectory(drills)
add_subdirectory(cards)
add_subdirectory(labs/sim)
add_subdirectory(labs/compile)
add_subdirectory(labs/gpu)
add_subdirectory(labs/runner)
add_subdirectory(labs/grade)
add_subdirectory(curriculum)
add_subdirectory(explainers)
add_subdirectory(app/store)
add_subdirectory(app/study)
add_subdirectory(app/cli)
add_subdirectory(app/gui)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)

# The programs find their content at ../share/ridgepoint.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/ridgepoint SYMBOLIC)
