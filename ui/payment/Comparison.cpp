#include "ui/payment/Comparison.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QGridLayout>

namespace countersign::ui {
namespace {

struct Fact {
    QString title;
    QString value;
    /// A date that is "one character off" is simply another date.
    bool comparedWhole = false;
};

QList<Fact> detailsOf(const Payment &payment)
{
    QList<Fact> facts{{Tr::tr("Reference"), payment.reference},
                      {Tr::tr("Invoice date"), textOf(payment.invoiceDate), true},
                      {Tr::tr("Payment date"), textOf(payment.date), true},
                      {Tr::tr("Memo"), payment.memo},
                      {Tr::tr("Account"), payment.account.inGroups()}};
    for (const PaymentDetail &detail : paymentDetails)
        facts.append({titleOfField(QString::fromLatin1(detail.name)), payment.*detail.text});
    facts += {{Tr::tr("Ultimate creditor"), ultimateCreditorOf(payment)},
              {Tr::tr("Ultimate debtor"), ultimateDebtorOf(payment)}};
    return facts;
}

QList<Fact> allFactsOf(const Payment &payment)
{
    return QList<Fact>{{Tr::tr("Vendor"), payment.vendor}, {Tr::tr("Amount"), textOf(payment.amount)}} +
           detailsOf(payment);
}

QLabel *comparedValue(const Fact &fact, const Fact &other)
{
    if (fact.value.isEmpty())
        return mutedParagraph(Tr::tr("None"));
    QLabel *value = paragraph(fact.value);
    if (fact.value != other.value) {
        value->setTextFormat(Qt::RichText);
        value->setText(withDifferenceMarked(fact.value, fact.comparedWhole ? QString() : other.value));
    }
    return value;
}

/// A word would take the room that the values need.
QLabel *signOfComparison(bool isSame)
{
    QLabel *sign = isSame ? withRole(label(u"="_s), "muted") : label(u"≠"_s, Type::Strong);
    sign->setAccessibleName(isSame ? Tr::tr("same") : Tr::tr("differs"));
    sign->setToolTip(sign->accessibleName());
    return sign;
}

QGridLayout *grid()
{
    auto *layout = new QGridLayout;
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(space::l);
    layout->setVerticalSpacing(space::xs + 1);
    return layout;
}

using Characters = std::u32string_view;

QString escaped(Characters text)
{
    return QString::fromUcs4(text.data(), qsizetype(text.size())).toHtmlEscaped();
}

QString highlighted(Characters text)
{
    // The translucent amber suits both themes.
    return u"<b style='background-color:#66f5b232'>%1</b>"_s.arg(escaped(text));
}

/// Leaves plain what the two share at either end, and then the longest run that they share in between.
QString marked(Characters text, Characters other)
{
    constexpr size_t shortestRun = 3;
    constexpr size_t longestSearch = 80;
    const size_t head = std::ranges::mismatch(text, other).in1 - text.begin();
    const QString start = escaped(text.substr(0, head));
    text.remove_prefix(head);
    other.remove_prefix(head);
    const size_t tail =
        std::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend()).first - text.rbegin();
    const QString end = escaped(text.substr(text.size() - tail));
    text.remove_suffix(tail);
    other.remove_suffix(tail);

    const bool searchable = qMax(text.size(), other.size()) <= longestSearch;
    for (size_t length = searchable ? text.size() : 0; length >= shortestRun; --length) {
        for (size_t here = 0; here + length <= text.size(); ++here) {
            if (const size_t there = other.find(text.substr(here, length)); there != Characters::npos)
                return start + marked(text.substr(0, here), other.substr(0, there)) +
                       marked(text.substr(here), other.substr(there)) + end;
        }
    }
    return text.empty() ? start + end : start + highlighted(text) + end;
}

} // namespace

QString withDifferenceMarked(const QString &text, const QString &other)
{
    return u"<span style='white-space:pre-wrap'>%1</span>"_s.arg(
        marked(text.toStdU32String(), other.toStdU32String()));
}

QString withDifferenceMarked(const BankAccount &account, const BankAccount &other)
{
    const std::u32string text = account.inGroups().toStdU32String();
    const std::u32string against = (other.isEmpty() ? account : other).inGroups().toStdU32String();
    if (!account.isIban() || !other.isIban())
        return marked(text, against);
    // Two IBANs are read one above the other, place by place.
    QString html;
    for (size_t place = 0; place < text.size(); ++place) {
        const Characters one(&text[place], 1);
        html += text[place] == U' ' || (place < against.size() && text[place] == against[place])
                    ? escaped(one)
                    : highlighted(one);
    }
    return html;
}

QWidget *factsOf(const Payment &payment)
{
    QGridLayout *layout = grid();
    layout->setColumnStretch(1, 1);
    for (const Fact &fact : detailsOf(payment)) {
        if (fact.value.isEmpty())
            continue;
        const int line = layout->rowCount();
        layout->addWidget(withRole(label(fact.title), "muted"), line, 0, Qt::AlignTop);
        layout->addWidget(paragraph(fact.value), line, 1);
    }
    return widgetOf(layout);
}

QBoxLayout *changesOf(const ChangedValues &changed)
{
    const auto orNone = [](const QString &value) { return value.isEmpty() ? Tr::tr("None") : value; };
    QGridLayout *layout = grid();
    layout->setColumnStretch(1, 1);
    for (const auto &[field, change] : changed.asKeyValueRange()) {
        const int line = layout->rowCount();
        layout->addWidget(withRole(label(titleOfField(field)), "muted"), line, 0, Qt::AlignTop);
        layout->addWidget(
            paragraph(change == Change()
                          ? Tr::tr("differs")
                          : Tr::tr("%1, and was %2").arg(orNone(change.after), orNone(change.before))),
            line, 1);
    }
    return column({label(Tr::tr("The corrected file changed this line"), Type::Strong), layout}, space::xs);
}

QWidget *comparisonOf(const PaymentRecord &record, const QString &title, const PaymentRecord &other,
                      const QString &otherTitle)
{
    QGridLayout *layout = grid();
    layout->setColumnStretch(1, 1);
    layout->setColumnStretch(2, 1);
    layout->setHorizontalSpacing(space::s);
    layout->addWidget(paragraph(title, Type::Strong), 0, 1, Qt::AlignTop);
    layout->addLayout(
        column({paragraph(otherTitle, Type::Strong), row({chipView(chipOf(other)), Stretch()})}, space::xs),
        0, 2, 1, 2);
    layout->addWidget(hairline(), 1, 0, 1, 4);

    const QList<Fact> ours = allFactsOf(record.payment);
    const QList<Fact> theirs = allFactsOf(other.payment);
    for (qsizetype i = 0; i < ours.size(); ++i) {
        if (ours[i].value.isEmpty() && theirs[i].value.isEmpty())
            continue;
        const int line = layout->rowCount();
        layout->addWidget(withRole(label(ours[i].title), "muted"), line, 0, Qt::AlignTop);
        layout->addWidget(comparedValue(ours[i], theirs[i]), line, 1);
        layout->addWidget(comparedValue(theirs[i], ours[i]), line, 2);
        layout->addWidget(signOfComparison(ours[i].value == theirs[i].value), line, 3,
                          Qt::AlignRight | Qt::AlignTop);
    }
    QWidget *comparison = named(widgetOf(layout), "comparison");
    // The two sides get equal room, whatever their texts would like.
    for (QLabel *text : comparison->findChildren<QLabel *>()) {
        QSizePolicy policy = text->sizePolicy();
        policy.setHorizontalPolicy(text->wordWrap() ? QSizePolicy::Ignored : policy.horizontalPolicy());
        text->setSizePolicy(policy);
    }
    return comparison;
}

} // namespace countersign::ui
