add_executable(countersign-cli
    AuditCommands.cpp
    BankCommands.cpp
    Call.cpp
    CaseCommands.cpp
    Command.cpp
    FileCommands.cpp
    Importing.cpp
    InsightCommands.cpp
    InvestigationCommands.cpp
    InvoiceCommands.cpp
    LogCommands.cpp
    LogOptions.cpp
    ManualCommands.cpp
    ModelCommands.cpp
    ModelUse.cpp
    Options.cpp
    PeopleCommands.cpp
    PolicyCommands.cpp
    ProposalCommands.cpp
    Prose.cpp
    RecordCommands.cpp
    RecoveryCommands.cpp
    ReviewCommands.cpp
    SanctionsCommands.cpp
    VendorCommands.cpp
    WatchCommands.cpp
    main.cpp
)
target_link_libraries(countersign-cli PRIVATE core Qt6::Gui)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS VERSION="${PROJECT_VERSION}")
set_target_properties(countersign-cli PROPERTIES DESCRIPTION "Countersign command line")
