target_sources(core PRIVATE
    Chunks.cpp
    FinanceAgent.cpp
    Inspector.cpp
    MoneyColumns.cpp
    OwnFormatAgent.cpp
    PaymentTools.cpp
    QuestionAgent.cpp
    Redactor.cpp
    SummaryAgent.cpp
    facts/Citations.cpp
    facts/FactCheck.cpp
    facts/FieldName.cpp
    facts/Statements.cpp
    team/Analysts.cpp
    team/Team.cpp
)
