//! The SIRET, the 14 digits that name a French establishment.

/// La Poste has too many establishments for the usual check digit.
const LA_POSTE: &str = "356000000";

/// The digits alone, if their check holds. Spaces, dots and dashes between them are ignored.
pub fn parse(typed: &str) -> Result<String, &'static str> {
    let siret: String = typed.chars().filter(|c| !c.is_whitespace() && !matches!(c, '.' | '-')).collect();
    let digits: Vec<_> = siret.chars().map_while(|c| c.to_digit(10)).collect();
    if digits.len() != 14 || siret.len() != 14 {
        return Err("a SIRET has 14 digits");
    }
    let is_la_poste = siret.starts_with(LA_POSTE) && digits.iter().sum::<u32>().is_multiple_of(5);
    if is_la_poste || (passes_luhn(&digits[..9]) && passes_luhn(&digits)) {
        Ok(siret)
    } else {
        Err("this SIRET has a wrong digit")
    }
}

fn passes_luhn(digits: &[u32]) -> bool {
    let weigh =
        |(place, digit): (usize, &u32)| if place % 2 == 1 { digit * 2 % 10 + digit / 5 } else { *digit };
    let sum: u32 = digits.iter().rev().enumerate().map(weigh).sum();
    sum > 0 && sum.is_multiple_of(10)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn checks_the_digits_however_they_are_spaced() {
        for typed in ["12345678200010", " 123 456 782\u{a0}00010 ", "123.456.782-00010"] {
            assert_eq!(parse(typed).as_deref(), Ok("12345678200010"));
        }
        assert!(parse("35600000000001").is_ok());
        for typed in ["123456782", "12345678200011", "21345678200010", "00000000000000", "1234567820001O"] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
