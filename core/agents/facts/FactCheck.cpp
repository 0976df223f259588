#include "core/agents/facts/FactCheck.h"

#include "core/agents/facts/Citations.h"
#include "core/agents/facts/Statements.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace countersign::agents {

namespace {

/// Where a value stands in the answer.
struct Place {
    /// "$.lines[2].vendor", for the model.
    QString path = u"$"_s;
    /// "lines[].vendor", for the user.
    QString field;
    Json::json_pointer pointer = Json::json_pointer();

    Place operator/(const std::string &key) const
    {
        const QString name = QString::fromStdString(key);
        return {path + u'.' + name, field.isEmpty() ? name : field + u'.' + name, pointer / key};
    }
    Place at(std::size_t index) const
    {
        return {u"%1[%2]"_s.arg(path, QString::number(index)), field + "[]"_L1, pointer / index};
    }
};

/// The payments that a place may speak of.
struct Scope {
    Payments payments;
    /// It speaks of exactly these, so that they can be counted and added up.
    bool exact = false;
    /// What the object around it is about, if that is one payment or several that look alike.
    Payments about;
};

struct Statement {
    FieldName name;
    std::string key;
    const Json *value = nullptr;
};

class FactChecker
{
    using enum FieldName::Meaning;

public:
    explicit FactChecker(const Facts &facts) : m_facts(facts)
    {
        for (const PaymentRecord &record : facts.payments)
            m_all += &record;
    }

    FactCheck run(const Json &answer)
    {
        const FieldName top{.meaning = Plain, .listsAll = answer.is_array()};
        Scope scope{m_all, m_facts.subject == 0, m_all};
        scope.about.removeIf([this](const PaymentRecord *record) { return record->id != m_facts.subject; });
        check(answer, top, scope, Place());
        m_result.fields.checked.removeIf(
            [&](const QString &field) { return m_result.fields.unchecked.contains(field); });
        return m_result;
    }

private:
    void check(const Json &value, const FieldName &name, const Scope &outer, const Place &place)
    {
        if (!value.is_structured())
            return checkScalar(value, name, outer, place);
        const Scope scope{selectedBy(name, outer.payments),
                          outer.exact && name.meaning != Unknown && name.meaning != Citation};
        if (value.is_array())
            return checkList(value, name, scope, place);
        const QList<Statement> statements = statementsIn(value, name);
        // "details", "vendor" and "amount" go on about the same payment, but "original" is another.
        const bool goesOn = !outer.about.isEmpty() && !name.listsAll &&
                            (name.meaning == Plain || name.meaning == Vendor || name.meaning == Amount);
        if (goesOn && identifies(statements, true))
            checkRest(value, statements, {m_all, false, narrow(outer.about, statements, place, false)},
                      place);
        else if (goesOn)
            checkRest(value, {}, outer, place);
        else if (!place.field.isEmpty() && identifies(statements, name.aboutPayments && !scope.exact))
            checkRest(value, statements, {m_all, false, narrow(scope.payments, statements, place, true)},
                      place);
        else
            checkGroup(value, scope, place, name, false);
    }

    /// The fields that say which payment, or which payments, the object is about.
    QList<Statement> statementsIn(const Json &object, const FieldName &holder) const
    {
        QList<Statement> statements;
        for (const auto &[key, value] : object.items()) {
            FieldName name = FieldName::of(QString::fromStdString(key));
            if (name.meaning == Name && holder.meaning == Vendor)
                name.meaning = Vendor;
            if (key == "value" && holder.meaning == Amount)
                name.meaning = Amount;
            if (name.meaning == Plain && name.status && value.is_boolean())
                name.meaning = Verdict;
            // In a list of payments, a total is the amount.
            if ((name.meaning == Total || name.meaning == Sum) && holder.listsAll && !name.aboutPayments &&
                !object.contains("amount"))
                name.meaning = Amount;
            const bool isAdvice = name.meaning == Verdict && m_facts.subject != 0;
            const bool isQualified = name.listsGroups && value.is_structured();
            if (name.meaning < Count && name.meaning != Name && !isAdvice && !isQualified &&
                (!name.status || name.meaning == Verdict) && isComparable(name, value))
                statements.append({name, key, &value});
        }
        // The id of an entry in a list of vendors or findings is not a payment's.
        if (holder.listsGroups || !has(statements, {Amount}))
            statements.removeIf([](const Statement &one) { return one.name.meaning == Id; });
        std::ranges::stable_sort(statements, {}, [](const Statement &one) { return one.name.meaning; });
        return statements;
    }

    static bool has(const QList<Statement> &statements, const QList<FieldName::Meaning> &meanings)
    {
        return std::ranges::any_of(statements,
                                   [&](const Statement &one) { return meanings.contains(one.name.meaning); });
    }

    /// An amount alone may be a limit or an exposure, unless its place says that it is a payment's.
    static bool identifies(const QList<Statement> &statements, bool aboutPayments)
    {
        return has(statements, {Payment, Vendor}) || (aboutPayments && has(statements, {Amount, Reference}));
    }

    /// The candidates of which all the statements are true. With `maySum`, an amount may be their sum.
    Payments narrow(Payments candidates, const QList<Statement> &statements, const Place &place, bool maySum)
    {
        for (const auto &[name, key, value] : statements) {
            note(place / key, true);
            if (name.meaning == Payment || name.meaning == Id)
                cite(wholeNumberIn(*value).value_or(0));
            Payments agreeing;
            for (const PaymentRecord *record : std::as_const(candidates)) {
                if (isTrueOf(*record, name, *value))
                    agreeing += record;
            }
            const std::optional<Money> sum =
                maySum && name.meaning == Amount && !candidates.isEmpty() ? sumOf(candidates) : std::nullopt;
            if (!agreeing.isEmpty())
                candidates = agreeing;
            else if (!sum || !statesAmount(*value, *sum, name.inMinorUnits))
                differ(place / key, *value, alternatives(candidates, name));
        }
        return candidates;
    }

    static QString alternatives(const Payments &candidates, const FieldName &name)
    {
        constexpr qsizetype mostNamed = 3;
        QStringList values;
        for (qsizetype next = 0; next < candidates.size() && values.size() <= mostNamed; ++next) {
            values += toText(recordedFor(*candidates[next], name));
            values.removeDuplicates();
        }
        return values.isEmpty() || values.size() > mostNamed ? u"no such payment for this place"_s
                                                             : values.join(" or "_L1);
    }

    /// An object that stands for several payments. In a list, it has to say which.
    void checkGroup(const Json &object, Scope scope, const Place &place, const FieldName &holder, bool inList)
    {
        QList<Statement> statements = statementsIn(object, holder);
        const bool isTop = place.field.isEmpty();
        statements.removeIf([&](const Statement &one) {
            const bool selects = one.name.meaning == Vendor ||
                                 (one.name.meaning == Currency && scope.exact) ||
                                 (one.name.meaning == Status && inList && scope.exact);
            return !selects;
        });
        // A group may be empty: "held", 0.
        const bool named = has(statements, {Vendor});
        Payments selected =
            named || isTop ? narrow(scope.payments, statements, place, false) : scope.payments;
        for (const Statement &one : named || isTop ? QList<Statement>() : statements) {
            note(place / one.key, true);
            selected.removeIf([&](const auto *record) { return !isTrueOf(*record, one.name, *one.value); });
        }
        scope.payments = isTop ? scope.payments : selected;
        scope.exact = scope.exact && (!inList || !statements.isEmpty());
        checkRest(object, statements, scope, place, holder.meaning == Vendor && !inList && !named);
    }

    void checkRest(const Json &object, const QList<Statement> &done, const Scope &scope, const Place &place,
                   bool keysMayBeVendors = false)
    {
        for (const auto &item : object.items()) {
            if (std::ranges::find(done, item.key(), &Statement::key) != done.end())
                continue;
            const QString key = QString::fromStdString(item.key());
            Payments ofVendor = keysMayBeVendors ? scope.payments : Payments();
            ofVendor.removeIf([&](const PaymentRecord *record) { return record->payment.vendor != key; });
            if (ofVendor.isEmpty())
                check(item.value(), FieldName::of(key), scope, place / item.key());
            else
                check(item.value(), {.meaning = Total}, {ofVendor, scope.exact}, place / item.key());
        }
    }

    void checkList(const Json &list, const FieldName &name, const Scope &scope, const Place &place)
    {
        const bool isJoined = m_facts.subject == 0 && !place.field.contains(u'[');
        Payments left = scope.payments;
        if (isJoined && !m_facts.part.isEmpty())
            left.removeIf([&](const PaymentRecord *record) { return !m_facts.part.contains(record->id); });
        const qsizetype expected = left.size();
        bool ofPayments = true;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const bool isPayment = checkEntry(list[index], name, scope, place.at(index), left);
            ofPayments = ofPayments && isPayment;
        }
        // Whatever its name, a list that has every payment once is a full one.
        const bool hasAll = isJoined && expected > 0 && left.isEmpty() && std::ssize(list) == expected;
        const bool isFull = ofPayments && (hasAll || (name.listsAll && scope.exact));
        if (isFull && std::ssize(list) != expected)
            m_result.differences += u"%1 has %2 entries, but must have one for each of %3 payments."_s.arg(
                place.path, QString::number(list.size()), QString::number(expected));
        if (isFull && isJoined)
            m_result.fullLists += QString::fromStdString(place.pointer.to_string());
        if (isFull || list.empty() || list.front().is_object())
            note(place, isFull);
    }

    /// Whether the entry stands for one payment, which it then takes out of `left`.
    bool checkEntry(const Json &entry, const FieldName &list, const Scope &scope, const Place &place,
                    Payments &left)
    {
        if (!entry.is_object()) {
            const bool repeatsName = list.meaning == Vendor || list.meaning == Citation;
            check(entry, repeatsName ? list : FieldName(), {scope.payments}, place);
            return false;
        }
        QList<Statement> statements = statementsIn(entry, list);
        bool counts = false;
        for (const auto &item : entry.items())
            counts = counts || FieldName::of(QString::fromStdString(item.key())).meaning == Count;
        const bool isOne = has(statements, {Payment}) || (!list.listsGroups && !counts);
        if (!isOne || !identifies(statements, list.aboutPayments || list.listsAll)) {
            checkGroup(entry, scope, place, list, true);
            return false;
        }
        const bool once = list.listsAll && scope.exact;
        const Payments matches = narrow(once ? left : scope.payments, statements, place, !once);
        if (const auto match = std::ranges::find_first_of(left, matches); match != left.end())
            left.erase(match);
        checkRest(entry, statements, {m_all, false, matches}, place);
        return true;
    }

    void checkScalar(const Json &value, FieldName name, const Scope &scope, const Place &place)
    {
        if (name.meaning == Plain && (name.listsAll || name.currency))
            name.meaning = Total;
        const bool isFigure = name.meaning == Amount || (name.meaning >= Count && name.meaning <= Total);
        if (isComparable(name, value)) {
            if (name.meaning == Citation || name.meaning == Payment) {
                cite(wholeNumberIn(value).value_or(0));
                return note(place, true);
            }
            if (name.meaning == Vendor && !name.status) {
                const bool known = std::ranges::any_of(
                    scope.payments, [&](const PaymentRecord *one) { return isTrueOf(*one, name, value); });
                if (!known)
                    differ(place, value, alternatives(scope.payments, name));
                return note(place, true);
            }
            if (name.meaning == Batch && m_facts.subject == 0 && !m_all.isEmpty()) {
                if (wholeNumberIn(value) != m_all.first()->batch)
                    differ(place, value, QString::number(m_all.first()->batch));
                return note(place, true);
            }
            if (isFigure && scope.exact)
                return checkFigure(value, name, selectedBy(name, scope.payments), place);
        }
        for (const PaymentId id :
             citationsIn(value.is_string() ? value.get<QString>() : QString(), m_facts.payments))
            cite(id);
        if (!value.is_null())
            note(place, false);
    }

    void checkFigure(const Json &value, const FieldName &name, const Payments &payments, const Place &place)
    {
        const std::optional<Money> sum = sumOf(payments);
        const bool mayCount = name.meaning == Count || name.meaning == Total;
        const bool isTrue = (mayCount && wholeNumberIn(value) == payments.size()) ||
                            (name.meaning != Count && sum && statesAmount(value, *sum, name.inMinorUnits));
        // No sum of several currencies is true, but the schema may ask for one at a rate that we do not know.
        if (!isTrue && !sum && name.meaning != Count && !name.aboutPayments)
            return note(place, false);
        note(place, true);
        if (isTrue)
            return;
        QStringList recorded;
        if (mayCount)
            recorded += u"a count of %1"_s.arg(payments.size());
        if (name.meaning != Count && sum)
            recorded +=
                "a sum of "_L1 + (name.inMinorUnits ? QString::number(sum->minorUnits) : sum->toDecimal());
        differ(place, value, recorded.isEmpty() ? u"several currencies"_s : recorded.join(" and "_L1));
    }

    void differ(const Place &place, const Json &value, const QString &recorded)
    {
        m_result.differences +=
            u"%1 is %2, but the ledger has %3."_s.arg(place.path, toText(value).left(200), recorded);
    }

    void note(const Place &place, bool checked)
    {
        QStringList &fields = checked ? m_result.fields.checked : m_result.fields.unchecked;
        if (!place.field.isEmpty() && !fields.contains(place.field))
            fields += place.field;
    }

    void cite(PaymentId id)
    {
        if (!m_result.cited.contains(id))
            m_result.cited += id;
    }

    const Facts &m_facts;
    Payments m_all;
    FactCheck m_result;
};

} // namespace

FactCheck checkFacts(const Json &answer, const Facts &facts)
{
    return FactChecker(facts).run(answer);
}

} // namespace countersign::agents
