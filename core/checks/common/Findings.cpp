#include "core/checks/common/Findings.h"

namespace countersign::checks {

Findings::Findings(std::span<const PaymentRecord> lines, const QList<PolicyException> &exceptions)
    : m_lines(lines),
      m_exceptions(exceptions),
      m_findings(lines.size())
{
    m_placeOfLine.reserve(qsizetype(lines.size()));
    for (size_t place = 0; place < lines.size(); ++place)
        m_placeOfLine.insert(lines[place].id, place);
}

const PolicyException *Findings::exceptionFor(const Indexed &line, FindingKind kind) const
{
    const auto exception = std::ranges::find_if(
        m_exceptions, [&](const PolicyException &one) { return one.covers(paymentOf(line), kind); });
    return exception != m_exceptions.end() ? &*exception : nullptr;
}

Finding Findings::inViewOfExceptions(const Indexed &line, Finding finding) const
{
    if (const PolicyException *exception = exceptionFor(line, finding.kind)) {
        finding.outcome = Outcome::Note;
        finding.score = 0;
        finding.message = Message::tr("%1 (marked as expected by %2 until %3)", "marked_as_expected")
                              .arg(finding.message, exception->officer, exception->expires);
    }
    return finding;
}

void Findings::add(const Indexed &line, const std::optional<Finding> &finding)
{
    if (finding)
        addDespiteExceptions(line, inViewOfExceptions(line, *finding));
}

void Findings::addDespiteExceptions(const Indexed &line, const Finding &finding)
{
    QList<Finding> &found = m_findings[placeOf(line)];
    found.insert(std::ranges::upper_bound(found, finding.score, std::greater(), &Finding::score), finding);
}

} // namespace countersign::checks
