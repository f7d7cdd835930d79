//! Points on the Earth, and the distances between them.

/// In tenths of a kilometre, the unit of a point's coordinates.
const EARTH_RADIUS: f64 = 63_710.0;

#[derive(Clone, Copy)]
pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
}

impl Position {
    /// From the Earth's centre. Both databases can compare distances between such points, with integers alone.
    pub fn point(self) -> [i64; 3] {
        let (latitude, longitude) = (self.latitude.to_radians(), self.longitude.to_radians());
        [latitude.cos() * longitude.cos(), latitude.cos() * longitude.sin(), latitude.sin()]
            .map(|share| (share * EARTH_RADIUS).round() as i64)
    }

    /// Along the ground, to the nearest kilometre.
    pub fn km_to(self, other: Self) -> u32 {
        let squared: i64 = self.point().iter().zip(other.point()).map(|(a, b)| (a - b).pow(2)).sum();
        let angle = 2.0 * ((squared as f64).sqrt() / (2.0 * EARTH_RADIUS)).min(1.0).asin();
        (angle * EARTH_RADIUS / 10.0).round() as u32
    }

    /// The greatest squared distance between two points for which `km_to` gives at most `km`.
    pub fn squared_reach(km: u32) -> i64 {
        let angle = (f64::from(km) + 0.5) * 10.0 / EARTH_RADIUS;
        (2.0 * EARTH_RADIUS * (angle / 2.0).sin()).powi(2) as i64
    }
}
