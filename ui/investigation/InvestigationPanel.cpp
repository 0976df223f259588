#include "ui/investigation/InvestigationPanel.h"

#include "core/review/advice/Asking.h"
#include "ui/investigation/ReportView.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace countersign::ui {
namespace {

void discardPart(QWidget *&part)
{
    if (!part)
        return;
    part->hide();
    std::exchange(part, nullptr)->deleteLater();
}

} // namespace

InvestigationPanel::InvestigationPanel(Investigator &investigator, PaymentRecord record)
    : m_investigator(investigator),
      m_record(std::move(record)),
      m_buttons(makeButtons()),
      m_layout(column({m_buttons}, space::m))
{
    setLayout(m_layout);
    connect(&investigator, &Investigator::changed, this, [this](PaymentId id) {
        if (id != m_record.id)
            return;
        m_awaited = true;
        follow();
    });
    follow();
}

QWidget *InvestigationPanel::makeButtons()
{
    QPushButton *start = button(tr("Investigate"), this, [this] { m_investigator.start(m_record, false); });
    // A text field keeps the letter for itself, and a hidden button has no key.
    auto *key = new QShortcut(Qt::Key_I, start, start, &QPushButton::click);
    key->setAutoRepeat(false);
    const QString keyName = key->key().toString(QKeySequence::NativeText);
    start->setToolTip(tr("Three agents look into this payment, and a fourth reports (%1)").arg(keyName));
    QWidget *buttons = widgetOf(row(
        {withIcon(start, icon(u"search"_s)), linkButton(tr("Ask the team…"), this, [this] { askTheTeam(); }),
         linkButton(tr("Report in my own schema…"), this, [this] { m_investigator.start(m_record, true); }),
         Stretch()}));
    QWidget *place = widgetOf(column({buttons}));
    m_investigator.agents().showWithModel(buttons);
    return place;
}

void InvestigationPanel::askTheTeam()
{
    auto *dialog = new Dialog(tr("Ask the team about this payment"), window());
    auto *question = named(new QLineEdit, "followUp");
    question->setAccessibleName(tr("Question"));
    question->setMaxLength(review::longestQuestion);
    dialog->add(question);
    dialog->add(mutedParagraph(tr(
        "The team gets its earlier reports too. Your question and its answer are kept with the payment.")));
    const auto ask = [&investigator = m_investigator, record = m_record, dialog, question] {
        if (question->text().trimmed().isEmpty())
            return;
        investigator.start(record, false, question->text());
        dialog->accept();
    };
    dialog->addPrimaryButton(tr("Ask"), ask);
    connect(question, &QLineEdit::returnPressed, dialog, ask);
    question->setFocus();
    dialog->open();
}

QWidget *InvestigationPanel::progressOf(const Investigator::Run &run)
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress of the investigation"));
    QLabel *step = mutedParagraph();
    auto *watcher = new QFutureWatcher<Result<Investigation>>(bar);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    connect(watcher, &QFutureWatcherBase::progressTextChanged, step, &QLabel::setText);
    watcher->setFuture(run.future);
    QPushButton *cancel = linkButton(tr("Cancel"), this, [stop = run.stop] { stop.request_stop(); });
    QBoxLayout *content =
        column({row({{paragraph(tr("The team is investigating"), Type::Strong), 1}, cancel}), bar, step,
                caption(tr("You can go on to other cases meanwhile."))});
    return frame("advice", padded(content, space::l, space::m));
}

void InvestigationPanel::follow()
{
    const std::optional<Investigator::Run> run = m_investigator.runOn(m_record.id);
    m_buttons->setHidden(run || m_record.status != Status::Held || m_record.withdrawn);
    discardPart(m_state);
    if (run) {
        m_layout->insertWidget(1, m_state = progressOf(*run));
    } else if (const std::optional<Notice> setback = m_investigator.setbackOf(m_record.id)) {
        auto *banners = new Banners(this);
        banners->post(*setback);
        m_layout->insertWidget(1, m_state = banners);
    }
    m_loading.await(this, review::investigationsOf(m_investigator.context().workspace(), m_record.id),
                    [this](const Result<QList<Investigation>> &kept) {
                        discardPart(m_reports);
                        if (!kept)
                            m_layout->addWidget(m_reports =
                                                    withRole(paragraph(kept.error().message), "problem"));
                        else if (!kept->isEmpty())
                            showKept(*kept);
                        if (m_awaited)
                            scrollIntoSight();
                    });
}

void InvestigationPanel::showKept(const QList<Investigation> &kept)
{
    ScreenContext &context = m_investigator.context();
    QBoxLayout *content = column({new ReportView(context, kept.first())});
    if (kept.size() > 1) {
        auto *which = named(new QComboBox, "investigations");
        which->setAccessibleName(tr("Report"));
        which->setFocusPolicy(Qt::TabFocus);
        which->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Investigation &one : kept) {
            which->addItem(dotted({tr("Report %1 of %2").arg(kept.size() - which->count()).arg(kept.size()),
                                   textOf(one.time), one.schema, one.question}));
        }
        connect(which, &QComboBox::currentIndexChanged, content, [&context, content, kept](int index) {
            delete content->itemAt(1)->widget();
            content->addWidget(new ReportView(context, kept[index]));
        });
        content->insertWidget(0, which);
    }
    m_layout->addWidget(m_reports = widgetOf(content));
}

void InvestigationPanel::scrollIntoSight()
{
    // The area learns of the new height only once the layouts have settled.
    constexpr std::chrono::milliseconds settling{50};
    QTimer::singleShot(settling, this, [this] {
        for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(outer)) {
                const int top = mapTo(area->widget(), QPoint()).y() - space::m;
                const int least = std::min(top, top + height() + 2 * space::m - area->viewport()->height());
                return area->verticalScrollBar()->setValue(
                    std::max(least, area->verticalScrollBar()->value()));
            }
        }
    });
}

} // namespace countersign::ui
