target_sources(core PRIVATE
    Batch.cpp
    Currency.cpp
    Finding.cpp
    Money.cpp
    Payment.cpp
)
