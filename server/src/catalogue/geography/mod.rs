//! France's regions, departments and communes. `scripts/geography` makes the tables, and
//! `docs/credits.md` names their sources. Codes are INSEE's, and are text: `01`, `2A`.

pub mod lookup;
pub mod map;
mod names;
mod position;
mod town;

use std::sync::LazyLock;

pub use self::position::Position;
pub use self::town::{Placed, department_named, place};

pub struct Region {
    pub code: &'static str,
    pub name: &'static str,
}

pub struct Department {
    pub code: &'static str,
    pub name: &'static str,
    pub region: &'static str,
}

pub struct Commune {
    pub code: &'static str,
    pub name: &'static str,
    pub department: &'static str,
    /// Separated by spaces.
    postcodes: &'static str,
    population: u32,
    pub position: Position,
    /// Whether its position is only the middle of its neighbours'.
    pub is_approximate: bool,
}

impl Commune {
    /// `None` if it has several.
    pub fn only_postcode(&self) -> Option<&'static str> {
        Some(self.postcodes).filter(|postcodes| postcodes.len() == 5)
    }
}

/// A commune that was merged into another or renamed, or a district of Paris, Lyon or Marseille.
struct Former {
    code: &'static str,
    /// Empty where only its code is known.
    name: &'static str,
    commune: &'static Commune,
}

fn rows<const COLUMNS: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; COLUMNS]> {
    table.lines().map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

pub static REGIONS: LazyLock<Vec<Region>> =
    LazyLock::new(|| rows(include_str!("regions.tsv")).map(|[code, name]| Region { code, name }).collect());

pub static DEPARTMENTS: LazyLock<Vec<Department>> = LazyLock::new(|| {
    let department = |[code, name, region]: [_; 3]| Department { code, name, region };
    rows(include_str!("departments.tsv")).map(department).collect()
});

/// By code.
static COMMUNES: LazyLock<Vec<Commune>> = LazyLock::new(|| {
    let commune = |[code, name, postcodes, population, latitude, longitude, doubt]: [&'static str; 7]| {
        let degrees = |text: &str| text.parse().expect("a test reads every commune");
        Commune {
            code,
            name,
            department: &code[..if code.starts_with("97") { 3 } else { 2 }],
            postcodes,
            population: population.parse().unwrap_or(0),
            position: Position { latitude: degrees(latitude), longitude: degrees(longitude) },
            is_approximate: !doubt.is_empty(),
        }
    };
    rows(include_str!("communes.tsv")).map(commune).collect()
});

/// By code.
static FORMER: LazyLock<Vec<Former>> = LazyLock::new(|| {
    let former =
        |[code, commune, name]: [_; 3]| Some(Former { code, name, commune: present_commune(commune)? });
    rows(include_str!("former.tsv")).filter_map(former).collect()
});

pub fn region(code: &str) -> Option<&'static Region> {
    REGIONS.iter().find(|region| region.code == code)
}

pub fn department(code: &str) -> Option<&'static Department> {
    DEPARTMENTS.iter().find(|department| department.code == code)
}

fn present_commune(code: &str) -> Option<&'static Commune> {
    COMMUNES.binary_search_by_key(&code, |commune| commune.code).ok().map(|index| &COMMUNES[index])
}

/// The code of a district or of a former commune gives the commune that it is part of today.
pub fn commune(code: &str) -> Option<&'static Commune> {
    let former = || FORMER.binary_search_by_key(&code, |former| former.code).ok();
    present_commune(code).or_else(|| Some(FORMER[former()?].commune))
}

/// Whether a commune has this name, or once had it.
pub fn is_town(name: &str) -> bool {
    names::starting_with(&names::key(name).1).first().is_some_and(|found| found.key == names::key(name).1)
}

impl Commune {
    /// As in `Rennes (35)`.
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.department)
    }

    pub fn region(&self) -> Option<&'static str> {
        department(self.department).map(|department| department.region)
    }

    pub fn postcodes(&self) -> impl Iterator<Item = &'static str> {
        self.postcodes.split_whitespace()
    }
}

impl Department {
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.code)
    }
}
