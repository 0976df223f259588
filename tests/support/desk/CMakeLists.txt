add_library(test_desk STATIC Cli.cpp Desk.cpp PostgresServer.cpp Relay.cpp)
target_link_libraries(test_desk PUBLIC test_support Qt6::Network)
target_compile_definitions(test_desk PRIVATE CLI_PATH="$<TARGET_FILE:countersign-cli>")
compile_by_folder(test_desk)
