//! What a service's own validators ask of one text or number.

use serde_json::Value;

use super::formats::TextFormat;
use super::{Attribute, Rule, compare, json, wire};

impl Attribute {
    /// Why no service takes this value or element, as the end of a sentence that begins "…, which".
    pub fn problem_with(&self, value: &Value) -> Option<String> {
        let text = json::text(value)?;
        if self
            .values
            .iter()
            .any(|known| compare::same(self, known, value))
        {
            return None;
        }
        if self.only_values {
            return Some(format!("is none of {}.", self.listed_values()));
        }
        let of_format = || self.format.filter(|format| !format.fits(&text));
        (of_format().map(|format| format.complaint().to_owned()))
            .or_else(|| self.address_problem(&text))
            .or_else(|| self.range_problem(&text))
            .or_else(|| self.length_problem(text))
    }

    /// Whether the value is outside a list that some clouds add to.
    pub fn is_unlisted(&self, value: &Value) -> bool {
        let mut known = self.values.iter();
        !self.values.is_empty() && !known.any(|known| compare::resembles(self, known, value))
    }

    pub fn listed_values(&self) -> String {
        Vec::from_iter(self.values.iter().map(Value::to_string)).join(", ")
    }

    fn address_problem(&self, text: &str) -> Option<String> {
        let is_address = (self.compare.iter()).any(|rule| matches!(rule, Rule::Ip | Rule::Network));
        let is_well_formed = TextFormat::Address.fits(text) || TextFormat::Prefix.fits(text);
        (is_address && !self.takes_other_text && !is_well_formed).then(|| {
            "is no IP address or prefix. Write one such as 10.0.0.5 or 10.0.0.0/24.".into()
        })
    }

    fn range_problem(&self, text: &str) -> Option<String> {
        let number: f64 = text.trim().parse().ok()?;
        match self.range {
            (Some(lowest), _) if number < lowest as f64 => {
                Some(format!("is too low. The least is {lowest}."))
            }
            (_, Some(highest)) if number > highest as f64 => {
                Some(format!("is too high. The most is {highest}."))
            }
            _ => None,
        }
    }

    fn length_problem(&self, text: String) -> Option<String> {
        let most = self.max_length?;
        let length = json::text(&wire::converted(self, text.into()))?
            .chars()
            .count();
        let form = self.encoding.map_or("", |_| " in base64");
        (length > most).then(|| format!("has {length} characters{form}. The most is {most}."))
    }
}
