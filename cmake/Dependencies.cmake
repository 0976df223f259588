# scripts/lib/packages.txt names the Debian package for each of these.
include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Charts DBus LinguistTools Svg Test Widgets)
