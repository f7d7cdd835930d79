use encan_rules::Event;

/// Stores hold these texts. Add lines; never change one.
const STORED: &str = r#"{"termsSet":{"openingPrice":100000,"ladder":[{"from":0,"step":500}],"reserve":180000,"showReserve":false,"start":1,"end":2,"slidingWindow":120000,"conditions":{"professionalsOnly":true,"deposit":50000,"authorization":6,"vat":"margin","award":"seller","legalMode":"public_auction"}}}
"published"
"corrected"
"opened"
{"bidPlaced":{"bid":{"bidder":7,"requestId":"r","kind":"auto","amount":200000},"outcome":"maximum_changed","price":100000}}
{"bidsCancelled":{"bidder":7,"by":1,"reason":"typo","leader":null,"price":100000}}
{"extended":{"end":9,"cause":{"outage":{"from":1,"to":2}}}}
{"extended":{"end":9,"cause":{"administrator":{"by":1,"reason":"storm"}}}}
{"closed":{"outcome":"reserve_not_met"}}
{"withdrawn":{"by":3,"reason":"stolen"}}
{"acceptedUnderReserve":{"by":3}}
{"bidsCancelled":{"bidder":7,"by":1,"reason":"typo","isPublic":true,"leader":8,"price":100000}}
{"extended":{"end":9,"cause":{"administrator":{"by":1,"reason":"storm","isPublic":true}}}}
{"held":{"cause":"restore"}}
{"holdLifted":{"by":1,"reason":"checked"}}
{"planJoined":{"bidder":7,"plan":2}}
{"planLeft":{"bidder":7}}
{"bidPlaced":{"bid":{"bidder":7,"requestId":"r","kind":"auto","amount":200000,"isByPlan":true},"outcome":"leading","price":100000}}
{"bidsCancelled":{"bidder":8,"by":1,"reason":"typo","leader":null,"price":100000,"spent":[7]}}"#;

#[test]
fn stored_events_are_read_and_written_unchanged() {
    for line in STORED.lines() {
        let event: Event = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&event).unwrap(), line);
    }
}
