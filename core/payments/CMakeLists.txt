target_sources(core PRIVATE
    AuditLog.cpp
    Batch.cpp
    Currency.cpp
    Finding.cpp
    Investigation.cpp
    Keys.cpp
    LedgerAnswer.cpp
    Money.cpp
    Overview.cpp
    Payment.cpp
    Policy.cpp
    PolicyException.cpp
    PolicyWording.cpp
    Wording.cpp
)
target_link_libraries(core PRIVATE PkgConfig::xxhash)
