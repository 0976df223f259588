#pragma once

#include "core/intake/records/Transfers.h"

namespace countersign::intake {

struct NachaEntry {
    static constexpr Positions amount{30, 39};

    FixedRecord detail;
    std::vector<FixedRecord> addenda;

    std::optional<qint64> cents() const { return detail.number(amount); }
    /// Whether it collects money, where a credit pays it out.
    bool isDebit() const { return detail.raw({3, 3}) >= u"5"; }
    /// The field of all its addenda of this type, joined.
    QString addendaText(QStringView type, Positions field) const;
};

struct NachaBatch {
    static constexpr Positions effectiveDate{70, 75};
    static constexpr Positions companyName{5, 20};

    FixedRecord header;
    std::vector<NachaEntry> entries;
    FixedRecord control;

    QList<ControlFigure> figures() const;
    /// The rules do not mark an offset. These are the two signs of one.
    bool isAtOwnBank(const NachaEntry &entry) const;
    bool namesThePayer(const NachaEntry &entry) const;
};

struct NachaFile {
    static constexpr int recordSize = 94;

    FixedRecord header;
    std::vector<NachaBatch> batches;
    FixedRecord control;

    static bool startsLike(std::string_view text);
    /// Checks the order of the records, but not their figures.
    static Result<NachaFile> parse(const DecodedText &text);
    /// Without the count of blocks, which depends on padding that many files leave out.
    QList<ControlFigure> figures() const;
    /// Of all entries, in their order.
    Balancing balancing() const;
};

} // namespace countersign::intake
