target_sources(ui PRIVATE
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
