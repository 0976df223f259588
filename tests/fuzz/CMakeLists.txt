# This target gives the files their flags for scripts/lint. scripts/fuzz builds and runs them.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL
    FuzzBankXml.cpp
    FuzzCsv.cpp
    FuzzJson.cpp
    FuzzRecords.cpp
    FuzzSheets.cpp
    FuzzStatements.cpp
    FuzzText.cpp
    FuzzValues.cpp
    FuzzXlsx.cpp
    Invariants.cpp
)
target_link_libraries(fuzz_targets PRIVATE core)
