#include "ui/payment/PaymentView.h"

#include "core/base/Message.h"
#include "core/payments/Risk.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/log/Explaining.h"
#include "core/review/policy/PolicyExceptions.h"
#include "ui/documents/DocumentsCard.h"
#include "ui/payment/AccountEvidence.h"
#include "ui/payment/Comparison.h"
#include "ui/payment/ExplanationDialog.h"
#include "ui/payment/Notes.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/payment/VendorCard.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {
namespace {

constexpr int mostRelated = 12;

bool callsForComparison(const Finding &finding)
{
    return !finding.related.isEmpty() &&
           (isAboutDuplicates(finding.kind) || finding.kind == FindingKind::RejectedBefore ||
            finding.kind == FindingKind::RaisedAmount);
}

bool isAboutAccount(const Finding &finding)
{
    using enum FindingKind;
    return std::ranges::count(std::array{AccountChanged, SharedAccount, DormantVendor, StaffAccount},
                              finding.kind) > 0;
}

/// An exception for repeats does not cover the very payment that it was made from.
bool isAbout(const PolicyException &exception, const Payment &payment, FindingKind kind)
{
    const Payment &example = exception.example;
    return exception.covers(payment, kind) ||
           (exception.kind == kind && example.vendor == payment.vendor && example.amount == payment.amount &&
            example.reference == payment.reference && example.date == payment.date);
}

QWidget *card(const char *role, QBoxLayout *content)
{
    return frame(role, padded(content, space::l, space::m));
}

} // namespace

template <typename T, typename Fill>
void PaymentView::load(const review::Future<T> &future, QBoxLayout *place, Fill fill)
{
    ++m_awaited;
    await(this, future, [this, place, fill](const Result<T> &result) {
        if (result)
            fill(*result);
        else
            place->addWidget(withRole(paragraph(result.error().message), "problem"));
        noteArrival();
    });
}

void PaymentView::noteArrival()
{
    if (--m_awaited == 0)
        emit filled();
}

PaymentView::PaymentView(ScreenContext &context, PaymentRecord record)
    : m_context(context),
      m_record(std::move(record))
{
    QBoxLayout *layout = column({heading(), m_notes}, space::m);
    const QList<Finding> findings = gravestFirst(m_record.findings);
    const auto compared = std::ranges::find_if(findings, callsForComparison);
    const auto ofAccount =
        m_record.payment.account.isEmpty() ? findings.end() : std::ranges::find_if(findings, isAboutAccount);
    // A comparison shows the same facts, and an account's evidence comes before them.
    if (compared == findings.end() && ofAccount == findings.end())
        layout->addWidget(factsOf(m_record.payment));
    if (!m_record.changed.isEmpty())
        layout->addWidget(card("card", changesOf(m_record.changed)));
    if (!m_record.sourceText.isEmpty())
        layout->addWidget(sourceCard());
    for (auto finding = findings.begin(); finding != findings.end(); ++finding)
        layout->addWidget(findingCard(*finding, finding == compared || finding == ofAccount));
    if (compared == findings.end() && ofAccount != findings.end())
        layout->addWidget(factsOf(m_record.payment));
    const bool mayRepeat = compared != findings.end() && isAboutDuplicates(compared->kind);
    layout->addWidget(new DocumentsCard(context, m_record, mayRepeat ? compared->related.first() : 0));
    if (m_record.advice != Advice())
        layout->addWidget(adviceCard());
    if (m_record.batch != 0) {
        layout->addWidget(otherColumnsCard());
        layout->addWidget(context.investigationPanel(m_record));
    }
    ++m_awaited;
    layout->addWidget(vendorCard(context, m_record, [this] { noteArrival(); }));
    if (const Message notRun = sentenceOfChecksNotRun(m_record.lacks); !notRun.isEmpty())
        layout->addLayout(
            row({iconView(icon(u"info-circle"_s), em() - 2), {mutedParagraph(notRun.translated()), 1}}));
    layout->addSpacing(space::xs);
    layout->addLayout(trail());
    layout->addStretch(1);
    setLayout(layout);
    followRecord();
    connect(&context, &ScreenContext::changed, this, &PaymentView::followRecord);
}

QLayout *PaymentView::heading() const
{
    const Payment &payment = m_record.payment;
    QLabel *amount = label(textOf(payment.amount), Type::Amount);
    amount->setTextInteractionFlags(Qt::TextSelectableByMouse);
    amount->setFocusPolicy(Qt::NoFocus);
    QLabel *origin = withRole(
        paragraph(dotted({originOf(m_record), tr("Payment %1").arg(m_record.id),
                          m_record.status == Status::Held ? tr("Risk %1 of 100").arg(riskOf(m_record))
                                                          : QString()}),
                  Type::Caption),
        "muted");
    return column({row({{paragraph(payment.vendor, Type::Title), 1}, amount}, space::l),
                   row({{origin, 1}, chipView(chipOf(m_record))})},
                  0);
}

QString PaymentView::originOf(const PaymentRecord &record) const
{
    if (record.batch == 0)
        return tr("Imported history");
    const std::optional<BatchSummary> batch = m_context.batch(record.batch);
    return tr("%1, line %2")
        .arg(batch ? batch->name : tr("Batch %1").arg(record.batch), QString::number(record.payment.line));
}

QWidget *PaymentView::findingCard(const Finding &finding, bool compared)
{
    // Where room is short, the finding's name keeps it.
    auto *remark = withRole(new ShortLabel({}, Type::Caption), "muted");
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout *top = row({chipView(chipOf(finding)), {remark, 1}});
    if (finding.kind == FindingKind::PossibleDuplicate && finding.outcome == Outcome::Held)
        remark->setText(tr("Likelihood %L1%").arg(finding.score));
    if (finding.kind == FindingKind::ModelConcern)
        remark->setText(dotted({m_record.advice.concern ? titleOf(*m_record.advice.concern) : QString(),
                                titleOf(severityOf(finding.score))}));
    if (finding.outcome != Outcome::Note && hasTrait(finding.kind, MayBeExpected) && !m_record.withdrawn) {
        QPushButton *offer = linkButton(tr("This is expected…"), this, [this, kind = finding.kind] {
            askToExpect(m_context, this, m_record, kind);
        });
        top->addWidget(offer);
        m_expectable.append({finding.kind, top, offer});
    }
    if (finding.kind == FindingKind::Sanctions)
        top->addWidget(linkButton(tr("Not the listed party…"), this,
                                  [this] { askToClearHit(m_context, this, m_record); }));
    QBoxLayout *content = column({top, paragraph(finding.message.translated())});
    if (compared && finding.related.isEmpty())
        content->addWidget(new AccountEvidence(m_context, m_record.payment, std::nullopt));
    if (!finding.related.isEmpty()) {
        load(review::showPayments(m_context.workspace(), finding.related.mid(0, mostRelated)), content,
             [=, this](const QList<PaymentRecord> &related) {
                 showRelated(content, finding, compared, related);
             });
    }
    return card("card", content);
}

void PaymentView::showRelated(QBoxLayout *place, const Finding &finding, bool compared,
                              const QList<PaymentRecord> &related)
{
    const bool isCited = finding.kind == FindingKind::ModelConcern;
    const bool showsAccounts = compared && isAboutAccount(finding);
    if (showsAccounts) {
        const bool isChange = finding.kind == FindingKind::AccountChanged;
        place->addWidget(new AccountEvidence(m_context, m_record.payment,
                                             isChange ? std::optional(related.first()) : std::nullopt));
    } else if (compared) {
        const PaymentRecord &other = related.first();
        place->addSpacing(space::xs);
        place->addWidget(comparisonOf(m_record, tr("This payment"), other,
                                      other.batch == m_record.batch && other.batch != 0
                                          ? tr("Line %1").arg(other.payment.line)
                                          : tr("Earlier payment")));
    }
    for (const PaymentRecord &other : related.mid(compared && !showsAccounts ? 1 : 0)) {
        const Payment &payment = other.payment;
        const QString facts = dotted({textOf(payment.date), payment.vendor, payment.reference,
                                      isCited ? payment.memo : originOf(other)});
        QBoxLayout *line = row({{mutedParagraph(facts), 1}}, space::m);
        QBoxLayout *sum = column({}, 0);
        sum->addWidget(label(textOf(payment.amount)), 0, Qt::AlignRight);
        sum->addWidget(chipView(chipOf(other)), 0, Qt::AlignRight);
        line->addLayout(sum);
        if (isCited)
            line->insertWidget(0, linkButton(tr("Payment %1").arg(other.id), this,
                                             [this, other] { showPayment(m_context, window(), other); }));
        place->addWidget(hairline());
        place->addLayout(line);
    }
    if (const int more = int(finding.related.size() - related.size()); more > 0)
        place->addWidget(caption(tr("And %Ln more.", nullptr, more)));
}

QWidget *PaymentView::adviceCard() const
{
    const Advice &advice = m_record.advice;
    QBoxLayout *content = column({row({chipView({tr("Agent’s advice"), Tone::Info, u"chat-left-text"_s}),
                                       {paragraph(advice.label, Type::Strong), 1}})});
    // An objection has said it already.
    if (!m_record.has(FindingKind::ModelConcern))
        content->addWidget(paragraph(advice.explanation));
    if (advice.recommended)
        content->addLayout(column(
            {paragraph(titleOf(*advice.recommended), Type::Strong), paragraph(advice.reasonToRecommend)}, 0));
    content->addWidget(
        withRole(paragraph(tr("Written by a model. It can be wrong."), Type::Caption), "muted"));
    return named(card("advice", content), "advice");
}

QWidget *PaymentView::sourceCard() const
{
    return card("card",
                column({caption(tr("The line as it was written. Check the agent’s reading against it.")),
                        paragraph(m_record.sourceText, Type::Strong)},
                       space::xs));
}

QWidget *PaymentView::otherColumnsCard()
{
    QBoxLayout *content = column({});
    QWidget *made = named(card("card", content), "otherColumns");
    made->hide();
    // The rest of the view does not wait for this, since the first case of a run has its file read.
    await(this, review::otherColumnsOf(m_context.workspace(), m_record),
          [made, content](const Result<intake::SourceRow> &cells) {
              if (!cells)
                  content->addWidget(withRole(paragraph(cells.error().message), "problem"));
              else
                  content->addLayout(cellsOf(*cells));
              made->setVisible(!cells || !cells->isEmpty());
          });
    return made;
}

QLayout *PaymentView::trail()
{
    QBoxLayout *title =
        row({label(tr("Trail"), Type::Strong), Stretch(),
             linkButton(tr("Attach a file…"), this, [this] { askToAttach(m_context, this, m_record.id); }),
             linkButton(tr("Add a note…"), this, [this] { askForNote(m_context, this, {m_record}); })});
    QBoxLayout *steps = column({title, m_steps}, space::xs);
    load(review::paymentTranscript(m_context.workspace(), m_record.id), steps,
         [this, title](const QList<Exchange> &exchanges) {
             if (!exchanges.isEmpty()) {
                 title->addWidget(linkButton(tr("Model transcript…"), this,
                                             [this, exchanges] { showTranscript(this, exchanges); }));
             }
         });
    return steps;
}

void PaymentView::followRecord()
{
    load(review::paymentTrail(m_context.workspace(), m_record.id), m_steps,
         [this](const QList<Step> &all) { showSteps(all); });
    if (!m_expectable.isEmpty())
        load(review::listExceptions(m_context.workspace()), m_steps,
             [this](const QList<PolicyException> &inForce) { showExceptions(inForce); });
}

void PaymentView::showSteps(const QList<Step> &all)
{
    for (const Step &step : all.mid(std::exchange(m_stepsShown, all.size()))) {
        m_steps->addLayout(lineOf(step));
        if (!step.note.isEmpty())
            m_notes->addWidget(noteCard(step));
    }
}

void PaymentView::showExceptions(const QList<PolicyException> &inForce)
{
    for (Expectable &finding : m_expectable) {
        const auto made = std::ranges::find_if(inForce, [&](const PolicyException &each) {
            return isAbout(each, m_record.payment, finding.kind);
        });
        const bool expected = made != inForce.end();
        if (expected == (finding.chip != nullptr))
            continue;
        finding.offer->setVisible(!expected);
        delete std::exchange(finding.chip, nullptr);
        if (expected) {
            finding.chip = chipView({tr("Expected until %1").arg(textOf(made->expires)), Tone::Good});
            finding.chip->setToolTip(plainToolTip(dotted({scopeOf(*made), made->officer, made->reason})));
            finding.place->addWidget(finding.chip);
        }
    }
}

} // namespace countersign::ui
