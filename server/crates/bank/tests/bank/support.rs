use encan_bank::{Cause, Statement, read};

pub const IBAN: &str = "FR7600000000000000000000097";
pub const CAMT_02: &str = include_str!("samples/camt.053.001.02.xml");
pub const CAMT_08: &str = include_str!("samples/camt.053.001.08.xml");
pub const SIGNED: &str = include_str!("samples/signed.csv");
pub const SPLIT: &str = include_str!("samples/split.csv");

#[track_caller]
pub fn statement(content: impl AsRef<[u8]>) -> Statement {
    read(content.as_ref()).expect("a readable statement")
}

/// Each as its date, amount and label.
#[track_caller]
pub fn credits(content: impl AsRef<[u8]>) -> Vec<String> {
    let credits = statement(content).credits;
    credits.iter().map(|credit| format!("{} {} {}", credit.date, credit.amount, credit.label)).collect()
}

#[track_caller]
pub fn refusal(content: impl AsRef<[u8]>) -> (Cause, Option<u32>) {
    let unreadable = read(content.as_ref()).expect_err("an unreadable statement");
    (unreadable.cause, unreadable.line)
}

/// For text that has only Latin-1 characters.
pub fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

pub fn camt(statements: &[&str]) -> String {
    format!(
        "<Document><BkToCstmrStmt><Stmt>{}</Stmt></BkToCstmrStmt></Document>",
        statements.join("</Stmt><Stmt>")
    )
}

/// A credit of 120 euros.
pub fn entry(reference: &str, label: &str) -> String {
    format!(
        "<Ntry><Amt Ccy='EUR'>120</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>\
         <BookgDt><Dt>2027-01-14</Dt></BookgDt><AcctSvcrRef>{reference}</AcctSvcrRef>\
         <NtryDtls><TxDtls><RmtInf><Ustrd>{label}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>"
    )
}
