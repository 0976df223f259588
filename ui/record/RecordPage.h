#pragma once

#include "ui/context/Page.h"

namespace countersign::ui {

class EventList;
class KeyList;
class MemberList;

/// The record in plain words, who may write to it, and what an auditor asks for.
class RecordPage : public Page
{
    Q_OBJECT

public:
    explicit RecordPage(ScreenContext &context);

protected:
    void reload() override;

private:
    EventList *m_events;
    MemberList *m_members;
    KeyList *m_keys;
};

} // namespace countersign::ui
