target_sources(ui PRIVATE
    HistoryPage.cpp
    Imports.cpp
    PaymentSearch.cpp
    Scan.cpp
)
