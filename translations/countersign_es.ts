<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en">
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
        <translation>programa: %1</translation>
    </message>
    <message>
        <source>type: %1</source>
        <comment>listed_type</comment>
        <translation>tipo: %1</translation>
    </message>
    <message>
        <source>country: %1</source>
        <comment>listed_country</comment>
        <translation>país: %1</translation>
    </message>
</context>
<context>
    <name>countersign::Message</name>
    <message>
        <source>%1 has never been paid to this account; the payment of %2 went to another</source>
        <comment>account_never_paid</comment>
        <translation>Nunca se ha pagado a %1 en esta cuenta; el pago del %2 fue a otra</translation>
    </message>
    <message>
        <source>An earlier line pays %1 to another account</source>
        <comment>account_differs_from_line</comment>
        <translation>Una línea anterior paga a %1 en otra cuenta</translation>
    </message>
    <message>
        <source>The check digits of the IBAN are wrong</source>
        <comment>iban_check_digits</comment>
        <translation>Los dígitos de control del IBAN son incorrectos</translation>
    </message>
    <message>
        <source>The check digits of the routing number are wrong</source>
        <comment>routing_check_digits</comment>
        <translation>Los dígitos de control del número de ruta son incorrectos</translation>
    </message>
    <message>
        <source>%1 (marked as expected by %2 until %3)</source>
        <comment>marked_as_expected</comment>
        <translation>%1 (marcado como previsto por %2 hasta el %3)</translation>
    </message>
    <message>
        <source>The check for new vendors was skipped: there is no payment history yet.</source>
        <comment>no_history</comment>
        <translation>Se omitió el control de proveedores nuevos: aún no hay historial de pagos.</translation>
    </message>
    <message>
        <source>Vendors were not screened: no sanctions list is loaded.</source>
        <comment>no_sanctions_list</comment>
        <translation>No se cotejaron los proveedores: no hay ninguna lista de sanciones cargada.</translation>
    </message>
    <message>
        <source>Duplicate payment to %1 for %2 on %3</source>
        <comment>duplicate</comment>
        <translation>Pago duplicado a %1 por %2 del %3</translation>
    </message>
    <message>
        <source>%1, but is usual for this vendor</source>
        <comment>usual_for_vendor</comment>
        <translation>%1, pero es habitual para este proveedor</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <comment>over_limit</comment>
        <translation>%1 supera el límite de %2</translation>
    </message>
    <message>
        <source>%1 is exactly at the limit of %2</source>
        <comment>at_limit</comment>
        <translation>%1 está exactamente en el límite de %2</translation>
    </message>
    <message>
        <source>%1 is just under the limit of %2</source>
        <comment>near_limit</comment>
        <translation>%1 está justo por debajo del límite de %2</translation>
    </message>
    <message>
        <source>Above %1, someone other than whoever brought the batch must approve</source>
        <comment>second_approval</comment>
        <translation>Por encima de %1, debe aprobar una persona distinta de quien cargó el lote</translation>
    </message>
    <message>
        <source>%1 is a round amount</source>
        <comment>round_amount</comment>
        <translation>%1 es un importe redondo</translation>
    </message>
    <message>
        <source>%1 is a Saturday</source>
        <comment>saturday</comment>
        <translation>El %1 es sábado</translation>
    </message>
    <message>
        <source>%1 is a Sunday</source>
        <comment>sunday</comment>
        <translation>El %1 es domingo</translation>
    </message>
    <message>
        <source>%1 matches the listed name “%2” (%3)</source>
        <comment>listed_name</comment>
        <translation>%1 coincide con el nombre «%2» de la lista (%3)</translation>
    </message>
    <message>
        <source>%1 closely resembles the listed name “%2” (%3)</source>
        <comment>resembles_listed_name</comment>
        <translation>%1 se parece mucho al nombre «%2» de la lista (%3)</translation>
    </message>
    <message>
        <source>%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5</source>
        <comment>split</comment>
        <translation>%1 pagos a %2 en torno al %3 respetan por separado el límite de %4, pero suman %5</translation>
    </message>
    <message>
        <source>%1 is %2 times the largest of %3 earlier payments to this vendor, %4</source>
        <comment>unusual_amount</comment>
        <translation>%1 es %2 veces el mayor de los %3 pagos anteriores a este proveedor, %4</translation>
    </message>
    <message>
        <source>%1 has never been paid before</source>
        <comment>new_vendor</comment>
        <translation>Nunca antes se ha pagado a %1</translation>
    </message>
    <message>
        <source>The memo “%1” presses for haste</source>
        <comment>memo_haste</comment>
        <translation>El concepto «%1» presiona con urgencia</translation>
    </message>
    <message>
        <source>The memo “%1” asks for secrecy</source>
        <comment>memo_secrecy</comment>
        <translation>El concepto «%1» pide secreto</translation>
    </message>
    <message>
        <source>The memo “%1” does not say what the payment is for</source>
        <comment>memo_vague</comment>
        <translation>El concepto «%1» no indica para qué es el pago</translation>
    </message>
    <message>
        <source>There is no memo, though most lines have one</source>
        <comment>memo_missing</comment>
        <translation>No hay concepto, aunque la mayoría de las líneas lo tienen</translation>
    </message>
    <message>
        <source>This says neither debit nor credit.</source>
        <comment>no_direction</comment>
        <translation>No indica ni cargo ni abono.</translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <comment>no_amount</comment>
        <translation>Falta el importe.</translation>
    </message>
    <message>
        <source>This is not an amount.</source>
        <comment>not_an_amount</comment>
        <translation>Esto no es un importe.</translation>
    </message>
    <message>
        <source>This is not an ISO 4217 currency code.</source>
        <comment>not_a_currency</comment>
        <translation>Esto no es un código de moneda ISO 4217.</translation>
    </message>
    <message>
        <source>The date is missing.</source>
        <comment>no_date</comment>
        <translation>Falta la fecha.</translation>
    </message>
    <message>
        <source>This is not a date.</source>
        <comment>not_a_date</comment>
        <translation>Esto no es una fecha.</translation>
    </message>
    <message>
        <source>The batch&apos;s effective date is not a date.</source>
        <comment>bad_effective_date</comment>
        <translation>La fecha efectiva del lote no es una fecha.</translation>
    </message>
    <message>
        <source>The vendor is missing.</source>
        <comment>no_vendor</comment>
        <translation>Falta el proveedor.</translation>
    </message>
    <message>
        <source>The payment has more than one %1.</source>
        <comment>repeated_element</comment>
        <translation>El pago tiene más de un %1.</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <comment>not_an_object</comment>
        <translation>Esto no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The key “%1” is there twice.</source>
        <comment>repeated_key</comment>
        <translation>La clave «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The line is not valid JSON.</source>
        <comment>not_json</comment>
        <translation>La línea no es JSON válido.</translation>
    </message>
    <message>
        <source>A stray quote seems to join lines %1 to %2.</source>
        <comment>stray_quote</comment>
        <translation>Una comilla suelta parece unir las líneas %1 a %2.</translation>
    </message>
    <message>
        <source>“%1” says “%2”, so the row is not read as a payment.</source>
        <comment>row_not_paid</comment>
        <translation>«%1» indica «%2», por lo que la fila no se lee como pago.</translation>
    </message>
    <message>
        <source>The vendor is a spreadsheet&apos;s error value.</source>
        <comment>vendor_is_error</comment>
        <translation>El proveedor es un valor de error de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The row is not split like the others. It seems to use another separator.</source>
        <comment>other_separator</comment>
        <translation>La fila no se divide como las demás. Parece usar otro separador.</translation>
    </message>
    <message>
        <source>A comma without quotes seems to split the amount in two.</source>
        <comment>split_amount</comment>
        <translation>Una coma sin comillas parece partir el importe en dos.</translation>
    </message>
    <message>
        <source>The row has more cells than the table has columns. A value may need quotes.</source>
        <comment>too_many_cells</comment>
        <translation>La fila tiene más celdas que columnas la tabla. Puede que algún valor necesite comillas.</translation>
    </message>
    <message>
        <source>The row is a credit note, but its amount is written like a payment&apos;s.</source>
        <comment>unsigned_credit_note</comment>
        <translation>La fila es una nota de crédito, pero su importe está escrito como el de un pago.</translation>
    </message>
    <message>
        <source>The sign stands for several currencies. Say which one is meant.</source>
        <comment>ambiguous_sign</comment>
        <translation>El símbolo corresponde a varias monedas. Indique de cuál se trata.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the row&apos;s currency is %2.</source>
        <comment>currencies_disagree</comment>
        <translation>El importe está en %1, pero la moneda de la fila es %2.</translation>
    </message>
    <message>
        <source>The debit and the credit are in different currencies.</source>
        <comment>debit_credit_currencies</comment>
        <translation>El cargo y el abono están en monedas distintas.</translation>
    </message>
    <message>
        <source>The debit less the credit is larger than the limit.</source>
        <comment>net_too_large</comment>
        <translation>El cargo menos el abono supera el límite.</translation>
    </message>
    <message>
        <source>There is no such day in the column&apos;s order, %1.</source>
        <comment>no_such_day_in_order</comment>
        <translation>Ese día no existe en el orden de la columna, %1.</translation>
    </message>
    <message>
        <source>There is no such day.</source>
        <comment>no_such_day</comment>
        <translation>Ese día no existe.</translation>
    </message>
    <message>
        <source>This looks like a payment, but stands above the header.</source>
        <comment>above_header</comment>
        <translation>Parece un pago, pero está encima del encabezado.</translation>
    </message>
    <message>
        <source>The row belongs to a second table, whose header on line %1 has other columns.</source>
        <comment>second_table</comment>
        <translation>La fila pertenece a una segunda tabla, cuyo encabezado, en la línea %1, tiene otras columnas.</translation>
    </message>
    <message>
        <source>This could be a vendor, or the total of the rows above.</source>
        <comment>vendor_or_total</comment>
        <translation>Podría ser un proveedor o el total de las filas anteriores.</translation>
    </message>
    <message>
        <source>“%1” is not an amount.</source>
        <comment>words_not_an_amount</comment>
        <translation>«%1» no es un importe.</translation>
    </message>
    <message>
        <source>The sign in “%1” stands for several currencies.</source>
        <comment>words_ambiguous_sign</comment>
        <translation>El símbolo de «%1» corresponde a varias monedas.</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator.</source>
        <comment>words_ambiguous_decimal</comment>
        <translation>«%1» podría llevar un separador decimal o de miles.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <comment>words_not_a_date</comment>
        <translation>«%1» no es una fecha.</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first.</source>
        <comment>words_ambiguous_date</comment>
        <translation>«%1» podría empezar por el día o por el mes.</translation>
    </message>
    <message>
        <source>The line gives the %1 twice.</source>
        <comment>line_repeats_field</comment>
        <translation>La línea indica dos veces el campo %1.</translation>
    </message>
    <message>
        <source>The line gives no amount.</source>
        <comment>line_no_amount</comment>
        <translation>La línea no indica ningún importe.</translation>
    </message>
    <message>
        <source>The line gives more than one amount.</source>
        <comment>line_several_amounts</comment>
        <translation>La línea indica más de un importe.</translation>
    </message>
    <message>
        <source>The words after the amount may change it.</source>
        <comment>words_after_amount</comment>
        <translation>Las palabras que siguen al importe podrían cambiarlo.</translation>
    </message>
    <message>
        <source>It is not clear where the payee&apos;s name ends.</source>
        <comment>payee_end_unclear</comment>
        <translation>No está claro dónde termina el nombre del beneficiario.</translation>
    </message>
    <message>
        <source>The line names no payee.</source>
        <comment>line_no_payee</comment>
        <translation>La línea no nombra a ningún beneficiario.</translation>
    </message>
    <message>
        <source>It is not clear who is to be paid.</source>
        <comment>payee_unclear</comment>
        <translation>No está claro a quién hay que pagar.</translation>
    </message>
    <message>
        <source>The line gives more than one payment.</source>
        <comment>line_several_payments</comment>
        <translation>La línea indica más de un pago.</translation>
    </message>
    <message>
        <source>The line does not give one payee and one amount.</source>
        <comment>line_unclear</comment>
        <translation>La línea no indica un solo beneficiario y un solo importe.</translation>
    </message>
    <message>
        <source>The line is too long to be one payment.</source>
        <comment>line_too_long</comment>
        <translation>La línea es demasiado larga para ser un solo pago.</translation>
    </message>
    <message>
        <source>The line stands under “%1”, so it is not read as a payment.</source>
        <comment>line_under_withdrawal</comment>
        <translation>La línea está bajo «%1», por lo que no se lee como pago.</translation>
    </message>
    <message>
        <source>The line says “%1”, so it is not read as a payment.</source>
        <comment>line_withdrawn</comment>
        <translation>La línea dice «%1», por lo que no se lee como pago.</translation>
    </message>
    <message>
        <source>This is not a number with “%1” as its decimal mark.</source>
        <comment>wrong_decimal_mark</comment>
        <translation>Esto no es un número con «%1» como separador decimal.</translation>
    </message>
    <message>
        <source>This amount has more decimals than %1 has.</source>
        <comment>too_many_decimals</comment>
        <translation>Este importe tiene más decimales de los que admite %1.</translation>
    </message>
    <message>
        <source>This amount is larger than the limit of %1.</source>
        <comment>amount_too_large</comment>
        <translation>Este importe supera el límite de %1.</translation>
    </message>
    <message>
        <source>What %1 sent is not a reply of the %2 API. Check the base URL.</source>
        <comment>model_malformed_reply</comment>
        <translation>Lo que envió %1 no es una respuesta de la API de %2. Compruebe la URL base.</translation>
    </message>
    <message>
        <source>The model gave no valid answer in 1 attempt. %1</source>
        <comment>model_invalid_once</comment>
        <translation>El modelo no dio una respuesta válida en 1 intento. %1</translation>
    </message>
    <message>
        <source>The model gave no valid answer in %1 attempts. %2</source>
        <comment>model_invalid</comment>
        <translation>El modelo no dio una respuesta válida en %1 intentos. %2</translation>
    </message>
    <message>
        <source>The model refused to answer: %1</source>
        <comment>model_refused</comment>
        <translation>El modelo se negó a responder: %1</translation>
    </message>
    <message>
        <source>The model kept calling tools and gave no answer.</source>
        <comment>model_too_many_turns</comment>
        <translation>El modelo siguió llamando a herramientas y no dio respuesta.</translation>
    </message>
    <message>
        <source>The request to the model was cancelled.</source>
        <comment>model_cancelled</comment>
        <translation>Se canceló la solicitud al modelo.</translation>
    </message>
    <message>
        <source>The quota or credit at %1 is used up (HTTP %2).</source>
        <comment>model_quota_spent</comment>
        <translation>Se agotó la cuota o el crédito en %1 (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 did not accept the API key (HTTP %2).</source>
        <comment>model_bad_key</comment>
        <translation>%1 no aceptó la clave de API (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests (HTTP %2).</source>
        <comment>model_rate_limited</comment>
        <translation>%1 está limitando la frecuencia de las solicitudes (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere (HTTP %2), and the key does not follow redirects. Correct the base URL.</source>
        <comment>model_redirect</comment>
        <translation>%1 redirige a otra dirección (HTTP %2), y la clave no sigue las redirecciones. Corrija la URL base.</translation>
    </message>
    <message>
        <source>%1 has no such model or address (HTTP %2).</source>
        <comment>model_not_found</comment>
        <translation>%1 no tiene ese modelo o esa dirección (HTTP %2).</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request (HTTP %2).</source>
        <comment>model_filtered</comment>
        <translation>El filtro de contenido de %1 rechazó la solicitud (HTTP %2).</translation>
    </message>
    <message>
        <source>The request is too long for the model at %1 (HTTP %2).</source>
        <comment>model_request_too_long</comment>
        <translation>La solicitud es demasiado larga para el modelo de %1 (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <comment>model_server_error</comment>
        <translation>%1 falló (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <comment>model_bad_request</comment>
        <translation>%1 rechazó la solicitud (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <comment>model_said</comment>
        <translation>%1 Su respuesta: %2</translation>
    </message>
    <message>
        <source>It closed the connection without an answer</source>
        <comment>model_hung_up</comment>
        <translation>Cerró la conexión sin responder</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <comment>model_unreachable</comment>
        <translation>No se puede conectar con %1: %2.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <comment>model_timeout</comment>
        <translation>%1 no respondió en %2 s.</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than 4 MiB.</source>
        <comment>model_reply_too_large</comment>
        <translation>La respuesta de %1 supera los 4 MiB.</translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <comment>model_unusable_key</comment>
        <translation>La clave de API contiene un espacio o un carácter impropio de una clave.</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 under the reference %3</source>
        <comment>repeats_with_reference</comment>
        <translation>Repeticiones de %1 a %2 con la referencia %3</translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 without a reference</source>
        <comment>repeats_without_reference</comment>
        <translation>Repeticiones de %1 a %2 sin referencia</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2 with the memo “%3”</source>
        <comment>payments_with_memo</comment>
        <translation>Pagos de hasta %1 a %2 con el concepto «%3»</translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2</source>
        <comment>payments_up_to</comment>
        <translation>Pagos de hasta %1 a %2</translation>
    </message>
    <message>
        <source>Passed all checks</source>
        <comment>passed</comment>
        <translation>Superó todos los controles</translation>
    </message>
    <message>
        <source>The finance agent objects: %1</source>
        <comment>agent_objects</comment>
        <translation>El agente financiero objeta: %1</translation>
    </message>
    <message>
        <source>the finance agent assessed it</source>
        <comment>agent_assessed</comment>
        <translation>el agente financiero lo evaluó</translation>
    </message>
    <message>
        <source>Only the finance agent could read this line, so compare it with its source text</source>
        <comment>read_by_agent</comment>
        <translation>Solo el agente financiero pudo leer esta línea, así que compárela con su texto original</translation>
    </message>
    <message>
        <source>checked again on overruling</source>
        <comment>rechecked_on_overruling</comment>
        <translation>controlado de nuevo al anular el dictamen</translation>
    </message>
    <message>
        <source>the rules&apos; verdict was accepted without the model: %1</source>
        <comment>rules_accepted</comment>
        <translation>se aceptó el dictamen de las reglas sin el modelo: %1</translation>
    </message>
    <message>
        <source>returned by the bank</source>
        <comment>fate_returned</comment>
        <translation>devuelto por el banco</translation>
    </message>
    <message>
        <source>line %1 of import %2 shows it on %3</source>
        <comment>shown_by_import</comment>
        <translation>la línea %1 de la importación %2 lo muestra con fecha %3</translation>
    </message>
    <message>
        <source>import %1 was undone</source>
        <comment>import_undone</comment>
        <translation>se deshizo la importación %1</translation>
    </message>
    <message>
        <source>taken out of history</source>
        <comment>fate_undone</comment>
        <translation>quitado del historial</translation>
    </message>
    <message>
        <source>checked again before release</source>
        <comment>rechecked_before_release</comment>
        <translation>controlado de nuevo antes de la liberación</translation>
    </message>
    <message>
        <source>The finance agent has not assessed this payment</source>
        <comment>not_assessed</comment>
        <translation>El agente financiero no ha evaluado este pago</translation>
    </message>
    <message>
        <source>replaced by a corrected file</source>
        <comment>replaced_by_correction</comment>
        <translation>sustituido por un archivo corregido</translation>
    </message>
    <message>
        <source>Was rejected as a duplicate of the payment to %1 for %2 on %3, which has since been %4</source>
        <comment>original_is_gone</comment>
        <translation>Se rechazó como duplicado del pago a %1 por %2 del %3, que después fue %4</translation>
    </message>
    <message>
        <source>its original was %1</source>
        <comment>original_was</comment>
        <translation>su original fue %1</translation>
    </message>
    <message>
        <source>checked again on reopening</source>
        <comment>rechecked_on_reopening</comment>
        <translation>controlado de nuevo al reabrirse</translation>
    </message>
    <message>
        <source>The corrected file pays %1 to another account than was approved</source>
        <comment>corrected_account</comment>
        <translation>El archivo corregido paga a %1 en una cuenta distinta de la aprobada</translation>
    </message>
    <message>
        <source>carried over from the batch that was replaced</source>
        <comment>carried_over</comment>
        <translation>trasladado del lote sustituido</translation>
    </message>
    <message>
        <source>No longer a certain duplicate, but was rejected as one: %1</source>
        <comment>no_longer_certain</comment>
        <translation>Ya no es un duplicado seguro, pero se rechazó como tal: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>fate_rejected</comment>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <comment>fate_withdrawn</comment>
        <translation>retirado</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>fate_replaced</comment>
        <translation>sustituido</translation>
    </message>
    <message>
        <source>The decision was taken back</source>
        <comment>decision_taken_back</comment>
        <translation>Se deshizo la decisión</translation>
    </message>
    <message>
        <source>Characters of the vendor, reference or account could not be read</source>
        <comment>lost_characters</comment>
        <translation>No se pudieron leer caracteres del proveedor, la referencia o la cuenta</translation>
    </message>
    <message>
        <source>The file says “%1”, which was not applied to the amounts</source>
        <comment>remark_not_applied</comment>
        <translation>El archivo dice «%1», y eso no se aplicó a los importes</translation>
    </message>
    <message>
        <source>The file gives a total of %1, but its rows add up to %2</source>
        <comment>total_disagrees</comment>
        <translation>El archivo indica un total de %1, pero sus filas suman %2</translation>
    </message>
    <message>
        <source>The file gives a count of %1, but holds %2</source>
        <comment>count_disagrees</comment>
        <translation>El archivo indica un número de %1, pero contiene %2</translation>
    </message>
    <message>
        <source>The date %1 is many years from the time of this run</source>
        <comment>stray_date</comment>
        <translation>La fecha %1 está a muchos años de la época de este lote</translation>
    </message>
    <message>
        <source>The invoice date %1 is many years from the time of this run</source>
        <comment>stray_invoice_date</comment>
        <translation>La fecha de factura %1 está a muchos años de la época de este lote</translation>
    </message>
    <message>
        <source>The amounts were taken from “%1”, but “%2” may be what is to be paid now</source>
        <comment>rival_amount_column</comment>
        <translation>Los importes se tomaron de «%1», pero «%2» puede ser lo que hay que pagar ahora</translation>
    </message>
    <message>
        <source>The row is hidden in its workbook</source>
        <comment>hidden_row</comment>
        <translation>La fila está oculta en su libro</translation>
    </message>
    <message>
        <source>A formula in the row has no saved result that can be read</source>
        <comment>formula_without_result</comment>
        <translation>Una fórmula de la fila no tiene un resultado guardado que se pueda leer</translation>
    </message>
    <message>
        <source>The file seems to be cut off in this row</source>
        <comment>cut_off</comment>
        <translation>El archivo parece estar cortado en esta fila</translation>
    </message>
    <message>
        <source>A spreadsheet would run “%1” in the bank&apos;s file as a formula</source>
        <comment>runs_as_formula</comment>
        <translation>Una hoja de cálculo ejecutaría «%1» como fórmula en el archivo del banco</translation>
    </message>
    <message>
        <source>The row&apos;s formulas have no saved results that can be read.</source>
        <comment>only_formulas</comment>
        <translation>Las fórmulas de la fila no tienen resultados guardados que se puedan leer.</translation>
    </message>
    <message>
        <source>The file gives “%1” twice</source>
        <comment>file_repeats</comment>
        <translation>El archivo indica «%1» dos veces</translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden in its workbook</source>
        <comment>hidden_sheet</comment>
        <translation>La hoja «%1» está oculta en su libro</translation>
    </message>
    <message>
        <source>The column “%1” is hidden in its workbook</source>
        <comment>hidden_column</comment>
        <translation>La columna «%1» está oculta en su libro</translation>
    </message>
    <message>
        <source>The words “%1” were not understood in “%2”</source>
        <comment>words_not_understood</comment>
        <translation>No se entendieron las palabras «%1» en «%2»</translation>
    </message>
    <message>
        <source>It is not certain that “%1” is all a name in “%2”</source>
        <comment>name_uncertain</comment>
        <translation>No es seguro que todo «%1» sea un nombre en «%2»</translation>
    </message>
    <message>
        <source>The date “%1” could have the day or the month first</source>
        <comment>date_order_uncertain</comment>
        <translation>En la fecha «%1» podría ir primero el día o el mes</translation>
    </message>
    <message>
        <source>The line stands under “%1”, which was not understood</source>
        <comment>heading_not_understood</comment>
        <translation>La línea figura bajo «%1», que no se entendió</translation>
    </message>
    <message>
        <source>Was released after the backup that this workspace was restored from</source>
        <comment>released_after_backup</comment>
        <translation>Se liberó después de la copia de seguridad desde la que se restauró este espacio de trabajo</translation>
    </message>
    <message>
        <source>a backup was restored</source>
        <comment>backup_restored</comment>
        <translation>se restauró una copia de seguridad</translation>
    </message>
    <message>
        <source>A cell of the row is struck through</source>
        <comment>struck_through</comment>
        <translation>Una celda de la fila está tachada</translation>
    </message>
    <message>
        <source>The line “%1” may be about this payment</source>
        <comment>line_may_qualify</comment>
        <translation>La línea «%1» puede referirse a este pago</translation>
    </message>
    <message>
        <source>The model left the list “%1” out of a part of the batch.</source>
        <comment>model_left_out_list</comment>
        <translation>El modelo omitió la lista «%1» en una parte del lote.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>model_named</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>checked again</source>
        <comment>rechecked</comment>
        <translation>comprobado de nuevo</translation>
    </message>
    <message>
        <source>the name differs, but the account or the vendor number is the same</source>
        <comment>pair_same_account_or_number</comment>
        <translation>el nombre difiere, pero la cuenta o el número de proveedor es el mismo</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is spelt differently</source>
        <comment>pair_other_spelling</comment>
        <translation>el nombre del proveedor está escrito de otra forma</translation>
    </message>
    <message>
        <source>the vendor&apos;s name is similar</source>
        <comment>pair_similar_name</comment>
        <translation>el nombre del proveedor es parecido</translation>
    </message>
    <message>
        <source>it went to another vendor</source>
        <comment>pair_other_name</comment>
        <translation>fue a otro proveedor</translation>
    </message>
    <message>
        <source>many payees may share this name</source>
        <comment>pair_placeholder_name</comment>
        <translation>muchos beneficiarios pueden compartir este nombre</translation>
    </message>
    <message>
        <source>the reference is the same</source>
        <comment>pair_same_reference</comment>
        <translation>la referencia es la misma</translation>
    </message>
    <message>
        <source>the reference is keyed differently</source>
        <comment>pair_rekeyed_reference</comment>
        <translation>la referencia está tecleada de otra forma</translation>
    </message>
    <message>
        <source>the reference has look-alike characters</source>
        <comment>pair_look_alike_reference</comment>
        <translation>la referencia tiene caracteres parecidos</translation>
    </message>
    <message>
        <source>the numbers of the reference are written differently</source>
        <comment>pair_regrouped_reference</comment>
        <translation>los números de la referencia están escritos de otra forma</translation>
    </message>
    <message>
        <source>something is added to the reference or left off it</source>
        <comment>pair_extended_reference</comment>
        <translation>la referencia está alargada o recortada</translation>
    </message>
    <message>
        <source>two characters of the reference are swapped</source>
        <comment>pair_transposed_reference</comment>
        <translation>dos caracteres de la referencia están intercambiados</translation>
    </message>
    <message>
        <source>a character of the reference is missing or doubled</source>
        <comment>pair_character_dropped</comment>
        <translation>un carácter de la referencia falta o está repetido</translation>
    </message>
    <message>
        <source>one character of the reference differs</source>
        <comment>pair_character_misread</comment>
        <translation>un carácter de la referencia difiere</translation>
    </message>
    <message>
        <source>both references have the same number in them</source>
        <comment>pair_same_main_number</comment>
        <translation>ambas referencias contienen el mismo número</translation>
    </message>
    <message>
        <source>only one of the two has a reference</source>
        <comment>pair_one_reference_missing</comment>
        <translation>solo uno de los dos tiene referencia</translation>
    </message>
    <message>
        <source>no reference tells them apart</source>
        <comment>pair_no_references</comment>
        <translation>ninguna referencia los distingue</translation>
    </message>
    <message>
        <source>both name the same invoice</source>
        <comment>pair_same_invoice_named</comment>
        <translation>ambos citan la misma factura</translation>
    </message>
    <message>
        <source>one invoice is among those that both settle</source>
        <comment>pair_shared_item</comment>
        <translation>ambos liquidan una misma factura</translation>
    </message>
    <message>
        <source>the transfer id has the same number</source>
        <comment>pair_same_transfer_id</comment>
        <translation>el identificador de la transferencia tiene el mismo número</translation>
    </message>
    <message>
        <source>both memos have the same number</source>
        <comment>pair_same_number_quoted</comment>
        <translation>ambos conceptos tienen el mismo número</translation>
    </message>
    <message>
        <source>the amount looks mistyped</source>
        <comment>pair_mistyped_amount</comment>
        <translation>el importe parece mal tecleado</translation>
    </message>
    <message>
        <source>the amounts are nearly equal</source>
        <comment>pair_rounded_amount</comment>
        <translation>los importes son casi iguales</translation>
    </message>
    <message>
        <source>the amounts are a few cents apart</source>
        <comment>pair_odd_cents</comment>
        <translation>los importes difieren en unos céntimos</translation>
    </message>
    <message>
        <source>the amounts differ as by tax or a discount</source>
        <comment>pair_tax_or_discount</comment>
        <translation>los importes difieren como por un impuesto o un descuento</translation>
    </message>
    <message>
        <source>it may be the same sum in another currency</source>
        <comment>pair_converted_amount</comment>
        <translation>puede ser la misma suma en otra moneda</translation>
    </message>
    <message>
        <source>the figure is the same in another currency</source>
        <comment>pair_same_figure</comment>
        <translation>la cifra es la misma en otra moneda</translation>
    </message>
    <message>
        <source>this is one of several parts that add up to it</source>
        <comment>pair_one_of_parts</comment>
        <translation>esta es una de varias partes que suman ese pago</translation>
    </message>
    <message>
        <source>it is one of several parts that add up to this amount</source>
        <comment>pair_sum_of_parts</comment>
        <translation>es una de varias partes que suman este importe</translation>
    </message>
    <message>
        <source>this amount is the total of that month&apos;s invoices</source>
        <comment>pair_month_total</comment>
        <translation>este importe es el total de las facturas de aquel mes</translation>
    </message>
    <message>
        <source>this amount is the sum of that month&apos;s payments</source>
        <comment>pair_small_month_total</comment>
        <translation>este importe es la suma de los pagos de aquel mes</translation>
    </message>
    <message>
        <source>the amount is an odd one</source>
        <comment>pair_odd_sum</comment>
        <translation>el importe no es redondo</translation>
    </message>
    <message>
        <source>the amount would hardly come twice by chance</source>
        <comment>pair_very_odd_sum</comment>
        <translation>el importe difícilmente se repite por azar</translation>
    </message>
    <message>
        <source>the invoice date is the same</source>
        <comment>pair_same_invoice_date</comment>
        <translation>la fecha de factura es la misma</translation>
    </message>
    <message>
        <source>the invoice dates are a few days apart</source>
        <comment>pair_invoice_dates_close</comment>
        <translation>las fechas de factura distan pocos días</translation>
    </message>
    <message>
        <source>they are paid within days of each other</source>
        <comment>pair_bare_within_window</comment>
        <translation>se pagan con pocos días de diferencia</translation>
    </message>
    <message>
        <source>the memo is the same</source>
        <comment>pair_same_memo</comment>
        <translation>el concepto es el mismo</translation>
    </message>
    <message>
        <source>an earlier file has this very row</source>
        <comment>pair_same_row</comment>
        <translation>un archivo anterior contiene esta misma fila</translation>
    </message>
    <message>
        <source>another file has a line that is equal in every field</source>
        <comment>pair_equal_in_every_field</comment>
        <translation>otro archivo tiene una línea igual en todos los campos</translation>
    </message>
    <message>
        <source>this file seems to correct the one that has that payment</source>
        <comment>pair_corrected_run</comment>
        <translation>este archivo parece corregir el que contiene ese pago</translation>
    </message>
    <message>
        <source>it is the next instalment of a known rhythm</source>
        <comment>pair_next_instalment</comment>
        <translation>es el siguiente plazo de un ritmo conocido</translation>
    </message>
    <message>
        <source>this vendor uses the reference for many payments</source>
        <comment>pair_standing_reference</comment>
        <translation>este proveedor usa la referencia en muchos pagos</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoices often have equal lines</source>
        <comment>pair_equal_lines_often</comment>
        <translation>las facturas de este proveedor suelen tener líneas iguales</translation>
    </message>
    <message>
        <source>this file has a row for each line of an invoice</source>
        <comment>pair_equal_lines_of_itemised_run</comment>
        <translation>este archivo tiene una fila por cada línea de factura</translation>
    </message>
    <message>
        <source>this vendor often has equal charges</source>
        <comment>pair_equal_charges_often</comment>
        <translation>este proveedor suele tener cargos iguales</translation>
    </message>
    <message>
        <source>the amount is this vendor&apos;s standard rate</source>
        <comment>pair_standard_rate</comment>
        <translation>el importe es la tarifa habitual de este proveedor</translation>
    </message>
    <message>
        <source>this vendor is often paid this amount</source>
        <comment>pair_amount_seen_often</comment>
        <translation>a este proveedor se le paga a menudo este importe</translation>
    </message>
    <message>
        <source>this vendor&apos;s invoice numbers lie close together</source>
        <comment>pair_dense_numbers</comment>
        <translation>los números de factura de este proveedor están muy próximos</translation>
    </message>
    <message>
        <source>this vendor often has equal invoices of one day</source>
        <comment>pair_many_twin_invoices</comment>
        <translation>este proveedor suele tener facturas iguales del mismo día</translation>
    </message>
    <message>
        <source>the vendor&apos;s numbering may have started again</source>
        <comment>pair_numbering_restarted</comment>
        <translation>la numeración del proveedor puede haber vuelto a empezar</translation>
    </message>
    <message>
        <source>the memo names another part or period</source>
        <comment>pair_other_period_named</comment>
        <translation>el concepto cita otra parte u otro periodo</translation>
    </message>
    <message>
        <source>it may be the next period&apos;s charge</source>
        <comment>pair_period_apart</comment>
        <translation>puede ser el cargo del periodo siguiente</translation>
    </message>
    <message>
        <source>Is like the payment to %1 for %2 on %3</source>
        <comment>usual_repeat</comment>
        <translation>Se parece al pago a %1 de %2 del %3</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <comment>but</comment>
        <translation>%1, pero %2</translation>
    </message>
    <message>
        <source>the amount is the same</source>
        <comment>pair_same_amount</comment>
        <translation>el importe es el mismo</translation>
    </message>
    <message>
        <source>May repeat the payment to %1 for %2 on %3: %4</source>
        <comment>may_repeat</comment>
        <translation>Puede repetir el pago a %1 de %2 del %3: %4</translation>
    </message>
    <message>
        <source>%1 rejected this debt before, as %2 to %3 on %4: %5</source>
        <comment>debt_rejected_before</comment>
        <translation>%1 ya rechazó esta deuda, como %2 a %3 el %4: %5</translation>
    </message>
    <message>
        <source>This account has never been paid, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_rejected_before</comment>
        <translation>Nunca se ha pagado a esta cuenta, y %1 rechazó %2 a %3 el %4 que iban a ella: %5</translation>
    </message>
    <message>
        <source>This credit could let an invoice be paid again, so someone other than whoever brought the batch must approve</source>
        <comment>credit_needs_second</comment>
        <translation>Este abono podría permitir pagar de nuevo una factura, así que debe aprobar alguien distinto de quien cargó el lote</translation>
    </message>
    <message>
        <source>This debt has needed a second person before, so someone other than whoever brought the batch must approve</source>
        <comment>still_needs_second</comment>
        <translation>Esta deuda ya necesitó una segunda persona, así que debe aprobar alguien distinto de quien cargó el lote</translation>
    </message>
    <message>
        <source>May repeat line %1 of %2, which could not be read as history: %3</source>
        <comment>repeats_unread_row</comment>
        <translation>Puede repetir la línea %1 de %2, que no pudo leerse como historial: %3</translation>
    </message>
    <message>
        <source>Without the chosen options this row pays %1 to %2, so it cannot be released as it was read</source>
        <comment>reads_otherwise</comment>
        <translation>Sin las opciones elegidas, esta fila paga %1 a %2, así que no puede liberarse tal como se leyó</translation>
    </message>
    <message>
        <source>The file is read with options that a person chose (%1), so someone other than whoever brought the batch must approve</source>
        <comment>chosen_reading</comment>
        <translation>El archivo se lee con opciones elegidas a mano (%1), así que debe aprobar alguien distinto de quien cargó el lote</translation>
    </message>
    <message>
        <source>The list “%1” within this row may hold further payments.</source>
        <comment>payments_within_row</comment>
        <translation>La lista «%1» de esta fila puede contener más pagos.</translation>
    </message>
    <message>
        <source>This is no credit note: it has the bank take money from that account</source>
        <comment>ach_debit</comment>
        <translation>No es un abono: ordena al banco cobrar dinero de esa cuenta</translation>
    </message>
    <message>
        <source>The file marks this line as blocked: “%1” says “%2”</source>
        <comment>marked_as_blocked</comment>
        <translation>El archivo marca esta línea como bloqueada: «%1» dice «%2»</translation>
    </message>
    <message>
        <source>The file marks this line as paid: “%1” says “%2”</source>
        <comment>marked_as_paid</comment>
        <translation>El archivo marca esta línea como pagada: «%1» dice «%2»</translation>
    </message>
    <message>
        <source>Nothing found. %1</source>
        <comment>nothing_found</comment>
        <translation>Sin hallazgos. %1</translation>
    </message>
    <message>
        <source>sanctions (no list)</source>
        <comment>not_checked_sanctions</comment>
        <translation>sanciones (sin lista)</translation>
    </message>
    <message>
        <source>the vendor&apos;s past (no history)</source>
        <comment>not_checked_history</comment>
        <translation>pasado del proveedor (sin historial)</translation>
    </message>
    <message>
        <source>the bank account (none given)</source>
        <comment>not_checked_account</comment>
        <translation>cuenta bancaria (no indicada)</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <comment>not_checked</comment>
        <translation>Sin comprobar: %1</translation>
    </message>
    <message>
        <source>Change the policy</source>
        <comment>proposal_policy</comment>
        <translation>Cambiar la política</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <comment>proposal_setting</comment>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>Mark %1 as expected for %2 days</source>
        <comment>proposal_exception</comment>
        <translation>Marcar %1 como esperado durante %2 días</translation>
    </message>
    <message>
        <source>Mark the payment to %1 for %2 on %3 as returned by the bank</source>
        <comment>proposal_return</comment>
        <translation>Marcar el pago a %1 de %2 del %3 como devuelto por el banco</translation>
    </message>
    <message>
        <source>Paying it again would be no duplicate</source>
        <comment>proposal_frees_repeat</comment>
        <translation>Pagarlo de nuevo no sería un duplicado</translation>
    </message>
    <message>
        <source>Withdraw batch %1 (%2), which %3 brought</source>
        <comment>proposal_withdrawal</comment>
        <translation>Retirar el lote %1 (%2), que cargó %3</translation>
    </message>
    <message>
        <source>Lines that would no longer stop their duplicates: %1</source>
        <comment>proposal_frees_lines</comment>
        <translation>Líneas que ya no detendrían sus duplicados: %1</translation>
    </message>
    <message>
        <source>%1 would be known with the account %2</source>
        <comment>proposal_account</comment>
        <translation>%1 quedaría registrado con la cuenta %2</translation>
    </message>
    <message>
        <source>Undo import %1 (%2)</source>
        <comment>proposal_undo</comment>
        <translation>Deshacer la importación %1 (%2)</translation>
    </message>
    <message>
        <source>Trust import %1 (%2)</source>
        <comment>proposal_trust</comment>
        <translation>Confiar en la importación %1 (%2)</translation>
    </message>
    <message>
        <source>Rows that stop duplicates already, and would vouch for vendors, accounts, habits and credits: %1</source>
        <comment>proposal_vouches</comment>
        <translation>Filas que ya detienen duplicados y avalarían proveedores, cuentas, hábitos y abonos: %1</translation>
    </message>
    <message>
        <source>Take names off the list “%1”</source>
        <comment>proposal_list</comment>
        <translation>Quitar nombres de la lista «%1»</translation>
    </message>
    <message>
        <source>Replace the workspace with a backup. To agree, restore the same backup yourself</source>
        <comment>proposal_restore</comment>
        <translation>Sustituir el espacio de trabajo por una copia de seguridad. Para aceptar, restaure usted la misma copia</translation>
    </message>
    <message>
        <source>The backup has %1 events, and the workspace %2</source>
        <comment>proposal_events</comment>
        <translation>La copia tiene %1 eventos, y el espacio de trabajo %2</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <comment>and_more</comment>
        <translation>Y %1 más</translation>
    </message>
    <message>
        <source>The corrected file raises this line from %1 to %2</source>
        <comment>raised_amount</comment>
        <translation>El archivo corregido sube esta línea de %1 a %2</translation>
    </message>
    <message>
        <source>A file that %1 brought has dropped or changed this line, so its debt needs a second person</source>
        <comment>dropped_by_colleague</comment>
        <translation>Un archivo que cargó %1 quitó o cambió esta línea, así que su deuda necesita una segunda persona</translation>
    </message>
    <message>
        <source>This debt is in another file too, so someone other than whoever brought the batch must approve</source>
        <comment>repeat_needs_second</comment>
        <translation>Esta deuda también está en otro archivo, así que debe aprobar alguien distinto de quien cargó el lote</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not read but goes to the bank, so someone other than whoever brought the batch must approve</source>
        <comment>rival_cell</comment>
        <translation>«%1» bajo «%2» no se lee pero llega al banco, así que debe aprobar alguien distinto de quien cargó el lote</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, which has another account</source>
        <comment>look_alike_of</comment>
        <translation>%1 puede confundirse con %2, que tiene otra cuenta</translation>
    </message>
    <message>
        <source>This account of %1 is no longer trusted</source>
        <comment>account_no_longer_trusted</comment>
        <translation>Esta cuenta de %1 ya no es de confianza</translation>
    </message>
    <message>
        <source>This account of %1 needs a call-back</source>
        <comment>account_needs_call_back</comment>
        <translation>Esta cuenta de %1 necesita una llamada de verificación</translation>
    </message>
    <message>
        <source>%1 has had another account on record</source>
        <comment>account_not_on_record</comment>
        <translation>Para %1 constaba otra cuenta</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <comment>account_is_in</comment>
        <translation>está en %1</translation>
    </message>
    <message>
        <source>it is in %1, and the other in %2</source>
        <comment>account_moved</comment>
        <translation>está en %1, y la otra en %2</translation>
    </message>
    <message>
        <source>The account is also that of another vendor, %1</source>
        <comment>shared_account</comment>
        <translation>La cuenta es también la de otro proveedor, %1</translation>
    </message>
    <message>
        <source>%1 is paid to the account of an employee</source>
        <comment>staff_account</comment>
        <translation>A %1 se le paga en la cuenta de un empleado</translation>
    </message>
    <message>
        <source>%1 was last paid on %2, and comes back with an account that is not known</source>
        <comment>dormant_vendor</comment>
        <translation>A %1 se le pagó por última vez el %2, y vuelve con una cuenta desconocida</translation>
    </message>
    <message>
        <source>%1 blocked this account on %2: %3</source>
        <comment>account_blocked</comment>
        <translation>%1 bloqueó esta cuenta el %2: %3</translation>
    </message>
    <message>
        <source>%2 blocked %1 on %3: %4</source>
        <comment>vendor_blocked</comment>
        <translation>%2 bloqueó a %1 el %3: %4</translation>
    </message>
    <message>
        <source>This is an account of %1, which %2 blocked on %3: %4</source>
        <comment>account_of_blocked_vendor</comment>
        <translation>Es una cuenta de %1, que %2 bloqueó el %3: %4</translation>
    </message>
    <message>
        <source>The account is in %1, a country that the policy holds</source>
        <comment>account_in_held_country</comment>
        <translation>La cuenta está en %1, un país que la política retiene</translation>
    </message>
    <message>
        <source>Its file puts the payee or its bank in %1, a country that the policy holds</source>
        <comment>payee_in_held_country</comment>
        <translation>Según el archivo, el beneficiario o su banco está en %1, un país que la política retiene</translation>
    </message>
    <message>
        <source>The vendor master puts the vendor in %1, a country that the policy holds</source>
        <comment>vendor_in_held_country</comment>
        <translation>Según el maestro, el proveedor está en %1, un país que la política retiene</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>about</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The VAT id %1 does not have its country&apos;s layout or check digits</source>
        <comment>invalid_vat_id</comment>
        <translation>El NIF-IVA %1 no tiene el formato o los dígitos de control de su país</translation>
    </message>
    <message>
        <source>They have the same VAT id, %1</source>
        <comment>same_vat_id</comment>
        <translation>Tienen el mismo NIF-IVA, %1</translation>
    </message>
    <message>
        <source>They have similar names and the same account, %1</source>
        <comment>same_name_and_account</comment>
        <translation>Tienen nombres parecidos y la misma cuenta, %1</translation>
    </message>
    <message>
        <source>They have the same account, %1</source>
        <comment>same_account</comment>
        <translation>Tienen la misma cuenta, %1</translation>
    </message>
    <message>
        <source>They have the same name</source>
        <comment>same_name</comment>
        <translation>Tienen el mismo nombre</translation>
    </message>
    <message>
        <source>%1 may have been cut short, and is the start of the listed name “%2” (%3)</source>
        <comment>starts_listed_name</comment>
        <translation>%1 puede estar truncado, y es el principio del nombre listado «%2» (%3)</translation>
    </message>
    <message>
        <source>The money is for a third party: %1</source>
        <comment>listed_ultimate_creditor</comment>
        <translation>El dinero es para un tercero: %1</translation>
    </message>
    <message>
        <source>It is paid on behalf of a third party: %1</source>
        <comment>listed_ultimate_debtor</comment>
        <translation>Se paga por cuenta de un tercero: %1</translation>
    </message>
    <message>
        <source>it first appeared on %1 in the vendor master %2, which %3 imported</source>
        <comment>account_from_master</comment>
        <translation>apareció por primera vez el %1 en el maestro %2, que importó %3</translation>
    </message>
    <message>
        <source>it first appeared in imported history, in a payment of %1</source>
        <comment>account_from_history</comment>
        <translation>apareció por primera vez en el historial importado, en un pago del %1</translation>
    </message>
    <message>
        <source>it first appeared in batch %1, in a payment of %2</source>
        <comment>account_from_batch</comment>
        <translation>apareció por primera vez en el lote %1, en un pago del %2</translation>
    </message>
    <message>
        <source>the master dropped it on %1, and was changed back on %2</source>
        <comment>account_relisted</comment>
        <translation>salió del maestro el %1, y volvió a él el %2</translation>
    </message>
    <message>
        <source>the master dropped it on %1</source>
        <comment>account_dropped</comment>
        <translation>salió del maestro el %1</translation>
    </message>
    <message>
        <source>it was paid, and the master was changed back on %1</source>
        <comment>account_paid_and_changed_back</comment>
        <translation>se pagó en ella, y el maestro se restableció el %1</translation>
    </message>
    <message>
        <source>the master was changed back on %1</source>
        <comment>account_changed_back</comment>
        <translation>el maestro se restableció el %1</translation>
    </message>
    <message>
        <source>the phone number changed with it</source>
        <comment>account_with_new_phone</comment>
        <translation>el teléfono cambió a la vez</translation>
    </message>
    <message>
        <source>%1 confirmed it on %2 by a call-back to %3, and spoke to %4</source>
        <comment>account_called_back</comment>
        <translation>%1 la confirmó el %2 con una llamada al %3, y habló con %4</translation>
    </message>
    <message>
        <source>%1 uses it too</source>
        <comment>account_also_of</comment>
        <translation>%1 también la usa</translation>
    </message>
    <message>
        <source>An IBAN of %1 has %2 characters, and this one has %3</source>
        <comment>iban_length</comment>
        <translation>Un IBAN de %1 tiene %2 caracteres, y este tiene %3</translation>
    </message>
    <message>
        <source>Character %1 does not fit the layout of an IBAN of %2</source>
        <comment>iban_layout</comment>
        <translation>El carácter %1 no encaja en el formato de un IBAN de %2</translation>
    </message>
    <message>
        <source>The list “%1” is as of %2. Load a new edition.</source>
        <comment>old_list</comment>
        <translation>La lista «%1» es del %2. Cargue una edición nueva.</translation>
    </message>
    <message>
        <source>screened against a new list</source>
        <comment>rechecked_with_list</comment>
        <translation>cotejado con una lista nueva</translation>
    </message>
    <message>
        <source>Trust a first vendor master, with %1 vendors</source>
        <comment>proposal_master</comment>
        <translation>Confiar en un primer maestro, con %1 proveedores</translation>
    </message>
    <message>
        <source>Import a vendor master that changes %1 vendors</source>
        <comment>proposal_later_master</comment>
        <translation>Importar un maestro que cambia %1 proveedores</translation>
    </message>
    <message>
        <source>%1 would no longer be in %2</source>
        <comment>proposal_country</comment>
        <translation>%1 ya no estaría en %2</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <comment>proposal_merger</comment>
        <translation>Fusionar %1 con %2</translation>
    </message>
    <message>
        <source>Lift a block</source>
        <comment>proposal_unblock</comment>
        <translation>Levantar un bloqueo</translation>
    </message>
    <message>
        <source>Confirm an account of %1 by call-back</source>
        <comment>proposal_call_back</comment>
        <translation>Confirmar una cuenta de %1 por llamada</translation>
    </message>
    <message>
        <source>They rang %1, and spoke to %2</source>
        <comment>proposal_rang</comment>
        <translation>Se llamó al %1 y se habló con %2</translation>
    </message>
    <message>
        <source>That number came from: %1</source>
        <comment>proposal_phone_source</comment>
        <translation>Origen de ese número: %1</translation>
    </message>
    <message>
        <source>Remember a sanctions match as false</source>
        <comment>proposal_clear</comment>
        <translation>Recordar como falsa una coincidencia de sanciones</translation>
    </message>
    <message>
        <source>Remove the list “%1”</source>
        <comment>proposal_remove_list</comment>
        <translation>Quitar la lista «%1»</translation>
    </message>
    <message>
        <source>checked again with a new block</source>
        <comment>rechecked_with_block</comment>
        <translation>comprobado de nuevo tras un bloqueo</translation>
    </message>
    <message>
        <source>checked again with a new vendor master</source>
        <comment>rechecked_with_master</comment>
        <translation>comprobado de nuevo con un maestro nuevo</translation>
    </message>
    <message>
        <source>checked again with a new list of employees</source>
        <comment>rechecked_with_staff</comment>
        <translation>comprobado de nuevo con una lista nueva de empleados</translation>
    </message>
    <message>
        <source>The vendor master has a block on %1</source>
        <comment>blocked_in_master</comment>
        <translation>El maestro tiene un bloqueo sobre %1</translation>
    </message>
    <message>
        <source>The vendor has another name too: %1</source>
        <comment>listed_other_name</comment>
        <translation>El proveedor tiene además otro nombre: %1</translation>
    </message>
    <message>
        <source>%1 would no longer be blocked</source>
        <comment>proposal_unblocked</comment>
        <translation>%1 dejaría de estar bloqueado</translation>
    </message>
    <message>
        <source>That number is not from the first master: %1 imported it on %2</source>
        <comment>proposal_later_phone</comment>
        <translation>Ese número no es del primer maestro: %1 lo importó el %2</translation>
    </message>
    <message>
        <source>%1 sent an empty reply.</source>
        <comment>model_blank_reply</comment>
        <translation>%1 envió una respuesta vacía.</translation>
    </message>
    <message>
        <source>The model’s reply was cut off at its length limit.</source>
        <comment>model_cut_off</comment>
        <translation>La respuesta del modelo se cortó en su límite de longitud.</translation>
    </message>
    <message>
        <source>The line does not have %1 in figures</source>
        <comment>amount_not_in_line</comment>
        <translation>La línea no contiene %1 en cifras</translation>
    </message>
    <message>
        <source>The line also has %1, which is in no payment that the agent read</source>
        <comment>figures_not_read</comment>
        <translation>La línea contiene también %1, que no figura en ningún pago leído por el agente</translation>
    </message>
    <message>
        <source>%1 wants an API key, and none is set for it (HTTP %2).</source>
        <comment>model_no_key</comment>
        <translation>%1 pide una clave de API y no hay ninguna definida (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 held it: %2</source>
        <comment>officers_hold</comment>
        <translation>%1 lo retuvo: %2</translation>
    </message>
    <message>
        <source>A bank takes no transfer of nothing</source>
        <comment>transfer_of_nothing</comment>
        <translation>Un banco no acepta una transferencia de importe cero</translation>
    </message>
    <message>
        <source>The transfer names no account</source>
        <comment>transfer_without_account</comment>
        <translation>La transferencia no indica ninguna cuenta</translation>
    </message>
    <message>
        <source>Its %1 has %2 characters, and the bank takes %3</source>
        <comment>field_too_long</comment>
        <translation>Su campo %1 tiene %2 caracteres, y el banco admite %3</translation>
    </message>
    <message>
        <source>The bank does not take “%1” as its %2</source>
        <comment>field_malformed</comment>
        <translation>El banco no admite «%1» como %2</translation>
    </message>
    <message>
        <source>A QR-IBAN takes only payments with a valid QR reference</source>
        <comment>qr_iban_alone</comment>
        <translation>Un QR-IBAN solo admite pagos con una referencia QR válida</translation>
    </message>
    <message>
        <source>A QR reference goes only with a QR-IBAN</source>
        <comment>qr_reference_alone</comment>
        <translation>Una referencia QR solo vale con un QR-IBAN</translation>
    </message>
    <message>
        <source>SEPA carries only euros, and this transfer is in %1</source>
        <comment>sepa_not_in_euros</comment>
        <translation>SEPA solo transmite euros, y esta transferencia es en %1</translation>
    </message>
    <message>
        <source>The amount is more than SEPA carries</source>
        <comment>sepa_too_large</comment>
        <translation>El importe supera lo que SEPA permite</translation>
    </message>
    <message>
        <source>A SEPA transfer needs an IBAN</source>
        <comment>sepa_without_iban</comment>
        <translation>Una transferencia SEPA necesita un IBAN</translation>
    </message>
    <message>
        <source>“%1” is no bank code</source>
        <comment>no_bank_code</comment>
        <translation>«%1» no es un código bancario</translation>
    </message>
    <message>
        <source>“%1” is not a sort code and an account number</source>
        <comment>no_bacs_account</comment>
        <translation>«%1» no es un sort code con un número de cuenta</translation>
    </message>
    <message>
        <source>The file has the bank take its total from account %1 of “%2”, which may not be the payer&apos;s own</source>
        <comment>doubtful_offset</comment>
        <translation>El archivo hace que el banco cargue su total en la cuenta %1 de «%2», que quizá no sea la del pagador</translation>
    </message>
    <message>
        <source>A letter of several bytes makes its record too long for the bank</source>
        <comment>overlong_record</comment>
        <translation>Una letra de varios bytes hace su registro demasiado largo para el banco</translation>
    </message>
    <message>
        <source>It is not clear what the column “%1” holds</source>
        <comment>unclear_column</comment>
        <translation>No está claro qué contiene la columna «%1»</translation>
    </message>
    <message>
        <source>The column “%1” holds dates, so the amounts were taken from “%2”</source>
        <comment>header_out_of_place</comment>
        <translation>La columna «%1» contiene fechas, así que los importes se tomaron de «%2»</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the account “%1”</source>
        <comment>rounded_account</comment>
        <translation>Una hoja de cálculo ha redondeado la cuenta «%1»</translation>
    </message>
    <message>
        <source>“%1” should have %2 digits: a spreadsheet may have dropped its leading zero</source>
        <comment>lost_leading_zero</comment>
        <translation>«%1» debería tener %2 dígitos: quizá una hoja de cálculo quitó su cero inicial</translation>
    </message>
    <message>
        <source>The row&apos;s bars do not fit those of the header.</source>
        <comment>bars_out_of_place</comment>
        <translation>Las barras de la fila no coinciden con las del encabezado.</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, and this payment goes to %3</source>
        <comment>invoice_other_account</comment>
        <translation>La factura %1 pide el pago en %2, y este pago va a %3</translation>
    </message>
    <message>
        <source>The page of invoice %1 does not show the account %2, which only its XML or QR code names</source>
        <comment>invoice_account_not_on_page</comment>
        <translation>La página de la factura %1 no muestra la cuenta %2, que solo figura en su XML o su código QR</translation>
    </message>
    <message>
        <source>Two documents of invoice %1 name different accounts: %2 and %3</source>
        <comment>invoice_copies_differ</comment>
        <translation>Dos documentos de la factura %1 indican cuentas distintas: %2 y %3</translation>
    </message>
    <message>
        <source>Invoice %1 disagrees with itself: %2</source>
        <comment>invoice_disagrees</comment>
        <translation>La factura %1 se contradice: %2</translation>
    </message>
    <message>
        <source>Invoice %1 is in %2, and this payment is in %3</source>
        <comment>invoice_other_currency</comment>
        <translation>La factura %1 está en %2, y este pago en %3</translation>
    </message>
    <message>
        <source>The seller collects invoice %1 by direct debit or from a card, so a transfer would pay it twice</source>
        <comment>invoice_collected</comment>
        <translation>El vendedor cobra la factura %1 por domiciliación o con tarjeta; una transferencia la pagaría dos veces</translation>
    </message>
    <message>
        <source>Invoice %1 says that it is paid already</source>
        <comment>invoice_says_paid</comment>
        <translation>La factura %1 indica que ya está pagada</translation>
    </message>
    <message>
        <source>Invoice %1 is to be paid to %2, so paying %3 does not settle it</source>
        <comment>invoice_of_factor</comment>
        <translation>La factura %1 debe pagarse a %2; pagar a %3 no la liquida</translation>
    </message>
    <message>
        <source>%1 is a credit note, so nothing is to be paid on it</source>
        <comment>invoice_is_credit</comment>
        <translation>%1 es un abono, no hay nada que pagar</translation>
    </message>
    <message>
        <source>The credit note %1 is named, but not deducted: %2 is payable, and this payment is %3</source>
        <comment>invoice_credit_not_deducted</comment>
        <translation>El abono %1 se cita, pero no se descuenta: hay que pagar %2, y este pago es de %3</translation>
    </message>
    <message>
        <source>Invoice %1 is settled already</source>
        <comment>invoice_settled</comment>
        <translation>La factura %1 ya está liquidada</translation>
    </message>
    <message>
        <source>Of invoice %1 only %2 is left to pay, and this payment is %3</source>
        <comment>invoice_less_left</comment>
        <translation>De la factura %1 solo queda por pagar %2, y este pago es de %3</translation>
    </message>
    <message>
        <source>Invoice %1 asks for %2, and this payment is %3</source>
        <comment>invoice_asks_less</comment>
        <translation>La factura %1 pide %2, y este pago es de %3</translation>
    </message>
    <message>
        <source>The total of invoice %1 could not be read, and its page does not show %2 as one</source>
        <comment>invoice_sum_not_shown</comment>
        <translation>No se pudo leer el total de la factura %1, y su página no muestra %2 como total</translation>
    </message>
    <message>
        <source>Invoice %1 seems to deduct something from its total, and what is due could not be read</source>
        <comment>invoice_due_not_read</comment>
        <translation>La factura %1 parece descontar algo de su total, y no se pudo leer lo que se debe</translation>
    </message>
    <message>
        <source>The credit note %1 gives back %2 of invoice %3, and has not been deducted</source>
        <comment>invoice_has_credit</comment>
        <translation>El abono %1 devuelve %2 de la factura %3, y no se ha descontado</translation>
    </message>
    <message>
        <source>A later document has raised invoice %1 from %2 to %3</source>
        <comment>invoice_raised</comment>
        <translation>Un documento posterior ha subido la factura %1 de %2 a %3</translation>
    </message>
    <message>
        <source>No invoice is loaded for this payment, and the policy requires one from %1</source>
        <comment>invoice_missing</comment>
        <translation>No hay factura cargada para este pago, y la política exige una a partir de %1</translation>
    </message>
    <message>
        <source>Invoice %1, which has this very sum, is from %2 and not from %3</source>
        <comment>invoice_other_payee</comment>
        <translation>La factura %1, que tiene este mismo importe, es de %2 y no de %3</translation>
    </message>
    <message>
        <source>Its sum could not be checked in full, since this invoice is not loaded: %1</source>
        <comment>invoice_partly_missing</comment>
        <translation>Su importe no se pudo comprobar del todo, porque esta factura no está cargada: %1</translation>
    </message>
    <message>
        <source>its page says %1, and its XML %2</source>
        <comment>page_against_xml</comment>
        <translation>su página dice %1, y su XML %2</translation>
    </message>
    <message>
        <source>its page says %1, and its QR code %2</source>
        <comment>page_against_code</comment>
        <translation>su página dice %1, y su código QR %2</translation>
    </message>
    <message>
        <source>its XML says %1, which its page does not show</source>
        <comment>xml_not_on_page</comment>
        <translation>su XML dice %1, que su página no muestra</translation>
    </message>
    <message>
        <source>its page calls it a credit note, and its XML an invoice</source>
        <comment>page_is_credit</comment>
        <translation>su página la llama abono, y su XML factura</translation>
    </message>
    <message>
        <source>the account number is wrong</source>
        <comment>bank_reason_ac01</comment>
        <translation>el número de cuenta es incorrecto</translation>
    </message>
    <message>
        <source>the account is closed</source>
        <comment>bank_reason_ac04</comment>
        <translation>la cuenta está cerrada</translation>
    </message>
    <message>
        <source>the account is blocked</source>
        <comment>bank_reason_ac06</comment>
        <translation>la cuenta está bloqueada</translation>
    </message>
    <message>
        <source>the payee’s bank has no such account</source>
        <comment>bank_reason_be06</comment>
        <translation>el banco del beneficiario no tiene esa cuenta</translation>
    </message>
    <message>
        <source>the account cannot take such a payment</source>
        <comment>bank_reason_ag01</comment>
        <translation>la cuenta no admite un pago así</translation>
    </message>
    <message>
        <source>the paying account lacks the funds</source>
        <comment>bank_reason_am04</comment>
        <translation>la cuenta de cargo no tiene fondos</translation>
    </message>
    <message>
        <source>the amount is not allowed</source>
        <comment>bank_reason_am01</comment>
        <translation>el importe no está permitido</translation>
    </message>
    <message>
        <source>the currency is not allowed</source>
        <comment>bank_reason_am03</comment>
        <translation>la moneda no está permitida</translation>
    </message>
    <message>
        <source>the file’s count or sum is wrong</source>
        <comment>bank_reason_am10</comment>
        <translation>el recuento o la suma del archivo es incorrecto</translation>
    </message>
    <message>
        <source>the bank has had it before</source>
        <comment>bank_reason_am05</comment>
        <translation>el banco ya lo había recibido</translation>
    </message>
    <message>
        <source>the name does not fit the account</source>
        <comment>bank_reason_be01</comment>
        <translation>el nombre no corresponde a la cuenta</translation>
    </message>
    <message>
        <source>the payee’s name or address is missing</source>
        <comment>bank_reason_be04</comment>
        <translation>falta el nombre o la dirección del beneficiario</translation>
    </message>
    <message>
        <source>the payee’s bank is wrong or cannot be reached</source>
        <comment>bank_reason_rc01</comment>
        <translation>el banco del beneficiario es incorrecto o inaccesible</translation>
    </message>
    <message>
        <source>the execution date is not allowed</source>
        <comment>bank_reason_dt01</comment>
        <translation>la fecha de ejecución no está permitida</translation>
    </message>
    <message>
        <source>it came after the cut-off time</source>
        <comment>bank_reason_tm01</comment>
        <translation>llegó después de la hora de corte</translation>
    </message>
    <message>
        <source>the file or the transfer is malformed</source>
        <comment>bank_reason_ff01</comment>
        <translation>el archivo o la transferencia tiene un formato incorrecto</translation>
    </message>
    <message>
        <source>the account holder has died</source>
        <comment>bank_reason_md07</comment>
        <translation>el titular de la cuenta ha fallecido</translation>
    </message>
    <message>
        <source>the payee refused it</source>
        <comment>bank_reason_ms02</comment>
        <translation>el beneficiario lo rechazó</translation>
    </message>
    <message>
        <source>the bank gives no reason</source>
        <comment>bank_reason_ms03</comment>
        <translation>el banco no da ningún motivo</translation>
    </message>
    <message>
        <source>it was recalled</source>
        <comment>bank_reason_focr</comment>
        <translation>se solicitó su retrocesión</translation>
    </message>
    <message>
        <source>fraud is suspected</source>
        <comment>bank_reason_frad</comment>
        <translation>se sospecha de fraude</translation>
    </message>
    <message>
        <source>a regulation stands against it</source>
        <comment>bank_reason_rr01</comment>
        <translation>una norma lo impide</translation>
    </message>
    <message>
        <source>it was not authorised at the bank</source>
        <comment>bank_reason_ds04</comment>
        <translation>no se autorizó en el banco</translation>
    </message>
    <message>
        <source>the account number should be another</source>
        <comment>bank_reason_c01</comment>
        <translation>el número de cuenta debe ser otro</translation>
    </message>
    <message>
        <source>the routing number should be another</source>
        <comment>bank_reason_c02</comment>
        <translation>el código del banco debe ser otro</translation>
    </message>
    <message>
        <source>the account’s details should be others</source>
        <comment>bank_reason_c03</comment>
        <translation>los datos de la cuenta deben ser otros</translation>
    </message>
    <message>
        <source>the type of account should be another</source>
        <comment>bank_reason_c05</comment>
        <translation>el tipo de cuenta debe ser otro</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>with_remark</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the bank’s code is %1</source>
        <comment>bank_reason_unknown</comment>
        <translation>el código del banco es %1</translation>
    </message>
    <message>
        <source>%1. The bank writes: %2</source>
        <comment>bank_writes</comment>
        <translation>%1. El banco escribe: %2</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name fits the account</source>
        <comment>name_fits</comment>
        <translation>Según el banco, el nombre del beneficiario corresponde a la cuenta</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name only nearly fits the account</source>
        <comment>name_nearly_fits</comment>
        <translation>Según el banco, el nombre del beneficiario solo se parece al de la cuenta</translation>
    </message>
    <message>
        <source>The bank says that the payee’s name does not fit the account</source>
        <comment>name_does_not_fit</comment>
        <translation>Según el banco, el nombre del beneficiario no corresponde a la cuenta</translation>
    </message>
    <message>
        <source>The bank could not check the payee’s name</source>
        <comment>name_not_checked</comment>
        <translation>El banco no pudo comprobar el nombre del beneficiario</translation>
    </message>
    <message>
        <source>the invoice (not among those loaded)</source>
        <comment>not_checked_invoice</comment>
        <translation>la factura (no está entre las cargadas)</translation>
    </message>
    <message>
        <source>checked against new invoices</source>
        <comment>rechecked_with_invoices</comment>
        <translation>comprobado con facturas nuevas</translation>
    </message>
    <message>
        <source>matched by hand with import %1: %2</source>
        <comment>matched_by_hand</comment>
        <translation>asignado a mano a la importación %1: %2</translation>
    </message>
    <message>
        <source>it may be paid again</source>
        <comment>may_be_paid_again</comment>
        <translation>puede pagarse de nuevo</translation>
    </message>
    <message>
        <source>it had been withdrawn</source>
        <comment>line_was_withdrawn</comment>
        <translation>se había retirado</translation>
    </message>
    <message>
        <source>the bank had turned it down</source>
        <comment>line_was_turned_down</comment>
        <translation>el banco lo había rechazado</translation>
    </message>
    <message>
        <source>it was still held</source>
        <comment>line_was_held</comment>
        <translation>seguía retenido</translation>
    </message>
    <message>
        <source>it had been rejected</source>
        <comment>line_was_rejected</comment>
        <translation>se había rechazado</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3, to the account %4</source>
        <comment>alarm_other_account</comment>
        <translation>Pagado: %1. Aprobado: %2 a %3, en la cuenta %4</translation>
    </message>
    <message>
        <source>Paid: %1. Approved: %2 to %3</source>
        <comment>alarm_other_amount</comment>
        <translation>Pagado: %1. Aprobado: %2 a %3</translation>
    </message>
    <message>
        <source>Paid: %1. The bank had made this payment already</source>
        <comment>alarm_paid_twice</comment>
        <translation>Pagado: %1. El banco ya había hecho este pago</translation>
    </message>
    <message>
        <source>Paid: %1, although %2</source>
        <comment>alarm_without_approval</comment>
        <translation>Pagado: %1, aunque %2</translation>
    </message>
    <message>
        <source>Paid: %1. The statement does not show for certain which payment this is</source>
        <comment>alarm_entry_to_match</comment>
        <translation>Pagado: %1. El extracto no muestra con certeza qué pago es</translation>
    </message>
    <message>
        <source>%1 came in on %2 (%3). It may be a payment that came back</source>
        <comment>alarm_return_to_match</comment>
        <translation>Entraron %1 el %2 (%3). Puede ser un pago devuelto</translation>
    </message>
    <message>
        <source>Released: %1. No statement shows it. Ask the bank before you pay it again</source>
        <comment>alarm_not_booked</comment>
        <translation>Liberado: %1. Ningún extracto lo muestra. Pregunte al banco antes de volver a pagarlo</translation>
    </message>
    <message>
        <source>Paid: %1. It was in no run that was reviewed here</source>
        <comment>alarm_never_reviewed</comment>
        <translation>Pagado: %1. No estaba en ningún lote revisado aquí</translation>
    </message>
    <message>
        <source>%1 to %2 on %3</source>
        <comment>entry_in_words</comment>
        <translation>%1 a %2 el %3</translation>
    </message>
    <message>
        <source>%1 to %2 on %3, to the account %4</source>
        <comment>entry_with_account</comment>
        <translation>%1 a %2 el %3, en la cuenta %4</translation>
    </message>
    <message>
        <source>import %1 shows what became of it</source>
        <comment>closed_by_import</comment>
        <translation>la importación %1 muestra qué fue de él</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2, and part of it went to the account %3, which that release does not have</source>
        <comment>alarm_account_in_sum</comment>
        <translation>El banco contabilizó %1 por la liberación %2, y una parte fue a la cuenta %3, que no figura en ella</translation>
    </message>
    <message>
        <source>Paid: %1. That is the sum of release %2, which the bank had booked already</source>
        <comment>alarm_release_twice</comment>
        <translation>Pagado: %1. Es la suma de la liberación %2, que el banco ya había contabilizado</translation>
    </message>
    <message>
        <source>%1, within one sum of %2</source>
        <comment>shown_within_sum</comment>
        <translation>%1, dentro de una suma de %2</translation>
    </message>
    <message>
        <source>The bank booked %1 for release %2 on %3. Released: %4</source>
        <comment>alarm_other_sum</comment>
        <translation>El banco contabilizó %1 por la liberación %2 el %3. Liberado: %4</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two_clauses</comment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The bank has turned down the transfer “%1”: %2. But a statement has already shown it as paid, so ask the bank which is right</source>
        <comment>alarm_rejected_after_booking</comment>
        <translation>El banco ha rechazado la transferencia «%1»: %2. Pero un extracto ya la muestra pagada; pregunte al banco qué es lo correcto</translation>
    </message>
    <message>
        <source>The bank has turned down or returned the transfer “%1”: %2. It is not certain which payment that is, or that it is unpaid</source>
        <comment>alarm_status_to_match</comment>
        <translation>El banco ha rechazado o devuelto la transferencia «%1»: %2. No es seguro qué pago es, ni que esté sin pagar</translation>
    </message>
    <message>
        <source>a second copy was turned down, since %1. The first may well be paid</source>
        <comment>second_copy</comment>
        <translation>se rechazó una segunda copia, porque %1. La primera bien puede estar pagada</translation>
    </message>
    <message>
        <source>it was paid, but next time %1</source>
        <comment>notice_of_change</comment>
        <translation>se pagó, pero la próxima vez %1</translation>
    </message>
    <message>
        <source>import %1 says that it is settled</source>
        <comment>settled_by_import</comment>
        <translation>según la importación %1, está ejecutado</translation>
    </message>
    <message>
        <source>import %1 says so</source>
        <comment>said_by_import</comment>
        <translation>según la importación %1</translation>
    </message>
    <message>
        <source>Free the payments that the bank turned down or returned, according to %1</source>
        <comment>proposal_returns</comment>
        <translation>Permitir de nuevo los pagos que el banco rechazó o devolvió, según %1</translation>
    </message>
    <message>
        <source>Paying %1 to %2 again would be no duplicate</source>
        <comment>proposal_frees_payment</comment>
        <translation>Volver a pagar %1 a %2 no sería un duplicado</translation>
    </message>
    <message>
        <source>auditor</source>
        <comment>role_auditor</comment>
        <translation>auditor</translation>
    </message>
    <message>
        <source>preparer</source>
        <comment>role_preparer</comment>
        <translation>preparador</translation>
    </message>
    <message>
        <source>approver</source>
        <comment>role_approver</comment>
        <translation>aprobador</translation>
    </message>
    <message>
        <source>admin</source>
        <comment>role_admin</comment>
        <translation>administrador</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <comment>role_up_to</comment>
        <translation>%1, hasta %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <comment>role_until</comment>
        <translation>%1, hasta el %2</translation>
    </message>
    <message>
        <source>Give %1 the role of %2</source>
        <comment>proposal_member</comment>
        <translation>Dar a %1 el rol de %2</translation>
    </message>
    <message>
        <source>Their role so far: %1</source>
        <comment>proposal_role_so_far</comment>
        <translation>Su rol hasta ahora: %1</translation>
    </message>
    <message>
        <source>%1 would be an admin, and anyone else could only read</source>
        <comment>proposal_first_admin</comment>
        <translation>%1 sería administrador, y los demás solo podrían leer</translation>
    </message>
    <message>
        <source>Retire the key of %1 as lost</source>
        <comment>proposal_lost_key</comment>
        <translation>Retirar la clave de %1 por pérdida</translation>
    </message>
    <message>
        <source>The next key under that name would be believed, so ask them first</source>
        <comment>proposal_next_key</comment>
        <translation>Se creería a la siguiente clave con ese nombre, así que pregunte antes a esa persona</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt; %1 was paid to another on %2</source>
        <comment>account_paid_in_doubt</comment>
        <translation>Ha ido dinero a esta cuenta, pero ese pago es dudoso; %1 se pagó a otra el %2</translation>
    </message>
    <message>
        <source>Money has gone to this account, but that payment is in doubt, and %1 rejected %2 to %3 on %4 that was to go there: %5</source>
        <comment>account_in_doubt_rejected_before</comment>
        <translation>Ha ido dinero a esta cuenta, pero ese pago es dudoso, y %1 rechazó %2 a %3 el %4 que iban a ella: %5</translation>
    </message>
    <message>
        <source>%1 has had only payments that are in doubt</source>
        <comment>vendor_paid_in_doubt</comment>
        <translation>%1 solo ha recibido pagos dudosos</translation>
    </message>
    <message>
        <source>%1 could be taken for %2, on which the vendor master has a block</source>
        <comment>look_alike_of_blocked</comment>
        <translation>%1 podría confundirse con %2, sobre el que el maestro tiene un bloqueo</translation>
    </message>
    <message>
        <source>The memo names the account %1, which is not trusted for %2</source>
        <comment>memo_account</comment>
        <translation>El concepto cita la cuenta %1, que no es de confianza para %2</translation>
    </message>
    <message>
        <source>it looks like a reminder for that invoice</source>
        <comment>pair_asked_again_with_fee</comment>
        <translation>parece un recordatorio de aquella factura</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and names the account %2</source>
        <comment>unread_account</comment>
        <translation>La columna «%1» no se lee y cita la cuenta %2</translation>
    </message>
    <message>
        <source>The line names no account, and the vendor master has changed that of %1 to %2, which needs a call-back</source>
        <comment>account_changed_in_master</comment>
        <translation>La línea no cita ninguna cuenta, y el maestro ha cambiado la de %1 a %2, que necesita una llamada de verificación</translation>
    </message>
    <message>
        <source>%1 is paid on behalf of %2, which has another account</source>
        <comment>paid_on_behalf</comment>
        <translation>Se paga a %1 por cuenta de %2, que tiene otra cuenta</translation>
    </message>
    <message>
        <source>Invoice %1 asks to be paid to %2, which is not trusted for %3</source>
        <comment>invoice_untrusted_account</comment>
        <translation>La factura %1 pide el pago en %2, que no es de confianza para %3</translation>
    </message>
    <message>
        <source>The memo “%1” says that this is not to be paid</source>
        <comment>memo_not_to_pay</comment>
        <translation>El concepto «%1» indica que no se debe pagar</translation>
    </message>
    <message>
        <source>The memo “%1” gives bank details, which could not be checked</source>
        <comment>memo_bank_details</comment>
        <translation>El concepto «%1» da datos bancarios que no se han podido comprobar</translation>
    </message>
    <message>
        <source>The column “%1” is not read, and says “%2”</source>
        <comment>unread_warning</comment>
        <translation>La columna «%1» no se lee y dice «%2»</translation>
    </message>
</context>
<context>
    <name>countersign::Tr</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>El archivo %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>A list may have at most %1 names.</source>
        <translation>Una lista puede tener como máximo %1 nombres.</translation>
    </message>
    <message>
        <source>Line %1 of the list cannot be read: %2</source>
        <translation>No se puede leer la línea %1 de la lista: %2</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>La lista no tiene nombres.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The amounts add up to more than can be counted exactly.</source>
        <translation>Los importes suman más de lo que se puede calcular con exactitud.</translation>
    </message>
    <message>
        <source>The payments have no dates.</source>
        <translation>Los pagos no tienen fecha.</translation>
    </message>
    <message>
        <source>“%1” says that the amounts are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>«%1» indica que los importes están en miles, millones o centavos. Guárdelos en unidades de la moneda.</translation>
    </message>
    <message>
        <source>Amounts that name no currency are read as %1, because of “%2”.</source>
        <translation>Los importes sin moneda se leen en %1, debido a «%2».</translation>
    </message>
    <message>
        <source>The file holds no payments.</source>
        <translation>El archivo no contiene pagos.</translation>
    </message>
    <message>
        <source>The statement&apos;s entries do not lead from its opening balance, %1, to its closing balance, %2.</source>
        <translation>Los movimientos del extracto no llevan de su saldo inicial, %1, a su saldo final, %2.</translation>
    </message>
    <message>
        <source>Not yet booked</source>
        <translation>Aún sin contabilizar</translation>
    </message>
    <message>
        <source>Some entries, such as fees and batch bookings, name no payee. Their vendor is “Unknown”.</source>
        <translation>Algunos movimientos, como comisiones y cargos agrupados, no indican beneficiario. Su proveedor es «Unknown» (desconocido).</translation>
    </message>
    <message>
        <source>The file&apos;s own control figures disagree with its rows: line %1 gives the %2 as %3, but it is %4.</source>
        <translation>Las cifras de control del archivo no cuadran con sus filas: la línea %1 indica %3 como %2, pero el valor real es %4.</translation>
    </message>
    <message>
        <source>count (%1)</source>
        <translation>recuento (%1)</translation>
    </message>
    <message>
        <source>sum (%1)</source>
        <translation>suma (%1)</translation>
    </message>
    <message>
        <source>count of entries and addenda</source>
        <translation>número de movimientos y adendas</translation>
    </message>
    <message>
        <source>entry hash</source>
        <translation>hash de los movimientos</translation>
    </message>
    <message>
        <source>total of debits in cents</source>
        <translation>total de cargos en centavos</translation>
    </message>
    <message>
        <source>total of credits in cents</source>
        <translation>total de abonos en centavos</translation>
    </message>
    <message>
        <source>count of batches</source>
        <translation>número de lotes</translation>
    </message>
    <message>
        <source>The payment on line %1 stands outside any &lt;PmtInf&gt;.</source>
        <translation>El pago de la línea %1 no está dentro de ningún &lt;PmtInf&gt;.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>«%1» no es una codificación conocida.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook.</source>
        <translation>El archivo no es texto ni un libro de Excel.</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation>El JSON no es válido: %1.</translation>
    </message>
    <message>
        <source>The JSON is not valid: more follows after its end.</source>
        <translation>El JSON no es válido: hay más contenido después del final.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation>El archivo supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 bytes.</source>
        <translation>El libro de Excel, descomprimido, supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation>El archivo supera el límite de %1 filas.</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>El texto supera el límite de %1 líneas.</translation>
    </message>
    <message>
        <source>More than the limit of %1 rows cannot be read as payments.</source>
        <translation>Las filas que no se pueden leer como pagos superan el límite de %1.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>La tabla supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation>El archivo supera el límite de %1 celdas.</translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 bytes.</source>
        <translation>Un valor supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>A row or value is longer than the limit of %1 bytes. A closing quote may be missing.</source>
        <translation>Una fila o un valor supera el límite de %1 bytes. Puede que falte una comilla de cierre.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>El archivo supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 sheets or lists.</source>
        <translation>El archivo supera el límite de %1 hojas o listas.</translation>
    </message>
    <message>
        <source>One entry has more than the limit of %1 XML elements.</source>
        <translation>Un movimiento supera el límite de %1 elementos XML.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook, or is not in %1.</source>
        <translation>El archivo no es texto ni un libro de Excel, o no está en %1.</translation>
    </message>
    <message>
        <source>Some characters are not valid %1, and are shown as “�”.</source>
        <translation>Algunos caracteres no son válidos en %1 y se muestran como «�».</translation>
    </message>
    <message>
        <source>A PDF cannot be read exactly. Export the payments as CSV or XLSX.</source>
        <translation>Un PDF no se puede leer con exactitud. Exporte los pagos como CSV o XLSX.</translation>
    </message>
    <message>
        <source>The file is compressed with gzip. Unpack it first.</source>
        <translation>El archivo está comprimido con gzip. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <translation>%1 Use %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>The file has no sheets, so the choice of “%1” is not used.</source>
        <translation>El archivo no tiene hojas, por lo que no se aplica la elección de «%1».</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation>la columna %1 (%2)</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>La línea %1 abre unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>The table has no column “%1” for the %2. It has %3 columns.</source>
        <translation>La tabla no tiene una columna «%1» para el campo %2. Tiene %3 columnas.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the amount.</source>
        <translation>No está claro qué columna contiene el importe.</translation>
    </message>
    <message>
        <source>The amounts are taken from %1, not from %2.</source>
        <translation>Los importes se toman de %1, no de %2.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the payment date.</source>
        <translation>No está claro qué columna contiene la fecha de pago.</translation>
    </message>
    <message>
        <source>The table has no payment date, so the date in %1 stands for it.</source>
        <translation>La tabla no tiene fecha de pago, por lo que se usa la fecha de %1.</translation>
    </message>
    <message>
        <source>The table names no payee, so the text in %1 stands for it.</source>
        <translation>La tabla no indica beneficiario, por lo que se usa el texto de %1.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the vendor.</source>
        <translation>No está claro qué columna contiene el proveedor.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could hold the %3.</source>
        <translation>Tanto %1 como %2 podrían contener el campo %3.</translation>
    </message>
    <message>
        <source>The cells of %1 do not hold the %2 that its name promises.</source>
        <translation>Las celdas de %1 no contienen el dato (%2) que indica su nombre.</translation>
    </message>
    <message>
        <source>The %1 is taken from %2, by its content.</source>
        <translation>El campo %1 se toma de %2, por su contenido.</translation>
    </message>
    <message>
        <source>The table has no header. %1</source>
        <translation>La tabla no tiene encabezado. %1</translation>
    </message>
    <message>
        <source>The amounts in %1 are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation>Los importes de %1 están en miles, millones o centavos. Guárdelos en unidades de la moneda.</translation>
    </message>
    <message>
        <source>“%1” is read as the decimal mark, as in the last file with this header.</source>
        <translation>«%1» se lee como separador decimal, igual que en el último archivo con este encabezado.</translation>
    </message>
    <message>
        <source>The amounts mix decimal marks: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Los importes mezclan separadores decimales: «%1» en la línea %2 y «%3» en la línea %4.</translation>
    </message>
    <message>
        <source>The amount “%1” on line %2 could have a decimal mark or a thousands separator.</source>
        <translation>El importe «%1» de la línea %2 podría llevar un separador decimal o de miles.</translation>
    </message>
    <message>
        <source>Decimal point: 1,234.50</source>
        <translation>Punto decimal: 1,234.50</translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,50</source>
        <translation>Coma decimal: 1.234,50</translation>
    </message>
    <message>
        <source>The dates mix orders: “%1” on line %2 and “%3” on line %4.</source>
        <translation>Las fechas siguen órdenes distintos: «%1» en la línea %2 y «%3» en la línea %4.</translation>
    </message>
    <message>
        <source>The date “%1” on line %2 can be read in more than one order of day, month and year.</source>
        <translation>La fecha «%1» de la línea %2 admite más de un orden de día, mes y año.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>Dates are read in the order %1, as in the last file with this header.</source>
        <translation>Las fechas se leen en el orden %1, igual que en el último archivo con este encabezado.</translation>
    </message>
    <message>
        <source>Outgoing amounts are read as %1, as in the last file with this header.</source>
        <translation>Los importes de salida se leen como %1, igual que en el último archivo con este encabezado.</translation>
    </message>
    <message>
        <source>%1 of %2 amounts are negative, so it is not clear which sign is money going out.</source>
        <translation>%1 de %2 importes son negativos, por lo que no está claro qué signo indica una salida de dinero.</translation>
    </message>
    <message>
        <source>Negative amounts are payments</source>
        <translation>Los importes negativos son pagos</translation>
    </message>
    <message>
        <source>Positive amounts are payments</source>
        <translation>Los importes positivos son pagos</translation>
    </message>
    <message>
        <source>Blank row</source>
        <translation>Fila en blanco</translation>
    </message>
    <message>
        <source>%1 blank rows</source>
        <translation>%1 filas en blanco</translation>
    </message>
    <message>
        <source>Above the header</source>
        <translation>Encima del encabezado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Encabezado repetido</translation>
    </message>
    <message>
        <source>Another header</source>
        <translation>Otro encabezado</translation>
    </message>
    <message>
        <source>The file&apos;s date “%1” is not used. Write it as YYYY-MM-DD.</source>
        <translation>No se usa la fecha «%1» del archivo. Escríbala como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>The file&apos;s currency “%1” is not an ISO 4217 code.</source>
        <translation>La moneda «%1» del archivo no es un código ISO 4217.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”. It has: %2.</source>
        <translation>El archivo no tiene la hoja «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>Several sheets or lists hold payments: %1.</source>
        <translation>Varias hojas o listas contienen pagos: %1.</translation>
    </message>
    <message>
        <source>The file holds no table of payments.</source>
        <translation>El archivo no contiene ninguna tabla de pagos.</translation>
    </message>
    <message>
        <source>Only “%1” is read. “%2” may hold payments too.</source>
        <translation>Solo se lee «%1». Puede que «%2» también contenga pagos.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The file is damaged, protected by a password, or not an Excel workbook.</source>
        <translation>El archivo está dañado, está protegido con contraseña o no es un libro de Excel.</translation>
    </message>
    <message>
        <source>The workbook has more cell formats than a spreadsheet allows.</source>
        <translation>El libro de Excel tiene más formatos de celda de los que admite una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The file is an office document, but not a workbook.</source>
        <translation>El archivo es un documento de oficina, pero no un libro de Excel.</translation>
    </message>
    <message>
        <source>The file is a zip archive or a spreadsheet, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.</source>
        <translation>El archivo es un zip o una hoja de cálculo, pero no un libro XLSX. Descomprímalo o guárdelo como XLSX o CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged: cell %1 is out of order.</source>
        <translation>El libro de Excel está dañado: la celda %1 está fuera de orden.</translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell refers to a text that is not there.</source>
        <translation>El libro de Excel está dañado: una celda remite a un texto que no existe.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short: it cannot be unzipped.</source>
        <translation>El libro de Excel está dañado o incompleto: no se puede descomprimir.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be opened.</source>
        <translation>El libro de Excel está dañado: no se puede abrir su parte %1.</translation>
    </message>
    <message>
        <source>The file is damaged: part of it cannot be unzipped.</source>
        <translation>El archivo está dañado: una parte no se puede descomprimir.</translation>
    </message>
    <message>
        <source>The XML is damaged on line %1: %2</source>
        <translation>El XML está dañado en la línea %1: %2</translation>
    </message>
    <message>
        <source>There is no batch %1.</source>
        <translation>No existe el lote %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>El disco que contiene %1 está lleno. No se cambió nada.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full, over its quota or failing. Nothing was changed.</source>
        <translation>No se puede escribir en %1: el disco está lleno, ha superado su cuota o está fallando. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 is not a Countersign workspace.</source>
        <translation>%1 no es un espacio de trabajo de Countersign.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged. Restore it from a backup.</source>
        <translation>El espacio de trabajo %1 está dañado. Restáurelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Another program keeps the workspace %1 locked.</source>
        <translation>Otro programa mantiene bloqueado el espacio de trabajo %1.</translation>
    </message>
    <message>
        <source>This account may not write to the workspace %1 or its folder.</source>
        <translation>Esta cuenta no tiene permiso para escribir en el espacio de trabajo %1 o en su carpeta.</translation>
    </message>
    <message>
        <source>Cannot open the workspace %1. Check that its folder exists, that this account may write there, and that the disk is not full.</source>
        <translation>No se puede abrir el espacio de trabajo %1. Compruebe que su carpeta existe, que esta cuenta puede escribir en ella y que el disco no está lleno.</translation>
    </message>
    <message>
        <source>The workspace %1 reports: %2.</source>
        <translation>El espacio de trabajo %1 informa: %2.</translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation>No existe la importación %1.</translation>
    </message>
    <message>
        <source>The stored file %1 is missing or was altered.</source>
        <translation>El archivo almacenado %1 falta o fue alterado.</translation>
    </message>
    <message>
        <source>The workspace %1 is from a newer version of Countersign (format %2; this version reads up to %3). Install the newer version to open it.</source>
        <translation>El espacio de trabajo %1 es de una versión más reciente de Countersign (formato %2; esta versión lee hasta el %3). Instale la versión más reciente para abrirlo.</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <translation>No se puede escribir %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>A stored payment was altered. Verify the workspace to see which.</source>
        <translation>Un pago almacenado fue alterado. Verifique el espacio de trabajo para saber cuál.</translation>
    </message>
    <message>
        <source>There is no payment %1.</source>
        <translation>No existe el pago %1.</translation>
    </message>
    <message>
        <source>Payment %1 is missing or was altered.</source>
        <translation>El pago %1 falta o fue alterado.</translation>
    </message>
    <message>
        <source>Payment %1 does not have the %2 that its events add up to.</source>
        <translation>El pago %1 no tiene el valor de %2 que resulta de sus eventos.</translation>
    </message>
    <message>
        <source>One of the payments %1 to %2 was altered since event %3 sealed them.</source>
        <translation>Uno de los pagos %1 a %2 fue alterado después de que el evento %3 los sellara.</translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but the events account for %3.</source>
        <translation>La tabla %1 tiene %2 filas, pero los eventos justifican %3.</translation>
    </message>
    <message>
        <source>Row %1 of the table %2 is not what the events say.</source>
        <translation>La fila %1 de la tabla %2 no coincide con lo que dicen los eventos.</translation>
    </message>
    <message>
        <source>Batch %1 has payments that no event brought in.</source>
        <translation>El lote %1 tiene pagos que ningún evento incorporó.</translation>
    </message>
    <message>
        <source>The unreadable rows of event %1 were altered.</source>
        <translation>Las filas ilegibles del evento %1 fueron alteradas.</translation>
    </message>
    <message>
        <source>Event %1 is missing from the chain.</source>
        <translation>Falta el evento %1 en la cadena.</translation>
    </message>
    <message>
        <source>Event %1 was altered or moved: its hash does not fit the chain.</source>
        <translation>El evento %1 fue alterado o movido: su hash no encaja en la cadena.</translation>
    </message>
    <message>
        <source>What %1 sent is not a list of models. Check the base URL.</source>
        <translation>Lo que envió %1 no es una lista de modelos. Compruebe la URL base.</translation>
    </message>
    <message>
        <source>The model answers, but did not fill a schema, so it cannot be relied on. %1</source>
        <translation>El modelo responde, pero no completó un esquema, por lo que no es fiable. %1</translation>
    </message>
    <message>
        <source>The model calls tools and fills a schema.</source>
        <translation>El modelo llama a herramientas y completa un esquema.</translation>
    </message>
    <message>
        <source>The model fills a schema, but did not call the tool. It can be used, since every check runs whether or not the model asks for it.</source>
        <translation>El modelo completa un esquema, pero no llamó a la herramienta. Se puede usar, ya que todos los controles se ejecutan, los pida o no el modelo.</translation>
    </message>
    <message>
        <source>The reference %1 points at nothing in this file.</source>
        <translation>La referencia %1 no apunta a nada en este archivo.</translation>
    </message>
    <message>
        <source>The keyword %1 is not supported.</source>
        <translation>No se admite la palabra clave %1.</translation>
    </message>
    <message>
        <source>Its references go round in a loop.</source>
        <translation>Sus referencias forman un bucle.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>No es un objeto JSON.</translation>
    </message>
    <message>
        <source>A keyword has a value of the wrong type.</source>
        <translation>Una palabra clave tiene un valor de tipo incorrecto.</translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation>No se puede usar el esquema. %1</translation>
    </message>
    <message>
        <source>%1 is not a JSON type.</source>
        <translation>%1 no es un tipo de JSON.</translation>
    </message>
    <message>
        <source>The pattern %1 is malformed: %2.</source>
        <translation>El patrón %1 está mal formado: %2.</translation>
    </message>
    <message>
        <source>multipleOf must be above zero.</source>
        <translation>multipleOf debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicado</translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation>Posible duplicado</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Supera el límite</translation>
    </message>
    <message>
        <source>Just under the limit</source>
        <translation>Justo bajo el límite</translation>
    </message>
    <message>
        <source>Vague memo</source>
        <translation>Concepto vago</translation>
    </message>
    <message>
        <source>New vendor</source>
        <translation>Proveedor nuevo</translation>
    </message>
    <message>
        <source>Unusual amount</source>
        <translation>Importe inusual</translation>
    </message>
    <message>
        <source>Split payment</source>
        <translation>Pago fraccionado</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Cambio de cuenta</translation>
    </message>
    <message>
        <source>Invalid account</source>
        <translation>Cuenta no válida</translation>
    </message>
    <message>
        <source>Sanctions match</source>
        <translation>En lista de sanciones</translation>
    </message>
    <message>
        <source>The agent objects</source>
        <translation>El agente objeta</translation>
    </message>
    <message>
        <source>Read by the agent</source>
        <translation>Leído por el agente</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>Needs a second person</source>
        <translation>Requiere otra persona</translation>
    </message>
    <message>
        <source>Round amount</source>
        <translation>Importe redondo</translation>
    </message>
    <message>
        <source>Weekend date</source>
        <translation>En fin de semana</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>an amount such as 10000 or 9999.50</source>
        <translation>un importe como 10000 o 9999.50</translation>
    </message>
    <message>
        <source>%1 is not a currency code.</source>
        <translation>%1 no es un código de moneda.</translation>
    </message>
    <message>
        <source>Set %1 before %2.</source>
        <translation>Defina %1 antes que %2.</translation>
    </message>
    <message>
        <source>Name the vendor, as in “vendor_limit.Acme Corp=50000”.</source>
        <translation>Indique el proveedor, como en «vendor_limit.Acme Corp=50000».</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>The policy has no setting named %1.</source>
        <translation>La política no tiene ningún parámetro llamado %1.</translation>
    </message>
    <message>
        <source>a currency code such as USD</source>
        <translation>un código de moneda como USD</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Moneda predeterminada</translation>
    </message>
    <message>
        <source>Hold payments above</source>
        <translation>Retener pagos de más de</translation>
    </message>
    <message>
        <source>Just under the limit, in %</source>
        <translation>Justo bajo el límite, en %</translation>
    </message>
    <message>
        <source>Four eyes above</source>
        <translation>Doble control por encima de</translation>
    </message>
    <message>
        <source>Duplicate window, in days</source>
        <translation>Plazo de duplicados, en días</translation>
    </message>
    <message>
        <source>Split window, in days</source>
        <translation>Plazo de fraccionamiento, en días</translation>
    </message>
    <message>
        <source>Repeats that make a habit</source>
        <translation>Repeticiones para ser habitual</translation>
    </message>
    <message>
        <source>Hold vague memos from</source>
        <translation>Retener conceptos vagos desde</translation>
    </message>
    <message>
        <source>Hold new vendors from</source>
        <translation>Retener proveedores nuevos desde</translation>
    </message>
    <message>
        <source>Hold unusual amounts from</source>
        <translation>Retener importes inusuales desde</translation>
    </message>
    <message>
        <source>Unusual: times the largest</source>
        <translation>Inusual: veces el mayor</translation>
    </message>
    <message>
        <source>Unusual: payments needed</source>
        <translation>Inusual: pagos necesarios</translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation>Límite para %1</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Event %1 in the export was altered.</source>
        <translation>El evento %1 de la exportación fue alterado.</translation>
    </message>
    <message>
        <source>Payment %1 in the export does not have the status and reason that its events add up to.</source>
        <translation>El pago %1 de la exportación no tiene el estado y el motivo que resultan de sus eventos.</translation>
    </message>
    <message>
        <source>The file is not a whole export in the format “full”.</source>
        <translation>El archivo no es una exportación completa en el formato «full».</translation>
    </message>
    <message>
        <source>The export is from a newer version of Countersign.</source>
        <translation>La exportación es de una versión más reciente de Countersign.</translation>
    </message>
    <message>
        <source>The export&apos;s head is not the hash of its last event.</source>
        <translation>La cabeza de la cadena de la exportación no es el hash de su último evento.</translation>
    </message>
    <message>
        <source>The export&apos;s content was altered since event %1 sealed it.</source>
        <translation>El contenido de la exportación fue alterado después de que el evento %1 lo sellara.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devuelto</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Payment review: batch %1</source>
        <translation>Revisión de pagos: lote %1</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Archivo de origen</translation>
    </message>
    <message>
        <source>SHA-256 of the source</source>
        <translation>SHA-256 del origen</translation>
    </message>
    <message>
        <source>Brought by</source>
        <translation>Cargado por</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Four eyes: above the policy’s amount, whoever brought the batch could not approve.</source>
        <translation>Doble control: por encima del importe de la política, quien cargó el lote no podía aprobar.</translation>
    </message>
    <message>
        <source>Single reviewer: whoever brought the batch could also approve its payments.</source>
        <translation>Revisor único: quien cargó el lote también podía aprobar sus pagos.</translation>
    </message>
    <message>
        <source>Report made by</source>
        <translation>Informe generado por</translation>
    </message>
    <message>
        <source>Head of the chain</source>
        <translation>Cabeza de la cadena</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Evento %1: %2</translation>
    </message>
    <message>
        <source>This batch was replaced by batch %1.</source>
        <translation>Este lote fue sustituido por el lote %1.</translation>
    </message>
    <message>
        <source>This batch was withdrawn.</source>
        <translation>Este lote fue retirado.</translation>
    </message>
    <message numerus="yes">
        <source>The review is not finished. Still held: %Ln payment(s).</source>
        <translation>
            <numerusform>La revisión no ha terminado. Queda %Ln pago retenido.</numerusform>
            <numerusform>La revisión no ha terminado. Quedan %Ln pagos retenidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neither checked nor approved: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Sin controlar ni aprobar: %Ln fila ilegible.</numerusform>
            <numerusform>Sin controlar ni aprobar: %Ln filas ilegibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces batch %1.</source>
        <translation>Sustituye al lote %1.</translation>
    </message>
    <message>
        <source>All payments</source>
        <translation>Todos los pagos</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Releases to the bank</source>
        <translation>Liberaciones al banco</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>No se ha liberado nada.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 del archivo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The checks stopped no payment.</source>
        <translation>Los controles no detuvieron ningún pago.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decidido por</translation>
    </message>
    <message>
        <source>%1, overruling</source>
        <translation>%1, anulando el dictamen</translation>
    </message>
    <message>
        <source>Decisions by officers</source>
        <translation>Decisiones de los responsables</translation>
    </message>
    <message>
        <source>No officer has decided a payment of this batch.</source>
        <translation>Ningún responsable ha decidido sobre un pago de este lote.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Unreadable rows</source>
        <translation>Filas ilegibles</translation>
    </message>
    <message>
        <source>Every row could be read.</source>
        <translation>Se pudieron leer todas las filas.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>La política</translation>
    </message>
    <message>
        <source>Changed after the review, to version %1, by %2 on %3:</source>
        <translation>Modificada después de la revisión, a la versión %1, por %2 el %3:</translation>
    </message>
    <message>
        <source>At the review: version %1, set by %2 on %3.</source>
        <translation>En la revisión: versión %1, establecida por %2 el %3.</translation>
    </message>
    <message>
        <source>At the review: the default policy.</source>
        <translation>En la revisión: la política predeterminada.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Standing exceptions</source>
        <translation>Excepciones vigentes</translation>
    </message>
    <message>
        <source>No finding was marked as expected when the checks ran.</source>
        <translation>Ningún hallazgo estaba marcado como previsto al ejecutarse los controles.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Cubre</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Vence</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Listas de sanciones</translation>
    </message>
    <message>
        <source>No list was loaded when the checks ran.</source>
        <translation>No había ninguna lista cargada al ejecutarse los controles.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Este lote no tiene pagos legibles.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>A PDF needs fonts, which only a QGuiApplication loads.</source>
        <translation>Un PDF necesita fuentes, que solo carga una QGuiApplication.</translation>
    </message>
    <message>
        <source>A PDF needs a font, and this computer has none.</source>
        <translation>Un PDF necesita una fuente, y este equipo no tiene ninguna.</translation>
    </message>
    <message>
        <source>Checking this report</source>
        <translation>Cómo verificar este informe</translation>
    </message>
    <message>
        <source>Countersign · batch %1 · %2 · head %3</source>
        <translation>Countersign · lote %1 · %2 · cabeza %3</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (continuación)</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
    <message>
        <source>Cannot write the PDF.</source>
        <translation>No se puede escribir el PDF.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the characters, so the PDF gives their code points, such as &lt;U+682A&gt;. The Noto fonts have most scripts.</source>
        <translation>Algunos caracteres no están en ninguna fuente de este equipo, por lo que el PDF muestra sus puntos de código, como &lt;U+682A&gt;. Las fuentes Noto cubren la mayoría de los sistemas de escritura.</translation>
    </message>
    <message>
        <source>The payment to %1 on line %2 is not in the source file as it was approved.</source>
        <translation>El pago a %1 de la línea %2 no figura en el archivo de origen tal como se aprobó.</translation>
    </message>
    <message>
        <source>The release file would not read back to exactly the approved payments.</source>
        <translation>Al releer el archivo de liberación no se obtendrían exactamente los pagos aprobados.</translation>
    </message>
    <message>
        <source>There are no approved payments to release.</source>
        <translation>No hay pagos aprobados que liberar.</translation>
    </message>
    <message>
        <source>A statement records payments that were made, and cannot be released.</source>
        <translation>Un extracto recoge pagos ya realizados y no se puede liberar.</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>No se puede escribir el libro de Excel: %1</translation>
    </message>
    <message>
        <source>The model did not finish, but no payment waits for it. %1</source>
        <translation>El modelo no terminó, pero ningún pago está a la espera de él. %1</translation>
    </message>
    <message>
        <source>the policy</source>
        <translation>la política</translation>
    </message>
    <message>
        <source>Payment %1 is already %2, by %3.</source>
        <translation>El pago %1 ya fue %2 por %3.</translation>
    </message>
    <message>
        <source>Payment %1 is not held: it was %2 by %3. To change that, overrule it (--overrule).</source>
        <translation>El pago %1 no está retenido: fue %2 por %3. Para cambiarlo, anule el dictamen (--overrule).</translation>
    </message>
    <message>
        <source>The findings of payment %1 have changed. Look at it again.</source>
        <translation>Los hallazgos del pago %1 han cambiado. Revíselo de nuevo.</translation>
    </message>
    <message>
        <source>A payment is named twice.</source>
        <translation>Se ha indicado un pago dos veces.</translation>
    </message>
    <message>
        <source>No payment of batch %1 is waiting for the model.</source>
        <translation>Ningún pago del lote %1 está a la espera del modelo.</translation>
    </message>
    <message>
        <source>Payment %1 was already returned or taken back.</source>
        <translation>El pago %1 ya fue devuelto o retirado.</translation>
    </message>
    <message>
        <source>Payment %1 is %2, so it never went to the bank.</source>
        <translation>El pago %1 está %2, por lo que nunca se envió al banco.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn or replaced, so it has no summary. Its full record can be exported.</source>
        <translation>El lote %1 fue retirado o sustituido, por lo que no tiene resumen. Se puede exportar su registro completo.</translation>
    </message>
    <message>
        <source>Batch %1 has no summary while payments are held (%2 left). Decide them first, or export the full record.</source>
        <translation>El lote %1 no tiene resumen mientras haya pagos retenidos (pendientes: %2). Decida primero sobre ellos o exporte el registro completo.</translation>
    </message>
    <message>
        <source>The summary of batch %1 does not agree with the ledger.</source>
        <translation>El resumen del lote %1 no coincide con el libro de registro.</translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation>Escribiendo la exportación</translation>
    </message>
    <message>
        <source>This export supersedes an earlier one: the batch has changed since.</source>
        <translation>Esta exportación sustituye a una anterior: el lote ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The log was built from the ledger alone, because the summary agent failed: %1</source>
        <translation>El registro de auditoría se generó solo a partir del libro de registro, porque falló el agente de resumen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Storing %n payment(s)</source>
        <translation>
            <numerusform>Guardando %n pago</numerusform>
            <numerusform>Guardando %n pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1 was already undone.</source>
        <translation>La importación %1 ya se deshizo.</translation>
    </message>
    <message>
        <source>Looking for payments that were made twice</source>
        <translation>Buscando pagos realizados dos veces</translation>
    </message>
    <message>
        <source>The history was cut short: the export saw %1 events, and the workspace has %2.</source>
        <translation>El historial fue truncado: la exportación recogía %1 eventos y el espacio de trabajo tiene %2.</translation>
    </message>
    <message>
        <source>Event %1 is not the one that the export saw: the history was rebuilt, or the export is of another workspace.</source>
        <translation>El evento %1 no es el que recogía la exportación: el historial fue reconstruido o la exportación es de otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>Verifying the record</source>
        <translation>Verificando el registro</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>Copiando el espacio de trabajo</translation>
    </message>
    <message>
        <source>Trying the policy on %1</source>
        <translation>Probando la política con %1</translation>
    </message>
    <message>
        <source>An exception lasts from 1 to %1 days.</source>
        <translation>Una excepción dura de 1 a %1 días.</translation>
    </message>
    <message>
        <source>A finding of the kind %1 can never be marked as expected.</source>
        <translation>Un hallazgo del tipo %1 nunca puede marcarse como previsto.</translation>
    </message>
    <message>
        <source>Payment %1 has no finding of the kind %2.</source>
        <translation>El pago %1 no tiene ningún hallazgo del tipo %2.</translation>
    </message>
    <message>
        <source>No exception %1 is in force.</source>
        <translation>No hay ninguna excepción %1 vigente.</translation>
    </message>
    <message>
        <source>The file is an XLSX workbook, so give it that ending.</source>
        <translation>El archivo es un libro XLSX, así que póngale esa extensión.</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Repitiendo los controles</translation>
    </message>
    <message>
        <source>Batch %1 has no approved payment that has not been released or paid.</source>
        <translation>El lote %1 no tiene ningún pago aprobado que no se haya liberado o pagado.</translation>
    </message>
    <message>
        <source>The batch has changed since its figures were shown. Look at it again.</source>
        <translation>El lote ha cambiado desde que se mostraron sus cifras. Revíselo de nuevo.</translation>
    </message>
    <message>
        <source>Writing the release file</source>
        <translation>Escribiendo el archivo de liberación</translation>
    </message>
    <message>
        <source>%1 is an older file. Do not send it again.</source>
        <translation>%1 es un archivo anterior. No vuelva a enviarlo.</translation>
    </message>
    <message>
        <source>Payments held for a finding that no officer has seen: %1.</source>
        <translation>Pagos retenidos por un hallazgo que ningún responsable ha visto: %1.</translation>
    </message>
    <message>
        <source>Held payments stay behind, and can follow later: %1.</source>
        <translation>Los pagos retenidos quedan fuera y pueden liberarse más tarde: %1.</translation>
    </message>
    <message>
        <source>Batch %1 has no release %2.</source>
        <translation>El lote %1 no tiene la liberación %2.</translation>
    </message>
    <message>
        <source>This is a copy of an earlier file. If the bank has that one, do not send this one too.</source>
        <translation>Es una copia de un archivo anterior. Si el banco ya tiene aquel, no envíe también este.</translation>
    </message>
    <message>
        <source>A %1 statement lists payments already made. Reconcile it, or import it as history.</source>
        <translation>Un extracto %1 recoge pagos ya realizados. Concílielo o impórtelo como historial.</translation>
    </message>
    <message>
        <source>A batch may have at most %1 payments. Split the file.</source>
        <translation>Un lote puede tener como máximo %1 pagos. Divida el archivo.</translation>
    </message>
    <message>
        <source>These payments are already batch %1. Withdraw it before they replace batch %2.</source>
        <translation>Estos pagos ya forman el lote %1. Retírelo antes de que sustituyan al lote %2.</translation>
    </message>
    <message>
        <source>These payments were reviewed before, as batch %1. It is shown as it stands, and nothing was added.</source>
        <translation>Estos pagos ya se revisaron, como lote %1. Se muestra tal como está y no se añadió nada.</translation>
    </message>
    <message>
        <source>%1 of these %2 lines are also in batch %3 (%4), which is not yet released. If this file corrects that one, withdraw batch %5 and review the file as its replacement (--revises %3).</source>
        <translation>%1 de estas %2 líneas también están en el lote %3 (%4), que aún no se ha liberado. Si este archivo corrige aquel, retire el lote %5 y revise el archivo como su sustituto (--revises %3).</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n payment(s)</source>
        <translation>
            <numerusform>Comprobando %n pago</numerusform>
            <numerusform>Comprobando %n pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>Recording the verdicts</source>
        <translation>Registrando los dictámenes</translation>
    </message>
    <message>
        <source>Batch %1 cannot be withdrawn: payment %2 has been released or paid.</source>
        <translation>No se puede retirar el lote %1: el pago %2 ya se liberó o se pagó.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Two of the files are the list “%1”, and one would replace the other. Give each block list a file name of its own.</source>
        <translation>Dos de los archivos son la lista «%1», y uno sustituiría al otro. Dé a cada lista de bloqueo un nombre de archivo propio.</translation>
    </message>
    <message>
        <source>Give a reason: it goes into the record.</source>
        <translation>Indique un motivo: constará en el registro.</translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation>Un motivo puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Batch %1 was replaced by batch %2.</source>
        <translation>El lote %1 fue sustituido por el lote %2.</translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn.</source>
        <translation>El lote %1 fue retirado.</translation>
    </message>
    <message>
        <source>Payment %1 is imported history, which has been paid already.</source>
        <translation>El pago %1 pertenece al historial importado, que ya está pagado.</translation>
    </message>
    <message>
        <source>Payment %1 is in a batch that was withdrawn or replaced.</source>
        <translation>El pago %1 está en un lote retirado o sustituido.</translation>
    </message>
    <message>
        <source>Payment %1 was returned by the bank, and is locked.</source>
        <translation>El pago %1 fue devuelto por el banco y está bloqueado.</translation>
    </message>
    <message>
        <source>Payment %1 has been released, and is locked.</source>
        <translation>El pago %1 ya se liberó y está bloqueado.</translation>
    </message>
    <message>
        <source>Payment %1 has been paid, and is locked.</source>
        <translation>El pago %1 ya se realizó y está bloqueado.</translation>
    </message>
    <message>
        <source>Four eyes are on, and payment %1 needs a second person: someone other than %2, who brought it.</source>
        <translation>El doble control está activado, y el pago %1 requiere una segunda persona: alguien que no sea %2, que lo cargó.</translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Choose another file.</source>
        <translation>%1 es el propio espacio de trabajo. Elija otro archivo.</translation>
    </message>
    <message>
        <source>Unreadable rows are neither approved nor among the payments: %1 (line %2).</source>
        <translation>Las filas ilegibles no se aprueban ni cuentan entre los pagos: %1 (línea %2).</translation>
    </message>
    <message>
        <source>Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The corrected file must hold it as it was.</source>
        <translation>La línea %1 del lote %2 (%3 a %4) ya se liberó o se pagó, por lo que no puede cambiar. El archivo corregido debe contenerla tal como estaba.</translation>
    </message>
    <message>
        <source>%1, overruling: %2</source>
        <translation>%1, anulando el dictamen: %2</translation>
    </message>
    <message>
        <source>%1 by the policy: %2</source>
        <translation>%1 por la política: %2</translation>
    </message>
    <message>
        <source>The finance agent advised: %1</source>
        <translation>El agente financiero aconsejó: %1</translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation>Pagado: %1</translation>
    </message>
    <message>
        <source>No longer known to be paid: %1</source>
        <translation>Ya no consta como pagado: %1</translation>
    </message>
    <message>
        <source>Released in file %1</source>
        <translation>Liberado en el archivo %1</translation>
    </message>
    <message>
        <source>Returned by the bank: %1</source>
        <translation>Devuelto por el banco: %1</translation>
    </message>
    <message>
        <source>Read from its source text by the finance agent</source>
        <translation>Leído de su texto original por el agente financiero</translation>
    </message>
    <message>
        <source>No payment data leaves this machine.</source>
        <translation>Ningún dato de pagos sale de este equipo.</translation>
    </message>
    <message>
        <source>%1 (not encrypted)</source>
        <translation>%1 (sin cifrar)</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>La clave está en el llavero del sistema.</translation>
    </message>
    <message>
        <source>The key comes from %1.</source>
        <translation>La clave procede de %1.</translation>
    </message>
    <message>
        <source>No system keychain is available, so a key is kept only until Countersign closes.</source>
        <translation>No hay llavero del sistema, por lo que las claves solo se conservan hasta cerrar Countersign.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the key is kept only until Countersign closes.</source>
        <translation>No hay llavero del sistema, por lo que la clave solo se conserva hasta cerrar Countersign.</translation>
    </message>
    <message>
        <source>Name a model for %1.</source>
        <translation>Indique un modelo para %1.</translation>
    </message>
    <message>
        <source>%1 needs a base URL that starts with https:// or http://.</source>
        <translation>%1 necesita una URL base que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>The base URL of %1 must not hold a password or a key, since it is saved as plain text. Give the key separately.</source>
        <translation>La URL base de %1 no debe contener contraseñas ni claves, ya que se guarda sin cifrar. Indique la clave por separado.</translation>
    </message>
    <message>
        <source>The temperature must be from 0 to 2.</source>
        <translation>La temperatura debe estar entre 0 y 2.</translation>
    </message>
    <message>
        <source>The timeout must be above 0 and at most %1 seconds.</source>
        <translation>El tiempo de espera debe ser mayor que 0 y de %1 segundos como máximo.</translation>
    </message>
    <message>
        <source>At most %1 requests can run at once.</source>
        <translation>Puede haber como máximo %1 solicitudes simultáneas.</translation>
    </message>
    <message>
        <source>Cannot save the settings to %1.</source>
        <translation>No se puede guardar la configuración en %1.</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <translation>No se liberó nada.</translation>
    </message>
    <message>
        <source>Release %1 is in %2: %3.</source>
        <translation>La liberación %1 está en %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln credit(s)</source>
        <translation>
            <numerusform>%Ln abono</numerusform>
            <numerusform>%Ln abonos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of zero</source>
        <translation>
            <numerusform>%Ln línea a cero</numerusform>
            <numerusform>%Ln líneas a cero</numerusform>
        </translation>
    </message>
    <message>
        <source>No approved payment is left to release.</source>
        <translation>No queda ningún pago aprobado por liberar.</translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln payment(s)?</source>
        <translation>
            <numerusform>¿Liberar %Ln pago?</numerusform>
            <numerusform>¿Liberar %Ln pagos?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln line(s)?</source>
        <translation>
            <numerusform>¿Liberar %Ln línea?</numerusform>
            <numerusform>¿Liberar %Ln líneas?</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the net sum of:</source>
        <translation>Es la suma neta de:</translation>
    </message>
    <message>
        <source>They are written to a file for the bank, and locked: no decision can change them after that.</source>
        <translation>Se escriben en un archivo para el banco y quedan bloqueados: después, ninguna decisión podrá cambiarlos.</translation>
    </message>
    <message>
        <source>Held, and staying behind: %1.</source>
        <translation>Retenidos, que quedan fuera: %1.</translation>
    </message>
    <message>
        <source>Rejected, and listed for accounts payable: %1.</source>
        <translation>Rechazados, en una lista para cuentas por pagar: %1.</translation>
    </message>
    <message>
        <source>Choose the file and release…</source>
        <translation>Elegir archivo y liberar…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Releasing</source>
        <translation>Liberando</translation>
    </message>
    <message>
        <source>Running the checks again</source>
        <translation>Repitiendo los controles</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message>
        <source>Write release %1 again</source>
        <translation>Regenerar la liberación %1</translation>
    </message>
    <message>
        <source>Writing the release</source>
        <translation>Escribiendo la liberación</translation>
    </message>
    <message>
        <source>Checked again. %1.</source>
        <translation>Controles repetidos. %1.</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>Retirar %1</translation>
    </message>
    <message>
        <source>%1

None of these will be released or count as paid. The batch stays in the record.</source>
        <translation>%1

Ninguno se liberará ni contará como pagado. El lote permanece en el registro.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Withdrew %1.</source>
        <translation>Se retiró %1.</translation>
    </message>
    <message>
        <source>No summary while payments are held</source>
        <translation>Sin resumen mientras haya retenidos</translation>
    </message>
    <message>
        <source>Validated</source>
        <translation>Validado</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>No válido</translation>
    </message>
    <message>
        <source>Whether the summary fits its JSON Schema.</source>
        <translation>Si el resumen se ajusta a su JSON Schema.</translation>
    </message>
    <message>
        <source>Whether every count, vendor, amount, memo and status agrees with the ledger.</source>
        <translation>Si cada recuento, proveedor, importe, concepto y estado coincide con el libro de registro.</translation>
    </message>
    <message>
        <source>Drafted by %1</source>
        <translation>Redactado por %1</translation>
    </message>
    <message>
        <source>Written from the ledger</source>
        <translation>Generado desde el libro</translation>
    </message>
    <message>
        <source>Agent failed: written from the ledger</source>
        <translation>Fallo del agente: generado desde el libro</translation>
    </message>
    <message>
        <source>Four eyes</source>
        <translation>Doble control</translation>
    </message>
    <message>
        <source>Single reviewer</source>
        <translation>Revisor único</translation>
    </message>
    <message>
        <source>Export superseded</source>
        <translation>Exportación obsoleta</translation>
    </message>
    <message>
        <source>A decision has changed this batch since its summary was exported.</source>
        <translation>Una decisión ha cambiado este lote desde que se exportó su resumen.</translation>
    </message>
    <message>
        <source>Batch %1 replaced it.</source>
        <translation>Lo sustituyó el lote %1.</translation>
    </message>
    <message>
        <source>It was withdrawn.</source>
        <translation>Fue retirado.</translation>
    </message>
    <message>
        <source>Invoice date</source>
        <translation>Fecha de factura</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Why it is no payment</source>
        <translation>Por qué no es un pago</translation>
    </message>
    <message>
        <source>First cells</source>
        <translation>Primeras celdas</translation>
    </message>
    <message>
        <source>Cur.</source>
        <translation>Mon.</translation>
    </message>
    <message>
        <source>Payment date</source>
        <translation>Fecha de pago</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sin dato</translation>
    </message>
    <message>
        <source>same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>difiere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>Among them are findings that need a look of their own.</source>
        <translation>Entre ellos hay hallazgos que requieren una revisión aparte.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Los controles se repitieron y retuvieron %Ln pago. Decida en Revisión.</numerusform>
            <numerusform>Los controles se repitieron y retuvieron %Ln pagos. Decida en Revisión.</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Undo decision</source>
        <translation>Deshacer decisión</translation>
    </message>
    <message>
        <source>This goes back to Review as held. The earlier decision stays in the record.</source>
        <translation>Vuelve a Revisión como retenido. La decisión anterior permanece en el registro.</translation>
    </message>
    <message>
        <source>This overrules the earlier verdict, which stays in the record.</source>
        <translation>Esto anula el dictamen anterior, que permanece en el registro.</translation>
    </message>
    <message>
        <source>Returned by the bank</source>
        <translation>Devuelto por el banco</translation>
    </message>
    <message>
        <source>%1

Once it is marked as returned, paying it again is no duplicate.</source>
        <translation>%1

Una vez marcado como devuelto, volver a pagarlo no es un duplicado.</translation>
    </message>
    <message>
        <source>Mark as returned</source>
        <translation>Marcar como devuelto</translation>
    </message>
    <message>
        <source>Marked as returned: %1.</source>
        <translation>Marcado como devuelto: %1.</translation>
    </message>
    <message>
        <source>This is expected</source>
        <translation>Está previsto</translation>
    </message>
    <message>
        <source>Later payments like this get a note in place of the finding. This one still needs your decision. You can revoke the exception in Settings.</source>
        <translation>Los próximos pagos como este llevarán una nota en lugar del hallazgo. Este aún requiere su decisión. Puede revocar la excepción en Configuración.</translation>
    </message>
    <message>
        <source>&amp;Days until it expires</source>
        <translation>&amp;Días hasta que venza</translation>
    </message>
    <message>
        <source>Make the exception</source>
        <translation>Crear la excepción</translation>
    </message>
    <message>
        <source>The exception holds until %1.</source>
        <translation>La excepción está vigente hasta el %1.</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Model transcript</source>
        <translation>Transcripción del modelo</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Intercambio</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>prompt %1</translation>
    </message>
    <message>
        <source>%L1 tokens in, %L2 out</source>
        <translation>%L1 tokens de entrada, %L2 de salida</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Unreadable rows in %1</source>
        <translation>Filas ilegibles en %1</translation>
    </message>
    <message>
        <source>These rows were left out. Correct them in the file, and bring it in again.</source>
        <translation>Estas filas se excluyeron. Corríjalas en el archivo y vuelva a cargarlo.</translation>
    </message>
    <message>
        <source>See how it works</source>
        <translation>Vea cómo funciona</translation>
    </message>
    <message>
        <source>Four payments, two duplicates and one decision, in a workspace of their own.</source>
        <translation>Cuatro pagos, dos duplicados y una decisión, en un espacio de trabajo aparte.</translation>
    </message>
    <message>
        <source>Check a payment run</source>
        <translation>Revise un lote de pagos</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it.</source>
        <translation>CSV, Excel, JSON, pain.001, NACHA o texto, tal como lo generó su sistema.</translation>
    </message>
    <message>
        <source>Check payments before the money leaves</source>
        <translation>Revise los pagos antes de que salga el dinero</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste payments as text.</source>
        <translation>También puede arrastrar un archivo a esta ventana o pegar pagos como texto.</translation>
    </message>
    <message>
        <source>Loading the lists</source>
        <translation>Cargando las listas</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>No list is loaded, so vendors are not screened.</source>
        <translation>No hay ninguna lista cargada, por lo que no se cotejan los proveedores.</translation>
    </message>
    <message>
        <source>Import lists…</source>
        <translation>Importar listas…</translation>
    </message>
    <message>
        <source>Import sanctions lists</source>
        <translation>Importar listas de sanciones</translation>
    </message>
    <message>
        <source>There are no exceptions. “This is expected” on a finding makes one.</source>
        <translation>No hay excepciones. Se crean con «Está previsto» en un hallazgo.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revocar…</translation>
    </message>
    <message>
        <source>Revoke the exception</source>
        <translation>Revocar la excepción</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Filter or search</source>
        <translation>Filtrar o buscar</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Revisar un archivo</translation>
    </message>
    <message>
        <source>Type or paste payments</source>
        <translation>Escribir o pegar pagos</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>Importar historial</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Countersign %1, with Bootstrap Icons</source>
        <translation>Countersign %1, con Bootstrap Icons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The last one’s hash is %1.</source>
        <translation>
            <numerusform>%Ln evento. Su hash es %1.</numerusform>
            <numerusform>%Ln eventos. El hash del último es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a full export</source>
        <translation>Elegir una exportación completa</translation>
    </message>
    <message>
        <source>The record is intact, and every table agrees with it.</source>
        <translation>El registro está íntegro y todas las tablas coinciden con él.</translation>
    </message>
    <message>
        <source>The record is intact, and still holds all that %1 saw.</source>
        <translation>El registro está íntegro y conserva todo lo que recogía %1.</translation>
    </message>
    <message>
        <source>Verifying the export</source>
        <translation>Verificando la exportación</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>El archivo %1 está íntegro.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia de seguridad</translation>
    </message>
    <message>
        <source>Backed up to %1.</source>
        <translation>Copia de seguridad guardada en %1.</translation>
    </message>
    <message>
        <source>%1 read: %2 approved, %3 rejected, %4 held</source>
        <translation>Leídos: %1; aprobados: %2, rechazados: %3, retenidos: %4</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, ilegible: %Ln</numerusform>
            <numerusform>%1, ilegibles: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid without approval</source>
        <translation>Pagado sin aprobación</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language also sets how dates and numbers are written. A change takes effect when Countersign next starts.</source>
        <translation>El idioma también determina el formato de fechas y números. El cambio se aplica la próxima vez que se inicie Countersign.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated, and no native speaker has reviewed them. The ledger itself is always in English.</source>
        <translation>El alemán, el francés y el español son traducciones de un modelo, y ningún hablante nativo las ha revisado. El libro de registro siempre está en inglés.</translation>
    </message>
    <message>
        <source>of which by an officer</source>
        <translation>de ellos, por un responsable</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>date</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>invoice date</source>
        <translation>fecha de factura</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>proveedor</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>importe</translation>
    </message>
    <message>
        <source>currency</source>
        <translation>moneda</translation>
    </message>
    <message>
        <source>debit</source>
        <translation>cargo</translation>
    </message>
    <message>
        <source>credit</source>
        <translation>abono</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La nota está vacía.</translation>
    </message>
    <message>
        <source>A note may have at most %L1 characters.</source>
        <translation>Una nota puede tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation>Añadir la nota</translation>
    </message>
    <message numerus="yes">
        <source>The note is on %Ln payment(s).</source>
        <translation>
            <numerusform>La nota se añadió a %Ln pago.</numerusform>
            <numerusform>La nota se añadió a %Ln pagos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This name stands for many payees, so it has no timeline.</source>
        <translation>Este nombre agrupa a muchos beneficiarios, por lo que no tiene cronología.</translation>
    </message>
    <message>
        <source>There is no other payment to this vendor in %1.</source>
        <translation>No hay otros pagos a este proveedor en %1.</translation>
    </message>
    <message>
        <source>The nearest %L1 of %L2 payments in %3</source>
        <translation>Los %L1 más cercanos de %L2 pagos en %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) in %1</source>
        <translation>
            <numerusform>%Ln pago en %1</numerusform>
            <numerusform>%Ln pagos en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This vendor</source>
        <translation>Este proveedor</translation>
    </message>
    <message>
        <source>Checked against the invoice and the order</source>
        <translation>Cotejado con la factura y el pedido</translation>
    </message>
    <message>
        <source>Confirmed by the budget holder</source>
        <translation>Confirmado por el responsable del presupuesto</translation>
    </message>
    <message>
        <source>A separate invoice, not a duplicate</source>
        <translation>Es otra factura, no un duplicado</translation>
    </message>
    <message>
        <source>Confirmed with the vendor on a known number</source>
        <translation>Confirmado con el proveedor en un teléfono conocido</translation>
    </message>
    <message>
        <source>Duplicate of an earlier payment</source>
        <translation>Duplicado de un pago anterior</translation>
    </message>
    <message>
        <source>No invoice or order supports it</source>
        <translation>Sin factura ni pedido que lo justifique</translation>
    </message>
    <message>
        <source>The amount is wrong</source>
        <translation>El importe es incorrecto</translation>
    </message>
    <message>
        <source>The payee or account could not be verified</source>
        <translation>No se pudo verificar el beneficiario o la cuenta</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Motivos guardados</translation>
    </message>
    <message>
        <source>Write one on each line. After A or R, the digits 1 to 9 pick them.</source>
        <translation>Escriba uno por línea. Después de A o R, se eligen con los dígitos del 1 al 9.</translation>
    </message>
    <message>
        <source>For approving</source>
        <translation>Para aprobar</translation>
    </message>
    <message>
        <source>For rejecting</source>
        <translation>Para rechazar</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>There is room for nine reasons in each list.</source>
        <translation>En cada lista caben nueve motivos.</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Esta ayuda</translation>
    </message>
    <message>
        <source>Confirm a dialog</source>
        <translation>Confirmar un diálogo</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>En la cola</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Select the column currency beside every amount of money.</source>
        <translation>Seleccione la columna currency junto a cada importe.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units.</source>
        <translation>Deje los importes como un número entero de unidades menores.</translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units, undivided.</source>
        <translation>Deje los importes como un número entero de unidades menores, sin dividir.</translation>
    </message>
    <message>
        <source>The query mixes amounts in different currencies. Add currency to GROUP BY.</source>
        <translation>La consulta mezcla importes en distintas monedas. Añada currency a GROUP BY.</translation>
    </message>
    <message numerus="yes">
        <source>The model wrote no query that works in %n attempt(s). %1</source>
        <translation>
            <numerusform>El modelo no escribió una consulta que funcione en %n intento. %1</numerusform>
            <numerusform>El modelo no escribió una consulta que funcione en %n intentos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The database refused the query: %1.</source>
        <translation>La base de datos rechazó la consulta: %1.</translation>
    </message>
    <message>
        <source>The query must be exactly one SELECT statement.</source>
        <translation>La consulta debe ser exactamente una sentencia SELECT.</translation>
    </message>
    <message>
        <source>A query must give between 1 and %1 columns.</source>
        <translation>Una consulta debe devolver entre 1 y %1 columnas.</translation>
    </message>
    <message>
        <source>The query, or a value in it, is too large.</source>
        <translation>La consulta, o uno de sus valores, es demasiado grande.</translation>
    </message>
    <message>
        <source>The query is longer than %L1 bytes.</source>
        <translation>La consulta supera los %L1 bytes.</translation>
    </message>
    <message>
        <source>The query holds a null character.</source>
        <translation>La consulta contiene un carácter nulo.</translation>
    </message>
    <message>
        <source>The query was stopped after %L1 s.</source>
        <translation>La consulta se detuvo tras %L1 s.</translation>
    </message>
    <message>
        <source>The result is larger than %L1 bytes.</source>
        <translation>El resultado supera los %L1 bytes.</translation>
    </message>
    <message>
        <source>Only a SELECT over the views is allowed (%1).</source>
        <translation>Solo se permite un SELECT sobre las vistas (%1).</translation>
    </message>
    <message>
        <source>The workspace could not be read: %1.</source>
        <translation>No se pudo leer el espacio de trabajo: %1.</translation>
    </message>
    <message>
        <source>The password is wrong, or there is no such role.</source>
        <translation>La contraseña es incorrecta o el rol no existe.</translation>
    </message>
    <message>
        <source>The server wants a password, and none was given.</source>
        <translation>El servidor pide una contraseña y no se indicó ninguna.</translation>
    </message>
    <message>
        <source>There is no such role, or it may not sign in.</source>
        <translation>El rol no existe o no tiene permiso para iniciar sesión.</translation>
    </message>
    <message>
        <source>The server has no database of that name.</source>
        <translation>El servidor no tiene ninguna base de datos con ese nombre.</translation>
    </message>
    <message>
        <source>The certificate authority&apos;s file, with which to check the server, cannot be read.</source>
        <translation>No se puede leer el archivo de la autoridad de certificación con el que se comprueba el servidor.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name.</source>
        <translation>El certificado del servidor es de otro nombre de host.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate has expired, or is not signed by the authority that was given.</source>
        <translation>El certificado del servidor ha vencido o no está firmado por la autoridad indicada.</translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation>El servidor no ofrece TLS.</translation>
    </message>
    <message>
        <source>The server&apos;s rules do not admit this role from this machine, or not in this way.</source>
        <translation>Las reglas del servidor no admiten este rol desde este equipo, o no de esta forma.</translation>
    </message>
    <message>
        <source>No host has that name.</source>
        <translation>No existe ningún host con ese nombre.</translation>
    </message>
    <message>
        <source>The server is starting or stopping.</source>
        <translation>El servidor se está iniciando o deteniendo.</translation>
    </message>
    <message>
        <source>Nothing listens on that host and port.</source>
        <translation>Ningún servicio escucha en ese host y puerto.</translation>
    </message>
    <message>
        <source>The server closed the connection.</source>
        <translation>El servidor cerró la conexión.</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>El host no responde.</translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation>No se puede conectar con %1. %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Se perdió la conexión con %1.</translation>
    </message>
    <message>
        <source>The database does not allow the role %1 to do this (%2). Only an officer&apos;s role can add to the record.</source>
        <translation>La base de datos no permite al rol %1 hacer esto (%2). Solo un rol de responsable puede añadir datos al registro.</translation>
    </message>
    <message>
        <source>The workspace&apos;s URL cannot be read. It looks like postgresql://role@host:5432/database, with PostgreSQL&apos;s options after a question mark. Signs such as @ and / in a password must be percent-encoded.</source>
        <translation>No se puede leer la URL del espacio de trabajo. Debe tener la forma postgresql://rol@host:5432/base, con las opciones de PostgreSQL tras un signo de interrogación. En una contraseña, los signos como @ y / deben llevar codificación porcentual.</translation>
    </message>
    <message>
        <source>The workspace %1 has moved to a server, and can only be read.</source>
        <translation>El espacio de trabajo %1 se trasladó a un servidor y es de solo lectura.</translation>
    </message>
    <message>
        <source>This step may have been recorded. Look before you repeat it.</source>
        <translation>Puede que este paso se haya registrado. Compruébelo antes de repetirlo.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>The role %1 is neither an officer nor an auditor of %2. The database&apos;s owner can add it.</source>
        <translation>El rol %1 no es responsable ni auditor de %2. El propietario de la base de datos puede añadirlo.</translation>
    </message>
    <message>
        <source>%1 is not yet set up for this version of Countersign. The database&apos;s owner must connect to it first.</source>
        <translation>La base de datos %1 aún no está preparada para esta versión de Countersign. Su propietario debe conectarse a ella primero.</translation>
    </message>
    <message>
        <source>The database %1 must have the encoding UTF8.</source>
        <translation>La base de datos %1 debe tener la codificación UTF8.</translation>
    </message>
    <message>
        <source>%1 already holds a ledger. Move into an empty database.</source>
        <translation>%1 ya contiene un libro de registro. Haga el traslado a una base de datos vacía.</translation>
    </message>
    <message>
        <source>Only the database&apos;s owner can move a workspace into it.</source>
        <translation>Solo el propietario de la base de datos puede trasladar a ella un espacio de trabajo.</translation>
    </message>
    <message>
        <source>A workspace moves from a file to a postgresql:// URL.</source>
        <translation>Un espacio de trabajo se traslada de un archivo a una URL postgresql://.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>The export was altered: it gives one field twice.</source>
        <translation>La exportación fue alterada: contiene un campo dos veces.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>La pregunta está vacía.</translation>
    </message>
    <message>
        <source>A question can have up to %L1 characters.</source>
        <translation>Una pregunta puede tener hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>Asking the ledger needs a model, which writes the query. Choose one in Settings, or give --provider and --model.</source>
        <translation>Para consultar el libro hace falta un modelo que escriba la consulta. Elija uno en Configuración o indique --provider y --model.</translation>
    </message>
    <message>
        <source>Moving the workspace</source>
        <translation>Trasladando el espacio de trabajo</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>El periodo termina antes de empezar.</translation>
    </message>
    <message>
        <source>The leader is briefing the analysts</source>
        <translation>El coordinador está dando instrucciones a los analistas</translation>
    </message>
    <message>
        <source>The leader is writing the report</source>
        <translation>El coordinador está redactando el informe</translation>
    </message>
    <message>
        <source>The analysts are at work: %1 of %2 have finished</source>
        <translation>Los analistas están trabajando: %1 de %2 han terminado</translation>
    </message>
    <message>
        <source>Code could compare no field with the ledger.</source>
        <translation>El programa no pudo cotejar ningún campo con el libro de registro.</translation>
    </message>
    <message>
        <source>Checked against the ledger: %1.</source>
        <translation>Cotejado con el libro de registro: %1.</translation>
    </message>
    <message>
        <source>On the model’s word alone: %1.</source>
        <translation>Solo según el modelo: %1.</translation>
    </message>
    <message>
        <source>Duplicate analyst</source>
        <translation>Analista de duplicados</translation>
    </message>
    <message>
        <source>Vendor analyst</source>
        <translation>Analista de proveedores</translation>
    </message>
    <message>
        <source>Policy analyst</source>
        <translation>Analista de la política</translation>
    </message>
    <message>
        <source>%1 failed, and the rest went on: %2</source>
        <translation>%1 falló y los demás continuaron: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s). What it did not assess stays held. %1</source>
        <translation>
            <numerusform>El modelo no evaluó %n pago, que sigue retenido. %1</numerusform>
            <numerusform>El modelo no evaluó %n pagos, que siguen retenidos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Payment %1 is imported history. Only a reviewed payment can be investigated.</source>
        <translation>El pago %1 pertenece al historial importado. Solo se puede investigar un pago revisado.</translation>
    </message>
    <message>
        <source>An investigation needs a model. Choose one in Settings, or give --provider and --model.</source>
        <translation>Una investigación requiere un modelo. Elija uno en Configuración o indique --provider y --model.</translation>
    </message>
    <message numerus="yes">
        <source>The batch is not decided yet: %n payment(s) held.</source>
        <translation>
            <numerusform>El lote aún no está decidido: %n pago retenido.</numerusform>
            <numerusform>El lote aún no está decidido: %n pagos retenidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result has no list of all payments, so the model saw only the batch’s figures, its first payments and its gravest.</source>
        <translation>El resultado no tiene una lista de todos los pagos, por lo que el modelo solo vio las cifras del lote, sus primeros pagos y los más graves.</translation>
    </message>
    <message>
        <source>The whole batch does not fit the schema.</source>
        <translation>El lote completo no se ajusta al esquema.</translation>
    </message>
    <message>
        <source>Batch %1 changed while the model was writing. Export it again.</source>
        <translation>El lote %1 cambió mientras el modelo escribía. Expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in. Choose one in Settings, or give --provider and --model.</source>
        <translation>Una exportación con su propio esquema requiere un modelo que lo complete. Elija uno en Configuración o indique --provider y --model.</translation>
    </message>
    <message>
        <source>Investigated by the team, with %1</source>
        <translation>Investigado por el equipo, con %1</translation>
    </message>
    <message>
        <source>Only the first %L1 rows</source>
        <translation>Solo las primeras %L1 filas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>The query found no rows.</source>
        <translation>La consulta no encontró filas.</translation>
    </message>
    <message>
        <source>Chart of the answer</source>
        <translation>Gráfico de la respuesta</translation>
    </message>
    <message>
        <source>The rows come from the ledger. %1 wrote this query: check that it asks what you meant.</source>
        <translation>Las filas proceden del libro de registro. %1 escribió esta consulta: compruebe que pregunta lo que usted quería.</translation>
    </message>
    <message>
        <source>Choose a JSON Schema</source>
        <translation>Elegir un JSON Schema</translation>
    </message>
    <message>
        <source>An export in your own schema needs a model, which fills it in.</source>
        <translation>Una exportación con su propio esquema requiere un modelo que lo complete.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>%L1%, noisy</source>
        <translation>%L1 %, con ruido</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>A favor</translation>
    </message>
    <message>
        <source>Disagreed</source>
        <translation>En contra</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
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
        <translation>%1: aprobados: %L2, retenidos: %L3, rechazados: %L4</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. A list needs only names.</source>
        <translation>Este archivo tiene fechas e importes, como los pagos. Una lista solo necesita nombres.</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>memo</source>
        <translation>concepto</translation>
    </message>
    <message>
        <source>account</source>
        <translation>cuenta</translation>
    </message>
    <message>
        <source>Payments that the checks stopped</source>
        <translation>Pagos detenidos por los controles</translation>
    </message>
    <message>
        <source>Batch %1 has nothing to release until its held payments are decided.</source>
        <translation>El lote %1 no tiene nada que liberar hasta que se decidan sus pagos retenidos.</translation>
    </message>
    <message>
        <source>Its last is release %1.</source>
        <translation>La última es la liberación %1.</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in Settings, or give --provider and --model.</source>
        <translation>No hay ningún modelo configurado. Elija uno en los ajustes, o indique --provider y --model.</translation>
    </message>
    <message>
        <source>The encoding of the list’s names is not certain. Save it as UTF-8.</source>
        <translation>La codificación de los nombres de la lista no es segura. Guárdela como UTF-8.</translation>
    </message>
    <message>
        <source>The file says “%1”, and some amounts name no currency of their own.</source>
        <translation>El archivo dice «%1», y algunos importes no indican su moneda.</translation>
    </message>
    <message>
        <source>The file’s encoding is not certain. Which of these names is spelt rightly?</source>
        <translation>La codificación del archivo no es segura. ¿Cuál de estos nombres está bien escrito?</translation>
    </message>
    <message>
        <source>%1, which is hidden</source>
        <translation>%1, oculta</translation>
    </message>
    <message>
        <source>Another machine must prove itself over TLS. Give its authority’s file as sslrootcert in the URL, or another sslmode.</source>
        <translation>Otra máquina debe acreditarse mediante TLS. Indique el archivo de su autoridad como sslrootcert en la URL, u otro sslmode.</translation>
    </message>
    <message>
        <source>%1 is a backup, which knows nothing of later releases. It releases nothing until it is restored.</source>
        <translation>%1 es una copia de seguridad, que desconoce las liberaciones posteriores. No libera nada hasta que se restaure.</translation>
    </message>
    <message>
        <source>The workspace %1 is damaged: the file is empty. Restore it from a backup.</source>
        <translation>El espacio de trabajo %1 está dañado: el archivo está vacío. Restáurelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 was left by the workspace that had this name before, and would spoil this one. Restore the backup through Countersign, or move that file away.</source>
        <translation>%1 lo dejó el espacio de trabajo que antes tenía este nombre, y dañaría este. Restaure la copia de seguridad con Countersign, o mueva ese archivo.</translation>
    </message>
    <message>
        <source>The workspace %1 keeps changing while it is copied. Try again later.</source>
        <translation>El espacio de trabajo %1 no deja de cambiar mientras se copia. Inténtelo más tarde.</translation>
    </message>
    <message>
        <source>%1 is on a network share (%2), where locks are not reliable: the ledger could be damaged, or a payment released twice. Keep it on a local disk, or share it on a team server.</source>
        <translation>%1 está en un recurso de red (%2), donde los bloqueos no son fiables: el registro podría dañarse o un pago liberarse dos veces. Guárdelo en un disco local o compártalo en un servidor de equipo.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it before you move it.</source>
        <translation>%1 es una copia de seguridad. Restáurela antes de trasladarla.</translation>
    </message>
    <message>
        <source>Doubtful reading</source>
        <translation>Lectura dudosa</translation>
    </message>
    <message>
        <source>%1 is in use, or was left by a crash. Choose another name.</source>
        <translation>%1 está en uso o quedó tras un fallo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is not an older backup of this workspace.</source>
        <translation>%1 no es una copia de seguridad anterior de este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Choose another name, or move it away.</source>
        <translation>Elija otro nombre o mueva ese archivo.</translation>
    </message>
    <message>
        <source>A message to accounts payable goes only with a rejection.</source>
        <translation>Un mensaje a cuentas por pagar solo acompaña a un rechazo.</translation>
    </message>
    <message>
        <source>The export is recorded. Export again, to another file.</source>
        <translation>La exportación está registrada. Exporte de nuevo, a otro archivo.</translation>
    </message>
    <message>
        <source>Release %1 is recorded, and its payments are locked. Write it again to another file (release %2 --again %1 -o FILE).</source>
        <translation>La liberación %1 está registrada y sus pagos están bloqueados. Escríbala de nuevo en otro archivo (release %2 --again %1 -o FILE).</translation>
    </message>
    <message>
        <source>Payments that were released after the backup was made, and are now held: %1.</source>
        <translation>Pagos que se liberaron después de la copia de seguridad y ahora están retenidos: %1.</translation>
    </message>
    <message>
        <source>The backup knows nothing of later releases. Import their files, or the bank’s statement, as history before you release anything.</source>
        <translation>La copia de seguridad desconoce las liberaciones posteriores. Importe sus archivos, o el extracto del banco, como historial antes de liberar nada.</translation>
    </message>
    <message>
        <source>The workspace %1 has changed meanwhile. Try again.</source>
        <translation>El espacio de trabajo %1 ha cambiado entretanto. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>A backup is restored to a file. That workspace can then be moved into an empty database.</source>
        <translation>Una copia de seguridad se restaura en un archivo. Ese espacio de trabajo puede trasladarse después a una base de datos vacía.</translation>
    </message>
    <message>
        <source>%1 is an earlier release, which may still wait for the bank.</source>
        <translation>%1 es una liberación anterior, que quizá aún no se ha enviado al banco.</translation>
    </message>
    <message>
        <source>%1 is a file that was reviewed or imported.</source>
        <translation>%1 es un archivo que se revisó o se importó.</translation>
    </message>
    <message>
        <source>%1 is a batch’s full record, by which a rebuilt history is found.</source>
        <translation>%1 es el registro completo de un lote, con el que se descubre un historial rehecho.</translation>
    </message>
    <message>
        <source>%1 is a workspace or a backup.</source>
        <translation>%1 es un espacio de trabajo o una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 exists, and a release replaces no file.</source>
        <translation>%1 existe, y una liberación no reemplaza ningún archivo.</translation>
    </message>
    <message>
        <source>%1 holds payments, and is no report of this workspace.</source>
        <translation>%1 contiene pagos y no es un informe de este espacio de trabajo.</translation>
    </message>
    <message>
        <source>%1 (message to accounts payable: %2)</source>
        <translation>%1 (mensaje a cuentas por pagar: %2)</translation>
    </message>
    <message>
        <source>No key is stored for this server.</source>
        <translation>No hay ninguna clave guardada para este servidor.</translation>
    </message>
    <message>
        <source>%1 is another machine, and would get the key and the payments unencrypted. Use https://, or allow this in Settings or with --allow-http.</source>
        <translation>%1 es otra máquina y recibiría la clave y los pagos sin cifrar. Use https://, o permítalo en los ajustes o con --allow-http.</translation>
    </message>
    <message>
        <source>What is not paid is listed in %1.</source>
        <translation>Lo que no se paga figura en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, and listed for accounts payable: %Ln unreadable row(s).</source>
        <translation>
            <numerusform>Fuera, en una lista para cuentas por pagar: %Ln fila ilegible.</numerusform>
            <numerusform>Fuera, en una lista para cuentas por pagar: %Ln filas ilegibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 and %n more: %2</source>
        <translation>
            <numerusform>Línea %1 y %n más: %2</numerusform>
            <numerusform>Línea %1 y %n más: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file.</source>
        <translation>%1 es un dispositivo o una tubería, no un archivo.</translation>
    </message>
    <message>
        <source>Released payments that the backup did not know, and that are now history: %1.</source>
        <translation>Pagos liberados que la copia de seguridad no conocía y que ahora forman parte del historial: %1.</translation>
    </message>
    <message>
        <source>%1 is the audit log of another batch.</source>
        <translation>%1 es el registro de auditoría de otro lote.</translation>
    </message>
    <message>
        <source>There is not enough memory for this step.</source>
        <translation>No hay memoria suficiente para este paso.</translation>
    </message>
    <message>
        <source>This step failed by a fault in Countersign itself.</source>
        <translation>Este paso ha fallado por un error del propio Countersign.</translation>
    </message>
    <message>
        <source>End the name of each money column in _minor, as in AS total_minor.</source>
        <translation>Termine el nombre de cada columna de dinero en _minor, como en AS total_minor.</translation>
    </message>
    <message>
        <source>The cached %1 at %2 was altered: it is not what the payments add up to.</source>
        <translation>La caché %1 en la posición %2 fue alterada: no corresponde a los pagos.</translation>
    </message>
    <message>
        <source>Event %1 (%2) was written by a newer version of Countersign. Install that version to go on.</source>
        <translation>El evento %1 (%2) lo escribió una versión más reciente de Countersign. Instale esa versión para continuar.</translation>
    </message>
    <message>
        <source>This step did not pass the gate, so nothing was changed.</source>
        <translation>Este paso no pasó por el control de permisos, así que no se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The workspace %1 has format %2, which no released version wrote.</source>
        <translation>El espacio de trabajo %1 tiene el formato %2, que ninguna versión publicada ha escrito.</translation>
    </message>
    <message>
        <source>vendor number</source>
        <translation>número de proveedor</translation>
    </message>
    <message>
        <source>paying company</source>
        <translation>empresa pagadora</translation>
    </message>
    <message>
        <source>transfer id</source>
        <translation>id. de la transferencia</translation>
    </message>
    <message>
        <source>The ledger records this file’s SHA-256 in an event after event %1, the head of its chain. “countersign-cli verify” checks the chain, and the batch’s full export lists that event.</source>
        <translation>El registro guarda el SHA-256 de este archivo en un evento posterior al evento %1, la cabeza de su cadena. «countersign-cli verify» comprueba la cadena, y la exportación completa del lote incluye ese evento.</translation>
    </message>
    <message>
        <source>Others kept changing the workspace meanwhile. Nothing was changed. Try again.</source>
        <translation>Otras personas no dejaron de cambiar el espacio de trabajo mientras tanto. No se ha cambiado nada. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Consultar el libro</translation>
    </message>
    <message>
        <source>Line %1 was approved as read with options, and without them it pays %2 to %3. The bank has no such options. Correct the file, or reject the line.</source>
        <translation>La línea %1 se aprobó leída con opciones, y sin ellas paga %2 a %3. El banco no tiene esas opciones. Corrija el archivo o rechace la línea.</translation>
    </message>
    <message>
        <source>“%1” may be a payment, but stands outside the list, where nobody would review it. Move it into the list, or take it out.</source>
        <translation>«%1» puede ser un pago, pero está fuera de la lista, donde nadie lo revisaría. Muévalo a la lista o quítelo.</translation>
    </message>
    <message>
        <source>It was the turn of %1.</source>
        <translation>Era el turno de %1.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Abra %1.</translation>
    </message>
    <message>
        <source>%1, of payment %2</source>
        <translation>%1, del pago %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) by %3 breaks the rules that Countersign keeps, so it was written by hand.</source>
        <translation>El evento %1 (%2) de %3 incumple las reglas que sigue Countersign, así que se escribió a mano.</translation>
    </message>
    <message>
        <source>Time runs backwards at event %1 by %2: it is dated %3, and the one before it %4.</source>
        <translation>El tiempo retrocede en el evento %1 de %2: tiene fecha %3, y el anterior %4.</translation>
    </message>
    <message>
        <source>%1 has acknowledged it.</source>
        <translation>%1 lo ha reconocido.</translation>
    </message>
    <message>
        <source>Four eyes compares names, and the server has no role for these accounts, whose work still stands: %1. Give each person a role of the same name.</source>
        <translation>El doble control compara nombres, y el servidor no tiene rol para estas cuentas, cuyo trabajo sigue vigente: %1. Dé a cada persona un rol del mismo nombre.</translation>
    </message>
    <message>
        <source>Rejected before</source>
        <translation>Ya rechazado</translation>
    </message>
    <message>
        <source>Flagged in its file</source>
        <translation>Marcado en su archivo</translation>
    </message>
    <message>
        <source>Raised amount</source>
        <translation>Importe aumentado</translation>
    </message>
    <message>
        <source>Chosen reading</source>
        <translation>Lectura elegida</translation>
    </message>
    <message>
        <source>Usual repeat</source>
        <translation>Repetición habitual</translation>
    </message>
    <message>
        <source>other details</source>
        <translation>otros datos</translation>
    </message>
    <message>
        <source>No proposal %1 is waiting.</source>
        <translation>No hay ninguna propuesta %1 en espera.</translation>
    </message>
    <message>
        <source>To agree to this, restore the same backup yourself.</source>
        <translation>Para aceptar, restaure usted la misma copia de seguridad.</translation>
    </message>
    <message>
        <source>Proposal %1 needs a second person: someone other than %2, who made it.</source>
        <translation>La propuesta %1 necesita una segunda persona: alguien distinto de %2, que la hizo.</translation>
    </message>
    <message>
        <source>Payment %1 still stands approved. Hold or reject it first.</source>
        <translation>El pago %1 sigue aprobado. Reténgalo o recházelo primero.</translation>
    </message>
    <message>
        <source>Someone else must put right what it did, and then acknowledge event %1.</source>
        <translation>Otra persona debe reparar sus efectos y después reconocer el evento %1.</translation>
    </message>
    <message>
        <source>Event %1 is no breach that waits for anyone.</source>
        <translation>El evento %1 no es una infracción pendiente.</translation>
    </message>
    <message>
        <source>Event %1 is your own, so someone else must acknowledge it.</source>
        <translation>El evento %1 es suyo, así que debe reconocerlo otra persona.</translation>
    </message>
    <message>
        <source>The corrected file changed this line</source>
        <translation>El archivo corregido cambió esta línea</translation>
    </message>
    <message>
        <source>Acknowledge event %1</source>
        <translation>Reconocer el evento %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Reconocer</translation>
    </message>
    <message>
        <source>Event %1 is acknowledged.</source>
        <translation>El evento %1 queda reconocido.</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>Reconocer…</translation>
    </message>
    <message>
        <source>A &lt;CdtTrfTxInf&gt; stands within another element than &lt;PmtInf&gt;, where nobody would review it.</source>
        <translation>Un &lt;CdtTrfTxInf&gt; está dentro de un elemento distinto de &lt;PmtInf&gt;, donde nadie lo revisaría.</translation>
    </message>
    <message>
        <source>%1, and was %2</source>
        <translation>%1, antes %2</translation>
    </message>
    <message>
        <source>Four eyes are on, and you imported the master that brought the account of payment %1. Someone else must approve it, or agree to a call-back.</source>
        <translation>El doble control está activo, y usted importó el maestro que trajo la cuenta del pago %1. Otra persona debe aprobarlo, o aceptar una llamada de verificación.</translation>
    </message>
    <message>
        <source>The policy requires a call-back for the account of payment %1. Record one first (account confirm).</source>
        <translation>La política exige una llamada de verificación para la cuenta del pago %1. Regístrela primero (account confirm).</translation>
    </message>
    <message>
        <source>A master has no field “%1”. Its fields are: %2.</source>
        <translation>Un maestro no tiene el campo «%1». Sus campos son: %2.</translation>
    </message>
    <message>
        <source>Line %1 is no vendor, and is left out: %2</source>
        <translation>La línea %1 no es un proveedor, y se omite: %2</translation>
    </message>
    <message>
        <source>Line %1 has a value of more than %2 characters.</source>
        <translation>La línea %1 tiene un valor de más de %2 caracteres.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and no number that a line above it has.</source>
        <translation>La línea %1 no tiene nombre, ni un número que tenga una línea anterior.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is no country that Countersign knows.</source>
        <translation>Línea %1: «%2» no es un país que Countersign conozca.</translation>
    </message>
    <message>
        <source>Line %1: a spreadsheet has rounded the account to %2, so it is left out.</source>
        <translation>Línea %1: una hoja de cálculo ha redondeado la cuenta a %2, así que se omite.</translation>
    </message>
    <message>
        <source>Line %1 gives the number %2 to %3, and a line above it to %4.</source>
        <translation>La línea %1 da el número %2 a %3, y una línea anterior a %4.</translation>
    </message>
    <message>
        <source>A vendor may have at most %1 accounts.</source>
        <translation>Un proveedor puede tener como máximo %1 cuentas.</translation>
    </message>
    <message>
        <source>The file has no sheet “%1”.</source>
        <translation>El archivo no tiene la hoja «%1».</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the sheet to read. Choose one (--sheet).</source>
        <translation>Tanto «%1» como «%2» podrían ser la hoja que leer. Elija una (--sheet).</translation>
    </message>
    <message>
        <source>It is not clear which column holds the name. Choose it (--column name=COLUMN).</source>
        <translation>No está claro qué columna contiene el nombre. Elíjala (--column name=COLUMNA).</translation>
    </message>
    <message>
        <source>The file has no row below its header.</source>
        <translation>El archivo no tiene ninguna fila bajo su cabecera.</translation>
    </message>
    <message>
        <source>Column %1 holds IBANs. Say whether they are the accounts (--column account=%1).</source>
        <translation>La columna %1 contiene IBAN. Indique si son las cuentas (--column account=%1).</translation>
    </message>
    <message>
        <source>This file has dates and amounts, as payments do. Import it as history.</source>
        <translation>Este archivo tiene fechas e importes, como los pagos. Impórtelo como historial.</translation>
    </message>
    <message>
        <source>No column is read as the account.</source>
        <translation>Ninguna columna se lee como la cuenta.</translation>
    </message>
    <message>
        <source>The file may have at most %1 rows.</source>
        <translation>El archivo puede tener como máximo %1 filas.</translation>
    </message>
    <message>
        <source>The file is XML or a web page. Save the table as XLSX or CSV.</source>
        <translation>El archivo es XML o una página web. Guarde la tabla como XLSX o CSV.</translation>
    </message>
    <message>
        <source>The list ends in the middle of a row, so its download was cut off.</source>
        <translation>La lista termina en mitad de una fila, así que su descarga se cortó.</translation>
    </message>
    <message>
        <source>The list has no names. If a column holds them, give it the header “name”.</source>
        <translation>La lista no tiene nombres. Si una columna los contiene, póngale la cabecera «name».</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, and its header %3.</source>
        <translation>La fila %1 de la lista tiene %2 celdas, y su cabecera %3.</translation>
    </message>
    <message>
        <source>The list says that it has %1 entries, and has %2.</source>
        <translation>La lista dice tener %1 entradas, y tiene %2.</translation>
    </message>
    <message>
        <source>This is XML or a web page, and no list of the UN, the EU, the UK or OFAC.</source>
        <translation>Esto es XML o una página web, y no una lista de la ONU, la UE, el Reino Unido o la OFAC.</translation>
    </message>
    <message>
        <source>Shared account</source>
        <translation>Cuenta compartida</translation>
    </message>
    <message>
        <source>An employee’s account</source>
        <translation>Cuenta de un empleado</translation>
    </message>
    <message>
        <source>Dormant vendor</source>
        <translation>Proveedor inactivo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Held country</source>
        <translation>País de riesgo</translation>
    </message>
    <message>
        <source>required or optional</source>
        <translation>«required» u «optional»</translation>
    </message>
    <message>
        <source>country codes such as IR,KP,MM</source>
        <translation>códigos de país como IR,KP,MM</translation>
    </message>
    <message>
        <source>Call-back for a new account</source>
        <translation>Llamada si la cuenta es nueva</translation>
    </message>
    <message>
        <source>Hold payments to</source>
        <translation>Retener pagos a</translation>
    </message>
    <message>
        <source>Vendor set up twice</source>
        <translation>Proveedor duplicado</translation>
    </message>
    <message>
        <source>Invalid VAT id</source>
        <translation>NIF-IVA no válido</translation>
    </message>
    <message>
        <source>bank code</source>
        <translation>código de banco</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>VAT id</source>
        <translation>NIF-IVA</translation>
    </message>
    <message>
        <source>country</source>
        <translation>país</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>e-mail</source>
        <translation>correo</translation>
    </message>
    <message>
        <source>This edition of “%1” is of %2, and the one in force of %3.</source>
        <translation>Esta edición de «%1» es del %2, y la vigente del %3.</translation>
    </message>
    <message>
        <source>This replaces the list “%1”, which had %2 names.</source>
        <translation>Esto sustituye la lista «%1», que tenía %2 nombres.</translation>
    </message>
    <message>
        <source>This lacks many names of the list “%1”, so it is kept beside it, as “%2”. If it is meant to replace that one, remove that one.</source>
        <translation>Le faltan muchos nombres de la lista «%1», así que se guarda a su lado como «%2». Si debe sustituirla, quite aquella.</translation>
    </message>
    <message>
        <source>Payment %1 has no match with the lists in force that is not cleared.</source>
        <translation>El pago %1 no tiene ninguna coincidencia pendiente con las listas vigentes.</translation>
    </message>
    <message>
        <source>There is no list “%1”.</source>
        <translation>No hay ninguna lista «%1».</translation>
    </message>
    <message>
        <source>“%1” stands for many payees, and is no vendor.</source>
        <translation>«%1» representa a muchos beneficiarios, y no es un proveedor.</translation>
    </message>
    <message>
        <source>%1 is not blocked.</source>
        <translation>%1 no tiene bloqueo.</translation>
    </message>
    <message>
        <source>These are one vendor already.</source>
        <translation>Ya son un solo proveedor.</translation>
    </message>
    <message>
        <source>“%1” is no phone number.</source>
        <translation>«%1» no es un número de teléfono.</translation>
    </message>
    <message>
        <source>Take one from a source of your own, and say which (--phone-source).</source>
        <translation>Tome uno de una fuente propia, y diga cuál (--phone-source).</translation>
    </message>
    <message>
        <source>Ring %1, or say where this one came from (--phone-source).</source>
        <translation>Llame al %1, o diga de dónde sale este (--phone-source).</translation>
    </message>
    <message>
        <source>%1 was not on file before the account appeared, and may ring whoever sent it.</source>
        <translation>El %1 no constaba antes de aparecer la cuenta, y puede ser de quien la envió.</translation>
    </message>
    <message>
        <source>Say who answered: it goes into the record.</source>
        <translation>Diga quién contestó: queda en el libro.</translation>
    </message>
    <message>
        <source>This account is blocked. Lift the block first.</source>
        <translation>Esta cuenta está bloqueada. Levante primero el bloqueo.</translation>
    </message>
    <message>
        <source>Vendors that are not in this file, and stay as they were: %1.</source>
        <translation>Proveedores que no están en este archivo, y quedan como estaban: %1.</translation>
    </message>
    <message>
        <source>The file has no accounts.</source>
        <translation>El archivo no tiene cuentas.</translation>
    </message>
    <message>
        <source>Another master has been imported since. Refuse this one, and import the file again.</source>
        <translation>Desde entonces se ha importado otro maestro. Rechace este, e importe el archivo de nuevo.</translation>
    </message>
    <message>
        <source>The register has no vendor “%1”.</source>
        <translation>El registro no tiene ningún proveedor «%1».</translation>
    </message>
    <message>
        <source>“%1” could be any of these, so say which: %2.</source>
        <translation>«%1» puede ser cualquiera de estos, así que diga cuál: %2.</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Examinando el registro</translation>
    </message>
    <message>
        <source>“%1” is no bank account.</source>
        <translation>«%1» no es una cuenta bancaria.</translation>
    </message>
    <message>
        <source>Lift the block</source>
        <translation>Levantar el bloqueo</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s), the last on %1</source>
        <translation>
            <numerusform>%Ln pago, el %1</numerusform>
            <numerusform>%Ln pagos, el último el %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Never paid</source>
        <translation>Sin pagos</translation>
    </message>
    <message>
        <source>Unblock the account…</source>
        <translation>Desbloquear la cuenta…</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Bloquear la cuenta…</translation>
    </message>
    <message>
        <source>Call back…</source>
        <translation>Llamar…</translation>
    </message>
    <message>
        <source>Block the account</source>
        <translation>Bloquear la cuenta</translation>
    </message>
    <message>
        <source>Every payment to %1 will be held, under any name.</source>
        <translation>Se retendrá todo pago a %1, con cualquier nombre.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>Se ha bloqueado %1.</translation>
    </message>
    <message>
        <source>Ultimate creditor</source>
        <translation>Acreedor final</translation>
    </message>
    <message>
        <source>Ultimate debtor</source>
        <translation>Deudor original</translation>
    </message>
    <message>
        <source>Later payments to this party pass until the entry changes. This one still needs your decision.</source>
        <translation>Los próximos pagos a esta parte pasan mientras no cambie la entrada. Este aún necesita su decisión.</translation>
    </message>
    <message>
        <source>Not the listed party</source>
        <translation>No es la parte listada</translation>
    </message>
    <message>
        <source>Remember it as false</source>
        <translation>Recordarla como falsa</translation>
    </message>
    <message>
        <source>The match is remembered as false. That decides no payment.</source>
        <translation>La coincidencia se recuerda como falsa. Eso no decide ningún pago.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Abrir el proveedor</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln name(s).</source>
        <translation>
            <numerusform>%Ln nombre cargado.</numerusform>
            <numerusform>%Ln nombres cargados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizada</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Quitar la lista</translation>
    </message>
    <message>
        <source>Payments will no longer be screened against “%1”.</source>
        <translation>Los pagos ya no se cotejarán con «%1».</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The list is removed.</source>
        <translation>Se ha quitado la lista.</translation>
    </message>
    <message>
        <source>The lists of OFAC, the UN, the EU, the UK, Australia and OpenSanctions, or a block list of your own. A new edition replaces the old one. Nothing is fetched for you.</source>
        <translation>Las listas de la OFAC, la ONU, la UE, el Reino Unido, Australia y OpenSanctions, o una lista propia. Una edición nueva sustituye la anterior. No se descarga nada por usted.</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Fusionar %1</translation>
    </message>
    <message>
        <source>It becomes one with the vendor that you choose. Each is then known with the other’s past and accounts. This cannot be undone.</source>
        <translation>Pasa a ser uno con el proveedor que elija. Cada uno se conocerá con el pasado y las cuentas del otro. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Last paid</source>
        <translation>Último pago</translation>
    </message>
    <message>
        <source>Search by name, number or account</source>
        <translation>Buscar por nombre, número o cuenta</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Choose the vendor to merge it into.</source>
        <translation>Elija el proveedor con el que fusionarlo.</translation>
    </message>
    <message>
        <source>%1 is merged into %2.</source>
        <translation>%1 se ha fusionado con %2.</translation>
    </message>
    <message>
        <source>Block the vendor</source>
        <translation>Bloquear el proveedor</translation>
    </message>
    <message>
        <source>Block or unblock an account</source>
        <translation>Bloquear o desbloquear una cuenta</translation>
    </message>
    <message>
        <source>An IBAN, or a bank’s code and a number with a slash between them</source>
        <translation>Un IBAN, o un código de banco y un número separados por una barra</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conocida</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Sin confirmar</translation>
    </message>
    <message>
        <source>Confirmed by call-back</source>
        <translation>Confirmada por llamada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s) of the register may be listed. See the worklist under Vendors.</source>
        <translation>
            <numerusform>%Ln proveedor del registro puede estar listado. Vea la lista de trabajo en Proveedores.</numerusform>
            <numerusform>%Ln proveedores del registro pueden estar listados. Vea la lista de trabajo en Proveedores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does “%1” hold bank accounts? Say so (--column account=%2), or leave it out (--column account=).</source>
        <translation>¿Contiene «%1» cuentas bancarias? Confírmelo (--column account=%2), u omita la columna (--column account=).</translation>
    </message>
    <message>
        <source>payment block</source>
        <translation>bloqueo de pago</translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as a .txt file.</source>
        <translation>El archivo no es texto sin formato. Guárdelo como archivo .txt.</translation>
    </message>
    <message>
        <source>Billed before</source>
        <translation>Ya facturado</translation>
    </message>
    <message>
        <source>Not this vendor’s trade</source>
        <translation>Ajeno al ramo de este proveedor</translation>
    </message>
    <message>
        <source>Against the spending rules</source>
        <translation>Contra las normas de gasto</translation>
    </message>
    <message>
        <source>Against an officer’s word</source>
        <translation>Contra lo dicho por un responsable</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>La cuenta</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>The agent would approve it</source>
        <translation>El agente lo aprobaría</translation>
    </message>
    <message>
        <source>The agent would reject it</source>
        <translation>El agente lo rechazaría</translation>
    </message>
    <message>
        <source>The agent would ask first</source>
        <translation>El agente preguntaría antes</translation>
    </message>
    <message>
        <source>Low severity</source>
        <translation>Gravedad baja</translation>
    </message>
    <message>
        <source>Medium severity</source>
        <translation>Gravedad media</translation>
    </message>
    <message>
        <source>High severity</source>
        <translation>Gravedad alta</translation>
    </message>
    <message>
        <source>The spending rules may have at most %L1 characters.</source>
        <translation>Las normas de gasto pueden tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>Spending rules</source>
        <translation>Normas de gasto</translation>
    </message>
    <message>
        <source>Payment %1 left before the finance agent objected to it: %2</source>
        <translation>El pago %1 salió antes de que el agente financiero objetara: %2</translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s), which stand as they did. %1</source>
        <translation>
            <numerusform>El modelo no evaluó %n pago, que queda como estaba. %1</numerusform>
            <numerusform>El modelo no evaluó %n pagos, que quedan como estaban. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model would not take the whole dossier of %n payment(s), and judged with less.</source>
        <translation>
            <numerusform>El modelo no aceptó el expediente entero de %n pago, y juzgó con menos.</numerusform>
            <numerusform>El modelo no aceptó el expediente entero de %n pagos, y juzgó con menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>On an invented run, it caught %1 of %2 problems, and objected to %3 of %4 innocent payments.</source>
        <translation>En un lote inventado, detectó %1 de %2 problemas y objetó %3 de %4 pagos inocuos.</translation>
    </message>
    <message numerus="yes">
        <source>It gave no valid answer for %n payment(s).</source>
        <translation>
            <numerusform>No dio una respuesta válida para %n pago.</numerusform>
            <numerusform>No dio una respuesta válida para %n pagos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out.</source>
        <translation>Tokens: %L1 de entrada, %L2 de salida.</translation>
    </message>
    <message>
        <source>Asked the team: %1</source>
        <translation>Pregunta al equipo: %1</translation>
    </message>
    <message>
        <source>Line %1 holds several payments, and can only be released whole. Decide them alike, or bring a corrected file with one payment a line.</source>
        <translation>La línea %1 contiene varios pagos y solo puede liberarse entera. Decídalos igual, o traiga un archivo corregido con un pago por línea.</translation>
    </message>
    <message>
        <source>The number of retries must be from 0 to %1.</source>
        <translation>El número de reintentos debe estar entre 0 y %1.</translation>
    </message>
    <message>
        <source>The limit on output tokens must be from %L1 to %L2.</source>
        <translation>El límite de tokens de salida debe estar entre %L1 y %L2.</translation>
    </message>
    <message>
        <source>Assessed by the agent</source>
        <translation>Evaluados por el agente</translation>
    </message>
    <message>
        <source>Officers agreed</source>
        <translation>Responsables de acuerdo</translation>
    </message>
    <message>
        <source>Officers disagreed</source>
        <translation>Responsables en desacuerdo</translation>
    </message>
    <message>
        <source>Caught by it alone</source>
        <translation>Detectados solo por él</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>%L1 in, %L2 out</source>
        <translation>%L1 de entrada, %L2 de salida</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Indicador</translation>
    </message>
    <message>
        <source>The agent says</source>
        <translation>El agente dice</translation>
    </message>
    <message>
        <source>A note goes into the record, where the agents can read it. It cannot be changed or removed.</source>
        <translation>Una nota entra en el libro, donde los agentes pueden leerla. No puede cambiarse ni eliminarse.</translation>
    </message>
    <message>
        <source>Fraud</source>
        <translation>Fraude</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Held by an officer</source>
        <translation>Retenido por un responsable</translation>
    </message>
    <message>
        <source>No payment was checked.</source>
        <translation>No se comprobó ningún pago.</translation>
    </message>
    <message>
        <source>Checked: %1.</source>
        <translation>Comprobados: %1.</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Detenidos: %1.</translation>
    </message>
    <message>
        <source>Nothing was stopped.</source>
        <translation>No se detuvo nada.</translation>
    </message>
    <message>
        <source>Still held: %1.</source>
        <translation>Aún retenidos: %1.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Anotado</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallado</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>No ejecutada</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Written by a model (%1), with its figures and payments checked against the ledger: %2</source>
        <translation>Escrito por un modelo (%1), con cifras y pagos cotejados con el libro: %2</translation>
    </message>
    <message>
        <source>Rejected, in any version of this run</source>
        <translation>Rechazados, en cualquier versión de este lote</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historial importado</translation>
    </message>
    <message>
        <source>In its file</source>
        <translation>En su archivo</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Looked for, and not found: %1</source>
        <translation>Buscado y no hallado: %1</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trazabilidad</translation>
    </message>
    <message>
        <source>Countersign · %1 · head %2</source>
        <translation>Countersign · %1 · cabeza %2</translation>
    </message>
    <message>
        <source>The log does not fit its schema: %1</source>
        <translation>El registro no se ajusta a su esquema: %1</translation>
    </message>
    <message>
        <source>The log’s entry for payment %1 does not agree with the ledger.</source>
        <translation>La entrada del pago %1 no coincide con el libro.</translation>
    </message>
    <message>
        <source>No list of employees’ accounts was loaded.</source>
        <translation>No había ninguna lista de cuentas de empleados.</translation>
    </message>
    <message>
        <source>Four eyes were off.</source>
        <translation>Los cuatro ojos estaban desactivados.</translation>
    </message>
    <message>
        <source>The policy held no country.</source>
        <translation>La política no retenía ningún país.</translation>
    </message>
    <message>
        <source>No model has assessed it.</source>
        <translation>Ningún modelo lo ha evaluado.</translation>
    </message>
    <message>
        <source>The version that reviewed it did not have this check.</source>
        <translation>La versión que lo revisó no tenía esta comprobación.</translation>
    </message>
    <message>
        <source>Imported history is not checked.</source>
        <translation>El historial importado no se comprueba.</translation>
    </message>
    <message>
        <source>The log’s entries do not add up to the ledger’s figures.</source>
        <translation>Las entradas del registro no suman las cifras del libro.</translation>
    </message>
    <message>
        <source>A workbook holds at most %L1 entries. Choose a shorter period, or CSV.</source>
        <translation>Un libro de cálculo admite como máximo %L1 entradas. Elija un periodo más corto, o CSV.</translation>
    </message>
    <message>
        <source>A cause goes only with a rejection.</source>
        <translation>Una causa solo acompaña a un rechazo.</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Agente financiero</translation>
    </message>
    <message>
        <source>Summary agent</source>
        <translation>Agente de resumen</translation>
    </message>
    <message>
        <source>Output model</source>
        <translation>Modelo de salida</translation>
    </message>
    <message>
        <source>Fallback model</source>
        <translation>Modelo de respaldo</translation>
    </message>
    <message>
        <source>The model needs a key</source>
        <translation>El modelo necesita una clave</translation>
    </message>
    <message>
        <source>No key is stored for this server. Without a system keychain, a key lasts only until Countersign closes. No payment has been sent.</source>
        <translation>No hay ninguna clave guardada para este servidor. Sin llavero del sistema, una clave solo dura hasta que se cierra Countersign. No se ha enviado ningún pago.</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>Clave de API para %1</translation>
    </message>
    <message>
        <source>Leave empty to do without this fallback</source>
        <translation>Déjelo vacío para prescindir de este modelo de reserva</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Usar solo las reglas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation>Escrito por %1</translation>
    </message>
    <message>
        <source>Code checked its figures and ids. Its words can be wrong.</source>
        <translation>Las cifras y los números están comprobados. Las palabras pueden ser erróneas.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Cargando las filas</translation>
    </message>
    <message>
        <source>Why payment %1 stands as it does</source>
        <translation>Por qué el pago %1 está como está</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>A payment that has left, or was taken back, cannot be held.</source>
        <translation>Un pago que ha salido o se retiró no se puede retener.</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Reteniendo</translation>
    </message>
    <message>
        <source>For a closer look</source>
        <translation>Para examinarlo mejor</translation>
    </message>
    <message>
        <source>In spite of</source>
        <translation>A pesar de</translation>
    </message>
    <message>
        <source>Approved in spite of a finding: %1</source>
        <translation>Aprobados pese a un hallazgo: %1</translation>
    </message>
    <message>
        <source>Review, Runs, Audit log</source>
        <translation>Revisión, Lotes, Registro de auditoría</translation>
    </message>
    <message>
        <source>Hold the selected payments for a closer look</source>
        <translation>Retener los pagos elegidos para examinarlos mejor</translation>
    </message>
    <message>
        <source>Why does the selected payment stand as it does?</source>
        <translation>¿Por qué está así el pago elegido?</translation>
    </message>
    <message>
        <source>In Runs: export the summary, or the full record</source>
        <translation>En Lotes: exportar el resumen o el registro completo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>The file is a pain.008 direct debit order, which collects money and pays nobody. Export the payments as pain.001.</source>
        <translation>El archivo es una orden de adeudo pain.008, que cobra dinero y no paga a nadie. Exporte los pagos como pain.001.</translation>
    </message>
    <message>
        <source>The file is signed or hashed. A release is a new message, so it leaves the signature and the hash out.</source>
        <translation>El archivo lleva firma o hash. Una liberación es un mensaje nuevo, así que omite la firma y el hash.</translation>
    </message>
    <message>
        <source>The file holds messages of two kinds: %1 and %2.</source>
        <translation>El archivo contiene mensajes de dos tipos: %1 y %2.</translation>
    </message>
    <message>
        <source>The file is XML (&lt;%1&gt;), but no payment file, status report or statement of ISO 20022. Save a table as XLSX or CSV.</source>
        <translation>El archivo es XML (&lt;%1&gt;), pero no un archivo de pagos, un informe de estado ni un extracto de ISO 20022. Guarde una tabla como XLSX o CSV.</translation>
    </message>
    <message>
        <source>Neither a return nor a change</source>
        <translation>Ni una devolución ni un cambio</translation>
    </message>
    <message>
        <source>No row of the file can be read as a payment. Line %1 has “%2”: %3</source>
        <translation>Ninguna fila del archivo se puede leer como un pago. La línea %1 contiene «%2»: %3</translation>
    </message>
    <message>
        <source>net total in cents</source>
        <translation>total neto en céntimos</translation>
    </message>
    <message>
        <source>count of entries</source>
        <translation>número de apuntes</translation>
    </message>
    <message>
        <source>total of debits in pence</source>
        <translation>total de cargos en peniques</translation>
    </message>
    <message>
        <source>total of credits in pence</source>
        <translation>total de abonos en peniques</translation>
    </message>
    <message>
        <source>count of debits</source>
        <translation>número de cargos</translation>
    </message>
    <message>
        <source>count of credits</source>
        <translation>número de abonos</translation>
    </message>
    <message>
        <source>The contra on line %1 is not the sum of the payments that it balances.</source>
        <translation>La contrapartida de la línea %1 no es la suma de los pagos que compensa.</translation>
    </message>
    <message>
        <source>Line %1 has %2 characters, but a record of %3 has %4.</source>
        <translation>La línea %1 tiene %2 caracteres, pero un registro de %3 tiene %4.</translation>
    </message>
    <message>
        <source>The %1 record on line %2 is out of order.</source>
        <translation>El registro %1 de la línea %2 está fuera de orden.</translation>
    </message>
    <message>
        <source>The %1 file has no closing record with its totals. It may be cut short.</source>
        <translation>El archivo %1 no tiene registro final con sus totales. Puede estar truncado.</translation>
    </message>
    <message>
        <source>Balances the payments</source>
        <translation>Compensa los pagos</translation>
    </message>
    <message>
        <source>The file is a Canadian CPA-005, which is not read. Export the payments as CSV, XLSX or pain.001.</source>
        <translation>El archivo es un CPA-005 canadiense, que no se lee. Exporte los pagos como CSV, XLSX o pain.001.</translation>
    </message>
    <message>
        <source>The file is a SWIFT %1 transfer order, which is not read. Export the payments as pain.001.</source>
        <translation>El archivo es una orden de transferencia SWIFT %1, que no se lee. Exporte los pagos como pain.001.</translation>
    </message>
    <message>
        <source>The file is a DATEV export (EXTF) of ledger postings or accounts, in which an invoice and its payment look alike. Export the list of incoming invoices, or the payments as pain.001.</source>
        <translation>El archivo es una exportación de DATEV (EXTF) de asientos o cuentas, en la que una factura y su pago parecen iguales. Exporte la lista de facturas recibidas, o los pagos como pain.001.</translation>
    </message>
    <message>
        <source>The file is a web archive (MHTML). Open it, and save it as XLSX or CSV.</source>
        <translation>El archivo es un archivo web (MHTML). Ábralo y guárdelo como XLSX o CSV.</translation>
    </message>
    <message>
        <source>The total on line %1 is not the sum of its account&apos;s amounts.</source>
        <translation>El total de la línea %1 no es la suma de los importes de su cuenta.</translation>
    </message>
    <message>
        <source>Deleted, or a test</source>
        <translation>Eliminado, o una prueba</translation>
    </message>
    <message>
        <source>Some entries name no payee, so their text stands for it.</source>
        <translation>Algunos apuntes no nombran a ningún beneficiario, así que su texto ocupa ese lugar.</translation>
    </message>
    <message>
        <source>A statement has no closing balance. The file may be cut short.</source>
        <translation>Un extracto no tiene saldo final. El archivo puede estar truncado.</translation>
    </message>
    <message>
        <source>The OFX file has no closing tag. It may be cut short.</source>
        <translation>El archivo OFX no tiene etiqueta de cierre. Puede estar truncado.</translation>
    </message>
    <message>
        <source>The %2 may be in %1, which seems to tell money in from money out.</source>
        <translation>El campo «%2» puede estar en %1, que parece distinguir las entradas de las salidas.</translation>
    </message>
    <message>
        <source>It is not clear whether %1 holds the payee&apos;s %2 or the payer&apos;s own.</source>
        <translation>No está claro si %1 da el campo «%2» del beneficiario o el del propio pagador.</translation>
    </message>
    <message>
        <source>The %2 may be in %1.</source>
        <translation>El campo «%2» puede estar en %1.</translation>
    </message>
    <message>
        <source>No column has the %1</source>
        <translation>Ninguna columna contiene el campo «%1»</translation>
    </message>
    <message>
        <source>The amounts have no sign, but the balance shows that some went out and some came in. Export the statement with signs, or with a column for each.</source>
        <translation>Los importes no tienen signo, pero el saldo muestra que unos salieron y otros entraron. Exporte el extracto con signos, o con una columna para cada sentido.</translation>
    </message>
    <message>
        <source>A further line of the bill above</source>
        <translation>Otra línea de la factura anterior</translation>
    </message>
    <message>
        <source>Rows with a status that is not understood count as paid: %1.</source>
        <translation>Las filas con un estado que no se entiende cuentan como pagadas: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Money out is in %1.</source>
        <translation>Las salidas están en %1.</translation>
    </message>
    <message>
        <source>Money out is where %1 is negative.</source>
        <translation>El dinero sale donde %1 es negativo.</translation>
    </message>
    <message>
        <source>Money out is where %1 is positive.</source>
        <translation>El dinero sale donde %1 es positivo.</translation>
    </message>
    <message>
        <source>%1 says that all of the money came in.</source>
        <translation>Según %1, todo el dinero entró.</translation>
    </message>
    <message>
        <source>Money out is where %1 is %2.</source>
        <translation>El dinero sale donde %1 es %2.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Read: %1.</source>
        <translation>Leído: %1.</translation>
    </message>
    <message>
        <source>What was not paid, or is a credit note, shows in %1.</source>
        <translation>Lo que no se pagó, o es un abono, se ve en %1.</translation>
    </message>
    <message>
        <source>Ignored: %1.</source>
        <translation>Ignorado: %1.</translation>
    </message>
    <message>
        <source>The file is a web page with no table in it. Open it, and save it as XLSX or CSV.</source>
        <translation>El archivo es una página web sin tabla. Ábralo y guárdelo como XLSX o CSV.</translation>
    </message>
    <message>
        <source>The workbook cannot be zipped.</source>
        <translation>No se puede comprimir el libro de cálculo.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>The bank would refuse it</source>
        <translation>El banco lo rechazaría</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>sentido</translation>
    </message>
    <message>
        <source>Too few earlier payments under this name were known.</source>
        <translation>Se conocían muy pocos pagos anteriores con este nombre.</translation>
    </message>
    <message>
        <source>No earlier payment under this name was known.</source>
        <translation>No se conocía ningún pago anterior con este nombre.</translation>
    </message>
    <message>
        <source>Nothing said where the payee or its bank is.</source>
        <translation>Nada indicaba dónde está el beneficiario o su banco.</translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until the file is corrected, since the bank would refuse it: %Ln payment(s), %1.</source>
        <translation>
            <numerusform>Aprobado, pero se queda hasta que se corrija el archivo, pues el banco lo rechazaría: %Ln pago, %1.</numerusform>
            <numerusform>Aprobados, pero se quedan hasta que se corrija el archivo, pues el banco los rechazaría: %Ln pagos, %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approved, but staying behind until its vendor is paid as much: %Ln credit(s), %1.</source>
        <translation>
            <numerusform>Aprobado, pero se queda hasta que se pague otro tanto a su proveedor: %Ln abono, %1.</numerusform>
            <numerusform>Aprobados, pero se quedan hasta que se pague otro tanto a su proveedor: %Ln abonos, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Four eyes are on, so someone other than %1, who sent the payments on their way, must close this alarm.</source>
        <translation>Rige el doble control, así que esta alarma debe cerrarla alguien distinto de %1, que envió los pagos.</translation>
    </message>
    <message>
        <source>The document calls itself “%1”, and is no invoice.</source>
        <translation>El documento se titula «%1», y no es una factura.</translation>
    </message>
    <message>
        <source>No invoice number and no total were found in the document.</source>
        <translation>No se encontró número de factura ni total en el documento.</translation>
    </message>
    <message>
        <source>The PDF is locked with a password.</source>
        <translation>El PDF está protegido con contraseña.</translation>
    </message>
    <message>
        <source>The document is a scan, and Tesseract’s English and German data are not installed.</source>
        <translation>El documento está escaneado, y no están instalados los datos de inglés y alemán de Tesseract.</translation>
    </message>
    <message>
        <source>The document is damaged.</source>
        <translation>El documento está dañado.</translation>
    </message>
    <message>
        <source>PDFs and pictures need the program countersign-reader, which is not installed. Invoices in XML can be read without it.</source>
        <translation>Los PDF y las imágenes necesitan el programa countersign-reader, que no está instalado. Las facturas XML se leen sin él.</translation>
    </message>
    <message>
        <source>The document is damaged, or takes too much memory to open.</source>
        <translation>El documento está dañado, o necesita demasiada memoria.</translation>
    </message>
    <message>
        <source>The document takes too long to open.</source>
        <translation>El documento tarda demasiado en abrirse.</translation>
    </message>
    <message>
        <source>The file is neither XML, nor a PDF, nor a picture.</source>
        <translation>El archivo no es XML, ni un PDF, ni una imagen.</translation>
    </message>
    <message>
        <source>The XML is no invoice in UBL, CII or FatturaPA.</source>
        <translation>El XML no es una factura UBL, CII ni FatturaPA.</translation>
    </message>
    <message>
        <source>A file may have at most %L1 invoices.</source>
        <translation>Un archivo puede tener como máximo %L1 facturas.</translation>
    </message>
    <message>
        <source>The invoice lacks its number, its currency or an exact sum.</source>
        <translation>A la factura le falta el número, la moneda o un importe exacto.</translation>
    </message>
    <message>
        <source>The file has a DOCTYPE, which no payment file or invoice has. It may be a web page.</source>
        <translation>El archivo tiene un DOCTYPE, que no tiene ningún archivo de pagos ni factura. Puede ser una página web.</translation>
    </message>
    <message>
        <source>This file names no execution date that a release could change. Only pain.001, NACHA, Bacs and ABA files do. Set the date where you upload it.</source>
        <translation>Este archivo no tiene una fecha de ejecución que una liberación pueda cambiar. Solo la tienen pain.001, NACHA, Bacs y ABA. Fije la fecha al subirlo.</translation>
    </message>
    <message>
        <source>Paid to another account</source>
        <translation>Pagado en otra cuenta</translation>
    </message>
    <message>
        <source>Another amount was paid</source>
        <translation>Se pagó otro importe</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Pagado dos veces</translation>
    </message>
    <message>
        <source>Never reviewed</source>
        <translation>Nunca revisado</translation>
    </message>
    <message>
        <source>Not booked</source>
        <translation>No contabilizado</translation>
    </message>
    <message>
        <source>Entry to match</source>
        <translation>Apunte por asignar</translation>
    </message>
    <message>
        <source>Return to match</source>
        <translation>Devolución por asignar</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Aún sin respuesta</translation>
    </message>
    <message>
        <source>Pending at the bank</source>
        <translation>Pendiente en el banco</translation>
    </message>
    <message>
        <source>Accepted by the bank</source>
        <translation>Aceptado por el banco</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>Contabilizado</translation>
    </message>
    <message>
        <source>Booked in one sum</source>
        <translation>Contabilizado en bloque</translation>
    </message>
    <message>
        <source>Rejected by the bank</source>
        <translation>Rechazado por el banco</translation>
    </message>
    <message>
        <source>Rejected, yet paid</source>
        <translation>Rechazado, pero pagado</translation>
    </message>
    <message>
        <source>Differs from its invoice</source>
        <translation>Difiere de su factura</translation>
    </message>
    <message>
        <source>No invoice</source>
        <translation>Sin factura</translation>
    </message>
    <message>
        <source>Read from its XML</source>
        <translation>Leída de su XML</translation>
    </message>
    <message>
        <source>Read from its QR code</source>
        <translation>Leída de su código QR</translation>
    </message>
    <message>
        <source>Read from its text</source>
        <translation>Leída de su texto</translation>
    </message>
    <message>
        <source>Read from a scan</source>
        <translation>Leída de un escaneo</translation>
    </message>
    <message>
        <source>Require an invoice from</source>
        <translation>Exigir factura desde</translation>
    </message>
    <message>
        <source>Being recovered</source>
        <translation>En recuperación</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>invoice %1</source>
        <translation>factura %1</translation>
    </message>
    <message>
        <source>to the account %1</source>
        <translation>en la cuenta %1</translation>
    </message>
    <message>
        <source>our reference %1</source>
        <translation>nuestra referencia %1</translation>
    </message>
    <message>
        <source>Dear Sir or Madam,</source>
        <translation>Estimados señores:</translation>
    </message>
    <message>
        <source>Our records show that we paid you twice for the same invoice:</source>
        <translation>Según nuestros registros, les hemos pagado dos veces la misma factura:</translation>
    </message>
    <message>
        <source>Thank you for returning %1.</source>
        <translation>Gracias por devolver %1.</translation>
    </message>
    <message>
        <source>Please refund %1 to the account that it came from, or send us a credit note for it. If your records show two separate debts, please send us both invoices.</source>
        <translation>Les rogamos que devuelvan %1 a la cuenta de origen, o que nos envíen un abono. Si sus registros muestran dos deudas distintas, envíennos ambas facturas.</translation>
    </message>
    <message>
        <source>Yours faithfully,</source>
        <translation>Atentamente,</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Adjuntado: %1</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>Alarma %1: %2</translation>
    </message>
    <message>
        <source>Alarm %1 was closed: %2</source>
        <translation>Se cerró la alarma %1: %2</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>Recuperado %1</translation>
    </message>
    <message>
        <source>%1 is an order to the bank (%2), and does not say what the bank did.</source>
        <translation>%1 es una orden al banco (%2), y no dice qué hizo el banco.</translation>
    </message>
    <message>
        <source>it is no folder, and cannot be made one</source>
        <translation>no es una carpeta, y no se puede crear</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>No existe el archivo o la carpeta %1.</translation>
    </message>
    <message>
        <source>At most %L1 documents can be imported at once.</source>
        <translation>Se pueden importar como máximo %L1 documentos a la vez.</translation>
    </message>
    <message>
        <source>Reading document %L1 of %L2</source>
        <translation>Leyendo el documento %L1 de %L2</translation>
    </message>
    <message>
        <source>Outstanding</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Payment held</source>
        <translation>Pago retenido</translation>
    </message>
    <message>
        <source>Partly paid</source>
        <translation>Pagada en parte</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Liquidada</translation>
    </message>
    <message>
        <source>No invoice was loaded for it.</source>
        <translation>No había ninguna factura cargada para él.</translation>
    </message>
    <message>
        <source>The policy required no invoice.</source>
        <translation>La política no exigía factura.</translation>
    </message>
    <message>
        <source>The execution date must lie between today and a year from now.</source>
        <translation>La fecha de ejecución debe estar entre hoy y dentro de un año.</translation>
    </message>
    <message>
        <source>There is no alarm %1.</source>
        <translation>No existe la alarma %1.</translation>
    </message>
    <message>
        <source>Alarm %1 was closed already, by %2.</source>
        <translation>La alarma %1 ya la cerró %2.</translation>
    </message>
    <message>
        <source>Payment %1 is none of those that alarm %2 may be about.</source>
        <translation>El pago %1 no es de los que puede tratar la alarma %2.</translation>
    </message>
    <message>
        <source>The bank has accounted for payment %1 meanwhile, or its batch was replaced.</source>
        <translation>El banco ya ha dado cuenta del pago %1, o su lote fue sustituido.</translation>
    </message>
    <message>
        <source>Payment %1 was not approved for the account that was paid. Close the alarm with what you have found out.</source>
        <translation>El pago %1 no se aprobó para la cuenta en la que se pagó. Cierre la alarma con lo que haya averiguado.</translation>
    </message>
    <message>
        <source>These payments do not add up to %1.</source>
        <translation>Estos pagos no suman %1.</translation>
    </message>
    <message>
        <source>Direct debits and card payments, which no run orders and which raise no alarm: %1.</source>
        <translation>Domiciliaciones y pagos con tarjeta, que ningún lote ordena y que no dan alarma: %1.</translation>
    </message>
    <message>
        <source>The bank turned down a second copy. The first may well be paid, so those payments are not free to be paid again.</source>
        <translation>El banco rechazó una segunda copia. La primera bien puede estar pagada, así que esos pagos no pueden repetirse.</translation>
    </message>
    <message>
        <source>%1: %2. Confirm that with the vendor before you use it.</source>
        <translation>%1: %2. Confírmelo con el proveedor antes de usarlo.</translation>
    </message>
    <message>
        <source>Another report has rejected payment %1, and this one accepts it. Ask the bank before you pay it again.</source>
        <translation>Otro informe rechazó el pago %1, y este lo acepta. Pregunte al banco antes de volver a pagarlo.</translation>
    </message>
    <message>
        <source>Answers that fit no payment that was released here, and so change nothing: %1.</source>
        <translation>Respuestas que no corresponden a ningún pago liberado aquí, y que no cambian nada: %1.</translation>
    </message>
    <message>
        <source>Payment %1 is not known to have been paid twice. The scan of history lists the payments that were.</source>
        <translation>No consta que el pago %1 se hiciera dos veces. El análisis del historial enumera los que sí.</translation>
    </message>
    <message>
        <source>Payment %1 is no credit or refund with %2 left in it.</source>
        <translation>El pago %1 no es un abono ni un reembolso en el que queden %2.</translation>
    </message>
    <message>
        <source>“%1” is not an amount above zero in %2.</source>
        <translation>«%1» no es un importe mayor que cero en %2.</translation>
    </message>
    <message>
        <source>At most %1 is left to recover.</source>
        <translation>Quedan como máximo %1 por recuperar.</translation>
    </message>
    <message>
        <source>The case of payment %1 is open already.</source>
        <translation>El caso del pago %1 ya está abierto.</translation>
    </message>
    <message>
        <source>The case of payment %1 is closed. To change it, open it again.</source>
        <translation>El caso del pago %1 está cerrado. Para cambiarlo, ábralo de nuevo.</translation>
    </message>
    <message>
        <source>The file is a bank&apos;s answer (%1). It has statuses, and no payments. Reconcile it (bank import).</source>
        <translation>El archivo es una respuesta del banco (%1). Tiene estados, no pagos. Concílielo (bank import).</translation>
    </message>
    <message>
        <source>The table looks like a statement, and not like a run.</source>
        <translation>La tabla parece un extracto, no un lote.</translation>
    </message>
    <message>
        <source>The file is no table of payments and no bank file.</source>
        <translation>El archivo no es una tabla de pagos ni un archivo bancario.</translation>
    </message>
    <message>
        <source>It shares most lines with batch %1, and may be meant to replace it.</source>
        <translation>Comparte la mayoría de las líneas con el lote %1, y quizá deba sustituirlo.</translation>
    </message>
    <message>
        <source>%1 is no folder that can be read.</source>
        <translation>%1 no es una carpeta que se pueda leer.</translation>
    </message>
    <message>
        <source>Payment data goes to %1: each payment with its whole row of the file, its findings, status and reason; lines of free text that could not be read; the vendor’s other payments, and officers’ notes and reasons; the invoices of those payments, and the text of an invoice that code could not wholly read; the company’s spending rules and the policy’s limits; and what the model looks up in the ledger and the register. Bank accounts and card numbers are masked to their last four characters.</source>
        <translation>Los datos de pago van a %1: cada pago con toda su fila del archivo, sus hallazgos, estado y motivo; las líneas de texto libre que no se pudieron leer; los demás pagos del proveedor, y las notas y motivos de los responsables; las facturas de esos pagos, y el texto de una factura que el código no pudo leer del todo; las normas de gasto de la empresa y los límites de la política; y lo que el modelo consulte en el libro y el registro. Las cuentas bancarias y los números de tarjeta se ocultan salvo sus cuatro últimos caracteres.</translation>
    </message>
    <message>
        <source>Ring your bank now, and ask it to recall the transfer. Then find out who could change the file after its release.</source>
        <translation>Llame ahora a su banco y pida la retrocesión de la transferencia. Luego averigüe quién pudo cambiar el archivo tras liberarlo.</translation>
    </message>
    <message>
        <source>Compare the release file with what the bank received, and ask the bank to recall what was too much.</source>
        <translation>Compare el archivo liberado con lo que recibió el banco, y pida la retrocesión del exceso.</translation>
    </message>
    <message>
        <source>Find out whether the file was sent twice, and ask the vendor for the money.</source>
        <translation>Averigüe si el archivo se envió dos veces, y reclame el dinero al proveedor.</translation>
    </message>
    <message>
        <source>Find out who ordered it at the bank. If nobody knows of it, have it recalled now.</source>
        <translation>Averigüe quién lo ordenó en el banco. Si nadie lo sabe, pida ya su retrocesión.</translation>
    </message>
    <message>
        <source>Check that the file reached the bank, and that no statement is missing here. The alarm closes by itself once one shows the payment.</source>
        <translation>Compruebe que el archivo llegó al banco y que aquí no falta ningún extracto. La alarma se cierra sola cuando uno muestre el pago.</translation>
    </message>
    <message>
        <source>Choose the payment that it is. If it is none of them, close this with what you have found out.</source>
        <translation>Elija el pago que es. Si no es ninguno, cierre esto con lo que haya averiguado.</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Asignar a %1</translation>
    </message>
    <message>
        <source>It will count as returned, so paying it again will be no duplicate.</source>
        <translation>Contará como devuelto, así que volver a pagarlo no será un duplicado.</translation>
    </message>
    <message>
        <source>It will count as booked.</source>
        <translation>Contará como contabilizado.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Alarm %1 is closed.</source>
        <translation>La alarma %1 está cerrada.</translation>
    </message>
    <message>
        <source>Close alarm %1</source>
        <translation>Cerrar la alarma %1</translation>
    </message>
    <message>
        <source>Close the alarm</source>
        <translation>Cerrar la alarma</translation>
    </message>
    <message>
        <source>Payments that it may be</source>
        <translation>Pagos que puede ser</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Asignar…</translation>
    </message>
    <message>
        <source>Closed by %1 on %2: %3</source>
        <translation>Cerrada por %1 el %2: %3</translation>
    </message>
    <message>
        <source>What the bank did</source>
        <translation>Lo que hizo el banco</translation>
    </message>
    <message>
        <source>What was reviewed</source>
        <translation>Lo que se revisó</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Ver el pago</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>Close the alarm…</source>
        <translation>Cerrar la alarma…</translation>
    </message>
    <message>
        <source>A case follows this duplicate until the money is back. It comes with a letter to the vendor.</source>
        <translation>Un caso sigue este duplicado hasta que vuelva el dinero. Incluye una carta al proveedor.</translation>
    </message>
    <message>
        <source>The case is closed, and nothing more counts as recoverable.</source>
        <translation>El caso se cierra, y nada más cuenta como recuperable.</translation>
    </message>
    <message>
        <source>Open a case</source>
        <translation>Abrir un caso</translation>
    </message>
    <message>
        <source>Dismiss the case</source>
        <translation>Descartar el caso</translation>
    </message>
    <message>
        <source>What came back from %1?</source>
        <translation>¿Qué devolvió %1?</translation>
    </message>
    <message>
        <source>It is not in the ledger</source>
        <translation>No está en el libro</translation>
    </message>
    <message>
        <source>Amount in %1</source>
        <translation>Importe en %1</translation>
    </message>
    <message>
        <source>Credit or refund</source>
        <translation>Abono o reembolso</translation>
    </message>
    <message>
        <source>Close the case</source>
        <translation>Cerrar el caso</translation>
    </message>
    <message>
        <source>Letter to %1</source>
        <translation>Carta a %1</translation>
    </message>
    <message>
        <source>The letter</source>
        <translation>La carta</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>Adjuntar un archivo</translation>
    </message>
    <message>
        <source>Attaching the file</source>
        <translation>Adjuntando el archivo</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Este pago</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Credit note</source>
        <translation>Abono</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Factura</translation>
    </message>
    <message>
        <source>As in the payment</source>
        <translation>Como en el pago</translation>
    </message>
    <message>
        <source>Not as in the payment</source>
        <translation>Distinto del pago</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>No es seguro</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total with tax</source>
        <translation>Total con impuestos</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>A pagar</translation>
    </message>
    <message>
        <source>%1 (proposed by the model)</source>
        <translation>%1 (propuesto por el modelo)</translation>
    </message>
    <message>
        <source>Seller</source>
        <translation>Vendedor</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>A pagar</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Beneficiario</translation>
    </message>
    <message>
        <source>The seller collects it by direct debit or from a card.</source>
        <translation>El vendedor la cobra por domiciliación o con tarjeta.</translation>
    </message>
    <message>
        <source>It disagrees with itself: %1.</source>
        <translation>Se contradice: %1.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Another document has this invoice too. They are one debt, and the other’s sum counts.</source>
        <translation>Otro documento también tiene esta factura. Son una sola deuda, y cuenta el importe del otro.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>del %1 al %2</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>Execution date: %1</source>
        <translation>Fecha de ejecución: %1</translation>
    </message>
    <message>
        <source>Before you sign at the bank, compare the count, the sum and these with what its portal shows.</source>
        <translation>Antes de firmar en el banco, compare el recuento, la suma y estos datos con lo que muestra su portal.</translation>
    </message>
    <message>
        <source>Release %1 is ready for the bank</source>
        <translation>La liberación %1 está lista para el banco</translation>
    </message>
    <message>
        <source>Dated %1.</source>
        <translation>Con fecha %1.</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Fecha de ejecución</translation>
    </message>
    <message>
        <source>The file’s own date, %1, has passed. Leave the field empty to keep it.</source>
        <translation>La fecha del archivo, %1, ya pasó. Deje el campo vacío para conservarla.</translation>
    </message>
    <message>
        <source>Leave the field empty to keep the file’s own date, %1.</source>
        <translation>Deje el campo vacío para conservar la fecha del archivo, %1.</translation>
    </message>
    <message>
        <source>“%1” is no date.</source>
        <translation>«%1» no es una fecha.</translation>
    </message>
    <message>
        <source>Bank, Vendors, Invoices</source>
        <translation>Banco, Proveedores, Facturas</translation>
    </message>
    <message>
        <source>History, Overview, Ask the ledger</source>
        <translation>Historial, Panorama, Consultar el libro</translation>
    </message>
    <message>
        <source>Import from the bank</source>
        <translation>Importar del banco</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Facturas</translation>
    </message>
    <message>
        <source>Four eyes are on, so a colleague must retire a key that you have lost.</source>
        <translation>Rige el doble control, así que un compañero debe retirar la clave que usted ha perdido.</translation>
    </message>
    <message>
        <source>%1 is no member of this workspace, and can only read it. An admin can add them: %2.</source>
        <translation>%1 no es miembro de este espacio de trabajo y solo puede leerlo. Un administrador puede añadirlo: %2.</translation>
    </message>
    <message>
        <source>%1 was a member until %2, and can now only read.</source>
        <translation>%1 fue miembro hasta el %2 y ahora solo puede leer.</translation>
    </message>
    <message>
        <source>%1 may approve up to %2, so %3 needs someone with a higher limit.</source>
        <translation>%1 puede aprobar hasta %2, así que %3 necesita a alguien con un límite mayor.</translation>
    </message>
    <message>
        <source>A team needs an admin without an end date. Add another one first.</source>
        <translation>Un equipo necesita un administrador sin fecha de fin. Añada antes otro.</translation>
    </message>
    <message>
        <source>Four eyes need two members who may write. Add an approver first.</source>
        <translation>El doble control necesita dos miembros que puedan escribir. Añada antes un aprobador.</translation>
    </message>
    <message>
        <source>It is not in the keychain, and %1 names no file.</source>
        <translation>No está en el llavero, y %1 no nombra ningún archivo.</translation>
    </message>
    <message>
        <source>%1 holds another key.</source>
        <translation>%1 contiene otra clave.</translation>
    </message>
    <message>
        <source>This needs your signing key %1. %2 If the key is lost, have it retired.</source>
        <translation>Esto requiere su clave de firma %1. %2 Si se ha perdido, haga que la retiren.</translation>
    </message>
    <message>
        <source>%1 is not a signing key that Countersign made.</source>
        <translation>%1 no es una clave de firma creada por Countersign.</translation>
    </message>
    <message>
        <source>%1 exists, and a key replaces no file.</source>
        <translation>%1 ya existe, y una clave no sustituye ningún archivo.</translation>
    </message>
    <message>
        <source>Your signing key was retired as lost. Make a new one before you go on.</source>
        <translation>Su clave de firma se retiró como perdida. Cree otra antes de seguir.</translation>
    </message>
    <message>
        <source>No reviewed payment names the company that pays.</source>
        <translation>Ningún pago revisado nombra la empresa que paga.</translation>
    </message>
    <message>
        <source>No reviewed payment is of the company “%1”. Choose one of: %2.</source>
        <translation>Ningún pago revisado es de la empresa «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>At event %1, %2 retired the key %3 of %4 as lost. Ask its holder whether that is true.</source>
        <translation>En el evento %1, %2 retiró como perdida la clave %3 de %4. Pregunte a su titular si es cierto.</translation>
    </message>
    <message>
        <source>The server has no role for these members: %1. Its administrator must create one of the same name for each.</source>
        <translation>El servidor no tiene rol para estos miembros: %1. Su administrador debe crear uno del mismo nombre para cada uno.</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>Auditor</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>Preparador</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Aprobador</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>An auditor reads everything, and changes nothing.</source>
        <translation>Un auditor lo lee todo y no cambia nada.</translation>
    </message>
    <message>
        <source>A preparer brings files in and works on cases, but decides and releases nothing.</source>
        <translation>Un preparador trae archivos y trabaja en casos, pero no decide ni libera nada.</translation>
    </message>
    <message>
        <source>An approver also decides payments, releases them, and closes alarms.</source>
        <translation>Un aprobador además decide pagos, los libera y cierra alarmas.</translation>
    </message>
    <message>
        <source>An admin approves any amount, and also changes the policy and the members.</source>
        <translation>Un administrador aprueba cualquier importe y además cambia la política y los miembros.</translation>
    </message>
    <message>
        <source>SHA256SUMS lists every other file of this pack. In its folder, this command shows that none has changed:</source>
        <translation>SHA256SUMS enumera todos los demás archivos de este expediente. En su carpeta, este comando muestra que ninguno ha cambiado:</translation>
    </message>
    <message>
        <source>The list is not signed, because %1 has no key. It shows damage, but anyone could make it anew.</source>
        <translation>La lista no está firmada, porque %1 no tiene clave. Revela daños, pero cualquiera podría rehacerla.</translation>
    </message>
    <message>
        <source>%1 has signed that list with the key %2. Get the file allowed_signers from the company apart from this pack, since a forger would bring their own. OpenSSH then checks the signature:</source>
        <translation>%1 ha firmado esa lista con la clave %2. Pida a la empresa el archivo allowed_signers aparte de este expediente, pues un falsificador traería el suyo. OpenSSH comprueba entonces la firma:</translation>
    </message>
    <message>
        <source>NAME is the signer’s name as allowed_signers spells it. On Windows, use cmd and not PowerShell.</source>
        <translation>NAME es el nombre del firmante tal como figura en allowed_signers. En Windows, use cmd y no PowerShell.</translation>
    </message>
    <message>
        <source>Each figure on the first page is in tables/summary.csv, with the rows that add up to it. The workbook has the same tables.</source>
        <translation>Cada cifra de la primera página está en tables/summary.csv, con las filas que la suman. El libro de cálculo tiene las mismas tablas.</translation>
    </message>
    <message>
        <source>The sample is the payments with the lowest SHA-256 of the text “%1:ID”, where ID is a payment’s number. Choose the seed yourself, so that nobody can pick the payments.</source>
        <translation>La muestra son los pagos con el menor SHA-256 del texto «%1:ID», donde ID es el número del pago. Elija usted la semilla, para que nadie pueda escoger los pagos.</translation>
    </message>
    <message>
        <source>The whole record was verified up to event %1, whose hash is %2. “countersign-cli verify” does so again on a backup.</source>
        <translation>Se verificó todo el registro hasta el evento %1, cuyo hash es %2. «countersign-cli verify» lo repite sobre una copia de seguridad.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>No officer has written a note.</source>
        <translation>Ningún responsable ha escrito una nota.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. All are in %3.</source>
        <translation>Estas son las primeras %1 de %2 filas. Todas están en %3.</translation>
    </message>
    <message>
        <source>Above %1, whoever brought a payment could not approve it.</source>
        <translation>Por encima de %1, quien traía un pago no podía aprobarlo.</translation>
    </message>
    <message>
        <source>Only the payments of %1.</source>
        <translation>Solo los pagos de %1.</translation>
    </message>
    <message>
        <source>It covers the outgoing payments with these dates, as they stood on %1, when %2 made it.</source>
        <translation>Abarca los pagos salientes con estas fechas, tal como estaban el %1, cuando %2 lo creó.</translation>
    </message>
    <message>
        <source>The record verifies, but with remarks. They are on the last page.</source>
        <translation>El registro se verifica, pero con observaciones. Están en la última página.</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Qué encontró la revisión</translation>
    </message>
    <message>
        <source>Where the money is</source>
        <translation>Dónde está el dinero</translation>
    </message>
    <message>
        <source>What else to look at</source>
        <translation>Qué más mirar</translation>
    </message>
    <message>
        <source>Audit pack: %1 to %2</source>
        <translation>Expediente de auditoría: del %1 al %2</translation>
    </message>
    <message>
        <source>How to verify this pack</source>
        <translation>Cómo verificar este expediente</translation>
    </message>
    <message>
        <source>There is no kind of event “%1”. Choose one of: %2.</source>
        <translation>No existe el tipo de evento «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>No longer assigned to anyone</source>
        <translation>Ya no está asignado a nadie</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>Asignado a %1</translation>
    </message>
    <message>
        <source>Waiting until %1: %2</source>
        <translation>En espera hasta el %1: %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>En espera: %1</translation>
    </message>
    <message>
        <source>Taken up again</source>
        <translation>Retomado</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Eventos %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>Release %1: %Ln payment(s)</source>
        <translation>
            <numerusform>Liberación %1: %Ln pago</numerusform>
            <numerusform>Liberación %1: %Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Propuesta %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Evento %1</translation>
    </message>
    <message>
        <source>Exception %1</source>
        <translation>Excepción %1</translation>
    </message>
    <message>
        <source>Alarm %1</source>
        <translation>Alarma %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importación %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>Liberación %1</translation>
    </message>
    <message>
        <source>Line read by the model</source>
        <translation>Línea leída por el modelo</translation>
    </message>
    <message>
        <source>Verdict of the checks</source>
        <translation>Dictamen de los controles</translation>
    </message>
    <message>
        <source>Advice of the model</source>
        <translation>Consejo del modelo</translation>
    </message>
    <message>
        <source>Overruling</source>
        <translation>Anulación del dictamen</translation>
    </message>
    <message>
        <source>Shown as paid</source>
        <translation>Consta como pagado</translation>
    </message>
    <message>
        <source>Payment released</source>
        <translation>Pago liberado</translation>
    </message>
    <message>
        <source>Payment returned</source>
        <translation>Pago devuelto</translation>
    </message>
    <message>
        <source>Answer of the bank</source>
        <translation>Respuesta del banco</translation>
    </message>
    <message>
        <source>Name checked by the bank</source>
        <translation>Nombre comprobado por el banco</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>File attached</source>
        <translation>Archivo adjuntado</translation>
    </message>
    <message>
        <source>Case assigned</source>
        <translation>Caso asignado</translation>
    </message>
    <message>
        <source>Case set to wait</source>
        <translation>Caso puesto en espera</translation>
    </message>
    <message>
        <source>Case taken up again</source>
        <translation>Caso retomado</translation>
    </message>
    <message>
        <source>Run reviewed</source>
        <translation>Lote revisado</translation>
    </message>
    <message>
        <source>Run checked again</source>
        <translation>Lote controlado de nuevo</translation>
    </message>
    <message>
        <source>Run withdrawn or replaced</source>
        <translation>Lote retirado o sustituido</translation>
    </message>
    <message>
        <source>Rules accepted without the model</source>
        <translation>Reglas aceptadas sin el modelo</translation>
    </message>
    <message>
        <source>Exchange with a model</source>
        <translation>Intercambio con un modelo</translation>
    </message>
    <message>
        <source>Lines explained by the model</source>
        <translation>Líneas explicadas por el modelo</translation>
    </message>
    <message>
        <source>Log drafted</source>
        <translation>Informe redactado</translation>
    </message>
    <message>
        <source>Release written</source>
        <translation>Liberación escrita</translation>
    </message>
    <message>
        <source>Release written again</source>
        <translation>Liberación escrita de nuevo</translation>
    </message>
    <message>
        <source>History imported</source>
        <translation>Historial importado</translation>
    </message>
    <message>
        <source>History restored</source>
        <translation>Historial restablecido</translation>
    </message>
    <message>
        <source>Import trusted</source>
        <translation>Importación reconocida</translation>
    </message>
    <message>
        <source>Import undone</source>
        <translation>Importación deshecha</translation>
    </message>
    <message>
        <source>Reading of a file remembered</source>
        <translation>Lectura de un archivo recordada</translation>
    </message>
    <message>
        <source>Policy changed</source>
        <translation>Política cambiada</translation>
    </message>
    <message>
        <source>Policy proposed</source>
        <translation>Política propuesta</translation>
    </message>
    <message>
        <source>Proposal made</source>
        <translation>Propuesta hecha</translation>
    </message>
    <message>
        <source>Proposal accepted</source>
        <translation>Propuesta aceptada</translation>
    </message>
    <message>
        <source>Proposal refused</source>
        <translation>Propuesta rechazada</translation>
    </message>
    <message>
        <source>Breach acknowledged</source>
        <translation>Infracción reconocida</translation>
    </message>
    <message>
        <source>Exception made</source>
        <translation>Excepción concedida</translation>
    </message>
    <message>
        <source>Exception revoked</source>
        <translation>Excepción revocada</translation>
    </message>
    <message>
        <source>Sanctions list imported</source>
        <translation>Lista de sanciones importada</translation>
    </message>
    <message>
        <source>Sanctions list removed</source>
        <translation>Lista de sanciones eliminada</translation>
    </message>
    <message>
        <source>Sanctions match cleared</source>
        <translation>Coincidencia de sanciones descartada</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Copia de seguridad restaurada</translation>
    </message>
    <message>
        <source>Briefing written</source>
        <translation>Resumen redactado</translation>
    </message>
    <message>
        <source>Bank’s file reconciled</source>
        <translation>Archivo del banco conciliado</translation>
    </message>
    <message>
        <source>Returns freed</source>
        <translation>Devoluciones de nuevo pagables</translation>
    </message>
    <message>
        <source>Alarm raised</source>
        <translation>Alarma disparada</translation>
    </message>
    <message>
        <source>Alarm closed</source>
        <translation>Alarma cerrada</translation>
    </message>
    <message>
        <source>Step in a recovery</source>
        <translation>Paso de una recuperación</translation>
    </message>
    <message>
        <source>Invoice imported</source>
        <translation>Factura importada</translation>
    </message>
    <message>
        <source>Document unreadable</source>
        <translation>Documento ilegible</translation>
    </message>
    <message>
        <source>Scan read</source>
        <translation>Escaneo leído</translation>
    </message>
    <message>
        <source>Invoice values proposed</source>
        <translation>Valores de factura propuestos</translation>
    </message>
    <message>
        <source>Vendor master imported</source>
        <translation>Maestro de proveedores importado</translation>
    </message>
    <message>
        <source>Staff accounts imported</source>
        <translation>Cuentas del personal importadas</translation>
    </message>
    <message>
        <source>Vendors merged</source>
        <translation>Proveedores fusionados</translation>
    </message>
    <message>
        <source>Block set</source>
        <translation>Bloqueo impuesto</translation>
    </message>
    <message>
        <source>Block lifted</source>
        <translation>Bloqueo levantado</translation>
    </message>
    <message>
        <source>Call-back recorded</source>
        <translation>Llamada registrada</translation>
    </message>
    <message>
        <source>Member added or changed</source>
        <translation>Miembro añadido o cambiado</translation>
    </message>
    <message>
        <source>Member removed</source>
        <translation>Miembro eliminado</translation>
    </message>
    <message>
        <source>Key enrolled</source>
        <translation>Clave inscrita</translation>
    </message>
    <message>
        <source>Key retired</source>
        <translation>Clave retirada</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>%1 is in the way of the signature.</source>
        <translation>%1 ocupa el lugar de la firma.</translation>
    </message>
    <message>
        <source>Changes to vendors</source>
        <translation>Cambios en proveedores</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Call-back</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Call-backs</source>
        <translation>Llamadas de comprobación</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Spoke to</source>
        <translation>Habló con</translation>
    </message>
    <message>
        <source>The policy and its changes</source>
        <translation>La política y sus cambios</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Changes of the policy</source>
        <translation>Cambios de la política</translation>
    </message>
    <message>
        <source>Who could do what</source>
        <translation>Quién podía hacer qué</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>everything, since there were no members</source>
        <translation>todo, pues no había miembros</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Claves de firma</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>From the source files to the payments</source>
        <translation>De los archivos de origen a los pagos</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>En este expediente</translation>
    </message>
    <message>
        <source>Rows of the files that could not be read, and were not paid</source>
        <translation>Filas de los archivos que no se pudieron leer y no se pagaron</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarmas</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarma</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Qué difiere</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Open alarms</source>
        <translation>Alarmas abiertas</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an alarm</comment>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Duplicates that were paid</source>
        <translation>Duplicados que se pagaron</translation>
    </message>
    <message>
        <source>Recovered from duplicates that were paid</source>
        <translation>Recuperado de duplicados pagados</translation>
    </message>
    <message>
        <source>A pack needs its first and its last day.</source>
        <translation>Un expediente necesita su primer y su último día.</translation>
    </message>
    <message>
        <source>A sample has at most %1 payments.</source>
        <translation>Una muestra tiene como máximo %1 pagos.</translation>
    </message>
    <message>
        <source>%1 exists, and a pack replaces nothing. Name a new folder.</source>
        <translation>%1 ya existe, y un expediente no sustituye nada. Indique una carpeta nueva.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 payments. Choose a shorter period.</source>
        <translation>Un expediente admite como máximo %L1 pagos. Elija un periodo más corto.</translation>
    </message>
    <message>
        <source>Writing the audit pack</source>
        <translation>Escribiendo el expediente de auditoría</translation>
    </message>
    <message>
        <source>Payments reviewed</source>
        <translation>Pagos revisados</translation>
    </message>
    <message>
        <source>No reviewed payment has a date in this period.</source>
        <translation>Ningún pago revisado tiene fecha en este periodo.</translation>
    </message>
    <message>
        <source>The pack is not signed, because %1 has no key.</source>
        <translation>El expediente no está firmado, porque %1 no tiene clave.</translation>
    </message>
    <message>
        <source>Held, and approved by an officer</source>
        <translation>Retenidos, y aprobados por un responsable</translation>
    </message>
    <message>
        <source>Rejected, but overruled and approved</source>
        <translation>Rechazados, pero aprobados tras anular el dictamen</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Aún retenidos</translation>
    </message>
    <message>
        <source>Stopped, and not paid</source>
        <translation>Detenidos y no pagados</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>A la espera de una decisión</translation>
    </message>
    <message>
        <source>Approved, and not released</source>
        <translation>Aprobados y no liberados</translation>
    </message>
    <message>
        <source>Released, and in no statement yet</source>
        <translation>Liberados, y aún en ningún extracto</translation>
    </message>
    <message>
        <source>Booked by the bank as approved</source>
        <translation>Cargados por el banco según lo aprobado</translation>
    </message>
    <message>
        <source>Paid according to imported history</source>
        <translation>Pagados según el historial importado</translation>
    </message>
    <message>
        <source>Turned down or returned by the bank</source>
        <translation>Rechazados o devueltos por el banco</translation>
    </message>
    <message>
        <source>Paid otherwise than approved</source>
        <translation>Pagados de otro modo que el aprobado</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>La muestra</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>What happened to each payment of the sample</source>
        <translation>Qué pasó con cada pago de la muestra</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Only an approver has a limit.</source>
        <translation>Solo un aprobador tiene límite.</translation>
    </message>
    <message>
        <source>%1 has passed already.</source>
        <translation>El %1 ya ha pasado.</translation>
    </message>
    <message>
        <source>The server has no role %1. Its administrator must create one first.</source>
        <translation>El servidor no tiene el rol %1. Su administrador debe crearlo antes.</translation>
    </message>
    <message>
        <source>The server still lets %1 write, although Countersign does not. Make them an auditor to end that.</source>
        <translation>El servidor aún deja escribir a %1, aunque Countersign no. Dele el rol de auditor para acabar con ello.</translation>
    </message>
    <message>
        <source>%1 is no member.</source>
        <translation>%1 no es miembro.</translation>
    </message>
    <message>
        <source>No system keychain is available. Keep the key in a file (key create -o FILE), and name that in %1.</source>
        <translation>No hay llavero del sistema. Guarde la clave en un archivo (key create -o FILE) e indíquelo en %1.</translation>
    </message>
    <message>
        <source>%1 has enrolled this key before.</source>
        <translation>%1 ya ha inscrito esta clave.</translation>
    </message>
    <message>
        <source>%1 has no key in use.</source>
        <translation>%1 no tiene ninguna clave en uso.</translation>
    </message>
    <message>
        <source>Proposal %1 needs an approver.</source>
        <translation>La propuesta %1 necesita un aprobador.</translation>
    </message>
    <message>
        <source>Event %1 is not signed, so it takes an approver whose key is older to acknowledge it.</source>
        <translation>El evento %1 no está firmado, así que solo puede reconocerlo un aprobador con una clave anterior.</translation>
    </message>
    <message>
        <source>Only someone who was an approver before event %1 can acknowledge it.</source>
        <translation>Solo quien era aprobador antes del evento %1 puede reconocerlo.</translation>
    </message>
    <message>
        <source>The record lacks the key %1 of %2: it was rebuilt, or is of another workspace.</source>
        <translation>Al registro le falta la clave %1 de %2: se reconstruyó o es de otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>The list of signers lacks the key %1 of %2. Ask them whether it is theirs.</source>
        <translation>A la lista de firmantes le falta la clave %1 de %2. Pregúntele si es suya.</translation>
    </message>
    <message>
        <source>%1 was altered, or was added to the pack.</source>
        <translation>%1 se alteró o se añadió al expediente.</translation>
    </message>
    <message>
        <source>%1 is missing from the pack.</source>
        <translation>Falta %1 en el expediente.</translation>
    </message>
    <message>
        <source>The pack agrees with its checksums, but nobody has signed them, so anyone could have made them.</source>
        <translation>El expediente coincide con sus sumas de comprobación, pero nadie las ha firmado, así que cualquiera pudo crearlas.</translation>
    </message>
    <message>
        <source>Any other file needs its signature beside it, as %1.</source>
        <translation>Cualquier otro archivo necesita su firma al lado, como %1.</translation>
    </message>
    <message>
        <source>%1 was altered since it was signed, or Countersign did not make this signature for it.</source>
        <translation>%1 se alteró desde que se firmó, o Countersign no creó esta firma para él.</translation>
    </message>
    <message>
        <source>%1 is signed with the key %2, which was never enrolled.</source>
        <translation>%1 está firmado con la clave %2, que nunca se inscribió.</translation>
    </message>
    <message>
        <source>%1 is signed with a key that %2 has lost, and nothing shows that it is from before that.</source>
        <translation>%1 está firmado con una clave que %2 ha perdido, y nada muestra que sea anterior.</translation>
    </message>
    <message>
        <source>The signer was not checked: the export has no signature beside it.</source>
        <translation>No se comprobó el firmante: la exportación no tiene firma al lado.</translation>
    </message>
    <message>
        <source>The signer was not checked: there is no workspace or list of signers that knows the key %1.</source>
        <translation>No se comprobó el firmante: ningún espacio de trabajo ni lista conoce la clave %1.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it, and this workspace did not export it.</source>
        <translation>%1 no tiene firma al lado, y este espacio de trabajo no lo exportó.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it.</source>
        <translation>%1 no tiene firma al lado.</translation>
    </message>
    <message>
        <source>The signer of %1 cannot be checked without its workspace or a list of signers (--signers).</source>
        <translation>El firmante de %1 no se puede comprobar sin su espacio de trabajo o una lista de firmantes (--signers).</translation>
    </message>
    <message>
        <source>%1 lists no signer. “key list” prints such a list.</source>
        <translation>%1 no nombra a ningún firmante. «key list» imprime esa lista.</translation>
    </message>
    <message>
        <source>Payment %1 is not held, so it is no case.</source>
        <translation>El pago %1 no está retenido, así que no es un caso.</translation>
    </message>
    <message>
        <source>%1 cannot work on cases here. Choose one of: %2.</source>
        <translation>%1 no puede trabajar en casos aquí. Elija entre: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an account.</source>
        <translation>«%1» no es el nombre de una cuenta.</translation>
    </message>
    <message>
        <source>An approver with a key must put right what it did, and then acknowledge event %1.</source>
        <translation>Un aprobador con clave debe corregir sus efectos y después reconocer el evento %1.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>No event matches.</source>
        <translation>Ningún evento coincide.</translation>
    </message>
    <message>
        <source>The key %1 is enrolled, and signs all that you record.</source>
        <translation>La clave %1 está inscrita y firma todo lo que usted registra.</translation>
    </message>
    <message>
        <source>The key of %1 is retired.</source>
        <translation>La clave de %1 está retirada.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>There are no members, so everyone may do everything.</source>
        <translation>No hay miembros, así que todos pueden hacerlo todo.</translation>
    </message>
    <message>
        <source>The pack is in %1. Start with audit-pack.pdf. The seed of its sample is %2.</source>
        <translation>El expediente está en %1. Empiece por audit-pack.pdf. La semilla de su muestra es %2.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>Expediente de auditoría</translation>
    </message>
    <message>
        <source>It holds all that an auditor asks about the payments of a period, as PDF, XLSX and CSV, with a sample and its documents. Let the auditor choose the seed.</source>
        <translation>Contiene todo lo que un auditor pregunta sobre los pagos de un periodo, en PDF, XLSX y CSV, con una muestra y sus documentos. Deje que el auditor elija la semilla.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatoria</translation>
    </message>
    <message>
        <source>Dates of payment</source>
        <translation>Fechas de pago</translation>
    </message>
    <message>
        <source>Payments in the sample</source>
        <translation>Pagos en la muestra</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>Elegir dónde…</translation>
    </message>
    <message>
        <source>The pack gets a new folder in this one</source>
        <translation>El expediente tendrá una carpeta nueva dentro de esta</translation>
    </message>
    <message>
        <source>Signed by: %1</source>
        <translation>Firmado por: %1</translation>
    </message>
    <message>
        <source>Choose an export, a release, or a pack’s SHA256SUMS</source>
        <translation>Elija una exportación, una liberación o el SHA256SUMS de un expediente</translation>
    </message>
    <message>
        <source>Verifying the file</source>
        <translation>Verificando el archivo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Write a date like %1.</source>
        <translation>Escriba una fecha como %1.</translation>
    </message>
    <message>
        <source>The role of %1 does not allow this. %2</source>
        <translation>El rol de %1 no lo permite. %2</translation>
    </message>
    <message>
        <source>Event %1 (%2) carries the name %3 but not their signature, so it was written by hand, or the chain was rebuilt.</source>
        <translation>El evento %1 (%2) lleva el nombre de %3 pero no su firma, así que se escribió a mano o se reconstruyó la cadena.</translation>
    </message>
    <message>
        <source>The same holds up to event %1.</source>
        <translation>Lo mismo vale hasta el evento %1.</translation>
    </message>
    <message>
        <source>The highest general limit under which these payments were reviewed was %1.</source>
        <translation>El límite general más alto con el que se revisaron estos pagos fue %1.</translation>
    </message>
    <message>
        <source>Four eyes were on for only part of the time.</source>
        <translation>El doble control solo estuvo activo parte del tiempo.</translation>
    </message>
    <message>
        <source>Four eyes were off, so no payment needed a second person.</source>
        <translation>El doble control estaba desactivado, así que ningún pago necesitó una segunda persona.</translation>
    </message>
    <message>
        <source>%1 approved some of these payments, and %2 has lately retired a key of theirs as lost. Ask them before you send the file.</source>
        <translation>%1 aprobó algunos de estos pagos, y %2 retiró hace poco una clave suya por pérdida. Pregúntele antes de enviar el archivo.</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Stopped by no check</source>
        <translation>No detenidos por ningún control</translation>
    </message>
    <message>
        <source>That would leave only %1 as admin, and this computer has no such account.</source>
        <translation>Solo quedaría %1 para la administración, y este equipo no tiene esa cuenta.</translation>
    </message>
    <message>
        <source>This computer has no account “%1”. Check its spelling.</source>
        <translation>Este equipo no tiene ninguna cuenta «%1». Compruebe cómo se escribe.</translation>
    </message>
    <message>
        <source>Rows that name no currency are taken to be in this one. Give its three letters.</source>
        <translation>Las filas sin moneda se toman en esta. Indique sus tres letras.</translation>
    </message>
    <message>
        <source>A payment of more than this amount waits for an officer.</source>
        <translation>Un pago superior a este importe espera a un responsable.</translation>
    </message>
    <message>
        <source>A payment that stays this many percent or less below the limit is held too.</source>
        <translation>También se retiene un pago que quede como mucho este porcentaje por debajo del límite.</translation>
    </message>
    <message>
        <source>Above this amount, someone other than whoever brought the run must approve. Leave it empty to work alone.</source>
        <translation>Por encima de este importe debe aprobar alguien distinto de quien trajo el lote. Déjelo vacío para trabajar a solas.</translation>
    </message>
    <message>
        <source>Equal payments without a reference are compared if they are this many days apart or fewer.</source>
        <translation>Los pagos iguales sin referencia se comparan si los separan como mucho estos días.</translation>
    </message>
    <message>
        <source>Payments to one vendor within this many days are added up, to see whether they dodge the limit.</source>
        <translation>Los pagos a un proveedor dentro de estos días se suman, para ver si eluden el límite.</translation>
    </message>
    <message>
        <source>If it is required, only ringing the vendor makes a new account trusted, and no approval does.</source>
        <translation>Si es obligatoria, solo llamar al proveedor hace fiable una cuenta nueva; una aprobación no basta.</translation>
    </message>
    <message>
        <source>Payments to these countries are held. Give two letters for each, with commas between.</source>
        <translation>Se retienen los pagos a estos países. Indique dos letras por país, separadas por comas.</translation>
    </message>
    <message>
        <source>After this many occurrences, a repeating payment such as rent counts as the vendor’s habit.</source>
        <translation>Tras este número de veces, un pago repetido, como un alquiler, cuenta como hábito del proveedor.</translation>
    </message>
    <message>
        <source>From this amount, a payment without an imported invoice is held. Leave it empty to require none.</source>
        <translation>Desde este importe se retiene un pago sin factura importada. Déjelo vacío para no exigir ninguna.</translation>
    </message>
    <message>
        <source>From this amount, a memo that presses for haste, asks for secrecy or says nothing holds its payment.</source>
        <translation>Desde este importe, un concepto que mete prisa, pide secreto o no dice nada retiene su pago.</translation>
    </message>
    <message>
        <source>From this amount, a payment to a vendor who was never paid is held.</source>
        <translation>Desde este importe se retiene un pago a un proveedor al que nunca se pagó.</translation>
    </message>
    <message>
        <source>From this amount, a payment is compared with what the vendor got before.</source>
        <translation>Desde este importe, un pago se compara con lo que el proveedor recibió antes.</translation>
    </message>
    <message>
        <source>A payment is unusual if it is this many times the vendor’s largest so far.</source>
        <translation>Un pago es inusual si alcanza este múltiplo del mayor pago del proveedor hasta ahora.</translation>
    </message>
    <message>
        <source>A vendor needs this many earlier payments before any amount counts as unusual.</source>
        <translation>Un proveedor necesita estos pagos anteriores antes de que un importe cuente como inusual.</translation>
    </message>
    <message>
        <source>Saved reasons for sanctions and blocks</source>
        <translation>Motivos guardados para sanciones y bloqueos</translation>
    </message>
    <message>
        <source>Compared with the list entry: another party</source>
        <translation>Comparado con la entrada de la lista: es otra parte</translation>
    </message>
    <message>
        <source>A licence or an exemption covers this payment</source>
        <translation>Una licencia o una exención cubre este pago</translation>
    </message>
    <message>
        <source>The payee is the listed or blocked party</source>
        <translation>El beneficiario es la parte listada o bloqueada</translation>
    </message>
    <message>
        <source>The match could not be ruled out</source>
        <translation>No se pudo descartar la coincidencia</translation>
    </message>
    <message>
        <source>Saved reasons for accounts</source>
        <translation>Motivos guardados para cuentas</translation>
    </message>
    <message>
        <source>The account belongs to the vendor’s factor or group</source>
        <translation>La cuenta es del factor o del grupo del proveedor</translation>
    </message>
    <message>
        <source>The vendor denies the change of account</source>
        <translation>El proveedor niega el cambio de cuenta</translation>
    </message>
    <message>
        <source>Saved reasons for duplicates</source>
        <translation>Motivos guardados para duplicados</translation>
    </message>
    <message>
        <source>An agreed instalment of the same invoice</source>
        <translation>Un plazo acordado de la misma factura</translation>
    </message>
    <message>
        <source>Saved reasons for invoices</source>
        <translation>Motivos guardados para facturas</translation>
    </message>
    <message>
        <source>The difference was agreed with the vendor</source>
        <translation>La diferencia se acordó con el proveedor</translation>
    </message>
    <message>
        <source>The payment does not match its invoice</source>
        <translation>El pago no coincide con su factura</translation>
    </message>
    <message>
        <source>Five steps give the checks sight. You can skip any, and take it later.</source>
        <translation>Cinco pasos dan vista a los controles. Puede saltarse cualquiera y darlo más tarde.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>Next, decide %Ln held payment(s).</source>
        <translation>
            <numerusform>Ahora, decida %Ln pago retenido.</numerusform>
            <numerusform>Ahora, decida %Ln pagos retenidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next, release %Ln approved payment(s) for the bank.</source>
        <translation>
            <numerusform>Ahora, libere %Ln pago aprobado para el banco.</numerusform>
            <numerusform>Ahora, libere %Ln pagos aprobados para el banco.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next, import the statement that shows what the bank did.</source>
        <translation>Ahora, importe el extracto que muestra lo que hizo el banco.</translation>
    </message>
    <message numerus="yes">
        <source>The bank did not book %Ln payment(s) as approved.</source>
        <translation>
            <numerusform>El banco no contabilizó %Ln pago tal como se aprobó.</numerusform>
            <numerusform>El banco no contabilizó %Ln pagos tal como se aprobaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) came back, and can go in a new run.</source>
        <translation>
            <numerusform>%Ln pago volvió y puede ir en un lote nuevo.</numerusform>
            <numerusform>%Ln pagos volvieron y pueden ir en un lote nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to do for this run.</source>
        <translation>No queda nada por hacer en este lote.</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a stage of a run</comment>
        <translation>Leído</translation>
    </message>
    <message>
        <source>Checked</source>
        <comment>a stage of a run</comment>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>Decided</source>
        <comment>a stage of a run</comment>
        <translation>Decidido</translation>
    </message>
    <message>
        <source>Released</source>
        <comment>a stage of a run</comment>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Booked</source>
        <comment>a stage of a run</comment>
        <translation>Contabilizado</translation>
    </message>
    <message>
        <source>Find a command, a vendor, a payment or an invoice</source>
        <translation>Buscar una orden, un proveedor, un pago o una factura</translation>
    </message>
    <message>
        <source>%1 exists, and the sample replaces nothing. Name a new folder.</source>
        <translation>%1 existe, y el ejemplo no sustituye nada. Indique una carpeta nueva.</translation>
    </message>
    <message>
        <source>See all that it finds</source>
        <translation>Todo lo que encuentra</translation>
    </message>
    <message>
        <source>An invented company with its vendors, invoices, two runs and a statement.</source>
        <translation>Una empresa inventada con sus proveedores, facturas, dos lotes y un extracto.</translation>
    </message>
    <message>
        <source>Amounts are in the policy’s currency, and are scaled to other currencies by their rough size, unless a setting names the currency.</source>
        <translation>Los importes están en la moneda de la política y se trasladan a otras monedas según su magnitud aproximada, salvo que un ajuste indique la moneda.</translation>
    </message>
    <message>
        <source>This build of Countersign reads no QR codes. Invoices that have one were read from their printed text alone.</source>
        <translation>Esta edición de Countersign no lee códigos QR. Las facturas que llevan uno se leyeron solo por su texto impreso.</translation>
    </message>
    <message numerus="yes">
        <source>Next, look into %Ln open alarm(s).</source>
        <translation>
            <numerusform>A continuación, examine %Ln alarma abierta.</numerusform>
            <numerusform>A continuación, examine %Ln alarmas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid differently</source>
        <translation>Pagado de otro modo</translation>
    </message>
    <message>
        <source>Rejected, but paid anyway: %1.</source>
        <translation>Rechazado, pero pagado de todos modos: %1.</translation>
    </message>
    <message>
        <source>Agrees with the ledger</source>
        <translation>Coincide con el registro</translation>
    </message>
    <message>
        <source>Differs from the ledger</source>
        <translation>Difiere del registro</translation>
    </message>
    <message>
        <source>Approved, but turned down or returned by the bank: %1.</source>
        <translation>Aprobado, pero denegado o devuelto por el banco: %1.</translation>
    </message>
    <message>
        <source>No memo was read for it.</source>
        <translation>No se leyó ningún concepto para este pago.</translation>
    </message>
</context>
<context>
    <name>countersign::review::Workflow</name>
    <message>
        <source>The finance agent is assessing the payments</source>
        <translation>El agente financiero está evaluando los pagos</translation>
    </message>
    <message>
        <source>The summary agent is drafting the audit log</source>
        <translation>El agente de resumen está redactando el registro de auditoría</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Leyendo el caso</translation>
    </message>
    <message>
        <source>The summary agent is writing the batch in your schema</source>
        <translation>El agente de resumen está escribiendo el lote con su esquema</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>El agente de resumen redacta la nota</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AccountEvidence</name>
    <message>
        <source>This payment</source>
        <translation>Este pago</translation>
    </message>
    <message>
        <source>Another account of the vendor</source>
        <translation>Otra cuenta del proveedor</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Agents</name>
    <message>
        <source>Rules only</source>
        <translation>Solo reglas</translation>
    </message>
    <message>
        <source>Send payment data to another machine?</source>
        <translation>¿Enviar datos de pagos a otro equipo?</translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation>Usar solo las reglas</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The finance agent is assessing</source>
        <translation>El agente financiero está evaluando</translation>
    </message>
    <message>
        <source>The finance agent has finished. %1.</source>
        <translation>El agente financiero ha terminado. %1.</translation>
    </message>
    <message>
        <source>The summary agent is writing the log</source>
        <translation>El agente de resumen está redactando el registro</translation>
    </message>
    <message>
        <source>The summary agent’s log of %1 agrees with the ledger.</source>
        <translation>El registro de auditoría de %1 redactado por el agente de resumen coincide con el libro de registro.</translation>
    </message>
    <message>
        <source>The summary agent failed, so the log of %1 comes from the ledger alone.</source>
        <translation>El agente de resumen falló, por lo que el registro de auditoría de %1 procede solo del libro de registro.</translation>
    </message>
    <message>
        <source>No model is set. Choose one in Settings to retry.</source>
        <translation>No hay ningún modelo configurado. Elija uno en Configuración para reintentar.</translation>
    </message>
    <message numerus="yes">
        <source>Held, because the model gave no assessment: %Ln payment(s) in batch %1, %2.</source>
        <translation>
            <numerusform>Retenido porque el modelo no lo evaluó: %Ln pago del lote %1, %2.</numerusform>
            <numerusform>Retenidos porque el modelo no los evaluó: %Ln pagos del lote %1, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict…</source>
        <translation>Aceptar el dictamen de las reglas…</translation>
    </message>
    <message>
        <source>Accept the rules’ verdict</source>
        <translation>Aceptar el dictamen de las reglas</translation>
    </message>
    <message numerus="yes">
        <source>This does without the model for %Ln payment(s) in batch %1, %2. Those that the checks pass are approved. Every other finding still holds its payment.</source>
        <translation>
            <numerusform>Se prescinde del modelo para %Ln pago del lote %1, %2. Si supera los controles, se aprueba. Cualquier otro hallazgo lo mantiene retenido.</numerusform>
            <numerusform>Se prescinde del modelo para %Ln pagos del lote %1, %2. Los que superen los controles se aprueban. Cualquier otro hallazgo mantiene retenido su pago.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The rules’ verdict stands. %1.</source>
        <translation>Se mantiene el dictamen de las reglas. %1.</translation>
    </message>
    <message>
        <source>The model will read roughly %L1 tokens, and write %L2.</source>
        <translation>El modelo leerá unos %L1 tokens y escribirá %L2.</translation>
    </message>
    <message>
        <source>Have the agent assess %1?</source>
        <translation>¿Pedir al agente que evalúe %1?</translation>
    </message>
    <message>
        <source>It looks at each payment that it has not seen, and that has not left. An objection holds its payment, even one that is approved.</source>
        <translation>Examina cada pago que no ha visto y que no ha salido. Una objeción retiene el pago, aunque esté aprobado.</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>The summary agent is writing the briefing</source>
        <translation>El agente de resumen redacta la nota</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AlarmList</name>
    <message>
        <source>Alarm</source>
        <translation>Alarma</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarmas</translation>
    </message>
    <message>
        <source>There is no alarm. Import the bank’s statements, and each entry is held against what was approved.</source>
        <translation>No hay ninguna alarma. Importe los extractos del banco, y cada apunte se cotejará con lo aprobado.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ArrivalList</name>
    <message>
        <source>Waits for you</source>
        <translation>Le espera</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Taken in</source>
        <translation>Incorporado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Files that have arrived</source>
        <translation>Archivos que han llegado</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Vigilar una carpeta</translation>
    </message>
    <message>
        <source>Countersign can take in what your ERP or your bank puts into a folder. It never releases anything by itself.</source>
        <translation>Countersign puede incorporar lo que su ERP o su banco deje en una carpeta. Nunca libera nada por sí solo.</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Vigilando %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::AskPage</name>
    <message>
        <source>Export rows</source>
        <translation>Exportar filas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Ask about your payments in your own words</source>
        <translation>Pregunte por sus pagos con sus propias palabras</translation>
    </message>
    <message>
        <source>Excel workbook…</source>
        <translation>Libro de Excel…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Get the answer</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Ask the ledger</source>
        <translation>Consultar el libro</translation>
    </message>
    <message>
        <source>Asking needs a model, which turns your question into a query.</source>
        <translation>Para preguntar hace falta un modelo que convierta su pregunta en una consulta.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Por ejemplo</translation>
    </message>
    <message>
        <source>Top ten vendors this quarter</source>
        <translation>Los diez mayores proveedores de este trimestre</translation>
    </message>
    <message>
        <source>How much did we spend in each month?</source>
        <translation>¿Cuánto gastamos cada mes?</translation>
    </message>
    <message>
        <source>Which payments were rejected as duplicates?</source>
        <translation>¿Qué pagos se rechazaron por duplicados?</translation>
    </message>
    <message>
        <source>How many decisions has each officer made?</source>
        <translation>¿Cuántas decisiones ha tomado cada responsable?</translation>
    </message>
    <message>
        <source>Nothing was asked: a question needs a model.</source>
        <translation>No se envió la pregunta: hace falta un modelo.</translation>
    </message>
    <message>
        <source>%1 is writing a query…</source>
        <translation>%1 está escribiendo una consulta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>No hay respuesta.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>What the model wrote last</source>
        <translation>Lo último que escribió el modelo</translation>
    </message>
    <message>
        <source>Exporting the rows</source>
        <translation>Exportando las filas</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The model gets your question and writes a query that can only read. It may look at a few rows first.</source>
        <translation>El modelo recibe su pregunta y escribe una consulta que solo puede leer. Antes puede mirar algunas filas.</translation>
    </message>
    <message>
        <source>The ledger cannot tell, says the model: %1</source>
        <translation>El libro no permite saberlo, dice el modelo: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::BankPage</name>
    <message>
        <source>Alarms</source>
        <translation>Alarmas</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Liberaciones</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Carpeta vigilada</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Banners</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This waits for a second person: %1.</source>
        <translation>Esto espera a una segunda persona: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation>
            <numerusform>Los controles se repitieron y retuvieron %Ln pago. Decida en Revisión.</numerusform>
            <numerusform>Los controles se repitieron y retuvieron %Ln pagos. Decida en Revisión.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more message(s)</source>
        <translation>
            <numerusform>%Ln mensaje más</numerusform>
            <numerusform>%Ln mensajes más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::BatchList</name>
    <message>
        <source>Replaced</source>
        <translation>Sustituido</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln retenido</numerusform>
            <numerusform>%Ln retenidos</numerusform>
        </translation>
    </message>
    <message>
        <source>To release</source>
        <translation>Por liberar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln alarma</numerusform>
            <numerusform>%Ln alarmas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::CallBackDialog</name>
    <message>
        <source>Call back %1</source>
        <translation>Llamar a %1</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Número</translation>
    </message>
    <message>
        <source>&amp;Where it came from</source>
        <translation>&amp;Origen</translation>
    </message>
    <message>
        <source>1. Ring a number that you had before this account</source>
        <translation>1. Llame a un número que tuviera antes de esta cuenta</translation>
    </message>
    <message>
        <source>2. Who answered?</source>
        <translation>2. ¿Quién contestó?</translation>
    </message>
    <message>
        <source>3. Ask them to read out their account, and type what they say</source>
        <translation>3. Pida que le lean la cuenta, y escriba lo que digan</translation>
    </message>
    <message>
        <source>Record the call-back</source>
        <translation>Registrar la llamada</translation>
    </message>
    <message>
        <source>%1, on file since %2</source>
        <translation>%1, consta desde el %2</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Otro número</translation>
    </message>
    <message>
        <source>No number was on file. Take one from a contract or the vendor’s own site, never from the invoice or the request.</source>
        <translation>No constaba ningún número. Tome uno de un contrato o de la web del proveedor, nunca de la factura o la solicitud.</translation>
    </message>
    <message>
        <source>Do not ring %1. It came on %2, with the account or after it.</source>
        <translation>No llame al %1. Llegó el %2, con la cuenta o después.</translation>
    </message>
    <message>
        <source>Type the account as they read it out.</source>
        <translation>Escriba la cuenta tal como se la lean.</translation>
    </message>
    <message>
        <source>Block the account…</source>
        <translation>Bloquear la cuenta…</translation>
    </message>
    <message>
        <source>That is not this account. If you have typed what they said, do not pay there.</source>
        <translation>Esa no es esta cuenta. Si ha escrito lo que dijeron, no pague en ella.</translation>
    </message>
    <message>
        <source>The account is confirmed by call-back. A held payment still needs your decision.</source>
        <translation>La cuenta está confirmada por llamada. Un pago retenido aún necesita su decisión.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::CaseBar</name>
    <message numerus="yes">
        <source>Held for %Ln day(s)</source>
        <translation>
            <numerusform>Retenido desde hace %Ln día</numerusform>
            <numerusform>Retenido desde hace %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Held since today</source>
        <translation>Retenido desde hoy</translation>
    </message>
    <message>
        <source>Assign…  (G)</source>
        <translation>Asignar…  (G)</translation>
    </message>
    <message>
        <source>Take up  (P)</source>
        <translation>Retomar  (P)</translation>
    </message>
    <message>
        <source>Wait…  (P)</source>
        <translation>Esperar…  (P)</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Asignar %1</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Compañero</translation>
    </message>
    <message>
        <source>It then shows under Mine for them. Anyone who may decide it still can. Leave the name empty to assign it to nobody.</source>
        <translation>Le aparecerá entonces en «Míos». Quien pueda decidirlo sigue pudiendo. Deje el nombre vacío para no asignarlo a nadie.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Taking the case up</source>
        <translation>Retomando el caso</translation>
    </message>
    <message>
        <source>It stays held, and comes back by itself after that day, or when its findings change.</source>
        <translation>Sigue retenido, y vuelve solo después de ese día o cuando cambien sus hallazgos.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Poner en espera</translation>
    </message>
    <message>
        <source>Let the case wait</source>
        <translation>Dejar el caso en espera</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ColleagueNote</name>
    <message>
        <source>Also open at the desk of %1.</source>
        <translation>También abierto en el puesto de %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DecisionBar</name>
    <message>
        <source>Undo decision…</source>
        <translation>Deshacer decisión…</translation>
    </message>
    <message>
        <source>Approve  (A)</source>
        <translation>Aprobar  (A)</translation>
    </message>
    <message>
        <source>Reject  (R)</source>
        <translation>Rechazar  (R)</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Registrando…</translation>
    </message>
    <message>
        <source>Saved reasons…</source>
        <translation>Motivos guardados…</translation>
    </message>
    <message>
        <source>Someone else decided first. Esc goes back</source>
        <translation>Otra persona decidió antes. Esc para volver</translation>
    </message>
    <message>
        <source>A and R decide, ? shows all keys</source>
        <translation>A y R deciden, ? muestra los atajos</translation>
    </message>
    <message>
        <source>Return approves</source>
        <translation>Intro aprueba</translation>
    </message>
    <message>
        <source>Return rejects</source>
        <translation>Intro rechaza</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation>Motivo, para el registro</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentView</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Opening the document…</source>
        <translation>Abriendo el documento…</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here. Save a copy to open it.</source>
        <translation>Este tipo de archivo no se puede mostrar aquí. Guarde una copia para abrirlo.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>countersign::ui::DocumentsCard</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Both payments have one and the same file</source>
        <translation>Ambos pagos tienen el mismo archivo</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Este pago</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Pago anterior</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Entries</name>
    <message>
        <source>Filter entries</source>
        <translation>Filtrar entradas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Todos los estados</translation>
    </message>
    <message>
        <source>Agent’s commentary</source>
        <translation>Comentario del agente</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>Se muestran %L1 de %L2</translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation>Este lote no tiene pagos legibles.</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Ninguna entrada coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::EventList</name>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Tipo de evento</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>Eventos principales</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Todos los eventos</translation>
    </message>
    <message>
        <source>Search by name, text or payment number</source>
        <translation>Buscar por nombre, texto o número de pago</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Evento %1: %2</translation>
    </message>
    <message>
        <source>Hash: %1</source>
        <translation>Hash: %1</translation>
    </message>
    <message>
        <source>As it is stored</source>
        <translation>Tal como está guardado</translation>
    </message>
    <message>
        <source>Show the payment</source>
        <translation>Ver el pago</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Evidence</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, such as: %2</source>
        <translation>%1, por ejemplo: %2</translation>
    </message>
    <message>
        <source>These are held only for their size, and each is in line with what its vendor is usually paid. Decide them together, or open one to see it.</source>
        <translation>Están retenidos solo por su importe, y cada uno se ajusta a lo que se suele pagar a su proveedor. Decida sobre todos a la vez o abra uno para verlo.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Selected payments</source>
        <translation>Pagos seleccionados</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Fallbacks</name>
    <message>
        <source>Fallback model</source>
        <translation>Modelo de respaldo</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Add a fallback…</source>
        <translation>Añadir respaldo…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a fallback model</source>
        <translation>Añadir un modelo de respaldo</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Proveedor</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>&amp;URL base</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>&amp;Clave de API</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Send the key and the payments to this server unencrypted</source>
        <translation>Enviar la clave y los pagos a este servidor sin cifrar</translation>
    </message>
    <message>
        <source>Leave empty to keep this server’s key</source>
        <translation>Déjelo vacío para conservar la clave de este servidor</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FilterBar</name>
    <message>
        <source>Search the queue</source>
        <translation>Buscar en la cola</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Todos los hallazgos</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>Todos los lotes</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Any vendor</source>
        <translation>Todos los proveedores</translation>
    </message>
    <message>
        <source>Agent’s label</source>
        <translation>Etiqueta del agente</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Todas las etiquetas</translation>
    </message>
    <message>
        <source>Amount from</source>
        <translation>Importe desde</translation>
    </message>
    <message>
        <source>Amount up to</source>
        <translation>Importe hasta</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Escriba un importe como %1.</translation>
    </message>
    <message>
        <source>Filters (F)</source>
        <translation>Filtros (F)</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Quitar todos</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>La empresa que paga</translation>
    </message>
    <message>
        <source>Any company</source>
        <translation>Cualquier empresa</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Míos</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>countersign::ui::FolderWatcher</name>
    <message>
        <source>A file has arrived that needs you.</source>
        <translation>Ha llegado un archivo que le necesita.</translation>
    </message>
    <message>
        <source>Kept as an invoice.</source>
        <translation>Guardado como factura.</translation>
    </message>
    <message>
        <source>The watched folder is not being read.</source>
        <translation>La carpeta vigilada no se está leyendo.</translation>
    </message>
    <message>
        <source>%1 has arrived.</source>
        <translation>Ha llegado %1.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Open it…</source>
        <translation>Abrirlo…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::HistoryPage</name>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importaciones</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Pagos dobles</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Analizar historial</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ImportDialog</name>
    <message>
        <source>Type or paste payments</source>
        <translation>Escribir o pegar pagos</translation>
    </message>
    <message>
        <source>Payments, one a line</source>
        <translation>Pagos, uno por línea</translation>
    </message>
    <message>
        <source>One payment a line, such as: pay Orbit Ltd £80 for toner</source>
        <translation>Un pago por línea, en inglés, por ejemplo: pay Orbit Ltd £80 for toner</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Payments to review</source>
        <translation>Pagos por revisar</translation>
    </message>
    <message>
        <source>Payments already made</source>
        <translation>Pagos ya realizados</translation>
    </message>
    <message>
        <source>What these are</source>
        <translation>Tipo de pagos</translation>
    </message>
    <message>
        <source>Import as history</source>
        <translation>Importar como historial</translation>
    </message>
    <message>
        <source>Payments appear here as they are read.</source>
        <translation>Los pagos aparecen aquí a medida que se leen.</translation>
    </message>
    <message>
        <source>Rows that name no currency are read as %1.</source>
        <translation>Las filas sin moneda se leen en %1.</translation>
    </message>
    <message>
        <source>This needs an answer before it can be read</source>
        <translation>Hace falta una respuesta para poder leerlo</translation>
    </message>
    <message>
        <source>Use today</source>
        <translation>Usar la fecha de hoy</translation>
    </message>
    <message>
        <source>or type their date on the right.</source>
        <translation>o escriba la fecha a la derecha.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln fila ilegible</numerusform>
            <numerusform>%Ln filas ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>The bank’s statement or answer</source>
        <translation>Extracto o respuesta del banco</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>Conciliar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Imports</name>
    <message>
        <source>Undone</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadidos</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Ya conocidos</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegibles</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>No history has been imported.</source>
        <translation>No se ha importado ningún historial.</translation>
    </message>
    <message>
        <source>Undo import…</source>
        <translation>Deshacer importación…</translation>
    </message>
    <message>
        <source>Undo the import of %1</source>
        <translation>Deshacer la importación de %1</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Deshacer importación</translation>
    </message>
    <message>
        <source>Undid the import of %1.</source>
        <translation>Se deshizo la importación de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln payment(s) will no longer count as paid, except where another import holds the same.</source>
        <translation>
            <numerusform>%Ln pago dejará de contar como pagado, salvo que figure también en otra importación.</numerusform>
            <numerusform>Sus %Ln pagos dejarán de contar como pagados, salvo que figuren también en otra importación.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::IntakeFlow</name>
    <message>
        <source>Paid without approval</source>
        <translation>Pagados sin aprobación</translation>
    </message>
    <message>
        <source>The history shows that these were paid, although they were held or rejected here: %1.</source>
        <translation>El historial muestra que estos se pagaron, aunque aquí se retuvieron o rechazaron: %1.</translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation>Abriendo el archivo</translation>
    </message>
    <message>
        <source>Comparing with earlier batches</source>
        <translation>Comparando con lotes anteriores</translation>
    </message>
    <message>
        <source>Does this replace an earlier batch?</source>
        <translation>¿Sustituye a un lote anterior?</translation>
    </message>
    <message>
        <source>%1 shares %2 with batch %3, %4, and has %5.</source>
        <translation>%1 comparte %2 con el lote %3, %4, y tiene %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other line(s)</source>
        <translation>
            <numerusform>%Ln línea más</numerusform>
            <numerusform>%Ln líneas más</numerusform>
        </translation>
    </message>
    <message>
        <source>If it replaces that batch, unchanged lines keep their decisions. As a batch of its own, the shared lines are checked as duplicates.</source>
        <translation>Si sustituye a ese lote, las líneas sin cambios conservan sus decisiones. Como lote aparte, las líneas compartidas se controlan como duplicados.</translation>
    </message>
    <message>
        <source>It is a new batch</source>
        <translation>Es un lote nuevo</translation>
    </message>
    <message>
        <source>It replaces that batch</source>
        <translation>Sustituye a ese lote</translation>
    </message>
    <message>
        <source>Reviewing %1</source>
        <translation>Revisando %1</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unreadable row(s)</source>
        <translation>
            <numerusform>Mostrar %Ln fila ilegible</numerusform>
            <numerusform>Mostrar %Ln filas ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing history</source>
        <translation>Importando el historial</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln payment(s).</source>
        <translation>
            <numerusform>Se importó %Ln pago.</numerusform>
            <numerusform>Se importaron %Ln pagos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known: %L1.</source>
        <translation>Ya conocidos: %L1.</translation>
    </message>
    <message>
        <source>Approved here and now confirmed as paid: %L1.</source>
        <translation>Aprobados aquí y ahora confirmados como pagados: %L1.</translation>
    </message>
    <message>
        <source>the history</source>
        <translation>el historial</translation>
    </message>
    <message>
        <source>Scan for duplicates</source>
        <translation>Buscar duplicados</translation>
    </message>
    <message>
        <source>Paid without approval: %1.</source>
        <translation>Pagados sin aprobación: %1.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrarlos</translation>
    </message>
    <message>
        <source>Reconciled.</source>
        <translation>Conciliado.</translation>
    </message>
    <message>
        <source>Reconciling</source>
        <translation>Conciliando</translation>
    </message>
    <message>
        <source>Rejected or returned, and free to be paid again: %L1.</source>
        <translation>Rechazados o devueltos, y que pueden pagarse de nuevo: %L1.</translation>
    </message>
    <message>
        <source>New alarms and questions: %L1.</source>
        <translation>Alarmas y preguntas nuevas: %L1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvestigationPanel</name>
    <message>
        <source>Investigate</source>
        <translation>Investigar</translation>
    </message>
    <message>
        <source>Three agents look into this payment, and a fourth reports (%1)</source>
        <translation>Tres agentes examinan este pago y un cuarto redacta el informe (%1)</translation>
    </message>
    <message>
        <source>Progress of the investigation</source>
        <translation>Progreso de la investigación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The team is investigating</source>
        <translation>El equipo está investigando</translation>
    </message>
    <message>
        <source>You can go on to other cases meanwhile.</source>
        <translation>Mientras tanto, puede seguir con otros casos.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Report %1 of %2</source>
        <translation>Informe %1 de %2</translation>
    </message>
    <message>
        <source>Report in my own schema…</source>
        <translation>Informe con mi propio esquema…</translation>
    </message>
    <message>
        <source>Ask the team…</source>
        <translation>Preguntar al equipo…</translation>
    </message>
    <message>
        <source>Ask the team about this payment</source>
        <translation>Preguntar al equipo por este pago</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The team gets its earlier reports too. Your question and its answer are kept with the payment.</source>
        <translation>El equipo recibe también sus informes anteriores. Su pregunta y la respuesta se guardan con el pago.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Investigator</name>
    <message>
        <source>An investigation needs a model.</source>
        <translation>Una investigación requiere un modelo.</translation>
    </message>
    <message>
        <source>Investigating %1</source>
        <translation>Investigando %1</translation>
    </message>
    <message>
        <source>Loading the payment</source>
        <translation>Cargando el pago</translation>
    </message>
    <message>
        <source>The investigation of %1 is ready.</source>
        <translation>La investigación de %1 está lista.</translation>
    </message>
    <message>
        <source>The investigation of %1 failed.</source>
        <translation>La investigación de %1 falló.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarla</translation>
    </message>
</context>
<context>
    <name>countersign::ui::InvoicesPage</name>
    <message>
        <source>Seller</source>
        <translation>Vendedor</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Payable</source>
        <translation>A pagar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Search the invoices</source>
        <translation>Buscar en las facturas</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Facturas</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Import invoices</source>
        <translation>Importar facturas</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importar una carpeta…</translation>
    </message>
    <message>
        <source>Import invoices…</source>
        <translation>Importar facturas…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Importing invoices</source>
        <translation>Importando facturas</translation>
    </message>
    <message>
        <source>Added %L1, already loaded %L2, unreadable %L3.</source>
        <translation>Añadidas: %L1; ya cargadas: %L2; ilegibles: %L3.</translation>
    </message>
    <message>
        <source>Show the unreadable</source>
        <translation>Ver las ilegibles</translation>
    </message>
    <message>
        <source>The model is reading what code could not</source>
        <translation>El modelo lee lo que el código no pudo</translation>
    </message>
    <message>
        <source>Drop invoices here, or a folder of them: XML, PDFs or scans. Each payment is then checked against its invoice.</source>
        <translation>Suelte aquí facturas, o una carpeta: XML, PDF o escaneos. Cada pago se comprobará entonces con su factura.</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Ilegibles (%L1)</translation>
    </message>
    <message>
        <source>Still owed: %1</source>
        <translation>Aún se debe: %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Jobs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::KeyList</name>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <translation>Inscrita</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Nobody has a key. With one, nobody else can decide under your name.</source>
        <translation>Nadie tiene clave. Con una, nadie más puede decidir en su nombre.</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Claves de firma</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Make my key…</source>
        <translation>Crear mi clave…</translation>
    </message>
    <message>
        <source>Save the list for an auditor…</source>
        <translation>Guardar la lista para un auditor…</translation>
    </message>
    <message>
        <source>Make my key</source>
        <translation>Crear mi clave</translation>
    </message>
    <message>
        <source>The key stays in this computer’s keychain. It signs all that you record, and the files that you export or release. From then on you can write to this workspace only where the key is. It replaces a key that you have.</source>
        <translation>La clave queda en el llavero de este equipo. Firma todo lo que usted registra y los archivos que exporta o libera. Desde entonces solo podrá escribir en este espacio de trabajo donde esté la clave. Sustituye a la que ya tenga.</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>Crear la clave</translation>
    </message>
    <message>
        <source>Retire the key of %1</source>
        <translation>Retirar la clave de %1</translation>
    </message>
    <message>
        <source>What it has signed stays valid. If it is lost, its holder must make a new one, and every verification will mention it.</source>
        <translation>Lo que ha firmado sigue siendo válido. Si se ha perdido, su titular debe crear otra, y cada verificación lo mencionará.</translation>
    </message>
    <message>
        <source>The key is lost</source>
        <translation>La clave se ha perdido</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Save the list of signers</source>
        <translation>Guardar la lista de firmantes</translation>
    </message>
    <message>
        <source>Saving the list</source>
        <translation>Guardando la lista</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogFilterBar</name>
    <message>
        <source>Search by vendor, account, reference or amount</source>
        <translation>Buscar por proveedor, cuenta, referencia o importe</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Todos los estados</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>Cualquier causa</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Todos los hallazgos</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogPage</name>
    <message>
        <source>Have the agent brief me</source>
        <translation>Pedir una nota al agente</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>What is shown, as JSON…</source>
        <translation>Lo que se muestra, como JSON…</translation>
    </message>
    <message>
        <source>What is shown, as CSV…</source>
        <translation>Lo que se muestra, como CSV…</translation>
    </message>
    <message>
        <source>What is shown, as a workbook…</source>
        <translation>Lo que se muestra, como libro de cálculo…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Actualizando…</translation>
    </message>
    <message>
        <source>Each payment that you review is listed here, with its verdict.</source>
        <translation>Cada pago que revise figura aquí, con su veredicto.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>Ningún pago revisado cae en este periodo.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Mostrar todas las fechas</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>Ninguna entrada coincide con el filtro.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>There is nothing to export, since no entry is shown.</source>
        <translation>No hay nada que exportar, porque no se muestra ninguna entrada.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message>
        <source>Validated, and reconciled with the ledger: %1.</source>
        <translation>Validado y conciliado con el libro: %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogTable</name>
    <message>
        <source>Decided</source>
        <translation>Decidido</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MainWindow</name>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation>Abrir otro espacio de trabajo…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Abrir un espacio de trabajo</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nuevo espacio de trabajo…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Nuevo espacio de trabajo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The sample needs a temporary folder: %1</source>
        <translation>El ejemplo necesita una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>%1 – Countersign</source>
        <translation>%1 – Countersign</translation>
    </message>
    <message>
        <source>Connect to a team server…</source>
        <translation>Conectar con un servidor de equipo…</translation>
    </message>
    <message>
        <source>Move this workspace to a team server…</source>
        <translation>Trasladar este espacio a un servidor de equipo…</translation>
    </message>
    <message>
        <source>Open my own workspace</source>
        <translation>Abrir mi espacio de trabajo</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia de seguridad…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Elegir una copia de seguridad</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>¿Restaurar %1?</translation>
    </message>
    <message>
        <source>The backup is verified, and takes the place of this workspace, which is set aside in its folder. What was done since the backup is not in it.</source>
        <translation>La copia de seguridad se verifica y ocupa el lugar de este espacio de trabajo, que se aparta en su carpeta. Lo que se hizo después de la copia no está en ella.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>What was there is set aside as %1.</source>
        <translation>Lo que había se ha apartado como %1.</translation>
    </message>
    <message>
        <source>The backup is verified, and is now the workspace.</source>
        <translation>La copia de seguridad está verificada y es ahora el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Copiar el diagnóstico</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They hold no payments, names or keys.</source>
        <translation>El diagnóstico está en el portapapeles. No contiene pagos, nombres ni claves.</translation>
    </message>
    <message>
        <source>Explore a company</source>
        <translation>Explorar una empresa</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MasterDialog</name>
    <message>
        <source>What has changed in the master</source>
        <translation>Qué ha cambiado en el maestro</translation>
    </message>
    <message>
        <source>A new account is not trusted until a call-back or an approval, and a new phone number makes no call-back.</source>
        <translation>Una cuenta nueva no es de confianza hasta una llamada o una aprobación, y un teléfono nuevo no sirve para la llamada.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Is now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Import the vendor master</source>
        <translation>Importar el maestro de proveedores</translation>
    </message>
    <message>
        <source>Import employees’ accounts</source>
        <translation>Importar las cuentas de los empleados</translation>
    </message>
    <message>
        <source>The first master says which accounts are known. A later one only reports what has changed.</source>
        <translation>El primer maestro dice qué cuentas se conocen. Uno posterior solo informa de lo que ha cambiado.</translation>
    </message>
    <message>
        <source>Only keyed hashes are kept: neither this file, nor any name or account.</source>
        <translation>Solo se guardan huellas con clave: ni este archivo, ni ningún nombre o cuenta.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>No se lee</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln proveedor</numerusform>
            <numerusform>%Ln proveedores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln employee(s)</source>
        <translation>
            <numerusform>%Ln empleado</numerusform>
            <numerusform>%Ln empleados</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %L1, changes %L2.</source>
        <translation>Añadidos: %L1, cambios: %L2.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::MemberList</name>
    <message>
        <source>Any amount</source>
        <translation>Cualquier importe</translation>
    </message>
    <message>
        <source>Ended on %1</source>
        <translation>Terminó el %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Approves up to</source>
        <translation>Aprueba hasta</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation>Escriba un importe como %1.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Añadir un miembro…</translation>
    </message>
    <message>
        <source>Whoever can write to this file can also change it with other programs. Signing keys show that up, and only a server prevents it.</source>
        <translation>Quien pueda escribir en este archivo también puede cambiarlo con otros programas. Las claves de firma lo revelan, y solo un servidor lo impide.</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Añadir un miembro</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>Role on the server</source>
        <translation>Rol en el servidor</translation>
    </message>
    <message>
        <source>Account on this computer</source>
        <translation>Cuenta en este equipo</translation>
    </message>
    <message>
        <source>Approves up to (%1)</source>
        <translation>Aprueba hasta (%1)</translation>
    </message>
    <message>
        <source>With the first member, you become an admin, and whoever is no member can only read.</source>
        <translation>Con el primer miembro usted pasa a ser administrador, y quien no sea miembro solo podrá leer.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>The rights of %1 are set.</source>
        <translation>Los derechos de %1 están fijados.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Eliminar a %1</translation>
    </message>
    <message>
        <source>What they decided stands. What they have proposed is refused.</source>
        <translation>Lo que decidió se mantiene. Lo que ha propuesto se rechaza.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ModelPage</name>
    <message>
        <source>The finance agent’s</source>
        <translation>El del agente financiero</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Rules only (no model)</source>
        <translation>Solo reglas (sin modelo)</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation>Agente financiero</translation>
    </message>
    <message>
        <source>Forget key</source>
        <translation>Olvidar clave</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>&amp;URL base</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Listar modelos</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>&amp;Summary agent</source>
        <translation>Agente de &amp;resumen</translation>
    </message>
    <message>
        <source>&amp;Output model</source>
        <translation>Modelo de &amp;salida</translation>
    </message>
    <message>
        <source>Restates an answer that came as prose</source>
        <translation>Reformula una respuesta recibida como texto libre</translation>
    </message>
    <message>
        <source>The saved key is removed when you save.</source>
        <translation>La clave guardada se eliminará al guardar.</translation>
    </message>
    <message>
        <source>A key is set. Type to replace it.</source>
        <translation>Ya hay una clave. Escriba para sustituirla.</translation>
    </message>
    <message>
        <source>Every check runs, and nothing leaves this machine. A model adds advice and can hold a payment, but can never approve one that the checks stop.</source>
        <translation>Se ejecutan todos los controles y nada sale de este equipo. Un modelo aporta consejos y puede retener un pago, pero nunca aprobar uno que los controles detengan.</translation>
    </message>
    <message>
        <source>Asking for the models</source>
        <translation>Consultando los modelos</translation>
    </message>
    <message numerus="yes">
        <source>The lists now offer %Ln model(s).</source>
        <translation>
            <numerusform>Las listas ofrecen ahora %Ln modelo.</numerusform>
            <numerusform>Las listas ofrecen ahora %Ln modelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>Probando la conexión</translation>
    </message>
    <message>
        <source>Trying the model on an invented run</source>
        <translation>Probando el modelo con un lote inventado</translation>
    </message>
    <message>
        <source>Every model that is named answered.</source>
        <translation>Todos los modelos indicados han respondido.</translation>
    </message>
    <message>
        <source>The test failed for %1.</source>
        <translation>La prueba falló con %1.</translation>
    </message>
    <message>
        <source>No server has been set up</source>
        <translation>No se ha configurado ningún servidor</translation>
    </message>
    <message>
        <source>Servers used before</source>
        <translation>Servidores ya usados</translation>
    </message>
</context>
<context>
    <name>countersign::ui::OverviewPage</name>
    <message>
        <source>Currency of the top vendors and labels</source>
        <translation>Moneda de los principales proveedores y etiquetas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Revisados</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobados</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenidos</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Aún retenidos</translation>
    </message>
    <message>
        <source>Verdicts over time</source>
        <translation>Evolución de los dictámenes</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Top vendors</source>
        <translation>Principales proveedores</translation>
    </message>
    <message>
        <source>How often officers agreed with each check</source>
        <translation>Acuerdo de los responsables con cada control</translation>
    </message>
    <message>
        <source>No check has stopped a payment.</source>
        <translation>Ningún control ha detenido un pago.</translation>
    </message>
    <message>
        <source>To agree is to reject the payment, or to let an automatic rejection stand.</source>
        <translation>Estar a favor es rechazar el pago o mantener un rechazo automático.</translation>
    </message>
    <message>
        <source>Top labels</source>
        <translation>Principales etiquetas</translation>
    </message>
    <message>
        <source>No payment has a label. With a model, the finance agent gives each one.</source>
        <translation>Ningún pago tiene etiqueta. Con un modelo, el agente financiero asigna una a cada pago.</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Actualizando…</translation>
    </message>
    <message>
        <source>Once you have reviewed a file, this page shows what was stopped, and why.</source>
        <translation>Cuando haya revisado un archivo, esta página mostrará qué se detuvo y por qué.</translation>
    </message>
    <message>
        <source>Show all time</source>
        <translation>Mostrar todas las fechas</translation>
    </message>
    <message>
        <source>The finance agent</source>
        <translation>El agente financiero</translation>
    </message>
    <message>
        <source>No model has assessed a payment.</source>
        <translation>Ningún modelo ha evaluado un pago.</translation>
    </message>
    <message>
        <source>No reviewed payment falls in this period.</source>
        <translation>Ningún pago revisado cae en este periodo.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Palette</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>A command, a vendor, a reference, an amount or an invoice</source>
        <translation>Una orden, un proveedor, una referencia, un importe o una factura</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>En esta pantalla</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallado</translation>
    </message>
    <message>
        <source>Up and Down choose, Return opens</source>
        <translation>Las flechas eligen, Intro abre</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Factura</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Pane</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>This could not be loaded. %1</source>
        <translation>No se pudo cargar. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentActions</name>
    <message>
        <source>Returned…</source>
        <translation>Devuelto…</translation>
    </message>
    <message>
        <source>The bank sent this payment back</source>
        <translation>El banco devolvió este pago</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Aprobar…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rechazar…</translation>
    </message>
    <message>
        <source>Why?  (W)</source>
        <translation>¿Por qué?  (W)</translation>
    </message>
    <message>
        <source>Hold  (H)</source>
        <translation>Retener  (H)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentSearch</name>
    <message>
        <source>Search by vendor, reference, memo or amount</source>
        <translation>Buscar por proveedor, referencia, concepto o importe</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Los %L1 más recientes. Desplácese para ver más.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>No payment matches the search.</source>
        <translation>Ningún pago coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>Import what you have paid, so that duplicates of it can be found.</source>
        <translation>Importe los pagos ya realizados para poder detectar sus duplicados.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentView</name>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historial importado</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>This is expected…</source>
        <translation>Está previsto…</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Este pago</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Pago anterior</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent’s advice</source>
        <translation>Consejo del agente</translation>
    </message>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Escrito por un modelo. Puede contener errores.</translation>
    </message>
    <message>
        <source>The line as it was written. Check the agent’s reading against it.</source>
        <translation>La línea tal como se escribió. Compárela con la lectura del agente.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trazabilidad</translation>
    </message>
    <message>
        <source>Model transcript…</source>
        <translation>Transcripción del modelo…</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Añadir nota…</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Previsto hasta el %1</translation>
    </message>
    <message>
        <source>Risk %1 of 100</source>
        <translation>Riesgo %1 de 100</translation>
    </message>
    <message>
        <source>Likelihood %L1%</source>
        <translation>Probabilidad %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Not the listed party…</source>
        <translation>No es la parte listada…</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Adjuntar un archivo…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PeriodChoice</name>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todas las fechas</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Este trimestre</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Trimestre anterior</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Año anterior</translation>
    </message>
    <message>
        <source>Other dates</source>
        <translation>Otras fechas</translation>
    </message>
    <message>
        <source>The date that counts</source>
        <translation>La fecha que cuenta</translation>
    </message>
    <message>
        <source>By date of decision</source>
        <translation>Por fecha de decisión</translation>
    </message>
    <message>
        <source>By date of payment</source>
        <translation>Por fecha de pago</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
    <message>
        <source>The company that pays</source>
        <translation>La empresa que paga</translation>
    </message>
    <message>
        <source>All companies</source>
        <translation>Todas las empresas</translation>
    </message>
</context>
<context>
    <name>countersign::ui::PolicyPage</name>
    <message>
        <source>On past batches</source>
        <translation>En lotes anteriores</translation>
    </message>
    <message>
        <source>Of %L1 payments reviewed so far, the policy in force stops %L2. The changed one would stop %L3. Nothing has been saved.</source>
        <translation>De los %L1 pagos revisados hasta ahora, la política vigente detiene %L2. La modificada detendría %L3. No se ha guardado nada.</translation>
    </message>
    <message>
        <source>Would now pass (%L1)</source>
        <translation>Ahora pasarían (%L1)</translation>
    </message>
    <message>
        <source>Would now be stopped (%L1)</source>
        <translation>Ahora se detendrían (%L1)</translation>
    </message>
    <message>
        <source>Limits for one vendor or currency</source>
        <translation>Límites por proveedor o moneda</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a limit…</source>
        <translation>Añadir límite…</translation>
    </message>
    <message>
        <source>Try on past batches</source>
        <translation>Probar en lotes anteriores</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Añadir un límite</translation>
    </message>
    <message>
        <source>A vendor’s own limit</source>
        <translation>Límite propio de un proveedor</translation>
    </message>
    <message>
        <source>In one currency: %1</source>
        <translation>En una moneda: %1</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>&amp;Proveedor</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>&amp;Moneda</translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation>&amp;Importe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>«%1» no es un código de moneda.</translation>
    </message>
    <message>
        <source>Change a figure first, to see what it would have done.</source>
        <translation>Cambie primero una cifra para ver qué efecto habría tenido.</translation>
    </message>
    <message>
        <source>Trying the policy</source>
        <translation>Probando la política</translation>
    </message>
    <message>
        <source>%1 proposed changes that could loosen the policy. They await a second person, under Review.</source>
        <translation>%1 propuso cambios que podrían relajar la política. Esperan a una segunda persona, en «Revisión».</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoria</translation>
    </message>
    <message>
        <source>What your company does and does not pay for, in your own words. The finance agent holds what breaks these rules.</source>
        <translation>Lo que su empresa paga y lo que no, con sus palabras. El agente financiero retiene lo que incumple estas normas.</translation>
    </message>
    <message>
        <source>What would it have done?</source>
        <translation>¿Qué habría cambiado?</translation>
    </message>
    <message>
        <source>Amounts are scaled to other currencies by their rough size. Changes are recorded, and apply to later reviews.</source>
        <translation>Los importes se trasladan a otras monedas según su magnitud aproximada. Los cambios quedan registrados y valen para las revisiones posteriores.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ProposalNotices</name>
    <message>
        <source>%1 asks for a second person: %2.</source>
        <translation>%1 pide una segunda persona: %2.</translation>
    </message>
    <message>
        <source>Look at it…</source>
        <translation>Ver…</translation>
    </message>
    <message>
        <source>Proposed by %1 on %2</source>
        <translation>Propuesto por %1 el %2</translation>
    </message>
    <message>
        <source>Their reason: %1</source>
        <translation>Su motivo: %1</translation>
    </message>
    <message>
        <source>What it would change</source>
        <translation>Qué cambiaría</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>The proposal is closed, and nothing has changed.</source>
        <translation>La propuesta queda cerrada, y nada ha cambiado.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The proposal is accepted, and is in force.</source>
        <translation>La propuesta está aceptada y en vigor.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueModel</name>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation>
            <numerusform>+%Ln más</numerusform>
            <numerusform>+%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for their vendors</source>
        <translation>Habituales para sus proveedores</translation>
    </message>
    <message>
        <source>%1 currencies</source>
        <translation>%1 monedas</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decidido</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agente: %1</translation>
    </message>
    <message>
        <source>Several vendors</source>
        <translation>Varios proveedores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueView</name>
    <message>
        <source>Cases to review</source>
        <translation>Casos por revisar</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingChoices</name>
    <message>
        <source>Undo my choices</source>
        <translation>Deshacer mis cambios</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>The date of payments that have none</source>
        <translation>La fecha de los pagos que no la tienen</translation>
    </message>
    <message>
        <source>The ISO code for rows that name no currency</source>
        <translation>El código ISO para las filas sin moneda</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Outgoing</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positivas</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation>«%1» no es un código de moneda.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Write the date with its whole year, such as %1.</source>
        <translation>Escriba la fecha con el año completo, por ejemplo %1.</translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation>Moneda por defecto</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingView</name>
    <message>
        <source>Payments (%L1)</source>
        <translation>Pagos (%L1)</translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation>Ilegibles (%L1)</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Omitidas (%L1)</translation>
    </message>
    <message>
        <source>The bank’s answers (%L1)</source>
        <translation>Respuestas del banco (%L1)</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReasonField</name>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Reason, for the record and its auditors</source>
        <translation>Motivo, para el registro y sus auditores</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecordPage</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Signing keys</source>
        <translation>Claves de firma</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Audit pack…</source>
        <translation>Expediente de auditoría…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RecoveryList</name>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Pagado dos veces</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>No recovery case has been opened. Open one from an alarm, or from the scan in History.</source>
        <translation>No se ha abierto ningún caso de recuperación. Abra uno desde una alarma, o desde el análisis del historial.</translation>
    </message>
    <message>
        <source>Recovered %1</source>
        <translation>Recuperado %1</translation>
    </message>
    <message>
        <source>Still to come: %1</source>
        <translation>Aún por llegar: %1</translation>
    </message>
    <message>
        <source>Dismiss the case…</source>
        <translation>Descartar el caso…</translation>
    </message>
    <message>
        <source>Letter…</source>
        <translation>Carta…</translation>
    </message>
    <message>
        <source>It came back…</source>
        <translation>Ya ha vuelto…</translation>
    </message>
    <message>
        <source>Open it again…</source>
        <translation>Abrirlo de nuevo…</translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Pago posterior</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Pago anterior</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RegisterScanView</name>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Lista de trabajo</translation>
    </message>
    <message>
        <source>Scanning the register</source>
        <translation>Examinando el registro</translation>
    </message>
    <message>
        <source>The scan has nothing against the register.</source>
        <translation>El examen no encuentra nada en el registro.</translation>
    </message>
    <message>
        <source>Open the vendor</source>
        <translation>Abrir el proveedor</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionar…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RejectionFields</name>
    <message>
        <source>Message to accounts payable. Without one, they read “Not approved for payment.”</source>
        <translation>Mensaje a cuentas por pagar. Sin él, leerán «Not approved for payment.»</translation>
    </message>
    <message>
        <source>Message to accounts payable</source>
        <translation>Mensaje a cuentas por pagar</translation>
    </message>
    <message>
        <source>Cause, for the risk team</source>
        <translation>Causa, para el equipo de riesgos</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Causa: %1</translation>
    </message>
    <message>
        <source>Cause: by the findings</source>
        <translation>Causa: según los hallazgos</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReleaseList</name>
    <message numerus="yes">
        <source>%Ln came back</source>
        <translation>
            <numerusform>%Ln devuelto</numerusform>
            <numerusform>%Ln devueltos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln pendiente</numerusform>
            <numerusform>%Ln pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberación</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Execution date</source>
        <translation>Fecha de ejecución</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>Devuelto</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Released by %1 on %2. SHA-256: %3</source>
        <translation>Liberado por %1 el %2. SHA-256: %3</translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation>No se ha liberado nada.</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Liberaciones</translation>
    </message>
    <message>
        <source>The release’s payments</source>
        <translation>Los pagos de la liberación</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReportView</name>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation>Escrito por un modelo. Puede contener errores.</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Cited payments</source>
        <translation>Pagos citados</translation>
    </message>
    <message>
        <source>Its own confidence: %L1%</source>
        <translation>Confianza según el modelo: %L1 %</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Recomendación</translation>
    </message>
    <message>
        <source>Key findings</source>
        <translation>Hallazgos principales</translation>
    </message>
    <message>
        <source>Risk factors</source>
        <translation>Factores de riesgo</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Analysts’ answers…</source>
        <translation>Respuestas de analistas…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Transcripción…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>What each analyst was asked, and answered</source>
        <translation>Qué se preguntó a cada analista y qué respondió</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Guardando el informe</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Se guardó en %1.</translation>
    </message>
    <message>
        <source>%1 asked</source>
        <translation>%1 preguntó</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReviewPage</name>
    <message>
        <source>Clear decided</source>
        <translation>Quitar decididos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to decide</source>
        <translation>
            <numerusform>%Ln caso por decidir</numerusform>
            <numerusform>%Ln casos por decidir</numerusform>
        </translation>
    </message>
    <message>
        <source>No held payment matches the filter.</source>
        <translation>Ningún pago retenido coincide con el filtro.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message numerus="yes">
        <source>Nothing else needs you, but the model has yet to assess %Ln payment(s).</source>
        <translation>
            <numerusform>Nada más requiere su atención, pero el modelo aún debe evaluar %Ln pago.</numerusform>
            <numerusform>Nada más requiere su atención, pero el modelo aún debe evaluar %Ln pagos.</numerusform>
        </translation>
    </message>
    <message>
        <source>All reviewed. No payment is held.</source>
        <translation>Todo revisado. No hay pagos retenidos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln fila ilegible</numerusform>
            <numerusform>%Ln filas ilegibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)?</source>
        <translation>
            <numerusform>¿Aprobar %Ln pago?</numerusform>
            <numerusform>¿Aprobar %Ln pagos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve them all</source>
        <translation>Aprobar todos</translation>
    </message>
    <message>
        <source>Someone else decided first, so your decision was not recorded.</source>
        <translation>Otra persona decidió antes, por lo que su decisión no se registró.</translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation>Cargando las filas</translation>
    </message>
    <message>
        <source>Next and previous case. With Shift, select several.</source>
        <translation>Caso siguiente y anterior. Con Mayús, seleccionar varios.</translation>
    </message>
    <message>
        <source>Select all cases</source>
        <translation>Seleccionar todos los casos</translation>
    </message>
    <message>
        <source>Open and close a group</source>
        <translation>Abrir y cerrar un grupo</translation>
    </message>
    <message>
        <source>Scroll the evidence. With Shift, scroll back.</source>
        <translation>Avanzar por las evidencias. Con Mayús, retroceder.</translation>
    </message>
    <message>
        <source>Choose Approve or Reject, and go to the reason</source>
        <translation>Elegir Aprobar o Rechazar e ir al motivo</translation>
    </message>
    <message>
        <source>In the reason: a digit picks a saved one</source>
        <translation>En el motivo: un dígito elige uno guardado</translation>
    </message>
    <message>
        <source>In the reason: saved ones, and earlier ones</source>
        <translation>En el motivo: los guardados y los anteriores</translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation>Registrar la decisión</translation>
    </message>
    <message>
        <source>Undo your last decision</source>
        <translation>Deshacer su última decisión</translation>
    </message>
    <message>
        <source>Undo the decision on the selected case</source>
        <translation>Deshacer la decisión del caso seleccionado</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Mark the finding as expected</source>
        <translation>Marcar el hallazgo como previsto</translation>
    </message>
    <message>
        <source>Search the queue, and show the filters</source>
        <translation>Buscar en la cola y mostrar los filtros</translation>
    </message>
    <message>
        <source>Show only this vendor, and clear all filters</source>
        <translation>Mostrar solo este proveedor y quitar todos los filtros</translation>
    </message>
    <message>
        <source>Clear the decided cases from the list</source>
        <translation>Quitar de la lista los casos decididos</translation>
    </message>
    <message>
        <source>Go back to the queue</source>
        <translation>Volver a la cola</translation>
    </message>
    <message>
        <source>Show those payments</source>
        <translation>Mostrar esos pagos</translation>
    </message>
    <message>
        <source>Investigate the payment</source>
        <translation>Investigar el pago</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>Abrir el lote</translation>
    </message>
    <message>
        <source>Assign the case, and let it wait or take it up</source>
        <translation>Asignar el caso; ponerlo en espera o retomarlo</translation>
    </message>
    <message>
        <source>Show my cases, those that wait, or all</source>
        <translation>Mostrar mis casos, los que esperan o todos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln en espera</numerusform>
            <numerusform>%Ln en espera</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunView</name>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberación</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
    <message>
        <source>Write again…</source>
        <translation>Regenerar…</translation>
    </message>
    <message>
        <source>A release is written again byte for byte. Send it to the bank only once.</source>
        <translation>La liberación se regenera idéntica, byte a byte. Envíela al banco una sola vez.</translation>
    </message>
    <message>
        <source>Unreadable rows (%L1)</source>
        <translation>Filas ilegibles (%L1)</translation>
    </message>
    <message>
        <source>Releases (%L1)</source>
        <translation>Liberaciones (%L1)</translation>
    </message>
    <message>
        <source>What is still blind?</source>
        <translation>¿Qué sigue a ciegas?</translation>
    </message>
</context>
<context>
    <name>countersign::ui::RunsPage</name>
    <message>
        <source>Summary for the risk team…</source>
        <translation>Resumen para el equipo de riesgos…</translation>
    </message>
    <message>
        <source>Full record…</source>
        <translation>Registro completo…</translation>
    </message>
    <message>
        <source>Report for an auditor (PDF)…</source>
        <translation>Informe para un auditor (PDF)…</translation>
    </message>
    <message>
        <source>Workbook (XLSX)…</source>
        <translation>Libro de Excel (XLSX)…</translation>
    </message>
    <message>
        <source>Table of payments (CSV)…</source>
        <translation>Tabla de pagos (CSV)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Run the checks again</source>
        <translation>Repetir los controles</translation>
    </message>
    <message>
        <source>Withdraw the batch…</source>
        <translation>Retirar el lote…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Liberar…</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>brought by %1 on %2</source>
        <translation>cargado por %1 el %2</translation>
    </message>
    <message>
        <source>SHA-256 of the source: %1</source>
        <translation>SHA-256 del origen: %1</translation>
    </message>
    <message>
        <source>In my own schema…</source>
        <translation>Con mi propio esquema…</translation>
    </message>
    <message>
        <source>Have the agent assess it…</source>
        <translation>Pedir al agente que lo evalúe…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Each run that you review is released and exported from here.</source>
        <translation>Cada lote que revise se libera y se exporta desde aquí.</translation>
    </message>
    <message numerus="yes">
        <source>The summary waits for %Ln held payment(s). The audit log lists held payments too, and can be exported now.</source>
        <translation>
            <numerusform>El resumen espera a %Ln pago retenido. El registro de auditoría incluye también los pagos retenidos y se puede exportar ya.</numerusform>
            <numerusform>El resumen espera a %Ln pagos retenidos. El registro de auditoría incluye también los pagos retenidos y se puede exportar ya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Show the alarms</source>
        <translation>Ver las alarmas</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Scan</name>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Look for invoices that were paid twice. The scan changes nothing.</source>
        <translation>Busque facturas pagadas dos veces. El análisis no cambia nada.</translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation>Analizar historial</translation>
    </message>
    <message>
        <source>Scanning history</source>
        <translation>Analizando el historial</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message>
        <source>No likely duplicate among %1.</source>
        <translation>Ningún duplicado probable en %1.</translation>
    </message>
    <message>
        <source>%1 might be recovered</source>
        <translation>Posible recuperación: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely duplicate(s) among %1</source>
        <translation>
            <numerusform>%Ln duplicado probable en %1</numerusform>
            <numerusform>%Ln duplicados probables en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation>Pago posterior</translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation>Pago anterior</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>No duplicate…</source>
        <translation>No es un duplicado…</translation>
    </message>
    <message>
        <source>Show the case</source>
        <translation>Ver el caso</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Recuperar…</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ScreenContext</name>
    <message>
        <source>The team’s server cannot be reached. Countersign keeps trying, and your work waits.</source>
        <translation>No se puede conectar con el servidor del equipo. Countersign sigue intentándolo y su trabajo queda en espera.</translation>
    </message>
    <message>
        <source>The team’s server has turned you down. Connect to it again, with your present password.</source>
        <translation>El servidor del equipo le ha denegado el acceso. Conéctese de nuevo con su contraseña actual.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is writing to the ledger.</source>
        <translation>Esperando a %1, que está escribiendo en el libro.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::ServerDialog</name>
    <message>
        <source>Move this workspace to a team server</source>
        <translation>Trasladar este espacio a un servidor de equipo</translation>
    </message>
    <message>
        <source>Connect to a team server</source>
        <translation>Conectar con un servidor de equipo</translation>
    </message>
    <message>
        <source>Sign in as the owner of an empty PostgreSQL database. The whole record is copied there and verified. This file can then only be read.</source>
        <translation>Inicie sesión como propietario de una base de datos PostgreSQL vacía. Todo el registro se copia allí y se verifica. Después, este archivo será de solo lectura.</translation>
    </message>
    <message>
        <source>Your team shares one ledger in a PostgreSQL database. All that you do there is recorded under your role. The password is kept in the system keychain.</source>
        <translation>Su equipo comparte un libro de registro en una base de datos PostgreSQL. Todo lo que haga allí se registra con su rol. La contraseña se guarda en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Trasladar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Check the certificate and the host name</source>
        <translation>Comprobar el certificado y el nombre de host</translation>
    </message>
    <message>
        <source>Check the certificate only</source>
        <translation>Comprobar solo el certificado</translation>
    </message>
    <message>
        <source>Encrypt, but check nothing</source>
        <translation>Cifrar sin comprobar nada</translation>
    </message>
    <message>
        <source>No encryption</source>
        <translation>Sin cifrado</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Solo si el servidor lo pide</translation>
    </message>
    <message>
        <source>The file of whoever signed the server’s certificate</source>
        <translation>El archivo de quien firmó el certificado del servidor</translation>
    </message>
    <message>
        <source>Host and port</source>
        <translation>Host y puerto</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autoridad de certificación</translation>
    </message>
    <message>
        <source>Your certificate</source>
        <translation>Su certificado</translation>
    </message>
    <message>
        <source>Your certificate’s key</source>
        <translation>Clave de su certificado</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Give the host, the database and your role.</source>
        <translation>Indique el host, la base de datos y su rol.</translation>
    </message>
    <message>
        <source>No system keychain is available, so the password is kept only until Countersign closes.</source>
        <translation>No hay llavero del sistema, por lo que la contraseña solo se conserva hasta cerrar Countersign.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SetUpList</name>
    <message>
        <source>Payments above %1 are held.</source>
        <translation>Se retienen los pagos superiores a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) imported.</source>
        <translation>
            <numerusform>%Ln pago importado.</numerusform>
            <numerusform>%Ln pagos importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The master of %1 is loaded.</source>
        <translation>Está cargado el maestro del %1.</translation>
    </message>
    <message numerus="yes">
        <source>Payees are screened against %Ln list(s).</source>
        <translation>
            <numerusform>Los beneficiarios se cotejan con %Ln lista.</numerusform>
            <numerusform>Los beneficiarios se cotejan con %Ln listas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Currency and limit</source>
        <translation>Moneda y límite</translation>
    </message>
    <message>
        <source>Until you set yours, rows without a currency count as %1, and payments above %2 are held.</source>
        <translation>Hasta que fije los suyos, las filas sin moneda cuentan como %1 y se retienen los pagos superiores a %2.</translation>
    </message>
    <message>
        <source>Payment history</source>
        <translation>Historial de pagos</translation>
    </message>
    <message>
        <source>Without it, the checks cannot see what was paid before, nor a changed account or an odd amount.</source>
        <translation>Sin él, los controles no ven lo que ya se pagó, ni una cuenta cambiada, ni un importe raro.</translation>
    </message>
    <message>
        <source>Vendor master</source>
        <translation>Maestro de proveedores</translation>
    </message>
    <message>
        <source>Without it, the checks do not know your ERP’s accounts and blocks, nor whom to ring.</source>
        <translation>Sin él, los controles no conocen las cuentas y bloqueos de su ERP, ni a quién llamar.</translation>
    </message>
    <message>
        <source>Sanctions list</source>
        <translation>Lista de sanciones</translation>
    </message>
    <message>
        <source>Without one, no payee is screened.</source>
        <translation>Sin lista, no se coteja ningún beneficiario.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Every check works without one. A model adds advice, and reads your spending rules.</source>
        <translation>Todos los controles funcionan sin él. Un modelo añade consejos y lee sus reglas de gasto.</translation>
    </message>
    <message>
        <source>%1 advises.</source>
        <translation>%1 aconseja.</translation>
    </message>
    <message>
        <source>What the controls can see</source>
        <translation>Lo que ven los controles</translation>
    </message>
</context>
<context>
    <name>countersign::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation>Listas de sanciones</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Turn four eyes on?</source>
        <translation>¿Activar el doble control?</translation>
    </message>
    <message>
        <source>Payments above this amount will need the approval of someone other than whoever brought the batch. So will overruled rejections, changed accounts and sanctions matches.</source>
        <translation>Los pagos que superen este importe requerirán la aprobación de una persona distinta de quien cargó el lote. También los rechazos anulados, los cambios de cuenta y las coincidencias con listas de sanciones.</translation>
    </message>
    <message>
        <source>You cannot undo this alone: loosening the policy will also take a second person, signed in to another account of this computer. You are %1.</source>
        <translation>No podrá deshacerlo por su cuenta: flexibilizar la política también requerirá una segunda persona, que inicie sesión con otra cuenta de este equipo. Usted es %1.</translation>
    </message>
    <message>
        <source>Turn four eyes on</source>
        <translation>Activar doble control</translation>
    </message>
    <message>
        <source>The policy is saved as version %1.</source>
        <translation>La política se guardó como versión %1.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Sidebar</name>
    <message>
        <source>Bring in</source>
        <translation>Cargar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln retenido</numerusform>
            <numerusform>%Ln retenidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modo: %1</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Espacio de trabajo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarm(s)</source>
        <translation>
            <numerusform>%Ln alarma</numerusform>
            <numerusform>%Ln alarmas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::SliceDialog</name>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation>Los %L1 más recientes. Desplácese para ver más.</translation>
    </message>
    <message>
        <source>There is no such payment.</source>
        <translation>No hay ningún pago de este tipo.</translation>
    </message>
</context>
<context>
    <name>countersign::ui::StoppedTiles</name>
    <message>
        <source>Stopped</source>
        <translation>Detenidos</translation>
    </message>
</context>
<context>
    <name>countersign::ui::Tile</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln pago</numerusform>
            <numerusform>%Ln pagos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::Timeline</name>
    <message>
        <source>Timeline of the vendor’s payments</source>
        <translation>Cronología de los pagos al proveedor</translation>
    </message>
    <message>
        <source>This payment</source>
        <translation>Este pago</translation>
    </message>
</context>
<context>
    <name>countersign::ui::TuningFields</name>
    <message>
        <source>Model’s own</source>
        <translation>La del modelo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No reasoning</source>
        <translation>Sin razonamiento</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Provider’s schema</source>
        <translation>Esquema del proveedor</translation>
    </message>
    <message>
        <source>JSON mode</source>
        <translation>Modo JSON</translation>
    </message>
    <message>
        <source>Prompt alone</source>
        <translation>Solo la instrucción</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>Esfuerzo de razonamiento</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Tokens de salida</translation>
    </message>
    <message>
        <source>Form of answers</source>
        <translation>Forma de las respuestas</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Tiempo límite en segundos</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Solicitudes a la vez</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Reintentos</translation>
    </message>
</context>
<context>
    <name>countersign::ui::UndoButton</name>
    <message>
        <source>Nothing was undone. %1</source>
        <translation>No se deshizo nada. %1</translation>
    </message>
    <message>
        <source>Undone, and held again: %1.</source>
        <translation>Deshecho y retenido de nuevo: %1.</translation>
    </message>
    <message>
        <source>Undo approval</source>
        <translation>Deshacer aprobación</translation>
    </message>
    <message>
        <source>Undo rejection</source>
        <translation>Deshacer rechazo</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorBrowser</name>
    <message>
        <source>Search by name, number or account</source>
        <translation>Buscar por nombre, número o cuenta</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>The register grows from your history. With the ERP’s vendor master, it also knows whom to ring.</source>
        <translation>El registro crece a partir de su historial. Con el maestro del ERP, también sabe a quién llamar.</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Importar un maestro…</translation>
    </message>
    <message>
        <source>No vendor matches the search.</source>
        <translation>Ningún proveedor coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 vendors</source>
        <translation>Los primeros %L1 de %L2 proveedores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vendor(s)</source>
        <translation>
            <numerusform>%Ln proveedor</numerusform>
            <numerusform>%Ln proveedores</numerusform>
        </translation>
    </message>
    <message>
        <source>Master of %1</source>
        <translation>Maestro del %1</translation>
    </message>
    <message>
        <source>No master</source>
        <translation>Sin maestro</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorView</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation>Previsto hasta el %1</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Changes in the master</source>
        <translation>Cambios en el maestro</translation>
    </message>
    <message>
        <source>Blocked by %1 on %2: %3</source>
        <translation>Bloqueado por %1 el %2: %3</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionar…</translation>
    </message>
    <message>
        <source>Unblock…</source>
        <translation>Desbloquear…</translation>
    </message>
    <message>
        <source>Block…</source>
        <translation>Bloquear…</translation>
    </message>
    <message>
        <source>The latest payments in %1</source>
        <translation>Los últimos pagos en %1</translation>
    </message>
</context>
<context>
    <name>countersign::ui::VendorsPage</name>
    <message>
        <source>Register</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Lista de trabajo</translation>
    </message>
    <message>
        <source>Import employees’ accounts…</source>
        <translation>Importar las cuentas de los empleados…</translation>
    </message>
    <message>
        <source>Block or unblock an account…</source>
        <translation>Bloquear o desbloquear una cuenta…</translation>
    </message>
    <message>
        <source>Scan the register</source>
        <translation>Examinar el registro</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>Import a master…</source>
        <translation>Importar un maestro…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Leyendo el archivo</translation>
    </message>
</context>
<context>
    <name>countersign::ui::WorkspaceView</name>
    <message>
        <source>Paste payments</source>
        <translation>Pegar pagos</translation>
    </message>
    <message>
        <source>Review a file…</source>
        <translation>Revisar archivo…</translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation>Revisar un archivo</translation>
    </message>
    <message>
        <source>Type or paste…</source>
        <translation>Escribir o pegar…</translation>
    </message>
    <message>
        <source>Import history…</source>
        <translation>Importar historial…</translation>
    </message>
    <message>
        <source>Import payment history</source>
        <translation>Importar el historial de pagos</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configuración…</translation>
    </message>
    <message>
        <source>Verify the record</source>
        <translation>Verificar el registro</translation>
    </message>
    <message>
        <source>Verify against an export…</source>
        <translation>Verificar con una exportación…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copia de seguridad…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>This workspace could not be opened.</source>
        <translation>No se pudo abrir este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Back to my workspace</source>
        <translation>Volver a mi espacio</translation>
    </message>
    <message>
        <source>Sample workspace</source>
        <translation>Espacio de ejemplo</translation>
    </message>
    <message>
        <source>Nothing that you do here is kept.</source>
        <translation>Nada de lo que haga aquí se conserva.</translation>
    </message>
    <message>
        <source>Reviewing the sample</source>
        <translation>Revisando el ejemplo</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 como %2</translation>
    </message>
    <message numerus="yes">
        <source>What the bank did differs from what was approved. %Ln alarm(s) open.</source>
        <translation>
            <numerusform>Lo que hizo el banco difiere de lo aprobado. %Ln alarma abierta.</numerusform>
            <numerusform>Lo que hizo el banco difiere de lo aprobado. %Ln alarmas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Import from the bank…</source>
        <translation>Importar del banco…</translation>
    </message>
    <message>
        <source>Import statements, status reports or returns</source>
        <translation>Importar extractos, informes de estado o devoluciones</translation>
    </message>
    <message>
        <source>Verify a file…</source>
        <translation>Verificar un archivo…</translation>
    </message>
    <message>
        <source>Import a vendor master…</source>
        <translation>Importar un maestro…</translation>
    </message>
    <message>
        <source>Set the policy…</source>
        <translation>Fijar la política…</translation>
    </message>
    <message>
        <source>Sanctions lists…</source>
        <translation>Listas de sanciones…</translation>
    </message>
    <message>
        <source>Set up the controls…</source>
        <translation>Configurar los controles…</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
</context>
</TS>
