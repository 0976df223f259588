#include "core/intake/statements/Ofx.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/statements/Entries.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

#include <QHash>
#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// A tag and the text after it. A leaf may or may not be closed, so no tree is built.
struct OfxToken {
    int line = 0;
    /// In capitals. That of an end tag starts with a slash.
    QString tag;
    QString text;
};

QString withoutEntities(const QString &text)
{
    static const QRegularExpression entity(
        uR"(&(?:(lt|gt|quot|apos|nbsp|amp)|#(\d{1,7})|#[xX]([\dA-Fa-f]{1,6}));)"_s);
    static const QHash<QString, uint> named{{u"lt"_s, u'<'},    {u"gt"_s, u'>'},   {u"quot"_s, u'"'},
                                            {u"apos"_s, u'\''}, {u"nbsp"_s, u' '}, {u"amp"_s, u'&'}};
    if (!text.contains(u'&'))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(text)) {
        const char32_t code = match.hasCaptured(1)   ? named.value(match.captured(1))
                              : match.hasCaptured(2) ? match.captured(2).toUInt()
                                                     : match.captured(3).toUInt(nullptr, 16);
        const bool isCharacter = code <= U'\U0010FFFF' && !QChar::isSurrogate(code);
        plain += text.sliced(done, match.capturedStart() - done);
        plain += isCharacter ? QString::fromUcs4(&code, 1) : u"\uFFFD"_s;
        done = match.capturedEnd();
    }
    plain += text.sliced(done);
    return tidy(plain);
}

Result<void> forEachOfxToken(std::string_view text,
                             const std::function<Result<void>(const OfxToken &)> &visit)
{
    constexpr std::string_view literalStart = "<![CDATA[";
    int line = 1;
    // Takes the text before `mark`, and drops `dropped` bytes of the mark too.
    const auto takeUpTo = [&](std::string_view mark, size_t dropped) {
        const std::string_view taken = text.substr(0, text.find(mark));
        line += int(std::ranges::count(taken, '\n'));
        text.remove_prefix(std::min(text.size(), taken.size() + dropped));
        return taken;
    };
    for (takeUpTo("<", 0); !text.empty();) {
        OfxToken token{line};
        const bool isComment = text.starts_with("<!--");
        const std::string_view tag = isComment ? takeUpTo("-->", 3) : takeUpTo(">", 1);
        std::string_view value = takeUpTo("<", 0);
        const bool isLiteral = text.starts_with(literalStart);
        if (isLiteral) {
            value = takeUpTo("]]>", 3).substr(literalStart.size());
            takeUpTo("<", 0);
        }
        if (exceeds(std::ssize(value), Limit::CellBytes) ||
            (!isComment && exceeds(std::ssize(tag), Limit::CellBytes)))
            return pastLimit(Limit::CellBytes, token.line);
        token.tag = isComment ? QString() : toQString(tag.substr(1)).trimmed().toUpper();
        token.text = isLiteral ? tidy(value) : withoutEntities(tidy(value));
        CS_TRY(visit(token));
    }
    return {};
}

class OfxReader
{
public:
    explicit OfxReader(Attempt &attempt) : m_attempt(attempt) {}

    bool isClosed() const { return m_isClosed; }

    Result<void> take(const OfxToken &token)
    {
        static const QStringList kept =
            u"TRNTYPE DTPOSTED TRNAMT NAME MEMO CHECKNUM FITID CURSYM BANKID ACCTID CORRECTACTION"_s.split(
                u' ');
        const QString &tag = token.tag;
        if (tag == u"STMTTRN" || tag == u"/STMTTRN" || tag == u"/BANKTRANLIST")
            finishEntry();
        takeCoverage(token);
        m_isClosed |= tag == u"/OFX";
        if (tag == u"STMTTRN")
            m_line = token.line;
        else if (tag == u"CURDEF")
            m_currency = token.text;
        else if (tag == u"STMTTRNP")
            skipUnbooked(m_attempt, token.line, tag);
        // The amount is in a CURRENCY, and has been converted from an ORIGCURRENCY.
        else if (tag == u"CURRENCY" || tag == u"ORIGCURRENCY")
            m_hasOwnCurrency = tag == u"CURRENCY";
        else if (m_line != 0 && kept.contains(tag) && !m_fields.contains(tag))
            m_fields.insert(tag, token.text.simplified());
        return m_attempt.checkpoint();
    }

private:
    void takeCoverage(const OfxToken &token)
    {
        if (token.tag == u"ACCTID" && m_line == 0) {
            m_coverage = {BankAccount(token.text)};
        } else if (token.tag == u"DTSTART" || token.tag == u"DTEND") {
            m_coverage.include(QDate::fromString(token.text.left(8), u"yyyyMMdd"));
        } else if (token.tag == u"/BANKTRANLIST") {
            m_coverage.currency = Currency::fromCode(m_currency).value_or(Currency());
            addCoverage(m_attempt, m_coverage);
        }
    }

    StatementEntry facts() const
    {
        const QString type = m_fields.value(u"TRNTYPE"_s);
        using enum StatementEntry::Kind;
        return {.kind = isAmong(type, u"FEE SRVCHG INT")             ? Fee
                        : isAmong(type, u"DIRECTDEBIT POS ATM CASH") ? Collected
                                                                     : Transfer,
                .bankReference = m_fields.value(u"FITID"_s)};
    }

    void finishEntry()
    {
        if (m_line != 0 && m_fields.value(u"CORRECTACTION"_s) == u"DELETE")
            m_attempt.skip({m_line, m_fields.value(u"NAME"_s), Tr::tr("Deleted, or a test")});
        else if (m_line != 0)
            addEntry(m_attempt, payment(), facts(), [&] { return m_fields.values(); });
        m_line = 0;
        m_fields.clear();
        m_hasOwnCurrency = false;
    }

    Readable<Payment> payment() const
    {
        const auto field = [&](QStringView tag) { return m_fields.value(tag.toString()); };
        CS_LET(amount,
               moneyInStatement(m_line, field(u"TRNAMT"), m_hasOwnCurrency ? field(u"CURSYM") : m_currency));
        const QDate date = QDate::fromString(field(u"DTPOSTED").left(8), u"yyyyMMdd");
        if (!date.isValid())
            return badDate(m_line, field(u"DTPOSTED"));
        const QString cheque = field(u"CHECKNUM");
        return Payment{.line = m_line,
                       .date = date,
                       .vendor = field(u"NAME"),
                       .amount = {-amount.minorUnits, amount.currency},
                       .reference = referenceIn(field(u"MEMO")),
                       .memo = field(u"MEMO"),
                       .account = BankAccount::at(field(u"BANKID"), field(u"ACCTID")),
                       .transferId = cheque.count(u'0') == cheque.size() ? field(u"FITID") : cheque};
    }

    Attempt &m_attempt;
    QString m_currency;
    Coverage m_coverage;
    /// Of the entry that is open, or zero.
    int m_line = 0;
    QMap<QString, QString> m_fields;
    bool m_hasOwnCurrency = false;
    bool m_isClosed = false;
};

} // namespace

bool looksLikeOfx(std::string_view text)
{
    constexpr size_t tellingBytes = 1000;
    const QString start = toQString(text.substr(0, tellingBytes));
    return start.startsWith(u"OFXHEADER") ||
           (start.startsWith(u'<') && start.contains(u"<OFX>", Qt::CaseInsensitive));
}

Result<void> readOfx(Attempt &attempt, std::string_view text)
{
    OfxReader reader(attempt);
    CS_TRY(forEachOfxToken(text, [&](const OfxToken &token) { return reader.take(token); }));
    if (!reader.isClosed())
        return fail(ErrorCode::Unreadable, Tr::tr("The OFX file has no closing tag. It may be cut short."));
    return {};
}

} // namespace countersign::intake
