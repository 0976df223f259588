target_sources(ui PRIVATE
    Fallbacks.cpp
    ListPages.cpp
    ModelPage.cpp
    PolicyPage.cpp
    SettingsDialog.cpp
    TuningFields.cpp
)
