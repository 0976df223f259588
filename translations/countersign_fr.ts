<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="fr" sourcelanguage="en">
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
        <translation>un alias de %1</translation>
    </message>
    <message>
        <source>programme: %1</source>
        <comment>listed_programme</comment>
        <translation>programme&#xa0;: %1</translation>
    </message>
    <message>
        <source>type: %1</source>
        <comment>listed_type</comment>
        <translation>type&#xa0;: %1</translation>
    </message>
    <message>
        <source>country: %1</source>
        <comment>listed_country</comment>
        <translation>pays&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>countersign::Message</name>
    <message>
        <source>%1 has never been paid to this account; the payment of %2 went to another</source>
        <comment>account_never_paid</comment>
        <translation>%1 n’a jamais été payé sur ce compte&#xa0;; le paiement du %2 a été versé sur un autre</translation>
    </message>
    <message>
        <source>An earlier line pays %1 to another account</source>
        <comment>account_differs_from_line</comment>
        <translation>Une ligne précédente paie %1 sur un autre compte</translation>
    </message>
    <message>
        <source>The check digits of the IBAN are wrong</source>
        <comment>iban_check_digits</comment>
        <translation>La clé de contrôle de l’IBAN est erronée</translation>
    </message>
    <message>
        <source>The check digits of the routing number are wrong</source>
        <comment>routing_check_digits</comment>
        <translation>La clé de contrôle du numéro de routage est erronée</translation>
    </message>
    <message>
        <source>%1 (marked as expected by %2 until %3)</source>
        <comment>marked_as_expected</comment>
        <translation>%1 (marqué comme attendu par %2 jusqu’au %3)</translation>
    </message>
    <message>
        <source>The check for new vendors was skipped: there is no payment history yet.</source>
        <comment>no_history</comment>
        <translation>Le contrôle des nouveaux fournisseurs n’a pas été effectué&#xa0;: il n’y a pas encore d’historique de paiements.</translation>
    </message>
    <message>
        <source>Vendors were not screened: no sanctions list is loaded.</source>
        <comment>no_sanctions_list</comment>
        <translation>Les fournisseurs n’ont pas été filtrés&#xa0;: aucune liste de sanctions n’est chargée.</translation>
    </message>
    <message>
        <source>Duplicate payment to %1 for %2 on %3</source>
        <comment>duplicate</comment>
        <translation>Doublon du paiement de %2 à %1 en date du %3</translation>
    </message>
    <message>
        <source>%1, but is usual for this vendor</source>
        <comment>usual_for_vendor</comment>
        <translation>%1, mais est habituel pour ce fournisseur</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <comment>over_limit</comment>
        <translation>Le montant de %1 dépasse le plafond de %2</translation>
    </message>
    <message>
        <source>%1 is exactly at the limit of %2</source>
        <comment>at_limit</comment>
        <translation>Le montant de %1 atteint exactement le plafond de %2</translation>
    </message>
    <message>
        <source>%1 is just under the limit of %2</source>
        <comment>near_limit</comment>
        <translation>Le montant de %1 est juste sous le plafond de %2</translation>
    </message>
    <message>
        <source>Above %1, someone other than whoever brought the batch must approve</source>
        <comment>second_approval</comment>
        <translation>Au-delà de %1, l’approbation doit venir d’une autre personne que celle qui a déposé le lot</translation>
    </message>
    <message>
        <source>%1 is a round amount</source>
        <comment>round_amount</comment>
        <translation>%1 est un montant rond</translation>
    </message>
    <message>
        <source>%1 is a Saturday</source>
        <comment>saturday</comment>
        <translation>Le %1 est un samedi</translation>
    </message>
    <message>
        <source>%1 is a Sunday</source>
        <comment>sunday</comment>
        <translation>Le %1 est un dimanche</translation>
    </message>
    <message>
        <source>%1 matches the listed name “%2” (%3)</source>
        <comment>listed_name</comment>
        <translation>%1 correspond au nom listé «&#xa0;%2&#xa0;» (%3)</translation>
    </message>
    <message>
        <source>%1 closely resembles the listed name “%2” (%3)</source>
        <comment>resembles_listed_name</comment>
        <translation>%1 ressemble fortement au nom listé «&#xa0;%2&#xa0;» (%3)</translation>
    </message>
    <message>
        <source>%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5</source>
        <comment>split</comment>
        <translation>%1 paiements à %2 autour du %3 respectent chacun le plafond de %4, mais totalisent %5</translation>
    </message>
    <message>
        <source>%1 is %2 times the largest of %3 earlier payments to this vendor, %4</source>
        <comment>unusual_amount</comment>
        <translation>Le montant de %1 représente %2 fois le plus élevé des %3 paiements antérieurs à ce fournisseur, soit %4</translation>
    </message>
    <message>
        <source>%1 has never been paid before</source>
        <comment>new_vendor</comment>
        <translation>%1 n’a encore jamais été payé</translation>
    </message>
    <message>
        <source>The memo “%1” presses for haste</source>
        <comment>memo_haste</comment>
        <translation>Le libellé «&#xa0;%1&#xa0;» invoque l’urgence</translation>
    </message>
    <message>
        <source>The memo “%1” asks for secrecy</source>
        <comment>memo_secrecy</comment>
        <translation>Le libellé «&#xa0;%1&#xa0;» demande le secret</translation>
    </message>
    <message>
        <source>The memo “%1” does not say what the payment is for</source>
        <comment>memo_vague</comment>
        <translation>Le libellé «&#xa0;%1&#xa0;» n’indique pas l’objet du paiement</translation>
    </message>
    <message>
        <source>There is no memo, though most lines have one</source>
        <comment>memo_missing</comment>
        <translation>Il n’y a pas de libellé, alors que la plupart des lignes en ont un</translation>
    </message>
    <message>
        <source>This says neither debit nor credit.</source>
        <comment>no_direction</comment>
        <translation>Cette valeur n’indique ni débit ni crédit.</translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <comment>no_amount</comment>
        <translation>Le montant est manquant.</translation>
    </message>
    <message>
        <source>This is not an amount.</source>
        <comment>not_an_amount</comment>
        <translation>Ce n’est pas un montant.</translation>
    </message>
    <message>
        <source>This is not an ISO 4217 currency code.</source>
        <comment>not_a_currency</comment>
        <translation>Ce n’est pas un code de devise ISO 4217.</translation>
    </message>
    <message>
        <source>The date is missing.</source>
        <comment>no_date</comment>
        <translation>La date est manquante.</translation>
    </message>
    <message>
        <source>This is not a date.</source>
        <comment>not_a_date</comment>
        <translation>Ce n’est pas une date.</translation>
    </message>
    <message>
        <source>The batch&apos;s effective date is not a date.</source>
        <comment>bad_effective_date</comment>
        <translation>La date d’effet du lot n’est pas une date.</translation>
    </message>
    <message>
        <source>The vendor is missing.</source>
        <comment>no_vendor</comment>
        <translation>Le fournisseur est manquant.</translation>
    </message>
    <message>
        <source>The payment has more than one %1.</source>
        <comment>repeated_element</comment>
        <translation>Le paiement comporte plusieurs éléments %1.</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <comment>not_an_object</comment>
        <translation>Ce n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The key “%1” is there twice.</source>
        <comment>repeated_key</comment>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The line is not valid JSON.</source>
        <comment>not_json</comment>
        <translation>La ligne n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>A stray quote seems to join lines %1 to %2.</source>
        <comment>stray_quote</comment>
        <translation>Un guillemet isolé semble réunir les lignes %1 à %2.</translation>
    </message>
    <message>
        <source>“%1” says “%2”, so the row is not read as a payment.</source>
        <comment>row_not_paid</comment>
        <translation>«&#xa0;%1&#xa0;» indique «&#xa0;%2&#xa0;»&#xa0;: la ligne n’est donc pas lue comme un paiement.</translation>
    </message>
    <message>
        <source>The vendor is a spreadsheet&apos;s error value.</source>
        <comment>vendor_is_error</comment>
        <translation>Le fournisseur est une valeur d’erreur de tableur.</translation>
    </message>
    <message>
        <source>The row is not split like the others. It seems to use another separator.</source>
        <comment>other_separator</comment>
        <translation>La ligne n’est pas découpée comme les autres. Elle semble utiliser un autre séparateur.</translation>
    </message>
    <message>
        <source>A comma without quotes seems to split the amount in two.</source>
        <comment>split_amount</comment>
        <translation>Une virgule hors guillemets semble couper le montant en deux.</translation>
    </message>
    <message>
        <source>The row has more cells than the table has columns. A value may need quotes.</source>
        <comment>too_many_cells</comment>
        <translation>La ligne a plus de cellules que le tableau n’a de colonnes. Il manque peut-être des guillemets à une valeur.</translation>
    </message>
    <message>
        <source>The row is a credit note, but its amount is written like a payment&apos;s.</source>
        <comment>unsigned_credit_note</comment>
        <translation>La ligne est un avoir, mais son montant est écrit comme celui d’un paiement.</translation>
    </message>
    <message>
        <source>The sign stands for several currencies. Say which one is meant.</source>
        <comment>ambiguous_sign</comment>
        <translation>Le symbole désigne plusieurs devises. Précisez laquelle.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the row&apos;s currency is %2.</source>
        <comment>currencies_disagree</comment>
        <translation>Le montant est en %1, mais la devise de la ligne est %2.</translation>
    </message>
    <message>
        <source>The debit and the credit are in different currencies.</source>
        <comment>debit_credit_currencies</comment>
        <translation>Le débit et le crédit sont dans des devises différentes.</translation>
    </message>
    <message>
        <source>The debit less the credit is larger than the limit.</source>
        <comment>net_too_large</comment>
        <translation>Le débit moins le crédit dépasse la limite.</translation>
    </message>
    <message>
        <source>There is no such day in the column&apos;s order, %1.</source>
        <comment>no_such_day_in_order</comment>
        <translation>Ce jour n’existe pas dans l’ordre de la colonne, %1.</translation>
    </message>
    <message>
        <source>There is no such day.</source>
        <comment>no_such_day</comment>
        <translation>Ce jour n’existe pas.</translation>
    </message>
    <message>
        <source>This looks like a payment, but stands above the header.</source>
        <comment>above_header</comment>
        <translation>Cette ligne ressemble à un paiement, mais figure au-dessus de l’en-tête.</translation>
    </message>
    <message>
        <source>The row belongs to a second table, whose header on line %1 has other columns.</source>
        <comment>second_table</comment>
        <translation>La ligne appartient à un second tableau, dont l’en-tête, ligne %1, a d’autres colonnes.</translation>
    </message>
    <message>
        <source>This could be a vendor, or the total of the rows above.</source>
        <comment>vendor_or_total</comment>
        <translation>Il peut s’agir d’un fournisseur ou du total des lignes précédentes.</translation>
    </message>
    <message>
        <source>“%1” is not an amount.</source>
        <comment>words_not_an_amount</comment>
        <translation>«&#xa0;%1&#xa0;» n’est pas un montant.</translation>
    </message>
    <message>
        <source>The sign in “%1” stands for several currencies.</source>
        <comment>words_ambiguous_sign</comment>
        <translation>Le symbole dans «&#xa0;%1&#xa0;» désigne plusieurs devises.</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator.</source>
        <comment>words_ambiguous_decimal</comment>
        <translation>«&#xa0;%1&#xa0;» peut contenir un séparateur décimal ou un séparateur de milliers.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <comment>words_not_a_date</comment>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date.</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first.</source>
        <comment>words_ambiguous_date</comment>
        <translation>«&#xa0;%1&#xa0;» peut commencer par le jour ou par le mois.</translation>
    </message>
    <message>
        <source>The line gives the %1 twice.</source>
        <comment>line_repeats_field</comment>
        <translation>La ligne indique deux fois le champ %1.</translation>
    </message>
    <message>
        <source>The line gives no amount.</source>
        <comment>line_no_amount</comment>
        <translation>La ligne n’indique aucun montant.</translation>
    </message>
    <message>
        <source>The line gives more than one amount.</source>
        <comment>line_several_amounts</comment>
        <translation>La ligne indique plusieurs montants.</translation>
    </message>
    <message>
        <source>The words after the amount may change it.</source>
        <comment>words_after_amount</comment>
        <translation>Les mots qui suivent le montant pourraient le modifier.</translation>
    </message>
    <message>
        <source>It is not clear where the payee&apos;s name ends.</source>
        <comment>payee_end_unclear</comment>
        <translation>La fin du nom du bénéficiaire n’est pas claire.</translation>
    </message>
    <message>
        <source>The line names no payee.</source>
        <comment>line_no_payee</comment>
        <translation>La ligne ne désigne aucun bénéficiaire.</translation>
    </message>
    <message>
        <source>It is not clear who is to be paid.</source>
        <comment>payee_unclear</comment>
        <translation>Le bénéficiaire n’est pas clairement désigné.</translation>
    </message>
    <message>
        <source>The line gives more than one payment.</source>
        <comment>line_several_payments</comment>
        <translation>La ligne indique plusieurs paiements.</translation>
    </message>
    <message>
        <source>The line does not give one payee and one amount.</source>
        <comment>line_unclear</comment>
        <translation>La ligne n’indique pas un seul bénéficiaire et un seul montant.</translation>
    </message>
    <message>
        <source>The line is too long to be one payment.</source>
        <comment>line_too_long</comment>
        <translation>La ligne est trop longue pour être un seul paiement.</translation>
    </message>
    <message>
        <source>The line stands under “%1”, so it is not read as a payment.</source>
        <comment>line_under_withdrawal</comment>
        <translation>La ligne figure sous «&#xa0;%1&#xa0;»&#xa0;: elle n’est donc pas lue comme un paiement.</translation>
    </message>
    <message>
        <source>The line says “%1”, so it is not read as a payment.</source>
        <comment>line_withdrawn</comment>
        <translation>La ligne indique «&#xa0;%1&#xa0;»&#xa0;: elle n’est donc pas lue comme un paiement.</translation>
    </message>
    <message>
        <source>This is not a number with “%1” as its decimal mark.</source>
        <comment>wrong_decimal_mark</comment>
        <translation>Ce n’est pas un nombre ayant «&#xa0;%1&#xa0;» pour séparateur décimal.</translation>
    </message>
    <message>
        <source>This amount has more decimals than %1 has.</source>
        <comment>too_many_decimals</comment>
        <translation>Ce montant a plus de décimales que n’en admet la devise %1.</translation>
    </message>
    <message>
        <source>This amount is larger than the limit of %1.</source>
        <comment>amount_too_large</comment>
        <translation>Ce montant dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>What %1 sent is not a reply of the %2 API. Check the base URL.</source>
        <comment>model_malformed_reply</comment>
        <translation>Ce que %1 a envoyé n’est pas une réponse de l’API %2. Vérifiez l’URL de base.</translation>
    </message>
    <message>
        <source>The model gave no valid answer in 1 attempt. %1</source>
        <comment>model_invalid_once</comment>
        <translation>Le modèle n’a donné aucune réponse valide en 1 tentative. %1</translation>
    </message>
    <message>
        <source>The model gave no valid answer in %1 attempts. %2</source>
        <comment>model_invalid</comment>
        <translation>Le modèle n’a donné aucune réponse valide en %1 tentatives. %2</translation>
    </message>
    <message>
        <source>The model refused to answer: %1</source>
        <comment>model_refused</comment>
        <translation>Le modèle a refusé de répondre&#xa0;: %1</translation>
    </message>
    <message>
        <source>The model kept calling tools and gave no answer.</source>
        <comment>model_too_many_turns</comment>
        <translation>Le modèle n’a cessé d’appeler des outils, sans donner de réponse.</translation>
    </message>
    <message>
        <source>The request to the model was cancelled.</source>
        <comment>model_cancelled</comment>
        <translation>La requête au modèle a été annulée.</translation>
    </message>
    <message>
        <source>The quota or credit at %1 is used up (HTTP %2).</source>
        <comment>model_quota_spent</comment>
        <translation>Le quota ou le crédit auprès de %1 est épuisé (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 did not accept the API key (HTTP %2).</source>
        <comment>model_bad_key</comment>
        <translation>%1 n’a pas accepté la clé API (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests (HTTP %2).</source>
        <comment>model_rate_limited</comment>
        <translation>%1 limite la fréquence des requêtes (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere (HTTP %2), and the key does not follow redirects. Correct the base URL.</source>
        <comment>model_redirect</comment>
        <translation>%1 redirige vers une autre adresse (HTTP %2), et la clé ne suit pas les redirections. Corrigez l’URL de base.</translation>
    </message>
    <message>
        <source>%1 has no such model or address (HTTP %2).</source>
        <comment>model_not_found</comment>
        <translation>%1 ne connaît pas ce modèle ou cette adresse (HTTP %2).</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request (HTTP %2).</source>
        <comment>model_filtered</comment>
        <translation>Le filtre de contenu de %1 a refusé la requête (HTTP %2).</translation>
    </message>
    <message>
        <source>The request is too long for the model at %1 (HTTP %2).</source>
        <comment>model_request_too_long</comment>
        <translation>La requête est trop longue pour le modèle de %1 (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <comment>model_server_error</comment>
        <translation>%1 a rencontré une erreur (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <comment>model_bad_request</comment>
        <translation>%1 a refusé la requête (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <comment>model_said</comment>
        <translation>%1 Message reçu&#xa0;: %2</translation>
    </message>
    <message>
        <source>It closed the connection without an answer</source>
        <comment>model_hung_up</comment>
        <translation>Le serveur a fermé la connexion sans répondre</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <comment>model_unreachable</comment>
        <translation>Impossible de joindre %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <comment>model_timeout</comment>
        <translation>%1 n’a pas répondu dans un délai de %2 s.</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than 4 MiB.</source>
        <comment>model_reply_too_large</comment>
        <translation>La réponse de %1 dépasse 4 Mio.</translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <comment>model_unusable_key</comment>
        <translation>La clé API contient une espace ou un caractère qu’aucune clé ne comporte.</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 under the reference %3</source>
        <comment>repeats_with_reference</comment>
        <translation>Paiements répétés de %1 à %2 sous la référence %3</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 without a reference</source>
        <comment>repeats_without_reference</comment>
        <translation>Paiements répétés de %1 à %2 sans référence</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2 with the memo “%3”</source>
        <comment>payments_with_memo</comment>
        <translation>Paiements de %1 au plus à %2 avec le libellé «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2</source>
        <comment>payments_up_to</comment>
        <translation>Paiements de %1 au plus à %2</translation>
    </message>
    <message>
        <source>Passed all checks</source>
        <comment>passed</comment>
        <translation>A passé tous les contrôles</translation>
    </message>
    <message>
        <source>The finance agent objects: %1</source>
        <comment>agent_objects</comment>
        <translation>L’agent financier émet une objection&#xa0;: %1</translation>
    </message>
    <message>
        <source>the finance agent assessed it</source>
        <comment>agent_assessed</comment>
        <translation>l’agent financier l’a évalué</translation>
    </message>
    <message>
        <source>Only the finance agent could read this line, so compare it with its source text</source>
        <comment>read_by_agent</comment>
        <translation>Seul l’agent financier a pu lire cette ligne&#xa0;: comparez-la à son texte source</translation>
    </message>
    <message>
        <source>checked again on overruling</source>
        <comment>rechecked_on_overruling</comment>
        <translation>recontrôlé lors de la révision du verdict</translation>
    </message>
    <message>
        <source>the rules&apos; verdict was accepted without the model: %1</source>
        <comment>rules_accepted</comment>
        <translation>le verdict des règles a été accepté sans le modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>returned by the bank</source>
        <comment>fate_returned</comment>
        <translation>retourné par la banque</translation>
    </message>
    <message>
        <source>line %1 of import %2 shows it on %3</source>
        <comment>shown_by_import</comment>
        <translation>la ligne %1 de l’import %2 le mentionne en date du %3</translation>
    </message>
    <message>
        <source>import %1 was undone</source>
        <comment>import_undone</comment>
        <translation>l’import %1 a été annulé</translation>
    </message>
    <message>
        <source>taken out of history</source>
        <comment>fate_undone</comment>
        <translation>retiré de l’historique</translation>
    </message>
    <message>
        <source>checked again before release</source>
        <comment>rechecked_before_release</comment>
        <translation>recontrôlé avant l’émission</translation>
    </message>
    <message>
        <source>The finance agent has not assessed this payment</source>
        <comment>not_assessed</comment>
        <translation>L’agent financier n’a pas évalué ce paiement</translation>
    </message>
    <message>
        <source>replaced by a corrected file</source>
        <comment>replaced_by_correction</comment>
        <translation>remplacé par un fichier corrigé</translation>
    </message>
    <message>
        <source>Was rejected as a duplicate of the payment to %1 for %2 on %3, which has since been %4</source>
        <comment>original_is_gone</comment>
        <translation>Avait été rejeté comme doublon du paiement de %2 à %1 en date du %3, qui a depuis été %4</translation>
    </message>
    <message>
        <source>its original was %1</source>
        <comment>original_was</comment>
        <translation>son original a été %1</translation>
    </message>
    <message>
        <source>checked again on reopening</source>
        <comment>rechecked_on_reopening</comment>
        <translation>recontrôlé à la réouverture</translation>
    </message>
    <message>
        <source>The corrected file pays %1 to another account than was approved</source>
        <comment>corrected_account</comment>
        <translation>Le fichier corrigé paie %1 sur un autre compte que celui qui a été approuvé</translation>
    </message>
    <message>
        <source>carried over from the batch that was replaced</source>
        <comment>carried_over</comment>
        <translation>repris du lot remplacé</translation>
    </message>
    <message>
        <source>No longer a certain duplicate, but was rejected as one: %1</source>
        <comment>no_longer_certain</comment>
        <translation>N’est plus un doublon certain, mais avait été rejeté comme tel&#xa0;: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>fate_rejected</comment>
        <translation>rejeté</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <comment>fate_withdrawn</comment>
        <translation>retiré</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>fate_replaced</comment>
        <translation>remplacé</translation>
    </message>
    <message>
        <source>The decision was taken back</source>
        <comment>decision_taken_back</comment>
        <translation>La décision a été annulée</translation>
    </message>
    <message>
        <source>Characters of the vendor, reference or account could not be read</source>
        <comment>lost_characters</comment>
        <translation>Des caractères du fournisseur, de la référence ou du compte n’ont pas pu être lus</translation>
    </message>
    <message>
        <source>The file says “%1”, which was not applied to the amounts</source>
        <comment>remark_not_applied</comment>
        <translation>Le fichier indique «&#xa0;%1&#xa0;», ce qui n’a pas été appliqué aux montants</translation>
    </message>
    <message>
        <source>The file gives a total of %1, but its rows add up to %2</source>
        <comment>total_disagrees</comment>
        <translation>Le fichier indique un total de %1, mais ses lignes font %2</translation>
    </message>
    <message>
        <source>The file gives a count of %1, but holds %2</source>
        <comment>count_disagrees</comment>
        <translation>Le fichier indique un nombre de %1, mais en contient %2</translation>
    </message>
    <message>
        <source>The date %1 is many years from the time of this run</source>
        <comment>stray_date</comment>
        <translation>La date %1 est à de nombreuses années de l’époque de ce lot</translation>
    </message>
    <message>
        <source>The invoice date %1 is many years from the time of this run</source>
        <comment>stray_invoice_date</comment>
        <translation>La date de facture %1 est à de nombreuses années de l’époque de ce lot</translation>
    </message>
    <message>
        <source>The amounts were taken from “%1”, but “%2” may be what is to be paid now</source>
        <comment>rival_amount_column</comment>
        <translation>Les montants viennent de «&#xa0;%1&#xa0;», mais «&#xa0;%2&#xa0;» est peut-être ce qui reste à payer</translation>
    </message>
    <message>
        <source>The row is hidden in its workbook</source>
        <comment>hidden_row</comment>
        <translation>La ligne est masquée dans son classeur</translation>
    </message>
    <message>
        <source>A formula in the row has no saved result that can be read</source>
        <comment>formula_without_result</comment>
        <translation>Une formule de la ligne n’a pas de résultat enregistré lisible</translation>
    </message>
    <message>
        <source>The file seems to be cut off in this row</source>
        <comment>cut_off</comment>
        <translation>Le fichier semble coupé dans cette ligne</translation>
    </message>
    <message>
        <source>A spreadsheet would run “%1” in the bank&apos;s file as a formula</source>
        <comment>runs_as_formula</comment>
        <translation>Un tableur exécuterait «&#xa0;%1&#xa0;» comme une formule dans le fichier de la banque</translation>
    </message>
    <message>
        <source>The row&apos;s formulas have no saved results that can be read.</source>
        <comment>only_formulas</comment>
        <translation>Les formules de la ligne n’ont pas de résultats enregistrés lisibles.</translation>
    </message>
    <message>
        <source>The file gives “%1” twice</source>
        <comment>file_repeats</comment>
        <translation>Le fichier indique «&#xa0;%1&#xa0;» deux fois</translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden in its workbook</source>
        <comment>hidden_sheet</comment>
        <translation>La feuille «&#xa0;%1&#xa0;» est masquée dans son classeur</translation>
    </message>
    <message>
        <source>The column “%1” is hidden in its workbook</source>
        <comment>hidden_column</comment>
        <translation>La colonne «&#xa0;%1&#xa0;» est masquée dans son classeur</translation>
    </message>
    <message>
        <source>The words “%1” were not understood in “%2”</source>
        <comment>words_not_understood</comment>
        <translation>Les mots «&#xa0;%1&#xa0;» n’ont pas été compris dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>It is not certain that “%1” is all a name in “%2”</source>
        <comment>name_uncertain</comment>
        <translation>Il n’est pas certain que «&#xa0;%1&#xa0;» soit entièrement un nom dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The date “%1” could have the day or the month first</source>
        <comment>date_order_uncertain</comment>
        <translation>Dans la date «&#xa0;%1&#xa0;», le jour ou le mois pourrait venir en premier</translation>
    </message>
    <message>
        <source>The line stands under “%1”, which was not understood</source>
        <comment>heading_not_understood</comment>
        <translation>La ligne figure sous «&#xa0;%1&#xa0;», qui n’a pas été compris</translation>
    </message>
    <message>
        <source>Was released after the backup that this workspace was restored from</source>
        <comment>released_after_backup</comment>
        <translation>A été remis après la sauvegarde dont cet espace de travail est restauré</translation>
    </message>
    <message>
        <source>a backup was restored</source>
        <comment>backup_restored</comment>
        <translation>une sauvegarde a été restaurée</translation>
    </message>
    <message>
        <source>A cell of the row is struck through</source>
        <comment>struck_through</comment>
        <translation>Une cellule de la ligne est barrée</translation>
    </message>
    <message>
        <source>The line “%1” may be about this payment</source>
        <comment>line_may_qualify</comment>
        <translation>La ligne «&#xa0;%1&#xa0;» concerne peut-être ce paiement</translation>
    </message>
    <message>
        <source>The model left the list “%1” out of a part of the batch.</source>
        <comment>model_left_out_list</comment>
        <translation>Le modèle a omis la liste «&#xa0;%1&#xa0;» dans une partie du lot.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>model_named</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>checked again</source>
        <comment>rechecked</comment>
        <translation>contrôlé de nouveau</translation>
    </message>
    <message>
        <source>the name differs, but the account or the vendor number is the same</source>
        <comment>pair_same_account_or_number</comment>
        <translation>le nom diffère, mais le compte ou le numéro de fournisseur est le même</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is spelt differently</source>
        <comment>pair_other_spelling</comment>
        <translation>le nom du fournisseur est écrit autrement</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is similar</source>
        <comment>pair_similar_name</comment>
        <translation>le nom du fournisseur est proche</translation>
    </message>
    <message>
        <source>it went to another vendor</source>
        <comment>pair_other_name</comment>
        <translation>il est allé à un autre fournisseur</translation>
    </message>
    <message>
        <source>many payees may share this name</source>
        <comment>pair_placeholder_name</comment>
        <translation>ce nom peut désigner plusieurs bénéficiaires</translation>
    </message>
    <message>
        <source>the reference is the same</source>
        <comment>pair_same_reference</comment>
        <translation>la référence est la même</translation>
    </message>
    <message>
        <source>the reference is keyed differently</source>
        <comment>pair_rekeyed_reference</comment>
        <translation>la référence est saisie autrement</translation>
    </message>
    <message>
        <source>the reference has look-alike characters</source>
        <comment>pair_look_alike_reference</comment>
        <translation>la référence a des caractères qui se ressemblent</translation>
    </message>
    <message>
        <source>the numbers of the reference are written differently</source>
        <comment>pair_regrouped_reference</comment>
        <translation>les nombres de la référence sont écrits autrement</translation>
    </message>
    <message>
        <source>something is added to the reference or left off it</source>
        <comment>pair_extended_reference</comment>
        <translation>la référence est allongée ou raccourcie</translation>
    </message>
    <message>
        <source>two characters of the reference are swapped</source>
        <comment>pair_transposed_reference</comment>
        <translation>deux caractères de la référence sont inversés</translation>
    </message>
    <message>
        <source>a character of the reference is missing or doubled</source>
        <comment>pair_character_dropped</comment>
        <translation>un caractère de la référence manque ou est doublé</translation>
    </message>
    <message>
        <source>one character of the reference differs</source>
        <comment>pair_character_misread</comment>
        <translation>un caractère de la référence diffère</translation>
    </message>
    <message>
        <source>both references have the same number in them</source>
        <comment>pair_same_main_number</comment>
        <translation>les deux références contiennent le même numéro</translation>
    </message>
    <message>
        <source>only one of the two has a reference</source>
        <comment>pair_one_reference_missing</comment>
        <translation>un seul des deux a une référence</translation>
    </message>
    <message>
        <source>no reference tells them apart</source>
        <comment>pair_no_references</comment>
        <translation>aucune référence ne les distingue</translation>
    </message>
    <message>
        <source>both name the same invoice</source>
        <comment>pair_same_invoice_named</comment>
        <translation>les deux citent la même facture</translation>
    </message>
    <message>
        <source>one invoice is among those that both settle</source>
        <comment>pair_shared_item</comment>
        <translation>une même facture est réglée par les deux</translation>
    </message>
    <message>
        <source>the transfer id has the same number</source>
        <comment>pair_same_transfer_id</comment>
        <translation>l’identifiant du virement porte le même numéro</translation>
    </message>
    <message>
        <source>both memos have the same number</source>
        <comment>pair_same_number_quoted</comment>
        <translation>les deux libellés portent le même numéro</translation>
    </message>
    <message>
        <source>the amount looks mistyped</source>
        <comment>pair_mistyped_amount</comment>
        <translation>le montant semble mal saisi</translation>
    </message>
    <message>
        <source>the amounts are nearly equal</source>
        <comment>pair_rounded_amount</comment>
        <translation>les montants sont presque égaux</translation>
    </message>
    <message>
        <source>the amounts are a few cents apart</source>
        <comment>pair_odd_cents</comment>
        <translation>les montants diffèrent de quelques centimes</translation>
    </message>
    <message>
        <source>the amounts differ as by tax or a discount</source>
        <comment>pair_tax_or_discount</comment>
        <translation>l’écart des montants ressemble à une taxe ou à un escompte</translation>
    </message>
    <message>
        <source>it may be the same sum in another currency</source>
        <comment>pair_converted_amount</comment>
        <translation>ce peut être la même somme dans une autre devise</translation>
    </message>
    <message>
        <source>the figure is the same in another currency</source>
        <comment>pair_same_figure</comment>
        <translation>le chiffre est le même dans une autre devise</translation>
    </message>
    <message>
        <source>this is one of several parts that add up to it</source>
        <comment>pair_one_of_parts</comment>
        <translation>c’est l’une de plusieurs parts qui en font le total</translation>
    </message>
    <message>
        <source>it is one of several parts that add up to this amount</source>
        <comment>pair_sum_of_parts</comment>
        <translation>c’est l’une de plusieurs parts dont ce montant est le total</translation>
    </message>
    <message>
        <source>this amount is the total of that month&apos;s invoices</source>
        <comment>pair_month_total</comment>
        <translation>ce montant est le total des factures de ce mois-là</translation>
    </message>
    <message>
        <source>this amount is the sum of that month&apos;s payments</source>
        <comment>pair_small_month_total</comment>
        <translation>ce montant est la somme des paiements de ce mois-là</translation>
    </message>
    <message>
        <source>the amount is an odd one</source>
        <comment>pair_odd_sum</comment>
        <translation>le montant n’est pas rond</translation>
    </message>
    <message>
        <source>the amount would hardly come twice by chance</source>
        <comment>pair_very_odd_sum</comment>
        <translation>ce montant revient difficilement par hasard</translation>
    </message>
    <message>
        <source>the invoice date is the same</source>
        <comment>pair_same_invoice_date</comment>
        <translation>la date de facture est la même</translation>
    </message>
    <message>
        <source>the invoice dates are a few days apart</source>
        <comment>pair_invoice_dates_close</comment>
        <translation>les dates de facture sont à quelques jours d’écart</translation>
    </message>
    <message>
        <source>they are paid within days of each other</source>
        <comment>pair_bare_within_window</comment>
        <translation>ils sont payés à quelques jours d’écart</translation>
    </message>
    <message>
        <source>the memo is the same</source>
        <comment>pair_same_memo</comment>
        <translation>le libellé est le même</translation>
    </message>
    <message>
        <source>an earlier file has this very row</source>
        <comment>pair_same_row</comment>
        <translation>un fichier antérieur contient cette même ligne</translation>
    </message>
    <message>
        <source>another file has a line that is equal in every field</source>
        <comment>pair_equal_in_every_field</comment>
        <translation>un autre fichier a une ligne identique en tout point</translation>
    </message>
    <message>
        <source>this file seems to correct the one that has that payment</source>
        <comment>pair_corrected_run</comment>
        <translation>ce fichier semble corriger celui qui contient ce paiement</translation>
    </message>
    <message>
        <source>it is the next instalment of a known rhythm</source>
        <comment>pair_next_instalment</comment>
        <translation>c’est l’échéance suivante d’un rythme connu</translation>
    </message>
    <message>
        <source>this vendor uses the reference for many payments</source>
        <comment>pair_standing_reference</comment>
        <translation>ce fournisseur utilise la référence pour de nombreux paiements</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoices often have equal lines</source>
        <comment>pair_equal_lines_often</comment>
        <translation>les factures de ce fournisseur ont souvent des lignes égales</translation>
    </message>
    <message>
        <source>this file has a row for each line of an invoice</source>
        <comment>pair_equal_lines_of_itemised_run</comment>
        <translation>ce fichier a une ligne par poste de facture</translation>
    </message>
    <message>
        <source>this vendor often has equal charges</source>
        <comment>pair_equal_charges_often</comment>
        <translation>ce fournisseur facture souvent des montants égaux</translation>
    </message>
    <message>
        <source>the amount is this vendor&apos;s standard rate</source>
        <comment>pair_standard_rate</comment>
        <translation>le montant est le tarif habituel de ce fournisseur</translation>
    </message>
    <message>
        <source>this vendor is often paid this amount</source>
        <comment>pair_amount_seen_often</comment>
        <translation>ce fournisseur reçoit souvent ce montant</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoice numbers lie close together</source>
        <comment>pair_dense_numbers</comment>
        <translation>les numéros de facture de ce fournisseur sont très proches</translation>
    </message>
    <message>
        <source>this vendor often has equal invoices of one day</source>
        <comment>pair_many_twin_invoices</comment>
        <translation>ce fournisseur a souvent des factures égales du même jour</translation>
    </message>
    <message>
        <source>the vendor&apos;s numbering may have started again</source>
        <comment>pair_numbering_restarted</comment>
        <translation>la numérotation du fournisseur a pu recommencer</translation>
    </message>
    <message>
        <source>the memo names another part or period</source>
        <comment>pair_other_period_named</comment>
        <translation>le libellé cite une autre part ou une autre période</translation>
    </message>
    <message>
        <source>it may be the next period&apos;s charge</source>
        <comment>pair_period_apart</comment>
        <translation>ce peut être la charge de la période suivante</translation>
    </message>
    <message>
        <source>Is like the payment to %1 for %2 on %3</source>
        <comment>usual_repeat</comment>
        <translation>Ressemble au paiement à %1 de %2 du %3</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <comment>but</comment>
        <translation>%1, mais %2</translation>
    </message>
    <message>
        <source>the amount is the same</source>
        <comment>pair_same_amount</comment>
        <translation>le montant est le même</translation>
    </message>
    <message>
        <source>May repeat the payment to %1 for %2 on %3: %4</source>
        <comment>may_repeat</comment>
        <translation>Répète peut-être le paiement à %1 de %2 du %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 rejected this debt before, as %2 to %3 on %4: %5</source>
        <comment>debt_rejected_before</comment>
        <translation>%1 a déjà rejeté cette dette, soit %2 à %3 le %4&#xa0;: %5</translation>
    </message>
    <message>
        <source>This account has never been paid, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_rejected_before</comment>
        <translation>Ce compte n’a jamais été payé, et %1 a rejeté %2 à %3 le %4 qui devaient y aller&#xa0;: %5</translation>
    </message>
    <message>
        <source>This credit could let an invoice be paid again, so someone other than whoever brought the batch must approve</source>
        <comment>credit_needs_second</comment>
        <translation>Cet avoir pourrait permettre de payer une facture à nouveau&#xa0;; une autre personne que celle qui a déposé le lot doit donc approuver</translation>
    </message>
    <message>
        <source>This debt has needed a second person before, so someone other than whoever brought the batch must approve</source>
        <comment>still_needs_second</comment>
        <translation>Cette dette a déjà demandé une deuxième personne&#xa0;; une autre personne que celle qui a déposé le lot doit donc approuver</translation>
    </message>
    <message>
        <source>May repeat line %1 of %2, which could not be read as history: %3</source>
        <comment>repeats_unread_row</comment>
        <translation>Répète peut-être la ligne %1 de %2, qui n’a pas pu être lue comme historique&#xa0;: %3</translation>
    </message>
    <message>
        <source>Without the chosen options this row pays %1 to %2, so it cannot be released as it was read</source>
        <comment>reads_otherwise</comment>
        <translation>Sans les options choisies, cette ligne verse %1 à %2&#xa0;; elle ne peut donc pas être émise telle qu’elle a été lue</translation>
    </message>
    <message>
        <source>The file is read with options that a person chose (%1), so someone other than whoever brought the batch must approve</source>
        <comment>chosen_reading</comment>
        <translation>Le fichier est lu avec des options choisies à la main (%1)&#xa0;; une autre personne que celle qui a déposé le lot doit donc approuver</translation>
    </message>
    <message>
        <source>The list “%1” within this row may hold further payments.</source>
        <comment>payments_within_row</comment>
        <translation>La liste «&#xa0;%1&#xa0;» de cette ligne contient peut-être d’autres paiements.</translation>
    </message>
    <message>
        <source>This is no credit note: it has the bank take money from that account</source>
        <comment>ach_debit</comment>
        <translation>Ce n’est pas un avoir&#xa0;: la banque prélève de l’argent sur ce compte</translation>
    </message>
    <message>
        <source>The file marks this line as blocked: “%1” says “%2”</source>
        <comment>marked_as_blocked</comment>
        <translation>Le fichier marque cette ligne comme bloquée&#xa0;: «&#xa0;%1&#xa0;» indique «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The file marks this line as paid: “%1” says “%2”</source>
        <comment>marked_as_paid</comment>
        <translation>Le fichier marque cette ligne comme payée&#xa0;: «&#xa0;%1&#xa0;» indique «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing found. %1</source>
        <comment>nothing_found</comment>
        <translation>Rien à signaler. %1</translation>
    </message>
    <message>
        <source>sanctions (no list)</source>
        <comment>not_checked_sanctions</comment>
        <translation>sanctions (aucune liste)</translation>
    </message>
    <message>
        <source>the vendor&apos;s past (no history)</source>
        <comment>not_checked_history</comment>
        <translation>passé du fournisseur (aucun historique)</translation>
    </message>
    <message>
        <source>the bank account (none given)</source>
        <comment>not_checked_account</comment>
        <translation>compte bancaire (non indiqué)</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <comment>not_checked</comment>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change the policy</source>
        <comment>proposal_policy</comment>
        <translation>Modifier la politique</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <comment>proposal_setting</comment>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>Mark %1 as expected for %2 days</source>
        <comment>proposal_exception</comment>
        <translation>Marquer %1 comme attendu pendant %2 jours</translation>
    </message>
    <message>
        <source>Mark the payment to %1 for %2 on %3 as returned by the bank</source>
        <comment>proposal_return</comment>
        <translation>Marquer le paiement à %1 de %2 du %3 comme retourné par la banque</translation>
    </message>
    <message>
        <source>Paying it again would be no duplicate</source>
        <comment>proposal_frees_repeat</comment>
        <translation>Le payer à nouveau ne serait pas un doublon</translation>
    </message>
    <message>
        <source>Withdraw batch %1 (%2), which %3 brought</source>
        <comment>proposal_withdrawal</comment>
        <translation>Retirer le lot %1 (%2), déposé par %3</translation>
    </message>
    <message>
        <source>Lines that would no longer stop their duplicates: %1</source>
        <comment>proposal_frees_lines</comment>
        <translation>Lignes qui n’arrêteraient plus leurs doublons&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 would be known with the account %2</source>
        <comment>proposal_account</comment>
        <translation>%1 serait connu avec le compte %2</translation>
    </message>
    <message>
        <source>Undo import %1 (%2)</source>
        <comment>proposal_undo</comment>
        <translation>Annuler l’import %1 (%2)</translation>
    </message>
    <message>
        <source>Trust import %1 (%2)</source>
        <comment>proposal_trust</comment>
        <translation>Se fier à l’import %1 (%2)</translation>
    </message>
    <message>
        <source>Rows that stop duplicates already, and would vouch for vendors, accounts, habits and credits: %1</source>
        <comment>proposal_vouches</comment>
        <translation>Lignes qui arrêtent déjà les doublons et feraient foi pour les fournisseurs, comptes, habitudes et avoirs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take names off the list “%1”</source>
        <comment>proposal_list</comment>
        <translation>Retirer des noms de la liste «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Replace the workspace with a backup. To agree, restore the same backup yourself</source>
        <comment>proposal_restore</comment>
        <translation>Remplacer l’espace de travail par une sauvegarde. Pour accepter, restaurez vous-même la même sauvegarde</translation>
    </message>
    <message>
        <source>The backup has %1 events, and the workspace %2</source>
        <comment>proposal_events</comment>
        <translation>La sauvegarde a %1 événements, et l’espace de travail %2</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <comment>and_more</comment>
        <translation>Et %1 de plus</translation>
    </message>
    <message>
        <source>The corrected file raises this line from %1 to %2</source>
        <comment>raised_amount</comment>
        <translation>Le fichier corrigé porte cette ligne de %1 à %2</translation>
    </message>
    <message>
        <source>A file that %1 brought has dropped or changed this line, so its debt needs a second person</source>
        <comment>dropped_by_colleague</comment>
        <translation>Un fichier déposé par %1 a retiré ou modifié cette ligne&#xa0;; sa dette demande donc une deuxième personne</translation>
    </message>
    <message>
        <source>This debt is in another file too, so someone other than whoever brought the batch must approve</source>
        <comment>repeat_needs_second</comment>
        <translation>Cette dette figure aussi dans un autre fichier&#xa0;; une autre personne que celle qui a déposé le lot doit donc approuver</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not read but goes to the bank, so someone other than whoever brought the batch must approve</source>
        <comment>rival_cell</comment>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» n’est pas lu mais part à la banque&#xa0;; une autre personne que celle qui a déposé le lot doit donc approuver</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, which has another account</source>
        <comment>look_alike_of</comment>
        <translation>%1 peut être pris pour %2, qui a un autre compte</translation>
    </message>
    <message>
        <source>This account of %1 is no longer trusted</source>
        <comment>account_no_longer_trusted</comment>
        <translation>Ce compte de %1 n’est plus considéré comme sûr</translation>
    </message>
    <message>
        <source>This account of %1 needs a call-back</source>
        <comment>account_needs_call_back</comment>
        <translation>Ce compte de %1 exige un contre-appel</translation>
    </message>
    <message>
        <source>%1 has had another account on record</source>
        <comment>account_not_on_record</comment>
        <translation>Un autre compte était enregistré pour %1</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <comment>account_is_in</comment>
        <translation>son pays est %1</translation>
    </message>
    <message>
        <source>it is in %1, and the other in %2</source>
        <comment>account_moved</comment>
        <translation>son pays est %1, et celui de l’autre %2</translation>
    </message>
    <message>
        <source>The account is also that of another vendor, %1</source>
        <comment>shared_account</comment>
        <translation>Le compte est aussi celui d’un autre fournisseur, %1</translation>
    </message>
    <message>
        <source>%1 is paid to the account of an employee</source>
        <comment>staff_account</comment>
        <translation>%1 est payé sur le compte d’un salarié</translation>
    </message>
    <message>
        <source>%1 was last paid on %2, and comes back with an account that is not known</source>
        <comment>dormant_vendor</comment>
        <translation>%1 a été payé pour la dernière fois le %2, et revient avec un compte inconnu</translation>
    </message>
    <message>
        <source>%1 blocked this account on %2: %3</source>
        <comment>account_blocked</comment>
        <translation>%1 a interdit ce compte le %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%2 blocked %1 on %3: %4</source>
        <comment>vendor_blocked</comment>
        <translation>%2 a interdit %1 le %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>This is an account of %1, which %2 blocked on %3: %4</source>
        <comment>account_of_blocked_vendor</comment>
        <translation>C’est un compte de %1, que %2 a interdit le %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>The account is in %1, a country that the policy holds</source>
        <comment>account_in_held_country</comment>
        <translation>Le pays du compte est %1, que la politique bloque</translation>
    </message>
    <message>
        <source>Its file puts the payee or its bank in %1, a country that the policy holds</source>
        <comment>payee_in_held_country</comment>
        <translation>Selon le fichier, le pays du bénéficiaire ou de sa banque est %1, que la politique bloque</translation>
    </message>
    <message>
        <source>The vendor master puts the vendor in %1, a country that the policy holds</source>
        <comment>vendor_in_held_country</comment>
        <translation>Selon le fichier fournisseurs, son pays est %1, que la politique bloque</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>about</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The VAT id %1 does not have its country&apos;s layout or check digits</source>
        <comment>invalid_vat_id</comment>
        <translation>Le numéro de TVA %1 n’a pas la forme ou la clé de contrôle de son pays</translation>
    </message>
    <message>
        <source>They have the same VAT id, %1</source>
        <comment>same_vat_id</comment>
        <translation>Ils ont le même numéro de TVA, %1</translation>
    </message>
    <message>
        <source>They have similar names and the same account, %1</source>
        <comment>same_name_and_account</comment>
        <translation>Ils ont des noms proches et le même compte, %1</translation>
    </message>
    <message>
        <source>They have the same account, %1</source>
        <comment>same_account</comment>
        <translation>Ils ont le même compte, %1</translation>
    </message>
    <message>
        <source>They have the same name</source>
        <comment>same_name</comment>
        <translation>Ils ont le même nom</translation>
    </message>
    <message>
        <source>%1 may have been cut short, and is the start of the listed name “%2” (%3)</source>
        <comment>starts_listed_name</comment>
        <translation>%1 est peut-être tronqué, et c’est le début du nom listé «&#xa0;%2&#xa0;» (%3)</translation>
    </message>
    <message>
        <source>The money is for a third party: %1</source>
        <comment>listed_ultimate_creditor</comment>
        <translation>L’argent est destiné à un tiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is paid on behalf of a third party: %1</source>
        <comment>listed_ultimate_debtor</comment>
        <translation>Il est payé pour le compte d’un tiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>it first appeared on %1 in the vendor master %2, which %3 imported</source>
        <comment>account_from_master</comment>
        <translation>il est apparu le %1 dans le fichier fournisseurs %2, importé par %3</translation>
    </message>
    <message>
        <source>it first appeared in imported history, in a payment of %1</source>
        <comment>account_from_history</comment>
        <translation>il est apparu dans l’historique importé, dans un paiement du %1</translation>
    </message>
    <message>
        <source>it first appeared in batch %1, in a payment of %2</source>
        <comment>account_from_batch</comment>
        <translation>il est apparu dans le lot %1, dans un paiement du %2</translation>
    </message>
    <message>
        <source>the master dropped it on %1, and was changed back on %2</source>
        <comment>account_relisted</comment>
        <translation>il a quitté le fichier fournisseurs le %1, et y est revenu le %2</translation>
    </message>
    <message>
        <source>the master dropped it on %1</source>
        <comment>account_dropped</comment>
        <translation>il a quitté le fichier fournisseurs le %1</translation>
    </message>
    <message>
        <source>it was paid, and the master was changed back on %1</source>
        <comment>account_paid_and_changed_back</comment>
        <translation>il a été payé, et le fichier fournisseurs a été rétabli le %1</translation>
    </message>
    <message>
        <source>the master was changed back on %1</source>
        <comment>account_changed_back</comment>
        <translation>le fichier fournisseurs a été rétabli le %1</translation>
    </message>
    <message>
        <source>the phone number changed with it</source>
        <comment>account_with_new_phone</comment>
        <translation>le numéro de téléphone a changé en même temps</translation>
    </message>
    <message>
        <source>%1 confirmed it on %2 by a call-back to %3, and spoke to %4</source>
        <comment>account_called_back</comment>
        <translation>%1 l’a confirmé le %2 par un contre-appel au %3, et a parlé à %4</translation>
    </message>
    <message>
        <source>%1 uses it too</source>
        <comment>account_also_of</comment>
        <translation>%1 l’utilise aussi</translation>
    </message>
    <message>
        <source>An IBAN of %1 has %2 characters, and this one has %3</source>
        <comment>iban_length</comment>
        <translation>Un IBAN du pays %1 a %2 caractères, et celui-ci en a %3</translation>
    </message>
    <message>
        <source>Character %1 does not fit the layout of an IBAN of %2</source>
        <comment>iban_layout</comment>
        <translation>Le caractère %1 ne convient pas à la forme d’un IBAN du pays %2</translation>
    </message>
    <message>
        <source>The list “%1” is as of %2. Load a new edition.</source>
        <comment>old_list</comment>
        <translation>La liste «&#xa0;%1&#xa0;» date du %2. Chargez une nouvelle édition.</translation>
    </message>
    <message>
        <source>screened against a new list</source>
        <comment>rechecked_with_list</comment>
        <translation>comparé à une nouvelle liste</translation>
    </message>
    <message>
        <source>Trust a first vendor master, with %1 vendors</source>
        <comment>proposal_master</comment>
        <translation>Se fier à un premier fichier de %1 fournisseurs</translation>
    </message>
    <message>
        <source>Import a vendor master that changes %1 vendors</source>
        <comment>proposal_later_master</comment>
        <translation>Importer un fichier qui modifie %1 fournisseurs</translation>
    </message>
    <message>
        <source>%1 would no longer be in %2</source>
        <comment>proposal_country</comment>
        <translation>Le pays de %1 ne serait plus %2</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <comment>proposal_merger</comment>
        <translation>Fusionner %1 dans %2</translation>
    </message>
    <message>
        <source>Lift a block</source>
        <comment>proposal_unblock</comment>
        <translation>Lever une interdiction</translation>
    </message>
    <message>
        <source>Confirm an account of %1 by call-back</source>
        <comment>proposal_call_back</comment>
        <translation>Confirmer un compte de %1 par contre-appel</translation>
    </message>
    <message>
        <source>They rang %1, and spoke to %2</source>
        <comment>proposal_rang</comment>
        <translation>Numéro appelé&#xa0;: %1&#xa0;; interlocuteur&#xa0;: %2</translation>
    </message>
    <message>
        <source>That number came from: %1</source>
        <comment>proposal_phone_source</comment>
        <translation>Origine de ce numéro&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remember a sanctions match as false</source>
        <comment>proposal_clear</comment>
        <translation>Retenir une correspondance de sanctions comme fausse</translation>
    </message>
    <message>
        <source>Remove the list “%1”</source>
        <comment>proposal_remove_list</comment>
        <translation>Retirer la liste «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>checked again with a new block</source>
        <comment>rechecked_with_block</comment>
        <translation>contrôlé à nouveau après une interdiction</translation>
    </message>
    <message>
        <source>checked again with a new vendor master</source>
        <comment>rechecked_with_master</comment>
        <translation>contrôlé à nouveau avec un nouveau fichier fournisseurs</translation>
    </message>
    <message>
        <source>checked again with a new list of employees</source>
        <comment>rechecked_with_staff</comment>
        <translation>contrôlé à nouveau avec une nouvelle liste de salariés</translation>
    </message>
    <message>
        <source>The vendor master has a block on %1</source>
        <comment>blocked_in_master</comment>
        <translation>Le fichier fournisseurs interdit %1</translation>
    </message>
    <message>
        <source>The vendor has another name too: %1</source>
        <comment>listed_other_name</comment>
        <translation>Le fournisseur a aussi un autre nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 would no longer be blocked</source>
        <comment>proposal_unblocked</comment>
        <translation>%1 ne serait plus interdit</translation>
    </message>
    <message>
        <source>That number is not from the first master: %1 imported it on %2</source>
        <comment>proposal_later_phone</comment>
        <translation>Ce numéro ne vient pas du premier fichier&#xa0;: %1 l’a importé le %2</translation>
    </message>
    <message>
        <source>%1 sent an empty reply.</source>
        <comment>model_blank_reply</comment>
        <translation>%1 a envoyé une réponse vide.</translation>
    </message>
    <message>
        <source>The model’s reply was cut off at its length limit.</source>
        <comment>model_cut_off</comment>
        <translation>La réponse du modèle a été coupée à sa limite de longueur.</translation>
    </message>
    <message>
        <source>The line does not have %1 in figures</source>
        <comment>amount_not_in_line</comment>
        <translation>La ligne ne contient pas %1 en chiffres</translation>
    </message>
    <message>
        <source>The line also has %1, which is in no payment that the agent read</source>
        <comment>figures_not_read</comment>
        <translation>La ligne contient aussi %1, qui ne figure dans aucun paiement lu par l’agent</translation>
    </message>
    <message>
        <source>%1 wants an API key, and none is set for it (HTTP %2).</source>
        <comment>model_no_key</comment>
        <translation>%1 demande une clé d’API, et aucune n’est définie pour lui (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 held it: %2</source>
        <comment>officers_hold</comment>
        <translation>%1 l’a bloqué&#xa0;: %2</translation>
    </message>
    <message>
        <source>A bank takes no transfer of nothing</source>
        <comment>transfer_of_nothing</comment>
        <translation>Une banque n’accepte pas un virement de zéro</translation>
    </message>
    <message>
        <source>The transfer names no account</source>
        <comment>transfer_without_account</comment>
        <translation>Le virement n’indique aucun compte</translation>
    </message>
    <message>
        <source>Its %1 has %2 characters, and the bank takes %3</source>
        <comment>field_too_long</comment>
        <translation>Son champ %1 a %2 caractères, et la banque en accepte %3</translation>
    </message>
    <message>
        <source>The bank does not take “%1” as its %2</source>
        <comment>field_malformed</comment>
        <translation>La banque n’accepte pas «&#xa0;%1&#xa0;» comme %2</translation>
    </message>
    <message>
        <source>A QR-IBAN takes only payments with a valid QR reference</source>
        <comment>qr_iban_alone</comment>
        <translation>Un QR-IBAN n’accepte que les paiements munis d’une référence QR valide</translation>
    </message>
    <message>
        <source>A QR reference goes only with a QR-IBAN</source>
        <comment>qr_reference_alone</comment>
        <translation>Une référence QR ne vaut qu’avec un QR-IBAN</translation>
    </message>
    <message>
        <source>SEPA carries only euros, and this transfer is in %1</source>
        <comment>sepa_not_in_euros</comment>
        <translation>SEPA ne transmet que des euros, et ce virement est en %1</translation>
    </message>
    <message>
        <source>The amount is more than SEPA carries</source>
        <comment>sepa_too_large</comment>
        <translation>Le montant dépasse ce que SEPA permet</translation>
    </message>
    <message>
        <source>A SEPA transfer needs an IBAN</source>
        <comment>sepa_without_iban</comment>
        <translation>Un virement SEPA exige un IBAN</translation>
    </message>
    <message>
        <source>“%1” is no bank code</source>
        <comment>no_bank_code</comment>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code bancaire</translation>
    </message>
    <message>
        <source>“%1” is not a sort code and an account number</source>
        <comment>no_bacs_account</comment>
        <translation>«&#xa0;%1&#xa0;» n’est pas un sort code suivi d’un numéro de compte</translation>
    </message>
    <message>
        <source>The file has the bank take its total from account %1 of “%2”, which may not be the payer&apos;s own</source>
        <comment>doubtful_offset</comment>
        <translation>Le fichier fait prélever son total sur le compte %1 de «&#xa0;%2&#xa0;», qui n’est peut-être pas celui du payeur</translation>
    </message>
    <message>
        <source>A letter of several bytes makes its record too long for the bank</source>
        <comment>overlong_record</comment>
        <translation>Une lettre de plusieurs octets rend son enregistrement trop long pour la banque</translation>
    </message>
    <message>
        <source>It is not clear what the column “%1” holds</source>
        <comment>unclear_column</comment>
        <translation>Le contenu de la colonne «&#xa0;%1&#xa0;» n’est pas clair</translation>
    </message>
    <message>
        <source>The column “%1” holds dates, so the amounts were taken from “%2”</source>
        <comment>header_out_of_place</comment>
        <translation>La colonne «&#xa0;%1&#xa0;» contient des dates, les montants ont donc été pris dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the account “%1”</source>
        <comment>rounded_account</comment>
        <translation>Un tableur a arrondi le compte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” should have %2 digits: a spreadsheet may have dropped its leading zero</source>
        <comment>lost_leading_zero</comment>
        <translation>«&#xa0;%1&#xa0;» devrait avoir %2 chiffres&#xa0;: un tableur a peut-être supprimé son zéro initial</translation>
    </message>
    <message>
        <source>The row&apos;s bars do not fit those of the header.</source>
        <comment>bars_out_of_place</comment>
        <translation>Les barres de la ligne ne correspondent pas à celles de l’en-tête.</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, and this payment goes to %3</source>
        <comment>invoice_other_account</comment>
        <translation>La facture %1 demande un paiement sur %2, et ce paiement va sur %3</translation>
    </message>
    <message>
        <source>The page of invoice %1 does not show the account %2, which only its XML or QR code names</source>
        <comment>invoice_account_not_on_page</comment>
        <translation>La page de la facture %1 ne montre pas le compte %2, que seul son XML ou son code QR indique</translation>
    </message>
    <message>
        <source>Two documents of invoice %1 name different accounts: %2 and %3</source>
        <comment>invoice_copies_differ</comment>
        <translation>Deux documents de la facture %1 indiquent des comptes différents&#xa0;: %2 et %3</translation>
    </message>
    <message>
        <source>Invoice %1 disagrees with itself: %2</source>
        <comment>invoice_disagrees</comment>
        <translation>La facture %1 se contredit&#xa0;: %2</translation>
    </message>
    <message>
        <source>Invoice %1 is in %2, and this payment is in %3</source>
        <comment>invoice_other_currency</comment>
        <translation>La facture %1 est en %2, et ce paiement en %3</translation>
    </message>
    <message>
        <source>The seller collects invoice %1 by direct debit or from a card, so a transfer would pay it twice</source>
        <comment>invoice_collected</comment>
        <translation>Le vendeur encaisse la facture %1 par prélèvement ou par carte&#xa0;; un virement la paierait deux fois</translation>
    </message>
    <message>
        <source>Invoice %1 says that it is paid already</source>
        <comment>invoice_says_paid</comment>
        <translation>La facture %1 indique qu’elle est déjà payée</translation>
    </message>
    <message>
        <source>Invoice %1 is to be paid to %2, so paying %3 does not settle it</source>
        <comment>invoice_of_factor</comment>
        <translation>La facture %1 est à payer à %2&#xa0;; payer %3 ne la règle pas</translation>
    </message>
    <message>
        <source>%1 is a credit note, so nothing is to be paid on it</source>
        <comment>invoice_is_credit</comment>
        <translation>%1 est un avoir, il n’y a rien à payer</translation>
    </message>
    <message>
        <source>The credit note %1 is named, but not deducted: %2 is payable, and this payment is %3</source>
        <comment>invoice_credit_not_deducted</comment>
        <translation>L’avoir %1 est cité, mais non déduit&#xa0;: %2 est à payer, et ce paiement est de %3</translation>
    </message>
    <message>
        <source>Invoice %1 is settled already</source>
        <comment>invoice_settled</comment>
        <translation>La facture %1 est déjà réglée</translation>
    </message>
    <message>
        <source>Of invoice %1 only %2 is left to pay, and this payment is %3</source>
        <comment>invoice_less_left</comment>
        <translation>Il ne reste que %2 à payer sur la facture %1, et ce paiement est de %3</translation>
    </message>
    <message>
        <source>Invoice %1 asks for %2, and this payment is %3</source>
        <comment>invoice_asks_less</comment>
        <translation>La facture %1 demande %2, et ce paiement est de %3</translation>
    </message>
    <message>
        <source>The total of invoice %1 could not be read, and its page does not show %2 as one</source>
        <comment>invoice_sum_not_shown</comment>
        <translation>Le total de la facture %1 n’a pas pu être lu, et sa page ne montre pas %2 comme total</translation>
    </message>
    <message>
        <source>Invoice %1 seems to deduct something from its total, and what is due could not be read</source>
        <comment>invoice_due_not_read</comment>
        <translation>La facture %1 semble déduire quelque chose de son total, et le montant dû n’a pas pu être lu</translation>
    </message>
    <message>
        <source>The credit note %1 gives back %2 of invoice %3, and has not been deducted</source>
        <comment>invoice_has_credit</comment>
        <translation>L’avoir %1 rend %2 de la facture %3, et n’a pas été déduit</translation>
    </message>
    <message>
        <source>A later document has raised invoice %1 from %2 to %3</source>
        <comment>invoice_raised</comment>
        <translation>Un document ultérieur a porté la facture %1 de %2 à %3</translation>
    </message>
    <message>
        <source>No invoice is loaded for this payment, and the policy requires one from %1</source>
        <comment>invoice_missing</comment>
        <translation>Aucune facture n’est chargée pour ce paiement, et la politique en exige une à partir de %1</translation>
    </message>
    <message>
        <source>Invoice %1, which has this very sum, is from %2 and not from %3</source>
        <comment>invoice_other_payee</comment>
        <translation>La facture %1, qui a ce même montant, vient de %2 et non de %3</translation>
    </message>
    <message>
        <source>Its sum could not be checked in full, since this invoice is not loaded: %1</source>
        <comment>invoice_partly_missing</comment>
        <translation>Son montant n’a pas pu être entièrement contrôlé, car cette facture n’est pas chargée&#xa0;: %1</translation>
    </message>
    <message>
        <source>its page says %1, and its XML %2</source>
        <comment>page_against_xml</comment>
        <translation>sa page indique %1, et son XML %2</translation>
    </message>
    <message>
        <source>its page says %1, and its QR code %2</source>
        <comment>page_against_code</comment>
        <translation>sa page indique %1, et son code QR %2</translation>
    </message>
    <message>
        <source>its XML says %1, which its page does not show</source>
        <comment>xml_not_on_page</comment>
        <translation>son XML indique %1, que sa page ne montre pas</translation>
    </message>
    <message>
        <source>its page calls it a credit note, and its XML an invoice</source>
        <comment>page_is_credit</comment>
        <translation>sa page en fait un avoir, et son XML une facture</translation>
    </message>
    <message>
        <source>the account number is wrong</source>
        <comment>bank_reason_ac01</comment>
        <translation>le numéro de compte est erroné</translation>
    </message>
    <message>
        <source>the account is closed</source>
        <comment>bank_reason_ac04</comment>
        <translation>le compte est clôturé</translation>
    </message>
    <message>
        <source>the account is blocked</source>
        <comment>bank_reason_ac06</comment>
        <translation>le compte est bloqué</translation>
    </message>
    <message>
        <source>the payee’s bank has no such account</source>
        <comment>bank_reason_be06</comment>
        <translation>la banque du bénéficiaire ne connaît pas ce compte</translation>
    </message>
    <message>
        <source>the account cannot take such a payment</source>
        <comment>bank_reason_ag01</comment>
        <translation>le compte ne peut pas recevoir un tel paiement</translation>
    </message>
    <message>
        <source>the paying account lacks the funds</source>
        <comment>bank_reason_am04</comment>
        <translation>le compte payeur n’est pas provisionné</translation>
    </message>
    <message>
        <source>the amount is not allowed</source>
        <comment>bank_reason_am01</comment>
        <translation>le montant n’est pas autorisé</translation>
    </message>
    <message>
        <source>the currency is not allowed</source>
        <comment>bank_reason_am03</comment>
        <translation>la devise n’est pas autorisée</translation>
    </message>
    <message>
        <source>the file’s count or sum is wrong</source>
        <comment>bank_reason_am10</comment>
        <translation>le nombre ou la somme du fichier est erroné</translation>
    </message>
    <message>
        <source>the bank has had it before</source>
        <comment>bank_reason_am05</comment>
        <translation>la banque l’a déjà reçu</translation>
    </message>
    <message>
        <source>the name does not fit the account</source>
        <comment>bank_reason_be01</comment>
        <translation>le nom ne correspond pas au compte</translation>
    </message>
    <message>
        <source>the payee’s name or address is missing</source>
        <comment>bank_reason_be04</comment>
        <translation>le nom ou l’adresse du bénéficiaire manque</translation>
    </message>
    <message>
        <source>the payee’s bank is wrong or cannot be reached</source>
        <comment>bank_reason_rc01</comment>
        <translation>la banque du bénéficiaire est erronée ou injoignable</translation>
    </message>
    <message>
        <source>the execution date is not allowed</source>
        <comment>bank_reason_dt01</comment>
        <translation>la date d’exécution n’est pas autorisée</translation>
    </message>
    <message>
        <source>it came after the cut-off time</source>
        <comment>bank_reason_tm01</comment>
        <translation>il est arrivé après l’heure limite</translation>
    </message>
    <message>
        <source>the file or the transfer is malformed</source>
        <comment>bank_reason_ff01</comment>
        <translation>le fichier ou le virement est mal formé</translation>
    </message>
    <message>
        <source>the account holder has died</source>
        <comment>bank_reason_md07</comment>
        <translation>le titulaire du compte est décédé</translation>
    </message>
    <message>
        <source>the payee refused it</source>
        <comment>bank_reason_ms02</comment>
        <translation>le bénéficiaire l’a refusé</translation>
    </message>
    <message>
        <source>the bank gives no reason</source>
        <comment>bank_reason_ms03</comment>
        <translation>la banque ne donne pas de motif</translation>
    </message>
    <message>
        <source>it was recalled</source>
        <comment>bank_reason_focr</comment>
        <translation>il a été rappelé</translation>
    </message>
    <message>
        <source>fraud is suspected</source>
        <comment>bank_reason_frad</comment>
        <translation>une fraude est soupçonnée</translation>
    </message>
    <message>
        <source>a regulation stands against it</source>
        <comment>bank_reason_rr01</comment>
        <translation>une réglementation s’y oppose</translation>
    </message>
    <message>
        <source>it was not authorised at the bank</source>
        <comment>bank_reason_ds04</comment>
        <translation>il n’a pas été autorisé à la banque</translation>
    </message>
    <message>
        <source>the account number should be another</source>
        <comment>bank_reason_c01</comment>
        <translation>le numéro de compte devra être différent</translation>
    </message>
    <message>
        <source>the routing number should be another</source>
        <comment>bank_reason_c02</comment>
        <translation>le code banque devra être différent</translation>
    </message>
    <message>
        <source>the account’s details should be others</source>
        <comment>bank_reason_c03</comment>
        <translation>les coordonnées du compte devront être différentes</translation>
    </message>
    <message>
        <source>the type of account should be another</source>
        <comment>bank_reason_c05</comment>
        <translation>le type de compte devra être différent</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>with_remark</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the bank’s code is %1</source>
        <comment>bank_reason_unknown</comment>
        <translation>le code de la banque est %1</translation>
    </message>
    <message>
        <source>%1. The bank writes: %2</source>
        <comment>bank_writes</comment>
        <translation>%1. La banque écrit&#xa0;: %2</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name fits the account</source>
        <comment>name_fits</comment>
        <translation>Selon la banque, le nom du bénéficiaire correspond au compte</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name only nearly fits the account</source>
        <comment>name_nearly_fits</comment>
        <translation>Selon la banque, le nom du bénéficiaire ne correspond qu’à peu près au compte</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name does not fit the account</source>
        <comment>name_does_not_fit</comment>
        <translation>Selon la banque, le nom du bénéficiaire ne correspond pas au compte</translation>
    </message>
    <message>
        <source>The bank could not check the payee’s name</source>
        <comment>name_not_checked</comment>
        <translation>La banque n’a pas pu vérifier le nom du bénéficiaire</translation>
    </message>
    <message>
        <source>the invoice (not among those loaded)</source>
        <comment>not_checked_invoice</comment>
        <translation>la facture (absente de celles chargées)</translation>
    </message>
    <message>
        <source>checked against new invoices</source>
        <comment>rechecked_with_invoices</comment>
        <translation>contrôlé avec de nouvelles factures</translation>
    </message>
    <message>
        <source>matched by hand with import %1: %2</source>
        <comment>matched_by_hand</comment>
        <translation>rapproché à la main de l’import %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it may be paid again</source>
        <comment>may_be_paid_again</comment>
        <translation>il peut être payé à nouveau</translation>
    </message>
    <message>
        <source>it had been withdrawn</source>
        <comment>line_was_withdrawn</comment>
        <translation>il avait été retiré</translation>
    </message>
    <message>
        <source>the bank had turned it down</source>
        <comment>line_was_turned_down</comment>
        <translation>la banque l’avait rejeté</translation>
    </message>
    <message>
        <source>it was still held</source>
        <comment>line_was_held</comment>
        <translation>il était encore bloqué</translation>
    </message>
    <message>
        <source>it had been rejected</source>
        <comment>line_was_rejected</comment>
        <translation>il avait été rejeté</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3, to the account %4</source>
        <comment>alarm_other_account</comment>
        <translation>Payé&#xa0;: %1. Approuvé&#xa0;: %2 à %3, sur le compte %4</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3</source>
        <comment>alarm_other_amount</comment>
        <translation>Payé&#xa0;: %1. Approuvé&#xa0;: %2 à %3</translation>
    </message>
    <message>
        <source>Paid: %1. The bank had made this payment already</source>
        <comment>alarm_paid_twice</comment>
        <translation>Payé&#xa0;: %1. La banque avait déjà exécuté ce paiement</translation>
    </message>
    <message>
        <source>Paid: %1, although %2</source>
        <comment>alarm_without_approval</comment>
        <translation>Payé&#xa0;: %1, et pourtant %2</translation>
    </message>
    <message>
        <source>Paid: %1. The statement does not show for certain which payment this is</source>
        <comment>alarm_entry_to_match</comment>
        <translation>Payé&#xa0;: %1. Le relevé ne montre pas avec certitude de quel paiement il s’agit</translation>
    </message>
    <message>
        <source>%1 came in on %2 (%3). It may be a payment that came back</source>
        <comment>alarm_return_to_match</comment>
        <translation>%1 est entré le %2 (%3). C’est peut-être un paiement retourné</translation>
    </message>
    <message>
        <source>Released: %1. No statement shows it. Ask the bank before you pay it again</source>
        <comment>alarm_not_booked</comment>
        <translation>Émis&#xa0;: %1. Aucun relevé ne le montre. Interrogez la banque avant de payer à nouveau</translation>
    </message>
    <message>
        <source>Paid: %1. It was in no run that was reviewed here</source>
        <comment>alarm_never_reviewed</comment>
        <translation>Payé&#xa0;: %1. Il ne figurait dans aucun lot examiné ici</translation>
    </message>
    <message>
        <source>%1 to %2 on %3</source>
        <comment>entry_in_words</comment>
        <translation>%1 à %2 le %3</translation>
    </message>
    <message>
        <source>%1 to %2 on %3, to the account %4</source>
        <comment>entry_with_account</comment>
        <translation>%1 à %2 le %3, sur le compte %4</translation>
    </message>
    <message>
        <source>import %1 shows what became of it</source>
        <comment>closed_by_import</comment>
        <translation>l’import %1 montre ce qu’il est devenu</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2, and part of it went to the account %3, which that release does not have</source>
        <comment>alarm_account_in_sum</comment>
        <translation>La banque a comptabilisé %1 pour l’émission %2, dont une partie sur le compte %3, absent de cette émission</translation>
    </message>
    <message>
        <source>Paid: %1. That is the sum of release %2, which the bank had booked already</source>
        <comment>alarm_release_twice</comment>
        <translation>Payé&#xa0;: %1. C’est la somme de l’émission %2, que la banque avait déjà comptabilisée</translation>
    </message>
    <message>
        <source>%1, within one sum of %2</source>
        <comment>shown_within_sum</comment>
        <translation>%1, dans une somme de %2</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2 on %3. Released: %4</source>
        <comment>alarm_other_sum</comment>
        <translation>La banque a comptabilisé %1 pour l’émission %2 le %3. Émis&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two_clauses</comment>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>The bank has turned down the transfer “%1”: %2. But a statement has already shown it as paid, so ask the bank which is right</source>
        <comment>alarm_rejected_after_booking</comment>
        <translation>La banque a rejeté le virement «&#xa0;%1&#xa0;»&#xa0;: %2. Mais un relevé le montre déjà payé&#xa0;; demandez à la banque ce qu’il en est</translation>
    </message>
    <message>
        <source>The bank has turned down or returned the transfer “%1”: %2. It is not certain which payment that is, or that it is unpaid</source>
        <comment>alarm_status_to_match</comment>
        <translation>La banque a rejeté ou retourné le virement «&#xa0;%1&#xa0;»&#xa0;: %2. On ne sait pas avec certitude de quel paiement il s’agit, ni s’il est impayé</translation>
    </message>
    <message>
        <source>a second copy was turned down, since %1. The first may well be paid</source>
        <comment>second_copy</comment>
        <translation>une seconde copie a été rejetée, car %1. La première peut très bien être payée</translation>
    </message>
    <message>
        <source>it was paid, but next time %1</source>
        <comment>notice_of_change</comment>
        <translation>il a été payé, mais la prochaine fois %1</translation>
    </message>
    <message>
        <source>import %1 says that it is settled</source>
        <comment>settled_by_import</comment>
        <translation>selon l’import %1, il est exécuté</translation>
    </message>
    <message>
        <source>import %1 says so</source>
        <comment>said_by_import</comment>
        <translation>selon l’import %1</translation>
    </message>
    <message>
        <source>Free the payments that the bank turned down or returned, according to %1</source>
        <comment>proposal_returns</comment>
        <translation>Libérer les paiements que la banque a rejetés ou retournés, selon %1</translation>
    </message>
    <message>
        <source>Paying %1 to %2 again would be no duplicate</source>
        <comment>proposal_frees_payment</comment>
        <translation>Payer à nouveau %1 à %2 ne serait pas un doublon</translation>
    </message>
    <message>
        <source>auditor</source>
        <comment>role_auditor</comment>
        <translation>auditeur</translation>
    </message>
    <message>
        <source>preparer</source>
        <comment>role_preparer</comment>
        <translation>préparateur</translation>
    </message>
    <message>
        <source>approver</source>
        <comment>role_approver</comment>
        <translation>approbateur</translation>
    </message>
    <message>
        <source>admin</source>
        <comment>role_admin</comment>
        <translation>administrateur</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <comment>role_up_to</comment>
        <translation>%1, jusqu’à %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <comment>role_until</comment>
        <translation>%1, jusqu’au %2</translation>
    </message>
    <message>
        <source>Give %1 the role of %2</source>
        <comment>proposal_member</comment>
        <translation>Donner à %1 le rôle&#xa0;: %2</translation>
    </message>
    <message>
        <source>Their role so far: %1</source>
        <comment>proposal_role_so_far</comment>
        <translation>Son rôle jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 would be an admin, and anyone else could only read</source>
        <comment>proposal_first_admin</comment>
        <translation>%1 serait administrateur, et les autres ne pourraient que lire</translation>
    </message>
    <message>
        <source>Retire the key of %1 as lost</source>
        <comment>proposal_lost_key</comment>
        <translation>Retirer la clé de %1 comme perdue</translation>
    </message>
    <message>
        <source>The next key under that name would be believed, so ask them first</source>
        <comment>proposal_next_key</comment>
        <translation>La prochaine clé à ce nom serait crue&#xa0;: demandez d’abord à cette personne</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt; %1 was paid to another on %2</source>
        <comment>account_paid_in_doubt</comment>
        <translation>De l’argent est allé sur ce compte, mais ce paiement est douteux&#xa0;; %1 a été payé sur un autre le %2</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_in_doubt_rejected_before</comment>
        <translation>De l’argent est allé sur ce compte, mais ce paiement est douteux, et %1 a rejeté %2 à %3 le %4 qui devaient y aller&#xa0;: %5</translation>
    </message>
    <message>
        <source>%1 has had only payments that are in doubt</source>
        <comment>vendor_paid_in_doubt</comment>
        <translation>%1 n’a reçu que des paiements douteux</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, on which the vendor master has a block</source>
        <comment>look_alike_of_blocked</comment>
        <translation>%1 pourrait passer pour %2, que le fichier fournisseurs interdit</translation>
    </message>
    <message>
        <source>The memo names the account %1, which is not trusted for %2</source>
        <comment>memo_account</comment>
        <translation>Le libellé cite le compte %1, qui n’est pas considéré comme sûr pour %2</translation>
    </message>
    <message>
        <source>it looks like a reminder for that invoice</source>
        <comment>pair_asked_again_with_fee</comment>
        <translation>cela ressemble à une relance de cette facture</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and names the account %2</source>
        <comment>unread_account</comment>
        <translation>La colonne «&#xa0;%1&#xa0;» n’est pas lue et cite le compte %2</translation>
    </message>
    <message>
        <source>The line names no account, and the vendor master has changed that of %1 to %2, which needs a call-back</source>
        <comment>account_changed_in_master</comment>
        <translation>La ligne ne cite aucun compte, et le fichier fournisseurs a remplacé celui de %1 par %2, qui exige un contre-appel</translation>
    </message>
    <message>
        <source>%1 is paid on behalf of %2, which has another account</source>
        <comment>paid_on_behalf</comment>
        <translation>%1 est payé pour le compte de %2, qui a un autre compte</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, which is not trusted for %3</source>
        <comment>invoice_untrusted_account</comment>
        <translation>La facture %1 demande un paiement sur %2, qui n’est pas considéré comme sûr pour %3</translation>
    </message>
    <message>
        <source>The memo “%1” says that this is not to be paid</source>
        <comment>memo_not_to_pay</comment>
        <translation>Le libellé «&#xa0;%1&#xa0;» indique de ne pas payer</translation>
    </message>
    <message>
        <source>The memo “%1” gives bank details, which could not be checked</source>
        <comment>memo_bank_details</comment>
        <translation>Le libellé «&#xa0;%1&#xa0;» donne des coordonnées bancaires qui n’ont pas pu être vérifiées</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and says “%2”</source>
        <comment>unread_warning</comment>
        <translation>La colonne «&#xa0;%1&#xa0;» n’est pas lue et indique «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>countersign::Tr</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Opération annulée. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>A list may have at most %1 names.</source>
        <translation>Une liste peut contenir au plus %1 noms.</translation>
    </message>
    <message>
        <source>Line %1 of the list cannot be read: %2</source>
        <translation>La ligne %1 de la liste est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>La liste ne contient aucun nom.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Un nom peut compter au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The amounts add up to more than can be counted exactly.</source>
        <translation>La somme des montants est trop élevée pour être calculée exactement.</translation>
    </message>
    <message>
        <source>The payments have no dates.</source>
        <translation>Les paiements n’ont pas de date.</translation>
    </message>
    <message>
        <source>“%1” says that the amounts are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>«&#xa0;%1&#xa0;» indique que les montants sont en milliers, en millions ou en centimes. Enregistrez-les en unités de la devise.</translation>
    </message>
    <message>
        <source>Amounts that name no currency are read as %1, because of “%2”.</source>
        <translation>Les montants sans devise sont lus en %1, en raison de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The file holds no payments.</source>
        <translation>Le fichier ne contient aucun paiement.</translation>
    </message>
    <message>
        <source>The statement&apos;s entries do not lead from its opening balance, %1, to its closing balance, %2.</source>
        <translation>Les écritures du relevé ne mènent pas de son solde d’ouverture, %1, à son solde de clôture, %2.</translation>
    </message>
    <message>
        <source>Not yet booked</source>
        <translation>Pas encore comptabilisé</translation>
    </message>
    <message>
        <source>Some entries, such as fees and batch bookings, name no payee. Their vendor is “Unknown”.</source>
        <translation>Certaines écritures, comme les frais et les écritures globales, ne désignent aucun bénéficiaire. Leur fournisseur est «&#xa0;Unknown&#xa0;» (inconnu).</translation>
    </message>
    <message>
        <source>The file&apos;s own control figures disagree with its rows: line %1 gives the %2 as %3, but it is %4.</source>
        <translation>Les totaux de contrôle du fichier ne concordent pas avec ses lignes&#xa0;: pour «&#xa0;%2&#xa0;», la ligne %1 indique %3 au lieu de %4.</translation>
    </message>
    <message>
        <source>count (%1)</source>
        <translation>nombre (%1)</translation>
    </message>
    <message>
        <source>sum (%1)</source>
        <translation>somme (%1)</translation>
    </message>
    <message>
        <source>count of entries and addenda</source>
        <translation>nombre d’écritures et d’addenda</translation>
    </message>
    <message>
        <source>entry hash</source>
        <translation>somme de contrôle des écritures</translation>
    </message>
    <message>
        <source>total of debits in cents</source>
        <translation>total des débits en cents</translation>
    </message>
    <message>
        <source>total of credits in cents</source>
        <translation>total des crédits en cents</translation>
    </message>
    <message>
        <source>count of batches</source>
        <translation>nombre de lots</translation>
    </message>
    <message>
        <source>The payment on line %1 stands outside any &lt;PmtInf&gt;.</source>
        <translation>Le paiement de la ligne %1 ne figure dans aucun &lt;PmtInf&gt;.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook.</source>
        <translation>Le fichier n’est ni du texte ni un classeur.</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation>Le JSON n’est pas valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The JSON is not valid: more follows after its end.</source>
        <translation>Le JSON n’est pas valide&#xa0;: des données suivent sa fin.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation>Le fichier dépasse la limite de %1 octets.</translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 bytes.</source>
        <translation>Une fois décompressé, le classeur dépasse la limite de %1 octets.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation>Le fichier dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>Le texte dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>More than the limit of %1 rows cannot be read as payments.</source>
        <translation>Le nombre de lignes illisibles comme paiements dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>Le tableau dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation>Le fichier dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 bytes.</source>
        <translation>Une valeur dépasse la limite de %1 octets.</translation>
    </message>
    <message>
        <source>A row or value is longer than the limit of %1 bytes. A closing quote may be missing.</source>
        <translation>Une ligne ou une valeur dépasse la limite de %1 octets. Il manque peut-être un guillemet fermant.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Le fichier dépasse la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 sheets or lists.</source>
        <translation>Le fichier dépasse la limite de %1 feuilles ou listes.</translation>
    </message>
    <message>
        <source>One entry has more than the limit of %1 XML elements.</source>
        <translation>Une écriture dépasse la limite de %1 éléments XML.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook, or is not in %1.</source>
        <translation>Le fichier n’est ni du texte ni un classeur, ou n’est pas en %1.</translation>
    </message>
    <message>
        <source>Some characters are not valid %1, and are shown as “�”.</source>
        <translation>Certains caractères ne sont pas valides en %1 et sont affichés sous la forme «&#xa0;�&#xa0;».</translation>
    </message>
    <message>
        <source>A PDF cannot be read exactly. Export the payments as CSV or XLSX.</source>
        <translation>Un PDF ne peut pas être lu avec exactitude. Exportez les paiements au format CSV ou XLSX.</translation>
    </message>
    <message>
        <source>The file is compressed with gzip. Unpack it first.</source>
        <translation>Le fichier est compressé avec gzip. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <translation>%1 Utilisez %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>The file has no sheets, so the choice of “%1” is not used.</source>
        <translation>Le fichier n’a pas de feuilles&#xa0;: le choix de «&#xa0;%1&#xa0;» est donc ignoré.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation>la colonne %1 (%2)</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>La ligne %1 ouvre un guillemet qui n’est jamais refermé.</translation>
    </message>
    <message>
        <source>The table has no column “%1” for the %2. It has %3 columns.</source>
        <translation>Le tableau n’a pas de colonne «&#xa0;%1&#xa0;» pour le champ %2. Il compte %3 colonnes.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the amount.</source>
        <translation>La colonne du montant n’a pas pu être déterminée.</translation>
    </message>
    <message>
        <source>The amounts are taken from %1, not from %2.</source>
        <translation>Les montants sont tirés de %1, et non de %2.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the payment date.</source>
        <translation>La colonne de la date de paiement n’a pas pu être déterminée.</translation>
    </message>
    <message>
        <source>The table has no payment date, so the date in %1 stands for it.</source>
        <translation>Le tableau n’a pas de date de paiement&#xa0;: la date de %1 en tient lieu.</translation>
    </message>
    <message>
        <source>The table names no payee, so the text in %1 stands for it.</source>
        <translation>Le tableau ne désigne aucun bénéficiaire&#xa0;: le texte de %1 en tient lieu.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the vendor.</source>
        <translation>La colonne du fournisseur n’a pas pu être déterminée.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could hold the %3.</source>
        <translation>Le champ %3 peut se trouver dans %1 comme dans %2.</translation>
    </message>
    <message>
        <source>The cells of %1 do not hold the %2 that its name promises.</source>
        <translation>Les cellules de %1 ne contiennent pas le champ %2 qu’annonce son nom.</translation>
    </message>
    <message>
        <source>The %1 is taken from %2, by its content.</source>
        <translation>Le champ %1 est tiré de %2, d’après son contenu.</translation>
    </message>
    <message>
        <source>The table has no header. %1</source>
        <translation>Le tableau n’a pas d’en-tête. %1</translation>
    </message>
    <message>
        <source>The amounts in %1 are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>Les montants de %1 sont en milliers, en millions ou en centimes. Enregistrez-les en unités de la devise.</translation>
    </message>
    <message>
        <source>“%1” is read as the decimal mark, as in the last file with this header.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme séparateur décimal, comme dans le dernier fichier ayant cet en-tête.</translation>
    </message>
    <message>
        <source>The amounts mix decimal marks: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Les montants mélangent les séparateurs décimaux&#xa0;: «&#xa0;%1&#xa0;» à la ligne %2 et «&#xa0;%3&#xa0;» à la ligne %4.</translation>
    </message>
    <message>
        <source>The amount “%1” on line %2 could have a decimal mark or a thousands separator.</source>
        <translation>Le montant «&#xa0;%1&#xa0;» de la ligne %2 peut contenir un séparateur décimal ou un séparateur de milliers.</translation>
    </message>
    <message>
        <source>Decimal point: 1,234.50</source>
        <translation>Point décimal&#xa0;: 1,234.50</translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,50</source>
        <translation>Virgule décimale&#xa0;: 1.234,50</translation>
    </message>
    <message>
        <source>The dates mix orders: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Les dates mélangent plusieurs ordres&#xa0;: «&#xa0;%1&#xa0;» à la ligne %2 et «&#xa0;%3&#xa0;» à la ligne %4.</translation>
    </message>
    <message>
        <source>The date “%1” on line %2 can be read in more than one order of day, month and year.</source>
        <translation>La date «&#xa0;%1&#xa0;» de la ligne %2 peut se lire dans plusieurs ordres de jour, mois et année.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Année d’abord</translation>
    </message>
    <message>
        <source>Dates are read in the order %1, as in the last file with this header.</source>
        <translation>Les dates sont lues dans l’ordre %1, comme dans le dernier fichier ayant cet en-tête.</translation>
    </message>
    <message>
        <source>Outgoing amounts are read as %1, as in the last file with this header.</source>
        <translation>Les décaissements sont lus avec le signe «&#xa0;%1&#xa0;», comme dans le dernier fichier ayant cet en-tête.</translation>
    </message>
    <message>
        <source>%1 of %2 amounts are negative, so it is not clear which sign is money going out.</source>
        <translation>Montants négatifs&#xa0;: %1 sur %2. Le signe des décaissements est donc incertain.</translation>
    </message>
    <message>
        <source>Negative amounts are payments</source>
        <translation>Les montants négatifs sont des paiements</translation>
    </message>
    <message>
        <source>Positive amounts are payments</source>
        <translation>Les montants positifs sont des paiements</translation>
    </message>
    <message>
        <source>Blank row</source>
        <translation>Ligne vide</translation>
    </message>
    <message>
        <source>%1 blank rows</source>
        <translation>%1 lignes vides</translation>
    </message>
    <message>
        <source>Above the header</source>
        <translation>Au-dessus de l’en-tête</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>En-tête répété</translation>
    </message>
    <message>
        <source>Another header</source>
        <translation>Autre en-tête</translation>
    </message>
    <message>
        <source>The file&apos;s date “%1” is not used. Write it as YYYY-MM-DD.</source>
        <translation>La date du fichier, «&#xa0;%1&#xa0;», n’est pas utilisée. Écrivez-la sous la forme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>The file&apos;s currency “%1” is not an ISO 4217 code.</source>
        <translation>La devise du fichier, «&#xa0;%1&#xa0;», n’est pas un code ISO 4217.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”. It has: %2.</source>
        <translation>Le fichier n’a pas de feuille «&#xa0;%1&#xa0;». Il contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Several sheets or lists hold payments: %1.</source>
        <translation>Plusieurs feuilles ou listes contiennent des paiements&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file holds no table of payments.</source>
        <translation>Le fichier ne contient aucun tableau de paiements.</translation>
    </message>
    <message>
        <source>Only “%1” is read. “%2” may hold payments too.</source>
        <translation>La lecture se limite à «&#xa0;%1&#xa0;». «&#xa0;%2&#xa0;» contient peut-être aussi des paiements.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The file is damaged, protected by a password, or not an Excel workbook.</source>
        <translation>Le fichier est endommagé, est protégé par un mot de passe ou n’est pas un classeur Excel.</translation>
    </message>
    <message>
        <source>The workbook has more cell formats than a spreadsheet allows.</source>
        <translation>Le classeur a plus de formats de cellule qu’un tableur n’en permet.</translation>
    </message>
    <message>
        <source>The file is an office document, but not a workbook.</source>
        <translation>Le fichier est un document bureautique, mais pas un classeur.</translation>
    </message>
    <message>
        <source>The file is a zip archive or a spreadsheet, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.</source>
        <translation>Le fichier est une archive zip ou une feuille de calcul, mais pas un classeur XLSX. Décompressez-le, ou enregistrez-le au format XLSX ou CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged: cell %1 is out of order.</source>
        <translation>Le classeur est endommagé&#xa0;: la cellule %1 n’est pas à sa place.</translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell refers to a text that is not there.</source>
        <translation>Le classeur est endommagé&#xa0;: une cellule renvoie à un texte absent.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short: it cannot be unzipped.</source>
        <translation>Le classeur est endommagé ou tronqué&#xa0;: impossible de le décompresser.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be opened.</source>
        <translation>Le classeur est endommagé&#xa0;: impossible d’ouvrir sa partie %1.</translation>
    </message>
    <message>
        <source>The file is damaged: part of it cannot be unzipped.</source>
        <translation>Le fichier est endommagé&#xa0;: une partie ne peut pas être décompressée.</translation>
    </message>
    <message>
        <source>The XML is damaged on line %1: %2</source>
        <translation>Le XML est endommagé à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no batch %1.</source>
        <translation>Le lot %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>Le disque qui contient %1 est plein. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full, over its quota or failing. Nothing was changed.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: le disque est plein ou défaillant, ou son quota est dépassé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 is not a Countersign workspace.</source>
        <translation>%1 n’est pas un espace de travail Countersign.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged. Restore it from a backup.</source>
        <translation>L’espace de travail %1 est endommagé. Restaurez-le à partir d’une sauvegarde.</translation>
    </message>
    <message>
        <source>Another program keeps the workspace %1 locked.</source>
        <translation>Un autre programme verrouille l’espace de travail %1.</translation>
    </message>
    <message>
        <source>This account may not write to the workspace %1 or its folder.</source>
        <translation>Ce compte n’a pas le droit d’écrire dans l’espace de travail %1 ou dans son dossier.</translation>
    </message>
    <message>
        <source>Cannot open the workspace %1. Check that its folder exists, that this account may write there, and that the disk is not full.</source>
        <translation>Impossible d’ouvrir l’espace de travail %1. Vérifiez que son dossier existe, que ce compte peut y écrire et que le disque n’est pas plein.</translation>
    </message>
    <message>
        <source>The workspace %1 reports: %2.</source>
        <translation>L’espace de travail %1 signale&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation>L’import %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The stored file %1 is missing or was altered.</source>
        <translation>Le fichier enregistré %1 est manquant ou a été altéré.</translation>
    </message>
    <message>
        <source>The workspace %1 is from a newer version of Countersign (format %2; this version reads up to %3). Install the newer version to open it.</source>
        <translation>L’espace de travail %1 provient d’une version plus récente de Countersign (format %2&#xa0;; cette version lit jusqu’au format %3). Installez la version plus récente pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <translation>Impossible d’écrire %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>A stored payment was altered. Verify the workspace to see which.</source>
        <translation>Un paiement enregistré a été altéré. Vérifiez l’espace de travail pour savoir lequel.</translation>
    </message>
    <message>
        <source>There is no payment %1.</source>
        <translation>Le paiement %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Payment %1 is missing or was altered.</source>
        <translation>Le paiement %1 est manquant ou a été altéré.</translation>
    </message>
    <message>
        <source>Payment %1 does not have the %2 that its events add up to.</source>
        <translation>Le champ %2 du paiement %1 ne correspond pas à ce qui résulte de ses événements.</translation>
    </message>
    <message>
        <source>One of the payments %1 to %2 was altered since event %3 sealed them.</source>
        <translation>L’un des paiements %1 à %2 a été altéré depuis leur scellement par l’événement %3.</translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but the events account for %3.</source>
        <translation>La table %1 compte %2 lignes, mais les événements en justifient %3.</translation>
    </message>
    <message>
        <source>Row %1 of the table %2 is not what the events say.</source>
        <translation>La ligne %1 de la table %2 ne correspond pas aux événements.</translation>
    </message>
    <message>
        <source>Batch %1 has payments that no event brought in.</source>
        <translation>Le lot %1 contient des paiements qu’aucun événement n’a introduits.</translation>
    </message>
    <message>
        <source>The unreadable rows of event %1 were altered.</source>
        <translation>Les lignes illisibles de l’événement %1 ont été altérées.</translation>
    </message>
    <message>
        <source>Event %1 is missing from the chain.</source>
        <translation>L’événement %1 manque dans la chaîne.</translation>
    </message>
    <message>
        <source>Event %1 was altered or moved: its hash does not fit the chain.</source>
        <translation>L’événement %1 a été altéré ou déplacé&#xa0;: son empreinte ne concorde pas avec la chaîne.</translation>
    </message>
    <message>
        <source>What %1 sent is not a list of models. Check the base URL.</source>
        <translation>Ce que %1 a envoyé n’est pas une liste de modèles. Vérifiez l’URL de base.</translation>
    </message>
    <message>
        <source>The model answers, but did not fill a schema, so it cannot be relied on. %1</source>
        <translation>Le modèle répond, mais n’a pas rempli de schéma&#xa0;: il n’est donc pas fiable. %1</translation>
    </message>
    <message>
        <source>The model calls tools and fills a schema.</source>
        <translation>Le modèle appelle des outils et remplit un schéma.</translation>
    </message>
    <message>
        <source>The model fills a schema, but did not call the tool. It can be used, since every check runs whether or not the model asks for it.</source>
        <translation>Le modèle remplit un schéma, mais n’a pas appelé l’outil. Il reste utilisable, car chaque contrôle s’exécute, que le modèle le demande ou non.</translation>
    </message>
    <message>
        <source>The reference %1 points at nothing in this file.</source>
        <translation>La référence %1 ne renvoie à rien dans ce fichier.</translation>
    </message>
    <message>
        <source>The keyword %1 is not supported.</source>
        <translation>Le mot-clé %1 n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>Its references go round in a loop.</source>
        <translation>Ses références forment une boucle.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Ce n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>A keyword has a value of the wrong type.</source>
        <translation>Un mot-clé a une valeur de type incorrect.</translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation>Le schéma est inutilisable. %1</translation>
    </message>
    <message>
        <source>%1 is not a JSON type.</source>
        <translation>%1 n’est pas un type JSON.</translation>
    </message>
    <message>
        <source>The pattern %1 is malformed: %2.</source>
        <translation>L’expression régulière %1 est mal formée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>multipleOf must be above zero.</source>
        <translation>multipleOf doit être supérieur à zéro.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation>Doublon possible</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Plafond dépassé</translation>
    </message>
    <message>
        <source>Just under the limit</source>
        <translation>Juste sous le plafond</translation>
    </message>
    <message>
        <source>Vague memo</source>
        <translation>Libellé vague</translation>
    </message>
    <message>
        <source>New vendor</source>
        <translation>Nouveau fournisseur</translation>
    </message>
    <message>
        <source>Unusual amount</source>
        <translation>Montant inhabituel</translation>
    </message>
    <message>
        <source>Split payment</source>
        <translation>Paiement fractionné</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Compte modifié</translation>
    </message>
    <message>
        <source>Invalid account</source>
        <translation>Compte invalide</translation>
    </message>
    <message>
        <source>Sanctions match</source>
        <translation>Alerte sanctions</translation>
    </message>
    <message>
        <source>The agent objects</source>
        <translation>Objection de l’agent</translation>
    </message>
    <message>
        <source>Read by the agent</source>
        <translation>Lu par l’agent</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Non évalué</translation>
    </message>
    <message>
        <source>Needs a second person</source>
        <translation>Second valideur requis</translation>
    </message>
    <message>
        <source>Round amount</source>
        <translation>Montant rond</translation>
    </message>
    <message>
        <source>Weekend date</source>
        <translation>Date de week-end</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 doit être %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>an amount such as 10000 or 9999.50</source>
        <translation>un montant tel que 10000 ou 9999.50</translation>
    </message>
    <message>
        <source>%1 is not a currency code.</source>
        <translation>%1 n’est pas un code de devise.</translation>
    </message>
    <message>
        <source>Set %1 before %2.</source>
        <translation>Définissez %1 avant %2.</translation>
    </message>
    <message>
        <source>Name the vendor, as in “vendor_limit.Acme Corp=50000”.</source>
        <translation>Indiquez le fournisseur, comme dans «&#xa0;vendor_limit.Acme Corp=50000&#xa0;».</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>The policy has no setting named %1.</source>
        <translation>La politique n’a pas de paramètre nommé %1.</translation>
    </message>
    <message>
        <source>a currency code such as USD</source>
        <translation>un code de devise tel que USD</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Devise par défaut</translation>
    </message>
    <message>
        <source>Hold payments above</source>
        <translation>Bloquer au-delà de</translation>
    </message>
    <message>
        <source>Just under the limit, in %</source>
        <translation>Juste sous le plafond, en %</translation>
    </message>
    <message>
        <source>Four eyes above</source>
        <translation>Double validation au-delà de</translation>
    </message>
    <message>
        <source>Duplicate window, in days</source>
        <translation>Doublons&#xa0;: période en jours</translation>
    </message>
    <message>
        <source>Split window, in days</source>
        <translation>Fractionnement&#xa0;: période en jours</translation>
    </message>
    <message>
        <source>Repeats that make a habit</source>
        <translation>Répétitions valant habitude</translation>
    </message>
    <message>
        <source>Hold vague memos from</source>
        <translation>Bloquer les libellés vagues dès</translation>
    </message>
    <message>
        <source>Hold new vendors from</source>
        <translation>Bloquer les nouveaux fournisseurs dès</translation>
    </message>
    <message>
        <source>Hold unusual amounts from</source>
        <translation>Bloquer les montants inhabituels dès</translation>
    </message>
    <message>
        <source>Unusual: times the largest</source>
        <translation>Inhabituel&#xa0;: multiple du maximum</translation>
    </message>
    <message>
        <source>Unusual: payments needed</source>
        <translation>Inhabituel&#xa0;: paiements requis</translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation>Plafond pour %1</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejeté</translation>
    </message>
    <message>
        <source>Event %1 in the export was altered.</source>
        <translation>L’événement %1 de l’export a été altéré.</translation>
    </message>
    <message>
        <source>Payment %1 in the export does not have the status and reason that its events add up to.</source>
        <translation>Le paiement %1 de l’export n’a pas le statut et le motif qui résultent de ses événements.</translation>
    </message>
    <message>
        <source>The file is not a whole export in the format “full”.</source>
        <translation>Le fichier n’est pas un export entier au format «&#xa0;full&#xa0;».</translation>
    </message>
    <message>
        <source>The export is from a newer version of Countersign.</source>
        <translation>L’export provient d’une version plus récente de Countersign.</translation>
    </message>
    <message>
        <source>The export&apos;s head is not the hash of its last event.</source>
        <translation>La tête de chaîne de l’export n’est pas l’empreinte de son dernier événement.</translation>
    </message>
    <message>
        <source>The export&apos;s content was altered since event %1 sealed it.</source>
        <translation>Le contenu de l’export a été altéré depuis son scellement par l’événement %1.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Retourné</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Émis</translation>
    </message>
    <message>
        <source>Payment review: batch %1</source>
        <translation>Examen des paiements&#xa0;: lot %1</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Fichier source</translation>
    </message>
    <message>
        <source>SHA-256 of the source</source>
        <translation>SHA-256 de la source</translation>
    </message>
    <message>
        <source>Brought by</source>
        <translation>Déposé par</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Mode de contrôle</translation>
    </message>
    <message>
        <source>Four eyes: above the policy’s amount, whoever brought the batch could not approve.</source>
        <translation>Double validation&#xa0;: au-delà du montant fixé par la politique, la personne ayant déposé le lot ne pouvait pas approuver.</translation>
    </message>
    <message>
        <source>Single reviewer: whoever brought the batch could also approve its payments.</source>
        <translation>Validation simple&#xa0;: la personne ayant déposé le lot pouvait aussi en approuver les paiements.</translation>
    </message>
    <message>
        <source>Report made by</source>
        <translation>Rapport établi par</translation>
    </message>
    <message>
        <source>Head of the chain</source>
        <translation>Tête de la chaîne</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Événement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This batch was replaced by batch %1.</source>
        <translation>Ce lot a été remplacé par le lot %1.</translation>
    </message>
    <message>
        <source>This batch was withdrawn.</source>
        <translation>Ce lot a été retiré.</translation>
    </message>
    <message numerus="yes">
        <source>The review is not finished. Still held: %Ln payment(s).</source>
        <translation>
            <numerusform>L’examen n’est pas terminé. %Ln paiement reste bloqué.</numerusform>
            <numerusform>L’examen n’est pas terminé. %Ln paiements restent bloqués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neither checked nor approved: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Ni contrôlée ni approuvée&#xa0;: %Ln ligne illisible.</numerusform>
            <numerusform>Ni contrôlées ni approuvées&#xa0;: %Ln lignes illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces batch %1.</source>
        <translation>Il remplace le lot %1.</translation>
    </message>
    <message>
        <source>All payments</source>
        <translation>Tous les paiements</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Paiements</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Releases to the bank</source>
        <translation>Remises à la banque</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>Rien n’a été émis.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Horodatage</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Contrôleur</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 du fichier</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The checks stopped no payment.</source>
        <translation>Les contrôles n’ont intercepté aucun paiement.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Décidé par</translation>
    </message>
    <message>
        <source>%1, overruling</source>
        <translation>%1, après révision</translation>
    </message>
    <message>
        <source>Decisions by officers</source>
        <translation>Décisions des contrôleurs</translation>
    </message>
    <message>
        <source>No officer has decided a payment of this batch.</source>
        <translation>Aucun contrôleur n’a statué sur un paiement de ce lot.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Unreadable rows</source>
        <translation>Lignes illisibles</translation>
    </message>
    <message>
        <source>Every row could be read.</source>
        <translation>Toutes les lignes ont pu être lues.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>La politique</translation>
    </message>
    <message>
        <source>Changed after the review, to version %1, by %2 on %3:</source>
        <translation>Modifiée après l’examen (version %1) par %2 le %3&#xa0;:</translation>
    </message>
    <message>
        <source>At the review: version %1, set by %2 on %3.</source>
        <translation>Lors de l’examen&#xa0;: version %1, définie par %2 le %3.</translation>
    </message>
    <message>
        <source>At the review: the default policy.</source>
        <translation>Lors de l’examen&#xa0;: la politique par défaut.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Standing exceptions</source>
        <translation>Dérogations en vigueur</translation>
    </message>
    <message>
        <source>No finding was marked as expected when the checks ran.</source>
        <translation>Aucune alerte n’était marquée comme attendue lors des contrôles.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Expire le</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Listes de sanctions</translation>
    </message>
    <message>
        <source>No list was loaded when the checks ran.</source>
        <translation>Aucune liste n’était chargée lors des contrôles.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée le</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Ce lot ne contient aucun paiement lisible.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>A PDF needs fonts, which only a QGuiApplication loads.</source>
        <translation>Un PDF nécessite des polices, que seule une QGuiApplication charge.</translation>
    </message>
    <message>
        <source>A PDF needs a font, and this computer has none.</source>
        <translation>Un PDF nécessite une police, et cet ordinateur n’en a aucune.</translation>
    </message>
    <message>
        <source>Checking this report</source>
        <translation>Vérification de ce rapport</translation>
    </message>
    <message>
        <source>Countersign · batch %1 · %2 · head %3</source>
        <translation>Countersign · lot %1 · %2 · tête %3</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
    <message>
        <source>Cannot write the PDF.</source>
        <translation>Impossible d’écrire le PDF.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the characters, so the PDF gives their code points, such as &lt;U+682A&gt;. The Noto fonts have most scripts.</source>
        <translation>Certains caractères ne figurent dans aucune police de cet ordinateur&#xa0;: le PDF indique donc leur point de code, par exemple &lt;U+682A&gt;. Les polices Noto couvrent la plupart des écritures.</translation>
    </message>
    <message>
        <source>The payment to %1 on line %2 is not in the source file as it was approved.</source>
        <translation>Le paiement à %1, ligne %2, ne figure pas dans le fichier source tel qu’il a été approuvé.</translation>
    </message>
    <message>
        <source>The release file would not read back to exactly the approved payments.</source>
        <translation>Une fois relu, le fichier de remise ne redonnerait pas exactement les paiements approuvés.</translation>
    </message>
    <message>
        <source>There are no approved payments to release.</source>
        <translation>Il n’y a aucun paiement approuvé à émettre.</translation>
    </message>
    <message>
        <source>A statement records payments that were made, and cannot be released.</source>
        <translation>Un relevé consigne des paiements déjà effectués et ne peut pas être émis.</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>Impossible d’écrire le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The model did not finish, but no payment waits for it. %1</source>
        <translation>Le modèle n’a pas terminé, mais aucun paiement ne l’attend. %1</translation>
    </message>
    <message>
        <source>the policy</source>
        <translation>la politique</translation>
    </message>
    <message>
        <source>Payment %1 is already %2, by %3.</source>
        <translation>Le paiement %1 a déjà été %2 par %3.</translation>
    </message>
    <message>
        <source>Payment %1 is not held: it was %2 by %3. To change that, overrule it (--overrule).</source>
        <translation>Le paiement %1 n’est pas bloqué&#xa0;: il a été %2 par %3. Pour revenir dessus, révisez le verdict (--overrule).</translation>
    </message>
    <message>
        <source>The findings of payment %1 have changed. Look at it again.</source>
        <translation>Les alertes du paiement %1 ont changé. Réexaminez-le.</translation>
    </message>
    <message>
        <source>A payment is named twice.</source>
        <translation>Un paiement est désigné deux fois.</translation>
    </message>
    <message>
        <source>No payment of batch %1 is waiting for the model.</source>
        <translation>Aucun paiement du lot %1 n’attend le modèle.</translation>
    </message>
    <message>
        <source>Payment %1 was already returned or taken back.</source>
        <translation>Le paiement %1 a déjà été retourné ou retiré.</translation>
    </message>
    <message>
        <source>Payment %1 is %2, so it never went to the bank.</source>
        <translation>Le paiement %1 est %2&#xa0;: il n’a donc jamais été transmis à la banque.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn or replaced, so it has no summary. Its full record can be exported.</source>
        <translation>Le lot %1 a été retiré ou remplacé&#xa0;: il n’a donc pas de synthèse. Son dossier complet peut être exporté.</translation>
    </message>
    <message>
        <source>Batch %1 has no summary while payments are held (%2 left). Decide them first, or export the full record.</source>
        <translation>Le lot %1 n’a pas de synthèse tant que des paiements sont bloqués (il en reste %2). Traitez-les d’abord, ou exportez le dossier complet.</translation>
    </message>
    <message>
        <source>The summary of batch %1 does not agree with the ledger.</source>
        <translation>La synthèse du lot %1 ne concorde pas avec le registre.</translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation>Écriture de l’export</translation>
    </message>
    <message>
        <source>This export supersedes an earlier one: the batch has changed since.</source>
        <translation>Cet export annule et remplace un export antérieur&#xa0;: le lot a changé depuis.</translation>
    </message>
    <message>
        <source>The log was built from the ledger alone, because the summary agent failed: %1</source>
        <translation>Le journal a été établi à partir du seul registre, car l’agent de synthèse a échoué&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Storing %n payment(s)</source>
        <translation>
            <numerusform>Enregistrement de %n paiement</numerusform>
            <numerusform>Enregistrement de %n paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1 was already undone.</source>
        <translation>L’import %1 a déjà été annulé.</translation>
    </message>
    <message>
        <source>Looking for payments that were made twice</source>
        <translation>Recherche des paiements effectués en double</translation>
    </message>
    <message>
        <source>The history was cut short: the export saw %1 events, and the workspace has %2.</source>
        <translation>L’historique a été tronqué&#xa0;: l’export comptait %1 événements, et l’espace de travail en compte %2.</translation>
    </message>
    <message>
        <source>Event %1 is not the one that the export saw: the history was rebuilt, or the export is of another workspace.</source>
        <translation>L’événement %1 n’est pas celui que l’export a relevé&#xa0;: l’historique a été reconstruit, ou l’export provient d’un autre espace de travail.</translation>
    </message>
    <message>
        <source>Verifying the record</source>
        <translation>Vérification du registre</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>Copie de l’espace de travail</translation>
    </message>
    <message>
        <source>Trying the policy on %1</source>
        <translation>Test de la politique sur %1</translation>
    </message>
    <message>
        <source>An exception lasts from 1 to %1 days.</source>
        <translation>Une dérogation dure de 1 à %1 jours.</translation>
    </message>
    <message>
        <source>A finding of the kind %1 can never be marked as expected.</source>
        <translation>Une alerte de type %1 ne peut jamais être marquée comme attendue.</translation>
    </message>
    <message>
        <source>Payment %1 has no finding of the kind %2.</source>
        <translation>Le paiement %1 n’a pas d’alerte de type %2.</translation>
    </message>
    <message>
        <source>No exception %1 is in force.</source>
        <translation>Aucune dérogation %1 n’est en vigueur.</translation>
    </message>
    <message>
        <source>The file is an XLSX workbook, so give it that ending.</source>
        <translation>Le fichier est un classeur XLSX&#xa0;: donnez-lui cette extension.</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Nouveau contrôle</translation>
    </message>
    <message>
        <source>Batch %1 has no approved payment that has not been released or paid.</source>
        <translation>Le lot %1 n’a aucun paiement approuvé qui ne soit déjà émis ou payé.</translation>
    </message>
    <message>
        <source>The batch has changed since its figures were shown. Look at it again.</source>
        <translation>Le lot a changé depuis l’affichage de ses chiffres. Réexaminez-le.</translation>
    </message>
    <message>
        <source>Writing the release file</source>
        <translation>Écriture du fichier de remise</translation>
    </message>
    <message>
        <source>%1 is an older file. Do not send it again.</source>
        <translation>%1 est un fichier plus ancien. Ne le renvoyez pas.</translation>
    </message>
    <message>
        <source>Payments held for a finding that no officer has seen: %1.</source>
        <translation>Paiements bloqués pour une alerte qu’aucun contrôleur n’a vue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Held payments stay behind, and can follow later: %1.</source>
        <translation>Les paiements bloqués ne sont pas émis et pourront suivre plus tard&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Batch %1 has no release %2.</source>
        <translation>Le lot %1 n’a pas de remise %2.</translation>
    </message>
    <message>
        <source>This is a copy of an earlier file. If the bank has that one, do not send this one too.</source>
        <translation>Ceci est la copie d’un fichier antérieur. Si la banque l’a déjà reçu, n’envoyez pas cette copie.</translation>
    </message>
    <message>
        <source>A %1 statement lists payments already made. Reconcile it, or import it as history.</source>
        <translation>Un relevé %1 liste des paiements déjà effectués. Rapprochez-le, ou importez-le comme historique.</translation>
    </message>
    <message>
        <source>A batch may have at most %1 payments. Split the file.</source>
        <translation>Un lot peut contenir au plus %1 paiements. Scindez le fichier.</translation>
    </message>
    <message>
        <source>These payments are already batch %1. Withdraw it before they replace batch %2.</source>
        <translation>Ces paiements constituent déjà le lot %1. Retirez-le avant qu’ils ne remplacent le lot %2.</translation>
    </message>
    <message>
        <source>These payments were reviewed before, as batch %1. It is shown as it stands, and nothing was added.</source>
        <translation>Ces paiements ont déjà été examinés dans le lot %1. Celui-ci est affiché en l’état, et rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>%1 of these %2 lines are also in batch %3 (%4), which is not yet released. If this file corrects that one, withdraw batch %5 and review the file as its replacement (--revises %3).</source>
        <translation>Sur ces %2 lignes, le lot %3 (%4), pas encore émis, en contient aussi %1. Si ce fichier le corrige, retirez le lot %5 et examinez le fichier en remplacement (--revises %3).</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n payment(s)</source>
        <translation>
            <numerusform>Contrôle de %n paiement</numerusform>
            <numerusform>Contrôle de %n paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Recording the verdicts</source>
        <translation>Enregistrement des verdicts</translation>
    </message>
    <message>
        <source>Batch %1 cannot be withdrawn: payment %2 has been released or paid.</source>
        <translation>Le lot %1 ne peut pas être retiré&#xa0;: le paiement %2 a été émis ou payé.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Two of the files are the list “%1”, and one would replace the other. Give each block list a file name of its own.</source>
        <translation>Deux des fichiers correspondent à la liste «&#xa0;%1&#xa0;», et l’un remplacerait l’autre. Donnez à chaque liste d’exclusion son propre nom de fichier.</translation>
    </message>
    <message>
        <source>Give a reason: it goes into the record.</source>
        <translation>Indiquez un motif&#xa0;: il sera consigné au registre.</translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation>Un motif peut compter au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Batch %1 was replaced by batch %2.</source>
        <translation>Le lot %1 a été remplacé par le lot %2.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn.</source>
        <translation>Le lot %1 a été retiré.</translation>
    </message>
    <message>
        <source>Payment %1 is imported history, which has been paid already.</source>
        <translation>Le paiement %1 provient de l’historique importé&#xa0;: il a déjà été payé.</translation>
    </message>
    <message>
        <source>Payment %1 is in a batch that was withdrawn or replaced.</source>
        <translation>Le paiement %1 appartient à un lot retiré ou remplacé.</translation>
    </message>
    <message>
        <source>Payment %1 was returned by the bank, and is locked.</source>
        <translation>Le paiement %1 a été retourné par la banque et est verrouillé.</translation>
    </message>
    <message>
        <source>Payment %1 has been released, and is locked.</source>
        <translation>Le paiement %1 a été émis et est verrouillé.</translation>
    </message>
    <message>
        <source>Payment %1 has been paid, and is locked.</source>
        <translation>Le paiement %1 a été payé et est verrouillé.</translation>
    </message>
    <message>
        <source>Four eyes are on, and payment %1 needs a second person: someone other than %2, who brought it.</source>
        <translation>La double validation est activée, et le paiement %1 requiert un second valideur&#xa0;: une autre personne que %2, qui l’a déposé.</translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Choose another file.</source>
        <translation>%1 est l’espace de travail lui-même. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>Unreadable rows are neither approved nor among the payments: %1 (line %2).</source>
        <translation>Les lignes illisibles ne sont ni approuvées ni comptées parmi les paiements&#xa0;: %1 (ligne %2).</translation>
    </message>
    <message>
        <source>Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The corrected file must hold it as it was.</source>
        <translation>La ligne %1 du lot %2 (%3 à %4) a été émise ou payée et ne peut donc pas changer. Le fichier corrigé doit la reprendre telle quelle.</translation>
    </message>
    <message>
        <source>%1, overruling: %2</source>
        <translation>%1, après révision&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 by the policy: %2</source>
        <translation>%1 par la politique&#xa0;: %2</translation>
    </message>
    <message>
        <source>The finance agent advised: %1</source>
        <translation>Avis de l’agent financier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation>Payé&#xa0;: %1</translation>
    </message>
    <message>
        <source>No longer known to be paid: %1</source>
        <translation>N’est plus considéré comme payé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Released in file %1</source>
        <translation>Émis dans le fichier %1</translation>
    </message>
    <message>
        <source>Returned by the bank: %1</source>
        <translation>Retourné par la banque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read from its source text by the finance agent</source>
        <translation>Lu dans son texte source par l’agent financier</translation>
    </message>
    <message>
        <source>No payment data leaves this machine.</source>
        <translation>Aucune donnée de paiement ne quitte cette machine.</translation>
    </message>
    <message>
        <source>%1 (not encrypted)</source>
        <translation>%1 (non chiffré)</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>La clé est dans le trousseau du système.</translation>
    </message>
    <message>
        <source>The key comes from %1.</source>
        <translation>La clé provient de %1.</translation>
    </message>
    <message>
        <source>No system keychain is available, so a key is kept only until Countersign closes.</source>
        <translation>Aucun trousseau système n’est disponible&#xa0;: une clé n’est conservée que jusqu’à la fermeture de Countersign.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the key is kept only until Countersign closes.</source>
        <translation>Aucun trousseau système n’est disponible&#xa0;: la clé n’est conservée que jusqu’à la fermeture de Countersign.</translation>
    </message>
    <message>
        <source>Name a model for %1.</source>
        <translation>Indiquez un modèle pour %1.</translation>
    </message>
    <message>
        <source>%1 needs a base URL that starts with https:// or http://.</source>
        <translation>%1 nécessite une URL de base commençant par https:// ou http://.</translation>
    </message>
    <message>
        <source>The base URL of %1 must not hold a password or a key, since it is saved as plain text. Give the key separately.</source>
        <translation>L’URL de base de %1 ne doit contenir ni mot de passe ni clé, car elle est enregistrée en clair. Indiquez la clé séparément.</translation>
    </message>
    <message>
        <source>The temperature must be from 0 to 2.</source>
        <translation>La température doit être comprise entre 0 et 2.</translation>
    </message>
    <message>
        <source>The timeout must be above 0 and at most %1 seconds.</source>
        <translation>Le délai d’attente doit être supérieur à 0 et ne pas dépasser %1 secondes.</translation>
    </message>
    <message>
        <source>At most %1 requests can run at once.</source>
        <translation>Au plus %1 requêtes peuvent s’exécuter simultanément.</translation>
    </message>
    <message>
        <source>Cannot save the settings to %1.</source>
        <translation>Impossible d’enregistrer les paramètres dans %1.</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <translation>Rien n’a été émis.</translation>
    </message>
    <message>
        <source>Release %1 is in %2: %3.</source>
        <translation>La remise %1 se trouve dans %2&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln credit(s)</source>
        <translation>
            <numerusform>%Ln avoir</numerusform>
            <numerusform>%Ln avoirs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of zero</source>
        <translation>
            <numerusform>%Ln ligne à zéro</numerusform>
            <numerusform>%Ln lignes à zéro</numerusform>
        </translation>
    </message>
    <message>
        <source>No approved payment is left to release.</source>
        <translation>Il ne reste aucun paiement approuvé à émettre.</translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln payment(s)?</source>
        <translation>
            <numerusform>Émettre %Ln paiement&#xa0;?</numerusform>
            <numerusform>Émettre %Ln paiements&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln line(s)?</source>
        <translation>
            <numerusform>Émettre %Ln ligne&#xa0;?</numerusform>
            <numerusform>Émettre %Ln lignes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the net sum of:</source>
        <translation>Il s’agit du montant net de&#xa0;:</translation>
    </message>
    <message>
        <source>They are written to a file for the bank, and locked: no decision can change them after that.</source>
        <translation>Les paiements sont écrits dans un fichier pour la banque, puis verrouillés&#xa0;: aucune décision ne pourra plus les modifier.</translation>
    </message>
    <message>
        <source>Held, and staying behind: %1.</source>
        <translation>Bloqués, et non émis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rejected, and listed for accounts payable: %1.</source>
        <translation>Rejetés, et listés pour la comptabilité fournisseurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose the file and release…</source>
        <translation>Choisir le fichier et émettre…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Émettre</translation>
    </message>
    <message>
        <source>Releasing</source>
        <translation>Émission en cours</translation>
    </message>
    <message>
        <source>Running the checks again</source>
        <translation>Nouvelle exécution des contrôles</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Write release %1 again</source>
        <translation>Régénérer la remise %1</translation>
    </message>
    <message>
        <source>Writing the release</source>
        <translation>Écriture de la remise</translation>
    </message>
    <message>
        <source>Checked again. %1.</source>
        <translation>Contrôles relancés. %1.</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>%1

None of these will be released or count as paid. The batch stays in the record.</source>
        <translation>%1

Aucun de ces paiements ne sera émis ni considéré comme payé. Le lot reste au registre.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Withdrew %1.</source>
        <translation>Le lot %1 a été retiré.</translation>
    </message>
    <message>
        <source>No summary while payments are held</source>
        <translation>Pas de synthèse tant que des paiements sont bloqués</translation>
    </message>
    <message>
        <source>Validated</source>
        <translation>Conforme</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Non conforme</translation>
    </message>
    <message>
        <source>Whether the summary fits its JSON Schema.</source>
        <translation>Indique si la synthèse respecte son schéma JSON.</translation>
    </message>
    <message>
        <source>Whether every count, vendor, amount, memo and status agrees with the ledger.</source>
        <translation>Indique si chaque décompte, fournisseur, montant, libellé et statut concorde avec le registre.</translation>
    </message>
    <message>
        <source>Drafted by %1</source>
        <translation>Rédigée par %1</translation>
    </message>
    <message>
        <source>Written from the ledger</source>
        <translation>Établie d’après le registre</translation>
    </message>
    <message>
        <source>Agent failed: written from the ledger</source>
        <translation>Échec de l’agent&#xa0;: établie d’après le registre</translation>
    </message>
    <message>
        <source>Four eyes</source>
        <translation>Double validation</translation>
    </message>
    <message>
        <source>Single reviewer</source>
        <translation>Validation simple</translation>
    </message>
    <message>
        <source>Export superseded</source>
        <translation>Export obsolète</translation>
    </message>
    <message>
        <source>A decision has changed this batch since its summary was exported.</source>
        <translation>Une décision a modifié ce lot depuis l’export de sa synthèse.</translation>
    </message>
    <message>
        <source>Batch %1 replaced it.</source>
        <translation>Le lot %1 l’a remplacé.</translation>
    </message>
    <message>
        <source>It was withdrawn.</source>
        <translation>Il a été retiré.</translation>
    </message>
    <message>
        <source>Invoice date</source>
        <translation>Date de facture</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Why it is no payment</source>
        <translation>Pourquoi ce n’est pas un paiement</translation>
    </message>
    <message>
        <source>First cells</source>
        <translation>Premières cellules</translation>
    </message>
    <message>
        <source>Cur.</source>
        <translation>Dev.</translation>
    </message>
    <message>
        <source>Payment date</source>
        <translation>Date de paiement</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Néant</translation>
    </message>
    <message>
        <source>same</source>
        <translation>identique</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>différent</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Among them are findings that need a look of their own.</source>
        <translation>Certains portent des alertes qui méritent un examen à part.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Les contrôles ont été relancés et ont bloqué %Ln paiement. Traitez-le dans Examen.</numerusform>
            <numerusform>Les contrôles ont été relancés et ont bloqué %Ln paiements. Traitez-les dans Examen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Undo decision</source>
        <translation>Annuler la décision</translation>
    </message>
    <message>
        <source>This goes back to Review as held. The earlier decision stays in the record.</source>
        <translation>La sélection retourne dans Examen avec le statut Bloqué. La décision précédente reste au registre.</translation>
    </message>
    <message>
        <source>This overrules the earlier verdict, which stays in the record.</source>
        <translation>Cette décision remplace le verdict précédent, qui reste au registre.</translation>
    </message>
    <message>
        <source>Returned by the bank</source>
        <translation>Retourné par la banque</translation>
    </message>
    <message>
        <source>%1

Once it is marked as returned, paying it again is no duplicate.</source>
        <translation>%1

Une fois marqué comme retourné, un paiement peut être refait sans constituer un doublon.</translation>
    </message>
    <message>
        <source>Mark as returned</source>
        <translation>Marquer comme retourné</translation>
    </message>
    <message>
        <source>Marked as returned: %1.</source>
        <translation>Retour enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is expected</source>
        <translation>C’est attendu</translation>
    </message>
    <message>
        <source>Later payments like this get a note in place of the finding. This one still needs your decision. You can revoke the exception in Settings.</source>
        <translation>Les prochains paiements de ce type recevront une note au lieu de l’alerte. Celui-ci attend toujours votre décision. Vous pouvez révoquer la dérogation dans les Paramètres.</translation>
    </message>
    <message>
        <source>&amp;Days until it expires</source>
        <translation>&amp;Jours avant expiration</translation>
    </message>
    <message>
        <source>Make the exception</source>
        <translation>Créer la dérogation</translation>
    </message>
    <message>
        <source>The exception holds until %1.</source>
        <translation>La dérogation est valable jusqu’au %1.</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Paiement %1</translation>
    </message>
    <message>
        <source>Model transcript</source>
        <translation>Échanges avec le modèle</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>prompt %1</translation>
    </message>
    <message>
        <source>%L1 tokens in, %L2 out</source>
        <translation>%L1 tokens en entrée, %L2 en sortie</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyé</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>Unreadable rows in %1</source>
        <translation>Lignes illisibles dans %1</translation>
    </message>
    <message>
        <source>These rows were left out. Correct them in the file, and bring it in again.</source>
        <translation>Ces lignes ont été écartées. Corrigez-les dans le fichier, puis déposez-le de nouveau.</translation>
    </message>
    <message>
        <source>See how it works</source>
        <translation>Découvrez le principe</translation>
    </message>
    <message>
        <source>Four payments, two duplicates and one decision, in a workspace of their own.</source>
        <translation>Quatre paiements, deux doublons et une décision, dans un espace de travail à part.</translation>
    </message>
    <message>
        <source>Check a payment run</source>
        <translation>Contrôlez un lot</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it.</source>
        <translation>CSV, Excel, JSON, pain.001, NACHA ou texte brut, tel que votre système l’a produit.</translation>
    </message>
    <message>
        <source>Check payments before the money leaves</source>
        <translation>Contrôlez les paiements avant que l’argent ne parte</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste payments as text.</source>
        <translation>Vous pouvez aussi glisser un fichier sur cette fenêtre, ou coller des paiements sous forme de texte.</translation>
    </message>
    <message>
        <source>Loading the lists</source>
        <translation>Chargement des listes</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>No list is loaded, so vendors are not screened.</source>
        <translation>Aucune liste n’est chargée&#xa0;: les fournisseurs ne sont pas filtrés.</translation>
    </message>
    <message>
        <source>Import lists…</source>
        <translation>Importer des listes…</translation>
    </message>
    <message>
        <source>Import sanctions lists</source>
        <translation>Importer des listes de sanctions</translation>
    </message>
    <message>
        <source>There are no exceptions. “This is expected” on a finding makes one.</source>
        <translation>Il n’y a aucune dérogation. Pour en créer une, choisissez «&#xa0;C’est attendu&#xa0;» sur une alerte.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Révoquer…</translation>
    </message>
    <message>
        <source>Revoke the exception</source>
        <translation>Révoquer la dérogation</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Filter or search</source>
        <translation>Filtrer ou rechercher</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Examiner un fichier</translation>
    </message>
    <message>
        <source>Type or paste payments</source>
        <translation>Saisir ou coller des paiements</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Importer l’historique</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Countersign %1, with Bootstrap Icons</source>
        <translation>Countersign %1, avec Bootstrap Icons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The last one’s hash is %1.</source>
        <translation>
            <numerusform>%Ln événement. Son empreinte est %1.</numerusform>
            <numerusform>%Ln événements. L’empreinte du dernier est %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a full export</source>
        <translation>Choisir un export complet</translation>
    </message>
    <message>
        <source>The record is intact, and every table agrees with it.</source>
        <translation>Le registre est intact, et toutes les tables concordent avec lui.</translation>
    </message>
    <message>
        <source>The record is intact, and still holds all that %1 saw.</source>
        <translation>Le registre est intact et contient toujours tout ce que %1 a relevé.</translation>
    </message>
    <message>
        <source>Verifying the export</source>
        <translation>Vérification de l’export</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>%1 est intact.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarde en cours</translation>
    </message>
    <message>
        <source>Backed up to %1.</source>
        <translation>Sauvegardé dans %1.</translation>
    </message>
    <message>
        <source>%1 read: %2 approved, %3 rejected, %4 held</source>
        <translation>Lus&#xa0;: %1 (approuvés&#xa0;: %2, rejetés&#xa0;: %3, bloqués&#xa0;: %4)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, %Ln ligne illisible</numerusform>
            <numerusform>%1, %Ln lignes illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid without approval</source>
        <translation>Payé sans approbation</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language also sets how dates and numbers are written. A change takes effect when Countersign next starts.</source>
        <translation>La langue détermine aussi le format des dates et des nombres. Le changement prend effet au prochain démarrage de Countersign.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated, and no native speaker has reviewed them. The ledger itself is always in English.</source>
        <translation>L’allemand, le français et l’espagnol ont été traduits par un modèle, sans relecture par un locuteur natif. Le registre lui-même est toujours en anglais.</translation>
    </message>
    <message>
        <source>of which by an officer</source>
        <translation>dont par un contrôleur</translation>
    </message>
    <message>
        <source>row</source>
        <translation>ligne</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>invoice date</source>
        <translation>date de facture</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>fournisseur</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>montant</translation>
    </message>
    <message>
        <source>currency</source>
        <translation>devise</translation>
    </message>
    <message>
        <source>debit</source>
        <translation>débit</translation>
    </message>
    <message>
        <source>credit</source>
        <translation>crédit</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La note est vide.</translation>
    </message>
    <message>
        <source>A note may have at most %L1 characters.</source>
        <translation>Une note peut compter au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation>Ajouter la note</translation>
    </message>
    <message numerus="yes">
        <source>The note is on %Ln payment(s).</source>
        <translation>
            <numerusform>La note a été ajoutée à %Ln paiement.</numerusform>
            <numerusform>La note a été ajoutée à %Ln paiements.</numerusform>
        </translation>
    </message>
    <message>
        <source>This name stands for many payees, so it has no timeline.</source>
        <translation>Ce nom désigne de nombreux bénéficiaires&#xa0;: il n’a donc pas de chronologie.</translation>
    </message>
    <message>
        <source>There is no other payment to this vendor in %1.</source>
        <translation>Il n’y a aucun autre paiement à ce fournisseur en %1.</translation>
    </message>
    <message>
        <source>The nearest %L1 of %L2 payments in %3</source>
        <translation>Les %L1 plus proches sur %L2 paiements en %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) in %1</source>
        <translation>
            <numerusform>%Ln paiement en %1</numerusform>
            <numerusform>%Ln paiements en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This vendor</source>
        <translation>Ce fournisseur</translation>
    </message>
    <message>
        <source>Checked against the invoice and the order</source>
        <translation>Rapproché de la facture et du bon de commande</translation>
    </message>
    <message>
        <source>Confirmed by the budget holder</source>
        <translation>Confirmé par le responsable budgétaire</translation>
    </message>
    <message>
        <source>A separate invoice, not a duplicate</source>
        <translation>Facture distincte, pas un doublon</translation>
    </message>
    <message>
        <source>Confirmed with the vendor on a known number</source>
        <translation>Confirmé par contre-appel au fournisseur sur un numéro connu</translation>
    </message>
    <message>
        <source>Duplicate of an earlier payment</source>
        <translation>Doublon d’un paiement antérieur</translation>
    </message>
    <message>
        <source>No invoice or order supports it</source>
        <translation>Aucune facture ni commande ne le justifie</translation>
    </message>
    <message>
        <source>The amount is wrong</source>
        <translation>Le montant est erroné</translation>
    </message>
    <message>
        <source>The payee or account could not be verified</source>
        <translation>Le bénéficiaire ou le compte n’a pas pu être vérifié</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Motifs types</translation>
    </message>
    <message>
        <source>Write one on each line. After A or R, the digits 1 to 9 pick them.</source>
        <translation>Écrivez un motif par ligne. Après A ou R, les chiffres 1 à 9 permettent de les choisir.</translation>
    </message>
    <message>
        <source>For approving</source>
        <translation>Pour approuver</translation>
    </message>
    <message>
        <source>For rejecting</source>
        <translation>Pour rejeter</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Rétablir les motifs par défaut</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>There is room for nine reasons in each list.</source>
        <translation>Chaque liste peut contenir neuf motifs.</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Cet aide-mémoire</translation>
    </message>
    <message>
        <source>Confirm a dialog</source>
        <translation>Valider une boîte de dialogue</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>Dans la file</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Select the column currency beside every amount of money.</source>
        <translation>Sélectionnez la colonne currency à côté de chaque montant.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units.</source>
        <translation>Laissez les montants en nombre entier d’unités mineures.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units, undivided.</source>
        <translation>Laissez les montants en nombre entier d’unités mineures, sans les diviser.</translation>
    </message>
    <message>
        <source>The query mixes amounts in different currencies. Add currency to GROUP BY.</source>
        <translation>La requête mélange des montants en devises différentes. Ajoutez currency à GROUP BY.</translation>
    </message>
    <message numerus="yes">
        <source>The model wrote no query that works in %n attempt(s). %1</source>
        <translation>
            <numerusform>Le modèle n’a écrit aucune requête qui fonctionne en %n tentative. %1</numerusform>
            <numerusform>Le modèle n’a écrit aucune requête qui fonctionne en %n tentatives. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The database refused the query: %1.</source>
        <translation>La base de données a refusé la requête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The query must be exactly one SELECT statement.</source>
        <translation>La requête doit être une seule instruction SELECT.</translation>
    </message>
    <message>
        <source>A query must give between 1 and %1 columns.</source>
        <translation>Une requête doit renvoyer entre 1 et %1 colonnes.</translation>
    </message>
    <message>
        <source>The query, or a value in it, is too large.</source>
        <translation>La requête, ou l’une de ses valeurs, est trop volumineuse.</translation>
    </message>
    <message>
        <source>The query is longer than %L1 bytes.</source>
        <translation>La requête dépasse %L1 octets.</translation>
    </message>
    <message>
        <source>The query holds a null character.</source>
        <translation>La requête contient un caractère nul.</translation>
    </message>
    <message>
        <source>The query was stopped after %L1 s.</source>
        <translation>La requête a été interrompue après %L1 s.</translation>
    </message>
    <message>
        <source>The result is larger than %L1 bytes.</source>
        <translation>Le résultat dépasse %L1 octets.</translation>
    </message>
    <message>
        <source>Only a SELECT over the views is allowed (%1).</source>
        <translation>Seul un SELECT sur les vues est autorisé (%1).</translation>
    </message>
    <message>
        <source>The workspace could not be read: %1.</source>
        <translation>Impossible de lire l’espace de travail&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The password is wrong, or there is no such role.</source>
        <translation>Le mot de passe est incorrect, ou ce rôle n’existe pas.</translation>
    </message>
    <message>
        <source>The server wants a password, and none was given.</source>
        <translation>Le serveur demande un mot de passe, et aucun n’a été fourni.</translation>
    </message>
    <message>
        <source>There is no such role, or it may not sign in.</source>
        <translation>Ce rôle n’existe pas, ou n’est pas autorisé à se connecter.</translation>
    </message>
    <message>
        <source>The server has no database of that name.</source>
        <translation>Le serveur n’a pas de base de données de ce nom.</translation>
    </message>
    <message>
        <source>The certificate authority&apos;s file, with which to check the server, cannot be read.</source>
        <translation>Le fichier de l’autorité de certification, qui sert à vérifier le serveur, est illisible.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name.</source>
        <translation>Le certificat du serveur est établi pour un autre nom d’hôte.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate has expired, or is not signed by the authority that was given.</source>
        <translation>Le certificat du serveur a expiré, ou n’est pas signé par l’autorité indiquée.</translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation>Le serveur ne propose pas TLS.</translation>
    </message>
    <message>
        <source>The server&apos;s rules do not admit this role from this machine, or not in this way.</source>
        <translation>Les règles du serveur n’admettent pas ce rôle depuis cette machine, ou pas de cette manière.</translation>
    </message>
    <message>
        <source>No host has that name.</source>
        <translation>Aucun hôte ne porte ce nom.</translation>
    </message>
    <message>
        <source>The server is starting or stopping.</source>
        <translation>Le serveur est en cours de démarrage ou d’arrêt.</translation>
    </message>
    <message>
        <source>Nothing listens on that host and port.</source>
        <translation>Aucun service n’écoute sur cet hôte et ce port.</translation>
    </message>
    <message>
        <source>The server closed the connection.</source>
        <translation>Le serveur a fermé la connexion.</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>L’hôte ne répond pas.</translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation>Impossible de se connecter à %1. %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>La connexion à %1 a été perdue.</translation>
    </message>
    <message>
        <source>The database does not allow the role %1 to do this (%2). Only an officer&apos;s role can add to the record.</source>
        <translation>La base de données n’autorise pas le rôle %1 à effectuer cette action (%2). Seul un rôle de contrôleur peut écrire au registre.</translation>
    </message>
    <message>
        <source>The workspace&apos;s URL cannot be read. It looks like postgresql://role@host:5432/database, with PostgreSQL&apos;s options after a question mark. Signs such as @ and / in a password must be percent-encoded.</source>
        <translation>L’URL de l’espace de travail est illisible. Elle doit avoir la forme postgresql://role@host:5432/database, avec les options de PostgreSQL après un point d’interrogation. Dans un mot de passe, les signes tels que @ et / doivent être encodés au format URL (encodage-pourcent).</translation>
    </message>
    <message>
        <source>The workspace %1 has moved to a server, and can only be read.</source>
        <translation>L’espace de travail %1 a été transféré sur un serveur et est en lecture seule.</translation>
    </message>
    <message>
        <source>This step may have been recorded. Look before you repeat it.</source>
        <translation>Cette étape a peut-être été enregistrée. Vérifiez avant de la répéter.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The role %1 is neither an officer nor an auditor of %2. The database&apos;s owner can add it.</source>
        <translation>Le rôle %1 n’est ni contrôleur ni auditeur de %2. Le propriétaire de la base de données peut l’ajouter.</translation>
    </message>
    <message>
        <source>%1 is not yet set up for this version of Countersign. The database&apos;s owner must connect to it first.</source>
        <translation>%1 n’est pas encore prêt pour cette version de Countersign. Le propriétaire de la base de données doit d’abord s’y connecter.</translation>
    </message>
    <message>
        <source>The database %1 must have the encoding UTF8.</source>
        <translation>La base de données %1 doit avoir l’encodage UTF8.</translation>
    </message>
    <message>
        <source>%1 already holds a ledger. Move into an empty database.</source>
        <translation>%1 contient déjà un registre. Effectuez le transfert vers une base de données vide.</translation>
    </message>
    <message>
        <source>Only the database&apos;s owner can move a workspace into it.</source>
        <translation>Seul le propriétaire de la base de données peut y transférer un espace de travail.</translation>
    </message>
    <message>
        <source>A workspace moves from a file to a postgresql:// URL.</source>
        <translation>Un espace de travail se transfère d’un fichier vers une URL postgresql://.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>The export was altered: it gives one field twice.</source>
        <translation>L’export a été altéré&#xa0;: un champ y figure deux fois.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>La question est vide.</translation>
    </message>
    <message>
        <source>A question can have up to %L1 characters.</source>
        <translation>Une question peut compter au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>Asking the ledger needs a model, which writes the query. Choose one in Settings, or give --provider and --model.</source>
        <translation>Interroger le registre nécessite un modèle, qui écrit la requête. Choisissez-en un dans les Paramètres, ou indiquez --provider et --model.</translation>
    </message>
    <message>
        <source>Moving the workspace</source>
        <translation>Transfert de l’espace de travail</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>La fin de la période précède son début.</translation>
    </message>
    <message>
        <source>The leader is briefing the analysts</source>
        <translation>Le chef d’équipe donne ses consignes aux analystes</translation>
    </message>
    <message>
        <source>The leader is writing the report</source>
        <translation>Le chef d’équipe rédige le rapport</translation>
    </message>
    <message>
        <source>The analysts are at work: %1 of %2 have finished</source>
        <translation>Les analystes sont au travail (analyses terminées&#xa0;: %1 sur %2)</translation>
    </message>
    <message>
        <source>Code could compare no field with the ledger.</source>
        <translation>Le programme n’a pu comparer aucun champ avec le registre.</translation>
    </message>
    <message>
        <source>Checked against the ledger: %1.</source>
        <translation>Vérifié avec le registre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On the model’s word alone: %1.</source>
        <translation>Sur la seule foi du modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Duplicate analyst</source>
        <translation>Analyste doublons</translation>
    </message>
    <message>
        <source>Vendor analyst</source>
        <translation>Analyste fournisseurs</translation>
    </message>
    <message>
        <source>Policy analyst</source>
        <translation>Analyste politique de contrôle</translation>
    </message>
    <message>
        <source>%1 failed, and the rest went on: %2</source>
        <translation>%1 a échoué, et les autres ont poursuivi&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s). What it did not assess stays held. %1</source>
        <translation>
            <numerusform>Le modèle n’a pas évalué %n paiement, qui reste bloqué. %1</numerusform>
            <numerusform>Le modèle n’a pas évalué %n paiements, qui restent bloqués. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Payment %1 is imported history. Only a reviewed payment can be investigated.</source>
        <translation>Le paiement %1 provient de l’historique importé. Seul un paiement examiné peut faire l’objet d’une enquête.</translation>
    </message>
    <message>
        <source>An investigation needs a model. Choose one in Settings, or give --provider and --model.</source>
        <translation>Une enquête nécessite un modèle. Choisissez-en un dans les Paramètres, ou indiquez --provider et --model.</translation>
    </message>
    <message numerus="yes">
        <source>The batch is not decided yet: %n payment(s) held.</source>
        <translation>
            <numerusform>Le lot n’est pas encore entièrement traité&#xa0;: %n paiement bloqué.</numerusform>
            <numerusform>Le lot n’est pas encore entièrement traité&#xa0;: %n paiements bloqués.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result has no list of all payments, so the model saw only the batch’s figures, its first payments and its gravest.</source>
        <translation>Le résultat ne comporte pas la liste de tous les paiements&#xa0;: le modèle n’a donc vu que les chiffres du lot, ses premiers paiements et ses cas les plus graves.</translation>
    </message>
    <message>
        <source>The whole batch does not fit the schema.</source>
        <translation>Le lot pris dans son ensemble ne respecte pas le schéma.</translation>
    </message>
    <message>
        <source>Batch %1 changed while the model was writing. Export it again.</source>
        <translation>Le lot %1 a changé pendant que le modèle rédigeait. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in. Choose one in Settings, or give --provider and --model.</source>
        <translation>Un export selon votre schéma nécessite un modèle, qui le remplit. Choisissez-en un dans les Paramètres, ou indiquez --provider et --model.</translation>
    </message>
    <message>
        <source>Investigated by the team, with %1</source>
        <translation>Enquête menée par l’équipe, avec %1</translation>
    </message>
    <message>
        <source>Only the first %L1 rows</source>
        <translation>Les %L1 premières lignes seulement</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>The query found no rows.</source>
        <translation>La requête n’a renvoyé aucune ligne.</translation>
    </message>
    <message>
        <source>Chart of the answer</source>
        <translation>Graphique de la réponse</translation>
    </message>
    <message>
        <source>The rows come from the ledger. %1 wrote this query: check that it asks what you meant.</source>
        <translation>Les lignes proviennent du registre. %1 a écrit cette requête&#xa0;: vérifiez qu’elle correspond à votre question.</translation>
    </message>
    <message>
        <source>Choose a JSON Schema</source>
        <translation>Choisir un schéma JSON</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in.</source>
        <translation>Un export selon votre schéma nécessite un modèle, qui le remplit.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Choisir un modèle…</translation>
    </message>
    <message>
        <source>%L1%, noisy</source>
        <translation>%L1&#xa0;%, bruyant</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Contrôlé</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Taux d’accord</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Disagreed</source>
        <translation>Désaccord</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>MMM yy</source>
        <translation>MMM yy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1: %L2 approved, %L3 held, %L4 rejected</source>
        <translation>%1 (approuvés&#xa0;: %L2, bloqués&#xa0;: %L3, rejetés&#xa0;: %L4)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. A list needs only names.</source>
        <translation>Ce fichier contient des dates et des montants, comme des paiements. Une liste n’a besoin que de noms.</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>memo</source>
        <translation>libellé</translation>
    </message>
    <message>
        <source>account</source>
        <translation>compte</translation>
    </message>
    <message>
        <source>Payments that the checks stopped</source>
        <translation>Paiements interceptés par les contrôles</translation>
    </message>
    <message>
        <source>Batch %1 has nothing to release until its held payments are decided.</source>
        <translation>Le lot %1 n’a rien à émettre tant que ses paiements bloqués ne sont pas tranchés.</translation>
    </message>
    <message>
        <source>Its last is release %1.</source>
        <translation>Sa dernière est la remise %1.</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in Settings, or give --provider and --model.</source>
        <translation>Aucun modèle n’est configuré. Choisissez-en un dans les paramètres, ou indiquez --provider et --model.</translation>
    </message>
    <message>
        <source>The encoding of the list’s names is not certain. Save it as UTF-8.</source>
        <translation>L’encodage des noms de la liste est incertain. Enregistrez-la en UTF-8.</translation>
    </message>
    <message>
        <source>The file says “%1”, and some amounts name no currency of their own.</source>
        <translation>Le fichier indique «&#xa0;%1&#xa0;», et certains montants n’ont pas de devise propre.</translation>
    </message>
    <message>
        <source>The file’s encoding is not certain. Which of these names is spelt rightly?</source>
        <translation>L’encodage du fichier est incertain. Lequel de ces noms est bien écrit&#xa0;?</translation>
    </message>
    <message>
        <source>%1, which is hidden</source>
        <translation>%1, masquée</translation>
    </message>
    <message>
        <source>Another machine must prove itself over TLS. Give its authority’s file as sslrootcert in the URL, or another sslmode.</source>
        <translation>Une autre machine doit s’authentifier par TLS. Indiquez le fichier de son autorité comme sslrootcert dans l’URL, ou un autre sslmode.</translation>
    </message>
    <message>
        <source>%1 is a backup, which knows nothing of later releases. It releases nothing until it is restored.</source>
        <translation>%1 est une sauvegarde, qui ignore les remises ultérieures. Elle ne remet rien tant qu’elle n’est pas restaurée.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged: the file is empty. Restore it from a backup.</source>
        <translation>L’espace de travail %1 est endommagé&#xa0;: le fichier est vide. Restaurez-le à partir d’une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 was left by the workspace that had this name before, and would spoil this one. Restore the backup through Countersign, or move that file away.</source>
        <translation>%1 a été laissé par l’espace de travail qui portait ce nom auparavant, et endommagerait celui-ci. Restaurez la sauvegarde avec Countersign, ou déplacez ce fichier.</translation>
    </message>
    <message>
        <source>The workspace %1 keeps changing while it is copied. Try again later.</source>
        <translation>L’espace de travail %1 change sans cesse pendant sa copie. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 is on a network share (%2), where locks are not reliable: the ledger could be damaged, or a payment released twice. Keep it on a local disk, or share it on a team server.</source>
        <translation>%1 se trouve sur un partage réseau (%2), où les verrous ne sont pas fiables&#xa0;: le registre pourrait être endommagé, ou un paiement remis deux fois. Gardez-le sur un disque local, ou partagez-le sur un serveur d’équipe.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it before you move it.</source>
        <translation>%1 est une sauvegarde. Restaurez-la avant de la déplacer.</translation>
    </message>
    <message>
        <source>Doubtful reading</source>
        <translation>Lecture douteuse</translation>
    </message>
    <message>
        <source>%1 is in use, or was left by a crash. Choose another name.</source>
        <translation>%1 est utilisé, ou a été laissé par un plantage. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is not an older backup of this workspace.</source>
        <translation>%1 n’est pas une sauvegarde antérieure de cet espace de travail.</translation>
    </message>
    <message>
        <source>Choose another name, or move it away.</source>
        <translation>Choisissez un autre nom, ou déplacez ce fichier.</translation>
    </message>
    <message>
        <source>A message to accounts payable goes only with a rejection.</source>
        <translation>Un message à la comptabilité fournisseurs n’accompagne qu’un rejet.</translation>
    </message>
    <message>
        <source>The export is recorded. Export again, to another file.</source>
        <translation>L’export est consigné. Exportez à nouveau, vers un autre fichier.</translation>
    </message>
    <message>
        <source>Release %1 is recorded, and its payments are locked. Write it again to another file (release %2 --again %1 -o FILE).</source>
        <translation>La remise %1 est consignée, et ses paiements sont verrouillés. Écrivez-la à nouveau dans un autre fichier (release %2 --again %1 -o FILE).</translation>
    </message>
    <message>
        <source>Payments that were released after the backup was made, and are now held: %1.</source>
        <translation>Paiements remis après la sauvegarde, et désormais bloqués&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The backup knows nothing of later releases. Import their files, or the bank’s statement, as history before you release anything.</source>
        <translation>La sauvegarde ignore les remises ultérieures. Importez leurs fichiers, ou le relevé de la banque, comme historique avant toute remise.</translation>
    </message>
    <message>
        <source>The workspace %1 has changed meanwhile. Try again.</source>
        <translation>L’espace de travail %1 a changé entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>A backup is restored to a file. That workspace can then be moved into an empty database.</source>
        <translation>Une sauvegarde se restaure dans un fichier. Cet espace de travail peut ensuite être déplacé vers une base vide.</translation>
    </message>
    <message>
        <source>%1 is an earlier release, which may still wait for the bank.</source>
        <translation>%1 est une remise antérieure, qui attend peut-être encore la banque.</translation>
    </message>
    <message>
        <source>%1 is a file that was reviewed or imported.</source>
        <translation>%1 est un fichier qui a été examiné ou importé.</translation>
    </message>
    <message>
        <source>%1 is a batch’s full record, by which a rebuilt history is found.</source>
        <translation>%1 est le dossier complet d’un lot, qui permet de déceler un registre reconstruit.</translation>
    </message>
    <message>
        <source>%1 is a workspace or a backup.</source>
        <translation>%1 est un espace de travail ou une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 exists, and a release replaces no file.</source>
        <translation>%1 existe, et une remise ne remplace aucun fichier.</translation>
    </message>
    <message>
        <source>%1 holds payments, and is no report of this workspace.</source>
        <translation>%1 contient des paiements, et n’est pas un rapport de cet espace de travail.</translation>
    </message>
    <message>
        <source>%1 (message to accounts payable: %2)</source>
        <translation>%1 (message à la comptabilité fournisseurs&#xa0;: %2)</translation>
    </message>
    <message>
        <source>No key is stored for this server.</source>
        <translation>Aucune clé n’est enregistrée pour ce serveur.</translation>
    </message>
    <message>
        <source>%1 is another machine, and would get the key and the payments unencrypted. Use https://, or allow this in Settings or with --allow-http.</source>
        <translation>%1 est une autre machine, qui recevrait la clé et les paiements sans chiffrement. Utilisez https://, ou autorisez-le dans les paramètres ou avec --allow-http.</translation>
    </message>
    <message>
        <source>What is not paid is listed in %1.</source>
        <translation>Ce qui n’est pas payé est listé dans %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, and listed for accounts payable: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Écartée, et listée pour la comptabilité fournisseurs&#xa0;: %Ln ligne illisible.</numerusform>
            <numerusform>Écartées, et listées pour la comptabilité fournisseurs&#xa0;: %Ln lignes illisibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 and %n more: %2</source>
        <translation>
            <numerusform>Ligne %1 et %n autre&#xa0;: %2</numerusform>
            <numerusform>Ligne %1 et %n autres&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file.</source>
        <translation>%1 est un périphérique ou un tube, pas un fichier.</translation>
    </message>
    <message>
        <source>Released payments that the backup did not know, and that are now history: %1.</source>
        <translation>Paiements remis que la sauvegarde ne connaissait pas, et qui font désormais partie de l’historique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is the audit log of another batch.</source>
        <translation>%1 est le journal d’audit d’un autre lot.</translation>
    </message>
    <message>
        <source>There is not enough memory for this step.</source>
        <translation>La mémoire ne suffit pas pour cette étape.</translation>
    </message>
    <message>
        <source>This step failed by a fault in Countersign itself.</source>
        <translation>Cette étape a échoué à cause d’un défaut de Countersign.</translation>
    </message>
    <message>
        <source>End the name of each money column in _minor, as in AS total_minor.</source>
        <translation>Terminez le nom de chaque colonne de montant par _minor, comme dans AS total_minor.</translation>
    </message>
    <message>
        <source>The cached %1 at %2 was altered: it is not what the payments add up to.</source>
        <translation>Le cache %1 à la position %2 a été modifié&#xa0;: il ne correspond pas aux paiements.</translation>
    </message>
    <message>
        <source>Event %1 (%2) was written by a newer version of Countersign. Install that version to go on.</source>
        <translation>L’événement %1 (%2) a été écrit par une version plus récente de Countersign. Installez cette version pour continuer.</translation>
    </message>
    <message>
        <source>This step did not pass the gate, so nothing was changed.</source>
        <translation>Cette étape n’est pas passée par le contrôle des droits, donc rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The workspace %1 has format %2, which no released version wrote.</source>
        <translation>L’espace de travail %1 est au format %2, qu’aucune version publiée n’a écrit.</translation>
    </message>
    <message>
        <source>vendor number</source>
        <translation>numéro de fournisseur</translation>
    </message>
    <message>
        <source>paying company</source>
        <translation>société payeuse</translation>
    </message>
    <message>
        <source>transfer id</source>
        <translation>identifiant du virement</translation>
    </message>
    <message>
        <source>The ledger records this file’s SHA-256 in an event after event %1, the head of its chain. “countersign-cli verify” checks the chain, and the batch’s full export lists that event.</source>
        <translation>Le registre consigne le SHA-256 de ce fichier dans un événement postérieur à l’événement %1, la tête de sa chaîne. «&#xa0;countersign-cli verify&#xa0;» vérifie la chaîne, et l’export complet du lot mentionne cet événement.</translation>
    </message>
    <message>
        <source>Others kept changing the workspace meanwhile. Nothing was changed. Try again.</source>
        <translation>D’autres n’ont cessé de modifier l’espace de travail entre-temps. Rien n’a été modifié. Réessayez.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Journal d’audit</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Interroger</translation>
    </message>
    <message>
        <source>Line %1 was approved as read with options, and without them it pays %2 to %3. The bank has no such options. Correct the file, or reject the line.</source>
        <translation>La ligne %1 a été approuvée telle que lue avec des options&#xa0;; sans elles, elle verse %2 à %3. La banque n’a pas ces options. Corrigez le fichier ou rejetez la ligne.</translation>
    </message>
    <message>
        <source>“%1” may be a payment, but stands outside the list, where nobody would review it. Move it into the list, or take it out.</source>
        <translation>«&#xa0;%1&#xa0;» est peut-être un paiement, mais se trouve hors de la liste, où personne ne l’examinerait. Placez-le dans la liste ou retirez-le.</translation>
    </message>
    <message>
        <source>It was the turn of %1.</source>
        <translation>C’était le tour de %1.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Ouvrez %1.</translation>
    </message>
    <message>
        <source>%1, of payment %2</source>
        <translation>%1, du paiement %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) by %3 breaks the rules that Countersign keeps, so it was written by hand.</source>
        <translation>L’événement %1 (%2) de %3 enfreint les règles que suit Countersign&#xa0;; il a donc été écrit à la main.</translation>
    </message>
    <message>
        <source>Time runs backwards at event %1 by %2: it is dated %3, and the one before it %4.</source>
        <translation>Le temps recule à l’événement %1 de %2&#xa0;: il est daté du %3, et le précédent du %4.</translation>
    </message>
    <message>
        <source>%1 has acknowledged it.</source>
        <translation>%1 en a pris acte.</translation>
    </message>
    <message>
        <source>Four eyes compares names, and the server has no role for these accounts, whose work still stands: %1. Give each person a role of the same name.</source>
        <translation>La double validation compare des noms, et le serveur n’a pas de rôle pour ces comptes, dont le travail reste en cours&#xa0;: %1. Donnez à chaque personne un rôle du même nom.</translation>
    </message>
    <message>
        <source>Rejected before</source>
        <translation>Déjà rejeté</translation>
    </message>
    <message>
        <source>Flagged in its file</source>
        <translation>Signalé dans son fichier</translation>
    </message>
    <message>
        <source>Raised amount</source>
        <translation>Montant relevé</translation>
    </message>
    <message>
        <source>Chosen reading</source>
        <translation>Lecture choisie</translation>
    </message>
    <message>
        <source>Usual repeat</source>
        <translation>Répétition habituelle</translation>
    </message>
    <message>
        <source>other details</source>
        <translation>autres détails</translation>
    </message>
    <message>
        <source>No proposal %1 is waiting.</source>
        <translation>Aucune proposition %1 n’est en attente.</translation>
    </message>
    <message>
        <source>To agree to this, restore the same backup yourself.</source>
        <translation>Pour accepter, restaurez vous-même la même sauvegarde.</translation>
    </message>
    <message>
        <source>Proposal %1 needs a second person: someone other than %2, who made it.</source>
        <translation>La proposition %1 demande une deuxième personne&#xa0;: une autre que %2, qui l’a faite.</translation>
    </message>
    <message>
        <source>Payment %1 still stands approved. Hold or reject it first.</source>
        <translation>Le paiement %1 est toujours approuvé. Bloquez-le ou rejetez-le d’abord.</translation>
    </message>
    <message>
        <source>Someone else must put right what it did, and then acknowledge event %1.</source>
        <translation>Une autre personne doit en réparer les effets, puis prendre acte de l’événement %1.</translation>
    </message>
    <message>
        <source>Event %1 is no breach that waits for anyone.</source>
        <translation>L’événement %1 n’est pas une infraction en attente.</translation>
    </message>
    <message>
        <source>Event %1 is your own, so someone else must acknowledge it.</source>
        <translation>L’événement %1 est le vôtre&#xa0;; une autre personne doit donc en prendre acte.</translation>
    </message>
    <message>
        <source>The corrected file changed this line</source>
        <translation>Le fichier corrigé a modifié cette ligne</translation>
    </message>
    <message>
        <source>Acknowledge event %1</source>
        <translation>Prendre acte de l’événement %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Prendre acte</translation>
    </message>
    <message>
        <source>Event %1 is acknowledged.</source>
        <translation>Il a été pris acte de l’événement %1.</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>Prendre acte…</translation>
    </message>
    <message>
        <source>A &lt;CdtTrfTxInf&gt; stands within another element than &lt;PmtInf&gt;, where nobody would review it.</source>
        <translation>Un &lt;CdtTrfTxInf&gt; se trouve dans un autre élément que &lt;PmtInf&gt;, où personne ne l’examinerait.</translation>
    </message>
    <message>
        <source>%1, and was %2</source>
        <translation>%1, auparavant %2</translation>
    </message>
    <message>
        <source>Four eyes are on, and you imported the master that brought the account of payment %1. Someone else must approve it, or agree to a call-back.</source>
        <translation>La double validation est active, et vous avez importé le fichier qui a apporté le compte du paiement %1. Une autre personne doit l’approuver, ou accepter un contre-appel.</translation>
    </message>
    <message>
        <source>The policy requires a call-back for the account of payment %1. Record one first (account confirm).</source>
        <translation>La politique exige un contre-appel pour le compte du paiement %1. Enregistrez-le d’abord (account confirm).</translation>
    </message>
    <message>
        <source>A master has no field “%1”. Its fields are: %2.</source>
        <translation>Un fichier fournisseurs n’a pas de champ «&#xa0;%1&#xa0;». Ses champs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1 is no vendor, and is left out: %2</source>
        <translation>La ligne %1 n’est pas un fournisseur, et est omise&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1 has a value of more than %2 characters.</source>
        <translation>La ligne %1 a une valeur de plus de %2 caractères.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and no number that a line above it has.</source>
        <translation>La ligne %1 n’a ni nom, ni numéro déjà vu plus haut.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is no country that Countersign knows.</source>
        <translation>Ligne %1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un pays que Countersign connaît.</translation>
    </message>
    <message>
        <source>Line %1: a spreadsheet has rounded the account to %2, so it is left out.</source>
        <translation>Ligne %1&#xa0;: un tableur a arrondi le compte à %2, il est donc omis.</translation>
    </message>
    <message>
        <source>Line %1 gives the number %2 to %3, and a line above it to %4.</source>
        <translation>La ligne %1 donne le numéro %2 à %3, et une ligne plus haut à %4.</translation>
    </message>
    <message>
        <source>A vendor may have at most %1 accounts.</source>
        <translation>Un fournisseur peut avoir au plus %1 comptes.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”.</source>
        <translation>Le fichier n’a pas de feuille «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the sheet to read. Choose one (--sheet).</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» peuvent tous deux être la feuille à lire. Choisissez-en une (--sheet).</translation>
    </message>
    <message>
        <source>It is not clear which column holds the name. Choose it (--column name=COLUMN).</source>
        <translation>On ne sait pas quelle colonne contient le nom. Choisissez-la (--column name=COLONNE).</translation>
    </message>
    <message>
        <source>The file has no row below its header.</source>
        <translation>Le fichier n’a aucune ligne sous son en-tête.</translation>
    </message>
    <message>
        <source>Column %1 holds IBANs. Say whether they are the accounts (--column account=%1).</source>
        <translation>La colonne %1 contient des IBAN. Dites si ce sont les comptes (--column account=%1).</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. Import it as history.</source>
        <translation>Ce fichier a des dates et des montants, comme des paiements. Importez-le comme historique.</translation>
    </message>
    <message>
        <source>No column is read as the account.</source>
        <translation>Aucune colonne n’est lue comme le compte.</translation>
    </message>
    <message>
        <source>The file may have at most %1 rows.</source>
        <translation>Le fichier peut avoir au plus %1 lignes.</translation>
    </message>
    <message>
        <source>The file is XML or a web page. Save the table as XLSX or CSV.</source>
        <translation>Le fichier est du XML ou une page web. Enregistrez le tableau en XLSX ou CSV.</translation>
    </message>
    <message>
        <source>The list ends in the middle of a row, so its download was cut off.</source>
        <translation>La liste s’arrête au milieu d’une ligne&#xa0;: son téléchargement a été interrompu.</translation>
    </message>
    <message>
        <source>The list has no names. If a column holds them, give it the header “name”.</source>
        <translation>La liste n’a pas de noms. Si une colonne les contient, donnez-lui l’en-tête «&#xa0;name&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, and its header %3.</source>
        <translation>La ligne %1 de la liste a %2 cellules, et son en-tête %3.</translation>
    </message>
    <message>
        <source>The list says that it has %1 entries, and has %2.</source>
        <translation>La liste annonce %1 entrées, et en a %2.</translation>
    </message>
    <message>
        <source>This is XML or a web page, and no list of the UN, the EU, the UK or OFAC.</source>
        <translation>C’est du XML ou une page web, mais pas une liste de l’ONU, de l’UE, du Royaume-Uni ou de l’OFAC.</translation>
    </message>
    <message>
        <source>Shared account</source>
        <translation>Compte partagé</translation>
    </message>
    <message>
        <source>An employee’s account</source>
        <translation>Compte d’un salarié</translation>
    </message>
    <message>
        <source>Dormant vendor</source>
        <translation>Fournisseur dormant</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Held country</source>
        <translation>Pays à risque</translation>
    </message>
    <message>
        <source>required or optional</source>
        <translation>«&#xa0;required&#xa0;» ou «&#xa0;optional&#xa0;»</translation>
    </message>
    <message>
        <source>country codes such as IR,KP,MM</source>
        <translation>des codes de pays comme IR,KP,MM</translation>
    </message>
    <message>
        <source>Call-back for a new account</source>
        <translation>Contre-appel si nouveau compte</translation>
    </message>
    <message>
        <source>Hold payments to</source>
        <translation>Bloquer les paiements vers</translation>
    </message>
    <message>
        <source>Vendor set up twice</source>
        <translation>Fournisseur en double</translation>
    </message>
    <message>
        <source>Invalid VAT id</source>
        <translation>N° de TVA invalide</translation>
    </message>
    <message>
        <source>bank code</source>
        <translation>code banque</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>VAT id</source>
        <translation>n° de TVA</translation>
    </message>
    <message>
        <source>country</source>
        <translation>pays</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>téléphone</translation>
    </message>
    <message>
        <source>e-mail</source>
        <translation>e-mail</translation>
    </message>
    <message>
        <source>This edition of “%1” is of %2, and the one in force of %3.</source>
        <translation>Cette édition de «&#xa0;%1&#xa0;» date du %2, et celle en vigueur du %3.</translation>
    </message>
    <message>
        <source>This replaces the list “%1”, which had %2 names.</source>
        <translation>Ceci remplace la liste «&#xa0;%1&#xa0;», qui avait %2 noms.</translation>
    </message>
    <message>
        <source>This lacks many names of the list “%1”, so it is kept beside it, as “%2”. If it is meant to replace that one, remove that one.</source>
        <translation>Il y manque beaucoup de noms de la liste «&#xa0;%1&#xa0;»&#xa0;; elle est donc gardée à côté, sous «&#xa0;%2&#xa0;». Si elle doit remplacer l’autre, retirez l’autre.</translation>
    </message>
    <message>
        <source>Payment %1 has no match with the lists in force that is not cleared.</source>
        <translation>Le paiement %1 n’a aucune correspondance non levée avec les listes en vigueur.</translation>
    </message>
    <message>
        <source>There is no list “%1”.</source>
        <translation>Il n’y a pas de liste «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” stands for many payees, and is no vendor.</source>
        <translation>«&#xa0;%1&#xa0;» désigne de nombreux bénéficiaires, et n’est pas un fournisseur.</translation>
    </message>
    <message>
        <source>%1 is not blocked.</source>
        <translation>%1 n’est pas interdit.</translation>
    </message>
    <message>
        <source>These are one vendor already.</source>
        <translation>C’est déjà un seul fournisseur.</translation>
    </message>
    <message>
        <source>“%1” is no phone number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro de téléphone.</translation>
    </message>
    <message>
        <source>Take one from a source of your own, and say which (--phone-source).</source>
        <translation>Prenez-en un dans une source à vous, et dites laquelle (--phone-source).</translation>
    </message>
    <message>
        <source>Ring %1, or say where this one came from (--phone-source).</source>
        <translation>Appelez le %1, ou dites d’où vient celui-ci (--phone-source).</translation>
    </message>
    <message>
        <source>%1 was not on file before the account appeared, and may ring whoever sent it.</source>
        <translation>Le %1 n’était pas connu avant l’apparition du compte, et peut mener à celui qui l’a envoyé.</translation>
    </message>
    <message>
        <source>Say who answered: it goes into the record.</source>
        <translation>Dites qui a répondu&#xa0;: cela figure au registre.</translation>
    </message>
    <message>
        <source>This account is blocked. Lift the block first.</source>
        <translation>Ce compte est interdit. Levez d’abord l’interdiction.</translation>
    </message>
    <message>
        <source>Vendors that are not in this file, and stay as they were: %1.</source>
        <translation>Fournisseurs absents de ce fichier, qui restent inchangés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file has no accounts.</source>
        <translation>Le fichier n’a pas de comptes.</translation>
    </message>
    <message>
        <source>Another master has been imported since. Refuse this one, and import the file again.</source>
        <translation>Un autre fichier fournisseurs a été importé depuis. Refusez celui-ci, et importez-le à nouveau.</translation>
    </message>
    <message>
        <source>The register has no vendor “%1”.</source>
        <translation>Le répertoire n’a pas de fournisseur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” could be any of these, so say which: %2.</source>
        <translation>«&#xa0;%1&#xa0;» peut être chacun de ceux-ci&#xa0;; dites lequel&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Analyse du répertoire</translation>
    </message>
    <message>
        <source>“%1” is no bank account.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un compte bancaire.</translation>
    </message>
    <message>
        <source>Lift the block</source>
        <translation>Lever l’interdiction</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Autoriser</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s), the last on %1</source>
        <translation>
            <numerusform>%Ln paiement, le %1</numerusform>
            <numerusform>%Ln paiements, le dernier le %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Never paid</source>
        <translation>Jamais payé</translation>
    </message>
    <message>
        <source>Unblock the account…</source>
        <translation>Autoriser le compte…</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Interdire le compte…</translation>
    </message>
    <message>
        <source>Call back…</source>
        <translation>Contre-appel…</translation>
    </message>
    <message>
        <source>Block the account</source>
        <translation>Interdire le compte</translation>
    </message>
    <message>
        <source>Every payment to %1 will be held, under any name.</source>
        <translation>Tout paiement vers %1 sera bloqué, sous n’importe quel nom.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Interdire</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 est interdit.</translation>
    </message>
    <message>
        <source>Ultimate creditor</source>
        <translation>Créancier final</translation>
    </message>
    <message>
        <source>Ultimate debtor</source>
        <translation>Débiteur initial</translation>
    </message>
    <message>
        <source>Later payments to this party pass until the entry changes. This one still needs your decision.</source>
        <translation>Les prochains paiements à cette partie passent tant que l’entrée ne change pas. Celui-ci attend encore votre décision.</translation>
    </message>
    <message>
        <source>Not the listed party</source>
        <translation>Pas la partie listée</translation>
    </message>
    <message>
        <source>Remember it as false</source>
        <translation>La retenir comme fausse</translation>
    </message>
    <message>
        <source>The match is remembered as false. That decides no payment.</source>
        <translation>La correspondance est retenue comme fausse. Cela ne décide d’aucun paiement.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Ouvrir le fournisseur</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln name(s).</source>
        <translation>
            <numerusform>%Ln nom chargé.</numerusform>
            <numerusform>%Ln noms chargés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmée</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Retirer la liste</translation>
    </message>
    <message>
        <source>Payments will no longer be screened against “%1”.</source>
        <translation>Les paiements ne seront plus comparés à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The list is removed.</source>
        <translation>La liste est retirée.</translation>
    </message>
    <message>
        <source>The lists of OFAC, the UN, the EU, the UK, Australia and OpenSanctions, or a block list of your own. A new edition replaces the old one. Nothing is fetched for you.</source>
        <translation>Les listes de l’OFAC, de l’ONU, de l’UE, du Royaume-Uni, de l’Australie et d’OpenSanctions, ou votre propre liste. Une nouvelle édition remplace l’ancienne. Rien n’est téléchargé pour vous.</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Fusionner %1</translation>
    </message>
    <message>
        <source>It becomes one with the vendor that you choose. Each is then known with the other’s past and accounts. This cannot be undone.</source>
        <translation>Il ne fera plus qu’un avec le fournisseur choisi. Chacun sera connu avec le passé et les comptes de l’autre. C’est irréversible.</translation>
    </message>
    <message>
        <source>Last paid</source>
        <translation>Dernier paiement</translation>
    </message>
    <message>
        <source>Search by name, number or account</source>
        <translation>Chercher par nom, numéro ou compte</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Choose the vendor to merge it into.</source>
        <translation>Choisissez le fournisseur avec lequel le fusionner.</translation>
    </message>
    <message>
        <source>%1 is merged into %2.</source>
        <translation>%1 est fusionné dans %2.</translation>
    </message>
    <message>
        <source>Block the vendor</source>
        <translation>Interdire le fournisseur</translation>
    </message>
    <message>
        <source>Block or unblock an account</source>
        <translation>Interdire ou autoriser un compte</translation>
    </message>
    <message>
        <source>An IBAN, or a bank’s code and a number with a slash between them</source>
        <translation>Un IBAN, ou un code banque et un numéro séparés par une barre oblique</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connu</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Non confirmé</translation>
    </message>
    <message>
        <source>Confirmed by call-back</source>
        <translation>Confirmé par contre-appel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s) of the register may be listed. See the worklist under Vendors.</source>
        <translation>
            <numerusform>%Ln fournisseur du répertoire est peut-être listé. Voyez la liste de travail sous Fournisseurs.</numerusform>
            <numerusform>%Ln fournisseurs du répertoire sont peut-être listés. Voyez la liste de travail sous Fournisseurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does “%1” hold bank accounts? Say so (--column account=%2), or leave it out (--column account=).</source>
        <translation>«&#xa0;%1&#xa0;» contient-il des comptes bancaires&#xa0;? Confirmez-le (--column account=%2), ou omettez la colonne (--column account=).</translation>
    </message>
    <message>
        <source>payment block</source>
        <translation>blocage de paiement</translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as a .txt file.</source>
        <translation>Le fichier n’est pas du texte brut. Enregistrez-le au format .txt.</translation>
    </message>
    <message>
        <source>Billed before</source>
        <translation>Déjà facturé</translation>
    </message>
    <message>
        <source>Not this vendor’s trade</source>
        <translation>Hors du métier de ce fournisseur</translation>
    </message>
    <message>
        <source>Against the spending rules</source>
        <translation>Contraire aux règles de dépense</translation>
    </message>
    <message>
        <source>Against an officer’s word</source>
        <translation>Contraire à l’avis d’un contrôleur</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pression</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>Le compte</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>The agent would approve it</source>
        <translation>L’agent l’approuverait</translation>
    </message>
    <message>
        <source>The agent would reject it</source>
        <translation>L’agent le rejetterait</translation>
    </message>
    <message>
        <source>The agent would ask first</source>
        <translation>L’agent se renseignerait d’abord</translation>
    </message>
    <message>
        <source>Low severity</source>
        <translation>Gravité faible</translation>
    </message>
    <message>
        <source>Medium severity</source>
        <translation>Gravité moyenne</translation>
    </message>
    <message>
        <source>High severity</source>
        <translation>Gravité élevée</translation>
    </message>
    <message>
        <source>The spending rules may have at most %L1 characters.</source>
        <translation>Les règles de dépense peuvent compter au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>Spending rules</source>
        <translation>Règles de dépense</translation>
    </message>
    <message>
        <source>Payment %1 left before the finance agent objected to it: %2</source>
        <translation>Le paiement %1 est parti avant l’objection de l’agent financier&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s), which stand as they did. %1</source>
        <translation>
            <numerusform>Le modèle n’a pas évalué %n paiement, qui reste en l’état. %1</numerusform>
            <numerusform>Le modèle n’a pas évalué %n paiements, qui restent en l’état. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model would not take the whole dossier of %n payment(s), and judged with less.</source>
        <translation>
            <numerusform>Le modèle n’a pas accepté tout le dossier de %n paiement, et a jugé avec moins.</numerusform>
            <numerusform>Le modèle n’a pas accepté tout le dossier de %n paiements, et a jugé avec moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>On an invented run, it caught %1 of %2 problems, and objected to %3 of %4 innocent payments.</source>
        <translation>Sur un lot inventé, il a détecté %1 problèmes sur %2, et contesté %3 paiements anodins sur %4.</translation>
    </message>
    <message numerus="yes">
        <source>It gave no valid answer for %n payment(s).</source>
        <translation>
            <numerusform>Il n’a pas donné de réponse valide pour %n paiement.</numerusform>
            <numerusform>Il n’a pas donné de réponse valide pour %n paiements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out.</source>
        <translation>Jetons&#xa0;: %L1 en entrée, %L2 en sortie.</translation>
    </message>
    <message>
        <source>Asked the team: %1</source>
        <translation>Question à l’équipe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Line %1 holds several payments, and can only be released whole. Decide them alike, or bring a corrected file with one payment a line.</source>
        <translation>La ligne %1 contient plusieurs paiements, et ne peut être émise qu’en entier. Décidez-les de la même façon, ou apportez un fichier corrigé avec un paiement par ligne.</translation>
    </message>
    <message>
        <source>The number of retries must be from 0 to %1.</source>
        <translation>Le nombre de nouvelles tentatives doit être compris entre 0 et %1.</translation>
    </message>
    <message>
        <source>The limit on output tokens must be from %L1 to %L2.</source>
        <translation>La limite de jetons en sortie doit être comprise entre %L1 et %L2.</translation>
    </message>
    <message>
        <source>Assessed by the agent</source>
        <translation>Évalués par l’agent</translation>
    </message>
    <message>
        <source>Officers agreed</source>
        <translation>Contrôleurs d’accord</translation>
    </message>
    <message>
        <source>Officers disagreed</source>
        <translation>Contrôleurs en désaccord</translation>
    </message>
    <message>
        <source>Caught by it alone</source>
        <translation>Détectés par lui seul</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>%L1 in, %L2 out</source>
        <translation>%L1 en entrée, %L2 en sortie</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Indicateur</translation>
    </message>
    <message>
        <source>The agent says</source>
        <translation>L’agent dit</translation>
    </message>
    <message>
        <source>A note goes into the record, where the agents can read it. It cannot be changed or removed.</source>
        <translation>Une note entre au registre, où les agents peuvent la lire. Elle ne peut être ni modifiée ni supprimée.</translation>
    </message>
    <message>
        <source>Fraud</source>
        <translation>Fraude</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Held by an officer</source>
        <translation>Bloqué par un contrôleur</translation>
    </message>
    <message>
        <source>No payment was checked.</source>
        <translation>Aucun paiement n’a été contrôlé.</translation>
    </message>
    <message>
        <source>Checked: %1.</source>
        <translation>Contrôlés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Arrêtés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was stopped.</source>
        <translation>Rien n’a été arrêté.</translation>
    </message>
    <message>
        <source>Still held: %1.</source>
        <translation>Encore bloqués&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Noté</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Non exécuté</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Written by a model (%1), with its figures and payments checked against the ledger: %2</source>
        <translation>Rédigé par un modèle (%1), chiffres et paiements vérifiés dans le registre&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rejected, in any version of this run</source>
        <translation>Rejetés, dans toutes les versions de ce lot</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historique importé</translation>
    </message>
    <message>
        <source>In its file</source>
        <translation>Dans son fichier</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Looked for, and not found: %1</source>
        <translation>Recherché, et non trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Piste d’audit</translation>
    </message>
    <message>
        <source>Countersign · %1 · head %2</source>
        <translation>Countersign · %1 · tête %2</translation>
    </message>
    <message>
        <source>The log does not fit its schema: %1</source>
        <translation>Le journal ne respecte pas son schéma&#xa0;: %1</translation>
    </message>
    <message>
        <source>The log’s entry for payment %1 does not agree with the ledger.</source>
        <translation>L’entrée du journal pour le paiement %1 ne concorde pas avec le registre.</translation>
    </message>
    <message>
        <source>No list of employees’ accounts was loaded.</source>
        <translation>Aucune liste des comptes des salariés n’était chargée.</translation>
    </message>
    <message>
        <source>Four eyes were off.</source>
        <translation>Les quatre yeux étaient désactivés.</translation>
    </message>
    <message>
        <source>The policy held no country.</source>
        <translation>La politique ne bloquait aucun pays.</translation>
    </message>
    <message>
        <source>No model has assessed it.</source>
        <translation>Aucun modèle ne l’a évalué.</translation>
    </message>
    <message>
        <source>The version that reviewed it did not have this check.</source>
        <translation>La version qui l’a examiné n’avait pas ce contrôle.</translation>
    </message>
    <message>
        <source>Imported history is not checked.</source>
        <translation>L’historique importé n’est pas contrôlé.</translation>
    </message>
    <message>
        <source>The log’s entries do not add up to the ledger’s figures.</source>
        <translation>Les entrées du journal ne donnent pas les chiffres du registre.</translation>
    </message>
    <message>
        <source>A workbook holds at most %L1 entries. Choose a shorter period, or CSV.</source>
        <translation>Un classeur contient au plus %L1 entrées. Choisissez une période plus courte, ou CSV.</translation>
    </message>
    <message>
        <source>A cause goes only with a rejection.</source>
        <translation>Une cause n’accompagne qu’un rejet.</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Agent financier</translation>
    </message>
    <message>
        <source>Summary agent</source>
        <translation>Agent de synthèse</translation>
    </message>
    <message>
        <source>Output model</source>
        <translation>Modèle de sortie</translation>
    </message>
    <message>
        <source>Fallback model</source>
        <translation>Modèle de secours</translation>
    </message>
    <message>
        <source>The model needs a key</source>
        <translation>Le modèle a besoin d’une clé</translation>
    </message>
    <message>
        <source>No key is stored for this server. Without a system keychain, a key lasts only until Countersign closes. No payment has been sent.</source>
        <translation>Aucune clé n’est enregistrée pour ce serveur. Sans trousseau du système, une clé ne dure que jusqu’à la fermeture de Countersign. Aucun paiement n’a été envoyé.</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>Clé d’API pour %1</translation>
    </message>
    <message>
        <source>Leave empty to do without this fallback</source>
        <translation>Laisser vide pour se passer de ce modèle de secours</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Utiliser les règles seules</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation>Rédigé par %1</translation>
    </message>
    <message>
        <source>Code checked its figures and ids. Its words can be wrong.</source>
        <translation>Chiffres et numéros sont vérifiés. Les mots peuvent être faux.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Chargement des lignes</translation>
    </message>
    <message>
        <source>Why payment %1 stands as it does</source>
        <translation>Pourquoi le paiement %1 en est là</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>A payment that has left, or was taken back, cannot be held.</source>
        <translation>Un paiement parti ou retiré ne peut pas être bloqué.</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Blocage en cours</translation>
    </message>
    <message>
        <source>For a closer look</source>
        <translation>Pour un examen plus attentif</translation>
    </message>
    <message>
        <source>In spite of</source>
        <translation>Malgré</translation>
    </message>
    <message>
        <source>Approved in spite of a finding: %1</source>
        <translation>Approuvés malgré une alerte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Review, Runs, Audit log</source>
        <translation>Examen, Lots, Journal d’audit</translation>
    </message>
    <message>
        <source>Hold the selected payments for a closer look</source>
        <translation>Bloquer les paiements choisis pour un examen plus attentif</translation>
    </message>
    <message>
        <source>Why does the selected payment stand as it does?</source>
        <translation>Pourquoi le paiement choisi en est-il là&#xa0;?</translation>
    </message>
    <message>
        <source>In Runs: export the summary, or the full record</source>
        <translation>Dans Lots&#xa0;: exporter la synthèse, ou l’enregistrement complet</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lots</translation>
    </message>
    <message>
        <source>The file is a pain.008 direct debit order, which collects money and pays nobody. Export the payments as pain.001.</source>
        <translation>Le fichier est un ordre de prélèvement pain.008, qui encaisse de l’argent et ne paie personne. Exportez les paiements en pain.001.</translation>
    </message>
    <message>
        <source>The file is signed or hashed. A release is a new message, so it leaves the signature and the hash out.</source>
        <translation>Le fichier est signé ou haché. Une émission est un nouveau message, elle omet donc la signature et l’empreinte.</translation>
    </message>
    <message>
        <source>The file holds messages of two kinds: %1 and %2.</source>
        <translation>Le fichier contient des messages de deux sortes&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>The file is XML (&lt;%1&gt;), but no payment file, status report or statement of ISO 20022. Save a table as XLSX or CSV.</source>
        <translation>Le fichier est du XML (&lt;%1&gt;), mais ni un fichier de paiements, ni un rapport d’état, ni un relevé ISO 20022. Enregistrez un tableau en XLSX ou en CSV.</translation>
    </message>
    <message>
        <source>Neither a return nor a change</source>
        <translation>Ni un retour ni une modification</translation>
    </message>
    <message>
        <source>No row of the file can be read as a payment. Line %1 has “%2”: %3</source>
        <translation>Aucune ligne du fichier ne se lit comme un paiement. La ligne %1 contient «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>net total in cents</source>
        <translation>total net en centimes</translation>
    </message>
    <message>
        <source>count of entries</source>
        <translation>nombre d’écritures</translation>
    </message>
    <message>
        <source>total of debits in pence</source>
        <translation>total des débits en pence</translation>
    </message>
    <message>
        <source>total of credits in pence</source>
        <translation>total des crédits en pence</translation>
    </message>
    <message>
        <source>count of debits</source>
        <translation>nombre de débits</translation>
    </message>
    <message>
        <source>count of credits</source>
        <translation>nombre de crédits</translation>
    </message>
    <message>
        <source>The contra on line %1 is not the sum of the payments that it balances.</source>
        <translation>La contrepartie de la ligne %1 n’est pas la somme des paiements qu’elle équilibre.</translation>
    </message>
    <message>
        <source>Line %1 has %2 characters, but a record of %3 has %4.</source>
        <translation>La ligne %1 a %2 caractères, mais un enregistrement %3 en a %4.</translation>
    </message>
    <message>
        <source>The %1 record on line %2 is out of order.</source>
        <translation>L’enregistrement %1 de la ligne %2 n’est pas à sa place.</translation>
    </message>
    <message>
        <source>The %1 file has no closing record with its totals. It may be cut short.</source>
        <translation>Le fichier %1 n’a pas d’enregistrement final avec ses totaux. Il est peut-être tronqué.</translation>
    </message>
    <message>
        <source>Balances the payments</source>
        <translation>Équilibre les paiements</translation>
    </message>
    <message>
        <source>The file is a Canadian CPA-005, which is not read. Export the payments as CSV, XLSX or pain.001.</source>
        <translation>Le fichier est un CPA-005 canadien, qui n’est pas lu. Exportez les paiements en CSV, XLSX ou pain.001.</translation>
    </message>
    <message>
        <source>The file is a SWIFT %1 transfer order, which is not read. Export the payments as pain.001.</source>
        <translation>Le fichier est un ordre de virement SWIFT %1, qui n’est pas lu. Exportez les paiements en pain.001.</translation>
    </message>
    <message>
        <source>The file is a DATEV export (EXTF) of ledger postings or accounts, in which an invoice and its payment look alike. Export the list of incoming invoices, or the payments as pain.001.</source>
        <translation>Le fichier est un export DATEV (EXTF) d’écritures ou de comptes, où une facture et son paiement se ressemblent. Exportez la liste des factures reçues, ou les paiements en pain.001.</translation>
    </message>
    <message>
        <source>The file is a web archive (MHTML). Open it, and save it as XLSX or CSV.</source>
        <translation>Le fichier est une archive web (MHTML). Ouvrez-le et enregistrez-le en XLSX ou en CSV.</translation>
    </message>
    <message>
        <source>The total on line %1 is not the sum of its account&apos;s amounts.</source>
        <translation>Le total de la ligne %1 n’est pas la somme des montants de son compte.</translation>
    </message>
    <message>
        <source>Deleted, or a test</source>
        <translation>Supprimé, ou un test</translation>
    </message>
    <message>
        <source>Some entries name no payee, so their text stands for it.</source>
        <translation>Certaines écritures ne nomment aucun bénéficiaire, leur texte en tient donc lieu.</translation>
    </message>
    <message>
        <source>A statement has no closing balance. The file may be cut short.</source>
        <translation>Un relevé n’a pas de solde final. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The OFX file has no closing tag. It may be cut short.</source>
        <translation>Le fichier OFX n’a pas de balise de fin. Il est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The %2 may be in %1, which seems to tell money in from money out.</source>
        <translation>Le champ «&#xa0;%2&#xa0;» est peut-être dans %1, qui semble distinguer les entrées des sorties.</translation>
    </message>
    <message>
        <source>It is not clear whether %1 holds the payee&apos;s %2 or the payer&apos;s own.</source>
        <translation>On ne sait pas si %1 donne le champ «&#xa0;%2&#xa0;» du bénéficiaire ou celui du payeur.</translation>
    </message>
    <message>
        <source>The %2 may be in %1.</source>
        <translation>Le champ «&#xa0;%2&#xa0;» est peut-être dans %1.</translation>
    </message>
    <message>
        <source>No column has the %1</source>
        <translation>Aucune colonne ne contient le champ «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The amounts have no sign, but the balance shows that some went out and some came in. Export the statement with signs, or with a column for each.</source>
        <translation>Les montants n’ont pas de signe, mais le solde montre que certains sont sortis et d’autres entrés. Exportez le relevé avec des signes, ou avec une colonne pour chaque sens.</translation>
    </message>
    <message>
        <source>A further line of the bill above</source>
        <translation>Une autre ligne de la facture ci-dessus</translation>
    </message>
    <message>
        <source>Rows with a status that is not understood count as paid: %1.</source>
        <translation>Les lignes dont le statut n’est pas compris comptent comme payées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Money out is in %1.</source>
        <translation>Les sorties sont dans %1.</translation>
    </message>
    <message>
        <source>Money out is where %1 is negative.</source>
        <translation>L’argent sort là où %1 est négatif.</translation>
    </message>
    <message>
        <source>Money out is where %1 is positive.</source>
        <translation>L’argent sort là où %1 est positif.</translation>
    </message>
    <message>
        <source>%1 says that all of the money came in.</source>
        <translation>D’après %1, tout l’argent est entré.</translation>
    </message>
    <message>
        <source>Money out is where %1 is %2.</source>
        <translation>L’argent sort là où %1 vaut %2.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 depuis %2</translation>
    </message>
    <message>
        <source>Read: %1.</source>
        <translation>Lu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What was not paid, or is a credit note, shows in %1.</source>
        <translation>Ce qui n’a pas été payé, ou est un avoir, apparaît dans %1.</translation>
    </message>
    <message>
        <source>Ignored: %1.</source>
        <translation>Ignoré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is a web page with no table in it. Open it, and save it as XLSX or CSV.</source>
        <translation>Le fichier est une page web sans tableau. Ouvrez-le et enregistrez-le en XLSX ou en CSV.</translation>
    </message>
    <message>
        <source>The workbook cannot be zipped.</source>
        <translation>Le classeur ne peut pas être compressé.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>The bank would refuse it</source>
        <translation>La banque le refuserait</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>sens</translation>
    </message>
    <message>
        <source>Too few earlier payments under this name were known.</source>
        <translation>Trop peu de paiements antérieurs étaient connus sous ce nom.</translation>
    </message>
    <message>
        <source>No earlier payment under this name was known.</source>
        <translation>Aucun paiement antérieur n’était connu sous ce nom.</translation>
    </message>
    <message>
        <source>Nothing said where the payee or its bank is.</source>
        <translation>Rien n’indiquait où se trouve le bénéficiaire ou sa banque.</translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until the file is corrected, since the bank would refuse it: %Ln payment(s), %1.</source>
        <translation>
            <numerusform>Approuvé, mais retenu jusqu’à la correction du fichier, car la banque le refuserait&#xa0;: %Ln paiement, %1.</numerusform>
            <numerusform>Approuvés, mais retenus jusqu’à la correction du fichier, car la banque les refuserait&#xa0;: %Ln paiements, %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until its vendor is paid as much: %Ln credit(s), %1.</source>
        <translation>
            <numerusform>Approuvé, mais retenu jusqu’à ce que son fournisseur reçoive autant&#xa0;: %Ln avoir, %1.</numerusform>
            <numerusform>Approuvés, mais retenus jusqu’à ce que leur fournisseur reçoive autant&#xa0;: %Ln avoirs, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Four eyes are on, so someone other than %1, who sent the payments on their way, must close this alarm.</source>
        <translation>Le double contrôle est actif&#xa0;: une autre personne que %1, qui a envoyé les paiements, doit clore cette alarme.</translation>
    </message>
    <message>
        <source>The document calls itself “%1”, and is no invoice.</source>
        <translation>Le document s’intitule «&#xa0;%1&#xa0;», et n’est pas une facture.</translation>
    </message>
    <message>
        <source>No invoice number and no total were found in the document.</source>
        <translation>Aucun numéro de facture ni total n’a été trouvé dans le document.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password.</source>
        <translation>Le PDF est protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>The document is a scan, and Tesseract’s English and German data are not installed.</source>
        <translation>Le document est numérisé, et les données anglaises et allemandes de Tesseract ne sont pas installées.</translation>
    </message>
    <message>
        <source>The document is damaged.</source>
        <translation>Le document est endommagé.</translation>
    </message>
    <message>
        <source>PDFs and pictures need the program countersign-reader, which is not installed. Invoices in XML can be read without it.</source>
        <translation>Les PDF et les images exigent le programme countersign-reader, qui n’est pas installé. Les factures XML se lisent sans lui.</translation>
    </message>
    <message>
        <source>The document is damaged, or takes too much memory to open.</source>
        <translation>Le document est endommagé, ou exige trop de mémoire.</translation>
    </message>
    <message>
        <source>The document takes too long to open.</source>
        <translation>Le document est trop long à ouvrir.</translation>
    </message>
    <message>
        <source>The file is neither XML, nor a PDF, nor a picture.</source>
        <translation>Le fichier n’est ni du XML, ni un PDF, ni une image.</translation>
    </message>
    <message>
        <source>The XML is no invoice in UBL, CII or FatturaPA.</source>
        <translation>Le XML n’est pas une facture UBL, CII ou FatturaPA.</translation>
    </message>
    <message>
        <source>A file may have at most %L1 invoices.</source>
        <translation>Un fichier peut contenir au plus %L1 factures.</translation>
    </message>
    <message>
        <source>The invoice lacks its number, its currency or an exact sum.</source>
        <translation>Il manque à la facture son numéro, sa devise ou un montant exact.</translation>
    </message>
    <message>
        <source>The file has a DOCTYPE, which no payment file or invoice has. It may be a web page.</source>
        <translation>Le fichier a un DOCTYPE, ce qu’aucun fichier de paiements ni aucune facture n’a. C’est peut-être une page web.</translation>
    </message>
    <message>
        <source>This file names no execution date that a release could change. Only pain.001, NACHA, Bacs and ABA files do. Set the date where you upload it.</source>
        <translation>Ce fichier n’a pas de date d’exécution qu’une émission pourrait changer. Seuls pain.001, NACHA, Bacs et ABA en ont. Fixez la date là où vous le déposez.</translation>
    </message>
    <message>
        <source>Paid to another account</source>
        <translation>Payé sur un autre compte</translation>
    </message>
    <message>
        <source>Another amount was paid</source>
        <translation>Autre montant payé</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Payé deux fois</translation>
    </message>
    <message>
        <source>Never reviewed</source>
        <translation>Jamais examiné</translation>
    </message>
    <message>
        <source>Not booked</source>
        <translation>Non comptabilisé</translation>
    </message>
    <message>
        <source>Entry to match</source>
        <translation>Écriture à rapprocher</translation>
    </message>
    <message>
        <source>Return to match</source>
        <translation>Retour à rapprocher</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Pas encore de réponse</translation>
    </message>
    <message>
        <source>Pending at the bank</source>
        <translation>En attente à la banque</translation>
    </message>
    <message>
        <source>Accepted by the bank</source>
        <translation>Accepté par la banque</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>Comptabilisé</translation>
    </message>
    <message>
        <source>Booked in one sum</source>
        <translation>Comptabilisé en bloc</translation>
    </message>
    <message>
        <source>Rejected by the bank</source>
        <translation>Rejeté par la banque</translation>
    </message>
    <message>
        <source>Rejected, yet paid</source>
        <translation>Rejeté, mais payé</translation>
    </message>
    <message>
        <source>Differs from its invoice</source>
        <translation>Diffère de sa facture</translation>
    </message>
    <message>
        <source>No invoice</source>
        <translation>Pas de facture</translation>
    </message>
    <message>
        <source>Read from its XML</source>
        <translation>Lue dans son XML</translation>
    </message>
    <message>
        <source>Read from its QR code</source>
        <translation>Lue dans son code QR</translation>
    </message>
    <message>
        <source>Read from its text</source>
        <translation>Lue dans son texte</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Lue sur une numérisation</translation>
    </message>
    <message>
        <source>Require an invoice from</source>
        <translation>Exiger une facture dès</translation>
    </message>
    <message>
        <source>Being recovered</source>
        <translation>En recouvrement</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recouvré</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Classé</translation>
    </message>
    <message>
        <source>invoice %1</source>
        <translation>facture %1</translation>
    </message>
    <message>
        <source>to the account %1</source>
        <translation>sur le compte %1</translation>
    </message>
    <message>
        <source>our reference %1</source>
        <translation>notre référence %1</translation>
    </message>
    <message>
        <source>Dear Sir or Madam,</source>
        <translation>Madame, Monsieur,</translation>
    </message>
    <message>
        <source>Our records show that we paid you twice for the same invoice:</source>
        <translation>D’après nos registres, nous vous avons payé deux fois la même facture&#xa0;:</translation>
    </message>
    <message>
        <source>Thank you for returning %1.</source>
        <translation>Nous vous remercions d’avoir remboursé %1.</translation>
    </message>
    <message>
        <source>Please refund %1 to the account that it came from, or send us a credit note for it. If your records show two separate debts, please send us both invoices.</source>
        <translation>Merci de rembourser %1 sur le compte d’origine, ou de nous adresser un avoir. Si vos registres montrent deux créances distinctes, merci de nous envoyer les deux factures.</translation>
    </message>
    <message>
        <source>Yours faithfully,</source>
        <translation>Veuillez agréer nos salutations distinguées.</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Joint&#xa0;: %1</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>Alarme %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Alarm %1 was closed: %2</source>
        <translation>L’alarme %1 a été close&#xa0;: %2</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>%1 recouvré</translation>
    </message>
    <message>
        <source>%1 is an order to the bank (%2), and does not say what the bank did.</source>
        <translation>%1 est un ordre à la banque (%2), et ne dit pas ce qu’elle a fait.</translation>
    </message>
    <message>
        <source>it is no folder, and cannot be made one</source>
        <translation>ce n’est pas un dossier, et il ne peut pas être créé</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Il n’y a pas de fichier ni de dossier %1.</translation>
    </message>
    <message>
        <source>At most %L1 documents can be imported at once.</source>
        <translation>Au plus %L1 documents peuvent être importés à la fois.</translation>
    </message>
    <message>
        <source>Reading document %L1 of %L2</source>
        <translation>Lecture du document %L1 sur %L2</translation>
    </message>
    <message>
        <source>Outstanding</source>
        <translation>À régler</translation>
    </message>
    <message>
        <source>Payment held</source>
        <translation>Paiement bloqué</translation>
    </message>
    <message>
        <source>Partly paid</source>
        <translation>Payée en partie</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Réglée</translation>
    </message>
    <message>
        <source>No invoice was loaded for it.</source>
        <translation>Aucune facture n’était chargée pour lui.</translation>
    </message>
    <message>
        <source>The policy required no invoice.</source>
        <translation>La politique n’exigeait pas de facture.</translation>
    </message>
    <message>
        <source>The execution date must lie between today and a year from now.</source>
        <translation>La date d’exécution doit se situer entre aujourd’hui et dans un an.</translation>
    </message>
    <message>
        <source>There is no alarm %1.</source>
        <translation>Il n’y a pas d’alarme %1.</translation>
    </message>
    <message>
        <source>Alarm %1 was closed already, by %2.</source>
        <translation>L’alarme %1 a déjà été close, par %2.</translation>
    </message>
    <message>
        <source>Payment %1 is none of those that alarm %2 may be about.</source>
        <translation>Le paiement %1 n’est pas de ceux que l’alarme %2 peut concerner.</translation>
    </message>
    <message>
        <source>The bank has accounted for payment %1 meanwhile, or its batch was replaced.</source>
        <translation>La banque a entre-temps rendu compte du paiement %1, ou son lot a été remplacé.</translation>
    </message>
    <message>
        <source>Payment %1 was not approved for the account that was paid. Close the alarm with what you have found out.</source>
        <translation>Le paiement %1 n’était pas approuvé pour le compte payé. Clôturez l’alarme avec ce que vous avez découvert.</translation>
    </message>
    <message>
        <source>These payments do not add up to %1.</source>
        <translation>Ces paiements ne font pas %1 au total.</translation>
    </message>
    <message>
        <source>Direct debits and card payments, which no run orders and which raise no alarm: %1.</source>
        <translation>Prélèvements et paiements par carte, qu’aucun lot n’ordonne et qui ne déclenchent pas d’alarme&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The bank turned down a second copy. The first may well be paid, so those payments are not free to be paid again.</source>
        <translation>La banque a rejeté une seconde copie. La première peut très bien être payée&#xa0;; ces paiements ne peuvent donc pas être refaits.</translation>
    </message>
    <message>
        <source>%1: %2. Confirm that with the vendor before you use it.</source>
        <translation>%1&#xa0;: %2. Confirmez-le auprès du fournisseur avant de l’utiliser.</translation>
    </message>
    <message>
        <source>Another report has rejected payment %1, and this one accepts it. Ask the bank before you pay it again.</source>
        <translation>Un autre rapport a rejeté le paiement %1, et celui-ci l’accepte. Interrogez la banque avant de payer à nouveau.</translation>
    </message>
    <message>
        <source>Answers that fit no payment that was released here, and so change nothing: %1.</source>
        <translation>Réponses qui ne correspondent à aucun paiement émis ici, et ne changent donc rien&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Payment %1 is not known to have been paid twice. The scan of history lists the payments that were.</source>
        <translation>Rien n’indique que le paiement %1 ait été fait deux fois. L’analyse de l’historique liste ceux qui l’ont été.</translation>
    </message>
    <message>
        <source>Payment %1 is no credit or refund with %2 left in it.</source>
        <translation>Le paiement %1 n’est pas un avoir ou un remboursement où il reste %2.</translation>
    </message>
    <message>
        <source>“%1” is not an amount above zero in %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un montant supérieur à zéro en %2.</translation>
    </message>
    <message>
        <source>At most %1 is left to recover.</source>
        <translation>Il reste au plus %1 à recouvrer.</translation>
    </message>
    <message>
        <source>The case of payment %1 is open already.</source>
        <translation>Le dossier du paiement %1 est déjà ouvert.</translation>
    </message>
    <message>
        <source>The case of payment %1 is closed. To change it, open it again.</source>
        <translation>Le dossier du paiement %1 est clos. Rouvrez-le pour le modifier.</translation>
    </message>
    <message>
        <source>The file is a bank&apos;s answer (%1). It has statuses, and no payments. Reconcile it (bank import).</source>
        <translation>Le fichier est une réponse de la banque (%1). Il contient des statuts, pas de paiements. Rapprochez-le (bank import).</translation>
    </message>
    <message>
        <source>The table looks like a statement, and not like a run.</source>
        <translation>Le tableau ressemble à un relevé, non à un lot.</translation>
    </message>
    <message>
        <source>The file is no table of payments and no bank file.</source>
        <translation>Le fichier n’est ni un tableau de paiements ni un fichier bancaire.</translation>
    </message>
    <message>
        <source>It shares most lines with batch %1, and may be meant to replace it.</source>
        <translation>Il partage la plupart de ses lignes avec le lot %1, et doit peut-être le remplacer.</translation>
    </message>
    <message>
        <source>%1 is no folder that can be read.</source>
        <translation>%1 n’est pas un dossier lisible.</translation>
    </message>
    <message>
        <source>Payment data goes to %1: each payment with its whole row of the file, its findings, status and reason; lines of free text that could not be read; the vendor’s other payments, and officers’ notes and reasons; the invoices of those payments, and the text of an invoice that code could not wholly read; the company’s spending rules and the policy’s limits; and what the model looks up in the ledger and the register. Bank accounts and card numbers are masked to their last four characters.</source>
        <translation>Les données de paiement vont à %1&#xa0;: chaque paiement avec toute sa ligne du fichier, ses alertes, son statut et son motif&#xa0;; les lignes de texte libre illisibles&#xa0;; les autres paiements du fournisseur, et les notes et motifs des contrôleurs&#xa0;; les factures de ces paiements, et le texte d’une facture que le code n’a pas pu lire en entier&#xa0;; les règles de dépense de l’entreprise et les limites de la politique&#xa0;; et ce que le modèle consulte dans le registre et le répertoire des fournisseurs. Les comptes bancaires et numéros de carte sont masqués, sauf leurs quatre derniers caractères.</translation>
    </message>
    <message>
        <source>Ring your bank now, and ask it to recall the transfer. Then find out who could change the file after its release.</source>
        <translation>Appelez votre banque maintenant, et demandez le rappel du virement. Cherchez ensuite qui pouvait modifier le fichier après son émission.</translation>
    </message>
    <message>
        <source>Compare the release file with what the bank received, and ask the bank to recall what was too much.</source>
        <translation>Comparez le fichier émis avec ce que la banque a reçu, et demandez le rappel du trop-payé.</translation>
    </message>
    <message>
        <source>Find out whether the file was sent twice, and ask the vendor for the money.</source>
        <translation>Vérifiez si le fichier a été envoyé deux fois, et réclamez l’argent au fournisseur.</translation>
    </message>
    <message>
        <source>Find out who ordered it at the bank. If nobody knows of it, have it recalled now.</source>
        <translation>Cherchez qui l’a ordonné à la banque. Si personne n’est au courant, faites-le rappeler maintenant.</translation>
    </message>
    <message>
        <source>Check that the file reached the bank, and that no statement is missing here. The alarm closes by itself once one shows the payment.</source>
        <translation>Vérifiez que le fichier est parvenu à la banque, et qu’aucun relevé ne manque ici. L’alarme se clôt d’elle-même dès qu’un relevé montre le paiement.</translation>
    </message>
    <message>
        <source>Choose the payment that it is. If it is none of them, close this with what you have found out.</source>
        <translation>Choisissez le paiement dont il s’agit. Si ce n’est aucun d’eux, clôturez avec ce que vous avez découvert.</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Rapprocher de %1</translation>
    </message>
    <message>
        <source>It will count as returned, so paying it again will be no duplicate.</source>
        <translation>Il comptera comme retourné&#xa0;; le payer à nouveau ne sera pas un doublon.</translation>
    </message>
    <message>
        <source>It will count as booked.</source>
        <translation>Il comptera comme comptabilisé.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Rapprocher</translation>
    </message>
    <message>
        <source>Alarm %1 is closed.</source>
        <translation>L’alarme %1 est close.</translation>
    </message>
    <message>
        <source>Close alarm %1</source>
        <translation>Clore l’alarme %1</translation>
    </message>
    <message>
        <source>Close the alarm</source>
        <translation>Clore l’alarme</translation>
    </message>
    <message>
        <source>Payments that it may be</source>
        <translation>Paiements possibles</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Rapprocher…</translation>
    </message>
    <message>
        <source>Closed by %1 on %2: %3</source>
        <translation>Close par %1 le %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>What the bank did</source>
        <translation>Ce que la banque a fait</translation>
    </message>
    <message>
        <source>What was reviewed</source>
        <translation>Ce qui a été examiné</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Voir le paiement</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Recouvrer…</translation>
    </message>
    <message>
        <source>Close the alarm…</source>
        <translation>Clore l’alarme…</translation>
    </message>
    <message>
        <source>A case follows this duplicate until the money is back. It comes with a letter to the vendor.</source>
        <translation>Un dossier suit ce doublon jusqu’au retour de l’argent. Il comprend une lettre au fournisseur.</translation>
    </message>
    <message>
        <source>The case is closed, and nothing more counts as recoverable.</source>
        <translation>Le dossier est clos, et plus rien ne compte comme recouvrable.</translation>
    </message>
    <message>
        <source>Open a case</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Dismiss the case</source>
        <translation>Classer le dossier</translation>
    </message>
    <message>
        <source>What came back from %1?</source>
        <translation>Qu’est-il revenu de %1&#xa0;?</translation>
    </message>
    <message>
        <source>It is not in the ledger</source>
        <translation>Pas dans le registre</translation>
    </message>
    <message>
        <source>Amount in %1</source>
        <translation>Montant en %1</translation>
    </message>
    <message>
        <source>Credit or refund</source>
        <translation>Avoir ou remboursement</translation>
    </message>
    <message>
        <source>Close the case</source>
        <translation>Clore le dossier</translation>
    </message>
    <message>
        <source>Letter to %1</source>
        <translation>Lettre à %1</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>La lettre</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>Joindre un fichier</translation>
    </message>
    <message>
        <source>Attaching the file</source>
        <translation>Ajout du fichier</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Ce paiement</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Credit note</source>
        <translation>Avoir</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>As in the payment</source>
        <translation>Comme dans le paiement</translation>
    </message>
    <message>
        <source>Not as in the payment</source>
        <translation>Différent du paiement</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>Incertain</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total with tax</source>
        <translation>Total TTC</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Dû</translation>
    </message>
    <message>
        <source>%1 (proposed by the model)</source>
        <translation>%1 (proposé par le modèle)</translation>
    </message>
    <message>
        <source>Seller</source>
        <translation>Vendeur</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>À payer</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Bénéficiaire</translation>
    </message>
    <message>
        <source>The seller collects it by direct debit or from a card.</source>
        <translation>Le vendeur l’encaisse par prélèvement ou par carte.</translation>
    </message>
    <message>
        <source>It disagrees with itself: %1.</source>
        <translation>Elle se contredit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>À %1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Another document has this invoice too. They are one debt, and the other’s sum counts.</source>
        <translation>Un autre document contient aussi cette facture. C’est une seule dette, et le montant de l’autre fait foi.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>du %1 au %2</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256&#xa0;: %1</translation>
    </message>
    <message>
        <source>Execution date: %1</source>
        <translation>Date d’exécution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Before you sign at the bank, compare the count, the sum and these with what its portal shows.</source>
        <translation>Avant de signer à la banque, comparez le nombre, la somme et ceci avec ce que montre son portail.</translation>
    </message>
    <message>
        <source>Release %1 is ready for the bank</source>
        <translation>L’émission %1 est prête pour la banque</translation>
    </message>
    <message>
        <source>Dated %1.</source>
        <translation>Daté du %1.</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Date d’exécution</translation>
    </message>
    <message>
        <source>The file’s own date, %1, has passed. Leave the field empty to keep it.</source>
        <translation>La date du fichier, %1, est passée. Laissez le champ vide pour la garder.</translation>
    </message>
    <message>
        <source>Leave the field empty to keep the file’s own date, %1.</source>
        <translation>Laissez le champ vide pour garder la date du fichier, %1.</translation>
    </message>
    <message>
        <source>“%1” is no date.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date.</translation>
    </message>
    <message>
        <source>Bank, Vendors, Invoices</source>
        <translation>Banque, Fournisseurs, Factures</translation>
    </message>
    <message>
        <source>History, Overview, Ask the ledger</source>
        <translation>Historique, Vue d’ensemble, Interroger le registre</translation>
    </message>
    <message>
        <source>Import from the bank</source>
        <translation>Importer de la banque</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Factures</translation>
    </message>
    <message>
        <source>Four eyes are on, so a colleague must retire a key that you have lost.</source>
        <translation>Le double contrôle est actif&#xa0;: c’est à un collègue de retirer une clé que vous avez perdue.</translation>
    </message>
    <message>
        <source>%1 is no member of this workspace, and can only read it. An admin can add them: %2.</source>
        <translation>%1 n’est pas membre de cet espace de travail et ne peut que le lire. Un administrateur peut l’ajouter&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was a member until %2, and can now only read.</source>
        <translation>%1 était membre jusqu’au %2 et ne peut plus que lire.</translation>
    </message>
    <message>
        <source>%1 may approve up to %2, so %3 needs someone with a higher limit.</source>
        <translation>%1 peut approuver jusqu’à %2&#xa0;; %3 demande une personne au plafond plus élevé.</translation>
    </message>
    <message>
        <source>A team needs an admin without an end date. Add another one first.</source>
        <translation>Une équipe a besoin d’un administrateur sans date de fin. Ajoutez-en d’abord un autre.</translation>
    </message>
    <message>
        <source>Four eyes need two members who may write. Add an approver first.</source>
        <translation>Le double contrôle demande deux membres autorisés à écrire. Ajoutez d’abord un approbateur.</translation>
    </message>
    <message>
        <source>It is not in the keychain, and %1 names no file.</source>
        <translation>Elle n’est pas dans le trousseau, et %1 ne désigne aucun fichier.</translation>
    </message>
    <message>
        <source>%1 holds another key.</source>
        <translation>%1 contient une autre clé.</translation>
    </message>
    <message>
        <source>This needs your signing key %1. %2 If the key is lost, have it retired.</source>
        <translation>Il faut votre clé de signature %1. %2 Si elle est perdue, faites-la retirer.</translation>
    </message>
    <message>
        <source>%1 is not a signing key that Countersign made.</source>
        <translation>%1 n’est pas une clé de signature créée par Countersign.</translation>
    </message>
    <message>
        <source>%1 exists, and a key replaces no file.</source>
        <translation>%1 existe, et une clé ne remplace aucun fichier.</translation>
    </message>
    <message>
        <source>Your signing key was retired as lost. Make a new one before you go on.</source>
        <translation>Votre clé de signature a été retirée comme perdue. Créez-en une nouvelle avant de continuer.</translation>
    </message>
    <message>
        <source>No reviewed payment names the company that pays.</source>
        <translation>Aucun paiement contrôlé ne nomme la société qui paie.</translation>
    </message>
    <message>
        <source>No reviewed payment is of the company “%1”. Choose one of: %2.</source>
        <translation>Aucun paiement contrôlé n’est de la société «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>At event %1, %2 retired the key %3 of %4 as lost. Ask its holder whether that is true.</source>
        <translation>À l’événement %1, %2 a retiré comme perdue la clé %3 de %4. Demandez à son titulaire si c’est exact.</translation>
    </message>
    <message>
        <source>The server has no role for these members: %1. Its administrator must create one of the same name for each.</source>
        <translation>Le serveur n’a pas de rôle pour ces membres&#xa0;: %1. Son administrateur doit en créer un du même nom pour chacun.</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>Auditeur</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>Préparateur</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Approbateur</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Administrateur</translation>
    </message>
    <message>
        <source>An auditor reads everything, and changes nothing.</source>
        <translation>Un auditeur lit tout et ne modifie rien.</translation>
    </message>
    <message>
        <source>A preparer brings files in and works on cases, but decides and releases nothing.</source>
        <translation>Un préparateur apporte des fichiers et suit des cas, mais ne décide et n’émet rien.</translation>
    </message>
    <message>
        <source>An approver also decides payments, releases them, and closes alarms.</source>
        <translation>Un approbateur décide aussi des paiements, les émet et clôt les alarmes.</translation>
    </message>
    <message>
        <source>An admin approves any amount, and also changes the policy and the members.</source>
        <translation>Un administrateur approuve tout montant, et modifie aussi la politique et les membres.</translation>
    </message>
    <message>
        <source>SHA256SUMS lists every other file of this pack. In its folder, this command shows that none has changed:</source>
        <translation>SHA256SUMS énumère tous les autres fichiers de ce dossier. Lancée dans celui-ci, cette commande montre qu’aucun n’a changé&#xa0;:</translation>
    </message>
    <message>
        <source>The list is not signed, because %1 has no key. It shows damage, but anyone could make it anew.</source>
        <translation>La liste n’est pas signée, car %1 n’a pas de clé. Elle révèle un dommage, mais n’importe qui pourrait la refaire.</translation>
    </message>
    <message>
        <source>%1 has signed that list with the key %2. Get the file allowed_signers from the company apart from this pack, since a forger would bring their own. OpenSSH then checks the signature:</source>
        <translation>%1 a signé cette liste avec la clé %2. Obtenez de la société le fichier allowed_signers séparément de ce dossier, car un faussaire apporterait le sien. OpenSSH vérifie alors la signature&#xa0;:</translation>
    </message>
    <message>
        <source>NAME is the signer’s name as allowed_signers spells it. On Windows, use cmd and not PowerShell.</source>
        <translation>NAME est le nom du signataire tel qu’il figure dans allowed_signers. Sous Windows, utilisez cmd et non PowerShell.</translation>
    </message>
    <message>
        <source>Each figure on the first page is in tables/summary.csv, with the rows that add up to it. The workbook has the same tables.</source>
        <translation>Chaque chiffre de la première page figure dans tables/summary.csv, avec les lignes qui le composent. Le classeur contient les mêmes tableaux.</translation>
    </message>
    <message>
        <source>The sample is the payments with the lowest SHA-256 of the text “%1:ID”, where ID is a payment’s number. Choose the seed yourself, so that nobody can pick the payments.</source>
        <translation>L’échantillon réunit les paiements dont le SHA-256 du texte «&#xa0;%1:ID&#xa0;» est le plus petit, ID étant le numéro du paiement. Choisissez vous-même la graine, pour que personne ne puisse trier les paiements.</translation>
    </message>
    <message>
        <source>The whole record was verified up to event %1, whose hash is %2. “countersign-cli verify” does so again on a backup.</source>
        <translation>Tout le registre a été vérifié jusqu’à l’événement %1, dont l’empreinte est %2. «&#xa0;countersign-cli verify&#xa0;» le refait sur une sauvegarde.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>No officer has written a note.</source>
        <translation>Aucun contrôleur n’a écrit de note.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Il n’y en a pas.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. All are in %3.</source>
        <translation>Voici les %1 premières lignes sur %2. Toutes sont dans %3.</translation>
    </message>
    <message>
        <source>Above %1, whoever brought a payment could not approve it.</source>
        <translation>Au-delà de %1, la personne qui apportait un paiement ne pouvait pas l’approuver.</translation>
    </message>
    <message>
        <source>Only the payments of %1.</source>
        <translation>Seulement les paiements de %1.</translation>
    </message>
    <message>
        <source>It covers the outgoing payments with these dates, as they stood on %1, when %2 made it.</source>
        <translation>Il couvre les paiements sortants de ces dates, dans leur état du %1, quand %2 l’a établi.</translation>
    </message>
    <message>
        <source>The record verifies, but with remarks. They are on the last page.</source>
        <translation>Le registre est vérifié, mais avec des remarques. Elles sont en dernière page.</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Ce que le contrôle a trouvé</translation>
    </message>
    <message>
        <source>Where the money is</source>
        <translation>Où est l’argent</translation>
    </message>
    <message>
        <source>What else to look at</source>
        <translation>À regarder aussi</translation>
    </message>
    <message>
        <source>Audit pack: %1 to %2</source>
        <translation>Dossier d’audit&#xa0;: du %1 au %2</translation>
    </message>
    <message>
        <source>How to verify this pack</source>
        <translation>Comment vérifier ce dossier</translation>
    </message>
    <message>
        <source>There is no kind of event “%1”. Choose one of: %2.</source>
        <translation>Le type d’événement «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No longer assigned to anyone</source>
        <translation>N’est plus attribué à personne</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>Attribué à %1</translation>
    </message>
    <message>
        <source>Waiting until %1: %2</source>
        <translation>En attente jusqu’au %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>En attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Taken up again</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Événements %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>Release %1: %Ln payment(s)</source>
        <translation>
            <numerusform>Remise %1&#xa0;: %Ln paiement</numerusform>
            <numerusform>Remise %1&#xa0;: %Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Proposition %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Événement %1</translation>
    </message>
    <message>
        <source>Exception %1</source>
        <translation>Dérogation %1</translation>
    </message>
    <message>
        <source>Alarm %1</source>
        <translation>Alarme %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Import %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>Remise %1</translation>
    </message>
    <message>
        <source>Line read by the model</source>
        <translation>Ligne lue par le modèle</translation>
    </message>
    <message>
        <source>Verdict of the checks</source>
        <translation>Verdict des contrôles</translation>
    </message>
    <message>
        <source>Advice of the model</source>
        <translation>Avis du modèle</translation>
    </message>
    <message>
        <source>Overruling</source>
        <translation>Révision du verdict</translation>
    </message>
    <message>
        <source>Shown as paid</source>
        <translation>Constaté payé</translation>
    </message>
    <message>
        <source>Payment released</source>
        <translation>Paiement émis</translation>
    </message>
    <message>
        <source>Payment returned</source>
        <translation>Paiement retourné</translation>
    </message>
    <message>
        <source>Answer of the bank</source>
        <translation>Réponse de la banque</translation>
    </message>
    <message>
        <source>Name checked by the bank</source>
        <translation>Nom vérifié par la banque</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Enquête</translation>
    </message>
    <message>
        <source>File attached</source>
        <translation>Fichier joint</translation>
    </message>
    <message>
        <source>Case assigned</source>
        <translation>Cas attribué</translation>
    </message>
    <message>
        <source>Case set to wait</source>
        <translation>Cas mis en attente</translation>
    </message>
    <message>
        <source>Case taken up again</source>
        <translation>Cas repris</translation>
    </message>
    <message>
        <source>Run reviewed</source>
        <translation>Lot contrôlé</translation>
    </message>
    <message>
        <source>Run checked again</source>
        <translation>Lot recontrôlé</translation>
    </message>
    <message>
        <source>Run withdrawn or replaced</source>
        <translation>Lot retiré ou remplacé</translation>
    </message>
    <message>
        <source>Rules accepted without the model</source>
        <translation>Règles acceptées sans le modèle</translation>
    </message>
    <message>
        <source>Exchange with a model</source>
        <translation>Échange avec un modèle</translation>
    </message>
    <message>
        <source>Lines explained by the model</source>
        <translation>Lignes expliquées par le modèle</translation>
    </message>
    <message>
        <source>Log drafted</source>
        <translation>Journal rédigé</translation>
    </message>
    <message>
        <source>Release written</source>
        <translation>Remise écrite</translation>
    </message>
    <message>
        <source>Release written again</source>
        <translation>Remise réécrite</translation>
    </message>
    <message>
        <source>History imported</source>
        <translation>Historique importé</translation>
    </message>
    <message>
        <source>History restored</source>
        <translation>Historique rétabli</translation>
    </message>
    <message>
        <source>Import trusted</source>
        <translation>Import reconnu</translation>
    </message>
    <message>
        <source>Import undone</source>
        <translation>Import annulé</translation>
    </message>
    <message>
        <source>Reading of a file remembered</source>
        <translation>Lecture d’un fichier mémorisée</translation>
    </message>
    <message>
        <source>Policy changed</source>
        <translation>Politique modifiée</translation>
    </message>
    <message>
        <source>Policy proposed</source>
        <translation>Politique proposée</translation>
    </message>
    <message>
        <source>Proposal made</source>
        <translation>Proposition faite</translation>
    </message>
    <message>
        <source>Proposal accepted</source>
        <translation>Proposition acceptée</translation>
    </message>
    <message>
        <source>Proposal refused</source>
        <translation>Proposition refusée</translation>
    </message>
    <message>
        <source>Breach acknowledged</source>
        <translation>Infraction actée</translation>
    </message>
    <message>
        <source>Exception made</source>
        <translation>Dérogation accordée</translation>
    </message>
    <message>
        <source>Exception revoked</source>
        <translation>Dérogation révoquée</translation>
    </message>
    <message>
        <source>Sanctions list imported</source>
        <translation>Liste de sanctions importée</translation>
    </message>
    <message>
        <source>Sanctions list removed</source>
        <translation>Liste de sanctions supprimée</translation>
    </message>
    <message>
        <source>Sanctions match cleared</source>
        <translation>Correspondance de sanctions écartée</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Sauvegarde restaurée</translation>
    </message>
    <message>
        <source>Briefing written</source>
        <translation>Synthèse rédigée</translation>
    </message>
    <message>
        <source>Bank’s file reconciled</source>
        <translation>Fichier bancaire rapproché</translation>
    </message>
    <message>
        <source>Returns freed</source>
        <translation>Retours de nouveau payables</translation>
    </message>
    <message>
        <source>Alarm raised</source>
        <translation>Alarme déclenchée</translation>
    </message>
    <message>
        <source>Alarm closed</source>
        <translation>Alarme close</translation>
    </message>
    <message>
        <source>Step in a recovery</source>
        <translation>Étape d’un recouvrement</translation>
    </message>
    <message>
        <source>Invoice imported</source>
        <translation>Facture importée</translation>
    </message>
    <message>
        <source>Document unreadable</source>
        <translation>Document illisible</translation>
    </message>
    <message>
        <source>Scan read</source>
        <translation>Numérisation lue</translation>
    </message>
    <message>
        <source>Invoice values proposed</source>
        <translation>Valeurs de facture proposées</translation>
    </message>
    <message>
        <source>Vendor master imported</source>
        <translation>Référentiel fournisseurs importé</translation>
    </message>
    <message>
        <source>Staff accounts imported</source>
        <translation>Comptes du personnel importés</translation>
    </message>
    <message>
        <source>Vendors merged</source>
        <translation>Fournisseurs fusionnés</translation>
    </message>
    <message>
        <source>Block set</source>
        <translation>Interdiction posée</translation>
    </message>
    <message>
        <source>Block lifted</source>
        <translation>Interdiction levée</translation>
    </message>
    <message>
        <source>Call-back recorded</source>
        <translation>Contre-appel consigné</translation>
    </message>
    <message>
        <source>Member added or changed</source>
        <translation>Membre ajouté ou modifié</translation>
    </message>
    <message>
        <source>Member removed</source>
        <translation>Membre retiré</translation>
    </message>
    <message>
        <source>Key enrolled</source>
        <translation>Clé inscrite</translation>
    </message>
    <message>
        <source>Key retired</source>
        <translation>Clé retirée</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>%1 is in the way of the signature.</source>
        <translation>%1 occupe la place de la signature.</translation>
    </message>
    <message>
        <source>Changes to vendors</source>
        <translation>Modifications de fournisseurs</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Call-back</source>
        <translation>Contre-appel</translation>
    </message>
    <message>
        <source>Call-backs</source>
        <translation>Contre-appels</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Spoke to</source>
        <translation>Interlocuteur</translation>
    </message>
    <message>
        <source>The policy and its changes</source>
        <translation>La politique et ses modifications</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Changes of the policy</source>
        <translation>Modifications de la politique</translation>
    </message>
    <message>
        <source>Who could do what</source>
        <translation>Qui pouvait faire quoi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>everything, since there were no members</source>
        <translation>tout, faute de membres</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Clés de signature</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>From the source files to the payments</source>
        <translation>Des fichiers sources aux paiements</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Hors période</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>Dans ce dossier</translation>
    </message>
    <message>
        <source>Rows of the files that could not be read, and were not paid</source>
        <translation>Lignes des fichiers illisibles, et non payées</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarmes</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Ce qui diffère</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Open alarms</source>
        <translation>Alarmes ouvertes</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an alarm</comment>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Duplicates that were paid</source>
        <translation>Doublons payés</translation>
    </message>
    <message>
        <source>Recovered from duplicates that were paid</source>
        <translation>Recouvré sur des doublons payés</translation>
    </message>
    <message>
        <source>A pack needs its first and its last day.</source>
        <translation>Un dossier a besoin de son premier et de son dernier jour.</translation>
    </message>
    <message>
        <source>A sample has at most %1 payments.</source>
        <translation>Un échantillon compte au plus %1 paiements.</translation>
    </message>
    <message>
        <source>%1 exists, and a pack replaces nothing. Name a new folder.</source>
        <translation>%1 existe, et un dossier d’audit ne remplace rien. Indiquez un nouveau répertoire.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 payments. Choose a shorter period.</source>
        <translation>Un dossier contient au plus %L1 paiements. Choisissez une période plus courte.</translation>
    </message>
    <message>
        <source>Writing the audit pack</source>
        <translation>Écriture du dossier d’audit</translation>
    </message>
    <message>
        <source>Payments reviewed</source>
        <translation>Paiements contrôlés</translation>
    </message>
    <message>
        <source>No reviewed payment has a date in this period.</source>
        <translation>Aucun paiement contrôlé n’est daté de cette période.</translation>
    </message>
    <message>
        <source>The pack is not signed, because %1 has no key.</source>
        <translation>Le dossier n’est pas signé, car %1 n’a pas de clé.</translation>
    </message>
    <message>
        <source>Held, and approved by an officer</source>
        <translation>Bloqués, puis approuvés par un contrôleur</translation>
    </message>
    <message>
        <source>Rejected, but overruled and approved</source>
        <translation>Rejetés, mais approuvés après révision</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Encore bloqués</translation>
    </message>
    <message>
        <source>Stopped, and not paid</source>
        <translation>Arrêtés, et non payés</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>En attente d’une décision</translation>
    </message>
    <message>
        <source>Approved, and not released</source>
        <translation>Approuvés, et non émis</translation>
    </message>
    <message>
        <source>Released, and in no statement yet</source>
        <translation>Émis, et encore dans aucun relevé</translation>
    </message>
    <message>
        <source>Booked by the bank as approved</source>
        <translation>Comptabilisés par la banque comme approuvés</translation>
    </message>
    <message>
        <source>Paid according to imported history</source>
        <translation>Payés selon l’historique importé</translation>
    </message>
    <message>
        <source>Turned down or returned by the bank</source>
        <translation>Refusés ou retournés par la banque</translation>
    </message>
    <message>
        <source>Paid otherwise than approved</source>
        <translation>Payés autrement qu’approuvés</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>L’échantillon</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>What happened to each payment of the sample</source>
        <translation>Ce qu’il est advenu de chaque paiement de l’échantillon</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Only an approver has a limit.</source>
        <translation>Seul un approbateur a un plafond.</translation>
    </message>
    <message>
        <source>%1 has passed already.</source>
        <translation>Le %1 est déjà passé.</translation>
    </message>
    <message>
        <source>The server has no role %1. Its administrator must create one first.</source>
        <translation>Le serveur n’a pas de rôle %1. Son administrateur doit d’abord le créer.</translation>
    </message>
    <message>
        <source>The server still lets %1 write, although Countersign does not. Make them an auditor to end that.</source>
        <translation>Le serveur laisse encore %1 écrire, mais pas Countersign. Donnez-lui le rôle d’auditeur pour y mettre fin.</translation>
    </message>
    <message>
        <source>%1 is no member.</source>
        <translation>%1 n’est pas membre.</translation>
    </message>
    <message>
        <source>No system keychain is available. Keep the key in a file (key create -o FILE), and name that in %1.</source>
        <translation>Aucun trousseau du système n’est disponible. Gardez la clé dans un fichier (key create -o FILE) et indiquez-le dans %1.</translation>
    </message>
    <message>
        <source>%1 has enrolled this key before.</source>
        <translation>%1 a déjà inscrit cette clé.</translation>
    </message>
    <message>
        <source>%1 has no key in use.</source>
        <translation>%1 n’a pas de clé en service.</translation>
    </message>
    <message>
        <source>Proposal %1 needs an approver.</source>
        <translation>La proposition %1 demande un approbateur.</translation>
    </message>
    <message>
        <source>Event %1 is not signed, so it takes an approver whose key is older to acknowledge it.</source>
        <translation>L’événement %1 n’est pas signé&#xa0;: seul un approbateur dont la clé est antérieure peut en prendre acte.</translation>
    </message>
    <message>
        <source>Only someone who was an approver before event %1 can acknowledge it.</source>
        <translation>Seule une personne qui était approbateur avant l’événement %1 peut en prendre acte.</translation>
    </message>
    <message>
        <source>The record lacks the key %1 of %2: it was rebuilt, or is of another workspace.</source>
        <translation>La clé %1 de %2 manque au registre&#xa0;: il a été reconstruit, ou vient d’un autre espace de travail.</translation>
    </message>
    <message>
        <source>The list of signers lacks the key %1 of %2. Ask them whether it is theirs.</source>
        <translation>La clé %1 de %2 manque à la liste des signataires. Demandez-lui si elle est bien la sienne.</translation>
    </message>
    <message>
        <source>%1 was altered, or was added to the pack.</source>
        <translation>%1 a été modifié, ou ajouté au dossier.</translation>
    </message>
    <message>
        <source>%1 is missing from the pack.</source>
        <translation>%1 manque au dossier.</translation>
    </message>
    <message>
        <source>The pack agrees with its checksums, but nobody has signed them, so anyone could have made them.</source>
        <translation>Le dossier concorde avec ses sommes de contrôle, mais personne ne les a signées&#xa0;: n’importe qui a pu les établir.</translation>
    </message>
    <message>
        <source>Any other file needs its signature beside it, as %1.</source>
        <translation>Tout autre fichier doit être accompagné de sa signature, sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 was altered since it was signed, or Countersign did not make this signature for it.</source>
        <translation>%1 a été modifié depuis sa signature, ou Countersign n’a pas fait cette signature pour lui.</translation>
    </message>
    <message>
        <source>%1 is signed with the key %2, which was never enrolled.</source>
        <translation>%1 est signé avec la clé %2, qui n’a jamais été inscrite.</translation>
    </message>
    <message>
        <source>%1 is signed with a key that %2 has lost, and nothing shows that it is from before that.</source>
        <translation>%1 est signé avec une clé que %2 a perdue, et rien ne montre qu’il date d’avant.</translation>
    </message>
    <message>
        <source>The signer was not checked: the export has no signature beside it.</source>
        <translation>Le signataire n’a pas été vérifié&#xa0;: aucune signature n’accompagne l’export.</translation>
    </message>
    <message>
        <source>The signer was not checked: there is no workspace or list of signers that knows the key %1.</source>
        <translation>Le signataire n’a pas été vérifié&#xa0;: aucun espace de travail ni aucune liste ne connaît la clé %1.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it, and this workspace did not export it.</source>
        <translation>Aucune signature n’accompagne %1, et cet espace de travail ne l’a pas exporté.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it.</source>
        <translation>Aucune signature n’accompagne %1.</translation>
    </message>
    <message>
        <source>The signer of %1 cannot be checked without its workspace or a list of signers (--signers).</source>
        <translation>Le signataire de %1 ne peut être vérifié sans son espace de travail ou une liste de signataires (--signers).</translation>
    </message>
    <message>
        <source>%1 lists no signer. “key list” prints such a list.</source>
        <translation>%1 ne nomme aucun signataire. «&#xa0;key list&#xa0;» affiche une telle liste.</translation>
    </message>
    <message>
        <source>Payment %1 is not held, so it is no case.</source>
        <translation>Le paiement %1 n’est pas bloqué&#xa0;: ce n’est donc pas un cas.</translation>
    </message>
    <message>
        <source>%1 cannot work on cases here. Choose one of: %2.</source>
        <translation>%1 ne peut pas suivre de cas ici. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an account.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom de compte.</translation>
    </message>
    <message>
        <source>An approver with a key must put right what it did, and then acknowledge event %1.</source>
        <translation>Un approbateur muni d’une clé doit en corriger les effets, puis prendre acte de l’événement %1.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lot %1</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Aucun événement ne correspond.</translation>
    </message>
    <message>
        <source>The key %1 is enrolled, and signs all that you record.</source>
        <translation>La clé %1 est inscrite et signe tout ce que vous consignez.</translation>
    </message>
    <message>
        <source>The key of %1 is retired.</source>
        <translation>La clé de %1 est retirée.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier %1 créé.</translation>
    </message>
    <message>
        <source>There are no members, so everyone may do everything.</source>
        <translation>Il n’y a pas de membres&#xa0;: tout le monde peut tout faire.</translation>
    </message>
    <message>
        <source>The pack is in %1. Start with audit-pack.pdf. The seed of its sample is %2.</source>
        <translation>Le dossier est dans %1. Commencez par audit-pack.pdf. La graine de son échantillon est %2.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le répertoire</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>Dossier d’audit</translation>
    </message>
    <message>
        <source>It holds all that an auditor asks about the payments of a period, as PDF, XLSX and CSV, with a sample and its documents. Let the auditor choose the seed.</source>
        <translation>Il réunit tout ce qu’un auditeur demande sur les paiements d’une période, en PDF, XLSX et CSV, avec un échantillon et ses documents. Laissez l’auditeur choisir la graine.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Dates of payment</source>
        <translation>Dates de paiement</translation>
    </message>
    <message>
        <source>Payments in the sample</source>
        <translation>Paiements dans l’échantillon</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>Choisir l’emplacement…</translation>
    </message>
    <message>
        <source>The pack gets a new folder in this one</source>
        <translation>Le dossier d’audit aura un nouveau répertoire dans celui-ci</translation>
    </message>
    <message>
        <source>Signed by: %1</source>
        <translation>Signé par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose an export, a release, or a pack’s SHA256SUMS</source>
        <translation>Choisir un export, une remise ou le SHA256SUMS d’un dossier</translation>
    </message>
    <message>
        <source>Verifying the file</source>
        <translation>Vérification du fichier</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Write a date like %1.</source>
        <translation>Écrivez une date comme %1.</translation>
    </message>
    <message>
        <source>The role of %1 does not allow this. %2</source>
        <translation>Le rôle de %1 ne le permet pas. %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) carries the name %3 but not their signature, so it was written by hand, or the chain was rebuilt.</source>
        <translation>L’événement %1 (%2) porte le nom de %3 mais pas sa signature&#xa0;: il a été écrit à la main, ou la chaîne a été reconstruite.</translation>
    </message>
    <message>
        <source>The same holds up to event %1.</source>
        <translation>Il en va de même jusqu’à l’événement %1.</translation>
    </message>
    <message>
        <source>The highest general limit under which these payments were reviewed was %1.</source>
        <translation>La limite générale la plus haute sous laquelle ces paiements ont été contrôlés était de %1.</translation>
    </message>
    <message>
        <source>Four eyes were on for only part of the time.</source>
        <translation>Le double contrôle n’était actif qu’une partie du temps.</translation>
    </message>
    <message>
        <source>Four eyes were off, so no payment needed a second person.</source>
        <translation>Le double contrôle était désactivé&#xa0;: aucun paiement n’a exigé une seconde personne.</translation>
    </message>
    <message>
        <source>%1 approved some of these payments, and %2 has lately retired a key of theirs as lost. Ask them before you send the file.</source>
        <translation>%1 a approuvé certains de ces paiements, et %2 a récemment retiré une de ses clés comme perdue. Posez-lui la question avant d’envoyer le fichier.</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Stopped by no check</source>
        <translation>Arrêtés par aucun contrôle</translation>
    </message>
    <message>
        <source>That would leave only %1 as admin, and this computer has no such account.</source>
        <translation>Il ne resterait que %1 pour l’administration, et cet ordinateur n’a pas de compte à ce nom.</translation>
    </message>
    <message>
        <source>This computer has no account “%1”. Check its spelling.</source>
        <translation>Cet ordinateur n’a pas de compte «&#xa0;%1&#xa0;». Vérifiez l’orthographe.</translation>
    </message>
    <message>
        <source>Rows that name no currency are taken to be in this one. Give its three letters.</source>
        <translation>Les lignes sans devise sont comptées dans celle-ci. Indiquez ses trois lettres.</translation>
    </message>
    <message>
        <source>A payment of more than this amount waits for an officer.</source>
        <translation>Un paiement supérieur à ce montant attend un contrôleur.</translation>
    </message>
    <message>
        <source>A payment that stays this many percent or less below the limit is held too.</source>
        <translation>Un paiement qui reste au plus à ce pourcentage sous la limite est bloqué lui aussi.</translation>
    </message>
    <message>
        <source>Above this amount, someone other than whoever brought the run must approve. Leave it empty to work alone.</source>
        <translation>Au-delà de ce montant, une autre personne que celle qui a apporté le lot doit approuver. Laissez vide pour travailler seul.</translation>
    </message>
    <message>
        <source>Equal payments without a reference are compared if they are this many days apart or fewer.</source>
        <translation>Des paiements égaux sans référence sont comparés s’ils sont séparés d’au plus ce nombre de jours.</translation>
    </message>
    <message>
        <source>Payments to one vendor within this many days are added up, to see whether they dodge the limit.</source>
        <translation>Les paiements à un fournisseur dans ce nombre de jours sont additionnés, pour voir s’ils contournent la limite.</translation>
    </message>
    <message>
        <source>If it is required, only ringing the vendor makes a new account trusted, and no approval does.</source>
        <translation>S’il est exigé, seul un appel au fournisseur rend un nouveau compte fiable&#xa0;; une approbation n’y suffit pas.</translation>
    </message>
    <message>
        <source>Payments to these countries are held. Give two letters for each, with commas between.</source>
        <translation>Les paiements vers ces pays sont bloqués. Indiquez deux lettres par pays, séparées par des virgules.</translation>
    </message>
    <message>
        <source>After this many occurrences, a repeating payment such as rent counts as the vendor’s habit.</source>
        <translation>Après ce nombre d’occurrences, un paiement répété, comme un loyer, compte comme une habitude du fournisseur.</translation>
    </message>
    <message>
        <source>From this amount, a payment without an imported invoice is held. Leave it empty to require none.</source>
        <translation>À partir de ce montant, un paiement sans facture importée est bloqué. Laissez vide pour n’en exiger aucune.</translation>
    </message>
    <message>
        <source>From this amount, a memo that presses for haste, asks for secrecy or says nothing holds its payment.</source>
        <translation>À partir de ce montant, un libellé qui presse, demande le secret ou ne dit rien bloque son paiement.</translation>
    </message>
    <message>
        <source>From this amount, a payment to a vendor who was never paid is held.</source>
        <translation>À partir de ce montant, un paiement à un fournisseur jamais payé est bloqué.</translation>
    </message>
    <message>
        <source>From this amount, a payment is compared with what the vendor got before.</source>
        <translation>À partir de ce montant, un paiement est comparé à ce que le fournisseur a reçu auparavant.</translation>
    </message>
    <message>
        <source>A payment is unusual if it is this many times the vendor’s largest so far.</source>
        <translation>Un paiement est inhabituel s’il atteint ce multiple du plus gros paiement du fournisseur.</translation>
    </message>
    <message>
        <source>A vendor needs this many earlier payments before any amount counts as unusual.</source>
        <translation>Il faut ce nombre de paiements antérieurs à un fournisseur avant qu’un montant soit jugé inhabituel.</translation>
    </message>
    <message>
        <source>Saved reasons for sanctions and blocks</source>
        <translation>Motifs enregistrés pour les sanctions et les blocages</translation>
    </message>
    <message>
        <source>Compared with the list entry: another party</source>
        <translation>Comparé à l’entrée de la liste&#xa0;: une autre partie</translation>
    </message>
    <message>
        <source>A licence or an exemption covers this payment</source>
        <translation>Une licence ou une dérogation couvre ce paiement</translation>
    </message>
    <message>
        <source>The payee is the listed or blocked party</source>
        <translation>Le bénéficiaire est la partie listée ou bloquée</translation>
    </message>
    <message>
        <source>The match could not be ruled out</source>
        <translation>La correspondance n’a pas pu être écartée</translation>
    </message>
    <message>
        <source>Saved reasons for accounts</source>
        <translation>Motifs enregistrés pour les comptes</translation>
    </message>
    <message>
        <source>The account belongs to the vendor’s factor or group</source>
        <translation>Le compte est celui de l’affactureur ou du groupe</translation>
    </message>
    <message>
        <source>The vendor denies the change of account</source>
        <translation>Le fournisseur nie le changement de compte</translation>
    </message>
    <message>
        <source>Saved reasons for duplicates</source>
        <translation>Motifs enregistrés pour les doublons</translation>
    </message>
    <message>
        <source>An agreed instalment of the same invoice</source>
        <translation>Une échéance convenue de la même facture</translation>
    </message>
    <message>
        <source>Saved reasons for invoices</source>
        <translation>Motifs enregistrés pour les factures</translation>
    </message>
    <message>
        <source>The difference was agreed with the vendor</source>
        <translation>L’écart a été convenu avec le fournisseur</translation>
    </message>
    <message>
        <source>The payment does not match its invoice</source>
        <translation>Le paiement ne correspond pas à sa facture</translation>
    </message>
    <message>
        <source>Five steps give the checks sight. You can skip any, and take it later.</source>
        <translation>Cinq étapes donnent la vue aux contrôles. Vous pouvez passer chacune et y revenir plus tard.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>Next, decide %Ln held payment(s).</source>
        <translation>
            <numerusform>Ensuite, décidez de %Ln paiement bloqué.</numerusform>
            <numerusform>Ensuite, décidez de %Ln paiements bloqués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next, release %Ln approved payment(s) for the bank.</source>
        <translation>
            <numerusform>Ensuite, émettez %Ln paiement approuvé pour la banque.</numerusform>
            <numerusform>Ensuite, émettez %Ln paiements approuvés pour la banque.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next, import the statement that shows what the bank did.</source>
        <translation>Ensuite, importez le relevé qui montre ce que la banque a fait.</translation>
    </message>
    <message numerus="yes">
        <source>The bank did not book %Ln payment(s) as approved.</source>
        <translation>
            <numerusform>La banque n’a pas comptabilisé %Ln paiement comme approuvé.</numerusform>
            <numerusform>La banque n’a pas comptabilisé %Ln paiements comme approuvés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) came back, and can go in a new run.</source>
        <translation>
            <numerusform>%Ln paiement est revenu et peut aller dans un nouveau lot.</numerusform>
            <numerusform>%Ln paiements sont revenus et peuvent aller dans un nouveau lot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to do for this run.</source>
        <translation>Il ne reste rien à faire pour ce lot.</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a stage of a run</comment>
        <translation>Lu</translation>
    </message>
    <message>
        <source>Checked</source>
        <comment>a stage of a run</comment>
        <translation>Contrôlé</translation>
    </message>
    <message>
        <source>Decided</source>
        <comment>a stage of a run</comment>
        <translation>Décidé</translation>
    </message>
    <message>
        <source>Released</source>
        <comment>a stage of a run</comment>
        <translation>Émis</translation>
    </message>
    <message>
        <source>Booked</source>
        <comment>a stage of a run</comment>
        <translation>Comptabilisé</translation>
    </message>
    <message>
        <source>Find a command, a vendor, a payment or an invoice</source>
        <translation>Trouver une commande, un fournisseur, un paiement ou une facture</translation>
    </message>
    <message>
        <source>%1 exists, and the sample replaces nothing. Name a new folder.</source>
        <translation>%1 existe, et l’exemple ne remplace rien. Indiquez un nouveau dossier.</translation>
    </message>
    <message>
        <source>See all that it finds</source>
        <translation>Tout ce qu’il trouve</translation>
    </message>
    <message>
        <source>An invented company with its vendors, invoices, two runs and a statement.</source>
        <translation>Une société inventée avec ses fournisseurs, ses factures, deux lots et un relevé.</translation>
    </message>
    <message>
        <source>Amounts are in the policy’s currency, and are scaled to other currencies by their rough size, unless a setting names the currency.</source>
        <translation>Les montants sont dans la devise de la politique et sont transposés aux autres devises selon leur ordre de grandeur, sauf si un réglage nomme la devise.</translation>
    </message>
    <message>
        <source>This build of Countersign reads no QR codes. Invoices that have one were read from their printed text alone.</source>
        <translation>Cette édition de Countersign ne lit pas les codes QR. Les factures qui en portent un ont été lues d’après leur seul texte imprimé.</translation>
    </message>
    <message numerus="yes">
        <source>Next, look into %Ln open alarm(s).</source>
        <translation>
            <numerusform>Ensuite, examinez %Ln alarme ouverte.</numerusform>
            <numerusform>Ensuite, examinez %Ln alarmes ouvertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid differently</source>
        <translation>Payé autrement</translation>
    </message>
    <message>
        <source>Rejected, but paid anyway: %1.</source>
        <translation>Rejeté, mais payé quand même&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Agrees with the ledger</source>
        <translation>Conforme au registre</translation>
    </message>
    <message>
        <source>Differs from the ledger</source>
        <translation>Diffère du registre</translation>
    </message>
    <message>
        <source>Approved, but turned down or returned by the bank: %1.</source>
        <translation>Approuvé, mais refusé ou retourné par la banque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No memo was read for it.</source>
        <translation>Aucun libellé n’a été lu pour ce paiement.</translation>
    </message>
</context>
<context>
    <name>countersign::review::Workflow</name>
    <message>
        <source>The finance agent is assessing the payments</source>
        <translation>L’agent financier évalue les paiements</translation>
    </message>
    <message>
        <source>The summary agent is drafting the audit log</source>
        <translation>L’agent de synthèse rédige le journal d’audit</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Lecture du cas</translation>
    </message>
    <message>
        <source>The summary agent is writing the batch in your schema</source>
        <translation>L’agent de synthèse rédige le lot selon votre schéma</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>L’agent de synthèse rédige la note</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AccountEvidence</name>
    <message>
        <source>This payment</source>
        <translation>Ce paiement</translation>
    </message>
    <message>
        <source>Another account of the vendor</source>
        <translation>Autre compte du fournisseur</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Agents</name>
    <message>
        <source>Rules only</source>
        <translation>Règles seules</translation>
    </message>
    <message>
        <source>Send payment data to another machine?</source>
        <translation>Envoyer des données de paiement à une autre machine&#xa0;?</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Utiliser les règles seules</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>The finance agent is assessing</source>
        <translation>Évaluation par l’agent financier</translation>
    </message>
    <message>
        <source>The finance agent has finished. %1.</source>
        <translation>L’agent financier a terminé. %1.</translation>
    </message>
    <message>
        <source>The summary agent is writing the log</source>
        <translation>L’agent de synthèse rédige le journal</translation>
    </message>
    <message>
        <source>The summary agent’s log of %1 agrees with the ledger.</source>
        <translation>Le journal de %1 rédigé par l’agent de synthèse concorde avec le registre.</translation>
    </message>
    <message>
        <source>The summary agent failed, so the log of %1 comes from the ledger alone.</source>
        <translation>L’agent de synthèse a échoué&#xa0;: le journal de %1 provient donc du seul registre.</translation>
    </message>
    <message>
        <source>No model is set. Choose one in Settings to retry.</source>
        <translation>Aucun modèle n’est défini. Choisissez-en un dans les Paramètres pour réessayer.</translation>
    </message>
    <message numerus="yes">
        <source>Held, because the model gave no assessment: %Ln payment(s) in batch %1, %2.</source>
        <translation>
            <numerusform>Bloqué faute d’évaluation par le modèle&#xa0;: %Ln paiement du lot %1, %2.</numerusform>
            <numerusform>Bloqués faute d’évaluation par le modèle&#xa0;: %Ln paiements du lot %1, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict…</source>
        <translation>Accepter le verdict des règles…</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict</source>
        <translation>Accepter le verdict des règles</translation>
    </message>
    <message numerus="yes">
        <source>This does without the model for %Ln payment(s) in batch %1, %2. Those that the checks pass are approved. Every other finding still holds its payment.</source>
        <translation>
            <numerusform>Vous renoncez au modèle pour %Ln paiement du lot %1, %2. Il est approuvé s’il passe les contrôles. Toute autre alerte continue de le bloquer.</numerusform>
            <numerusform>Vous renoncez au modèle pour %Ln paiements du lot %1, %2. Ceux qui passent les contrôles sont approuvés. Toute autre alerte continue de bloquer son paiement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>The rules’ verdict stands. %1.</source>
        <translation>Le verdict des règles s’applique. %1.</translation>
    </message>
    <message>
        <source>The model will read roughly %L1 tokens, and write %L2.</source>
        <translation>Le modèle lira environ %L1 jetons, et en écrira %L2.</translation>
    </message>
    <message>
        <source>Have the agent assess %1?</source>
        <translation>Faire évaluer %1 par l’agent&#xa0;?</translation>
    </message>
    <message>
        <source>It looks at each payment that it has not seen, and that has not left. An objection holds its payment, even one that is approved.</source>
        <translation>Il examine chaque paiement qu’il n’a pas vu et qui n’est pas parti. Une objection bloque le paiement, même approuvé.</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>L’agent de synthèse rédige la note</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AlarmList</name>
    <message>
        <source>Alarm</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarmes</translation>
    </message>
    <message>
        <source>There is no alarm. Import the bank’s statements, and each entry is held against what was approved.</source>
        <translation>Il n’y a pas d’alarme. Importez les relevés de la banque, et chaque écriture sera comparée à ce qui a été approuvé.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ArrivalList</name>
    <message>
        <source>Waits for you</source>
        <translation>Vous attend</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Taken in</source>
        <translation>Pris en compte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Files that have arrived</source>
        <translation>Fichiers arrivés</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Cesser de surveiller</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Surveiller un dossier</translation>
    </message>
    <message>
        <source>Countersign can take in what your ERP or your bank puts into a folder. It never releases anything by itself.</source>
        <translation>Countersign peut prendre ce que votre ERP ou votre banque dépose dans un dossier. Il n’émet jamais rien de lui-même.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Surveiller un dossier…</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Surveillance de %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AskPage</name>
    <message>
        <source>Export rows</source>
        <translation>Exporter les lignes</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Ask about your payments in your own words</source>
        <translation>Posez une question sur vos paiements, avec vos mots</translation>
    </message>
    <message>
        <source>Excel workbook…</source>
        <translation>Classeur Excel…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Get the answer</source>
        <translation>Obtenir la réponse</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Interroger le registre</translation>
    </message>
    <message>
        <source>Asking needs a model, which turns your question into a query.</source>
        <translation>Il faut un modèle pour traduire votre question en requête.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Choisir un modèle…</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Par exemple</translation>
    </message>
    <message>
        <source>Top ten vendors this quarter</source>
        <translation>Les dix premiers fournisseurs de ce trimestre</translation>
    </message>
    <message>
        <source>How much did we spend in each month?</source>
        <translation>Combien avons-nous dépensé chaque mois&#xa0;?</translation>
    </message>
    <message>
        <source>Which payments were rejected as duplicates?</source>
        <translation>Quels paiements ont été rejetés comme doublons&#xa0;?</translation>
    </message>
    <message>
        <source>How many decisions has each officer made?</source>
        <translation>Combien de décisions chaque contrôleur a-t-il prises&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing was asked: a question needs a model.</source>
        <translation>La question n’a pas été posée&#xa0;: il faut un modèle.</translation>
    </message>
    <message>
        <source>%1 is writing a query…</source>
        <translation>%1 écrit une requête…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>Il n’y a pas de réponse.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>What the model wrote last</source>
        <translation>Dernier texte écrit par le modèle</translation>
    </message>
    <message>
        <source>Exporting the rows</source>
        <translation>Export des lignes</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier %1 créé.</translation>
    </message>
    <message>
        <source>The model gets your question and writes a query that can only read. It may look at a few rows first.</source>
        <translation>Le modèle reçoit votre question et écrit une requête qui ne peut que lire. Il peut d’abord consulter quelques lignes.</translation>
    </message>
    <message>
        <source>The ledger cannot tell, says the model: %1</source>
        <translation>Le registre ne permet pas de le dire, selon le modèle&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::BankPage</name>
    <message>
        <source>Alarms</source>
        <translation>Alarmes</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Émissions</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Dossier surveillé</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Banners</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This waits for a second person: %1.</source>
        <translation>Ceci attend une deuxième personne&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Les contrôles ont été relancés et ont bloqué %Ln paiement. Traitez-le dans Examen.</numerusform>
            <numerusform>Les contrôles ont été relancés et ont bloqué %Ln paiements. Traitez-les dans Examen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Afficher moins</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more message(s)</source>
        <translation>
            <numerusform>%Ln autre message</numerusform>
            <numerusform>%Ln autres messages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::BatchList</name>
    <message>
        <source>Replaced</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retiré</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln bloqué</numerusform>
            <numerusform>%Ln bloqués</numerusform>
        </translation>
    </message>
    <message>
        <source>To release</source>
        <translation>À émettre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lots</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln alarme</numerusform>
            <numerusform>%Ln alarmes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::CallBackDialog</name>
    <message>
        <source>Call back %1</source>
        <translation>Contre-appel à %1</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Numéro</translation>
    </message>
    <message>
        <source>&amp;Where it came from</source>
        <translation>&amp;Origine</translation>
    </message>
    <message>
        <source>1. Ring a number that you had before this account</source>
        <translation>1. Appelez un numéro que vous aviez avant ce compte</translation>
    </message>
    <message>
        <source>2. Who answered?</source>
        <translation>2. Qui a répondu&#xa0;?</translation>
    </message>
    <message>
        <source>3. Ask them to read out their account, and type what they say</source>
        <translation>3. Faites-vous lire le compte, et saisissez ce qui est dit</translation>
    </message>
    <message>
        <source>Record the call-back</source>
        <translation>Enregistrer le contre-appel</translation>
    </message>
    <message>
        <source>%1, on file since %2</source>
        <translation>%1, connu depuis le %2</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Un autre numéro</translation>
    </message>
    <message>
        <source>No number was on file. Take one from a contract or the vendor’s own site, never from the invoice or the request.</source>
        <translation>Aucun numéro n’était connu. Prenez-en un dans un contrat ou sur le site du fournisseur, jamais sur la facture ou la demande.</translation>
    </message>
    <message>
        <source>Do not ring %1. It came on %2, with the account or after it.</source>
        <translation>N’appelez pas le %1. Il est arrivé le %2, avec le compte ou après.</translation>
    </message>
    <message>
        <source>Type the account as they read it out.</source>
        <translation>Saisissez le compte tel qu’il vous est lu.</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Interdire le compte…</translation>
    </message>
    <message>
        <source>That is not this account. If you have typed what they said, do not pay there.</source>
        <translation>Ce n’est pas ce compte. Si vous avez bien saisi ce qui a été dit, n’y payez pas.</translation>
    </message>
    <message>
        <source>The account is confirmed by call-back. A held payment still needs your decision.</source>
        <translation>Le compte est confirmé par contre-appel. Un paiement bloqué attend encore votre décision.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::CaseBar</name>
    <message numerus="yes">
        <source>Held for %Ln day(s)</source>
        <translation>
            <numerusform>Bloqué depuis %Ln jour</numerusform>
            <numerusform>Bloqué depuis %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Held since today</source>
        <translation>Bloqué depuis aujourd’hui</translation>
    </message>
    <message>
        <source>Assign…  (G)</source>
        <translation>Attribuer…  (G)</translation>
    </message>
    <message>
        <source>Take up  (P)</source>
        <translation>Reprendre  (P)</translation>
    </message>
    <message>
        <source>Wait…  (P)</source>
        <translation>Attendre…  (P)</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Attribuer %1</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Collègue</translation>
    </message>
    <message>
        <source>It then shows under Mine for them. Anyone who may decide it still can. Leave the name empty to assign it to nobody.</source>
        <translation>Il figure alors sous «&#xa0;Les miens&#xa0;» pour cette personne. Quiconque peut en décider le peut encore. Sans nom, il n’est attribué à personne.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Taking the case up</source>
        <translation>Reprise du cas</translation>
    </message>
    <message>
        <source>It stays held, and comes back by itself after that day, or when its findings change.</source>
        <translation>Il reste bloqué, et revient de lui-même après ce jour ou quand ses alertes changent.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Mettre en attente</translation>
    </message>
    <message>
        <source>Let the case wait</source>
        <translation>Mettre le cas en attente</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ColleagueNote</name>
    <message>
        <source>Also open at the desk of %1.</source>
        <translation>Également ouvert sur le poste de %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DecisionBar</name>
    <message>
        <source>Undo decision…</source>
        <translation>Annuler la décision…</translation>
    </message>
    <message>
        <source>Approve  (A)</source>
        <translation>Approuver  (A)</translation>
    </message>
    <message>
        <source>Reject  (R)</source>
        <translation>Rejeter  (R)</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Aucune sélection</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Saved reasons…</source>
        <translation>Motifs types…</translation>
    </message>
    <message>
        <source>Someone else decided first. Esc goes back</source>
        <translation>Déjà traité par un collègue. Échap pour revenir</translation>
    </message>
    <message>
        <source>A and R decide, ? shows all keys</source>
        <translation>A et R pour décider,&#xa0;? pour l’aide</translation>
    </message>
    <message>
        <source>Return approves</source>
        <translation>Entrée approuve</translation>
    </message>
    <message>
        <source>Return rejects</source>
        <translation>Entrée rejette</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation>Motif, consigné au registre</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentView</name>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Opening the document…</source>
        <translation>Ouverture du document…</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here. Save a copy to open it.</source>
        <translation>Ce type de fichier ne peut pas être affiché ici. Enregistrez une copie pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentsCard</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Both payments have one and the same file</source>
        <translation>Les deux paiements ont un seul et même fichier</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Ce paiement</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Paiement antérieur</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Entries</name>
    <message>
        <source>Filter entries</source>
        <translation>Filtrer les entrées</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Tous les statuts</translation>
    </message>
    <message>
        <source>Agent’s commentary</source>
        <translation>Commentaire de l’agent</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Ce lot ne contient aucun paiement lisible.</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Aucune entrée ne correspond au filtre.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::EventList</name>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Horodatage</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Type d’événement</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>Événements principaux</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Tous les événements</translation>
    </message>
    <message>
        <source>Search by name, text or payment number</source>
        <translation>Chercher par nom, texte ou numéro de paiement</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Événement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hash: %1</source>
        <translation>Empreinte&#xa0;: %1</translation>
    </message>
    <message>
        <source>As it is stored</source>
        <translation>Tel qu’il est enregistré</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Voir le paiement</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Evidence</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, such as: %2</source>
        <translation>%1, par exemple&#xa0;: %2</translation>
    </message>
    <message>
        <source>These are held only for their size, and each is in line with what its vendor is usually paid. Decide them together, or open one to see it.</source>
        <translation>Ces paiements ne sont bloqués qu’en raison de leur montant, et chacun correspond à ce qui est habituellement versé à son fournisseur. Traitez-les ensemble, ou ouvrez-en un pour le consulter.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Selected payments</source>
        <translation>Paiements sélectionnés</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Fallbacks</name>
    <message>
        <source>Fallback model</source>
        <translation>Modèle de secours</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Prestataire</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Add a fallback…</source>
        <translation>Ajouter un secours…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a fallback model</source>
        <translation>Ajouter un modèle de secours</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Prestataire</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>&amp;URL de base</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>&amp;Clé API</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Send the key and the payments to this server unencrypted</source>
        <translation>Envoyer la clé et les paiements à ce serveur sans chiffrement</translation>
    </message>
    <message>
        <source>Leave empty to keep this server’s key</source>
        <translation>Laisser vide pour garder la clé de ce serveur</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FilterBar</name>
    <message>
        <source>Search the queue</source>
        <translation>Rechercher dans la file</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Toutes les alertes</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>Tous les lots</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Any vendor</source>
        <translation>Tous les fournisseurs</translation>
    </message>
    <message>
        <source>Agent’s label</source>
        <translation>Catégorie de l’agent</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Toutes catégories</translation>
    </message>
    <message>
        <source>Amount from</source>
        <translation>Montant min.</translation>
    </message>
    <message>
        <source>Amount up to</source>
        <translation>Montant max.</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Saisissez un montant tel que %1.</translation>
    </message>
    <message>
        <source>Filters (F)</source>
        <translation>Filtres (F)</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lot %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>La société qui paie</translation>
    </message>
    <message>
        <source>Any company</source>
        <translation>Toute société</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Les miens</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FolderWatcher</name>
    <message>
        <source>A file has arrived that needs you.</source>
        <translation>Un fichier est arrivé, qui a besoin de vous.</translation>
    </message>
    <message>
        <source>Kept as an invoice.</source>
        <translation>Conservé comme facture.</translation>
    </message>
    <message>
        <source>The watched folder is not being read.</source>
        <translation>Le dossier surveillé n’est pas lu.</translation>
    </message>
    <message>
        <source>%1 has arrived.</source>
        <translation>%1 est arrivé.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Open it…</source>
        <translation>L’ouvrir…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::HistoryPage</name>
    <message>
        <source>Payments</source>
        <translation>Paiements</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Imports</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Payés en double</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Analyser l’historique</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ImportDialog</name>
    <message>
        <source>Type or paste payments</source>
        <translation>Saisir ou coller des paiements</translation>
    </message>
    <message>
        <source>Payments, one a line</source>
        <translation>Paiements, un par ligne</translation>
    </message>
    <message>
        <source>One payment a line, such as: pay Orbit Ltd £80 for toner</source>
        <translation>Un paiement par ligne, en anglais, par exemple&#xa0;: pay Orbit Ltd £80 for toner</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Examiner</translation>
    </message>
    <message>
        <source>Payments to review</source>
        <translation>Paiements à examiner</translation>
    </message>
    <message>
        <source>Payments already made</source>
        <translation>Paiements déjà effectués</translation>
    </message>
    <message>
        <source>What these are</source>
        <translation>Nature des paiements</translation>
    </message>
    <message>
        <source>Import as history</source>
        <translation>Importer comme historique</translation>
    </message>
    <message>
        <source>Payments appear here as they are read.</source>
        <translation>Les paiements s’affichent ici tels qu’ils sont lus.</translation>
    </message>
    <message>
        <source>Rows that name no currency are read as %1.</source>
        <translation>Les lignes sans devise sont lues en %1.</translation>
    </message>
    <message>
        <source>This needs an answer before it can be read</source>
        <translation>Une réponse est nécessaire avant la lecture</translation>
    </message>
    <message>
        <source>Use today</source>
        <translation>Utiliser la date du jour</translation>
    </message>
    <message>
        <source>or type their date on the right.</source>
        <translation>ou saisissez leur date à droite.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln ligne illisible</numerusform>
            <numerusform>%Ln lignes illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>The bank’s statement or answer</source>
        <translation>Relevé ou réponse de la banque</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>Rapprocher</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Imports</name>
    <message>
        <source>Undone</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importé le</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajoutés</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Déjà connus</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisibles</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>No history has been imported.</source>
        <translation>Aucun historique n’a été importé.</translation>
    </message>
    <message>
        <source>Undo import…</source>
        <translation>Annuler l’import…</translation>
    </message>
    <message>
        <source>Undo the import of %1</source>
        <translation>Annuler l’import de %1</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Annuler l’import</translation>
    </message>
    <message>
        <source>Undid the import of %1.</source>
        <translation>L’import de %1 a été annulé.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln payment(s) will no longer count as paid, except where another import holds the same.</source>
        <translation>
            <numerusform>%Ln paiement de cet import ne sera plus considéré comme payé, sauf s’il figure aussi dans un autre import.</numerusform>
            <numerusform>Les %Ln paiements de cet import ne seront plus considérés comme payés, sauf s’ils figurent aussi dans un autre import.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::IntakeFlow</name>
    <message>
        <source>Paid without approval</source>
        <translation>Payés sans approbation</translation>
    </message>
    <message>
        <source>The history shows that these were paid, although they were held or rejected here: %1.</source>
        <translation>L’historique montre que ces paiements ont été effectués, alors qu’ils étaient bloqués ou rejetés ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation>Ouverture du fichier</translation>
    </message>
    <message>
        <source>Comparing with earlier batches</source>
        <translation>Comparaison avec les lots antérieurs</translation>
    </message>
    <message>
        <source>Does this replace an earlier batch?</source>
        <translation>Ce fichier remplace-t-il un lot antérieur&#xa0;?</translation>
    </message>
    <message>
        <source>%1 shares %2 with batch %3, %4, and has %5.</source>
        <translation>%1 a %2 en commun avec le lot %3, %4, et compte %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other line(s)</source>
        <translation>
            <numerusform>%Ln autre ligne</numerusform>
            <numerusform>%Ln autres lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>If it replaces that batch, unchanged lines keep their decisions. As a batch of its own, the shared lines are checked as duplicates.</source>
        <translation>S’il remplace ce lot, les lignes inchangées conservent leurs décisions. S’il forme un lot distinct, les lignes communes sont contrôlées comme des doublons.</translation>
    </message>
    <message>
        <source>It is a new batch</source>
        <translation>C’est un nouveau lot</translation>
    </message>
    <message>
        <source>It replaces that batch</source>
        <translation>Il remplace ce lot</translation>
    </message>
    <message>
        <source>Reviewing %1</source>
        <translation>Examen de %1</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unreadable row(s)</source>
        <translation>
            <numerusform>Voir %Ln ligne illisible</numerusform>
            <numerusform>Voir %Ln lignes illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing history</source>
        <translation>Import de l’historique</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln payment(s).</source>
        <translation>
            <numerusform>%Ln paiement importé.</numerusform>
            <numerusform>%Ln paiements importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known: %L1.</source>
        <translation>Déjà connus&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Approved here and now confirmed as paid: %L1.</source>
        <translation>Approuvés ici et désormais confirmés comme payés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>the history</source>
        <translation>l’historique</translation>
    </message>
    <message>
        <source>Scan for duplicates</source>
        <translation>Rechercher les doublons</translation>
    </message>
    <message>
        <source>Paid without approval: %1.</source>
        <translation>Payés sans approbation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les afficher</translation>
    </message>
    <message>
        <source>Reconciled.</source>
        <translation>Rapproché.</translation>
    </message>
    <message>
        <source>Reconciling</source>
        <translation>Rapprochement</translation>
    </message>
    <message>
        <source>Rejected or returned, and free to be paid again: %L1.</source>
        <translation>Rejetés ou retournés, et payables à nouveau&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>New alarms and questions: %L1.</source>
        <translation>Nouvelles alarmes et questions&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvestigationPanel</name>
    <message>
        <source>Investigate</source>
        <translation>Enquêter</translation>
    </message>
    <message>
        <source>Three agents look into this payment, and a fourth reports (%1)</source>
        <translation>Trois agents étudient ce paiement, et un quatrième rédige le rapport (%1)</translation>
    </message>
    <message>
        <source>Progress of the investigation</source>
        <translation>Avancement de l’enquête</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The team is investigating</source>
        <translation>L’équipe enquête</translation>
    </message>
    <message>
        <source>You can go on to other cases meanwhile.</source>
        <translation>Vous pouvez passer à d’autres cas en attendant.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Report %1 of %2</source>
        <translation>Rapport %1 sur %2</translation>
    </message>
    <message>
        <source>Report in my own schema…</source>
        <translation>Rapport selon mon schéma…</translation>
    </message>
    <message>
        <source>Ask the team…</source>
        <translation>Interroger l’équipe…</translation>
    </message>
    <message>
        <source>Ask the team about this payment</source>
        <translation>Interroger l’équipe sur ce paiement</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The team gets its earlier reports too. Your question and its answer are kept with the payment.</source>
        <translation>L’équipe reçoit aussi ses rapports précédents. Votre question et sa réponse sont conservées avec le paiement.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Investigator</name>
    <message>
        <source>An investigation needs a model.</source>
        <translation>Une enquête nécessite un modèle.</translation>
    </message>
    <message>
        <source>Investigating %1</source>
        <translation>Enquête sur %1</translation>
    </message>
    <message>
        <source>Loading the payment</source>
        <translation>Chargement du paiement</translation>
    </message>
    <message>
        <source>The investigation of %1 is ready.</source>
        <translation>L’enquête sur %1 est terminée.</translation>
    </message>
    <message>
        <source>The investigation of %1 failed.</source>
        <translation>L’enquête sur %1 a échoué.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvoicesPage</name>
    <message>
        <source>Seller</source>
        <translation>Vendeur</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>À payer</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Search the invoices</source>
        <translation>Chercher dans les factures</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Factures</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Import invoices</source>
        <translation>Importer des factures</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importer un dossier…</translation>
    </message>
    <message>
        <source>Import invoices…</source>
        <translation>Importer des factures…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Importing invoices</source>
        <translation>Import des factures</translation>
    </message>
    <message>
        <source>Added %L1, already loaded %L2, unreadable %L3.</source>
        <translation>Ajoutées&#xa0;: %L1, déjà chargées&#xa0;: %L2, illisibles&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Show the unreadable</source>
        <translation>Voir les illisibles</translation>
    </message>
    <message>
        <source>The model is reading what code could not</source>
        <translation>Le modèle lit ce que le code n’a pas pu lire</translation>
    </message>
    <message>
        <source>Drop invoices here, or a folder of them: XML, PDFs or scans. Each payment is then checked against its invoice.</source>
        <translation>Déposez ici des factures, ou un dossier&#xa0;: XML, PDF ou numérisations. Chaque paiement sera alors comparé à sa facture.</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Illisibles (%L1)</translation>
    </message>
    <message>
        <source>Still owed: %1</source>
        <translation>Reste dû&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Jobs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::KeyList</name>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <translation>Inscrite</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Nobody has a key. With one, nobody else can decide under your name.</source>
        <translation>Personne n’a de clé. Avec une clé, nul autre ne peut décider sous votre nom.</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Clés de signature</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Make my key…</source>
        <translation>Créer ma clé…</translation>
    </message>
    <message>
        <source>Save the list for an auditor…</source>
        <translation>Enregistrer la liste pour un auditeur…</translation>
    </message>
    <message>
        <source>Make my key</source>
        <translation>Créer ma clé</translation>
    </message>
    <message>
        <source>The key stays in this computer’s keychain. It signs all that you record, and the files that you export or release. From then on you can write to this workspace only where the key is. It replaces a key that you have.</source>
        <translation>La clé reste dans le trousseau de cet ordinateur. Elle signe tout ce que vous consignez, et les fichiers que vous exportez ou émettez. Vous ne pourrez ensuite écrire dans cet espace de travail que là où elle se trouve. Elle remplace votre clé actuelle.</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>Créer la clé</translation>
    </message>
    <message>
        <source>Retire the key of %1</source>
        <translation>Retirer la clé de %1</translation>
    </message>
    <message>
        <source>What it has signed stays valid. If it is lost, its holder must make a new one, and every verification will mention it.</source>
        <translation>Ce qu’elle a signé reste valable. Si elle est perdue, son titulaire doit en créer une autre, et chaque vérification le mentionnera.</translation>
    </message>
    <message>
        <source>The key is lost</source>
        <translation>La clé est perdue</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Save the list of signers</source>
        <translation>Enregistrer la liste des signataires</translation>
    </message>
    <message>
        <source>Saving the list</source>
        <translation>Enregistrement de la liste</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogFilterBar</name>
    <message>
        <source>Search by vendor, account, reference or amount</source>
        <translation>Chercher par fournisseur, compte, référence ou montant</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Tous les statuts</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>Toute cause</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Toutes les alertes</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogPage</name>
    <message>
        <source>Have the agent brief me</source>
        <translation>Demander une note à l’agent</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Journal d’audit</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>What is shown, as JSON…</source>
        <translation>Ce qui est affiché, en JSON…</translation>
    </message>
    <message>
        <source>What is shown, as CSV…</source>
        <translation>Ce qui est affiché, en CSV…</translation>
    </message>
    <message>
        <source>What is shown, as a workbook…</source>
        <translation>Ce qui est affiché, en classeur…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Actualisation…</translation>
    </message>
    <message>
        <source>Each payment that you review is listed here, with its verdict.</source>
        <translation>Chaque paiement examiné figure ici, avec son verdict.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>Aucun paiement examiné ne tombe dans cette période.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Afficher depuis le début</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Aucune entrée ne correspond au filtre.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message>
        <source>There is nothing to export, since no entry is shown.</source>
        <translation>Il n’y a rien à exporter, car aucune entrée n’est affichée.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Validated, and reconciled with the ledger: %1.</source>
        <translation>Validé, et rapproché du registre&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogTable</name>
    <message>
        <source>Decided</source>
        <translation>Traité</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MainWindow</name>
    <message>
        <source>Try the sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation>Ouvrir un autre espace de travail…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Ouvrir un espace de travail</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nouvel espace de travail…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Nouvel espace de travail</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The sample needs a temporary folder: %1</source>
        <translation>L’exemple nécessite un dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 – Countersign</source>
        <translation>%1 – Countersign</translation>
    </message>
    <message>
        <source>Connect to a team server…</source>
        <translation>Se connecter à un serveur d’équipe…</translation>
    </message>
    <message>
        <source>Move this workspace to a team server…</source>
        <translation>Transférer cet espace sur un serveur d’équipe…</translation>
    </message>
    <message>
        <source>Open my own workspace</source>
        <translation>Ouvrir mon espace de travail</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Choisir une sauvegarde</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Restaurer %1&#xa0;?</translation>
    </message>
    <message>
        <source>The backup is verified, and takes the place of this workspace, which is set aside in its folder. What was done since the backup is not in it.</source>
        <translation>La sauvegarde est vérifiée et prend la place de cet espace de travail, qui est mis de côté dans son dossier. Ce qui a été fait depuis la sauvegarde n’y figure pas.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>What was there is set aside as %1.</source>
        <translation>Ce qui s’y trouvait est mis de côté sous %1.</translation>
    </message>
    <message>
        <source>The backup is verified, and is now the workspace.</source>
        <translation>La sauvegarde est vérifiée, et devient l’espace de travail.</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Copier le diagnostic</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They hold no payments, names or keys.</source>
        <translation>Le diagnostic est dans le presse-papiers. Il ne contient ni paiements, ni noms, ni clés.</translation>
    </message>
    <message>
        <source>Explore a company</source>
        <translation>Explorer une société</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemple</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MasterDialog</name>
    <message>
        <source>What has changed in the master</source>
        <translation>Ce qui a changé dans le fichier fournisseurs</translation>
    </message>
    <message>
        <source>A new account is not trusted until a call-back or an approval, and a new phone number makes no call-back.</source>
        <translation>Un nouveau compte n’est sûr qu’après un contre-appel ou une approbation, et un nouveau numéro ne vaut pas pour le contre-appel.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Is now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Import the vendor master</source>
        <translation>Importer le fichier fournisseurs</translation>
    </message>
    <message>
        <source>Import employees’ accounts</source>
        <translation>Importer les comptes des salariés</translation>
    </message>
    <message>
        <source>The first master says which accounts are known. A later one only reports what has changed.</source>
        <translation>Le premier fichier dit quels comptes sont connus. Les suivants ne font que signaler ce qui a changé.</translation>
    </message>
    <message>
        <source>Only keyed hashes are kept: neither this file, nor any name or account.</source>
        <translation>Seules des empreintes à clé sont gardées&#xa0;: ni ce fichier, ni aucun nom ou compte.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Non lu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln fournisseur</numerusform>
            <numerusform>%Ln fournisseurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln employee(s)</source>
        <translation>
            <numerusform>%Ln salarié</numerusform>
            <numerusform>%Ln salariés</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %L1, changes %L2.</source>
        <translation>Ajouts&#xa0;: %L1, modifications&#xa0;: %L2.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MemberList</name>
    <message>
        <source>Any amount</source>
        <translation>Tout montant</translation>
    </message>
    <message>
        <source>Ended on %1</source>
        <translation>Terminé le %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Approves up to</source>
        <translation>Approuve jusqu’à</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Saisissez un montant tel que %1.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Ajouter un membre…</translation>
    </message>
    <message>
        <source>Whoever can write to this file can also change it with other programs. Signing keys show that up, and only a server prevents it.</source>
        <translation>Quiconque peut écrire dans ce fichier peut aussi le modifier avec d’autres programmes. Les clés de signature le révèlent, et seul un serveur l’empêche.</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Ajouter un membre</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Role on the server</source>
        <translation>Rôle sur le serveur</translation>
    </message>
    <message>
        <source>Account on this computer</source>
        <translation>Compte sur cet ordinateur</translation>
    </message>
    <message>
        <source>Approves up to (%1)</source>
        <translation>Approuve jusqu’à (%1)</translation>
    </message>
    <message>
        <source>With the first member, you become an admin, and whoever is no member can only read.</source>
        <translation>Avec le premier membre, vous devenez administrateur, et qui n’est pas membre ne peut que lire.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>The rights of %1 are set.</source>
        <translation>Les droits de %1 sont fixés.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>What they decided stands. What they have proposed is refused.</source>
        <translation>Ses décisions demeurent. Ses propositions sont refusées.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ModelPage</name>
    <message>
        <source>The finance agent’s</source>
        <translation>Celui de l’agent financier</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Prestataire</translation>
    </message>
    <message>
        <source>Rules only (no model)</source>
        <translation>Règles seules (sans modèle)</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé API</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Agent financier</translation>
    </message>
    <message>
        <source>Forget key</source>
        <translation>Oublier la clé</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>&amp;URL de base</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Lister les modèles</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>&amp;Summary agent</source>
        <translation>Agent de &amp;synthèse</translation>
    </message>
    <message>
        <source>&amp;Output model</source>
        <translation>Modèle de s&amp;ortie</translation>
    </message>
    <message>
        <source>Restates an answer that came as prose</source>
        <translation>Restructure une réponse reçue en texte libre</translation>
    </message>
    <message>
        <source>The saved key is removed when you save.</source>
        <translation>La clé conservée sera supprimée à l’enregistrement.</translation>
    </message>
    <message>
        <source>A key is set. Type to replace it.</source>
        <translation>Une clé est définie. Saisissez-en une pour la remplacer.</translation>
    </message>
    <message>
        <source>Every check runs, and nothing leaves this machine. A model adds advice and can hold a payment, but can never approve one that the checks stop.</source>
        <translation>Tous les contrôles s’exécutent, et rien ne quitte cette machine. Un modèle ajoute un avis et peut bloquer un paiement, mais jamais approuver un paiement que les contrôles interceptent.</translation>
    </message>
    <message>
        <source>Asking for the models</source>
        <translation>Récupération de la liste des modèles</translation>
    </message>
    <message numerus="yes">
        <source>The lists now offer %Ln model(s).</source>
        <translation>
            <numerusform>Les listes proposent désormais %Ln modèle.</numerusform>
            <numerusform>Les listes proposent désormais %Ln modèles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>Test de la connexion</translation>
    </message>
    <message>
        <source>Trying the model on an invented run</source>
        <translation>Essai du modèle sur un lot inventé</translation>
    </message>
    <message>
        <source>Every model that is named answered.</source>
        <translation>Chaque modèle indiqué a répondu.</translation>
    </message>
    <message>
        <source>The test failed for %1.</source>
        <translation>Le test a échoué pour %1.</translation>
    </message>
    <message>
        <source>No server has been set up</source>
        <translation>Aucun serveur n’a été configuré</translation>
    </message>
    <message>
        <source>Servers used before</source>
        <translation>Serveurs déjà utilisés</translation>
    </message>
</context>
<context>
    <name>countersign::ui::OverviewPage</name>
    <message>
        <source>Currency of the top vendors and labels</source>
        <translation>Devise des principaux fournisseurs et catégories</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Contrôlés</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvés</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Interceptés</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Encore bloqués</translation>
    </message>
    <message>
        <source>Verdicts over time</source>
        <translation>Évolution des verdicts</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Top vendors</source>
        <translation>Principaux fournisseurs</translation>
    </message>
    <message>
        <source>How often officers agreed with each check</source>
        <translation>Accord des contrôleurs avec chaque contrôle</translation>
    </message>
    <message>
        <source>No check has stopped a payment.</source>
        <translation>Aucun contrôle n’a intercepté de paiement.</translation>
    </message>
    <message>
        <source>To agree is to reject the payment, or to let an automatic rejection stand.</source>
        <translation>Il y a accord lorsque le paiement est rejeté, ou qu’un rejet automatique est maintenu.</translation>
    </message>
    <message>
        <source>Top labels</source>
        <translation>Principales catégories</translation>
    </message>
    <message>
        <source>No payment has a label. With a model, the finance agent gives each one.</source>
        <translation>Aucun paiement n’a de catégorie. Avec un modèle, l’agent financier en attribue une à chacun.</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Actualisation…</translation>
    </message>
    <message>
        <source>Once you have reviewed a file, this page shows what was stopped, and why.</source>
        <translation>Une fois un fichier examiné, cette page montre ce qui a été intercepté, et pourquoi.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Afficher depuis le début</translation>
    </message>
    <message>
        <source>The finance agent</source>
        <translation>L’agent financier</translation>
    </message>
    <message>
        <source>No model has assessed a payment.</source>
        <translation>Aucun modèle n’a évalué de paiement.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>Aucun paiement examiné ne tombe dans cette période.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recouvré</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Palette</name>
    <message>
        <source>Find</source>
        <translation>Trouver</translation>
    </message>
    <message>
        <source>A command, a vendor, a reference, an amount or an invoice</source>
        <translation>Une commande, un fournisseur, une référence, un montant ou une facture</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>Sur cet écran</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Up and Down choose, Return opens</source>
        <translation>Les flèches choisissent, Entrée ouvre</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Pane</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>This could not be loaded. %1</source>
        <translation>Le chargement a échoué. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentActions</name>
    <message>
        <source>Returned…</source>
        <translation>Retourné…</translation>
    </message>
    <message>
        <source>The bank sent this payment back</source>
        <translation>La banque a retourné ce paiement</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Approuver…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rejeter…</translation>
    </message>
    <message>
        <source>Why?  (W)</source>
        <translation>Pourquoi&#xa0;?  (W)</translation>
    </message>
    <message>
        <source>Hold  (H)</source>
        <translation>Bloquer  (H)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentSearch</name>
    <message>
        <source>Search by vendor, reference, memo or amount</source>
        <translation>Fournisseur, référence, libellé ou montant</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Paiements</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Les %L1 plus récents. Faites défiler pour la suite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>No payment matches the search.</source>
        <translation>Aucun paiement ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>Import what you have paid, so that duplicates of it can be found.</source>
        <translation>Importez vos paiements passés pour que leurs doublons puissent être détectés.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentView</name>
    <message>
        <source>Payment %1</source>
        <translation>Paiement %1</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historique importé</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lot %1</translation>
    </message>
    <message>
        <source>This is expected…</source>
        <translation>C’est attendu…</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Ce paiement</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Paiement antérieur</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln de plus.</numerusform>
            <numerusform>Et %Ln de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent’s advice</source>
        <translation>Avis de l’agent</translation>
    </message>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Rédigé par un modèle, qui peut se tromper.</translation>
    </message>
    <message>
        <source>The line as it was written. Check the agent’s reading against it.</source>
        <translation>La ligne telle qu’elle a été écrite. Comparez-y la lecture de l’agent.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Piste d’audit</translation>
    </message>
    <message>
        <source>Model transcript…</source>
        <translation>Échanges avec le modèle…</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une note…</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Attendu jusqu’au %1</translation>
    </message>
    <message>
        <source>Risk %1 of 100</source>
        <translation>Risque %1 sur 100</translation>
    </message>
    <message>
        <source>Likelihood %L1%</source>
        <translation>Probabilité %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Not the listed party…</source>
        <translation>Pas la partie listée…</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Joindre un fichier…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PeriodChoice</name>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Ce trimestre</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Trimestre précédent</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Année précédente</translation>
    </message>
    <message>
        <source>Other dates</source>
        <translation>Autres dates</translation>
    </message>
    <message>
        <source>The date that counts</source>
        <translation>La date qui compte</translation>
    </message>
    <message>
        <source>By date of decision</source>
        <translation>Par date de décision</translation>
    </message>
    <message>
        <source>By date of payment</source>
        <translation>Par date de paiement</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Le mois dernier</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>La société qui paie</translation>
    </message>
    <message>
        <source>All companies</source>
        <translation>Toutes les sociétés</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PolicyPage</name>
    <message>
        <source>On past batches</source>
        <translation>Sur les lots passés</translation>
    </message>
    <message>
        <source>Of %L1 payments reviewed so far, the policy in force stops %L2. The changed one would stop %L3. Nothing has been saved.</source>
        <translation>Sur %L1 paiements examinés à ce jour, la politique en vigueur en intercepte %L2. La politique modifiée en intercepterait %L3. Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Would now pass (%L1)</source>
        <translation>Passeraient désormais (%L1)</translation>
    </message>
    <message>
        <source>Would now be stopped (%L1)</source>
        <translation>Seraient désormais interceptés (%L1)</translation>
    </message>
    <message>
        <source>Limits for one vendor or currency</source>
        <translation>Plafonds par fournisseur ou par devise</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a limit…</source>
        <translation>Ajouter un plafond…</translation>
    </message>
    <message>
        <source>Try on past batches</source>
        <translation>Tester sur les lots passés</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Ajouter un plafond</translation>
    </message>
    <message>
        <source>A vendor’s own limit</source>
        <translation>Plafond propre à un fournisseur</translation>
    </message>
    <message>
        <source>In one currency: %1</source>
        <translation>Dans une devise&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Type</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>&amp;Fournisseur</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>&amp;Devise</translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation>&amp;Montant</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de devise.</translation>
    </message>
    <message>
        <source>Change a figure first, to see what it would have done.</source>
        <translation>Modifiez d’abord une valeur pour voir l’effet qu’elle aurait eu.</translation>
    </message>
    <message>
        <source>Trying the policy</source>
        <translation>Test de la politique</translation>
    </message>
    <message>
        <source>%1 proposed changes that could loosen the policy. They await a second person, under Review.</source>
        <translation>%1 a proposé des modifications qui pourraient assouplir la politique. Elles attendent une deuxième personne, sous «&#xa0;Examen&#xa0;».</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>What your company does and does not pay for, in your own words. The finance agent holds what breaks these rules.</source>
        <translation>Ce que votre entreprise paie ou non, avec vos mots. L’agent financier bloque ce qui enfreint ces règles.</translation>
    </message>
    <message>
        <source>What would it have done?</source>
        <translation>Qu’aurait-il changé&#xa0;?</translation>
    </message>
    <message>
        <source>Amounts are scaled to other currencies by their rough size. Changes are recorded, and apply to later reviews.</source>
        <translation>Les montants sont transposés aux autres devises selon leur ordre de grandeur. Les modifications sont consignées et valent pour les contrôles suivants.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ProposalNotices</name>
    <message>
        <source>%1 asks for a second person: %2.</source>
        <translation>%1 demande une deuxième personne&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Look at it…</source>
        <translation>Examiner…</translation>
    </message>
    <message>
        <source>Proposed by %1 on %2</source>
        <translation>Proposé par %1 le %2</translation>
    </message>
    <message>
        <source>Their reason: %1</source>
        <translation>Son motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>What it would change</source>
        <translation>Ce que cela changerait</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>The proposal is closed, and nothing has changed.</source>
        <translation>La proposition est close, et rien n’a changé.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>The proposal is accepted, and is in force.</source>
        <translation>La proposition est acceptée et en vigueur.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueModel</name>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation>
            <numerusform>+%Ln autre</numerusform>
            <numerusform>+%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for their vendors</source>
        <translation>Habituels pour leur fournisseur</translation>
    </message>
    <message>
        <source>%1 currencies</source>
        <translation>%1 devises</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Traité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Several vendors</source>
        <translation>Plusieurs fournisseurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueView</name>
    <message>
        <source>Cases to review</source>
        <translation>Cas à examiner</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingChoices</name>
    <message>
        <source>Undo my choices</source>
        <translation>Annuler mes choix</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The date of payments that have none</source>
        <translation>La date des paiements qui n’en ont pas</translation>
    </message>
    <message>
        <source>The ISO code for rows that name no currency</source>
        <translation>Le code ISO pour les lignes sans devise</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Année d’abord</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Outgoing</source>
        <translation>Décaissements</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positifs</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Négatifs</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de devise.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Write the date with its whole year, such as %1.</source>
        <translation>Saisissez la date avec l’année complète, par exemple %1.</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Devise par défaut</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingView</name>
    <message>
        <source>Payments (%L1)</source>
        <translation>Paiements (%L1)</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Illisibles (%L1)</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Ignorées (%L1)</translation>
    </message>
    <message>
        <source>The bank’s answers (%L1)</source>
        <translation>Réponses de la banque (%L1)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReasonField</name>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Reason, for the record and its auditors</source>
        <translation>Motif, pour le registre et ses auditeurs</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecordPage</name>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Clés de signature</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Audit pack…</source>
        <translation>Dossier d’audit…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecoveryList</name>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Payé deux fois</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recouvré</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>No recovery case has been opened. Open one from an alarm, or from the scan in History.</source>
        <translation>Aucun dossier de recouvrement n’a été ouvert. Ouvrez-en un depuis une alarme, ou depuis l’analyse de l’historique.</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>%1 recouvré</translation>
    </message>
    <message>
        <source>Still to come: %1</source>
        <translation>Encore attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dismiss the case…</source>
        <translation>Classer le dossier…</translation>
    </message>
    <message>
        <source>Letter…</source>
        <translation>Lettre…</translation>
    </message>
    <message>
        <source>It came back…</source>
        <translation>L’argent est revenu…</translation>
    </message>
    <message>
        <source>Open it again…</source>
        <translation>Le rouvrir…</translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Paiement ultérieur</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Paiement antérieur</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RegisterScanView</name>
    <message>
        <source>Finding</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Liste de travail</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Analyse du répertoire</translation>
    </message>
    <message>
        <source>The scan has nothing against the register.</source>
        <translation>L’analyse ne relève rien dans le répertoire.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Ouvrir le fournisseur</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RejectionFields</name>
    <message>
        <source>Message to accounts payable. Without one, they read “Not approved for payment.”</source>
        <translation>Message à la comptabilité fournisseurs. À défaut, elle lit «&#xa0;Not approved for payment.&#xa0;»</translation>
    </message>
    <message>
        <source>Message to accounts payable</source>
        <translation>Message à la comptabilité fournisseurs</translation>
    </message>
    <message>
        <source>Cause, for the risk team</source>
        <translation>Cause, pour l’équipe des risques</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Cause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cause: by the findings</source>
        <translation>Cause&#xa0;: selon les alertes</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReleaseList</name>
    <message numerus="yes">
        <source>%Ln came back</source>
        <translation>
            <numerusform>%Ln retourné</numerusform>
            <numerusform>%Ln retournés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln en attente</numerusform>
            <numerusform>%Ln en attente</numerusform>
        </translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Émission</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Date d’exécution</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Émis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>Retourné</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>Released by %1 on %2. SHA-256: %3</source>
        <translation>Émis par %1 le %2. SHA-256&#xa0;: %3</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>Rien n’a été émis.</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Émissions</translation>
    </message>
    <message>
        <source>The release’s payments</source>
        <translation>Les paiements de l’émission</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReportView</name>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Rédigé par un modèle, qui peut se tromper.</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Enquête</translation>
    </message>
    <message>
        <source>Cited payments</source>
        <translation>Paiements cités</translation>
    </message>
    <message>
        <source>Its own confidence: %L1%</source>
        <translation>Confiance déclarée&#xa0;: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Recommandation</translation>
    </message>
    <message>
        <source>Key findings</source>
        <translation>Principaux constats</translation>
    </message>
    <message>
        <source>Risk factors</source>
        <translation>Facteurs de risque</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raisonnement</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Paiement %1</translation>
    </message>
    <message>
        <source>Analysts’ answers…</source>
        <translation>Réponses des analystes…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Échanges…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>What each analyst was asked, and answered</source>
        <translation>Questions posées à chaque analyste, et ses réponses</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Enregistrement du rapport</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Enregistré dans %1.</translation>
    </message>
    <message>
        <source>%1 asked</source>
        <translation>%1 a demandé</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReviewPage</name>
    <message>
        <source>Clear decided</source>
        <translation>Masquer les traités</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Examen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to decide</source>
        <translation>
            <numerusform>%Ln cas à traiter</numerusform>
            <numerusform>%Ln cas à traiter</numerusform>
        </translation>
    </message>
    <message>
        <source>No held payment matches the filter.</source>
        <translation>Aucun paiement bloqué ne correspond au filtre.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else needs you, but the model has yet to assess %Ln payment(s).</source>
        <translation>
            <numerusform>Vous n’avez plus rien à traiter, mais le modèle doit encore évaluer %Ln paiement.</numerusform>
            <numerusform>Vous n’avez plus rien à traiter, mais le modèle doit encore évaluer %Ln paiements.</numerusform>
        </translation>
    </message>
    <message>
        <source>All reviewed. No payment is held.</source>
        <translation>Tout est examiné. Aucun paiement n’est bloqué.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln ligne illisible</numerusform>
            <numerusform>%Ln lignes illisibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)?</source>
        <translation>
            <numerusform>Approuver %Ln paiement&#xa0;?</numerusform>
            <numerusform>Approuver %Ln paiements&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve them all</source>
        <translation>Tout approuver</translation>
    </message>
    <message>
        <source>Someone else decided first, so your decision was not recorded.</source>
        <translation>Une autre personne a décidé avant vous&#xa0;: votre décision n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Chargement des lignes</translation>
    </message>
    <message>
        <source>Next and previous case. With Shift, select several.</source>
        <translation>Cas suivant et précédent. Avec Maj, en sélectionner plusieurs.</translation>
    </message>
    <message>
        <source>Select all cases</source>
        <translation>Sélectionner tous les cas</translation>
    </message>
    <message>
        <source>Open and close a group</source>
        <translation>Ouvrir et fermer un groupe</translation>
    </message>
    <message>
        <source>Scroll the evidence. With Shift, scroll back.</source>
        <translation>Faire défiler les éléments du cas. Avec Maj, remonter.</translation>
    </message>
    <message>
        <source>Choose Approve or Reject, and go to the reason</source>
        <translation>Choisir Approuver ou Rejeter, puis passer au motif</translation>
    </message>
    <message>
        <source>In the reason: a digit picks a saved one</source>
        <translation>Dans le motif&#xa0;: un chiffre choisit un motif type</translation>
    </message>
    <message>
        <source>In the reason: saved ones, and earlier ones</source>
        <translation>Dans le motif&#xa0;: motifs types et motifs précédents</translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation>Enregistrer la décision</translation>
    </message>
    <message>
        <source>Undo your last decision</source>
        <translation>Annuler votre dernière décision</translation>
    </message>
    <message>
        <source>Undo the decision on the selected case</source>
        <translation>Annuler la décision sur le cas sélectionné</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Mark the finding as expected</source>
        <translation>Marquer l’alerte comme attendue</translation>
    </message>
    <message>
        <source>Search the queue, and show the filters</source>
        <translation>Rechercher dans la file, et afficher les filtres</translation>
    </message>
    <message>
        <source>Show only this vendor, and clear all filters</source>
        <translation>N’afficher que ce fournisseur, et effacer tous les filtres</translation>
    </message>
    <message>
        <source>Clear the decided cases from the list</source>
        <translation>Masquer les cas traités de la liste</translation>
    </message>
    <message>
        <source>Go back to the queue</source>
        <translation>Revenir à la file</translation>
    </message>
    <message>
        <source>Show those payments</source>
        <translation>Afficher ces paiements</translation>
    </message>
    <message>
        <source>Investigate the payment</source>
        <translation>Enquêter sur le paiement</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>Ouvrir le lot</translation>
    </message>
    <message>
        <source>Assign the case, and let it wait or take it up</source>
        <translation>Attribuer le cas&#xa0;; le mettre en attente ou le reprendre</translation>
    </message>
    <message>
        <source>Show my cases, those that wait, or all</source>
        <translation>Afficher mes cas, ceux en attente, ou tous</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln en attente</numerusform>
            <numerusform>%Ln en attente</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunView</name>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Horodatage</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Émis</translation>
    </message>
    <message>
        <source>Write again…</source>
        <translation>Régénérer…</translation>
    </message>
    <message>
        <source>A release is written again byte for byte. Send it to the bank only once.</source>
        <translation>Une remise est régénérée à l’octet près. Ne l’envoyez qu’une seule fois à la banque.</translation>
    </message>
    <message>
        <source>Unreadable rows (%L1)</source>
        <translation>Lignes illisibles (%L1)</translation>
    </message>
    <message>
        <source>Releases (%L1)</source>
        <translation>Remises (%L1)</translation>
    </message>
    <message>
        <source>What is still blind?</source>
        <translation>Quels angles morts&#xa0;?</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunsPage</name>
    <message>
        <source>Summary for the risk team…</source>
        <translation>Synthèse pour l’équipe risques…</translation>
    </message>
    <message>
        <source>Full record…</source>
        <translation>Dossier complet…</translation>
    </message>
    <message>
        <source>Report for an auditor (PDF)…</source>
        <translation>Rapport pour un auditeur (PDF)…</translation>
    </message>
    <message>
        <source>Workbook (XLSX)…</source>
        <translation>Classeur (XLSX)…</translation>
    </message>
    <message>
        <source>Table of payments (CSV)…</source>
        <translation>Tableau des paiements (CSV)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Run the checks again</source>
        <translation>Relancer les contrôles</translation>
    </message>
    <message>
        <source>Withdraw the batch…</source>
        <translation>Retirer le lot…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Émettre…</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lot %1</translation>
    </message>
    <message>
        <source>brought by %1 on %2</source>
        <translation>déposé par %1 le %2</translation>
    </message>
    <message>
        <source>SHA-256 of the source: %1</source>
        <translation>SHA-256 de la source&#xa0;: %1</translation>
    </message>
    <message>
        <source>In my own schema…</source>
        <translation>Selon mon schéma…</translation>
    </message>
    <message>
        <source>Have the agent assess it…</source>
        <translation>Faire évaluer par l’agent…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lots</translation>
    </message>
    <message>
        <source>Each run that you review is released and exported from here.</source>
        <translation>Chaque lot examiné est émis et exporté d’ici.</translation>
    </message>
    <message numerus="yes">
        <source>The summary waits for %Ln held payment(s). The audit log lists held payments too, and can be exported now.</source>
        <translation>
            <numerusform>La synthèse attend %Ln paiement bloqué. Le journal d’audit liste aussi les paiements bloqués, et peut être exporté dès maintenant.</numerusform>
            <numerusform>La synthèse attend %Ln paiements bloqués. Le journal d’audit liste aussi les paiements bloqués, et peut être exporté dès maintenant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Show the alarms</source>
        <translation>Voir les alarmes</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Scan</name>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Look for invoices that were paid twice. The scan changes nothing.</source>
        <translation>Recherchez les factures payées deux fois. L’analyse ne modifie rien.</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Analyser l’historique</translation>
    </message>
    <message>
        <source>Scanning history</source>
        <translation>Analyse de l’historique</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>No likely duplicate among %1.</source>
        <translation>Aucun doublon probable sur %1.</translation>
    </message>
    <message>
        <source>%1 might be recovered</source>
        <translation>Montant potentiellement récupérable&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely duplicate(s) among %1</source>
        <translation>
            <numerusform>%Ln doublon probable sur %1</numerusform>
            <numerusform>%Ln doublons probables sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Paiement ultérieur</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Paiement antérieur</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>No duplicate…</source>
        <translation>Pas un doublon…</translation>
    </message>
    <message>
        <source>Show the case</source>
        <translation>Voir le dossier</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Recouvrer…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ScreenContext</name>
    <message>
        <source>The team’s server cannot be reached. Countersign keeps trying, and your work waits.</source>
        <translation>Le serveur d’équipe est injoignable. Countersign continue d’essayer, et votre travail reste en attente.</translation>
    </message>
    <message>
        <source>The team’s server has turned you down. Connect to it again, with your present password.</source>
        <translation>Le serveur de l’équipe vous a refusé l’accès. Reconnectez-vous avec votre mot de passe actuel.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is writing to the ledger.</source>
        <translation>En attente de %1, qui écrit dans le registre.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ServerDialog</name>
    <message>
        <source>Move this workspace to a team server</source>
        <translation>Transférer cet espace sur un serveur d’équipe</translation>
    </message>
    <message>
        <source>Connect to a team server</source>
        <translation>Se connecter à un serveur d’équipe</translation>
    </message>
    <message>
        <source>Sign in as the owner of an empty PostgreSQL database. The whole record is copied there and verified. This file can then only be read.</source>
        <translation>Connectez-vous en tant que propriétaire d’une base de données PostgreSQL vide. Tout le registre y est copié, puis vérifié. Ce fichier passe ensuite en lecture seule.</translation>
    </message>
    <message>
        <source>Your team shares one ledger in a PostgreSQL database. All that you do there is recorded under your role. The password is kept in the system keychain.</source>
        <translation>Votre équipe partage un même registre dans une base de données PostgreSQL. Tout ce que vous y faites est consigné sous votre rôle. Le mot de passe est conservé dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Transférer</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Check the certificate and the host name</source>
        <translation>Vérifier le certificat et le nom d’hôte</translation>
    </message>
    <message>
        <source>Check the certificate only</source>
        <translation>Vérifier le certificat seulement</translation>
    </message>
    <message>
        <source>Encrypt, but check nothing</source>
        <translation>Chiffrer, sans rien vérifier</translation>
    </message>
    <message>
        <source>No encryption</source>
        <translation>Aucun chiffrement</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Seulement si le serveur en demande un</translation>
    </message>
    <message>
        <source>The file of whoever signed the server’s certificate</source>
        <translation>Le fichier de l’autorité qui a signé le certificat du serveur</translation>
    </message>
    <message>
        <source>Host and port</source>
        <translation>Hôte et port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autorité de certification</translation>
    </message>
    <message>
        <source>Your certificate</source>
        <translation>Votre certificat</translation>
    </message>
    <message>
        <source>Your certificate’s key</source>
        <translation>Clé de votre certificat</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Give the host, the database and your role.</source>
        <translation>Indiquez l’hôte, la base de données et votre rôle.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the password is kept only until Countersign closes.</source>
        <translation>Aucun trousseau système n’est disponible&#xa0;: le mot de passe n’est conservé que jusqu’à la fermeture de Countersign.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SetUpList</name>
    <message>
        <source>Payments above %1 are held.</source>
        <translation>Les paiements supérieurs à %1 sont bloqués.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) imported.</source>
        <translation>
            <numerusform>%Ln paiement importé.</numerusform>
            <numerusform>%Ln paiements importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The master of %1 is loaded.</source>
        <translation>Le fichier fournisseurs du %1 est chargé.</translation>
    </message>
    <message numerus="yes">
        <source>Payees are screened against %Ln list(s).</source>
        <translation>
            <numerusform>Les bénéficiaires sont comparés à %Ln liste.</numerusform>
            <numerusform>Les bénéficiaires sont comparés à %Ln listes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Currency and limit</source>
        <translation>Devise et limite</translation>
    </message>
    <message>
        <source>Until you set yours, rows without a currency count as %1, and payments above %2 are held.</source>
        <translation>Tant que vous n’avez rien fixé, les lignes sans devise comptent en %1 et les paiements supérieurs à %2 sont bloqués.</translation>
    </message>
    <message>
        <source>Payment history</source>
        <translation>Historique des paiements</translation>
    </message>
    <message>
        <source>Without it, the checks cannot see what was paid before, nor a changed account or an odd amount.</source>
        <translation>Sans lui, les contrôles ne voient ni ce qui a déjà été payé, ni un compte modifié, ni un montant étrange.</translation>
    </message>
    <message>
        <source>Vendor master</source>
        <translation>Fichier fournisseurs</translation>
    </message>
    <message>
        <source>Without it, the checks do not know your ERP’s accounts and blocks, nor whom to ring.</source>
        <translation>Sans lui, les contrôles ignorent les comptes et blocages de votre ERP, et qui appeler.</translation>
    </message>
    <message>
        <source>Sanctions list</source>
        <translation>Liste de sanctions</translation>
    </message>
    <message>
        <source>Without one, no payee is screened.</source>
        <translation>Sans liste, aucun bénéficiaire n’est filtré.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Every check works without one. A model adds advice, and reads your spending rules.</source>
        <translation>Tous les contrôles fonctionnent sans. Un modèle ajoute des conseils et lit vos règles de dépenses.</translation>
    </message>
    <message>
        <source>%1 advises.</source>
        <translation>%1 conseille.</translation>
    </message>
    <message>
        <source>What the controls can see</source>
        <translation>Ce que voient les contrôles</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Listes de sanctions</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Dérogations</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Turn four eyes on?</source>
        <translation>Activer la double validation&#xa0;?</translation>
    </message>
    <message>
        <source>Payments above this amount will need the approval of someone other than whoever brought the batch. So will overruled rejections, changed accounts and sanctions matches.</source>
        <translation>Les paiements supérieurs à ce montant devront être approuvés par une autre personne que celle qui a déposé le lot. Il en ira de même des rejets révisés, des comptes modifiés et des alertes sanctions.</translation>
    </message>
    <message>
        <source>You cannot undo this alone: loosening the policy will also take a second person, signed in to another account of this computer. You are %1.</source>
        <translation>Vous ne pourrez pas revenir en arrière sans un tiers&#xa0;: assouplir la politique exigera aussi un second valideur, connecté à un autre compte de cet ordinateur. Vous êtes %1.</translation>
    </message>
    <message>
        <source>Turn four eyes on</source>
        <translation>Activer la double validation</translation>
    </message>
    <message>
        <source>The policy is saved as version %1.</source>
        <translation>La politique est enregistrée en version %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Sidebar</name>
    <message>
        <source>Bring in</source>
        <translation>Déposer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln bloqué</numerusform>
            <numerusform>%Ln bloqués</numerusform>
        </translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Mode&#xa0;: %1</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Espace de travail&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln alarme</numerusform>
            <numerusform>%Ln alarmes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::SliceDialog</name>
    <message>
        <source>Payments</source>
        <translation>Paiements</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Les %L1 plus récents. Faites défiler pour la suite.</translation>
    </message>
    <message>
        <source>There is no such payment.</source>
        <translation>Aucun paiement ne correspond.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::StoppedTiles</name>
    <message>
        <source>Stopped</source>
        <translation>Interceptés</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Tile</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::Timeline</name>
    <message>
        <source>Timeline of the vendor’s payments</source>
        <translation>Chronologie des paiements au fournisseur</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Ce paiement</translation>
    </message>
</context>
<context>
    <name>countersign::ui::TuningFields</name>
    <message>
        <source>Model’s own</source>
        <translation>Celle du modèle</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No reasoning</source>
        <translation>Sans raisonnement</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Élevé</translation>
    </message>
    <message>
        <source>Provider’s schema</source>
        <translation>Schéma du fournisseur</translation>
    </message>
    <message>
        <source>JSON mode</source>
        <translation>Mode JSON</translation>
    </message>
    <message>
        <source>Prompt alone</source>
        <translation>Invite seule</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>Effort de raisonnement</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Jetons en sortie</translation>
    </message>
    <message>
        <source>Form of answers</source>
        <translation>Forme des réponses</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Délai en secondes</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Requêtes simultanées</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Nouvelles tentatives</translation>
    </message>
</context>
<context>
    <name>countersign::ui::UndoButton</name>
    <message>
        <source>Nothing was undone. %1</source>
        <translation>Rien n’a été annulé. %1</translation>
    </message>
    <message>
        <source>Undone, and held again: %1.</source>
        <translation>Décision annulée, blocage rétabli&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Undo approval</source>
        <translation>Annuler l’approbation</translation>
    </message>
    <message>
        <source>Undo rejection</source>
        <translation>Annuler le rejet</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorBrowser</name>
    <message>
        <source>Search by name, number or account</source>
        <translation>Chercher par nom, numéro ou compte</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>The register grows from your history. With the ERP’s vendor master, it also knows whom to ring.</source>
        <translation>Le répertoire naît de votre historique. Avec le fichier fournisseurs de l’ERP, il sait aussi qui appeler.</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>No vendor matches the search.</source>
        <translation>Aucun fournisseur ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 vendors</source>
        <translation>Les %L1 premiers fournisseurs sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln fournisseur</numerusform>
            <numerusform>%Ln fournisseurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Master of %1</source>
        <translation>Fichier du %1</translation>
    </message>
    <message>
        <source>No master</source>
        <translation>Pas de fichier fournisseurs</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorView</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln de plus.</numerusform>
            <numerusform>Et %Ln de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Attendu jusqu’au %1</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Dérogations</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Paiement %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Changes in the master</source>
        <translation>Modifications du fichier fournisseurs</translation>
    </message>
    <message>
        <source>Blocked by %1 on %2: %3</source>
        <translation>Interdit par %1 le %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Unblock…</source>
        <translation>Autoriser…</translation>
    </message>
    <message>
        <source>Block…</source>
        <translation>Interdire…</translation>
    </message>
    <message>
        <source>The latest payments in %1</source>
        <translation>Les derniers paiements en %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorsPage</name>
    <message>
        <source>Register</source>
        <translation>Répertoire</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Liste de travail</translation>
    </message>
    <message>
        <source>Import employees’ accounts…</source>
        <translation>Importer les comptes des salariés…</translation>
    </message>
    <message>
        <source>Block or unblock an account…</source>
        <translation>Interdire ou autoriser un compte…</translation>
    </message>
    <message>
        <source>Scan the register</source>
        <translation>Analyser le répertoire</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Lecture du fichier</translation>
    </message>
</context>
<context>
    <name>countersign::ui::WorkspaceView</name>
    <message>
        <source>Paste payments</source>
        <translation>Coller des paiements</translation>
    </message>
    <message>
        <source>Review a file…</source>
        <translation>Examiner un fichier…</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Examiner un fichier</translation>
    </message>
    <message>
        <source>Type or paste…</source>
        <translation>Saisir ou coller…</translation>
    </message>
    <message>
        <source>Import history…</source>
        <translation>Importer l’historique…</translation>
    </message>
    <message>
        <source>Import payment history</source>
        <translation>Importer l’historique des paiements</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Verify the record</source>
        <translation>Vérifier le registre</translation>
    </message>
    <message>
        <source>Verify against an export…</source>
        <translation>Vérifier par rapport à un export…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This workspace could not be opened.</source>
        <translation>Impossible d’ouvrir cet espace de travail.</translation>
    </message>
    <message>
        <source>Back to my workspace</source>
        <translation>Revenir à mon espace</translation>
    </message>
    <message>
        <source>Sample workspace</source>
        <translation>Espace d’exemple</translation>
    </message>
    <message>
        <source>Nothing that you do here is kept.</source>
        <translation>Rien de ce que vous faites ici n’est conservé.</translation>
    </message>
    <message>
        <source>Reviewing the sample</source>
        <translation>Examen de l’exemple</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 en tant que %2</translation>
    </message>
    <message numerus="yes">
        <source>What the bank did differs from what was approved. %Ln alarm(s) open.</source>
        <translation>
            <numerusform>Ce que la banque a fait diffère de ce qui a été approuvé. %Ln alarme ouverte.</numerusform>
            <numerusform>Ce que la banque a fait diffère de ce qui a été approuvé. %Ln alarmes ouvertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Import from the bank…</source>
        <translation>Importer de la banque…</translation>
    </message>
    <message>
        <source>Import statements, status reports or returns</source>
        <translation>Importer des relevés, des rapports de statut ou des retours</translation>
    </message>
    <message>
        <source>Verify a file…</source>
        <translation>Vérifier un fichier…</translation>
    </message>
    <message>
        <source>Import a vendor master…</source>
        <translation>Importer les fournisseurs…</translation>
    </message>
    <message>
        <source>Set the policy…</source>
        <translation>Définir la politique…</translation>
    </message>
    <message>
        <source>Sanctions lists…</source>
        <translation>Listes de sanctions…</translation>
    </message>
    <message>
        <source>Set up the controls…</source>
        <translation>Configurer les contrôles…</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Trouver…</translation>
    </message>
</context>
</TS>
