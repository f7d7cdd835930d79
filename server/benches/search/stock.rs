//! Fills a SQLite store with lots, far faster than the API could: mostly finished, the newest running.

use encan_store::Database;
use sqlx::{AssertSqlSafe, Executor};

pub const RUNNING: i64 = 20_000;
const DAY: i64 = 86_400_000;

/// One of these texts or numbers, chosen by the lot's number.
fn pick(salt: u32, choices: &str) -> String {
    format!(
        "json_extract('[{choices}]', '$[' || ((n * {salt} / 7 + n / 13) % {}) || ']')",
        choices.split(',').count()
    )
}

/// Every other one of the newest lots is running. Search has yet to index any of them.
pub async fn fill(database: &Database, lots: i64, now: i64) -> anyhow::Result<()> {
    let numbers = |count| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        )
    };
    let kind = pick(
        31,
        r#""Camion benne","Fourgon","Berline","Tractopelle","Tracteur","Autobus","Remorque","Balayeuse""#,
    );
    let brand = pick(
        17,
        r#""Renault","Peugeot","Citroën","Iveco","Ford","Kubota","Volvo","MAN","Fiat","JCB","Toyota""#,
    );
    let category = pick(31, "185,187,186,107,101,182,81,111");
    let commune = pick(
        43,
        r#""35238","75056","69123","13055","31555","33063","59350","67482","44109","21231","45234","76540","2A004""#,
    );
    let is_running = format!("(id > {lots} - 2 * {RUNNING} AND id % 2 = 0)");
    let sql = format!(
        "BEGIN;
         {} INSERT INTO sellers (name, slug, kind, terms, business, is_moderated, created_at)
            SELECT 'Vendeur fictif ' || n, 'v' || n, 1 << n % 3, '', '{{}}', 0, 0 FROM numbers;
         {} INSERT INTO products (seller_id, category_id, name, description, details, particulars, professionals_only,
                is_flagship, buyer_fee_basis_points, fee_vat_basis_points, lot_vat_basis_points, created_at)
            SELECT 1 + n * 7919 % 500, {category}, {kind} || ' ' || {brand} || ' M' || (n % 400),
                'Lot fictif, entretenu à l''atelier, série S' || (n % 5000) || '. Pneus usés, retrait sous quinze jours.', '[]',
                json_object('inseeCode', {commune}, 'brand', {brand}, 'model', 'M' || (n % 400),
                    'attributes', json_object('year', 2000 + n % 25, 'mileage', n * 104729 % 300000)),
                n % 5 = 0, 0, 1000, 2000, 2000, {now} FROM numbers;
         INSERT INTO sales (product_id, position, version, outcome, published_at, end_at, price, bids_count, changed_at)
            SELECT id, 3 - {is_running}, 3 - {is_running}, iif({is_running}, NULL, 'no_bids'), {now} - 8 * {DAY} - ({lots} - id) * 60000,
                iif({is_running}, {now} + {DAY} + id * 7919 % 20000 * 60000, {now} - {DAY} - ({lots} - id) * 60000),
                10000 + id * 7919 % 9000 * 100, 0, 0 FROM products;
         UPDATE sales SET due_at = iif(outcome IS NULL, end_at, NULL), status = iif(outcome IS NULL, 'running', 'finished');
         INSERT INTO ledger (product_id, position, time, event)
            SELECT product_id, step.key + 1, iif(step.key = 2, end_at, published_at), CASE step.key
                WHEN 0 THEN json_object('termsSet', json_object('openingPrice', price, 'ladder', json('[{{\"from\":0,\"step\":100}}]'),
                    'reserve', NULL, 'showReserve', json('false'), 'start', published_at, 'end', end_at, 'slidingWindow', 0))
                WHEN 1 THEN '\"published\"' ELSE '{{\"closed\":{{\"outcome\":\"no_bids\"}}}}' END
            FROM sales CROSS JOIN json_each('[0,1,2]') step WHERE step.key < position;
         INSERT INTO changed_products (product_id) SELECT id FROM products;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
        numbers(500),
        numbers(lots),
    );
    database.writer().execute(AssertSqlSafe(sql)).await?;
    Ok(())
}
