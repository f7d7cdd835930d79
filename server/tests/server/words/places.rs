//! Distances, and the picker of towns.

use super::*;

#[tokio::test]
async fn lots_within_a_distance_come_nearest_first() {
    let market = &Market::open().await;
    let towns = ["Nantes", "Nulle-Part", "Saint-Malo", "Rennes", "Saint-Denis 974"];
    let [nantes, nowhere, malo, rennes, reunion] =
        market.stock(towns.map(|town| json!({ "city": town }))).await;
    let near = async |radius| {
        let cards =
            market.search(json!({ "near": "35238", "radiusKm": radius })).await["results"]["value"].take();
        (column(&cards, "productId"), column(&cards, "distanceKm"))
    };
    let (all, distances) = near(0).await;
    assert_eq!(all, json!([rennes, malo, nantes, reunion, nowhere]));
    for (index, real) in [0, 64, 100, 9490].into_iter().enumerate() {
        assert!((distances[index].as_i64().unwrap() - real).abs() <= real / 50, "{distances}");
    }
    let to_nantes = distances[2].as_i64().unwrap();
    assert_eq!(near(to_nantes).await.0, json!([rennes, malo, nantes]));
    assert_eq!(near(to_nantes - 1).await.0, json!([rennes, malo]));
}

#[tokio::test]
async fn the_picker_finds_a_town_however_it_is_typed_and_offers_every_namesake() {
    let Market { visitor, .. } = &Market::open().await;
    let choices = async |typed: &str| {
        let typed: String = url::form_urlencoded::byte_serialize(typed.as_bytes()).collect();
        visitor.get(&format!("/api/communes?q={typed}")).await.value()
    };
    for (typed, first) in [
        ("Havre", "Le Havre (76)"),
        ("le hav", "Le Havre (76)"),
        ("Saint-Denis 93", "Saint-Denis (93)"),
        ("st denis (974)", "Saint-Denis (974)"),
        ("Paris 15", "Paris (75)"),
        ("75015", "Paris (75)"),
        ("75115", "Paris (75)"),
        ("35031 Rennes Cedex", "Rennes (35)"),
        ("Annecy-le-Vieux", "Annecy (74)"),
        ("malo", "Saint-Malo (35)"),
        ("ren", "Rennes (35)"),
    ] {
        assert_eq!(choices(typed).await[0]["label"], first, "{typed}");
    }
    assert_eq!(choices("annecy le v").await[0]["formerName"], "Annecy-le-Vieux");
    let names = column(&choices("Sainte-Colombe").await, "name");
    assert_eq!(names.as_array().unwrap().iter().filter(|name| *name == "Sainte-Colombe").count(), 12);
}
