//! Node passwords, which CCE takes as the base64 of a SHA-512-crypt hash.

use anyhow::{Result, anyhow};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha_crypt::{PasswordHasher, ShaCrypt};
use uuid::Uuid;

const SYMBOLS: &str = "!@$%^-_=+[{}]:,./?~#*";

/// Checks Huawei's rules for a plain password. The reason never quotes it.
pub fn check(password: &str) -> Result<(), String> {
    let classes: [fn(char) -> bool; 4] = [
        |c| c.is_ascii_uppercase(),
        |c| c.is_ascii_lowercase(),
        |c| c.is_ascii_digit(),
        |c| SYMBOLS.contains(c),
    ];
    let classes_used = classes.iter().filter(|class| password.contains(**class));
    let rule = if is_salted(password) {
        return Ok(());
    } else if !password.chars().all(|c| classes.iter().any(|is| is(c))) {
        format!("may hold only letters, digits and {SYMBOLS} (no space or line break)")
    } else if !(8..=26).contains(&password.len()) {
        "must have 8 to 26 characters".into()
    } else if classes_used.count() < 3 {
        format!("must mix three of: upper case, lower case, digits and {SYMBOLS}")
    } else if password.contains("root") || password.contains("toor") {
        "must not hold the user name `root`, forwards or backwards".into()
    } else {
        return Ok(());
    };
    Err(format!("The password {rule}."))
}

/// The value to send. One that is already salted is sent as it is.
pub fn salted(password: &str) -> Result<String> {
    if is_salted(password) {
        return Ok(password.to_owned());
    }
    loop {
        let hash = crypt(password, &Uuid::new_v4().as_bytes()[..12])?;
        // CCE's salts are letters and digits, where crypt's alphabet has `.` and `/` too.
        if !hash[..19].contains(['.', '/']) {
            return Ok(BASE64_STANDARD.encode(hash));
        }
    }
}

/// `$6$salt$hash`: CCE wants the default of 5000 rounds left unsaid.
fn crypt(password: &str, salt: &[u8]) -> Result<String> {
    let hash = ShaCrypt::SHA512.hash_password_with_salt(password.as_bytes(), salt);
    let hash = hash.map_err(|error| anyhow!("cannot salt the password: {error}"))?;
    Ok(hash.as_str().replacen("rounds=5000$", "", 1))
}

/// A hash is far longer than any plain password, so the two cannot be confused.
fn is_salted(password: &str) -> bool {
    let decoded = BASE64_STANDARD.decode(password);
    decoded.is_ok_and(|text| text.starts_with(b"$6$") && text.len() > 86)
}

#[cfg(test)]
mod tests {
    use sha_crypt::PasswordVerifier;

    use super::*;

    #[test]
    fn a_password_is_salted_once_even_if_it_looks_like_base64() {
        let wire = salted("Abcd1234").unwrap();
        let hash = String::from_utf8(BASE64_STANDARD.decode(&wire).unwrap()).unwrap();
        let lengths: Vec<_> = hash.split('$').map(str::len).collect();
        assert_eq!(lengths, [0, 1, 16, 86]);
        assert!(
            ShaCrypt::SHA512
                .verify_password(b"Abcd1234", hash.as_str())
                .is_ok()
        );
        assert_eq!(salted(&wire).unwrap(), wire);
        assert_eq!(check(&wire), Ok(()));
    }

    #[test]
    fn each_rule_is_named() {
        assert_eq!(check("x!@$%^-_=+[{}]:,./?~#*Y9zz"), Ok(()));
        for (password, rule) in [
            ("Abc-123", "8 to 26"),
            ("Abc-12345678901234567890123", "8 to 26"),
            ("abcd1234", "three of"),
            ("Abcd1234\n", "line break"),
            ("Abcd1234é", "only letters"),
            ("My-root-1", "user name"),
            ("My-toor-1", "user name"),
        ] {
            assert!(check(password).unwrap_err().contains(rule), "{password}");
        }
    }
}
