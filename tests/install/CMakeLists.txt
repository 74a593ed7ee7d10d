# Each installs the build into a folder of its own, and moves it.
function(install_test claim class)
    add_test(NAME "install: ${claim}" COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${class})
    set_tests_properties("install: ${claim}" PROPERTIES TIMEOUT 600 ENVIRONMENT
        "BUILD_FOLDER=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND};SANITIZED=$<BOOL:${RIDGEPOINT_SANITIZE}>")
endfunction()

install_test("An installation holds what a user needs and nothing of the checkout" Files)
install_test("An installation that was moved runs the main job" MainJob)
install_test("With no network and no NVRTC all but the labs works" Offline)
install_test("The man page describes every command" ManPage)
install_test("Tab completes commands and ids in bash and zsh and fish" Completion)
