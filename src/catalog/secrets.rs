//! How a secret is recognised where the catalogue does not name it: one list for resources, data sources and `export`.

use serde::Deserialize;
use serde_json::Value;

use super::json;

/// A key is taken for a secret's if, without its separators, it holds one of these.
const FRAGMENTS: &[&str] = &[
    "accesskey",
    "adminpass",
    "apikey",
    "authkey",
    "clientkey",
    "connectionstring",
    "credential",
    "encryptionkey",
    "kgkey",
    "masterkey",
    "passphrase",
    "passwd",
    "password",
    "privatekey",
    "privkey",
    "pwd",
    "secret",
    "sharedkey",
    "signingkey",
    "snmpcommunity",
    "tempurlkey",
    "token",
];

/// The same if it has one of these as a whole word, since they are parts of many others.
const WORDS: &[&str] = &["creds", "pass", "psk", "pw"];

/// Whether a map is meant to hold secrets, which the server may mask and a typed resource takes apart.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum SecretKeys {
    /// If true, it does so under the usual words.
    Usual(bool),
    /// It does so under the usual words and these.
    Also(Vec<String>),
}

impl Default for SecretKeys {
    fn default() -> Self {
        Self::Usual(false)
    }
}

impl SecretKeys {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Usual(has_any) => !has_any,
            Self::Also(words) => words.is_empty(),
        }
    }

    pub fn contains(&self, key: &str) -> bool {
        let is_own = |word: &String| key.to_lowercase().contains(word.as_str());
        !self.is_empty()
            && (is_secret_name(key)
                || matches!(self, Self::Also(words) if words.iter().any(is_own)))
    }
}

/// Whether a key looks like that of a secret, in any style of writing names.
pub fn is_secret_name(key: &str) -> bool {
    let words = words_of(key);
    let joined = words.concat();
    FRAGMENTS.iter().any(|fragment| joined.contains(fragment))
        || words.iter().any(|word| WORDS.contains(&word.as_str()))
}

/// Whether a field that the catalogue lacks is itself a secret, as `db_password` is and `password_expires_at` is not.
pub fn ends_in_secret_name(field: &str) -> bool {
    let words = words_of(field);
    let joined = words.concat();
    FRAGMENTS.iter().any(|fragment| joined.ends_with(fragment))
        || words
            .last()
            .is_some_and(|word| WORDS.contains(&word.as_str()))
}

/// Whether a map's element is taken for a secret, by its key or by what it holds. A flag only speaks of one.
pub fn is_secret_element(key: &str, value: &Value) -> bool {
    match value {
        Value::Bool(_) => false,
        _ if json::is_empty(value) => false,
        _ if is_secret_name(key) => true,
        Value::Object(inner) => inner
            .iter()
            .any(|(key, value)| is_secret_element(key, value)),
        _ => holds_secret(value),
    }
}

/// A private key, or a URL with a password in it, as a proxy's often is.
pub fn holds_secret(value: &Value) -> bool {
    let mut texts = Vec::new();
    json::strings(value, &mut texts);
    (texts.iter()).any(|text| text.contains("PRIVATE KEY-----") || password_in(text).is_some())
}

/// The password of a text that is a URL.
pub fn password_in(text: &str) -> Option<String> {
    let url = text.contains('@').then(|| url::Url::parse(text))?.ok()?;
    url.password().map(String::from)
}

/// Splits `dbPass`, `db_pass` and `DB-PASS` alike, into lower case.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        if previous.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() {
            character
        } else {
            ' '
        });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secret_keys_are_known_in_any_spelling() {
        let secret = "adminPass privateKey access_key pwd credentials DB-PASS dbpassword apiKey x.psk pass2 \
                      oidc_client_secret grafana_admin_passwd ipmi_hex_kg_key Temp-URL-Key-2 snmp_community_read";
        for key in secret.split_whitespace() {
            assert!(is_secret_name(key), "{key}");
        }
        for key in "role bypass passthrough key_name public_key hw_cpu_sockets community".split(' ')
        {
            assert!(!is_secret_name(key), "{key}");
        }
    }

    #[test]
    fn a_field_that_only_speaks_of_a_secret_is_none() {
        assert!(ends_in_secret_name("vendor:dbPassword") && ends_in_secret_name("auth_key"));
        assert!(!ends_in_secret_name("password_expires_at") && !ends_in_secret_name("secret_ref"));
    }
}
