target_sources(ui PRIVATE
    InvestigationPanel.cpp
    Investigator.cpp
    OwnSchemaSteps.cpp
    ReportView.cpp
)
