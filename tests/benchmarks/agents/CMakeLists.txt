add_executable(BenchAgents BenchAgents.cpp)
target_link_libraries(BenchAgents PRIVATE test_llm)
