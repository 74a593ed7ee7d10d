# CPack runs this on the staged files, for the two ways in which Debian's /usr differs from any other prefix.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
