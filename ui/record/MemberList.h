#pragma once

#include "core/review/people/Members.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

class Pane;

/// Who may do what. An admin changes it here.
class MemberList : public QWidget
{
    Q_OBJECT

public:
    explicit MemberList(ScreenContext &context);

    void reload();

private:
    /// One without a name is new.
    void askToSet(const TeamMember &member);
    void askToRemove(const TeamMember &member);

    ScreenContext &m_context;
    Table<TeamMember> *m_table;
    Pane *m_pane;
    QLabel *m_remarks;
    review::People m_people;
    Latest m_loading;
};

} // namespace countersign::ui
