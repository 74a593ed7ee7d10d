# What `cmake --install` installs, and the .deb of it.
# The programs find their content at ../share/ridgepoint, so GNUInstallDirs must not move bin/ or share/.

install(TARGETS ridgepoint ridgepoint-gui ridgepoint-runner DESTINATION bin)
# Only the tests read a lab's right/ and wrong/.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION share/ridgepoint
    PATTERN __pycache__ EXCLUDE REGEX "/data/labs/[^/]+/(right|wrong)$" EXCLUDE)

install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION share/doc/ridgepoint)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/ridgepoint)
install(FILES ridgepoint.desktop DESTINATION share/applications)
install(FILES ridgepoint.svg DESTINATION share/icons/hicolor/scalable/apps)

# Installs what `ridgepoint ARGN` prints as a file, so that it cannot drift from the program.
function(install_printed folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/printed/${name})
    add_custom_command(OUTPUT ${file} DEPENDS ridgepoint VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env --unset=RIDGEPOINT_NOW RIDGEPOINT_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-home
                $<TARGET_FILE:ridgepoint> ${ARGN} > ${file})
    target_sources(printed_files PRIVATE ${file})
    install(FILES ${file} DESTINATION ${folder})
endfunction()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/printed)
add_custom_target(printed_files ALL)
add_dependencies(programs printed_files)
install_printed(share/bash-completion/completions ridgepoint completion bash)
install_printed(share/zsh/site-functions _ridgepoint completion zsh)
install_printed(share/fish/vendor_completions.d ridgepoint.fish completion fish)
install_printed(share/man/man1 ridgepoint.1 man-page)
install(FILES see_ridgepoint.1 DESTINATION share/man/man1 RENAME ridgepoint-gui.1)
install(FILES see_ridgepoint.1 DESTINATION share/man/man1 RENAME ridgepoint-runner.1)

include(Deb.cmake)
