#pragma once

#include "ui/widgets/Banners.h"

#include <QStackedWidget>

namespace countersign::ui {

/// Shows its content, or says why there is none. It starts out loading.
class Pane : public QStackedWidget
{
    Q_OBJECT

public:
    explicit Pane(QWidget *content, QWidget *parent = nullptr);

    void showContent();
    void showLoading();
    void showEmpty(const QIcon &icon, const QString &sentence, const Offer &offer = {});
    /// Looks nothing like an empty pane.
    void showFailure(const Error &error, const Action &retry);

private:
    void showState(QWidget *picture, const QString &sentence, const Offer &offer);

    QWidget *m_state = nullptr;
};

} // namespace countersign::ui
