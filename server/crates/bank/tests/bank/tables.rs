use encan_bank::{Cause, read};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::support::{IBAN, SIGNED, SPLIT, credits, latin1, refusal, statement};

fn with_amounts(amounts: &[&str]) -> String {
    amounts.iter().fold("Date;Montant\n".to_owned(), |file, amount| format!("{file}14/01/2027;{amount}\n"))
}

fn with_dates(amount_heading: &str, dates: &[&str]) -> String {
    dates.iter().fold(format!("Date;{amount_heading}\n"), |file, date| format!("{file}{date};5\n"))
}

#[test]
fn a_signed_column_gives_its_credits() {
    let expected = [
        "2027-01-04 1234.56 VIR SEPA GARAGE LEFÈVRE LOT 12 CLIENT 345",
        "2027-01-14 120 VIR INST MME ZOÉ MARTIN VENTE 7 CLIENT 88",
        "2027-01-14 120 VIR INST MME ZOÉ MARTIN VENTE 7 CLIENT 88",
        "2027-01-18 25400 VIR SEPA TP DURAND, FACTURE F12-000034",
    ];
    assert_eq!(credits(SIGNED), expected);
    assert_eq!(statement(SIGNED).left_out, 1);
}

#[test]
fn balances_totals_and_labels_on_several_lines_change_nothing() {
    let content = latin1(&SPLIT.replace('\n', "\r\n"));
    assert_eq!(credits(&content), credits(SIGNED));
    let read = statement(content);
    assert_eq!((read.account.as_deref(), read.left_out), (Some(IBAN), 1));
}

#[test]
fn layouts_and_languages_give_the_same_credit() {
    for content in [
        "Date de valeur;Date comptable;Libellé 1;Libellé 2;Montant(EUROS);Montant(FRANCS)\n\
         15/01/27;14/01/27;LOT;12;1234,5;8097,79\n15/01/27;15/01/27;x;;-5;-32,8",
        "Date d'opération;Libellé;Montant;Sens\n14/01/2027;LOT 12;1234,50;C\n15/01/2027;x;5,00;D",
        "Date;Libellé;Débit;Crédit\n14/01/2027;LOT 12;0,00;1234,50\n15/01/2027;x;-5,00;-\n2 opérations",
        "Date,Description,Type,Amount\n01/14/2027,LOT 12,Credit,\"1,234.50\"\n01/02/2027,x,Debit,5.00",
        "Date,Description,Amount,State\n2027-01-14 09:30:00,LOT 12,1234.5,COMPLETED\n,x,5,PENDING",
        "Buchungstag;Valuta;Verwendungszweck;Betrag;Währung\n14.01.27;15.01.27;LOT 12;1.234,50;EUR\n15.01.27;;x;5;CHF",
        "Fecha;Concepto;Importe\n14/01/2027;LOT 12;1.234,50 €\n15/01/2027;x;-5 €",
        "Data contabile;Causale;Dare;Avere;Valuta\n14/01/2027;LOT 12;;1234,5;EUR\n15/01/2027;x;;5;USD",
        "Data mov.;Descrição;Débito;Crédito\n14-01-2027;LOT 12;;1.234,50\n15-01-2027;x;5;",
        "#Data operacji;#Tytuł;#Kwota\n2027-01-14;LOT 12;1 234,50 EUR\n2027-01-15;x;5,00 zł",
        "Datum;Af Bij;Bedrag (EUR);Mededelingen\n20270114;Bij;1234,50;LOT 12\n20270115;Af;5,00;x",
        "Date;Libellé;Montant\n14/01/2027;LOT 12;1234,5\nCompte 2\nDevise;USD\nDate;Libellé;Montant\n15/01/2027;x;5",
    ] {
        assert_eq!(credits(content), ["2027-01-14 1234.50 LOT 12"], "{content}");
        assert_eq!(statement(content).left_out, 1, "{content}");
    }
}

#[test]
fn a_transfer_may_be_worded_like_a_balance() {
    let read =
        credits("Date;Libellé;Montant\n14/01/2027;SOLDE LOT 12;5\n14/01/2027;TOTAL ENERGIES;6\nTotal;;11");
    assert_eq!(read, ["2027-01-14 5 SOLDE LOT 12", "2027-01-14 6 TOTAL ENERGIES"]);
}

#[test]
fn a_balance_stays_one_beside_a_column_of_notes() {
    let content =
        "Date;Libellé;Montant;Vu par\n14/01/2027;Solde;5;Léa\n31/01/2027;Nouveau solde;9;Léa\n;Total;5;Léa";
    assert_eq!(credits(content), ["2027-01-14 5 Solde Léa"]);
}

#[test]
fn a_file_without_headings_needs_one_signed_column() {
    for content in [
        "Compte de chèques;****0097;31/01/2027;9 000,00\n04/01/2027;LOT 12;1 234,50\n05/01/2027;PRLV;-5,00",
        "04/01/2027;1234,5;;LOT 12\n05/01/2027;-5;PRLV;;0\n31/01/2027;9000,00;;00000 000097A",
    ] {
        assert_eq!(credits(content), ["2027-01-04 1234.50 LOT 12"], "{content}");
    }
    for content in [
        "04/01/2027;PRLV;5,00;D",
        "04/01/2027;VIR;+5,00;USD",
        "When;Amount\n04/01/2027;+5.00",
        "04/01/2027;PRLV;-5,00;995,00",
        "04/01/2027;x;-5,00\n05/01/2027;x;?",
    ] {
        assert_eq!(refusal(content), (Cause::MissingColumns, None), "{content}");
    }
    assert_eq!(refusal("hier;LOT 12;7,00\n05/01/2027;PRLV;-5,00"), (Cause::BadDate, Some(1)));
}

#[test]
fn amounts_are_read_however_they_are_written() {
    for amount in [
        "1 234,56",
        "+1234.56",
        "1234.5599999999999",
        "1.234,56 €",
        "€1,234.56",
        "1'234.56",
        "1\u{202f}234,56 C",
        "1234€56",
    ] {
        assert_eq!(credits(with_amounts(&[amount])), ["2027-01-14 1234.56 "], "{amount}");
    }
    for amount in ["-5", "− 5,00", "5,00-", "(5.00)", "5.00 DR", "0,00", "$5", "5 CHF"] {
        assert_eq!(statement(with_amounts(&[amount])).left_out, 1, "{amount}");
    }
    for amount in ["", "abc", "12,3456", "1,2,3", "5 k€", "5 %", "1E+3", "#REF!", "12 34"] {
        assert_eq!(refusal(with_amounts(&["5", amount])), (Cause::BadAmount, Some(3)), "{amount}");
    }
}

#[test]
fn the_column_decides_what_a_lone_mark_means() {
    assert_eq!(credits(with_amounts(&["1,234", "-5.50"])), ["2027-01-14 1234 "]);
    assert_eq!(credits(with_amounts(&["1.234", "-5,50"])), ["2027-01-14 1234 "]);
    assert_eq!(refusal(with_amounts(&["5", "1,234"])), (Cause::AmbiguousAmount, Some(3)));
    assert_eq!(refusal(with_amounts(&["5,50", "1,250"])), (Cause::AmbiguousAmount, Some(3)));
}

#[test]
fn dates_are_read_however_they_are_written() {
    for date in [
        "4/2/27",
        "04.02.2027",
        "2027/02/04",
        "04022027",
        "4 févr. 2027",
        "Feb 4, 2027",
        "46422",
        "04/02/2027 14h30",
    ] {
        assert_eq!(credits(with_dates("Montant", &[date])), ["2027-02-04 5 "], "{date}");
    }
    for date in ["", "demain", "31/02/2027", "04/02", "4 jui 2027", "#####"] {
        assert_eq!(
            refusal(with_dates("Montant", &["04/02/2027", date])),
            (Cause::BadDate, Some(3)),
            "{date}"
        );
    }
}

#[test]
fn the_column_decides_the_order_of_day_and_month() {
    assert_eq!(credits(with_dates("Amount", &["04/02/2027", "13/02/2027"]))[0], "2027-02-04 5 ");
    assert_eq!(credits(with_dates("Montant", &["04/02/2027", "04/13/2027"]))[0], "2027-04-02 5 ");
    assert_eq!(refusal(with_dates("Amount", &["02/02/2027", "04/02/2027"])), (Cause::AmbiguousDate, Some(3)));
    assert_eq!(
        refusal(with_dates("Montant", &["13/02/2027", "02/14/2027"])),
        (Cause::AmbiguousDate, Some(3))
    );
}

#[test]
fn a_doubtful_row_stops_the_reading() {
    for (content, cause) in [
        ("Date;Débit;Crédit\n14/01/2027;5;6", Cause::BadDirection),
        ("Date;Montant;D/C\n14/01/2027;5;?", Cause::BadDirection),
        ("Date;Montant;D/C\n14/01/2027;5;", Cause::BadDirection),
        ("Date,Montant,Libellé\n14/01/2027,120,50,LOT 12", Cause::Damaged),
        ("Date;Libellé;Montant\n14/01/2027;\"LOT 12;5\n15/01/2027;x;6", Cause::Damaged),
        ("Date;Libellé;Montant\n14/01/2027,LOT 12,5", Cause::BadDate),
        ("Date;Libellé;Montant\nLOT 12;5\n15/01/2027;x;6", Cause::BadDate),
        ("Date;Libellé;Montant\n;TOTAL ENERGIES;5", Cause::BadDate),
    ] {
        assert_eq!(refusal(content), (cause, Some(2)), "{content}");
    }
}

#[test]
fn a_refusal_quotes_the_line_and_the_value() {
    let unreadable = read(with_amounts(&["douze"]).as_bytes()).unwrap_err();
    assert_eq!(unreadable.to_string(), "line 2: \"douze\" is not an amount such as 1 234,56");
    assert_eq!(<&str>::from(unreadable.cause), "bad_amount");
}

#[test]
fn a_workbook_reads_as_its_csv_unless_it_hides_rows() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Vos comptes").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Date", "Libellé", "Montant"]).unwrap();
    let day = ExcelDateTime::from_ymd(2027, 1, 4).unwrap();
    sheet.write_with_format(1, 0, &day, &Format::new().set_num_format("mm/dd/yy")).unwrap();
    sheet.write(1, 1, "LOT 12").unwrap().write(1, 2, 1234.56).unwrap();
    let csv = "Date;Libellé;Montant\n04/01/2027;LOT 12;1 234,56";
    assert_eq!(statement(workbook.save_to_buffer().unwrap()), statement(csv));

    workbook.worksheet_from_index(1).unwrap().set_row_hidden(1).unwrap();
    assert_eq!(refusal(workbook.save_to_buffer().unwrap()), (Cause::HiddenRows, Some(2)));
}
