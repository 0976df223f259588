# The normal build compiles these, so that they are linted and stay in step. scripts/fuzz links and runs them.
add_library(fuzz_targets OBJECT
    FuzzBankXml.cpp
    FuzzCsv.cpp
    FuzzJson.cpp
    FuzzNacha.cpp
    FuzzText.cpp
    FuzzValues.cpp
    FuzzXlsx.cpp
    Invariants.cpp
)
target_link_libraries(fuzz_targets PRIVATE core)
