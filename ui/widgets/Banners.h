#pragma once

#include "core/base/Result.h"
#include "core/payments/Proposal.h"
#include "ui/widgets/Parts.h"

namespace countersign::ui {

struct Offer {
    QString text;
    Action action;
};

struct Notice {
    Tone tone = Tone::Info;
    QString text;
    /// Further lines, such as warnings.
    QStringList details;
    QList<Offer> offers;
    /// A notice replaces the one before it that has the same topic.
    QString topic;
    /// It tells of a state, and so stays until that ends.
    bool standing = false;
};

/// Tells whoever has just proposed it that it is not in force yet.
Notice noticeOfProposing(const Proposal &proposal);

/// The same, or else `done`.
Notice noticeOf(const Proposed &proposed, const QString &done);
/// `done`, and how many lines that had not left it has held.
Notice noticeOfHolding(int newlyHeld, const QString &done);

/// Inline messages. It takes no room while there are none. Bad news is always in sight. Of the rest, all but
/// the newest are folded away.
class Banners : public QWidget
{
    Q_OBJECT

public:
    explicit Banners(QWidget *parent = nullptr);

    void post(const Notice &notice);
    /// A cancellation is told calmly.
    void report(const Error &error);
    void dismiss(const QString &topic = {});
    /// Call after moving it to another parent, which hides a widget.
    void showIfNeeded() { setVisible(!m_posted.isEmpty() && parentWidget()); }

    /// Hands a value to `done`, or reports the failure.
    template <typename T, typename Done>
    void deliver(const Result<T> &result, const Done &done)
    {
        if (!result)
            report(result.error());
        else if constexpr (std::is_void_v<T>)
            done();
        else
            done(*result);
    }

private:
    struct Posted {
        QString topic;
        Tone tone;
        QWidget *banner;
    };

    QWidget *bannerFor(const Notice &notice);
    void fold();

    QPushButton *m_more;
    QBoxLayout *m_layout;
    /// Oldest first.
    QList<Posted> m_posted;
    bool m_isUnfolded = false;
};

} // namespace countersign::ui
