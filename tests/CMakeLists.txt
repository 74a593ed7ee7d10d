find_package(Catch2 REQUIRED)
include(Catch)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

# Test code compiles three times as fast unoptimised, and the code under test is optimised all the same.
add_compile_options(-O0)

if(Catch2_VERSION VERSION_LESS 3)
    set(CATCH_HEADER <catch2/catch.hpp>)
else()
    set(CATCH_HEADER <catch2/catch_all.hpp>)
endif()

add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)
add_library(test_support STATIC support/catch_runtime.cpp support/failing_disk.cpp support/files.cpp)
target_link_libraries(test_support PUBLIC base Catch2::Catch2 ${RAPIDCHECK_LIBRARY})

ridgepoint_tests(base_tests base USES base)
ridgepoint_tests(drills_tests drills USES drills nlohmann_json::nlohmann_json)
ridgepoint_tests(cards_tests cards USES cards)
add_test(NAME "cards: Files go to and from Anki's own library" COMMAND sh -c
    [=[exec "${XDG_CACHE_HOME:-$HOME/.cache}/ridgepoint/anki/bin/python" -B "$@"]=] sh
    ${CMAKE_CURRENT_SOURCE_DIR}/cards/anki_test.py $<TARGET_FILE:ridgepoint>)
ridgepoint_tests(curriculum_tests curriculum USES curriculum)
ridgepoint_tests(explainers_tests explainers USES explainers)
ridgepoint_tests(compile_tests labs/compile USES compile)
ridgepoint_tests(runner_tests labs/runner USES runner NEEDS ridgepoint-runner)
ridgepoint_tests(remote_tests labs/remote USES runner NEEDS ridgepoint-runner)
ridgepoint_tests(grade_tests labs/grade USES grade NEEDS ridgepoint-runner)
# A test for each lab, so that they share the cores and `ctest -R lab/transpose` checks one.
file(GLOB lab_ids CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/labs ${PROJECT_SOURCE_DIR}/data/labs/*)
set(lab_seconds 600)
if(RIDGEPOINT_SANITIZE)
    set(lab_seconds 1800)  # the simulator is several times slower
endif()
foreach(id IN LISTS lab_ids)
    add_test(NAME lab/${id} COMMAND grade_tests [shipped-labs] -c ${id})
    set_tests_properties(lab/${id} PROPERTIES TIMEOUT ${lab_seconds}
        FAIL_REGULAR_EXPRESSION "assertions: - none -;No tests ran")
endforeach()
ridgepoint_tests(store_tests app/store USES store)
find_library(ICAL_LIBRARY ical REQUIRED)
ridgepoint_tests(study_tests app/study USES study ${ICAL_LIBRARY} NEEDS programs)
target_sources(study_tests PRIVATE ${PROJECT_SOURCE_DIR}/benchmarks/scheduler/learner.cpp)
ridgepoint_tests(data_tests app/data USES cli NEEDS programs PRECOMPILE <nlohmann/json.hpp>)
ridgepoint_tests(cli_tests app/cli USES cli NEEDS programs stand_in_gpu PRECOMPILE <nlohmann/json.hpp>)
target_sources(cli_tests PRIVATE labs/remote/far_side.cpp)
add_test(NAME "benchmarks: The solutions' table writes times that Ridgepoint reads" COMMAND python3 -B
    ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/solution_table_test.py $<TARGET_FILE:ridgepoint>)
add_test(NAME "docs: The manual names only what the product has" COMMAND python3 -B
    ${CMAKE_CURRENT_SOURCE_DIR}/docs/manual_test.py $<TARGET_FILE:ridgepoint>)
find_package(ZLIB REQUIRED)
ridgepoint_tests(agreement_tests agreement USES grade ZLIB::ZLIB nlohmann_json::nlohmann_json NEEDS ridgepoint-runner)

ridgepoint_write_layers(${PROJECT_BINARY_DIR}/layers.txt)
ridgepoint_tests(layering_tests layering USES base)

find_package(Qt6 REQUIRED COMPONENTS Test)
# Two windows on one display would take the keyboard from each other.
ridgepoint_tests(gui_tests gui OWN_MAIN USES gui Qt6::Test NEEDS programs PRECOMPILE <QApplication> <QLabel> <QTest>
    PROPERTIES RESOURCE_LOCK display)
ridgepoint_tests(sim_tests labs/sim USES sim compile)
ridgepoint_tests(triton_tests labs/triton USES grade NEEDS ridgepoint-runner)
ridgepoint_tests(host_tests labs/host USES grade NEEDS ridgepoint-runner)

add_library(stand_in_gpu SHARED labs/gpu/stand_in/libcuda.cpp)
target_link_libraries(stand_in_gpu PRIVATE sim)
# Its copy of the simulator must stay apart from the runner's.
target_link_options(stand_in_gpu PRIVATE -Wl,--exclude-libs,ALL)
set_target_properties(stand_in_gpu PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/stand-in)
ridgepoint_tests(gpu_tests labs/gpu USES grade NEEDS ridgepoint-runner stand_in_gpu)

add_subdirectory(install)
