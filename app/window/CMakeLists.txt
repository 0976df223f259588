add_executable(countersign WIN32 main.cpp)
target_link_libraries(countersign PRIVATE ui)
target_compile_definitions(countersign PRIVATE COUNTERSIGN_VERSION="${PROJECT_VERSION}")
set_target_properties(countersign PROPERTIES DESCRIPTION Countersign)
