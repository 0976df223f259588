add_library(test_desk STATIC Cli.cpp Desk.cpp)
target_link_libraries(test_desk PUBLIC test_support)
set_source_files_properties(Cli.cpp PROPERTIES COMPILE_DEFINITIONS CLI_PATH="$<TARGET_FILE:countersign-cli>")
