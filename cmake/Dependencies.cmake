# scripts/lib/packages.txt names the Debian package for each of these.
include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
# These tools run on the computer that builds.
find_package(Qt6LinguistTools REQUIRED)
