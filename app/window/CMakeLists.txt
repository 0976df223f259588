add_executable(countersign main.cpp)
target_link_libraries(countersign PRIVATE ui)
target_compile_definitions(countersign PRIVATE COUNTERSIGN_VERSION="${PROJECT_VERSION}")
