target_sources(core PRIVATE
    Chunks.cpp
    FinanceAgent.cpp
    MoneyColumns.cpp
    PaymentTools.cpp
    QuestionAgent.cpp
    Redactor.cpp
    SummaryAgent.cpp
)
