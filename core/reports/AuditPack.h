#pragma once

#include "core/payments/Period.h"
#include "core/reports/BatchReport.h"

namespace countersign::reports {

/// A value for a spreadsheet, and its words on paper where those differ.
struct PackCell {
    template <std::convertible_to<SheetValue> Value>
    PackCell(const Value &plain, QString inWords = {}) : value(plain),
                                                         shown(std::move(inWords))
    {
    }
    PackCell(const Sum &sum);

    SheetValue value;
    QString shown;
};

/// One table of a pack, for a spreadsheet and for paper.
struct PackTable {
    struct Column {
        /// Scripts rely on it, so it is never translated.
        QString name;
        /// Empty for a column that paper has no room for.
        QString title;
        /// Its share of the width that is left, for one that holds sentences.
        int weight = 0;
    };

    /// Of its sheet and, in lower case, of its CSV file.
    QString name;
    QString title;
    QList<Column> columns;
    QList<QList<PackCell>> rows;

    Sheet toSheet() const;
    /// Below the pack's folder.
    QString path() const;
};

using TallyByCurrency = QMap<Currency, Tally>;

/// A figure on the first page.
struct PackFigure {
    enum Group { OfReview, OfMoney, OfControls };

    Group group = OfReview;
    QString name;
    QString title;
    /// Which rows of which table add up to it, in English.
    QString derivation;
    TallyByCurrency tallies;
    /// For one that counts no money.
    qint64 count = 0;
    /// It is part of the one before it, and is left out of the page if it is zero.
    bool isPart = false;

    Tally total() const;
};

/// All of an auditor's pack but its table of payments, which is too long to hold.
struct AuditPack {
    Period period;
    QDateTime madeAt;
    QString madeBy;
    /// Of the key that signs it. Empty if there is none.
    QString fingerprint;
    Event head;
    /// What verifying the record had to say.
    QStringList warnings;
    QString seed;
    QList<PackFigure> figures;
    /// Those under which its payments were reviewed and decided.
    QList<Policy> policies;
    /// It is among `tables` too.
    PackTable members;
    QList<PackTable> tables;

    Sheet summarySheet() const;
    Sheet aboutSheet() const;
    /// In the user's language, a paragraph each.
    QStringList howToVerify() const;
};

/// Needs what the other toPdf() does.
Result<Pdf> toPdf(const AuditPack &pack, const Progress &progress);

} // namespace countersign::reports
