#pragma once

#include "core/base/Int128.h"
#include "core/intake/common/Faults.h"
#include "core/intake/common/Selection.h"
#include "core/intake/common/XmlStream.h"

namespace countersign::intake {

/// Reads pain.001 transfers, a pain.002 status report or a camt.052, camt.053 or camt.054 statement, of any
/// version.
Result<void> readIso20022(Attempt &attempt, const QByteArray &bytes);

/// The bytes for an XML parser, which follows the file's own declaration unless an encoding was given.
QByteArray xmlBytes(const Source &source, const DecodedText &text, const Answers &answers);

/// Whether the element is a pain.001 message. Early versions named it after themselves.
bool isAtPain001(const XmlStream &xml);

/// These three read from the message's element, such as <CstmrCdtTrfInitn>.
Result<void> readPain001(Attempt &attempt, XmlStream &xml);
Result<void> readPain002(Attempt &attempt, XmlStream &xml);
Result<void> readCamt(Attempt &attempt, XmlStream &xml);

/// Whether the element signs or hashes a message, so that no release can keep it.
bool isAtSeal(const XmlStream &xml);
Result<QByteArray> writePain001(const Selection &selection);

/// The amount of a pain.001 <CdtTrfTxInf>.
const XmlElement &amountOfTransfer(const XmlElement &transfer);

/// A count and a sum as ISO 20022 has them: of the bare numbers, whatever their currencies.
class ControlSum
{
public:
    void add(const QString &amount);
    qint64 count() const { return m_count; }
    /// With two decimals, or more if it needs them.
    QString sum() const;

    /// An element that is absent states nothing.
    Result<void> check(const XmlElement &count, const XmlElement &sum) const;

private:
    qint64 m_count = 0;
    Int128 m_sum = 0;
};

/// From an element such as <InstdAmt Ccy="EUR">. `line` is the payment's.
Readable<Money> moneyOf(const XmlElement &amount, int line);
/// From an element that holds a date itself, or in <Dt> or <DtTm>.
Readable<QDate> dateOf(const XmlElement &date, int line);
/// From an element such as <CdtrAcct>, with the routing number of <CdtrAgt> where there is no IBAN.
BankAccount accountOf(const XmlElement &account, const XmlElement &agent);
/// Sets the items, the reference, the invoice date and the memo from <RmtInf>.
void takeRemittance(Payment &payment, const XmlElement &remittance);
/// From <EndToEndId>. Empty for "NOTPROVIDED".
QString transferIdOf(const XmlElement &endToEndId);
/// From the element that holds <UltmtCdtr> and <UltmtDbtr>.
QList<Party> ultimatePartiesIn(const XmlElement &parties);

} // namespace countersign::intake
