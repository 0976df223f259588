#include "core/base/Recorded.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QReadWriteLock>
#include <QRegularExpression>

#include <optional>

namespace countersign {
namespace {

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(u"%(\\d)"_s);
    return pattern;
}

/// A source text, cut at its placeholders.
struct Mould {
    QByteArray source;
    /// One more than there are placeholders.
    QStringList literals;
    QList<int> placeholders;
};

QReadWriteLock &mouldsLock()
{
    static QReadWriteLock lock;
    return lock;
}

QList<Mould> &moulds()
{
    static QList<Mould> all;
    return all;
}

/// "$1,234.50" and "CHF 1,234.50", as Money::toProse() writes them, and ISO dates.
std::optional<QString> localFigure(QStringView text)
{
    static const QRegularExpression amount(u"^(-?)([$€£]|[A-Z]{3} )(\\d{1,3}(?:,\\d{3})*(?:\\.\\d+)?)$"_s);
    if (const QDate day = text.size() == 10 ? QDate::fromString(text, Qt::ISODate) : QDate(); day.isValid())
        return localDate(day);
    const QRegularExpressionMatch parts = amount.match(text.toString());
    if (!parts.hasMatch())
        return std::nullopt;
    const QLocale locale;
    QString digits;
    for (const QChar c : parts.capturedView(3))
        digits += c == u',' ? locale.groupSeparator() : c == u'.' ? locale.decimalPoint() : c;
    return parts.captured(1) + digits + QChar::Nbsp + parts.captured(2).trimmed();
}

/// Finds the mould and the values that a text was made from. A name may hold the mould's own words, as in
/// "to Doctors for Peace for $5.00", so the reading that explains most of the text wins.
class Recogniser
{
public:
    struct Reading {
        QString translation;
        qsizetype explained = 0;
    };

    std::optional<Reading> read(QStringView text)
    {
        std::optional<Reading> best;
        for (const Mould &mould : std::as_const(moulds())) {
            if (text.startsWith(mould.literals.first()) && text.endsWith(mould.literals.last()))
                split(mould, text.sliced(mould.literals.first().size()), {}, best);
        }
        return best;
    }

private:
    void split(const Mould &mould, QStringView rest, const QList<QStringView> &values,
               std::optional<Reading> &best)
    {
        if (values.size() == mould.placeholders.size()) {
            if (!rest.isEmpty())
                return;
            if (Reading reading = fill(mould, values); !best || reading.explained > best->explained)
                best = std::move(reading);
            return;
        }
        const QString &next = mould.literals[values.size() + 1];
        const bool isLast = values.size() + 1 == mould.placeholders.size();
        for (qsizetype end = isLast ? rest.size() - next.size() : rest.indexOf(next);
             end >= 0 && --m_steps > 0; end = isLast ? -1 : rest.indexOf(next, end + 1))
            split(mould, rest.sliced(end + next.size()), values + QList{rest.first(end)}, best);
    }

    Reading fill(const Mould &mould, const QList<QStringView> &values)
    {
        Reading reading{.explained = mould.literals.join(QString()).size()};
        QHash<int, QString> filled;
        for (qsizetype i = 0; i < values.size(); ++i) {
            // What stands in quotes is someone's own text.
            const std::optional<Reading> value =
                mould.literals[i].endsWith(u'“') ? std::nullopt : readValue(values[i]);
            filled[mould.placeholders[i]] = value ? value->translation : values[i].toString();
            reading.explained += value ? value->explained : 0;
        }
        const QString form = QCoreApplication::translate(Recorded::context, mould.source.constData());
        qsizetype done = 0;
        for (const QRegularExpressionMatch &mark : placeholderPattern().globalMatch(form)) {
            reading.translation += form.sliced(done, mark.capturedStart() - done);
            reading.translation += filled.value(mark.capturedView(1).toInt());
            done = mark.capturedEnd();
        }
        reading.translation += form.sliced(done);
        return reading;
    }

    std::optional<Reading> readValue(QStringView value)
    {
        if (const std::optional<QString> figure = localFigure(value))
            return Reading{*figure, value.size()};
        return read(value);
    }

    /// Bounds the work on a text that repeats a mould's words many times.
    int m_steps = 400;
};

} // namespace

QString Recorded::translated(const QString &text)
{
    const QReadLocker reading(&mouldsLock());
    if (moulds().isEmpty())
        return text;
    // A sentence may hold the separator too, so pieces are gathered until they make one.
    constexpr auto separator = "; "_L1;
    QStringList sentences;
    QStringList pending;
    for (const QString &piece : text.split(separator)) {
        pending << piece;
        if (const auto sentence = Recogniser().read(pending.join(separator))) {
            sentences << sentence->translation;
            pending.clear();
        }
    }
    return (sentences + pending).join(separator);
}

QStringList Recorded::translated(QStringList texts)
{
    for (QString &text : texts)
        text = translated(text);
    return texts;
}

void Recorded::setSources(const QStringList &sources)
{
    const QWriteLocker writing(&mouldsLock());
    moulds().clear();
    for (const QString &source : sources) {
        Mould mould{source.toUtf8(), source.split(placeholderPattern())};
        for (const QRegularExpressionMatch &mark : placeholderPattern().globalMatch(source))
            mould.placeholders << mark.capturedView(1).toInt();
        moulds() << mould;
    }
}

QString localDate(QDate day)
{
    const QLocale locale;
    if (locale.language() == QLocale::English || locale.language() == QLocale::C)
        return day.toString(Qt::ISODate);
    static const QRegularExpression days(u"d+"_s);
    static const QRegularExpression months(u"M+"_s);
    static const QRegularExpression years(u"y+"_s);
    QString format = locale.dateFormat(QLocale::ShortFormat);
    return locale.toString(day,
                           format.replace(days, u"dd"_s).replace(months, u"MM"_s).replace(years, u"yyyy"_s));
}

} // namespace countersign
