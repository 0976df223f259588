target_sources(ui PRIVATE
    MasterDialog.cpp
    RegisterScanView.cpp
    VendorBrowser.cpp
    VendorDialogs.cpp
    VendorView.cpp
    VendorsPage.cpp
)
