#pragma once

#include "ui/desk/Desk.h"

namespace countersign::ui {

/// A screen that the sidebar leads to. It follows the record only while it is in sight.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Desk &desk);

protected:
    Desk &desk() const { return m_desk; }
    /// Where the desk's banners go while this page is shown. Place it so that they push no list aside.
    QBoxLayout *bannerPlace() const { return m_bannerPlace; }
    /// The strip at the top of every page.
    static QWidget *header(QBoxLayout *content);

    virtual void reload() = 0;
    void showEvent(QShowEvent *event) override;

private:
    Desk &m_desk;
    QBoxLayout *m_bannerPlace;
};

} // namespace countersign::ui
