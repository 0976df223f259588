#include "core/intake/records/Aba.h"

#include "core/base/Text.h"
#include "core/intake/records/Transfers.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

namespace aba {

constexpr int recordSize = 120;
constexpr Positions type{1, 1};
constexpr Positions date{75, 80};
constexpr Positions bsb{2, 8};
constexpr Positions account{9, 17};
constexpr Positions code{19, 20};
constexpr Positions cents{21, 30};
constexpr Positions name{31, 62};
constexpr Positions reference{63, 80};
constexpr Positions ownBsb{81, 87};
constexpr Positions ownAccount{88, 96};
constexpr Positions remitter{97, 112};
constexpr Positions userName{31, 56};
constexpr qint64 debit = 13;
constexpr qint64 firstCredit = 50;
constexpr qint64 lastCredit = 57;

} // namespace aba

struct AbaFile {
    FixedRecord header;
    std::vector<FixedRecord> details;
    FixedRecord trailer;

    static Result<AbaFile> parse(const DecodedText &text)
    {
        CS_LET(records, FixedRecord::split(text, aba::recordSize, u"ABA"_s));
        AbaFile file;
        for (FixedRecord &record : records) {
            const QString type = record.field(aba::type);
            if (file.trailer.line() != 0 || (type == u"0") != (file.header.line() == 0) ||
                !u"017"_s.contains(type) || type.isEmpty())
                return outOfOrder(record, u"ABA"_s);
            (type == u"0"   ? file.header
             : type == u"7" ? file.trailer
                            : file.details.emplace_back()) = std::move(record);
        }
        if (file.trailer.line() == 0)
            return lacksTrailer(u"ABA"_s);
        return file;
    }

    static qint64 signedCentsOf(const FixedRecord &detail)
    {
        return detail.number(aba::cents).value_or(0) * (detail.number(aba::code) == aba::debit ? -1 : 1);
    }

    QList<ControlFigure> figures() const
    {
        qint64 credits = 0;
        qint64 debits = 0;
        for (const FixedRecord &detail : details)
            (signedCentsOf(detail) < 0 ? debits : credits) += qAbs(signedCentsOf(detail));
        return {{Tr::tr("total of credits in cents"), {31, 40}, credits},
                {Tr::tr("total of debits in cents"), {41, 50}, debits},
                {Tr::tr("net total in cents"), {21, 30}, qAbs(credits - debits)},
                {Tr::tr("count of entries"), {75, 80}, std::ssize(details)}};
    }

    static QString accountIn(const FixedRecord &detail, Positions bsb, Positions number)
    {
        return BankAccount::at(detail.field(bsb), detail.field(number)).domesticKey();
    }

    Balancing balancing() const
    {
        std::vector<Leg> legs;
        legs.reserve(details.size());
        for (const FixedRecord &detail : details)
            legs.push_back(
                {signedCentsOf(detail),
                 signedCentsOf(detail) < 0 && (accountIn(detail, aba::bsb, aba::account) ==
                                                   accountIn(detail, aba::ownBsb, aba::ownAccount) ||
                                               detail.field(aba::name) == header.field(aba::userName))});
        return Balancing(std::move(legs));
    }

    Readable<Payment> paymentOf(const FixedRecord &detail) const
    {
        const qint64 code = detail.number(aba::code).value_or(0);
        if (!detail.number(aba::cents))
            return badAmount(detail.line(), detail.field(aba::cents));
        if (code != aba::debit && (code < aba::firstCredit || code > aba::lastCredit))
            return badDirection(detail.line(), detail.field(aba::code));
        const auto digits = int(header.number(aba::date).value_or(0));
        const QDate date(2000 + digits % 100, digits / 100 % 100, digits / 10000);
        if (!date.isValid())
            return badDate(detail.line(), header.field(aba::date));
        return Payment{.line = detail.line(),
                       .date = date,
                       .vendor = detail.field(aba::name),
                       .amount = {signedCentsOf(detail), *Currency::fromCode(u"AUD")},
                       .reference = referenceIn(detail.field(aba::reference)),
                       .memo = detail.field(aba::reference),
                       .account = BankAccount::at(detail.field(aba::bsb), detail.field(aba::account)),
                       .entity = detail.field(aba::remitter)};
    }
};

} // namespace

bool looksLikeAba(std::string_view text)
{
    static const QRegularExpression start(
        uR"(^0[ \d-]{17}\d\d[^\r\n]{54}\d{6}[^\r\n]{0,40}\s*1\d{3}-\d{3})"_s);
    return toQString(text.substr(0, size_t(2) * aba::recordSize)).contains(start);
}

Result<void> readAba(Attempt &attempt, const DecodedText &text)
{
    static const QRegularExpression bsb(uR"(^\d{3}-\d{3}$)"_s);
    CS_LET(file, AbaFile::parse(text));
    CS_TRY(checkFigures(file.trailer, file.figures()));
    const Balancing balancing = file.balancing();
    for (size_t place = 0; place < file.details.size(); ++place) {
        const FixedRecord &detail = file.details[place];
        const std::optional<size_t> balancer = balancing.balancerOf(place);
        if (balancer && AbaFile::accountIn(detail, aba::ownBsb, aba::ownAccount) !=
                            AbaFile::accountIn(file.details[*balancer], aba::bsb, aba::account))
            doubtBalancing(attempt, file.details[*balancer].field(aba::name),
                           BankAccount::at(file.details[*balancer].field(aba::bsb),
                                           file.details[*balancer].field(aba::account)));
        if (balancing.balances(place))
            skipBalancing(attempt, detail);
        else
            addTransfer(
                attempt, file.paymentOf(detail), {&detail},
                {file.header.raw({2, 62}), balancer ? file.details[*balancer].raw({2, 17}) : QString()});
        if (attempt.examination().roles.back() == RowRole::Payment && !detail.field(aba::bsb).contains(bsb))
            attempt.markLastUnpayable(
                Message::tr("“%1” is no bank code", "no_bank_code").arg(detail.field(aba::bsb)));
        CS_TRY(attempt.checkpoint());
    }
    return {};
}

Result<QByteArray> writeAba(const Selection &selection)
{
    CS_LET(file, AbaFile::parse(selection.examination.text));
    const std::vector<std::optional<qint64>> amounts = file.balancing().amountsIn(selection);
    for (size_t place = 0; FixedRecord & detail : std::exchange(file.details, {})) {
        if (const std::optional<qint64> cents = amounts[place++])
            file.details.emplace_back(std::move(detail)).set(aba::cents, *cents);
    }
    if (const QDate day = selection.stamp.executionDate; day.isValid())
        file.header.set(aba::date, day.toString(u"ddMMyy"));
    setFigures(file.trailer, file.figures());
    file.details.insert(file.details.begin(), file.header);
    file.details.push_back(file.trailer);
    return FixedRecord::join(file.details, selection.examination.text);
}

} // namespace countersign::intake
