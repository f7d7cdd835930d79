<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02">
  <BkToCstmrStmt>
    <GrpHdr><MsgId>1</MsgId><CreDtTm>2027-01-19T06:00:00</CreDtTm></GrpHdr>
    <Stmt>
      <Id>1</Id><CreDtTm>2027-01-19T06:00:00</CreDtTm>
      <Acct><Id><IBAN>FR7600000000000000000000097</IBAN></Id></Acct>
      <Bal>
        <Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp>
        <Amt Ccy="EUR">1000.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-01</Dt></Dt>
      </Bal>
      <Ntry>
        <Amt Ccy="EUR">1234.56</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>
        <BookgDt><Dt>2027-01-04</Dt></BookgDt>
        <AcctSvcrRef>BK2700400017</AcctSvcrRef><BkTxCd/>
        <NtryDtls>
          <TxDtls>
            <Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs>
            <RltdPties><Dbtr><Nm>Garage Lefèvre &amp; Fils</Nm></Dbtr></RltdPties>
            <RmtInf><Ustrd>LOT 12</Ustrd><Ustrd>CLIENT 345</Ustrd></RmtInf>
          </TxDtls>
        </NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">89.90</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts>
        <BookgDt><Dt>2027-01-05</Dt></BookgDt>
        <AcctSvcrRef>BK2700500003</AcctSvcrRef><BkTxCd/>
      </Ntry>
      <Ntry>
        <Amt Ccy="CHF">300.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>
        <BookgDt><Dt>2027-01-05</Dt></BookgDt>
        <AcctSvcrRef>BK2700500004</AcctSvcrRef><BkTxCd/>
      </Ntry>
    </Stmt>
    <Stmt>
      <Id>2</Id><CreDtTm>2027-01-19T06:00:00</CreDtTm>
      <Acct><Id><IBAN>FR7600000000000000000000097</IBAN></Id></Acct>
      <Bal>
        <Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp>
        <Amt Ccy="EUR">1000.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-01</Dt></Dt>
      </Bal>
      <Ntry>
        <Amt Ccy="EUR">25520.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>
        <BookgDt><Dt>2027-01-14</Dt></BookgDt>
        <AcctSvcrRef>NONREF</AcctSvcrRef><BkTxCd/>
        <NtryDtls>
          <TxDtls>
            <Refs><EndToEndId>VENTE 7 CLIENT 88</EndToEndId></Refs>
            <AmtDtls><TxAmt><Amt Ccy="EUR">120.00</Amt></TxAmt></AmtDtls>
            <RltdPties><Dbtr><Nm>Zoé Martin</Nm></Dbtr></RltdPties>
            <RmtInf><Ustrd>Merci</Ustrd></RmtInf>
          </TxDtls>
          <TxDtls>
            <Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs>
            <AmtDtls><TxAmt><Amt Ccy="EUR">25400.00</Amt></TxAmt></AmtDtls>
            <RltdPties><Dbtr><Nm>TP Durand</Nm></Dbtr></RltdPties>
            <RmtInf><Strd><CdtrRefInf><Ref>F12-000034</Ref></CdtrRefInf></Strd></RmtInf>
          </TxDtls>
        </NtryDtls>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">45.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><RvslInd>true</RvslInd><Sts>BOOK</Sts>
        <BookgDt><Dt>2027-01-15</Dt></BookgDt>
        <AcctSvcrRef>BK2701500001</AcctSvcrRef><BkTxCd/>
      </Ntry>
      <Ntry>
        <Amt Ccy="EUR">60.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>PDNG</Sts>
        <BookgDt><Dt>2027-01-18</Dt></BookgDt>
        <AcctSvcrRef>BK2701800002</AcctSvcrRef><BkTxCd/>
      </Ntry>
    </Stmt>
  </BkToCstmrStmt>
</Document>
