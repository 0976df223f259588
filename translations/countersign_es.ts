<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>countersign::Recorded</name>
    <message>
        <source>%1 has never been paid to this account; the payment of %2 went to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier line pays %1 to another account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check digits of the IBAN are wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check digits of the routing number are wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (marked as expected by %2 until %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check for new vendors was skipped: there is no payment history yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendors were not screened: no sanctions list is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate payment to %1 for %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May repeat the payment to %1 for %2 on %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference and a mistyped amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference and invoice date but another amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as one of %1 parts that add up to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which is one of %1 parts that add up to this amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference and the vendor&apos;s name spelt differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference and amount but another vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the vendor&apos;s name spelt differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with look-alike characters in the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with something added to the reference or left off it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with two characters of the reference swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with one character of the reference different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and only one of the two has a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same invoice date and a neighbouring reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same invoice date under another reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of its rhythm of one about every %1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference and invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless the vendor&apos;s numbering has started again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under a reference that this vendor uses for many payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the reference keyed differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same reference but another invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless these are two equal lines of one invoice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless it is the next instalment under the same reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same unusual amount and no reference to tell them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>though this vendor sometimes has equal charges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the same amount but another memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no reference to tell them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>though this vendor has had equal charges before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but is usual for this vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is exactly at the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is just under the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above %1, someone other than whoever brought the batch must approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a round amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a Saturday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a Sunday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches the listed name “%2” (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closely resembles the listed name “%2” (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 payments to %2 around %3 each stay within the limit of %4, but add up to %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 times the largest of %3 earlier payments to this vendor, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has never been paid before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo “%1” presses for haste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo “%1” asks for secrecy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo “%1” does not say what the payment is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no memo, though most lines have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This says neither debit nor credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an ISO 4217 currency code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch&apos;s effective date is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vendor is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payment has more than one %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stray quote seems to join lines %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” says “%2”, so the row is not read as a payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vendor is a spreadsheet&apos;s error value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is not split like the others. It seems to use another separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma without quotes seems to split the amount in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has more cells than the table has columns. A value may need quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is a credit note, but its amount is written like a payment&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign stands for several currencies. Say which one is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount is in %1, but the row&apos;s currency is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The debit and the credit are in different currencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The debit less the credit is larger than the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such day in the column&apos;s order, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a payment, but stands above the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row belongs to a second table, whose header on line %1 has other columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could be a vendor, or the total of the rows above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign in “%1” stands for several currencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line gives the %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line gives no amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line gives more than one amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words after the amount may change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear where the payee&apos;s name ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line names no payee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear who is to be paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line gives more than one payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line does not give one payee and one amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is too long to be one payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line stands under “%1”, so it is not read as a payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line says “%1”, so it is not read as a payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a number with “%1” as its decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This amount has more decimals than %1 has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This amount is larger than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 sent is not a reply of the %2 API. Check the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gave no valid answer in 1 attempt. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gave no valid answer in %1 attempts. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused to answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model kept calling tools and gave no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request to the model was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quota or credit at %1 is used up (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the API key (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects elsewhere (HTTP %2), and the key does not follow redirects. Correct the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such model or address (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request is too long for the model at %1 (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It closed the connection without an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply from %1 is larger than 4 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 under the reference %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 without a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2 with the memo “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed all checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finance agent objects: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the finance agent assessed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the finance agent could read this line, so compare it with its source text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was rejected before, so someone other than whoever brought the batch must approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checked again on overruling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules&apos; verdict was accepted without the model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returned by the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of import %2 shows it on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import %1 was undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken out of history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checked again before release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finance agent has not assessed this payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced by a corrected file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was rejected as a duplicate of the payment to %1 for %2 on %3, which has since been %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its original was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checked again on reopening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejected this payment before the file was corrected: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corrected file pays %1 to another account than was approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carried over from the batch that was replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer a certain duplicate, but was rejected as one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::Tr</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list may have at most %1 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML file is not the UN&apos;s consolidated list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is damaged at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of the list cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save the list as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts add up to more than can be counted exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payments have no dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” says that the amounts are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names several currencies. Amounts that name none are read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts that name no currency are read as %1, because of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statement&apos;s entries do not lead from its opening balance, %1, to its closing balance, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet booked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some entries, such as fees and batch bookings, name no payee. Their vendor is “Unknown”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own control figures disagree with its rows: line %1 gives the %2 as %3, but it is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds both payment orders and a statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is XML or HTML (&lt;%1&gt;), but neither a pain.001 payment file nor a camt.053 statement. Save a table as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count of entries and addenda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total of debits in cents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total of credits in cents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has %2 characters, but a NACHA record has 94.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NACHA record on line %1, of type %2, is out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NACHA file has no file control record. It may be cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count of batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payment on line %1 stands outside any &lt;PmtInf&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not valid: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not valid: more follows after its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than the limit of %1 rows cannot be read as payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row or value is longer than the limit of %1 bytes. A closing quote may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 sheets or lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One entry has more than the limit of %1 XML elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own total on line %1 is %2, which does not match its rows. They add up to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook, or is not in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some characters are not valid %1, and are shown as “�”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF cannot be read exactly. Export the payments as CSV or XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is compressed with gzip. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no sheets, so the choice of “%1” is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column “%1” for the %2. It has %3 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column holds the amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts are taken from %1, not from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column holds the payment date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no payment date, so the date in %1 stands for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table names no payee, so the text in %1 stands for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column holds the vendor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both %1 and %2 could hold the %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells of %1 do not hold the %2 that its name promises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is taken from %2, by its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no header. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts in %1 are in thousands, millions or cents. Save them in whole units of the currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is read as the decimal mark, as in the last file with this header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts mix decimal marks: “%1” on line %2 and “%3” on line %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount “%1” on line %2 could have a decimal mark or a thousands separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal point: 1,234.50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates mix orders: “%1” on line %2 and “%3” on line %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date “%1” on line %2 can be read in more than one order of day, month and year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates are read in the order %1, as in the last file with this header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates with dots, such as “%1”, are read with the day first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outgoing amounts are read as %1, as in the last file with this header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 amounts are negative, so it is not clear which sign is money going out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative amounts are payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive amounts are payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blank rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 names a currency or unit that is not applied to the amounts: “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own count on line %1 is %2, but it holds %3 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s date “%1” is not used. Write it as YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s currency “%1” is not an ISO 4217 code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no sheet “%1”. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several sheets or lists hold payments: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet has hidden rows (%1). They are read like the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no table of payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only “%1” is read. “%2” may hold payments too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, protected by a password, or not an Excel workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary copy of the workbook: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has more cell formats than a spreadsheet allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is an office document, but not a workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a zip archive or a spreadsheet, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged: cell %1 is out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell refers to a text that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short: it cannot be unzipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: part of it cannot be unzipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a DOCTYPE, which no payment file has. It may be a web page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged on line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no batch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full, over its quota or failing. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Countersign workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 is damaged. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program keeps the workspace %1 locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account may not write to the workspace %1 or its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the workspace %1. Check that its folder exists, that this account may write there, and that the disk is not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 reports: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no import %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored file %1 is missing or was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 is from a newer version of Countersign (format %2; this version reads up to %3). Install the newer version to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s index is damaged. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored payment was altered. Verify the workspace to see which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no payment %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is missing or was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 does not have the %2 that its events add up to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the payments %1 to %2 was altered since event %3 sealed them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of the payments %1 to %2 was altered since event %3 sealed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but the events account for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the table %2 is not what the events say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has payments that no event brought in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored findings of event %1 are not those that it recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unreadable rows of event %1 were altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 is missing from the chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 was altered or moved: its hash does not fit the chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 sent is not a list of models. Check the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model answers, but did not fill a schema, so it cannot be relied on. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model calls tools and fills a schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model fills a schema, but did not call the tool. It can be used, since every check runs whether or not the model asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference %1 points at nothing in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyword %1 is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its references go round in a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A keyword has a value of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern %1 is malformed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multipleOf must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just under the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vague memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusual amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanctions match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read by the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a second person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weekend date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an amount such as 10000 or 9999.50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a currency code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 before %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the vendor, as in “vendor_limit.Acme Corp=50000”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy has no setting named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a currency code such as USD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold payments above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just under the limit, in %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four eyes above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate window, in days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split window, in days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats that make a habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold vague memos from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold new vendors from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold unusual amounts from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusual: times the largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusual: payments needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 in the export was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 in the export does not have the status and reason that its events add up to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a whole export in the format “full”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export is from a newer version of Countersign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export&apos;s head is not the hash of its last event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export&apos;s content was altered since event %1 sealed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment review: batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brought by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four eyes: above the policy’s amount, whoever brought the batch could not approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single reviewer: whoever brought the batch could also approve its payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head of the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This batch was replaced by batch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This batch was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The review is not finished. Still held: %Ln payment(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neither checked nor approved: %Ln unreadable row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces batch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases to the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Officer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions: payments that the checks stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checks stopped no payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, overruling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions by officers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No officer has decided a payment of this batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed after the review, to version %1, by %2 on %3:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the review: version %1, set by %2 on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the review: the default policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts apply in each payment’s own currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finding was marked as expected when the checks ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list was loaded when the checks ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF needs fonts, which only a QGuiApplication loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF needs a font, and this computer has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger records this file’s SHA-256 in the event that follows event %1, the head of its chain. “countersign-cli verify” checks the chain, and the batch’s full export lists that event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign · batch %1 · %2 · head %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No font on this computer has some of the characters, so the PDF gives their code points, such as &lt;U+682A&gt;. The Noto fonts have most scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payment to %1 on line %2 is not in the source file as it was approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release file would not read back to exactly the approved payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no approved payments to release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A statement records payments that were made, and cannot be released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The model did not assess %n payment(s), and they stay held. %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The model did not finish, but no payment waits for it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is already %2, by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is not held: it was %2 by %3. To change that, overrule it (--overrule).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The findings of payment %1 have changed. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A payment is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No payment of batch %1 is waiting for the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 was already returned or taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is %2, so it never went to the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn or replaced, so it has no summary. Its full record can be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has no summary while payments are held (%2 left). Decide them first, or export the full record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary of batch %1 does not agree with the ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This export supersedes an earlier one: the batch has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log was built from the ledger alone, because the summary agent failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Storing %n payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1 was already undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for payments that were made twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was cut short: the export saw %1 events, and the workspace has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 is not the one that the export saw: the history was rebuilt, or the export is of another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the policy on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exception lasts from 1 to %1 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finding of the kind %1 can never be marked as expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 has no finding of the kind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exception %1 is in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is an XLSX workbook, so give it that ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has no approved payment that has not been released or paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch has changed since its figures were shown. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the release file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 existed, and was replaced. An earlier release can be written again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an older file. Do not send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments held for a finding that no officer has seen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held payments stay behind, and can follow later: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has no release %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy of an earlier file. If the bank has that one, do not send this one too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camt.053 statement lists payments already made. Import it as history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch may have at most %1 payments. Split the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These payments are already batch %1. Withdraw it before they replace batch %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These payments were reviewed before, as batch %1. It is shown as it stands, and nothing was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of these %2 lines are also in batch %3 (%4), which is not yet released. If this file corrects that one, withdraw batch %5 and review the file as its replacement (--revises %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Checking %n payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Recording the verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 cannot be withdrawn: payment %2 has been released or paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of the files are the list “%1”, and one would replace the other. Give each block list a file name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a reason: it goes into the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 was replaced by batch %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is imported history, which has been paid already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 is in a batch that was withdrawn or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 was returned by the bank, and is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 has been released, and is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1 has been paid, and is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four eyes are on, and payment %1 needs a second person: someone other than %2, who brought it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the workspace itself. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable rows are neither approved nor among the payments: %1 (line %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The corrected file must hold it as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 again, undoing the decision: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, overruling: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by the policy: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finance agent advised: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer known to be paid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released in file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned by the bank: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from its source text by the finance agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Choose a provider first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No payment data leaves this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not encrypted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment data goes to %1: each payment&apos;s date, vendor, amount, currency, reference, invoice date, memo, findings, status and reason; lines of free text that could not be read; and earlier payments that the model looks up. Bank accounts are masked to their last four characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key comes from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system keychain is available, so a key is kept only until Countersign closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system keychain is available, so the key is kept only until Countersign closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a model for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a base URL that starts with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base URL of %1 must not hold a password or a key, since it is saved as plain text. Give the key separately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature must be from 0 to 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout must be above 0 and at most %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 requests can run at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save the settings to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rejected payments are listed in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release %1 is in %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln credit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of zero</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No approved payment is left to release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln payment(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln line(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is the net sum of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are written to a file for the bank, and locked: no decision can change them after that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held, and staying behind: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected, and listed for accounts payable: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln unreadable row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the file and release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the checks again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write release %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked again. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

None of these will be released or count as paid. The batch stays in the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrew %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No summary while payments are held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the summary fits its JSON Schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconciled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reconciled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every count, vendor, amount, memo and status agrees with the ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafted by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written from the ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent failed: written from the ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export superseded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision has changed this batch since its summary was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 replaced it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is no payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cur.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Among them are findings that need a look of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The checks ran again and held %Ln payment(s). Decide in Review.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This goes back to Review as held. The earlier decision stays in the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This overrules the earlier verdict, which stays in the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned by the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

Once it is marked as returned, paying it again is no duplicate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as returned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked as returned: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later payments like this get a note in place of the finding. This one still needs your decision. You can revoke the exception in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Days until it expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exception holds until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 tokens in, %L2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable rows in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows were left out. Correct them in the file, and bring it in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how it works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four payments, two duplicates and one decision, in a workspace of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with what you paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past payments are what duplicates, new vendors and odd amounts are found against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a payment run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, pain.001, NACHA or plain text, as your system wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check payments before the money leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste payments as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln name(s). Batches from before are screened when their checks run again, as they do at release.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list is loaded, so vendors are not screened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import lists…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import sanctions lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OFAC’s sdn.csv and alt.csv, the UN’s XML, or a CSV block list of your own. A list replaces its earlier version. Nothing is fetched for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no exceptions. “This is expected” on a finding makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke the exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter or search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review, Audit log, History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the audit log: export the summary, or the full record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign %1, with Bootstrap Icons</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The last one’s hash is %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a full export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is intact, and every table agrees with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is intact, and still holds all that %1 saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backed up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 read: %2 approved, %3 rejected, %4 held</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paid without approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language also sets how dates and numbers are written. A change takes effect when Countersign next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated, and no native speaker has reviewed them. The ledger itself is always in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of which by an officer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table tallies is not what the payments add up to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>debit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note may have at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note goes into the record. It cannot be changed or removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The note is on %Ln payment(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This name stands for many payees, so it has no timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other payment to this vendor in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest %L1 of %L2 payments in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked against the invoice and the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed by the budget holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A separate invoice, not a duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed with the vendor on a known number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate of an earlier payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No invoice or order supports it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payee or account could not be verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one on each line. After A or R, the digits 1 to 9 pick them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For approving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For rejecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for nine reasons in each list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm a dialog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 under the reference %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of %1 to %2 without a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2 with the memo “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments of up to %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the column currency beside every amount of money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave money as a whole number of minor units, undivided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query mixes amounts in different currencies. Add currency to GROUP BY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The model wrote no query that works in %n attempt(s). %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The database refused the query: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query must be exactly one SELECT statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query must give between 1 and %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query, or a value in it, is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is longer than %L1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query holds a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query was stopped after %L1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is larger than %L1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a SELECT over the views is allowed (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace could not be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver (QPSQL) is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password is wrong, or there is no such role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants a password, and none was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such role, or it may not sign in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no database of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate authority&apos;s file, with which to check the server, cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate has expired, or is not signed by the authority that was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s rules do not admit this role from this machine, or not in this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is starting or stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing listens on that host and port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database does not allow the role %1 to do this (%2). Only an officer&apos;s role can add to the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s URL cannot be read. It looks like postgresql://role@host:5432/database, with PostgreSQL&apos;s options after a question mark. Signs such as @ and / in a password must be percent-encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 has moved to a server, and can only be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step may have been recorded. Look before you repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role %1 is neither an officer nor an auditor of %2. The database&apos;s owner can add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not yet set up for this version of Countersign. The database&apos;s owner must connect to it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database %1 must have the encoding UTF8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds a ledger. Move into an empty database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the database&apos;s owner can move a workspace into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workspace moves from a file to a postgresql:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was altered: it gives one field twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question can have up to %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the ledger needs a model, which writes the query. Choose one in Settings, or give --provider and --model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts are too large to add up. Choose a shorter period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::review::Advisor</name>
    <message>
        <source>The finance agent is assessing the payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary agent is drafting the audit log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Agents</name>
    <message>
        <source>Rules only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send payment data to another machine?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the rules only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finance agent is assessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finance agent has finished. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary agent is writing the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary agent’s log of %1 agrees with the ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary agent failed, so the log of %1 comes from the ledger alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set. Choose one in Settings to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Held, because the model gave no assessment: %Ln payment(s) in batch %1, %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the rules’ verdict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the rules’ verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This does without the model for %Ln payment(s) in batch %1, %2. Those that the checks pass are approved. Every other finding still holds its payment.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules’ verdict stands. %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::AuditPage</name>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary for the risk team…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report for an auditor (PDF)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook (XLSX)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of payments (CSV)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the checks again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the batch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each batch that you review gets its log here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brought by %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 of the source: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Banners</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::BatchList</name>
    <message>
        <source>Replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>To release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ColleagueNote</name>
    <message>
        <source>Also open at the desk of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::DecisionBar</name>
    <message>
        <source>Undo decision…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve  (A)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject  (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved reasons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else decided first. Esc goes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A and R decide, ? shows all keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return approves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return rejects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Desk</name>
    <message>
        <source>The team’s server cannot be reached. Countersign keeps trying, and your work waits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Dialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Entries</name>
    <message>
        <source>Filter entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent’s commentary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This batch has no readable payments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Evidence</name>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, such as: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are held only for their size, and each is in line with what its vendor is usually paid. Decide them together, or open one to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected payments</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Fallbacks</name>
    <message>
        <source>Fallback model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fallback…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fallback model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty to keep this provider’s key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::FilterBar</name>
    <message>
        <source>Search the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent’s label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an amount like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::HistoryPage</name>
    <message>
        <source>Payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ImportDialog</name>
    <message>
        <source>Type or paste payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One payment a line, such as: pay Orbit Ltd £80 for toner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments already made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What these are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import as history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments appear here as they are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that name no currency are read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs an answer before it can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or type their date on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countersign::ui::Imports</name>
    <message>
        <source>Undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No history has been imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the import of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln payment(s) will no longer count as paid, unless another import holds them too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undid the import of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::IntakeFlow</name>
    <message>
        <source>Paid without approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history shows that these were paid, although they were held or rejected here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with earlier batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does this replace an earlier batch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shares %2 with batch %3, %4, and has %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>If it replaces that batch, unchanged lines keep their decisions. As a batch of its own, the shared lines are checked as duplicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a new batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces that batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unreadable row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Importing history</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln payment(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Already known: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved here and now confirmed as paid: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan for duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid without approval: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Jobs</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::LogView</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A release is written again byte for byte. Send it to the bank only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable rows (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::MainWindow</name>
    <message>
        <source>Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample needs a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Countersign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a team server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this workspace to a team server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open my own workspace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ModelPage</name>
    <message>
        <source>The finance agent’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules only (no model)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finance agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Summary agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Output model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restates an answer that came as prose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved key is removed when you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is set. Type to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every check runs, and nothing leaves this machine. A model adds advice and can hold a payment, but can never approve one that the checks stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The lists now offer %Ln model(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Pane</name>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could not be loaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentActions</name>
    <message>
        <source>Returned…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank sent this payment back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo decision…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentSearch</name>
    <message>
        <source>Search by vendor, reference, memo or amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest %L1. Scroll for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No payment matches the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import what you have paid, so that duplicates of it can be found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::PaymentView</name>
    <message>
        <source>Payment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is expected…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Agent’s advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by a model. It can be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line as it was written. Check the agent’s reading against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model transcript…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected until %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::PolicyPage</name>
    <message>
        <source>On past batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %L1 payments reviewed so far, the policy in force stops %L2. The changed one would stop %L3. Nothing has been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would now pass (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would now be stopped (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits for one vendor or currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts apply in each payment’s own currency. Changes are recorded, and apply to later reviews.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a limit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try on past batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 proposed changes that loosen the policy. They await a second person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vendor’s own limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one currency: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a figure first, to see what it would have done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the policy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueModel</name>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for their vendors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 currencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::QueueView</name>
    <message>
        <source>Cases to review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingChoices</name>
    <message>
        <source>Undo my choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date of payments that have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ISO code for rows that name no currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outgoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoice date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a currency code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the date with its whole year, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReadingView</name>
    <message>
        <source>Payments (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReasonField</name>
    <message>
        <source>Reason, for the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ReviewPage</name>
    <message>
        <source>Clear decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to decide</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No held payment matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Nothing else needs you, but the model has yet to assess %Ln payment(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All reviewed. No payment is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Approve them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else decided first, so your decision was not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next and previous case. With Shift, select several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and close a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the evidence. With Shift, scroll back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Approve or Reject, and go to the reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the reason: a digit picks a saved one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the reason: saved ones, and earlier ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo your last decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the decision on the selected case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the finding as expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the queue, and show the filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only this vendor, and clear all filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the decided cases from the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show those payments</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Scan</name>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for invoices that were paid twice. The scan changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanning history</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No likely duplicate among %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 might be recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely duplicate(s) among %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Later payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier payment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::ServerDialog</name>
    <message>
        <source>Move this workspace to a team server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a team server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in as the owner of an empty PostgreSQL database. The whole record is copied there and verified. This file can then only be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team shares one ledger in a PostgreSQL database. All that you do there is recorded under your role. The password is kept in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the certificate and the host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the certificate only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt, but check nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No encryption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of whoever signed the server’s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host and port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your certificate’s key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the host, the database and your role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system keychain is available, so the password is kept only until Countersign closes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanctions lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn four eyes on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments above this amount will need the approval of someone other than whoever brought the batch. So will overruled rejections, changed accounts and sanctions matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot undo this alone: loosening the policy will also take a second person, signed in to another account of this computer. You are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn four eyes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change loosens the policy, so it awaits a second person. They confirm it in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy is saved as version %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Sidebar</name>
    <message>
        <source>Bring in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::Timeline</name>
    <message>
        <source>Timeline of the vendor’s payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This payment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::UndoButton</name>
    <message>
        <source>Nothing was undone. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone, and held again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo rejection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countersign::ui::WorkspaceView</name>
    <message>
        <source>Paste payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import payment history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify against an export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify an export alone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to my workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that you do here is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
