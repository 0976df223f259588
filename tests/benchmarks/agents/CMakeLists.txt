# The scripted server is compiled again, optimised: the linker would otherwise give the product its slow copies of
# the JSON templates.
file(GLOB scripted CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/support/llm/*.cpp)
add_executable(BenchAgents EXCLUDE_FROM_ALL BenchAgents.cpp ${scripted})
target_compile_options(BenchAgents PRIVATE -O2)
target_link_libraries(BenchAgents PRIVATE test_company)
