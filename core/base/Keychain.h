#pragma once

#include <QString>

#include <qcorotask.h>

/// The system's store for secrets: the Secret Service or KWallet, or the Credential Manager on Windows.
namespace countersign::keychain {

struct Answer {
    enum Outcome { Found, NoEntry, Unavailable };

    Outcome outcome = Unavailable;
    QString secret;
};

/// What all of our entries are filed under.
constexpr QLatin1StringView service("Countersign");

QCoro::Task<Answer> read(QString entry);
/// False if there is no keychain, or it refuses.
QCoro::Task<bool> write(QString entry, QString secret);
QCoro::Task<> remove(QString entry);

} // namespace countersign::keychain
