#pragma once

#include "core/base/JsonFwd.h"

#include <QDate>
#include <QHash>
#include <QStringList>

#include <memory>
#include <variant>

namespace countersign {

/// What goes into the ledger or to a model as a sentence: an id with typed arguments. The record keeps both,
/// with the English sentence, so it does not depend on who wrote it. The window words it in its own language.
class Message
{
public:
    struct Argument;

    /// Money, as a decimal such as "-1234.50" with its currency's code.
    struct Amount {
        QString decimal;
        QString currency;

        /// "$1,234.50" or "CHF 1,234.50".
        QString toProse() const;

        bool operator==(const Amount &) const = default;
    };

    static constexpr auto context = "countersign::Message";

    Message() = default;

    /// The name makes Qt Linguist list it. An id keeps its meaning and its arguments, whatever its wording.
    static Message tr(const char *english, const char *id);
    /// Someone's own words, which are never translated.
    static Message verbatim(const QString &text);
    /// With a semicolon between two.
    static Message list(const QList<Message> &messages);
    /// From text() and wording(). Without a wording, it stays the sentence that was stored.
    static Message stored(const QString &text, const Json &wording);

    /// Gives the next placeholders their values.
    template <typename... Values>
    Message arg(const Values &...values) const;

    bool isEmpty() const { return text().isEmpty(); }
    /// In English.
    const QString &text() const;
    /// In the user's language, with their notation of dates and amounts.
    QString translated() const;
    /// {"id", "arguments"}, or null for a message without an id.
    Json wording() const;

    /// Where one of the two was stored as a bare sentence, their sentences are compared.
    bool hasArgumentsOf(const Message &other) const;
    bool operator==(const Message &other) const;

    /// The English of each id, by which translated() looks it up. Other threads may be translating.
    static void setSources(const QHash<QString, QByteArray> &sources);

private:
    struct Parts;

    explicit Message(Parts parts);
    Message with(const QList<Argument> &more) const;
    std::optional<QString> inOwnLanguage() const;

    std::shared_ptr<const Parts> m_parts;
};

struct Message::Argument {
    Argument(const QString &text) : value(text) {}
    Argument(qint64 number) : value(number) {}
    Argument(const Amount &amount) : value(amount) {}
    Argument(QDate day) : value(day) {}
    Argument(const Message &clause);

    std::variant<QString, qint64, Amount, QDate, Message> value;

    bool operator==(const Argument &) const = default;
};

template <typename... Values>
Message Message::arg(const Values &...values) const
{
    const auto argumentOf = [](const auto &value) -> Argument { return value; };
    return with({argumentOf(values)...});
}

QStringList textsOf(const QList<Message> &messages);
QStringList translationsOf(const QList<Message> &messages);

/// Puts the sentence under `key`, and its wording under that key followed by "_wording".
void putMessage(Json &object, const std::string &key, const Message &message);
void putMessages(Json &object, const std::string &key, const QList<Message> &messages);
Message messageAt(const Json &object, const std::string &key);
QList<Message> messagesAt(const Json &object, const std::string &key);

/// In the default locale's order, with the whole year. English and C give ISO 8601.
QString localDate(QDate day);

} // namespace countersign
