add_library(test_support STATIC SharedData.cpp)
target_link_libraries(test_support PUBLIC core Qt6::Test)
set_source_files_properties(SharedData.cpp PROPERTIES
    COMPILE_DEFINITIONS PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
