#pragma once

#include "core/intake/common/Decoding.h"
#include "core/intake/common/Preview.h"
#include "core/intake/common/Table.h"

namespace countersign::intake {

enum class RowRole : char {
    Payment,
    Unreadable,
    Total,
    Frame, ///< A table's header, titles and blank rows, or a heading that gives a currency.
    Other, ///< Nobody reviews it and no payment needs it, so it is never released.
};

/// A preview, and what it takes to write part of the source again.
struct Examination {
    Preview preview;
    /// Empty for a workbook.
    DecodedText text;
    /// Empty too if the encoding was given.
    QList<LikelyEncoding> likelyEncodings;
    /// The table that was read, and any others in the file that hold payments too.
    std::shared_ptr<const Table> table;
    std::vector<std::shared_ptr<const Table>> rivalTables;
    /// One for each row of a table, line of text, or transaction of a bank file.
    std::vector<RowRole> roles;
    /// Answers that leave nothing open, so that any part of the table is read like the whole.
    Answers settled;
    /// What the officer is told with each release of it.
    QStringList warningsOfRelease;
};

/// preview() with its workings.
Result<Examination> examine(const Source &source, const ReadOptions &options, std::stop_token stop = {});

/// One try at reading a source. Each format's reader hands its rows to it, in the file's order.
class Attempt
{
public:
    Attempt(const ReadOptions &options, std::stop_token stop);

    const ReadOptions &options() const { return m_options; }
    const std::stop_token &stopToken() const { return m_stop; }
    Examination &examination() { return m_examination; }
    Preview &preview() { return m_examination.preview; }
    Reading &reading() { return m_reading; }

    /// All that a payment's source row says, whether it was read or not.
    using RowTexts = std::function<QStringList()>;
    /// Gives the payment its ordinal, and the hash of its row.
    void add(Payment payment, const RowTexts &row);
    void add(UnreadableRow row);
    void skip(SkippedRow row, RowRole role = RowRole::Other);
    /// For a row that needs no mention, such as the header.
    void pass(RowRole role = RowRole::Frame);
    void warn(const QString &warning);

    /// Has the payment that was added last, or every payment, held. `message` is for the record.
    void doubtLast(const Message &message, bool isAboutName = false);
    void doubtAll(const Message &message);
    /// The same, for what the file itself says against paying it.
    void flagLast(const Message &message);
    /// The same, for what a bank would refuse. It says nothing of history.
    void markLastUnpayable(const Message &message);
    /// The same, only under four eyes, for a row that its author could have a bank read otherwise.
    void showLastToColleague(const Message &message);
    /// Tells how an amount named its currency: by this sign, or not at all.
    void noteCurrency(Currency read, const std::optional<CurrencySign> &sign);
    /// For a footnote and the like. If it names a currency in which some amount would be read otherwise, the
    /// attempt ends with that question. Returns whether it only confirms the default currency.
    bool noteRemark(const QString &text);

    /// Notes the file's shape in one matter, and gives the last answers for a file with the same header and
    /// that shape. `suitsUnknownShape` admits answers that were kept without their file's shape.
    Answers recall(const QString &signature, const QString &matter, const QString &shape,
                   bool suitsUnknownShape = true);

    /// To be called after each row. Fails once the work is cancelled or past a limit.
    Result<void> checkpoint() const;
    /// Ends the attempt with a question. The failure only unwinds the reader.
    [[nodiscard]] tl::unexpected<Error> ask(Question question);
    /// The same, but for a stored file, whose payments are doubted instead.
    Result<void> askOrDoubt(Question question, const Message &doubt);
    /// The date for input that has none, or the question for it.
    Result<QDate> standInDate();
    /// The currency that a title gives to the amounts below it, if any, with a warning where that matters.
    /// Fails if the title scales them.
    Result<std::optional<Currency>> currencyOfTitle(const QString &title);

    /// Takes the reader's outcome. A question counts as success.
    Result<Examination> finish(const Result<void> &outcome);

private:
    struct CurrencyRemark {
        QString text;
        QList<Currency> currencies;
    };

    Result<void> weighRemarks();
    bool wouldDifferIn(Currency currency) const;
    void warnOfDoubts();

    const ReadOptions &m_options;
    std::stop_token m_stop;
    Examination m_examination;
    Reading m_reading;
    /// Each way in which an amount left its currency open, with what was read.
    QList<std::pair<Currency, std::optional<CurrencySign>>> m_assumptions;
    QList<CurrencyRemark> m_currencyRemarks;
    QString m_scaleRemark;
    qint64 m_turnover = 0;
    int m_doubtsOfAll = 0;
    bool m_overflowed = false;
};

} // namespace countersign::intake
