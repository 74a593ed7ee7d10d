find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

# The window waits on the user, not on its own code, and this builds much sooner.
add_compile_options($<IF:$<BOOL:${RIDGEPOINT_SANITIZE}>,-O0,-O1>)

ridgepoint_library(gui
    USES study
    LINKS Qt6::Widgets Qt6::Svg ${QSCINTILLA_LIBRARY}
    PRECOMPILE <QAbstractButton> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QScrollArea>
               <QTimer> <Qsci/qsciscintilla.h> <filesystem> <fmt/core.h> <set> <thread>)
set_target_properties(gui PROPERTIES AUTOMOC ON)
set_source_files_properties(shell/launch.cpp PROPERTIES COMPILE_DEFINITIONS RIDGEPOINT_VERSION="${PROJECT_VERSION}")

if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6GuiPrivate REQUIRED)
endif()
# Naming /usr/include again would put it ahead of the standard library's own headers.
set(private_folders "$<FILTER:$<TARGET_PROPERTY:Qt6::GuiPrivate,INTERFACE_INCLUDE_DIRECTORIES>,INCLUDE,Qt>")
set_source_files_properties(theme/zoom.cpp PROPERTIES COMPILE_OPTIONS "-isystem$<JOIN:${private_folders},;-isystem>")

file(GLOB theme_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} theme/icons/*.svg theme/*.qss)
qt_add_resources(gui theme PREFIX / FILES ${theme_files})

ridgepoint_program(ridgepoint-gui gui)
