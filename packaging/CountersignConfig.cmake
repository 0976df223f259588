# The library is static, so a program that links it needs all that it links.
include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/CountersignTargets.cmake)
