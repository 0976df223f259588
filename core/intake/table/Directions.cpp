#include "core/intake/table/Directions.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

std::optional<DirectionWord> directionIn(const Cell &cell)
{
    static const auto words = [] {
        using enum DirectionWord::Strength;
        const std::initializer_list<std::pair<DirectionWord, QStringView>> lists{
            {{false, Mark}, u"d,dr,db,dbit,debit,s,soll,af,debet,cargo,debe,out,dare,debito,wn"},
            {{true, Mark}, u"c,cr,crdt,credit,h,haben,bij,abono,haber,in,k,kredit,avere,credito,ma"},
            {{false, Word},
             u"sent,send,withdrawal,outgoing,outflow,money out,paid "
             u"out,spent,spend,ausgang,belastung,ausgabe,gesendet,uit,uitgaand,sortie,envoye,salida,enviado,"
             u"uscita,addebito,saida,obciazenie,uttag"},
            {{true, Word},
             u"received,receive,deposit,incoming,inflow,money in,paid "
             u"in,income,eingang,gutschrift,einnahme,empfangen,inkomend,ontvangen,entree,recu,entrada,"
             u"recibido,ingreso,entrata,accredito,uznanie,insattning"},
            {{false, Hint},
             u"payment,purchase,fee,charge,expense,zahlung,lastschrift,paiement,pago,betaling"},
            {{true, Hint}, u"refund,interest,erstattung,remboursement,reembolso"}};
        QHash<QString, DirectionWord> table;
        for (const auto &[meaning, list] : lists) {
            for (const QStringView word : list.split(u','))
                table.insert(word.toString(), meaning);
        }
        return table;
    }();
    const Plain plain(cell.text);
    if (plain.view() == u"+" || plain.view() == u"-")
        return DirectionWord{plain.view() == u"+"};
    const auto found = words.find(wordsOf(plain.view()));
    return found == words.end() ? std::nullopt : std::optional(*found);
}

} // namespace countersign::intake
