target_sources(core PRIVATE
    Chunks.cpp
    FinanceAgent.cpp
    PaymentTools.cpp
    Redactor.cpp
    SummaryAgent.cpp
)
