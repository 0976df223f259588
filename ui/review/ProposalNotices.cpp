#include "ui/review/ProposalNotices.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"
#include "core/review/proposals/Proposals.h"
#include "ui/widgets/Dialog.h"

namespace countersign::ui {
namespace {

/// More would push the evidence out of sight. The next comes up as one is settled.
constexpr qsizetype mostProposalsShown = 3;

} // namespace

void ProposalNotices::reload()
{
    m_loading.await(this, review::listProposals(m_context.workspace()),
                    [this](const Result<QList<Proposal>> &open) {
                        m_context.banners().deliver(
                            open, [this](const QList<Proposal> &proposals) { showProposals(proposals); });
                    });
}

void ProposalNotices::showProposals(QList<Proposal> proposals)
{
    const auto isColleagues = [this](const Proposal &one) {
        return one.proposedBy != m_context.workspace().actor();
    };
    std::ranges::stable_partition(proposals, isColleagues);
    if (proposals == m_shown)
        return;
    for (const Proposal &old : std::exchange(m_shown, proposals))
        dismiss(QString::number(old.id));
    for (const Proposal &proposal : proposals.mid(0, mostProposalsShown)) {
        const QString summary = proposal.summary.translated();
        Notice notice{.tone = isColleagues(proposal) ? Tone::Warning : Tone::Info,
                      .text = isColleagues(proposal)
                                  ? tr("%1 asks for a second person: %2.").arg(proposal.proposedBy, summary)
                                  : noticeOfProposing(proposal).text,
                      .offers = {{tr("Look at it…"), [this, proposal] { lookAt(proposal); }}},
                      .topic = QString::number(proposal.id),
                      .standing = true};
        if (const int more = int(proposals.size() - mostProposalsShown);
            more > 0 && proposal == proposals[mostProposalsShown - 1])
            notice.details << Banners::tr("And %Ln more.", nullptr, more);
        post(notice);
    }
}

void ProposalNotices::lookAt(const Proposal &proposal)
{
    constexpr qsizetype mostLinesWithoutScrolling = 8;
    auto *dialog = new Dialog(proposal.summary.translated(), m_context.window());
    dialog->add(mutedParagraph(tr("Proposed by %1 on %2").arg(proposal.proposedBy, textOf(proposal.time))));
    if (!proposal.reason.isEmpty())
        dialog->addText(tr("Their reason: %1").arg(proposal.reason));
    dialog->add(label(tr("What it would change"), Type::Strong));
    QWidget *effects = paragraph(translationsOf(proposal.effects).join(u'\n'));
    dialog->add({proposal.effects.size() > mostLinesWithoutScrolling ? scrolling(effects) : effects, 1});
    dialog->addReasonField();
    // Neither is the primary button, as neither Approve nor Reject is.
    const auto offer = [this, dialog, id = proposal.id](const QString &verb, auto settle,
                                                        const QString &outcome) {
        dialog->addButton(verb, [=, this] {
            dialog->closeAfter(settle(m_context.workspace(), id, dialog->reason()), [this, outcome] {
                m_context.banners().post({Tone::Good, outcome});
            });
        });
    };
    const bool isOwn = proposal.proposedBy == m_context.workspace().actor();
    offer(isOwn ? tr("Take it back") : tr("Refuse"), review::refuseProposal,
          tr("The proposal is closed, and nothing has changed."));
    if (!isOwn && proposal.intent.act != Act::RestoreBackup)
        offer(tr("Accept"), review::acceptProposal, tr("The proposal is accepted, and is in force."));
    dialog->open();
}

} // namespace countersign::ui
