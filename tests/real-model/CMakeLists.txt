# scripts/test-model runs this; CTest does not.
add_executable(TestRealModel TestRealModel.cpp)
target_link_libraries(TestRealModel PRIVATE test_support test_llm)
