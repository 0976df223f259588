set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Test code is compiled often and is never the slow part of a run.
add_compile_options(-O0)

# countersign_test(TestMoney [LIBRARIES ...] [SOURCES ...]) builds TestMoney.cpp and registers it.
function(countersign_test name)
    cmake_parse_arguments(PARSE_ARGV 1 extra "" "" "LIBRARIES;SOURCES")
    add_executable(${name} ${name}.cpp ${extra_SOURCES})
    target_link_libraries(${name} PRIVATE test_support ${extra_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
    # A home of its own keeps a test away from the developer's settings, workspace and keychain.
    set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}-home)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};DBUS_SESSION_BUS_ADDRESS=disabled:")
endfunction()

# also_on_postgresql(TestA TestB ...) runs these a second time, with each workspace on a private server.
function(also_on_postgresql)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name}.postgresql COMMAND ${name})
        get_test_property(${name} ENVIRONMENT environment)
        set_tests_properties(${name}.postgresql PROPERTIES TIMEOUT 600 RESOURCE_LOCK ${name}
            ENVIRONMENT "${environment};COUNTERSIGN_TEST_DATABASE=postgresql")
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK ${name})
    endforeach()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(FILTER folders INCLUDE REGEX /)
list(TRANSFORM folders REPLACE /CMakeLists.txt "")
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/LintTests.cmake)
lint_tests_by_folder("${folders}")
