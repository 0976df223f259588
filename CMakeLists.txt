cmake_minimum_required(VERSION 3.25)
project(Countersign VERSION 0.1.0 DESCRIPTION "Review outgoing payments before the money leaves" LANGUAGES CXX)

include(cmake/BuildSettings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Unity.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

foreach(target IN ITEMS core ui countersign-cli)
    compile_by_folder(${target})
endforeach()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
