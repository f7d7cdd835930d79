//! Cells that hold one of a few values.

use super::key;
use crate::selling::import::problem::{Problem, ProblemCode};

/// Each value, with its other spellings as `key` leaves them.
pub type Choices = &'static [(&'static str, &'static str)];

/// The two-letter codes are those of box P.3 of a French registration certificate.
pub const ENERGY: Choices = &[
    ("diesel", "gazole gasoil gazoil go gnr"),
    ("petrol", "essence gasoline sansplomb sp95 sp95e10 sp98 es"),
    ("electric", "electrique electricite el"),
    (
        "hybrid",
        "hybride hybriderechargeable pluginhybrid hybrideessence hybridediesel hev phev eh ee gh gl fh fl",
    ),
    ("gas", "gaz gpl lpg gnv cng gp gn eg en"),
    ("other", "autre autreenergie ethanol superethanol e85 hydrogene hydrogen fe et h2"),
];
pub const GEARBOX: Choices = &[
    (
        "manual",
        "manuelle manuel mecanique bvm bvm5 bvm6 bm manuelle5rapports manuelle6rapports mecanique5rapports mecanique6rapports",
    ),
    (
        "automatic",
        "automatique auto sequentielle robotisee semiautomatique bva bvs bvr cvt dsg dsg6 dsg7 edc eat6 eat8 ba",
    ),
];
pub const GRADE: Choices = &[
    ("A", "classea"),
    ("B", "classeb"),
    ("C", "classec"),
    ("D", "classed"),
    ("E", "classee"),
    ("F", "classef"),
    ("G", "classeg"),
];
pub const VAT: Choices = &[
    ("none", "aucun aucune sans sanstva exonere exoneree exempt"),
    ("standard", "normal normale recuperable tvarecuperable tvaincluse tvainclusedansleprix"),
    ("margin", "marge surmarge surlamarge tvasurmarge tvasurlamarge"),
];
pub const AWARD: Choices =
    &[("automatic", "automatique auto"), ("seller", "vendeur parlevendeur surdecision surdecisionduvendeur")];
pub const LEGAL: Choices =
    &[("brokerage", "courtage courtageauxencheres"), ("public_auction", "encherespubliques ventepublique")];
pub const PAPERS: Choices = &[
    ("registration_certificate", "cartegrise cg certificatdimmatriculation"),
    (
        "situation_certificate",
        "certificatdesituation certificatdesituationadministrative certificatdenongage nongage",
    ),
    ("inspection_report", "controletechnique ct rapportdecontroletechnique pvdecontroletechnique"),
    ("service_book", "carnetdentretien carnet"),
    ("manual", "manuel notice manueldutilisation"),
];
/// How an export in French writes the values that are not French already. Each reads back as its value.
pub const FRENCH_LABELS: [(Choices, &[&str]); 6] = [
    (ENERGY, &["Gazole", "Essence", "Électrique", "Hybride", "Gaz", "Autre"]),
    (GEARBOX, &["Manuelle", "Automatique"]),
    (VAT, &["Sans TVA", "TVA récupérable", "TVA sur marge"]),
    (AWARD, &["Automatique", "Par le vendeur"]),
    (LEGAL, &["Courtage", "Enchères publiques"]),
    (
        PAPERS,
        &["Carte grise", "Certificat de situation", "Contrôle technique", "Carnet d’entretien", "Manuel"],
    ),
];
const FLAG: Choices = &[("yes", "oui o y true vrai 1 x"), ("no", "non n false faux 0")];
/// In the order of their ids, from 1.
pub const DOCUMENTS: Choices = &[
    ("identity card", "1 cartedidentite piecedidentite identite cni"),
    ("Kbis", "2 extraitkbis"),
    ("proof of address", "3 justificatifdedomicile"),
    ("identity card front", "4 cartedidentiterecto cnirecto"),
    ("identity card back", "5 cartedidentiteverso cniverso"),
];

fn position(choices: Choices, text: &str) -> Result<usize, Problem> {
    let typed = key(text);
    let fits = |(value, others): &(&str, &str)| {
        others.split_whitespace().any(|other| other == typed) || key(value) == typed
    };
    choices.iter().position(fits).ok_or_else(|| {
        let values: Vec<_> = choices.iter().map(|(value, _)| *value).collect();
        ProblemCode::UnknownChoice.because(format!("expected one of: {}", values.join(", ")))
    })
}

pub fn one_of(choices: Choices, text: &str) -> Result<&'static str, Problem> {
    position(choices, text).map(|index| choices[index].0)
}

pub fn flag(text: &str) -> Result<bool, Problem> {
    position(FLAG, text).map(|index| index == 0)
}

pub fn document(text: &str) -> Result<usize, Problem> {
    position(DOCUMENTS, text).map(|index| index + 1)
}
