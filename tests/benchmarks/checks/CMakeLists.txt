add_executable(ListPairs EXCLUDE_FROM_ALL ListPairs.cpp)
target_link_libraries(ListPairs PRIVATE test_pairs)
target_compile_options(ListPairs PRIVATE -Og)
