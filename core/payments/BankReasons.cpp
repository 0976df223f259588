#include "core/payments/BankReasons.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign {

namespace {

constexpr QStringView codesOfRepeats = u"AM05 DU01 DU02 DU03 DU04 DU05 DUPL RF01 R24";

Message meaningOfCode(const QString &code)
{
    static const QList<std::pair<QStringView, Message>> meanings{
        {u"AC01 AC03 R04", Message::tr("the account number is wrong", "bank_reason_ac01")},
        {u"AC04 R02", Message::tr("the account is closed", "bank_reason_ac04")},
        {u"AC06 R16", Message::tr("the account is blocked", "bank_reason_ac06")},
        {u"BE06 R03", Message::tr("the payee’s bank has no such account", "bank_reason_be06")},
        {u"AG01 AC13 AC14 R20", Message::tr("the account cannot take such a payment", "bank_reason_ag01")},
        {u"AM04 R01 R09", Message::tr("the paying account lacks the funds", "bank_reason_am04")},
        {u"AM01 AM02 AM09 AM12 AM14 R19", Message::tr("the amount is not allowed", "bank_reason_am01")},
        {u"AM03 AM11 CURR", Message::tr("the currency is not allowed", "bank_reason_am03")},
        {u"AM10 AM16 AM17 AM18", Message::tr("the file’s count or sum is wrong", "bank_reason_am10")},
        {codesOfRepeats, Message::tr("the bank has had it before", "bank_reason_am05")},
        {u"BE01", Message::tr("the name does not fit the account", "bank_reason_be01")},
        {u"BE04 RR03", Message::tr("the payee’s name or address is missing", "bank_reason_be04")},
        {u"RC01 RC04 RC07 CNOR R12 R13 R28",
         Message::tr("the payee’s bank is wrong or cannot be reached", "bank_reason_rc01")},
        {u"DT01 CH03 CH04 R18", Message::tr("the execution date is not allowed", "bank_reason_dt01")},
        {u"TM01", Message::tr("it came after the cut-off time", "bank_reason_tm01")},
        {u"FF01 AG02 R17", Message::tr("the file or the transfer is malformed", "bank_reason_ff01")},
        {u"MD07 R14 R15", Message::tr("the account holder has died", "bank_reason_md07")},
        {u"MS02 R23", Message::tr("the payee refused it", "bank_reason_ms02")},
        {u"MS03", Message::tr("the bank gives no reason", "bank_reason_ms03")},
        {u"FOCR CUST R06", Message::tr("it was recalled", "bank_reason_focr")},
        {u"FRAD FR01", Message::tr("fraud is suspected", "bank_reason_frad")},
        {u"RR01 RR02 RR04", Message::tr("a regulation stands against it", "bank_reason_rr01")},
        {u"DS04 DS0H DS02", Message::tr("it was not authorised at the bank", "bank_reason_ds04")},
        {u"C01", Message::tr("the account number should be another", "bank_reason_c01")},
        {u"C02", Message::tr("the routing number should be another", "bank_reason_c02")},
        {u"C03 C06 C07", Message::tr("the account’s details should be others", "bank_reason_c03")},
        {u"C05", Message::tr("the type of account should be another", "bank_reason_c05")}};
    for (const auto &[codes, meaning] : meanings) {
        if (isAmong(code, codes))
            return Message::tr("%1 (%2)", "with_remark").arg(meaning, code);
    }
    return code.isEmpty() || code == u"NARR"
               ? Message()
               : Message::tr("the bank’s code is %1", "bank_reason_unknown").arg(code);
}

Message withBanksWords(const Message &meaning, const QString &text)
{
    return text.isEmpty() ? meaning
                          : Message::tr("%1. The bank writes: %2", "bank_writes").arg(meaning, text);
}

} // namespace

Message reasonInWords(const QString &code, const QString &text)
{
    if (const Message meaning = meaningOfCode(code); !meaning.isEmpty())
        return withBanksWords(meaning, text);
    return text.isEmpty() ? Message::tr("the bank gives no reason", "bank_reason_ms03")
                          : Message::verbatim(text);
}

bool meansSeenBefore(const QString &code, const QString &banksWords)
{
    static const QRegularExpression words(
        uR"(duplic|doubl[eo]|doppelt|dubbel|duplikat|already (?:been )?(?:rec|proc|exec|paid|sub)|bereits (?:einge|verarb|ausgef)|d[ée]j[àa] (?:re|trai|ex)|ya (?:rec|proc))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return isAmong(code, codesOfRepeats) || banksWords.contains(words);
}

Message nameCheckInWords(const QString &code, const QString &text)
{
    return withBanksWords(
        code == u"RCVC"   ? Message::tr("The bank says that the payee’s name fits the account", "name_fits")
        : code == u"RVMC" ? Message::tr("The bank says that the payee’s name only nearly fits the account",
                                        "name_nearly_fits")
        : code == u"RVNM"
            ? Message::tr("The bank says that the payee’s name does not fit the account", "name_does_not_fit")
            : Message::tr("The bank could not check the payee’s name", "name_not_checked"),
        text);
}

} // namespace countersign
