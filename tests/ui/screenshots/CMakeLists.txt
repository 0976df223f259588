add_executable(Screenshots Screenshots.cpp)
target_link_libraries(Screenshots PRIVATE test_company test_ui test_llm)

add_executable(Gallery Gallery.cpp)
target_link_libraries(Gallery PRIVATE test_company test_ui test_llm)
