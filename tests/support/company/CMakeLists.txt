add_library(test_company STATIC BankFiles.cpp Cli.cpp Company.cpp PayingCompany.cpp PostgresServer.cpp Relay.cpp)
target_link_libraries(test_company PUBLIC test_support Qt6::Network)
target_compile_definitions(test_company PRIVATE CLI_PATH="$<TARGET_FILE:countersign-cli>")
compile_by_folder(test_company)
