set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Test code is compiled often and is never the slow part of a run.
if(NOT MSVC)
    add_compile_options(-O0 -fno-sanitize=all)
endif()

# Qt would define each test's folders, which no test uses and no precompiled header could share.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Qt Test's headers differ with the modules that are linked, so tests of the window have headers of their own.
function(precompile_headers name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    target_precompile_headers(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/support/Precompiled.h)
endfunction()
precompile_headers(core_headers core)
precompile_headers(ui_headers ui)

# countersign_test(TestMoney [LIBRARIES ...] [SOURCES ...]) builds TestMoney.cpp and registers it.
function(countersign_test name)
    cmake_parse_arguments(PARSE_ARGV 1 extra "" "" "LIBRARIES;SOURCES")
    add_executable(${name} ${name}.cpp ${extra_SOURCES})
    target_link_libraries(${name} PRIVATE test_support ${extra_LIBRARIES})
    if(test_ui IN_LIST extra_LIBRARIES)
        target_precompile_headers(${name} REUSE_FROM ui_headers)
    elseif(NOT ui IN_LIST extra_LIBRARIES)
        target_precompile_headers(${name} REUSE_FROM core_headers)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # A home of its own keeps a test away from the developer's settings, workspace and keychain.
    set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}-home)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=$<IF:$<PLATFORM_ID:Windows>,windows,offscreen>;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};XDG_CACHE_HOME=${home};DBUS_SESSION_BUS_ADDRESS=disabled:"
        ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endfunction()

# also_on_postgresql(TestA TestB ...) runs these a second time, with each workspace on a private server.
function(also_on_postgresql)
    if(WIN32)
        return()
    endif()
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name}.postgresql COMMAND ${name})
        get_test_property(${name} ENVIRONMENT environment)
        set_tests_properties(${name}.postgresql PROPERTIES TIMEOUT 600 RESOURCE_LOCK ${name}
            ENVIRONMENT "${environment};COUNTERSIGN_TEST_DATABASE=postgresql"
            ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK ${name})
    endforeach()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(FILTER folders INCLUDE REGEX /)
list(TRANSFORM folders REPLACE /CMakeLists.txt "")
if(WIN32)
    # These need a shell, or servers and tools of Linux.
    list(FILTER folders EXCLUDE REGEX "^(benchmarks|fuzz|independent|install|team)")
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
    set_property(DIRECTORY ${folder} PROPERTY LABELS ${folder})
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/LintTests.cmake)
lint_tests_by_folder("${folders}")
