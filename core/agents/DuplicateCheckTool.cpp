#include "core/agents/DuplicateCheckTool.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Keys.h"

namespace countersign::agents {
namespace {

bool sameWords(const QString &left, const QString &right)
{
    return keys::plain(left) == keys::plain(right);
}

/// Answers from the findings that the checks stored for the line, so that neither the model's arguments
/// nor its silence can change the result.
class DuplicateCheck
{
public:
    DuplicateCheck(QList<PaymentRecord> lines, const Redactor &redactor)
        : m_lines(std::move(lines)),
          m_redactor(redactor)
    {
    }

    Json answer(const Json &arguments)
    {
        const PaymentRecord *line = boundLine(arguments);
        if (line == nullptr)
            return llm::toolError(u"unknown_payment"_s,
                                  u"No payment under review has this vendor and amount. "
                                  "Give its payment_id."_s);
        ++m_calls[line->id];
        const auto finding = std::ranges::find_if(line->findings, isAboutDuplicates, &Finding::kind);
        const bool found = finding != line->findings.end();
        const QString reason =
            found ? m_redactor.text(finding->message.text()) : u"No recent duplicates found"_s;
        return llm::toolSuccess({{"is_duplicate", found}, {"reason", reason}});
    }

private:
    /// Among lines that look alike, one call after another gets one line after another.
    const PaymentRecord *boundLine(const Json &arguments) const
    {
        const auto byId = std::ranges::find(m_lines, numberAt(arguments, "payment_id"), &PaymentRecord::id);
        if (byId != m_lines.end())
            return &*byId;
        const auto distance = [&](const PaymentRecord &line) {
            return std::pair(!sameWords(m_redactor.text(line.payment.memo), textAt(arguments, "memo")),
                             m_calls.value(line.id));
        };
        const PaymentRecord *best = nullptr;
        for (const PaymentRecord &line : m_lines) {
            const bool fits = amountAsNumber(line.payment.amount) == arguments["amount"] &&
                              sameWords(m_redactor.text(line.payment.vendor), textAt(arguments, "vendor"));
            if (fits && (best == nullptr || distance(line) < distance(*best)))
                best = &line;
        }
        return best;
    }

    QList<PaymentRecord> m_lines;
    const Redactor &m_redactor;
    QHash<PaymentId, int> m_calls;
};

QCoro::Task<Json> ready(Json output)
{
    co_return output;
}

} // namespace

llm::Tool duplicateCheckTool(const QList<PaymentRecord> &lines, const Redactor &redactor)
{
    const QString name = u"check_duplicate_payment"_s;
    const auto check = std::make_shared<DuplicateCheck>(lines, redactor);
    return {name, llm::Schema::builtIn(name),
            [check](const Json &arguments) { return ready(check->answer(arguments)); }};
}

} // namespace countersign::agents
