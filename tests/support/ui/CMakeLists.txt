add_library(test_ui STATIC Officer.cpp Office.cpp Tour.cpp)
target_link_libraries(test_ui PUBLIC ui test_company)
compile_by_folder(test_ui)
