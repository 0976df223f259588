add_library(ui STATIC)
target_link_libraries(ui PUBLIC core Qt6::Widgets PRIVATE Qt6::DBus Qt6::Svg)

qt_add_resources(ui theme PREFIX / FILES theme/window.qss)
include(${PROJECT_SOURCE_DIR}/resources/icons/Icons.cmake)
add_icons(ui)

# Each folder uses only those above it.
add_subdirectory(theme)
add_subdirectory(widgets)
add_subdirectory(desk)
add_subdirectory(payment)
add_subdirectory(agents)
add_subdirectory(intake)
add_subdirectory(review)
add_subdirectory(audit)
add_subdirectory(history)
add_subdirectory(settings)
add_subdirectory(shell)
