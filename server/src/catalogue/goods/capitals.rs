//! Makes a name that was typed in capitals readable: "CITROEN JUMPER HDI 110" becomes "Citroën Jumper HDi 110".

use std::collections::HashMap;
use std::sync::LazyLock;

use super::makes::Make;
use crate::platform::slug::fold;

/// Spelled as their makers do, or with the accents that capitals lose.
const SPELLINGS: &str = "dCi HDi BlueHDi eHDi TCe SCe VTi PureTech TDCi TDDi GTDi CDTI CRDi DDiS EcoBoost EcoBlue ecoFLEX \
    MultiJet MultiAir BlueMotion BlueEFFICIENCY xDrive SpaceTourer MHEV PHEV GPLi Mégane Scénic Zoé Doblò Tôlé Société \
    Électrique Élégance Série Coupé Privilège Lauréate Réversible Rallongé Véhicule Véhicules Matériel Équipement \
    Élévateur Électrogène École Van Air Pro Eco Zen Max Fox Ami Car Bus Lot Cab Box Fun Red One Duo Top Pick Up Kit Lit Bac Fer";
/// In lower case, unless one begins the name.
const SMALL_WORDS: &str = "de du des la le les et en au aux sur avec sans pour par kg km ch cv mm cm";
/// A word this short is taken for an abbreviation.
const ABBREVIATION: usize = 3;

static KNOWN: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let makes = Make::all().flat_map(Make::names).flat_map(|name| name.split([' ', '-']));
    let makes = makes.filter(|word| word.chars().count() > 1 && !["Cat", "Co", "SAME"].contains(word));
    makes.chain(SPELLINGS.split(' ')).map(|word| (fold(word), word)).collect()
});

fn word(typed: &str, is_first: bool) -> String {
    let (folded, lower) = (fold(typed), typed.to_lowercase());
    let is_small = SMALL_WORDS.split(' ').any(|small| small == folded);
    let is_code = typed.contains(char::is_numeric) || !folded.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    match KNOWN.get(&folded) {
        Some(known) => (*known).to_owned(),
        None if is_small && !is_first => lower,
        None if is_code || (typed.chars().count() <= ABBREVIATION && !is_small) || typed == "VIII" => {
            typed.to_owned()
        }
        None => typed.chars().take(1).chain(lower.chars().skip(1)).collect(),
    }
}

/// A name that has a small letter is left as its author wrote it.
pub fn readable(name: &str) -> String {
    if name.contains(char::is_lowercase) {
        return name.to_owned();
    }
    let part = |(index, part): (usize, &str)| {
        let letters = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        word(letters, index == 0) + &part[letters.len()..]
    };
    name.split_inclusive(|c: char| !c.is_alphanumeric()).enumerate().map(part).collect()
}

#[cfg(test)]
#[test]
fn capitals_become_readable_and_codes_stay() {
    for (typed, shown) in [
        ("CITROEN JUMPER FOURGON", "Citroën Jumper Fourgon"),
        ("JUMPER TOLE 30 L2H2 BLUEHDI 140 S&S BVM6 CLUB", "Jumper Tôlé 30 L2H2 BlueHDi 140 S&S BVM6 Club"),
        ("RENAULT CLIO IV 1.5 DCI 75 CH", "Renault Clio IV 1.5 dCi 75 ch"),
        ("MERCEDES-BENZ CLASSE A", "Mercedes-Benz Classe A"),
        ("FORD C-MAX", "Ford C-Max"),
        ("LOT DE 12 CHAISES", "Lot de 12 Chaises"),
        ("BMW X5", "BMW X5"),
        ("Camion IVECO", "Camion IVECO"),
        ("拖拉机", "拖拉机"),
    ] {
        assert_eq!(readable(typed), shown);
    }
}
