set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
# Whatever the umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER Ridgepoint CACHE STRING "Who answers for the .deb, as: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "practice for GPU-kernel and inference interviews")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Ridgepoint plans the days up to an interview, drills napkin math with spaced
repetition, and runs CUDA and Triton labs on its own PTX simulator, so it needs
no GPU. It has a window and a command line.

The labs need NVIDIA's NVRTC, which \"ridgepoint install-cuda\" fetches.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no binary names: Qt's plugins for displays and for the lessons' SVG pictures, and the theme's fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6), fonts-inter, fonts-jetbrains-mono")
# To fetch NVRTC and Triton, and to compile the host C++ labs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, python3-venv, ca-certificates, g++")
# For a GPU over ssh, the check of links, and a Wayland session without XWayland.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openssh-client, curl, qt6-wayland")

include(CPack)
