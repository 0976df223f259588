target_sources(ui PRIVATE
    Fallbacks.cpp
    KnownServers.cpp
    ListPages.cpp
    ModelPage.cpp
    PolicyPage.cpp
    SettingsDialog.cpp
    TuningFields.cpp
)
