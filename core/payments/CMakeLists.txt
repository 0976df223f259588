target_sources(core PRIVATE
    Currency.cpp
    Money.cpp
    Payment.cpp
)
