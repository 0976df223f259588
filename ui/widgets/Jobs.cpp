#include "ui/widgets/Jobs.h"

#include <QProgressBar>
#include <QTimer>

namespace countersign::ui {
namespace {

constexpr std::chrono::milliseconds unnoticedWait{150};

} // namespace

Jobs::Jobs(QWidget *parent) : QWidget(parent)
{
    setLayout(column({}));
}

void Jobs::follow(const QString &title, QFutureWatcherBase *watcher, const std::stop_source &stop)
{
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setAccessibleName(title);
    QLabel *step = withRole(paragraph({}, Type::Caption), "muted");
    QBoxLayout *foot = row({{step, 1}});
    if (stop.stop_possible()) {
        foot->addWidget(linkButton(tr("Cancel"), step, [source = stop, step] {
            source.request_stop();
            step->setText(tr("Stopping…"));
        }));
    }
    QFrame *job =
        named(frame("card", padded(column({paragraph(title), bar, foot}), space::s, space::s)), "job");
    job->hide();
    layout()->addWidget(job);
    QTimer::singleShot(unnoticedWait, job, &QWidget::show);

    connect(watcher, &QFutureWatcherBase::progressValueChanged, bar, [bar](int percent) {
        bar->setMaximum(percent > 0 ? 100 : 0);
        bar->setValue(percent);
    });
    connect(watcher, &QFutureWatcherBase::progressTextChanged, step, &QLabel::setText);
    connect(watcher, &QFutureWatcherBase::finished, job, &QObject::deleteLater);
    connect(watcher, &QObject::destroyed, qApp, [source = stop] { source.request_stop(); });
}

} // namespace countersign::ui
