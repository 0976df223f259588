#include "core/reports/PeriodLogFile.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/Schema.h"
#include "core/reports/BatchJson.h"
#include "core/reports/FieldsAsText.h"

#include <QTimeZone>

namespace countersign::reports {
namespace {

QStringList stopsOf(const PaymentRecord &record)
{
    QStringList kinds;
    for (const Finding &finding : record.findings) {
        if (finding.outcome != Outcome::Note && !kinds.contains(nameOf(finding.kind)))
            kinds << nameOf(finding.kind);
    }
    return kinds;
}

/// The one list of an entry's fields, for JSON, for sheets and for reading back.
void describeEntry(const LogEntry &entry, auto &&field)
{
    const PaymentRecord &record = entry.record;
    const Payment &payment = record.payment;
    field("payment", record.id);
    field("batch", record.batch);
    field("date", payment.date);
    field("vendor", payment.vendor);
    field("amount", payment.amount);
    field("currency", payment.amount.currency.code());
    field("reference", payment.reference);
    field("account", payment.account.text());
    field("memo", payment.memo);
    field("status", nameOf(record.status));
    field("findings", stopsOf(record));
    field("cause", entry.cause);
    field("reason", record.reason);
    field("decided_by", record.officer.isEmpty() ? u"policy"_s : record.officer);
    field("decided_at", entry.decidedAt);
    field("released", record.release != 0);
    field("bank", nameOf(record.returned && record.bank.state < BankState::Rejected ? BankState::Returned
                                                                                    : record.bank.state));
    field("entity", payment.entity);
}

struct EntryAsJson {
    FieldsAsText &fields;

    void operator()(const char *name, const auto &value) const { fields.add(name, value); }
    void operator()(const char *name, QDate day) const { fields.add(name, isoDate(day)); }
    void operator()(const char *name, const Money &amount) const { fields.add(name, amount.toDecimal()); }
    void operator()(const char *name, const QDateTime &time) const
    {
        fields.add(name, time.toString(Qt::ISODate));
    }
    void operator()(const char *name, std::optional<Cause> cause) const
    {
        cause ? fields.add(name, nameOf(cause)) : fields.add(name, nullptr);
    }
};

struct EntryAsRow {
    SheetRow &row;

    void operator()(const char * /*name*/, const auto &value) const { row << value; }
    void operator()(const char * /*name*/, bool value) const { row << (value ? u"true"_s : u"false"_s); }
    void operator()(const char * /*name*/, const QStringList &kinds) const { row << kinds.join(u' '); }
    void operator()(const char * /*name*/, std::optional<Cause> cause) const { row << nameOf(cause); }
};

/// Whether what was read back says what the ledger does. It fits the schema.
struct EntryAsRead {
    const nlohmann::json &read;
    Currency currency;

    QString text(const char *name) const
    {
        return QString::fromStdString(read[name].get_ref<const std::string &>());
    }

    bool operator()(const char *name, const auto &value) const { return read[name] == value; }
    bool operator()(const char *name, const QString &value) const { return text(name) == value; }
    bool operator()(const char *name, QDate day) const { return fromIsoDate(text(name)) == day; }
    bool operator()(const char *name, const Money &amount) const
    {
        return Money::fromDecimal(text(name), currency) == amount;
    }
    bool operator()(const char *name, const QDateTime &time) const
    {
        return text(name) == time.toString(Qt::ISODate);
    }
    bool operator()(const char *name, std::optional<Cause> cause) const
    {
        return read[name].is_null() ? !cause : causeNamed(text(name)) == cause;
    }
    bool operator()(const char *name, const QStringList &kinds) const
    {
        return std::equal(
            read[name].begin(), read[name].end(), kinds.begin(), kinds.end(),
            [](const nlohmann::json &kind, const QString &wanted) { return kind == wanted.toStdString(); });
    }
};

Json toJson(const LogFilter &filter)
{
    Json json = Json::object();
    const std::initializer_list<std::pair<const char *, QString>> parts{
        {"status", filter.status ? nameOf(*filter.status) : QString()},
        {"cause", nameOf(filter.cause)},
        {"finding", filter.finding ? nameOf(*filter.finding) : QString()},
        {"search", filter.text}};
    for (const auto &[name, value] : parts) {
        if (!value.isEmpty())
            json[name] = value;
    }
    return json;
}

Json headOf(const PeriodLog &log, const QDateTime &madeAt, const QString &head)
{
    Json causes;
    for (const Cause cause : allCauses)
        causes[nameOf(cause).toStdString()] = reports::toJson(log.stoppedFor(cause));
    const Period &period = log.query.period;
    const Briefing &briefing = log.briefing;
    return {{"format", "countersign-log"},
            {"version", 1},
            {"generated_at", madeAt.toUTC().toString(Qt::ISODate)},
            {"head", head},
            {"from", dayOrNull(period.from)},
            {"to", dayOrNull(period.to)},
            {"by", dateNames[qsizetype(period.by)]},
            {"entity", period.entity.isEmpty() ? Json() : Json(period.entity)},
            {"time_zone", QString::fromUtf8(QTimeZone::systemTimeZoneId())},
            {"briefing",
             {{"text", briefing.text},
              {"model", briefing.model.isEmpty() ? Json() : Json(briefing.model)},
              {"payments", briefing.cited}}},
            {"period",
             {{"checked", reports::toJson(log.checked)},
              {"approved", reports::toJson(log.approved)},
              {"held", reports::toJson(log.held)},
              {"stopped", reports::toJson(log.stopped)},
              {"paid_anyway", reports::toJson(log.paidAnyway)},
              {"stopped_by_cause", causes}}},
            {"filter", toJson(log.query.filter)},
            {"shown", reports::toJson(log.shown)}};
}

} // namespace

PeriodLogFile::PeriodLogFile(const PeriodLog &log, const QDateTime &madeAt, const QString &head)
    : m_about{u"About"_s, {u"fact"_s, u"value"_s}}
{
    const Json start = headOf(log, madeAt, head);
    m_start = toBytes(start).chopped(1) + R"(,"entries":[)";
    const Json facts = start.flatten();
    for (const auto &[pointer, value] : facts.items()) {
        if (!value.is_null())
            m_about.rows.append({QString::fromStdString(pointer).sliced(1).replace(u'/', u' '),
                                 value.is_string() ? value.get<QString>() : toText(value)});
    }
}

Sheet PeriodLogFile::emptySheet()
{
    Sheet sheet{sheetName};
    describeEntry(
        {}, [&](const char *name, const auto & /*value*/) { sheet.headings << QString::fromLatin1(name); });
    return sheet;
}

QList<SheetRow> PeriodLogFile::rowsOf(const QList<LogEntry> &entries)
{
    QList<SheetRow> rows;
    for (const LogEntry &entry : entries)
        describeEntry(entry, EntryAsRow{rows.emplace_back()});
    return rows;
}

Result<PeriodLogFile::Checked> PeriodLogFile::check(const QList<LogEntry> &entries) const
{
    std::string text;
    for (const LogEntry &entry : entries) {
        text += text.empty() ? "\n" : ",\n";
        FieldsAsText fields(text);
        describeEntry(entry, EntryAsJson{fields});
        fields.close();
    }
    Checked checked{QByteArray::fromStdString(text)};

    static const llm::Schema schema = llm::Schema::builtIn(u"period-log"_s);
    const QByteArray whole = m_start + checked.json + jsonEnd.toByteArray();
    const nlohmann::json document = nlohmann::json::parse(whole.begin(), whole.end(), nullptr, false);
    if (const QStringList errors = schema.validateParsed(document); !errors.isEmpty())
        return fail(ErrorCode::Mismatch, Tr::tr("The log does not fit its schema: %1").arg(errors.first()));

    for (size_t place = 0; const LogEntry &entry : entries) {
        const EntryAsRead read{document["entries"].at(place++), entry.record.payment.amount.currency};
        bool agrees = true;
        describeEntry(entry, [&](const char *name, const auto &value) { agrees &= read(name, value); });
        if (!agrees)
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The log’s entry for payment %1 does not agree with the ledger.")
                            .arg(entry.record.id));
        checked.tally.add(*Money::fromDecimal(read.text("amount"), read.currency));
    }
    return checked;
}

} // namespace countersign::reports
