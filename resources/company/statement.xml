<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02">
  <BkToCstmrStmt>
    <Stmt>
      <FrToDt><FrDtTm>{-14}T00:00:00</FrDtTm><ToDtTm>{-1}T23:59:59</ToDtTm></FrToDt>
      <Acct><Id><IBAN>DE64999100000001234500</IBAN></Id><Ccy>EUR</Ccy></Acct>
      <Ntry>
        <Amt Ccy="EUR">388.20</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-11}</Dt></BookgDt><AcctSvcrRef>B-5101</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Alderney Paper GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>DE82999100100004100230</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>AP-9104</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">2418.60</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-11}</Dt></BookgDt><AcctSvcrRef>B-5102</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Brandvold Timber GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>LT559990011101001000</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>BT-9192</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">7421.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-11}</Dt></BookgDt><AcctSvcrRef>B-5103</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Corvell Freight GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>DE81999114720004282944</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>CF-9530</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">296.40</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-11}</Dt></BookgDt><AcctSvcrRef>B-5104</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Farrowby Tools GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>DE31999136650004557015</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>FT-9077</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">296.40</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-9}</Dt></BookgDt><AcctSvcrRef>B-5105</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Farrowby Tools GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>DE31999136650004557015</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>FT-9077</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">3120.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-11}</Dt></BookgDt><AcctSvcrRef>B-5106</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Glenhart Legal GmbH</Nm></Cdtr><CdtrAcct><Id><IBAN>DE79999143960004648372</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>GL-9248</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">940.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>{-8}</Dt></BookgDt><AcctSvcrRef>B-5107</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties><Cdtr><Nm>Velmont Trading</Nm></Cdtr><CdtrAcct><Id><IBAN>LT109990044507731000</IBAN></Id></CdtrAcct></RltdPties>
          <RmtInf><Strd><RfrdDocInf><Nb>VT-31</Nb></RfrdDocInf></Strd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>
    </Stmt>
  </BkToCstmrStmt>
</Document>
