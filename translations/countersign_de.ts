<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>%1 + %2</source>
        <comment>plus</comment>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>an alias of %1</source>
        <comment>listed_alias_of</comment>
        <translation>ein Aliasname von %1</translation>
    </message>
    <message>
        <source>programme: %1</source>
        <comment>listed_programme</comment>
        <translation>Programm: %1</translation>
    </message>
    <message>
        <source>type: %1</source>
        <comment>listed_type</comment>
        <translation>Art: %1</translation>
    </message>
    <message>
        <source>country: %1</source>
        <comment>listed_country</comment>
        <translation>Land: %1</translation>
    </message>
</context>
<context>
    <name>countersign::Message</name>
    <message>
        <source>%1 has never been paid to this account; the payment of %2 went to another</source>
        <comment>account_never_paid</comment>
        <translation>An %1 wurde noch nie auf dieses Konto gezahlt; die Zahlung vom %2 ging auf ein anderes</translation>
    </message>
    <message>
        <source>An earlier line pays %1 to another account</source>
        <comment>account_differs_from_line</comment>
        <translation>Eine frühere Zeile zahlt an %1 auf ein anderes Konto</translation>
    </message>
    <message>
        <source>The check digits of the IBAN are wrong</source>
        <comment>iban_check_digits</comment>
        <translation>Die Prüfziffern der IBAN sind falsch</translation>
    </message>
    <message>
        <source>The check digits of the routing number are wrong</source>
        <comment>routing_check_digits</comment>
        <translation>Die Prüfziffern der Routing-Nummer sind falsch</translation>
    </message>
    <message>
        <source>%1 (marked as expected by %2 until %3)</source>
        <comment>marked_as_expected</comment>
        <translation>%1 (von %2 bis %3 als erwartet markiert)</translation>
    </message>
    <message>
        <source>The check for new vendors was skipped: there is no payment history yet.</source>
        <comment>no_history</comment>
        <translation>Die Kontrolle auf neue Kreditoren wurde übersprungen: Es gibt noch keine Zahlungshistorie.</translation>
    </message>
    <message>
        <source>Vendors were not screened: no sanctions list is loaded.</source>
        <comment>no_sanctions_list</comment>
        <translation>Die Kreditoren wurden nicht abgeglichen: Es ist keine Sanktionsliste geladen.</translation>
    </message>
    <message>
        <source>Duplicate payment to %1 for %2 on %3</source>
        <comment>duplicate</comment>
        <translation>Dublette der Zahlung an %1 über %2 vom %3</translation>
    </message>
    <message>
        <source>%1, but is usual for this vendor</source>
        <comment>usual_for_vendor</comment>
        <translation>%1, ist für diesen Kreditor aber üblich</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <comment>over_limit</comment>
        <translation>%1 liegt über dem Limit von %2</translation>
    </message>
    <message>
        <source>%1 is exactly at the limit of %2</source>
        <comment>at_limit</comment>
        <translation>%1 entspricht genau dem Limit von %2</translation>
    </message>
    <message>
        <source>%1 is just under the limit of %2</source>
        <comment>near_limit</comment>
        <translation>%1 liegt knapp unter dem Limit von %2</translation>
    </message>
    <message>
        <source>Above %1, someone other than whoever brought the batch must approve</source>
        <comment>second_approval</comment>
        <translation>Über %1 muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>%1 is a round amount</source>
        <comment>round_amount</comment>
        <translation>%1 ist ein runder Betrag</translation>
    </message>
    <message>
        <source>%1 is a Saturday</source>
        <comment>saturday</comment>
        <translation>Der %1 ist ein Samstag</translation>
    </message>
    <message>
        <source>%1 is a Sunday</source>
        <comment>sunday</comment>
        <translation>Der %1 ist ein Sonntag</translation>
    </message>
    <message>
        <source>%1 matches the listed name “%2” (%3)</source>
        <comment>listed_name</comment>
        <translation>%1 stimmt mit dem gelisteten Namen „%2“ überein (%3)</translation>
    </message>
    <message>
        <source>%1 closely resembles the listed name “%2” (%3)</source>
        <comment>resembles_listed_name</comment>
        <translation>%1 ähnelt stark dem gelisteten Namen „%2“ (%3)</translation>
    </message>
    <message>
        <source>%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5</source>
        <comment>split</comment>
        <translation>%1 Zahlungen an %2 um den %3 bleiben einzeln im Limit von %4, ergeben zusammen aber %5</translation>
    </message>
    <message>
        <source>%1 is %2 times the largest of %3 earlier payments to this vendor, %4</source>
        <comment>unusual_amount</comment>
        <translation>%1 ist das %2-Fache der höchsten von %3 früheren Zahlungen an diesen Kreditor (%4)</translation>
    </message>
    <message>
        <source>%1 has never been paid before</source>
        <comment>new_vendor</comment>
        <translation>An %1 wurde noch nie gezahlt</translation>
    </message>
    <message>
        <source>The memo “%1” presses for haste</source>
        <comment>memo_haste</comment>
        <translation>Der Verwendungszweck „%1“ drängt zur Eile</translation>
    </message>
    <message>
        <source>The memo “%1” asks for secrecy</source>
        <comment>memo_secrecy</comment>
        <translation>Der Verwendungszweck „%1“ verlangt Geheimhaltung</translation>
    </message>
    <message>
        <source>The memo “%1” does not say what the payment is for</source>
        <comment>memo_vague</comment>
        <translation>Der Verwendungszweck „%1“ sagt nicht, wofür gezahlt wird</translation>
    </message>
    <message>
        <source>There is no memo, though most lines have one</source>
        <comment>memo_missing</comment>
        <translation>Der Verwendungszweck fehlt, obwohl die meisten Zeilen einen haben</translation>
    </message>
    <message>
        <source>This says neither debit nor credit.</source>
        <comment>no_direction</comment>
        <translation>Hier steht weder Soll noch Haben.</translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <comment>no_amount</comment>
        <translation>Der Betrag fehlt.</translation>
    </message>
    <message>
        <source>This is not an amount.</source>
        <comment>not_an_amount</comment>
        <translation>Das ist kein Betrag.</translation>
    </message>
    <message>
        <source>This is not an ISO 4217 currency code.</source>
        <comment>not_a_currency</comment>
        <translation>Das ist kein Währungscode nach ISO 4217.</translation>
    </message>
    <message>
        <source>The date is missing.</source>
        <comment>no_date</comment>
        <translation>Das Datum fehlt.</translation>
    </message>
    <message>
        <source>This is not a date.</source>
        <comment>not_a_date</comment>
        <translation>Das ist kein Datum.</translation>
    </message>
    <message>
        <source>The batch&apos;s effective date is not a date.</source>
        <comment>bad_effective_date</comment>
        <translation>Das Ausführungsdatum des Zahllaufs ist kein Datum.</translation>
    </message>
    <message>
        <source>The vendor is missing.</source>
        <comment>no_vendor</comment>
        <translation>Der Kreditor fehlt.</translation>
    </message>
    <message>
        <source>The payment has more than one %1.</source>
        <comment>repeated_element</comment>
        <translation>Die Zahlung enthält %1 mehr als einmal.</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <comment>not_an_object</comment>
        <translation>Das ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The key “%1” is there twice.</source>
        <comment>repeated_key</comment>
        <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The line is not valid JSON.</source>
        <comment>not_json</comment>
        <translation>Die Zeile ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>A stray quote seems to join lines %1 to %2.</source>
        <comment>stray_quote</comment>
        <translation>Ein überzähliges Anführungszeichen scheint die Zeilen %1 bis %2 zu verbinden.</translation>
    </message>
    <message>
        <source>“%1” says “%2”, so the row is not read as a payment.</source>
        <comment>row_not_paid</comment>
        <translation>In „%1“ steht „%2“, daher wird die Zeile nicht als Zahlung gelesen.</translation>
    </message>
    <message>
        <source>The vendor is a spreadsheet&apos;s error value.</source>
        <comment>vendor_is_error</comment>
        <translation>Der Kreditor ist ein Fehlerwert einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>The row is not split like the others. It seems to use another separator.</source>
        <comment>other_separator</comment>
        <translation>Die Zeile ist anders aufgeteilt als die übrigen. Sie scheint ein anderes Trennzeichen zu verwenden.</translation>
    </message>
    <message>
        <source>A comma without quotes seems to split the amount in two.</source>
        <comment>split_amount</comment>
        <translation>Ein Komma ohne Anführungszeichen scheint den Betrag zu teilen.</translation>
    </message>
    <message>
        <source>The row has more cells than the table has columns. A value may need quotes.</source>
        <comment>too_many_cells</comment>
        <translation>Die Zeile hat mehr Zellen als die Tabelle Spalten. Vielleicht fehlen bei einem Wert Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row is a credit note, but its amount is written like a payment&apos;s.</source>
        <comment>unsigned_credit_note</comment>
        <translation>Die Zeile ist eine Gutschrift, ihr Betrag ist aber wie der einer Zahlung geschrieben.</translation>
    </message>
    <message>
        <source>The sign stands for several currencies. Say which one is meant.</source>
        <comment>ambiguous_sign</comment>
        <translation>Das Zeichen steht für mehrere Währungen. Geben Sie an, welche gemeint ist.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the row&apos;s currency is %2.</source>
        <comment>currencies_disagree</comment>
        <translation>Der Betrag lautet auf %1, die Währung der Zeile ist aber %2.</translation>
    </message>
    <message>
        <source>The debit and the credit are in different currencies.</source>
        <comment>debit_credit_currencies</comment>
        <translation>Soll und Haben lauten auf verschiedene Währungen.</translation>
    </message>
    <message>
        <source>The debit less the credit is larger than the limit.</source>
        <comment>net_too_large</comment>
        <translation>Soll abzüglich Haben übersteigt die Obergrenze.</translation>
    </message>
    <message>
        <source>There is no such day in the column&apos;s order, %1.</source>
        <comment>no_such_day_in_order</comment>
        <translation>In der Datumsreihenfolge der Spalte (%1) gibt es diesen Tag nicht.</translation>
    </message>
    <message>
        <source>There is no such day.</source>
        <comment>no_such_day</comment>
        <translation>Diesen Tag gibt es nicht.</translation>
    </message>
    <message>
        <source>This looks like a payment, but stands above the header.</source>
        <comment>above_header</comment>
        <translation>Das sieht wie eine Zahlung aus, steht aber über der Kopfzeile.</translation>
    </message>
    <message>
        <source>The row belongs to a second table, whose header on line %1 has other columns.</source>
        <comment>second_table</comment>
        <translation>Die Zeile gehört zu einer zweiten Tabelle, deren Kopfzeile in Zeile %1 andere Spalten hat.</translation>
    </message>
    <message>
        <source>This could be a vendor, or the total of the rows above.</source>
        <comment>vendor_or_total</comment>
        <translation>Das könnte ein Kreditor sein oder die Summe der Zeilen darüber.</translation>
    </message>
    <message>
        <source>“%1” is not an amount.</source>
        <comment>words_not_an_amount</comment>
        <translation>„%1“ ist kein Betrag.</translation>
    </message>
    <message>
        <source>The sign in “%1” stands for several currencies.</source>
        <comment>words_ambiguous_sign</comment>
        <translation>Das Zeichen in „%1“ steht für mehrere Währungen.</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator.</source>
        <comment>words_ambiguous_decimal</comment>
        <translation>„%1“ kann ein Dezimal- oder ein Tausendertrennzeichen enthalten.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <comment>words_not_a_date</comment>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first.</source>
        <comment>words_ambiguous_date</comment>
        <translation>In „%1“ kann der Tag oder der Monat zuerst stehen.</translation>
    </message>
    <message>
        <source>The line gives the %1 twice.</source>
        <comment>line_repeats_field</comment>
        <translation>Die Zeile gibt das Feld „%1“ zweimal an.</translation>
    </message>
    <message>
        <source>The line gives no amount.</source>
        <comment>line_no_amount</comment>
        <translation>Die Zeile nennt keinen Betrag.</translation>
    </message>
    <message>
        <source>The line gives more than one amount.</source>
        <comment>line_several_amounts</comment>
        <translation>Die Zeile nennt mehr als einen Betrag.</translation>
    </message>
    <message>
        <source>The words after the amount may change it.</source>
        <comment>words_after_amount</comment>
        <translation>Die Wörter nach dem Betrag könnten ihn verändern.</translation>
    </message>
    <message>
        <source>It is not clear where the payee&apos;s name ends.</source>
        <comment>payee_end_unclear</comment>
        <translation>Es ist unklar, wo der Name des Empfängers endet.</translation>
    </message>
    <message>
        <source>The line names no payee.</source>
        <comment>line_no_payee</comment>
        <translation>Die Zeile nennt keinen Empfänger.</translation>
    </message>
    <message>
        <source>It is not clear who is to be paid.</source>
        <comment>payee_unclear</comment>
        <translation>Es ist unklar, an wen gezahlt werden soll.</translation>
    </message>
    <message>
        <source>The line gives more than one payment.</source>
        <comment>line_several_payments</comment>
        <translation>Die Zeile nennt mehr als eine Zahlung.</translation>
    </message>
    <message>
        <source>The line does not give one payee and one amount.</source>
        <comment>line_unclear</comment>
        <translation>Die Zeile nennt nicht genau einen Empfänger und einen Betrag.</translation>
    </message>
    <message>
        <source>The line is too long to be one payment.</source>
        <comment>line_too_long</comment>
        <translation>Die Zeile ist zu lang für eine einzelne Zahlung.</translation>
    </message>
    <message>
        <source>The line stands under “%1”, so it is not read as a payment.</source>
        <comment>line_under_withdrawal</comment>
        <translation>Die Zeile steht unter „%1“ und wird daher nicht als Zahlung gelesen.</translation>
    </message>
    <message>
        <source>The line says “%1”, so it is not read as a payment.</source>
        <comment>line_withdrawn</comment>
        <translation>Die Zeile enthält „%1“ und wird daher nicht als Zahlung gelesen.</translation>
    </message>
    <message>
        <source>This is not a number with “%1” as its decimal mark.</source>
        <comment>wrong_decimal_mark</comment>
        <translation>Das ist keine Zahl mit „%1“ als Dezimaltrennzeichen.</translation>
    </message>
    <message>
        <source>This amount has more decimals than %1 has.</source>
        <comment>too_many_decimals</comment>
        <translation>Dieser Betrag hat mehr Nachkommastellen, als %1 vorsieht.</translation>
    </message>
    <message>
        <source>This amount is larger than the limit of %1.</source>
        <comment>amount_too_large</comment>
        <translation>Dieser Betrag übersteigt die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>What %1 sent is not a reply of the %2 API. Check the base URL.</source>
        <comment>model_malformed_reply</comment>
        <translation>Was %1 gesendet hat, ist keine Antwort der %2-API. Prüfen Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>The model gave no valid answer in 1 attempt. %1</source>
        <comment>model_invalid_once</comment>
        <translation>Das Modell gab in 1 Versuch keine gültige Antwort. %1</translation>
    </message>
    <message>
        <source>The model gave no valid answer in %1 attempts. %2</source>
        <comment>model_invalid</comment>
        <translation>Das Modell gab in %1 Versuchen keine gültige Antwort. %2</translation>
    </message>
    <message>
        <source>The model refused to answer: %1</source>
        <comment>model_refused</comment>
        <translation>Das Modell hat die Antwort verweigert: %1</translation>
    </message>
    <message>
        <source>The model kept calling tools and gave no answer.</source>
        <comment>model_too_many_turns</comment>
        <translation>Das Modell rief immer wieder Werkzeuge auf und gab keine Antwort.</translation>
    </message>
    <message>
        <source>The request to the model was cancelled.</source>
        <comment>model_cancelled</comment>
        <translation>Die Anfrage an das Modell wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The quota or credit at %1 is used up (HTTP %2).</source>
        <comment>model_quota_spent</comment>
        <translation>Das Kontingent oder Guthaben bei %1 ist aufgebraucht (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 did not accept the API key (HTTP %2).</source>
        <comment>model_bad_key</comment>
        <translation>%1 hat den API-Schlüssel nicht akzeptiert (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests (HTTP %2).</source>
        <comment>model_rate_limited</comment>
        <translation>%1 drosselt die Anfragen (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere (HTTP %2), and the key does not follow redirects. Correct the base URL.</source>
        <comment>model_redirect</comment>
        <translation>%1 leitet um (HTTP %2), und der Schlüssel wird bei Umleitungen nicht mitgesendet. Korrigieren Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>%1 has no such model or address (HTTP %2).</source>
        <comment>model_not_found</comment>
        <translation>%1 kennt dieses Modell oder diese Adresse nicht (HTTP %2).</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request (HTTP %2).</source>
        <comment>model_filtered</comment>
        <translation>Der Inhaltsfilter bei %1 hat die Anfrage abgewiesen (HTTP %2).</translation>
    </message>
    <message>
        <source>The request is too long for the model at %1 (HTTP %2).</source>
        <comment>model_request_too_long</comment>
        <translation>Die Anfrage ist zu lang für das Modell bei %1 (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <comment>model_server_error</comment>
        <translation>Bei %1 ist ein Fehler aufgetreten (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <comment>model_bad_request</comment>
        <translation>%1 hat die Anfrage abgewiesen (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <comment>model_said</comment>
        <translation>%1 Meldung: %2</translation>
    </message>
    <message>
        <source>It closed the connection without an answer</source>
        <comment>model_hung_up</comment>
        <translation>Die Gegenstelle hat die Verbindung ohne Antwort geschlossen</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <comment>model_unreachable</comment>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <comment>model_timeout</comment>
        <translation>%1 hat nicht innerhalb von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than 4 MiB.</source>
        <comment>model_reply_too_large</comment>
        <translation>Die Antwort von %1 ist größer als 4 MiB.</translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <comment>model_unusable_key</comment>
        <translation>Der API-Schlüssel enthält ein Leerzeichen oder ein Zeichen, das in Schlüsseln nicht vorkommt.</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 under the reference %3</source>
        <comment>repeats_with_reference</comment>
        <translation>Wiederholte Zahlungen von %1 an %2 unter der Referenz %3</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 without a reference</source>
        <comment>repeats_without_reference</comment>
        <translation>Wiederholte Zahlungen von %1 an %2 ohne Referenz</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2 with the memo “%3”</source>
        <comment>payments_with_memo</comment>
        <translation>Zahlungen bis %1 an %2 mit dem Verwendungszweck „%3“</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2</source>
        <comment>payments_up_to</comment>
        <translation>Zahlungen bis %1 an %2</translation>
    </message>
    <message>
        <source>Passed all checks</source>
        <comment>passed</comment>
        <translation>Alle Kontrollen bestanden</translation>
    </message>
    <message>
        <source>The finance agent objects: %1</source>
        <comment>agent_objects</comment>
        <translation>Der Finanzagent hat Einwände: %1</translation>
    </message>
    <message>
        <source>the finance agent assessed it</source>
        <comment>agent_assessed</comment>
        <translation>vom Finanzagenten bewertet</translation>
    </message>
    <message>
        <source>Only the finance agent could read this line, so compare it with its source text</source>
        <comment>read_by_agent</comment>
        <translation>Nur der Finanzagent konnte diese Zeile lesen, vergleichen Sie sie daher mit dem Originaltext</translation>
    </message>
    <message>
        <source>checked again on overruling</source>
        <comment>rechecked_on_overruling</comment>
        <translation>beim Übersteuern erneut geprüft</translation>
    </message>
    <message>
        <source>the rules&apos; verdict was accepted without the model: %1</source>
        <comment>rules_accepted</comment>
        <translation>das Ergebnis der Regeln wurde ohne das Modell übernommen: %1</translation>
    </message>
    <message>
        <source>returned by the bank</source>
        <comment>fate_returned</comment>
        <translation>von der Bank zurückgegeben</translation>
    </message>
    <message>
        <source>line %1 of import %2 shows it on %3</source>
        <comment>shown_by_import</comment>
        <translation>Zeile %1 von Import %2 weist sie am %3 aus</translation>
    </message>
    <message>
        <source>import %1 was undone</source>
        <comment>import_undone</comment>
        <translation>Import %1 wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>taken out of history</source>
        <comment>fate_undone</comment>
        <translation>aus der Historie entfernt</translation>
    </message>
    <message>
        <source>checked again before release</source>
        <comment>rechecked_before_release</comment>
        <translation>vor der Freigabe erneut geprüft</translation>
    </message>
    <message>
        <source>The finance agent has not assessed this payment</source>
        <comment>not_assessed</comment>
        <translation>Der Finanzagent hat diese Zahlung nicht bewertet</translation>
    </message>
    <message>
        <source>replaced by a corrected file</source>
        <comment>replaced_by_correction</comment>
        <translation>durch eine korrigierte Datei ersetzt</translation>
    </message>
    <message>
        <source>Was rejected as a duplicate of the payment to %1 for %2 on %3, which has since been %4</source>
        <comment>original_is_gone</comment>
        <translation>Wurde als Dublette der Zahlung an %1 über %2 vom %3 abgelehnt, die inzwischen %4 wurde</translation>
    </message>
    <message>
        <source>its original was %1</source>
        <comment>original_was</comment>
        <translation>das Original wurde %1</translation>
    </message>
    <message>
        <source>checked again on reopening</source>
        <comment>rechecked_on_reopening</comment>
        <translation>beim Wiederöffnen erneut geprüft</translation>
    </message>
    <message>
        <source>The corrected file pays %1 to another account than was approved</source>
        <comment>corrected_account</comment>
        <translation>Die korrigierte Datei zahlt an %1 auf ein anderes als das genehmigte Konto</translation>
    </message>
    <message>
        <source>carried over from the batch that was replaced</source>
        <comment>carried_over</comment>
        <translation>aus dem ersetzten Zahllauf übernommen</translation>
    </message>
    <message>
        <source>No longer a certain duplicate, but was rejected as one: %1</source>
        <comment>no_longer_certain</comment>
        <translation>Keine sichere Dublette mehr, wurde aber als solche abgelehnt: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>fate_rejected</comment>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <comment>fate_withdrawn</comment>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>fate_replaced</comment>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>The decision was taken back</source>
        <comment>decision_taken_back</comment>
        <translation>Die Entscheidung wurde zurückgenommen</translation>
    </message>
    <message>
        <source>Characters of the vendor, reference or account could not be read</source>
        <comment>lost_characters</comment>
        <translation>Zeichen im Kreditor, in der Referenz oder im Konto waren nicht lesbar</translation>
    </message>
    <message>
        <source>The file says “%1”, which was not applied to the amounts</source>
        <comment>remark_not_applied</comment>
        <translation>In der Datei steht „%1“, was nicht auf die Beträge angewandt wurde</translation>
    </message>
    <message>
        <source>The file gives a total of %1, but its rows add up to %2</source>
        <comment>total_disagrees</comment>
        <translation>Die Datei nennt eine Summe von %1, ihre Zeilen ergeben aber %2</translation>
    </message>
    <message>
        <source>The file gives a count of %1, but holds %2</source>
        <comment>count_disagrees</comment>
        <translation>Die Datei nennt eine Anzahl von %1, enthält aber %2</translation>
    </message>
    <message>
        <source>The date %1 is many years from the time of this run</source>
        <comment>stray_date</comment>
        <translation>Das Datum %1 liegt viele Jahre von der Zeit dieses Zahllaufs entfernt</translation>
    </message>
    <message>
        <source>The invoice date %1 is many years from the time of this run</source>
        <comment>stray_invoice_date</comment>
        <translation>Das Rechnungsdatum %1 liegt viele Jahre von der Zeit dieses Zahllaufs entfernt</translation>
    </message>
    <message>
        <source>The amounts were taken from “%1”, but “%2” may be what is to be paid now</source>
        <comment>rival_amount_column</comment>
        <translation>Die Beträge stammen aus „%1“, aber „%2“ könnte der jetzt zu zahlende Betrag sein</translation>
    </message>
    <message>
        <source>The row is hidden in its workbook</source>
        <comment>hidden_row</comment>
        <translation>Die Zeile ist in ihrer Arbeitsmappe ausgeblendet</translation>
    </message>
    <message>
        <source>A formula in the row has no saved result that can be read</source>
        <comment>formula_without_result</comment>
        <translation>Eine Formel in der Zeile hat kein lesbares gespeichertes Ergebnis</translation>
    </message>
    <message>
        <source>The file seems to be cut off in this row</source>
        <comment>cut_off</comment>
        <translation>Die Datei scheint in dieser Zeile abgeschnitten zu sein</translation>
    </message>
    <message>
        <source>A spreadsheet would run “%1” in the bank&apos;s file as a formula</source>
        <comment>runs_as_formula</comment>
        <translation>Eine Tabellenkalkulation würde „%1“ in der Bankdatei als Formel ausführen</translation>
    </message>
    <message>
        <source>The row&apos;s formulas have no saved results that can be read.</source>
        <comment>only_formulas</comment>
        <translation>Die Formeln der Zeile haben keine lesbaren gespeicherten Ergebnisse.</translation>
    </message>
    <message>
        <source>The file gives “%1” twice</source>
        <comment>file_repeats</comment>
        <translation>Die Datei nennt „%1“ zweimal</translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden in its workbook</source>
        <comment>hidden_sheet</comment>
        <translation>Das Blatt „%1“ ist in seiner Arbeitsmappe ausgeblendet</translation>
    </message>
    <message>
        <source>The column “%1” is hidden in its workbook</source>
        <comment>hidden_column</comment>
        <translation>Die Spalte „%1“ ist in ihrer Arbeitsmappe ausgeblendet</translation>
    </message>
    <message>
        <source>The words “%1” were not understood in “%2”</source>
        <comment>words_not_understood</comment>
        <translation>Die Worte „%1“ wurden in „%2“ nicht verstanden</translation>
    </message>
    <message>
        <source>It is not certain that “%1” is all a name in “%2”</source>
        <comment>name_uncertain</comment>
        <translation>Es ist nicht sicher, dass „%1“ in „%2“ ganz ein Name ist</translation>
    </message>
    <message>
        <source>The date “%1” could have the day or the month first</source>
        <comment>date_order_uncertain</comment>
        <translation>Im Datum „%1“ könnte der Tag oder der Monat zuerst stehen</translation>
    </message>
    <message>
        <source>The line stands under “%1”, which was not understood</source>
        <comment>heading_not_understood</comment>
        <translation>Die Zeile steht unter „%1“, was nicht verstanden wurde</translation>
    </message>
    <message>
        <source>Was released after the backup that this workspace was restored from</source>
        <comment>released_after_backup</comment>
        <translation>Wurde nach der Sicherung freigegeben, aus der dieser Arbeitsbereich wiederhergestellt ist</translation>
    </message>
    <message>
        <source>a backup was restored</source>
        <comment>backup_restored</comment>
        <translation>eine Sicherung wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>A cell of the row is struck through</source>
        <comment>struck_through</comment>
        <translation>Eine Zelle der Zeile ist durchgestrichen</translation>
    </message>
    <message>
        <source>The line “%1” may be about this payment</source>
        <comment>line_may_qualify</comment>
        <translation>Die Zeile „%1“ könnte diese Zahlung betreffen</translation>
    </message>
    <message>
        <source>The model left the list “%1” out of a part of the batch.</source>
        <comment>model_left_out_list</comment>
        <translation>Das Modell hat die Liste „%1“ in einem Teil des Zahllaufs ausgelassen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>model_named</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>checked again</source>
        <comment>rechecked</comment>
        <translation>erneut geprüft</translation>
    </message>
    <message>
        <source>the name differs, but the account or the vendor number is the same</source>
        <comment>pair_same_account_or_number</comment>
        <translation>der Name weicht ab, aber Konto oder Kreditorennummer sind gleich</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is spelt differently</source>
        <comment>pair_other_spelling</comment>
        <translation>der Name des Kreditors ist anders geschrieben</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is similar</source>
        <comment>pair_similar_name</comment>
        <translation>der Name des Kreditors ist ähnlich</translation>
    </message>
    <message>
        <source>it went to another vendor</source>
        <comment>pair_other_name</comment>
        <translation>sie ging an einen anderen Kreditor</translation>
    </message>
    <message>
        <source>many payees may share this name</source>
        <comment>pair_placeholder_name</comment>
        <translation>hinter diesem Namen können viele Empfänger stehen</translation>
    </message>
    <message>
        <source>the reference is the same</source>
        <comment>pair_same_reference</comment>
        <translation>die Referenz ist gleich</translation>
    </message>
    <message>
        <source>the reference is keyed differently</source>
        <comment>pair_rekeyed_reference</comment>
        <translation>die Referenz ist anders erfasst</translation>
    </message>
    <message>
        <source>the reference has look-alike characters</source>
        <comment>pair_look_alike_reference</comment>
        <translation>die Referenz hat ähnlich aussehende Zeichen</translation>
    </message>
    <message>
        <source>the numbers of the reference are written differently</source>
        <comment>pair_regrouped_reference</comment>
        <translation>die Zahlen der Referenz sind anders geschrieben</translation>
    </message>
    <message>
        <source>something is added to the reference or left off it</source>
        <comment>pair_extended_reference</comment>
        <translation>die Referenz ist ergänzt oder gekürzt</translation>
    </message>
    <message>
        <source>two characters of the reference are swapped</source>
        <comment>pair_transposed_reference</comment>
        <translation>zwei Zeichen der Referenz sind vertauscht</translation>
    </message>
    <message>
        <source>a character of the reference is missing or doubled</source>
        <comment>pair_character_dropped</comment>
        <translation>ein Zeichen der Referenz fehlt oder ist doppelt</translation>
    </message>
    <message>
        <source>one character of the reference differs</source>
        <comment>pair_character_misread</comment>
        <translation>ein Zeichen der Referenz weicht ab</translation>
    </message>
    <message>
        <source>both references have the same number in them</source>
        <comment>pair_same_main_number</comment>
        <translation>beide Referenzen enthalten dieselbe Nummer</translation>
    </message>
    <message>
        <source>only one of the two has a reference</source>
        <comment>pair_one_reference_missing</comment>
        <translation>nur eine der beiden hat eine Referenz</translation>
    </message>
    <message>
        <source>no reference tells them apart</source>
        <comment>pair_no_references</comment>
        <translation>keine Referenz unterscheidet sie</translation>
    </message>
    <message>
        <source>both name the same invoice</source>
        <comment>pair_same_invoice_named</comment>
        <translation>beide nennen dieselbe Rechnung</translation>
    </message>
    <message>
        <source>one invoice is among those that both settle</source>
        <comment>pair_shared_item</comment>
        <translation>eine Rechnung wird von beiden beglichen</translation>
    </message>
    <message>
        <source>the transfer id has the same number</source>
        <comment>pair_same_transfer_id</comment>
        <translation>die Überweisungs-ID hat dieselbe Nummer</translation>
    </message>
    <message>
        <source>both memos have the same number</source>
        <comment>pair_same_number_quoted</comment>
        <translation>beide Verwendungszwecke nennen dieselbe Nummer</translation>
    </message>
    <message>
        <source>the amount looks mistyped</source>
        <comment>pair_mistyped_amount</comment>
        <translation>der Betrag sieht vertippt aus</translation>
    </message>
    <message>
        <source>the amounts are nearly equal</source>
        <comment>pair_rounded_amount</comment>
        <translation>die Beträge sind fast gleich</translation>
    </message>
    <message>
        <source>the amounts are a few cents apart</source>
        <comment>pair_odd_cents</comment>
        <translation>die Beträge weichen um wenige Cent ab</translation>
    </message>
    <message>
        <source>the amounts differ as by tax or a discount</source>
        <comment>pair_tax_or_discount</comment>
        <translation>die Beträge unterscheiden sich wie um Steuer oder Skonto</translation>
    </message>
    <message>
        <source>it may be the same sum in another currency</source>
        <comment>pair_converted_amount</comment>
        <translation>es kann dieselbe Summe in einer anderen Währung sein</translation>
    </message>
    <message>
        <source>the figure is the same in another currency</source>
        <comment>pair_same_figure</comment>
        <translation>die Zahl ist in einer anderen Währung dieselbe</translation>
    </message>
    <message>
        <source>this is one of several parts that add up to it</source>
        <comment>pair_one_of_parts</comment>
        <translation>dies ist einer von mehreren Teilen, die zusammen diese Zahlung ergeben</translation>
    </message>
    <message>
        <source>it is one of several parts that add up to this amount</source>
        <comment>pair_sum_of_parts</comment>
        <translation>sie ist einer von mehreren Teilen, die zusammen diesen Betrag ergeben</translation>
    </message>
    <message>
        <source>this amount is the total of that month&apos;s invoices</source>
        <comment>pair_month_total</comment>
        <translation>dieser Betrag ist die Summe der Rechnungen jenes Monats</translation>
    </message>
    <message>
        <source>this amount is the sum of that month&apos;s payments</source>
        <comment>pair_small_month_total</comment>
        <translation>dieser Betrag ist die Summe der Zahlungen jenes Monats</translation>
    </message>
    <message>
        <source>the amount is an odd one</source>
        <comment>pair_odd_sum</comment>
        <translation>der Betrag ist krumm</translation>
    </message>
    <message>
        <source>the amount would hardly come twice by chance</source>
        <comment>pair_very_odd_sum</comment>
        <translation>der Betrag kommt kaum zufällig zweimal vor</translation>
    </message>
    <message>
        <source>the invoice date is the same</source>
        <comment>pair_same_invoice_date</comment>
        <translation>das Rechnungsdatum ist gleich</translation>
    </message>
    <message>
        <source>the invoice dates are a few days apart</source>
        <comment>pair_invoice_dates_close</comment>
        <translation>die Rechnungsdaten liegen wenige Tage auseinander</translation>
    </message>
    <message>
        <source>they are paid within days of each other</source>
        <comment>pair_bare_within_window</comment>
        <translation>sie werden im Abstand weniger Tage gezahlt</translation>
    </message>
    <message>
        <source>the memo is the same</source>
        <comment>pair_same_memo</comment>
        <translation>der Verwendungszweck ist gleich</translation>
    </message>
    <message>
        <source>an earlier file has this very row</source>
        <comment>pair_same_row</comment>
        <translation>eine frühere Datei enthält genau diese Zeile</translation>
    </message>
    <message>
        <source>another file has a line that is equal in every field</source>
        <comment>pair_equal_in_every_field</comment>
        <translation>eine andere Datei hat eine Zeile, die in jedem Feld gleich ist</translation>
    </message>
    <message>
        <source>this file seems to correct the one that has that payment</source>
        <comment>pair_corrected_run</comment>
        <translation>diese Datei scheint die Datei mit jener Zahlung zu berichtigen</translation>
    </message>
    <message>
        <source>it is the next instalment of a known rhythm</source>
        <comment>pair_next_instalment</comment>
        <translation>es ist die nächste Rate eines bekannten Rhythmus</translation>
    </message>
    <message>
        <source>this vendor uses the reference for many payments</source>
        <comment>pair_standing_reference</comment>
        <translation>dieser Kreditor verwendet die Referenz für viele Zahlungen</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoices often have equal lines</source>
        <comment>pair_equal_lines_often</comment>
        <translation>die Rechnungen dieses Kreditors haben oft gleiche Positionen</translation>
    </message>
    <message>
        <source>this file has a row for each line of an invoice</source>
        <comment>pair_equal_lines_of_itemised_run</comment>
        <translation>diese Datei hat eine Zeile je Rechnungsposition</translation>
    </message>
    <message>
        <source>this vendor often has equal charges</source>
        <comment>pair_equal_charges_often</comment>
        <translation>dieser Kreditor berechnet oft gleiche Beträge</translation>
    </message>
    <message>
        <source>the amount is this vendor&apos;s standard rate</source>
        <comment>pair_standard_rate</comment>
        <translation>der Betrag ist der übliche Satz dieses Kreditors</translation>
    </message>
    <message>
        <source>this vendor is often paid this amount</source>
        <comment>pair_amount_seen_often</comment>
        <translation>dieser Kreditor erhält oft diesen Betrag</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoice numbers lie close together</source>
        <comment>pair_dense_numbers</comment>
        <translation>die Rechnungsnummern dieses Kreditors liegen dicht beieinander</translation>
    </message>
    <message>
        <source>this vendor often has equal invoices of one day</source>
        <comment>pair_many_twin_invoices</comment>
        <translation>dieser Kreditor hat oft gleiche Rechnungen vom selben Tag</translation>
    </message>
    <message>
        <source>the vendor&apos;s numbering may have started again</source>
        <comment>pair_numbering_restarted</comment>
        <translation>die Nummerierung des Kreditors kann neu begonnen haben</translation>
    </message>
    <message>
        <source>the memo names another part or period</source>
        <comment>pair_other_period_named</comment>
        <translation>der Verwendungszweck nennt einen anderen Teil oder Zeitraum</translation>
    </message>
    <message>
        <source>it may be the next period&apos;s charge</source>
        <comment>pair_period_apart</comment>
        <translation>es kann die Forderung für den nächsten Zeitraum sein</translation>
    </message>
    <message>
        <source>Is like the payment to %1 for %2 on %3</source>
        <comment>usual_repeat</comment>
        <translation>Gleicht der Zahlung an %1 über %2 vom %3</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <comment>but</comment>
        <translation>%1. Dagegen spricht: %2</translation>
    </message>
    <message>
        <source>the amount is the same</source>
        <comment>pair_same_amount</comment>
        <translation>der Betrag ist gleich</translation>
    </message>
    <message>
        <source>May repeat the payment to %1 for %2 on %3: %4</source>
        <comment>may_repeat</comment>
        <translation>Wiederholt vielleicht die Zahlung an %1 über %2 vom %3: %4</translation>
    </message>
    <message>
        <source>%1 rejected this debt before, as %2 to %3 on %4: %5</source>
        <comment>debt_rejected_before</comment>
        <translation>%1 hat diese Forderung schon abgelehnt, als %2 an %3 am %4: %5</translation>
    </message>
    <message>
        <source>This account has never been paid, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_rejected_before</comment>
        <translation>Auf dieses Konto wurde nie gezahlt, und %1 hat %2 an %3 am %4 abgelehnt, die dorthin gehen sollten: %5</translation>
    </message>
    <message>
        <source>This credit could let an invoice be paid again, so someone other than whoever brought the batch must approve</source>
        <comment>credit_needs_second</comment>
        <translation>Durch diese Gutschrift könnte eine Rechnung erneut bezahlt werden, daher muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>This debt has needed a second person before, so someone other than whoever brought the batch must approve</source>
        <comment>still_needs_second</comment>
        <translation>Diese Forderung brauchte schon einmal eine zweite Person, daher muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>May repeat line %1 of %2, which could not be read as history: %3</source>
        <comment>repeats_unread_row</comment>
        <translation>Wiederholt vielleicht Zeile %1 von %2, die nicht als Historie gelesen werden konnte: %3</translation>
    </message>
    <message>
        <source>Without the chosen options this row pays %1 to %2, so it cannot be released as it was read</source>
        <comment>reads_otherwise</comment>
        <translation>Ohne die gewählten Optionen zahlt diese Zeile %1 an %2, daher kann sie so nicht an die Bank gehen</translation>
    </message>
    <message>
        <source>The file is read with options that a person chose (%1), so someone other than whoever brought the batch must approve</source>
        <comment>chosen_reading</comment>
        <translation>Die Datei wird mit von Hand gewählten Optionen gelesen (%1), daher muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>The list “%1” within this row may hold further payments.</source>
        <comment>payments_within_row</comment>
        <translation>Die Liste „%1“ in dieser Zeile enthält vielleicht weitere Zahlungen.</translation>
    </message>
    <message>
        <source>This is no credit note: it has the bank take money from that account</source>
        <comment>ach_debit</comment>
        <translation>Dies ist keine Gutschrift: Die Bank zieht damit Geld von jenem Konto ein</translation>
    </message>
    <message>
        <source>The file marks this line as blocked: “%1” says “%2”</source>
        <comment>marked_as_blocked</comment>
        <translation>Die Datei kennzeichnet diese Zeile als gesperrt: In „%1“ steht „%2“</translation>
    </message>
    <message>
        <source>The file marks this line as paid: “%1” says “%2”</source>
        <comment>marked_as_paid</comment>
        <translation>Die Datei kennzeichnet diese Zeile als bezahlt: In „%1“ steht „%2“</translation>
    </message>
    <message>
        <source>Nothing found. %1</source>
        <comment>nothing_found</comment>
        <translation>Nichts gefunden. %1</translation>
    </message>
    <message>
        <source>sanctions (no list)</source>
        <comment>not_checked_sanctions</comment>
        <translation>Sanktionen (keine Liste)</translation>
    </message>
    <message>
        <source>the vendor&apos;s past (no history)</source>
        <comment>not_checked_history</comment>
        <translation>Vorgeschichte des Kreditors (keine Historie)</translation>
    </message>
    <message>
        <source>the bank account (none given)</source>
        <comment>not_checked_account</comment>
        <translation>Bankkonto (nicht angegeben)</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <comment>not_checked</comment>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Change the policy</source>
        <comment>proposal_policy</comment>
        <translation>Richtlinie ändern</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <comment>proposal_setting</comment>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>Mark %1 as expected for %2 days</source>
        <comment>proposal_exception</comment>
        <translation>%1 für %2 Tage als erwartet markieren</translation>
    </message>
    <message>
        <source>Mark the payment to %1 for %2 on %3 as returned by the bank</source>
        <comment>proposal_return</comment>
        <translation>Die Zahlung an %1 über %2 vom %3 als von der Bank zurückgegeben markieren</translation>
    </message>
    <message>
        <source>Paying it again would be no duplicate</source>
        <comment>proposal_frees_repeat</comment>
        <translation>Sie erneut zu zahlen wäre kein Duplikat</translation>
    </message>
    <message>
        <source>Withdraw batch %1 (%2), which %3 brought</source>
        <comment>proposal_withdrawal</comment>
        <translation>Zahllauf %1 (%2) zurückziehen, den %3 eingereicht hat</translation>
    </message>
    <message>
        <source>Lines that would no longer stop their duplicates: %1</source>
        <comment>proposal_frees_lines</comment>
        <translation>Zeilen, die ihre Duplikate nicht mehr aufhalten würden: %1</translation>
    </message>
    <message>
        <source>%1 would be known with the account %2</source>
        <comment>proposal_account</comment>
        <translation>%1 wäre mit dem Konto %2 bekannt</translation>
    </message>
    <message>
        <source>Undo import %1 (%2)</source>
        <comment>proposal_undo</comment>
        <translation>Import %1 (%2) rückgängig machen</translation>
    </message>
    <message>
        <source>Trust import %1 (%2)</source>
        <comment>proposal_trust</comment>
        <translation>Import %1 (%2) vertrauen</translation>
    </message>
    <message>
        <source>Rows that stop duplicates already, and would vouch for vendors, accounts, habits and credits: %1</source>
        <comment>proposal_vouches</comment>
        <translation>Zeilen, die schon Duplikate aufhalten und dann für Kreditoren, Konten, Gewohnheiten und Gutschriften bürgen würden: %1</translation>
    </message>
    <message>
        <source>Take names off the list “%1”</source>
        <comment>proposal_list</comment>
        <translation>Namen von der Liste „%1“ nehmen</translation>
    </message>
    <message>
        <source>Replace the workspace with a backup. To agree, restore the same backup yourself</source>
        <comment>proposal_restore</comment>
        <translation>Den Arbeitsbereich durch eine Sicherung ersetzen. Stellen Sie dieselbe Sicherung selbst wieder her, um zuzustimmen</translation>
    </message>
    <message>
        <source>The backup has %1 events, and the workspace %2</source>
        <comment>proposal_events</comment>
        <translation>Die Sicherung hat %1 Ereignisse, der Arbeitsbereich %2</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <comment>and_more</comment>
        <translation>Und %1 weitere</translation>
    </message>
    <message>
        <source>The corrected file raises this line from %1 to %2</source>
        <comment>raised_amount</comment>
        <translation>Die berichtigte Datei erhöht diese Zeile von %1 auf %2</translation>
    </message>
    <message>
        <source>A file that %1 brought has dropped or changed this line, so its debt needs a second person</source>
        <comment>dropped_by_colleague</comment>
        <translation>Eine Datei von %1 hat diese Zeile entfernt oder geändert, daher braucht ihre Forderung eine zweite Person</translation>
    </message>
    <message>
        <source>This debt is in another file too, so someone other than whoever brought the batch must approve</source>
        <comment>repeat_needs_second</comment>
        <translation>Diese Forderung steht auch in einer anderen Datei, daher muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not read but goes to the bank, so someone other than whoever brought the batch must approve</source>
        <comment>rival_cell</comment>
        <translation>„%1“ unter „%2“ wird nicht gelesen, geht aber an die Bank, daher muss eine andere Person genehmigen als die, die den Zahllauf eingereicht hat</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, which has another account</source>
        <comment>look_alike_of</comment>
        <translation>%1 ist mit %2 zu verwechseln, und dort ist ein anderes Konto bekannt</translation>
    </message>
    <message>
        <source>This account of %1 is no longer trusted</source>
        <comment>account_no_longer_trusted</comment>
        <translation>Dieses Konto von %1 gilt nicht mehr als vertrauenswürdig</translation>
    </message>
    <message>
        <source>This account of %1 needs a call-back</source>
        <comment>account_needs_call_back</comment>
        <translation>Dieses Konto von %1 braucht einen Rückruf</translation>
    </message>
    <message>
        <source>%1 has had another account on record</source>
        <comment>account_not_on_record</comment>
        <translation>Für %1 war ein anderes Konto verzeichnet</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <comment>account_is_in</comment>
        <translation>es liegt in %1</translation>
    </message>
    <message>
        <source>it is in %1, and the other in %2</source>
        <comment>account_moved</comment>
        <translation>es liegt in %1, das andere in %2</translation>
    </message>
    <message>
        <source>The account is also that of another vendor, %1</source>
        <comment>shared_account</comment>
        <translation>Das Konto gehört auch einem anderen Kreditor, %1</translation>
    </message>
    <message>
        <source>%1 is paid to the account of an employee</source>
        <comment>staff_account</comment>
        <translation>%1 wird auf das Konto eines Mitarbeiters bezahlt</translation>
    </message>
    <message>
        <source>%1 was last paid on %2, and comes back with an account that is not known</source>
        <comment>dormant_vendor</comment>
        <translation>%1 wurde zuletzt am %2 bezahlt und kommt mit einem unbekannten Konto wieder</translation>
    </message>
    <message>
        <source>%1 blocked this account on %2: %3</source>
        <comment>account_blocked</comment>
        <translation>%1 hat dieses Konto am %2 gesperrt: %3</translation>
    </message>
    <message>
        <source>%2 blocked %1 on %3: %4</source>
        <comment>vendor_blocked</comment>
        <translation>%2 hat %1 am %3 gesperrt: %4</translation>
    </message>
    <message>
        <source>This is an account of %1, which %2 blocked on %3: %4</source>
        <comment>account_of_blocked_vendor</comment>
        <translation>Dies ist ein Konto von %1, am %3 von %2 gesperrt: %4</translation>
    </message>
    <message>
        <source>The account is in %1, a country that the policy holds</source>
        <comment>account_in_held_country</comment>
        <translation>Das Konto liegt in %1, einem Land, für das die Richtlinie Zahlungen anhält</translation>
    </message>
    <message>
        <source>Its file puts the payee or its bank in %1, a country that the policy holds</source>
        <comment>payee_in_held_country</comment>
        <translation>Laut Datei sitzt der Empfänger oder seine Bank in %1, einem Land, für das die Richtlinie Zahlungen anhält</translation>
    </message>
    <message>
        <source>The vendor master puts the vendor in %1, a country that the policy holds</source>
        <comment>vendor_in_held_country</comment>
        <translation>Laut Kreditorenstamm sitzt der Kreditor in %1, einem Land, für das die Richtlinie Zahlungen anhält</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>about</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The VAT id %1 does not have its country&apos;s layout or check digits</source>
        <comment>invalid_vat_id</comment>
        <translation>Die USt-IdNr. %1 hat nicht den Aufbau oder die Prüfziffern ihres Landes</translation>
    </message>
    <message>
        <source>They have the same VAT id, %1</source>
        <comment>same_vat_id</comment>
        <translation>Sie haben dieselbe USt-IdNr., %1</translation>
    </message>
    <message>
        <source>They have similar names and the same account, %1</source>
        <comment>same_name_and_account</comment>
        <translation>Sie haben ähnliche Namen und dasselbe Konto, %1</translation>
    </message>
    <message>
        <source>They have the same account, %1</source>
        <comment>same_account</comment>
        <translation>Sie haben dasselbe Konto, %1</translation>
    </message>
    <message>
        <source>They have the same name</source>
        <comment>same_name</comment>
        <translation>Sie haben denselben Namen</translation>
    </message>
    <message>
        <source>%1 may have been cut short, and is the start of the listed name “%2” (%3)</source>
        <comment>starts_listed_name</comment>
        <translation>%1 ist vielleicht abgeschnitten und ist der Anfang des gelisteten Namens „%2“ (%3)</translation>
    </message>
    <message>
        <source>The money is for a third party: %1</source>
        <comment>listed_ultimate_creditor</comment>
        <translation>Das Geld ist für einen Dritten bestimmt: %1</translation>
    </message>
    <message>
        <source>It is paid on behalf of a third party: %1</source>
        <comment>listed_ultimate_debtor</comment>
        <translation>Es wird für einen Dritten gezahlt: %1</translation>
    </message>
    <message>
        <source>it first appeared on %1 in the vendor master %2, which %3 imported</source>
        <comment>account_from_master</comment>
        <translation>es erschien zuerst am %1 im Kreditorenstamm %2, den %3 importiert hat</translation>
    </message>
    <message>
        <source>it first appeared in imported history, in a payment of %1</source>
        <comment>account_from_history</comment>
        <translation>es erschien zuerst in der importierten Historie, in einer Zahlung vom %1</translation>
    </message>
    <message>
        <source>it first appeared in batch %1, in a payment of %2</source>
        <comment>account_from_batch</comment>
        <translation>es erschien zuerst in Zahllauf %1, in einer Zahlung vom %2</translation>
    </message>
    <message>
        <source>the master dropped it on %1, and was changed back on %2</source>
        <comment>account_relisted</comment>
        <translation>es wurde am %1 aus dem Stamm genommen, und dieser am %2 zurückgeändert</translation>
    </message>
    <message>
        <source>the master dropped it on %1</source>
        <comment>account_dropped</comment>
        <translation>es wurde am %1 aus dem Stamm genommen</translation>
    </message>
    <message>
        <source>it was paid, and the master was changed back on %1</source>
        <comment>account_paid_and_changed_back</comment>
        <translation>dorthin wurde gezahlt, und der Stamm wurde am %1 zurückgeändert</translation>
    </message>
    <message>
        <source>the master was changed back on %1</source>
        <comment>account_changed_back</comment>
        <translation>der Stamm wurde am %1 zurückgeändert</translation>
    </message>
    <message>
        <source>the phone number changed with it</source>
        <comment>account_with_new_phone</comment>
        <translation>die Telefonnummer änderte sich zugleich</translation>
    </message>
    <message>
        <source>%1 confirmed it on %2 by a call-back to %3, and spoke to %4</source>
        <comment>account_called_back</comment>
        <translation>%1 hat es am %2 durch einen Rückruf unter %3 bestätigt und mit %4 gesprochen</translation>
    </message>
    <message>
        <source>%1 uses it too</source>
        <comment>account_also_of</comment>
        <translation>auch %1 nutzt es</translation>
    </message>
    <message>
        <source>An IBAN of %1 has %2 characters, and this one has %3</source>
        <comment>iban_length</comment>
        <translation>Eine IBAN aus %1 hat %2 Zeichen, diese hat %3</translation>
    </message>
    <message>
        <source>Character %1 does not fit the layout of an IBAN of %2</source>
        <comment>iban_layout</comment>
        <translation>Zeichen %1 passt nicht zum Aufbau einer IBAN aus %2</translation>
    </message>
    <message>
        <source>The list “%1” is as of %2. Load a new edition.</source>
        <comment>old_list</comment>
        <translation>Die Liste „%1“ hat den Stand vom %2. Laden Sie eine neue Ausgabe.</translation>
    </message>
    <message>
        <source>screened against a new list</source>
        <comment>rechecked_with_list</comment>
        <translation>mit einer neuen Liste abgeglichen</translation>
    </message>
    <message>
        <source>Trust a first vendor master, with %1 vendors</source>
        <comment>proposal_master</comment>
        <translation>Einem ersten Kreditorenstamm mit %1 Kreditoren vertrauen</translation>
    </message>
    <message>
        <source>Import a vendor master that changes %1 vendors</source>
        <comment>proposal_later_master</comment>
        <translation>Einen Kreditorenstamm importieren, der %1 Kreditoren ändert</translation>
    </message>
    <message>
        <source>%1 would no longer be in %2</source>
        <comment>proposal_country</comment>
        <translation>%1 säße nicht mehr in %2</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <comment>proposal_merger</comment>
        <translation>%1 mit %2 zusammenführen</translation>
    </message>
    <message>
        <source>Lift a block</source>
        <comment>proposal_unblock</comment>
        <translation>Eine Sperre aufheben</translation>
    </message>
    <message>
        <source>Confirm an account of %1 by call-back</source>
        <comment>proposal_call_back</comment>
        <translation>Ein Konto von %1 durch Rückruf bestätigen</translation>
    </message>
    <message>
        <source>They rang %1, and spoke to %2</source>
        <comment>proposal_rang</comment>
        <translation>Angerufen wurde %1, gesprochen mit %2</translation>
    </message>
    <message>
        <source>That number came from: %1</source>
        <comment>proposal_phone_source</comment>
        <translation>Herkunft dieser Nummer: %1</translation>
    </message>
    <message>
        <source>Remember a sanctions match as false</source>
        <comment>proposal_clear</comment>
        <translation>Einen Sanktionstreffer als falsch vermerken</translation>
    </message>
    <message>
        <source>Remove the list “%1”</source>
        <comment>proposal_remove_list</comment>
        <translation>Die Liste „%1“ entfernen</translation>
    </message>
    <message>
        <source>checked again with a new block</source>
        <comment>rechecked_with_block</comment>
        <translation>nach einer neuen Sperre erneut geprüft</translation>
    </message>
    <message>
        <source>checked again with a new vendor master</source>
        <comment>rechecked_with_master</comment>
        <translation>mit einem neuen Kreditorenstamm erneut geprüft</translation>
    </message>
    <message>
        <source>checked again with a new list of employees</source>
        <comment>rechecked_with_staff</comment>
        <translation>mit einer neuen Mitarbeiterliste erneut geprüft</translation>
    </message>
    <message>
        <source>The vendor master has a block on %1</source>
        <comment>blocked_in_master</comment>
        <translation>Im Kreditorenstamm ist %1 gesperrt</translation>
    </message>
    <message>
        <source>The vendor has another name too: %1</source>
        <comment>listed_other_name</comment>
        <translation>Der Kreditor hat noch einen Namen: %1</translation>
    </message>
    <message>
        <source>%1 would no longer be blocked</source>
        <comment>proposal_unblocked</comment>
        <translation>%1 wäre nicht mehr gesperrt</translation>
    </message>
    <message>
        <source>That number is not from the first master: %1 imported it on %2</source>
        <comment>proposal_later_phone</comment>
        <translation>Diese Nummer ist nicht aus dem ersten Stamm: %1 hat sie am %2 importiert</translation>
    </message>
    <message>
        <source>%1 sent an empty reply.</source>
        <comment>model_blank_reply</comment>
        <translation>%1 hat eine leere Antwort gesendet.</translation>
    </message>
    <message>
        <source>The model’s reply was cut off at its length limit.</source>
        <comment>model_cut_off</comment>
        <translation>Die Antwort des Modells wurde an der Längengrenze abgeschnitten.</translation>
    </message>
    <message>
        <source>The line does not have %1 in figures</source>
        <comment>amount_not_in_line</comment>
        <translation>Die Zeile enthält %1 nicht in Ziffern</translation>
    </message>
    <message>
        <source>The line also has %1, which is in no payment that the agent read</source>
        <comment>figures_not_read</comment>
        <translation>Die Zeile enthält auch %1, was in keiner vom Agenten gelesenen Zahlung steht</translation>
    </message>
    <message>
        <source>%1 wants an API key, and none is set for it (HTTP %2).</source>
        <comment>model_no_key</comment>
        <translation>%1 verlangt einen API-Schlüssel, und es ist keiner dafür hinterlegt (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 held it: %2</source>
        <comment>officers_hold</comment>
        <translation>%1 hat sie angehalten: %2</translation>
    </message>
    <message>
        <source>A bank takes no transfer of nothing</source>
        <comment>transfer_of_nothing</comment>
        <translation>Eine Bank nimmt keine Überweisung über null an</translation>
    </message>
    <message>
        <source>The transfer names no account</source>
        <comment>transfer_without_account</comment>
        <translation>Die Überweisung nennt kein Konto</translation>
    </message>
    <message>
        <source>Its %1 has %2 characters, and the bank takes %3</source>
        <comment>field_too_long</comment>
        <translation>Das Feld %1 hat %2 Zeichen, die Bank nimmt %3</translation>
    </message>
    <message>
        <source>The bank does not take “%1” as its %2</source>
        <comment>field_malformed</comment>
        <translation>Die Bank nimmt „%1“ nicht als %2 an</translation>
    </message>
    <message>
        <source>A QR-IBAN takes only payments with a valid QR reference</source>
        <comment>qr_iban_alone</comment>
        <translation>Eine QR-IBAN nimmt nur Zahlungen mit gültiger QR-Referenz an</translation>
    </message>
    <message>
        <source>A QR reference goes only with a QR-IBAN</source>
        <comment>qr_reference_alone</comment>
        <translation>Eine QR-Referenz gilt nur mit einer QR-IBAN</translation>
    </message>
    <message>
        <source>SEPA carries only euros, and this transfer is in %1</source>
        <comment>sepa_not_in_euros</comment>
        <translation>SEPA überträgt nur Euro, und diese Überweisung lautet auf %1</translation>
    </message>
    <message>
        <source>The amount is more than SEPA carries</source>
        <comment>sepa_too_large</comment>
        <translation>Der Betrag ist höher, als SEPA zulässt</translation>
    </message>
    <message>
        <source>A SEPA transfer needs an IBAN</source>
        <comment>sepa_without_iban</comment>
        <translation>Eine SEPA-Überweisung braucht eine IBAN</translation>
    </message>
    <message>
        <source>“%1” is no bank code</source>
        <comment>no_bank_code</comment>
        <translation>„%1“ ist keine Bankleitzahl</translation>
    </message>
    <message>
        <source>“%1” is not a sort code and an account number</source>
        <comment>no_bacs_account</comment>
        <translation>„%1“ ist kein Sort Code mit Kontonummer</translation>
    </message>
    <message>
        <source>The file has the bank take its total from account %1 of “%2”, which may not be the payer&apos;s own</source>
        <comment>doubtful_offset</comment>
        <translation>Die Datei lässt die Bank ihre Summe vom Konto %1 von „%2“ einziehen, das vielleicht nicht dem Zahler gehört</translation>
    </message>
    <message>
        <source>A letter of several bytes makes its record too long for the bank</source>
        <comment>overlong_record</comment>
        <translation>Ein Buchstabe aus mehreren Bytes macht den Datensatz zu lang für die Bank</translation>
    </message>
    <message>
        <source>It is not clear what the column “%1” holds</source>
        <comment>unclear_column</comment>
        <translation>Es ist unklar, was die Spalte „%1“ enthält</translation>
    </message>
    <message>
        <source>The column “%1” holds dates, so the amounts were taken from “%2”</source>
        <comment>header_out_of_place</comment>
        <translation>Die Spalte „%1“ enthält Datumswerte, daher stammen die Beträge aus „%2“</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the account “%1”</source>
        <comment>rounded_account</comment>
        <translation>Eine Tabellenkalkulation hat das Konto „%1“ gerundet</translation>
    </message>
    <message>
        <source>“%1” should have %2 digits: a spreadsheet may have dropped its leading zero</source>
        <comment>lost_leading_zero</comment>
        <translation>„%1“ müsste %2 Ziffern haben: Eine Tabellenkalkulation hat vielleicht die führende Null entfernt</translation>
    </message>
    <message>
        <source>The row&apos;s bars do not fit those of the header.</source>
        <comment>bars_out_of_place</comment>
        <translation>Die Trennstriche der Zeile passen nicht zu denen der Kopfzeile.</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, and this payment goes to %3</source>
        <comment>invoice_other_account</comment>
        <translation>Rechnung %1 verlangt Zahlung auf %2, diese Zahlung geht aber auf %3</translation>
    </message>
    <message>
        <source>The page of invoice %1 does not show the account %2, which only its XML or QR code names</source>
        <comment>invoice_account_not_on_page</comment>
        <translation>Die Seite der Rechnung %1 zeigt das Konto %2 nicht; nur ihr XML oder QR-Code nennt es</translation>
    </message>
    <message>
        <source>Two documents of invoice %1 name different accounts: %2 and %3</source>
        <comment>invoice_copies_differ</comment>
        <translation>Zwei Belege der Rechnung %1 nennen verschiedene Konten: %2 und %3</translation>
    </message>
    <message>
        <source>Invoice %1 disagrees with itself: %2</source>
        <comment>invoice_disagrees</comment>
        <translation>Rechnung %1 widerspricht sich: %2</translation>
    </message>
    <message>
        <source>Invoice %1 is in %2, and this payment is in %3</source>
        <comment>invoice_other_currency</comment>
        <translation>Rechnung %1 lautet auf %2, diese Zahlung aber auf %3</translation>
    </message>
    <message>
        <source>The seller collects invoice %1 by direct debit or from a card, so a transfer would pay it twice</source>
        <comment>invoice_collected</comment>
        <translation>Der Verkäufer zieht Rechnung %1 per Lastschrift oder Karte ein; eine Überweisung würde sie doppelt bezahlen</translation>
    </message>
    <message>
        <source>Invoice %1 says that it is paid already</source>
        <comment>invoice_says_paid</comment>
        <translation>Rechnung %1 gibt an, bereits bezahlt zu sein</translation>
    </message>
    <message>
        <source>Invoice %1 is to be paid to %2, so paying %3 does not settle it</source>
        <comment>invoice_of_factor</comment>
        <translation>Rechnung %1 ist an %2 zu zahlen; eine Zahlung an %3 begleicht sie nicht</translation>
    </message>
    <message>
        <source>%1 is a credit note, so nothing is to be paid on it</source>
        <comment>invoice_is_credit</comment>
        <translation>%1 ist eine Gutschrift, darauf ist nichts zu zahlen</translation>
    </message>
    <message>
        <source>The credit note %1 is named, but not deducted: %2 is payable, and this payment is %3</source>
        <comment>invoice_credit_not_deducted</comment>
        <translation>Die Gutschrift %1 ist genannt, aber nicht abgezogen: %2 ist zu zahlen, diese Zahlung beträgt %3</translation>
    </message>
    <message>
        <source>Invoice %1 is settled already</source>
        <comment>invoice_settled</comment>
        <translation>Rechnung %1 ist bereits beglichen</translation>
    </message>
    <message>
        <source>Of invoice %1 only %2 is left to pay, and this payment is %3</source>
        <comment>invoice_less_left</comment>
        <translation>Von Rechnung %1 sind nur noch %2 offen, diese Zahlung beträgt %3</translation>
    </message>
    <message>
        <source>Invoice %1 asks for %2, and this payment is %3</source>
        <comment>invoice_asks_less</comment>
        <translation>Rechnung %1 verlangt %2, diese Zahlung beträgt %3</translation>
    </message>
    <message>
        <source>The total of invoice %1 could not be read, and its page does not show %2 as one</source>
        <comment>invoice_sum_not_shown</comment>
        <translation>Die Summe der Rechnung %1 war nicht lesbar, und ihre Seite zeigt %2 nicht als Summe</translation>
    </message>
    <message>
        <source>Invoice %1 seems to deduct something from its total, and what is due could not be read</source>
        <comment>invoice_due_not_read</comment>
        <translation>Rechnung %1 scheint etwas von ihrer Summe abzuziehen, und der Zahlbetrag war nicht lesbar</translation>
    </message>
    <message>
        <source>The credit note %1 gives back %2 of invoice %3, and has not been deducted</source>
        <comment>invoice_has_credit</comment>
        <translation>Die Gutschrift %1 erstattet %2 der Rechnung %3 und wurde nicht abgezogen</translation>
    </message>
    <message>
        <source>A later document has raised invoice %1 from %2 to %3</source>
        <comment>invoice_raised</comment>
        <translation>Ein späterer Beleg hat Rechnung %1 von %2 auf %3 erhöht</translation>
    </message>
    <message>
        <source>No invoice is loaded for this payment, and the policy requires one from %1</source>
        <comment>invoice_missing</comment>
        <translation>Für diese Zahlung ist keine Rechnung geladen; die Richtlinie verlangt eine ab %1</translation>
    </message>
    <message>
        <source>Invoice %1, which has this very sum, is from %2 and not from %3</source>
        <comment>invoice_other_payee</comment>
        <translation>Rechnung %1 über genau diesen Betrag stammt von %2 und nicht von %3</translation>
    </message>
    <message>
        <source>Its sum could not be checked in full, since this invoice is not loaded: %1</source>
        <comment>invoice_partly_missing</comment>
        <translation>Der Betrag war nicht vollständig prüfbar, da diese Rechnung nicht geladen ist: %1</translation>
    </message>
    <message>
        <source>its page says %1, and its XML %2</source>
        <comment>page_against_xml</comment>
        <translation>ihre Seite nennt %1, ihr XML %2</translation>
    </message>
    <message>
        <source>its page says %1, and its QR code %2</source>
        <comment>page_against_code</comment>
        <translation>ihre Seite nennt %1, ihr QR-Code %2</translation>
    </message>
    <message>
        <source>its XML says %1, which its page does not show</source>
        <comment>xml_not_on_page</comment>
        <translation>ihr XML nennt %1, was ihre Seite nicht zeigt</translation>
    </message>
    <message>
        <source>its page calls it a credit note, and its XML an invoice</source>
        <comment>page_is_credit</comment>
        <translation>ihre Seite nennt sie Gutschrift, ihr XML Rechnung</translation>
    </message>
    <message>
        <source>the account number is wrong</source>
        <comment>bank_reason_ac01</comment>
        <translation>die Kontonummer ist falsch</translation>
    </message>
    <message>
        <source>the account is closed</source>
        <comment>bank_reason_ac04</comment>
        <translation>das Konto ist aufgelöst</translation>
    </message>
    <message>
        <source>the account is blocked</source>
        <comment>bank_reason_ac06</comment>
        <translation>das Konto ist gesperrt</translation>
    </message>
    <message>
        <source>the payee’s bank has no such account</source>
        <comment>bank_reason_be06</comment>
        <translation>die Bank des Empfängers führt dieses Konto nicht</translation>
    </message>
    <message>
        <source>the account cannot take such a payment</source>
        <comment>bank_reason_ag01</comment>
        <translation>das Konto kann eine solche Zahlung nicht annehmen</translation>
    </message>
    <message>
        <source>the paying account lacks the funds</source>
        <comment>bank_reason_am04</comment>
        <translation>das zahlende Konto ist nicht gedeckt</translation>
    </message>
    <message>
        <source>the amount is not allowed</source>
        <comment>bank_reason_am01</comment>
        <translation>der Betrag ist nicht zulässig</translation>
    </message>
    <message>
        <source>the currency is not allowed</source>
        <comment>bank_reason_am03</comment>
        <translation>die Währung ist nicht zulässig</translation>
    </message>
    <message>
        <source>the file’s count or sum is wrong</source>
        <comment>bank_reason_am10</comment>
        <translation>Anzahl oder Summe der Datei ist falsch</translation>
    </message>
    <message>
        <source>the bank has had it before</source>
        <comment>bank_reason_am05</comment>
        <translation>die Bank hat sie schon erhalten</translation>
    </message>
    <message>
        <source>the name does not fit the account</source>
        <comment>bank_reason_be01</comment>
        <translation>der Name passt nicht zum Konto</translation>
    </message>
    <message>
        <source>the payee’s name or address is missing</source>
        <comment>bank_reason_be04</comment>
        <translation>Name oder Anschrift des Empfängers fehlt</translation>
    </message>
    <message>
        <source>the payee’s bank is wrong or cannot be reached</source>
        <comment>bank_reason_rc01</comment>
        <translation>die Bank des Empfängers ist falsch oder nicht erreichbar</translation>
    </message>
    <message>
        <source>the execution date is not allowed</source>
        <comment>bank_reason_dt01</comment>
        <translation>das Ausführungsdatum ist nicht zulässig</translation>
    </message>
    <message>
        <source>it came after the cut-off time</source>
        <comment>bank_reason_tm01</comment>
        <translation>sie kam nach Annahmeschluss</translation>
    </message>
    <message>
        <source>the file or the transfer is malformed</source>
        <comment>bank_reason_ff01</comment>
        <translation>die Datei oder die Überweisung ist fehlerhaft</translation>
    </message>
    <message>
        <source>the account holder has died</source>
        <comment>bank_reason_md07</comment>
        <translation>der Kontoinhaber ist verstorben</translation>
    </message>
    <message>
        <source>the payee refused it</source>
        <comment>bank_reason_ms02</comment>
        <translation>der Empfänger hat sie abgelehnt</translation>
    </message>
    <message>
        <source>the bank gives no reason</source>
        <comment>bank_reason_ms03</comment>
        <translation>die Bank nennt keinen Grund</translation>
    </message>
    <message>
        <source>it was recalled</source>
        <comment>bank_reason_focr</comment>
        <translation>sie wurde zurückgerufen</translation>
    </message>
    <message>
        <source>fraud is suspected</source>
        <comment>bank_reason_frad</comment>
        <translation>es besteht Betrugsverdacht</translation>
    </message>
    <message>
        <source>a regulation stands against it</source>
        <comment>bank_reason_rr01</comment>
        <translation>eine Vorschrift steht ihr entgegen</translation>
    </message>
    <message>
        <source>it was not authorised at the bank</source>
        <comment>bank_reason_ds04</comment>
        <translation>sie wurde bei der Bank nicht autorisiert</translation>
    </message>
    <message>
        <source>the account number should be another</source>
        <comment>bank_reason_c01</comment>
        <translation>sollte die Kontonummer eine andere sein</translation>
    </message>
    <message>
        <source>the routing number should be another</source>
        <comment>bank_reason_c02</comment>
        <translation>sollte die Bankleitzahl eine andere sein</translation>
    </message>
    <message>
        <source>the account’s details should be others</source>
        <comment>bank_reason_c03</comment>
        <translation>sollten die Kontodaten andere sein</translation>
    </message>
    <message>
        <source>the type of account should be another</source>
        <comment>bank_reason_c05</comment>
        <translation>sollte die Kontoart eine andere sein</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>with_remark</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the bank’s code is %1</source>
        <comment>bank_reason_unknown</comment>
        <translation>der Code der Bank lautet %1</translation>
    </message>
    <message>
        <source>%1. The bank writes: %2</source>
        <comment>bank_writes</comment>
        <translation>%1. Die Bank schreibt: %2</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name fits the account</source>
        <comment>name_fits</comment>
        <translation>Laut Bank passt der Name des Empfängers zum Konto</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name only nearly fits the account</source>
        <comment>name_nearly_fits</comment>
        <translation>Laut Bank passt der Name des Empfängers nur beinahe zum Konto</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name does not fit the account</source>
        <comment>name_does_not_fit</comment>
        <translation>Laut Bank passt der Name des Empfängers nicht zum Konto</translation>
    </message>
    <message>
        <source>The bank could not check the payee’s name</source>
        <comment>name_not_checked</comment>
        <translation>Die Bank konnte den Namen des Empfängers nicht prüfen</translation>
    </message>
    <message>
        <source>the invoice (not among those loaded)</source>
        <comment>not_checked_invoice</comment>
        <translation>die Rechnung (nicht unter den geladenen)</translation>
    </message>
    <message>
        <source>checked against new invoices</source>
        <comment>rechecked_with_invoices</comment>
        <translation>gegen neue Rechnungen geprüft</translation>
    </message>
    <message>
        <source>matched by hand with import %1: %2</source>
        <comment>matched_by_hand</comment>
        <translation>von Hand dem Import %1 zugeordnet: %2</translation>
    </message>
    <message>
        <source>it may be paid again</source>
        <comment>may_be_paid_again</comment>
        <translation>sie darf erneut gezahlt werden</translation>
    </message>
    <message>
        <source>it had been withdrawn</source>
        <comment>line_was_withdrawn</comment>
        <translation>sie zurückgezogen worden war</translation>
    </message>
    <message>
        <source>the bank had turned it down</source>
        <comment>line_was_turned_down</comment>
        <translation>die Bank sie abgewiesen hatte</translation>
    </message>
    <message>
        <source>it was still held</source>
        <comment>line_was_held</comment>
        <translation>sie noch angehalten war</translation>
    </message>
    <message>
        <source>it had been rejected</source>
        <comment>line_was_rejected</comment>
        <translation>sie abgelehnt worden war</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3, to the account %4</source>
        <comment>alarm_other_account</comment>
        <translation>Gezahlt: %1. Genehmigt: %2 an %3, auf das Konto %4</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3</source>
        <comment>alarm_other_amount</comment>
        <translation>Gezahlt: %1. Genehmigt: %2 an %3</translation>
    </message>
    <message>
        <source>Paid: %1. The bank had made this payment already</source>
        <comment>alarm_paid_twice</comment>
        <translation>Gezahlt: %1. Die Bank hatte diese Zahlung schon ausgeführt</translation>
    </message>
    <message>
        <source>Paid: %1, although %2</source>
        <comment>alarm_without_approval</comment>
        <translation>Gezahlt: %1, obwohl %2</translation>
    </message>
    <message>
        <source>Paid: %1. The statement does not show for certain which payment this is</source>
        <comment>alarm_entry_to_match</comment>
        <translation>Gezahlt: %1. Der Auszug zeigt nicht sicher, welche Zahlung das ist</translation>
    </message>
    <message>
        <source>%1 came in on %2 (%3). It may be a payment that came back</source>
        <comment>alarm_return_to_match</comment>
        <translation>%1 ging am %2 ein (%3). Das kann eine zurückgekommene Zahlung sein</translation>
    </message>
    <message>
        <source>Released: %1. No statement shows it. Ask the bank before you pay it again</source>
        <comment>alarm_not_booked</comment>
        <translation>Freigegeben: %1. Kein Auszug zeigt die Zahlung. Fragen Sie die Bank, bevor Sie erneut zahlen</translation>
    </message>
    <message>
        <source>Paid: %1. It was in no run that was reviewed here</source>
        <comment>alarm_never_reviewed</comment>
        <translation>Gezahlt: %1. Die Zahlung war in keinem hier geprüften Zahllauf</translation>
    </message>
    <message>
        <source>%1 to %2 on %3</source>
        <comment>entry_in_words</comment>
        <translation>%1 an %2 am %3</translation>
    </message>
    <message>
        <source>%1 to %2 on %3, to the account %4</source>
        <comment>entry_with_account</comment>
        <translation>%1 an %2 am %3, auf das Konto %4</translation>
    </message>
    <message>
        <source>import %1 shows what became of it</source>
        <comment>closed_by_import</comment>
        <translation>Import %1 zeigt, was daraus wurde</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2, and part of it went to the account %3, which that release does not have</source>
        <comment>alarm_account_in_sum</comment>
        <translation>Die Bank hat %1 für Freigabe %2 gebucht, und ein Teil ging auf das Konto %3, das in dieser Freigabe nicht vorkommt</translation>
    </message>
    <message>
        <source>Paid: %1. That is the sum of release %2, which the bank had booked already</source>
        <comment>alarm_release_twice</comment>
        <translation>Gezahlt: %1. Das ist die Summe der Freigabe %2, die die Bank schon gebucht hatte</translation>
    </message>
    <message>
        <source>%1, within one sum of %2</source>
        <comment>shown_within_sum</comment>
        <translation>%1, in einer Summe von %2</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2 on %3. Released: %4</source>
        <comment>alarm_other_sum</comment>
        <translation>Die Bank hat am %3 für Freigabe %2 %1 gebucht. Freigegeben: %4</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two_clauses</comment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The bank has turned down the transfer “%1”: %2. But a statement has already shown it as paid, so ask the bank which is right</source>
        <comment>alarm_rejected_after_booking</comment>
        <translation>Die Bank hat die Überweisung „%1“ abgewiesen: %2. Ein Auszug zeigt sie aber schon als gezahlt; fragen Sie die Bank, was stimmt</translation>
    </message>
    <message>
        <source>The bank has turned down or returned the transfer “%1”: %2. It is not certain which payment that is, or that it is unpaid</source>
        <comment>alarm_status_to_match</comment>
        <translation>Die Bank hat die Überweisung „%1“ abgewiesen oder zurückgegeben: %2. Es ist nicht sicher, welche Zahlung das ist oder dass sie unbezahlt ist</translation>
    </message>
    <message>
        <source>a second copy was turned down, since %1. The first may well be paid</source>
        <comment>second_copy</comment>
        <translation>eine zweite Kopie wurde abgewiesen: %1. Die erste kann durchaus gezahlt sein</translation>
    </message>
    <message>
        <source>it was paid, but next time %1</source>
        <comment>notice_of_change</comment>
        <translation>sie wurde gezahlt, aber beim nächsten Mal %1</translation>
    </message>
    <message>
        <source>import %1 says that it is settled</source>
        <comment>settled_by_import</comment>
        <translation>laut Import %1 ist sie ausgeführt</translation>
    </message>
    <message>
        <source>import %1 says so</source>
        <comment>said_by_import</comment>
        <translation>laut Import %1</translation>
    </message>
    <message>
        <source>Free the payments that the bank turned down or returned, according to %1</source>
        <comment>proposal_returns</comment>
        <translation>Die Zahlungen wieder zulassen, die die Bank laut %1 abgewiesen oder zurückgegeben hat</translation>
    </message>
    <message>
        <source>Paying %1 to %2 again would be no duplicate</source>
        <comment>proposal_frees_payment</comment>
        <translation>%1 erneut an %2 zu zahlen, wäre kein Duplikat</translation>
    </message>
    <message>
        <source>auditor</source>
        <comment>role_auditor</comment>
        <translation>Revision</translation>
    </message>
    <message>
        <source>preparer</source>
        <comment>role_preparer</comment>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>approver</source>
        <comment>role_approver</comment>
        <translation>Genehmigung</translation>
    </message>
    <message>
        <source>admin</source>
        <comment>role_admin</comment>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <comment>role_up_to</comment>
        <translation>%1, bis zu %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <comment>role_until</comment>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>Give %1 the role of %2</source>
        <comment>proposal_member</comment>
        <translation>%1 die Rolle %2 geben</translation>
    </message>
    <message>
        <source>Their role so far: %1</source>
        <comment>proposal_role_so_far</comment>
        <translation>Bisherige Rolle: %1</translation>
    </message>
    <message>
        <source>%1 would be an admin, and anyone else could only read</source>
        <comment>proposal_first_admin</comment>
        <translation>%1 übernähme die Verwaltung, und alle anderen könnten nur lesen</translation>
    </message>
    <message>
        <source>Retire the key of %1 as lost</source>
        <comment>proposal_lost_key</comment>
        <translation>Den Schlüssel von %1 als verloren stilllegen</translation>
    </message>
    <message>
        <source>The next key under that name would be believed, so ask them first</source>
        <comment>proposal_next_key</comment>
        <translation>Dem nächsten Schlüssel unter diesem Namen würde geglaubt, fragen Sie also zuerst nach</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt; %1 was paid to another on %2</source>
        <comment>account_paid_in_doubt</comment>
        <translation>Auf dieses Konto ist Geld gegangen, aber diese Zahlung ist zweifelhaft; %1 wurde am %2 auf ein anderes gezahlt</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_in_doubt_rejected_before</comment>
        <translation>Auf dieses Konto ist Geld gegangen, aber diese Zahlung ist zweifelhaft, und %1 hat %2 an %3 am %4 abgelehnt, die dorthin gehen sollten: %5</translation>
    </message>
    <message>
        <source>%1 has had only payments that are in doubt</source>
        <comment>vendor_paid_in_doubt</comment>
        <translation>%1 hat nur Zahlungen erhalten, die zweifelhaft sind</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, on which the vendor master has a block</source>
        <comment>look_alike_of_blocked</comment>
        <translation>%1 könnte mit %2 verwechselt werden, was im Kreditorenstamm gesperrt ist</translation>
    </message>
    <message>
        <source>The memo names the account %1, which is not trusted for %2</source>
        <comment>memo_account</comment>
        <translation>Der Verwendungszweck nennt das Konto %1, das für %2 nicht als vertrauenswürdig gilt</translation>
    </message>
    <message>
        <source>it looks like a reminder for that invoice</source>
        <comment>pair_asked_again_with_fee</comment>
        <translation>es sieht nach einer Mahnung zu jener Rechnung aus</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and names the account %2</source>
        <comment>unread_account</comment>
        <translation>Die Spalte „%1“ wird nicht gelesen und nennt das Konto %2</translation>
    </message>
    <message>
        <source>The line names no account, and the vendor master has changed that of %1 to %2, which needs a call-back</source>
        <comment>account_changed_in_master</comment>
        <translation>Die Zeile nennt kein Konto, und der Kreditorenstamm hat das von %1 in %2 geändert, das einen Rückruf braucht</translation>
    </message>
    <message>
        <source>%1 is paid on behalf of %2, which has another account</source>
        <comment>paid_on_behalf</comment>
        <translation>%1 wird zugunsten von %2 bezahlt, und dort ist ein anderes Konto bekannt</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, which is not trusted for %3</source>
        <comment>invoice_untrusted_account</comment>
        <translation>Rechnung %1 verlangt Zahlung auf das Konto %2, das für %3 nicht als vertrauenswürdig gilt</translation>
    </message>
    <message>
        <source>The memo “%1” says that this is not to be paid</source>
        <comment>memo_not_to_pay</comment>
        <translation>Der Verwendungszweck „%1“ besagt, dass nicht zu zahlen ist</translation>
    </message>
    <message>
        <source>The memo “%1” gives bank details, which could not be checked</source>
        <comment>memo_bank_details</comment>
        <translation>Der Verwendungszweck „%1“ nennt eine Bankverbindung, die nicht geprüft werden konnte</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and says “%2”</source>
        <comment>unread_warning</comment>
        <translation>Die Spalte „%1“ wird nicht gelesen und enthält „%2“</translation>
    </message>
</context>
<context>
    <name>countersign::Tr</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Die Datei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 übersteigt die Obergrenze von %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>A list may have at most %1 names.</source>
        <translation>Eine Liste darf höchstens %1 Namen enthalten.</translation>
    </message>
    <message>
        <source>Line %1 of the list cannot be read: %2</source>
        <translation>Zeile %1 der Liste kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>Die Liste enthält keine Namen.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The amounts add up to more than can be counted exactly.</source>
        <translation>Die Summe der Beträge ist zu groß, um exakt berechnet zu werden.</translation>
    </message>
    <message>
        <source>The payments have no dates.</source>
        <translation>Die Zahlungen haben kein Datum.</translation>
    </message>
    <message>
        <source>“%1” says that the amounts are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>Laut „%1“ sind die Beträge in Tausend, Millionen oder Cent angegeben. Speichern Sie sie in ganzen Währungseinheiten.</translation>
    </message>
    <message>
        <source>Amounts that name no currency are read as %1, because of “%2”.</source>
        <translation>Beträge ohne Währung werden wegen „%2“ als %1 gelesen.</translation>
    </message>
    <message>
        <source>The file holds no payments.</source>
        <translation>Die Datei enthält keine Zahlungen.</translation>
    </message>
    <message>
        <source>The statement&apos;s entries do not lead from its opening balance, %1, to its closing balance, %2.</source>
        <translation>Die Umsätze des Kontoauszugs führen nicht vom Anfangssaldo (%1) zum Schlusssaldo (%2).</translation>
    </message>
    <message>
        <source>Not yet booked</source>
        <translation>Noch nicht gebucht</translation>
    </message>
    <message>
        <source>Some entries, such as fees and batch bookings, name no payee. Their vendor is “Unknown”.</source>
        <translation>Einige Umsätze, etwa Gebühren und Sammelbuchungen, nennen keinen Empfänger. Ihr Kreditor lautet „Unknown“.</translation>
    </message>
    <message>
        <source>The file&apos;s own control figures disagree with its rows: line %1 gives the %2 as %3, but it is %4.</source>
        <translation>Die Kontrollsummen der Datei passen nicht zu ihren Zeilen: Zeile %1 nennt für „%2“ den Wert %3, tatsächlich ist es %4.</translation>
    </message>
    <message>
        <source>count (%1)</source>
        <translation>Anzahl (%1)</translation>
    </message>
    <message>
        <source>sum (%1)</source>
        <translation>Summe (%1)</translation>
    </message>
    <message>
        <source>count of entries and addenda</source>
        <translation>Anzahl der Einträge und Zusatzsätze</translation>
    </message>
    <message>
        <source>entry hash</source>
        <translation>Eintrags-Hash</translation>
    </message>
    <message>
        <source>total of debits in cents</source>
        <translation>Summe der Belastungen in Cent</translation>
    </message>
    <message>
        <source>total of credits in cents</source>
        <translation>Summe der Gutschriften in Cent</translation>
    </message>
    <message>
        <source>count of batches</source>
        <translation>Anzahl der Sammler</translation>
    </message>
    <message>
        <source>The payment on line %1 stands outside any &lt;PmtInf&gt;.</source>
        <translation>Die Zahlung in Zeile %1 steht in keinem &lt;PmtInf&gt;.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>„%1“ ist keine bekannte Zeichenkodierung.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook.</source>
        <translation>Die Datei ist weder Text noch eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation>Das JSON ist ungültig: %1.</translation>
    </message>
    <message>
        <source>The JSON is not valid: more follows after its end.</source>
        <translation>Das JSON ist ungültig: Nach seinem Ende folgen weitere Daten.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation>Die Datei übersteigt die Obergrenze von %1 Byte.</translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 bytes.</source>
        <translation>Die Arbeitsmappe übersteigt entpackt die Obergrenze von %1 Byte.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation>Die Datei hat mehr als die zulässigen %1 Zeilen.</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>Der Text hat mehr als die zulässigen %1 Zeilen.</translation>
    </message>
    <message>
        <source>More than the limit of %1 rows cannot be read as payments.</source>
        <translation>Mehr als die zulässigen %1 Zeilen sind nicht als Zahlungen lesbar.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>Die Tabelle hat mehr als die zulässigen %1 Spalten.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation>Die Datei hat mehr als die zulässigen %1 Zellen.</translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 bytes.</source>
        <translation>Ein Wert ist länger als die zulässigen %1 Byte.</translation>
    </message>
    <message>
        <source>A row or value is longer than the limit of %1 bytes. A closing quote may be missing.</source>
        <translation>Eine Zeile oder ein Wert ist länger als die zulässigen %1 Byte. Vielleicht fehlt ein schließendes Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 sheets or lists.</source>
        <translation>Die Datei hat mehr als die zulässigen %1 Blätter oder Listen.</translation>
    </message>
    <message>
        <source>One entry has more than the limit of %1 XML elements.</source>
        <translation>Ein Eintrag hat mehr als die zulässigen %1 XML-Elemente.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook, or is not in %1.</source>
        <translation>Die Datei ist weder Text noch eine Arbeitsmappe oder nicht in %1 kodiert.</translation>
    </message>
    <message>
        <source>Some characters are not valid %1, and are shown as “�”.</source>
        <translation>Einige Zeichen sind kein gültiges %1 und werden als „�“ angezeigt.</translation>
    </message>
    <message>
        <source>A PDF cannot be read exactly. Export the payments as CSV or XLSX.</source>
        <translation>Ein PDF lässt sich nicht exakt lesen. Exportieren Sie die Zahlungen als CSV oder XLSX.</translation>
    </message>
    <message>
        <source>The file is compressed with gzip. Unpack it first.</source>
        <translation>Die Datei ist mit gzip komprimiert. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <translation>%1 Verwenden Sie %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The file has no sheets, so the choice of “%1” is not used.</source>
        <translation>Die Datei hat keine Blätter, daher wird die Auswahl „%1“ nicht verwendet.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation>Spalte %1 (%2)</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>The table has no column “%1” for the %2. It has %3 columns.</source>
        <translation>Die Tabelle hat keine Spalte „%1“ für das Feld „%2“. Sie hat %3 Spalten.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the amount.</source>
        <translation>Es ist unklar, welche Spalte den Betrag enthält.</translation>
    </message>
    <message>
        <source>The amounts are taken from %1, not from %2.</source>
        <translation>Die Beträge werden aus %1 übernommen, nicht aus %2.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the payment date.</source>
        <translation>Es ist unklar, welche Spalte das Zahlungsdatum enthält.</translation>
    </message>
    <message>
        <source>The table has no payment date, so the date in %1 stands for it.</source>
        <translation>Die Tabelle hat kein Zahlungsdatum, daher gilt das Datum in %1.</translation>
    </message>
    <message>
        <source>The table names no payee, so the text in %1 stands for it.</source>
        <translation>Die Tabelle nennt keinen Empfänger, daher gilt der Text in %1.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the vendor.</source>
        <translation>Es ist unklar, welche Spalte den Kreditor enthält.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could hold the %3.</source>
        <translation>Sowohl %1 als auch %2 könnten das Feld „%3“ enthalten.</translation>
    </message>
    <message>
        <source>The cells of %1 do not hold the %2 that its name promises.</source>
        <translation>Die Zellen in %1 passen nicht zum Feld „%2“, das der Spaltenname erwarten lässt.</translation>
    </message>
    <message>
        <source>The %1 is taken from %2, by its content.</source>
        <translation>Das Feld „%1“ wird aufgrund des Inhalts aus %2 übernommen.</translation>
    </message>
    <message>
        <source>The table has no header. %1</source>
        <translation>Die Tabelle hat keine Kopfzeile. %1</translation>
    </message>
    <message>
        <source>The amounts in %1 are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>Die Beträge in %1 sind in Tausend, Millionen oder Cent angegeben. Speichern Sie sie in ganzen Währungseinheiten.</translation>
    </message>
    <message>
        <source>“%1” is read as the decimal mark, as in the last file with this header.</source>
        <translation>„%1“ wird als Dezimaltrennzeichen gelesen, wie in der letzten Datei mit dieser Kopfzeile.</translation>
    </message>
    <message>
        <source>The amounts mix decimal marks: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Die Beträge haben verschiedene Dezimaltrennzeichen: „%1“ in Zeile %2 und „%3“ in Zeile %4.</translation>
    </message>
    <message>
        <source>The amount “%1” on line %2 could have a decimal mark or a thousands separator.</source>
        <translation>Der Betrag „%1“ in Zeile %2 kann ein Dezimal- oder ein Tausendertrennzeichen enthalten.</translation>
    </message>
    <message>
        <source>Decimal point: 1,234.50</source>
        <translation>Dezimalpunkt: 1,234.50</translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,50</source>
        <translation>Dezimalkomma: 1.234,50</translation>
    </message>
    <message>
        <source>The dates mix orders: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Die Datumsangaben haben verschiedene Reihenfolgen: „%1“ in Zeile %2 und „%3“ in Zeile %4.</translation>
    </message>
    <message>
        <source>The date “%1” on line %2 can be read in more than one order of day, month and year.</source>
        <translation>Beim Datum „%1“ in Zeile %2 ist die Reihenfolge von Tag, Monat und Jahr nicht eindeutig.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Dates are read in the order %1, as in the last file with this header.</source>
        <translation>Datumsangaben werden in der Reihenfolge %1 gelesen, wie in der letzten Datei mit dieser Kopfzeile.</translation>
    </message>
    <message>
        <source>Outgoing amounts are read as %1, as in the last file with this header.</source>
        <translation>Ausgehende Beträge werden als „%1“ gelesen, wie in der letzten Datei mit dieser Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 of %2 amounts are negative, so it is not clear which sign is money going out.</source>
        <translation>%1 von %2 Beträgen sind negativ, daher ist unklar, welches Vorzeichen für Ausgänge steht.</translation>
    </message>
    <message>
        <source>Negative amounts are payments</source>
        <translation>Negative Beträge sind Zahlungen</translation>
    </message>
    <message>
        <source>Positive amounts are payments</source>
        <translation>Positive Beträge sind Zahlungen</translation>
    </message>
    <message>
        <source>Blank row</source>
        <translation>Leerzeile</translation>
    </message>
    <message>
        <source>%1 blank rows</source>
        <translation>%1 Leerzeilen</translation>
    </message>
    <message>
        <source>Above the header</source>
        <translation>Über der Kopfzeile</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Wiederholte Kopfzeile</translation>
    </message>
    <message>
        <source>Another header</source>
        <translation>Weitere Kopfzeile</translation>
    </message>
    <message>
        <source>The file&apos;s date “%1” is not used. Write it as YYYY-MM-DD.</source>
        <translation>Das Datum „%1“ der Datei wird nicht verwendet. Schreiben Sie es als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>The file&apos;s currency “%1” is not an ISO 4217 code.</source>
        <translation>Die Währung „%1“ der Datei ist kein Code nach ISO 4217.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”. It has: %2.</source>
        <translation>Die Datei hat kein Blatt „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>Several sheets or lists hold payments: %1.</source>
        <translation>Mehrere Blätter oder Listen enthalten Zahlungen: %1.</translation>
    </message>
    <message>
        <source>The file holds no table of payments.</source>
        <translation>Die Datei enthält keine Zahlungstabelle.</translation>
    </message>
    <message>
        <source>Only “%1” is read. “%2” may hold payments too.</source>
        <translation>Nur „%1“ wird gelesen. Auch „%2“ könnte Zahlungen enthalten.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>The file is damaged, protected by a password, or not an Excel workbook.</source>
        <translation>Die Datei ist beschädigt, passwortgeschützt oder keine Excel-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The workbook has more cell formats than a spreadsheet allows.</source>
        <translation>Die Arbeitsmappe hat mehr Zellformate, als eine Tabellenkalkulation zulässt.</translation>
    </message>
    <message>
        <source>The file is an office document, but not a workbook.</source>
        <translation>Die Datei ist ein Office-Dokument, aber keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The file is a zip archive or a spreadsheet, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.</source>
        <translation>Die Datei ist ein ZIP-Archiv oder eine Tabelle, aber keine XLSX-Arbeitsmappe. Entpacken Sie sie oder speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged: cell %1 is out of order.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Zelle %1 steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell refers to a text that is not there.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Eine Zelle verweist auf einen fehlenden Text.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short: it cannot be unzipped.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig: Sie lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be opened.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Ihr Teil %1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The file is damaged: part of it cannot be unzipped.</source>
        <translation>Die Datei ist beschädigt: Ein Teil lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>The XML is damaged on line %1: %2</source>
        <translation>Das XML ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>There is no batch %1.</source>
        <translation>Es gibt keinen Zahllauf %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>Der Datenträger mit %1 ist voll. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full, over its quota or failing. Nothing was changed.</source>
        <translation>In %1 kann nicht geschrieben werden: Der Datenträger ist voll oder defekt, oder das Kontingent ist erschöpft. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is not a Countersign workspace.</source>
        <translation>%1 ist kein Countersign-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged. Restore it from a backup.</source>
        <translation>Der Arbeitsbereich %1 ist beschädigt. Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Another program keeps the workspace %1 locked.</source>
        <translation>Ein anderes Programm sperrt den Arbeitsbereich %1.</translation>
    </message>
    <message>
        <source>This account may not write to the workspace %1 or its folder.</source>
        <translation>Dieses Benutzerkonto darf nicht in den Arbeitsbereich %1 oder dessen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Cannot open the workspace %1. Check that its folder exists, that this account may write there, and that the disk is not full.</source>
        <translation>Der Arbeitsbereich %1 kann nicht geöffnet werden. Prüfen Sie, ob sein Ordner existiert, dieses Benutzerkonto dort schreiben darf und der Datenträger nicht voll ist.</translation>
    </message>
    <message>
        <source>The workspace %1 reports: %2.</source>
        <translation>Der Arbeitsbereich %1 meldet: %2.</translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation>Es gibt keinen Import %1.</translation>
    </message>
    <message>
        <source>The stored file %1 is missing or was altered.</source>
        <translation>Die gespeicherte Datei %1 fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>The workspace %1 is from a newer version of Countersign (format %2; this version reads up to %3). Install the newer version to open it.</source>
        <translation>Der Arbeitsbereich %1 stammt aus einer neueren Version von Countersign (Format %2; diese Version liest bis %3). Installieren Sie die neuere Version, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <translation>%1 kann nicht geschrieben werden: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>A stored payment was altered. Verify the workspace to see which.</source>
        <translation>Eine gespeicherte Zahlung wurde verändert. Verifizieren Sie den Arbeitsbereich, um zu sehen, welche.</translation>
    </message>
    <message>
        <source>There is no payment %1.</source>
        <translation>Es gibt keine Zahlung %1.</translation>
    </message>
    <message>
        <source>Payment %1 is missing or was altered.</source>
        <translation>Zahlung %1 fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>Payment %1 does not have the %2 that its events add up to.</source>
        <translation>Bei Zahlung %1 hat „%2“ nicht den Wert, der sich aus ihren Ereignissen ergibt.</translation>
    </message>
    <message>
        <source>One of the payments %1 to %2 was altered since event %3 sealed them.</source>
        <translation>Eine der Zahlungen %1 bis %2 wurde verändert, seit Ereignis %3 sie versiegelt hat.</translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but the events account for %3.</source>
        <translation>Die Tabelle %1 hat %2 Zeilen, die Ereignisse belegen aber %3.</translation>
    </message>
    <message>
        <source>Row %1 of the table %2 is not what the events say.</source>
        <translation>Zeile %1 der Tabelle %2 entspricht nicht den Ereignissen.</translation>
    </message>
    <message>
        <source>Batch %1 has payments that no event brought in.</source>
        <translation>Zahllauf %1 enthält Zahlungen, die aus keinem Ereignis stammen.</translation>
    </message>
    <message>
        <source>The unreadable rows of event %1 were altered.</source>
        <translation>Die unlesbaren Zeilen von Ereignis %1 wurden verändert.</translation>
    </message>
    <message>
        <source>Event %1 is missing from the chain.</source>
        <translation>Ereignis %1 fehlt in der Kette.</translation>
    </message>
    <message>
        <source>Event %1 was altered or moved: its hash does not fit the chain.</source>
        <translation>Ereignis %1 wurde verändert oder verschoben: Sein Hash passt nicht in die Kette.</translation>
    </message>
    <message>
        <source>What %1 sent is not a list of models. Check the base URL.</source>
        <translation>Was %1 gesendet hat, ist keine Modellliste. Prüfen Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>The model answers, but did not fill a schema, so it cannot be relied on. %1</source>
        <translation>Das Modell antwortet, hat aber kein Schema ausgefüllt und ist daher nicht verlässlich. %1</translation>
    </message>
    <message>
        <source>The model calls tools and fills a schema.</source>
        <translation>Das Modell ruft Werkzeuge auf und füllt ein Schema aus.</translation>
    </message>
    <message>
        <source>The model fills a schema, but did not call the tool. It can be used, since every check runs whether or not the model asks for it.</source>
        <translation>Das Modell füllt ein Schema aus, hat aber das Werkzeug nicht aufgerufen. Es ist verwendbar, da jede Kontrolle läuft, ob das Modell sie anfordert oder nicht.</translation>
    </message>
    <message>
        <source>The reference %1 points at nothing in this file.</source>
        <translation>Der Verweis %1 hat in dieser Datei kein Ziel.</translation>
    </message>
    <message>
        <source>The keyword %1 is not supported.</source>
        <translation>Das Schlüsselwort %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Its references go round in a loop.</source>
        <translation>Seine Verweise bilden eine Schleife.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Es ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>A keyword has a value of the wrong type.</source>
        <translation>Ein Schlüsselwort hat einen Wert des falschen Typs.</translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation>Das Schema ist nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>%1 is not a JSON type.</source>
        <translation>%1 ist kein JSON-Typ.</translation>
    </message>
    <message>
        <source>The pattern %1 is malformed: %2.</source>
        <translation>Das Muster %1 ist fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>multipleOf must be above zero.</source>
        <translation>multipleOf muss größer als null sein.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dublette</translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation>Mögliche Dublette</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Über dem Limit</translation>
    </message>
    <message>
        <source>Just under the limit</source>
        <translation>Knapp unter Limit</translation>
    </message>
    <message>
        <source>Vague memo</source>
        <translation>Unklarer Zweck</translation>
    </message>
    <message>
        <source>New vendor</source>
        <translation>Neuer Kreditor</translation>
    </message>
    <message>
        <source>Unusual amount</source>
        <translation>Auffälliger Betrag</translation>
    </message>
    <message>
        <source>Split payment</source>
        <translation>Gestückelte Zahlung</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Konto geändert</translation>
    </message>
    <message>
        <source>Invalid account</source>
        <translation>Ungültiges Konto</translation>
    </message>
    <message>
        <source>Sanctions match</source>
        <translation>Sanktionstreffer</translation>
    </message>
    <message>
        <source>The agent objects</source>
        <translation>Einwand des Agenten</translation>
    </message>
    <message>
        <source>Read by the agent</source>
        <translation>Vom Agenten gelesen</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Needs a second person</source>
        <translation>Zweite Person nötig</translation>
    </message>
    <message>
        <source>Round amount</source>
        <translation>Runder Betrag</translation>
    </message>
    <message>
        <source>Weekend date</source>
        <translation>Wochenenddatum</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>an amount such as 10000 or 9999.50</source>
        <translation>ein Betrag wie 10000 oder 9999.50</translation>
    </message>
    <message>
        <source>%1 is not a currency code.</source>
        <translation>%1 ist kein Währungscode.</translation>
    </message>
    <message>
        <source>Set %1 before %2.</source>
        <translation>Legen Sie %1 vor %2 fest.</translation>
    </message>
    <message>
        <source>Name the vendor, as in “vendor_limit.Acme Corp=50000”.</source>
        <translation>Nennen Sie den Kreditor, etwa „vendor_limit.Acme Corp=50000“.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>The policy has no setting named %1.</source>
        <translation>Die Richtlinie hat keine Einstellung namens %1.</translation>
    </message>
    <message>
        <source>a currency code such as USD</source>
        <translation>ein Währungscode wie USD</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Standardwährung</translation>
    </message>
    <message>
        <source>Hold payments above</source>
        <translation>Zahlungen anhalten über</translation>
    </message>
    <message>
        <source>Just under the limit, in %</source>
        <translation>Knapp unter Limit, in %</translation>
    </message>
    <message>
        <source>Four eyes above</source>
        <translation>Vier-Augen-Prinzip über</translation>
    </message>
    <message>
        <source>Duplicate window, in days</source>
        <translation>Dublettenzeitraum, in Tagen</translation>
    </message>
    <message>
        <source>Split window, in days</source>
        <translation>Stückelungszeitraum, in Tagen</translation>
    </message>
    <message>
        <source>Repeats that make a habit</source>
        <translation>Üblich ab Wiederholungen</translation>
    </message>
    <message>
        <source>Hold vague memos from</source>
        <translation>Unklaren Zweck anhalten ab</translation>
    </message>
    <message>
        <source>Hold new vendors from</source>
        <translation>Neue Kreditoren anhalten ab</translation>
    </message>
    <message>
        <source>Hold unusual amounts from</source>
        <translation>Auffällige Beträge anhalten ab</translation>
    </message>
    <message>
        <source>Unusual: times the largest</source>
        <translation>Auffällig: Faktor zum Höchstbetrag</translation>
    </message>
    <message>
        <source>Unusual: payments needed</source>
        <translation>Auffällig: nötige Zahlungen</translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation>Limit für %1</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Event %1 in the export was altered.</source>
        <translation>Ereignis %1 im Export wurde verändert.</translation>
    </message>
    <message>
        <source>Payment %1 in the export does not have the status and reason that its events add up to.</source>
        <translation>Zahlung %1 im Export hat nicht den Status und die Begründung, die sich aus ihren Ereignissen ergeben.</translation>
    </message>
    <message>
        <source>The file is not a whole export in the format “full”.</source>
        <translation>Die Datei ist kein vollständiger Export im Format „full“.</translation>
    </message>
    <message>
        <source>The export is from a newer version of Countersign.</source>
        <translation>Der Export stammt aus einer neueren Version von Countersign.</translation>
    </message>
    <message>
        <source>The export&apos;s head is not the hash of its last event.</source>
        <translation>Der Kettenkopf des Exports ist nicht der Hash seines letzten Ereignisses.</translation>
    </message>
    <message>
        <source>The export&apos;s content was altered since event %1 sealed it.</source>
        <translation>Der Inhalt des Exports wurde verändert, seit Ereignis %1 ihn versiegelt hat.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Rückläufer</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Payment review: batch %1</source>
        <translation>Zahlungsprüfung: Zahllauf %1</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>SHA-256 of the source</source>
        <translation>SHA-256 der Quelle</translation>
    </message>
    <message>
        <source>Brought by</source>
        <translation>Eingereicht von</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrollprinzip</translation>
    </message>
    <message>
        <source>Four eyes: above the policy’s amount, whoever brought the batch could not approve.</source>
        <translation>Vier-Augen-Prinzip: Über dem Betrag der Richtlinie durfte nicht genehmigen, wer den Zahllauf eingereicht hat.</translation>
    </message>
    <message>
        <source>Single reviewer: whoever brought the batch could also approve its payments.</source>
        <translation>Einzelprüfung: Wer den Zahllauf eingereicht hat, durfte dessen Zahlungen auch genehmigen.</translation>
    </message>
    <message>
        <source>Report made by</source>
        <translation>Bericht erstellt von</translation>
    </message>
    <message>
        <source>Head of the chain</source>
        <translation>Kettenkopf</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>This batch was replaced by batch %1.</source>
        <translation>Dieser Zahllauf wurde durch Zahllauf %1 ersetzt.</translation>
    </message>
    <message>
        <source>This batch was withdrawn.</source>
        <translation>Dieser Zahllauf wurde zurückgezogen.</translation>
    </message>
    <message numerus="yes">
        <source>The review is not finished. Still held: %Ln payment(s).</source>
        <translation>
            <numerusform>Die Prüfung ist nicht abgeschlossen. Noch angehalten: %Ln Zahlung.</numerusform>
            <numerusform>Die Prüfung ist nicht abgeschlossen. Noch angehalten: %Ln Zahlungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neither checked nor approved: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Weder geprüft noch genehmigt: %Ln unlesbare Zeile.</numerusform>
            <numerusform>Weder geprüft noch genehmigt: %Ln unlesbare Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces batch %1.</source>
        <translation>Er ersetzt Zahllauf %1.</translation>
    </message>
    <message>
        <source>All payments</source>
        <translation>Alle Zahlungen</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Releases to the bank</source>
        <translation>Freigaben an die Bank</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>Es wurde nichts freigegeben.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 der Datei</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The checks stopped no payment.</source>
        <translation>Die Kontrollen haben keine Zahlung gestoppt.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Feststellungen</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden von</translation>
    </message>
    <message>
        <source>%1, overruling</source>
        <translation>%1, übersteuert</translation>
    </message>
    <message>
        <source>Decisions by officers</source>
        <translation>Entscheidungen der Prüfer</translation>
    </message>
    <message>
        <source>No officer has decided a payment of this batch.</source>
        <translation>Kein Prüfer hat über eine Zahlung dieses Zahllaufs entschieden.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Unreadable rows</source>
        <translation>Unlesbare Zeilen</translation>
    </message>
    <message>
        <source>Every row could be read.</source>
        <translation>Alle Zeilen waren lesbar.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>Die Richtlinie</translation>
    </message>
    <message>
        <source>Changed after the review, to version %1, by %2 on %3:</source>
        <translation>Nach der Prüfung von %2 am %3 auf Version %1 geändert:</translation>
    </message>
    <message>
        <source>At the review: version %1, set by %2 on %3.</source>
        <translation>Bei der Prüfung: Version %1, festgelegt von %2 am %3.</translation>
    </message>
    <message>
        <source>At the review: the default policy.</source>
        <translation>Bei der Prüfung: die Standardrichtlinie.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Standing exceptions</source>
        <translation>Geltende Ausnahmen</translation>
    </message>
    <message>
        <source>No finding was marked as expected when the checks ran.</source>
        <translation>Als die Kontrollen liefen, war keine Feststellung als erwartet markiert.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Feststellung</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Gültig bis</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Sanktionslisten</translation>
    </message>
    <message>
        <source>No list was loaded when the checks ran.</source>
        <translation>Als die Kontrollen liefen, war keine Liste geladen.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Dieser Zahllauf hat keine lesbaren Zahlungen.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>A PDF needs fonts, which only a QGuiApplication loads.</source>
        <translation>Ein PDF braucht Schriftarten, die nur eine QGuiApplication lädt.</translation>
    </message>
    <message>
        <source>A PDF needs a font, and this computer has none.</source>
        <translation>Ein PDF braucht eine Schriftart, und dieser Computer hat keine.</translation>
    </message>
    <message>
        <source>Checking this report</source>
        <translation>Diesen Bericht verifizieren</translation>
    </message>
    <message>
        <source>Countersign · batch %1 · %2 · head %3</source>
        <translation>Countersign · Zahllauf %1 · %2 · Kettenkopf %3</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
    <message>
        <source>Cannot write the PDF.</source>
        <translation>Das PDF kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the characters, so the PDF gives their code points, such as &lt;U+682A&gt;. The Noto fonts have most scripts.</source>
        <translation>Einige Zeichen sind in keiner Schriftart dieses Computers enthalten, daher nennt das PDF ihre Codepunkte, etwa &lt;U+682A&gt;. Die Noto-Schriften decken die meisten Schriftsysteme ab.</translation>
    </message>
    <message>
        <source>The payment to %1 on line %2 is not in the source file as it was approved.</source>
        <translation>Die Zahlung an %1 in Zeile %2 steht nicht so in der Quelldatei, wie sie genehmigt wurde.</translation>
    </message>
    <message>
        <source>The release file would not read back to exactly the approved payments.</source>
        <translation>Die Freigabedatei ergäbe beim erneuten Lesen nicht genau die genehmigten Zahlungen.</translation>
    </message>
    <message>
        <source>There are no approved payments to release.</source>
        <translation>Es gibt keine genehmigten Zahlungen zur Freigabe.</translation>
    </message>
    <message>
        <source>A statement records payments that were made, and cannot be released.</source>
        <translation>Ein Kontoauszug weist ausgeführte Zahlungen aus und kann nicht freigegeben werden.</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>Die Arbeitsmappe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The model did not finish, but no payment waits for it. %1</source>
        <translation>Das Modell ist nicht fertig geworden, aber keine Zahlung wartet darauf. %1</translation>
    </message>
    <message>
        <source>the policy</source>
        <translation>die Richtlinie</translation>
    </message>
    <message>
        <source>Payment %1 is already %2, by %3.</source>
        <translation>Zahlung %1 wurde bereits durch %3 %2.</translation>
    </message>
    <message>
        <source>Payment %1 is not held: it was %2 by %3. To change that, overrule it (--overrule).</source>
        <translation>Zahlung %1 ist nicht angehalten: Sie wurde durch %3 %2. Um das zu ändern, übersteuern Sie die Entscheidung (--overrule).</translation>
    </message>
    <message>
        <source>The findings of payment %1 have changed. Look at it again.</source>
        <translation>Die Feststellungen zu Zahlung %1 haben sich geändert. Sehen Sie sie sich erneut an.</translation>
    </message>
    <message>
        <source>A payment is named twice.</source>
        <translation>Eine Zahlung ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>No payment of batch %1 is waiting for the model.</source>
        <translation>Keine Zahlung aus Zahllauf %1 wartet auf das Modell.</translation>
    </message>
    <message>
        <source>Payment %1 was already returned or taken back.</source>
        <translation>Zahlung %1 wurde bereits zurückgegeben oder zurückgenommen.</translation>
    </message>
    <message>
        <source>Payment %1 is %2, so it never went to the bank.</source>
        <translation>Zahlung %1 ist %2 und ging daher nie an die Bank.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn or replaced, so it has no summary. Its full record can be exported.</source>
        <translation>Zahllauf %1 wurde zurückgezogen oder ersetzt und hat daher keine Zusammenfassung. Sein vollständiger Nachweis lässt sich exportieren.</translation>
    </message>
    <message>
        <source>Batch %1 has no summary while payments are held (%2 left). Decide them first, or export the full record.</source>
        <translation>Zahllauf %1 hat keine Zusammenfassung, solange Zahlungen angehalten sind (noch %2). Entscheiden Sie zuerst darüber oder exportieren Sie den vollständigen Nachweis.</translation>
    </message>
    <message>
        <source>The summary of batch %1 does not agree with the ledger.</source>
        <translation>Die Zusammenfassung von Zahllauf %1 stimmt nicht mit dem Journal überein.</translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation>Export wird geschrieben</translation>
    </message>
    <message>
        <source>This export supersedes an earlier one: the batch has changed since.</source>
        <translation>Dieser Export ersetzt einen früheren: Der Zahllauf hat sich seither geändert.</translation>
    </message>
    <message>
        <source>The log was built from the ledger alone, because the summary agent failed: %1</source>
        <translation>Das Protokoll wurde allein aus dem Journal erstellt, weil der Protokollagent fehlgeschlagen ist: %1</translation>
    </message>
    <message numerus="yes">
        <source>Storing %n payment(s)</source>
        <translation>
            <numerusform>%n Zahlung wird gespeichert</numerusform>
            <numerusform>%n Zahlungen werden gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1 was already undone.</source>
        <translation>Import %1 wurde bereits rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Looking for payments that were made twice</source>
        <translation>Doppelzahlungen werden gesucht</translation>
    </message>
    <message>
        <source>The history was cut short: the export saw %1 events, and the workspace has %2.</source>
        <translation>Der Verlauf wurde gekürzt: Der Export kannte %1 Ereignisse, der Arbeitsbereich hat %2.</translation>
    </message>
    <message>
        <source>Event %1 is not the one that the export saw: the history was rebuilt, or the export is of another workspace.</source>
        <translation>Ereignis %1 ist nicht das, das der Export kannte: Der Verlauf wurde neu aufgebaut, oder der Export stammt aus einem anderen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Verifying the record</source>
        <translation>Journal wird verifiziert</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>Arbeitsbereich wird kopiert</translation>
    </message>
    <message>
        <source>Trying the policy on %1</source>
        <translation>Richtlinie wird an %1 getestet</translation>
    </message>
    <message>
        <source>An exception lasts from 1 to %1 days.</source>
        <translation>Eine Ausnahme gilt 1 bis %1 Tage.</translation>
    </message>
    <message>
        <source>A finding of the kind %1 can never be marked as expected.</source>
        <translation>Eine Feststellung der Art %1 kann nie als erwartet markiert werden.</translation>
    </message>
    <message>
        <source>Payment %1 has no finding of the kind %2.</source>
        <translation>Zahlung %1 hat keine Feststellung der Art %2.</translation>
    </message>
    <message>
        <source>No exception %1 is in force.</source>
        <translation>Es ist keine Ausnahme %1 in Kraft.</translation>
    </message>
    <message>
        <source>The file is an XLSX workbook, so give it that ending.</source>
        <translation>Die Datei ist eine XLSX-Arbeitsmappe. Geben Sie ihr diese Endung.</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Erneute Prüfung läuft</translation>
    </message>
    <message>
        <source>Batch %1 has no approved payment that has not been released or paid.</source>
        <translation>Zahllauf %1 hat keine genehmigte Zahlung, die noch nicht freigegeben oder bezahlt ist.</translation>
    </message>
    <message>
        <source>The batch has changed since its figures were shown. Look at it again.</source>
        <translation>Der Zahllauf hat sich geändert, seit seine Zahlen angezeigt wurden. Sehen Sie ihn sich erneut an.</translation>
    </message>
    <message>
        <source>Writing the release file</source>
        <translation>Freigabedatei wird geschrieben</translation>
    </message>
    <message>
        <source>%1 is an older file. Do not send it again.</source>
        <translation>%1 ist eine ältere Datei. Senden Sie sie nicht noch einmal.</translation>
    </message>
    <message>
        <source>Payments held for a finding that no officer has seen: %1.</source>
        <translation>Angehaltene Zahlungen mit einer Feststellung, die noch kein Prüfer gesehen hat: %1.</translation>
    </message>
    <message>
        <source>Held payments stay behind, and can follow later: %1.</source>
        <translation>Angehaltene Zahlungen bleiben zurück und können später folgen: %1.</translation>
    </message>
    <message>
        <source>Batch %1 has no release %2.</source>
        <translation>Zahllauf %1 hat keine Freigabe %2.</translation>
    </message>
    <message>
        <source>This is a copy of an earlier file. If the bank has that one, do not send this one too.</source>
        <translation>Dies ist die Kopie einer früheren Datei. Liegt jene der Bank vor, senden Sie diese nicht zusätzlich.</translation>
    </message>
    <message>
        <source>A %1 statement lists payments already made. Reconcile it, or import it as history.</source>
        <translation>Ein %1-Kontoauszug enthält bereits ausgeführte Zahlungen. Gleichen Sie ihn ab, oder importieren Sie ihn als Historie.</translation>
    </message>
    <message>
        <source>A batch may have at most %1 payments. Split the file.</source>
        <translation>Ein Zahllauf darf höchstens %1 Zahlungen enthalten. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>These payments are already batch %1. Withdraw it before they replace batch %2.</source>
        <translation>Diese Zahlungen bilden bereits Zahllauf %1. Ziehen Sie ihn zurück, bevor sie Zahllauf %2 ersetzen.</translation>
    </message>
    <message>
        <source>These payments were reviewed before, as batch %1. It is shown as it stands, and nothing was added.</source>
        <translation>Diese Zahlungen wurden bereits als Zahllauf %1 geprüft. Er wird im aktuellen Stand angezeigt; es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 of these %2 lines are also in batch %3 (%4), which is not yet released. If this file corrects that one, withdraw batch %5 and review the file as its replacement (--revises %3).</source>
        <translation>%1 dieser %2 Zeilen stehen auch in Zahllauf %3 (%4), der noch nicht freigegeben ist. Falls diese Datei ihn korrigiert, ziehen Sie Zahllauf %5 zurück und prüfen Sie die Datei als Ersatz (--revises %3).</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n payment(s)</source>
        <translation>
            <numerusform>%n Zahlung wird geprüft</numerusform>
            <numerusform>%n Zahlungen werden geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>Recording the verdicts</source>
        <translation>Ergebnisse werden aufgezeichnet</translation>
    </message>
    <message>
        <source>Batch %1 cannot be withdrawn: payment %2 has been released or paid.</source>
        <translation>Zahllauf %1 kann nicht zurückgezogen werden: Zahlung %2 ist freigegeben oder bezahlt.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Two of the files are the list “%1”, and one would replace the other. Give each block list a file name of its own.</source>
        <translation>Zwei der Dateien sind die Liste „%1“, und eine würde die andere ersetzen. Geben Sie jeder Sperrliste einen eigenen Dateinamen.</translation>
    </message>
    <message>
        <source>Give a reason: it goes into the record.</source>
        <translation>Geben Sie eine Begründung an: Sie wird im Journal festgehalten.</translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation>Eine Begründung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Batch %1 was replaced by batch %2.</source>
        <translation>Zahllauf %1 wurde durch Zahllauf %2 ersetzt.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn.</source>
        <translation>Zahllauf %1 wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>Payment %1 is imported history, which has been paid already.</source>
        <translation>Zahlung %1 stammt aus der importierten Historie und ist bereits bezahlt.</translation>
    </message>
    <message>
        <source>Payment %1 is in a batch that was withdrawn or replaced.</source>
        <translation>Zahlung %1 gehört zu einem zurückgezogenen oder ersetzten Zahllauf.</translation>
    </message>
    <message>
        <source>Payment %1 was returned by the bank, and is locked.</source>
        <translation>Zahlung %1 wurde von der Bank zurückgegeben und ist festgeschrieben.</translation>
    </message>
    <message>
        <source>Payment %1 has been released, and is locked.</source>
        <translation>Zahlung %1 wurde freigegeben und ist festgeschrieben.</translation>
    </message>
    <message>
        <source>Payment %1 has been paid, and is locked.</source>
        <translation>Zahlung %1 wurde bezahlt und ist festgeschrieben.</translation>
    </message>
    <message>
        <source>Four eyes are on, and payment %1 needs a second person: someone other than %2, who brought it.</source>
        <translation>Es gilt das Vier-Augen-Prinzip, und Zahlung %1 braucht eine zweite Person: jemand anderen als %2, von dem sie eingereicht wurde.</translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Choose another file.</source>
        <translation>%1 ist der Arbeitsbereich selbst. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Unreadable rows are neither approved nor among the payments: %1 (line %2).</source>
        <translation>Unlesbare Zeilen sind weder genehmigt noch in den Zahlungen enthalten: %1 (Zeile %2).</translation>
    </message>
    <message>
        <source>Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The corrected file must hold it as it was.</source>
        <translation>Zeile %1 von Zahllauf %2 (%3 an %4) ist freigegeben oder bezahlt und darf sich nicht ändern. Die korrigierte Datei muss sie unverändert enthalten.</translation>
    </message>
    <message>
        <source>%1, overruling: %2</source>
        <translation>%1, übersteuert: %2</translation>
    </message>
    <message>
        <source>%1 by the policy: %2</source>
        <translation>%1 durch die Richtlinie: %2</translation>
    </message>
    <message>
        <source>The finance agent advised: %1</source>
        <translation>Der Finanzagent empfahl: %1</translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation>Bezahlt: %1</translation>
    </message>
    <message>
        <source>No longer known to be paid: %1</source>
        <translation>Gilt nicht mehr als bezahlt: %1</translation>
    </message>
    <message>
        <source>Released in file %1</source>
        <translation>Freigegeben in Datei %1</translation>
    </message>
    <message>
        <source>Returned by the bank: %1</source>
        <translation>Von der Bank zurückgegeben: %1</translation>
    </message>
    <message>
        <source>Read from its source text by the finance agent</source>
        <translation>Vom Finanzagenten aus dem Originaltext gelesen</translation>
    </message>
    <message>
        <source>No payment data leaves this machine.</source>
        <translation>Keine Zahlungsdaten verlassen diesen Computer.</translation>
    </message>
    <message>
        <source>%1 (not encrypted)</source>
        <translation>%1 (unverschlüsselt)</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>Der Schlüssel liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>The key comes from %1.</source>
        <translation>Der Schlüssel stammt aus %1.</translation>
    </message>
    <message>
        <source>No system keychain is available, so a key is kept only until Countersign closes.</source>
        <translation>Das System bietet keinen Schlüsselbund, daher bleibt ein Schlüssel nur bis zum Beenden von Countersign erhalten.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the key is kept only until Countersign closes.</source>
        <translation>Das System bietet keinen Schlüsselbund, daher bleibt der Schlüssel nur bis zum Beenden von Countersign erhalten.</translation>
    </message>
    <message>
        <source>Name a model for %1.</source>
        <translation>Geben Sie ein Modell für %1 an.</translation>
    </message>
    <message>
        <source>%1 needs a base URL that starts with https:// or http://.</source>
        <translation>%1 braucht eine Basis-URL, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The base URL of %1 must not hold a password or a key, since it is saved as plain text. Give the key separately.</source>
        <translation>Die Basis-URL von %1 darf weder Passwort noch Schlüssel enthalten, da sie im Klartext gespeichert wird. Geben Sie den Schlüssel separat an.</translation>
    </message>
    <message>
        <source>The temperature must be from 0 to 2.</source>
        <translation>Die Temperatur muss zwischen 0 und 2 liegen.</translation>
    </message>
    <message>
        <source>The timeout must be above 0 and at most %1 seconds.</source>
        <translation>Das Zeitlimit muss über 0 liegen und darf höchstens %1 Sekunden betragen.</translation>
    </message>
    <message>
        <source>At most %1 requests can run at once.</source>
        <translation>Höchstens %1 Anfragen können gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Cannot save the settings to %1.</source>
        <translation>Die Einstellungen können nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <translation>Es wurde nichts freigegeben.</translation>
    </message>
    <message>
        <source>Release %1 is in %2: %3.</source>
        <translation>Freigabe %1 liegt in %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln credit(s)</source>
        <translation>
            <numerusform>%Ln Gutschrift</numerusform>
            <numerusform>%Ln Gutschriften</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of zero</source>
        <translation>
            <numerusform>%Ln Nullposten</numerusform>
            <numerusform>%Ln Nullposten</numerusform>
        </translation>
    </message>
    <message>
        <source>No approved payment is left to release.</source>
        <translation>Es ist keine genehmigte Zahlung mehr freizugeben.</translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln payment(s)?</source>
        <translation>
            <numerusform>%Ln Zahlung freigeben?</numerusform>
            <numerusform>%Ln Zahlungen freigeben?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln line(s)?</source>
        <translation>
            <numerusform>%Ln Zeile freigeben?</numerusform>
            <numerusform>%Ln Zeilen freigeben?</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the net sum of:</source>
        <translation>Das ist der Saldo aus:</translation>
    </message>
    <message>
        <source>They are written to a file for the bank, and locked: no decision can change them after that.</source>
        <translation>Die Zahlungen werden in eine Datei für die Bank geschrieben und festgeschrieben: Danach kann keine Entscheidung sie mehr ändern.</translation>
    </message>
    <message>
        <source>Held, and staying behind: %1.</source>
        <translation>Angehalten und nicht enthalten: %1.</translation>
    </message>
    <message>
        <source>Rejected, and listed for accounts payable: %1.</source>
        <translation>Abgelehnt und für die Kreditorenbuchhaltung aufgelistet: %1.</translation>
    </message>
    <message>
        <source>Choose the file and release…</source>
        <translation>Datei wählen und freigeben…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Releasing</source>
        <translation>Freigabe läuft</translation>
    </message>
    <message>
        <source>Running the checks again</source>
        <translation>Kontrollen laufen erneut</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportiert nach %1.</translation>
    </message>
    <message>
        <source>Write release %1 again</source>
        <translation>Freigabe %1 erneut schreiben</translation>
    </message>
    <message>
        <source>Writing the release</source>
        <translation>Freigabe wird geschrieben</translation>
    </message>
    <message>
        <source>Checked again. %1.</source>
        <translation>Erneut geprüft. %1.</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>%1 zurückziehen</translation>
    </message>
    <message>
        <source>%1

None of these will be released or count as paid. The batch stays in the record.</source>
        <translation>%1

Nichts davon wird freigegeben oder gilt als bezahlt. Der Zahllauf bleibt im Journal.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Withdrew %1.</source>
        <translation>%1 wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>No summary while payments are held</source>
        <translation>Keine Zusammenfassung, solange Zahlungen angehalten sind</translation>
    </message>
    <message>
        <source>Validated</source>
        <translation>Validiert</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Whether the summary fits its JSON Schema.</source>
        <translation>Ob die Zusammenfassung ihrem JSON Schema entspricht.</translation>
    </message>
    <message>
        <source>Whether every count, vendor, amount, memo and status agrees with the ledger.</source>
        <translation>Ob Anzahlen, Kreditoren, Beträge, Verwendungszwecke und Status alle mit dem Journal übereinstimmen.</translation>
    </message>
    <message>
        <source>Drafted by %1</source>
        <translation>Entworfen von %1</translation>
    </message>
    <message>
        <source>Written from the ledger</source>
        <translation>Aus dem Journal erstellt</translation>
    </message>
    <message>
        <source>Agent failed: written from the ledger</source>
        <translation>Agent fehlgeschlagen: aus dem Journal erstellt</translation>
    </message>
    <message>
        <source>Four eyes</source>
        <translation>Vier Augen</translation>
    </message>
    <message>
        <source>Single reviewer</source>
        <translation>Einzelprüfung</translation>
    </message>
    <message>
        <source>Export superseded</source>
        <translation>Export überholt</translation>
    </message>
    <message>
        <source>A decision has changed this batch since its summary was exported.</source>
        <translation>Eine Entscheidung hat diesen Zahllauf seit dem Export seiner Zusammenfassung geändert.</translation>
    </message>
    <message>
        <source>Batch %1 replaced it.</source>
        <translation>Zahllauf %1 hat ihn ersetzt.</translation>
    </message>
    <message>
        <source>It was withdrawn.</source>
        <translation>Er wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>Invoice date</source>
        <translation>Rechnungsdatum</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Why it is no payment</source>
        <translation>Warum keine Zahlung</translation>
    </message>
    <message>
        <source>First cells</source>
        <translation>Erste Zellen</translation>
    </message>
    <message>
        <source>Cur.</source>
        <translation>Whg.</translation>
    </message>
    <message>
        <source>Payment date</source>
        <translation>Zahlungsdatum</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>abweichend</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Among them are findings that need a look of their own.</source>
        <translation>Darunter sind Feststellungen, die einzeln geprüft werden sollten.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Die Kontrollen liefen erneut und haben %Ln Zahlung angehalten. Entscheiden Sie unter „Prüfung“.</numerusform>
            <numerusform>Die Kontrollen liefen erneut und haben %Ln Zahlungen angehalten. Entscheiden Sie unter „Prüfung“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Undo decision</source>
        <translation>Entscheidung zurücknehmen</translation>
    </message>
    <message>
        <source>This goes back to Review as held. The earlier decision stays in the record.</source>
        <translation>Die Auswahl geht als angehalten zurück in die Prüfung. Die frühere Entscheidung bleibt im Journal.</translation>
    </message>
    <message>
        <source>This overrules the earlier verdict, which stays in the record.</source>
        <translation>Dies übersteuert das frühere Ergebnis, das im Journal bleibt.</translation>
    </message>
    <message>
        <source>Returned by the bank</source>
        <translation>Von der Bank zurückgegeben</translation>
    </message>
    <message>
        <source>%1

Once it is marked as returned, paying it again is no duplicate.</source>
        <translation>%1

Nach der Markierung als Rückläufer gilt eine erneute Zahlung nicht als Dublette.</translation>
    </message>
    <message>
        <source>Mark as returned</source>
        <translation>Als Rückläufer markieren</translation>
    </message>
    <message>
        <source>Marked as returned: %1.</source>
        <translation>Als Rückläufer markiert: %1.</translation>
    </message>
    <message>
        <source>This is expected</source>
        <translation>Als erwartet markieren</translation>
    </message>
    <message>
        <source>Later payments like this get a note in place of the finding. This one still needs your decision. You can revoke the exception in Settings.</source>
        <translation>Spätere Zahlungen dieser Art erhalten statt der Feststellung einen Hinweis. Über diese hier müssen Sie noch entscheiden. Sie können die Ausnahme in den Einstellungen widerrufen.</translation>
    </message>
    <message>
        <source>&amp;Days until it expires</source>
        <translation>&amp;Tage bis zum Ablauf</translation>
    </message>
    <message>
        <source>Make the exception</source>
        <translation>Ausnahme anlegen</translation>
    </message>
    <message>
        <source>The exception holds until %1.</source>
        <translation>Die Ausnahme gilt bis %1.</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>Model transcript</source>
        <translation>Modelldialog</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>Prompt %1</translation>
    </message>
    <message>
        <source>%L1 tokens in, %L2 out</source>
        <translation>%L1 Token gesendet, %L2 empfangen</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Unreadable rows in %1</source>
        <translation>Unlesbare Zeilen in %1</translation>
    </message>
    <message>
        <source>These rows were left out. Correct them in the file, and bring it in again.</source>
        <translation>Diese Zeilen wurden ausgelassen. Korrigieren Sie sie in der Datei und lesen Sie diese erneut ein.</translation>
    </message>
    <message>
        <source>See how it works</source>
        <translation>So funktioniert es</translation>
    </message>
    <message>
        <source>Four payments, two duplicates and one decision, in a workspace of their own.</source>
        <translation>Vier Zahlungen, zwei Dubletten und eine Entscheidung, in einem eigenen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Check a payment run</source>
        <translation>Einen Zahllauf prüfen</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it.</source>
        <translation>CSV, Excel, JSON, pain.001, NACHA oder Text, so wie Ihr System es ausgibt.</translation>
    </message>
    <message>
        <source>Check payments before the money leaves</source>
        <translation>Zahlungen prüfen, bevor das Geld fließt</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste payments as text.</source>
        <translation>Sie können auch eine Datei in dieses Fenster ziehen oder Zahlungen als Text einfügen.</translation>
    </message>
    <message>
        <source>Loading the lists</source>
        <translation>Listen werden geladen</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>No list is loaded, so vendors are not screened.</source>
        <translation>Es ist keine Liste geladen, daher werden Kreditoren nicht abgeglichen.</translation>
    </message>
    <message>
        <source>Import lists…</source>
        <translation>Listen importieren…</translation>
    </message>
    <message>
        <source>Import sanctions lists</source>
        <translation>Sanktionslisten importieren</translation>
    </message>
    <message>
        <source>There are no exceptions. “This is expected” on a finding makes one.</source>
        <translation>Es gibt keine Ausnahmen. „Als erwartet markieren“ bei einer Feststellung legt eine an.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>Revoke the exception</source>
        <translation>Ausnahme widerrufen</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Filter or search</source>
        <translation>Filtern oder suchen</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Datei prüfen</translation>
    </message>
    <message>
        <source>Type or paste payments</source>
        <translation>Zahlungen eingeben oder einfügen</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Historie importieren</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Countersign %1, with Bootstrap Icons</source>
        <translation>Countersign %1, mit Bootstrap Icons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The last one’s hash is %1.</source>
        <translation>
            <numerusform>%Ln Ereignis. Sein Hash ist %1.</numerusform>
            <numerusform>%Ln Ereignisse. Der Hash des letzten ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a full export</source>
        <translation>Vollständigen Export wählen</translation>
    </message>
    <message>
        <source>The record is intact, and every table agrees with it.</source>
        <translation>Das Journal ist unversehrt, und alle Tabellen stimmen damit überein.</translation>
    </message>
    <message>
        <source>The record is intact, and still holds all that %1 saw.</source>
        <translation>Das Journal ist unversehrt und enthält noch alles, was %1 kannte.</translation>
    </message>
    <message>
        <source>Verifying the export</source>
        <translation>Export wird verifiziert</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>%1 ist unversehrt.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sicherung läuft</translation>
    </message>
    <message>
        <source>Backed up to %1.</source>
        <translation>Gesichert in %1.</translation>
    </message>
    <message>
        <source>%1 read: %2 approved, %3 rejected, %4 held</source>
        <translation>%1 gelesen: %2 genehmigt, %3 abgelehnt, %4 angehalten</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, %Ln unlesbar</numerusform>
            <numerusform>%1, %Ln unlesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid without approval</source>
        <translation>Ohne Genehmigung bezahlt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language also sets how dates and numbers are written. A change takes effect when Countersign next starts.</source>
        <translation>Die Sprache bestimmt auch die Schreibweise von Datum und Zahlen. Eine Änderung wirkt ab dem nächsten Start von Countersign.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated, and no native speaker has reviewed them. The ledger itself is always in English.</source>
        <translation>Deutsch, Französisch und Spanisch wurden von einem Modell übersetzt und nicht muttersprachlich geprüft. Das Journal selbst wird immer auf Englisch geführt.</translation>
    </message>
    <message>
        <source>of which by an officer</source>
        <translation>davon durch Prüfer</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>invoice date</source>
        <translation>Rechnungsdatum</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>debit</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>credit</source>
        <translation>Haben</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Die Notiz ist leer.</translation>
    </message>
    <message>
        <source>A note may have at most %L1 characters.</source>
        <translation>Eine Notiz darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>The note is on %Ln payment(s).</source>
        <translation>
            <numerusform>Die Notiz steht bei %Ln Zahlung.</numerusform>
            <numerusform>Die Notiz steht bei %Ln Zahlungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This name stands for many payees, so it has no timeline.</source>
        <translation>Dieser Name steht für viele Empfänger und hat daher keine Zeitleiste.</translation>
    </message>
    <message>
        <source>There is no other payment to this vendor in %1.</source>
        <translation>Es gibt keine weitere Zahlung in %1 an diesen Kreditor.</translation>
    </message>
    <message>
        <source>The nearest %L1 of %L2 payments in %3</source>
        <translation>Die zeitlich nächsten %L1 von %L2 Zahlungen in %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) in %1</source>
        <translation>
            <numerusform>%Ln Zahlung in %1</numerusform>
            <numerusform>%Ln Zahlungen in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This vendor</source>
        <translation>Dieser Kreditor</translation>
    </message>
    <message>
        <source>Checked against the invoice and the order</source>
        <translation>Mit Rechnung und Bestellung abgeglichen</translation>
    </message>
    <message>
        <source>Confirmed by the budget holder</source>
        <translation>Vom Budgetverantwortlichen bestätigt</translation>
    </message>
    <message>
        <source>A separate invoice, not a duplicate</source>
        <translation>Eigene Rechnung, keine Dublette</translation>
    </message>
    <message>
        <source>Confirmed with the vendor on a known number</source>
        <translation>Vom Kreditor per Rückruf unter bekannter Nummer bestätigt</translation>
    </message>
    <message>
        <source>Duplicate of an earlier payment</source>
        <translation>Dublette einer früheren Zahlung</translation>
    </message>
    <message>
        <source>No invoice or order supports it</source>
        <translation>Weder Rechnung noch Bestellung liegt vor</translation>
    </message>
    <message>
        <source>The amount is wrong</source>
        <translation>Der Betrag ist falsch</translation>
    </message>
    <message>
        <source>The payee or account could not be verified</source>
        <translation>Empfänger oder Konto nicht verifizierbar</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Textbausteine</translation>
    </message>
    <message>
        <source>Write one on each line. After A or R, the digits 1 to 9 pick them.</source>
        <translation>Eine Begründung pro Zeile. Nach A oder R wählen Sie sie mit den Ziffern 1 bis 9.</translation>
    </message>
    <message>
        <source>For approving</source>
        <translation>Zum Genehmigen</translation>
    </message>
    <message>
        <source>For rejecting</source>
        <translation>Zum Ablehnen</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Standard wiederherstellen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is room for nine reasons in each list.</source>
        <translation>Jede Liste bietet Platz für neun Begründungen.</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Diese Übersicht</translation>
    </message>
    <message>
        <source>Confirm a dialog</source>
        <translation>Dialog bestätigen</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>In der Prüfliste</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Select the column currency beside every amount of money.</source>
        <translation>Wählen Sie zu jedem Geldbetrag auch die Spalte currency aus.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units.</source>
        <translation>Belassen Sie Geldbeträge als ganze Zahl in der kleinsten Währungseinheit.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units, undivided.</source>
        <translation>Belassen Sie Geldbeträge als ganze Zahl in der kleinsten Währungseinheit, ohne Division.</translation>
    </message>
    <message>
        <source>The query mixes amounts in different currencies. Add currency to GROUP BY.</source>
        <translation>Die Abfrage vermischt Beträge in verschiedenen Währungen. Ergänzen Sie currency in GROUP BY.</translation>
    </message>
    <message numerus="yes">
        <source>The model wrote no query that works in %n attempt(s). %1</source>
        <translation>
            <numerusform>Das Modell hat in %n Versuch keine funktionierende Abfrage geschrieben. %1</numerusform>
            <numerusform>Das Modell hat in %n Versuchen keine funktionierende Abfrage geschrieben. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The database refused the query: %1.</source>
        <translation>Die Datenbank hat die Abfrage abgewiesen: %1.</translation>
    </message>
    <message>
        <source>The query must be exactly one SELECT statement.</source>
        <translation>Die Abfrage muss genau eine SELECT-Anweisung sein.</translation>
    </message>
    <message>
        <source>A query must give between 1 and %1 columns.</source>
        <translation>Eine Abfrage muss 1 bis %1 Spalten liefern.</translation>
    </message>
    <message>
        <source>The query, or a value in it, is too large.</source>
        <translation>Die Abfrage oder ein Wert darin ist zu groß.</translation>
    </message>
    <message>
        <source>The query is longer than %L1 bytes.</source>
        <translation>Die Abfrage ist länger als %L1 Byte.</translation>
    </message>
    <message>
        <source>The query holds a null character.</source>
        <translation>Die Abfrage enthält ein Nullzeichen.</translation>
    </message>
    <message>
        <source>The query was stopped after %L1 s.</source>
        <translation>Die Abfrage wurde nach %L1 s abgebrochen.</translation>
    </message>
    <message>
        <source>The result is larger than %L1 bytes.</source>
        <translation>Das Ergebnis ist größer als %L1 Byte.</translation>
    </message>
    <message>
        <source>Only a SELECT over the views is allowed (%1).</source>
        <translation>Nur ein SELECT auf die Views ist erlaubt (%1).</translation>
    </message>
    <message>
        <source>The workspace could not be read: %1.</source>
        <translation>Der Arbeitsbereich konnte nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The password is wrong, or there is no such role.</source>
        <translation>Das Passwort ist falsch, oder die Rolle existiert nicht.</translation>
    </message>
    <message>
        <source>The server wants a password, and none was given.</source>
        <translation>Der Server verlangt ein Passwort, es wurde aber keines angegeben.</translation>
    </message>
    <message>
        <source>There is no such role, or it may not sign in.</source>
        <translation>Die Rolle existiert nicht oder darf sich nicht anmelden.</translation>
    </message>
    <message>
        <source>The server has no database of that name.</source>
        <translation>Der Server hat keine Datenbank dieses Namens.</translation>
    </message>
    <message>
        <source>The certificate authority&apos;s file, with which to check the server, cannot be read.</source>
        <translation>Die Datei der Zertifizierungsstelle, mit der der Server geprüft wird, ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name.</source>
        <translation>Das Zertifikat des Servers gilt für einen anderen Hostnamen.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate has expired, or is not signed by the authority that was given.</source>
        <translation>Das Zertifikat des Servers ist abgelaufen oder nicht von der angegebenen Zertifizierungsstelle signiert.</translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation>Der Server bietet kein TLS an.</translation>
    </message>
    <message>
        <source>The server&apos;s rules do not admit this role from this machine, or not in this way.</source>
        <translation>Die Regeln des Servers lassen diese Rolle von diesem Computer aus nicht oder nicht auf diese Weise zu.</translation>
    </message>
    <message>
        <source>No host has that name.</source>
        <translation>Es gibt keinen Host dieses Namens.</translation>
    </message>
    <message>
        <source>The server is starting or stopping.</source>
        <translation>Der Server wird gerade gestartet oder beendet.</translation>
    </message>
    <message>
        <source>Nothing listens on that host and port.</source>
        <translation>Unter diesem Host und Port nimmt kein Dienst Verbindungen an.</translation>
    </message>
    <message>
        <source>The server closed the connection.</source>
        <translation>Der Server hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>Der Host antwortet nicht.</translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation>Keine Verbindung zu %1 möglich. %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The database does not allow the role %1 to do this (%2). Only an officer&apos;s role can add to the record.</source>
        <translation>Die Datenbank erlaubt der Rolle %1 diesen Vorgang nicht (%2). Nur eine Prüferrolle kann ins Journal schreiben.</translation>
    </message>
    <message>
        <source>The workspace&apos;s URL cannot be read. It looks like postgresql://role@host:5432/database, with PostgreSQL&apos;s options after a question mark. Signs such as @ and / in a password must be percent-encoded.</source>
        <translation>Die URL des Arbeitsbereichs ist nicht lesbar. Sie hat die Form postgresql://role@host:5432/database, mit den PostgreSQL-Optionen nach einem Fragezeichen. Zeichen wie @ und / im Passwort müssen prozentkodiert sein.</translation>
    </message>
    <message>
        <source>The workspace %1 has moved to a server, and can only be read.</source>
        <translation>Der Arbeitsbereich %1 wurde auf einen Server verschoben und ist nur noch lesbar.</translation>
    </message>
    <message>
        <source>This step may have been recorded. Look before you repeat it.</source>
        <translation>Dieser Schritt wurde möglicherweise aufgezeichnet. Sehen Sie nach, bevor Sie ihn wiederholen.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The role %1 is neither an officer nor an auditor of %2. The database&apos;s owner can add it.</source>
        <translation>Die Rolle %1 ist in %2 weder Prüfer noch Revisor. Der Eigentümer der Datenbank kann sie hinzufügen.</translation>
    </message>
    <message>
        <source>%1 is not yet set up for this version of Countersign. The database&apos;s owner must connect to it first.</source>
        <translation>%1 ist für diese Version von Countersign noch nicht eingerichtet. Der Eigentümer der Datenbank muss sich zuerst verbinden.</translation>
    </message>
    <message>
        <source>The database %1 must have the encoding UTF8.</source>
        <translation>Die Datenbank %1 muss die Kodierung UTF8 haben.</translation>
    </message>
    <message>
        <source>%1 already holds a ledger. Move into an empty database.</source>
        <translation>%1 enthält bereits ein Journal. Wählen Sie eine leere Datenbank als Ziel.</translation>
    </message>
    <message>
        <source>Only the database&apos;s owner can move a workspace into it.</source>
        <translation>Nur der Eigentümer der Datenbank kann einen Arbeitsbereich dorthin verschieben.</translation>
    </message>
    <message>
        <source>A workspace moves from a file to a postgresql:// URL.</source>
        <translation>Ein Arbeitsbereich wird aus einer Datei zu einer postgresql://-URL verschoben.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The export was altered: it gives one field twice.</source>
        <translation>Der Export wurde verändert: Er enthält ein Feld doppelt.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Die Frage ist leer.</translation>
    </message>
    <message>
        <source>A question can have up to %L1 characters.</source>
        <translation>Eine Frage darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Asking the ledger needs a model, which writes the query. Choose one in Settings, or give --provider and --model.</source>
        <translation>Fragen an das Journal brauchen ein Modell, das die Abfrage schreibt. Wählen Sie eines in den Einstellungen oder geben Sie --provider und --model an.</translation>
    </message>
    <message>
        <source>Moving the workspace</source>
        <translation>Arbeitsbereich wird verschoben</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>Der Zeitraum endet vor seinem Beginn.</translation>
    </message>
    <message>
        <source>The leader is briefing the analysts</source>
        <translation>Die Teamleitung weist die Analysten ein</translation>
    </message>
    <message>
        <source>The leader is writing the report</source>
        <translation>Die Teamleitung schreibt den Bericht</translation>
    </message>
    <message>
        <source>The analysts are at work: %1 of %2 have finished</source>
        <translation>Die Analysten arbeiten: %1 von %2 fertig</translation>
    </message>
    <message>
        <source>Code could compare no field with the ledger.</source>
        <translation>Das Programm konnte kein Feld mit dem Journal abgleichen.</translation>
    </message>
    <message>
        <source>Checked against the ledger: %1.</source>
        <translation>Mit dem Journal abgeglichen: %1.</translation>
    </message>
    <message>
        <source>On the model’s word alone: %1.</source>
        <translation>Nur laut Modell: %1.</translation>
    </message>
    <message>
        <source>Duplicate analyst</source>
        <translation>Dublettenanalyst</translation>
    </message>
    <message>
        <source>Vendor analyst</source>
        <translation>Kreditorenanalyst</translation>
    </message>
    <message>
        <source>Policy analyst</source>
        <translation>Richtlinienanalyst</translation>
    </message>
    <message>
        <source>%1 failed, and the rest went on: %2</source>
        <translation>%1 ist ausgefallen, die übrigen haben weitergearbeitet: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s). What it did not assess stays held. %1</source>
        <translation>
            <numerusform>Das Modell hat %n Zahlung nicht bewertet; sie bleibt angehalten. %1</numerusform>
            <numerusform>Das Modell hat %n Zahlungen nicht bewertet; sie bleiben angehalten. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Payment %1 is imported history. Only a reviewed payment can be investigated.</source>
        <translation>Zahlung %1 stammt aus der importierten Historie. Nur eine geprüfte Zahlung kann untersucht werden.</translation>
    </message>
    <message>
        <source>An investigation needs a model. Choose one in Settings, or give --provider and --model.</source>
        <translation>Eine Untersuchung braucht ein Modell. Wählen Sie eines in den Einstellungen oder geben Sie --provider und --model an.</translation>
    </message>
    <message numerus="yes">
        <source>The batch is not decided yet: %n payment(s) held.</source>
        <translation>
            <numerusform>Der Zahllauf ist noch nicht entschieden: %n Zahlung angehalten.</numerusform>
            <numerusform>Der Zahllauf ist noch nicht entschieden: %n Zahlungen angehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result has no list of all payments, so the model saw only the batch’s figures, its first payments and its gravest.</source>
        <translation>Das Ergebnis enthält keine Liste aller Zahlungen, daher sah das Modell nur die Kennzahlen des Zahllaufs sowie seine ersten und seine kritischsten Zahlungen.</translation>
    </message>
    <message>
        <source>The whole batch does not fit the schema.</source>
        <translation>Der Zahllauf als Ganzes passt nicht zum Schema.</translation>
    </message>
    <message>
        <source>Batch %1 changed while the model was writing. Export it again.</source>
        <translation>Zahllauf %1 hat sich geändert, während das Modell schrieb. Exportieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in. Choose one in Settings, or give --provider and --model.</source>
        <translation>Ein Export in Ihrem eigenen Schema braucht ein Modell, das es ausfüllt. Wählen Sie eines in den Einstellungen oder geben Sie --provider und --model an.</translation>
    </message>
    <message>
        <source>Investigated by the team, with %1</source>
        <translation>Vom Team untersucht, mit %1</translation>
    </message>
    <message>
        <source>Only the first %L1 rows</source>
        <translation>Nur die ersten %L1 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The query found no rows.</source>
        <translation>Die Abfrage hat keine Zeilen gefunden.</translation>
    </message>
    <message>
        <source>Chart of the answer</source>
        <translation>Diagramm zur Antwort</translation>
    </message>
    <message>
        <source>The rows come from the ledger. %1 wrote this query: check that it asks what you meant.</source>
        <translation>Die Zeilen stammen aus dem Journal. %1 hat diese Abfrage geschrieben: Prüfen Sie, ob sie Ihrer Frage entspricht.</translation>
    </message>
    <message>
        <source>Choose a JSON Schema</source>
        <translation>JSON Schema wählen</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in.</source>
        <translation>Ein Export in Ihrem eigenen Schema braucht ein Modell, das es ausfüllt.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>%L1%, noisy</source>
        <translation>%L1 %, unscharf</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Disagreed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>MMM yy</source>
        <translation>MMM yy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1: %L2 approved, %L3 held, %L4 rejected</source>
        <translation>%1: %L2 genehmigt, %L3 angehalten, %L4 abgelehnt</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. A list needs only names.</source>
        <translation>Diese Datei enthält wie Zahlungen Daten und Beträge. Eine Liste braucht nur Namen.</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>memo</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Payments that the checks stopped</source>
        <translation>Von den Kontrollen gestoppte Zahlungen</translation>
    </message>
    <message>
        <source>Batch %1 has nothing to release until its held payments are decided.</source>
        <translation>Zahllauf %1 hat nichts freizugeben, bis über seine angehaltenen Zahlungen entschieden ist.</translation>
    </message>
    <message>
        <source>Its last is release %1.</source>
        <translation>Seine letzte ist Freigabe %1.</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in Settings, or give --provider and --model.</source>
        <translation>Es ist kein Modell eingerichtet. Wählen Sie eines in den Einstellungen, oder geben Sie --provider und --model an.</translation>
    </message>
    <message>
        <source>The encoding of the list’s names is not certain. Save it as UTF-8.</source>
        <translation>Die Zeichenkodierung der Namen in der Liste ist nicht sicher. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The file says “%1”, and some amounts name no currency of their own.</source>
        <translation>In der Datei steht „%1“, und manche Beträge nennen keine eigene Währung.</translation>
    </message>
    <message>
        <source>The file’s encoding is not certain. Which of these names is spelt rightly?</source>
        <translation>Die Zeichenkodierung der Datei ist nicht sicher. Welcher dieser Namen ist richtig geschrieben?</translation>
    </message>
    <message>
        <source>%1, which is hidden</source>
        <translation>%1, ausgeblendet</translation>
    </message>
    <message>
        <source>Another machine must prove itself over TLS. Give its authority’s file as sslrootcert in the URL, or another sslmode.</source>
        <translation>Ein anderer Rechner muss sich über TLS ausweisen. Geben Sie die Datei seiner Zertifizierungsstelle als sslrootcert in der URL an, oder einen anderen sslmode.</translation>
    </message>
    <message>
        <source>%1 is a backup, which knows nothing of later releases. It releases nothing until it is restored.</source>
        <translation>%1 ist eine Sicherung, die spätere Freigaben nicht kennt. Sie gibt nichts frei, bis sie wiederhergestellt ist.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged: the file is empty. Restore it from a backup.</source>
        <translation>Der Arbeitsbereich %1 ist beschädigt: Die Datei ist leer. Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1 was left by the workspace that had this name before, and would spoil this one. Restore the backup through Countersign, or move that file away.</source>
        <translation>%1 stammt von dem Arbeitsbereich, der zuvor diesen Namen hatte, und würde diesen beschädigen. Stellen Sie die Sicherung mit Countersign wieder her, oder verschieben Sie jene Datei.</translation>
    </message>
    <message>
        <source>The workspace %1 keeps changing while it is copied. Try again later.</source>
        <translation>Der Arbeitsbereich %1 ändert sich ständig, während er kopiert wird. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 is on a network share (%2), where locks are not reliable: the ledger could be damaged, or a payment released twice. Keep it on a local disk, or share it on a team server.</source>
        <translation>%1 liegt auf einer Netzwerkfreigabe (%2), wo Sperren nicht zuverlässig sind: Das Journal könnte beschädigt oder eine Zahlung doppelt freigegeben werden. Legen Sie ihn auf einen lokalen Datenträger, oder teilen Sie ihn über einen Teamserver.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it before you move it.</source>
        <translation>%1 ist eine Sicherung. Stellen Sie sie vor dem Umzug wieder her.</translation>
    </message>
    <message>
        <source>Doubtful reading</source>
        <translation>Zweifelhafte Lesart</translation>
    </message>
    <message>
        <source>%1 is in use, or was left by a crash. Choose another name.</source>
        <translation>%1 wird benutzt oder ist nach einem Absturz zurückgeblieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not an older backup of this workspace.</source>
        <translation>%1 ist keine ältere Sicherung dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>Choose another name, or move it away.</source>
        <translation>Wählen Sie einen anderen Namen, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>A message to accounts payable goes only with a rejection.</source>
        <translation>Eine Nachricht an die Kreditorenbuchhaltung gibt es nur zu einer Ablehnung.</translation>
    </message>
    <message>
        <source>The export is recorded. Export again, to another file.</source>
        <translation>Der Export ist verzeichnet. Exportieren Sie erneut, in eine andere Datei.</translation>
    </message>
    <message>
        <source>Release %1 is recorded, and its payments are locked. Write it again to another file (release %2 --again %1 -o FILE).</source>
        <translation>Freigabe %1 ist verzeichnet, und ihre Zahlungen sind gesperrt. Schreiben Sie sie erneut in eine andere Datei (release %2 --again %1 -o FILE).</translation>
    </message>
    <message>
        <source>Payments that were released after the backup was made, and are now held: %1.</source>
        <translation>Zahlungen, die nach der Sicherung freigegeben wurden und jetzt angehalten sind: %1.</translation>
    </message>
    <message>
        <source>The backup knows nothing of later releases. Import their files, or the bank’s statement, as history before you release anything.</source>
        <translation>Die Sicherung kennt keine späteren Freigaben. Importieren Sie deren Dateien oder den Kontoauszug als Historie, bevor Sie etwas freigeben.</translation>
    </message>
    <message>
        <source>The workspace %1 has changed meanwhile. Try again.</source>
        <translation>Der Arbeitsbereich %1 hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A backup is restored to a file. That workspace can then be moved into an empty database.</source>
        <translation>Eine Sicherung wird in eine Datei wiederhergestellt. Dieser Arbeitsbereich kann dann in eine leere Datenbank umziehen.</translation>
    </message>
    <message>
        <source>%1 is an earlier release, which may still wait for the bank.</source>
        <translation>%1 ist eine frühere Freigabe, die vielleicht noch auf die Bank wartet.</translation>
    </message>
    <message>
        <source>%1 is a file that was reviewed or imported.</source>
        <translation>%1 ist eine Datei, die geprüft oder importiert wurde.</translation>
    </message>
    <message>
        <source>%1 is a batch’s full record, by which a rebuilt history is found.</source>
        <translation>%1 ist der vollständige Nachweis eines Zahllaufs, an dem sich ein neu aufgebautes Journal erkennen lässt.</translation>
    </message>
    <message>
        <source>%1 is a workspace or a backup.</source>
        <translation>%1 ist ein Arbeitsbereich oder eine Sicherung.</translation>
    </message>
    <message>
        <source>%1 exists, and a release replaces no file.</source>
        <translation>%1 existiert, und eine Freigabe ersetzt keine Datei.</translation>
    </message>
    <message>
        <source>%1 holds payments, and is no report of this workspace.</source>
        <translation>%1 enthält Zahlungen und ist kein Bericht dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>%1 (message to accounts payable: %2)</source>
        <translation>%1 (Nachricht an die Kreditorenbuchhaltung: %2)</translation>
    </message>
    <message>
        <source>No key is stored for this server.</source>
        <translation>Für diesen Server ist kein Schlüssel gespeichert.</translation>
    </message>
    <message>
        <source>%1 is another machine, and would get the key and the payments unencrypted. Use https://, or allow this in Settings or with --allow-http.</source>
        <translation>%1 ist ein anderer Rechner und bekäme den Schlüssel und die Zahlungen unverschlüsselt. Verwenden Sie https://, oder erlauben Sie es in den Einstellungen oder mit --allow-http.</translation>
    </message>
    <message>
        <source>What is not paid is listed in %1.</source>
        <translation>Was nicht bezahlt wird, steht in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, and listed for accounts payable: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Ausgelassen und für die Kreditorenbuchhaltung aufgelistet: %Ln unlesbare Zeile.</numerusform>
            <numerusform>Ausgelassen und für die Kreditorenbuchhaltung aufgelistet: %Ln unlesbare Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 and %n more: %2</source>
        <translation>
            <numerusform>Zeile %1 und %n weitere: %2</numerusform>
            <numerusform>Zeile %1 und %n weitere: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file.</source>
        <translation>%1 ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>Released payments that the backup did not know, and that are now history: %1.</source>
        <translation>Freigegebene Zahlungen, die die Sicherung nicht kannte und die jetzt zur Historie gehören: %1.</translation>
    </message>
    <message>
        <source>%1 is the audit log of another batch.</source>
        <translation>%1 ist das Prüfprotokoll eines anderen Zahllaufs.</translation>
    </message>
    <message>
        <source>There is not enough memory for this step.</source>
        <translation>Für diesen Schritt reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>This step failed by a fault in Countersign itself.</source>
        <translation>Dieser Schritt ist an einem Fehler in Countersign selbst gescheitert.</translation>
    </message>
    <message>
        <source>End the name of each money column in _minor, as in AS total_minor.</source>
        <translation>Der Name jeder Geldspalte muss auf _minor enden, wie in AS total_minor.</translation>
    </message>
    <message>
        <source>The cached %1 at %2 was altered: it is not what the payments add up to.</source>
        <translation>Der Zwischenspeicher %1 bei %2 wurde verändert: Er entspricht nicht den Zahlungen.</translation>
    </message>
    <message>
        <source>Event %1 (%2) was written by a newer version of Countersign. Install that version to go on.</source>
        <translation>Ereignis %1 (%2) wurde von einer neueren Version von Countersign geschrieben. Installieren Sie diese Version, um fortzufahren.</translation>
    </message>
    <message>
        <source>This step did not pass the gate, so nothing was changed.</source>
        <translation>Dieser Schritt hat die Berechtigungsprüfung nicht durchlaufen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The workspace %1 has format %2, which no released version wrote.</source>
        <translation>Der Arbeitsbereich %1 hat das Format %2, das keine veröffentlichte Version geschrieben hat.</translation>
    </message>
    <message>
        <source>vendor number</source>
        <translation>Kreditorennummer</translation>
    </message>
    <message>
        <source>paying company</source>
        <translation>zahlende Gesellschaft</translation>
    </message>
    <message>
        <source>transfer id</source>
        <translation>Überweisungs-ID</translation>
    </message>
    <message>
        <source>The ledger records this file’s SHA-256 in an event after event %1, the head of its chain. “countersign-cli verify” checks the chain, and the batch’s full export lists that event.</source>
        <translation>Das Journal hält den SHA-256 dieser Datei in einem Ereignis nach Ereignis %1 fest, dem Kopf seiner Kette. „countersign-cli verify“ prüft die Kette, und der vollständige Export des Zahllaufs führt dieses Ereignis auf.</translation>
    </message>
    <message>
        <source>Others kept changing the workspace meanwhile. Nothing was changed. Try again.</source>
        <translation>Andere haben den Arbeitsbereich währenddessen laufend geändert. Nichts wurde geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Journal fragen</translation>
    </message>
    <message>
        <source>Line %1 was approved as read with options, and without them it pays %2 to %3. The bank has no such options. Correct the file, or reject the line.</source>
        <translation>Zeile %1 wurde mit Optionen gelesen und so genehmigt; ohne sie zahlt sie %2 an %3. Die Bank kennt diese Optionen nicht. Berichtigen Sie die Datei, oder lehnen Sie die Zeile ab.</translation>
    </message>
    <message>
        <source>“%1” may be a payment, but stands outside the list, where nobody would review it. Move it into the list, or take it out.</source>
        <translation>„%1“ ist vielleicht eine Zahlung, steht aber außerhalb der Liste, wo niemand sie prüfen würde. Verschieben Sie sie in die Liste, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>It was the turn of %1.</source>
        <translation>%1 war an der Reihe.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Öffnen Sie %1.</translation>
    </message>
    <message>
        <source>%1, of payment %2</source>
        <translation>%1, zu Zahlung %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) by %3 breaks the rules that Countersign keeps, so it was written by hand.</source>
        <translation>Ereignis %1 (%2) von %3 verletzt die Regeln, die Countersign einhält, wurde also von Hand geschrieben.</translation>
    </message>
    <message>
        <source>Time runs backwards at event %1 by %2: it is dated %3, and the one before it %4.</source>
        <translation>Bei Ereignis %1 von %2 läuft die Zeit rückwärts: Es ist auf %3 datiert, das vorige auf %4.</translation>
    </message>
    <message>
        <source>%1 has acknowledged it.</source>
        <translation>%1 hat es zur Kenntnis genommen.</translation>
    </message>
    <message>
        <source>Four eyes compares names, and the server has no role for these accounts, whose work still stands: %1. Give each person a role of the same name.</source>
        <translation>Das Vier-Augen-Prinzip vergleicht Namen, und der Server hat keine Rolle für diese Konten, deren Arbeit noch gilt: %1. Geben Sie jeder Person eine gleichnamige Rolle.</translation>
    </message>
    <message>
        <source>Rejected before</source>
        <translation>Schon abgelehnt</translation>
    </message>
    <message>
        <source>Flagged in its file</source>
        <translation>In der Datei markiert</translation>
    </message>
    <message>
        <source>Raised amount</source>
        <translation>Erhöhter Betrag</translation>
    </message>
    <message>
        <source>Chosen reading</source>
        <translation>Gewählte Lesart</translation>
    </message>
    <message>
        <source>Usual repeat</source>
        <translation>Übliche Wiederholung</translation>
    </message>
    <message>
        <source>other details</source>
        <translation>weitere Angaben</translation>
    </message>
    <message>
        <source>No proposal %1 is waiting.</source>
        <translation>Es wartet kein Vorschlag %1.</translation>
    </message>
    <message>
        <source>To agree to this, restore the same backup yourself.</source>
        <translation>Stellen Sie dieselbe Sicherung selbst wieder her, um zuzustimmen.</translation>
    </message>
    <message>
        <source>Proposal %1 needs a second person: someone other than %2, who made it.</source>
        <translation>Vorschlag %1 braucht eine zweite Person: eine andere als %2, von der er stammt.</translation>
    </message>
    <message>
        <source>Payment %1 still stands approved. Hold or reject it first.</source>
        <translation>Zahlung %1 ist noch genehmigt. Halten Sie sie zuerst an, oder lehnen Sie sie ab.</translation>
    </message>
    <message>
        <source>Someone else must put right what it did, and then acknowledge event %1.</source>
        <translation>Eine andere Person muss die Folgen beheben und dann Ereignis %1 zur Kenntnis nehmen.</translation>
    </message>
    <message>
        <source>Event %1 is no breach that waits for anyone.</source>
        <translation>Ereignis %1 ist kein offener Verstoß.</translation>
    </message>
    <message>
        <source>Event %1 is your own, so someone else must acknowledge it.</source>
        <translation>Ereignis %1 stammt von Ihnen, daher muss eine andere Person es zur Kenntnis nehmen.</translation>
    </message>
    <message>
        <source>The corrected file changed this line</source>
        <translation>Die berichtigte Datei hat diese Zeile geändert</translation>
    </message>
    <message>
        <source>Acknowledge event %1</source>
        <translation>Ereignis %1 zur Kenntnis nehmen</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Zur Kenntnis nehmen</translation>
    </message>
    <message>
        <source>Event %1 is acknowledged.</source>
        <translation>Ereignis %1 ist zur Kenntnis genommen.</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>Zur Kenntnis nehmen…</translation>
    </message>
    <message>
        <source>A &lt;CdtTrfTxInf&gt; stands within another element than &lt;PmtInf&gt;, where nobody would review it.</source>
        <translation>Ein &lt;CdtTrfTxInf&gt; steht in einem anderen Element als &lt;PmtInf&gt;, wo niemand es prüfen würde.</translation>
    </message>
    <message>
        <source>%1, and was %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>Four eyes are on, and you imported the master that brought the account of payment %1. Someone else must approve it, or agree to a call-back.</source>
        <translation>Das Vier-Augen-Prinzip gilt, und Sie haben den Stamm importiert, der das Konto von Zahlung %1 brachte. Jemand anderes muss sie genehmigen oder einem Rückruf zustimmen.</translation>
    </message>
    <message>
        <source>The policy requires a call-back for the account of payment %1. Record one first (account confirm).</source>
        <translation>Die Richtlinie verlangt einen Rückruf für das Konto von Zahlung %1. Erfassen Sie ihn zuerst (account confirm).</translation>
    </message>
    <message>
        <source>A master has no field “%1”. Its fields are: %2.</source>
        <translation>Ein Stamm hat kein Feld „%1“. Seine Felder sind: %2.</translation>
    </message>
    <message>
        <source>Line %1 is no vendor, and is left out: %2</source>
        <translation>Zeile %1 ist kein Kreditor und wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>Line %1 has a value of more than %2 characters.</source>
        <translation>Zeile %1 hat einen Wert mit mehr als %2 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and no number that a line above it has.</source>
        <translation>Zeile %1 hat keinen Namen und keine Nummer, die eine Zeile darüber hat.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is no country that Countersign knows.</source>
        <translation>Zeile %1: „%2“ ist kein Land, das Countersign kennt.</translation>
    </message>
    <message>
        <source>Line %1: a spreadsheet has rounded the account to %2, so it is left out.</source>
        <translation>Zeile %1: Eine Tabellenkalkulation hat das Konto auf %2 gerundet, daher wird es ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1 gives the number %2 to %3, and a line above it to %4.</source>
        <translation>Zeile %1 gibt die Nummer %2 an %3, eine Zeile darüber an %4.</translation>
    </message>
    <message>
        <source>A vendor may have at most %1 accounts.</source>
        <translation>Ein Kreditor darf höchstens %1 Konten haben.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”.</source>
        <translation>Die Datei hat kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the sheet to read. Choose one (--sheet).</source>
        <translation>Sowohl „%1“ als auch „%2“ könnte das richtige Blatt sein. Wählen Sie eines (--sheet).</translation>
    </message>
    <message>
        <source>It is not clear which column holds the name. Choose it (--column name=COLUMN).</source>
        <translation>Es ist unklar, welche Spalte den Namen enthält. Wählen Sie sie (--column name=SPALTE).</translation>
    </message>
    <message>
        <source>The file has no row below its header.</source>
        <translation>Die Datei hat keine Zeile unter ihrer Kopfzeile.</translation>
    </message>
    <message>
        <source>Column %1 holds IBANs. Say whether they are the accounts (--column account=%1).</source>
        <translation>Spalte %1 enthält IBANs. Geben Sie an, ob das die Konten sind (--column account=%1).</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. Import it as history.</source>
        <translation>Diese Datei hat Daten und Beträge wie Zahlungen. Importieren Sie sie als Historie.</translation>
    </message>
    <message>
        <source>No column is read as the account.</source>
        <translation>Keine Spalte wird als Konto gelesen.</translation>
    </message>
    <message>
        <source>The file may have at most %1 rows.</source>
        <translation>Die Datei darf höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>The file is XML or a web page. Save the table as XLSX or CSV.</source>
        <translation>Die Datei ist XML oder eine Webseite. Speichern Sie die Tabelle als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>The list ends in the middle of a row, so its download was cut off.</source>
        <translation>Die Liste endet mitten in einer Zeile, ihr Download wurde also abgebrochen.</translation>
    </message>
    <message>
        <source>The list has no names. If a column holds them, give it the header “name”.</source>
        <translation>Die Liste hat keine Namen. Wenn eine Spalte sie enthält, geben Sie ihr die Überschrift „name“.</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, and its header %3.</source>
        <translation>Zeile %1 der Liste hat %2 Zellen, ihre Kopfzeile %3.</translation>
    </message>
    <message>
        <source>The list says that it has %1 entries, and has %2.</source>
        <translation>Die Liste nennt %1 Einträge und hat %2.</translation>
    </message>
    <message>
        <source>This is XML or a web page, and no list of the UN, the EU, the UK or OFAC.</source>
        <translation>Dies ist XML oder eine Webseite, aber keine Liste der UN, der EU, des Vereinigten Königreichs oder des OFAC.</translation>
    </message>
    <message>
        <source>Shared account</source>
        <translation>Geteiltes Konto</translation>
    </message>
    <message>
        <source>An employee’s account</source>
        <translation>Mitarbeiterkonto</translation>
    </message>
    <message>
        <source>Dormant vendor</source>
        <translation>Ruhender Kreditor</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Held country</source>
        <translation>Risikoland</translation>
    </message>
    <message>
        <source>required or optional</source>
        <translation>„required“ oder „optional“</translation>
    </message>
    <message>
        <source>country codes such as IR,KP,MM</source>
        <translation>Ländercodes wie IR,KP,MM</translation>
    </message>
    <message>
        <source>Call-back for a new account</source>
        <translation>Rückruf bei neuem Konto</translation>
    </message>
    <message>
        <source>Hold payments to</source>
        <translation>Zahlungen anhalten nach</translation>
    </message>
    <message>
        <source>Vendor set up twice</source>
        <translation>Doppelt angelegt</translation>
    </message>
    <message>
        <source>Invalid VAT id</source>
        <translation>Ungültige USt-IdNr.</translation>
    </message>
    <message>
        <source>bank code</source>
        <translation>Bankleitzahl</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>VAT id</source>
        <translation>USt-IdNr.</translation>
    </message>
    <message>
        <source>country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>e-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>This edition of “%1” is of %2, and the one in force of %3.</source>
        <translation>Diese Ausgabe von „%1“ ist vom %2, die geltende vom %3.</translation>
    </message>
    <message>
        <source>This replaces the list “%1”, which had %2 names.</source>
        <translation>Dies ersetzt die Liste „%1“, die %2 Namen hatte.</translation>
    </message>
    <message>
        <source>This lacks many names of the list “%1”, so it is kept beside it, as “%2”. If it is meant to replace that one, remove that one.</source>
        <translation>Hier fehlen viele Namen der Liste „%1“, daher gilt sie daneben als „%2“. Soll sie jene ersetzen, entfernen Sie jene.</translation>
    </message>
    <message>
        <source>Payment %1 has no match with the lists in force that is not cleared.</source>
        <translation>Zahlung %1 hat keinen offenen Treffer in den geltenden Listen.</translation>
    </message>
    <message>
        <source>There is no list “%1”.</source>
        <translation>Es gibt keine Liste „%1“.</translation>
    </message>
    <message>
        <source>“%1” stands for many payees, and is no vendor.</source>
        <translation>„%1“ steht für viele Empfänger und ist kein Kreditor.</translation>
    </message>
    <message>
        <source>%1 is not blocked.</source>
        <translation>%1 ist nicht gesperrt.</translation>
    </message>
    <message>
        <source>These are one vendor already.</source>
        <translation>Das ist bereits ein Kreditor.</translation>
    </message>
    <message>
        <source>“%1” is no phone number.</source>
        <translation>„%1“ ist keine Telefonnummer.</translation>
    </message>
    <message>
        <source>Take one from a source of your own, and say which (--phone-source).</source>
        <translation>Nehmen Sie eine aus einer eigenen Quelle, und nennen Sie diese (--phone-source).</translation>
    </message>
    <message>
        <source>Ring %1, or say where this one came from (--phone-source).</source>
        <translation>Rufen Sie %1 an, oder nennen Sie die Herkunft dieser Nummer (--phone-source).</translation>
    </message>
    <message>
        <source>%1 was not on file before the account appeared, and may ring whoever sent it.</source>
        <translation>%1 war nicht verzeichnet, bevor das Konto erschien, und kann zu dessen Absender führen.</translation>
    </message>
    <message>
        <source>Say who answered: it goes into the record.</source>
        <translation>Geben Sie an, wer abgenommen hat: Es kommt ins Journal.</translation>
    </message>
    <message>
        <source>This account is blocked. Lift the block first.</source>
        <translation>Dieses Konto ist gesperrt. Heben Sie zuerst die Sperre auf.</translation>
    </message>
    <message>
        <source>Vendors that are not in this file, and stay as they were: %1.</source>
        <translation>Kreditoren, die nicht in dieser Datei stehen und bleiben, wie sie waren: %1.</translation>
    </message>
    <message>
        <source>The file has no accounts.</source>
        <translation>Die Datei hat keine Konten.</translation>
    </message>
    <message>
        <source>Another master has been imported since. Refuse this one, and import the file again.</source>
        <translation>Inzwischen wurde ein anderer Stamm importiert. Lehnen Sie diesen ab, und importieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The register has no vendor “%1”.</source>
        <translation>Das Verzeichnis hat keinen Kreditor „%1“.</translation>
    </message>
    <message>
        <source>“%1” could be any of these, so say which: %2.</source>
        <translation>„%1“ kann jeder von diesen sein, geben Sie also an, welcher: %2.</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Das Verzeichnis wird geprüft</translation>
    </message>
    <message>
        <source>“%1” is no bank account.</source>
        <translation>„%1“ ist kein Bankkonto.</translation>
    </message>
    <message>
        <source>Lift the block</source>
        <translation>Sperre aufheben</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Entsperren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s), the last on %1</source>
        <translation>
            <numerusform>%Ln Zahlung, zuletzt am %1</numerusform>
            <numerusform>%Ln Zahlungen, zuletzt am %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Never paid</source>
        <translation>Nie bezahlt</translation>
    </message>
    <message>
        <source>Unblock the account…</source>
        <translation>Konto entsperren…</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Konto sperren…</translation>
    </message>
    <message>
        <source>Call back…</source>
        <translation>Zurückrufen…</translation>
    </message>
    <message>
        <source>Block the account</source>
        <translation>Konto sperren</translation>
    </message>
    <message>
        <source>Every payment to %1 will be held, under any name.</source>
        <translation>Jede Zahlung an %1 wird angehalten, unter jedem Namen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 ist gesperrt.</translation>
    </message>
    <message>
        <source>Ultimate creditor</source>
        <translation>Endempfänger</translation>
    </message>
    <message>
        <source>Ultimate debtor</source>
        <translation>Eigentlicher Zahler</translation>
    </message>
    <message>
        <source>Later payments to this party pass until the entry changes. This one still needs your decision.</source>
        <translation>Spätere Zahlungen an diese Partei gehen durch, bis sich der Eintrag ändert. Diese braucht noch Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>Not the listed party</source>
        <translation>Nicht die gelistete Partei</translation>
    </message>
    <message>
        <source>Remember it as false</source>
        <translation>Als falsch vermerken</translation>
    </message>
    <message>
        <source>The match is remembered as false. That decides no payment.</source>
        <translation>Der Treffer ist als falsch vermerkt. Das entscheidet keine Zahlung.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Kreditor öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln name(s).</source>
        <translation>
            <numerusform>%Ln Name geladen.</numerusform>
            <numerusform>%Ln Namen geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Liste entfernen</translation>
    </message>
    <message>
        <source>Payments will no longer be screened against “%1”.</source>
        <translation>Zahlungen werden nicht mehr mit „%1“ abgeglichen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The list is removed.</source>
        <translation>Die Liste ist entfernt.</translation>
    </message>
    <message>
        <source>The lists of OFAC, the UN, the EU, the UK, Australia and OpenSanctions, or a block list of your own. A new edition replaces the old one. Nothing is fetched for you.</source>
        <translation>Die Listen von OFAC, UN, EU, Vereinigtem Königreich, Australien und OpenSanctions, oder eine eigene Sperrliste. Eine neue Ausgabe ersetzt die alte. Nichts wird für Sie abgerufen.</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Kreditoren</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>It becomes one with the vendor that you choose. Each is then known with the other’s past and accounts. This cannot be undone.</source>
        <translation>Er wird eins mit dem Kreditor, den Sie wählen. Jeder ist dann mit der Vergangenheit und den Konten des anderen bekannt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Last paid</source>
        <translation>Zuletzt bezahlt</translation>
    </message>
    <message>
        <source>Search by name, number or account</source>
        <translation>Nach Name, Nummer oder Konto suchen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Choose the vendor to merge it into.</source>
        <translation>Wählen Sie den Kreditor, mit dem er zusammengeführt wird.</translation>
    </message>
    <message>
        <source>%1 is merged into %2.</source>
        <translation>%1 ist mit %2 zusammengeführt.</translation>
    </message>
    <message>
        <source>Block the vendor</source>
        <translation>Kreditor sperren</translation>
    </message>
    <message>
        <source>Block or unblock an account</source>
        <translation>Konto sperren oder entsperren</translation>
    </message>
    <message>
        <source>An IBAN, or a bank’s code and a number with a slash between them</source>
        <translation>Eine IBAN, oder Bankleitzahl und Nummer mit einem Schrägstrich dazwischen</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>Confirmed by call-back</source>
        <translation>Per Rückruf bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s) of the register may be listed. See the worklist under Vendors.</source>
        <translation>
            <numerusform>%Ln Kreditor im Verzeichnis ist vielleicht gelistet. Siehe die Arbeitsliste unter Kreditoren.</numerusform>
            <numerusform>%Ln Kreditoren im Verzeichnis sind vielleicht gelistet. Siehe die Arbeitsliste unter Kreditoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does “%1” hold bank accounts? Say so (--column account=%2), or leave it out (--column account=).</source>
        <translation>Enthält „%1“ Bankkonten? Bestätigen Sie es (--column account=%2), oder lassen Sie die Spalte aus (--column account=).</translation>
    </message>
    <message>
        <source>payment block</source>
        <translation>Zahlsperre</translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as a .txt file.</source>
        <translation>Die Datei ist kein reiner Text. Speichern Sie sie als .txt-Datei.</translation>
    </message>
    <message>
        <source>Billed before</source>
        <translation>Schon berechnet</translation>
    </message>
    <message>
        <source>Not this vendor’s trade</source>
        <translation>Nicht das Geschäft dieses Kreditors</translation>
    </message>
    <message>
        <source>Against the spending rules</source>
        <translation>Gegen die Ausgabenregeln</translation>
    </message>
    <message>
        <source>Against an officer’s word</source>
        <translation>Gegen den Vermerk eines Prüfers</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>Das Konto</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>The agent would approve it</source>
        <translation>Der Agent würde sie genehmigen</translation>
    </message>
    <message>
        <source>The agent would reject it</source>
        <translation>Der Agent würde sie ablehnen</translation>
    </message>
    <message>
        <source>The agent would ask first</source>
        <translation>Der Agent würde erst nachfragen</translation>
    </message>
    <message>
        <source>Low severity</source>
        <translation>Geringe Schwere</translation>
    </message>
    <message>
        <source>Medium severity</source>
        <translation>Mittlere Schwere</translation>
    </message>
    <message>
        <source>High severity</source>
        <translation>Hohe Schwere</translation>
    </message>
    <message>
        <source>The spending rules may have at most %L1 characters.</source>
        <translation>Die Ausgabenregeln dürfen höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Spending rules</source>
        <translation>Ausgabenregeln</translation>
    </message>
    <message>
        <source>Payment %1 left before the finance agent objected to it: %2</source>
        <translation>Zahlung %1 ging hinaus, bevor der Finanzagent Einwand erhob: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s), which stand as they did. %1</source>
        <translation>
            <numerusform>Das Modell hat %n Zahlung nicht beurteilt; sie bleibt, wie sie war. %1</numerusform>
            <numerusform>Das Modell hat %n Zahlungen nicht beurteilt; sie bleiben, wie sie waren. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model would not take the whole dossier of %n payment(s), and judged with less.</source>
        <translation>
            <numerusform>Das Modell nahm das Dossier von %n Zahlung nicht ganz an und urteilte mit weniger.</numerusform>
            <numerusform>Das Modell nahm die Dossiers von %n Zahlungen nicht ganz an und urteilte mit weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>On an invented run, it caught %1 of %2 problems, and objected to %3 of %4 innocent payments.</source>
        <translation>In einem erfundenen Zahllauf fand es %1 von %2 Problemen und erhob Einwand gegen %3 von %4 harmlosen Zahlungen.</translation>
    </message>
    <message numerus="yes">
        <source>It gave no valid answer for %n payment(s).</source>
        <translation>
            <numerusform>Für %n Zahlung gab es keine gültige Antwort.</numerusform>
            <numerusform>Für %n Zahlungen gab es keine gültige Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out.</source>
        <translation>Token: %L1 ein, %L2 aus.</translation>
    </message>
    <message>
        <source>Asked the team: %1</source>
        <translation>Frage an das Team: %1</translation>
    </message>
    <message>
        <source>Line %1 holds several payments, and can only be released whole. Decide them alike, or bring a corrected file with one payment a line.</source>
        <translation>Zeile %1 enthält mehrere Zahlungen und kann nur als Ganzes freigegeben werden. Entscheiden Sie sie gleich, oder bringen Sie eine korrigierte Datei mit einer Zahlung je Zeile.</translation>
    </message>
    <message>
        <source>The number of retries must be from 0 to %1.</source>
        <translation>Die Zahl der Wiederholungen muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>The limit on output tokens must be from %L1 to %L2.</source>
        <translation>Die Grenze für Ausgabe-Token muss zwischen %L1 und %L2 liegen.</translation>
    </message>
    <message>
        <source>Assessed by the agent</source>
        <translation>Vom Agenten beurteilt</translation>
    </message>
    <message>
        <source>Officers agreed</source>
        <translation>Prüfer stimmten zu</translation>
    </message>
    <message>
        <source>Officers disagreed</source>
        <translation>Prüfer widersprachen</translation>
    </message>
    <message>
        <source>Caught by it alone</source>
        <translation>Nur von ihm gefunden</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>%L1 in, %L2 out</source>
        <translation>%L1 ein, %L2 aus</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>The agent says</source>
        <translation>Der Agent sagt</translation>
    </message>
    <message>
        <source>A note goes into the record, where the agents can read it. It cannot be changed or removed.</source>
        <translation>Eine Notiz geht ins Journal, wo die Agenten sie lesen können. Sie kann weder geändert noch entfernt werden.</translation>
    </message>
    <message>
        <source>Fraud</source>
        <translation>Betrug</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Held by an officer</source>
        <translation>Von einem Prüfer angehalten</translation>
    </message>
    <message>
        <source>No payment was checked.</source>
        <translation>Es wurde keine Zahlung geprüft.</translation>
    </message>
    <message>
        <source>Checked: %1.</source>
        <translation>Geprüft: %1.</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Gestoppt: %1.</translation>
    </message>
    <message>
        <source>Nothing was stopped.</source>
        <translation>Nichts wurde gestoppt.</translation>
    </message>
    <message>
        <source>Still held: %1.</source>
        <translation>Noch angehalten: %1.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Vermerkt</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Written by a model (%1), with its figures and payments checked against the ledger: %2</source>
        <translation>Von einem Modell geschrieben (%1); Zahlen und Zahlungen wurden mit dem Journal abgeglichen: %2</translation>
    </message>
    <message>
        <source>Rejected, in any version of this run</source>
        <translation>Abgelehnt, in allen Fassungen dieses Zahllaufs</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Zahllauf</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Importierte Historie</translation>
    </message>
    <message>
        <source>In its file</source>
        <translation>In ihrer Datei</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Looked for, and not found: %1</source>
        <translation>Gesucht und nicht gefunden: %1</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Prüfpfad</translation>
    </message>
    <message>
        <source>Countersign · %1 · head %2</source>
        <translation>Countersign · %1 · Kopf %2</translation>
    </message>
    <message>
        <source>The log does not fit its schema: %1</source>
        <translation>Das Protokoll passt nicht zu seinem Schema: %1</translation>
    </message>
    <message>
        <source>The log’s entry for payment %1 does not agree with the ledger.</source>
        <translation>Der Protokolleintrag zu Zahlung %1 stimmt nicht mit dem Journal überein.</translation>
    </message>
    <message>
        <source>No list of employees’ accounts was loaded.</source>
        <translation>Es war keine Liste der Mitarbeiterkonten geladen.</translation>
    </message>
    <message>
        <source>Four eyes were off.</source>
        <translation>Das Vier-Augen-Prinzip war aus.</translation>
    </message>
    <message>
        <source>The policy held no country.</source>
        <translation>Die Richtlinie nannte kein Land.</translation>
    </message>
    <message>
        <source>No model has assessed it.</source>
        <translation>Kein Modell hat sie beurteilt.</translation>
    </message>
    <message>
        <source>The version that reviewed it did not have this check.</source>
        <translation>Die Version, die sie geprüft hat, kannte diese Prüfung nicht.</translation>
    </message>
    <message>
        <source>Imported history is not checked.</source>
        <translation>Importierte Historie wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The log’s entries do not add up to the ledger’s figures.</source>
        <translation>Die Einträge des Protokolls ergeben nicht die Zahlen des Journals.</translation>
    </message>
    <message>
        <source>A workbook holds at most %L1 entries. Choose a shorter period, or CSV.</source>
        <translation>Eine Arbeitsmappe fasst höchstens %L1 Einträge. Wählen Sie einen kürzeren Zeitraum oder CSV.</translation>
    </message>
    <message>
        <source>A cause goes only with a rejection.</source>
        <translation>Eine Ursache gehört nur zu einer Ablehnung.</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Finanzagent</translation>
    </message>
    <message>
        <source>Summary agent</source>
        <translation>Protokollagent</translation>
    </message>
    <message>
        <source>Output model</source>
        <translation>Ausgabemodell</translation>
    </message>
    <message>
        <source>Fallback model</source>
        <translation>Ersatzmodell</translation>
    </message>
    <message>
        <source>The model needs a key</source>
        <translation>Das Modell braucht einen Schlüssel</translation>
    </message>
    <message>
        <source>No key is stored for this server. Without a system keychain, a key lasts only until Countersign closes. No payment has been sent.</source>
        <translation>Für diesen Server ist kein Schlüssel gespeichert. Ohne Schlüsselbund des Systems gilt ein Schlüssel nur, bis Countersign geschlossen wird. Es wurde keine Zahlung gesendet.</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>API-Schlüssel für %1</translation>
    </message>
    <message>
        <source>Leave empty to do without this fallback</source>
        <translation>Leer lassen, um auf dieses Ersatzmodell zu verzichten</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Nur Regeln verwenden</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation>Geschrieben von %1</translation>
    </message>
    <message>
        <source>Code checked its figures and ids. Its words can be wrong.</source>
        <translation>Zahlen und Nummern sind geprüft. Die Worte können falsch sein.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Zeilen werden geladen</translation>
    </message>
    <message>
        <source>Why payment %1 stands as it does</source>
        <translation>Wie Zahlung %1 zu ihrem Stand kam</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>A payment that has left, or was taken back, cannot be held.</source>
        <translation>Eine Zahlung, die hinausgegangen ist oder zurückgenommen wurde, lässt sich nicht anhalten.</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Wird angehalten</translation>
    </message>
    <message>
        <source>For a closer look</source>
        <translation>Zur genaueren Prüfung</translation>
    </message>
    <message>
        <source>In spite of</source>
        <translation>Trotz</translation>
    </message>
    <message>
        <source>Approved in spite of a finding: %1</source>
        <translation>Trotz einer Feststellung genehmigt: %1</translation>
    </message>
    <message>
        <source>Review, Runs, Audit log</source>
        <translation>Prüfung, Zahlläufe, Prüfprotokoll</translation>
    </message>
    <message>
        <source>Hold the selected payments for a closer look</source>
        <translation>Die gewählten Zahlungen zur genaueren Prüfung anhalten</translation>
    </message>
    <message>
        <source>Why does the selected payment stand as it does?</source>
        <translation>Wie kam die gewählte Zahlung zu ihrem Stand?</translation>
    </message>
    <message>
        <source>In Runs: export the summary, or the full record</source>
        <translation>In Zahlläufe: die Zusammenfassung oder die vollständige Aufzeichnung exportieren</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Zahlläufe</translation>
    </message>
    <message>
        <source>The file is a pain.008 direct debit order, which collects money and pays nobody. Export the payments as pain.001.</source>
        <translation>Die Datei ist ein Lastschriftauftrag (pain.008), der Geld einzieht und niemanden bezahlt. Exportieren Sie die Zahlungen als pain.001.</translation>
    </message>
    <message>
        <source>The file is signed or hashed. A release is a new message, so it leaves the signature and the hash out.</source>
        <translation>Die Datei trägt eine Signatur oder einen Hashwert. Eine Freigabe ist eine neue Nachricht und lässt beides weg.</translation>
    </message>
    <message>
        <source>The file holds messages of two kinds: %1 and %2.</source>
        <translation>Die Datei enthält Nachrichten zweier Arten: %1 und %2.</translation>
    </message>
    <message>
        <source>The file is XML (&lt;%1&gt;), but no payment file, status report or statement of ISO 20022. Save a table as XLSX or CSV.</source>
        <translation>Die Datei ist XML (&lt;%1&gt;), aber keine Zahlungsdatei, kein Statusbericht und kein Kontoauszug nach ISO 20022. Speichern Sie eine Tabelle als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>Neither a return nor a change</source>
        <translation>Weder Rückgabe noch Änderung</translation>
    </message>
    <message>
        <source>No row of the file can be read as a payment. Line %1 has “%2”: %3</source>
        <translation>Keine Zeile der Datei lässt sich als Zahlung lesen. Zeile %1 enthält „%2“: %3</translation>
    </message>
    <message>
        <source>net total in cents</source>
        <translation>Nettosumme in Cent</translation>
    </message>
    <message>
        <source>count of entries</source>
        <translation>Anzahl der Einträge</translation>
    </message>
    <message>
        <source>total of debits in pence</source>
        <translation>Summe der Belastungen in Pence</translation>
    </message>
    <message>
        <source>total of credits in pence</source>
        <translation>Summe der Gutschriften in Pence</translation>
    </message>
    <message>
        <source>count of debits</source>
        <translation>Anzahl der Belastungen</translation>
    </message>
    <message>
        <source>count of credits</source>
        <translation>Anzahl der Gutschriften</translation>
    </message>
    <message>
        <source>The contra on line %1 is not the sum of the payments that it balances.</source>
        <translation>Die Gegenbuchung in Zeile %1 ist nicht die Summe der Zahlungen, die sie ausgleicht.</translation>
    </message>
    <message>
        <source>Line %1 has %2 characters, but a record of %3 has %4.</source>
        <translation>Zeile %1 hat %2 Zeichen, ein Datensatz in %3 aber %4.</translation>
    </message>
    <message>
        <source>The %1 record on line %2 is out of order.</source>
        <translation>Der %1-Datensatz in Zeile %2 steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>The %1 file has no closing record with its totals. It may be cut short.</source>
        <translation>Der %1-Datei fehlt der Schlusssatz mit den Summen. Sie ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Balances the payments</source>
        <translation>Gleicht die Zahlungen aus</translation>
    </message>
    <message>
        <source>The file is a Canadian CPA-005, which is not read. Export the payments as CSV, XLSX or pain.001.</source>
        <translation>Die Datei ist eine kanadische CPA-005, die nicht gelesen wird. Exportieren Sie die Zahlungen als CSV, XLSX oder pain.001.</translation>
    </message>
    <message>
        <source>The file is a SWIFT %1 transfer order, which is not read. Export the payments as pain.001.</source>
        <translation>Die Datei ist ein SWIFT-Überweisungsauftrag (%1), der nicht gelesen wird. Exportieren Sie die Zahlungen als pain.001.</translation>
    </message>
    <message>
        <source>The file is a DATEV export (EXTF) of ledger postings or accounts, in which an invoice and its payment look alike. Export the list of incoming invoices, or the payments as pain.001.</source>
        <translation>Die Datei ist ein DATEV-Export (EXTF) von Buchungen oder Konten, in dem eine Rechnung und ihre Zahlung gleich aussehen. Exportieren Sie die Liste der Eingangsrechnungen oder die Zahlungen als pain.001.</translation>
    </message>
    <message>
        <source>The file is a web archive (MHTML). Open it, and save it as XLSX or CSV.</source>
        <translation>Die Datei ist ein Webarchiv (MHTML). Öffnen Sie sie und speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>The total on line %1 is not the sum of its account&apos;s amounts.</source>
        <translation>Die Summe in Zeile %1 entspricht nicht den Beträgen ihres Kontos.</translation>
    </message>
    <message>
        <source>Deleted, or a test</source>
        <translation>Gelöscht oder ein Test</translation>
    </message>
    <message>
        <source>Some entries name no payee, so their text stands for it.</source>
        <translation>Einige Buchungen nennen keinen Empfänger, daher steht ihr Text dafür.</translation>
    </message>
    <message>
        <source>A statement has no closing balance. The file may be cut short.</source>
        <translation>Einem Auszug fehlt der Schlusssaldo. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The OFX file has no closing tag. It may be cut short.</source>
        <translation>Der OFX-Datei fehlt das schließende Tag. Sie ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The %2 may be in %1, which seems to tell money in from money out.</source>
        <translation>Das Feld „%2“ steht vielleicht in %1, die Eingänge von Ausgängen zu trennen scheint.</translation>
    </message>
    <message>
        <source>It is not clear whether %1 holds the payee&apos;s %2 or the payer&apos;s own.</source>
        <translation>Es ist unklar, ob %1 im Feld „%2“ den Empfänger oder den Zahler selbst meint.</translation>
    </message>
    <message>
        <source>The %2 may be in %1.</source>
        <translation>Das Feld „%2“ steht vielleicht in %1.</translation>
    </message>
    <message>
        <source>No column has the %1</source>
        <translation>Keine Spalte enthält das Feld „%1“</translation>
    </message>
    <message>
        <source>The amounts have no sign, but the balance shows that some went out and some came in. Export the statement with signs, or with a column for each.</source>
        <translation>Die Beträge haben kein Vorzeichen, doch der Saldo zeigt, dass manche ausgingen und manche eingingen. Exportieren Sie den Auszug mit Vorzeichen oder mit je einer Spalte dafür.</translation>
    </message>
    <message>
        <source>A further line of the bill above</source>
        <translation>Eine weitere Position der Rechnung darüber</translation>
    </message>
    <message>
        <source>Rows with a status that is not understood count as paid: %1.</source>
        <translation>Zeilen mit einem unbekannten Status gelten als bezahlt: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Money out is in %1.</source>
        <translation>Ausgänge stehen in %1.</translation>
    </message>
    <message>
        <source>Money out is where %1 is negative.</source>
        <translation>Geld geht aus, wo %1 negativ ist.</translation>
    </message>
    <message>
        <source>Money out is where %1 is positive.</source>
        <translation>Geld geht aus, wo %1 positiv ist.</translation>
    </message>
    <message>
        <source>%1 says that all of the money came in.</source>
        <translation>Laut %1 ist alles Geld eingegangen.</translation>
    </message>
    <message>
        <source>Money out is where %1 is %2.</source>
        <translation>Geld geht aus, wo in %1 %2 steht.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>Read: %1.</source>
        <translation>Gelesen: %1.</translation>
    </message>
    <message>
        <source>What was not paid, or is a credit note, shows in %1.</source>
        <translation>Was nicht bezahlt wurde oder eine Gutschrift ist, zeigt %1.</translation>
    </message>
    <message>
        <source>Ignored: %1.</source>
        <translation>Nicht beachtet: %1.</translation>
    </message>
    <message>
        <source>The file is a web page with no table in it. Open it, and save it as XLSX or CSV.</source>
        <translation>Die Datei ist eine Webseite ohne Tabelle. Öffnen Sie sie und speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>The workbook cannot be zipped.</source>
        <translation>Die Arbeitsmappe lässt sich nicht packen.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>The bank would refuse it</source>
        <translation>Die Bank würde sie ablehnen</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Too few earlier payments under this name were known.</source>
        <translation>Unter diesem Namen waren zu wenige frühere Zahlungen bekannt.</translation>
    </message>
    <message>
        <source>No earlier payment under this name was known.</source>
        <translation>Unter diesem Namen war keine frühere Zahlung bekannt.</translation>
    </message>
    <message>
        <source>Nothing said where the payee or its bank is.</source>
        <translation>Nichts gab an, wo der Empfänger oder seine Bank sitzt.</translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until the file is corrected, since the bank would refuse it: %Ln payment(s), %1.</source>
        <translation>
            <numerusform>Genehmigt, bleibt aber bis zur Korrektur der Datei zurück, da die Bank sie ablehnen würde: %Ln Zahlung, %1.</numerusform>
            <numerusform>Genehmigt, bleiben aber bis zur Korrektur der Datei zurück, da die Bank sie ablehnen würde: %Ln Zahlungen, %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until its vendor is paid as much: %Ln credit(s), %1.</source>
        <translation>
            <numerusform>Genehmigt, bleibt aber zurück, bis ihr Kreditor ebenso viel erhält: %Ln Gutschrift, %1.</numerusform>
            <numerusform>Genehmigt, bleiben aber zurück, bis ihr Kreditor ebenso viel erhält: %Ln Gutschriften, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Four eyes are on, so someone other than %1, who sent the payments on their way, must close this alarm.</source>
        <translation>Das Vier-Augen-Prinzip gilt; diesen Alarm muss daher jemand anderes schließen als %1, von wem die Zahlungen ausgingen.</translation>
    </message>
    <message>
        <source>The document calls itself “%1”, and is no invoice.</source>
        <translation>Der Beleg nennt sich „%1“ und ist keine Rechnung.</translation>
    </message>
    <message>
        <source>No invoice number and no total were found in the document.</source>
        <translation>Im Beleg wurde weder eine Rechnungsnummer noch eine Summe gefunden.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password.</source>
        <translation>Das PDF ist mit einem Passwort geschützt.</translation>
    </message>
    <message>
        <source>The document is a scan, and Tesseract’s English and German data are not installed.</source>
        <translation>Der Beleg ist ein Scan, und Tesseracts englische und deutsche Daten sind nicht installiert.</translation>
    </message>
    <message>
        <source>The document is damaged.</source>
        <translation>Der Beleg ist beschädigt.</translation>
    </message>
    <message>
        <source>PDFs and pictures need the program countersign-reader, which is not installed. Invoices in XML can be read without it.</source>
        <translation>PDFs und Bilder brauchen das Programm countersign-reader, das nicht installiert ist. XML-Rechnungen sind auch ohne es lesbar.</translation>
    </message>
    <message>
        <source>The document is damaged, or takes too much memory to open.</source>
        <translation>Der Beleg ist beschädigt oder braucht zum Öffnen zu viel Speicher.</translation>
    </message>
    <message>
        <source>The document takes too long to open.</source>
        <translation>Das Öffnen des Belegs dauert zu lange.</translation>
    </message>
    <message>
        <source>The file is neither XML, nor a PDF, nor a picture.</source>
        <translation>Die Datei ist weder XML noch ein PDF noch ein Bild.</translation>
    </message>
    <message>
        <source>The XML is no invoice in UBL, CII or FatturaPA.</source>
        <translation>Das XML ist keine Rechnung in UBL, CII oder FatturaPA.</translation>
    </message>
    <message>
        <source>A file may have at most %L1 invoices.</source>
        <translation>Eine Datei darf höchstens %L1 Rechnungen enthalten.</translation>
    </message>
    <message>
        <source>The invoice lacks its number, its currency or an exact sum.</source>
        <translation>Der Rechnung fehlt die Nummer, die Währung oder ein genauer Betrag.</translation>
    </message>
    <message>
        <source>The file has a DOCTYPE, which no payment file or invoice has. It may be a web page.</source>
        <translation>Die Datei hat einen DOCTYPE, den keine Zahlungsdatei und keine Rechnung hat. Vielleicht ist sie eine Webseite.</translation>
    </message>
    <message>
        <source>This file names no execution date that a release could change. Only pain.001, NACHA, Bacs and ABA files do. Set the date where you upload it.</source>
        <translation>Diese Datei nennt kein Ausführungsdatum, das eine Freigabe ändern könnte. Das tun nur pain.001, NACHA, Bacs und ABA. Setzen Sie das Datum beim Hochladen.</translation>
    </message>
    <message>
        <source>Paid to another account</source>
        <translation>Auf anderes Konto gezahlt</translation>
    </message>
    <message>
        <source>Another amount was paid</source>
        <translation>Anderer Betrag gezahlt</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Doppelt gezahlt</translation>
    </message>
    <message>
        <source>Never reviewed</source>
        <translation>Nie geprüft</translation>
    </message>
    <message>
        <source>Not booked</source>
        <translation>Nicht gebucht</translation>
    </message>
    <message>
        <source>Entry to match</source>
        <translation>Umsatz zuzuordnen</translation>
    </message>
    <message>
        <source>Return to match</source>
        <translation>Rückläufer zuzuordnen</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>Pending at the bank</source>
        <translation>Bei der Bank in Arbeit</translation>
    </message>
    <message>
        <source>Accepted by the bank</source>
        <translation>Von der Bank angenommen</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>Gebucht</translation>
    </message>
    <message>
        <source>Booked in one sum</source>
        <translation>In einer Summe gebucht</translation>
    </message>
    <message>
        <source>Rejected by the bank</source>
        <translation>Von der Bank abgewiesen</translation>
    </message>
    <message>
        <source>Rejected, yet paid</source>
        <translation>Abgewiesen, aber gezahlt</translation>
    </message>
    <message>
        <source>Differs from its invoice</source>
        <translation>Weicht von der Rechnung ab</translation>
    </message>
    <message>
        <source>No invoice</source>
        <translation>Keine Rechnung</translation>
    </message>
    <message>
        <source>Read from its XML</source>
        <translation>Aus dem XML gelesen</translation>
    </message>
    <message>
        <source>Read from its QR code</source>
        <translation>Aus dem QR-Code gelesen</translation>
    </message>
    <message>
        <source>Read from its text</source>
        <translation>Aus dem Text gelesen</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Aus einem Scan gelesen</translation>
    </message>
    <message>
        <source>Require an invoice from</source>
        <translation>Rechnung verlangen ab</translation>
    </message>
    <message>
        <source>Being recovered</source>
        <translation>Wird zurückgefordert</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Zurückgeholt</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Eingestellt</translation>
    </message>
    <message>
        <source>invoice %1</source>
        <translation>Rechnung %1</translation>
    </message>
    <message>
        <source>to the account %1</source>
        <translation>auf das Konto %1</translation>
    </message>
    <message>
        <source>our reference %1</source>
        <translation>unser Zeichen %1</translation>
    </message>
    <message>
        <source>Dear Sir or Madam,</source>
        <translation>Sehr geehrte Damen und Herren,</translation>
    </message>
    <message>
        <source>Our records show that we paid you twice for the same invoice:</source>
        <translation>nach unseren Unterlagen haben wir dieselbe Rechnung zweimal an Sie gezahlt:</translation>
    </message>
    <message>
        <source>Thank you for returning %1.</source>
        <translation>Vielen Dank für die Rückzahlung von %1.</translation>
    </message>
    <message>
        <source>Please refund %1 to the account that it came from, or send us a credit note for it. If your records show two separate debts, please send us both invoices.</source>
        <translation>Bitte erstatten Sie %1 auf das Konto, von dem die Zahlung kam, oder senden Sie uns eine Gutschrift darüber. Falls Ihre Unterlagen zwei getrennte Forderungen zeigen, senden Sie uns bitte beide Rechnungen.</translation>
    </message>
    <message>
        <source>Yours faithfully,</source>
        <translation>Mit freundlichen Grüßen</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Angehängt: %1</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>Alarm %1: %2</translation>
    </message>
    <message>
        <source>Alarm %1 was closed: %2</source>
        <translation>Alarm %1 wurde geschlossen: %2</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>%1 zurückgeholt</translation>
    </message>
    <message>
        <source>%1 is an order to the bank (%2), and does not say what the bank did.</source>
        <translation>%1 ist ein Auftrag an die Bank (%2) und sagt nicht, was die Bank getan hat.</translation>
    </message>
    <message>
        <source>it is no folder, and cannot be made one</source>
        <translation>das ist kein Ordner und lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>At most %L1 documents can be imported at once.</source>
        <translation>Höchstens %L1 Belege lassen sich auf einmal importieren.</translation>
    </message>
    <message>
        <source>Reading document %L1 of %L2</source>
        <translation>Beleg %L1 von %L2 wird gelesen</translation>
    </message>
    <message>
        <source>Outstanding</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Payment held</source>
        <translation>Zahlung angehalten</translation>
    </message>
    <message>
        <source>Partly paid</source>
        <translation>Teilweise bezahlt</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Beglichen</translation>
    </message>
    <message>
        <source>No invoice was loaded for it.</source>
        <translation>Dafür war keine Rechnung geladen.</translation>
    </message>
    <message>
        <source>The policy required no invoice.</source>
        <translation>Die Richtlinie verlangte keine Rechnung.</translation>
    </message>
    <message>
        <source>The execution date must lie between today and a year from now.</source>
        <translation>Das Ausführungsdatum muss zwischen heute und heute in einem Jahr liegen.</translation>
    </message>
    <message>
        <source>There is no alarm %1.</source>
        <translation>Es gibt keinen Alarm %1.</translation>
    </message>
    <message>
        <source>Alarm %1 was closed already, by %2.</source>
        <translation>Alarm %1 wurde bereits von %2 geschlossen.</translation>
    </message>
    <message>
        <source>Payment %1 is none of those that alarm %2 may be about.</source>
        <translation>Zahlung %1 gehört nicht zu denen, um die es bei Alarm %2 gehen kann.</translation>
    </message>
    <message>
        <source>The bank has accounted for payment %1 meanwhile, or its batch was replaced.</source>
        <translation>Die Bank hat Zahlung %1 inzwischen abgerechnet, oder ihr Zahllauf wurde ersetzt.</translation>
    </message>
    <message>
        <source>Payment %1 was not approved for the account that was paid. Close the alarm with what you have found out.</source>
        <translation>Zahlung %1 war nicht für das Konto genehmigt, auf das gezahlt wurde. Schließen Sie den Alarm mit Ihrem Befund.</translation>
    </message>
    <message>
        <source>These payments do not add up to %1.</source>
        <translation>Diese Zahlungen ergeben zusammen nicht %1.</translation>
    </message>
    <message>
        <source>Direct debits and card payments, which no run orders and which raise no alarm: %1.</source>
        <translation>Lastschriften und Kartenzahlungen, die kein Zahllauf beauftragt und die keinen Alarm auslösen: %1.</translation>
    </message>
    <message>
        <source>The bank turned down a second copy. The first may well be paid, so those payments are not free to be paid again.</source>
        <translation>Die Bank hat eine zweite Kopie abgewiesen. Die erste kann durchaus gezahlt sein; diese Zahlungen dürfen daher nicht erneut gezahlt werden.</translation>
    </message>
    <message>
        <source>%1: %2. Confirm that with the vendor before you use it.</source>
        <translation>%1: %2. Lassen Sie sich das vom Kreditor bestätigen, bevor Sie es verwenden.</translation>
    </message>
    <message>
        <source>Another report has rejected payment %1, and this one accepts it. Ask the bank before you pay it again.</source>
        <translation>Ein anderer Bericht hat Zahlung %1 abgewiesen, dieser nimmt sie an. Fragen Sie die Bank, bevor Sie erneut zahlen.</translation>
    </message>
    <message>
        <source>Answers that fit no payment that was released here, and so change nothing: %1.</source>
        <translation>Antworten, die zu keiner hier freigegebenen Zahlung passen und daher nichts ändern: %1.</translation>
    </message>
    <message>
        <source>Payment %1 is not known to have been paid twice. The scan of history lists the payments that were.</source>
        <translation>Von Zahlung %1 ist nicht bekannt, dass sie doppelt gezahlt wurde. Die Prüfung der Historie listet solche Zahlungen.</translation>
    </message>
    <message>
        <source>Payment %1 is no credit or refund with %2 left in it.</source>
        <translation>Zahlung %1 ist keine Gutschrift oder Erstattung, von der noch %2 übrig sind.</translation>
    </message>
    <message>
        <source>“%1” is not an amount above zero in %2.</source>
        <translation>„%1“ ist kein Betrag über null in %2.</translation>
    </message>
    <message>
        <source>At most %1 is left to recover.</source>
        <translation>Höchstens %1 sind noch zurückzuholen.</translation>
    </message>
    <message>
        <source>The case of payment %1 is open already.</source>
        <translation>Der Fall zu Zahlung %1 ist schon offen.</translation>
    </message>
    <message>
        <source>The case of payment %1 is closed. To change it, open it again.</source>
        <translation>Der Fall zu Zahlung %1 ist geschlossen. Öffnen Sie ihn wieder, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>The file is a bank&apos;s answer (%1). It has statuses, and no payments. Reconcile it (bank import).</source>
        <translation>Die Datei ist eine Antwort der Bank (%1). Sie enthält Status, aber keine Zahlungen. Gleichen Sie sie ab (bank import).</translation>
    </message>
    <message>
        <source>The table looks like a statement, and not like a run.</source>
        <translation>Die Tabelle sieht wie ein Kontoauszug aus, nicht wie ein Zahllauf.</translation>
    </message>
    <message>
        <source>The file is no table of payments and no bank file.</source>
        <translation>Die Datei ist weder eine Tabelle mit Zahlungen noch eine Bankdatei.</translation>
    </message>
    <message>
        <source>It shares most lines with batch %1, and may be meant to replace it.</source>
        <translation>Sie teilt die meisten Zeilen mit Zahllauf %1 und soll ihn vielleicht ersetzen.</translation>
    </message>
    <message>
        <source>%1 is no folder that can be read.</source>
        <translation>%1 ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>Payment data goes to %1: each payment with its whole row of the file, its findings, status and reason; lines of free text that could not be read; the vendor’s other payments, and officers’ notes and reasons; the invoices of those payments, and the text of an invoice that code could not wholly read; the company’s spending rules and the policy’s limits; and what the model looks up in the ledger and the register. Bank accounts and card numbers are masked to their last four characters.</source>
        <translation>Zahlungsdaten gehen an %1: jede Zahlung mit ihrer ganzen Zeile der Datei, ihren Feststellungen, Status und Begründung; nicht lesbare Freitextzeilen; die anderen Zahlungen des Kreditors sowie Notizen und Begründungen der Prüfer; die Rechnungen dieser Zahlungen und der Text einer Rechnung, die der Code nicht ganz lesen konnte; die Ausgabenregeln des Unternehmens und die Grenzen der Richtlinie; und was das Modell im Journal und im Register nachschlägt. Bankkonten und Kartennummern werden bis auf die letzten vier Zeichen maskiert.</translation>
    </message>
    <message>
        <source>Ring your bank now, and ask it to recall the transfer. Then find out who could change the file after its release.</source>
        <translation>Rufen Sie jetzt Ihre Bank an und lassen Sie die Überweisung zurückrufen. Klären Sie dann, wer die Datei nach der Freigabe ändern konnte.</translation>
    </message>
    <message>
        <source>Compare the release file with what the bank received, and ask the bank to recall what was too much.</source>
        <translation>Vergleichen Sie die Freigabedatei mit dem, was die Bank erhalten hat, und lassen Sie den Mehrbetrag zurückrufen.</translation>
    </message>
    <message>
        <source>Find out whether the file was sent twice, and ask the vendor for the money.</source>
        <translation>Klären Sie, ob die Datei zweimal gesendet wurde, und fordern Sie das Geld vom Kreditor zurück.</translation>
    </message>
    <message>
        <source>Find out who ordered it at the bank. If nobody knows of it, have it recalled now.</source>
        <translation>Klären Sie, wer sie bei der Bank beauftragt hat. Weiß niemand davon, lassen Sie sie jetzt zurückrufen.</translation>
    </message>
    <message>
        <source>Check that the file reached the bank, and that no statement is missing here. The alarm closes by itself once one shows the payment.</source>
        <translation>Prüfen Sie, ob die Datei die Bank erreicht hat und hier kein Auszug fehlt. Der Alarm schließt sich von selbst, sobald ein Auszug die Zahlung zeigt.</translation>
    </message>
    <message>
        <source>Choose the payment that it is. If it is none of them, close this with what you have found out.</source>
        <translation>Wählen Sie die passende Zahlung. Ist es keine davon, schließen Sie dies mit Ihrem Befund.</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Zuordnen zu %1</translation>
    </message>
    <message>
        <source>It will count as returned, so paying it again will be no duplicate.</source>
        <translation>Sie gilt dann als zurückgekommen; sie erneut zu zahlen, ist kein Duplikat.</translation>
    </message>
    <message>
        <source>It will count as booked.</source>
        <translation>Sie gilt dann als gebucht.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Alarm %1 is closed.</source>
        <translation>Alarm %1 ist geschlossen.</translation>
    </message>
    <message>
        <source>Close alarm %1</source>
        <translation>Alarm %1 schließen</translation>
    </message>
    <message>
        <source>Close the alarm</source>
        <translation>Alarm schließen</translation>
    </message>
    <message>
        <source>Payments that it may be</source>
        <translation>Zahlungen, die in Frage kommen</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Closed by %1 on %2: %3</source>
        <translation>Geschlossen von %1 am %2: %3</translation>
    </message>
    <message>
        <source>What the bank did</source>
        <translation>Was die Bank tat</translation>
    </message>
    <message>
        <source>What was reviewed</source>
        <translation>Was geprüft wurde</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Zahlung zeigen</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Zurückfordern…</translation>
    </message>
    <message>
        <source>Close the alarm…</source>
        <translation>Alarm schließen…</translation>
    </message>
    <message>
        <source>A case follows this duplicate until the money is back. It comes with a letter to the vendor.</source>
        <translation>Ein Fall verfolgt dieses Duplikat, bis das Geld zurück ist. Dazu gehört ein Brief an den Kreditor.</translation>
    </message>
    <message>
        <source>The case is closed, and nothing more counts as recoverable.</source>
        <translation>Der Fall wird geschlossen, und nichts gilt mehr als rückforderbar.</translation>
    </message>
    <message>
        <source>Open a case</source>
        <translation>Fall eröffnen</translation>
    </message>
    <message>
        <source>Dismiss the case</source>
        <translation>Fall einstellen</translation>
    </message>
    <message>
        <source>What came back from %1?</source>
        <translation>Was kam von %1 zurück?</translation>
    </message>
    <message>
        <source>It is not in the ledger</source>
        <translation>Nicht im Journal</translation>
    </message>
    <message>
        <source>Amount in %1</source>
        <translation>Betrag in %1</translation>
    </message>
    <message>
        <source>Credit or refund</source>
        <translation>Gutschrift oder Erstattung</translation>
    </message>
    <message>
        <source>Close the case</source>
        <translation>Fall schließen</translation>
    </message>
    <message>
        <source>Letter to %1</source>
        <translation>Brief an %1</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>Der Brief</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>Datei anhängen</translation>
    </message>
    <message>
        <source>Attaching the file</source>
        <translation>Datei wird angehängt</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Diese Zahlung</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Credit note</source>
        <translation>Gutschrift</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>As in the payment</source>
        <translation>Wie in der Zahlung</translation>
    </message>
    <message>
        <source>Not as in the payment</source>
        <translation>Anders als in der Zahlung</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>Nicht sicher</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total with tax</source>
        <translation>Summe mit Steuer</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>%1 (proposed by the model)</source>
        <translation>%1 (vom Modell vorgeschlagen)</translation>
    </message>
    <message>
        <source>Seller</source>
        <translation>Verkäufer</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>Zu zahlen</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Zahlungsempfänger</translation>
    </message>
    <message>
        <source>The seller collects it by direct debit or from a card.</source>
        <translation>Der Verkäufer zieht sie per Lastschrift oder Karte ein.</translation>
    </message>
    <message>
        <source>It disagrees with itself: %1.</source>
        <translation>Sie widerspricht sich: %1.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Another document has this invoice too. They are one debt, and the other’s sum counts.</source>
        <translation>Ein anderer Beleg enthält diese Rechnung ebenfalls. Es ist eine Forderung, und der Betrag des anderen zählt.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>Execution date: %1</source>
        <translation>Ausführungsdatum: %1</translation>
    </message>
    <message>
        <source>Before you sign at the bank, compare the count, the sum and these with what its portal shows.</source>
        <translation>Vergleichen Sie Anzahl, Summe und diese Angaben mit dem Portal der Bank, bevor Sie dort unterschreiben.</translation>
    </message>
    <message>
        <source>Release %1 is ready for the bank</source>
        <translation>Freigabe %1 ist bereit für die Bank</translation>
    </message>
    <message>
        <source>Dated %1.</source>
        <translation>Datiert auf %1.</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Ausführungsdatum</translation>
    </message>
    <message>
        <source>The file’s own date, %1, has passed. Leave the field empty to keep it.</source>
        <translation>Das Datum der Datei, %1, ist verstrichen. Lassen Sie das Feld leer, um es zu behalten.</translation>
    </message>
    <message>
        <source>Leave the field empty to keep the file’s own date, %1.</source>
        <translation>Lassen Sie das Feld leer, um das Datum der Datei zu behalten: %1.</translation>
    </message>
    <message>
        <source>“%1” is no date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>Bank, Vendors, Invoices</source>
        <translation>Bank, Kreditoren, Rechnungen</translation>
    </message>
    <message>
        <source>History, Overview, Ask the ledger</source>
        <translation>Historie, Übersicht, Journal fragen</translation>
    </message>
    <message>
        <source>Import from the bank</source>
        <translation>Von der Bank importieren</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Rechnungen</translation>
    </message>
    <message>
        <source>Four eyes are on, so a colleague must retire a key that you have lost.</source>
        <translation>Das Vier-Augen-Prinzip gilt; einen verlorenen Schlüssel muss daher jemand anderes stilllegen.</translation>
    </message>
    <message>
        <source>%1 is no member of this workspace, and can only read it. An admin can add them: %2.</source>
        <translation>%1 ist kein Mitglied dieses Arbeitsbereichs und kann ihn nur lesen. Aufnehmen kann die Verwaltung: %2.</translation>
    </message>
    <message>
        <source>%1 was a member until %2, and can now only read.</source>
        <translation>%1 war bis %2 Mitglied und kann jetzt nur noch lesen.</translation>
    </message>
    <message>
        <source>%1 may approve up to %2, so %3 needs someone with a higher limit.</source>
        <translation>%1 darf bis zu %2 genehmigen; für %3 braucht es jemanden mit höherem Limit.</translation>
    </message>
    <message>
        <source>A team needs an admin without an end date. Add another one first.</source>
        <translation>Ein Team braucht jemanden in der Verwaltung ohne Enddatum. Nehmen Sie zuerst eine weitere Person auf.</translation>
    </message>
    <message>
        <source>Four eyes need two members who may write. Add an approver first.</source>
        <translation>Vier Augen brauchen zwei Mitglieder, die schreiben dürfen. Nehmen Sie zuerst jemanden für die Genehmigung auf.</translation>
    </message>
    <message>
        <source>It is not in the keychain, and %1 names no file.</source>
        <translation>Er liegt nicht im Schlüsselbund, und %1 nennt keine Datei.</translation>
    </message>
    <message>
        <source>%1 holds another key.</source>
        <translation>%1 enthält einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>This needs your signing key %1. %2 If the key is lost, have it retired.</source>
        <translation>Dafür braucht es Ihren Signaturschlüssel %1. %2 Ist er verloren, lassen Sie ihn stilllegen.</translation>
    </message>
    <message>
        <source>%1 is not a signing key that Countersign made.</source>
        <translation>%1 ist kein Signaturschlüssel von Countersign.</translation>
    </message>
    <message>
        <source>%1 exists, and a key replaces no file.</source>
        <translation>%1 gibt es schon, und ein Schlüssel ersetzt keine Datei.</translation>
    </message>
    <message>
        <source>Your signing key was retired as lost. Make a new one before you go on.</source>
        <translation>Ihr Signaturschlüssel wurde als verloren stillgelegt. Erzeugen Sie zuerst einen neuen.</translation>
    </message>
    <message>
        <source>No reviewed payment names the company that pays.</source>
        <translation>Keine geprüfte Zahlung nennt die zahlende Gesellschaft.</translation>
    </message>
    <message>
        <source>No reviewed payment is of the company “%1”. Choose one of: %2.</source>
        <translation>Keine geprüfte Zahlung gehört zur Gesellschaft „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>At event %1, %2 retired the key %3 of %4 as lost. Ask its holder whether that is true.</source>
        <translation>Bei Ereignis %1 hat %2 den Schlüssel %3 von %4 als verloren stillgelegt. Fragen Sie dort nach, ob das stimmt.</translation>
    </message>
    <message>
        <source>The server has no role for these members: %1. Its administrator must create one of the same name for each.</source>
        <translation>Der Server hat für diese Mitglieder keine Rolle: %1. Sein Administrator muss für jedes eine gleichnamige anlegen.</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Genehmigung</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>An auditor reads everything, and changes nothing.</source>
        <translation>Die Revision liest alles und ändert nichts.</translation>
    </message>
    <message>
        <source>A preparer brings files in and works on cases, but decides and releases nothing.</source>
        <translation>Die Vorbereitung liest Dateien ein und bearbeitet Fälle, entscheidet aber nichts und gibt nichts frei.</translation>
    </message>
    <message>
        <source>An approver also decides payments, releases them, and closes alarms.</source>
        <translation>Die Genehmigung entscheidet zudem über Zahlungen, gibt sie frei und schließt Alarme.</translation>
    </message>
    <message>
        <source>An admin approves any amount, and also changes the policy and the members.</source>
        <translation>Die Verwaltung genehmigt jeden Betrag und ändert zudem Richtlinie und Mitglieder.</translation>
    </message>
    <message>
        <source>SHA256SUMS lists every other file of this pack. In its folder, this command shows that none has changed:</source>
        <translation>SHA256SUMS führt jede andere Datei dieser Mappe auf. In ihrem Ordner zeigt dieser Befehl, dass keine verändert wurde:</translation>
    </message>
    <message>
        <source>The list is not signed, because %1 has no key. It shows damage, but anyone could make it anew.</source>
        <translation>Die Liste ist nicht signiert, weil %1 keinen Schlüssel hat. Sie zeigt Schäden, aber jeder könnte sie neu erstellen.</translation>
    </message>
    <message>
        <source>%1 has signed that list with the key %2. Get the file allowed_signers from the company apart from this pack, since a forger would bring their own. OpenSSH then checks the signature:</source>
        <translation>%1 hat diese Liste mit dem Schlüssel %2 signiert. Lassen Sie sich die Datei allowed_signers getrennt von dieser Mappe geben, denn ein Fälscher brächte seine eigene mit. OpenSSH prüft dann die Signatur:</translation>
    </message>
    <message>
        <source>NAME is the signer’s name as allowed_signers spells it. On Windows, use cmd and not PowerShell.</source>
        <translation>NAME ist der Name der signierenden Person, wie er in allowed_signers steht. Verwenden Sie unter Windows cmd und nicht PowerShell.</translation>
    </message>
    <message>
        <source>Each figure on the first page is in tables/summary.csv, with the rows that add up to it. The workbook has the same tables.</source>
        <translation>Jede Zahl der ersten Seite steht in tables/summary.csv, mit den Zeilen, aus denen sie sich ergibt. Die Arbeitsmappe hat dieselben Tabellen.</translation>
    </message>
    <message>
        <source>The sample is the payments with the lowest SHA-256 of the text “%1:ID”, where ID is a payment’s number. Choose the seed yourself, so that nobody can pick the payments.</source>
        <translation>Die Stichprobe sind die Zahlungen mit dem kleinsten SHA-256 des Textes „%1:ID“, wobei ID die Nummer einer Zahlung ist. Wählen Sie den Startwert selbst, damit niemand die Zahlungen aussuchen kann.</translation>
    </message>
    <message>
        <source>The whole record was verified up to event %1, whose hash is %2. “countersign-cli verify” does so again on a backup.</source>
        <translation>Das ganze Journal wurde bis Ereignis %1 verifiziert, dessen Hash %2 ist. „countersign-cli verify“ wiederholt das an einer Sicherung.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>No officer has written a note.</source>
        <translation>Kein Prüfer hat eine Notiz geschrieben.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. All are in %3.</source>
        <translation>Dies sind die ersten %1 von %2 Zeilen. Alle stehen in %3.</translation>
    </message>
    <message>
        <source>Above %1, whoever brought a payment could not approve it.</source>
        <translation>Über %1 konnte eine Zahlung nicht genehmigen, wer sie eingebracht hatte.</translation>
    </message>
    <message>
        <source>Only the payments of %1.</source>
        <translation>Nur die Zahlungen von %1.</translation>
    </message>
    <message>
        <source>It covers the outgoing payments with these dates, as they stood on %1, when %2 made it.</source>
        <translation>Sie umfasst die ausgehenden Zahlungen mit diesen Daten, mit dem Stand vom %1, als %2 sie erstellte.</translation>
    </message>
    <message>
        <source>The record verifies, but with remarks. They are on the last page.</source>
        <translation>Das Journal ist verifiziert, aber mit Anmerkungen. Sie stehen auf der letzten Seite.</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Was die Prüfung ergab</translation>
    </message>
    <message>
        <source>Where the money is</source>
        <translation>Wo das Geld ist</translation>
    </message>
    <message>
        <source>What else to look at</source>
        <translation>Was sonst zu beachten ist</translation>
    </message>
    <message>
        <source>Audit pack: %1 to %2</source>
        <translation>Prüfungsmappe: %1 bis %2</translation>
    </message>
    <message>
        <source>How to verify this pack</source>
        <translation>So verifizieren Sie diese Mappe</translation>
    </message>
    <message>
        <source>There is no kind of event “%1”. Choose one of: %2.</source>
        <translation>Die Ereignisart „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>No longer assigned to anyone</source>
        <translation>Niemandem mehr zugewiesen</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>%1 zugewiesen</translation>
    </message>
    <message>
        <source>Waiting until %1: %2</source>
        <translation>Wartet bis %1: %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Wartet: %1</translation>
    </message>
    <message>
        <source>Taken up again</source>
        <translation>Wieder aufgenommen</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Ereignisse %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>Release %1: %Ln payment(s)</source>
        <translation>
            <numerusform>Freigabe %1: %Ln Zahlung</numerusform>
            <numerusform>Freigabe %1: %Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Exception %1</source>
        <translation>Ausnahme %1</translation>
    </message>
    <message>
        <source>Alarm %1</source>
        <translation>Alarm %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Import %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>Freigabe %1</translation>
    </message>
    <message>
        <source>Line read by the model</source>
        <translation>Zeile vom Modell gelesen</translation>
    </message>
    <message>
        <source>Verdict of the checks</source>
        <translation>Ergebnis der Prüfungen</translation>
    </message>
    <message>
        <source>Advice of the model</source>
        <translation>Rat des Modells</translation>
    </message>
    <message>
        <source>Overruling</source>
        <translation>Übersteuerung</translation>
    </message>
    <message>
        <source>Shown as paid</source>
        <translation>Als bezahlt ausgewiesen</translation>
    </message>
    <message>
        <source>Payment released</source>
        <translation>Zahlung freigegeben</translation>
    </message>
    <message>
        <source>Payment returned</source>
        <translation>Zahlung zurückgekommen</translation>
    </message>
    <message>
        <source>Answer of the bank</source>
        <translation>Antwort der Bank</translation>
    </message>
    <message>
        <source>Name checked by the bank</source>
        <translation>Name von der Bank geprüft</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>File attached</source>
        <translation>Datei angehängt</translation>
    </message>
    <message>
        <source>Case assigned</source>
        <translation>Fall zugewiesen</translation>
    </message>
    <message>
        <source>Case set to wait</source>
        <translation>Fall zurückgestellt</translation>
    </message>
    <message>
        <source>Case taken up again</source>
        <translation>Fall wieder aufgenommen</translation>
    </message>
    <message>
        <source>Run reviewed</source>
        <translation>Zahllauf geprüft</translation>
    </message>
    <message>
        <source>Run checked again</source>
        <translation>Zahllauf erneut geprüft</translation>
    </message>
    <message>
        <source>Run withdrawn or replaced</source>
        <translation>Zahllauf zurückgezogen oder ersetzt</translation>
    </message>
    <message>
        <source>Rules accepted without the model</source>
        <translation>Regeln ohne das Modell übernommen</translation>
    </message>
    <message>
        <source>Exchange with a model</source>
        <translation>Austausch mit einem Modell</translation>
    </message>
    <message>
        <source>Lines explained by the model</source>
        <translation>Zeilen vom Modell erklärt</translation>
    </message>
    <message>
        <source>Log drafted</source>
        <translation>Protokoll entworfen</translation>
    </message>
    <message>
        <source>Release written</source>
        <translation>Freigabe geschrieben</translation>
    </message>
    <message>
        <source>Release written again</source>
        <translation>Freigabe erneut geschrieben</translation>
    </message>
    <message>
        <source>History imported</source>
        <translation>Historie importiert</translation>
    </message>
    <message>
        <source>History restored</source>
        <translation>Historie wiederhergestellt</translation>
    </message>
    <message>
        <source>Import trusted</source>
        <translation>Import anerkannt</translation>
    </message>
    <message>
        <source>Import undone</source>
        <translation>Import rückgängig gemacht</translation>
    </message>
    <message>
        <source>Reading of a file remembered</source>
        <translation>Lesart einer Datei gemerkt</translation>
    </message>
    <message>
        <source>Policy changed</source>
        <translation>Richtlinie geändert</translation>
    </message>
    <message>
        <source>Policy proposed</source>
        <translation>Richtlinie vorgeschlagen</translation>
    </message>
    <message>
        <source>Proposal made</source>
        <translation>Vorschlag gemacht</translation>
    </message>
    <message>
        <source>Proposal accepted</source>
        <translation>Vorschlag angenommen</translation>
    </message>
    <message>
        <source>Proposal refused</source>
        <translation>Vorschlag abgelehnt</translation>
    </message>
    <message>
        <source>Breach acknowledged</source>
        <translation>Verstoß zur Kenntnis genommen</translation>
    </message>
    <message>
        <source>Exception made</source>
        <translation>Ausnahme erteilt</translation>
    </message>
    <message>
        <source>Exception revoked</source>
        <translation>Ausnahme widerrufen</translation>
    </message>
    <message>
        <source>Sanctions list imported</source>
        <translation>Sanktionsliste importiert</translation>
    </message>
    <message>
        <source>Sanctions list removed</source>
        <translation>Sanktionsliste entfernt</translation>
    </message>
    <message>
        <source>Sanctions match cleared</source>
        <translation>Sanktionstreffer ausgeräumt</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Sicherung wiederhergestellt</translation>
    </message>
    <message>
        <source>Briefing written</source>
        <translation>Kurzbericht geschrieben</translation>
    </message>
    <message>
        <source>Bank’s file reconciled</source>
        <translation>Bankdatei abgeglichen</translation>
    </message>
    <message>
        <source>Returns freed</source>
        <translation>Rückläufer wieder zahlbar</translation>
    </message>
    <message>
        <source>Alarm raised</source>
        <translation>Alarm ausgelöst</translation>
    </message>
    <message>
        <source>Alarm closed</source>
        <translation>Alarm geschlossen</translation>
    </message>
    <message>
        <source>Step in a recovery</source>
        <translation>Schritt einer Rückholung</translation>
    </message>
    <message>
        <source>Invoice imported</source>
        <translation>Rechnung importiert</translation>
    </message>
    <message>
        <source>Document unreadable</source>
        <translation>Dokument unlesbar</translation>
    </message>
    <message>
        <source>Scan read</source>
        <translation>Scan gelesen</translation>
    </message>
    <message>
        <source>Invoice values proposed</source>
        <translation>Rechnungswerte vorgeschlagen</translation>
    </message>
    <message>
        <source>Vendor master imported</source>
        <translation>Kreditorenstamm importiert</translation>
    </message>
    <message>
        <source>Staff accounts imported</source>
        <translation>Mitarbeiterkonten importiert</translation>
    </message>
    <message>
        <source>Vendors merged</source>
        <translation>Kreditoren zusammengeführt</translation>
    </message>
    <message>
        <source>Block set</source>
        <translation>Sperre gesetzt</translation>
    </message>
    <message>
        <source>Block lifted</source>
        <translation>Sperre aufgehoben</translation>
    </message>
    <message>
        <source>Call-back recorded</source>
        <translation>Rückruf festgehalten</translation>
    </message>
    <message>
        <source>Member added or changed</source>
        <translation>Mitglied aufgenommen oder geändert</translation>
    </message>
    <message>
        <source>Member removed</source>
        <translation>Mitglied entfernt</translation>
    </message>
    <message>
        <source>Key enrolled</source>
        <translation>Schlüssel eingetragen</translation>
    </message>
    <message>
        <source>Key retired</source>
        <translation>Schlüssel stillgelegt</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>%1 is in the way of the signature.</source>
        <translation>%1 steht der Signatur im Weg.</translation>
    </message>
    <message>
        <source>Changes to vendors</source>
        <translation>Änderungen an Kreditoren</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Call-back</source>
        <translation>Rückruf</translation>
    </message>
    <message>
        <source>Call-backs</source>
        <translation>Rückrufe</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Spoke to</source>
        <translation>Gesprochen mit</translation>
    </message>
    <message>
        <source>The policy and its changes</source>
        <translation>Die Richtlinie und ihre Änderungen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Changes of the policy</source>
        <translation>Änderungen der Richtlinie</translation>
    </message>
    <message>
        <source>Who could do what</source>
        <translation>Wer was durfte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>everything, since there were no members</source>
        <translation>alles, da es keine Mitglieder gab</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>From the source files to the payments</source>
        <translation>Von den Quelldateien zu den Zahlungen</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>In dieser Mappe</translation>
    </message>
    <message>
        <source>Rows of the files that could not be read, and were not paid</source>
        <translation>Zeilen der Dateien, die unlesbar waren und nicht bezahlt wurden</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Was abweicht</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Open alarms</source>
        <translation>Offene Alarme</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an alarm</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Duplicates that were paid</source>
        <translation>Bezahlte Duplikate</translation>
    </message>
    <message>
        <source>Recovered from duplicates that were paid</source>
        <translation>Aus bezahlten Duplikaten zurückgeholt</translation>
    </message>
    <message>
        <source>A pack needs its first and its last day.</source>
        <translation>Eine Mappe braucht ihren ersten und ihren letzten Tag.</translation>
    </message>
    <message>
        <source>A sample has at most %1 payments.</source>
        <translation>Eine Stichprobe hat höchstens %1 Zahlungen.</translation>
    </message>
    <message>
        <source>%1 exists, and a pack replaces nothing. Name a new folder.</source>
        <translation>%1 gibt es schon, und eine Mappe ersetzt nichts. Nennen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 payments. Choose a shorter period.</source>
        <translation>Eine Mappe fasst höchstens %L1 Zahlungen. Wählen Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>Writing the audit pack</source>
        <translation>Prüfungsmappe wird geschrieben</translation>
    </message>
    <message>
        <source>Payments reviewed</source>
        <translation>Geprüfte Zahlungen</translation>
    </message>
    <message>
        <source>No reviewed payment has a date in this period.</source>
        <translation>Keine geprüfte Zahlung hat ein Datum in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>The pack is not signed, because %1 has no key.</source>
        <translation>Die Mappe ist nicht signiert, weil %1 keinen Schlüssel hat.</translation>
    </message>
    <message>
        <source>Held, and approved by an officer</source>
        <translation>Angehalten und von einem Prüfer genehmigt</translation>
    </message>
    <message>
        <source>Rejected, but overruled and approved</source>
        <translation>Abgelehnt, aber übersteuert und genehmigt</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Noch angehalten</translation>
    </message>
    <message>
        <source>Stopped, and not paid</source>
        <translation>Gestoppt und nicht bezahlt</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>Warten auf eine Entscheidung</translation>
    </message>
    <message>
        <source>Approved, and not released</source>
        <translation>Genehmigt und nicht freigegeben</translation>
    </message>
    <message>
        <source>Released, and in no statement yet</source>
        <translation>Freigegeben und noch in keinem Auszug</translation>
    </message>
    <message>
        <source>Booked by the bank as approved</source>
        <translation>Von der Bank wie genehmigt gebucht</translation>
    </message>
    <message>
        <source>Paid according to imported history</source>
        <translation>Laut importierter Historie bezahlt</translation>
    </message>
    <message>
        <source>Turned down or returned by the bank</source>
        <translation>Von der Bank abgewiesen oder zurückgegeben</translation>
    </message>
    <message>
        <source>Paid otherwise than approved</source>
        <translation>Anders bezahlt als genehmigt</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Die Stichprobe</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>What happened to each payment of the sample</source>
        <translation>Was mit jeder Zahlung der Stichprobe geschah</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Only an approver has a limit.</source>
        <translation>Nur die Rolle Genehmigung hat ein Limit.</translation>
    </message>
    <message>
        <source>%1 has passed already.</source>
        <translation>Der %1 ist schon vorbei.</translation>
    </message>
    <message>
        <source>The server has no role %1. Its administrator must create one first.</source>
        <translation>Der Server hat keine Rolle %1. Sein Administrator muss sie zuerst anlegen.</translation>
    </message>
    <message>
        <source>The server still lets %1 write, although Countersign does not. Make them an auditor to end that.</source>
        <translation>Der Server lässt %1 noch schreiben, Countersign aber nicht. Mit der Rolle Revision beenden Sie das.</translation>
    </message>
    <message>
        <source>%1 is no member.</source>
        <translation>%1 ist kein Mitglied.</translation>
    </message>
    <message>
        <source>No system keychain is available. Keep the key in a file (key create -o FILE), and name that in %1.</source>
        <translation>Es gibt keinen Schlüsselbund des Systems. Legen Sie den Schlüssel in eine Datei (key create -o FILE) und nennen Sie diese in %1.</translation>
    </message>
    <message>
        <source>%1 has enrolled this key before.</source>
        <translation>%1 hat diesen Schlüssel schon eingetragen.</translation>
    </message>
    <message>
        <source>%1 has no key in use.</source>
        <translation>%1 hat keinen aktiven Schlüssel.</translation>
    </message>
    <message>
        <source>Proposal %1 needs an approver.</source>
        <translation>Vorschlag %1 braucht jemanden mit der Rolle Genehmigung.</translation>
    </message>
    <message>
        <source>Event %1 is not signed, so it takes an approver whose key is older to acknowledge it.</source>
        <translation>Ereignis %1 ist nicht signiert; zur Kenntnis nehmen kann es nur, wer genehmigen darf und einen älteren Schlüssel hat.</translation>
    </message>
    <message>
        <source>Only someone who was an approver before event %1 can acknowledge it.</source>
        <translation>Nur wer schon vor Ereignis %1 genehmigen durfte, kann es zur Kenntnis nehmen.</translation>
    </message>
    <message>
        <source>The record lacks the key %1 of %2: it was rebuilt, or is of another workspace.</source>
        <translation>Dem Journal fehlt der Schlüssel %1 von %2: Es wurde neu aufgebaut oder gehört zu einem anderen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The list of signers lacks the key %1 of %2. Ask them whether it is theirs.</source>
        <translation>Der Liste der Signierenden fehlt der Schlüssel %1 von %2. Fragen Sie dort nach, ob er echt ist.</translation>
    </message>
    <message>
        <source>%1 was altered, or was added to the pack.</source>
        <translation>%1 wurde verändert oder der Mappe hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 is missing from the pack.</source>
        <translation>%1 fehlt in der Mappe.</translation>
    </message>
    <message>
        <source>The pack agrees with its checksums, but nobody has signed them, so anyone could have made them.</source>
        <translation>Die Mappe passt zu ihren Prüfsummen, aber niemand hat diese signiert; jeder könnte sie erstellt haben.</translation>
    </message>
    <message>
        <source>Any other file needs its signature beside it, as %1.</source>
        <translation>Jede andere Datei braucht ihre Signatur neben sich, als %1.</translation>
    </message>
    <message>
        <source>%1 was altered since it was signed, or Countersign did not make this signature for it.</source>
        <translation>%1 wurde seit dem Signieren verändert, oder Countersign hat diese Signatur nicht dafür erstellt.</translation>
    </message>
    <message>
        <source>%1 is signed with the key %2, which was never enrolled.</source>
        <translation>%1 ist mit dem Schlüssel %2 signiert, der nie eingetragen wurde.</translation>
    </message>
    <message>
        <source>%1 is signed with a key that %2 has lost, and nothing shows that it is from before that.</source>
        <translation>%1 ist mit einem Schlüssel signiert, den %2 verloren hat, und nichts zeigt, dass die Datei älter ist.</translation>
    </message>
    <message>
        <source>The signer was not checked: the export has no signature beside it.</source>
        <translation>Wer signiert hat, wurde nicht geprüft: Neben dem Export liegt keine Signatur.</translation>
    </message>
    <message>
        <source>The signer was not checked: there is no workspace or list of signers that knows the key %1.</source>
        <translation>Wer signiert hat, wurde nicht geprüft: Kein Arbeitsbereich und keine Liste kennt den Schlüssel %1.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it, and this workspace did not export it.</source>
        <translation>Neben %1 liegt keine Signatur, und dieser Arbeitsbereich hat die Datei nicht exportiert.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it.</source>
        <translation>Neben %1 liegt keine Signatur.</translation>
    </message>
    <message>
        <source>The signer of %1 cannot be checked without its workspace or a list of signers (--signers).</source>
        <translation>Wer %1 signiert hat, lässt sich ohne den Arbeitsbereich oder eine Liste der Signierenden (--signers) nicht prüfen.</translation>
    </message>
    <message>
        <source>%1 lists no signer. “key list” prints such a list.</source>
        <translation>%1 nennt keine Signierenden. „key list“ gibt eine solche Liste aus.</translation>
    </message>
    <message>
        <source>Payment %1 is not held, so it is no case.</source>
        <translation>Zahlung %1 ist nicht angehalten und daher kein Fall.</translation>
    </message>
    <message>
        <source>%1 cannot work on cases here. Choose one of: %2.</source>
        <translation>%1 kann hier keine Fälle bearbeiten. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an account.</source>
        <translation>„%1“ ist kein Name eines Benutzerkontos.</translation>
    </message>
    <message>
        <source>An approver with a key must put right what it did, and then acknowledge event %1.</source>
        <translation>Jemand, der genehmigen darf und einen Schlüssel hat, muss die Folgen beheben und dann Ereignis %1 zur Kenntnis nehmen.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Zahllauf %1</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Kein Ereignis passt.</translation>
    </message>
    <message>
        <source>The key %1 is enrolled, and signs all that you record.</source>
        <translation>Der Schlüssel %1 ist eingetragen und signiert alles, was Sie festhalten.</translation>
    </message>
    <message>
        <source>The key of %1 is retired.</source>
        <translation>Der Schlüssel von %1 ist stillgelegt.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>There are no members, so everyone may do everything.</source>
        <translation>Es gibt keine Mitglieder, also dürfen alle alles.</translation>
    </message>
    <message>
        <source>The pack is in %1. Start with audit-pack.pdf. The seed of its sample is %2.</source>
        <translation>Die Mappe liegt in %1. Beginnen Sie mit audit-pack.pdf. Der Startwert ihrer Stichprobe ist %2.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>Prüfungsmappe</translation>
    </message>
    <message>
        <source>It holds all that an auditor asks about the payments of a period, as PDF, XLSX and CSV, with a sample and its documents. Let the auditor choose the seed.</source>
        <translation>Sie enthält alles, was die Revision zu den Zahlungen eines Zeitraums fragt, als PDF, XLSX und CSV, mit einer Stichprobe und deren Dokumenten. Lassen Sie die Revision den Startwert wählen.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Dates of payment</source>
        <translation>Zahlungsdaten</translation>
    </message>
    <message>
        <source>Payments in the sample</source>
        <translation>Zahlungen in der Stichprobe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>The pack gets a new folder in this one</source>
        <translation>Die Mappe erhält einen neuen Ordner in diesem</translation>
    </message>
    <message>
        <source>Signed by: %1</source>
        <translation>Signiert von: %1</translation>
    </message>
    <message>
        <source>Choose an export, a release, or a pack’s SHA256SUMS</source>
        <translation>Einen Export, eine Freigabe oder die SHA256SUMS einer Mappe wählen</translation>
    </message>
    <message>
        <source>Verifying the file</source>
        <translation>Datei wird verifiziert</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Unbefristet</translation>
    </message>
    <message>
        <source>Write a date like %1.</source>
        <translation>Schreiben Sie ein Datum wie %1.</translation>
    </message>
    <message>
        <source>The role of %1 does not allow this. %2</source>
        <translation>Die Rolle von %1 erlaubt das nicht. %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) carries the name %3 but not their signature, so it was written by hand, or the chain was rebuilt.</source>
        <translation>Ereignis %1 (%2) trägt den Namen %3, aber nicht die Signatur dieser Person. Es wurde also von Hand geschrieben, oder die Kette wurde neu aufgebaut.</translation>
    </message>
    <message>
        <source>The same holds up to event %1.</source>
        <translation>Dasselbe gilt bis Ereignis %1.</translation>
    </message>
    <message>
        <source>The highest general limit under which these payments were reviewed was %1.</source>
        <translation>Das höchste allgemeine Limit, unter dem diese Zahlungen geprüft wurden, war %1.</translation>
    </message>
    <message>
        <source>Four eyes were on for only part of the time.</source>
        <translation>Das Vier-Augen-Prinzip galt nur zeitweise.</translation>
    </message>
    <message>
        <source>Four eyes were off, so no payment needed a second person.</source>
        <translation>Das Vier-Augen-Prinzip war aus, daher brauchte keine Zahlung eine zweite Person.</translation>
    </message>
    <message>
        <source>%1 approved some of these payments, and %2 has lately retired a key of theirs as lost. Ask them before you send the file.</source>
        <translation>%1 hat einige dieser Zahlungen genehmigt, und %2 hat kürzlich einen Schlüssel dieser Person als verloren stillgelegt. Fragen Sie nach, bevor Sie die Datei senden.</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Stopped by no check</source>
        <translation>Von keiner Prüfung angehalten</translation>
    </message>
    <message>
        <source>That would leave only %1 as admin, and this computer has no such account.</source>
        <translation>Dann bliebe nur %1 für die Verwaltung, und dieser Computer hat kein solches Konto.</translation>
    </message>
    <message>
        <source>This computer has no account “%1”. Check its spelling.</source>
        <translation>Dieser Computer hat kein Konto „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Rows that name no currency are taken to be in this one. Give its three letters.</source>
        <translation>Für Zeilen ohne Währung gilt diese. Geben Sie ihre drei Buchstaben an.</translation>
    </message>
    <message>
        <source>A payment of more than this amount waits for an officer.</source>
        <translation>Eine Zahlung über diesem Betrag wartet auf einen Prüfer.</translation>
    </message>
    <message>
        <source>A payment that stays this many percent or less below the limit is held too.</source>
        <translation>Auch eine Zahlung, die höchstens so viele Prozent unter dem Limit bleibt, wird angehalten.</translation>
    </message>
    <message>
        <source>Above this amount, someone other than whoever brought the run must approve. Leave it empty to work alone.</source>
        <translation>Über diesem Betrag muss jemand anderes genehmigen als die Person, die den Zahllauf gebracht hat. Lassen Sie das Feld leer, um allein zu arbeiten.</translation>
    </message>
    <message>
        <source>Equal payments without a reference are compared if they are this many days apart or fewer.</source>
        <translation>Gleiche Zahlungen ohne Referenz werden verglichen, wenn höchstens so viele Tage zwischen ihnen liegen.</translation>
    </message>
    <message>
        <source>Payments to one vendor within this many days are added up, to see whether they dodge the limit.</source>
        <translation>Zahlungen an einen Kreditor innerhalb so vieler Tage werden addiert, um zu sehen, ob sie das Limit umgehen.</translation>
    </message>
    <message>
        <source>If it is required, only ringing the vendor makes a new account trusted, and no approval does.</source>
        <translation>Ist er Pflicht, macht nur ein Anruf beim Kreditor ein neues Konto vertrauenswürdig, eine Genehmigung nicht.</translation>
    </message>
    <message>
        <source>Payments to these countries are held. Give two letters for each, with commas between.</source>
        <translation>Zahlungen in diese Länder werden angehalten. Geben Sie je zwei Buchstaben an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>After this many occurrences, a repeating payment such as rent counts as the vendor’s habit.</source>
        <translation>Nach so vielen Malen gilt eine wiederkehrende Zahlung wie die Miete als Gewohnheit des Kreditors.</translation>
    </message>
    <message>
        <source>From this amount, a payment without an imported invoice is held. Leave it empty to require none.</source>
        <translation>Ab diesem Betrag wird eine Zahlung ohne importierte Rechnung angehalten. Lassen Sie das Feld leer, um keine zu verlangen.</translation>
    </message>
    <message>
        <source>From this amount, a memo that presses for haste, asks for secrecy or says nothing holds its payment.</source>
        <translation>Ab diesem Betrag hält ein Verwendungszweck, der drängt, Geheimhaltung verlangt oder nichts sagt, seine Zahlung an.</translation>
    </message>
    <message>
        <source>From this amount, a payment to a vendor who was never paid is held.</source>
        <translation>Ab diesem Betrag wird eine Zahlung an einen Kreditor angehalten, der noch nie bezahlt wurde.</translation>
    </message>
    <message>
        <source>From this amount, a payment is compared with what the vendor got before.</source>
        <translation>Ab diesem Betrag wird eine Zahlung mit dem verglichen, was der Kreditor bisher erhielt.</translation>
    </message>
    <message>
        <source>A payment is unusual if it is this many times the vendor’s largest so far.</source>
        <translation>Eine Zahlung ist ungewöhnlich, wenn sie so viele Male die bisher größte des Kreditors beträgt.</translation>
    </message>
    <message>
        <source>A vendor needs this many earlier payments before any amount counts as unusual.</source>
        <translation>Ein Kreditor braucht so viele frühere Zahlungen, bevor ein Betrag als ungewöhnlich gilt.</translation>
    </message>
    <message>
        <source>Saved reasons for sanctions and blocks</source>
        <translation>Gespeicherte Gründe für Sanktionen und Sperren</translation>
    </message>
    <message>
        <source>Compared with the list entry: another party</source>
        <translation>Mit dem Listeneintrag verglichen: eine andere Partei</translation>
    </message>
    <message>
        <source>A licence or an exemption covers this payment</source>
        <translation>Eine Genehmigung oder Ausnahme deckt diese Zahlung</translation>
    </message>
    <message>
        <source>The payee is the listed or blocked party</source>
        <translation>Der Empfänger ist die gelistete oder gesperrte Partei</translation>
    </message>
    <message>
        <source>The match could not be ruled out</source>
        <translation>Der Treffer ließ sich nicht ausschließen</translation>
    </message>
    <message>
        <source>Saved reasons for accounts</source>
        <translation>Gespeicherte Gründe für Konten</translation>
    </message>
    <message>
        <source>The account belongs to the vendor’s factor or group</source>
        <translation>Das Konto gehört dem Factor oder Konzern des Kreditors</translation>
    </message>
    <message>
        <source>The vendor denies the change of account</source>
        <translation>Der Kreditor bestreitet die Kontoänderung</translation>
    </message>
    <message>
        <source>Saved reasons for duplicates</source>
        <translation>Gespeicherte Gründe für Duplikate</translation>
    </message>
    <message>
        <source>An agreed instalment of the same invoice</source>
        <translation>Eine vereinbarte Rate derselben Rechnung</translation>
    </message>
    <message>
        <source>Saved reasons for invoices</source>
        <translation>Gespeicherte Gründe für Rechnungen</translation>
    </message>
    <message>
        <source>The difference was agreed with the vendor</source>
        <translation>Die Differenz wurde mit dem Kreditor vereinbart</translation>
    </message>
    <message>
        <source>The payment does not match its invoice</source>
        <translation>Die Zahlung passt nicht zu ihrer Rechnung</translation>
    </message>
    <message>
        <source>Five steps give the checks sight. You can skip any, and take it later.</source>
        <translation>Fünf Schritte lassen die Prüfungen sehen. Sie können jeden überspringen und später nachholen.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>Next, decide %Ln held payment(s).</source>
        <translation>
            <numerusform>Entscheiden Sie als Nächstes %Ln angehaltene Zahlung.</numerusform>
            <numerusform>Entscheiden Sie als Nächstes %Ln angehaltene Zahlungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next, release %Ln approved payment(s) for the bank.</source>
        <translation>
            <numerusform>Geben Sie als Nächstes %Ln genehmigte Zahlung für die Bank frei.</numerusform>
            <numerusform>Geben Sie als Nächstes %Ln genehmigte Zahlungen für die Bank frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next, import the statement that shows what the bank did.</source>
        <translation>Importieren Sie als Nächstes den Auszug, der zeigt, was die Bank getan hat.</translation>
    </message>
    <message numerus="yes">
        <source>The bank did not book %Ln payment(s) as approved.</source>
        <translation>
            <numerusform>Die Bank hat %Ln Zahlung nicht wie genehmigt gebucht.</numerusform>
            <numerusform>Die Bank hat %Ln Zahlungen nicht wie genehmigt gebucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) came back, and can go in a new run.</source>
        <translation>
            <numerusform>%Ln Zahlung kam zurück und kann in einen neuen Zahllauf.</numerusform>
            <numerusform>%Ln Zahlungen kamen zurück und können in einen neuen Zahllauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to do for this run.</source>
        <translation>Für diesen Zahllauf ist nichts mehr zu tun.</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a stage of a run</comment>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Checked</source>
        <comment>a stage of a run</comment>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Decided</source>
        <comment>a stage of a run</comment>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Released</source>
        <comment>a stage of a run</comment>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Booked</source>
        <comment>a stage of a run</comment>
        <translation>Gebucht</translation>
    </message>
    <message>
        <source>Find a command, a vendor, a payment or an invoice</source>
        <translation>Befehl, Kreditor, Zahlung oder Rechnung finden</translation>
    </message>
    <message>
        <source>%1 exists, and the sample replaces nothing. Name a new folder.</source>
        <translation>%1 existiert, und das Beispiel ersetzt nichts. Nennen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>See all that it finds</source>
        <translation>Alles, was es findet</translation>
    </message>
    <message>
        <source>An invented company with its vendors, invoices, two runs and a statement.</source>
        <translation>Eine erfundene Firma mit Kreditoren, Rechnungen, zwei Zahlläufen und einem Auszug.</translation>
    </message>
    <message>
        <source>Amounts are in the policy’s currency, and are scaled to other currencies by their rough size, unless a setting names the currency.</source>
        <translation>Beträge gelten in der Währung der Richtlinie und werden nach grober Größe auf andere Währungen umgerechnet, sofern eine Einstellung die Währung nicht nennt.</translation>
    </message>
    <message>
        <source>This build of Countersign reads no QR codes. Invoices that have one were read from their printed text alone.</source>
        <translation>Diese Ausgabe von Countersign liest keine QR-Codes. Rechnungen mit einem solchen wurden nur nach ihrem gedruckten Text gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>Next, look into %Ln open alarm(s).</source>
        <translation>
            <numerusform>Prüfen Sie als Nächstes %Ln offenen Alarm.</numerusform>
            <numerusform>Prüfen Sie als Nächstes %Ln offene Alarme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid differently</source>
        <translation>Anders gezahlt</translation>
    </message>
    <message>
        <source>Rejected, but paid anyway: %1.</source>
        <translation>Abgelehnt, aber dennoch gezahlt: %1.</translation>
    </message>
    <message>
        <source>Agrees with the ledger</source>
        <translation>Stimmt mit dem Journal überein</translation>
    </message>
    <message>
        <source>Differs from the ledger</source>
        <translation>Weicht vom Journal ab</translation>
    </message>
    <message>
        <source>Approved, but turned down or returned by the bank: %1.</source>
        <translation>Genehmigt, aber von der Bank zurückgewiesen oder zurückgebucht: %1.</translation>
    </message>
    <message>
        <source>No memo was read for it.</source>
        <translation>Es wurde kein Verwendungszweck dazu gelesen.</translation>
    </message>
</context>
<context>
    <name>countersign::review::Workflow</name>
    <message>
        <source>The finance agent is assessing the payments</source>
        <translation>Der Finanzagent bewertet die Zahlungen</translation>
    </message>
    <message>
        <source>The summary agent is drafting the audit log</source>
        <translation>Der Protokollagent entwirft das Prüfprotokoll</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Fall wird gelesen</translation>
    </message>
    <message>
        <source>The summary agent is writing the batch in your schema</source>
        <translation>Der Protokollagent schreibt den Zahllauf in Ihrem Schema</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>Der Protokollagent schreibt den Kurzbericht</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AccountEvidence</name>
    <message>
        <source>This payment</source>
        <translation>Diese Zahlung</translation>
    </message>
    <message>
        <source>Another account of the vendor</source>
        <translation>Anderes Konto des Kreditors</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Agents</name>
    <message>
        <source>Rules only</source>
        <translation>Nur Regeln</translation>
    </message>
    <message>
        <source>Send payment data to another machine?</source>
        <translation>Zahlungsdaten an einen anderen Computer senden?</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Nur Regeln verwenden</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The finance agent is assessing</source>
        <translation>Der Finanzagent bewertet</translation>
    </message>
    <message>
        <source>The finance agent has finished. %1.</source>
        <translation>Der Finanzagent ist fertig. %1.</translation>
    </message>
    <message>
        <source>The summary agent is writing the log</source>
        <translation>Der Protokollagent schreibt das Protokoll</translation>
    </message>
    <message>
        <source>The summary agent’s log of %1 agrees with the ledger.</source>
        <translation>Das Protokoll des Protokollagenten zu %1 stimmt mit dem Journal überein.</translation>
    </message>
    <message>
        <source>The summary agent failed, so the log of %1 comes from the ledger alone.</source>
        <translation>Der Protokollagent ist fehlgeschlagen, daher stammt das Protokoll zu %1 allein aus dem Journal.</translation>
    </message>
    <message>
        <source>No model is set. Choose one in Settings to retry.</source>
        <translation>Es ist kein Modell eingestellt. Wählen Sie eines in den Einstellungen, um es erneut zu versuchen.</translation>
    </message>
    <message numerus="yes">
        <source>Held, because the model gave no assessment: %Ln payment(s) in batch %1, %2.</source>
        <translation>
            <numerusform>Angehalten, weil das Modell keine Bewertung abgab: %Ln Zahlung in Zahllauf %1, %2.</numerusform>
            <numerusform>Angehalten, weil das Modell keine Bewertung abgab: %Ln Zahlungen in Zahllauf %1, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict…</source>
        <translation>Regelergebnis übernehmen…</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict</source>
        <translation>Regelergebnis übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>This does without the model for %Ln payment(s) in batch %1, %2. Those that the checks pass are approved. Every other finding still holds its payment.</source>
        <translation>
            <numerusform>Damit verzichten Sie bei %Ln Zahlung in Zahllauf %1, %2, auf das Modell. Besteht sie die Kontrollen, wird sie genehmigt. Jede andere Feststellung hält sie weiterhin an.</numerusform>
            <numerusform>Damit verzichten Sie bei %Ln Zahlungen in Zahllauf %1, %2, auf das Modell. Was die Kontrollen besteht, wird genehmigt. Jede andere Feststellung hält ihre Zahlung weiterhin an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The rules’ verdict stands. %1.</source>
        <translation>Das Ergebnis der Regeln gilt. %1.</translation>
    </message>
    <message>
        <source>The model will read roughly %L1 tokens, and write %L2.</source>
        <translation>Das Modell wird etwa %L1 Token lesen und %L2 schreiben.</translation>
    </message>
    <message>
        <source>Have the agent assess %1?</source>
        <translation>%1 vom Agenten beurteilen lassen?</translation>
    </message>
    <message>
        <source>It looks at each payment that it has not seen, and that has not left. An objection holds its payment, even one that is approved.</source>
        <translation>Er sieht sich jede Zahlung an, die er noch nicht kennt und die nicht hinausgegangen ist. Ein Einwand hält die Zahlung an, auch eine genehmigte.</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>Der Protokollagent schreibt den Kurzbericht</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AlarmList</name>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>There is no alarm. Import the bank’s statements, and each entry is held against what was approved.</source>
        <translation>Es gibt keinen Alarm. Importieren Sie die Kontoauszüge, und jeder Umsatz wird mit dem Genehmigten abgeglichen.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ArrivalList</name>
    <message>
        <source>Waits for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Taken in</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Files that have arrived</source>
        <translation>Eingegangene Dateien</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Nicht mehr beobachten</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner beobachten</translation>
    </message>
    <message>
        <source>Countersign can take in what your ERP or your bank puts into a folder. It never releases anything by itself.</source>
        <translation>Countersign kann übernehmen, was Ihr ERP oder Ihre Bank in einen Ordner legt. Es gibt nie selbst etwas frei.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Ordner beobachten…</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>%1 wird beobachtet</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AskPage</name>
    <message>
        <source>Export rows</source>
        <translation>Zeilen exportieren</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Ask about your payments in your own words</source>
        <translation>Fragen Sie in eigenen Worten nach Ihren Zahlungen</translation>
    </message>
    <message>
        <source>Excel workbook…</source>
        <translation>Excel-Arbeitsmappe…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Get the answer</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Journal fragen</translation>
    </message>
    <message>
        <source>Asking needs a model, which turns your question into a query.</source>
        <translation>Zum Fragen ist ein Modell nötig, das Ihre Frage in eine Abfrage umsetzt.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>Top ten vendors this quarter</source>
        <translation>Die zehn größten Kreditoren in diesem Quartal</translation>
    </message>
    <message>
        <source>How much did we spend in each month?</source>
        <translation>Wie viel haben wir pro Monat ausgegeben?</translation>
    </message>
    <message>
        <source>Which payments were rejected as duplicates?</source>
        <translation>Welche Zahlungen wurden als Dubletten abgelehnt?</translation>
    </message>
    <message>
        <source>How many decisions has each officer made?</source>
        <translation>Wie viele Entscheidungen hat jeder Prüfer getroffen?</translation>
    </message>
    <message>
        <source>Nothing was asked: a question needs a model.</source>
        <translation>Es wurde nichts abgefragt: Eine Frage braucht ein Modell.</translation>
    </message>
    <message>
        <source>%1 is writing a query…</source>
        <translation>%1 schreibt eine Abfrage…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>Es gibt keine Antwort.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>What the model wrote last</source>
        <translation>Was das Modell zuletzt schrieb</translation>
    </message>
    <message>
        <source>Exporting the rows</source>
        <translation>Zeilen werden exportiert</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>The model gets your question and writes a query that can only read. It may look at a few rows first.</source>
        <translation>Das Modell erhält Ihre Frage und schreibt eine Abfrage, die nur lesen kann. Es darf sich vorher einige Zeilen ansehen.</translation>
    </message>
    <message>
        <source>The ledger cannot tell, says the model: %1</source>
        <translation>Das Journal gibt das nicht her, sagt das Modell: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::BankPage</name>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rückforderung</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Beobachteter Ordner</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Banners</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>This waits for a second person: %1.</source>
        <translation>Dies wartet auf eine zweite Person: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Die Kontrollen liefen erneut und haben %Ln Zahlung angehalten. Entscheiden Sie unter „Prüfung“.</numerusform>
            <numerusform>Die Kontrollen liefen erneut und haben %Ln Zahlungen angehalten. Entscheiden Sie unter „Prüfung“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more message(s)</source>
        <translation>
            <numerusform>%Ln weitere Meldung</numerusform>
            <numerusform>%Ln weitere Meldungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::BatchList</name>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln angehalten</numerusform>
            <numerusform>%Ln angehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>To release</source>
        <translation>Freizugeben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Zahlläufe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln Alarm</numerusform>
            <numerusform>%Ln Alarme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::CallBackDialog</name>
    <message>
        <source>Call back %1</source>
        <translation>%1 zurückrufen</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Nummer</translation>
    </message>
    <message>
        <source>&amp;Where it came from</source>
        <translation>&amp;Herkunft</translation>
    </message>
    <message>
        <source>1. Ring a number that you had before this account</source>
        <translation>1. Rufen Sie eine Nummer an, die Sie vor diesem Konto hatten</translation>
    </message>
    <message>
        <source>2. Who answered?</source>
        <translation>2. Wer hat abgenommen?</translation>
    </message>
    <message>
        <source>3. Ask them to read out their account, and type what they say</source>
        <translation>3. Lassen Sie sich das Konto vorlesen, und tippen Sie mit</translation>
    </message>
    <message>
        <source>Record the call-back</source>
        <translation>Rückruf erfassen</translation>
    </message>
    <message>
        <source>%1, on file since %2</source>
        <translation>%1, verzeichnet seit %2</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Andere Nummer</translation>
    </message>
    <message>
        <source>No number was on file. Take one from a contract or the vendor’s own site, never from the invoice or the request.</source>
        <translation>Keine Nummer war verzeichnet. Nehmen Sie eine aus einem Vertrag oder von der Website des Kreditors, nie aus der Rechnung oder der Anfrage.</translation>
    </message>
    <message>
        <source>Do not ring %1. It came on %2, with the account or after it.</source>
        <translation>Rufen Sie %1 nicht an. Die Nummer kam am %2, mit dem Konto oder danach.</translation>
    </message>
    <message>
        <source>Type the account as they read it out.</source>
        <translation>Tippen Sie das Konto so, wie es vorgelesen wird.</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Konto sperren…</translation>
    </message>
    <message>
        <source>That is not this account. If you have typed what they said, do not pay there.</source>
        <translation>Das ist nicht dieses Konto. Wenn Sie getippt haben, was gesagt wurde, zahlen Sie nicht dorthin.</translation>
    </message>
    <message>
        <source>The account is confirmed by call-back. A held payment still needs your decision.</source>
        <translation>Das Konto ist per Rückruf bestätigt. Eine angehaltene Zahlung braucht noch Ihre Entscheidung.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::CaseBar</name>
    <message numerus="yes">
        <source>Held for %Ln day(s)</source>
        <translation>
            <numerusform>Seit %Ln Tag angehalten</numerusform>
            <numerusform>Seit %Ln Tagen angehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Held since today</source>
        <translation>Seit heute angehalten</translation>
    </message>
    <message>
        <source>Assign…  (G)</source>
        <translation>Zuweisen…  (G)</translation>
    </message>
    <message>
        <source>Take up  (P)</source>
        <translation>Aufnehmen  (P)</translation>
    </message>
    <message>
        <source>Wait…  (P)</source>
        <translation>Warten…  (P)</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>It then shows under Mine for them. Anyone who may decide it still can. Leave the name empty to assign it to nobody.</source>
        <translation>Der Fall steht dann bei dieser Person unter „Meine“. Wer ihn entscheiden darf, kann es weiterhin. Ohne Namen wird er niemandem zugewiesen.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Taking the case up</source>
        <translation>Fall wird aufgenommen</translation>
    </message>
    <message>
        <source>It stays held, and comes back by itself after that day, or when its findings change.</source>
        <translation>Der Fall bleibt angehalten und kommt nach diesem Tag von selbst zurück, oder wenn sich seine Feststellungen ändern.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Let the case wait</source>
        <translation>Den Fall warten lassen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ColleagueNote</name>
    <message>
        <source>Also open at the desk of %1.</source>
        <translation>Auch bei %1 geöffnet.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DecisionBar</name>
    <message>
        <source>Undo decision…</source>
        <translation>Zurücknehmen…</translation>
    </message>
    <message>
        <source>Approve  (A)</source>
        <translation>Genehmigen  (A)</translation>
    </message>
    <message>
        <source>Reject  (R)</source>
        <translation>Ablehnen  (R)</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Wird erfasst…</translation>
    </message>
    <message>
        <source>Saved reasons…</source>
        <translation>Textbausteine…</translation>
    </message>
    <message>
        <source>Someone else decided first. Esc goes back</source>
        <translation>Jemand hat schon entschieden. Zurück mit Esc</translation>
    </message>
    <message>
        <source>A and R decide, ? shows all keys</source>
        <translation>A und R entscheiden, ? zeigt alle Tasten</translation>
    </message>
    <message>
        <source>Return approves</source>
        <translation>Enter genehmigt</translation>
    </message>
    <message>
        <source>Return rejects</source>
        <translation>Enter lehnt ab</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation>Begründung für das Journal</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentView</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Opening the document…</source>
        <translation>Beleg wird geöffnet…</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here. Save a copy to open it.</source>
        <translation>Diese Art Datei lässt sich hier nicht zeigen. Speichern Sie eine Kopie, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentsCard</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Both payments have one and the same file</source>
        <translation>Beide Zahlungen haben ein und dieselbe Datei</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Diese Zahlung</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Frühere Zahlung</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Entries</name>
    <message>
        <source>Filter entries</source>
        <translation>Einträge filtern</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Alle Status</translation>
    </message>
    <message>
        <source>Agent’s commentary</source>
        <translation>Kommentar des Agenten</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>%L1 von %L2 angezeigt</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Dieser Zahllauf hat keine lesbaren Zahlungen.</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Kein Eintrag passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::EventList</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>Wichtige Ereignisse</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Search by name, text or payment number</source>
        <translation>Nach Name, Text oder Zahlungsnummer suchen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>Hash: %1</source>
        <translation>Hash: %1</translation>
    </message>
    <message>
        <source>As it is stored</source>
        <translation>Wie es gespeichert ist</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Zahlung zeigen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Evidence</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, such as: %2</source>
        <translation>%1, zum Beispiel: %2</translation>
    </message>
    <message>
        <source>These are held only for their size, and each is in line with what its vendor is usually paid. Decide them together, or open one to see it.</source>
        <translation>Diese Zahlungen sind nur wegen ihrer Höhe angehalten, und jede liegt im üblichen Rahmen ihres Kreditors. Entscheiden Sie über alle zusammen oder öffnen Sie eine einzelne.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Selected payments</source>
        <translation>Ausgewählte Zahlungen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Fallbacks</name>
    <message>
        <source>Fallback model</source>
        <translation>Ersatzmodell</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Add a fallback…</source>
        <translation>Ersatz hinzufügen…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a fallback model</source>
        <translation>Ersatzmodell hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Anbieter</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>Basis-&amp;URL</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>API-&amp;Schlüssel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Send the key and the payments to this server unencrypted</source>
        <translation>Schlüssel und Zahlungen unverschlüsselt an diesen Server senden</translation>
    </message>
    <message>
        <source>Leave empty to keep this server’s key</source>
        <translation>Leer lassen, um den Schlüssel dieses Servers zu behalten</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FilterBar</name>
    <message>
        <source>Search the queue</source>
        <translation>Prüfliste durchsuchen</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Feststellung</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Alle Feststellungen</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Zahllauf</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>Alle Zahlläufe</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Any vendor</source>
        <translation>Alle Kreditoren</translation>
    </message>
    <message>
        <source>Agent’s label</source>
        <translation>Kategorie des Agenten</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>Amount from</source>
        <translation>Betrag ab</translation>
    </message>
    <message>
        <source>Amount up to</source>
        <translation>Betrag bis</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Schreiben Sie Beträge wie %1.</translation>
    </message>
    <message>
        <source>Filters (F)</source>
        <translation>Filter (F)</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Zahllauf %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>Die zahlende Gesellschaft</translation>
    </message>
    <message>
        <source>Any company</source>
        <translation>Jede Gesellschaft</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FolderWatcher</name>
    <message>
        <source>A file has arrived that needs you.</source>
        <translation>Eine Datei ist eingegangen, die Sie braucht.</translation>
    </message>
    <message>
        <source>Kept as an invoice.</source>
        <translation>Als Rechnung abgelegt.</translation>
    </message>
    <message>
        <source>The watched folder is not being read.</source>
        <translation>Der beobachtete Ordner wird nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 has arrived.</source>
        <translation>%1 ist eingegangen.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Open it…</source>
        <translation>Öffnen…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::HistoryPage</name>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Doppelzahlungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Historie prüfen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ImportDialog</name>
    <message>
        <source>Type or paste payments</source>
        <translation>Zahlungen eingeben oder einfügen</translation>
    </message>
    <message>
        <source>Payments, one a line</source>
        <translation>Zahlungen, eine pro Zeile</translation>
    </message>
    <message>
        <source>One payment a line, such as: pay Orbit Ltd £80 for toner</source>
        <translation>Eine Zahlung pro Zeile, auf Englisch, etwa: pay Orbit Ltd £80 for toner</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Payments to review</source>
        <translation>Zu prüfende Zahlungen</translation>
    </message>
    <message>
        <source>Payments already made</source>
        <translation>Bereits ausgeführte Zahlungen</translation>
    </message>
    <message>
        <source>What these are</source>
        <translation>Art der Zahlungen</translation>
    </message>
    <message>
        <source>Import as history</source>
        <translation>Als Historie importieren</translation>
    </message>
    <message>
        <source>Payments appear here as they are read.</source>
        <translation>Die Zahlungen erscheinen hier so, wie sie gelesen werden.</translation>
    </message>
    <message>
        <source>Rows that name no currency are read as %1.</source>
        <translation>Zeilen ohne Währung werden als %1 gelesen.</translation>
    </message>
    <message>
        <source>This needs an answer before it can be read</source>
        <translation>Vor dem Einlesen ist eine Angabe nötig</translation>
    </message>
    <message>
        <source>Use today</source>
        <translation>Heute verwenden</translation>
    </message>
    <message>
        <source>or type their date on the right.</source>
        <translation>oder rechts das Datum eingeben.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zeile</numerusform>
            <numerusform>%Ln unlesbare Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The bank’s statement or answer</source>
        <translation>Auszug oder Antwort der Bank</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>Abgleichen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Imports</name>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Schon bekannt</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>No history has been imported.</source>
        <translation>Es wurde keine Historie importiert.</translation>
    </message>
    <message>
        <source>Undo import…</source>
        <translation>Import rückgängig…</translation>
    </message>
    <message>
        <source>Undo the import of %1</source>
        <translation>Import von %1 rückgängig machen</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Undid the import of %1.</source>
        <translation>Der Import von %1 wurde rückgängig gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln payment(s) will no longer count as paid, except where another import holds the same.</source>
        <translation>
            <numerusform>%Ln Zahlung daraus gilt dann nicht mehr als bezahlt, sofern kein anderer Import sie enthält.</numerusform>
            <numerusform>%Ln Zahlungen daraus gelten dann nicht mehr als bezahlt, sofern kein anderer Import sie enthält.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::IntakeFlow</name>
    <message>
        <source>Paid without approval</source>
        <translation>Ohne Genehmigung bezahlt</translation>
    </message>
    <message>
        <source>The history shows that these were paid, although they were held or rejected here: %1.</source>
        <translation>Laut Historie bezahlt, obwohl hier angehalten oder abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation>Datei wird geöffnet</translation>
    </message>
    <message>
        <source>Comparing with earlier batches</source>
        <translation>Abgleich mit früheren Zahlläufen</translation>
    </message>
    <message>
        <source>Does this replace an earlier batch?</source>
        <translation>Ersetzt dies einen früheren Zahllauf?</translation>
    </message>
    <message>
        <source>%1 shares %2 with batch %3, %4, and has %5.</source>
        <translation>%1 hat %2 mit Zahllauf %3 (%4) gemeinsam und enthält %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other line(s)</source>
        <translation>
            <numerusform>%Ln weitere Zeile</numerusform>
            <numerusform>%Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>If it replaces that batch, unchanged lines keep their decisions. As a batch of its own, the shared lines are checked as duplicates.</source>
        <translation>Ersetzt die Datei jenen Zahllauf, behalten unveränderte Zeilen ihre Entscheidungen. Als eigener Zahllauf werden die gemeinsamen Zeilen auf Dubletten geprüft.</translation>
    </message>
    <message>
        <source>It is a new batch</source>
        <translation>Neuer Zahllauf</translation>
    </message>
    <message>
        <source>It replaces that batch</source>
        <translation>Zahllauf ersetzen</translation>
    </message>
    <message>
        <source>Reviewing %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zeile anzeigen</numerusform>
            <numerusform>%Ln unlesbare Zeilen anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing history</source>
        <translation>Historie wird importiert</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln payment(s).</source>
        <translation>
            <numerusform>%Ln Zahlung importiert.</numerusform>
            <numerusform>%Ln Zahlungen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known: %L1.</source>
        <translation>Schon bekannt: %L1.</translation>
    </message>
    <message>
        <source>Approved here and now confirmed as paid: %L1.</source>
        <translation>Hier genehmigt und nun als bezahlt bestätigt: %L1.</translation>
    </message>
    <message>
        <source>the history</source>
        <translation>der Historie</translation>
    </message>
    <message>
        <source>Scan for duplicates</source>
        <translation>Doppelzahlungen suchen</translation>
    </message>
    <message>
        <source>Paid without approval: %1.</source>
        <translation>Ohne Genehmigung bezahlt: %1.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Reconciled.</source>
        <translation>Abgeglichen.</translation>
    </message>
    <message>
        <source>Reconciling</source>
        <translation>Wird abgeglichen</translation>
    </message>
    <message>
        <source>Rejected or returned, and free to be paid again: %L1.</source>
        <translation>Abgewiesen oder zurückgegeben, und erneut zahlbar: %L1.</translation>
    </message>
    <message>
        <source>New alarms and questions: %L1.</source>
        <translation>Neue Alarme und Fragen: %L1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvestigationPanel</name>
    <message>
        <source>Investigate</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Three agents look into this payment, and a fourth reports (%1)</source>
        <translation>Drei Agenten untersuchen diese Zahlung, ein vierter berichtet (%1)</translation>
    </message>
    <message>
        <source>Progress of the investigation</source>
        <translation>Fortschritt der Untersuchung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The team is investigating</source>
        <translation>Das Team untersucht den Fall</translation>
    </message>
    <message>
        <source>You can go on to other cases meanwhile.</source>
        <translation>Sie können währenddessen andere Fälle bearbeiten.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Report %1 of %2</source>
        <translation>Bericht %1 von %2</translation>
    </message>
    <message>
        <source>Report in my own schema…</source>
        <translation>Bericht in eigenem Schema…</translation>
    </message>
    <message>
        <source>Ask the team…</source>
        <translation>Das Team fragen…</translation>
    </message>
    <message>
        <source>Ask the team about this payment</source>
        <translation>Das Team zu dieser Zahlung fragen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The team gets its earlier reports too. Your question and its answer are kept with the payment.</source>
        <translation>Das Team erhält auch seine früheren Berichte. Ihre Frage und die Antwort bleiben bei der Zahlung.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Investigator</name>
    <message>
        <source>An investigation needs a model.</source>
        <translation>Eine Untersuchung braucht ein Modell.</translation>
    </message>
    <message>
        <source>Investigating %1</source>
        <translation>%1 wird untersucht</translation>
    </message>
    <message>
        <source>Loading the payment</source>
        <translation>Zahlung wird geladen</translation>
    </message>
    <message>
        <source>The investigation of %1 is ready.</source>
        <translation>Die Untersuchung zu %1 ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The investigation of %1 failed.</source>
        <translation>Die Untersuchung zu %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvoicesPage</name>
    <message>
        <source>Seller</source>
        <translation>Verkäufer</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>Zu zahlen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Search the invoices</source>
        <translation>Rechnungen durchsuchen</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Rechnungen</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Import invoices</source>
        <translation>Rechnungen importieren</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Import invoices…</source>
        <translation>Rechnungen importieren…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Importing invoices</source>
        <translation>Rechnungen werden importiert</translation>
    </message>
    <message>
        <source>Added %L1, already loaded %L2, unreadable %L3.</source>
        <translation>%L1 hinzugefügt, %L2 schon geladen, %L3 unlesbar.</translation>
    </message>
    <message>
        <source>Show the unreadable</source>
        <translation>Unlesbare zeigen</translation>
    </message>
    <message>
        <source>The model is reading what code could not</source>
        <translation>Das Modell liest, was der Code nicht lesen konnte</translation>
    </message>
    <message>
        <source>Drop invoices here, or a folder of them: XML, PDFs or scans. Each payment is then checked against its invoice.</source>
        <translation>Legen Sie hier Rechnungen oder einen Ordner davon ab: XML, PDFs oder Scans. Jede Zahlung wird dann gegen ihre Rechnung geprüft.</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Unlesbar (%L1)</translation>
    </message>
    <message>
        <source>Still owed: %1</source>
        <translation>Noch offen: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Jobs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::KeyList</name>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <translation>Eingetragen</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Nobody has a key. With one, nobody else can decide under your name.</source>
        <translation>Niemand hat einen Schlüssel. Mit einem kann niemand sonst unter Ihrem Namen entscheiden.</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Stilllegen…</translation>
    </message>
    <message>
        <source>Make my key…</source>
        <translation>Meinen Schlüssel erzeugen…</translation>
    </message>
    <message>
        <source>Save the list for an auditor…</source>
        <translation>Liste für die Revision speichern…</translation>
    </message>
    <message>
        <source>Make my key</source>
        <translation>Meinen Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>The key stays in this computer’s keychain. It signs all that you record, and the files that you export or release. From then on you can write to this workspace only where the key is. It replaces a key that you have.</source>
        <translation>Der Schlüssel bleibt im Schlüsselbund dieses Computers. Er signiert alles, was Sie festhalten, und die Dateien, die Sie exportieren oder freigeben. Danach können Sie nur dort in diesen Arbeitsbereich schreiben, wo der Schlüssel ist. Er ersetzt Ihren bisherigen Schlüssel.</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>Retire the key of %1</source>
        <translation>Schlüssel von %1 stilllegen</translation>
    </message>
    <message>
        <source>What it has signed stays valid. If it is lost, its holder must make a new one, and every verification will mention it.</source>
        <translation>Was er signiert hat, bleibt gültig. Ist er verloren, muss ein neuer erzeugt werden, und jede Verifizierung wird es erwähnen.</translation>
    </message>
    <message>
        <source>The key is lost</source>
        <translation>Der Schlüssel ist verloren</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Save the list of signers</source>
        <translation>Liste der Signierenden speichern</translation>
    </message>
    <message>
        <source>Saving the list</source>
        <translation>Liste wird gespeichert</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogFilterBar</name>
    <message>
        <source>Search by vendor, account, reference or amount</source>
        <translation>Nach Kreditor, Konto, Referenz oder Betrag suchen</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Alle Status</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>Alle Ursachen</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Alle Feststellungen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogPage</name>
    <message>
        <source>Have the agent brief me</source>
        <translation>Kurzbericht vom Agenten</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>What is shown, as JSON…</source>
        <translation>Das Angezeigte als JSON…</translation>
    </message>
    <message>
        <source>What is shown, as CSV…</source>
        <translation>Das Angezeigte als CSV…</translation>
    </message>
    <message>
        <source>What is shown, as a workbook…</source>
        <translation>Das Angezeigte als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Each payment that you review is listed here, with its verdict.</source>
        <translation>Jede Zahlung, die Sie prüfen, steht hier mit ihrem Ergebnis.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>In diesen Zeitraum fällt keine geprüfte Zahlung.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Gesamten Zeitraum anzeigen</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Kein Eintrag passt zum Filter.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>There is nothing to export, since no entry is shown.</source>
        <translation>Es gibt nichts zu exportieren, da kein Eintrag angezeigt wird.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportiert nach %1.</translation>
    </message>
    <message>
        <source>Validated, and reconciled with the ledger: %1.</source>
        <translation>Validiert und mit dem Journal abgeglichen: %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogTable</name>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Zahllauf</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Feststellungen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MainWindow</name>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation>Anderen Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The sample needs a temporary folder: %1</source>
        <translation>Das Beispiel braucht einen temporären Ordner: %1</translation>
    </message>
    <message>
        <source>%1 – Countersign</source>
        <translation>%1 – Countersign</translation>
    </message>
    <message>
        <source>Connect to a team server…</source>
        <translation>Mit Teamserver verbinden…</translation>
    </message>
    <message>
        <source>Move this workspace to a team server…</source>
        <translation>Arbeitsbereich auf Teamserver verschieben…</translation>
    </message>
    <message>
        <source>Open my own workspace</source>
        <translation>Eigenen Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Sicherung wählen</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 wiederherstellen?</translation>
    </message>
    <message>
        <source>The backup is verified, and takes the place of this workspace, which is set aside in its folder. What was done since the backup is not in it.</source>
        <translation>Die Sicherung wird geprüft und tritt an die Stelle dieses Arbeitsbereichs, der in seinem Ordner beiseitegelegt wird. Was seit der Sicherung geschah, ist nicht darin.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>What was there is set aside as %1.</source>
        <translation>Der bisherige Stand ist als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>The backup is verified, and is now the workspace.</source>
        <translation>Die Sicherung ist geprüft und ist jetzt der Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnosedaten kopieren</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They hold no payments, names or keys.</source>
        <translation>Die Diagnosedaten liegen in der Zwischenablage. Sie enthalten keine Zahlungen, Namen oder Schlüssel.</translation>
    </message>
    <message>
        <source>Explore a company</source>
        <translation>Eine Firma erkunden</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MasterDialog</name>
    <message>
        <source>What has changed in the master</source>
        <translation>Was sich im Stamm geändert hat</translation>
    </message>
    <message>
        <source>A new account is not trusted until a call-back or an approval, and a new phone number makes no call-back.</source>
        <translation>Ein neues Konto gilt erst nach einem Rückruf oder einer Genehmigung, und eine neue Telefonnummer taugt nicht für den Rückruf.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Is now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Import the vendor master</source>
        <translation>Kreditorenstamm importieren</translation>
    </message>
    <message>
        <source>Import employees’ accounts</source>
        <translation>Mitarbeiterkonten importieren</translation>
    </message>
    <message>
        <source>The first master says which accounts are known. A later one only reports what has changed.</source>
        <translation>Der erste Stamm sagt, welche Konten bekannt sind. Ein späterer meldet nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Only keyed hashes are kept: neither this file, nor any name or account.</source>
        <translation>Nur Hashwerte mit Schlüssel werden gespeichert: weder diese Datei noch ein Name oder Konto.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln Kreditor</numerusform>
            <numerusform>%Ln Kreditoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln employee(s)</source>
        <translation>
            <numerusform>%Ln Mitarbeiter</numerusform>
            <numerusform>%Ln Mitarbeiter</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %L1, changes %L2.</source>
        <translation>Hinzugefügt: %L1, Änderungen: %L2.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MemberList</name>
    <message>
        <source>Any amount</source>
        <translation>Jeder Betrag</translation>
    </message>
    <message>
        <source>Ended on %1</source>
        <translation>Beendet am %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Approves up to</source>
        <translation>Genehmigt bis zu</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Schreiben Sie Beträge wie %1.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Mitglied aufnehmen…</translation>
    </message>
    <message>
        <source>Whoever can write to this file can also change it with other programs. Signing keys show that up, and only a server prevents it.</source>
        <translation>Wer in diese Datei schreiben kann, kann sie auch mit anderen Programmen ändern. Signaturschlüssel decken das auf; verhindern kann es nur ein Server.</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Mitglied aufnehmen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Role on the server</source>
        <translation>Rolle auf dem Server</translation>
    </message>
    <message>
        <source>Account on this computer</source>
        <translation>Konto auf diesem Computer</translation>
    </message>
    <message>
        <source>Approves up to (%1)</source>
        <translation>Genehmigt bis zu (%1)</translation>
    </message>
    <message>
        <source>With the first member, you become an admin, and whoever is no member can only read.</source>
        <translation>Mit dem ersten Mitglied übernehmen Sie die Verwaltung, und wer kein Mitglied ist, kann nur lesen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>The rights of %1 are set.</source>
        <translation>Die Rechte von %1 sind gesetzt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>What they decided stands. What they have proposed is refused.</source>
        <translation>Was diese Person entschieden hat, bleibt. Was sie vorgeschlagen hat, wird abgelehnt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ModelPage</name>
    <message>
        <source>The finance agent’s</source>
        <translation>Wie Finanzagent</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Rules only (no model)</source>
        <translation>Nur Regeln (kein Modell)</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Finanzagent</translation>
    </message>
    <message>
        <source>Forget key</source>
        <translation>Schlüssel löschen</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>Basis-&amp;URL</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Modelle abrufen</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>&amp;Summary agent</source>
        <translation>&amp;Protokollagent</translation>
    </message>
    <message>
        <source>&amp;Output model</source>
        <translation>&amp;Ausgabemodell</translation>
    </message>
    <message>
        <source>Restates an answer that came as prose</source>
        <translation>Bringt eine Antwort aus Fließtext in Form</translation>
    </message>
    <message>
        <source>The saved key is removed when you save.</source>
        <translation>Der hinterlegte Schlüssel wird beim Speichern entfernt.</translation>
    </message>
    <message>
        <source>A key is set. Type to replace it.</source>
        <translation>Schlüssel hinterlegt. Eine Eingabe ersetzt ihn.</translation>
    </message>
    <message>
        <source>Every check runs, and nothing leaves this machine. A model adds advice and can hold a payment, but can never approve one that the checks stop.</source>
        <translation>Alle Kontrollen laufen, und nichts verlässt diesen Computer. Ein Modell berät zusätzlich und kann eine Zahlung anhalten, aber nie eine genehmigen, die die Kontrollen stoppen.</translation>
    </message>
    <message>
        <source>Asking for the models</source>
        <translation>Modelle werden abgerufen</translation>
    </message>
    <message numerus="yes">
        <source>The lists now offer %Ln model(s).</source>
        <translation>
            <numerusform>Die Listen bieten jetzt %Ln Modell.</numerusform>
            <numerusform>Die Listen bieten jetzt %Ln Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>Verbindung wird getestet</translation>
    </message>
    <message>
        <source>Trying the model on an invented run</source>
        <translation>Das Modell wird an einem erfundenen Zahllauf erprobt</translation>
    </message>
    <message>
        <source>Every model that is named answered.</source>
        <translation>Jedes genannte Modell hat geantwortet.</translation>
    </message>
    <message>
        <source>The test failed for %1.</source>
        <translation>Der Test ist für %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No server has been set up</source>
        <translation>Es wurde noch kein Server eingerichtet</translation>
    </message>
    <message>
        <source>Servers used before</source>
        <translation>Bisherige Server</translation>
    </message>
</context>
<context>
    <name>countersign::ui::OverviewPage</name>
    <message>
        <source>Currency of the top vendors and labels</source>
        <translation>Währung der größten Kreditoren und Kategorien</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Noch angehalten</translation>
    </message>
    <message>
        <source>Verdicts over time</source>
        <translation>Ergebnisse im Zeitverlauf</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Top vendors</source>
        <translation>Größte Kreditoren</translation>
    </message>
    <message>
        <source>How often officers agreed with each check</source>
        <translation>Wie oft Prüfer jede Kontrolle bestätigt haben</translation>
    </message>
    <message>
        <source>No check has stopped a payment.</source>
        <translation>Keine Kontrolle hat eine Zahlung gestoppt.</translation>
    </message>
    <message>
        <source>To agree is to reject the payment, or to let an automatic rejection stand.</source>
        <translation>Bestätigen heißt, die Zahlung abzulehnen oder eine automatische Ablehnung bestehen zu lassen.</translation>
    </message>
    <message>
        <source>Top labels</source>
        <translation>Größte Kategorien</translation>
    </message>
    <message>
        <source>No payment has a label. With a model, the finance agent gives each one.</source>
        <translation>Keine Zahlung hat eine Kategorie. Mit einem Modell ordnet der Finanzagent jeder eine zu.</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Once you have reviewed a file, this page shows what was stopped, and why.</source>
        <translation>Sobald Sie eine Datei geprüft haben, zeigt diese Seite, was gestoppt wurde und warum.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Gesamten Zeitraum anzeigen</translation>
    </message>
    <message>
        <source>The finance agent</source>
        <translation>Der Finanzagent</translation>
    </message>
    <message>
        <source>No model has assessed a payment.</source>
        <translation>Kein Modell hat eine Zahlung beurteilt.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>In diesen Zeitraum fällt keine geprüfte Zahlung.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Zurückgeholt</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Palette</name>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>A command, a vendor, a reference, an amount or an invoice</source>
        <translation>Ein Befehl, ein Kreditor, eine Referenz, ein Betrag oder eine Rechnung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>Auf dieser Seite</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Up and Down choose, Return opens</source>
        <translation>Pfeiltasten wählen, Eingabe öffnet</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Pane</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>This could not be loaded. %1</source>
        <translation>Das Laden ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentActions</name>
    <message>
        <source>Returned…</source>
        <translation>Rückläufer…</translation>
    </message>
    <message>
        <source>The bank sent this payment back</source>
        <translation>Die Bank hat diese Zahlung zurückgegeben</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Genehmigen…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Why?  (W)</source>
        <translation>Warum?  (W)</translation>
    </message>
    <message>
        <source>Hold  (H)</source>
        <translation>Anhalten  (H)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentSearch</name>
    <message>
        <source>Search by vendor, reference, memo or amount</source>
        <translation>Nach Kreditor, Referenz, Zweck oder Betrag suchen</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Die neuesten %L1. Für weitere scrollen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No payment matches the search.</source>
        <translation>Keine Zahlung passt zur Suche.</translation>
    </message>
    <message>
        <source>Import what you have paid, so that duplicates of it can be found.</source>
        <translation>Importieren Sie Ihre bisherigen Zahlungen, damit Dubletten dazu erkannt werden.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentView</name>
    <message>
        <source>Payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Importierte Historie</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Zahllauf %1</translation>
    </message>
    <message>
        <source>This is expected…</source>
        <translation>Als erwartet markieren…</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Diese Zahlung</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Frühere Zahlung</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent’s advice</source>
        <translation>Empfehlung des Agenten</translation>
    </message>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Von einem Modell verfasst. Kann Fehler enthalten.</translation>
    </message>
    <message>
        <source>The line as it was written. Check the agent’s reading against it.</source>
        <translation>Die Zeile im Original. Prüfen Sie daran, was der Agent gelesen hat.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Prüfpfad</translation>
    </message>
    <message>
        <source>Model transcript…</source>
        <translation>Modelldialog…</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Erwartet bis %1</translation>
    </message>
    <message>
        <source>Risk %1 of 100</source>
        <translation>Risiko %1 von 100</translation>
    </message>
    <message>
        <source>Likelihood %L1%</source>
        <translation>Wahrscheinlichkeit %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Not the listed party…</source>
        <translation>Nicht die gelistete Partei…</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Datei anhängen…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PeriodChoice</name>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamter Zeitraum</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Dieses Quartal</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Letztes Quartal</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Other dates</source>
        <translation>Anderer Zeitraum</translation>
    </message>
    <message>
        <source>The date that counts</source>
        <translation>Maßgebliches Datum</translation>
    </message>
    <message>
        <source>By date of decision</source>
        <translation>Nach Entscheidung</translation>
    </message>
    <message>
        <source>By date of payment</source>
        <translation>Nach Zahlungsdatum</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>Die zahlende Gesellschaft</translation>
    </message>
    <message>
        <source>All companies</source>
        <translation>Alle Gesellschaften</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PolicyPage</name>
    <message>
        <source>On past batches</source>
        <translation>Bei früheren Zahlläufen</translation>
    </message>
    <message>
        <source>Of %L1 payments reviewed so far, the policy in force stops %L2. The changed one would stop %L3. Nothing has been saved.</source>
        <translation>Von %L1 bisher geprüften Zahlungen stoppt die geltende Richtlinie %L2. Die geänderte würde %L3 stoppen. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Would now pass (%L1)</source>
        <translation>Gingen nun durch (%L1)</translation>
    </message>
    <message>
        <source>Would now be stopped (%L1)</source>
        <translation>Würden nun gestoppt (%L1)</translation>
    </message>
    <message>
        <source>Limits for one vendor or currency</source>
        <translation>Limits je Kreditor oder Währung</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a limit…</source>
        <translation>Limit hinzufügen…</translation>
    </message>
    <message>
        <source>Try on past batches</source>
        <translation>An Zahlläufen testen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Limit hinzufügen</translation>
    </message>
    <message>
        <source>A vendor’s own limit</source>
        <translation>Eigenes Limit eines Kreditors</translation>
    </message>
    <message>
        <source>In one currency: %1</source>
        <translation>In einer Währung: %1</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>&amp;Kreditor</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>&amp;Währung</translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation>&amp;Betrag</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>„%1“ ist kein Währungscode.</translation>
    </message>
    <message>
        <source>Change a figure first, to see what it would have done.</source>
        <translation>Ändern Sie zuerst einen Wert, um zu sehen, was er bewirkt hätte.</translation>
    </message>
    <message>
        <source>Trying the policy</source>
        <translation>Richtlinie wird getestet</translation>
    </message>
    <message>
        <source>%1 proposed changes that could loosen the policy. They await a second person, under Review.</source>
        <translation>%1 hat Änderungen vorgeschlagen, die die Richtlinie lockern könnten. Sie warten unter „Prüfung“ auf eine zweite Person.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Freiwillig</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>What your company does and does not pay for, in your own words. The finance agent holds what breaks these rules.</source>
        <translation>Was Ihr Unternehmen bezahlt und was nicht, in Ihren Worten. Der Finanzagent hält an, was gegen diese Regeln verstößt.</translation>
    </message>
    <message>
        <source>What would it have done?</source>
        <translation>Was hätte das bewirkt?</translation>
    </message>
    <message>
        <source>Amounts are scaled to other currencies by their rough size. Changes are recorded, and apply to later reviews.</source>
        <translation>Beträge werden nach grober Größe auf andere Währungen umgerechnet. Änderungen werden festgehalten und gelten für spätere Prüfungen.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ProposalNotices</name>
    <message>
        <source>%1 asks for a second person: %2.</source>
        <translation>%1 bittet um eine zweite Person: %2.</translation>
    </message>
    <message>
        <source>Look at it…</source>
        <translation>Ansehen…</translation>
    </message>
    <message>
        <source>Proposed by %1 on %2</source>
        <translation>Vorgeschlagen von %1 am %2</translation>
    </message>
    <message>
        <source>Their reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message>
        <source>What it would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>The proposal is closed, and nothing has changed.</source>
        <translation>Der Vorschlag ist erledigt, und nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>The proposal is accepted, and is in force.</source>
        <translation>Der Vorschlag ist angenommen und in Kraft.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueModel</name>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation>
            <numerusform>+%Ln weitere</numerusform>
            <numerusform>+%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for their vendors</source>
        <translation>Für ihre Kreditoren üblich</translation>
    </message>
    <message>
        <source>%1 currencies</source>
        <translation>%1 Währungen</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agent: %1</translation>
    </message>
    <message>
        <source>Several vendors</source>
        <translation>Mehrere Kreditoren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueView</name>
    <message>
        <source>Cases to review</source>
        <translation>Zu prüfende Fälle</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingChoices</name>
    <message>
        <source>Undo my choices</source>
        <translation>Auswahl zurücksetzen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The date of payments that have none</source>
        <translation>Das Datum für Zahlungen ohne Datum</translation>
    </message>
    <message>
        <source>The ISO code for rows that name no currency</source>
        <translation>Der ISO-Code für Zeilen ohne Währung</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Outgoing</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positiv</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>„%1“ ist kein Währungscode.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Write the date with its whole year, such as %1.</source>
        <translation>Schreiben Sie das Datum mit vierstelligem Jahr, etwa %1.</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Standardwährung</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingView</name>
    <message>
        <source>Payments (%L1)</source>
        <translation>Zahlungen (%L1)</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Unlesbar (%L1)</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Übersprungen (%L1)</translation>
    </message>
    <message>
        <source>The bank’s answers (%L1)</source>
        <translation>Antworten der Bank (%L1)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReasonField</name>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Reason, for the record and its auditors</source>
        <translation>Begründung für das Journal und seine Prüfer</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecordPage</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Audit pack…</source>
        <translation>Prüfungsmappe…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecoveryList</name>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Doppelt gezahlt</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Zurückgeholt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rückforderung</translation>
    </message>
    <message>
        <source>No recovery case has been opened. Open one from an alarm, or from the scan in History.</source>
        <translation>Es wurde keine Rückforderung eröffnet. Eröffnen Sie eine aus einem Alarm oder aus der Prüfung der Historie.</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>%1 zurückgeholt</translation>
    </message>
    <message>
        <source>Still to come: %1</source>
        <translation>Steht noch aus: %1</translation>
    </message>
    <message>
        <source>Dismiss the case…</source>
        <translation>Fall einstellen…</translation>
    </message>
    <message>
        <source>Letter…</source>
        <translation>Brief…</translation>
    </message>
    <message>
        <source>It came back…</source>
        <translation>Geld ist zurück…</translation>
    </message>
    <message>
        <source>Open it again…</source>
        <translation>Wieder öffnen…</translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Spätere Zahlung</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Frühere Zahlung</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RegisterScanView</name>
    <message>
        <source>Finding</source>
        <translation>Feststellung</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Kreditoren</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Das Verzeichnis wird geprüft</translation>
    </message>
    <message>
        <source>The scan has nothing against the register.</source>
        <translation>Die Prüfung hat am Verzeichnis nichts auszusetzen.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Kreditor öffnen</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RejectionFields</name>
    <message>
        <source>Message to accounts payable. Without one, they read “Not approved for payment.”</source>
        <translation>Nachricht an die Kreditorenbuchhaltung. Ohne sie steht dort „Not approved for payment.“</translation>
    </message>
    <message>
        <source>Message to accounts payable</source>
        <translation>Nachricht an die Kreditorenbuchhaltung</translation>
    </message>
    <message>
        <source>Cause, for the risk team</source>
        <translation>Ursache, für das Risikoteam</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>Cause: by the findings</source>
        <translation>Ursache: laut Feststellungen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReleaseList</name>
    <message numerus="yes">
        <source>%Ln came back</source>
        <translation>
            <numerusform>%Ln zurückgekommen</numerusform>
            <numerusform>%Ln zurückgekommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln offen</numerusform>
            <numerusform>%Ln offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Ausführungsdatum</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>Zurückgekommen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Released by %1 on %2. SHA-256: %3</source>
        <translation>Freigegeben von %1 am %2. SHA-256: %3</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>Es wurde nichts freigegeben.</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>The release’s payments</source>
        <translation>Die Zahlungen der Freigabe</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReportView</name>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Von einem Modell verfasst. Kann Fehler enthalten.</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>Cited payments</source>
        <translation>Angeführte Zahlungen</translation>
    </message>
    <message>
        <source>Its own confidence: %L1%</source>
        <translation>Sicherheit laut Modell: %L1 %</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Key findings</source>
        <translation>Wesentliche Feststellungen</translation>
    </message>
    <message>
        <source>Risk factors</source>
        <translation>Risikofaktoren</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>Analysts’ answers…</source>
        <translation>Analystenantworten…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Modelldialog…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>What each analyst was asked, and answered</source>
        <translation>Fragen an die Analysten und ihre Antworten</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Bericht wird gespeichert</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Gespeichert in %1.</translation>
    </message>
    <message>
        <source>%1 asked</source>
        <translation>%1 fragte</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReviewPage</name>
    <message>
        <source>Clear decided</source>
        <translation>Erledigte ausblenden</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to decide</source>
        <translation>
            <numerusform>%Ln offener Fall</numerusform>
            <numerusform>%Ln offene Fälle</numerusform>
        </translation>
    </message>
    <message>
        <source>No held payment matches the filter.</source>
        <translation>Keine angehaltene Zahlung passt zum Filter.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else needs you, but the model has yet to assess %Ln payment(s).</source>
        <translation>
            <numerusform>Für Sie ist nichts mehr zu tun, aber das Modell muss noch %Ln Zahlung bewerten.</numerusform>
            <numerusform>Für Sie ist nichts mehr zu tun, aber das Modell muss noch %Ln Zahlungen bewerten.</numerusform>
        </translation>
    </message>
    <message>
        <source>All reviewed. No payment is held.</source>
        <translation>Alles geprüft. Keine Zahlung ist angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zeile</numerusform>
            <numerusform>%Ln unlesbare Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)?</source>
        <translation>
            <numerusform>%Ln Zahlung genehmigen?</numerusform>
            <numerusform>%Ln Zahlungen genehmigen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve them all</source>
        <translation>Alle genehmigen</translation>
    </message>
    <message>
        <source>Someone else decided first, so your decision was not recorded.</source>
        <translation>Jemand anderes hat zuerst entschieden, daher wurde Ihre Entscheidung nicht erfasst.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Zeilen werden geladen</translation>
    </message>
    <message>
        <source>Next and previous case. With Shift, select several.</source>
        <translation>Nächster und vorheriger Fall. Mit Umschalt mehrere auswählen.</translation>
    </message>
    <message>
        <source>Select all cases</source>
        <translation>Alle Fälle auswählen</translation>
    </message>
    <message>
        <source>Open and close a group</source>
        <translation>Gruppe öffnen und schließen</translation>
    </message>
    <message>
        <source>Scroll the evidence. With Shift, scroll back.</source>
        <translation>In den Belegen blättern. Mit Umschalt zurück.</translation>
    </message>
    <message>
        <source>Choose Approve or Reject, and go to the reason</source>
        <translation>Genehmigen oder Ablehnen wählen und zur Begründung gehen</translation>
    </message>
    <message>
        <source>In the reason: a digit picks a saved one</source>
        <translation>In der Begründung: Eine Ziffer wählt einen Textbaustein</translation>
    </message>
    <message>
        <source>In the reason: saved ones, and earlier ones</source>
        <translation>In der Begründung: Textbausteine und frühere Begründungen</translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation>Entscheidung erfassen</translation>
    </message>
    <message>
        <source>Undo your last decision</source>
        <translation>Ihre letzte Entscheidung zurücknehmen</translation>
    </message>
    <message>
        <source>Undo the decision on the selected case</source>
        <translation>Entscheidung zum ausgewählten Fall zurücknehmen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Mark the finding as expected</source>
        <translation>Feststellung als erwartet markieren</translation>
    </message>
    <message>
        <source>Search the queue, and show the filters</source>
        <translation>Prüfliste durchsuchen und Filter anzeigen</translation>
    </message>
    <message>
        <source>Show only this vendor, and clear all filters</source>
        <translation>Nur diesen Kreditor anzeigen und alle Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Clear the decided cases from the list</source>
        <translation>Erledigte Fälle aus der Liste ausblenden</translation>
    </message>
    <message>
        <source>Go back to the queue</source>
        <translation>Zurück zur Prüfliste</translation>
    </message>
    <message>
        <source>Show those payments</source>
        <translation>Diese Zahlungen anzeigen</translation>
    </message>
    <message>
        <source>Investigate the payment</source>
        <translation>Zahlung untersuchen</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>Zahllauf öffnen</translation>
    </message>
    <message>
        <source>Assign the case, and let it wait or take it up</source>
        <translation>Den Fall zuweisen; ihn zurückstellen oder aufnehmen</translation>
    </message>
    <message>
        <source>Show my cases, those that wait, or all</source>
        <translation>Meine Fälle, die wartenden oder alle zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln wartet</numerusform>
            <numerusform>%Ln warten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunView</name>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Write again…</source>
        <translation>Erneut schreiben…</translation>
    </message>
    <message>
        <source>A release is written again byte for byte. Send it to the bank only once.</source>
        <translation>Eine Freigabe wird Byte für Byte erneut geschrieben. Senden Sie sie nur einmal an die Bank.</translation>
    </message>
    <message>
        <source>Unreadable rows (%L1)</source>
        <translation>Unlesbare Zeilen (%L1)</translation>
    </message>
    <message>
        <source>Releases (%L1)</source>
        <translation>Freigaben (%L1)</translation>
    </message>
    <message>
        <source>What is still blind?</source>
        <translation>Was ist noch blind?</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunsPage</name>
    <message>
        <source>Summary for the risk team…</source>
        <translation>Zusammenfassung für das Risikoteam…</translation>
    </message>
    <message>
        <source>Full record…</source>
        <translation>Vollständiger Nachweis…</translation>
    </message>
    <message>
        <source>Report for an auditor (PDF)…</source>
        <translation>Bericht für die Revision (PDF)…</translation>
    </message>
    <message>
        <source>Workbook (XLSX)…</source>
        <translation>Arbeitsmappe (XLSX)…</translation>
    </message>
    <message>
        <source>Table of payments (CSV)…</source>
        <translation>Zahlungstabelle (CSV)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Run the checks again</source>
        <translation>Kontrollen erneut ausführen</translation>
    </message>
    <message>
        <source>Withdraw the batch…</source>
        <translation>Zahllauf zurückziehen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Zahllauf %1</translation>
    </message>
    <message>
        <source>brought by %1 on %2</source>
        <translation>eingereicht von %1 am %2</translation>
    </message>
    <message>
        <source>SHA-256 of the source: %1</source>
        <translation>SHA-256 der Quelle: %1</translation>
    </message>
    <message>
        <source>In my own schema…</source>
        <translation>In eigenem Schema…</translation>
    </message>
    <message>
        <source>Have the agent assess it…</source>
        <translation>Vom Agenten beurteilen lassen…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Zahlläufe</translation>
    </message>
    <message>
        <source>Each run that you review is released and exported from here.</source>
        <translation>Jeder Zahllauf, den Sie prüfen, wird von hier freigegeben und exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>The summary waits for %Ln held payment(s). The audit log lists held payments too, and can be exported now.</source>
        <translation>
            <numerusform>Die Zusammenfassung wartet auf %Ln angehaltene Zahlung. Das Prüfprotokoll führt auch angehaltene Zahlungen auf und lässt sich jetzt exportieren.</numerusform>
            <numerusform>Die Zusammenfassung wartet auf %Ln angehaltene Zahlungen. Das Prüfprotokoll führt auch angehaltene Zahlungen auf und lässt sich jetzt exportieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Show the alarms</source>
        <translation>Alarme zeigen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Scan</name>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Look for invoices that were paid twice. The scan changes nothing.</source>
        <translation>Suchen Sie nach doppelt bezahlten Rechnungen. Die Suche ändert nichts.</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Historie prüfen</translation>
    </message>
    <message>
        <source>Scanning history</source>
        <translation>Historie wird geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No likely duplicate among %1.</source>
        <translation>Keine wahrscheinliche Doppelzahlung bei %1.</translation>
    </message>
    <message>
        <source>%1 might be recovered</source>
        <translation>%1 möglicherweise rückforderbar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely duplicate(s) among %1</source>
        <translation>
            <numerusform>%Ln wahrscheinliche Doppelzahlung bei %1</numerusform>
            <numerusform>%Ln wahrscheinliche Doppelzahlungen bei %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Spätere Zahlung</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Frühere Zahlung</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rückforderung</translation>
    </message>
    <message>
        <source>No duplicate…</source>
        <translation>Kein Duplikat…</translation>
    </message>
    <message>
        <source>Show the case</source>
        <translation>Fall zeigen</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Zurückfordern…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ScreenContext</name>
    <message>
        <source>The team’s server cannot be reached. Countersign keeps trying, and your work waits.</source>
        <translation>Der Teamserver ist nicht erreichbar. Countersign versucht es weiter, Ihre Arbeit wartet so lange.</translation>
    </message>
    <message>
        <source>The team’s server has turned you down. Connect to it again, with your present password.</source>
        <translation>Der Teamserver hat Sie abgewiesen. Verbinden Sie sich erneut, mit Ihrem aktuellen Passwort.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is writing to the ledger.</source>
        <translation>Warten auf %1: Diese Person schreibt gerade ins Journal.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ServerDialog</name>
    <message>
        <source>Move this workspace to a team server</source>
        <translation>Arbeitsbereich auf Teamserver verschieben</translation>
    </message>
    <message>
        <source>Connect to a team server</source>
        <translation>Mit Teamserver verbinden</translation>
    </message>
    <message>
        <source>Sign in as the owner of an empty PostgreSQL database. The whole record is copied there and verified. This file can then only be read.</source>
        <translation>Melden Sie sich als Eigentümer einer leeren PostgreSQL-Datenbank an. Das gesamte Journal wird dorthin kopiert und verifiziert. Diese Datei ist danach nur noch lesbar.</translation>
    </message>
    <message>
        <source>Your team shares one ledger in a PostgreSQL database. All that you do there is recorded under your role. The password is kept in the system keychain.</source>
        <translation>Ihr Team führt ein gemeinsames Journal in einer PostgreSQL-Datenbank. Alles, was Sie dort tun, wird unter Ihrer Rolle aufgezeichnet. Das Passwort liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Check the certificate and the host name</source>
        <translation>Zertifikat und Hostnamen prüfen</translation>
    </message>
    <message>
        <source>Check the certificate only</source>
        <translation>Nur das Zertifikat prüfen</translation>
    </message>
    <message>
        <source>Encrypt, but check nothing</source>
        <translation>Verschlüsseln, aber nichts prüfen</translation>
    </message>
    <message>
        <source>No encryption</source>
        <translation>Keine Verschlüsselung</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Nur wenn der Server es verlangt</translation>
    </message>
    <message>
        <source>The file of whoever signed the server’s certificate</source>
        <translation>Die Datei der Stelle, die das Serverzertifikat signiert hat</translation>
    </message>
    <message>
        <source>Host and port</source>
        <translation>Host und Port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Your certificate</source>
        <translation>Ihr Zertifikat</translation>
    </message>
    <message>
        <source>Your certificate’s key</source>
        <translation>Ihr Zertifikatsschlüssel</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Give the host, the database and your role.</source>
        <translation>Geben Sie den Host, die Datenbank und Ihre Rolle an.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the password is kept only until Countersign closes.</source>
        <translation>Das System bietet keinen Schlüsselbund, daher bleibt das Passwort nur bis zum Beenden von Countersign erhalten.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SetUpList</name>
    <message>
        <source>Payments above %1 are held.</source>
        <translation>Zahlungen über %1 werden angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) imported.</source>
        <translation>
            <numerusform>%Ln Zahlung importiert.</numerusform>
            <numerusform>%Ln Zahlungen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The master of %1 is loaded.</source>
        <translation>Der Stamm vom %1 ist geladen.</translation>
    </message>
    <message numerus="yes">
        <source>Payees are screened against %Ln list(s).</source>
        <translation>
            <numerusform>Empfänger werden gegen %Ln Liste geprüft.</numerusform>
            <numerusform>Empfänger werden gegen %Ln Listen geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Currency and limit</source>
        <translation>Währung und Limit</translation>
    </message>
    <message>
        <source>Until you set yours, rows without a currency count as %1, and payments above %2 are held.</source>
        <translation>Bis Sie eigene festlegen, gilt für Zeilen ohne Währung %1, und Zahlungen über %2 werden angehalten.</translation>
    </message>
    <message>
        <source>Payment history</source>
        <translation>Zahlungsverlauf</translation>
    </message>
    <message>
        <source>Without it, the checks cannot see what was paid before, nor a changed account or an odd amount.</source>
        <translation>Ohne ihn sehen die Prüfungen weder frühere Zahlungen noch ein geändertes Konto oder einen auffälligen Betrag.</translation>
    </message>
    <message>
        <source>Vendor master</source>
        <translation>Kreditorenstamm</translation>
    </message>
    <message>
        <source>Without it, the checks do not know your ERP’s accounts and blocks, nor whom to ring.</source>
        <translation>Ohne ihn kennen die Prüfungen weder die Konten und Sperren Ihres ERP noch die Rufnummern.</translation>
    </message>
    <message>
        <source>Sanctions list</source>
        <translation>Sanktionsliste</translation>
    </message>
    <message>
        <source>Without one, no payee is screened.</source>
        <translation>Ohne Liste wird kein Empfänger abgeglichen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Every check works without one. A model adds advice, and reads your spending rules.</source>
        <translation>Jede Prüfung funktioniert ohne. Ein Modell gibt zusätzlich Rat und liest Ihre Ausgaberegeln.</translation>
    </message>
    <message>
        <source>%1 advises.</source>
        <translation>%1 berät.</translation>
    </message>
    <message>
        <source>What the controls can see</source>
        <translation>Was die Kontrollen sehen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Sanktionslisten</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Turn four eyes on?</source>
        <translation>Vier-Augen-Prinzip einschalten?</translation>
    </message>
    <message>
        <source>Payments above this amount will need the approval of someone other than whoever brought the batch. So will overruled rejections, changed accounts and sanctions matches.</source>
        <translation>Zahlungen über diesem Betrag muss dann eine andere Person genehmigen als die, die den Zahllauf eingereicht hat. Das gilt auch für übersteuerte Ablehnungen, geänderte Konten und Sanktionstreffer.</translation>
    </message>
    <message>
        <source>You cannot undo this alone: loosening the policy will also take a second person, signed in to another account of this computer. You are %1.</source>
        <translation>Allein können Sie das nicht rückgängig machen: Auch zum Lockern der Richtlinie ist dann eine zweite Person nötig, die mit einem anderen Benutzerkonto dieses Computers angemeldet ist. Sie sind %1.</translation>
    </message>
    <message>
        <source>Turn four eyes on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>The policy is saved as version %1.</source>
        <translation>Die Richtlinie ist als Version %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Sidebar</name>
    <message>
        <source>Bring in</source>
        <translation>Einlesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln angehalten</numerusform>
            <numerusform>%Ln angehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modus: %1</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Arbeitsbereich: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln Alarm</numerusform>
            <numerusform>%Ln Alarme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::SliceDialog</name>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Die neuesten %L1. Für weitere scrollen.</translation>
    </message>
    <message>
        <source>There is no such payment.</source>
        <translation>Es gibt keine solche Zahlung.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::StoppedTiles</name>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Tile</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::Timeline</name>
    <message>
        <source>Timeline of the vendor’s payments</source>
        <translation>Zeitleiste der Zahlungen an den Kreditor</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Diese Zahlung</translation>
    </message>
</context>
<context>
    <name>countersign::ui::TuningFields</name>
    <message>
        <source>Model’s own</source>
        <translation>Wie das Modell</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No reasoning</source>
        <translation>Kein Nachdenken</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Gering</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Provider’s schema</source>
        <translation>Schema des Anbieters</translation>
    </message>
    <message>
        <source>JSON mode</source>
        <translation>JSON-Modus</translation>
    </message>
    <message>
        <source>Prompt alone</source>
        <translation>Nur der Prompt</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>Denkaufwand</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>Form of answers</source>
        <translation>Form der Antworten</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Zeitlimit in Sekunden</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::UndoButton</name>
    <message>
        <source>Nothing was undone. %1</source>
        <translation>Es wurde nichts zurückgenommen. %1</translation>
    </message>
    <message>
        <source>Undone, and held again: %1.</source>
        <translation>Zurückgenommen und wieder angehalten: %1.</translation>
    </message>
    <message>
        <source>Undo approval</source>
        <translation>Genehmigung zurücknehmen</translation>
    </message>
    <message>
        <source>Undo rejection</source>
        <translation>Ablehnung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorBrowser</name>
    <message>
        <source>Search by name, number or account</source>
        <translation>Nach Name, Nummer oder Konto suchen</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Kreditor</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Kreditoren</translation>
    </message>
    <message>
        <source>The register grows from your history. With the ERP’s vendor master, it also knows whom to ring.</source>
        <translation>Das Verzeichnis wächst aus Ihrer Historie. Mit dem Kreditorenstamm des ERP weiß es auch, wen man anruft.</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Stamm importieren…</translation>
    </message>
    <message>
        <source>No vendor matches the search.</source>
        <translation>Kein Kreditor passt zur Suche.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 vendors</source>
        <translation>Die ersten %L1 von %L2 Kreditoren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln Kreditor</numerusform>
            <numerusform>%Ln Kreditoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Master of %1</source>
        <translation>Stamm vom %1</translation>
    </message>
    <message>
        <source>No master</source>
        <translation>Kein Stamm</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorView</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Weitere Namen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Feststellungen</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Erwartet bis %1</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Changes in the master</source>
        <translation>Änderungen im Stamm</translation>
    </message>
    <message>
        <source>Blocked by %1 on %2: %3</source>
        <translation>Am %2 von %1 gesperrt: %3</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Unblock…</source>
        <translation>Entsperren…</translation>
    </message>
    <message>
        <source>Block…</source>
        <translation>Sperren…</translation>
    </message>
    <message>
        <source>The latest payments in %1</source>
        <translation>Die letzten Zahlungen in %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorsPage</name>
    <message>
        <source>Register</source>
        <translation>Verzeichnis</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Import employees’ accounts…</source>
        <translation>Mitarbeiterkonten importieren…</translation>
    </message>
    <message>
        <source>Block or unblock an account…</source>
        <translation>Konto sperren oder entsperren…</translation>
    </message>
    <message>
        <source>Scan the register</source>
        <translation>Verzeichnis prüfen</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Kreditoren</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Stamm importieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Die Datei wird gelesen</translation>
    </message>
</context>
<context>
    <name>countersign::ui::WorkspaceView</name>
    <message>
        <source>Paste payments</source>
        <translation>Zahlungen einfügen</translation>
    </message>
    <message>
        <source>Review a file…</source>
        <translation>Datei prüfen…</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Datei prüfen</translation>
    </message>
    <message>
        <source>Type or paste…</source>
        <translation>Eingeben oder einfügen…</translation>
    </message>
    <message>
        <source>Import history…</source>
        <translation>Historie importieren…</translation>
    </message>
    <message>
        <source>Import payment history</source>
        <translation>Zahlungshistorie importieren</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Verify the record</source>
        <translation>Journal verifizieren</translation>
    </message>
    <message>
        <source>Verify against an export…</source>
        <translation>Anhand eines Exports verifizieren…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>This workspace could not be opened.</source>
        <translation>Dieser Arbeitsbereich konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Back to my workspace</source>
        <translation>Zurück zu meinem Arbeitsbereich</translation>
    </message>
    <message>
        <source>Sample workspace</source>
        <translation>Beispiel-Arbeitsbereich</translation>
    </message>
    <message>
        <source>Nothing that you do here is kept.</source>
        <translation>Nichts, was Sie hier tun, wird gespeichert.</translation>
    </message>
    <message>
        <source>Reviewing the sample</source>
        <translation>Beispiel wird geprüft</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message numerus="yes">
        <source>What the bank did differs from what was approved. %Ln alarm(s) open.</source>
        <translation>
            <numerusform>Was die Bank tat, weicht vom Genehmigten ab. %Ln Alarm ist offen.</numerusform>
            <numerusform>Was die Bank tat, weicht vom Genehmigten ab. %Ln Alarme sind offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Import from the bank…</source>
        <translation>Von der Bank importieren…</translation>
    </message>
    <message>
        <source>Import statements, status reports or returns</source>
        <translation>Auszüge, Statusberichte oder Rückläufer importieren</translation>
    </message>
    <message>
        <source>Verify a file…</source>
        <translation>Datei verifizieren…</translation>
    </message>
    <message>
        <source>Import a vendor master…</source>
        <translation>Kreditorenstamm importieren…</translation>
    </message>
    <message>
        <source>Set the policy…</source>
        <translation>Richtlinie festlegen…</translation>
    </message>
    <message>
        <source>Sanctions lists…</source>
        <translation>Sanktionslisten…</translation>
    </message>
    <message>
        <source>Set up the controls…</source>
        <translation>Kontrollen einrichten…</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Finden…</translation>
    </message>
</context>
</TS>
