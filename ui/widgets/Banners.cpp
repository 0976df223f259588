#include "ui/widgets/Banners.h"

#include "core/base/Message.h"
#include "ui/theme/Icons.h"

#include <QAccessible>
#include <QRegularExpression>

namespace countersign::ui {
namespace {

constexpr int mostDetails = 6;

/// The core names the command line's option in brackets at the end of a sentence. The window has no options.
QString withoutOptions(QString message)
{
    static const QRegularExpression option(uR"( \(--[a-z][^)]*\)(?=\.))"_s);
    return message.remove(option);
}

} // namespace

Notice noticeOfProposing(const Proposal &proposal)
{
    return {Tone::Warning,
            Banners::tr("This waits for a second person: %1.").arg(proposal.summary.translated())};
}

Notice noticeOf(const Proposed &proposed, const QString &done)
{
    return proposed ? noticeOfProposing(*proposed) : Notice{Tone::Good, done};
}

Notice noticeOfHolding(int newlyHeld, const QString &done)
{
    if (newlyHeld == 0)
        return {Tone::Good, done};
    return {
        Tone::Warning,
        done,
        {Banners::tr("The checks ran again and held %Ln payment(s). Decide in Review.", nullptr, newlyHeld)}};
}

Banners::Banners(QWidget *parent)
    : QWidget(parent),
      m_more(linkButton({}, this,
                        [this] {
                            m_isUnfolded = !m_isUnfolded;
                            fold();
                        })),
      m_layout(column({}))
{
    setLayout(column({m_layout, row({Stretch(), m_more})}, 0));
    hide();
}

void Banners::post(const Notice &notice)
{
    dismiss(notice.topic);
    QWidget *banner = bannerFor(notice);
    m_posted.append({notice.topic, notice.tone, banner});
    m_layout->addWidget(banner);
    fold();
    QAccessibleEvent alert(banner, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banners::report(const Error &error)
{
    post({error.code == ErrorCode::Cancelled ? Tone::Info : Tone::Bad, error.message});
}

void Banners::dismiss(const QString &topic)
{
    if (const auto found = std::ranges::find(m_posted, topic, &Posted::topic); found != m_posted.end()) {
        found->banner->hide();
        found->banner->deleteLater();
        m_posted.erase(found);
    }
    fold();
}

void Banners::fold()
{
    const QWidget *newest = nullptr;
    for (const Posted &one : std::as_const(m_posted))
        newest = one.tone == Tone::Bad ? newest : one.banner;
    int earlier = 0;
    for (const Posted &one : std::as_const(m_posted)) {
        const bool folds = one.tone != Tone::Bad && one.banner != newest;
        one.banner->setVisible(!folds || m_isUnfolded);
        earlier += int(folds);
    }
    m_isUnfolded = m_isUnfolded && earlier > 0;
    m_more->setText(m_isUnfolded ? tr("Show fewer") : tr("%Ln more message(s)", nullptr, earlier));
    m_more->setVisible(earlier > 0);
    showIfNeeded();
}

QWidget *Banners::bannerFor(const Notice &notice)
{
    QBoxLayout *words = column({paragraph(withoutOptions(notice.text))}, space::xs);
    if (!notice.details.isEmpty()) {
        QStringList shown = notice.details.mid(0, mostDetails);
        if (notice.details.size() > mostDetails)
            shown << tr("And %Ln more.", nullptr, int(notice.details.size()) - mostDetails);
        QLabel *details = paragraph(withoutOptions(shown.join(u'\n')), Type::Caption);
        details->setToolTip(plainToolTip(withoutOptions(notice.details.join(u'\n'))));
        words->addWidget(details);
    }

    QBoxLayout *line = row({iconView(icon(iconNameOf(notice.tone), notice.tone), em()), {words, 1}});
    for (const Offer &offer : notice.offers)
        line->addWidget(linkButton(offer.text, this, offer.action));
    if (!notice.standing) {
        QPushButton *close = linkButton({}, this, [this, topic = notice.topic] { dismiss(topic); });
        close->setIcon(icon(u"x-lg"_s));
        close->setIconSize(QSize(em(), em()) * 0.75);
        close->setAccessibleName(tr("Dismiss"));
        line->addWidget(close);
    }
    QFrame *banner = named(tintedFrame(notice.tone, padded(line, space::m, space::s)), "banner");
    banner->setAccessibleName(withoutOptions(notice.text));
    return banner;
}

} // namespace countersign::ui
