target_sources(ui PRIVATE
    AccountEvidence.cpp
    BriefingView.cpp
    CallBackDialog.cpp
    Columns.cpp
    Comparison.cpp
    ExplanationDialog.cpp
    GraveFindings.cpp
    Notes.cpp
    Outline.cpp
    PaymentActions.cpp
    PaymentDialogs.cpp
    PaymentView.cpp
    RejectionFields.cpp
    Timeline.cpp
    VendorCard.cpp
)
