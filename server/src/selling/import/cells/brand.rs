//! The make that a lot's name starts with.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::key;
use crate::catalogue::categories::CategoryId;
use crate::platform::slug::words;

const MAKES: &str = "Abarth, Aixam, Alfa Romeo, Alpine, Aprilia, Aston Martin, Audi, Bentley, BMW, Bobcat, Bomag, \
    BYD, Cadillac, Case IH, Caterpillar, Chevrolet, Chrysler, Citroën, Claas, Cupra, Dacia, Daewoo, DAF, Daihatsu, \
    Deutz-Fahr, Dodge, Doosan, DS, Ducati, Fendt, Fenwick, Ferrari, Fiat, Ford, Fuso, Goupil, Harley-Davidson, \
    Haulotte, Heuliez, Hitachi, Honda, Husqvarna, Hyundai, Infiniti, Irisbus, Iseki, Isuzu, Iveco, Jaguar, JCB, \
    Jeep, John Deere, Kärcher, Kawasaki, Kia, Komatsu, KTM, Kubota, Kuhn, Kymco, Lada, Lamborghini, Lancia, \
    Land Rover, Lexus, Liebherr, Ligier, Lotus, Lynk & Co, MAN, Manitou, Maserati, Massey Ferguson, Maxus, Mazda, \
    Mecalac, Mercedes-Benz, Merlo, MG, Microcar, Mini, Mitsubishi, New Holland, Nissan, Opel, Peugeot, Piaggio, \
    Polestar, Porsche, Renault, Rover, Saab, Scania, ConnectionPermit, Setra, Škoda, Smart, SsangYong, Subaru, Suzuki, \
    Takeuchi, Tesla, Toyota, Triumph, Valtra, Vespa, Volkswagen, Volvo, Yamaha, Yanmar";
const OTHER_NAMES: [(&str, &str); 4] = [
    ("Mercedes", "Mercedes-Benz"),
    ("VW", "Volkswagen"),
    ("Range Rover", "Land Rover"),
    ("Alfa", "Alfa Romeo"),
];
/// These are common words too, so they count among cars only.
const CARS_ONLY: [&str; 5] = ["Mini", "Smart", "ConnectionPermit", "Alpine", "Lotus"];
const SMALL_THINGS: [&str; 6] = ["moto", "quad", "bus", "van", "voiture", "scooter"];

pub fn at_start_of(name: &str, category: CategoryId) -> Option<&'static str> {
    static BY_KEY: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let names = MAKES.split(", ").map(|make| (make, make)).chain(OTHER_NAMES);
        names.map(|(name, make)| (key(name), make)).collect()
    });
    if !category.is_within(CategoryId::VEHICLES) && !category.is_within(CategoryId::MACHINERY) {
        return None;
    }
    let words = words(name);
    let make = *(1..=2).rev().find_map(|count| BY_KEY.get(&words.get(..count)?.concat()))?;
    let is_car = category.slug() == "vehicules-legers-2-roues" || category == CategoryId::VEHICLES;
    let is_adjective = words.get(1).is_some_and(|word| SMALL_THINGS.contains(&word.as_str()));
    (!CARS_ONLY.contains(&make) || (is_car && !is_adjective)).then_some(make)
}
