//! France's regions, departments and communes. `scripts/geography` makes the tables, and
//! `docs/credits.md` names their sources. Codes are INSEE's, and are text: `01`, `2A`.

pub mod lookup;
pub mod map;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::platform::slug::slug;

pub struct Region {
    pub code: &'static str,
    pub name: &'static str,
}

pub struct Department {
    pub code: &'static str,
    pub name: &'static str,
    pub region: &'static str,
    chief_town: &'static str,
}

pub struct Commune {
    pub code: &'static str,
    pub name: &'static str,
    pub department: &'static str,
    /// Separated by spaces.
    postcodes: &'static str,
    position: Option<Position>,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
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
    let department = |[code, name, region, chief_town]: [_; 4]| Department { code, name, region, chief_town };
    rows(include_str!("departments.tsv")).map(department).collect()
});

/// By code.
static COMMUNES: LazyLock<Vec<Commune>> = LazyLock::new(|| {
    let commune = |[code, name, department, postcodes, latitude, longitude]: [&'static str; 6]| {
        let position = latitude.parse().ok().zip(longitude.parse().ok());
        let position = position.map(|(latitude, longitude)| Position { latitude, longitude });
        Commune { code, name, department, postcodes, position }
    };
    rows(include_str!("communes.tsv")).map(commune).collect()
});

pub fn region(code: &str) -> Option<&'static Region> {
    REGIONS.iter().find(|region| region.code == code)
}

pub fn department(code: &str) -> Option<&'static Department> {
    DEPARTMENTS.iter().find(|department| department.code == code)
}

pub fn commune(code: &str) -> Option<&'static Commune> {
    COMMUNES.binary_search_by_key(&code, |commune| commune.code).ok().map(|index| &COMMUNES[index])
}

fn name_key(name: &str) -> String {
    format!("-{}", slug(name)).replace("-st-", "-saint-").replace("-ste-", "-sainte-")
}

/// The commune with this name, however it is typed, unless the name and the postcode leave several.
pub fn commune_named(name: &str, postcode: Option<&str>) -> Option<&'static Commune> {
    static BY_NAME: LazyLock<HashMap<String, Vec<&Commune>>> = LazyLock::new(|| {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        COMMUNES.iter().for_each(|commune| by_name.entry(name_key(commune.name)).or_default().push(commune));
        by_name
    });
    let fits =
        |commune: &&&Commune| postcode.is_none_or(|code| commune.postcodes.split(' ').any(|own| own == code));
    let mut namesakes = BY_NAME.get(&name_key(name))?.iter().filter(fits);
    namesakes.next().copied().filter(|_| namesakes.next().is_none())
}

impl Commune {
    /// As in `Rennes (35)`.
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.department)
    }

    pub fn region(&self) -> Option<&'static str> {
        department(self.department).map(|department| department.region)
    }

    /// Its own, or else that of its department's chief town.
    pub fn position(&self) -> Option<Position> {
        self.position.or_else(|| commune(department(self.department)?.chief_town)?.position)
    }

    pub fn has_own_position(&self) -> bool {
        self.position.is_some()
    }
}

impl Department {
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.code)
    }
}
