//! Times of day: `18h`, `18 h 30`, `18:30:15`, `6:30 pm`, `17:30z`, `18:30 +01:00`. All in lower case.

use std::fmt;

use chrono::NaiveTime;

pub struct TimeOfDay {
    time: NaiveTime,
    /// As RFC 3339 writes it, or empty.
    offset: String,
}

/// The day, and the time that follows it if any.
pub fn split_off(text: &str) -> (&str, &str) {
    let hour_start = |(index, _): (usize, &str)| {
        let before = text[..index].trim_end();
        let day = before.trim_end_matches(|c: char| c.is_ascii_digit());
        (1..=2).contains(&(before.len() - day.len())).then_some(day.len())
    };
    let start =
        [":", "h", "am", "pm"].iter().flat_map(|mark| text.match_indices(mark)).filter_map(hour_start);
    text.split_at(start.min().unwrap_or(text.len()))
}

impl TimeOfDay {
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.split_whitespace().collect();
        let (clock, offset) = match text.find(['+', '-']) {
            Some(sign) => (&text[..sign], offset(&text[sign..])?),
            None => (text.as_str(), String::new()),
        };
        let universal = ["z", "utc", "gmt"].iter().find_map(|zone| clock.strip_suffix(zone));
        let offset = if universal.is_some() && offset.is_empty() { "Z".to_owned() } else { offset };
        let clock = universal.unwrap_or(clock);

        let half =
            [("am", 0), ("pm", 12)].iter().find_map(|(name, hours)| Some((clock.strip_suffix(name)?, hours)));
        let clock = half.map_or(clock, |(clock, _)| clock).trim_end_matches("min");
        let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, ""));
        let (hour, minute, second) = match clock.split([':', 'h']).collect::<Vec<_>>()[..] {
            [hour, minute, second] => (hour, minute, second),
            _ if !fraction.is_empty() => return None,
            [hour] if half.is_some() => (hour, "00", "00"),
            [hour, ""] if clock.ends_with('h') => (hour, "00", "00"),
            [hour, minute] => (hour, minute, "00"),
            _ => return None,
        };
        if minute.len() != 2 || second.len() != 2 || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let hour = match (hour.parse::<u32>().ok()?, half) {
            (hour, None) => hour,
            (hour @ 1..=12, Some((_, added))) => hour % 12 + added,
            _ => return None,
        };
        let millis = format!("{fraction:0<3.3}").parse().ok()?;
        let time = NaiveTime::from_hms_milli_opt(hour, minute.parse().ok()?, second.parse().ok()?, millis)?;
        Some(Self { time, offset })
    }

    pub fn is_bare_midnight(&self) -> bool {
        self.time == NaiveTime::MIN && self.offset.is_empty()
    }
}

fn offset(text: &str) -> Option<String> {
    let (sign, digits) = text.split_at_checked(1)?;
    let digits = digits.replacen(':', "", 1);
    // Alone, "-20" would more likely be the end of "18h-20".
    let (hours, minutes) = match digits.len() {
        1 | 2 if sign == "+" => (digits.as_str(), "00"),
        4 => digits.split_at_checked(2)?,
        _ => return None,
    };
    let is_real = hours.parse::<u8>().ok()? <= 14 && matches!(minutes, "00" | "30" | "45");
    is_real.then(|| format!("{sign}{hours:0>2}:{minutes}"))
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.time, self.offset)
    }
}
