#include "core/agents/facts/FieldName.h"

#include "core/base/Text.h"

#include <QHash>
#include <QRegularExpression>

namespace countersign::agents {

namespace {

using Meaning = FieldName::Meaning;

QStringList wordsOfKey(const QString &key)
{
    static const QRegularExpression gap(uR"([\W_]+|(?<=\p{Ll})(?=\p{Lu}))"_s,
                                        QRegularExpression::UseUnicodePropertiesOption);
    return key.split(gap, Qt::SkipEmptyParts).join(u' ').toLower().split(u' ', Qt::SkipEmptyParts);
}

/// Removes each of the words in `wanted`, and tells whether there was one.
bool takeWords(QStringList &words, QStringView wanted)
{
    const QList<QStringView> all = wanted.split(u' ');
    return words.removeIf([&](const QString &word) { return all.contains(word); }) > 0;
}

Meaning meaningOfPhrase(const QString &phrase)
{
    static const QList<std::pair<Meaning, QRegularExpression>> patterns = [] {
        const QList<std::pair<Meaning, QString>> sources{
            {Meaning::Id, u"id"_s},
            {Meaning::Vendor, u"(vendor|payee|supplier|merchant|recipient)s?( names?)?|"
                              "(beneficiar|counterpart)(y|ies)( names?)?"_s},
            {Meaning::Name, u"name"_s},
            {Meaning::Reference, u"ref|reference( number)?|invoice (number|no|ref|reference)"_s},
            {Meaning::Currency, u"currency( code)?|currencies|ccy"_s},
            {Meaning::Amount, u"amount|amt"_s},
            {Meaning::Date, u"date"_s},
            {Meaning::InvoiceDate, u"invoice date"_s},
            {Meaning::Memo, u"memo"_s},
            {Meaning::Status, u"(final )?status(es)?"_s},
            {Meaning::Verdict, u"(final )?(decision|verdict|outcome|result)"_s},
            {Meaning::Count, u"(total )?(counts?|num|n)|total number"_s},
            {Meaning::Sum, u"(total )?(sums?|amounts)|total (amount|value)|amount total"_s},
            {Meaning::Total, u"(grand )?totals?"_s},
            {Meaning::Plain, u"|summary|statistics|stats|overview|breakdown|details|data|report|results|"
                             "(audit )?log|audit"_s},
        };
        QList<std::pair<Meaning, QRegularExpression>> compiled;
        for (const auto &[meaning, source] : sources)
            compiled.emplaceBack(meaning, QRegularExpression::anchoredPattern(source));
        return compiled;
    }();
    for (const auto &[meaning, pattern] : patterns) {
        if (pattern.match(phrase).hasMatch())
            return meaning;
    }
    return Meaning::Unknown;
}

bool isDimension(Meaning meaning)
{
    return meaning == Meaning::Vendor || meaning == Meaning::Currency || meaning == Meaning::Status;
}

/// Takes the words that narrow a figure down, wherever they stand.
void takeQualifiers(QStringList &words, FieldName &name)
{
    for (qsizetype place = words.size() - 1; place >= 0; --place) {
        const std::optional<Status> status = name.status ? std::nullopt : statusNamed(words[place]);
        const std::optional<Currency> currency =
            name.currency ? std::nullopt : Currency::fromCode(words[place]);
        name.status = status ? status : name.status;
        name.currency = currency ? currency : name.currency;
        if (status || currency)
            words.removeAt(place);
    }
    name.inMinorUnits = takeWords(words, u"cents minor");
    if (name.inMinorUnits)
        takeWords(words, u"units");
}

FieldName nameFromWords(QStringList words)
{
    static const QRegularExpression citing(
        uR"(\b(payment|transaction) ids?$|^(cited|related|similar|duplicate) payments$|^duplicate of$)"_s);
    const QString whole = words.join(u' ');
    FieldName name;
    const bool one = takeWords(words, u"payment transaction txn");
    const bool several = takeWords(words, u"payments transactions txns lines entries items records rows");
    const bool ofBatch = takeWords(words, u"batch");
    // Both are currency codes too.
    const bool top = takeWords(words, u"top");
    takeWords(words, u"all of in is list reviewed processed");
    takeQualifiers(words, name);
    name.aboutPayments = one || several;

    const QString phrase = words.join(u' ');
    name.meaning = meaningOfPhrase(phrase);
    if (whole == "batch"_L1 || whole == "batch id"_L1 || whole == "batch number"_L1)
        name.meaning = Meaning::Batch;
    else if (name.meaning == Meaning::Id && one && !name.status)
        name.meaning = Meaning::Payment;
    else if (citing.match(whole).hasMatch())
        name.meaning = Meaning::Citation;
    else if (phrase == "number"_L1 && (several || name.status))
        name.meaning = Meaning::Count;
    else if (phrase == "value"_L1 && name.status)
        name.meaning = Meaning::Sum;
    else if ((top && !phrase.endsWith(u's')) || (ofBatch && name.meaning < Meaning::Count))
        name.meaning = Meaning::Unknown;

    name.listsAll = name.meaning == Meaning::Plain && (several || name.status);
    name.listsGroups = isDimension(name.meaning) || phrase == "totals"_L1 || phrase == "breakdown"_L1;
    return name;
}

} // namespace

FieldName FieldName::of(const QString &key)
{
    const QStringList words = wordsOfKey(key);
    const qsizetype by = std::max(words.indexOf("by"_L1), words.indexOf("per"_L1));
    if (words.isEmpty())
        return {};
    if (by < 0)
        return nameFromWords(words);
    FieldName name = nameFromWords(words.first(by));
    const Meaning dimension = meaningOfPhrase(words.mid(by + 1).join(u' '));
    if (!isDimension(dimension) || name.meaning == Meaning::Unknown)
        return {};
    name.meaning = dimension;
    name.listsAll = false;
    name.listsGroups = true;
    return name;
}

} // namespace countersign::agents
