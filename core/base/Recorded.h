#pragma once

#include <QDate>
#include <QStringList>

namespace countersign {

/// Sentences that go into the ledger or to a model. They are always English there, so the record does not
/// depend on who wrote it, and are translated only when they are shown.
struct Recorded {
    /// The English text. The name makes Qt Linguist list it, under this class as its context.
    static QString tr(const char *source) { return QString::fromUtf8(source); }

    /// In the user's language, if the text was made by filling in tr(), or by joining such sentences with
    /// "; ". Any other text comes back as it is.
    static QString translated(const QString &text);
    static QStringList translated(QStringList texts);

    /// The texts of tr() that translated() looks for. Other threads may be translating.
    static void setSources(const QStringList &sources);

    static constexpr auto context = "countersign::Recorded";
};

/// In the default locale's order, with the whole year. English and C give ISO 8601.
QString localDate(QDate day);

} // namespace countersign
