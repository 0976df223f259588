#include "core/base/Message.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QLocale>
#include <QReadWriteLock>
#include <QRegularExpression>

namespace countersign {

struct Message::Parts {
    QString id;
    QList<Argument> arguments;
    QString text;
    /// Null for one that was stored.
    const char *english = nullptr;
};

namespace {

constexpr auto listId = "list"_L1;
constexpr auto listSeparator = "; "_L1;
constexpr auto wordingSuffix = "_wording";

struct EnglishSources {
    QReadWriteLock lock;
    QHash<QString, QByteArray> byId;
};

EnglishSources &englishSources()
{
    static EnglishSources sources;
    return sources;
}

QByteArray englishOf(const QString &id)
{
    const QReadLocker reading(&englishSources().lock);
    return englishSources().byId.value(id);
}

/// In one pass, so that a "%2" in a name stays as it is.
QString filled(const QString &pattern, const QStringList &values)
{
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number < 1 || number > values.size()) {
            text += pattern[i];
            continue;
        }
        text += values[number - 1];
        ++i;
    }
    return text;
}

QString signOf(const Message::Amount &amount)
{
    static const QHash<QString, QString> signs{{u"USD"_s, u"$"_s}, {u"EUR"_s, u"€"_s}, {u"GBP"_s, u"£"_s}};
    return signs.value(amount.currency, amount.currency);
}

QString groupedDigits(QString decimal, const QString &groupSeparator, const QString &decimalPoint)
{
    constexpr qsizetype digitsInGroup = 3;
    const qsizetype point = decimal.contains(u'.') ? decimal.indexOf(u'.') : decimal.size();
    const qsizetype firstDigit = decimal.startsWith(u'-') ? 1 : 0;
    decimal.replace(u'.', decimalPoint);
    for (qsizetype place = point - digitsInGroup; place > firstDigit; place -= digitsInGroup)
        decimal.insert(place, groupSeparator);
    return decimal;
}

QString englishFor(const Message::Argument &argument)
{
    if (const auto *number = std::get_if<qint64>(&argument.value))
        return QString::number(*number);
    if (const auto *amount = std::get_if<Message::Amount>(&argument.value))
        return amount->toProse();
    if (const auto *day = std::get_if<QDate>(&argument.value))
        return day->toString(Qt::ISODate);
    if (const auto *clause = std::get_if<Message>(&argument.value))
        return clause->text();
    return std::get<QString>(argument.value);
}

QString localFor(const Message::Argument &argument)
{
    if (const auto *amount = std::get_if<Message::Amount>(&argument.value))
        return groupedDigits(amount->decimal, QLocale().groupSeparator(), QLocale().decimalPoint()) +
               QChar::Nbsp + signOf(*amount);
    const auto *day = std::get_if<QDate>(&argument.value);
    return day ? localDate(*day) : englishFor(argument);
}

Json jsonFor(const Message::Argument &argument)
{
    if (const auto *number = std::get_if<qint64>(&argument.value))
        return *number;
    if (const auto *amount = std::get_if<Message::Amount>(&argument.value))
        return {{"amount", amount->decimal}, {"currency", amount->currency}};
    if (std::holds_alternative<QDate>(argument.value))
        return {{"date", englishFor(argument)}};
    const auto *clause = std::get_if<Message>(&argument.value);
    return clause ? clause->wording() : Json(englishFor(argument));
}

Message::Argument argumentFrom(const Json &json)
{
    if (json.is_number_integer())
        return json.get<qint64>();
    if (json.contains("amount"))
        return Message::Amount{textAt(json, "amount"), textAt(json, "currency")};
    if (json.contains("date"))
        return QDate::fromString(textAt(json, "date"), Qt::ISODate);
    if (json.is_string())
        return json.get<QString>();
    return Message::stored({}, json);
}

} // namespace

QString Message::Amount::toProse() const
{
    const QString sign = signOf(*this);
    return groupedDigits(decimal, u","_s, u"."_s)
        .insert(decimal.startsWith(u'-') ? 1 : 0, sign == currency ? sign + u' ' : sign);
}

Message::Argument::Argument(const Message &clause) : value(clause.text())
{
    if (clause.m_parts && !clause.m_parts->id.isEmpty())
        value = clause;
}

Message::Message(Parts parts) : m_parts(std::make_shared<const Parts>(std::move(parts))) {}

Message Message::tr(const char *english, const char *id)
{
    return Message({QString::fromLatin1(id), {}, QString::fromUtf8(english), english});
}

Message Message::verbatim(const QString &text)
{
    return text.isEmpty() ? Message() : Message({.text = text});
}

Message Message::list(const QList<Message> &messages)
{
    return Message({listId, {messages.begin(), messages.end()}, textsOf(messages).join(listSeparator)});
}

Message Message::stored(const QString &text, const Json &wording)
{
    Parts parts{.id = textAt(wording, "id"), .text = text};
    for (const Json &argument : member(wording, "arguments"))
        parts.arguments << argumentFrom(argument);
    return parts.id.isEmpty() ? verbatim(text) : Message(std::move(parts));
}

Message Message::with(const QList<Argument> &more) const
{
    Q_ASSERT(m_parts && m_parts->english);
    Parts parts{m_parts->id, m_parts->arguments + more, {}, m_parts->english};
    QStringList values;
    std::ranges::transform(std::as_const(parts.arguments), std::back_inserter(values), englishFor);
    parts.text = filled(QString::fromUtf8(parts.english), values);
    return Message(std::move(parts));
}

const QString &Message::text() const
{
    static const QString none;
    return m_parts ? m_parts->text : none;
}

QString Message::translated() const
{
    const std::optional<QString> own = inOwnLanguage();
    return own ? *own : text();
}

/// Empty in English, and if this version does not know an id.
std::optional<QString> Message::inOwnLanguage() const
{
    if (!m_parts || m_parts->id.isEmpty())
        return text();
    const QByteArray english = englishOf(m_parts->id);
    if (english.isEmpty() && m_parts->id != listId)
        return std::nullopt;
    QStringList values;
    for (const Argument &argument : m_parts->arguments) {
        const auto *clause = std::get_if<Message>(&argument.value);
        const std::optional<QString> value = clause ? clause->inOwnLanguage() : localFor(argument);
        if (!value)
            return std::nullopt;
        values << *value;
    }
    if (m_parts->id == listId)
        return values.join(listSeparator);
    return filled(
        QCoreApplication::translate(context, english.constData(), m_parts->id.toLatin1().constData()),
        values);
}

Json Message::wording() const
{
    if (!m_parts || m_parts->id.isEmpty())
        return {};
    Json wording = Json::object();
    wording["id"] = m_parts->id;
    for (const Argument &argument : m_parts->arguments)
        wording["arguments"].push_back(jsonFor(argument));
    return wording;
}

bool Message::hasArgumentsOf(const Message &other) const
{
    if (!m_parts || !other.m_parts || m_parts->id.isEmpty() || other.m_parts->id.isEmpty())
        return text() == other.text();
    return m_parts->arguments == other.m_parts->arguments;
}

bool Message::operator==(const Message &other) const
{
    const bool haveIds = m_parts && other.m_parts && !m_parts->id.isEmpty() && !other.m_parts->id.isEmpty();
    return (!haveIds || m_parts->id == other.m_parts->id) && hasArgumentsOf(other);
}

void Message::setSources(const QHash<QString, QByteArray> &sources)
{
    const QWriteLocker writing(&englishSources().lock);
    englishSources().byId = sources;
}

QStringList textsOf(const QList<Message> &messages)
{
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::text);
    return texts;
}

QStringList translationsOf(const QList<Message> &messages)
{
    QStringList texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::translated);
    return texts;
}

void putMessage(Json &object, const std::string &key, const Message &message)
{
    object[key] = message.text();
    if (Json wording = message.wording(); !wording.is_null())
        object[key + wordingSuffix] = std::move(wording);
}

void putMessages(Json &object, const std::string &key, const QList<Message> &messages)
{
    object[key] = textsOf(messages);
    for (const Message &message : messages)
        object[key + wordingSuffix].push_back(message.wording());
}

Message messageAt(const Json &object, const std::string &key)
{
    return Message::stored(textAt(object, key.c_str()), member(object, (key + wordingSuffix).c_str()));
}

QList<Message> messagesAt(const Json &object, const std::string &key)
{
    const Json &wordings = member(object, (key + wordingSuffix).c_str());
    QList<Message> messages;
    for (const Json &text : member(object, key.c_str())) {
        const auto place = size_t(messages.size());
        messages << Message::stored(text.is_string() ? text.get<QString>() : QString(),
                                    wordings.is_array() && place < wordings.size() ? wordings[place]
                                                                                   : Json());
    }
    return messages;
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
