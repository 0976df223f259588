#pragma once

#include "core/matching/Viewpoint.h"
#include <unordered_map>

namespace countersign::matching {

/// Decides which vendor a name and a number mean, for the checks, the register and the agents alike.
///
/// The ERP's number decides where it is known. Otherwise the name does, whatever its letter case, accents and
/// legal form, and however a bank's file has spelt or cut it.
class VendorResolver
{
public:
    struct Identity {
        VendorId id = 0;
        /// The vendors with numbers that a name without one could mean, if there are several.
        QList<VendorId> namesakes;
        /// The first master, history, or an approved payment to an account has this name for this vendor.
        bool isEstablished = false;

        QList<VendorId> all() const { return QList{id} + namesakes; }
    };

    VendorResolver(const VendorRecords &records, std::span<const VendorSlice> payments,
                   const Viewpoint &viewpoint);

    VendorId idOf(const PayeeKeys &payee) const;
    Identity identify(const PayeeKeys &payee) const;
    /// The same for vendors that any line links by a name or a number. Their payments are searched together
    /// for duplicates, so that neither a second number nor a new name hides one.
    VendorId familyOf(const PayeeKeys &payee) const;

private:
    /// How far the source of a name can be believed.
    enum class Word { None, Hearsay, Established };

    struct Name {
        /// The numbers that have it, by the best word that there is of any.
        QList<quint64> numbers;
        Word ofNumbers = Word::None;
        Word word = Word::None;
        /// The longer names whose start it is, if it may have been cut.
        QList<quint64> wholeNames;
    };

    struct Number {
        Word word = Word::None;
        bool hasNameInMaster = false;
        bool isPlaceholderInMaster = false;
        /// One for each of a few unlike names that it came with.
        QList<quint32> wordBits;
    };

    struct Mention;

    void noteSpellingAndNumber(const Mention &mention);
    void learn(const Mention &mention);
    void linkCutNames(const std::vector<Mention> &mentions);
    void join(quint64 one, quint64 other);
    quint64 nameOf(const PayeeKeys &payee) const { return m_speltNames.value(payee.name, payee.name); }
    /// Zero for a number that stands for many payees, as an ERP's one-time vendor does.
    quint64 numberOf(const PayeeKeys &payee) const;
    /// At least one.
    QList<VendorId> bearersOf(quint64 name) const;
    VendorId afterMergers(VendorId id) const;

    QHash<quint64, quint64> m_speltNames;
    std::unordered_map<quint64, Name> m_names;
    std::unordered_map<quint64, Number> m_numbers;
    QHash<VendorId, VendorId> m_mergedInto;
    QHash<quint64, quint64> m_families;
};

} // namespace countersign::matching
