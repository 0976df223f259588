# Without these libraries everything else still builds, and only invoices in XML can be read.
pkg_check_modules(reading IMPORTED_TARGET poppler-qt6 tesseract)
if(NOT reading_FOUND)
    message(WARNING "Poppler or Tesseract is missing, so countersign-reader is left out.")
    return()
endif()

# It links nothing of core, so that Poppler's licence and its faults stay within this program.
add_executable(countersign-reader Codes.cpp Recognition.cpp Sheets.cpp main.cpp)
target_include_directories(countersign-reader PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(countersign-reader PRIVATE Qt6::Gui PkgConfig::reading)
set_target_properties(countersign-reader PROPERTIES DESCRIPTION "Countersign document reader")

pkg_check_modules(zxing IMPORTED_TARGET zxing)
if(zxing_FOUND)
    target_link_libraries(countersign-reader PRIVATE PkgConfig::zxing)
    target_compile_definitions(countersign-reader PRIVATE HAVE_ZXING ZX_USE_UTF8)
else()
    message(STATUS "ZXing is missing, so countersign-reader will say that it reads no QR codes.")
endif()
if(COUNTERSIGN_SANITIZE)
    # AddressSanitizer cannot start under a limit on memory.
    target_compile_options(countersign-reader PRIVATE -fno-sanitize=all)
    target_link_options(countersign-reader PRIVATE -fno-sanitize=all)
endif()
compile_by_folder(countersign-reader)
add_dependencies(countersign countersign-reader)
add_dependencies(countersign-cli countersign-reader)
