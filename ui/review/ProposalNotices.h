#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// What waits for a second person, above the queue's evidence. It takes no room while nothing does.
class ProposalNotices : public Banners
{
    Q_OBJECT

public:
    explicit ProposalNotices(ScreenContext &context) : m_context(context) {}

    void reload();

private:
    void showProposals(QList<Proposal> proposals);
    void lookAt(const Proposal &proposal);

    ScreenContext &m_context;
    Latest m_loading;
    QList<Proposal> m_shown;
};

} // namespace countersign::ui
