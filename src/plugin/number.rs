//! Exact decimal numbers.

use std::{fmt, str::FromStr};

use anyhow::{Context, ensure};

/// A number that needs more zeros than this keeps its exponent, so that `1e999999999` stays small.
const MAX_PADDING: i64 = 400;

/// A decimal number of any size, held in one spelling so that `1.50` equals `15e-1`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Box<str>);

impl Number {
    /// The number, if it is whole and fits.
    pub fn as_i64(&self) -> Option<i64> {
        self.0.parse().ok()
    }

    /// The number as JSON text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Number {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (sign, unsigned) = text
            .strip_prefix('-')
            .map_or(("", text), |rest| ("-", rest));
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let written = [whole, fraction].concat();
        ensure!(
            !written.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit()),
            "not a finite decimal number"
        );
        let exponent: i64 = exponent.parse().context("the exponent is not valid")?;

        let unpadded = written.trim_end_matches('0');
        let digits = unpadded.trim_start_matches('0');
        if digits.is_empty() {
            return Ok(Self("0".into()));
        }
        // The number is `digits` times ten to this power.
        let power = exponent.saturating_add(whole.len() as i64 - unpadded.len() as i64);
        ensure!(i32::try_from(power).is_ok(), "the exponent is out of range");
        let point = digits.len() as i64 + power;
        let zeros = |count: i64| "0".repeat(count as usize);
        let spelled = if power > MAX_PADDING || point < -MAX_PADDING {
            format!("{sign}{digits}e{power}")
        } else if power >= 0 {
            format!("{sign}{digits}{}", zeros(power))
        } else if point > 0 {
            let (whole, fraction) = digits.split_at(point as usize);
            format!("{sign}{whole}.{fraction}")
        } else {
            format!("{sign}0.{}{digits}", zeros(-point))
        };
        Ok(Self(spelled.into()))
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(number: $integer) -> Self {
                Self(number.to_string().into())
            }
        }
    )*};
}
from_integers!(i32, i64, i128, u16, u32, u64, usize);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_has_one_spelling() {
        for (text, expected) in [
            ("1.50", "1.5"),
            ("15e-1", "1.5"),
            ("1E+3", "1000"),
            ("-0.0", "0"),
            ("007", "7"),
            ("-12e-4", "-0.0012"),
            ("0.1", "0.1"),
            ("18446744073709551617", "18446744073709551617"),
            ("10e999999998", "1e999999999"),
            ("1e-999999999", "1e-999999999"),
        ] {
            assert_eq!(text.parse::<Number>().unwrap().as_str(), expected);
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in [
            "",
            "-",
            ".",
            "inf",
            "NaN",
            "1e",
            "1.2.3",
            "é",
            "10e9223372036854775807",
        ] {
            assert!(text.parse::<Number>().is_err(), "{text}");
        }
    }
}
