target_sources(core PRIVATE
    Answers.cpp
    Attempt.cpp
    Decoding.cpp
    Limits.cpp
    OwnTotals.cpp
    Reading.cpp
    table/CellValues.cpp
    table/ColumnNames.cpp
    table/CsvTable.cpp
    table/Evidence.cpp
    table/Layout.cpp
    table/Notation.cpp
    table/Outline.cpp
    table/RowParser.cpp
    table/RowSorter.cpp
    table/StoredTable.cpp
    table/Table.cpp
    table/TableReader.cpp
    text/Phrases.cpp
    text/Sentence.cpp
    text/TextReader.cpp
    values/Amounts.cpp
    values/Characters.cpp
    values/CurrencySign.cpp
    values/Dates.cpp
)
target_link_libraries(core PRIVATE ICU::uc ICU::i18n PkgConfig::libzip PkgConfig::freexl ${LIBCSV})
