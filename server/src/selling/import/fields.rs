//! What a column can feed, and the headers by which each field is known.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cells::choice::{self, Choices};
use super::cells::key;
use crate::platform::language::Language;
use crate::platform::slug::words;
use crate::selling::lot_values;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Line,
    Reference,
    Paragraphs,
    List,
    /// Five characters, of which a spreadsheet drops a leading zero.
    PlaceCode,
    Department,
    Amount,
    Ladder,
    Count(Unit),
    Year,
    Day,
    Moment,
    Time,
    Flag,
    Choice(Choices),
    Documents,
    Category,
    Goods,
    Papers,
    Defects,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Euros,
    Kilometres,
    Hours,
    SquareMetres,
    Rooms,
    Seconds,
    Keys,
}

pub struct Field {
    /// Its place in the body that creates a lot. Only the two times have none: they complete their dates.
    pub path: &'static str,
    pub kind: Kind,
    /// The French label, the English one, then other spellings, between bars.
    headers: &'static str,
}

#[derive(Clone)]
pub enum Target {
    Field(&'static Field),
    /// A free fact, with its label.
    Detail(String),
}

const fn field(path: &'static str, kind: Kind, headers: &'static str) -> Field {
    Field { path, kind, headers }
}

#[rustfmt::skip]
pub static FIELDS: &[Field] = {
    use {Kind::*, Unit::*};
    &[
    field("reference", Reference, "Référence|Reference|ref|lot|n lot|no lot|numero lot|lot number|lot no|sku|reference interne|n parc|no parc|numero parc|n inventaire|numero inventaire"),
    field("name", Line, "Nom|Name|titre|title|designation|libelle|intitule|nom lot|lot name"),
    field("categoryId", Category, "Catégorie|Category|rubrique|id categorie"),
    field("startPrice", Amount, "Mise à prix|Starting price|prix depart|prix initial|prix|price|opening|opening price|opening bid|starting bid"),
    field("endDate", Moment, "Date de fin|End date|fin|fin vente|date fin vente|fin encheres|date fin encheres|cloture|date cloture|end|ends|closing date"),
    field("endTime", Time, "Heure de fin|End time|heure cloture|closing time"),
    field("startDate", Moment, "Date de début|Start date|debut|debut vente|date debut vente|date ouverture|start|starts|opening date"),
    field("startTime", Time, "Heure de début|Start time|heure ouverture|opening time"),
    field("description", Paragraphs, "Description|Description|descriptif"),
    field("bidStep", Amount, "Pas d’enchère|Bid step|pas|pas encheres|step|increment|bid increment"),
    field("bidSteps", Ladder, "Paliers d’enchère|Bid steps|paliers"),
    field("reservePrice", Amount, "Prix de réserve|Reserve price|reserve"),
    field("showReserve", Flag, "Afficher la réserve|Show reserve|reserve visible"),
    field("slidingSeconds", Count(Seconds), "Prolongation (secondes)|Extension (seconds)|prolongation"),
    field("professionalsOnly", Flag, "Réservé aux professionnels|Professionals only|pro only|reserve aux pros|pros uniquement"),
    field("bankGuaranteeAmount", Amount, "Caution|Deposit|depot garantie|garantie bancaire|bank guarantee"),
    field("requireProductAuthorization", Flag, "Autorisation requise|Authorisation required|authorization required|autorisation prealable"),
    field("requiredDocuments", Documents, "Documents requis|Required documents|pieces requises|documents exiges"),
    field("vatRegime", Choice(choice::VAT), "Régime de TVA|VAT regime|tva|vat"),
    field("awardMode", Choice(choice::AWARD), "Attribution|Award mode|mode attribution"),
    field("legalMode", Choice(choice::LEGAL), "Cadre juridique|Legal mode|mode juridique"),
    field("decision", Line, "Décision de cession|Decision to sell|decision|deliberation|n deliberation|numero deliberation|reference deliberation"),
    field("isPrivate", Flag, "Vente privée|Private sale|prive|privee|private"),
    field("city", Line, "Ville|Town|commune|lieu|localisation|localite|location"),
    field("postalCode", PlaceCode, "Code postal|Postcode|cp|zip|zip code"),
    field("inseeCode", PlaceCode, "Code INSEE|INSEE code|insee|code commune"),
    field("department", Department, "Département|Department|dept|dpt|dep|n departement|numero departement|code departement"),
    field("address", Line, "Adresse|Address|rue|street"),
    field("kind", Goods, "Type de bien|Kind|nature bien|carrosserie|body type"),
    field("brand", Line, "Marque|Brand|make|constructeur|fabricant|manufacturer"),
    field("model", Line, "Modèle|Model"),
    field("version", Line, "Version|Version|finition|trim"),
    field("vehicleDetails.plate", Line, "Immatriculation|Plate|immat|plaque|plaque immatriculation|n immatriculation|numero immatriculation|number plate|licence plate|license plate|registration number"),
    field("vehicleDetails.vin", Reference, "VIN|VIN|n vin|numero vin|n serie|numero serie|n chassis|numero chassis|serial number|chassis number"),
    field("vehicleDetails.showsIdentity", Flag, "Afficher plaque et VIN|Show plate and VIN"),
    field("vehicleDetails.inspectionDate", Day, "Contrôle technique|Inspection date|ct|date ct|dernier ct|date controle technique|dernier controle technique|last inspection"),
    field("vehicleDetails.keys", Count(Keys), "Nombre de clés|Keys|cles|clefs|nb cles|nombre clefs|number keys"),
    field("vehicleDetails.papers", Papers, "Papiers|Papers|documents vehicule|documents fournis"),
    field("vehicleDetails.conditionReport", Paragraphs, "Rapport d’état|Condition report|etat general"),
    field("vehicleDetails.defects", Defects, "Défauts|Defects|degats|dommages|damage"),
    field("attributes.year", Year, "Année|Year|millesime"),
    field("attributes.firstRegistration", Day, "Mise en circulation|First registration|mec|date mec|date mise en circulation|premiere mise en circulation|1ere mise en circulation|date premiere mise en circulation|date 1ere mise en circulation|premiere immatriculation|1ere immatriculation|date premiere immatriculation|date 1ere immatriculation|registration date"),
    field("attributes.mileage", Count(Kilometres), "Kilométrage|Mileage|km|kms|kilometres|odometer|miles"),
    field("attributes.hours", Count(Hours), "Heures d’utilisation|Hours of use|heures|nombre heures"),
    field("attributes.energy", Choice(choice::ENERGY), "Énergie|Fuel|carburant|fuel type"),
    field("attributes.gearbox", Choice(choice::GEARBOX), "Boîte de vitesses|Gearbox|boite|boite vitesse|transmission"),
    field("attributes.surface", Count(SquareMetres), "Surface|Floor area|surface habitable|superficie"),
    field("attributes.landSurface", Count(SquareMetres), "Surface du terrain|Land area|terrain"),
    field("attributes.rooms", Count(Rooms), "Nombre de pièces|Rooms|pieces|nb pieces"),
    field("attributes.energyLabel", Choice(choice::GRADE), "DPE|Energy label|classe energie"),
    field("attributes.emissionLabel", Choice(choice::GRADE), "GES|Emission label|classe ges|classe climat"),
    field("keyPoints", List, "Points clés|Key points|points forts|highlights"),
    field("zoning", Paragraphs, "Urbanisme|Zoning|zonage|plu"),
    field("virtualTourUrl", Line, "Visite virtuelle|Virtual tour"),
    field("supervisor.name", Line, "Contact|Contact|nom contact|contact name|responsable|supervisor"),
    field("supervisor.phone", Line, "Téléphone du contact|Contact phone|telephone|tel|phone"),
    field("supervisor.email", Line, "E-mail du contact|Contact e-mail|email|courriel"),
    field("supervisor.picturePath", Line, "Photo du contact|Contact picture"),
    field("viewingDetails", Paragraphs, "Visites|Viewing|visite|modalites visite"),
    field("pickUpDetails", Paragraphs, "Retrait|Pick-up|enlevement|modalites retrait"),
    ]
};

/// Words that a header may have or lack.
const LINKS: [&str; 8] = ["de", "du", "d", "des", "la", "l", "of", "the"];
/// They end a header without changing its field. The wrong ones are refused later, by name.
const SUFFIXES: [&str; 16] = [
    "eur",
    "euro",
    "euros",
    "ttc",
    "km",
    "miles",
    "mi",
    "m2",
    "h",
    "s",
    "en",
    "in",
    "usd",
    "gbp",
    "obligatoire",
    "required",
];

fn header_words(header: &str) -> Vec<String> {
    words(header).into_iter().filter(|word| !LINKS.contains(&word.as_str())).collect()
}

impl Field {
    pub fn name(&self) -> &'static str {
        lot_values::field_name(self.path)
    }

    pub fn label(&self, language: Language) -> &'static str {
        self.headers.split('|').nth(usize::from(language != Language::Fr)).unwrap_or(self.path)
    }

    pub fn is_required(&self) -> bool {
        matches!(self.path, "name" | "categoryId" | "startPrice" | "endDate")
    }

    /// Whether it only describes the lot, so that a value which it cannot hold can be kept as a free detail.
    pub fn is_descriptive(&self) -> bool {
        self.path.starts_with("attributes.")
            || matches!(self.name(), "kind" | "department" | "inspectionDate" | "keys" | "papers")
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        self.headers.split('|').chain([self.path, self.name()])
    }
}

impl Target {
    /// From a header, or from the name of a field, which is one of its headers.
    pub fn named(header: &str) -> Option<Self> {
        static BY_HEADER: LazyLock<HashMap<String, &Field>> = LazyLock::new(|| {
            let entries = |field: &'static Field| {
                field.spellings().map(move |header| (header_words(header).concat(), field))
            };
            FIELDS.iter().flat_map(entries).collect()
        });
        if header.len() > 300 {
            return None;
        }
        if let Some((prefix, label)) = header.split_once(['.', ':'])
            && matches!(key(prefix).as_str(), "detail" | "details")
            && !label.trim().is_empty()
        {
            return Some(Self::Detail(label.trim().to_owned()));
        }
        let mut words = header_words(header);
        loop {
            if let Some(field) = BY_HEADER.get(&words.concat()) {
                return Some(Self::Field(field));
            }
            words.pop().filter(|word| SUFFIXES.contains(&word.as_str()))?;
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Field(field) => field.name().to_owned(),
            Self::Detail(label) => format!("details.{label}"),
        }
    }

    pub fn path(&self) -> &'static str {
        match self {
            Self::Field(field) => field.path,
            Self::Detail(_) => "details",
        }
    }

    /// Where a lot's values have it.
    pub fn value_path(&self) -> String {
        match self {
            Self::Field(field) => field.path.to_owned(),
            Self::Detail(_) => self.name(),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Field(field) => field.kind,
            Self::Detail(_) => Kind::Line,
        }
    }
}

#[cfg(test)]
#[test]
fn no_header_stands_for_two_fields() {
    for field in FIELDS {
        for header in field.spellings() {
            assert_eq!(Target::named(header).map(|target| target.path()), Some(field.path), "{header}");
        }
    }
}
