target_sources(ui PRIVATE
    AccountEvidence.cpp
    CallBackDialog.cpp
    Columns.cpp
    Comparison.cpp
    GraveFindings.cpp
    Notes.cpp
    Outline.cpp
    PaymentActions.cpp
    PaymentDialogs.cpp
    PaymentView.cpp
    Searching.cpp
    Timeline.cpp
    VendorCard.cpp
)
