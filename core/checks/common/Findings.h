#pragma once

#include "core/checks/common/Line.h"
#include "core/payments/PolicyException.h"

namespace countersign::checks {

/// What the checks have found of a batch's lines. Checks of different vendors may add to it at once.
class Findings
{
public:
    /// Both outlive it.
    Findings(std::span<const PaymentRecord> lines, const QList<PolicyException> &exceptions);

    std::span<const PaymentRecord> lines() const { return m_lines; }
    bool isLine(const Indexed &payment) const { return m_placeOfLine.contains(payment.id()); }
    const PaymentRecord &recordOf(const Indexed &line) const { return m_lines[placeOf(line)]; }
    const Payment &paymentOf(const Indexed &line) const { return recordOf(line).payment; }
    /// The gravest first.
    const QList<Finding> &of(const Indexed &line) const { return m_findings[placeOf(line)]; }

    bool hasDuplicate(const Indexed &line) const
    {
        return std::ranges::any_of(of(line), isAboutDuplicates, &Finding::kind);
    }
    /// Null if none covers it.
    const PolicyException *exceptionFor(const Indexed &line, FindingKind kind) const;
    /// As a note, if an exception covers it.
    Finding inViewOfExceptions(const Indexed &line, Finding finding) const;
    void add(const Indexed &line, const std::optional<Finding> &finding);
    void addDespiteExceptions(const Indexed &line, const Finding &finding);

    /// For a batch's check that finds out for itself what it lacks.
    void noteLack(const Indexed &line, Lack lack) { m_lacks[line.id()] |= lack; }
    Lacks lacksOf(PaymentId line) const { return m_lacks.value(line); }

    /// For each line in turn.
    std::vector<QList<Finding>> take() { return std::move(m_findings); }

private:
    size_t placeOf(const Indexed &line) const { return m_placeOfLine.value(line.id()); }

    std::span<const PaymentRecord> m_lines;
    const QList<PolicyException> &m_exceptions;
    QHash<PaymentId, size_t> m_placeOfLine;
    std::vector<QList<Finding>> m_findings;
    QHash<PaymentId, Lacks> m_lacks;
};

/// A finding of the kind second_approval.
Finding askingForSecond(const Message &message);

} // namespace countersign::checks
