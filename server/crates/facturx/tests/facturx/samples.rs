//! Invented parties, and invoices between them.

use chrono::NaiveDate;
use encan_facturx::{Invoice, Line, Notes, Party, Payee, Tax, lines_that_fit};
use encan_rules::Cents;

pub const TWENTY: Tax = Tax::Standard { basis_points: 2000 };
pub const TEN: Tax = Tax::Standard { basis_points: 1000 };

pub fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 3, day).expect("a day of March")
}

pub fn some(text: &str) -> Option<String> {
    Some(text.to_owned())
}

pub fn seller() -> Party {
    Party {
        name: "Matériel & Fils".to_owned(),
        street: vec!["4 rue des Forges".to_owned()],
        postal_code: some("27000"),
        city: some("Évreux"),
        country: "FR".to_owned(),
        siret: some("123 456 782 00010"),
        vat_number: some("FR11123456782"),
        email: some("ventes@materiel.example"),
        legal_mentions: some("SAS au capital de 10 000 €"),
    }
}

pub fn town() -> Party {
    Party { name: "Ville de Valbrune".to_owned(), vat_number: None, legal_mentions: None, ..seller() }
}

pub fn person() -> Party {
    Party {
        name: "Anne Morel".to_owned(),
        country: "FR".to_owned(),
        email: some("anne@morel.example"),
        ..Party::default()
    }
}

pub fn company() -> Party {
    Party {
        name: "Garage du Pont".to_owned(),
        siret: some("98765432400019"),
        vat_number: some("FR14987654324"),
        email: some("achats@garage.example"),
        ..seller()
    }
}

pub fn foreign_company() -> Party {
    Party {
        name: "Müller Landtechnik GmbH".to_owned(),
        street: ["Halle 2", "Tor 5", "Gewerbepark Süd", "Feldweg 9"].map(str::to_owned).to_vec(),
        postal_code: some("77694"),
        city: some("Kehl"),
        country: "DE".to_owned(),
        siret: some("HRB 123456"),
        vat_number: some("DE 123 456 788"),
        email: some("einkauf@mueller.example"),
        legal_mentions: None,
    }
}

pub fn foreign_person() -> Party {
    Party { country: "CH".to_owned(), ..person() }
}

pub fn payee() -> Option<Payee> {
    Some(Payee { name: "Ville de Valbrune".to_owned(), siret: some("21270999400014") })
}

pub fn goods(net: i64, tax: Tax) -> Line {
    let basis_points = if let Tax::Standard { basis_points } = tax { basis_points } else { 0 };
    Line {
        name: "Renault Kangoo".to_owned(),
        description: some("Vendu en l'état"),
        item_id: "42".to_owned(),
        attributes: vec![("Immatriculation".to_owned(), "AB-123-CD".to_owned())],
        is_service: false,
        net: Cents(net),
        vat: Cents((net * basis_points + 5_000) / 10_000),
        tax,
    }
}

pub fn service(net: i64, tax: Tax) -> Line {
    Line {
        name: "Frais".to_owned(),
        description: None,
        attributes: Vec::new(),
        is_service: true,
        ..goods(net, tax)
    }
}

pub fn invoice(buyer: Party, lines: Vec<Line>) -> Invoice {
    Invoice {
        number: "F-2027-000002".to_owned(),
        issued_on: day(10),
        due_on: day(20),
        sold_on: day(9),
        cancels: None,
        seller: seller(),
        is_buyer_professional: buyer.siret.is_some() || buyer.vat_number.is_some(),
        buyer,
        payee: None,
        iban: some("FR76 3000 6000 0112 3456 7890 189"),
        bic: some("AGRIFRPP"),
        payment_reference: "RF18539007547034".to_owned(),
        notes: Notes {
            penalties: "Pénalités de retard : trois fois le taux légal.".to_owned(),
            recovery_costs: "Frais de recouvrement : 40 €.".to_owned(),
            discount: "Pas d'escompte.".to_owned(),
            others: vec!["Vente du 9 mars".to_owned()],
        },
        lines,
        prepaid: Cents::ZERO,
    }
}

/// 1,200 € in all.
pub fn simple() -> Invoice {
    invoice(company(), vec![goods(100_000, TWENTY)])
}

pub fn credit_note(invoice: Invoice) -> Invoice {
    Invoice { cancels: Some(("F-2027-000001".to_owned(), day(2))), ..invoice }
}

pub fn mixed() -> Invoice {
    let lines = vec![
        goods(100_001, TWENTY),
        goods(20_000, Tax::NotApplicable),
        goods(30_000, Tax::Margin),
        goods(999, Tax::Standard { basis_points: 850 }),
        goods(500, Tax::Standard { basis_points: 0 }),
        service(12_345, TWENTY),
    ];
    invoice(company(), lines)
}

/// Each line's VAT is rounded up by half a cent.
pub fn drifting(count: usize) -> Vec<Line> {
    vec![service(1_005, TEN); count]
}

pub fn split(mut lines: &[Line]) -> Vec<Vec<Line>> {
    let mut parts = Vec::new();
    while !lines.is_empty() {
        let (part, rest) = lines.split_at(lines_that_fit(lines));
        parts.push(part.to_vec());
        lines = rest;
    }
    parts
}

/// Has this text wherever a user can type.
pub fn filled_with(text: &str) -> Invoice {
    let owned = || text.to_owned();
    let party = |party| Party {
        name: owned(),
        street: vec![owned(); 4],
        postal_code: some(text),
        city: some(text),
        email: some(text),
        legal_mentions: some(text),
        ..party
    };
    let line = Line {
        name: owned(),
        description: some(text),
        item_id: owned(),
        attributes: vec![(owned(), owned())],
        ..goods(100, TWENTY)
    };
    let buyer = Party { siret: some(text), vat_number: some(text), ..party(foreign_company()) };
    Invoice {
        seller: party(seller()),
        payee: Some(Payee { name: owned(), siret: some("21270999400014") }),
        payment_reference: owned(),
        notes: Notes {
            penalties: owned(),
            recovery_costs: owned(),
            discount: owned(),
            others: vec![owned()],
        },
        ..invoice(buyer, vec![line])
    }
}
