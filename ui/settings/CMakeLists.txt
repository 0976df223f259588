target_sources(ui PRIVATE
    Fallbacks.cpp
    ListPages.cpp
    ModelPage.cpp
    PolicyPage.cpp
    PolicyWording.cpp
    SettingsDialog.cpp
)
