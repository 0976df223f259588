add_library(intake_support STATIC Outcomes.cpp Workbook.cpp)
target_link_libraries(intake_support PUBLIC test_support PRIVATE PkgConfig::libzip)
compile_by_folder(intake_support)
