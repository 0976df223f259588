add_executable(BenchTeam EXCLUDE_FROM_ALL BenchTeam.cpp)
target_link_libraries(BenchTeam PRIVATE test_company)
add_dependencies(BenchTeam countersign-cli)
