target_sources(core PRIVATE
    Batches.cpp
    BulkInsert.cpp
    Catalogue.cpp
    ConnectionThread.cpp
    Database.cpp
    Imports.cpp
    IndexBlock.cpp
    Ledger.cpp
    Migrations.cpp
    PaymentChanges.cpp
    PaymentIndex.cpp
    PaymentQueries.cpp
    PaymentRows.cpp
    Seal.cpp
    SourceFile.cpp
    Tallies.cpp
    verification/Replay.cpp
    verification/Tables.cpp
    verification/Verification.cpp
)
target_link_libraries(core PRIVATE Qt6::Sql SQLite::SQLite3)
