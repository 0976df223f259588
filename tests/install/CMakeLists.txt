string(TOUPPER ${CMAKE_BUILD_TYPE} configuration)
# A library that was built with sanitizers needs their runtime.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
add_test(NAME TestInstalledLibrary
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_EXE_LINKER_FLAGS=${link_options}"
        "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${configuration}}")
set_tests_properties(TestInstalledLibrary PROPERTIES TIMEOUT 600 ENVIRONMENT LC_ALL=C.UTF-8)
