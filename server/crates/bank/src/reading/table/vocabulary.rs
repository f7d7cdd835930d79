//! The words of statements, in lower case and with neither accents nor spaces.

use super::columns::Role;

/// Left out of a heading before it is looked up.
pub const LINKS: &str = "de d du l la of the del della dell di da do en in w";

/// Each role with its English headings, then those in French, German, Spanish, Italian, Portuguese, Polish
/// and Dutch.
pub const HEADINGS: &[(Role, &str, &str)] = &[
    (
        Role::BookingDate,
        "bookingdate bookeddate postingdate posteddate postdate dateposted completeddate settlementdate \
         entrydate",
        "datecomptable datecompta datecomptabilisation dateecriture datereglement buchungstag buchungsdatum \
         buchung fechacontable fcontable datacontabile dataregistrazione datalancamento datalanc \
         dataksiegowania boekdatum boekingsdatum",
    ),
    (
        Role::Date,
        "date datetime transactiondate operationdate paymentdate",
        "dateoperation dateoperations dateope dateop dateexecution datemouvement datevirement dateetheure \
         datum fecha fechaoperacion foperacion data dataoperazione dataoperacao datamovimento datamov \
         dataoperacji datatransakcji transactiedatum uitvoeringsdatum",
    ),
    (
        Role::ValueDate,
        "valuedate",
        "datevaleur dateval valeur wertstellung valutadatum wertstellungsdatum fechavalor fvalor datavaluta \
         datavalor datawaluty rentedatum",
    ),
    (
        Role::Amount,
        "amount transactionamount netamount",
        "montant montantoperation montanttotal montanttotalttc montantttc montantnet somme betrag umsatz \
         importe cantidad importo valor montante importancia kwota kwotaoperacji kwotatransakcji bedrag \
         transactiebedrag",
    ),
    (
        Role::Credit,
        "credit credits creditamount paidin moneyin deposit deposits",
        "montantcredit recette recettes encaissement encaissements haben gutschrift eingang haber abono \
         abonos ingreso ingresos avere accredito accrediti entrate credito uznania uznanie wplywy bij",
    ),
    (
        Role::Debit,
        "debit debits debitamount paidout moneyout withdrawal withdrawals",
        "montantdebit depense depenses decaissement decaissements soll belastung ausgang debe cargo cargos \
         gastos dare addebito addebiti uscite debito obciazenia obciazenie wydatki af",
    ),
    (
        Role::Direction,
        "dc cd drcr crdr debitcredit creditdebit creditdebitindicator debitcreditindicator direction sign",
        "sens sensoperation signe sh sollhaben sollhabenkennzeichen dh debehaber signo segno dareavere sinal \
         debitocredito afbij debetcredit creditdebet",
    ),
    (Role::Kind, "type transactiontype", "typeoperation typ tipo"),
    (
        Role::Currency,
        "currency ccy",
        "devise monnaie wahrung waehrung divisa moneda moeda waluta munt muntsoort",
    ),
    // A currency in Italian and Dutch, and a value date in German.
    (Role::CurrencyOrDate, "", "valuta"),
    (Role::Status, "status state", "statut etat info estado stato"),
    (
        Role::Payer,
        "payer payername name counterparty counterpartyname partnername debtor sender",
        "nom payeur emetteur donneurordre nomdonneurordre tiers contrepartie nomcontrepartie debiteur \
         partieversante auftraggeber auftraggeberempfanger beguenstigterzahlungspflichtiger \
         begunstigterzahlungspflichtiger zahlungspflichtiger namezahlungsbeteiligter ordenante remitente \
         ordinante controparte nadawca nadawcaodbiorca kontrahent danekontrahenta naam naamtegenpartij \
         naamomschrijving",
    ),
    (
        Role::Text,
        "description label details transactiondetails transactiondescription narrative memo message \
         reference paymentreference remittanceinformation",
        "libelle libelleoperation libellecomplet libellecomplementaire libellesimplifie intitule operation \
         natureoperation detail detailecriture detailoperation motif objet communication complement \
         informationscomplementaires verwendungszweck buchungstext beschreibung concepto descripcion \
         referencia descrizione descrizioneoperazione causale descricao descritivo tytul tytulem \
         tytuloperacji opis opisoperacji opistransakcji omschrijving mededeling mededelingen",
    ),
    (
        Role::BankReference,
        "transactionid bankreference",
        "referencebancaire referencebanque identifianttransaction idtransaction identifiantoperation \
         bankreferenz transactiereferentie",
    ),
    (
        Role::Account,
        "account accountnumber accountiban ibanbban",
        "compte numerocompte ncompte ibancompte auftragskonto ibanauftragskonto rekening",
    ),
    (
        Role::Ignored,
        "balance runningbalance category subcategory",
        "solde categorie souscategorie pointage pointageoperation saldo saldopooperacji kontostand kategorie \
         categoria kategoria",
    ),
];

pub const EUROS: &str = "eur euro euros";
pub const OTHER_CURRENCIES: &str =
    "usd gbp chf pln zl cad aud jpy cny sek nok dkk czk huf ron xpf xof xaf mad tnd frf francs dollars";

pub const CREDITS: &str = "c cr crdt credit credito h haben haber a avere bij uznanie recette";
pub const DEBITS: &str = "d db dr dbit debit debito debet s soll debe dare af obciazenie depense";

pub const NOT_BOOKED: &str = "pending pdng processing reverted reversed declined failed rejected cancelled \
    canceled returned enattente encours avenir annule annulee rejete rejetee refuse refusee vorgemerkt \
    umsatzvorgemerkt storniert pendiente anulado nonregistrato noncontabilizzato dacontabilizzare pendente \
    oczekujaca inbehandeling";

/// A line of balance or total has one of these, and otherwise only `AROUND_SUMMARIES`.
pub const SUMMARIES: &str = "solde soldes total totals totaux totale totali subtotal nombre report balance \
    sum saldo summe gesamt kontostand anfangssaldo endsaldo suma razem totaal beginsaldo eindsaldo";
pub const AROUND_SUMMARIES: &str = "a au de des du d en l la le sous ancien nouveau initial final debut fin \
    periode precedent crediteur debiteur comptable compte general mouvements operations credit credits debit \
    debits c cr opening closing starting ending previous new grand at as of on brought carried forward alter \
    neuer am anterior inicial iniziale finale contabile al poczatkowe koncowe eur euro euros";

pub const MONTHS: [&str; 12] = [
    "janvier january januar enero gennaio janeiro januari stycznia",
    "fevrier february februar febrero febbraio fevereiro februari lutego",
    "mars march marz mrz marzo marco maart mrt marca",
    "avril april abril aprile kwietnia",
    "mai may mayo maggio maio mei maja",
    "juin june juni junio giugno junho czerwca",
    "juillet july juli julio luglio julho lipca",
    "aout august agosto augustus sierpnia",
    "septembre september septiembre settembre setembro wrzesnia",
    "octobre october oktober octubre ottobre outubro pazdziernika",
    "novembre november noviembre novembro listopada",
    "decembre december dezember diciembre dicembre dezembro grudnia",
];
pub const AROUND_DATES: &str = "le er st nd rd th de of at a t lundi mardi mercredi jeudi vendredi samedi \
    dimanche lun mer jeu ven sam dim monday tuesday wednesday thursday friday saturday sunday mon tue wed \
    thu fri sat sun";
