add_executable(Screenshots Screenshots.cpp)
target_link_libraries(Screenshots PRIVATE test_ui)
