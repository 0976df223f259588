add_library(test_pairs STATIC Pairs.cpp)
target_link_libraries(test_pairs PUBLIC core)
target_compile_options(test_pairs PRIVATE -Og)
