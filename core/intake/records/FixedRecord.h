#pragma once

#include "core/intake/common/Decoding.h"
#include "core/intake/common/Faults.h"

namespace countersign::intake {

/// A field by the positions that its format's rules give, counted from 1.
struct Positions {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
};

/// A record whose fields have fixed places.
class FixedRecord
{
public:
    FixedRecord() = default;

    /// Takes records on lines of their own, or end to end. `format` names them in a failure.
    static Result<std::vector<FixedRecord>> split(const DecodedText &text, int size, const QString &format);
    /// With the line ends of `source`, in its encoding.
    static Result<QByteArray> join(const std::vector<FixedRecord> &records, const DecodedText &source);
    static FixedRecord filledWith(QChar character, int size);

    /// Zero for a record that is not there.
    int line() const { return m_line; }
    /// With its spaces.
    QString raw(Positions field) const;
    QString text() const { return raw({1, int(m_text.size())}); }
    /// Trimmed.
    QString field(Positions field) const;
    /// Empty unless the field is all digits.
    std::optional<qint64> number(Positions field) const;
    /// A bank counts bytes, and this record has a letter of several that it counts as one.
    bool isOverlong() const { return m_isOverlong; }

    /// For a format whose records differ in length. Only spaces are cut.
    void shortenTo(int size);
    void set(Positions field, const QString &ascii);
    void set(Positions field, qint64 number);

private:
    int m_line = 0;
    QString m_text;
    /// Each character of m_text is one byte of UTF-8.
    bool m_countsBytes = false;
    bool m_isOverlong = false;
};

/// A figure of a control record, as the rows give it.
struct ControlFigure {
    QString name;
    Positions field;
    qint64 value = 0;
};

Result<void> checkFigures(const FixedRecord &control, const QList<ControlFigure> &figures);
void setFigures(FixedRecord &control, const QList<ControlFigure> &figures);

/// The failure for a record that cannot come next.
[[nodiscard]] tl::unexpected<Error> outOfOrder(const FixedRecord &record, const QString &format);
/// The failure for a file without its last record.
[[nodiscard]] tl::unexpected<Error> lacksTrailer(const QString &format);

} // namespace countersign::intake
