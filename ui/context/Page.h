#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// A screen that the sidebar leads to. It follows the record only while it is in sight.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(ScreenContext &context);

    /// The buttons that can be pressed now, and that their text tells from all the others.
    QList<QPushButton *> offeredButtons() const;

protected:
    ScreenContext &context() const { return m_context; }
    /// Where the banners go while this page is shown. Place it so that they push no list aside.
    QBoxLayout *bannerPlace() const { return m_bannerPlace; }
    /// The strip at the top of every page.
    static QWidget *header(QBoxLayout *content);

    virtual void reload() = 0;
    void showEvent(QShowEvent *event) override;

private:
    ScreenContext &m_context;
    QBoxLayout *m_bannerPlace;
};

} // namespace countersign::ui
